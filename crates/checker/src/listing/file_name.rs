//! The task in the name of a listing that we save. Its bytes have no room for one.
//!
//! `dame.txt` names the piece, and `dame-8-pinned-1.1_2.5-forbidden-4.4-distinct.txt` all of a task.
//! Where the squares would make too long a name, `dame-8-marked-14.txt` has the number of solutions.

use num_bigint::BigUint;
use num_traits::Zero;
use solver::board::{Piece, Square};
use solver::limits;
use solver::placement::Puzzle;
use solver::placement::listing::Format;
use strum::VariantArray;

/// Most file systems allow 255 bytes, and browsers add to a name that is taken.
const LONGEST_MARKS: usize = 120;

/// The name under which the page saves a listing of `count` solutions.
pub fn name_of_listing(
    format: Format,
    puzzle: &Puzzle,
    is_distinct: bool,
    count: &BigUint,
) -> String {
    let listed = |key, squares: &[Square]| {
        let names: Vec<_> =
            squares.iter().map(|square| format!("{}.{}", square.row, square.col)).collect();
        if names.is_empty() { String::new() } else { format!("-{key}-{}", names.join("_")) }
    };
    let marks = listed("pinned", puzzle.pinned()) + &listed("forbidden", puzzle.forbidden());
    let marks = if marks.len() > LONGEST_MARKS { format!("-marked-{count}") } else { marks };
    let task = marks + if is_distinct { "-distinct" } else { "" };
    let needs_size = format == Format::Classic && (!task.is_empty() || count.is_zero());
    let size = if needs_size { format!("-{}", puzzle.n()) } else { String::new() };
    format.file_name(puzzle).replacen('.', &format!("{size}{task}."), 1)
}

#[derive(Debug, PartialEq)]
pub struct Saved {
    pub piece: Piece,
    pub n: Option<i64>,
    pub pinned: Vec<Square>,
    pub forbidden: Vec<Square>,
    pub is_distinct: bool,
    /// The number of solutions, if the marked squares are left to be told from the boards.
    pub marked_count: Option<u32>,
}

impl Saved {
    /// `None` for any name but one of ours.
    pub fn named(path: &str) -> Option<Self> {
        let (stem, extension) = path.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
        // A browser calls a second copy "dame (1).txt".
        let copy = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
        let stem = copy
            .filter(|copy| copy.1.parse::<u32>().is_ok())
            .map_or(stem, |copy| copy.0.trim_end());
        let format = [("txt", Format::Classic), ("csv", Format::Csv)]
            .into_iter()
            .find(|known| known.0 == extension)?
            .1;
        let mut fields = stem.split('-').peekable();
        let word = fields.next()?;
        let is_named = |&&piece: &&Piece| {
            Puzzle::new(piece, 1).is_ok_and(|puzzle| {
                format.file_name(&puzzle).split(['-', '.']).next() == Some(word)
            })
        };
        let piece = *Piece::VARIANTS.iter().find(is_named)?;
        let n = match fields.next() {
            Some(n) => {
                Some(n.parse().ok().filter(|n| (1..=limits::FREE_ROOKS as i64).contains(n))?)
            }
            None => (format == Format::Classic).then_some(None)?,
        };
        let mut value_of = |key| fields.next_if_eq(&key).map(|_| fields.next().unwrap_or_default());
        let square = |text: &str| {
            let (row, col) = text.split_once('.')?;
            Some(Square::new(row.parse().ok()?, col.parse().ok()?))
        };
        let mut squares = |key| {
            value_of(key).map_or(Some(Vec::new()), |list| list.split('_').map(square).collect())
        };
        let (pinned, forbidden) = (squares("pinned")?, squares("forbidden")?);
        let marked_count = value_of("marked").map(str::parse).transpose().ok()?;
        let is_distinct =
            fields.next_if(|&field| field == "distinct" && piece == Piece::Queen).is_some();
        fields.next().is_none().then_some(Self {
            piece,
            n,
            pinned,
            forbidden,
            is_distinct,
            marked_count,
        })
    }

    /// Whether it asks for less than all the solutions of an open board.
    pub fn narrows(&self) -> bool {
        self.is_distinct
            || self.marked_count.is_some()
            || self.pinned.len() + self.forbidden.len() > 0
    }
}
