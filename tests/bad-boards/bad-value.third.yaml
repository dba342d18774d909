squares: 20
rules:
  third_in_a_row: cancel
