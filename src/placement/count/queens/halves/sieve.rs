//! Brings together the top and the bottom halves whose keys may be disjoint.
//!
//! Halves that both use a diagonal cannot pair up. So the longer list is split by the diagonal on
//! which most pairs clash, and its keys that use it meet only those of the other list that do not,
//! which saves about a third of the pairs. Another diagonal splits each part again, and so on until
//! the shorter list fits in a [`KeyTable`].

use super::key::joined;
use super::list::{Diagonals, KeyList};
use super::table::{self, Digits, KeyTable};
use crate::job::Pace;
use std::mem::swap;

/// So many keys of a list tell which diagonals it uses most.
const SAMPLE: usize = 63;

/// What is left to do when the sieve is done: to look up every one of `keys` in the `table`.
pub struct Meeting<'a, const WORDS: usize> {
    pub table: &'a KeyTable,
    pub keys: &'a KeyList<WORDS>,
    /// The table has the keys of this list, from `start` on.
    pub tabled: &'a KeyList<WORDS>,
    pub start: usize,
}

#[derive(Default)]
pub struct Sieve<const WORDS: usize> {
    table: KeyTable,
    /// A stack of pairs of lists. Those above its top keep their memory.
    lists: Vec<[KeyList<WORDS>; 2]>,
}

impl<const WORDS: usize> Sieve<WORDS> {
    /// Calls `meet` so that every disjoint pair is in one meeting. It spoils `bottoms`. The keys have
    /// no diagonals outside `digits`.
    pub async fn sift(
        &mut self,
        (tops, bottoms): (&KeyList<WORDS>, &mut KeyList<WORDS>),
        digits: Digits,
        pace: &mut Pace,
        mut meet: impl FnMut(Meeting<WORDS>),
    ) {
        // No diagonal is split on twice.
        self.lists.resize_with(digits.mask.count_ones() as usize + 2, Default::default);
        self.lists[0][0].copy(tops);
        swap(&mut self.lists[0][1], bottoms);
        let mut depth: usize = 1;
        while let Some(top) = depth.checked_sub(1)
            && let [[long, short], [with, without], ..] = &mut self.lists[top..]
        {
            if long.len() < short.len() {
                swap(long, short);
            }
            let is_long = short.len() > table::CAPACITY;
            if is_long && let Some(bit) = most_clashing(long.diagonals(), short.diagonals()) {
                long.split_off(bit, with);
                without.copy_without(short, bit);
                depth += 1;
                pace.spend(500 + with.len() + long.len()).await;
                continue;
            }
            for start in (0..short.len()).step_by(table::CAPACITY) {
                let end = short.len().min(start + table::CAPACITY);
                self.table.fill(short.diagonals_of(start..end), digits);
                meet(Meeting { table: &self.table, keys: long, tabled: short, start });
                if pace.is_due(WORDS * (400 + 2 * long.len())) {
                    pace.report().await;
                }
            }
            depth -= 1;
        }
    }
}

/// The diagonal that the most pairs have in common, by a sample. `None` if it finds none.
#[inline(never)]
fn most_clashing(one: Diagonals, other: Diagonals) -> Option<u32> {
    let (in_one, in_other) = (tally(one), tally(other));
    let clashes =
        |bit: usize| u32::from(in_one[bit % 8][bit / 8]) * u32::from(in_other[bit % 8][bit / 8]);
    let busiest = (0..8 * table::MOST_DIGITS).max_by_key(|&bit| clashes(bit))?;
    (clashes(busiest) > 0).then_some(busiest as u32)
}

/// How many keys of an evenly spaced sample have each bit: by its place in a byte, then by the byte.
fn tally([low, high]: Diagonals) -> [[u8; 8]; 8] {
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
    let mut sums = [0; 8];
    for index in (0..low.len()).step_by(low.len().div_ceil(SAMPLE)) {
        let key = joined(low[index], high[index]);
        for (place, sum) in sums.iter_mut().enumerate() {
            *sum += key >> place & LOW_BITS;
        }
    }
    sums.map(u64::to_le_bytes)
}

#[cfg(test)]
mod tests {
    use super::super::key::{UNTIED, key};
    use super::*;
    use crate::job::finish;
    use crate::placement::count::vector::Vector;

    fn list_of(keys: &[u64]) -> KeyList<2> {
        // Each is joined with one empty key. A spare bit makes it clash with the other three lanes.
        let spare = 1 << 62;
        let lanes = [[0; 4], [0, u32::MAX, u32::MAX, u32::MAX]];
        let keys = Vec::from_iter(keys.iter().map(|&diagonals| key(diagonals | spare, 0)));
        let mut list = KeyList::default();
        list.add_unions(&keys, &[lanes], &key(!spare, 0).map(Vector::splat::<4>));
        list
    }

    #[test]
    fn keys_of_every_width_agree_with_trying_each_pair() {
        let mut random = fastrand::Rng::with_seed(1);
        for contested in [0, 1, 24, 30, 31, 35, 36, 42, 43, 49] {
            let digits = Digits::holding(contested).unwrap();
            for sizes in [[40, 1], [9, 1100], [600, 512], [130, 300], [3000, 2000]] {
                let [tops, mut bottoms] = sizes.map(|len| {
                    let mut key = || {
                        let flag = if random.u32(..20) == 0 { 0 } else { UNTIED };
                        random.u64(..) & random.u64(..) & digits.mask | flag
                    };
                    list_of(&Vec::from_iter((0..len).map(|_| key())))
                });
                let keys = |list: &KeyList<2>| {
                    Vec::from_iter(
                        (0..list.len()).map(|at| list.get(at)).map(|[low, high]| joined(low, high)),
                    )
                };
                let weight = |both: u64| if both & !UNTIED == 0 { 1 + (both >> 63) } else { 0 };
                let others = keys(&bottoms);
                let partners = |top: u64| others.iter().map(|key| weight(key & top)).sum::<u64>();
                let expected: u64 = keys(&tops).into_iter().map(partners).sum();

                let (mut counted, mut listed) = (0, 0);
                let meet = |Meeting { table, keys, tabled, start }: Meeting<2>| {
                    counted += table.count(keys.diagonals());
                    table.list(keys.diagonals(), |key, partner| {
                        let [one, other] = [keys.get(key), tabled.get(start + partner)];
                        listed += weight(joined(one[0] & other[0], one[1] & other[1]));
                    });
                };
                let (mut sieve, mut pace) = (Sieve::default(), Pace::default());
                finish(sieve.sift((&tops, &mut bottoms), digits, &mut pace, meet));
                assert_eq!((counted, listed), (expected, expected), "{contested} bits");
            }
        }
    }
}
