squares: 20
rules:
  die: [3, 3]
  roll_again: highest
  enter_on: [6]
