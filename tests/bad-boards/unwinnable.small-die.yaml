squares: 20
snakes: {5: 2, 6: 2}
rules: {die: 2}
