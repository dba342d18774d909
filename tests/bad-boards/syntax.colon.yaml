name: Level 2: Jungle
squares: 20
