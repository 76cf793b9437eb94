//! The task in the name of a listing that we save. Its bytes have no room for one.
//!
//! `dame.txt` names the piece, and `dame-8-pinned-1.1_2.5-forbidden-4.4-distinct.txt` all of a task.
//! Where the squares would make too long a name, `dame-8-marked-14.txt` has the number of solutions.

use super::settings::Settings;
use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::Zero;
use solver::board::{Piece, Square};
use solver::limits::FREE_ROOKS;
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
        let names = squares.iter().map(|square| format!("{}.{}", square.row, square.col)).join("_");
        if names.is_empty() { names } else { format!("-{key}-{names}") }
    };
    let marks = listed("pinned", puzzle.pinned()) + &listed("forbidden", puzzle.forbidden());
    let marks = if marks.len() > LONGEST_MARKS { format!("-marked-{count}") } else { marks };
    let task = marks + if is_distinct { "-distinct" } else { "" };
    let needs_size = format == Format::Classic && (!task.is_empty() || count.is_zero());
    let size = if needs_size { format!("-{}", puzzle.n()) } else { String::new() };
    format.file_name(puzzle).replacen('.', &format!("{size}{task}."), 1)
}

/// What a file's name says of its task. By default that is nothing.
#[derive(Default)]
pub(super) struct SavedName {
    pub settings: Settings,
    /// The number of solutions, if the marked squares are left to be told from the boards.
    pub marked_count: Option<u32>,
}

impl SavedName {
    /// `None` for any name but one of ours.
    pub fn read(path: &str) -> Option<Self> {
        let (stem, extension) = path.rsplit(['/', '\\']).next()?.rsplit_once('.')?;
        // A browser calls a second copy "dame (1).txt".
        let copy = stem.strip_suffix(')').and_then(|stem| stem.rsplit_once('('));
        let copy = copy.filter(|(_, number)| number.parse::<u32>().is_ok());
        let stem = copy.map_or(stem, |(stem, _)| stem.trim_end());
        let format = match extension {
            "txt" => Format::Classic,
            "csv" => Format::Csv,
            _ => return None,
        };
        let mut fields = stem.split('-').peekable();
        let word = fields.next()?;
        let is_named = |&piece: &Piece| {
            let name = Puzzle::new(piece, 1).map(|puzzle| format.file_name(&puzzle));
            name.is_ok_and(|name| name.split(['-', '.']).next() == Some(word))
        };
        let piece = Piece::VARIANTS.iter().copied().find(is_named)?;
        let n = match fields.next() {
            Some(n) => Some(n.parse().ok().filter(|n| (1..=FREE_ROOKS as i64).contains(n))?),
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
        let is_distinct = piece == Piece::Queen && fields.next_if_eq(&"distinct").is_some();
        let piece = Some(piece);
        let settings = Settings { piece, n, pinned, forbidden, is_distinct, ..Settings::default() };
        fields.next().is_none().then_some(Self { settings, marked_count })
    }
}
