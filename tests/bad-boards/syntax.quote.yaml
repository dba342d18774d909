name: "Jungle
squares: 20
