use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use super::*;
use crate::draw::{Assets, Paper, Print};
use crate::export::Format;
use crate::model::{Code, Group, Keyword, Progress};
use crate::report::advice::InFile;

/// A file that is well formed, but need not make sense.
fn any_file(random: &mut Random) -> String {
    let squares = *[4, 5, 7, 12, 30, 61].choose(random).unwrap();
    let jumps: Vec<[u32; 2]> =
        (0..random.random_range(0..5)).map(|_| [(); 2].map(|()| random.random_range(1..=squares))).collect();
    let options = [
        "columns: 1|columns: 3|columns: 99|||",
        "miss_a_turn: [1, 3]|||",
        "actions: {2: +1}|actions: {2: roll again, 3: miss 9}|actions: {3: start, 2: go to 4}|||",
        "theme: slides|",
        "name: \"  \"|name: 🐸|instructions: \"\\n\"|labels: {2: \" \", 4: é}|",
        "group: {age: 2, players: 40, play_on: true}|group: {players: 1, minutes: 0.01}|group: {age: 5}|",
        "rules:\n  chains: stop|rules:\n  chains: follow",
        "  die: 1|  die: 2|  die: [0, 3]|  die: 100|  dice_count: 4||",
        "  finish: any|  finish: bounce|",
        "  roll_again: highest|  roll_again: highest\n  third_in_a_row: cancel|||",
        "  start: 1|  enter_on: [2]||",
    ];
    let chosen = options.map(|line| *line.split('|').collect::<Vec<_>>().choose(random).unwrap());
    format!("squares: {squares}\njumps: {jumps:?}\n{}", chosen.join("\n"))
}

#[test]
fn every_accepted_board_can_be_analysed_played_and_drawn() {
    let (random, assets) = (&mut Random::seed_from_u64(1), Assets::default());
    let mut accepted = 0;
    for _ in 0..250 {
        let text = any_file(random);
        let file = match open(text.as_bytes(), &[]) {
            // `miss_a_turn` is read as actions, and a square cannot hold two.
            Err(faults) if faults.iter().any(|fault| fault.message.id == "fault-two-actions") => continue,
            file => file.unwrap(),
        };
        if check(&file, Group::default())
            .is_err_and(|faults| faults.iter().any(|fault| fault.is_error() && fault.code != Code::TooLong))
        {
            continue;
        }
        accepted += 1;
        let analysed = analyze(&file, Group::default(), true, &Progress::default()).expect(&text);
        assert!(
            analysed.figures.summaries.solo_turns.sd.is_finite() && !analysed.words(&InFile).contains("NaN"),
            "{text}"
        );
        let simulated = simulate(&file, Group::default(), 3, 1, true, &Progress::default()).expect(&text);
        assert!(simulated.words().contains("wins in round") && !simulated.words().contains("NaN"), "{text}");
        let print = Print {
            kit: accepted % 4 == 0,
            answers: accepted % 4 == 1,
            ..Print::on(*Paper::ALL.choose(random).unwrap())
        };
        let drawn = render(&file, &print, Format::Svg, &assets).map(|printed| printed.files.concat());
        let plots = [report_page(&file, &analysed, &print, Format::Svg, &assets), animation(&file, &assets)];
        for svg in [drawn].into_iter().chain(plots) {
            let svg = String::from_utf8(svg.expect(&text)).unwrap();
            assert!(svg.contains("</svg>") && !svg.contains("NaN") && !svg.contains("inf,"), "{text}");
        }
    }
    assert!(accepted > 60, "only {accepted} boards were accepted");
}
