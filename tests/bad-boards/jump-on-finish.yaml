squares: 30
snakes: {30: 2}
