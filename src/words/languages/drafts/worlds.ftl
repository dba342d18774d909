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
