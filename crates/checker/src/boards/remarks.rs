//! What a text says besides its boards: titles, the boards' numbers, and totals.

use super::Written;
use super::header::is_table_header;
use super::objection::describes;
use crate::Refusal;
use crate::text::claims::{self, Claim, Clarity, Statement};
use crate::text::words::{has_word, numerals, symbols, wording, words};
use crate::text::{Skipped, Topic};
use itertools::Itertools;

/// So many lines before the first board, and after the last, are looked through for a total.
const MOST_REMARKS: usize = 64;

/// A line, or the part of one that stands beside a board.
type Remark = (u32, String);

#[derive(Clone, Debug, Default)]
pub struct Remarks {
    pub skipped: Skipped,
    /// Why it may not be judged, if it has lost characters.
    pub loss: Option<Refusal>,
    /// Whether the boards' numbers count up, and start again where a byte would.
    pub has_wrapped: bool,
    /// Whether the last line is the heading or the start of a board that never comes.
    pub ends_in_a_start: bool,
    /// Whether the last line has no line break.
    pub is_broken_off: bool,
    /// A bare number between two boards that is the number of neither.
    pub(super) stray_number: Option<u32>,

    /// What stands before the first board; `None` until there is one.
    titles: Option<Vec<Remark>>,
    /// What stands between the first two boards, or else last before the first.
    headings: Vec<String>,
    /// The remarks since the last board began. The strings are used again, since a long listing has
    /// millions of headings.
    recent: Vec<Remark>,
    recent_count: usize,
    /// How often a line has begun with a board.
    beginnings: u32,
    number: Option<i64>,
    is_miscounted: bool,
}

impl Remarks {
    /// Notes a line that holds no board.
    pub(super) fn skip(&mut self, line: u32, text: &str) {
        self.skipped.add(line, text);
        self.note(line, text);
    }

    /// Notes words that share their line with a board.
    pub(super) fn note(&mut self, line: u32, text: &str) {
        if !text.contains(char::is_alphanumeric) {
            return;
        }
        if self.recent_count == MOST_REMARKS {
            self.recent[MOST_REMARKS / 2..].rotate_left(1);
            self.recent_count -= 1;
        }
        if self.recent.len() == self.recent_count {
            self.recent.push(Default::default());
        }
        let entry = &mut self.recent[self.recent_count];
        self.recent_count += 1;
        entry.0 = line;
        text.trim().clone_into(&mut entry.1);
    }

    /// Notes that a board begins on `line`, after so many others.
    pub(super) fn begin_board(&mut self, line: u32, boards: u32) {
        let recent = &self.recent[..std::mem::take(&mut self.recent_count)];
        self.titles.get_or_insert_with(|| recent.into());
        self.beginnings += 1;
        if self.beginnings <= 2 {
            let headings =
                recent.iter().skip(if boards == 0 { recent.len().saturating_sub(1) } else { 0 });
            self.headings = headings.map(|entry| entry.1.clone()).collect();
        }
        let Some((at, text)) = recent.last() else { return };
        let number = numerals(text).next();
        let is_index = [boards, boards + 1].map(|at| Some(at.into())).contains(&number);
        let stands_alone = self.skipped.ends_on(*at) && *at < line && text.parse::<i64>().is_ok();
        if boards > 0 && stands_alone && self.number.is_none() && !is_index {
            self.stray_number.get_or_insert(*at);
        }
        match (self.number, number) {
            (Some(255), Some(0)) | (Some(127), Some(-128)) => {
                self.has_wrapped = !self.is_miscounted
            }
            (Some(before), Some(now)) if boards > 1 && now.checked_sub(before) != Some(1) => {
                self.is_miscounted = true;
                self.has_wrapped = false;
            }
            _ => {}
        }
        self.number = number;
    }

    fn recent(&self) -> &[Remark] {
        &self.recent[..self.recent_count]
    }

    fn is_heading(&self, text: &str) -> bool {
        wording(text).is_some()
            && self.headings.iter().any(|heading| wording(heading) == wording(text))
    }

    pub(super) fn begins_like_a_heading(&self, text: &str) -> bool {
        self.headings.iter().any(|heading| begins_like(text, heading))
    }

    /// Looks at what follows the last board. `model` is a line that had a row.
    pub(super) fn finish(&mut self, board: &Written, model: &str, is_in_bracket: bool) {
        let Some((_, last)) = self.recent().last() else { return };
        let number = numerals(last).next();
        let is_next = self.number.is_some_and(|before| number == before.checked_add(1));
        let is_bare = last.parse::<u64>().is_ok();
        let is_begun = self.is_broken_off
            && (self.begins_like_a_heading(last) || begins_like(last, model))
            && !describes(last, board);
        self.ends_in_a_start = self.titles.is_some()
            && (is_in_bracket
                || is_next && (is_bare || self.is_heading(last))
                || is_begun && !is_bare);
    }

    /// That of the last remark after the last board, or 0.
    pub fn last_line(&self) -> u32 {
        self.recent().last().map_or(0, |remark| remark.0)
    }

    /// Whether its boards have numbers.
    pub fn is_numbered(&self) -> bool {
        self.number.is_some()
    }

    /// The totals and the size that they state, in a text with so many `boards` of side `n`.
    pub fn stated(&self, boards: u32, n: usize) -> Statement {
        let titles = self.titles.iter().flatten().map(|remark| (remark, true));
        let endings = self.recent().iter().map(|remark| (remark, false));
        let (mut stated, mut sizes) = (Statement::default(), Vec::new());
        for ((line, text), is_title) in titles.chain(endings) {
            let statement = claims::read(*line, text, Topic::Solutions);
            stated.is_on_topic |= statement.is_on_topic;
            sizes.extend(statement.size);
            // A title may be the size, the first board's number or a pupil's.
            let may_be_total = |claim: &Claim| match claim.clarity {
                _ if self.beginnings > 1 && self.is_heading(text) => false,
                Clarity::Bare if is_title => claim.value.as_ref().is_some_and(|value| {
                    *value > 1.into()
                        && *value != n.into()
                        && *value < (1000 + 100 * u64::from(boards)).into()
                }),
                Clarity::Labelled | Clarity::Likely => !is_title,
                Clarity::Vague => !is_title || has_word(text) && claim.value > Some(1.into()),
                _ => true,
            };
            stated.claims.extend(statement.claims.into_iter().filter(may_be_total));
        }
        Statement { size: sizes.into_iter().all_equal_value().ok(), ..stated }
    }

    /// Whether a text without boards is a program's output all the same: a prompt, a table's header
    /// or empty brackets.
    pub fn is_empty_listing(&self) -> bool {
        let expects_more = |(_, text): &Remark| {
            let heads_one_column = words(text).count() < 4 && numerals(text).eq([1]);
            let is_prompt = text.ends_with([':', '=', '?', '>']);
            is_prompt || text.ends_with("[]") || is_table_header(text) || heads_one_column
        };
        self.skipped.count <= 4 && self.recent().iter().all(expects_more)
    }
}

/// Whether `fragment` is the start of a line like `model`, which may have other numbers.
pub(super) fn begins_like(fragment: &str, model: &str) -> bool {
    let zeroed = |symbol: char| if symbol.is_ascii_digit() { '0' } else { symbol };
    let outline = |text| symbols(text).map(zeroed).dedup().collect_vec();
    outline(model).starts_with(&outline(fragment))
}
