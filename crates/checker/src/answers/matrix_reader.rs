//! Reads a matrix with a value for each square, less the names of its rows and columns.

use super::pasted::Pasted;
use crate::text::words::{
    commonest, has_word, is_hole, is_rule, read_number, tally, without_label, wording, words,
};
use crate::text::{Parts, Topic, excerpt};
use crate::{Refusal, Result};

/// `None` is a square without a value.
type Value = Option<u64>;

pub(super) struct Matrix {
    pub cols: usize,
    /// In reading order.
    pub cells: Vec<Value>,
    /// The line of each row.
    pub lines: Vec<u32>,
}

struct Row<'a> {
    parts: &'a Parts,
    /// Or the first word that is no value.
    cells: std::result::Result<Vec<Value>, &'a str>,
    width: usize,
}

fn value(word: &str) -> Option<Value> {
    match read_number(word) {
        Some(number) => Some(u64::try_from(number).ok()),
        None => (is_hole(word) || [".", "#", "*", "x", "X"].contains(&word)).then_some(None),
    }
}

fn rows_in(parts: &Parts) -> impl Iterator<Item = Row<'_>> {
    let is_frame = |text: &str| is_rule(text) && (!text.contains(' ') || text.contains('+'));
    let bodies = parts.texts().filter(move |text| !text.contains(['>', '→']) && !is_frame(text));
    bodies.filter_map(move |text| {
        let values: Vec<_> =
            words(without_label(text)).skip_while(|word| value(word).is_none()).collect();
        let cells = values.iter().map(|&word| value(word).ok_or(word)).collect();
        let count = values.iter().filter(|word| value(word).is_some()).count();
        (2 * count > values.len()).then_some(Row { parts, cells, width: values.len() })
    })
}

/// Whether the `cells` count up or down by one, as names do.
fn are_names(cells: impl Iterator<Item = Value>) -> bool {
    let names: Vec<_> = cells.map(|cell| cell.map_or(-9, |name| name as i64)).collect();
    let counts_by = |step| names.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(step));
    names.iter().any(|&name| name == 0 || name == 1) && (counts_by(1) || counts_by(-1))
}

impl Matrix {
    /// `None` if the text has none, and so may be a path or a number. `size` is that of the board.
    pub fn read(
        pasted: &mut Pasted,
        size: Option<(i64, i64)>,
        topic: Topic,
    ) -> Result<Option<Self>> {
        let mut rows: Vec<_> = pasted.lines.iter().flat_map(rows_in).collect();
        let is_narrow = size.is_some_and(|size| size.1 == 1);
        let widths =
            tally(rows.iter().map(|row| row.width).filter(|&width| width > 1 || is_narrow));
        let Some(&(width, _)) = widths.iter().max_by_key(|&&(width, count)| width * count) else {
            return Ok(None);
        };
        let full = rows.iter().filter(|row| row.width == width);
        let usual = commonest(full.map(|row| wording(row.parts.line())));
        let is_row = |row: &Row| {
            let has_other_words =
                has_word(row.parts.line()) && Some(wording(row.parts.line())) != usual;
            row.width == width
                || row.width > 1 && (!has_other_words || row.width > 2 && row.width + 1 == width)
        };
        rows.retain(is_row);
        let is_header = |row: &Row, count: usize| {
            let is_spare = row.width < width || size.is_some_and(|size| count as i64 > size.0);
            let has_names = row.cells.as_ref().is_ok_and(|cells| are_names(cells.iter().copied()));
            count > 1 && is_spare && has_names
        };
        let is_headed = rows.first().is_some_and(|row| is_header(row, rows.len()));
        rows.drain(..usize::from(is_headed));
        let count = rows.len();
        rows.pop_if(|row| is_header(row, count));

        let values = || rows.iter().filter_map(|row| row.cells.as_ref().ok());
        let fills_board = size == Some((rows.len() as i64, width as i64)) && rows.len() * width > 1;
        // Pairs are the squares of a path, unless they have a start and squares that are never reached.
        let is_map = values().flatten().filter(|&&cell| cell == Some(0)).count() == 1
            && (width != 2 || values().flatten().any(Option::is_none));
        let is_wide = width > 2 && rows.iter().filter(|row| row.width > 2).count() > 1;
        if !(is_wide || fills_board && (is_map || topic == Topic::Squares)) {
            return Ok(None);
        }
        let may_be_named = size.map_or(is_headed, |size| width as i64 > size.1);
        let has_names = |at: usize| {
            may_be_named && are_names(values().map(|cells| cells.get(at).copied().flatten()))
        };
        let start = usize::from(has_names(0));
        let has_spare = size.is_some_and(|size| (width - start) as i64 > size.1);
        let end = width - usize::from(has_spare && has_names(width - 1));

        let mut matrix = Self { cols: end - start, cells: Vec::new(), lines: Vec::new() };
        for Row { parts, cells, .. } in rows {
            let line = parts.number;
            let cells =
                cells.map_err(|word| Refusal::NotAValue { text: excerpt(word) }.on_line(line))?;
            if cells.len() != width {
                return Err(Refusal::MatrixRow { cells: cells.len(), cols: width }.on_line(line));
            }
            matrix.cells.extend(&cells[start..end]);
            matrix.lines.push(line);
        }
        pasted.skip_all_but(&matrix.lines, topic);
        Ok(Some(matrix))
    }
}
