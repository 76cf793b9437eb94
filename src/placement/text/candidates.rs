//! The readings that the start of a text suggests, the plainest first.

use super::cells::{Alphabet, Cell, Split};
use super::prose::is_rule;
use super::reading::{Ending, Form, Grid, Reading, Rules};
use crate::text::Parts;
use crate::text::words::*;
use std::cmp::Reverse;

/// So many stretches tell what a text is made of.
const SURVEYED: usize = 400;
/// Nobody prints such long rows in any but a plain form.
const LONGEST_FANCY: usize = 1 << 18;

/// The different `items` with their counts, the commonest first, and of equals the earliest.
pub(super) fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    const MOST_KINDS: usize = 64;
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter().position(|entry| entry.0 == item) {
            Some(index) => counts[index].1 += 1,
            None if counts.len() < MOST_KINDS => counts.push((item, 1)),
            None => {}
        }
    }
    counts.sort_by_key(|entry| Reverse(entry.1));
    counts
}

pub(super) struct Candidates<'a> {
    head: &'a [Parts],
    /// The stretches, less their labels.
    bodies: Vec<&'a str>,
    /// The rows that are nothing but numbers, and more than one.
    lists: Vec<Vec<i64>>,
    /// The wording that most lines with several numbers have.
    wording: Option<u64>,
    wanted: Option<usize>,
    is_fancy_allowed: bool,
}

impl<'a> Candidates<'a> {
    /// `wanted` is the side that the task has, if it has one.
    pub fn new(head: &'a [Parts], wanted: Option<usize>) -> Self {
        let texts = head.iter().flat_map(Parts::texts).filter(|text| !text.trim().is_empty());
        let bodies: Vec<_> = texts.take(SURVEYED).map(without_label).collect();
        let form = Form::Lists { first: 0, is_run_together: false };
        let mut cells = Vec::new();
        let mut numbers = |body: &&str| {
            let number = |cell: &Cell| {
                if let Cell::Column(number) = cell { Some(i64::from(*number)) } else { None }
            };
            (form.read_cells(body, &mut cells) && cells.len() > 1)
                .then(|| cells.iter().filter_map(number).collect())
        };
        let lists = bodies.iter().filter_map(&mut numbers).collect();
        let is_fancy_allowed = bodies.iter().all(|body| body.len() < LONGEST_FANCY);
        let lines = head.iter().take(SURVEYED).map(Parts::line);
        let wordings = tally(lines.filter(|line| numerals(line).nth(1).is_some()).map(wording));
        Self {
            head,
            bodies,
            lists,
            wording: wordings.first().and_then(|entry| entry.0),
            wanted,
            is_fancy_allowed,
        }
    }

    /// Whether the rows of numbers are zeros and ones, and have both.
    pub fn has_bits(&self) -> bool {
        let numbers = || self.lists.iter().flatten();
        numbers().all(|number| matches!(number, 0 | 1)) && numbers().min() != numbers().max()
    }

    /// Whether the text could as well be 2 x 2 matrices as lists.
    pub fn has_rows_of_two_bits(&self) -> bool {
        self.has_bits() && self.lists.len() > 1 && self.lists.iter().all(|list| list.len() == 2)
    }

    pub fn all(&self) -> Vec<Reading> {
        let mut readings = self.grids(Split::Symbols, Alphabet::Letters);
        let has_digits =
            self.bodies.iter().any(|body| body.contains(|symbol: char| symbol.is_ascii_digit()));
        if has_digits {
            readings.extend(self.matrices());
        }
        readings.extend(self.lists());
        if self.is_fancy_allowed {
            readings.extend(self.own_grids());
            readings.extend(has_digits.then(|| self.squares()).into_iter().flatten());
        }
        readings.retain(|reading| self.is_fancy_allowed || reading.is_plain());
        readings
    }

    fn matrices(&self) -> Vec<Reading> {
        let numbers = || self.lists.iter().flatten();
        let zeros = numbers().filter(|&&number| number == 0).count();
        let mut readings = Vec::new();
        if 3 * zeros > numbers().count() || self.has_bits() {
            readings.extend(self.grids(Split::Words, Alphabet::Numbers(1)));
            // Some programs write each piece's own number.
            let numbered = self.grids(Split::Words, Alphabet::Numbers(i64::MAX)).into_iter();
            readings.extend(numbered.filter(|reading| reading.is_plain() && !self.has_bits()));
        }
        if self
            .bodies
            .iter()
            .flat_map(|body| words(body))
            .any(|word| word.len() > 1 && is_bits(word))
        {
            readings.extend(self.grids(Split::Symbols, Alphabet::Numbers(1)));
        }
        readings
    }

    /// Grids in the symbols that the text itself uses, one of which is the piece.
    fn own_grids(&self) -> Vec<Reading> {
        let has_wall =
            |wall: &char| self.head.iter().take(SURVEYED).any(|parts| parts.line().contains(*wall));
        let boxes = ['|', '│', '┃', '║', ',', ';', '\t', ']']
            .into_iter()
            .filter(has_wall)
            .map(Split::Boxes);
        let mut readings = Vec::new();
        for split in [Split::Symbols, Split::Words].into_iter().chain(boxes) {
            let lines = || self.head.iter().take(SURVEYED).map(Parts::line).collect();
            let texts: Vec<_> =
                if split == Split::Boxes(']') { lines() } else { self.bodies.clone() };
            for alphabet in own_alphabets(&texts, split) {
                readings.extend(self.grids(split, alphabet));
            }
        }
        readings
    }

    /// One kind of grid, with each of the choices that this text leaves open.
    fn grids(&self, split: Split, alphabet: Alphabet) -> Vec<Reading> {
        let is = |symbol: char, is_it: fn(Cell) -> bool| {
            alphabet.cell(symbol.encode_utf8(&mut [0; 4])).is_some_and(is_it)
        };
        let is_piece = |symbol| is(symbol, |cell| matches!(cell, Cell::Piece(_)));
        let is_blank = |symbol| is(symbol, |cell| !matches!(cell, Cell::Piece(_)));
        let rows = || self.bodies.iter().filter(|body| !has_word(body));
        let is_mixed = |row: &&&str| {
            let has_forbidden = row.contains('*') && row.contains(['.', '_']);
            (symbols(row).any(is_piece) || has_forbidden) && symbols(row).any(is_blank)
        };
        let has_pieces = rows().any(|row| is_mixed(&row));
        let in_rows =
            rows().filter(|row| !has_pieces || is_mixed(row)).flat_map(|row| symbols(row));
        let blanks: String = tally(in_rows.filter(|&symbol| is_blank(symbol)))
            .into_iter()
            .map(|entry| entry.0)
            .collect();
        let is_empty_row = |row: &&str| {
            is_rule(row) && symbols(row).all(|symbol| symbol == '*' || blanks.contains(symbol))
        };
        let has_empty_rows = rows().any(is_empty_row) || matches!(split, Split::Boxes(_));
        let rules = [Rules::Nowhere, Rules::BetweenBoards, Rules::Everywhere];

        let mut readings = Vec::new();
        let form = |rules| {
            Form::Grid(Grid { split, alphabet: alphabet.clone(), rules, blanks: blanks.clone() })
        };
        for &rules in &rules[..if has_empty_rows { 3 } else { 1 }] {
            let square =
                |or_blank_line| Reading::new(form(rules), Ending::Square { or_blank_line });
            readings.extend([
                square(true),
                square(false),
                Reading { has_index: true, ..square(true) },
            ]);
        }
        readings.extend(
            [Ending::Row, Ending::BlankLine]
                .map(|ending| Reading::new(form(Rules::Nowhere), ending)),
        );
        readings.extend(
            self.wanted.map(|n| Reading {
                n: Some(n),
                ..Reading::new(form(Rules::Nowhere), Ending::Count)
            }),
        );
        readings
    }

    fn lists(&self) -> Vec<Reading> {
        if self.has_bits() && self.lists.iter().any(|list| list.len() > 2) {
            return Vec::new();
        }
        let is_long_number =
            |word: &str| word.len() > 1 && word.bytes().all(|digit| digit.is_ascii_digit());
        let has_runs = self
            .bodies
            .iter()
            .flat_map(|body| words(body))
            .any(|word| is_long_number(word) && (word.len() == 2 || !is_bits(word)));
        let mut readings = Vec::new();
        for is_run_together in [false].into_iter().chain(has_runs.then_some(true)) {
            for first in self.firsts(is_run_together) {
                let reading = |ending| Reading {
                    wording: self.wording,
                    ..Reading::new(Form::Lists { first, is_run_together }, ending)
                };
                readings.push(reading(Ending::Row));
                readings.extend(
                    self.has_index().then(|| Reading { has_index: true, ..reading(Ending::Row) }),
                );
                readings.push(reading(Ending::BlankLine));
                readings.extend(
                    self.sides(first, is_run_together)
                        .map(|n| Reading { n: Some(n), ..reading(Ending::Count) }),
                );
            }
        }
        readings
    }

    fn squares(&self) -> Vec<Reading> {
        let has_names = self
            .bodies
            .iter()
            .flat_map(|body| words(body))
            .any(|word| read_square_name(word).is_some());
        let pairs = [1, 0].map(|first| Form::Pairs { first });
        let mut readings = Vec::new();
        for form in has_names.then_some(Form::Names).into_iter().chain(pairs) {
            for wording in [None].into_iter().chain(self.wording.map(Some)) {
                let reading = |ending| Reading { wording, ..Reading::new(form.clone(), ending) };
                readings.extend([Ending::Line, Ending::BlankLine].map(reading));
                readings.extend((form == Form::Names).then(|| reading(Ending::Row)));
                let sides = self.sides(reading(Ending::Count).first_column().unwrap_or(1), false);
                readings.extend(sides.map(|n| Reading { n: Some(n), ..reading(Ending::Count) }));
            }
        }
        readings
    }

    fn numerals(&self) -> impl Iterator<Item = &str> {
        let rows =
            self.bodies.iter().filter(|body| !has_word(body) || numerals(body).nth(1).is_some());
        rows.flat_map(|row| row.split(|symbol: char| !symbol.is_ascii_digit()))
            .filter(|digits| !digits.is_empty())
    }

    /// Columns count from 1, unless a 0 suggests otherwise.
    fn firsts(&self, is_run_together: bool) -> impl Iterator<Item = i64> + use<> {
        let has_zero = match self.lists.is_empty() || is_run_together {
            true => self.numerals().any(|digits| {
                digits == "0" || is_run_together && digits.len() > 2 && digits.contains('0')
            }),
            false => self.lists.iter().flatten().any(|&number| number == 0),
        };
        has_zero.then_some(0).into_iter().chain([1])
    }

    /// Where nothing shows the end of a board, its side is the task's, or follows from the numbers.
    fn sides(&self, first: i64, is_run_together: bool) -> impl Iterator<Item = usize> + use<> {
        let counts = tally(self.numerals());
        let is_column = |number: &i64| counts.iter().any(|entry| entry.0.parse() == Ok(*number));
        let columns = match is_run_together {
            true => tally(self.numerals().map(str::len).filter(|&length| length > 2))
                .first()
                .map_or(0, |entry| entry.0),
            false => (first..).take_while(is_column).count(),
        };
        self.wanted.into_iter().chain(Some(columns).filter(|&n| n > 2 && Some(n) != self.wanted))
    }

    /// Whether the rows start with their own numbers, or with the unused slot of an array from 1.
    fn has_index(&self) -> bool {
        let is_row = |body: &&&str| {
            numerals(body).nth(1).is_some() && [None, self.wording].contains(&wording(body))
        };
        let rows = self.bodies.iter().filter(is_row);
        let firsts: Vec<_> = rows.filter_map(|row| Some(numerals(row).next()?.1)).collect();
        let steps =
            firsts.windows(2).filter(|pair| pair[1].checked_sub(pair[0]) == Some(1)).count();
        let has_slot = |list: &Vec<i64>| Some(list.len() - 1) == self.wanted && list[0] <= 0;
        4 * (steps + 2) >= 3 * firsts.len() && firsts.iter().take(3).any(|&first| first <= 1)
            || self.lists.iter().all(|list| !list.is_empty() && has_slot(list))
                && !self.lists.is_empty()
    }
}

/// The alphabets that the commonest kinds of row in `texts` suggest.
fn own_alphabets(texts: &[&str], split: Split) -> Vec<Alphabet> {
    /// A piece and a square of each colour, and the row's name.
    const MOST_SYMBOLS: usize = 4;
    let row = |text: &&str| {
        let mut cells: Vec<(String, usize)> = Vec::new();
        let is_row = split.all(text, |cell| {
            match cells.iter().position(|entry| entry.0 == cell) {
                Some(index) => cells[index].1 += 1,
                None => cells.push((cell.into(), 1)),
            }
            cells.len() <= MOST_SYMBOLS
        });
        let width: usize = cells.iter().map(|entry| entry.1).sum();
        (is_row && (width > cells.len() || width == 2)).then_some((width, cells))
    };
    let rows: Vec<_> = texts.iter().filter_map(row).collect();
    let mut alphabets = Vec::new();
    for (width, count) in tally(rows.iter().map(|row| row.0)).into_iter().take(2) {
        let cells = || rows.iter().filter(|row| row.0 == width).flat_map(|row| &row.1);
        let uses = |symbol: &str| {
            cells().filter(|entry| entry.0 == symbol).map(|entry| entry.1).sum::<usize>()
        };
        let common = tally(cells().map(|entry| entry.0.as_str())).into_iter().map(|entry| entry.0);
        // A rare symbol is a slip or a label, and no kind of square.
        let mut symbols: Vec<_> =
            common.filter(|symbol| 3 * uses(symbol) > count).take(MOST_SYMBOLS).collect();
        symbols.sort_by_key(|symbol| uses(symbol));
        let is_numbers =
            symbols.iter().all(|symbol| read_number(symbol).is_some_and(|number| number >= 0));
        let is_letters = symbols.iter().all(|symbol| Alphabet::Letters.cell(symbol).is_some());
        let has_letter = symbols
            .iter()
            .any(|symbol| matches!(Alphabet::Letters.cell(symbol), Some(Cell::Piece(_))));
        if is_numbers || is_letters && has_letter {
            continue;
        }
        let pieces = symbols
            .iter()
            .filter(|symbol| {
                symbol.contains(|part| !('─'..='╿').contains(&part))
                    && symbols.len() > 1
                    && uses(symbol) <= count
            })
            .map(Some);
        for piece in pieces.chain((symbols.len() == 1 && !is_letters).then_some(None)) {
            let empties =
                symbols.iter().filter(|symbol| Some(*symbol) != piece).map(|&symbol| symbol.into());
            let alphabet = Alphabet::Own {
                piece: piece.map(|&piece| piece.into()),
                empties: empties.collect(),
            };
            alphabets.extend((!alphabets.contains(&alphabet)).then_some(alphabet));
        }
    }
    alphabets
}
