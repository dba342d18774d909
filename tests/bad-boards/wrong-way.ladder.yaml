squares: 30
ladders:
  27: 5
