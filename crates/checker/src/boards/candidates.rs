//! The readings that the start of a text suggests.

use super::alphabet::Alphabet;
use super::cell::Cell;
use super::fen::is_fen;
use super::header::is_table_header;
use super::reading::{Form, Layout, Reading, Rules, Split};
use super::row::{self, pairs_in};
use super::splitting;
use crate::text::Parts;
use crate::text::words::*;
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
    let grid = |alphabet, split| Form::Grid { alphabet, split, rules: Rules::Nowhere };
    let lists = |split| Form::Lists { first: 1, split };
    let mut forms = vec![
        grid(Alphabet::Letters, Split::Symbols),
        grid(Alphabet::Bits, Split::Words),
        grid(Alphabet::Bits, Split::Symbols),
        lists(Split::Words),
    ];
    if is_fancy_allowed {
        forms.extend([
            lists(Split::Symbols),
            lists(Split::Joints),
            Form::Pairs { first: 1 },
            Form::Names,
        ]);
        let has_wall = |wall: &char| head.iter().any(|parts| parts.line().contains(*wall));
        let boxes = ['|', '│', '┃', '║', ',', ';', '\t', ']', ')'].into_iter().filter(has_wall);
        for split in [Split::Symbols, Split::Words].into_iter().chain(boxes.map(Split::Boxes)) {
            let is_boxed = matches!(split, Split::Boxes(_));
            let usual = [Alphabet::Letters, Alphabet::Bits].into_iter().filter(|_| is_boxed);
            forms.extend(
                usual.chain(own_alphabets(head, split)).map(|alphabet| grid(alphabet, split)),
            );
        }
    }
    let mut readings: Vec<_> =
        forms.into_iter().flat_map(|form| readings_in(form, head, wanted)).collect();
    readings
        .retain(|reading| is_fancy_allowed || reading.layout == Layout::Rows && !reading.has_index);
    let field = texts().flat_map(words).find(|word| is_fen(word));
    readings.extend(field.map(|field| Reading::new(Form::Fen, field.split('/').count())));
    readings.push(Reading::new(Form::Prose, wanted.unwrap_or(USUAL_SIDE)));
    readings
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
            Split::Symbols => {
                cells.extend(str::matches(without_label(text), |symbol| !is_gap(symbol)))
            }
            Split::Words => splitting::each(split, without_label(text), |word| cells.push(word)),
            _ => splitting::each(split, text, |word| cells.push(word)),
        }
        cells
    };
    let texts = head.iter().flat_map(|parts| texts_in(parts, split));
    let mut alphabets =
        Alphabet::suggested_by(&texts.take(SURVEYED).map(cells_of).collect::<Vec<_>>());
    // Boxes that all hold the same are not known to be a board.
    alphabets.retain(|alphabet| {
        !matches!(
            (alphabet, split),
            (Alphabet::Own { piece: None, numbers: None, .. }, Split::Boxes(_))
        )
    });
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
        if matches!(reading.form, Form::Pairs { .. }) {
            for group in parts.stretches.split_inclusive(|stretch| stretch.ends_group) {
                pairs_in(parts, group, &mut cells);
                samples
                    .extend((!cells.is_empty()).then(|| Sample { cells: cells.clone(), wording }));
            }
            continue;
        }
        for text in texts_in(parts, reading.form.split()) {
            let Some(run) = row::find_run(reading, text, false, &mut cells) else { continue };
            // A letter in a title is no row.
            let is_whole = run.after.is_empty() && (run.before.is_empty() || !reading.is_grid());
            if is_whole || cells.len() > 2 || reading.form == Form::Names {
                samples.push(Sample { cells: cells.clone(), wording });
            }
        }
    }
    samples
}

/// One form, with each of the choices that the text leaves open.
fn readings_in(form: Form, head: &[Parts], wanted: Option<usize>) -> Vec<Reading> {
    let mut readings = Vec::new();
    for has_index in [false, true] {
        let reading = Reading { has_index, ..Reading::new(form.clone(), 0) };
        if has_index && !may_have_index(&form, head) {
            break;
        }
        let samples = samples(&reading, head);
        match reading.is_grid() {
            _ if samples.is_empty() => {}
            true => readings.extend(grids(&reading, &samples)),
            false => readings.extend(lists(&reading, &samples, wanted)),
        }
    }
    // Only empty lists, or none at all.
    let has_brackets = head.iter().any(|parts| parts.texts().any(str::is_empty));
    if readings.is_empty()
        && has_brackets
        && form == (Form::Lists { first: 1, split: Split::Words })
    {
        readings.push(Reading::new(form, wanted.unwrap_or(USUAL_SIDE)));
    }
    readings
}

/// Whether rows start with their own numbers, or with the unused slot of an array from 1.
fn may_have_index(form: &Form, head: &[Parts]) -> bool {
    let Form::Lists { split, .. } = form else {
        let rows = head
            .iter()
            .filter(|parts| !has_word(parts.line()) && words(parts.line()).nth(1).is_some());
        let names =
            tally(rows.filter_map(|parts| {
                symbols(parts.line()).next().filter(char::is_ascii_alphanumeric)
            }));
        return matches!(form, Form::Grid { .. }) && names.len() > 2;
    };
    let samples = samples(&Reading::new(form.clone(), 0), head);
    let first = |sample: &Sample| match sample.cells[..] {
        [Cell::Column(first), _, ..] => Some(first),
        [Cell::Hole, _, ..] => Some(-1),
        _ => None,
    };
    let width = usual(samples.iter()).map(|(width, _)| width);
    let firsts: Vec<_> = samples
        .iter()
        .filter(|sample| Some(sample.cells.len()) == width)
        .filter_map(first)
        .collect();
    let steps = firsts
        .windows(2)
        .filter(|pair| pair[1] == pair[0] + 1 || pair[1] == pair[0] && pair[0] <= 0);
    *split != Split::Symbols
        && 4 * (steps.count() + 2) >= 3 * firsts.len()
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

fn grids(reading: &Reading, samples: &[Sample]) -> Vec<Reading> {
    let pieces = |sample: &Sample| sample.cells.iter().filter(|cell| cell.is_piece()).count();
    // Without a zero, ones are lists of columns.
    if reading.alphabet() == Some(&Alphabet::Bits)
        && samples.iter().all(|sample| pieces(sample) == sample.cells.len())
    {
        return Vec::new();
    }
    // And empty brackets are empty lists.
    if matches!(reading.form.split(), Split::Boxes(']' | ')' | ','))
        && samples.iter().all(|sample| pieces(sample) == 0)
    {
        return Vec::new();
    }
    let is_mixed = |sample: &&Sample| (1..sample.cells.len()).contains(&pieces(sample));
    let Some((width, wording)) = usual(samples.iter().filter(is_mixed)).or(usual(samples.iter()))
    else {
        return Vec::new();
    };
    let plain = Reading { n: width, wording, ..reading.clone() };
    let rows = || samples.iter().filter(|sample| sample.cells.len() == width);
    let blank = rows().filter(|sample| pieces(sample) == 0).count();
    let mut readings = vec![plain.clone()];
    for (rules, is_likely) in
        [(Rules::BetweenBoards, blank > 0), (Rules::Everywhere, 5 * blank >= 2 * rows().count())]
    {
        let mut ruled = plain.clone();
        if let (Form::Grid { rules: own, .. }, true) =
            (&mut ruled.form, is_likely && blank < rows().count())
        {
            *own = rules;
            readings.push(ruled);
        }
    }
    // There is one piece to every n cells, however the lines run.
    let parts = samples.iter().filter(|sample| {
        sample.wording == wording && !(sample.cells.len() > width && pieces(sample) == 0)
    });
    let (cells, count) = parts.fold((0, 0), |(cells, count), sample| {
        (cells + sample.cells.len(), count + pieces(sample))
    });
    let n = (cells + count / 2).checked_div(count).filter(|&n| n > 2 && n != width);
    readings.extend(n.into_iter().flat_map(|n| {
        [Layout::Abreast, Layout::Flow].map(|layout| Reading { n, layout, ..plain.clone() })
    }));
    with_double_spacing(readings)
}

fn lists(reading: &Reading, samples: &[Sample], wanted: Option<usize>) -> Vec<Reading> {
    let is_near = |sample: &&Sample| {
        let n = sample.cells.len().max(wanted.unwrap_or(0)).max(if sample.cells.len() < 3 {
            64
        } else {
            0
        });
        2 * sample.cells.iter().filter(|cell| **cell != Cell::Hole && cell.is_near(n)).count()
            > sample.cells.len()
    };
    let Some((width, wording)) = usual(samples.iter().filter(is_near)).or(usual(samples.iter()))
    else {
        return Vec::new();
    };
    let rows = samples
        .iter()
        .filter(|sample| sample.wording == wording && (sample.cells.len() > 1 || width == 1));
    let numbers = |cell: &Cell| match *cell {
        Cell::Column(col) => [col; 2],
        Cell::Square(row, col) => [row, col],
        _ => [-1; 2],
    };
    let used: FxHashSet<_> = rows.flat_map(|sample| &sample.cells).flat_map(numbers).collect();
    // Longer rows of both zeros and ones are a matrix.
    if width > 2 && used == FxHashSet::from_iter([0, 1]) {
        return Vec::new();
    }
    let plain = Reading { n: width, wording, ..reading.clone() };
    let from_zero = plain.counted_otherwise().filter(|_| used.contains(&0));
    let mut readings = Vec::new();
    for plain in from_zero.into_iter().chain([plain]) {
        let first = plain.first_column().unwrap_or(1) as i32;
        let columns = (first..).take_while(|column| used.contains(column)).count();
        let mut sides = vec![width];
        sides.extend(wanted.filter(|&n| n != width));
        readings.extend(sides.iter().map(|&n| Reading { n, ..plain.clone() }));
        sides.push(columns);
        sides.dedup();
        let flowing = sides.iter().filter(|&&n| n > 1 && n != width && !plain.has_index);
        readings.extend(with_double_spacing(
            flowing.map(|&n| Reading { n, layout: Layout::Flow, ..plain.clone() }).collect(),
        ));
    }
    readings
}

fn with_double_spacing(readings: Vec<Reading>) -> Vec<Reading> {
    let both = |reading: Reading| [reading.clone(), Reading { is_double_spaced: true, ..reading }];
    readings.into_iter().flat_map(both).collect()
}
