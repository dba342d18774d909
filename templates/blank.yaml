# An empty board, with every setting explained.
# Check it with `rungs check FILE`, and print it with `rungs render FILE`.
format: 1
name: My Board
squares: 30
columns: 6             # 1 is at the bottom left, and the rows zigzag up

ladders:               # foot: top, one to an indented line
#  3: 15
snakes:                # head: tail
#  27: 16

# actions:             # what a square does
#   8: forward 4       # or: back 2, go to 15, back to start
#   12: miss 1         # or: miss 2, roll again
# labels:              # a word, an emoji or a picture in a square
#   7: apple
#   14: {image: frog.png}
# note: Roar on 7!     # printed with the rules
# theme: jungle        # or: snakes, slides, sea, space, dinosaurs, farm, fairy-tale, winter
# path: trail          # stepping stones; or: zigzag, rows
# colour: true         # in place of black and white, to colour in
# numbers: dots        # pips to count; or: all, fives, none
# count_by: 5          # prints 5, 10, 15 and so on
# language: es         # ar, de, en, es, fr, hi, pt, or your own my.ftl
# digits: native       # the numerals of Hindi or Arabic
# instructions: ...    # your own words in place of the printed rules

# group:               # whom it is for, so that `check` and `analyze` can judge its length
#   age: 4
#   players: 2
#   minutes: 12
#   seats: [Mia: 4, Dad]   # names and ages, in order of play

rules:
  die: 6               # faces 1 to 6, or a list such as [1, 1, 2, 2, 3, 3]
  dice_count: 1        # how many are thrown and added
  start: 0             # 0: off the board; 1: on square 1
  finish: exact        # a roll past the end: exact (stay put), bounce (count back) or any (win)
  roll_again: never    # never, highest or doubles
  third_in_a_row: play # the third roll-again of a turn: play, stop, cancel or restart
  # enter_on: [6]      # the rolls that bring a token on to the board
  # chains: follow     # where one jump ends on another: follow or stop
  # bump: start        # landing on another token sends it back to the start
  # move: match        # hop to the next square with the shape that was spun; needs `finish: any`
  # together: true     # everyone moves one token
  # rival_steps: 6     # and gets it home before the sun has taken this many steps
