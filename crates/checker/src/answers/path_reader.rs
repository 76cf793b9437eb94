//! Reads a knight's paths: the squares that a text names, less those that it only mentions.

use super::pasted::Pasted;
use crate::text::words::{
    has_word, is_gap, letter_runs, numerals, place_in, read_square_name, symbols,
    without_numbering, wording,
};
use crate::text::{Parts, Stretch, Topic, excerpt};
use crate::{Labels, Refusal, Result};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use solver::board::{Offset, Square};
use solver::knight::{KnightQuery, MOVES};
use solver::limits;

#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub square: Square,
    pub line: u32,
    /// Whether it stands in a sentence of its own, such as "from a1 to h8".
    is_mention: bool,
}

type Path = Vec<Step>;

/// The squares of one line, in runs that no word divides, and its text without them.
#[derive(Default)]
struct LineOfSquares {
    runs: Vec<Vec<Square>>,
    rest: String,
    has_names: bool,
    follows_word: bool,
}

impl LineOfSquares {
    fn add(&mut self, square: Square) {
        if std::mem::take(&mut self.follows_word) || self.runs.is_empty() {
            self.runs.push(Vec::new());
        }
        self.runs.last_mut().into_iter().for_each(|run| run.push(square));
    }

    fn add_pairs(&mut self, text: &str) {
        let bounded = |number: i64| number.clamp(-2 * limits::COORDINATE, 2 * limits::COORDINATE);
        numerals(text).map(bounded).tuples().for_each(|(row, col)| self.add(Square::new(row, col)));
    }

    fn add_words(&mut self, text: &str) {
        self.follows_word |= text.contains(|symbol: char| symbol.is_alphabetic() || symbol == ':');
        self.rest.extend([text, " "]);
    }

    fn of(parts: &Parts, query: &KnightQuery) -> Result<Self> {
        let mut line = Self::default();
        let on_line = |refusal: Refusal| refusal.on_line(parts.number);
        let named = |word: &str| {
            let (file, rank) = read_square_name(word)?;
            let (rows, cols) = query.rows.zip(query.cols)?;
            (file <= cols + 2 && rank <= rows + 2).then(|| Square::new(rows + 1 - rank, file))
        };
        let is_pair = |text: &str| {
            numerals(text).count() == 2
                && text.trim().contains(is_gap)
                && letter_runs(text).count().is_multiple_of(2)
                && !text.contains('.')
        };
        let is_bracketed = |one: &Stretch| one.is_enclosed && is_pair(parts.text_of(one));
        let has_brackets = parts.stretches.iter().any(is_bracketed);
        for stretch in &parts.stretches {
            let text = parts.text_of(stretch);
            let labelled = text.rsplit_once([':', '=']).filter(|(_, body)| !body.starts_with('>'));
            let body = labelled.map_or(without_numbering(text), |(_, body)| body);
            let count = numerals(body).count();
            let has_text = body.contains(|symbol: char| symbol.is_alphabetic() || symbol == '.');
            let is_bare = !has_brackets && !has_text && count > 1;
            if stretch.is_enclosed
                && let Some(square) = named(&symbols(text).collect::<String>())
            {
                line.has_names = true;
                line.add(square);
            } else if is_bracketed(stretch) {
                line.add_pairs(text);
            } else if is_bare && count.is_multiple_of(2) {
                line.add_words(&text[..place_in(text, body).start]);
                line.add_pairs(body);
            } else if is_bare && !has_word(parts.line()) {
                return Err(on_line(Refusal::NotASquare { text: excerpt(parts.line().trim()) }));
            } else {
                let mut start = 0;
                let words = || text.split(|symbol: char| !symbol.is_ascii_alphanumeric());
                for (word, square) in words().filter_map(|word| Some((word, named(word)?))) {
                    line.add_words(&text[start..place_in(text, word).start]);
                    line.add(square);
                    (line.has_names, start) = (true, place_in(text, word).end);
                }
                line.add_words(&text[start..]);
                if query.rows.is_none() && words().filter_map(read_square_name).count() > 2 {
                    let text = excerpt(text.trim());
                    return Err(on_line(Refusal::ChessNameWithoutEdges { text }));
                }
            }
        }
        Ok(line)
    }
}

/// A path may count from 0 or 1, run from the target back, and leave out the start. The way of
/// reading it that fits its ends best is taken, and its labels come with the paths.
pub(super) fn read_paths(
    pasted: &mut Pasted,
    query: &KnightQuery,
    labels: Labels,
) -> Result<(Vec<Path>, Labels)> {
    let texts = std::mem::take(&mut pasted.lines);
    let lines: Vec<_> = texts.iter().map(|parts| LineOfSquares::of(parts, query)).try_collect()?;
    let with_squares = || lines.iter().filter(|line| !line.runs.is_empty());
    let mut uses = FxHashMap::<_, u32>::default();
    with_squares().for_each(|line| *uses.entry(wording(&line.rest)).or_default() += 1);
    let is_blocked = |run: &[Square], shift| {
        run.iter().all(|&square| query.blocked.contains(&(square + Offset::new(shift, shift))))
    };
    let mut steps = Vec::new();
    for (parts, LineOfSquares { runs, rest, .. }) in texts.iter().zip(&lines) {
        let line = parts.number;
        let is_sentence = wording(rest).is_some() && uses.get(&wording(rest)) == Some(&1);
        for run in runs {
            let is_mention =
                is_sentence && (run.len() < 3 || is_blocked(run, 0) || is_blocked(run, 1));
            steps.extend(run.iter().map(|&square| Step { square, line, is_mention }));
        }
        match &runs[..] {
            [] => pasted.note(line, parts.line(), Topic::Moves),
            // On the line of each hop, a number is that of the hop.
            _ if is_sentence => pasted.note(line, rest, Topic::Moves),
            _ => {}
        }
    }
    let has_only_names = with_squares().map(|line| line.has_names).all_equal_value() == Ok(true);
    let choices: &[_] = match labels {
        _ if has_only_names => &[Labels::Chess],
        _ if query.rows.is_none() => &[Labels::One],
        Labels::Zero => &[Labels::Zero, Labels::One],
        _ => &[Labels::One, Labels::Zero],
    };
    let ways = choices.iter().flat_map(|&labels| {
        let shift = Offset::new(1, 1) * i64::from(labels == Labels::Zero);
        let shifted = steps.iter().map(move |&step| Step { square: step.square + shift, ..step });
        [joined(shifted.clone(), query), joined(shifted.rev(), query)].map(|paths| (paths, labels))
    });
    let best = ways.rev().max_by_key(|(paths, _)| fit(paths, query)).expect("there is a way");
    let used = best.0.iter().flatten().filter(|step| !step.is_mention);
    let used: FxHashSet<_> = used.map(|step| step.line).collect();
    for parts in &texts {
        if !used.contains(&parts.number) && parts.line().contains(char::is_alphanumeric) {
            pasted.skipped.add(parts.number, parts.line());
        }
    }
    Ok(best)
}

/// How well the first of the `paths` joins the two squares.
fn fit(paths: &[Path], query: &KnightQuery) -> u32 {
    let Some([first, .., last] | [first @ last]) = paths.first().map(Vec::as_slice) else {
        return 0;
    };
    let is_start_written = paths[0].get(1).is_none_or(|second| first.line > 0 || second.line == 0);
    (2 + 2 * u32::from(is_start_written)) * u32::from(first.square == query.from)
        + 3 * u32::from(last.square == query.to)
}

/// A mention belongs to a path only if the path goes on with it. A start that is left out has line 0.
fn joined(steps: impl Iterator<Item = Step>, query: &KnightQuery) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    for next in steps {
        let last = paths.last().and_then(|path| path.last()).copied();
        let is_hop = MOVES.contains(&(next.square - last.map_or(query.from, |last| last.square)));
        let is_over = last.is_some_and(|last| last.square == query.to);
        let begins = next.square == query.from && (last.is_none() || is_over);
        match (paths.last_mut(), last) {
            // A hop on each line names its first square again.
            (Some(path), Some(last))
                if last.square == next.square && (last.line != next.line || last.is_mention) =>
            {
                if last.is_mention {
                    path.pop();
                    path.push(next);
                }
            }
            _ if next.is_mention && (is_over || !is_hop && !begins) => {}
            (Some(path), _) if !begins => path.push(next),
            _ if is_hop && !begins => {
                paths.push(vec![Step { square: query.from, line: 0, is_mention: true }, next])
            }
            _ => paths.push(vec![next]),
        }
    }
    // The two ends alone repeat the question.
    let is_question = |path: &Path| match path[..] {
        [only] => only.is_mention && only.square != query.to,
        [first, last] => {
            (first.square, last.square) == (query.from, query.to)
                && !MOVES.contains(&(query.to - query.from))
        }
        _ => false,
    };
    paths.retain(|path| !is_question(path));
    paths
}
