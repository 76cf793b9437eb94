//! Which obstacles lie in the *corridor* that some paths run in, which is a list of stretches.

use crate::board::{Offset, Square};
use crate::job::{Pace, pause};

/// The squares within `radius` rows and columns of the straight line between the `ends`.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub ends: [Square; 2],
    pub radius: i64,
}

impl Stretch {
    pub fn round(square: Square, radius: i64) -> Self {
        Self { ends: [square; 2], radius }
    }

    /// Whether it would hold `square` if its line went on for ever.
    fn is_abreast(self, square: Square) -> bool {
        let times = |a: i64, b: i64| i128::from(a) * i128::from(b);
        let (line, aside) = (self.ends[1] - self.ends[0], square - self.ends[0]);
        let cross = times(line.down, aside.right) - times(line.right, aside.down);
        cross.abs() <= times(self.radius, line.down.abs() + line.right.abs())
    }
}

/// The top left and bottom right corners of the box round `stretches`.
fn bounds(stretches: &[Stretch]) -> [Square; 2] {
    let (mut first, mut last) = (Square::new(i64::MAX, i64::MAX), Square::new(i64::MIN, i64::MIN));
    for &Stretch { ends, radius } in stretches {
        let reach = Offset::new(radius, radius);
        for (low, high) in ends.map(|end| (end + reach * -1, end + reach)) {
            first = Square::new(first.row.min(low.row), first.col.min(low.col));
            last = Square::new(last.row.max(high.row), last.col.max(high.col));
        }
    }
    [first, last]
}

/// Those of the `obstacles` that are in the `corridor`.
pub async fn within(corridor: &[Stretch], obstacles: &[Square], pace: &mut Pace) -> Vec<Square> {
    find(corridor, obstacles, |_, obstacle| Some(obstacle), pace).await
}

/// For each of the `obstacles`, what `test` finds of it in some stretch that holds it. `test` gets
/// the stretch's index. It is quickest if stretches that follow each other lie together.
pub async fn find<T: Clone>(
    corridor: &[Stretch],
    obstacles: &[Square],
    test: impl Fn(usize, Square) -> Option<T>,
    pace: &mut Pace,
) -> Vec<T> {
    let mut found = vec![None; obstacles.len()];
    // Halve the corridor again and again, and keep for each half the obstacles in its box.
    let mut parts = vec![(0..corridor.len(), Vec::from_iter(0..obstacles.len()))];
    while let Some((part, mut nearby)) = parts.pop() {
        if pace.is_due(100 + 10 * (part.len() + nearby.len())) {
            pause().await;
        }
        let [first, last] = bounds(&corridor[part.clone()]);
        nearby.retain(|&index| {
            let Square { row, col } = obstacles[index];
            let is_in_box =
                (first.row..=last.row).contains(&row) && (first.col..=last.col).contains(&col);
            is_in_box && found[index].is_none()
        });
        if part.len() == 1 {
            for index in nearby {
                if corridor[part.start].is_abreast(obstacles[index]) {
                    found[index] = test(part.start, obstacles[index]);
                }
            }
        } else if !nearby.is_empty() {
            let middle = part.start.midpoint(part.end);
            parts.extend([(part.start..middle, nearby.clone()), (middle..part.end, nearby)]);
        }
    }
    found.into_iter().flatten().collect()
}
