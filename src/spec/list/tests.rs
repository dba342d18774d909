use proptest::prelude::*;

use super::*;
use crate::model::{Code, Keyword, Label, english};

fn listed(text: &str, choices: &Choices) -> List {
    read_list(text.replace('⇥', "\t").replace(" / ", "\n").as_bytes(), choices).unwrap()
}

/// Each label as `text[picture]=answer`, each group after its name, and then the code of each warning.
fn shown(list: &List) -> String {
    let label = |label: &Label| {
        let picture = label.image().or(label.emoji()).map_or(String::new(), |picture| format!("[{picture}]"));
        format!("{}{picture}{}", label.text, label.answer.as_ref().map_or(String::new(), |answer| format!("={answer}")))
    };
    let lessons = list.lessons().unwrap().into_iter().map(|lesson| {
        lesson.group.map_or(String::new(), |name| name + ": ")
            + &english::joined(lesson.pack.items().iter().map(label), "|")
    });
    // Wording a warning proves that its message exists.
    assert!(list.warnings.iter().all(|warning| !warning.message.to_string().starts_with("fault-")));
    english::joined(lessons, "; ")
        + &String::from_iter(list.warnings.iter().map(|warning| format!(" !{}", warning.code)))
}

/// In a list, `⇥` is a tab and ` / ` is a new line.
#[track_caller]
fn assert_read(cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(text, labels)| (text, shown(&listed(text, &Choices::default())), labels));
    let wrong = read.filter(|(_, read, labels)| read != labels).map(|case| format!("{case:?}\n"));
    let wrong = String::from_iter(wrong);
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn lists_are_read_as_they_are_kept() {
    assert_read(&[
        ("am, at, be / do, go, he / in, is, it / me, my, no", "am|at|be|do|go|he|in|is|it|me|my|no"),
        ("am, at, be, / do, go, / in", "am|at|be|do|go|in"),
        ("word, water, call / answer, picture, who", "word|water|call|answer|picture|who"),
        ("cat, big dog,hen,\n", "cat|big dog|hen"),
        ("cat, / big dog, / hen", "cat|big dog|hen"),
        ("cat⇥big dog⇥hen", "cat|big dog|hen"),
        ("\"cat\", \"big dog\", \"hen\"", "cat|big dog|hen"),
        ("猫，狗，鸡", "猫|狗|鸡"),
        ("cat / cat / hen", "cat|hen"),
        ("back / front / side", "back|front|side"),
        ("- 1 / + 1", "- 1|+ 1"),
        ("-3 / -5 / +2", "-3|-5|+2"),
        ("1,000 / 2,500 + 1,000", "1,000|2,500 + 1,000"),
        ("Who are you? / Well, what now? / Why?", "Who are you?|Well, what now?|Why?"),
        ("Well, what now? / Yes, please.", "Well, what now?|Yes, please."),
        ("Red, green, or blue?", "Red, green, or blue?"),
        ("\"Well, what now?\" / \"Say \"\"ah\"\"\" / Why?", "Well, what now?|Say \"ah\"|Why?"),
        ("\"Stop\" he said / \"open / Why?", "\"Stop\" he said|\"open|Why?"),
        ("🐸 frog / 🐟 / hen.png", "frog[🐸]|🐟|[hen.png]"),
        ("Spell: cat / Spell: dog", "Spell: cat|Spell: dog"),
        ("the big dog / the red hen", "the big dog|the red hen"),
        ("<b>bold</b> / <i> / &amp;", "<b>bold</b>|<i>|&amp;"),
    ]);
}

#[test]
fn markup_is_not_printed() {
    assert_read(&[
        ("1. cat / 2. big dog / 3.⇥hen", "cat|big dog|hen"),
        ("Spellings / • cat / • big dog / • hen", "cat|big dog|hen"),
        ("Week 3 / 1. cat / 2. dog / 3. hen / said", "cat|dog|hen|said"),
        ("a.⇥cat / b.⇥dog", "cat|dog"),
        ("i.⇥cat / ii.⇥dog", "cat|dog"),
        ("o⇥cat / o⇥dog", "cat|dog"),
        ("\u{f0b7}⇥cat / \u{f0b7} dog", "cat|dog"),
        ("11. cat / 12. dog", "cat|dog"),
        ("11.⇥cat⇥gato / 12.⇥dog⇥perro", "cat=gato|dog=perro"),
        ("A. Lincoln / J. Adams", "A. Lincoln|J. Adams"),
        ("a⇥apple / o⇥orange", "a=apple|o=orange"),
        ("sep=, / cat,gato / dog,perro", "cat=gato|dog=perro"),
        ("sep=; / cat / red, ripe", "cat|red, ripe"),
        ("```text / cat / dog / ```", "cat|dog"),
        ("| Animal | Sound | / |---|:-:| / | **cat** | miaow | / | dog | woof |", "cat=miaow|dog=woof"),
        ("#separator:tab / #html:true / <b>sol</b>&nbsp;⇥sun[sound:a.mp3]", "sol=sun"),
        ("#separator:Pipe / #deck column:1 / Spanish|sol|sun / Spanish|mar|sea", "sol=sun|mar=sea"),
        ("#html:true / 1 &lt; 2<br>true?⇥yes / frog⇥\"<img src=\"\"f.png\"\">\"", "1 < 2 true?=yes|frog[f.png]"),
    ]);
}

#[test]
fn a_table_gives_words_pictures_and_answers() {
    let tables = [
        "word,picture,answer / frog,🐸,rana / \"Well, what?\",,this / hen,hen.png,",
        "Week 3;; / ;; / Answer;Sight word;Image file / rana;frog;🐸 / ;; / this;Well, what?; / ;hen;hen.png\n",
        "sep=, / No.,Question,Photo,Notes,Solution / 1,frog,🐸,easy,rana / 2,\"Well, what?\",-,,this / 3,hen,hen.png",
        "Class 2, spring\n\n⇥Words⇥Pictures⇥Answers / ⇥frog⇥🐸⇥rana / ⇥Well, what?⇥⇥this / ⇥hen⇥hen.png",
        "frog⇥🐸⇥rana / Well, what?⇥⇥this / hen⇥hen.png",
        "1,frog,🐸,rana / 2,\"Well, what?\",,this / 3,hen,hen.png,",
    ];
    assert_read(&tables.map(|table| (table, "frog[🐸]=rana|Well, what?=this|hen[hen.png]")));
    assert_read(&[
        ("cat⇥gato / dog⇥perro", "cat=gato|dog=perro"),
        ("cat,gato / dog,🐕", "cat=gato|dog[🐕]"),
        ("English,Spanish / cat,gato", "cat=gato"),
        ("Word,Level / cat,1 / dog,2", "cat|dog"),
        ("Word / cat / dog", "cat|dog"),
        ("Word⇥Opposite / big⇥small", "big=small"),
        ("Palabra⇥Traducción / gato⇥cat", "gato=cat"),
        ("Wort⇥Übersetzung / Hund⇥Dog", "Hund=Dog"),
        ("Verb⇥Sentence / run⇥I run fast.", "run=I run fast."),
        ("hot⇥cold / up⇥down / front⇥back / wet⇥dry", "hot=cold|up=down|front=back|wet=dry"),
        ("Hot⇥Cold / Question⇥Answer / Wet⇥Dry", "Hot=Cold|Question=Answer|Wet=Dry !two-readings"),
        ("adjective⇥describing word / noun⇥naming word", "adjective=describing word|noun=naming word"),
        ("expression,reading,meaning / 猫,ねこ,cat / 犬,いぬ,dog", "猫=cat|犬=dog"),
        ("cat⇥gato⇥noun⇥1⇥easy / dog⇥perro⇥noun⇥2⇥hard", "cat=gato|dog=perro"),
        ("cat⇥gato / dog⇥perro⇥revise / hen⇥gallina", "cat=gato|dog=perro|hen=gallina"),
        ("cat,gato / dog,perro,revise / hen,gallina", "cat=gato|dog=perro|hen=gallina"),
        ("word,meaning / cat,a pet; it purrs / dog,a pet; it barks", "cat=a pet; it purrs|dog=a pet; it barks"),
        ("Word,Answer / cat / dog / pig / cow / hen,gallina", "cat|dog|pig|cow|hen=gallina"),
        ("gato = cat / sol = sun", "gato=cat|sol=sun"),
        ("Word,Answer / big⇥cat,gato / dog,perro", "big cat=gato|dog=perro"),
        ("answer⇥réponse / cat⇥chat", "answer=réponse|cat=chat !two-readings"),
        ("Name:⇥Date:\n\nWord⇥Answer / dog⇥perro", "dog=perro !two-readings"),
        ("# Week 3 / # Spring term / a⇥b / c⇥d / e⇥f", "a=b|c=d|e=f !two-readings"),
        ("gato - cat", "gato=cat !two-readings"),
        ("gato,cat;sol,sun;", "gato=cat|sol=sun"),
        ("3 + 4,7 / 50 + 50,100 / 1 + 1,2", "3 + 4=7|50 + 50=100|1 + 1=2"),
        ("0,5 + 1;1,5 / 2,5 + 1;3,5", "0,5 + 1=1,5|2,5 + 1=3,5"),
        ("Who barks?, a dog / Who moos?, a cow", "Who barks?=a dog|Who moos?=a cow"),
        ("question,answer / \"two\nlines\",yes", "two\nlines=yes"),
        ("Word⇥Answer / cat⇥gato / ⇥perro", "cat=gato !unused-words"),
    ]);
}

#[test]
fn sums_keep_their_answers_off_the_squares() {
    assert_read(&[
        ("4 x 3 = 12 / 5 x 3 = 15 / 6 x 3 =", "4 x 3 ==12|5 x 3 ==15|6 x 3 ="),
        ("4 x 3 = 12 / 5 x 3 = 16", "4 x 3 ==12|5 x 3 ==16 !two-readings"),
        ("12 : 4 = / 3 + _ = 7 / 1,000 + 200 / 3 - 5 / 3:30", "12 : 4 =|3 + _ = 7|1,000 + 200|3 - 5|3:30"),
        ("7 ÷ 2 / 3 + 4", "7 ÷ 2|3 + 4 !unsolved-sums"),
    ]);
}

#[test]
fn a_column_of_groups_splits_the_list() {
    assert_read(&[
        ("Word,Group / cat,Red / ship,Blue / dog,red", "Red: cat|dog; Blue: ship"),
        ("Red group⇥Group 2 / cat⇥ship / dog", "Red group: cat|dog; Group 2: ship"),
        ("Red group / cat / dog\n\nBlue group: / ship", "Red group: cat|dog; Blue group: ship"),
        ("Group 1 / - cat / - dog / Group 2 / - ship / - fish", "Group 1: cat|dog; Group 2: ship|fish"),
        ("Red group: cat, dog / Blue group: Yes, I can.", "Red group: cat|dog; Blue group: Yes, I can."),
        ("Group 1: cat,dog / Group 2: 1,000", "Group 1: cat|dog; Group 2: 1,000"),
        ("Group 1: 猫，狗 / Group 2: cat, dog, hen.", "Group 1: 猫|狗; Group 2: cat|dog|hen."),
        ("Red,Blue,Green / cat,ship,night / dog,fish,", "Red: cat|dog; Blue: ship|fish; Green: night"),
        ("Week 3 / Red,Blue / cat,ship / dog,fish", "Red: cat|dog; Blue: ship|fish !two-readings"),
        ("Week 3 / Red group: cat; dog / Blue group: ship", "Red group: cat|dog; Blue group: ship !two-readings"),
        ("drum / Pop group / singer", "drum|Pop group|singer"),
        ("red,rojo / cat,gato", "red=rojo|cat=gato"),
        ("Group / cat / dog", "cat|dog !two-readings"),
        ("Word,Group / cat,Red / dog,Ｒed.", "Red: cat|dog"),
        ("Group,Word / 1,cat / 2,ship", "Group 1: cat; Group 2: ship"),
        ("Group,Word / Red,cat / ,dog / Blue,ship / ,chip", "Red: cat|dog; Blue: ship|chip"),
        ("Word,Group / the, / cat,Red / ship,Blue", "Red: the|cat; Blue: the|ship !two-readings"),
    ]);
}

#[test]
fn where_there_are_two_readings_the_advice_gives_the_other() {
    let each = |each| Choices { each: Some(each), ..Choices::default() };
    let headings = |has_them| Choices { headings: Some(has_them), ..Choices::default() };
    let column = |role| Choices { columns: ColumnChoices(vec![(role, "1".into())]), ..Choices::default() };
    let cases = [
        ("red, ripe", "red, ripe", "--label-each cell", each(Each::Cell), "red|ripe"),
        ("2,5 / 3,75", "2,5|3,75", "--label-each cell", each(Each::Cell), "2|5|3|75"),
        (
            "ready, steady, go / stop",
            "ready, steady, go|stop",
            "--label-each cell",
            each(Each::Cell),
            "ready|steady|go|stop",
        ),
        ("cat, dog / hen, pig", "cat=dog|hen=pig", "--label-each cell", each(Each::Cell), "cat|dog|hen|pig"),
        ("am,at,be / do,go,he", "am=at|do=go", "--label-each cell", each(Each::Cell), "am|at|be|do|go|he"),
        ("am,at,be / do,go,he / in", "am|at|be|do|go|he|in", "--label-each row", each(Each::Row), "am=at|do=go|in"),
        ("gato - cat / sol - sun", "gato=cat|sol=sun", "--label-each line", each(Each::Line), "gato - cat|sol - sun"),
        ("gato: cat / sol: sun", "gato=cat|sol=sun", "--label-each line", each(Each::Line), "gato: cat|sol: sun"),
        (
            "cat dog sun hat / bed pig cup map",
            "cat dog sun hat|bed pig cup map",
            "--label-each word",
            each(Each::Word),
            "cat|dog|sun|hat|bed|pig|cup|map",
        ),
        ("3. Mai / 4. Juni", "Mai|Juni", "--label-each line", each(Each::Line), "3. Mai|4. Juni"),
        (
            "fact⇥something true / fib⇥a lie",
            "fact=something true|fib=a lie",
            "--headings yes",
            headings(true),
            "fib=a lie",
        ),
        ("Country⇥Capital / Peru⇥Lima", "Country=Capital|Peru=Lima", "--headings yes", headings(true), "Peru=Lima"),
        ("country,capital / Peru,Lima", "country=capital|Peru=Lima", "--headings yes", headings(true), "Peru=Lima"),
        ("Planet⇥Moons / Mars⇥2", "Mars=2", "--headings no", headings(false), "Planet=Moons|Mars=2"),
        ("front⇥back / up⇥down", "front=back|up=down", "--headings yes", headings(true), "up=down"),
        ("word⇥opposite / up⇥down", "up=down", "--headings no", headings(false), "word=opposite|up=down"),
        ("Tier⇥Laut / hund⇥wau", "hund=wau", "--headings no", headings(false), "Tier=Laut|hund=wau"),
        ("Week 3 spellings\n\ncat / dog", "cat|dog", "--headings no", headings(false), "Week 3 spellings|cat|dog"),
        (
            "Week 3 / am, at, be / do, go, he",
            "am|at|be|do|go|he",
            "--headings no",
            headings(false),
            "Week 3|am|at|be|do|go|he",
        ),
        ("🐸⇥frog / 🐟⇥fish", "🐸=frog|🐟=fish", "--picture-column 1", column(Role::Picture), "frog[🐸]|fish[🐟]"),
        ("1⇥one / 2⇥two", "one|two", "--word-column 1", column(Role::Word), "1=one|2=two"),
    ];
    for (text, taken, flag, choices, other) in cases {
        let list = listed(text, &Choices::default());
        assert_eq!(shown(&list), format!("{taken} !two-readings"), "{text}");
        let help = crate::words::Speaker::english().help(&list.warnings[0].message).unwrap();
        assert!(help.contains(flag), "{text}: {help}");
        assert_eq!(shown(&listed(text, &choices)), other, "{text}");
    }
}

#[test]
fn a_column_is_chosen_by_its_number_or_its_heading() {
    let table = "Tier⇥Laut⇥Stufe / Hund⇥Wau⇥A / Kuh⇥Muh⇥B";
    let choices = |chosen: &[(Role, &str)]| Choices {
        columns: ColumnChoices(chosen.iter().map(|&(role, column)| (role, column.into())).collect()),
        ..Choices::default()
    };
    assert_eq!(
        shown(&listed(table, &choices(&[(Role::Word, "laut"), (Role::Group, "3")]))),
        "Stufe A: Wau=Hund; Stufe B: Muh=Kuh"
    );
    let bare = listed(table, &choices(&[(Role::Word, "Tier"), (Role::Answer, "none")]));
    assert_eq!((shown(&bare), bare.unused_columns()), ("Hund|Kuh".into(), vec![2, 3]));
    for chosen in [
        &[(Role::Word, "4")][..],
        &[(Role::Word, "0")],
        &[(Role::Word, "Name")],
        &[(Role::Word, "1"), (Role::Answer, "1")],
    ] {
        assert_eq!(read_list(b"a\tb\tc\nd\te\tf", &choices(chosen)).unwrap_err()[0].code, Code::BadValue);
    }
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let read = |file: &[u8]| read_list(file, &Choices::default());
    let utf16: Vec<u8> = "\u{feff}café\r\n\r\n  ice cream \r🐸".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&read(&utf16).unwrap()), "café|ice cream|🐸");
    assert_eq!(shown(&read(b"caf\xe9\n").unwrap()), "café !encoding");
    let code = |file: &[u8]| read(file).and_then(|list| Ok(list.lessons()?)).unwrap_err()[0].code;
    assert_eq!(
        [code(b"\n \n"), code(br"{\rtf1 cat}"), code(b"PK\x03\x04")],
        [Code::BadValue, Code::Syntax, Code::Syntax]
    );
    assert_eq!([code(&[b'a'; 201]), code("cat\n".repeat(300_000).as_bytes())], [Code::TooLarge; 2]);
}

#[test]
fn a_spreadsheet_gives_its_first_sheet() {
    let files: [&[u8]; 3] = [
        include_bytes!("../../../tests/lists/week.xlsx"),
        include_bytes!("../../../tests/lists/week.xls"),
        include_bytes!("../../../tests/lists/week.ods"),
    ];
    for file in files {
        let list = read_list(file, &Choices::default()).unwrap();
        assert_eq!(shown(&list), "café=coffee|red, \"ripe\"=12|0.1 + 0.2=0.3|half past three=3:30 !unused-words");
        assert_eq!((list.unused_columns(), list.skipped_rows), (vec![4], vec![2]));
    }
}

#[test]
fn a_folder_gives_pictures_with_the_captions_that_people_chose() {
    let folder = |names: &str| picture_list(&names.split('|').map(String::from).collect::<Vec<_>>());
    let read = |names| shown(&folder(names).unwrap());
    assert_eq!(
        read("a/ice_cream.JPG|a/._frog.png|a/Thumbs.db|a/frog.jfif"),
        "frog[a/frog.jfif]|ice cream[a/ice_cream.JPG]"
    );
    assert_eq!(read("01 cat.svg|02-dog.gif|hen.heic"), "cat[01 cat.svg]|dog[02-dog.gif] !unused-words");
    assert_eq!(
        read("100.png|7.png|photo.png|room 101.png"),
        "photo[photo.png]|room 101[room 101.png]|7[7.png]|100[100.png]"
    );
    let made_up = "IMG_2040|PXL_20250301_101112345.MP|1000012345|WhatsApp Image 2025-03-01 at 10.11.12 (1)|DSC00012|\
        IMG-20250301-WA0001|Screenshot 2025-03-01 at 9.41.00 AM|3F2504E0-4F89-11D3-9A0C-0305E82C3301";
    for name in made_up.split('|') {
        assert_eq!(shown(&folder(&format!("{name}.jpg")).unwrap()), format!("[{name}.jpg]"));
    }
    assert_eq!(folder("notes.txt").unwrap_err().code, Code::BadPicture);
}

/// Tables of cells that can each be traced, among the headings, blanks and marks that might mislead a reader.
fn tables() -> impl Strategy<Value = (Vec<Vec<String>>, String)> {
    let kinds = [
        "q@q", "q@q", "q@q", "Q@q", "Q@q two", "q@q?", "q@q.png", "🐸 q@q", "", "", "word", "Answer", "Group",
        "Picture", "7", "🐟",
    ];
    let rows = prop::collection::vec(prop::collection::vec(prop::sample::select(kinds.to_vec()), 1..6), 1..7);
    let separators = prop::sample::select(vec!["\t", ",", ", ", ";", " - ", " = ", ": ", " "]);
    (rows, separators, prop::sample::select(vec!["", "", "", "• ", "1.\t"])).prop_map(|(rows, separator, mark)| {
        let mut count = 0;
        let mut traced = |kind: &str| {
            count += 1;
            kind.replace('@', &count.to_string())
        };
        let rows: Vec<Vec<String>> = rows.iter().map(|row| row.iter().map(|kind| traced(kind)).collect()).collect();
        let text = rows.iter().map(|row| format!("{mark}{}\n", row.join(separator))).collect();
        (rows, text)
    })
}

fn choices() -> impl Strategy<Value = Choices> {
    let column = (prop::sample::select(Role::ALL), prop::sample::select(vec!["1", "2", "none"]));
    (
        prop::option::weighted(0.2, prop::sample::select(Each::ALL)),
        prop::option::weighted(0.2, any::<bool>()),
        prop::option::weighted(0.2, column),
    )
        .prop_map(|(each, headings, column)| Choices {
            each,
            headings,
            columns: ColumnChoices(column.map(|(role, column)| (role, column.into())).into_iter().collect()),
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 3000,
        ..Default::default()
    })]

    #[test]
    fn every_cell_is_used_or_reported((rows, text) in tables(), choices in choices()) {
        let Ok(list) = read_list(text.as_bytes(), &choices) else {
            prop_assert!(choices.columns.want_a_table());
            return Ok(());
        };
        let mut accounted = list.headings.clone().unwrap_or_default();
        for lesson in list.lessons().unwrap_or_default() {
            let labels = lesson.pack.items().iter().flat_map(|label| label.writing().chain(label.image()));
            accounted.extend(labels.map(String::from).chain(lesson.group));
        }
        for column in list.unused_columns() {
            accounted.extend(list.entries.iter().filter_map(|entry| entry.cells().get(column - 1).cloned()));
        }
        for (_, row) in (1..).zip(&rows).filter(|(line, _)| !list.skipped_rows.contains(line)) {
            for trace in row.iter().flat_map(|cell| cell.split([' ', '.', '?'])).filter(|word| word.ends_with('q')) {
                prop_assert!(accounted.iter().any(|shown| shown.contains(trace)), "{trace} is lost from {list:?}");
            }
        }
    }

    #[test]
    fn any_text_gives_labels_that_show_something(
        text in "(word|answer|a b|1|é|🐸|x\\.png|sep=|#html:true\n|```|[-|<>&=+(.,;\t\n\"?:，\u{feff}• ]){0,24}",
        choices in choices(),
    ) {
        for list in read_list(text.as_bytes(), &choices).iter() {
            prop_assert!(list.unused_columns().len() <= list.roles.len());
            prop_assert!(list.labels().all(|label| !label.text.is_empty() || label.picture.is_some()));
        }
    }
}
