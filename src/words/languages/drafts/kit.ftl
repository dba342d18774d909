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
