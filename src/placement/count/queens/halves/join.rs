//! Joins the fillings of a left and a right quadrant into half boards.

use super::fillings::Fillings;
use super::key::{Key, UNTIED, key};
use super::list::{Four, KeyList};
use super::symmetry::Arm;
use crate::job::Pace;
use crate::placement::count::vector::Vector;
use std::hint::black_box;

/// The half boards made of a left and a right quadrant, a batch at a time.
pub struct HalfBoards<'a, const WORDS: usize> {
    left: &'a Fillings<Key<WORDS>>,
    right: &'a Fillings<Four<WORDS>>,
    arm: &'a Arm,
    /// The bits of a key that the other half may use too.
    contested: u64,
    /// A batch ends soon after this many keys.
    batch_keys: usize,
    /// How many of the arm's groups are done.
    joined: usize,
}

impl<'a, const WORDS: usize> HalfBoards<'a, WORDS> {
    pub fn new(
        left: &'a Fillings<Key<WORDS>>,
        right: &'a Fillings<Four<WORDS>>,
        arm: &'a Arm,
        contested: u64,
        batch_keys: usize,
    ) -> Self {
        Self { left, right, arm, contested, batch_keys, joined: 0 }
    }

    /// The fraction of the half boards that the batches so far have held, roughly.
    pub fn done(&self) -> f64 {
        self.joined as f64 / self.arm.len() as f64
    }

    /// Puts the next batch in `batch`, and says whether there was one.
    pub async fn next_batch(&mut self, batch: &mut KeyList<WORDS>, pace: &mut Pace) -> bool {
        batch.clear();
        while self.joined < self.arm.len() && batch.len() < self.batch_keys {
            pace.spend(self.join_groups(batch)).await;
        }
        batch.len() > 0
    }

    /// Joins groups until they run out or a pause may be due, and returns about how many
    /// nanoseconds that took.
    #[inline(never)]
    fn join_groups(&mut self, batch: &mut KeyList<WORDS>) -> usize {
        let mut nanoseconds = 0;
        // Unless they come from memory, V8 works these out anew in every turn.
        let kept = [self.contested | UNTIED, self.contested];
        let kept = black_box(kept.map(|kept| key(kept, 0).map(Vector::splat::<4>)));
        // Hardly a key takes less than a nanosecond, so this also keeps the batch near its size.
        while nanoseconds < self.batch_keys
            && let Some(&(group, is_tied)) = self.arm.get(self.joined)
        {
            // The right takes the rows that the left leaves, and complements come in falling order.
            let left = self.left.group(group);
            let right = self.right.group(self.left.groups() - 1 - group);
            batch.add_unions(left, right, &kept[usize::from(is_tied)]);
            nanoseconds += 20 + 2 * left.len() * right.len();
            self.joined += 1;
        }
        nanoseconds
    }
}
