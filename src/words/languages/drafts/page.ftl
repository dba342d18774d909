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
