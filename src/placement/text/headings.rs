//! Tells titles, labels and rules from the rows of a board.

use super::cells::{Cell, is_bits, is_delimiter, is_space, read_cells, read_number, words};

/// Whether a line is words or a frame, and not cells with a slip among them.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |letters: &str| {
        letters.len() >= 3 && letters.chars().any(|letter| Cell::of(letter).is_none())
    };
    let is_size = |word: &str| {
        let sides = word.split_once(['x', 'X', '×']);
        sides.is_some_and(|(rows, cols)| rows == cols && rows.parse::<u32>().is_ok())
    };
    line.starts_with(['#', '+', '`'])
        || line.contains([':', '='])
        || line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word)
        || words(line).next().is_some_and(is_size)
}

/// Whether what follows a label is a board, as in `Solution 1: 2 4 1 3`, and not a total or a time.
pub(super) fn is_board_text(text: &str) -> bool {
    !is_prose(text)
        && (text.starts_with(['[', '{']) || words(text).nth(2).is_some())
        && text.chars().all(|symbol| {
            symbol.is_ascii_digit()
                || is_space(symbol)
                || is_delimiter(symbol)
                || Cell::of(symbol).is_some()
                || "[](){}\"'".contains(symbol)
        })
}

pub(super) fn is_mostly_numbers(line: &str) -> bool {
    let numbers = numbers(line).count();
    // "# " starts a comment, but "#N/A" is a spreadsheet's broken cell.
    !line.starts_with("# ") && numbers >= 3 && 2 * numbers > words(line).count()
}

/// Whether `line` would be a list of columns like `next`, but for one word.
pub(super) fn resembles_list(line: &str, next: &str) -> bool {
    let n = numbers(next).count();
    numbers(next).any(|col| col > 1)
        && numbers(line).count() + 1 >= n
        && numbers(line).all(|col| col as usize <= n)
}

/// Whether a line above the first board is a title without words: a size, a count or a date.
pub(super) fn is_bare_title(line: &str, next: &str) -> bool {
    let is_number = |text: &str| text.bytes().all(|symbol| symbol.is_ascii_digit());
    if is_number(line) {
        // The rows of a 0/1 matrix without spaces are numbers too.
        let is_its_side = line.parse() == Ok(next.len());
        let heads_matrix = next.len() > 1 && is_bits(next) && (is_its_side || !is_bits(line));
        return heads_matrix || !is_number(next);
    }
    let cells = symbols(line).filter(|&symbol| Cell::of(symbol).is_some()).count();
    !line.contains(['[', '(', '{', '"', '\''])
        && 2 * cells < symbols(line).count()
        && words(line).all(|word| read_cells(word, true, &mut Vec::new()).is_err())
}

/// The symbol that `line` repeats, if it may be a rule between boards.
pub(super) fn rule_symbol(line: &str) -> Option<char> {
    let first = symbols(line).next().filter(|first| matches!(first, '-' | '_' | '*'))?;
    (symbols(line).all(|symbol| symbol == first) && symbols(line).nth(2).is_some()).then_some(first)
}

/// Whether `line`, which repeats `symbol`, is an empty row in the same grid as its `neighbour`.
pub(super) fn is_row_beside(line: &str, symbol: char, neighbour: &str) -> bool {
    let cells = |text| symbols(text).filter(|&symbol| Cell::of(symbol).is_some()).count();
    cells(line) == cells(neighbour)
        && (symbol == '*' || neighbour.contains(symbol))
        && !is_prose(neighbour)
}

/// What follows the `1.` or `1)` of a numbered list.
pub(super) fn after_numbering(line: &str) -> Option<&str> {
    let after_digits = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')'])?;
    // NumPy writes the row 1 0 0 as "1. 0. 0."
    let is_numbering = after_digits.len() < line.len() && !rest.contains('.');
    (is_numbering && rest.starts_with(is_space)).then(|| rest.trim_start())
}

fn numbers(line: &str) -> impl Iterator<Item = u32> {
    words(line).filter_map(|word| read_number(word.trim_matches(['[', ']', '"'])))
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&symbol| !is_space(symbol) && !is_delimiter(symbol))
}
