format: 2
squares: 12
ladders: {2: 7}
snakes: {10: 4}
theme: space
path: trail
colour: true
numbers: fives
count_by: 5
language: ar
digits: native
instructions: Say each number.
