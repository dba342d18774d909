name: Many faults
squares: 30
laders: {3: 9}
snakes:
  8: 19
  12: nine
finish: any
rules:
  dice: 3
  roll_again: higest
