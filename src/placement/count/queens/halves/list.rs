//! Lists of keys, and the vector loops that join and split them.
//!
//! A list keeps each word of its keys in an array of its own, so a vector holds that word of four
//! keys. No loop branches on a key, which would be mispredicted nearly half the time: it writes all
//! four, with the wanted ones packed to the front, and moves on by as many as were wanted.

use super::key::{Key, key};
use crate::placement::count::vector::{Packing, Vector};
use std::array::from_fn;
use std::hint::black_box;
use std::ops::Range;

pub const LANES: usize = 4;

/// Each word of four keys.
pub type Four<const WORDS: usize> = [[u32; LANES]; WORDS];

/// The two words that hold diagonals, of some keys.
pub type Diagonals<'a> = [&'a [u32]; 2];

/// A list of keys with room to spare, so that a key can be written before it is known to be wanted.
pub struct KeyList<const WORDS: usize> {
    room: [Vec<u32>; WORDS],
    len: usize,
}

impl<const WORDS: usize> Default for KeyList<WORDS> {
    fn default() -> Self {
        Self { room: from_fn(|_| vec![0; LANES]), len: 0 }
    }
}

impl<const WORDS: usize> KeyList<WORDS> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Key<WORDS> {
        from_fn(|word| self.room[word][index])
    }

    pub fn diagonals(&self) -> Diagonals<'_> {
        self.diagonals_of(0..self.len)
    }

    pub fn diagonals_of(&self, keys: Range<usize>) -> Diagonals<'_> {
        from_fn(|word| &self.room[word][keys.clone()])
    }

    pub fn copy(&mut self, other: &Self) {
        self.clear();
        self.make_room(other.len);
        for (room, words) in self.room.iter_mut().zip(&other.room) {
            room[..other.len].copy_from_slice(&words[..other.len]);
        }
        self.len = other.len;
    }

    /// Adds the union of every disjoint pair of keys, one from each list, with only the `kept` diagonals.
    #[inline(always)]
    pub fn add_unions(&mut self, keys: &[Key<WORDS>], fours: &[Four<WORDS>], kept: &[Vector; 2]) {
        let mut writer = self.writer(keys.len() * fours.len() * LANES);
        for others in fours {
            let others = others.map(Vector::from_words);
            for one in keys {
                let one: [_; WORDS] = from_fn(|word| Vector::splat::<4>(one[word]));
                let mut unions = from_fn(|word| one[word] | others[word]);
                unions[0] = unions[0] & kept[0];
                unions[1] = unions[1] & kept[1];
                writer.write(unions, disjoint_lanes(&one, &others));
            }
        }
        self.len = writer.len;
    }

    /// Becomes the keys of `other` that lack the diagonal numbered `bit`.
    #[inline(never)]
    pub fn copy_without(&mut self, other: &mut Self, bit: u32) {
        self.clear();
        let (mut writer, diagonal) = (self.writer(other.len), other.prepare_test(bit));
        let count = other.len.div_ceil(LANES);
        let fours = other.room.each_ref().map(|room| &room.as_chunks().0[..count]);
        for four in (0..count).map(|at| fours.map(|fours| Vector::from_words(fours[at]))) {
            writer.write(four, disjoint_lanes(&four, &diagonal));
        }
        self.len = writer.len;
    }

    /// Moves the keys that have the diagonal numbered `bit` to `with`, in place of its own.
    #[inline(never)]
    pub fn split_off(&mut self, bit: u32, with: &mut Self) {
        let (len, diagonal) = (self.len, self.prepare_test(bit));
        self.clear();
        with.clear();
        let (mut kept, mut moved) = (self.writer(len), with.writer(len));
        // Writing never overtakes reading.
        let mut at = 0;
        while at < len && at <= kept.last {
            let read = |word: usize| kept.room[word][at..at + LANES].as_chunks().0[0];
            let four: [_; WORDS] = from_fn(|word| Vector::from_words(read(word)));
            let lacking = disjoint_lanes(&four, &diagonal);
            kept.write(four, lacking);
            moved.write(four, lacking ^ 0xf);
            at += LANES;
        }
        self.len = kept.len;
        with.len = len - self.len;
    }

    /// Gives the lanes past the last key the diagonal numbered `bit`, and returns that in every lane.
    #[inline(always)]
    fn prepare_test(&mut self, bit: u32) -> [Vector; 2] {
        self.room[bit as usize / 32][self.len..][..LANES].fill(u32::MAX);
        // Unless it comes from memory, V8 works it out anew in every turn.
        black_box(key(1 << bit, 0).map(Vector::splat::<4>))
    }

    #[inline(always)]
    fn make_room(&mut self, keys: usize) {
        if self.room[0].len() < self.len + keys + 2 * LANES {
            self.grow(self.len + keys);
        }
    }

    #[cold]
    fn grow(&mut self, keys: usize) {
        for room in &mut self.room {
            room.reserve_exact(keys + keys / 4 + 256 - room.len());
            room.resize(room.capacity(), 0);
        }
    }

    /// Makes room for so many more `keys`.
    #[inline(always)]
    fn writer(&mut self, keys: usize) -> Writer<'_, WORDS> {
        self.make_room(keys);
        // The remainder changes nothing, but it lets the compiler drop all bounds checks but one.
        let last = (self.len + keys + LANES) % (1 << 28);
        Writer {
            room: self.room.each_mut().map(|room| &mut room[..last + LANES]),
            len: self.len,
            last,
        }
    }
}

/// A bit for each lane in which two vectors of keys share no diagonal.
#[inline(always)]
fn disjoint_lanes(one: &[Vector], other: &[Vector]) -> u8 {
    (one[0] & other[0] | one[1] & other[1]).is_zero::<4>().top_bits::<4>()
}

struct Writer<'a, const WORDS: usize> {
    room: [&'a mut [u32]; WORDS],
    len: usize,
    /// The last place at which a vector fits.
    last: usize,
}

impl<const WORDS: usize> Writer<'_, WORDS> {
    /// Adds those of `four` keys that have a bit in `wanted`.
    #[inline(always)]
    fn write(&mut self, four: [Vector; WORDS], wanted: u8) {
        let packing = Packing::of::<4>(wanted);
        assert!(self.len <= self.last);
        for (room, words) in self.room.iter_mut().zip(four) {
            room[self.len..self.len + LANES].copy_from_slice(&packing.pack(words).to_words());
        }
        self.len += packing.lanes;
    }
}
