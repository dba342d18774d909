squares: 20
ladders: {1: 9}
rules: {dice_count: 2, finish: any}
