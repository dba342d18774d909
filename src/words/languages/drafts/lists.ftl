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
fault-picture-not-shapes = { fault-the-picture } has lettering or a photograph in it, which cannot be drawn from an SVG.
    .help = Save it as a PNG, or turn its lettering into paths.

## Dealing a list over boards

fault-list-no-free-square = This board has no free square for a label.
    .help = Labels go on squares with no jump or action. Use a board that has some.
fault-list-several-boards = The list has { NUMBER($items) } items, too many for one board, so it is mixed over { $boards }.
    .help = For fewer boards, shorten the list.
fault-list-left-over = The list has { NUMBER($items) } items, and there was no room for the last { NUMBER($left) }.
    .help = Split the list, and make a set from each part.
fault-list-group-unchanged = The new list has nothing for the group { $group }, so its boards keep their old labels.
    .help = Add rows for that group to the list.
# $fault is a whole sentence.
fault-list-in-group = { $group }: { $fault }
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
