squares: 20
ladders:
    3: 9
  5: 12
