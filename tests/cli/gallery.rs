use crate::harness::{Desk, files_in, matches_stored, project};

const GALLERY: [(&str, &str); 19] = [
    ("sunset.svg", "render sunset --colour -o"),
    ("sunset.pdf", "render sunset --kit -o"),
    ("shapes.pdf", "render shapes -o"),
    ("head-start.svg", "render head-start --colour -o"),
    ("birthday.svg", "render birthday -o"),
    ("age-2.pdf", "render age-2 -o"),
    ("age-3.svg", "render age-3 -o"),
    ("age-3-kit.pdf", "render age-3 --kit -o"),
    ("age-4.pdf", "render age-4 -o"),
    ("age-5.pdf", "render age-5 -o"),
    ("space.svg", "render age-5 --colour -o"),
    ("age-6.pdf", "render age-6 -o"),
    ("adders.pdf", "render adders -o"),
    ("animals.svg", "render animals -o"),
    ("number-race.pdf", "render number-race -o"),
    ("phonics.svg", "render phonics -o"),
    ("classic.pdf", "render classic -o"),
    ("chutes-report.svg", "analyze chutes --age 3 --players 4 --report"),
    ("age-4-turns.svg", "analyze age-4 --animate"),
];

#[test]
fn the_gallery_is_current_and_small() {
    let desk = Desk::new();
    let is_stale = |&(name, words): &(&str, &str)| {
        desk.ok(&format!("{words} {name}"));
        !matches_stored(&project("output").join(name), &desk.bytes(name))
    };
    let stale: Vec<_> = GALLERY.into_iter().filter(is_stale).collect();
    assert!(stale.is_empty(), "Redraw these with RUNGS_BLESS=1, and look at them: {stale:?}");
    let files = files_in("output", "");
    assert_eq!(files.len(), GALLERY.len());
    assert!(files.iter().map(|file| file.metadata().unwrap().len()).sum::<u64>() < 3_000_000);
}
