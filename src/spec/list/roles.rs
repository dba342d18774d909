//! What a column may be for, and the headings that say so.

use crate::model::keywords;

keywords! {
    Role { Word = "word", Answer = "answer", Picture = "picture", Group = "group" }
}

/// Each heading is found in the singular or with an "s". Under any other heading, a column goes by its place.
const HEADINGS: [(Role, &str); 4] = [
    (
        Role::Word,
        "word|label|term|question|prompt|front|caption|palabra|pregunta|mot|wort|wörter|frage|fragen|palavra|\
        pergunta|शब्द|प्रश्न|كلمة|الكلمة|سؤال|السؤال|слово|вопрос",
    ),
    (
        Role::Answer,
        "answer|solution|result|back|definition|meaning|translation|response|respuesta|solución|traducción|\
        réponse|traduction|antwort|antworten|lösung|übersetzung|resposta|tradução|उत्तर|جواب|الجواب|إجابة|الإجابة|ответ",
    ),
    (
        Role::Picture,
        "picture|image|pic|img|photo|emoji|icon|symbol|file|filename|clipart|imagen|imágenes|dibujo|foto|\
        dessin|bild|bilder|imagem|चित्र|صورة|الصورة|картинка",
    ),
    (Role::Group, "group|grupo|groupe|gruppe|समूह|مجموعة|المجموعة|группа"),
];
/// These are taken for neither a word nor an answer.
const ASIDES: &str = "no.|nr.|#|id|note|comment|level|tag|week|unit|page|date|category";
/// These show that a row is headings, and no more.
const OTHERS: &str = "text|sum|problem|item|spelling|vocabulary|vocab|phrase|sentence|expression|target|fact|clue|key|\
    name|number|texto|texte|aufgabe|nombre|nom|nome|english|spanish|french|german|italian|portuguese|hindi|arabic|\
    chinese|welsh|latin|español|inglés|français|anglais|deutsch|englisch|português|inglês";
/// Classes name their groups after these. Each language stands apart, as "Red" beside "Rojo" is a translation.
const COLOURS: [&str; 5] = [
    "red|blue|green|yellow|orange|purple|pink|gold|silver|bronze",
    "rojo|azul|verde|amarillo|naranja|morado",
    "rouge|bleu|vert|jaune|orange|violet",
    "rot|blau|grün|gelb|orange|lila",
    "vermelho|azul|verde|amarelo|laranja|roxo",
];

/// "Sight words:", "picture_file" and "Answer (optional)" are all known by one word.
fn is_one_of(headings: &str, cell: &str) -> bool {
    let heading = cell.split('(').next().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = heading.split([' ', '_', '-', ':', '*']).filter(|word| !word.is_empty()).collect();
    let is_known = |word: &str| headings.split('|').any(|known| known == word || Some(known) == word.strip_suffix('s'));
    match words[..] {
        [word] | [word, "name" | "path" | "list" | "file"] => is_known(word),
        // "Describing word" is a heading only if it is written as one.
        [_, word] => is_known(word) && !(cell.starts_with(char::is_lowercase) && cell.contains(' ')),
        _ => false,
    }
}

/// Whether a cell is a known heading, and if so the role that it names.
pub fn heading(cell: &str) -> Option<Option<Role>> {
    let role = HEADINGS.iter().find(|(_, headings)| is_one_of(headings, cell)).map(|(role, _)| Some(*role));
    role.or_else(|| (is_one_of(ASIDES, cell) || is_one_of(OTHERS, cell)).then_some(None))
}

/// Such as "Red group" or "Group 2", over that group's own words.
pub fn names_a_group(cell: &str) -> bool {
    cell.contains(' ')
        && cell.split(' ').count() < 4
        && cell.split(' ').any(|word| heading(word) == Some(Some(Role::Group)))
}

/// Whether they are all colours, in one language.
pub fn are_colours(cells: &[&str]) -> bool {
    COLOURS.iter().any(|colours| cells.iter().all(|cell| !cell.contains(' ') && is_one_of(colours, cell)))
}

pub fn is_aside(cell: &str) -> bool {
    is_one_of(ASIDES, cell)
}
