squares: 30
ladders: 6 -> 20, 6 -> 20
