squares: 30
ladders: {3: 12}
snakes: {17: 4, 26: 8, 29: 2}
