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
# $jumps are the first three of them, such as 40→59.
fault-tangled-jumps = { $count ->
    [one] The jump { $jumps } lies over a stone that is not its own, so it is hard to see where it ends.
   *[other] { $count } jumps lie over stones that are not their own, so it is hard to see where they end: look at { $jumps }.
}
fault-squares-out-of-reach = Even the largest poster gives squares of only { $side } mm, and not { NUMBER($wanted) }.
    .help = Use larger paper or fewer squares.
fault-large-print-out-of-reach = Even on the largest poster, some words are smaller than 18 pt.
    .help = Use larger paper, fewer squares or shorter labels.

## On paper

poster-joining = Lay the board's first sheet down. Cut each of the others along its dashes, and glue that edge over its neighbour, up to the ticks.
