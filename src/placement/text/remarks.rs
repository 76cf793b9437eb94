//! What a text says besides its boards: titles, the boards' numbers, and totals.

use super::prose::begins_like;
use crate::refusal::excerpt;
use crate::text::words::{letter_runs, numerals, wording};

/// So many skipped lines are kept to be shown.
const MOST_KEPT: usize = 12;

/// Beginnings of words, or parts of Chinese ones. A line with one of these and a number gives a total.
const SOLUTIONS: &str = "solu soluț soluţ lösung losung решен rozwiąz megold çözüm 解 方案 种 摆法 ways answer ans result rezultat configur placements arrangements posibilit variante";
/// So does a line with no words but these.
const COUNTING: &str = "total tot count cnt number num nr no numar număr sum found of in all is the there are gesamt anzahl всего итого 共 总 个数 数量 合计";
/// Unless it has one of these, and so counts something else.
const OTHERS: &str = "first prim show uniq distinct fundament per 前 本质 第";
/// A number before one of these is a size or a time.
const UNITS: &str = "x × queen dame regin rook tur bishop nebun 皇后 个皇后 阶 ms sec milli micro ns µs us min 秒 毫秒 %";
const NONE_FOUND: [&str; 9] = [
    "no solution",
    "not exist",
    "nu exist",
    "nu are solu",
    "nicio solu",
    "fara solu",
    "fără solu",
    "无解",
    "没有解",
];

/// A number that a line gives as that of the solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Total {
    pub line: u32,
    pub count: i64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Remarks {
    /// The first few lines that were skipped, less the headings and rules that repeat.
    pub skipped: Vec<(u32, String)>,
    pub skipped_count: u32,
    pub totals: Vec<Total>,
    /// Whether the boards' numbers count up, and start again where a byte would.
    pub has_wrapped: bool,
    /// Whether the last line is the heading or the start of a board that never comes.
    pub ends_in_a_start: bool,
    /// A number that is all there is of the last line.
    pub bare_total: Option<Total>,
    /// Whether the last line has no line break.
    pub is_broken_off: bool,
    /// A bare number between two boards that is the number of neither.
    pub(super) stray_number: Option<u32>,

    /// The lines since the last board began.
    pending: Vec<(u32, String)>,
    pending_count: usize,
    /// What stands before the second board, or else the last line before the first.
    headings: Vec<String>,
    titles: Vec<(u32, String)>,
    number: Option<i64>,
    is_miscounted: bool,
    kept_wordings: Vec<Option<u64>>,
}

impl Remarks {
    /// Notes a line that holds no board.
    pub(super) fn skip(&mut self, line: u32, text: &str) {
        self.skipped_count += 1;
        let text = text.trim();
        if self.skipped.len() < MOST_KEPT {
            let wording = wording(text);
            let is_repeated =
                self.kept_wordings.iter().filter(|&&kept| kept == wording).count() >= 2;
            if !is_repeated {
                self.kept_wordings.push(wording);
                self.skipped.push((line, excerpt(text)));
            }
        }
        if text.contains(char::is_alphanumeric) {
            self.note(line, text);
        }
    }

    /// Notes words that share their line with a board.
    pub(super) fn note(&mut self, line: u32, text: &str) {
        const LONGEST: usize = 200;
        if text.len() > LONGEST {
            return;
        }
        // The strings are used again, since a long listing has millions of headings.
        self.pending_count = (self.pending_count + 1).min(MOST_KEPT);
        if self.pending.len() < self.pending_count {
            self.pending.push(Default::default());
        }
        let entry = &mut self.pending[self.pending_count - 1];
        entry.0 = line;
        text.trim().clone_into(&mut entry.1);
    }

    /// Notes that a board begins, after so many others.
    pub(super) fn begin_board(&mut self, boards: u32, n: usize) {
        let Some(last) = self.pending_count.checked_sub(1) else { return };
        self.pending_count = 0;
        let (line, text) = &self.pending[last];
        let number = numerals(text).map(|(_, number, _)| number).next();
        let is_bare = text.parse::<i64>().is_ok();
        if boards == 0 {
            let is_heading =
                number.is_some_and(|number| number <= 1) && numerals(text).nth(1).is_none();
            let titles = self.pending[..=last - usize::from(is_heading && last > 0)].iter();
            let totals = titles.flat_map(|(line, text)| totals_in(*line, text));
            self.titles = self.pending[..=last].to_vec();
            // A title may echo the size, or be the heading of a lone board.
            self.totals =
                totals.filter(|total| total.count != n as i64 && total.count > 1).collect();
        } else if is_bare
            && self.number.is_none()
            && ![boards, boards + 1].map(|at| Some(at.into())).contains(&number)
        {
            self.stray_number.get_or_insert(*line);
        }
        if boards == 0 {
            self.headings = vec![text.clone()];
        } else if boards == 1 {
            self.headings = self.pending[..=last].iter().map(|entry| entry.1.clone()).collect();
            // What headed the first board was no total after all.
            let titles = std::mem::take(&mut self.titles);
            let headed: Vec<_> = titles
                .iter()
                .filter(|title| self.is_heading(&title.1))
                .map(|title| title.0)
                .collect();
            self.totals.retain(|total| !headed.contains(&total.line));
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

    fn is_heading(&self, text: &str) -> bool {
        wording(text).is_some()
            && self.headings.iter().any(|heading| wording(heading) == wording(text))
    }

    pub(super) fn begins_like_a_heading(&self, text: &str) -> bool {
        self.headings.iter().any(|heading| begins_like(text, heading))
    }

    /// Looks at what follows the last board. `model` is a line that had a row.
    pub(super) fn finish(&mut self, model: &str, is_in_bracket: bool) {
        let mut after = &self.pending[..self.pending_count];
        if let Some(((line, last), rest)) = after.split_last() {
            let number = numerals(last).next().map(|found| found.1);
            let is_next = self.number.is_some_and(|before| number == before.checked_add(1));
            let is_begun = self.is_broken_off
                && (self.begins_like_a_heading(last) || begins_like(last, model));
            self.bare_total = last
                .parse()
                .ok()
                .map(|count| Total { line: *line, count })
                .filter(|_| !is_in_bracket);
            self.ends_in_a_start = match self.bare_total {
                Some(_) => is_next,
                None => is_begun || is_in_bracket || is_next && self.is_heading(last),
            };
            if self.ends_in_a_start && self.bare_total.is_none() {
                after = rest;
            }
        }
        let totals = after
            .iter()
            .filter(|(_, text)| !self.is_heading(text))
            .flat_map(|(line, text)| totals_in(*line, text));
        self.totals.extend(totals.collect::<Vec<_>>());
    }

    /// Whether its boards have numbers.
    pub fn is_numbered(&self) -> bool {
        self.number.is_some()
    }

    /// Whether a text without boards is a program's output all the same: a prompt or a table's header.
    pub fn is_empty_listing(&self) -> bool {
        let expects_more = |text: &str| {
            text.ends_with([':', '=', '?', '>'])
                || text.ends_with("[]")
                || text.contains(|symbol: char| symbol.is_ascii_digit())
        };
        !self.totals.is_empty()
            || self.pending.len() <= 2
                && self.pending.iter().all(|(_, text)| expects_more(text) && !text.contains('\0'))
                && self.skipped_count <= 4
    }
}

/// The numbers that `text` may give as the total.
fn totals_in(line: u32, text: &str) -> Vec<Total> {
    let text = text.to_lowercase();
    let is_among = |word: &str, list: &str| {
        list.split(' ')
            .any(|stem| word.starts_with(stem) || !stem.is_ascii() && word.contains(stem))
    };
    if NONE_FOUND.iter().any(|phrase| text.contains(phrase)) {
        return vec![Total { line, count: 0 }];
    }
    let mut runs = letter_runs(&text);
    let is_bare = text.chars().all(|symbol| symbol.is_ascii_digit() || ",. \"[]".contains(symbol))
        && numerals(&without_grouping(&text)).nth(1).is_none();
    let is_counting = |word: &str| {
        COUNTING.split(' ').any(|stem| word == stem || !stem.is_ascii() && word.contains(stem))
    };
    let is_total = runs.clone().any(|word| is_among(word, SOLUTIONS))
        || runs.clone().next().is_some() && runs.clone().all(is_counting);
    if !is_bare && (!is_total || runs.any(|word| is_among(word, OTHERS))) {
        return Vec::new();
    }
    let text = without_grouping(&text);
    let is_count = |&(before, _, after): &(&str, i64, &str)| {
        let is_fraction = |one: &str, other: Option<char>| {
            one.starts_with(['.', ',', ':']) && other.is_some_and(|digit| digit.is_ascii_digit())
        };
        let mut behind = before.chars().rev();
        let name = before.trim_end_matches([' ', '=', ':']);
        let unit = after.trim_start_matches([' ', '-']);
        let follows_point = behind
            .next()
            .is_some_and(|mark| is_fraction(mark.encode_utf8(&mut [0; 4]), behind.next()));
        !(follows_point
            || is_fraction(after, after.chars().nth(1))
            || letter_runs(name)
                .last()
                .is_some_and(|word| ["n", "x", "size"].contains(&word) && name.ends_with(word))
            || name.ends_with('×')
            || UNITS.split(' ').any(|stem| unit.starts_with(stem))
            || letter_runs(unit).next() == Some("s"))
    };
    numerals(&text).filter(is_count).map(|(_, count, _)| Total { line, count }).collect()
}

/// Writes `14,200` as `14200`.
pub(super) fn without_grouping(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(at) = rest.find([',', '.']) {
        plain.push_str(&rest[..at]);
        let digits_before = plain.bytes().rev().take_while(u8::is_ascii_digit).count();
        let leads = digits_before > 0 && plain.as_bytes()[plain.len() - digits_before] != b'0';
        if !leads || rest[at + 1..].bytes().take_while(u8::is_ascii_digit).count() != 3 {
            plain.push_str(&rest[at..=at]);
        }
        rest = &rest[at + 1..];
    }
    plain + rest
}
