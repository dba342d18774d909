format: 2
squares: 30
theme: sea
ladders: {3: 12, 12: 20}
snakes: {27: 0}
actions: {15: miss 1}
rules: {die: 3, dice_count: 2, finish: any, roll_again: doubles, third_in_a_row: restart, enter_on: [2, 6], chains: stop, bump: start}
