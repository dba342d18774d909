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
