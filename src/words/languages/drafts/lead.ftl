## Pieces of faults and advice
##
## Any of these messages may use $where: file, for someone who has a board file, or page, in the studio.
## NUMBER() writes a number that may be large or have decimals. Text in `backticks` is typed into a file: keep it as it is.

fault-quoted = { $where ->
   *[file] `{ $text }`
    [page] “{ $text }”
}
fault-range = { $first } to { $last }
fault-square = { $square ->
    [0] the start
   *[other] { $square }
}
fault-percent = { $bound ->
   *[none] { $percent }%
    [under] under { $percent }%
    [over] over { $percent }%
}
# $kind is ladder or snake, and $name is what the board's world calls that.
fault-way = { $kind ->
   *[ladder] { way-up }
    [snake] { way-down }
}
fault-ways = { $count } { fault-way }{ $count ->
    [one] {""}
   *[other] s
}
fault-the-jump = { $way } { $jump }
fault-the-action = { $action } on { $square }
fault-action = “{ $action ->
   *[forward] forward { $amount }
    [back] back { $amount }
    [go-to] go to { $amount }
    [back-to-start] back to start
    [miss] miss { $amount }
    [roll-again] roll again
}”

## What can be done about a fault. Each is a clause, which is also the label of a button.

advice-or = { $some }; or { $one }
advice-sentence = { $steps }.
advice-time-limit = give an age or minutes
advice-minutes = allow { NUMBER($minutes) } { $minutes ->
    [one] minute
   *[other] minutes
}
advice-players = play at tables of { $players }, with a copy for each
advice-squares = make the board { $squares } squares long
advice-counts = use { $ladders } and { $snakes }
advice-lengths = allow { $way }s of { $least } to { $most } squares
advice-actions = use { $count } { $count ->
    [one] action square
   *[other] action squares
}
advice-place-freely = let the jumps lie anywhere
advice-boards = make { $count } { $count ->
    [one] board
   *[other] boards
}
advice-poster = print it as a poster of { $across } by { $down } sheets
advice-font = give another font file
advice-starter = begin from a blank board
advice-shorten = shorten this board
advice-optimize = { $where ->
   *[file] have its jumps placed afresh
    [page] press “{ page-fix-fit }”
}
advice-design = design a new board
advice-die = use a die or a spinner of { $value }
advice-dice-count = { $value ->
    [1] throw one die
   *[other] throw { $value } dice
}
advice-start = { $value ->
    [0] start off the board
   *[other] start on square { $value }
}
advice-finish = { $value ->
   *[any] let any roll win
    [exact] stay put on a roll that is too big
    [bounce] bounce back on a roll that is too big
}
advice-roll-again = { $value ->
   *[never] let no throw earn another
    [highest] roll again on the highest
    [doubles] roll again on doubles
}
advice-third-in-a-row = { $value ->
   *[play] play a third in a row like any other
    [stop] let a third in a row end the turn
    [cancel] let a third in a row cancel the turn
    [restart] let a third in a row go back to the start
}
advice-enter-on = { $value ->
    [any] enter on any roll
   *[other] enter on a roll of { $value }
}
advice-chains = { $value ->
   *[follow] follow one move with the next
    [stop] rest after one move
}
advice-bump = { $value ->
   *[never] let tokens share a square
    [start] send a token that is landed on back to the start
}

## Values that will not do. $subject is a setting's name in quotes, or one of the subjects below.

fault-not-text = { $subject } must be text.
advice-quotes = Put it in "double quotes".
fault-not-a-choice = { $subject } must be { $choices }, not { $typed }.
fault-not-whole = { $subject } must be a whole number, not { $typed }.
advice-digits-alone = Write it in digits alone, with no sign or unit.
fault-under-least = { $subject } must be at least { NUMBER($least) }, not { NUMBER($number) }.
fault-over-most = { $subject } is over the limit of { NUMBER($most) }.
advice-number-in = Choose a number from { NUMBER($least) } to { NUMBER($most) }.
fault-negative = { $subject } must be whole numbers, and none negative, not { $typed }.
advice-no-minus = Leave out the minus sign. For a range, write 1..3.
fault-not-wholes = { $subject } must be whole numbers, not { $typed }.
advice-commas = Separate them with commas, as in 1, 2, 6.
fault-many-numbers = { $subject } has over { NUMBER($most) } numbers.
advice-list-fewer = List fewer.
fault-not-a-number = { $subject } must be a number, not { $typed }.
advice-plain-number = Write a number from { NUMBER($least) } to { NUMBER($most) }, with no unit or separator.
fault-length = { $subject } must be from { $least } to { $most } mm, not { $typed }.
advice-length = Write millimetres, such as 25, or add a unit, as in 2.5cm or 1in.
advice-measure = Measure one square of your board, and write it as 35, 3.5cm or 1.4in.
advice-did-you-mean = Did you mean `{ $word }`?
advice-one-of-those = Write one of those words.
advice-own-language = For another language, translate the English catalogue, and give its file, such as my.ftl.
advice-roll-again-where = For a throw, write `highest`. For a square, write `16: roll again` under `actions:`.
advice-faces = Write its highest face, such as 6, or all its faces, such as [1, 1, 2, 2, 3, 3].
advice-rolls = List the rolls that bring a token on, such as [1, 6], or write `any`.
fault-large-die = { $subject } is over the limit of { $faces } faces, none above { $highest }.
advice-smaller-die = Use a smaller die.
advice-start-where = 0 starts off the board, and 1 on square 1.
# $length is always over 40.
fault-long-text = { $subject } has { NUMBER($length) } characters, over the limit of { NUMBER($most) }.
advice-shorten-text = Shorten it.
fault-poster = { $subject } cannot be { $typed }.
advice-poster-size = Give the sheets across and down, each from 1 to { $most }, as in 2x2.

## Subjects

fault-subject-square = A square
fault-subject-seat = { $part ->
   *[player] A player
    [name] A player's name
    [age] A player's age
    [picture] A player's picture
    [crop] The crop of a player's picture
    [head_start] A head start
}
fault-subject-label = The label on { $square }
fault-subject-action = The action on { $square }

## The parts of a board file

advice-write-an-action = { $where ->
   *[file] Write `forward 4`, `back 2`, `go to 15`, `back to start`, `miss 1` or `roll again`.
    [page] Change its number.
}
fault-moves-nowhere = { $subject } must move at least one square.
fault-missed-turns = { $subject } must miss 1 to { $most } turns.
fault-bare-number = { $subject } could be a count of squares, or a square to go to.
advice-bare-number = Write `forward { $number }` or `go to { $number }`.
fault-not-an-action = { $subject } is not one that can be played: { $typed }.
fault-negative-square = There is no square { $typed }.
    .help = Squares are numbered from 1.
fault-missing-square = A square's number is missing here.
    .help = Write one number, as in `4: 14`.
fault-action-repeated = Square { $square } is listed twice, but its action is played once.
    .help = Remove one.
fault-two-actions = Square { $square } has two actions.
    .help = A square does one thing. Keep one.
fault-miss-repeated = Square { $square } is listed more than once, but only one turn is missed there.
    .help = To miss { $turns }, take it from this list, and add `{ $square }: miss { $turns }` under `actions:`.
fault-picture-twice = The picture { $name } is given twice.
    .help = Keep one.
fault-picture-not-base64 = The picture { $name } is damaged.
    .help = Give the picture's file in base64, or remove this entry and keep the file beside the board.
fault-jump-without-ends = This does not say where one jump starts and ends.
    .help = Write it as `4: 14`, or name just its two ends, as in `{"{"}from: 4, to: 14{"}"}`.
fault-not-a-jump = { $typed } is not a jump.
    .help = Give its start and its end, as in `4: 14` or `4 -> 14`.
fault-two-labels = Square { $square } has two labels.
    .help = Keep one.
fault-part-twice = { $subject } has `{ $part }` twice.
advice-keep-one = Keep one.
fault-image-and-emoji = { $subject } has both an image and an emoji, but a square shows one picture.
fault-empty-label = { $subject } is neither text nor a picture.
advice-write-a-label = Write a word, as in `7: apple`, a picture, as in `7: {"{"}text: frog, image: frog.png{"}"}`, or a question, as in `7: {"{"}text: 3 + 4, answer: 7{"}"}`.
advice-quote-a-comma = Between {"{"} and {"}"}, text with a comma in it needs "double quotes".
fault-unknown-part = { $subject } has { $typed }, which is not { $parts }.
fault-roll-again-squares = { $typed } is a rule of the dice, not a list of squares.
    .help = For a square, write `{ $square }: roll again` under `actions:`. For a throw, write `roll_again: highest` under `rules:`.
fault-misplaced-key = { $typed } is in the wrong place.
    .help = { $section ->
        [top] Move it so that it stands at the left edge of the file, not indented.
       *[other] Move it so that it stands under `{ $section }:`, indented by two spaces.
    }
fault-size-key = { $typed } could mean the squares in all, or along one side.
    .help = Write `squares: { $side }` for { $side } in all, or `squares: { $area }` for { $side } by { $side }.
fault-dice-key = { $typed } could mean the faces of the die, or how many dice.
    .help = Under `rules:`, write `die: { $number }` for faces 1 to { $number }, or `dice_count: { $number }` to throw { $number }.
fault-rows-key = { $typed } is not a setting.
    .help = Give `squares` and `columns`, and the rows follow from them.
fault-loose-square = { $typed } looks like a square, but it stands among the settings.
    .help = Indent it by two spaces under `ladders:`, `snakes:`, `actions:` or `labels:`.
fault-unknown-key = { $typed } is not a setting.
advice-known-keys = The settings here are { $keys }.
fault-empty-file = This file is empty.
fault-no-keys = This file has no `key: value` lines, so it is not a board.
advice-least-board = A board needs at least a line such as `squares: 30`.
fault-no-squares = The board does not say how many squares it has.
    .help = Add a line such as `squares: 30`.
fault-newer-format = This board was made by a newer rungs: it has format { $format }.
    .help = Install the latest rungs. This one reads format { $latest }.
fault-not-a-pair = { $typed } is not a `key: value` pair.
    .help = Write each on its own indented line, as in `{ $example }`.
fault-key-twice = { $key } is given twice.
    .help = Keep one, or put all that both hold under one.
fault-seats-miscounted = The number of players is given as { $players }, but the list of them has { $seats }.
    .help = List every player, or leave out the number.
fault-no-time-limit = Nothing says how long a game may take.
fault-age-comma = `--age { $typed }` was read as one child of { $age }.
    .help = For children of two ages, name each, as in `--player Mia:{ $age } --player Leo:{ $other }`.

## Files that cannot be read

fault-intricate = This file has far more nesting, items or aliases than any board needs.
    .help = Check that it is the right file.
fault-two-documents = This file holds more than one document.
    .help = Keep one board in a file: remove the `---` line in the middle, or all that follows it.
fault-not-plain-text = { $kind ->
    [rtf] This file is rich text (RTF), not plain text.
    [pdf] This file is a PDF, not plain text.
    [picture] This file is a picture, not plain text.
   *[document] This file is a word-processor document, a spreadsheet or a zip archive, not plain text.
}
    .help = { $kind ->
        [rtf] Save it as plain text. In TextEdit, choose Format > Make Plain Text first.
        [document] Save it as plain text, in UTF-8 if you are asked.
       *[other] Give the board's own file, whose name ends in .yaml.
    }
fault-large-file = This file is over the limit of 1 MB, and 40 MB more for pictures inside it.
    .help = Even the biggest board needs far less. Check that this is the right file.
fault-broken-text = This file starts as { $encoding } text but does not go on that way.
    .help = Save it as plain text, in UTF-8 if you are asked.
fault-control-character = This file holds an invisible control character, so it may not be text at all.
    .help = If it is the right file, retype this line and save it as plain text.
fault-guessed-encoding = This file is not UTF-8, so it was read as { $encoding }.
    .help = If any letters look wrong, save it again as UTF-8.
fault-open-bracket = A bracket is not closed here, or a comma is missing.
    .help = Close each {"{"} and [, and put commas between items.
fault-backslash = A backslash in double quotes starts a special code.
    .help = Write it twice, or use 'single quotes'.
fault-open-quote = This quotation is never closed.
    .help = Add the closing quote.
fault-stray-colon = A colon is out of place here.
    .help = Put one `key: value` on each line, indented like its neighbours. Text with a colon needs "quotes".
fault-no-colon = This line lacks a colon and a space.
    .help = Put them after the setting or the square, as in `die: 3` or `2: 14`. A comment starts with #.
fault-out-of-line = This does not line up with what comes before it.
    .help = Put one `key: value` on each line, and indent the lines of a group equally.
fault-special-character = This starts with a character that has a special meaning in YAML.
    .help = If it is meant as text, put it in "double quotes".
fault-table-of-pairs = This file is a table of pairs of squares, which is only part of a board.
    .help = Write `squares: 100`, or however many there are, and then `jumps:`. Under that put the pairs alone, one a line, indented by two spaces.
fault-two-out-of-line = These two lines do not line up.
    .help = Indent the lines of a group equally. If this is one text with a colon in it, put it in "quotes".

## A catalogue of the user's own, whose file is $name

fault-catalogue-large = The catalogue { $name } is over the limit of 256 KB.
    .help = Keep only the messages that are printed.
fault-catalogue-brackets = The catalogue { $name } has too many brackets in the message on line { $line }.
    .help = Simplify it.
fault-catalogue-syntax = The catalogue { $name } cannot be read from line { $line }, { $typed }.
    .help = A message is `name = words`, with its further lines indented. Close each `{"{"}`, and mark one choice of each set with `*`.
fault-catalogue-number = The catalogue { $name } has too long a number in `{ $id }`.
    .help = Write it outside the braces.
fault-catalogue-variable = The catalogue { $name } has no value for `${ $unknown }` in `{ $id }`.
    .help = It may use { $known }.
fault-catalogue-reference = The catalogue { $name } uses `{ $unknown }` in `{ $id }`, but does not define it.
    .help = Add it, or correct its spelling. A value starts with `$`.
fault-catalogue-circle = The catalogue { $name } goes round in a circle from `{ $id }`.
    .help = A message cannot use itself, or another that uses it.
fault-catalogue-digits = The catalogue { $name } does not have ten numerals in `language-digits`.
    .help = Write the numerals for 0 to 9, with nothing between them.
fault-catalogue-lacks = The catalogue { $name } lacks { $count } { $count ->
    [one] message
   *[other] messages
}: { $ids }.
    .help = Copy each from the English catalogue, and translate it. Until then it is printed in English.

## Changes to the way of playing, as clauses

advice-move = { $value ->
   *[count] count out each move
    [match] match shapes, with no counting
}
advice-together = { $value ->
   *[true] play together, with one token
    [false] race, with a token each
}
advice-rival-steps = { $value ->
    [0] play without the sun
    [one] let the sun set in { $value } step
   *[other] let the sun set in { $value } steps
}
advice-rival-faces = { $value ->
    [one] give the sun { $value } face of the die
   *[other] give the sun { $value } faces of the die
}

## The settings, as the studio names its fields

setting-name = Title
setting-squares = Squares
setting-columns = Columns
setting-instructions = Your own instructions, in place of the printed rules
setting-note = A note to print with the rules
setting-highlight = Letters to set in bold
setting-theme = World
setting-path = Path
setting-path-choice = { $choice ->
   *[zigzag] Zigzag
    [rows] Rows
    [trail] Trail
}
setting-colour = In colour
setting-numbers = Numbers
setting-numbers-choice = { $choice ->
   *[all] All
    [fives] Every fifth
    [none] None
    [dots] With dots
}
setting-count-by = Count in steps of
setting-language = Language of the board
setting-digits = Digits
setting-digits-choice = { $choice ->
   *[latin] 0 to 9
    [native] The language’s own
}
setting-age = Youngest’s age
setting-players = Players
setting-minutes = Minutes
setting-seconds-per-roll = Seconds a roll
setting-seconds-per-task = Seconds for each word or sum
setting-repeats = Times to say each one
setting-play-on = Play until everyone is home
setting-die = Die
setting-dice-count = How many dice
setting-start = Square to start on
setting-finish = A roll past the last square
setting-finish-choice = { $choice ->
   *[exact] stays put
    [bounce] bounces back
    [any] wins
}
setting-roll-again = Roll again
setting-roll-again-choice = { $choice ->
   *[never] never
    [highest] on the highest
    [doubles] on doubles
}
setting-third-in-a-row = A third in a row
setting-third-in-a-row-choice = { $choice ->
   *[play] is played
    [stop] ends the turn
    [cancel] cancels the turn
    [restart] restarts
}
setting-enter-on = Rolls that enter
setting-chains = Where one jump ends on another
setting-chains-choice = { $choice ->
   *[follow] go on along it
    [stop] stop there
}
setting-bump = Landing on another token
setting-bump-choice = { $choice ->
   *[never] does nothing
    [start] sends it back to the start
}
setting-move = How to move
setting-move-choice = { $choice ->
   *[count] Count
    [match] Match shapes
}
setting-together = Play together
setting-rival-steps = Steps until the sun sets
setting-rival-faces = Suns on the spinner
setting-paper = Paper
setting-paper-choice = { $choice ->
   *[a4] A4
    [letter] Letter
    [a3] A3
    [legal] Legal
    [tabloid] Tabloid
}
setting-orientation = Which way up
setting-orientation-choice = { $choice ->
   *[auto] Best fit
    [portrait] Tall
    [landscape] Wide
}
setting-poster = Poster
setting-square-mm = Width of a square, in mm
setting-token-mm = Width of a token, in mm
setting-margin = Margin, in mm
setting-large-print = Large print
setting-kit = Add the kit: rules, spinner, die and tokens
setting-kit-each = A spinner and tokens for each table
setting-answers = Print a page of answers too
setting-blank = Print only the path, for a child to draw on
setting-no-source = Leave the board file out of the PDF

## The ways of playing, and who is playing

page-how-to-move = How to move
page-who-wins = Who wins
# These four are small labels under pictures: one short word each. To match is to hop to the same shape.
page-way-count = Count
page-way-match = Match
page-way-race = Race
page-way-together = Together
page-who-is-playing = Who is playing
page-player = Player { $number }
page-seat-name = Name
page-seat-age = Age
page-seat-head-start = Starts on
# In a narrow field for an age.
page-grown-up = adult
page-add-player = Add a player
page-remove-player = Remove player { $number }
page-goes-first = Goes first
page-go-first = Go first
page-seat-wins = Wins { $percent }% of games
page-team-wins = Everybody wins { $percent }% of games.
page-chances-simulated = These chances are simulated, not exact.
page-seat-wins-question = How often should { $name } win?
page-seat-wins-choice = { $percent ->
    [0] As luck has it
   *[other] About { $percent }% of games, with a head start
}
page-team-wins-question = How often should you get home before the sun sets?
page-team-wins-choice = { $percent ->
    [100] Always: no sun
   *[other] About { $percent }% of games
}
page-finding-odds = Working out the chances…
page-built-in-sunset =
    .about = Nobody loses alone: match shapes, and get home together before the sun sets.
page-built-in-shapes =
    .about = No counting: spin a shape, and hop to the next stone that has it.
page-built-in-head-start =
    .about = A race with a big brother, in which the youngest has a head start.
