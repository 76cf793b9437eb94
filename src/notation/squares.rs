//! Reads typed squares: `3,5`, `(3, 5)`, `[3;5]`, `3 5` or `e4`, alone or in lists.

use super::{Notation, narrowed, try_read_integer};
use crate::board::Square;
use crate::refusal::{Refusal, Result, excerpt};

impl Notation {
    /// Reads one square.
    pub fn try_read_square(self, text: &str) -> Result<Square> {
        let narrow = narrowed(text);
        if let Some([row, col]) = self.grouped_pair(narrow.trim_matches(is_separator)) {
            return self.read_pair(row, col);
        }
        match self.read_line(&narrow)?.as_slice() {
            &[square] => Ok(square),
            _ => Err(Refusal::NotOneSquare { text: excerpt(text.trim()) }),
        }
    }

    /// Reads a list with any number of squares on each line, under an optional header.
    pub fn try_read_squares(self, text: &str) -> Result<Vec<Square>> {
        let text = narrowed(text).replace("\r\n", "\n").replace('\r', "\n");
        // Indented JSON breaks its lines inside a square, so there only brackets set squares apart.
        let is_json = text.trim_start().starts_with('[');
        let mut squares = Vec::new();
        let mut line = 1;
        for entry in text.split_inclusive(if is_json { ']' } else { '\n' }) {
            let before_end = entry.trim_end().matches('\n').count() as u32;
            if !squares.is_empty() || entry.contains(|symbol: char| symbol.is_ascii_digit()) {
                for group in entry.split(['(', ')', '[', ']']) {
                    let found = self.read_group(group);
                    squares.extend(found.map_err(|error| error.on_line(line + before_end))?);
                }
            }
            line += entry.matches('\n').count() as u32;
        }
        if squares.is_empty() {
            return Err(Refusal::NoSquare { text: excerpt(text.trim()) });
        }
        Ok(squares)
    }

    /// The two halves of a text such as `1,000, 2,000`, whose numbers have their thousands marked.
    fn grouped_pair(self, text: &str) -> Option<[&str; 2]> {
        let (row, col) = text.split_once(';').or(text.split_once(", "))?;
        let halves = [row.trim(), col.trim()];
        let is_number = |half: &&str| try_read_integer("coordinate", half, self.language).is_ok();
        let is_grouped = halves.iter().any(|half| half.contains(is_separator));
        (is_grouped && halves.iter().all(is_number)).then_some(halves)
    }

    /// In a list, `1,200, 2,500` can be one square or two, while `1,000, 2,000` can only be one.
    fn read_group(self, group: &str) -> Result<Vec<Square>> {
        let pairs = group.trim_matches(is_separator).split(';').map(|pair| {
            self.grouped_pair(pair).map(|[row, col]| match self.read_line(pair) {
                Ok(_) => Err(Refusal::ThousandsOrSquares { text: excerpt(pair.trim()) }),
                Err(_) => self.read_pair(row, col),
            })
        });
        let grouped: Option<Vec<_>> = pairs.collect();
        grouped.map_or_else(|| self.read_line(group), |squares| squares.into_iter().collect())
    }

    fn read_pair(self, row: &str, col: &str) -> Result<Square> {
        let coordinate = |word: &str| match try_read_integer("coordinate", word, self.language) {
            Ok(number) => Ok(number.saturating_add(self.shift())),
            Err(Refusal::NotANumber { .. }) => Err(Refusal::NotASquare { text: excerpt(word) }),
            Err(too_large) => Err(too_large),
        };
        self.on_board(Square::new(coordinate(row)?, coordinate(col)?), &format!("{row}, {col}"))
    }

    fn read_line(self, line: &str) -> Result<Vec<Square>> {
        let malformed = |text: &str| Refusal::NotASquare { text: excerpt(text.trim()) };
        let mut words = line.split(is_separator).filter(|word| !word.is_empty());
        if words.clone().zip(words.clone().skip(1)).any(|(one, next)| is_thousands(one, next)) {
            return Err(Refusal::ThousandsOrSquares { text: excerpt(line.trim()) });
        }
        let mut squares = Vec::new();
        while let Some(word) = words.next() {
            if word.starts_with(|symbol: char| symbol.is_ascii_alphabetic()) {
                let (file, rank) = split_chess_name(word).ok_or_else(|| malformed(word))?;
                let (rows, _) = self
                    .board
                    .size()
                    .ok_or_else(|| Refusal::ChessNameWithoutEdges { text: excerpt(word) })?;
                squares.push(self.on_board(Square::new(rows + 1 - rank, file), word)?);
            } else {
                let second = words.next().ok_or_else(|| malformed(line))?;
                squares.push(self.read_pair(word, second)?);
            }
        }
        Ok(squares)
    }

    /// Refuses a square off the board in the user's own terms.
    fn on_board(self, square: Square, typed: &str) -> Result<Square> {
        match self.board.size() {
            Some((rows, cols)) if !self.board.contains(square) => Err(Refusal::TypedOffBoard {
                text: excerpt(typed),
                first: self.square_name(Square::new(1, 1)),
                last: self.square_name(Square::new(rows, cols)),
            }),
            _ => self.board.try_check("square", square).map(|()| square),
        }
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || ",;()[]{}\"\u{feff}".contains(symbol)
}

/// Whether two words look like one number: nobody writes the coordinate after 1 as 000.
fn is_thousands(word: &str, next: &str) -> bool {
    let leading = word.trim_start_matches(['-', '−', '–', '+']);
    let is_digits = [leading, next].iter().all(|part| part.parse::<u16>().is_ok());
    let leads = leading.len() <= 3 && !leading.starts_with('0');
    is_digits && leads && next.len() == 3 && next.starts_with('0')
}

/// The file and the rank of a name such as `e4`, both counted from 1.
fn split_chess_name(word: &str) -> Option<(i64, i64)> {
    let (letters, digits) = word.split_at(word.find(|symbol: char| !symbol.is_ascii_alphabetic())?);
    let file = letters.bytes().try_fold(0i64, |file, letter| {
        file.checked_mul(26)?.checked_add(i64::from(letter.to_ascii_lowercase() - b'a') + 1)
    })?;
    Some((file, digits.parse().ok().filter(|&rank| rank >= 0)?))
}
