//! Marks a class that has programs, several at a time, and holds them to one task.

use super::{ProgramReport, ProgramTask, program_in, report};
use crate::files::Upload;
use crate::refusal::Kind;
use crate::review::class::{self, Marked};
use crate::review::mark_sheet::Row;
use crate::review::{MarkSheet, Review, answers};
use crate::words::{Language, Words, message};
use crate::{Refusal, Result};
use checker::answers::Asked;
use checker::listing::Settings;
use checker::text::words::{majority, tally};
use checker::{Labels, Verdict};
use serde::{Deserialize, Serialize};
use solver::job::{self, quietly};
use std::future::poll_fn;
use std::task::Poll;
use tester::folders::{self, File};
use tester::source::Problem;
use tester::{Assignment, Engine};

/// What a pupil has handed in, and what is said of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Handed {
    Program(Box<ProgramReport>),
    Listing(Marked),
    Answers(Result<Box<Review>>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProgramMarks {
    pub sheet: MarkSheet,
    /// For each row of the sheet, the index of its file.
    pub rows: Vec<(u32, Handed)>,
}

pub async fn mark(
    files: &[Upload],
    asked: &Assignment,
    output: Option<&Asked>,
    language: Language,
    labels: Labels,
    engine: &dyn Engine,
) -> ProgramMarks {
    let sorted = Vec::from_iter(
        files.iter().map(|file| File { name: &file.name, source: program_in(file) }),
    );
    let kept = if files.len() == 1 { vec![0] } else { folders::rows(&sorted) };
    let (programs, outputs): (Vec<_>, Vec<_>) =
        kept.iter().partition(|&&at| sorted[at].source.is_some());
    let (reports, task) = mark_programs(files, &programs, asked, language, engine).await;
    let mut rows = Vec::from_iter(
        programs.into_iter().zip(reports.into_iter().map(Box::new).map(Handed::Program)),
    );
    let settings = Settings { is_in_class: true, ..asked.settings.clone() };
    let listings = Vec::from_iter(
        outputs.iter().filter(|_| output.is_none()).map(|&at: &usize| files[at].clone()),
    );
    let marks = quietly(class::mark_all(&listings, &settings, language)).await.0;
    rows.extend(
        outputs
            .iter()
            .copied()
            .zip(marks.into_iter().map(|marked| Handed::Listing(held_to(task, marked, language)))),
    );
    for (&at, output) in outputs.iter().filter_map(|at| Some((at, output?))) {
        let review = quietly(answers::review(&files[at], None, output, language, labels)).await;
        rows.push((
            at,
            Handed::Answers(review.map(Box::new).map_err(|refusal| refusal.worded_in(language))),
        ));
    }
    rows.sort_by_key(|row| row.0);
    let sheet = tabulate(files, &rows, Words::new(language));
    ProgramMarks { sheet, rows: rows.into_iter().map(|(at, handed)| (at as u32, handed)).collect() }
}

/// Each by itself, and then those again that solve another task than most do. It gives that task too.
async fn mark_programs(
    files: &[Upload],
    indexes: &[usize],
    asked: &Assignment,
    language: Language,
    engine: &dyn Engine,
) -> (Vec<ProgramReport>, Option<ProgramTask>) {
    // One more than there are cores, since the checker has its turn between two runs.
    let at_once = engine.cores() + 1;
    let each = indexes.iter().map(|&at| report(&files[at], asked, language, None, engine));
    let mut reports = job::part(0.0, 0.95, together(each.collect(), at_once)).await;
    let task_of = |report: &ProgramReport| {
        report.found.as_ref().ok().filter(|found| found.has_run()).map(|found| found.task)
    };
    let Some(task) = task_of_most(reports.iter().filter_map(task_of).collect()) else {
        return (reports, None);
    };
    let settings =
        Settings { piece: task.1, goal: task.2.or(asked.settings.goal), ..asked.settings.clone() };
    let held = Assignment { problem: Some(task.0), settings, ..asked.clone() };
    let is_apart = |report: &ProgramReport| {
        task_of(report).is_some_and(|own| {
            (own.0, own.1) != (task.0, task.1) || task.2.is_some_and(|goal| own.2 != Some(goal))
        })
    };
    let apart = Vec::from_iter((0..reports.len()).filter(|&at| is_apart(&reports[at])));
    let again = apart.iter().map(|&at| report(&files[indexes[at]], &held, language, None, engine));
    for (&at, mut again) in
        apart.iter().zip(job::part(0.95, 0.05, together(again.collect(), at_once)).await)
    {
        let right = |report: &ProgramReport| {
            report.found.clone().ok().filter(|found| found.review.verdict == Verdict::Right)
        };
        if let (None, Some(own)) = (right(&again), right(&reports[at])) {
            let message = message!("refused-other-task", task = own.task_name);
            let found = Err(Refusal::new(Kind::OtherTask, message).worded_in(language));
            again = ProgramReport { found, stop: None, quotes: Vec::new(), ..again };
        }
        reports[at] = ProgramReport { held_to: Some(held.clone()), ..again };
    }
    (reports, Some(task))
}

/// Output that was marked as a listing has no mark where the programs solve another `task`.
fn held_to(task: Option<ProgramTask>, marked: Marked, language: Language) -> Marked {
    let (Some((problem, piece, _)), Ok(found)) = (task, &marked) else { return marked };
    let refusal = match problem {
        Problem::Place
            if piece == Some(found.query.piece) || found.review.verdict != Verdict::Right =>
        {
            return marked;
        }
        Problem::Place => Refusal::new(
            Kind::OtherTask,
            message!("refused-other-task", task = found.task.as_str()),
        ),
        _ => Refusal::new(Kind::InvalidInput, message!("refused-output-alone")),
    };
    Err(refusal.worded_in(language))
}

/// The problem and the piece of more than half, and the goal of more than half of those.
fn task_of_most(tasks: Vec<ProgramTask>) -> Option<ProgramTask> {
    let (problem, piece) = majority(tasks.iter().map(|task| (task.0, task.1)).collect())?;
    let alike = tasks.iter().filter(|task| (task.0, task.1) == (problem, piece));
    Some((problem, piece, majority(alike.map(|task| task.2).collect()).flatten()))
}

/// The results of all the `work` in order, of which so much is under way `at_once`.
async fn together<T>(work: Vec<impl Future<Output = T>>, at_once: usize) -> Vec<T> {
    let total = work.len();
    let mut waiting = work.into_iter().map(|one| Box::pin(quietly(one))).enumerate();
    let (mut going, mut done) = (Vec::from_iter(waiting.by_ref().take(at_once)), Vec::new());
    while !going.is_empty() {
        let first_to_end = poll_fn(|context| {
            let mut each = going.iter_mut().map(|(_, one)| one.as_mut().poll(context)).enumerate();
            let ended = each.find_map(|(at, status)| match status {
                Poll::Ready(result) => Some((at, result)),
                Poll::Pending => None,
            });
            ended.map_or(Poll::Pending, Poll::Ready)
        });
        let (at, result) = first_to_end.await;
        done.push((going.remove(at).0, result));
        going.extend(waiting.next());
        job::report(done.len() as f64 / total as f64).await;
    }
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, result)| result).collect()
}

fn tabulate(files: &[Upload], handed: &[(usize, Handed)], words: Words) -> MarkSheet {
    let (mut rows, mut tasks) = (Vec::new(), Vec::new());
    for (at, handed) in handed {
        let (language, found) = match handed {
            Handed::Program(report) => (
                report.language.map_or("", |language| language.title()),
                report.found.as_ref().map(|found| {
                    (found.review.verdict, found.gist.clone(), found.task_name.clone())
                }),
            ),
            Handed::Listing(marked) => (
                "",
                marked
                    .as_ref()
                    .map(|found| (found.review.verdict, found.gist.clone(), found.task.clone())),
            ),
            Handed::Answers(review) => (
                "",
                review.as_ref().map(|review| (review.verdict, class::gist(review), String::new())),
            ),
        };
        let (gist, task) = found.clone().map_or_else(
            |refusal| (words.text(refusal.clone()), String::new()),
            |found| (found.1, found.2),
        );
        tasks.extend((!task.is_empty()).then(|| task.clone()));
        rows.push(Row {
            name: &files[*at].name,
            mark: found.map(|found| found.0),
            cells: vec![language.into(), gist, task],
        });
    }
    let tasks = tally(tasks);
    let mut headings = vec![message!("class-language"), message!("class-cause")];
    headings.extend((tasks.len() > 1).then(|| message!("class-task")));
    rows.iter_mut().for_each(|row| row.cells.truncate(headings.len()));
    let remark = match &tasks[..] {
        [(task, _)] => Some(message!("class-one-task", task = task.as_str())),
        _ => None,
    };
    let mut sheet = MarkSheet::of(rows, headings, remark, words);
    let left_out = files.len() - handed.len();
    sheet
        .details
        .extend((left_out > 0).then(|| words.text(message!("class-left-out", count = left_out))));
    sheet
}
