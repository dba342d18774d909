squares: 20
snakes: {9: 2}
chutes: {15: 6}
