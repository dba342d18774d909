## Faults of a board's page

# $side is in millimetres, such as 12.5.
fault-small-squares = The squares are only { $side } mm wide, which is small for small hands.
advice-squarer-poster = choose the columns so that the board is nearer a square, and print it as a poster
fault-question-cards = There is too little room to read the label on { $count } { $count ->
    [one] square
   *[other] squares
}, so a ? there points to a sheet of cards.
    .help = To do without cards, use shorter labels, fewer squares or larger paper.
fault-small-labels = The type is under 9 pt on { $count } { $count ->
    [one] square
   *[other] squares
}: { $label } on { $square } prints at { $points } pt.
advice-shorter-labels = use shorter labels or fewer squares
fault-label-picture-not-supplied = The picture { $name } for square { $square } has not been supplied.
    .help = Add the picture, or remove the label.
# $codes are the character's numbers in Unicode, such as U+4E2D.
fault-missing-glyph = No font has the character { $letter } ({ $codes }) in { $part ->
    [label] the label on { $square }
    [name] the name
    [instructions] the instructions
    [note] the note
    [seats] a player’s name
    [language] the catalogue
   *[board] the board
}.
advice-another-character = use another character
fault-catalogue-not-supplied = The catalogue { $name } has not been supplied.
    .help = Add that file, or choose another language.
fault-no-room-for-rules = The catalogue's rules are too long to fit under the board.
    .help = Shorten its `rule-` messages, or use larger paper.
fault-no-room-for-instructions = The instructions have too many lines to fit under the board.
    .help = Join or remove some lines, or use larger paper.
fault-no-room-for-name = The name cannot fit at the top of the page.
    .help = Shorten it, or put spaces in it.
