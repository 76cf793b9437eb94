//! Predicts how long each method takes, in seconds of one WebAssembly thread.

use super::meet::Meeting;
use super::row::{BishopRow, DIAGONALS};
use super::walk::most_steps;

// Seconds for each piece of work, fitted by the benchmark's `costs` section.
const WALK_STEP: f64 = 25e-9;
const MEET_SET_UP: f64 = 4e-6;
const SWEPT_STATE: f64 = 11e-9;
const LANE_STEP: f64 = 0.058e-9;

/// A bound on the time of the walk that is quick to find: as if no bishop attacked another.
pub fn walk_at_most(colours: &[Vec<BishopRow>; 2]) -> f64 {
    WALK_STEP * colours.iter().map(|rows| most_steps(rows)).sum::<f64>()
}

/// The time of the walk, given at least one row.
pub fn walk(colours: &[Vec<BishopRow>; 2]) -> f64 {
    let steps = |rows: &Vec<BishopRow>| placements(&rows[..rows.len() - 1]).iter().sum::<f64>();
    WALK_STEP * colours.iter().map(steps).sum::<f64>()
}

/// The time of `meeting`, which was made from `colours`.
pub fn meet(meeting: &Meeting, colours: &[Vec<BishopRow>; 2]) -> f64 {
    let mut seconds = 0.0;
    for (halves, rows) in meeting.colours.iter().zip(colours) {
        let (upper, lower) = rows.split_at(halves.upper.rows());
        let upper_states = states(upper, halves.crossing);
        let table_steps = f64::from(halves.crossing << halves.crossing);
        seconds += MEET_SET_UP
            + SWEPT_STATE * (upper_states + states(lower, halves.crossing))
            + LANE_STEP * f64::from(1 << lower.len()) * (upper_states + table_steps);
    }
    if meeting.large {
        seconds *= 2.0;
    }
    if meeting.mirrored { seconds / 2.0 } else { seconds }
}

/// Roughly how many states a half has over all sets of its rows.
fn states(rows: &[BishopRow], crossing: u32) -> f64 {
    // Placements merge more and more as they fill the part of the table that they can reach.
    let room = 0.2 * f64::from(1 << crossing);
    let mut sets = 1.0;
    let mut total = 0.0;
    for (bishops, placements) in placements(rows).into_iter().enumerate() {
        total += placements / (1.0 + placements / (sets * room));
        sets *= (rows.len() - bishops) as f64 / (bishops + 1) as f64;
    }
    total
}

/// Roughly how many placements there are of 0, 1, 2, ... bishops in different `rows`, supposing
/// that every two squares are equally likely to attack each other.
fn placements(rows: &[BishopRow]) -> Vec<f64> {
    let mut squares_on = [0.0; DIAGONALS];
    let (mut pairs, mut squares, mut attacking) = (0.0, 0.0, 0.0);
    for row in rows {
        pairs += squares * f64::from(row.size());
        squares += f64::from(row.size());
        for diagonal in row.diagonals().flatten() {
            attacking += squares_on[diagonal];
            squares_on[diagonal] += 1.0;
        }
    }
    let chance_per_direction = attacking / f64::max(2.0 * pairs, 1.0);
    let mut counts = vec![0.0; rows.len() + 1];
    counts[0] = 1.0;
    for row in rows {
        for placed in (0..rows.len()).rev() {
            let free = (1.0 - placed as f64 * chance_per_direction).max(0.0);
            counts[placed + 1] += counts[placed] * f64::from(row.size()) * free * free;
        }
    }
    counts
}
