//! Forward checking that fills the hardest row first: the one with the fewest open squares.
//!
//! A row with one square left is filled without a choice, and one that must fail does so high in
//! the tree, where that saves the most. Textbooks call the rule "minimum remaining values".

/// The unfilled row with the fewest open squares, and the upper one on a tie. `open` has the open
/// columns of each row as bits, and `unfilled` lists the rows from the top.
pub(super) fn next_row(open: &[u64], unfilled: &mut dyn Iterator<Item = usize>) -> Option<usize> {
    unfilled.min_by_key(|&row| open[row].count_ones())
}
