squares: 20
ladders: {0: 5, 4: 25}
labels: {21: cat}
miss_a_turn: [40]
