squares: 20
ladders:
4: 14
