# What suits each age. These are rules of thumb, not research results.
# Nine games in ten should end within `minutes`. The last row serves every older age.
# `most_squares`, `die` and `finish` guide `rungs design` only.
- {age: 2, minutes: 7, seconds_per_roll: 20, most_squares: 12, die: 2, finish: any}
- {age: 3, minutes: 9, seconds_per_roll: 15, most_squares: 24, die: 3, finish: any}
- {age: 4, minutes: 12, seconds_per_roll: 12, most_squares: 40, die: 6, finish: any}
- {age: 5, minutes: 14, seconds_per_roll: 10, most_squares: 64, die: 6, finish: any}
- {age: 6, minutes: 20, seconds_per_roll: 8, most_squares: 100, die: 6, finish: exact}
