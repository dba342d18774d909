format: 4
squares: 20
portals: [3]
