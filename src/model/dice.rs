//! Dice and what they can roll.

use super::english;

/// A die or a spinner: equally likely faces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Die {
    pub faces: Vec<usize>,
}

/// One throw of all the dice, as far as the rules can tell throws apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Throw {
    pub total: usize,
    /// Whether it earns another roll.
    pub again: bool,
}

impl Die {
    /// The die with faces 1 to `highest`.
    pub fn plain(highest: usize) -> Self {
        Self { faces: (1..=highest).collect() }
    }

    pub fn is_plain(&self) -> bool {
        self.faces.iter().copied().eq(1..=self.faces.len())
    }

    pub fn highest(&self) -> usize {
        self.faces.iter().copied().max().unwrap_or(0)
    }

    /// Each number on the die, rising, with how many faces show it.
    pub fn tally(&self) -> Vec<(usize, usize)> {
        let mut faces = self.faces.clone();
        faces.sort_unstable();
        faces.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
    }

    /// The fewest faces that give the same chances: 1, 2, 3 for 1, 1, 2, 2, 3, 3.
    pub fn simplest(&self) -> Self {
        let tally = self.tally();
        let shared = tally.iter().fold(0, |shared, &(_, times)| num_integer::gcd(shared, times));
        Self { faces: tally.iter().flat_map(|&(face, times)| vec![face; times / shared]).collect() }
    }

    /// For each total, the number of ways that `count` such dice make it.
    pub fn ways(&self, count: usize) -> Vec<u64> {
        (0..count).fold(vec![1], |before, _| {
            let mut ways = vec![0; before.len() + self.highest()];
            for (total, so_far) in before.iter().enumerate() {
                for face in &self.faces {
                    ways[total + face] += so_far;
                }
            }
            ways
        })
    }
}

/// As a board file has it: the highest face of a plain die, and otherwise all the faces.
impl serde::Serialize for Die {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_plain() { self.highest().serialize(serializer) } else { self.faces.serialize(serializer) }
    }
}

impl std::fmt::Display for Die {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.faces.len() {
            highest @ 2.. if self.is_plain() => write!(out, "1 to {highest}"),
            _ => out.write_str(&english::joined(&self.faces, ", ")),
        }
    }
}
