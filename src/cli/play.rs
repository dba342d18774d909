//! `adders`: the verdict on a position, or a game at the keyboard.

use std::io::{BufRead, Read};

use super::failure::{Done, Failure};
use super::terminal::Terminal;
use super::text::adders::{picture, step_in_words};
use super::{args, input};
use crate::adders::{self, Contest, Ending};
use crate::api;
use crate::model::{Rule, Square, english};
use crate::report::Judged;
use crate::spec::values;

const HOW: &str =
    "Type a token's square and its steps, such as `0 3` (0 is off the board).\nOr type `hint`, `undo` or `quit`.";

pub fn adders(args: &args::Adders, terminal: &Terminal) -> Done {
    let input = input::open(&args.board, args.chains.map(Some).map(Rule::Chains).as_slice())?;
    let adders = api::adders(&input.file, &args.tokens).map_err(Failure::of(&input.source))?;
    terminal.warn(&input.source, &input.file.warnings);
    let judged = Judged { adders: &adders, tokens: &args.tokens, with_table: args.table };
    let mut contest = Contest::new(&adders, &args.tokens, args.level, args.seed);
    if !args.play || contest.ending().is_some() {
        return terminal.result(|| judged.reply(), || judged.words());
    }
    let rules = format!(
        "We share the tokens. Move any one of them 1 to 4 squares, never past {}.\n\
         Whoever brings the last one home wins.",
        adders.board.last()
    );
    let aside = if args.table { judged.words() } else { judged.drawish().unwrap_or_default() };
    terminal.say(&format!("{rules}\n{HOW}\n{aside}"))?;
    // The game as it stood before each of the person's moves.
    let mut earlier = Vec::new();
    let farewell = loop {
        terminal.say(&format!("\n{}", picture(&adders, &contest.tokens)))?;
        if !persons_move(&mut contest, &mut earlier, terminal)? {
            break "Game stopped. Thanks for playing.";
        }
        let mut winner = "You brought the last token home. You win!";
        if let Some(step) = contest.ending().is_none().then(|| contest.answer()).flatten() {
            terminal.say(&format!("I move {}.\n", step_in_words(&adders, step)))?;
            winner = "I brought the last token home, so I win.";
        }
        match contest.ending() {
            Some(Ending::AllHome) => break winner,
            Some(Ending::Repeated) => break "The same position has come up three times, so it is a draw.",
            None => {}
        }
    };
    terminal.say(&format!("\n{farewell}\n"))
}

/// Asks until a legal move is made. False if the person quits, or the input ends.
fn persons_move<'a>(
    contest: &mut Contest<'a>,
    earlier: &mut Vec<Contest<'a>>,
    terminal: &Terminal,
) -> Result<bool, Failure> {
    loop {
        terminal.say("Your move: ")?;
        let mut line = Vec::new();
        if !matches!(std::io::stdin().lock().take(4096).read_until(b'\n', &mut line), Ok(1..)) {
            return Ok(false);
        }
        let typed = String::from_utf8_lossy(&line).trim().to_lowercase();
        let before = contest.clone();
        let answer = match (typed.as_str(), parse(&typed)) {
            ("q" | "quit" | "exit", _) => return Ok(false),
            ("h" | "hint", _) => hint(contest),
            ("u" | "undo" | "back", _) => match earlier.pop() {
                Some(game) => {
                    *contest = game;
                    format!(
                        "Your last move and my answer are taken back.\n\n{}",
                        picture(contest.adders, &contest.tokens).trim_end()
                    )
                }
                None => "There is no move to take back.".into(),
            },
            ("" | "?" | "help", _) => HOW.into(),
            (_, None) => format!("{} is not a move. {HOW}", english::quoted(&typed)),
            (_, Some((from, steps))) => match contest.play(from, steps) {
                Ok(step) => {
                    earlier.push(before);
                    return terminal
                        .say(&format!("You move {}.\n", step_in_words(contest.adders, step)))
                        .map(|()| true);
                }
                Err(why) => why.to_string(),
            },
        };
        terminal.say(&format!("{answer}\n"))?;
    }
}

/// `7 2`, `7+2` and `7 by 2` give the steps. `7 to 9` and `7->9` give the square to land on.
fn parse(typed: &str) -> Option<(Square, usize)> {
    let numbers = |first: &str, second: &str| values::whole(first).ok().zip(values::whole(second).ok());
    if let Some((from, to)) = ["to", "->", "→"].into_iter().find_map(|sign| typed.split_once(sign)) {
        return numbers(from, to).map(|(from, to)| (from, to.saturating_sub(from)));
    }
    let (from, steps) = ["by", "+", ",", " "].into_iter().find_map(|sign| typed.split_once(sign))?;
    numbers(from, steps)
}

fn hint(contest: &Contest) -> String {
    let outlook = match contest.adders.outcome(&contest.tokens) {
        adders::Outcome::Win => "You can win",
        adders::Outcome::Draw => "You can hold the draw",
        adders::Outcome::Loss => "Best play beats you from here, but play on",
    };
    let step = contest.adders.best_move(&contest.tokens);
    step.map_or(String::new(), |step| {
        format!("{outlook}: move {}. Type `{} {}`.", step_in_words(contest.adders, step), step.from, step.steps)
    })
}
