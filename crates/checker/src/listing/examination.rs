//! The facts about one listing, in one reading and against one task.

use super::diagnosis::{Explanation, explain};
use super::digest::Digest;
use super::judge::{Evidence, Judge};
use super::missing::{self, Census, Missing};
use super::task::{FEW, Task};
use crate::boards::{Attempt, Contents, Form, Reading, Split, Written, read};
use crate::text::Source;
use crate::text::claims::{Claim, Clarity, deciding};
use crate::text::words::is_bits;
use crate::{Goal, Refusal, Result, Verdict};
use itertools::Itertools;
use num_bigint::BigInt;
use num_traits::ToPrimitive;
use solver::job::{part, quietly};
use solver::placement::{Mistake, Mistakes};

const MOST_FEW: u32 = 10;
/// More lines than this beside a total may be boards in a form that was not understood.
const MOST_BESIDE_A_TOTAL: u32 = 6;

pub struct Examination {
    pub attempt: Attempt,
    /// Its goal is settled, and never Auto.
    pub task: Task,
    pub contents: Contents,
    pub judge: Judge,
    pub census: Census,
    /// Whether it breaks off, and the board in which it does, if it is in one.
    pub is_cut: bool,
    pub stump: Option<Written>,
    /// The total that counts, of those that it gives.
    pub total: Option<Claim>,
    pub is_on_topic: bool,
    /// The first doubt about a single board.
    pub misread: Option<Refusal>,
    /// The line of an empty board before the others, which is not judged.
    pub blank_line: Option<u32>,
    pub explanations: Vec<Explanation>,
    /// Another task, for which it is the right listing.
    pub other_task: Option<Task>,
    /// The reading with the columns counted from the other of 0 and 1, if it has such.
    pub other_reading: Option<Reading>,
}

/// Something false in a listing.
pub enum Falsehood<'a> {
    Boards(&'a Evidence),
    Total(&'a Claim),
    /// The solution on this line is not in its place among the first.
    Order(u32),
}

impl Examination {
    pub async fn of(source: &dyn Source, attempt: &Attempt, task: Task) -> Result<Self> {
        let mut judge = Judge::new(task.puzzle.n());
        let mut digest = Digest::new(attempt.reading.is_grid());
        let (mut stump, mut misread) = (None, None);
        // Many programs draw the empty board before they begin.
        let (mut blank, mut blank_line) = (None::<Written>, None);
        let mut take = |board: &Written, judge: &mut Judge| {
            misread = misread.take().or_else(|| doubt_about(board, attempt));
            judge.take(board, &task);
            digest.take(board);
        };
        let mut visit = |board: &Written| {
            match blank.take() {
                Some(first) if board.pieces.is_empty() => take(&first, &mut judge),
                first => blank_line = blank_line.or(first.map(|first| first.line)),
            }
            let is_blank =
                attempt.reading.is_grid() && board.pieces.is_empty() && board.misshape.is_none();
            if board.is_cut {
                stump = Some(board.clone());
            } else if is_blank && judge.boards == 0 {
                blank = Some(board.clone());
            } else {
                take(board, &mut judge);
            }
            Ok(())
        };
        let mut contents = part(0.0, 0.9, read(source, &attempt.reading, &mut visit)).await?;
        if let Some(loss) = contents.remarks.loss.take() {
            return Err(loss);
        }
        let stated = contents.remarks.stated(contents.boards, attempt.reading.n);
        let is_counted = !stated.claims.is_empty() && (task.goal != Goal::All || judge.boards == 0);
        let needs_census = task.goal != Goal::One || judge.boards == 0 || is_counted;
        let census = match needs_census {
            true => quietly(Box::pin(missing::census(&mut judge, &task, is_counted))).await,
            false => Ok(Census::default()),
        };
        // A fault that has been found is not lost to a search that gives up.
        let census = census.or_else(|refusal| {
            if judge.evidence.is_empty() { Err(refusal) } else { Ok(Census::default()) }
        })?;
        match blank {
            Some(blank) if census.is_complete => blank_line = Some(blank.line),
            Some(blank) => take(&blank, &mut judge),
            None => {}
        }
        // What follows a complete listing is no start of a solution, and nor is a board of another size.
        if let Some(board) = stump.take_if(|board| census.is_complete || board.n > task.puzzle.n())
            && (!board.pieces.is_empty() || board.cells > 2 * board.n)
        {
            take(&board, &mut judge);
        }
        let is_faultless = census.is_complete && judge.evidence.is_empty();
        if let Some(refusal) = contents.break_off.as_ref().filter(|_| is_faultless) {
            return Err(refusal.clone());
        }
        let mut examined = Self {
            attempt: attempt.clone(),
            task,
            contents,
            judge,
            census,
            is_cut: false,
            stump,
            total: None,
            is_on_topic: stated.is_on_topic,
            misread,
            blank_line,
            explanations: Vec::new(),
            other_task: None,
            other_reading: None,
        };
        examined.weigh(stated.claims)?;
        let begun = examined.stump.as_ref().map_or(Vec::new(), |board| board.pieces.clone());
        digest.stump = examined.is_cut.then_some(begun);
        quietly(examined.diagnose(&digest)).await;
        Ok(examined)
    }

    /// Finds the total that counts, and settles the goal.
    fn weigh(&mut self, mut totals: Vec<Claim>) -> Result<()> {
        let (remarks, boards) = (&self.contents.remarks, self.judge.boards);
        let (goal, n) = (self.task.goal, self.task.puzzle.n());
        let numbered_line = totals.last().map(|last| last.line);
        let is_at_end = numbered_line == Some(remarks.last_line()) && self.contents.boards > 0;
        let last = totals.last().filter(|_| is_at_end);
        let is_begun = remarks.ends_in_a_start
            && last.is_none_or(|last| self.is_true(last) != Some(true))
            || last.is_some_and(|last| self.begins_next_board(last));
        self.is_cut = !self.census.is_complete
            && (self.stump.is_some() || self.contents.break_off.is_some() || is_begun);

        let is_bare = |claim: &&Claim| claim.clarity == Clarity::Bare;
        let bare = totals.iter().filter(is_bare).count();
        let has_others = totals.len() > 1;
        let may_stop_early =
            matches!(goal, Goal::One | Goal::First) || goal == Goal::Auto && boards == 1;
        totals.retain(|claim| {
            let equals = |number: usize| claim.value == Some(number.into());
            let is_echo = is_bare(&claim) && has_others && equals(n);
            let is_tally = claim.is_of_found && may_stop_early && equals(boards as usize);
            let is_fragment = self.is_cut
                && (claim.line == remarks.last_line()
                    || remarks.is_numbered() && equals(boards as usize + 1));
            claim.size.is_none_or(|size| size == n as i64) && !(is_echo || is_tally || is_fragment)
        });
        let total = deciding(&totals, |claim| self.is_true(claim) != Some(false));
        let counts = |it: &&Claim| self.is_true(it).is_some() || it.clarity >= Clarity::Likely;
        self.total = total.filter(counts).cloned();

        if self.contents.boards == 0 {
            let may_hide_boards =
                remarks.skipped.count > MOST_BESIDE_A_TOTAL && !self.census.is_complete;
            let is_plain = |total: &Claim| total.clarity >= Clarity::Total || total.size.is_some();
            let is_count = goal != Goal::All && self.total.as_ref().is_some_and(is_plain);
            match (&self.total, numbered_line) {
                (None, Some(line)) => return Err(Refusal::UnclearNumber.on_line(line)),
                (None, None) if remarks.skipped.count > 0 && !self.census.is_complete => {
                    return Err(Refusal::NoBoard);
                }
                (Some(_), _) if self.total_is_true().is_none() => return Err(Refusal::CannotCount),
                _ if bare > 2 || may_hide_boards && !is_count => return Err(Refusal::NoBoard),
                _ => {}
            }
        }
        if goal == Goal::First
            && self.judge.evidence.is_empty()
            && self.census.missing.as_ref().is_some_and(|missing| missing.number.is_none())
        {
            return Err(Refusal::CannotTellMissing);
        }
        if goal == Goal::Auto {
            self.task.goal = match self.fitting_goal() {
                Some(Goal::Count) => Goal::Count,
                Some(Goal::First) if self.has_true_total() => Goal::First,
                _ => Goal::All,
            };
        }
        Ok(())
    }

    /// The goal that a text which is no whole listing seems to have.
    pub fn fitting_goal(&self) -> Option<Goal> {
        let (boards, is_sound) = (self.judge.boards, self.judge.evidence.is_empty());
        let leaves_out_most =
            self.census.total.as_ref().is_some_and(|total| *total >= (2 * boards).into());
        let is_few = boards <= FEW || boards <= MOST_FEW && leaves_out_most;
        match boards {
            0 if self.total.as_ref().is_some_and(|total| total.value.is_some()) => {
                Some(Goal::Count)
            }
            _ if boards == 0 || !is_sound || self.is_cut || self.census.is_complete => None,
            _ if is_few && self.misplaced().is_none() && (boards > 1 || self.has_true_total()) => {
                Some(Goal::First)
            }
            1 => Some(Goal::One),
            _ => None,
        }
    }

    /// `None` if it gives no total, or if that cannot be told.
    pub fn total_is_true(&self) -> Option<bool> {
        self.is_true(self.total.as_ref()?)
    }

    fn has_true_total(&self) -> bool {
        self.total_is_true() == Some(true)
    }

    /// The line of a solution that is not among the first in order.
    fn misplaced(&self) -> Option<u32> {
        let Judge { solutions, out_of_order, last_line, .. } = self.judge;
        let is_skipped = |missing: &Missing| missing.number <= Some(solutions);
        let skips = solutions > 0 && self.census.missing.as_ref().is_some_and(is_skipped);
        out_of_order.or(skips.then_some(last_line))
    }

    pub fn falsehoods(&self) -> Vec<Falsehood<'_>> {
        let mut found = self.judge.evidence.iter().map(Falsehood::Boards).collect_vec();
        if self.task.goal == Goal::First && found.is_empty() {
            found.extend(self.misplaced().map(Falsehood::Order));
        }
        if self.total_is_true() == Some(false) {
            found.extend(self.total.as_ref().map(Falsehood::Total));
        }
        found
    }

    /// Whether it has all that the goal asks for.
    pub fn is_complete(&self) -> bool {
        match self.task.goal {
            Goal::Auto | Goal::All => self.census.is_complete,
            Goal::Count => self.has_true_total(),
            Goal::One | Goal::First => {
                self.census.is_complete || self.judge.solutions > 0 && !self.is_cut
            }
        }
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(&self.falsehoods(), self.is_complete())
    }

    /// Whether the text answers this task better than that of a `likelier` one.
    pub fn fits_better_than(&self, likelier: Option<&Self>) -> bool {
        let fit = |examined @ Self { judge, census, .. }: &Self| {
            let total = census.total.as_ref().and_then(ToPrimitive::to_f64);
            let in_either = total.unwrap_or(f64::MAX) + f64::from(judge.boards - judge.solutions);
            (examined.fewest_mistakes() == Some(1), f64::from(judge.solutions) / in_either.max(1.0))
        };
        // A few boards that are bad for queens are often good for rooks by chance.
        let has_much_to_go_by = self.judge.boards > FEW || self.attempt.letters == ['R'];
        self.verdict() == Verdict::Right
            || has_much_to_go_by
                && !self.task.has_named_marks
                && likelier.is_some_and(|likelier| fit(self) > fit(likelier))
    }

    /// Whether a bare number at the end is no total, but how the next board would begin.
    fn begins_next_board(&self, last: &Claim) -> bool {
        let (remarks, reading, boards) =
            (&self.contents.remarks, &self.attempt.reading, self.judge.boards);
        let (Clarity::Bare, Some(count), Some(missing)) =
            (last.clarity, &last.value, &self.census.missing)
        else {
            return false;
        };
        let digits = count.to_string();
        let begins =
            |next: String| next.trim_start_matches('0').starts_with(digits.trim_start_matches('0'));
        let begins_number = |number: u32| begins(number.to_string());
        let is_start = match reading.form {
            _ if remarks.is_numbered() && (boards..=boards + 1).any(begins_number) => true,
            Form::Lists => {
                let count = if reading.split == Split::Symbols { usize::MAX } else { 1 };
                let shown = missing.columns.iter().take(count);
                begins(shown.map(|&col| i64::from(col) + reading.first() - 1).join(""))
            }
            _ if *count == boards.into() => false,
            _ => *count <= reading.n.into() || begins_number(boards + 1) || is_bits(&digits),
        };
        is_start && (remarks.is_broken_off || reading.flows()) && self.is_true(last) != Some(true)
    }

    /// `None` if that cannot be told.
    fn is_true(&self, claim: &Claim) -> Option<bool> {
        // Judges have -1 printed for no solution.
        let count =
            claim.value.clone().filter(|count| *count != BigInt::from(-1)).unwrap_or_default();
        match &self.census.total {
            Some(total) => Some(count == total.clone().into()),
            None => (count <= self.judge.solutions.into() && self.census.missing.is_some())
                .then_some(false),
        }
    }

    async fn diagnose(&mut self, digest: &Digest) {
        let (judge, goal) = (&self.judge, self.task.goal);
        let has_bad_boards = !judge.evidence.is_empty();
        // A right program prints a lone solution too, or some of them and their true total.
        let lacks_evidence = goal != Goal::All
            || self.has_true_total()
            || judge.boards == 1 && self.misplaced().is_some();
        // A lone board that is not whole may be the start of a solution.
        let is_fragment = judge.boards == 1 && self.misread.is_some();
        let mut found = if self.census.is_complete && !has_bad_boards {
            vec![Explanation { mistakes: Mistakes::default(), puzzle: self.task.puzzle.clone() }]
        } else if self.task.is_distinct || is_fragment || !has_bad_boards && lacks_evidence {
            Vec::new()
        } else {
            explain(digest, &self.task, has_bad_boards).await
        };
        let boards = judge.boards;
        let wrapped = [i64::from(boards as u8), i64::from(boards as i8)];
        let stated = self.total.as_ref().and_then(|total| total.value.as_ref()?.to_i64());
        let is_wrapped = |count| count != i64::from(boards) && wrapped.contains(&count);
        if self.contents.remarks.has_wrapped || stated.is_some_and(is_wrapped) {
            add_counter_wraps(&mut found);
        }
        for found in found.iter_mut().filter(|_| matches!(goal, Goal::One | Goal::First)) {
            found.mistakes =
                found.mistakes.iter().filter(|&mistake| mistake != Mistake::FirstOnly).collect();
        }
        found.retain(|found| !found.mistakes.is_empty());
        self.explanations = found;
    }

    /// How many mistakes it takes to account for it, if any do.
    pub fn fewest_mistakes(&self) -> Option<usize> {
        self.explanations.first().map(|found| found.mistakes.iter().count())
    }

    /// Notes that it is the right listing for another task, which `mistake` may account for.
    pub fn take_for_other_task(&mut self, task: Task, mistake: Option<Mistake>) {
        let alone = mistake.map(|mistake| Mistakes::default().with(mistake));
        if !self.explanations.iter().any(|found| Some(found.mistakes) == alone) {
            let explanation = |mistakes| Explanation { mistakes, puzzle: task.puzzle.clone() };
            self.explanations = Vec::from_iter(alone.map(explanation));
            if self.contents.remarks.has_wrapped {
                add_counter_wraps(&mut self.explanations);
            }
        }
        self.other_task = Some(task);
    }
}

fn add_counter_wraps(explanations: &mut [Explanation]) {
    for found in explanations {
        found.mistakes = found.mistakes.with(Mistake::CounterWraps);
    }
}

/// Why `board` may be something else than a board, or a board that was misread.
pub(super) fn doubt_about(board: &Written, attempt: &Attempt) -> Option<Refusal> {
    let n = attempt.reading.n;
    if let Some(misshape) = &board.misshape {
        let cells = attempt.reading.cells();
        let is_nearly_whole = board.cells.abs_diff(cells) <= cells / n.max(1) && board.cells > 2;
        return (!is_nearly_whole || !attempt.is_regular()).then(|| misshape.clone());
    }
    if board.n != n {
        return Some(Refusal::MixedSizes { side: board.n, n }.on_line(board.line));
    }
    let off = board.pieces.iter().filter(|&&square| !board.holds(square)).count();
    (off > 1 && 2 * off >= n).then(|| Refusal::NotUnderstood.on_line(board.line))
}
