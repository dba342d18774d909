squares: 24
instructions: Roll the die
  and count.
  Note: no pushing.
