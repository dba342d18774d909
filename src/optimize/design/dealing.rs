//! Deals a list, or sums, over a board's squares.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Random;

use crate::analysis::{Solo, practice};
use crate::check;
use crate::model::{Board, Code, Diagnostic, Label, Pack, Square, Sum, Sums, message};

/// A square that is met less often than this share of the middling one is too lonely to be a word's only place.
const LONELY: f64 = 0.6;
/// The same word twice within so many squares looks like a mistake.
const TOO_NEAR: usize = 2;

/// A square that can take a label.
#[derive(Debug, Clone, Copy)]
struct Spot {
    square: Square,
    /// −ln of the chance that a player never rests on it. Over several squares these add up, near enough.
    traffic: f64,
    /// Whether the end of a jump takes some of its room.
    is_crowded: bool,
}

/// Nobody stays on a jump's start, an action has its sign, and the last square has its star.
fn spots(board: &Board) -> Vec<Spot> {
    let squares: Vec<Square> = (1..board.last()).filter(|&square| board.special_on(square).is_none()).collect();
    let chances = check::playable(board).and_then(|game| {
        let solo = Solo::new(&game).ok()?;
        let alone: Vec<Vec<Square>> = squares.iter().map(|&square| vec![square]).collect();
        practice::chances_of_meeting(&solo, &alone)
            .or_else(|| Some(squares.iter().map(|&square| solo.rests[square]).collect()))
    });
    // A board that is still being mended has no figures, and its squares count as equal.
    let chances = chances.unwrap_or_else(|| vec![0.5; squares.len()]);
    let spot = |(square, chance): (Square, f64)| Spot {
        square,
        traffic: -libm::log(1.0 - chance.min(0.95)),
        is_crowded: board.jumps.iter().any(|jump| jump.to == square),
    };
    squares.into_iter().zip(chances).map(spot).collect()
}

/// How many different labels a board can hold, each with a fair chance of being met.
pub fn room(board: &Board) -> usize {
    let mut traffic: Vec<f64> = spots(board).iter().map(|spot| spot.traffic).filter(|&traffic| traffic > 0.0).collect();
    traffic.sort_by(f64::total_cmp);
    let fair = LONELY * traffic.get(traffic.len() / 2).copied().unwrap_or(0.0);
    let (lonely, busy) = traffic.split_at(traffic.partition_point(|&traffic| traffic < fair));
    busy.len() + (lonely.iter().sum::<f64>() / fair) as usize
}

/// Deals a pack over a set. A list that is too long for one board is shared out, and the shares repeat if there are
/// boards to spare.
pub fn deal(pack: &Pack, boards: &mut [Board], seed: u64) {
    let mut random = Random::seed_from_u64(seed);
    let rooms: Vec<usize> = if pack.items().is_empty() { Vec::new() } else { boards.iter().map(room).collect() };
    let hands = shared_out(pack.items(), &rooms, &mut random);
    for (index, board) in boards.iter_mut().enumerate() {
        let spots = spots(board);
        let hand = hands.get(index % hands.len().max(1)).map_or(&[][..], |hand| &hand[..hand.len().min(spots.len())]);
        let labels = match pack {
            Pack::Sums(sums) => by_difficulty(sums, spots.len(), &mut random),
            Pack::List(_) => evenly(hand, &spots, &mut random).into_iter().map(|item| hand[item].clone()).collect(),
        };
        // The usual time for the old tasks goes with them, and a time that somebody chose stays.
        let usual = Pack::list(board.labels.values().cloned().collect()).map(|old| old.seconds_per_task());
        board.group.seconds_per_task.take_if(|seconds| Some(*seconds) == usual);
        let old = Vec::from_iter(board.labels.values().filter_map(Label::image).map(String::from));
        board.labels = spots.iter().map(|spot| spot.square).zip(labels).collect();
        let first_square = |item| board.labels.iter().find(|(_, label)| *label == item).map(|(&square, _)| square);
        board.list.order = hand.iter().filter_map(first_square).collect();
        board
            .pictures
            .retain(|name, _| !old.contains(name) || board.labels.values().any(|label| label.image() == Some(name)));
        board.group.seconds_per_task.get_or_insert(pack.seconds_per_task());
    }
}

/// A hand for each of as few boards as will hold the items. Each has some from every part of the list, in its order.
fn shared_out(items: &[Label], rooms: &[usize], random: &mut Random) -> Vec<Vec<Label>> {
    let mut turns: Vec<(f64, usize)> = Vec::new();
    let mut hands = Vec::new();
    while turns.len() < items.len() && hands.len() < rooms.len() {
        let share = fair_share(items.len() - turns.len(), &rooms[hands.len()..]);
        // Strict turns would give one board all the odd rows of a times table.
        turns.extend((0..share).map(|turn| ((turn as f64 + random.random::<f64>()) / share as f64, hands.len())));
        hands.push(Vec::new());
    }
    turns.sort_by(|a, b| a.0.total_cmp(&b.0));
    turns.into_iter().zip(items).for_each(|((_, board), item)| hands[board].push(item.clone()));
    hands
}

/// The first board's part of the items, when they are shared among as few boards as will hold them.
fn fair_share(items: usize, rooms: &[usize]) -> usize {
    let mut totals = rooms.iter().scan(0, |total, room| {
        *total += room;
        Some(*total)
    });
    totals.find(|&total| total >= items).map_or(rooms[0], |total| (items * rooms[0]).div_ceil(total))
}

/// For each spot, which of the items goes on it, so that each item gets about the same traffic.
fn evenly(items: &[Label], spots: &[Spot], random: &mut Random) -> Vec<usize> {
    let count = items.len();
    if count == 0 {
        return Vec::new();
    }
    let mut busiest: Vec<usize> = (0..spots.len()).collect();
    busiest.sort_by(|&a, &b| spots[b].traffic.total_cmp(&spots[a].traffic));
    // The busiest squares go first, each to the item that has least so far.
    let mut hands: Vec<Vec<Spot>> = vec![Vec::new(); count];
    for spot in busiest.into_iter().map(|index| spots[index]) {
        let need = |hand: &Vec<Spot>| (!hand.is_empty(), cost(hand.iter().chain([&spot])) - cost(hand.iter()));
        let neediest =
            hands.iter_mut().min_by(|a, b| need(a).partial_cmp(&need(b)).unwrap_or(std::cmp::Ordering::Equal));
        neediest.into_iter().for_each(|hand| hand.push(spot));
    }
    for _ in 0..3 {
        for later in 1..count {
            let (earlier, rest) = hands.split_at_mut(later);
            earlier.iter_mut().for_each(|hand| trade(hand, &mut rest[0]));
        }
    }
    // The shortest items go where jumps end.
    let mut shortest: Vec<usize> = (0..count).collect();
    shortest.shuffle(random);
    shortest.sort_by_key(|&item| items[item].text.chars().count());
    hands.sort_by_key(|hand| !hand.iter().any(|spot| spot.is_crowded));
    let crowded = hands.iter().filter(|hand| hand.iter().any(|spot| spot.is_crowded)).count();
    shortest[..crowded].shuffle(random);
    shortest[crowded..].shuffle(random);
    let mut dealt: Vec<(Square, usize)> = shortest
        .into_iter()
        .zip(&hands)
        .flat_map(|(item, hand)| hand.iter().map(move |spot| (spot.square, item)))
        .collect();
    dealt.sort_unstable();
    dealt.into_iter().map(|(_, item)| item).collect()
}

/// The sum of these over all items is least when their traffic is equal, and none is next to itself.
fn cost<'a>(hand: impl Iterator<Item = &'a Spot> + Clone) -> f64 {
    let traffic: f64 = hand.clone().map(|spot| spot.traffic).sum();
    let is_near = |a: &Spot, b: &Spot| (a.square + 1..=a.square + TOO_NEAR).contains(&b.square);
    let crowding: usize = hand.clone().map(|a| hand.clone().filter(|b| is_near(a, b)).count()).sum();
    traffic * traffic + 0.3 * crowding as f64
}

/// Swaps squares between two items wherever that is fairer.
fn trade(first: &mut [Spot], second: &mut [Spot]) {
    // With more squares each, the first deal is even already.
    const MOST_SQUARES: usize = 8;
    if first.len().max(second.len()) > MOST_SQUARES {
        return;
    }
    for (mine, yours) in (0..first.len()).flat_map(|mine| (0..MOST_SQUARES).map(move |yours| (mine, yours))) {
        if yours < second.len() {
            let before = cost(first.iter()) + cost(second.iter());
            std::mem::swap(&mut first[mine], &mut second[yours]);
            if cost(first.iter()) + cost(second.iter()) >= before {
                std::mem::swap(&mut first[mine], &mut second[yours]);
            }
        }
    }
}

/// So many sums, from the easiest up. None comes twice until all have come.
fn by_difficulty(sums: &Sums, count: usize, random: &mut Random) -> Vec<Label> {
    let mut all: Vec<Sum> = sums.all().collect();
    all.shuffle(random);
    // 4 + 3 waits until every other pair of numbers has had its turn, if 3 + 4 has come.
    let mut facts = BTreeSet::new();
    let (fresh, turned): (Vec<Sum>, Vec<Sum>) =
        all.into_iter().partition(|sum| facts.len() < count && facts.insert(sum.fact()));
    let all = [fresh, turned].concat();
    // Where sums must repeat, each run through them starts easy again.
    let mut dealt: Vec<Sum> = Vec::new();
    while dealt.len() < count && !all.is_empty() {
        let mut run: Vec<Sum> = all.iter().copied().take(count - dealt.len()).collect();
        run.sort_by_key(|sum| sum.difficulty());
        dealt.extend(run);
    }
    dealt.into_iter().map(Sum::label).collect()
}

/// A warning, if a list took several boards or has items that are on none.
pub fn remark_on_dealing(pack: &Pack, boards: &[&Board]) -> Option<Diagnostic> {
    let mut unused: BTreeSet<&Label> = pack.items().iter().collect();
    let needed = boards.iter().position(|board| {
        for label in board.labels.values() {
            unused.remove(label);
        }
        unused.is_empty()
    });
    let items = pack.items().len();
    Some(match needed {
        Some(0) => return None,
        Some(last) => {
            Diagnostic::new(Code::SeveralBoards, message!("fault-list-several-boards", items, boards = last + 1))
        }
        None => Diagnostic::new(
            Code::UnusedWords,
            message!("fault-list-left-over", items, left = unused.len(), boards = boards.len()),
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Operation;
    use crate::spec::{self, BuiltIn};

    fn built_in(name: &str) -> Board {
        spec::read(BuiltIn::find(spec::BOARDS, name).unwrap().text.as_bytes()).board.unwrap()
    }

    fn deal_over(pack: &Pack, board: &Board, count: usize) -> Vec<Board> {
        let mut boards = vec![board.clone(); count];
        deal(pack, &mut boards, 1);
        boards
    }

    fn list(count: usize) -> Pack {
        Pack::List((0..count).map(|number| Label::text(format!("w{number}"))).collect())
    }

    #[test]
    fn each_word_is_about_as_likely_to_be_met() {
        for (name, count, most_ratio) in [("phonics", 10, 1.3), ("classic", 20, 1.25), ("classic", 40, 1.3)] {
            let board = deal_over(&list(count), &built_in(name), 1).remove(0);
            let homes =
                |item| board.labels.iter().filter(|(_, label)| *label == item).map(|(&square, _)| square).collect();
            let homes: Vec<Vec<Square>> = list(count).items().iter().map(homes).collect();
            let game = check::check(&board).unwrap();
            let mut chances = practice::chances_of_meeting(&Solo::new(&game).unwrap(), &homes).unwrap();
            chances.sort_by(f64::total_cmp);
            assert!(chances[count - 1] < most_ratio * chances[0], "{name}: {chances:?}");
            assert!(board.labels.iter().all(|(square, label)| board.labels.get(&(square + 1)) != Some(label)));
        }
    }

    #[test]
    fn the_longest_items_keep_off_the_ends_of_jumps() {
        let words = (1..=16).map(|letters| Label::text("a".repeat(letters)));
        let board = deal_over(&Pack::List(words.collect()), &built_in("phonics"), 1).remove(0);
        let on_ends: Vec<usize> =
            board.jumps.iter().filter_map(|jump| board.labels.get(&jump.to)).map(|label| label.text.len()).collect();
        assert!(!on_ends.is_empty() && on_ends.iter().all(|&letters| letters <= on_ends.len()), "{on_ends:?}");
    }

    #[test]
    fn a_long_list_is_dealt_over_several_boards_and_all_of_it_is_used() {
        let (pack, board) = (list(50), built_in("phonics"));
        let boards = deal_over(&pack, &board, 3);
        let hands: Vec<BTreeSet<&Label>> = boards.iter().map(|board| board.labels.values().collect()).collect();
        assert_eq!(hands.iter().map(BTreeSet::len).collect::<Vec<_>>(), [17, 17, 16]);
        assert_eq!(hands.into_iter().flatten().collect::<BTreeSet<_>>().len(), 50);
        for board in &boards {
            let places = board.labels_in_list_order().into_iter().map(|label| label.text[1..].parse().unwrap());
            let places: Vec<usize> = places.collect();
            assert!(places.is_sorted() && places.len() > 15, "{places:?}");
            assert_eq!(BTreeSet::from_iter(places.iter().map(|place| place / 10)).len(), 5, "{places:?}");
            assert_eq!(board.group.seconds_per_task, Some(5.0));
        }
        let remark = |count| remark_on_dealing(&pack, &Vec::from_iter(&boards[..count])).map(|remark| remark.code);
        assert_eq!([remark(3), remark(2)], [Some(Code::SeveralBoards), Some(Code::UnusedWords)]);
    }

    #[test]
    fn sums_are_right_varied_and_easier_at_the_foot() {
        let operations = [Operation::Add, Operation::Subtract, Operation::Times, Operation::Divide, Operation::Doubles];
        for (&operation, up_to) in
            operations.iter().flat_map(|operation| [2, 5, 10, 100].map(|up_to| (operation, up_to)))
        {
            let sums = Sums { operation, up_to, tables: Vec::new() };
            let labels = by_difficulty(&sums, 30, &mut Random::seed_from_u64(1));
            let largest = |label: &Label| {
                let [left, sign, right] = label.text.split(' ').collect::<Vec<_>>()[..] else { panic!("{label:?}") };
                let [left, right] = [left, right].map(|number| number.parse::<usize>().unwrap());
                let (answer, largest) = match sign {
                    "+" if operation == Operation::Doubles && left == right => (left + right, left),
                    "+" => (left + right, left + right),
                    "÷" if left % right == 0 => (left / right, right.max(left / right)),
                    "−" => (left.checked_sub(right).unwrap(), left),
                    _ => (left * right, left.max(right)),
                };
                assert_eq!(label.answer, Some(answer.to_string()));
                largest
            };
            let sizes: Vec<usize> = labels.iter().map(largest).collect();
            assert!(sizes.len() == 30 && sizes.iter().all(|&size| size <= up_to), "{labels:?}");
            let before_repeats = sums.all().count().min(30);
            assert_eq!(BTreeSet::from_iter(&labels[..before_repeats]).len(), before_repeats);
            assert!(before_repeats < 30 || sizes[..10].iter().sum::<usize>() < sizes[20..].iter().sum(), "{labels:?}");
        }
    }

    #[test]
    fn bonds_make_their_total_and_tables_keep_to_those_chosen() {
        let texts = |operation, up_to, tables: &[usize]| {
            let labels = Vec::from_iter(Sums { operation, up_to, tables: tables.into() }.all().map(Sum::label));
            assert!(labels.iter().all(|label| label.answer == label.result()), "{labels:?}");
            Vec::from_iter(labels.into_iter().map(|label| label.text)).join(", ")
        };
        assert_eq!(texts(Operation::Bonds, 4, &[]), "1 + ? = 4, 2 + ? = 4, 3 + ? = 4");
        assert_eq!(texts(Operation::Times, 2, &[5, 12]), "1 × 5, 1 × 12, 2 × 5, 2 × 12");
        assert_eq!(texts(Operation::Divide, 3, &[5]), "5 ÷ 5, 10 ÷ 5, 15 ÷ 5");
    }
}
