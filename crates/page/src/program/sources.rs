//! Fills in each source of `programs/` for a position.

use super::lines::Program;
use super::template::Template;
use protocol::position::Code;
use protocol::words::{Words, message};
use solver::board::Square;
use solver::knight::KnightQuery;
use solver::placement::PlacementQuery;
use solver::placement::listing::classic_names;
use solver::reach::ReachQuery;

/// A program with more marked squares would be mostly their list, and Java would refuse it.
pub const MOST_SQUARES: usize = 1000;

/// Python allows 1,000 calls unless told otherwise, and needs a few for itself.
const PYTHON_DEPTH: i64 = 900;

/// On a larger board, the Pascal knight counts the squares of its table from the start.
const PASCAL_SIDE: i64 = 1000;

/// The source of a program in `code`; `None` for pseudo-code.
macro_rules! source {
    ($stem:literal, $code:expr) => {
        match $code {
            Code::Pseudo => None,
            Code::Pascal => Some(include_str!(concat!("../../../../programs/", $stem, ".pas"))),
            Code::Cpp => Some(include_str!(concat!("../../../../programs/", $stem, ".cpp"))),
            Code::Python => Some(include_str!(concat!("../../../../programs/", $stem, ".py"))),
            Code::Java => Some(include_str!(concat!("../../../../programs/", $stem, ".java"))),
        }
    };
}

/// This and the next two are `None` for pseudo-code, and with over [`MOST_SQUARES`] marked squares.
pub fn backtracking(
    query: &PlacementQuery,
    code: Code,
    is_iterative: bool,
    words: Words,
) -> Option<Program> {
    Some(backtracking_template(query, code, is_iterative, words)?.fill("backtracking", words))
}

pub(super) fn backtracking_template(
    query: &PlacementQuery,
    code: Code,
    is_iterative: bool,
    words: Words,
) -> Option<Template> {
    let shift = 1 - code.first_index();
    let indexes = |squares: &[Square]| {
        squares.iter().map(|square| Square::new(square.row - shift, square.col - shift)).collect()
    };
    Some(Template {
        code,
        source: source!("backtracking", code).filter(|_| query.marked() <= MOST_SQUARES)?,
        input: vec![query.n.to_string()],
        flags: vec![
            ("iterative", is_iterative),
            ("columns", query.piece.holds_column()),
            ("diagonals", query.piece.holds_diagonals()),
            ("deep", !is_iterative && query.n > PYTHON_DEPTH),
            ("marked", query.marked() > 0),
            ("spares", !query.pinned.is_empty()),
        ],
        lists: vec![("pinned", indexes(&query.pinned)), ("forbidden", indexes(&query.forbidden))],
        words: vec![
            ("$letter", classic_names(query.piece).1.trim().into()),
            ("$file", format!("{}.txt", classic_names(query.piece).0)),
            ("$n", query.n.to_string()),
            ("possible", words.text(message!("name-possible"))),
            ("solution", words.text(message!("name-solution"))),
            ("show", words.text(message!("name-show"))),
        ],
    })
}

pub fn breadth_first(query: &KnightQuery, code: Code, words: Words) -> Option<Program> {
    let KnightQuery { rows, cols, from, to, ref blocked } = *query;
    let is_small = rows.max(cols).is_some_and(|side| side <= PASCAL_SIDE);
    let case = rows.into_iter().chain(cols).chain([from.row, from.col, to.row, to.col]);
    let template = Template {
        code,
        source: source!("knight", code).filter(|_| blocked.len() <= MOST_SQUARES)?,
        input: one_case(case),
        flags: vec![
            ("bounded", rows.is_some()),
            ("hindered", query.is_hindered()),
            ("small", is_small),
        ],
        lists: vec![("blocked", blocked.to_vec())],
        words: vec![
            ("visited", words.text(message!("name-visited"))),
            ("level", words.text(message!("name-level"))),
        ],
    };
    Some(template.fill("knight", words))
}

pub fn reach(query: &ReachQuery, code: Code, words: Words) -> Option<Program> {
    let template = Template {
        code,
        source: source!("reach", code).filter(|_| query.blocked.len() <= MOST_SQUARES)?,
        input: one_case([query.rows, query.cols, query.at.row, query.at.col]),
        flags: Vec::new(),
        lists: vec![("blocked", query.blocked.to_vec())],
        words: vec![
            ("queen", words.text(message!("name-queen"))),
            ("king", words.text(message!("name-king"))),
        ],
    };
    Some(template.fill("reach", words))
}

/// The judges' convention: the number of cases, and then one to a line.
fn one_case(numbers: impl IntoIterator<Item = i64>) -> Vec<String> {
    let numbers: Vec<_> = numbers.into_iter().map(|number| number.to_string()).collect();
    vec!["1".into(), numbers.join(" ")]
}
