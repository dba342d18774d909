squares: 5
miss_a_turn: [2, 5]
ladders: {2: 4}
rules:
  start: 1
  enter_on: [6]
  roll_again: doubles
  finish: bounce
