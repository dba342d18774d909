# A race with a big brother, in which the youngest has a head start.
format: 3
squares: 23
columns: 5
ladders: {1: 9, 3: 7, 16: 20}
snakes: {8: 2, 22: 14}
theme: fairy-tale
path: trail
group:
  seats:
    - {name: Mia, age: 3, head_start: 9}
    - {name: Leo, age: 7}
rules: {die: 3, finish: any}
