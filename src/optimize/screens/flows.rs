//! How much flows through each jump, action or bounce, kept up to date as one of them at a time is replaced.
//!
//! A flow that takes a token from f to e adds all that happens on the open road from e, and takes away all that would
//! have from f. So with G(a, b) the landings on b from a, and u the mean uses of each flow,
//!
//! u_j = G(start, f_j) + Σ_k u_k A_kj, where A_kj = G(e_k, f_j) − G(f_k, f_j).
//!
//! Replacing a flow changes one row and one column of A. Given K = (I − A)⁻¹, the new u then takes one product of a
//! vector and K, however many squares the board has.

use pulp::Simd;

use super::open_road::OpenRoad;
use crate::model::Square;

/// Dividing by less would cost too many digits, so the system is then solved afresh.
const LEAST_PIVOT: f64 = 1e-3;
/// With less, a token goes round for ever.
const NO_PIVOT: f64 = 1e-10;
const LANES: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Flow {
    /// The column of the open road that feeds it.
    pub column: usize,
    /// The square that it takes tokens off. A bounce's tokens are off the road already, so it has the last square,
    /// from which nothing follows.
    pub from: Square,
    pub to: Square,
}

#[derive(Debug, Clone, Default)]
pub struct Flows {
    pub all: Vec<Flow>,
    /// It is as long as a row of `inverse`, which is padded with zeros to whole vectors.
    pub uses: Vec<f64>,
    inverse: Vec<f64>,
}

/// The working of one replacement.
#[derive(Default)]
pub struct Working {
    pub uses: Vec<f64>,
    /// The new flow's column of A, and its row times K without the old flow.
    into: Vec<f64>,
    onward: Vec<f64>,
    leaving: f64,
}

/// Sums keep their order and are never fused, so every processor gives the same bits. The vectors are explicit,
/// because the build for a browser favours size and would make none by itself.
#[inline(always)]
fn add<S: Simd>(simd: S, sum: &mut [f64], times: f64, row: &[f64]) {
    let times = simd.splat_f64s(times);
    for (sum, &row) in S::as_mut_simd_f64s(sum).0.iter_mut().zip(S::as_simd_f64s(row).0) {
        *sum = simd.add_f64s(*sum, simd.mul_f64s(times, row));
    }
}

#[inline(always)]
fn dot(one: &[f64], other: &[f64]) -> f64 {
    let mut sums = [0.0; LANES];
    for (one, other) in one.as_chunks::<LANES>().0.iter().zip(other.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += one[lane] * other[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

impl Flow {
    /// The landings on a column that one use of this flow adds.
    #[inline(always)]
    pub fn adds(self, column: usize, road: &OpenRoad) -> f64 {
        let is_bounce_onto_it = self.column != self.from && self.to == column;
        road.row(self.to)[column] - road.row(self.from)[column] + f64::from(is_bounce_onto_it)
    }
}

impl Flows {
    /// By Gauss-Jordan elimination. `None` if a token could go round for ever.
    #[inline(always)]
    pub fn new(simd: impl Simd, all: &[Flow], start: Square, road: &OpenRoad) -> Option<Self> {
        let width = all.len().next_multiple_of(LANES);
        let row = |(k, flow): (usize, &Flow)| {
            let mut row = vec![0.0; 2 * width];
            all.iter().enumerate().for_each(|(j, other)| row[j] = f64::from(j == k) - flow.adds(other.column, road));
            row[width + k] = 1.0;
            row
        };
        let mut rows: Vec<Vec<f64>> = all.iter().enumerate().map(row).collect();
        for column in 0..all.len() {
            let largest =
                (column..all.len()).max_by(|&a, &b| rows[a][column].abs().total_cmp(&rows[b][column].abs()))?;
            rows.swap(column, largest);
            let mut pivot = std::mem::take(&mut rows[column]);
            let size = Some(pivot[column]).filter(|size| size.abs() > NO_PIVOT)?;
            pivot.iter_mut().for_each(|value| *value /= size);
            for row in rows.iter_mut().filter(|row| !row.is_empty()) {
                let times = -row[column];
                add(simd, row, times, &pivot);
            }
            rows[column] = pivot;
        }
        let mut uses = vec![0.0; width];
        rows.iter().zip(all).for_each(|(row, flow)| add(simd, &mut uses, road.row(start)[flow.column], &row[width..]));
        Some(Self { all: all.into(), uses, inverse: rows.iter().flat_map(|row| &row[width..]).copied().collect() })
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.all.clone_from(&other.all);
        self.uses.clone_from(&other.uses);
        self.inverse.clone_from(&other.inverse);
    }

    /// Works out the uses with one flow replaced. `None` if that cannot be done accurately.
    #[inline(always)]
    pub fn try_out(
        &self,
        simd: impl Simd,
        slot: usize,
        new: Flow,
        start: Square,
        road: &OpenRoad,
        working: &mut Working,
    ) -> Option<()> {
        let width = self.uses.len();
        let own = &self.inverse[slot * width..][..width];
        let scale = Some(own[slot]).filter(|pivot| pivot.abs() > LEAST_PIVOT)?.recip();
        for part in [&mut working.into, &mut working.onward] {
            part.clear();
            part.resize(width, 0.0);
        }
        for ((flow, row), into) in self.all.iter().zip(self.inverse.chunks_exact(width)).zip(&mut working.into) {
            *into = flow.adds(new.column, road);
            add(simd, &mut working.onward, new.adds(flow.column, road), row);
        }
        working.into[slot] = 0.0;
        // Taking the old flow out leaves K − K[·, slot] K[slot, ·] / K[slot, slot].
        let through_old = -working.onward[slot] * scale;
        add(simd, &mut working.onward, through_old, own);
        working.uses.clone_from(&self.uses);
        add(simd, &mut working.uses, -self.uses[slot] * scale, own);
        working.leaving = 1.0 - new.adds(new.column, road) - dot(&working.onward, &working.into);
        (working.leaving.abs() > LEAST_PIVOT).then_some(())?;
        let uses = (road.row(start)[new.column] + dot(&working.uses, &working.into)) / working.leaving;
        add(simd, &mut working.uses, uses, &working.onward);
        working.uses[slot] = uses;
        Some(())
    }

    /// Makes the replacement that was last tried out.
    #[inline(always)]
    pub fn replace(&mut self, simd: impl Simd, slot: usize, new: Flow, working: &mut Working) {
        let width = self.uses.len();
        // The uses are not needed again, so they lend their room to the old flow's row.
        let own = &mut self.uses;
        own.copy_from_slice(&self.inverse[slot * width..][..width]);
        let scale = own[slot].recip();
        let share = working.leaving.recip();
        working.onward[slot] = 1.0;
        for (index, row) in self.inverse.chunks_exact_mut(width).enumerate() {
            let through_old = -row[slot] * scale;
            add(simd, row, through_old, own);
            let through_new = if index == slot { share } else { share * dot(row, &working.into) };
            add(simd, row, through_new, &working.onward);
        }
        self.all[slot] = new;
        self.uses.copy_from_slice(&working.uses);
    }
}
