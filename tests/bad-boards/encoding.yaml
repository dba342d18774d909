name: Café
squares: 20
