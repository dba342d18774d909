squares: 20
ladders: {5: 17}
snakes: {17: 5}
rules:
  chains: follow
