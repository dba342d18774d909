format: 2
squares: 30
ladders: [(3, 22)]
snakes:
  27: start # far
actions:
  10: forward 4
  12: miss 2
  18: roll again
  20: go to 5
labels:
  7: {image: a.png}
  8: #1 Dad
pictures:
  a.png: |
    QUJD
    //8=
