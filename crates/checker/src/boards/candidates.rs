//! The readings that the start of a text suggests.

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::fen::is_fen;
use super::header::is_table_header;
use super::reading::{Form, Layout, Reading, Rules, Split};
use super::row::{self, pairs_in};
use super::splitting;
use crate::text::Parts;
use crate::text::words::{commonest, has_word, is_gap, symbols, tally, without_label, words};
use itertools::Itertools;
use rustc_hash::FxHashSet;

/// So many stretches tell which symbols a text uses.
const SURVEYED: usize = 400;
/// Nobody prints such long rows in any but a plain form.
const LONGEST_FANCY: usize = 1 << 18;
/// What a text is held to that shows no size and was given none.
pub const USUAL_SIDE: usize = 8;

/// A run of cells in the head, and the wording of its line.
struct Sample {
    cells: Vec<Cell>,
    wording: Option<u64>,
}

/// `wanted` is the side that the task has, if it has one. Of readings that make as much sense, the
/// first is taken.
pub(super) fn candidates(head: &[Parts], wanted: Option<usize>) -> Vec<Reading> {
    let texts = || head.iter().flat_map(Parts::texts);
    let is_fancy_allowed = texts().all(|text| text.len() < LONGEST_FANCY);
    let plain = |form, split| Reading { form, split, ..Reading::default() };
    let mut forms = vec![
        plain(Form::Grid(Alphabet::Letters), Split::Symbols),
        plain(Form::Grid(Alphabet::Bits), Split::Words),
        plain(Form::Grid(Alphabet::Bits), Split::Symbols),
        plain(Form::Lists, Split::Words),
    ];
    if is_fancy_allowed {
        forms.extend([plain(Form::Lists, Split::Symbols), plain(Form::Lists, Split::Joints)]);
        forms.extend([plain(Form::Pairs, Split::Words), plain(Form::Names, Split::Joints)]);
        let has_wall = |wall: &char| head.iter().any(|parts| parts.line().contains(*wall));
        let boxes = ['|', '│', '┃', '║', ',', ';', '\t', ']', ')'].into_iter().filter(has_wall);
        for split in [Split::Symbols, Split::Words].into_iter().chain(boxes.map(Split::Boxes)) {
            let is_boxed = matches!(split, Split::Boxes(_));
            let usual = [Alphabet::Letters, Alphabet::Bits].into_iter().filter(|_| is_boxed);
            let alphabets = usual.chain(own_alphabets(head, split));
            forms.extend(alphabets.map(|alphabet| plain(Form::Grid(alphabet), split)));
        }
    }
    let is_plain = |reading: &Reading| reading.layout == Layout::Rows && !reading.has_index;
    let readings = forms.into_iter().flat_map(|form| readings_in(form, head, wanted));
    let readings = readings.filter(|reading| is_fancy_allowed || is_plain(reading));
    let field = texts().flat_map(words).find(|word| is_fen(word));
    let sized = |form, n| Reading { form, n, ..Reading::default() };
    let fen = field.map(|field| sized(Form::Fen, field.split('/').count()));
    readings.chain(fen).chain([sized(Form::Prose, wanted.unwrap_or(USUAL_SIDE))]).collect()
}

/// The stretches of a line, or all of it where its brackets may be part of its cells.
fn texts_in(parts: &Parts, split: Split) -> Vec<&str> {
    match split {
        Split::Boxes(wall) if wall != ',' => vec![parts.line()],
        _ => parts.texts().collect(),
    }
}

fn own_alphabets(head: &[Parts], split: Split) -> Vec<Alphabet> {
    let cells_of = |text| {
        let mut cells = Vec::new();
        match split {
            Split::Symbols => cells.extend(without_label(text).matches(|symbol| !is_gap(symbol))),
            Split::Words => splitting::each(split, without_label(text), |word| cells.push(word)),
            _ => splitting::each(split, text, |word| cells.push(word)),
        }
        cells
    };
    let texts = head.iter().flat_map(|parts| texts_in(parts, split));
    let mut alphabets = Alphabet::suggested_by(&texts.take(SURVEYED).map(cells_of).collect_vec());
    // Boxes that all hold the same are not known to be a board.
    if matches!(split, Split::Boxes(_)) {
        alphabets.retain(|own| !matches!(own, Alphabet::Own { piece: None, numbers: None, .. }));
    }
    alphabets
}

fn samples(reading: &Reading, head: &[Parts]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for parts in head {
        if samples.is_empty() && reading.form != Form::Names && is_table_header(parts.line()) {
            continue;
        }
        let wording = row::wording_of(reading, parts.line());
        let mut cells = Vec::new();
        if reading.form == Form::Pairs {
            for group in parts.groups() {
                pairs_in(parts, group, &mut cells);
                if !cells.is_empty() {
                    samples.push(Sample { cells: cells.clone(), wording });
                }
            }
            continue;
        }
        for text in texts_in(parts, reading.split) {
            let Some([before, after]) = row::find_run(reading, text, &mut cells) else { continue };
            // A letter in a title is no row.
            let is_whole = after.is_empty() && (before.is_empty() || !reading.is_grid());
            if is_whole || cells.len() > 2 || reading.form == Form::Names {
                samples.push(Sample { cells: cells.clone(), wording });
            }
        }
    }
    samples
}

/// The `plain` reading of one form, with each of the choices that the text leaves open.
fn readings_in(plain: Reading, head: &[Parts], wanted: Option<usize>) -> Vec<Reading> {
    let variants = |reading: &Reading, samples: &[Sample]| match reading.is_grid() {
        true => grids(reading, samples).unwrap_or_default(),
        false => lists(reading, samples, wanted).unwrap_or_default(),
    };
    let found = samples(&plain, head);
    let mut readings = variants(&plain, &found);
    let may_have_index = match plain.form {
        Form::Grid(_) => have_names(head),
        Form::Lists => plain.split != Split::Symbols && have_indexes(&found),
        _ => false,
    };
    if may_have_index {
        let indexed = Reading { has_index: true, ..plain.clone() };
        readings.extend(variants(&indexed, &samples(&indexed, head)));
    }
    // Only empty lists, or none at all.
    let has_brackets = head.iter().flat_map(Parts::texts).any(str::is_empty);
    let is_of_lists = plain.form == Form::Lists && plain.split == Split::Words;
    if readings.is_empty() && has_brackets && is_of_lists {
        readings.push(Reading { n: wanted.unwrap_or(USUAL_SIDE), ..plain });
    }
    readings
}

/// Whether the rows of a grid may start with their own numbers or letters.
fn have_names(head: &[Parts]) -> bool {
    let lines = head.iter().map(Parts::line);
    let rows = lines.filter(|line| !has_word(line) && words(line).nth(1).is_some());
    tally(rows.filter_map(|row| symbols(row).next().filter(char::is_ascii_alphanumeric))).len() > 2
}

/// Whether lists may start with their own numbers, or with the unused slot of an array from 1.
fn have_indexes(samples: &[Sample]) -> bool {
    let first = |sample: &Sample| match sample.cells[..] {
        [Cell::Column(first), _, ..] => Some(first),
        [Cell::Hole, _, ..] => Some(-1),
        _ => None,
    };
    let width = usual(samples.iter()).map(|(width, _)| width);
    let lists = samples.iter().filter(|sample| Some(sample.cells.len()) == width);
    let firsts = lists.filter_map(first).collect_vec();
    let is_step = |pair: &&[i32]| pair[1] == pair[0] + 1 || pair[1] == pair[0] && pair[0] <= 0;
    4 * (firsts.windows(2).filter(is_step).count() + 2) >= 3 * firsts.len()
        && firsts.iter().take(3).any(|&first| first <= 1)
}

/// The width that holds most cells, and the wording that its lines have.
fn usual<'a>(samples: impl Iterator<Item = &'a Sample> + Clone) -> Option<(usize, Option<u64>)> {
    let widths = tally(samples.clone().map(|sample| sample.cells.len()));
    let (width, _) =
        widths.into_iter().max_by_key(|&(width, count)| (width.min(4).pow(2) * count, width))?;
    let rows: Vec<_> =
        samples.filter(|sample| sample.cells.len() == width).map(|sample| sample.wording).collect();
    let wording = commonest(rows.iter().copied()).flatten();
    // A prompt before the first row is not how the rows are worded.
    let is_of_most = 2 * rows.iter().filter(|&&other| other == wording).count() > rows.len();
    Some((width, wording.filter(|_| is_of_most || rows.len() > 2)))
}

fn grids(reading: &Reading, samples: &[Sample]) -> Option<Vec<Reading>> {
    let pieces = |sample: &Sample| sample.cells.iter().filter(|cell| cell.is_piece()).count();
    // Without a zero, ones are lists of columns, and empty brackets are empty lists.
    let are_full = samples.iter().all(|sample| pieces(sample) == sample.cells.len());
    let are_empty = samples.iter().all(|sample| pieces(sample) == 0);
    if are_full && reading.form == Form::Grid(Alphabet::Bits)
        || are_empty && matches!(reading.split, Split::Boxes(']' | ')' | ','))
    {
        return None;
    }
    let is_mixed = |sample: &&Sample| (1..sample.cells.len()).contains(&pieces(sample));
    let (width, wording) = usual(samples.iter().filter(is_mixed)).or(usual(samples.iter()))?;
    let plain = Reading { n: width, wording, ..reading.clone() };
    let rows = || samples.iter().filter(|sample| sample.cells.len() == width);
    let blank = rows().filter(|sample| pieces(sample) == 0).count();
    let mut readings = vec![plain.clone()];
    if (1..rows().count()).contains(&blank) {
        readings.push(Reading { rules: Rules::BetweenBoards, ..plain.clone() });
        if 5 * blank >= 2 * rows().count() {
            readings.push(Reading { rules: Rules::Everywhere, ..plain.clone() });
        }
    }
    // There is one piece to every n cells, however the lines run.
    let is_long_rule = |sample: &Sample| sample.cells.len() > width && pieces(sample) == 0;
    let parts = samples.iter().filter(|sample| sample.wording == wording && !is_long_rule(sample));
    let cells: usize = parts.clone().map(|sample| sample.cells.len()).sum();
    let count: usize = parts.map(pieces).sum();
    if let Some(n) = (cells + count / 2).checked_div(count).filter(|&n| n > 2 && n != width) {
        let laid_out = |layout| Reading { n, layout, ..plain.clone() };
        readings.extend([Layout::Abreast, Layout::Flow].map(laid_out));
    }
    Some(readings.into_iter().flat_map(with_either_spacing).collect())
}

fn lists(reading: &Reading, samples: &[Sample], wanted: Option<usize>) -> Option<Vec<Reading>> {
    let is_near = |Sample { cells, .. }: &&Sample| {
        let n = wanted.unwrap_or(0).max(if cells.len() < 3 { 64 } else { cells.len() });
        let near = cells.iter().filter(|&&cell| cell != Cell::Hole && cell.is_near(n));
        2 * near.count() > cells.len()
    };
    let (width, wording) = usual(samples.iter().filter(is_near)).or(usual(samples.iter()))?;
    let rows =
        samples.iter().filter(|row| row.wording == wording && (row.cells.len() > 1 || width == 1));
    let numbers = |cell: &Cell| match *cell {
        Cell::Column(col) => [col; 2],
        Cell::Square(row, col) => [row, col],
        _ => [-1; 2],
    };
    let used: FxHashSet<_> = rows.flat_map(|sample| &sample.cells).flat_map(numbers).collect();
    // Longer rows of both zeros and ones are a matrix.
    if width > 2 && used == FxHashSet::from_iter([0, 1]) {
        return None;
    }
    let plain = Reading { n: width, wording, ..reading.clone() };
    let from_zero = plain.counted_otherwise().filter(|_| used.contains(&0));
    let mut readings = Vec::new();
    for plain in from_zero.into_iter().chain([plain]) {
        let columns = (plain.first() as i32..).take_while(|column| used.contains(column)).count();
        let sides = [width].into_iter().chain(wanted.filter(|&n| n != width));
        readings.extend(sides.clone().map(|n| Reading { n, ..plain.clone() }));
        for n in sides.chain([columns]).dedup().filter(|&n| n > 1 && n != width) {
            let flowing = Reading { n, layout: Layout::Flow, ..plain.clone() };
            readings.extend(with_either_spacing(flowing).into_iter().filter(|_| !plain.has_index));
        }
    }
    Some(readings)
}

fn with_either_spacing(reading: Reading) -> [Reading; 2] {
    [reading.clone(), Reading { is_double_spaced: true, ..reading }]
}
