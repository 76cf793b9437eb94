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
use num_traits::ToPrimitive;
use solver::job::{part, quietly};
use solver::placement::{Mistake, Mistakes};

/// So many boards may still be the first few, if they leave out most solutions.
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
        let mut census = Census::default();
        if task.goal != Goal::One || judge.boards == 0 || is_counted {
            match quietly(Box::pin(missing::census(&mut judge, &task, is_counted))).await {
                // A fault that has been found is not lost to a search that gives up.
                Err(_) if !judge.evidence.is_empty() => {}
                taken => census = taken?,
            }
        }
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
        examined.is_cut = examined.breaks_off(stated.claims.last());
        examined.total = examined.deciding_total(&stated.claims);
        if examined.contents.boards == 0 {
            examined.check_lone_total(&stated.claims)?;
        }
        examined.task.goal = examined.settled_goal()?;
        let begun = examined.stump.as_ref().map_or(Vec::new(), |board| board.pieces.clone());
        digest.stump = examined.is_cut.then_some(begun);
        quietly(examined.diagnose(&digest)).await;
        Ok(examined)
    }

    /// The `last` number that it states may be the start of another board.
    fn breaks_off(&self, last: Option<&Claim>) -> bool {
        let Contents { boards, remarks, break_off, .. } = &self.contents;
        let last = last.filter(|last| last.line == remarks.last_line() && *boards > 0);
        let is_total = last.is_some_and(|last| self.is_true(last) == Some(true));
        let is_begun = remarks.ends_in_a_start || last.is_some_and(|last| self.begins_next(last));
        !self.census.is_complete
            && (self.stump.is_some() || break_off.is_some() || is_begun && !is_total)
    }

    /// Leaves out those that only repeat n, count the boards so far, or begin another.
    fn deciding_total(&self, claims: &[Claim]) -> Option<Claim> {
        let (remarks, boards) = (&self.contents.remarks, self.judge.boards as usize);
        let (goal, n) = (self.task.goal, self.task.puzzle.n());
        let may_stop_early =
            matches!(goal, Goal::One | Goal::First) || goal == Goal::Auto && boards == 1;
        let may_be_total = |claim: &&Claim| {
            let equals = |number: usize| claim.value == Some(number.into());
            let is_echo = claim.clarity == Clarity::Bare && claims.len() > 1 && equals(n);
            let is_tally = claim.is_of_found && may_stop_early && equals(boards);
            let is_next_number = remarks.is_numbered() && equals(boards + 1);
            let is_fragment = self.is_cut && (claim.line == remarks.last_line() || is_next_number);
            claim.size.is_none_or(|size| size == n as i64) && !(is_echo || is_tally || is_fragment)
        };
        let totals = claims.iter().filter(may_be_total).cloned().collect_vec();
        let total = deciding(&totals, |claim| self.is_true(claim) != Some(false))?;
        (self.is_true(total).is_some() || total.clarity >= Clarity::Likely).then(|| total.clone())
    }

    /// Refuses a text without boards, unless it is clearly a total or an empty listing.
    fn check_lone_total(&self, claims: &[Claim]) -> Result<()> {
        let skipped = if self.census.is_complete { 0 } else { self.contents.remarks.skipped.count };
        let bare = claims.iter().filter(|claim| claim.clarity == Clarity::Bare).count();
        let is_plain = |total: &Claim| total.clarity >= Clarity::Total || total.size.is_some();
        let is_count = self.task.goal != Goal::All && self.total.as_ref().is_some_and(is_plain);
        match (&self.total, claims.last()) {
            (None, Some(last)) => Err(Refusal::UnclearNumber.on_line(last.line)),
            (None, None) if skipped > 0 => Err(Refusal::NoBoard),
            (Some(total), _) if self.is_true(total).is_none() => Err(Refusal::CannotCount),
            _ if bare > 2 || skipped > MOST_BESIDE_A_TOTAL && !is_count => Err(Refusal::NoBoard),
            _ => Ok(()),
        }
    }

    /// Boards cannot be held to be the first while the order of the solutions is out of reach.
    fn settled_goal(&self) -> Result<Goal> {
        let lacks_order = matches!(self.census.missing, Some(Missing { number: None, .. }));
        Ok(match (self.task.goal, self.fitting_goal()) {
            (Goal::First, _) if lacks_order && self.judge.evidence.is_empty() => {
                return Err(Refusal::CannotTellMissing);
            }
            (Goal::Auto, Some(Goal::Count)) => Goal::Count,
            (Goal::Auto, Some(Goal::First)) if self.has_true_total() => Goal::First,
            (Goal::Auto, _) => Goal::All,
            (set, _) => set,
        })
    }

    /// The goal that a text which is no whole listing seems to have.
    pub fn fitting_goal(&self) -> Option<Goal> {
        let (boards, is_sound) = (self.judge.boards, self.judge.evidence.is_empty());
        let leaves_out_most =
            self.census.total.as_ref().is_some_and(|total| *total >= (2 * boards).into());
        let is_few = boards <= FEW || boards <= MOST_FEW && leaves_out_most;
        let are_first = self.misplaced().is_none() && (boards > 1 || self.has_true_total());
        match boards {
            0 => self.total.as_ref()?.value.is_some().then_some(Goal::Count),
            _ if !is_sound || self.is_cut || self.census.is_complete => None,
            _ if is_few && are_first => Some(Goal::First),
            _ => (boards == 1).then_some(Goal::One),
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
    fn begins_next(&self, last: &Claim) -> bool {
        let (remarks, reading) = (&self.contents.remarks, &self.attempt.reading);
        let count = last.value.as_ref().filter(|_| last.clarity == Clarity::Bare);
        let Some((count, missing)) = count.zip(self.census.missing.as_ref()) else { return false };
        let (boards, digits) = (self.judge.boards, count.to_string());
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
        is_start && (remarks.is_broken_off || reading.flows())
    }

    /// `None` if that cannot be told.
    fn is_true(&self, claim: &Claim) -> Option<bool> {
        // Judges have -1 printed for no solution.
        let count = claim.value.clone().filter(|count| *count != (-1).into()).unwrap_or_default();
        let is_too_low = count <= self.judge.solutions.into() && self.census.missing.is_some();
        let total = self.census.total.clone();
        total.map(|total| count == total.into()).or(is_too_low.then_some(false))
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
fn doubt_about(board: &Written, attempt: &Attempt) -> Option<Refusal> {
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
