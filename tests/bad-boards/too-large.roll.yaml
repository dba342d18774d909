squares: 200
rules: {die: 30, dice_count: 4}
