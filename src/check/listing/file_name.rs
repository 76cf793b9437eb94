//! The task that a file's name carries. The bytes of a classic listing have no room for one.
//!
//! `dame.txt` names the piece, and `dame-8-pinned-1.1_2.5-forbidden-4.4-distinct.txt` all of a task.
//! Where the squares would make too long a name, `dame-8-marked-14.txt` has the number of solutions.

use crate::board::Square;
use crate::placement::listing::Format;
use crate::placement::{Piece, Puzzle};
use crate::text::words::numerals;
use num_bigint::BigUint;
use num_traits::Zero;

/// Most file systems allow 255 bytes, and browsers add to a name that is taken.
const LONGEST_MARKS: usize = 120;

const PIECE_WORDS: [(Piece, &str); 3] = [
    (Piece::Queen, "queen queens nqueen nqueens dama dame damele regina regine reginele 皇后"),
    (Piece::Rook, "rook rooks tura ture turele turnuri 车"),
    (Piece::Bishop, "bishop bishops nebun nebuni nebunii 象"),
];

/// The name under which the page saves a listing of `count` solutions.
pub(crate) fn name_of_listing(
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

#[derive(Debug, Default, PartialEq)]
pub(super) struct Named {
    pub piece: Option<Piece>,
    pub n: Option<i64>,
    pub pinned: Vec<Square>,
    pub forbidden: Vec<Square>,
    pub is_distinct: bool,
    /// The number of solutions, if the marked squares are left to be told from the boards.
    pub marked_count: Option<u32>,
}

impl Named {
    pub fn of(path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase();
        let after = |key| name.split_once(key).map(|(_, rest)| rest);
        let squares = |key| {
            let list = after(key).and_then(|rest| {
                rest.split(|symbol: char| !symbol.is_ascii_digit() && !"._".contains(symbol)).next()
            });
            let square = |text: &str| {
                let mut numbers = numerals(text).map(|found| found.1);
                Some(Square::new(numbers.next()?, numbers.next()?))
            };
            list.unwrap_or("").split('_').filter_map(square).collect()
        };
        let is_word =
            |word: &str, known: &str| word == known || !known.is_ascii() && word.contains(known);
        let mut words = name.split(|symbol: char| !symbol.is_alphabetic());
        let piece = words.find_map(|word| {
            PIECE_WORDS
                .iter()
                .find(|entry| entry.1.split(' ').any(|known| is_word(word, known)))
                .map(|entry| entry.0)
        });
        // A browser calls a second copy "dame (1).txt".
        let size = numerals(&name).find(|(before, ..)| !before.ends_with('(')).map(|found| found.1);
        Self {
            piece,
            n: size
                .filter(|n| piece.is_some() && (1..=crate::limits::FREE_ROOKS as i64).contains(n)),
            pinned: squares("-pinned-"),
            forbidden: squares("-forbidden-"),
            is_distinct: name.contains("-distinct"),
            marked_count: after("-marked-")
                .and_then(|rest| numerals(rest).next()?.1.try_into().ok()),
        }
    }
}
