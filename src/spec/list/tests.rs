use super::*;

/// Each label as `text[picture]=answer`, and whether there was a doubt.
fn read(text: impl AsRef<[u8]>) -> (String, bool) {
    shown(read_list(text.as_ref()).unwrap())
}

fn shown(list: List) -> (String, bool) {
    let shown = list.pack.items().iter().map(|label| {
        let picture = label.image().or(label.emoji()).map_or(String::new(), |picture| format!("[{picture}]"));
        format!("{}{picture}{}", label.text, label.answer.as_ref().map_or(String::new(), |answer| format!("={answer}")))
    });
    (english::joined(shown, "|"), !list.warnings.is_empty())
}

#[test]
fn lists_are_read_as_they_are_kept() {
    let cases = [
        ("am, at, be\ndo, go, he\nin, is, it\nme, my, no", "am|at|be|do|go|he|in|is|it|me|my|no"),
        ("am, at, be,\ndo, go,\nin", "am|at|be|do|go|in"),
        ("word, water, call\nanswer, picture, who", "word|water|call|answer|picture|who"),
        ("cat, big dog,hen,\n", "cat|big dog|hen"),
        ("cat,\nbig dog,\nhen", "cat|big dog|hen"),
        ("1. cat\n2. big dog\n3.\then", "cat|big dog|hen"),
        ("Spellings\n• cat\n• big dog\n• hen", "cat|big dog|hen"),
        ("cat\tbig dog\then", "cat|big dog|hen"),
        ("\"cat\", \"big dog\", \"hen\"", "cat|big dog|hen"),
        ("猫，狗，鸡", "猫|狗|鸡"),
        ("cat\ncat\nhen", "cat|hen"),
        ("- 1\n+ 1", "- 1|+ 1"),
        ("3. Mai\n4. Juni", "3. Mai|4. Juni"),
        ("1,000\n2,500 + 1,000", "1,000|2,500 + 1,000"),
        ("Who are you?\nWell, what now?\nWhy?", "Who are you?|Well, what now?|Why?"),
        ("Well, what now?\nYes, please.", "Well, what now?|Yes, please."),
        ("Red, green, or blue?", "Red, green, or blue?"),
        ("\"Well, what now?\"\n\"Say \"\"ah\"\"\"\nWhy?", "Well, what now?|Say \"ah\"|Why?"),
        ("\"Stop\" he said\n\"open\nWhy?", "\"Stop\" he said|\"open|Why?"),
        ("🐸 frog\n🐟\nhen.png", "frog[🐸]|🐟|[hen.png]"),
    ];
    for (text, labels) in cases {
        assert_eq!(read(text), (labels.into(), false), "{text}");
    }
}

#[test]
fn a_table_gives_words_pictures_and_answers() {
    let tables = [
        "word,picture,answer\nfrog,🐸,rana\n\"Well, what?\",,this\nhen,hen.png,",
        "Week 3;;\n;;\nAnswer;Sight word;Image file\nrana;frog;🐸\n;;\nthis;Well, what?;\n;hen;hen.png\n",
        "sep=,\nNo.,Question,Photo,Notes,Solution\n1,frog,🐸,easy,rana\n2,\"Well, what?\",-,,this\n3,hen,hen.png",
        "Class 2, spring\n\n\tWords\tPictures\tAnswers\n\tfrog\t🐸\trana\n\tWell, what?\t\tthis\n\then\then.png",
        "frog\t🐸\trana\nWell, what?\t\tthis\nhen\then.png",
        "1,frog,🐸,rana\n2,\"Well, what?\",,this\n3,hen,hen.png,",
    ];
    for table in tables {
        assert_eq!(read(table), ("frog[🐸]=rana|Well, what?=this|hen[hen.png]".into(), false), "{table}");
    }
    let cases = [
        ("cat\tgato\ndog\tperro", "cat=gato|dog=perro"),
        ("cat,gato\ndog,🐕", "cat=gato|dog[🐕]"),
        ("English,Spanish\ncat,gato", "cat=gato"),
        ("Word,Level\ncat,1\ndog,2", "cat|dog"),
        ("3 + 4,7\n50 + 50,100\n1 + 1,2", "3 + 4=7|50 + 50=100|1 + 1=2"),
        ("0,5 + 1;1,5\n2,5 + 1;3,5", "0,5 + 1=1,5|2,5 + 1=3,5"),
        ("Who barks?, a dog\nWho moos?, a cow", "Who barks?=a dog|Who moos?=a cow"),
        ("question,answer\n\"two\nlines\",yes", "two\nlines=yes"),
    ];
    for (text, labels) in cases {
        assert_eq!(read(text), (labels.into(), false), "{text}");
    }
}

#[test]
fn what_could_mean_two_things_shows_both() {
    let cases = [
        ("red, ripe", "red, ripe"),
        ("ready, steady, go\nstop", "ready, steady, go|stop"),
        ("cat, dog\nhen, pig", "cat=dog|hen=pig"),
        ("am,at,be\ndo,go,he", "am|at|be|do|go|he"),
        ("2,5\n3,75", "2,5|3,75"),
        ("🐸\tfrog\n🐟\tfish", "🐸=frog|🐟=fish"),
        ("Word\ncat\ndog", "cat|dog"),
        ("Week 3 spellings\n\ncat\ndog", "cat|dog"),
        ("Week 3\nam, at, be\ndo, go, he", "am|at|be|do|go|he"),
    ];
    for (text, labels) in cases {
        assert_eq!(read(text), (labels.into(), true), "{text}");
    }
    let warning = &read_list(b"\ncat, dog\nhen, pig").unwrap().warnings[0];
    let both = "It was read as the label `cat` with the answer `dog`, and not as 2 labels, `cat` and `dog`.";
    assert!(warning.message.to_string().ends_with(both), "{}", warning.message);
    assert_eq!((warning.code, warning.positions[0].line), (Code::TwoReadings, 2));
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}café\r\n\r\n  ice cream \r🐸".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), ("café|ice cream|🐸".into(), false));
    assert_eq!(read(b"caf\xe9\n"), ("café".into(), true));
    let code = |file: &[u8]| read_list(file).unwrap_err()[0].code;
    assert_eq!(
        [code(b"\n \n"), code(br"{\rtf1 cat}"), code(&[b'a'; 201])],
        [Code::BadValue, Code::Syntax, Code::TooLarge]
    );
}

#[test]
fn a_folder_gives_pictures_with_captions() {
    let folder = |names: &str| picture_list(&names.split('|').map(String::from).collect::<Vec<_>>());
    let listed = folder("a/ice_cream.JPG|a/._frog.png|a/Thumbs.db|a/frog.png").unwrap();
    assert_eq!(shown(listed), ("frog[a/frog.png]|ice cream[a/ice_cream.JPG]".into(), false));
    assert_eq!(
        shown(folder("01 cat.png|02-dog.png|hen.heic").unwrap()),
        ("cat[01 cat.png]|dog[02-dog.png]".into(), true)
    );
    assert_eq!(folder("notes.txt").unwrap_err()[0].code, Code::BadPicture);
}

proptest::proptest! {
    #![proptest_config(proptest::prelude::ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 2000,
        ..Default::default()
    })]

    #[test]
    fn any_text_gives_labels_that_show_something(text in "(word|answer|a b|1|é|🐸|x\\.png|[,;\t\n\"?:，\u{feff}• ]){0,24}") {
        for label in read_list(text.as_bytes()).iter().flat_map(|list| list.pack.items()) {
            assert!(!label.text.is_empty() || label.picture.is_some(), "{text:?}");
        }
    }
}
