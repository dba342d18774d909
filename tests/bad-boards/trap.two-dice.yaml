squares: 20
rules:
  dice_count: 2
