squares: 24
rules:
  die 3
  finish: any
