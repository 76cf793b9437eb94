//! The facts about one listing, in one reading and against one task.

use super::diagnosis::{Explanation, explain};
use super::judge::Judge;
use super::missing::Census;
use super::printed::Printed;
use super::task::{Origin, Task};
use crate::check::Verdict;
use crate::job::{part, quietly};
use crate::placement::text::{Form, Survey, Total, Trial, Written, read};
use crate::placement::{Mistake, Mistakes};
use crate::refusal::{Refusal, Result};
use crate::text::Source;
use crate::text::words::is_bits;
use num_bigint::{BigInt, BigUint};

/// A board of one square may have a heading and a total, but a longer text is about something else.
const MOST_LINES_AROUND_ONE: u32 = 2;

pub(super) struct Examination {
    pub trial: Trial,
    pub task: Task,
    pub survey: Survey,
    pub judge: Judge,
    pub census: Census,
    /// Whether it breaks off, and the board in which it does, if it is in one.
    pub is_cut: bool,
    pub stump: Option<Written>,
    /// A total that it gives, and whether that is the true one, where it can be told.
    pub total: Option<(Total, Option<bool>)>,
    pub verdict: Verdict,
    pub explanations: Vec<Explanation>,
    /// Another task, for which it is the right listing.
    pub other_task: Option<Task>,
}

impl Examination {
    pub async fn of(source: &dyn Source, trial: &Trial, task: Task) -> Result<Self> {
        let mut judge = Judge::new(task.puzzle.clone(), task.is_distinct);
        let mut printed = Printed::new(trial.reading.grid().is_some());
        let mut stump = None;
        let mut take = |board: &Written| {
            if board.is_cut {
                stump = Some(board.clone());
            } else {
                judge.take(board);
                printed.take(board);
            }
            Ok(())
        };
        let survey = part(0.0, 0.9, read(source, &trial.reading, &mut take)).await?;
        // In a program's source, back(1) would pass for the one solution of one queen.
        let is_stray_one = task.size_origin == Origin::Text
            && task.puzzle.n() == 1
            && survey.remarks.skipped_count > MOST_LINES_AROUND_ONE;
        if is_stray_one || survey.boards == 0 && !survey.remarks.is_empty_listing() {
            return Err(Refusal::NoBoard);
        }
        let census = match quietly(Box::pin(judge.census())).await {
            // A fault that has been found is not lost to a search that gives up.
            Err(_) if !judge.evidence.is_empty() => {
                Census { total: None, is_complete: false, missing: None }
            }
            census => census?,
        };
        // What follows a complete listing is no start of a solution, and nor is a board of another size.
        if let Some(board) = stump.take_if(|board| census.is_complete || board.n > task.puzzle.n())
        {
            judge.take(&board);
            printed.take(&board);
        }
        if let Some(refusal) =
            survey.break_off.as_ref().filter(|_| census.is_complete && judge.evidence.is_empty())
        {
            return Err(refusal.clone());
        }
        let mut examined = Self {
            trial: trial.clone(),
            task,
            survey,
            judge,
            census,
            is_cut: false,
            stump,
            total: None,
            verdict: Verdict::Right,
            explanations: Vec::new(),
            other_task: None,
        };
        examined.weigh();
        printed.stump = examined
            .is_cut
            .then(|| examined.stump.iter().flat_map(|board| board.pieces.clone()).collect());
        quietly(examined.diagnose(&printed)).await;
        Ok(examined)
    }

    fn weigh(&mut self) {
        let remarks = &self.survey.remarks;
        let breaks_off_at_a_number = self.is_last_number_a_stump();
        self.is_cut = !self.census.is_complete
            && (self.stump.is_some()
                || remarks.ends_in_a_start
                || self.survey.break_off.is_some()
                || breaks_off_at_a_number);
        let is_heading = |total: &Total| {
            Some(*total) == remarks.bare_total || total.count == i64::from(self.judge.boards) + 1
        };
        let totals = remarks.totals.iter().filter(|total| !(self.is_cut && is_heading(total)));
        let mut judged = totals.map(|&total| (total, self.is_true_total(total.count)));
        self.total = judged.clone().find(|total| total.1 != Some(false)).or(judged.next_back());
        self.verdict =
            if !self.judge.evidence.is_empty() || matches!(self.total, Some((_, Some(false)))) {
                Verdict::Wrong
            } else if self.census.is_complete {
                Verdict::Right
            } else {
                Verdict::Partial
            };
    }

    /// Whether a bare number at the end is no total, but how the next board would begin.
    fn is_last_number_a_stump(&self) -> bool {
        let (remarks, reading) = (&self.survey.remarks, &self.trial.reading);
        let (Some(Total { count, .. }), Some(missing)) = (remarks.bare_total, &self.census.missing)
        else {
            return false;
        };
        let begins = |next: String| {
            next.trim_start_matches('0').starts_with(count.to_string().trim_start_matches('0'))
        };
        let boards = self.judge.boards;
        let is_start = match reading.form {
            _ if remarks.is_numbered()
                && [boards, boards + 1].iter().any(|number| begins(number.to_string())) =>
            {
                true
            }
            Form::Lists { first, is_run_together } => {
                let shown =
                    missing.columns.iter().take(if is_run_together { usize::MAX } else { 1 });
                begins(shown.map(|&col| (i64::from(col) + first - 1).to_string()).collect())
            }
            _ => {
                count != i64::from(boards)
                    && (count <= self.task.puzzle.n() as i64
                        || begins((boards + 1).to_string())
                        || is_bits(&count.to_string()))
            }
        };
        is_start
            && (remarks.is_broken_off || reading.flows())
            && self.is_true_total(count) != Some(true)
    }

    fn is_true_total(&self, count: i64) -> Option<bool> {
        match &self.census.total {
            Some(total) => Some(BigUint::try_from(BigInt::from(count)).as_ref() == Ok(total)),
            None => (count <= self.judge.solutions.into() && self.census.missing.is_some())
                .then_some(false),
        }
    }

    async fn diagnose(&mut self, printed: &Printed) {
        let of_task = |mistakes| Explanation { mistakes, puzzle: self.task.puzzle.clone() };
        let gives_only_a_total =
            printed.boards == 0 && self.total.is_some_and(|(total, _)| total.count > 0);
        let mut found = if self.census.is_complete && self.judge.evidence.is_empty() {
            vec![of_task(Mistakes::default())]
        } else if self.task.is_distinct || gives_only_a_total {
            Vec::new()
        } else {
            explain(printed, &self.task).await
        };
        // A file that is never closed may get none of what was written to it.
        if self.verdict == Verdict::Partial
            && self.survey.boards == 0
            && self.total.is_none()
            && !self.is_cut
        {
            found.insert(0, of_task(Mistakes::default().with(Mistake::CutShort)));
        }
        let boards = self.judge.boards;
        let is_wrapped = |total: Total| {
            boards > 127
                && [i64::from(boards as u8), i64::from(boards as i8)].contains(&total.count)
                && total.count != i64::from(boards)
        };
        if self.survey.remarks.has_wrapped || self.total.is_some_and(|(total, _)| is_wrapped(total))
        {
            add_counter_wraps(&mut found);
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
            if self.survey.remarks.has_wrapped {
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
