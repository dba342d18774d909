squares: 24
ladders:
  5: 8
2: 14
  11: 15
