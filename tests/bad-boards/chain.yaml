squares: 20
ladders:
  3: 11
  11: 19
