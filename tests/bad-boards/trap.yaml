squares: 40
ladders: {2: 25}
snakes:
  12: 3
  13: 3
  14: 3
  15: 3
  16: 3
  17: 3
