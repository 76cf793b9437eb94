//! Joins the fillings of a left and a right quadrant into half boards.

use super::keys::KeyList;
use super::quadrant::Fillings;
use super::symmetry::Arm;
use crate::job::Pace;

/// The keys of some half boards, by how their [`Arm`] ranks.
#[derive(Default)]
pub struct Batch {
    pub lower: KeyList,
    pub tied: KeyList,
}

impl Batch {
    fn len(&self) -> usize {
        self.lower.len() + self.tied.len()
    }
}

/// The half boards made of a left and a right quadrant, a batch at a time.
pub struct HalfBoards<'a> {
    left: &'a Fillings,
    right: &'a Fillings,
    arm: &'a Arm,
    /// The bits of a key that the other half may use too.
    contested: u64,
    /// A batch ends soon after this many keys.
    batch_keys: usize,
    /// How many of the arm's groups are done.
    joined: usize,
}

impl<'a> HalfBoards<'a> {
    pub fn new(
        left: &'a Fillings,
        right: &'a Fillings,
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
    pub async fn next_batch(&mut self, batch: &mut Batch, pace: &mut Pace) -> bool {
        batch.lower.clear();
        batch.tied.clear();
        while self.joined < self.arm.len() && batch.len() < self.batch_keys {
            pace.spend(self.join_groups(batch)).await;
        }
        batch.len() > 0
    }

    /// Joins groups until they run out or a pause may be due, and returns about how many
    /// nanoseconds that took.
    #[inline(never)]
    fn join_groups(&mut self, batch: &mut Batch) -> usize {
        let mut nanoseconds = 0;
        // No key takes less than a nanosecond, so this also keeps the batch near its size.
        while nanoseconds < self.batch_keys
            && let Some(&(group, is_tied)) = self.arm.get(self.joined)
        {
            // The right takes the rows that the left leaves, and complements come in falling order.
            let left = self.left.group(group);
            let right = self.right.group(self.left.groups() - 1 - group);
            let (few, many) = if left.len() < right.len() { (left, right) } else { (right, left) };
            let keys = if is_tied { &mut batch.tied } else { &mut batch.lower };
            nanoseconds += keys.add_unions(few, many, self.contested);
            self.joined += 1;
        }
        nanoseconds
    }
}
