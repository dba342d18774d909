## Pieces of faults and advice
##
## Any of these messages may use $where: file, for someone who has a board file, or page, in the studio.
## NUMBER() writes a number that may be large or have decimals. Text in `backticks` is typed into a file: keep it as it is.

fault-unworded = { $text }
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
