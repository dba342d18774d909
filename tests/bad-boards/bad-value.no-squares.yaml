ladders: {3: 9}
