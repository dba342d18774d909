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
fault-labels-only-on-poster = The words on the squares are too small to show here.
    .help = They will be on the poster.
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

fault-cancelled = The job was cancelled.
