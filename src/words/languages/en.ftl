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
page-players-count =
    { $players } { $players ->
        [one] player
       *[other] players
    }
page-age-with = age { $age } with { $players }
page-duration =
    { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }
page-until-all-home = { $duration } until everyone is home
page-suits = Suits { $whom }:
page-suits-because = a typical game takes about { $typical }, and 9 in 10 end within { $long } (aim: { $aim }).
page-too-long = Too long for { $whom }:
page-too-long-because = a typical game takes about { $typical }, and 1 in 10 takes over { $long } (aim: { $aim }).
page-too-close = Too close to call for { $whom }:
page-no-aim = For { $whom }, a typical game takes about { $typical }, and 9 in 10 end within { $long }.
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
page-fix-any-roll = Let any roll win
page-fix-minutes =
    Allow { $amount } { $amount ->
        [one] minute
       *[other] minutes
    }
page-fix-longer = Make one longer game, with rolls of 1 to { $amount }
page-dismiss = Dismiss
page-cancel = Cancel
page-designing = Trying boards…
page-fitting = Moving jumps…
page-shortening = Trying stickers…

## Title and look

page-look = Title and look
page-title = Title
page-untitled = Snakes and Ladders
page-theme = World
page-path = Path
page-path-zigzag = Zigzag
page-path-rows = Rows
page-path-trail = Trail
page-colour = Ink
page-colour-false = To colour in
page-colour-true = In colour
page-numbers = Numbers
page-numbers-all = All
page-numbers-fives = Every fifth
page-numbers-none = None
page-numbers-dots = With dots
page-count-by = Counting
page-count-by-other = Or count in steps of
page-board-language = Language of the board
page-digits = Digits
page-digits-native = The language’s own
page-own-language = Use my own translation…
page-machine-made = The translations are machine-made, and native speakers have not yet read them. Messages about faults are in English.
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
page-answers = Print a page of answers too
page-seconds-per-task = Seconds for each word or sum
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
page-die = Die: 6, or like 1,1,2
page-dice-count = How many dice
page-finish = A roll past the last square
page-finish-exact = stays put
page-finish-bounce = bounces back
page-finish-any = wins
page-bump = Landing on another token
page-bump-never = does nothing
page-bump-start = sends it back to the start
page-start = Tokens start
page-start-off = off the board
page-start-on = on square 1
page-enter-on = Rolls that enter
page-roll-again = Roll again
page-again-never = never
page-again-highest = on the highest
page-again-doubles = on doubles
page-third = A third in a row
page-third-play = is played
page-third-stop = ends the turn
page-third-cancel = cancels the turn
page-third-restart = restarts
page-chains = Where one jump ends on another
page-chains-unset = not decided
page-chains-follow = go on along it
page-chains-stop = stop there

## Paper

page-printing = Paper, poster and kit
page-paper = Paper
page-orientation = Which way up
page-orientation-auto = Best fit
page-orientation-portrait = Tall
page-orientation-landscape = Wide
page-poster = Poster
page-poster-none = No, one sheet
page-poster-size = { $sheets } sheets, { $across } by { $down }
page-margin = Margin, in mm
page-kit = Add the kit: rules, spinner, die and tokens
page-kit-each = A spinner and tokens for each table
page-path-only = Print only the path, for a child to draw on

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
page-seconds-per-roll = Seconds a roll
page-usual-for-age = as usual for the age
page-play-on = Play until everyone is home
page-heat = Shade the squares that are landed on most

## Shortening

page-shorten = Shorten a board you own
page-shorten-hint = Does the game from the shop drag on? Choose it under Boards, or copy it on to a blank one. Say who plays, and Rungs finds the fewest stickers that make it end in time.
page-find-stickers = Find the stickers
page-choose-owned = Choose my board
page-square-mm = Width of a square on your board, in mm
page-cover =
    Cover { $count ->
        [one] square
       *[other] squares
    } { $squares }.
page-new-finish =
    { $finish ->
        [exact] Stay put on a roll that is too big.
        [bounce] Bounce back on a roll that is too big.
       *[other] Let any roll win.
    }
page-race-to = Race to { $square }: the first to reach or pass it wins.
page-shorter = The long games drop from { $before } minutes to { $after }.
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
page-files-hint = A board file holds everything, photos too, and opens in Rungs on any device. Save one of any board that you care about, as a browser can forget what it keeps.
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
page-about-age = Designed for age { $age }.
page-about-adders = A board for Adders and Ladders, a game of skill.
page-about-animals = Name the animal that you land on.
page-about-chutes = The layout of Milton Bradley’s Chutes and Ladders.
page-about-classic = A traditional board of a hundred squares.
page-about-counting = From 1 to 10, for learning the numbers.
page-about-number-race = Ten squares in a line. Say the numbers that you pass.
page-about-phonics = Words with sh, ch and th, to read aloud.
page-about-board = { $squares } squares, { $when }
page-about-set = { $boards } boards, { $when }
page-copy = Copy
page-action-on = { $action } { $title }
page-removed = Deleted “{ $title }”.
page-bring-back = Bring it back
page-forked = This board was changed in another tab too. Both versions are kept, under Boards.
page-changed-copy = This is the file as it is saved. The copy that you changed here is kept too.
page-go-to-copy = Go to my changed copy

## When something goes wrong

page-storage-blocked = This browser will not keep your boards, so closing this page would lose them.
page-storage-full = This device has no room to keep your changes. Delete a board that you no longer need, or save a file.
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
page-no-font = The letters for this board could not be fetched.
page-no-font-help = Go online and load the page again. After that they are kept on this device.
