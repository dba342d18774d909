Mia's game

squares: 24
