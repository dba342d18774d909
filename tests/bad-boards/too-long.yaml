squares: 100
group: {age: 3, players: 4}
