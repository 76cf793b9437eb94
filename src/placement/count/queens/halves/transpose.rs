//! Turns a list of keys into a set of them for each bit.

use crate::placement::count::vector::Vector;
use std::array::from_fn;

/// Some keys of a list, with one bit for each in `WIDTH` vectors.
pub type Set<const WIDTH: usize> = [Vector; WIDTH];

#[inline(always)]
pub fn and<const WIDTH: usize>(one: &Set<WIDTH>, other: &Set<WIDTH>) -> Set<WIDTH> {
    from_fn(|index| one[index] & other[index])
}

/// The set of the first so many `keys`. A set is lanes of 32 bits, and the keys are dealt to the
/// lanes in turn.
pub fn first<const WIDTH: usize>(keys: usize) -> Set<WIDTH> {
    let lanes = 4 * WIDTH;
    let lane = |index: usize| ((1_u64 << ((keys + lanes - 1 - index) / lanes)) - 1) as u32;
    from_fn(|vector| Vector::from_words(from_fn(|word| lane(4 * vector + word))))
}

/// For each bit of one word of the `keys`, the set of those that have it.
pub fn transpose<const WIDTH: usize>(keys: &[u32]) -> [Set<WIDTH>; 32] {
    let mut words = [[[0_u32; 4]; WIDTH]; 32];
    words.as_flattened_mut().as_flattened_mut()[..keys.len()].copy_from_slice(keys);
    let mut square = words.map(|words| words.map(Vector::from_words));
    swap_blocks::<WIDTH, 16>(&mut square, 0x0000_ffff);
    swap_blocks::<WIDTH, 8>(&mut square, 0x00ff_00ff);
    swap_blocks::<WIDTH, 4>(&mut square, 0x0f0f_0f0f);
    swap_blocks::<WIDTH, 2>(&mut square, 0x3333_3333);
    swap_blocks::<WIDTH, 1>(&mut square, 0x5555_5555);
    square
}

/// One step in transposing the square of 32 x 32 bits that each lane makes: in every block of twice
/// `SIZE` a side, two corners change places.
fn swap_blocks<const WIDTH: usize, const SIZE: usize>(
    square: &mut [Set<WIDTH>; 32],
    low_bits: u32,
) {
    let low_bits = Vector::splat::<4>(low_bits);
    for block in square.chunks_exact_mut(2 * SIZE) {
        let (upper, lower) = block.split_at_mut(SIZE);
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
            let differing = (upper.shift_down::<4>(SIZE as u32) ^ *lower) & low_bits;
            *upper = *upper ^ differing.shift_up::<4>(SIZE as u32);
            *lower = *lower ^ differing;
        }
    }
}
