format: 2
name: Every Action
squares: 24
ladders: {3: 12}
snakes: {22: 9}
actions: {5: forward 4, 7: back 2, 10: go to 15, 12: miss 2, 14: roll again, 19: back to start}
miss_a_turn: [17]
group: {age: 5, players: 3, minutes: 12, play_on: true}
rules: {die: 4, finish: bounce, roll_again: highest, third_in_a_row: cancel, chains: follow}
