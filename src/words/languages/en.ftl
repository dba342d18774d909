# The words that Rungs prints, in Fluent (projectfluent.org). Translate what follows each `=`.
#
# Any message may use these:
#   $theme         the name of the world, such as jungle
#   $up, $down     what that world has for a ladder and for a snake: see way-up and way-down
#   $path          zigzag, rows or trail
#   $start         off, if tokens begin beside the board, or on
#   $first, $last  the numbers in the first square and the last
# Some are given $until, which is winner, or everyone if the game has no single winner.
# Write numerals as 0 to 9. They are changed to native ones where a board asks for that.

## The language

language-name = English
    .english = English
# It chooses the plural rules, and the forms of letters in a font.
language-code = en
# ltr or rtl
language-direction = ltr
language-digits = 0123456789
language-decimal-mark = .

list-more = { $some }, { $one }
list-and = { $some } and { $one }
list-or = { $some } or { $one }

## The worlds

# A world has a title of its own in the built-in languages. For those of yours, choose by $theme.
title = Snakes and Ladders
way-up = { $up ->
   *[ladder] ladder
    [bubbles] bubble trail
    [rocket] rocket
    [neck] long neck
    [sunflower] sunflower
    [rainbow] rainbow
    [cable-car] cable car
}
way-down = { $down ->
   *[snake] snake
    [slide] slide
    [eel] eel
    [comet] comet
    [mudslide] mudslide
    [stream] stream
    [dragon] dragon
    [sledge] sledge
}

## The board

start = Start
start-on-first = Start on { $first }
coloured-in-by = Coloured in by

## The picture rules. Each line should be three or four short words.

card-roll = { $dice ->
    [one] Roll and count.
   *[other] Roll { $dice } dice and add.
}
    .then = Follow the path.
card-race = Spin or roll.
    .then = Say each number.
card-up = { $up ->
   *[ladder] Foot of a ladder?
    [bubbles] Bubbles?
    [rocket] A rocket?
    [neck] A long neck?
    [sunflower] A flowerpot?
    [rainbow] A rainbow?
    [cable-car] A cable car?
}
    .then = { $up ->
       *[ladder] Climb up!
        [bubbles] Float up!
        [rocket] Zoom up!
        [rainbow] Ride it up!
        [cable-car] Ride it up!
    }
card-down = { $down ->
   *[snake] Snake’s head?
    [slide] Top of a slide?
    [eel] Eel’s head?
    [comet] A comet?
    [mudslide] A mudslide?
    [stream] A duck?
    [dragon] Dragon’s head?
    [sledge] A sledge?
}
    .then = { $down ->
       *[snake] Slide down!
        [comet] Whoosh down!
        [stream] Float down!
        [sledge] Whoosh down!
    }
card-forward = White arrow?
    .then = Hop on that many.
card-back = Black arrow?
    .then = Hop back that many.
card-go-to = Signpost?
    .then = Go to that square.
card-back-to-start = Little house?
    .then = Go back to the start.
card-miss = Sleepyhead?
    .then = Miss a turn.
card-miss-more = Sleepyhead?
    .then = Miss a turn, or more.
card-roll-again = Round arrow?
    .then = Roll again!
# $goal is star; or picture, for a picture with no name; or named, for one that is called $name.
card-win = { $until ->
   *[winner] First to
    [everyone] Get to
} { $goal ->
   *[star] the star
    [picture] the picture
    [named] { $name }
}
    .then = { $until ->
       *[winner] is the winner!
        [everyone] and cheer the others on!
    }

## The rules

starting-place = { $start ->
   *[off] Start
    [on] square { $first }
}
rule-set-up = Put the tokens on { starting-place }. The highest roll goes first, and play passes to the left.
    .heading = Set up
rule-share = Tokens can share a square.
rule-bump = If you stop on another token, send it back to { starting-place }. Nobody is sent back from there, or from the finish.
    .heading = Bumping
rule-turn = Roll, and move that many squares. Only the square where you stop counts: you pass over any { way-up } or { way-down } on the way.
    .heading = Your turn
rule-race = As you move, say each number on the way. From three, say “four, five”, not “one, two”.
    .heading = Your turn
rule-labels = Wherever you stop, say aloud what is in the square.
    .heading = The squares
rule-count-by = The numbers go up by { $step }. Move one square for each spot on the die, and say each number aloud.
    .heading = Counting
rule-write-numbers = Write in the missing numbers before you play.
    .heading = The numbers
rule-die = This game’s die shows { $faces }. With an ordinary die, { $how }.
    .heading = The die
rule-large-die = Use a die or a spinner with the numbers { $faces }.
    .heading = The die
die-range = { $lowest } to { $highest }
die-change = { $spots } as { $face }
die-count = { $pattern ->
    [odd-even] odd is 1 and even is 2
   *[other] count { $changes }
}
die-ignore = a { $spots } does not count, so throw it again
die-both = { $count }; { $ignore }
rule-enter = You need to roll { $rolls } to leave Start. Then move that many.
    .heading = Getting on
rule-again = { $earned-by ->
   *[highest] Roll { $roll }
    [doubles] Roll the same on all the dice
}, and you roll again{ $sleepyheads ->
    [0] .
   *[other] , unless you land on a sleepyhead.
}
    .heading = Another go
rule-third-stop = The third time in one turn, do not move: your turn is over.
rule-third-cancel = The third time in one turn, go back to where that turn began, and stop.
rule-third-restart = The third time in one turn, go back to { starting-place }, and stop.
rule-sleep = Where a sleepyhead has a number, miss that many turns.
    .heading = Sleeping
rule-to-start = { $down ->
   *[snake] A
    [eel] An
} { way-down } marked with the start takes you right back to where you began.
    .heading = To the start
rule-chain = If a { $signs ->
    [0] { way-up } or { way-down }
   *[other] { way-up }, { way-down } or sign
} leads to where another begins, { $chains ->
    [follow] take that one too.
   *[stop] stay there.
}
    .heading = One after another
rule-finish = { $finish ->
   *[exact] You need the exact number to land on { $last }. If you roll too many, stay where you are.
    [bounce] You need the exact number to land on { $last }. If you roll too many, count the rest backwards.
    [any] { $until ->
       *[winner] You do not need the exact number: reach or pass { $last } to win.
        [everyone] You do not need the exact number to reach { $last }.
    }
}
    .heading = The finish
rule-play-on = Play on until everyone is home.
    .heading = Playing on
rule-length = With { $players ->
    [one] one player
   *[other] { $players } players
}, a typical game takes about { $typical ->
    [one] 1 minute
   *[other] { $typical } minutes
}{ $until ->
   *[winner] {""}
    [everyone] {" "}until everyone is home
}, and 9 in 10 end within { $long } min. Minutes are estimates.
    .heading = How long
length-is-simulated = These figures come from games played by a computer.

## Tips

tips = Tips for first games
tip-count = Touch each square and say its number together. The square you are on does not count.
    .heading = Count aloud
tip-path = Trace the path with a finger before you start. { $path ->
   *[zigzag] Each row runs the other way, and going the wrong way is the commonest slip.
    [rows] At the end of a row, go back to the start of the next.
    [trail] It winds from stone to stone, all the way to the end.
}
    .heading = { $path ->
       *[zigzag] Point out the zigzag
        [rows] Point out the rows
        [trail] Point out the trail
    }
tip-finish = Read out the finishing rule before the first roll{ $until ->
   *[winner] , and decide whether you stop at the first winner or play on.
    [everyone] .
}
    .heading = Agree on the finish
tip-luck = { $down ->
   *[snake] A
    [eel] An
} { way-down } is bad luck, not a mistake. Being behind is never the end: say so before it happens.
    .heading = The leader can slide too

## The kit

kit-rules = How to play
kit-own-rules = The rules
kit-scale = 100 mm. If it is not, print again at “actual size”.
kit-spinner = Lay a paper clip on the dot. Hold it there with the point of a pencil, and flick it. If it stops on a line, flick again.
    .heading = Spinner
kit-spinner-times = Spin { $dice } times, and add.
kit-spinner-care = A grown-up should look after the clip.
kit-die = Cut along the solid line, fold along the dashes, and glue the tabs inside. Card works best.
    .heading = Fold-up die
kit-die-log = Tape the two ends shut. Roll it like a log, and read the side on top.
kit-die-times = Make { $dice }, or roll { $dice } times and add.
# $size is small for a token that a toddler could swallow.
kit-tokens =
    { $colour ->
       *[no] Colour them in, and cut along the solid lines.
        [yes] Cut along the solid lines.
    } Fold along the dashes into a tent, and glue one flap over the other to make its floor.
    Coins, buttons and small dice are a choking risk for children under three. { $size ->
       *[big] Use these big tokens instead, and stay with the children while they play.
        [small] So are tokens as small as these: keep them from the youngest, and stay with the children while they play.
    }
    .heading = Stand-up tokens

## Posters

poster-sheet = Row { $row } of { $rows }, sheet { $column } of { $columns }.
poster-first = Lay this sheet down first.
poster-next = Cut along the dashes, and glue that edge over its neighbour, up to the ticks.

## Lessons

rule-questions = Wherever you stop, answer that square’s question.
    .heading = The squares
question-mark = ?
question-cards = Cut along the dashes, and lay the cards out by the board. When you stop on a square with a ?, take the card that has its number.
    .heading = Question cards
question-squares = { $count ->
    [one] Square
   *[other] Squares
} { $squares }
answers = Each square’s number, what is on it, and its answer. Keep this page from the players.
    .heading = Answers
tally = { $named ->
   *[no] Write each child’s name above a column.{" "}
    [yes] {""}
}Mark every try: a tick if it was right, and a ring if it needed help.
    .heading = Tally sheet
tally-name = Name

## Stickers

stickers = Cut out each sticker, and glue or tape it on the square with the same number. They fit squares { $side } mm wide. Keep the card in the box.
    .heading = Stickers for a shorter game
stickers-none = No stickers are needed. Cut out the card, and keep it in the box.
stickers-needless = This board ends in time already, so nothing needs to change.
stickers-map = Where they go
stickers-card = Our house rules
stickers-cover = Nothing happens on { $count ->
    [one] square
   *[other] squares
} { $squares }. If you land on a sticker, just stay there.
stickers-cover-many = If you land on a sticker, nothing happens: just stay there.
stickers-race = { $until ->
   *[winner] Race to the flag on { $square }! The first to reach it or get past it wins.
    [everyone] Head for the flag on { $square }! It is the new finish, and needs no exact number.
}
stickers-rest = All the other rules stay the same.
stickers-typical = A typical game
stickers-long = A long game (1 in 10)
stickers-minutes = { $minutes } min
    .before = Before
    .now = Now
stickers-estimate = Minutes are estimates, for { $players ->
    [one] one player
   *[other] { $players } players
}{ $until ->
   *[winner] .
    [everyone] , until everyone is home.
}

## Matching shapes

match-card = Spin a shape.
    .then = Hop to that shape.
match-card-again = Round arrow?
    .then = Spin again!
match-set-up = Put the tokens on { starting-place }. The youngest goes first.
match-turn = Hop to the next square with your shape. The last square has them all.
    .heading = Your turn
match-counting = An older child can roll a die and count the squares instead. The chances are the same.
    .heading = Counting instead
match-tip = Say the shape together, and let the child find it. Point along the path if they need help.
    .heading = Name the shape

## Playing together. Nothing here speaks of a winner, a leader or overtaking.

team-card-sun = The sun?
    .then = Move it one step.
# $rival is yes if the team races the sun.
team-card-home = Get to { $goal ->
   *[star] the star
    [picture] the picture
    [named] { $name }
}
    .then = { $rival ->
       *[yes] before the sun sets!
        [no] all together!
    }
team-set-up = Put one token on { starting-place }{ $rival ->
   *[yes] , and the sun at the start of its row
    [no] {""}
}. Take turns to move that token.
team-turn = Roll, and move the token that many squares. Only the square where it stops counts.
    .heading = Your turn
team-sunset = Home before dark? Everybody wins! If the sun falls asleep, it is bedtime: we try again tomorrow.
    .heading = The sun
# What a face of the die counts as, in `die-change`.
team-sun = the sun
team-die = With an ordinary die, { $how }.
    .heading = The die
team-spinner = Use the spinner, which has the sun on it.
    .heading = The spinner
team-tip = Cheer every hop, whoever made it. Sliding back is nobody’s fault: say “oops!” together, and go on.
    .heading = You are one team
team-tip-sun = Yawn, wave good night to the sun, and put the token to bed. Then it is morning, and you can play again.
    .heading = If the sun sets

## Players with names. Write so that any name fits, a girl's or a boy's.

seats-unnamed = Player { $number }
seats-set-up = Put the tokens on { starting-place }.
seats-first = { $name } goes first
seats-then = { $some }, then { $name }
seats-order = { $order }.
seats-head-start = { $name } has a head start, and begins on square { $square }.

## Practice, and a note of the board's own

repeats-card = Say it { $times } times.
    .then = Each time you stop.
note-heading = Remember
lesson-date = Date
lesson-total = Total
lesson-answers = What is on the squares of all these boards, with each answer. Keep this page from the players.
    .heading = Answers

## Joining a poster

poster-joining = Lay the board's first sheet down. Cut each of the others along its dashes, and glue that edge over its neighbour, up to the ticks.

## The studio

## The top of the page, and who plays

page-tagline = Snakes and Ladders that ends in time
page-language = Language of this page
page-undo = Undo
page-redo = Redo
page-boards = Boards
page-who-plays = Who plays
page-age = Youngest’s age
page-younger = Younger
page-older = Older
page-players = Players
page-fewer-players = Fewer players
page-more-players = More players
page-minutes = Minutes
page-less-time = Less time
page-more-time = More time
page-any = any
page-to-suit = to suit
page-usual-minutes = Use the usual { $minutes } minutes for this age

## The board on the screen

page-the-board = The board
page-drawing = The board as it will be printed
page-loading = Getting your board ready…
page-cannot-draw = This board cannot be drawn until its fault is mended.
page-squares-by-key = Squares. Arrow keys move, Enter edits, Delete removes a jump.
page-board-before = The board before
page-board-after = The next board
page-place-in-set = Board { $place } of { $boards }
page-another-board = Another board
page-another-set = Another set
page-move-jumps = Shuffle the jumps
page-add-jumps = Add jumps for me
page-hint-finger = Tap a square to change it.
page-hint-mouse = Click a square to change it. Drag between two to add a ladder or a snake.

## The verdict, and what to do about it

page-verdict = Verdict
page-print = Print
page-faults = Faults
page-warnings = Worth knowing
page-not-working = This board does not work yet.
page-simulated = Simulated, not exact: from { $games } games.
page-edit-square = Edit square { $square }
page-trim = Remove what is off the board
page-show-field = Go to that setting
page-fix-fit = Make it fit
page-fix-shorten = Find stickers
page-fix-design = New board
page-fix-font = Choose a font file
page-fix-longer = Make one longer game, with rolls of 1 to { $amount }
page-dismiss = Dismiss
page-cancel = Cancel
page-designing = Trying boards…
page-fitting = Moving jumps…
page-shortening = Trying stickers…

## Title and look

page-look = Title and look
page-title = Title
page-theme = World
page-path = Path
page-colour = Ink
page-colour-false = To colour in
page-colour-true = In colour
page-numbers = Numbers
page-count-by = Counting
page-count-by-other = Or count in steps of
page-board-language = Language of the board
page-digits = Digits
page-own-language = Use my own translation…
page-instructions = Your own instructions, in place of the printed rules

## Lists and class sets

page-class = Word lists, sums and class sets
page-list = Words, questions or a table: paste or drop them here
page-list-files = Add a list or pictures…
page-remove-picture = Remove { $name }
page-sums = On the squares
page-sums-none = my own list
page-sums-add = adding
page-sums-subtract = taking away
page-sums-times = times tables
page-up-to = Up to
page-count = Different boards
page-squares-each = Squares on each
page-class-hint = Players is the number at one board: 25 children at tables of 4 need 7 boards. The board on the screen is kept.
page-make-boards = Make the boards
page-deal = Put them on this board
page-made-set = Here are { $boards } different boards. Print gives them all.
page-practice =
    On the way to the finish each child does about { $tasks } { $tasks ->
        [one] task
       *[other] tasks
    }, and meets { $met } of your { $all }.

## Designing to order

page-mix = Ladders, snakes and surprises
page-ladders = Ladders
page-snakes = Snakes
page-actions = Action squares
page-climb = Squares that a ladder gains
page-drop = Squares that a snake loses
page-least = At least
page-most = At most
page-keep-rules = Keep this board’s die and rules
page-mix-hint = An action square says such things as “go forward 3” or “roll again”. What you leave empty is chosen to suit.
page-make-mix = Design it this way

## Size and rules

page-rules = Size and rules
page-squares = Squares
page-columns = Columns
page-start = Tokens start
page-roll-again = Roll again
page-chains-unset = not decided

## Paper

page-printing = Paper, poster and kit
page-poster = Poster
page-poster-none = No, one sheet
page-poster-size = { $sheets } sheets, { $across } by { $down }
page-kit = Add the kit: rules, spinner, die and tokens

## How it plays

page-time = How it plays, and how long
page-typical = Typical game
page-long = 9 in 10 end within
page-about-minutes = about { $minutes } min
page-curve = The chance that a game is still going, minute by minute
page-caveat = The chance that a game is still going. Minutes are estimates, at { $seconds } seconds a roll.
page-aim = aim: { $minutes } min
page-minutes-axis = min
page-games-fit = About { $games } typical games fit in the time.
page-ups-and-downs = On the way home a player climbs { $climbs } times and slides down { $slides } times, on average.
page-no-climb = A player gets no climb at all in { $percent }% of games.
page-leader-loses = Whoever leads half-way goes on to lose { $percent }% of games.
page-heat = Shade the squares that are landed on most

## Shortening

page-shorten = Shorten a board you own
page-shorten-hint = Does the game from the shop drag on? Choose it, or type it in. Say who plays, and Rungs finds the fewest stickers that make it end in time.
page-find-stickers = Find the stickers
page-choose-owned = Choose my board
page-square-mm = Width of a square on your board, in mm
page-proof =
    { $proof ->
        [needless] This board ends in time already, so nothing needs to change.
        [fewest] No fewer changes would do for the whole board.
        [nearer] No stickers or finishing rule could make the whole board short enough.
       *[other] There were too many ways to try them all, so a better set of stickers may exist.
    }
page-long-game = A long game is 1 in 10, and minutes are estimates.
page-print-stickers = Print the stickers
page-use-stickers = Show it on the board

## Saving

page-files = Save and share
page-save-yaml = Save a board file
page-save-png = Save as PNG
page-save-svg = Save as SVG
page-licences = The fonts’ licences
page-saved = Saved { $name } to your downloads.
page-ready-to-print =
    Saved { $name } ({ $pages } { $pages ->
        [one] page
       *[other] pages
    }) to your downloads. Open it, and print at “actual size”.
page-share = Send to a printer or app
page-privacy = Nothing leaves this device. Your boards and photos are made and kept right here. Minutes are estimates, from rules of thumb for each age.

## A square's panel

page-square = Square { $square }
page-square-printed = Square { $square }, printed { $printed }
page-has-fault = Has a fault
page-square-before = The square before
page-square-after = The next square
page-done = Done
page-way-up =
    { $up ->
        [bubbles] Bubbles
        [rocket] Rocket
        [neck] Long neck
        [sunflower] Sunflower
        [rainbow] Rainbow
        [cable-car] Cable car
       *[other] Ladder
    }
page-way-down =
    { $down ->
        [slide] Slide
        [eel] Eel
        [comet] Comet
        [mudslide] Mudslide
        [stream] Stream
        [dragon] Dragon
        [sledge] Sledge
       *[other] Snake
    }
page-jump =
    { $way } from { $from } to { $to ->
        [0] the start
       *[other] { $to }
    }
page-from = From
page-to = To
page-pin = Pin
page-delete = Delete
page-jump-hint = Drag its dots to move it. A pin holds it in a shuffle.
page-add-to = Ladder or snake to
page-a-square = square
page-add = Add
page-pick = Tap its end
page-picking = Tap the square where it ends.
page-needs-square = Type the number of another square. For a snake back to the start, type 0.
page-action = What happens here
page-action-none = Nothing
page-action-forward = Go forward
page-action-back = Go back
page-action-go-to = Go to a square
page-action-back-to-start = Back to the start
page-action-miss = Miss a turn
page-amount =
    { $action ->
        [miss] Turns
        [go-to] Its number
       *[other] How far
    }
page-label = Word or emoji
page-emoji = Emoji above it
page-answer = Answer
page-photo = The photo on this square
page-choose-photo = Photo…
page-no-photo = No photo
page-photo-privacy = Photos never leave this device.

## The shelf of boards

page-close = Close
page-new = Make a new board
page-open-file = Open a file…
page-mine = My boards
page-built-in = Start from one of these
page-paste = Paste a board as text
page-pasted = The text of a board file
page-open-pasted = Open what I pasted
page-blank = Blank board
page-about-blank = Thirty empty squares, to fill as you like.
page-copy = Copy
page-action-on = { $action } { $title }
page-removed = Deleted “{ $title }”.
page-bring-back = Bring it back
page-forked = This board was changed in another tab too. Both versions are kept, under Boards.
page-changed-copy = This is the file as it is saved. The copy that you changed here is kept too.
page-go-to-copy = Go to my changed copy

## When something goes wrong

page-storage-blocked = This browser will not keep your boards, so closing this page would lose them.
page-save-unkept = Save this board as a file
page-failed = That did not work.
page-too-large = That is too large.
page-too-large-help = Use smaller or fewer pictures: 30 MB is the most.
page-stopped = The studio has stopped.
page-stopped-help = Your board is safe in this browser. Start the studio again, and load this page afresh.
page-cannot-start = Rungs could not start in this browser.
page-cannot-start-help = Load the page again while online. If that does not help, bring the browser up to date.
page-crashed = Rungs could not finish that, perhaps for lack of memory.
page-crashed-help = Your board is safe. Try again, or use a smaller board or picture.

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
advice-faces = Write its highest face, such as 6, or all its faces, such as 1, 1, 2, 2, 3, 3.
advice-rolls = List the rolls that bring a token on, such as 1, 6, or write “any”.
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

## The verdict. It is a heading, and then some of the sentences below it.

verdict-followed-by = { $first } { $next }
verdict-players = { $count } { $count ->
    [one] player
   *[other] players
}
verdict-age-with = age { $age } with { $players }
verdict-minutes = { NUMBER($minutes) } { $minutes ->
    [one] minute
   *[other] minutes
}
# $whom is "age 3 with 4 players", or "4 players".
verdict-heading = { $mood ->
   *[suits] Suits { $whom }:
    [brief] Very short for { $whom }:
    [too-long] Too long for { $whom }:
    [too-close] Too close to call for { $whom }:
    [no-aim] For { $whom }:
}
# $typical, $long and $aim are each a time, such as "7 minutes".
verdict-typical = a typical game takes about { $typical }{ $play_on ->
   *[no] {""}
    [yes] {" "}until everyone is home
}
verdict-ends-within = { verdict-typical }, and 9 games in 10 end within { $long }.
verdict-runs-over = { verdict-typical }, and 1 game in 10 takes about { $long } or more.
verdict-aim = The time allowed is { $aim }.
# $games is at least 2.
verdict-games-fit = About { NUMBER($games) } games fit in { $aim }.
verdict-few-turns = Each player gets only about { $turns } { $turns ->
    [one] turn
   *[other] turns
}.
verdict-team-wins = Together you win { $share } of games.
verdict-team-always-wins = Together you win every game.
verdict-simulated = That comes from { NUMBER($games) } simulated games.

## Faults in where things are put
##
## $thing is "snake", in the words of the board's world, or an action such as “back 2”. $way is only ever the former.
## $one, $other and $special say which: "snake 17→7", or "“back 2” on 14".

# $part says what lies off the board.
fault-off-board = { $part ->
   *[start] This { $thing } starts on { $square }
    [end] This { $thing } ends on { $square }
    [action] This { $thing } is on { $square }
    [label] A label is on { $square }
}, but the squares go from 1 to { $last }.
advice-square-on-board = choose a square from 1 to { $last }
fault-on-finish = { $part ->
   *[start] This { $thing } starts on { $square }
    [action] This { $thing } is on { $square }
}, the last square, where the game is already won.
    .help = Move it to an earlier square, such as { $earlier }, or remove it.
fault-goes-nowhere = This { $way } starts and ends on { $square }.
    .help = Give it another end, or remove it.
# $key is a word that is typed into a file.
fault-wrong-way = { $kind ->
   *[ladder] This { $way } should go up
    [snake] This { $way } should go down
}, but it goes from { $from } to { $to }.
    .help = Did you mean { $to } to { $from }? If not, list it under { $key }.
fault-before-start = This { $action } on { $square } would end before the start.
    .help = Go back fewer squares, or make it “back to start”.
fault-there-already = This { $action } is on { $square } already.
    .help = Give it another square to go to, or remove it.
fault-listed-twice = The { $one } is listed twice.
    .help = Remove one.
fault-same-start = The { $one } and the { $other } both start on { $square }.
    .help = A token cannot take both. Start one on another square, or remove it.
fault-same-square = Square { $square } has both the { $thing } and the { $other_thing }.
    .help = A square does one thing. Move one to another square, or remove it.
# $end is a number, or "the start".
fault-chain = { $part ->
   *[start] The { $one } ends where the { $other } starts.
    [action] The { $one } ends at the { $other }.
}
    .help = Does a token go on to { $end }, or rest on { $square }?
fault-circle = Squares { $squares } send a token round in a circle for ever.
advice-move-an-end = move one of their ends
fault-never-landed-on = No token can ever land on the { $special }.
    .help = Move it to a square that the dice can reach, or remove it.
fault-label-not-played = The label on { $square } says { $text }, but the square does not do that.
    .help = The figures ignore labels. To play it, give square { $square } the action { $action }.

## Rules that cannot work

fault-doubles-with-one-die = One die cannot roll doubles.
fault-always-again = Every roll of this die would earn another, so no turn would end.
fault-idle-third = The rule for a third in a row does nothing, as no throw earns another.
fault-idle-entry = No roll is needed to enter, as tokens start on the board already.
fault-no-entry = No token could enter the board, as a roll of { $rolls } never moves one.
fault-bounces-off = A roll of { $highest } could bounce right off a board of { $last } squares.
fault-highest-roll = These dice can roll { $highest }, over the limit of { $limit }.
    .help = Use fewer dice, or a smaller die.
fault-many-roll-agains = Where a turn can be cancelled, a board of this size may have { $most } “roll again” squares.
advice-remove-some = remove some

# $key names a setting.
fault-matching-needs = Matching shapes does not work with this setting of { $key }.
fault-together-needs = Playing together does not work with this setting of { $key }.
fault-together-misses = Nobody can miss a turn on { $square }, as everyone moves the same token.
    .help = Give that square another action, or remove it.
fault-rival-in-a-race = A rival needs a team to play against, and this game is a race.
fault-together-head-start = Nobody can have a head start, as everyone moves the same token.
    .help = Remove the head start, or race.
fault-head-start-too-far = A head start cannot be on { $square }, as the game is won on { $last }.
    .help = Choose an earlier square.
fault-head-start-on-special = A head start cannot be on { $square }, because of the { $special }.
    .help = Choose a plain square.
fault-head-start-traps = A token that starts on { $square } can get stuck for ever.
    .help = Choose another square for the head start.

## Games that do not end. $why is one of the fault-stuck sentences.

fault-trap = A token can get stuck for ever on { $squares }. { $is_at_once ->
   *[no] It can get there by way of { $route }.
    [yes] It can get there on its first move.
} { $why }
fault-unwinnable = Nobody can ever reach { $last }. { $why }
fault-stuck-die = This die never moves a token.
fault-stuck-blocked = No turn gets beyond { $farthest }, as a token is sent back from { $squares }.
fault-stuck-outside = A token enters only on a roll of { $rolls }, which would take it past the last square.
fault-stuck-short = From { $farthest } it takes exactly { $needed } to finish, and the dice cannot roll that.
fault-stuck = No turn ever ends beyond { $farthest }.
advice-move-or-remove = move or remove the { $specials }
advice-way-down-from = give square { $square } its own { $way }
advice-roll-a-one = use a die that can roll a 1, and leave gaps between the jumps
fault-endless-turn = A turn that gets to { $squares } never ends: every roll leads to another.
    .help = Move a “roll again” square, or what leads back to it.
fault-endless = Games on this board would hardly ever end: one player needs { NUMBER($turns) } turns on average.
    .help = The limit is { NUMBER($limit) }. Remove or shorten some of the ways down, above all where several are side by side.
fault-drawn-out = Now and then a game on this board would go on for millions of turns.
    .help = Somewhere a token is very nearly trapped. Leave gaps where several snakes are side by side.
# $players is at least 2.
fault-endless-bumping = With { $players } players who bump, { $why ->
   *[proved] a game can go on for ever, as the tokens keep sending each other back.
    [seen] a simulated game was still going after 4 million rolls.
    [slow] games would hardly ever end: a player needs over 5,000 turns on average.
}
    .help = One token alone gets home.

## Searches that find nothing. $ladders and $snakes are counts, such as "2 snakes".

fault-cancelled = The search was cancelled.
    .help = Start it again.
# $aim and $long are times, such as "7 minutes".
fault-no-time = For { $whom }, no board was found that ends within { $aim }. On the quickest, 1 game in 10 takes about { $long } or more.
advice-fewer-players-or-squares = play with fewer players, or on fewer squares
fault-no-place = No { $way } of { $least } to { $most } squares fits on this board{ $has_one_row ->
   *[no] .
    [yes] , where none can change row.
}
fault-no-room = No way was found to place { $ladders } and { $snakes } on { $squares } squares{ $is_free ->
   *[no] {" "}so that they are well spread, none crosses another and each gets used.
    [yes] .
}
advice-room-for-fewer = There is room for fewer.
advice-no-room-for-fewer = Nor were fewer jumps enough. Allow more squares or more minutes, or keep fewer.
fault-nothing-to-keep = No jump starts on { $square }, so it cannot be kept.
    .help = { $count ->
        [0] This board has no jumps yet, so keep none.
       *[other] Name a jump by its start: { $starts }.
    }
fault-keeps-too-many = You name { $kept } to be kept, but the count is { $count }.
    .help = Counts include kept jumps.
advice-keep-fewer = keep fewer
fault-few-boards = Only { $count } different { $count ->
    [one] board
   *[other] boards
} could be found for this group.
fault-no-room-for-actions = There is no room for { $count } action { $count ->
    [one] square
   *[other] squares
}.
advice-more-squares = allow more squares

## Boards that could be more fun. $aims lists some of the fault-dull clauses.

fault-dull = This is the best board found for what was asked, but { $aims }.
    .help = It can still be played. Games are livelier with more time for each player, a small die, and a free choice of size and jumps.
fault-dull-many-slides = a player slides more than they climb ({ NUMBER($slides) } times to { NUMBER($climbs) })
fault-dull-few-slides = the ways down hardly matter ({ NUMBER($slides) } slides to { NUMBER($climbs) } climbs)
fault-dull-no-climb = a player gets no { $way } in { $share } of games
fault-dull-short-ladder = not every { $way } gains more than a roll of { $highest }
fault-dull-safe-lead = whoever leads half-way loses only { $share } of the time
fault-few-rounds = A typical game is over in { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}, so nobody gets many turns.
advice-hard-to-lengthen = It takes both more minutes and more squares, or a smaller die, to lengthen it.
advice-longer-game = Would you rather have one longer game?
advice-one-rule = One rule brings 9 games in 10 within { $long }.

## Adders and Ladders, the game of skill

fault-many-tokens = { $count } tokens are over the limit of { $limit }.
    .help = Three or four make a good game.
fault-token-off-board = There is no square { $square } for a token to be on.
    .help = Use 0 for a token that has not started, up to { $last } for one that is home.
fault-token-cannot-rest = A token cannot rest on { $square }, because of the { $special }.
    .help = Put it on { $rest }.
fault-no-token-there = No token can move from { $from }. Choose { $squares }.
fault-step-past-finish = That would go past { $last }. This token can take { $most } { $most ->
    [one] step
   *[other] steps
} at most.
fault-step-too-long = A token moves 1 to { $most } steps.

## A wanted chance of winning, and practice. $wanted, $found and $share are percentages, such as "70%".

fault-wins-alone = One player who races alone wins every game.
    .help = Add another player.
fault-wins-missed = { $why ->
   *[steps] The team wins { $found } of games, and not { $wanted }: each step of the rival changes the chance by too much.
    [most-steps] The team wins { $found } of games, and not { $wanted }: the rival already has the most steps that it can.
    [one-step] The team wins { $found } of games, and not { $wanted }: the rival already needs only one step.
    [given] The chance of winning is { $found }, and not { $wanted }.
    [head-start] The first player wins { $found } of games, and not { $wanted }: no head start comes nearer in the time allowed.
}
    .help = { $why ->
       *[steps] A longer game, or more faces for the rival, gives a finer choice.
        [most-steps] Give the rival fewer faces, or play a shorter board.
        [one-step] Give the rival more faces, or play a longer board.
        [given] Leave out the rival's steps, or the head start, so that they can be chosen.
        [head-start] A longer board gives a finer choice. To win less often, let another player go first.
    }
fault-nothing-to-practise = There is nothing to practise, as the board has no words, pictures or sums.
    .help = Give a list, or sums.
# $wanted and $most are numbers of tasks. $aim is a time, such as "10 minutes".
fault-little-practice = In { $aim } each player can do about { $most } { $most ->
    [one] task
   *[other] tasks
}, and not { $wanted }.
    .help = Fewer players, or quicker tasks, give each player more.
setting-wins = How often to win
setting-practice = Tasks for each player
fault-stranded-labels = { $count ->
    [one] Nobody will meet the label on { $squares }, as no token ever rests there.
   *[other] Nobody will meet the labels on { $squares }, as no token ever rests there.
}
    .help = A token is carried straight off the start of a jump. Put each label on a plain square that the dice can reach.

## Pictures and fonts that cannot be used
##
## $is_named is no for a file that has just been chosen, whose $name is not known.

fault-the-picture = { $is_named ->
   *[yes] The picture { $name }
    [no] The picture you chose
}
fault-picture-over-limit = { fault-the-picture } is over the limit of 30 MB.
    .help = Use a smaller picture.
fault-picture-damaged = { fault-the-picture } is damaged or cut short.
    .help = Open it in a picture editor, and save it as a PNG or JPEG of a few thousand pixels at most.
fault-picture-too-big = { fault-the-picture } has too many pixels.
    .help = { fault-picture-damaged.help }
fault-picture-unknown = { fault-the-picture } is not a PNG, JPEG, WebP, GIF or SVG file.
    .help = { fault-picture-damaged.help }
fault-the-file = { $is_named ->
   *[yes] { $name }
    [no] That file
}
fault-font-over-limit = { fault-the-file } is over the limit of 30 MB.
    .help = Use a smaller font.
fault-font-only-colour = { fault-the-file } holds only pictures in colour.
    .help = Leave it out. Rungs has emoji of its own, in outline and in colour.
fault-font-damaged = { fault-the-file } is not a font with outlines, or it is damaged.
    .help = Give a TrueType or OpenType file: .ttf, .otf or .ttc.
fault-font-restricted = The licence of the font { $name } forbids embedding it, so a PDF has its letters as outlines, which cannot be copied or searched.
fault-font-in-colour = The font { $name } has pictures in colour, which cannot be printed.
    .help = Where it has no plain outline, the next font is used.
fault-font-unembeddable = The font { $name } cannot be embedded in a PDF.
    .help = Choose another font, or draw an SVG or a PNG.
fault-catalogue-garbled = The catalogue { $name } is not UTF-8 text.
    .help = Save it again, and choose UTF-8 as the encoding.

## Printing, saving and searching

fault-no-such-option = There is no option { $option }.
    .help = { $count ->
        [1] Choose 1.
        [2] Choose 1 or 2.
       *[other] Choose from 1 to { $count }.
    }
# $fault is a whole sentence.
fault-of-board = Board { $number }: { $fault }
fault-in-board = Board { $number } has a fault.
    .help = Go to board { $number } to see it, and to mend it.
fault-file-kind = The studio cannot save that kind of file.
    .help = Choose { $choices }.
fault-lengths-reversed = { $kind ->
       *[ladder] A ladder cannot gain at least { $least } squares and at most { $most }.
        [snake] A snake cannot lose at least { $least } squares and at most { $most }.
    }
    .help = Put the smaller number first.
advice-nothing-shortens = No stickers, finishing rule or nearer finish is enough. Allow more minutes, or play with fewer players.
advice-design-for-tasks = Tasks slow a game. Give the same labels to `rungs design`, for a board that allows for them.

## The fields of a wish for a new board, as faults name them

setting-count = Different boards
setting-ladders = Ladders
setting-snakes = Snakes
setting-actions = Action squares
setting-least-climb = The least that a ladder gains
setting-most-climb = The most that a ladder gains
setting-least-drop = The least that a snake loses
setting-most-drop = The most that a snake loses
setting-sums = The kind of sums
setting-up-to = Up to

## The built-in boards. One with no title here takes that of its world.

page-built-in-classic =
    .title = Snakes and Ladders
    .about = A traditional hundred-square layout.
page-built-in-chutes =
    .title = Chutes and Ladders
    .about = The layout of Milton Bradley's Chutes and Ladders.
page-built-in-age-2 =
    .about = Huge stepping stones under the sea and rolls of 1 or 2, for age 2.
page-built-in-age-3 =
    .about = A trail of stones through the jungle, for age 3.
page-built-in-age-4 =
    .title = At the Playground
    .about = Playground slides and an ordinary die, for age 4.
page-built-in-age-5 =
    .about = Rockets and comets, with two action squares, for age 5.
page-built-in-age-6 =
    .title = Race to 100
    .about = A hundred squares and an exact finish that still end in time, for age 6.
page-built-in-counting =
    .title = Count to Ten
    .about = A straight race from 1 to 10, for learning the numbers.
page-built-in-number-race =
    .title = The Number Race
    .about = A straight race from 1 to 10, for a first sense of number.
page-built-in-animals =
    .title = Animal Trail
    .about = A picture board: name the animal that you land on.
page-built-in-phonics =
    .title = Read and Climb
    .about = English words with sh, ch and th, to read aloud as you land.
page-built-in-adders =
    .title = Adders and Ladders
    .about = The game of skill, on a board with no draws.

## Ways to shorten a board that is already printed. $changes is one of the clauses below.

advice-shortening = { $changes }: the long games drop from { NUMBER($before) } minutes to { NUMBER($after) }.
advice-change-nothing = change nothing
advice-cover = cover { $covered }
advice-cover-and = { $stickers }, and { $rule }
advice-jumps-on = { $count ->
    [one] the { $way } on { $squares }
   *[other] the { $way }s on { $squares }
}
advice-action-on = the { $action }
# $way is the board's kind of ladder, where one leads past the new finish.
advice-race-to = race to { $square }{ $is_covered ->
    [yes] {" "}(cover what is on it)
   *[no] {""}
}, where the first to reach or pass it{ $is_passed ->
    [yes] , even by { $way },
   *[no] {""}
} wins

## Opening a PDF

fault-pdf-has-no-board = This PDF has no board inside it.
    .help = Only a PDF that Rungs made can be opened, and only if its board file was not left out. “Print to PDF” leaves it out too, so use the file as it was first saved.
fault-pdf-damaged = This PDF cannot be read: it is damaged, cut short or locked.
    .help = Try another copy of it, or give the board's own file, whose name ends in .yaml.
fault-pdf-too-large = This PDF is over the limit of { $megabytes } MB.
    .help = Give the board's own file, whose name ends in .yaml.
fault-first-of-set = This PDF holds { $count } boards, and only the first is used here.
    .help = Printing, checking and comparing take them all.

## Pictures for words

fault-no-pictures = No picture was found for { $count } { $count ->
        [one] word
       *[other] words
    }: { $words }.
    .help = { $where ->
       *[file] A word gets an emoji only if it is that emoji's name. To choose one, type it before the word.
        [page] A word gets an emoji only if it is that emoji's name. You can search for another in the table.
    }
fault-more-words = { $count } more

## The library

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

## The kit and the stickers

# $rules are the names of settings.
fault-replaced-rules = The instructions take the place of the printed rules, so the page does not explain { $count ->
    [one] the setting
   *[other] the settings
} { $rules }.
    .help = Say so in the instructions. Or remove them and write a note, which is printed along with the rules.
fault-token-picture-not-supplied = The picture { $name } for a player’s token has not been supplied.
    .help = Add the picture, or take it from that player.
fault-sticker-too-wide = A sticker { NUMBER($side) } mm wide does not fit on this paper.
    .help = Check the width of a square, or use larger paper or a smaller margin.

## The panel for photos

page-portraits = Photos and the goal
page-faces-hint = A player’s photo goes on their token, which is printed with the board.
page-faces-move-hint = Drag a photo to move it, and slide to zoom. The tokens are printed with the board.
page-move-photo = Photo of { $name }. Arrow keys move it.
page-zoom-photo = Zoom the photo of { $name }
page-goal-name = Where does the path lead?
page-goal-example = Grandma’s house
page-choose-goal-photo = Picture of the goal…
page-no-goal-photo = No picture
page-goal-photo = The goal

## How a teacher's list was read

# One line, such as: 24 words and 24 answers, under “Word” and “Opposite”; column 3 is not used
advice-list-read = { $what }.
advice-list-then = { $first }; { $then }
advice-list-under = { $what }, under { $headings }
advice-list-words = { NUMBER($count) } { $count ->
    [one] word
   *[other] words
}
advice-list-questions = { NUMBER($count) } { $count ->
    [one] question
   *[other] questions
}
advice-list-answers = { NUMBER($count) } { $count ->
    [one] answer
   *[other] answers
}
advice-list-pictures = { NUMBER($count) } { $count ->
    [one] picture
   *[other] pictures
}
advice-list-groups = { $count ->
    [one] the group is { $names }
   *[other] the groups are { $names }
}
advice-list-repeats = { $count ->
    [one] { $count } repeat is left out
   *[other] { NUMBER($count) } repeats are left out
}
advice-list-unused-columns = { $count ->
    [one] column { $numbers } is not used
   *[other] columns { $numbers } are not used
}
advice-list-unused-rows = { $count ->
    [one] row { $numbers } is not used
   *[other] rows { $numbers } are not used
}

## Lists that could be read in two ways

fault-list-each = This list can be read in two ways. { $taken ->
   *[line] Each whole line was taken as one label.
    [row] Each row was taken as a word, with its answer beside it.
    [cell] Each cell was taken as a label of its own.
}
    .help = { $where ->
       *[file] { $other ->
           *[line] To keep each line whole, add `--label-each line`.
            [row] For a word and its answer in each row, add `--label-each row`.
            [cell] To make a label of every cell, add `--label-each cell`.
            [word] To make a label of every word, add `--label-each word`.
        }
        [page] If the table is not what you meant, choose “{ $other ->
           *[line] { page-list-each-line }
            [row] { page-list-each-row }
            [cell] { page-list-each-cell }
            [word] { page-list-each-word }
        }”.
    }
fault-list-headings = The row with { $row } was taken as a heading, so it is not on the board.
    .help = { $where ->
       *[file] If it belongs on the board, add `--headings no`.
        [page] If it belongs on the board, turn off “{ setting-headings }”.
    }
fault-list-no-headings = The row with { $row } is on the board, but it may be headings.
    .help = { $where ->
       *[file] To leave it out, add `--headings yes`.
        [page] To leave it out, turn on “{ setting-headings }”.
    }
fault-list-numbering = The number that begins each line was taken as numbering, and left out.
    .help = { $where ->
       *[file] To keep each line whole, add `--label-each line`.
        [page] To keep it, choose “{ page-list-each-line }”.
    }
fault-list-numbers = Column { $column } was taken as numbering, and left out.
    .help = { $where ->
       *[file] To put those numbers on the squares, add `--word-column { $column }`.
        [page] To put those numbers on the squares, choose “{ page-list-role-word }” over that column.
    }
fault-list-captions = Column { $words } was taken as the answers, so the squares show only the pictures.
    .help = { $where ->
       *[file] To print it under the pictures, add `--picture-column { $pictures }`.
        [page] To print it under the pictures, choose “{ page-list-role-picture }” over column { $pictures }.
    }
fault-list-wrong-sum = The answer in { $sum } is wrong, and would go on the page of answers.
    .help = { $where ->
       *[file] Correct it. For sums to call true or false, add `--label-each line`.
        [page] Correct it. For sums to call true or false, choose “{ page-list-each-line }”.
    }
fault-list-no-group = Rows with no group, such as { $row }, were given to every group.
    .help = If a row is for one group only, write that group's name beside it.

## Other faults of a list

fault-list-empty = The list is empty.
    .help = { $where ->
       *[file] Write one word or emoji on each line.
        [page] Type some words, add pictures, or choose sums.
    }
fault-list-not-text = This file is neither plain text nor a spreadsheet that can be read.
    .help = Save the list as text, CSV, .xlsx or .ods, with no password, or copy it and paste it as text.
fault-list-too-large = This list is over the limit of 1 MB of text.
    .help = Check that it is the right file, or keep only the part that you need.
fault-list-other-sheets = Only the sheet { $sheet } was read, and not { $other }.
    .help = To use another sheet, move it to the front.
fault-list-long-label = { $text } is longer than the { $most } characters that a label or an answer may have.
    .help = Shorten it, or leave its column out.
fault-list-no-word = { $count ->
    [one] The row { $row } has no word, so it was left out.
   *[other] { NUMBER($count) } rows have no word, so they were left out. The first is { $row }.
}
    .help = Fill in the word, or take the words from another column.
fault-list-unsolved = { $count ->
    [one] The sum { $sums } could not be worked out, so it has no answer.
   *[other] { NUMBER($count) } sums could not be worked out, so they have no answers, among them { $sums }.
}
    .help = Write each answer in a second column.
fault-list-no-column = The list has no column { $column }.
    .help = { $has_headings ->
        [yes] Give a number from 1 to { $width }, or a heading. The headings are { $known }.
       *[no] Give a number from 1 to { $width }.
    }
fault-list-column-twice = Column { $column } was chosen for two things.
    .help = Choose another column for one of them.
fault-list-many-groups = The list names { NUMBER($count) } groups, which is over the limit of { $most }.
    .help = Check which column holds the groups.
fault-list-no-pictures = This folder has no pictures that can be printed.
    .help = Save the pictures as PNG, JPEG, WebP, GIF or SVG.
fault-list-other-files = { $count ->
    [one] { $name } is not a picture that can be printed, so it was left out.
   *[other] { NUMBER($count) } files are not pictures that can be printed, so they were left out. One is { $name }.
}
    .help = Save pictures as PNG, JPEG, WebP, GIF or SVG.
fault-list-picture-missing = The list names the picture { $name }, which has not been added.
    .help = Add it along with the list, or take it off the list.
fault-picture-linked = { fault-the-picture } shows another file, which is never opened.
    .help = Open it in a drawing program, and save it as a PNG.
fault-picture-lettering = { fault-the-picture } has lettering for which Rungs has no font.
    .help = Save it as a PNG, or turn its lettering into paths.

## Dealing a list over boards

fault-list-no-free-square = This board has no free square for a label.
    .help = Labels go on squares with no jump or action. Use a board that has some.
fault-list-several-boards = The list has { NUMBER($items) } items, too many for one board, so it is mixed over { $boards }.
    .help = For fewer boards, shorten the list.
fault-list-left-over = The list has { NUMBER($items) } items, and there was no room for the last { NUMBER($left) }.
    .help = Split the list, and make a set from each part.
fault-list-group-replaced = The new list has nothing for the group { $old }, so its boards went to the new group { $new }.
    .help = To keep both groups, add rows for { $old } to the list.
fault-list-group-unchanged = The new list has nothing for the group { $group }, so its boards keep their old labels.
    .help = Add rows for that group to the list.
# $fault is a whole sentence.
fault-list-in-group = { $group }: { $fault }
fault-highlight-unused = No word on this board has { $letters }, so no letters stand out.
    .help = Choose letters that stand side by side in the words.
fault-list-no-labels = The board has no labels, so there is no page of answers.
    .help = Deal sums, or a list with answers in its second column.
fault-list-no-answers = No label has an answer, so the page of answers only lists the squares.
    .help = Deal sums, or a list with answers in its second column.

## The table of a list, in the studio

page-list-each-line = Whole line
page-list-each-row = Row of a table
page-list-each-cell = Cell
page-list-each-word = Single word
page-list-role-word = Word
page-list-role-answer = Answer
page-list-role-picture = Picture
page-list-role-group = Group
page-list-role-none = Not used
page-list-column = What column { $column } holds
page-list-cell = Row { $row }, column { $column }
page-list-picture = Choose the picture for row { $row }
page-list-remove-row = Remove row { $row }
page-list-new-row = Add…
page-list-add-column = Add a column
page-list-more-rows = { $count ->
    [one] { $count } more row is in the text above.
   *[other] { $count } more rows are in the text above.
}
page-list-guess = Guess the columns again
page-list-back = Put the old list back
page-find-pictures = Find a picture for each word
page-finding = Choose a picture
page-finding-name = Search by name
page-finding-none = No picture
page-finding-nothing = No picture has that name. Try a shorter word, or another.
page-sums-divide = dividing
page-sums-bonds = number bonds
page-sums-doubles = doubles
page-tables = Times tables
page-tables-all = all, or some such as 2, 5, 10
setting-tables = { page-tables }
setting-label-each = { page-list-each }
page-list-each = One label for each
setting-headings = { page-list-headings }
page-list-headings = The first row is headings

## Labels that look like moves

fault-list-labels-not-played = { $count } squares have labels such as { $text } that read like moves, but the squares do not make them.
    .help = The figures ignore labels. If they are only there to be read, nothing needs to change.
page-practice-wanted = Tasks that each child should do in a game

## A world of one's own

# $key is a key of the file world.yaml, such as up or palette.
fault-world-key = A world has no setting called { $key }.
    .help = Its settings are { $keys }.
fault-world-choice = A world’s `{ $key }` cannot be { $typed }.
    .help = Choose { $choices }.
fault-world-shape = The `{ $key }` must be a set of names, each with its value.
    .help = Write each on a line of its own, as `name: value`.
fault-world-colour = The palette’s `{ $part }` is not a colour.
    .help = Write it as on a web page, in quotes, such as `"#a5d8f5"`.
fault-world-words = A world’s `{ $key }` must be words of at most { $most } characters.
    .help = Write them once, or once for each language, as `es: Mi mundo`.
fault-world-pictures = A world’s pictures must be a list of at most { $most } files.
    .help = Leave some out.
fault-world-syntax = The world’s file cannot be read from line { $line }.
    .help = Write each setting once, as `name: value`. Put words that have a colon in quotes.
fault-world-file-too-large = The world’s file is over the limit of { $kilobytes } KB.
    .help = Keep only its settings in it. Its pictures go beside it.
fault-world-is-empty = There are no pictures in { $name } to make a world of.
    .help = Give it some drawings or photos, as PNG, JPEG, WebP or SVG files.
fault-world-blank = The picture { $name } is blank.
    .help = Leave it out. If it is drawn in white, give it a darker line or background.
# $name is neither a built-in world nor a folder that could be read.
fault-world-unknown = There is no world called { $name }.
    .help = { $where ->
       *[file] Choose { $choices }, or give the path of a folder of pictures. In a board file, it starts from that file’s own folder.
        [page] Choose another world, or drop that folder’s pictures on the worlds.
    }
fault-world-drawing = The world’s drawing { $name } is damaged, or has more in it than plain shapes.
    .help = Make the world again from its folder.
fault-world-lacks-picture = The world’s picture { $name } is not with the board.
    .help = Make the world again from its folder.

page-own-world = Your own
page-own-world-add = Add pictures
page-own-world-hint = Drop drawings or photos here to make a world of your own. Five are enough.
page-built-in-birthday =
    .title = A Birthday Adventure
    .about = A present, with a face on each token and a cake at the finish.

## The studio: work under way, and searches that fail

page-reading-photo = Reading the photo…
page-reading-files = Reading the files…
page-reading-jumps = Reading the jumps…
page-making-file = Making the file…
page-dealing = Placing the words…
page-unmade = Your new board will be here.
page-not-made = Not made yet
page-cannot-make = That board cannot be made.
page-try-again = Try again
page-keep-board = Keep the board that is shown
page-go-back = Go back to the board before
page-yours-is-kept = This is a new board. Your own is kept as it was, under Boards.
page-deal-set = Put them on these boards

## The studio: buttons that cure a fault

page-make-room = Make room for everything: { $squares } squares
# $jump is such as "Snake from 17 to 6".
page-remove-jump = Remove: { $jump }
page-remove-action = Remove the action on { $square }
page-remove-label = Clear square { $square }
page-put-back = Put it back as it was
page-use-usual = Use the usual setting

## The studio: a board from a shop, and Adders

page-typed-jumps = Ladders and snakes: type or paste each start and end
page-type-owned = Type in my board
page-skill = A game of skill:
page-skill-because = it is for two players, with no die, so there is no time to estimate.
# These are printed on the board. Keep the four lines.
page-skill-rules =
    A game of skill for two players, with no die. Put three tokens by the arrow. They belong to you both.
    On your turn, move any one token 1, 2, 3 or 4 squares forward, but never past 30. Tokens can share a square.
    If it stops at the foot of a ladder, it climbs up. If it stops on an adder’s head, it slides down.
    Whoever brings the last token home to the star wins. Take turns to go first, and try more tokens.

## The studio: the shelf, and files

page-card-players = { $players } { $players ->
    [one] player
   *[other] players
}
page-card-age = Age { $age }, { page-card-players }
page-card-squares = { $squares } { $squares ->
    [one] square
   *[other] squares
}
page-card-boards = { $boards } { $boards ->
    [one] board
   *[other] boards
}
# $when is a date and a time.
page-card-printed = Printed. { $when }
page-card-changed = { $when }
page-rename = Rename
page-shelf-name = Its name under Boards
page-bin = Deleted boards
page-empty-bin = Delete these for good
page-at-line = Line { $line }: { $fault }
page-saving-hint = The PDF that you print opens again in Rungs, on any device, with its photos. So does each of these files. Keep one of any board that you care about, as a browser can forget what it keeps.
page-ready-to-share = { $name } is ready.
page-download = Download it
page-not-shared = This device would not share that file.
page-not-shared-help = Download it, and send it from your files.
page-not-our-zip = This ZIP was not saved by Rungs, or has been packed again since.
page-not-our-zip-help = Unpack it, and open the files inside.
page-same-names = These pictures have the same name in different folders, so they were left out: { $names }.
page-same-names-help = Open each marked square, and choose its photo there.
page-machine-translated = The translations are machine-made, and native speakers have not yet read them.
page-no-room-to-keep = This device has no room to keep your changes. Under Boards, delete some for good, or save a file.

## The studio: a plain field

setting-start-choice = { $choice ->
   *[0] 0, off the board
    [1] 1
}
setting-die-example = 6, or like 1,1,2

# A font, a world's pictures or the emoji, which the site downloads when a board first needs them.
page-no-part = The letters or pictures for this board could not be downloaded.
page-no-part-help = Go online and load the page again. After that they are kept on this device.
