# Each ladder or snake is `start: end`. The title is set by a line such as `name: Garden Path`.
# After a change, `rungs render` this file to print it again. `rungs new blank` explains every setting.
format: 2
squares: 11
columns: 4
ladders:
  3: 7
snakes:
  9: 2
actions:
  4: roll again
  6: forward 2
labels:
  1: {text: "1 + 1", answer: "2"}
  2: {text: "2 + 1", answer: "3"}
  5: {text: "3 + 1", answer: "4"}
  7: {text: "4 + 1", answer: "5"}
  8: {text: "2 + 2", answer: "4"}
  10: {text: "3 + 2", answer: "5"}
theme: jungle
path: trail
colour: true
language: es
group:
  age: 3
  players: 3
  seconds_per_task: 15
rules:
  die: 3
  finish: any
