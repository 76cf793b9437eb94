//! Joins the fillings of a left and a right quadrant into half boards.

use super::keys::KeyList;
use super::quadrant::Fillings;
use crate::job::Pace;

/// The half boards made of a left and a right quadrant, a batch at a time.
pub struct HalfBoards<'a> {
    left: &'a Fillings,
    right: &'a Fillings,
    next_group: usize,
}

impl<'a> HalfBoards<'a> {
    /// A batch ends soon after this many keys. That bounds the memory, and the time between pauses.
    /// Unit tests take small batches, since only boards past 20 would fill the real ones.
    const BATCH: usize = if cfg!(test) { 1 << 4 } else { 1 << 18 };

    pub fn new(left: &'a Fillings, right: &'a Fillings) -> Self {
        Self { left, right, next_group: 0 }
    }

    /// The fraction of the half boards that the batches so far have held, roughly.
    pub fn done(&self) -> f64 {
        self.next_group as f64 / self.left.groups() as f64
    }

    /// Puts the next batch in `keys`, and says whether there was one.
    pub async fn next_batch(&mut self, keys: &mut KeyList, pace: &mut Pace) -> bool {
        keys.clear();
        while self.next_group < self.left.groups() && keys.len() < Self::BATCH {
            pace.spend(self.join_groups(keys)).await;
        }
        keys.len() > 0
    }

    /// Joins groups until they run out or a pause may be due, and returns about how many
    /// nanoseconds that took.
    #[inline(never)]
    fn join_groups(&mut self, keys: &mut KeyList) -> usize {
        let groups = self.left.groups();
        let mut nanoseconds = 0;
        // No key takes less than a nanosecond, so this also keeps the batch near its size.
        while self.next_group < groups && nanoseconds < Self::BATCH {
            // The right takes the rows that the left leaves, and complements come in falling order.
            let left = self.left.group(self.next_group);
            let right = self.right.group(groups - 1 - self.next_group);
            let (few, many) = if left.len() < right.len() { (left, right) } else { (right, left) };
            nanoseconds += keys.add_unions(few, many);
            self.next_group += 1;
        }
        nanoseconds
    }
}
