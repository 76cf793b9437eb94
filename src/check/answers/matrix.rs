//! Checks a matrix with a number for each square: a knight's distances, or a queen's counts.

use super::pasted::Pasted;
use crate::board::{Offset, Square, Window};
use crate::check::{Exhibit, Review, Shown, Verdict};
use crate::knight::DistanceMap;
use crate::notation::Labels;
use crate::reach::try_queen_only_map;
use crate::refusal::{Refusal, Result, excerpt};
use crate::request::{KnightQuery, ReachQuery};
use crate::text::Parts;
use crate::text::words::{has_word, is_hole, read_number, without_label, words};
use crate::wire::Squares;
use crate::words::{Message, Words, message};

/// Programs write such a number for a square that was never reached.
const LEAST_INFINITY: i64 = 999_999;

pub(super) struct Matrix {
    cols: usize,
    /// In reading order. `None` is a square without a value.
    cells: Vec<Option<u64>>,
}

fn cell(word: &str) -> Option<Option<u64>> {
    match read_number(word) {
        Some(number) => Some(u64::try_from(number).ok()),
        None => {
            (is_hole(word) || [".", "#", "*", "x", "X", "Infinity"].contains(&word)).then_some(None)
        }
    }
}

fn rows_in(parts: &Parts) -> impl Iterator<Item = (&str, Option<Vec<Option<u64>>>)> {
    let bodies = parts
        .texts()
        .map(|text| if text.contains(['>', '→']) { text } else { without_label(text) });
    bodies
        .filter(|body| words(body).next().is_some())
        .map(|body| (body, words(body).map(cell).collect()))
}

impl Matrix {
    /// Whether a text is rows of numbers, and not the squares of a path.
    pub fn is_in(pasted: &Pasted, size: Option<(i64, i64)>) -> bool {
        let rows: Vec<_> = pasted.lines.iter().flat_map(rows_in).filter_map(|row| row.1).collect();
        let fills_board = size.is_some_and(|(count, cols)| {
            rows.len() as i64 == count && rows.iter().all(|row| row.len() as i64 == cols)
        });
        let has_one_start = rows.iter().flatten().filter(|&&cell| cell == Some(0)).count() == 1;
        let has_holes =
            rows.iter().flatten().any(Option::is_none) && rows.iter().all(|row| row.len() > 1);
        rows.iter().filter(|row| row.len() > 2).count() > 1
            || fills_board && has_one_start && (has_holes || rows[0].len() != 2)
    }

    pub fn read(pasted: &mut Pasted) -> Result<Self> {
        let mut matrix = Self { cols: 0, cells: Vec::new() };
        for parts in std::mem::take(&mut pasted.lines) {
            let filled = matrix.cells.len();
            for (body, row) in rows_in(&parts) {
                let numbers = words(body).filter(|word| cell(word).is_some()).count();
                match row {
                    // A number under a heading, such as the answer, is no row.
                    Some(row) if row.len() == 1 && (matrix.cols > 1 || has_word(parts.line())) => {}
                    Some(row) if matrix.cols == 0 || row.len() == matrix.cols => {
                        matrix.cols = row.len();
                        matrix.cells.extend(row);
                    }
                    Some(row) => {
                        return Err(Refusal::MatrixRow { cells: row.len(), cols: matrix.cols }
                            .on_line(parts.number));
                    }
                    None if numbers > 1 && 2 * numbers > words(body).count() => {
                        let word = words(body).find(|word| cell(word).is_none()).unwrap_or(body);
                        return Err(
                            Refusal::NotAValue { text: excerpt(word) }.on_line(parts.number)
                        );
                    }
                    None => {}
                }
            }
            if matrix.cells.len() == filled {
                pasted.skip(&parts);
            }
        }
        if matrix.cells.is_empty() { Err(Refusal::NoAnswer) } else { Ok(matrix) }
    }

    /// Its value, if it is just one number.
    pub fn lone_value(&self) -> Option<u64> {
        if let [value] = self.cells[..] { value } else { None }
    }

    fn size(&self) -> (i64, i64) {
        ((self.cells.len() / self.cols) as i64, self.cols as i64)
    }

    fn window(&self, corner: Square) -> Result<Window> {
        Window::try_new(corner, self.size().0 as u32, self.cols as u32)
    }

    /// Refuses a matrix that is not the size of the board.
    fn whole_board(&self, (board_rows, board_cols): (i64, i64)) -> Result<Window> {
        match self.size() {
            size if size == (board_rows, board_cols) => self.window(Square::new(1, 1)),
            (rows, cols) => Err(Refusal::MatrixSize { rows, cols, board_rows, board_cols }),
        }
    }

    pub async fn review_distances(
        mut self,
        query: &KnightQuery,
        words: Words,
        labels: Labels,
    ) -> Result<Review> {
        self.cells
            .iter_mut()
            .for_each(|cell| *cell = cell.filter(|&moves| moves < LEAST_INFINITY as u64));
        let window = match query.rows.zip(query.cols) {
            Some(size) => self.whole_board(size)?,
            // On the infinite board, its 0 says where it lies.
            None => {
                let start = self
                    .cells
                    .iter()
                    .position(|&cell| cell == Some(0))
                    .ok_or(Refusal::MatrixWithoutStart)?;
                self.window(
                    query.from
                        + Offset::new(-((start / self.cols) as i64), -((start % self.cols) as i64)),
                )?
            }
        };
        let truth =
            DistanceMap::try_new(query.terrain()?, query.from)?.try_distances(window).await?;
        let shown = |values, wrong| Shown::Distances { query: query.clone(), values, wrong };
        Ok(self.compare(window, &truth, &query.blocked, shown, words, labels))
    }

    pub async fn review_counts(
        self,
        query: &ReachQuery,
        words: Words,
        labels: Labels,
    ) -> Result<Review> {
        let window = self.whole_board((query.rows, query.cols))?;
        let truth = try_queen_only_map(&query.terrain()?, window).await?;
        let shown = |values, wrong| Shown::Counts { query: query.clone(), values, wrong };
        Ok(self.compare(window, &truth, &query.blocked, shown, words, labels))
    }

    /// Whatever stands on a `blocked` square is taken for its mark.
    fn compare(
        &self,
        window: Window,
        truth: &[Option<u64>],
        blocked: &[Square],
        shown: impl FnOnce(Vec<(Square, u64)>, Squares) -> Shown,
        words: Words,
        labels: Labels,
    ) -> Review {
        let cells = || {
            window
                .squares()
                .zip(self.cells.iter().copied().zip(truth.iter().copied()))
                .filter(|cell| blocked.binary_search(&cell.0).is_err())
        };
        let wrong: Vec<_> = cells().filter(|(_, (given, due))| given != due).collect();
        let value = |value: Option<u64>| {
            value.map_or(message!("matrix-none"), |value| message!("matrix-value", value = value))
        };
        // The nearest wrong distance is the one from which the others follow.
        let (verdict, headline, detail): (_, _, Message) = match wrong
            .iter()
            .min_by_key(|(_, (_, due))| due.unwrap_or(u64::MAX))
        {
            None => (
                Verdict::Right,
                message!("matrix-right"),
                message!("matrix-all", count = cells().count()),
            ),
            Some(&(square, (given, due))) => (
                Verdict::Wrong,
                message!("matrix-wrong", count = wrong.len()),
                message!("matrix-first", square = square, given = value(given), due = value(due)),
            ),
        };
        let mut review = Review::new(verdict, headline, words, labels);
        review.details.push(words.sentence(detail));
        let values = cells().filter_map(|(square, (given, _))| Some((square, given?))).collect();
        let shown = shown(values, Squares(wrong.iter().map(|cell| cell.0).collect()));
        review.exhibits.push(Exhibit { caption: words.text(message!("matrix-yours")), shown });
        review
    }
}
