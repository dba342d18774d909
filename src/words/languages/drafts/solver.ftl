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
