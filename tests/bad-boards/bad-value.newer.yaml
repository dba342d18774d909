format: 2
squares: 20
portals: [3]
