//! Lists of keys, and the vector loops that join and split them.
//!
//! A list keeps each word of its keys in an array of its own, so a vector holds that word of four
//! keys. No loop branches on a key, which would be mispredicted nearly half the time: it writes all
//! four, with the wanted ones packed to the front, and moves on by as many as were wanted.

use super::key::Key;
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
                let is_free = (one[0] & others[0] | one[1] & others[1]).is_zero::<4>();
                let mut unions = from_fn(|word| one[word] | others[word]);
                unions[0] = unions[0] & kept[0];
                unions[1] = unions[1] & kept[1];
                writer.write(unions, is_free.top_bits::<4>());
            }
        }
        self.len = writer.len;
    }

    /// Becomes the keys of `other` that lack the diagonal numbered `bit`.
    #[inline(never)]
    pub fn copy_without(&mut self, other: &mut Self, bit: u32) {
        self.clear();
        let mut writer = self.writer(other.len);
        other.tested(bit).for_each(|(four, lacking)| writer.write(four, lacking));
        self.len = writer.len;
    }

    /// Deals out the keys: those that lack the diagonal numbered `bit`, and the rest.
    #[inline(never)]
    pub fn deal(&mut self, bit: u32, [without, with]: [&mut Self; 2]) {
        without.clear();
        with.clear();
        let (mut first, mut second) = (without.writer(self.len), with.writer(self.len));
        for (four, lacking) in self.tested(bit) {
            first.write(four, lacking);
            second.write(four, lacking ^ 0xf);
        }
        without.len = first.len;
        with.len = self.len - without.len;
    }

    /// The keys in fours, each with the lanes that lack the diagonal numbered `bit`. Lanes past the
    /// last key have it.
    #[inline(always)]
    fn tested(&mut self, bit: u32) -> impl Iterator<Item = ([Vector; WORDS], u8)> {
        let (count, word) = (self.len.div_ceil(LANES), bit as usize / 32);
        self.room[word][self.len..][..LANES].fill(u32::MAX);
        let fours = |word: usize| &self.room[word].as_chunks::<LANES>().0[..count];
        let (all, tested) = (from_fn(fours), fours(word));
        // Unless it comes from memory, V8 works the mask out anew in every turn.
        let mask = black_box(Vector::splat::<4>(1 << (bit % 32)));
        (0..count).map(move |at| {
            let lacking = (Vector::from_words(tested[at]) & mask).is_zero::<4>();
            (all.map(|fours| Vector::from_words(fours[at])), lacking.top_bits::<4>())
        })
    }

    #[inline(always)]
    fn make_room(&mut self, keys: usize) {
        if self.room[0].len() < self.len + keys + 2 * LANES {
            self.room.iter_mut().for_each(|room| room.resize(self.len + keys + 256, 0));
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
