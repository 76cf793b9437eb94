//! Counts bishops by walking through the placements on each colour, one at a time.
//!
//! A row may stay empty here, since the other colour can fill it. There is next to no set-up and no
//! limit on the width of the board, so this serves small subtrees and whatever is too wide for
//! [`meet`](super::meet).

use super::row::BishopRow;
use crate::job::{Pace, part, report};
use crate::placement::count::Share;

/// The tallies have an entry for each set of at most this many rows.
const TALLIED_ROWS: usize = 16;
/// About how long it takes to extend one partial placement by a row.
const STEP_NANOSECONDS: usize = 60;

/// This share of the solutions, given the light and the dark squares of at least one row.
pub async fn count([light, dark]: &[Vec<BishopRow>; 2], share: Share) -> u128 {
    // Each way to colour the first few rows is one piece of work, about 16 to a share.
    let for_sharing = if share.of() == 1 { 0 } else { share.of().ilog2() as usize + 4 };
    let fixed = for_sharing.max(light.len().saturating_sub(TALLIED_ROWS)).min(light.len() - 1);
    let colourings = 1_u64 << fixed;
    let span = 1.0 / colourings as f64;
    let light_span = span * most_steps(light) / (most_steps(light) + most_steps(dark));
    let mut total = 0;
    for colouring in (0..colourings).filter(|&colouring| share.owns(colouring)) {
        let start = colouring as f64 / colourings as f64;
        let on_light = part(start, light_span, tally(light, fixed, colouring)).await;
        let on_dark =
            part(start + light_span, span - light_span, tally(dark, fixed, !colouring)).await;
        // Read backwards, a table indexed by sets gives each set's complement.
        let pairs = on_light.iter().zip(on_dark.iter().rev());
        total += pairs.map(|(&light, &dark)| u128::from(light) * u128::from(dark)).sum::<u128>();
        if colourings > 1 {
            report(start + span).await;
        }
    }
    total
}

/// How many steps the walk on one colour would take if no bishop attacked another.
pub fn most_steps(rows: &[BishopRow]) -> f64 {
    // The squares of the last row are counted without being visited.
    rows.iter().rev().skip(1).map(|row| f64::from(row.size() + 1)).product()
}

/// Bishops in some of the rows above `next`.
#[derive(Clone, Copy, Default)]
struct Partial {
    next: usize,
    /// The rows that hold a bishop, one bit each.
    filled: u64,
    /// The attacked diagonals: bit 63 + column - row, and bit column + row.
    falling: u128,
    rising: u128,
    /// The fraction of the walk that starts from here, if all branches were alike.
    weight: f32,
}

/// The number of placements for each set of the rows after the first `fixed`. Of those first rows,
/// exactly the ones in `chosen` hold a bishop.
async fn tally(rows: &[BishopRow], fixed: usize, chosen: u64) -> Vec<u64> {
    let mut tallies = vec![0; 1 << (rows.len() - fixed)];
    let mut stack = Vec::with_capacity(32);
    stack.push(Partial { weight: 1.0, ..Partial::default() });
    let mut pace = Pace::default();
    while let Some(partial) = stack.pop() {
        let Partial { next, filled, falling, rising, weight } = partial;
        let BishopRow { index, squares } = rows[next];
        let mut safe = squares & !((falling >> (63 - index)) | (rising >> index)) as u64;
        if next + 1 == rows.len() {
            // The last row stays empty or takes any safe square, with no need to visit them.
            tallies[(filled >> fixed) as usize] += 1;
            tallies[((filled | 1 << next) >> fixed) as usize] += u64::from(safe.count_ones());
            continue;
        }
        let must_fill = next < fixed && chosen >> next & 1 == 1;
        if next < fixed && !must_fill {
            safe = 0;
        }
        let weight = weight / (safe.count_ones() + u32::from(!must_fill)) as f32;
        if !must_fill {
            stack.push(Partial { next: next + 1, weight, ..partial });
        }
        while safe != 0 {
            let bishop = safe & safe.wrapping_neg();
            safe ^= bishop;
            stack.push(Partial {
                next: next + 1,
                filled: filled | 1 << next,
                falling: falling | u128::from(bishop) << (63 - index),
                rising: rising | u128::from(bishop) << index,
                weight,
            });
        }
        if pace.is_due(STEP_NANOSECONDS) {
            let left: f32 = stack.iter().map(|partial| partial.weight).sum();
            report(f64::from(1.0 - left).max(0.0)).await;
        }
    }
    tallies
}
