squares: 5000
