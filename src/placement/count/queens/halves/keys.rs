//! Collects the unions of disjoint keys, which is how queens are added to each other.

/// A list of keys with room to spare, so that a key can be written before it is known to be wanted.
#[derive(Default)]
pub struct KeyList {
    room: Vec<u64>,
    len: usize,
}

impl KeyList {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn keys(&mut self) -> &mut [u64] {
        &mut self.room[..self.len]
    }

    pub fn into_vec(mut self) -> Vec<u64> {
        self.room.truncate(self.len);
        self.room.shrink_to_fit();
        self.room
    }

    /// Adds the `kept` bits of the union of every disjoint pair of keys, one from each list. Returns
    /// about how many nanoseconds that took: two for each pair, and a few even if there is none.
    #[inline(always)]
    pub fn add_unions(&mut self, few: &[u64], many: &[u64], kept: u64) -> usize {
        let pairs = few.len() * many.len();
        if self.room.len() < self.len + pairs {
            self.room.resize(self.len + pairs + 256, 0);
        }
        let (room, mut len) = (&mut self.room[..], self.len);
        for &first in few {
            for &second in many {
                // A branch here would be mispredicted nearly half the time.
                room[len] = (first | second) & kept;
                len += usize::from(first & second == 0);
            }
        }
        self.len = len;
        2 * pairs + 8
    }
}
