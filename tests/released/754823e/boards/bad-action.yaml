format: 2
squares: 12
ladders: {3: 9}
actions: {3: roll again, 12: back 2}
