# The traditional hundred squares, ready to rearrange.
# Change it, then run `rungs analyze FILE --age 6` to see how long it lasts.
format: 1
name: Snakes and Ladders
squares: 100
columns: 10

ladders:            # foot: top
  4: 14
  9: 31
  20: 38
  28: 84
  40: 59
  51: 67
  63: 81
  71: 91
snakes:             # head: tail
  17: 7
  54: 34
  62: 19
  64: 60
  87: 24
  93: 73
  95: 75
  99: 78

rules:
  die: 6
  finish: exact     # `any` makes games about a quarter shorter
  roll_again: never # `highest` gives another roll on a 6
