//! Reads a knight's paths: the squares that a text names, less those that it only mentions.

use super::pasted::Pasted;
use crate::text::words::*;
use crate::text::{Parts, Topic, excerpt};
use crate::{Labels, Refusal, Result};
use rustc_hash::FxHashMap;
use solver::board::{Offset, Square};
use solver::knight::{KnightQuery, MOVES};
use solver::limits;

#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub square: Square,
    pub line: u32,
    /// Whether it stands in a sentence of its own, such as "from a1 to h8".
    is_mention: bool,
}

pub(super) struct Paths {
    pub paths: Vec<Vec<Written>>,
    pub labels: Labels,
}

/// The squares of one line, in runs that no word divides, and its text without them.
#[derive(Default)]
struct Line {
    runs: Vec<Vec<Square>>,
    rest: String,
    has_names: bool,
    follows_word: bool,
}

impl Line {
    fn add(&mut self, square: Square) {
        if std::mem::take(&mut self.follows_word) || self.runs.is_empty() {
            self.runs.push(Vec::new());
        }
        self.runs.last_mut().into_iter().for_each(|run| run.push(square));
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
            coordinates(text).count() == 2
                && text.trim().contains(is_gap)
                && letter_runs(text).count().is_multiple_of(2)
                && !text.contains('.')
        };
        let has_brackets = parts
            .stretches
            .iter()
            .any(|stretch| stretch.is_enclosed && is_pair(parts.text_of(stretch)));
        for stretch in &parts.stretches {
            let text = parts.text_of(stretch);
            let body = text
                .rsplit_once([':', '='])
                .filter(|(_, body)| !body.starts_with('>'))
                .map_or(without_numbering(text), |(_, body)| body);
            let numbers: Vec<_> = coordinates(body).collect();
            let is_bare = !has_brackets
                && !body.contains(char::is_alphabetic)
                && !body.contains('.')
                && numbers.len() > 1;
            if let Some(square) =
                stretch.is_enclosed.then(|| named(&symbols(text).collect::<String>())).flatten()
            {
                line.has_names = true;
                line.add(square);
            } else if stretch.is_enclosed && is_pair(text) {
                let numbers: Vec<_> = coordinates(text).collect();
                line.add(Square::new(numbers[0], numbers[1]));
            } else if is_bare && numbers.len() % 2 == 0 {
                line.add_words(&text[..place_in(text, body).start]);
                numbers.chunks(2).for_each(|pair| line.add(Square::new(pair[0], pair[1])));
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
                    return Err(on_line(Refusal::ChessNameWithoutEdges {
                        text: excerpt(text.trim()),
                    }));
                }
            }
        }
        Ok(line)
    }
}

fn coordinates(text: &str) -> impl Iterator<Item = i64> {
    numerals(text).map(|number| number.clamp(-2 * limits::COORDINATE, 2 * limits::COORDINATE))
}

impl Paths {
    /// A path may count from 0 or 1, run from the target back, and leave out the start. The way of
    /// reading it that fits its ends best is taken.
    pub fn read(pasted: &mut Pasted, query: &KnightQuery, labels: Labels) -> Result<Self> {
        let texts = std::mem::take(&mut pasted.lines);
        let lines = texts.iter().map(|parts| Line::of(parts, query)).collect::<Result<Vec<_>>>()?;
        let mut uses = FxHashMap::<_, u32>::default();
        lines
            .iter()
            .filter(|line| !line.runs.is_empty())
            .for_each(|line| *uses.entry(wording(&line.rest)).or_default() += 1);
        let mut squares = Vec::new();
        for (parts, line) in texts.iter().zip(&lines) {
            let is_sentence =
                wording(&line.rest).is_some() && uses.get(&wording(&line.rest)) == Some(&1);
            let is_blocked = |run: &[Square]| {
                [0, 1].into_iter().any(|shift| {
                    run.iter().all(|&square| {
                        query.blocked.contains(&(square + Offset::new(shift, shift)))
                    })
                })
            };
            for run in &line.runs {
                let is_mention = is_sentence && (run.len() < 3 || is_blocked(run));
                squares.extend(run.iter().map(|&square| Written {
                    square,
                    line: parts.number,
                    is_mention,
                }));
            }
            match &line.runs[..] {
                [] => pasted.note(parts.number, parts.line(), Topic::Moves),
                // On the line of each hop, a number is that of the hop.
                _ if is_sentence => pasted.note(parts.number, &line.rest, Topic::Moves),
                _ => {}
            }
        }
        let has_names =
            lines.iter().any(|line| line.has_names && line.runs.iter().flatten().count() > 1)
                || 2 * lines.iter().filter(|line| line.has_names).count()
                    > lines.iter().filter(|line| !line.runs.is_empty()).count();
        let has_pairs = lines.iter().any(|line| !line.has_names && !line.runs.is_empty());
        let choices: &[_] = match labels {
            _ if has_names && !has_pairs => &[Labels::Chess],
            _ if query.rows.is_none() => &[Labels::One],
            Labels::Zero => &[Labels::Zero, Labels::One],
            _ => &[Labels::One, Labels::Zero],
        };
        let way = |(labels, is_backward)| {
            let shift = i64::from(labels == Labels::Zero);
            let shifted = |written: &Written| Written {
                square: written.square + Offset::new(shift, shift),
                ..*written
            };
            let mut squares: Vec<_> = squares.iter().map(shifted).collect();
            if is_backward {
                squares.reverse();
            }
            Self { paths: joined(&squares, query), labels }
        };
        let ways = choices.iter().flat_map(|&labels| [(labels, false), (labels, true)]).map(way);
        let best = ways.rev().max_by_key(|way| way.fit(query)).expect("there is a way");
        let mut used: Vec<_> = best
            .paths
            .iter()
            .flatten()
            .filter(|written| !written.is_mention)
            .map(|written| written.line)
            .collect();
        used.sort_unstable();
        for parts in texts.iter().filter(|parts| {
            used.binary_search(&parts.number).is_err()
                && parts.line().contains(char::is_alphanumeric)
        }) {
            pasted.skipped.add(parts.number, parts.line());
        }
        Ok(best)
    }

    fn fit(&self, query: &KnightQuery) -> u32 {
        let Some([first, .., last] | [first @ last]) = self.paths.first().map(Vec::as_slice) else {
            return 0;
        };
        let is_start_written =
            self.paths[0].get(1).is_none_or(|second| first.line > 0 || second.line == 0);
        (2 + 2 * u32::from(is_start_written)) * u32::from(first.square == query.from)
            + 3 * u32::from(last.square == query.to)
    }
}

/// A mention belongs to a path only if the path goes on with it. A start that is left out has line 0.
fn joined(squares: &[Written], query: &KnightQuery) -> Vec<Vec<Written>> {
    let mut paths: Vec<Vec<Written>> = Vec::new();
    for &next in squares {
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
                paths.push(vec![Written { square: query.from, line: 0, is_mention: true }, next])
            }
            _ => paths.push(vec![next]),
        }
    }
    // The two ends alone repeat the question.
    let is_question = |path: &Vec<Written>| match path[..] {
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
