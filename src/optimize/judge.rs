//! Scores a candidate against the goal.

use statrs::distribution::DiscreteCDF;

use super::looks::{Mark, fingerprint};
use super::options::Goal;
use super::placement::LEAST_USES;
use super::screens::{LengthScreen, MeanScreen, Percentiles};
use super::search::Search;
use super::wins;
use super::work::Work;
use crate::analysis::{Analysis, Solo};
use crate::check;
use crate::model::{Board, Bump, Jump, Kind, Rule, limits};

// The ranks of a fit, from the worst fault to the least. Looks add less than 1.
/// From here up, a board obeys the placement rules but runs too long.
pub const TOO_LONG: f64 = 1e6;
/// For each aim of play that is missed.
pub const DULL: f64 = 100.0;
/// For a typical game that is not as long as was wanted.
pub const OFF_LENGTH: f64 = 10.0;

/// What a search gives for each fault on its way: a step for having it at all, and a slope for how far it goes.
struct Penalty {
    step: f64,
    slope: f64,
}

const OVER_TIME: Penalty = Penalty { step: 0.05, slope: 4.0 };
const MISSED_AIM: Penalty = Penalty { step: 0.04, slope: 1.5 };
const WRONG_LENGTH: Penalty = Penalty { step: 0.01, slope: 1.2 };
const IDLE_JUMP: Penalty = Penalty { step: 0.005, slope: 0.1 };
const LOPSIDED_END: f64 = 0.03;
const SHARED_JUMP: f64 = 0.1;
/// A fit has larger terms than the other goals, so breaking a placement rule must cost it more.
const FIT_STRICTNESS: f64 = 3.0;
/// For the gap between short games and long ones, over a typical one.
const SWING: f64 = 0.06;
const TEAM_SWING: f64 = 0.25;
/// For the share of a team's games that are not close.
const ONE_SIDED_END: f64 = 1.0;
/// The aims of play that a team's wanted chance is worth.
const WRONG_CHANCE: usize = 3;
/// The part of the guide to the shortest game that is its 90th percentile. The rest is its mean, which is smoother.
const LONG_GAMES: f64 = 0.7;
/// Each factor of ten nearer a target is worth the same, so that the search homes in digit by digit.
const NEARER_TARGET: f64 = 0.006;

impl Penalty {
    fn of(&self, excess: f64) -> f64 {
        if excess > 0.0 { self.step + self.slope * excess } else { 0.0 }
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Score {
    /// What the search descends: smooth, and on a scale where 0.01 is about 1% of a game.
    pub guide: f64,
    /// What decides in the end. Infinite if the candidate breaks a placement rule.
    pub rank: f64,
    /// One player's mean turns.
    pub mean: f64,
}

const HOPELESS: Score = Score { guide: 1e3, rank: f64::INFINITY, mean: f64::INFINITY };

impl Score {
    fn add(&mut self, cost: f64) {
        self.guide += cost;
        self.rank += cost;
    }

    fn miss_aim(&mut self, by: f64) {
        self.guide += MISSED_AIM.of(by);
        self.rank += if by > 0.0 { DULL * (1.0 + by) } else { 0.0 };
    }

    fn break_rule(&mut self, cost: f64) {
        self.guide += cost;
        self.rank += if cost > 0.0 { f64::INFINITY } else { 0.0 };
    }
}

/// A candidate is dismissed unplayed if this share of the likely cost of its length would sink it.
const HOPE: f64 = 0.9;
const REMEMBERED: usize = 1 << 11;

pub struct Judge<'a> {
    search: &'a Search,
    means: MeanScreen,
    lengths: LengthScreen,
    marks: Vec<Mark>,
    /// Whether to ask the general solver, not the quick screens.
    is_exact: bool,
    /// Recent scores that took long to work out, by fingerprint. A cold search proposes the same few changes again and
    /// again.
    remembered: Vec<(u64, Score)>,
    /// One player's mean turns and the group's percentiles: of the last candidate that had them worked out, and of the
    /// layout that the search stands on.
    last_length: Option<(f64, Percentiles)>,
    settled_length: Option<(f64, Percentiles)>,
    pub changes: f64,
    pub evaluations: u64,
}

impl<'a> Judge<'a> {
    pub fn new(search: &'a Search) -> Self {
        let means = search.means.another();
        let lengths = LengthScreen::new(&means.course, search.options.group);
        let lengths = if search.options.goal == Goal::Fit { lengths.without_mean() } else { lengths };
        let remembered = vec![(0, HOPELESS); REMEMBERED];
        Self {
            search,
            means,
            lengths,
            marks: Vec::new(),
            is_exact: false,
            remembered,
            last_length: None,
            settled_length: None,
            changes: 0.0,
            evaluations: 0,
        }
    }

    /// A judge that asks the general solver.
    pub fn exact(search: &'a Search) -> Self {
        Self { is_exact: true, ..Self::new(search) }
    }

    pub fn is_slow(&self) -> bool {
        self.is_exact
    }

    pub fn work(&self) -> Work {
        Work { changes: self.changes, products: self.means.products + self.lengths.products() }
    }

    /// The candidates to come are near this one.
    pub fn settle(&mut self, jumps: &[Jump]) {
        self.means.settle(jumps);
        self.settled_length = self.last_length;
    }

    /// The kept jumps come first. A candidate that is plainly worse than `bar` may be dismissed half weighed.
    pub fn score(&mut self, jumps: &[Jump], bar: f64) -> Score {
        let goal = self.search.options.goal;
        let mut score = Score::default();
        if goal == Goal::Fit {
            score = self.on_sight(jumps, bar);
            if score.guide > bar {
                return HOPELESS;
            }
        }
        self.evaluations += 1;
        let weighed = if self.is_exact { self.exactly(jumps, score) } else { self.quickly(jumps, score, bar) };
        weighed.unwrap_or(HOPELESS)
    }

    /// The part of a fit that needs no play. All its other parts only add to it.
    fn on_sight(&mut self, jumps: &[Jump], bar: f64) -> Score {
        let search = self.search;
        let mut score = Score::default();
        score.add(search.taste.cost(&search.placement, jumps, &mut self.marks));
        score.miss_aim(jumps.iter().map(|&jump| search.aims.short_ladder(jump)).sum());
        if score.guide <= bar {
            score.break_rule(SHARED_JUMP * search.earlier.shared_too_many(jumps) as f64);
        }
        score
    }

    fn quickly(&mut self, jumps: &[Jump], mut score: Score, bar: f64) -> Option<Score> {
        score.mean = self.means.mean(jumps)?;
        if score.mean > limits::MEAN_TURNS {
            return Some(Score { guide: 100.0 + libm::log(score.mean), ..HOPELESS });
        }
        let goal = self.search.options.goal;
        self.add_mean(&mut score);
        // Only the guide to a target can be negative, and nothing more is added to it for length.
        (score.guide <= bar || goal == Goal::Shortest).then_some(())?;
        self.add_uses(&mut score, jumps, self.means.uses());
        if matches!(goal, Goal::Mean | Goal::Target(_)) {
            return Some(score);
        }
        (score.guide <= bar).then_some(())?;
        let key = fingerprint_of(jumps);
        if let Some(known) = self.recall(key) {
            return Some(known);
        }
        (goal != Goal::Fit || score.guide + self.least_for_length(score.mean) <= bar).then_some(())?;
        let turns = self.lengths.percentiles(&self.means.course, score.mean);
        self.last_length = Some((score.mean, turns));
        self.add_length(&mut score, turns, self.means.rolls_per_turn);
        if let Some(most) = self.search.aims.most_no_climb.filter(|_| goal == Goal::Fit) {
            (score.guide <= bar).then_some(())?;
            score.miss_aim(self.search.aims.too_few_climbers(self.lengths.no_climb(&self.means.course, most)));
        }
        self.remembered[key as usize % REMEMBERED] = (key, score);
        Some(score)
    }

    /// A hopeful guess at what its length will add to a candidate's guide, if all its games grow as its mean does.
    fn least_for_length(&self, mean: f64) -> f64 {
        let Some((settled_mean, turns)) = self.settled_length else { return 0.0 };
        let mut score = Score::default();
        self.add_length(&mut score, turns.times(mean / settled_mean), self.means.rolls_per_turn);
        HOPE * score.guide
    }

    fn recall(&self, key: u64) -> Option<Score> {
        Some(self.remembered[key as usize % REMEMBERED]).filter(|(known, _)| *known == key).map(|(_, score)| score)
    }

    fn exactly(&mut self, jumps: &[Jump], mut score: Score) -> Option<Score> {
        let key = fingerprint_of(jumps);
        if let Some(known) = self.recall(key) {
            return Some(known);
        }
        let Search { kept, options, aims, .. } = self.search;
        // Bumping is too slow to weigh here. The board that a search ends with is timed with it.
        let rules = kept.rules.changed(&[Rule::Bump(Bump::Never), Rule::Together(false), Rule::RivalSteps(0)]);
        let game = check::playable(&Board { rules, ..kept.with_jumps(jumps.iter().copied()) })?;
        let solo = if matches!(options.goal, Goal::Fit | Goal::Shortest) {
            let analysis = Analysis::new(&game).ok()?;
            let turns = Percentiles::exact(&analysis.timing(options.group).ok()?.turns);
            self.add_length(&mut score, turns, analysis.solo.rolls_per_turn);
            if options.goal == Goal::Fit {
                let play = analysis.play(options.group);
                score.miss_aim(play.no_climb.map_or(0.0, |chance| aims.too_few_climbers(chance)));
                score.miss_aim(play.halfway.map_or(0.0, |halfway| aims.too_safe_a_lead(halfway.leader_loses)));
                if self.has_rival() {
                    self.add_rival(&mut score, &analysis)?;
                }
            }
            analysis.solo
        } else {
            Solo::new(&game).ok()?
        };
        score.mean = solo.mean();
        self.add_mean(&mut score);
        let uses_of = |jump| Some(solo.uses[game.board().jumps.binary_search(jump).ok()?]);
        self.add_uses(&mut score, jumps, &jumps.iter().filter_map(uses_of).collect::<Vec<f64>>());
        self.remembered[key as usize % REMEMBERED] = (key, score);
        Some(score)
    }

    fn has_rival(&self) -> bool {
        self.search.kept.rules.rival_steps > 0
    }

    /// What the screens leave out of a team's game: its chance, how close it is, and how long it truly takes.
    fn add_rival(&self, score: &mut Score, analysis: &Analysis) -> Option<()> {
        let Search { kept, options, group, .. } = self.search;
        let steps = options.wins.map_or(Ok(kept.rules.rival_steps), |wins| wins::rival_steps(analysis, wins)).ok()?;
        let (timing, team) = analysis.against_rival(steps, *group).ok()?;
        score.add(ONE_SIDED_END * (1.0 - team.close_finish));
        let miss = options.wins.map_or(0.0, |wins| (team.win_chance - wins).abs() - wins::NEAR_ENOUGH);
        (0..WRONG_CHANCE).for_each(|_| score.miss_aim(miss));
        if timing.is_too_long() {
            score.guide += OVER_TIME.step;
            score.rank += TOO_LONG * (1.0 + timing.turns.inverse_cdf(0.9) as f64);
        }
        Some(())
    }

    fn add_mean(&self, score: &mut Score) {
        let (guide, rank) = match self.search.options.goal {
            Goal::Mean => (libm::log(score.mean), score.mean),
            Goal::Target(target) => {
                let error = (score.mean - target).abs();
                (NEARER_TARGET * libm::log(error + 1e-12), error)
            }
            Goal::Fit | Goal::Shortest => return,
        };
        score.guide += guide;
        score.rank += rank;
    }

    /// The placement rules that a search may bend on its way, and the balance of climbs and slides.
    fn add_uses(&self, score: &mut Score, jumps: &[Jump], uses: &[f64]) {
        let Search { kept, options, placement, aims, .. } = self.search;
        let is_fit = options.goal == Goal::Fit;
        if !placement.free && kept.jumps.len() < jumps.len() {
            let placed = &uses[kept.jumps.len()..jumps.len()];
            let idle: f64 = placed.iter().map(|uses| IDLE_JUMP.of(1.0 - uses / LEAST_USES)).sum();
            let lopsided = LOPSIDED_END * placement.lopsidedness(jumps) as f64;
            score.break_rule((idle + lopsided) * if is_fit { FIT_STRICTNESS } else { 1.0 });
        }
        if is_fit {
            let total = |kind| jumps.iter().zip(uses).filter(|(jump, _)| jump.kind == kind).map(|(_, uses)| uses).sum();
            let (climbs, slides) = (total(Kind::Ladder), total(Kind::Snake));
            score.miss_aim(aims.too_many_slides(climbs, slides) + aims.too_few_slides(climbs, slides));
        }
    }

    fn add_length(&self, score: &mut Score, turns: Percentiles, rolls_per_turn: f64) {
        if self.search.options.goal == Goal::Shortest {
            score.guide += libm::log(LONG_GAMES * turns.p90 + (1.0 - LONG_GAMES) * turns.mean);
            score.rank += turns.p90.ceil() + turns.mean * 1e-6;
            return;
        }
        // The less a token's game varies, the nearer it ends to a rival's.
        let swing = if self.has_rival() { TEAM_SWING } else { SWING };
        score.add(swing * (turns.p90 - turns.p10) / turns.median);
        // An interpolated median that lies within half a turn of this rounds up to the very number that is wanted.
        let wanted = self.search.typical_rolls / rolls_per_turn - 0.5;
        let off = ((turns.median - wanted).abs() - (0.015 * wanted).max(0.49)) / wanted.max(1.0);
        score.guide += WRONG_LENGTH.of(off.min(1.0));
        score.rank += if off > 0.0 { OFF_LENGTH * (1.0 + off.min(3.0)) } else { 0.0 };
        let allowed = self.search.options.group.turns_allowed(rolls_per_turn).unwrap_or(u64::MAX) as f64;
        if turns.p90 > allowed {
            score.guide += OVER_TIME.of(libm::log(turns.p90 / allowed.max(0.5)));
            score.rank += TOO_LONG * (1.0 + turns.p90 * rolls_per_turn);
        }
    }
}

fn fingerprint_of(jumps: &[Jump]) -> u64 {
    jumps.iter().fold(1, |key, &jump| key.wrapping_add(fingerprint(jump)))
}
