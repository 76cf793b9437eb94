//! A run of the user's own program, as Watch shows it. It is worded here, since the page has neither
//! the trace nor the checker's words.

mod board;
mod memory;
mod reasons;
mod runner;

pub use board::RunBoard;
pub use memory::{Cells, RunMemory};
pub(crate) use reasons::said_in_review;
pub use runner::Runner;
pub(crate) use runner::{Program, keep};

use crate::Result;
use crate::files::Upload;
use crate::position::{Activity, Knight, Place, Position, Problem, Reach};
use crate::refusal::invalid;
use crate::request::Caches;
use crate::words::{Language, Sentence, Words, message};
use checker::Labels;
use serde::{Deserialize, Serialize};
use solver::board::{Board, Square};
use tester::source::SourceLanguage;
use tester::watch::{Course, Question, Watch};
use tester::{Assignment, Engine};

/// More marks than this cannot be told apart on a slider.
const MOST_MARKS: usize = 400;

/// Which run, and how it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnRun {
    /// What was set when the program was tested.
    pub asked: Assignment,
    pub question: Question,
    /// The index of the variable that is taken for the board, among the outline's `boards`.
    pub board: usize,
    pub language: Language,
    pub labels: Labels,
}

/// The link to where a run is first shown, less the user's display, and the labels of the program's input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunStart {
    pub link: String,
    pub labels: Option<Labels>,
}

/// What stays the same throughout a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunOutline {
    pub written_in: SourceLanguage,
    pub source: String,
    pub last_step: u64,
    /// The steps at which it has a solution on the board.
    pub marks: Vec<u64>,
    /// The name of each variable that may be the board, and what is said of the one that is taken.
    pub boards: Vec<String>,
    pub notes: Vec<String>,
    /// The step at which it goes astray, and the first of the deciding call, each with words to go there.
    pub astray: Option<(u64, String)>,
    pub deciding: Option<(u64, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunFrame {
    pub step: u64,
    pub line: u32,
    pub headline: Sentence,
    pub details: Vec<Sentence>,
    /// The steps before and after at which the board changes or the run goes astray, or else its ends.
    pub moves: [u64; 2],
    pub is_turning_point: bool,
    pub board: RunBoard,
    pub memory: RunMemory,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RunGoal {
    /// The first step with these pieces on the board.
    Node(Vec<Square>),
    /// The next step after this one that reaches the square.
    Touch(u64, Square),
}

impl OwnRun {
    pub fn runner<'a>(
        &self,
        file: &Upload,
        caches: &'a Caches,
        engine: &'a dyn Engine,
    ) -> Result<Runner<'a>> {
        Runner::of(file, self.asked.clone(), self.language, caches, engine)
    }
}

fn words_for(question: &Question, labels: Labels, language: Language) -> Words {
    let board = match question {
        &Question::Size(n) => Board::bounded(n, n),
        Question::Knight(query) => Board::from_sides(query.rows, query.cols),
        Question::Reach(query) => Board::bounded(query.rows, query.cols),
    };
    Words::new(language).labelled(board.unwrap_or(Board::INFINITE), labels)
}

pub async fn open(runner: Runner<'_>, own: Option<Question>) -> Result<RunStart> {
    let (tested, watch) = runner.first_watch(own).await?;
    let is_stopped = !tested.is_judged && watch.recording.stop().is_some();
    let step = watch
        .astray
        .as_ref()
        .map(|astray| astray.step)
        .or(is_stopped.then_some(watch.recording.last_step));
    let activity =
        Activity { step: Some(step.unwrap_or(0).into()), own: true, ..Activity::default() };
    let problem = match watch.question.clone() {
        Question::Size(n) => Problem::Place(Place {
            activity,
            ..Place::of(tested.placements(n).unwrap_or_default())
        }),
        Question::Knight(query) => {
            Problem::Knight(Knight { query, activity, path: 1.into(), ..Knight::default() })
        }
        Question::Reach(query) => Problem::Reach(Reach { query, activity, ..Reach::default() }),
    };
    Ok(RunStart {
        link: Position { problem, display: Default::default() }.link(),
        labels: tested.labels(),
    })
}

pub async fn outline(runner: Runner<'_>, run: &OwnRun) -> Result<RunOutline> {
    let (tested, watch) = runner.watch(run).await?;
    let words = words_for(&run.question, run.labels, run.language);
    let mut marks = Vec::new();
    if let Some((_, Course::Placing(course))) = &watch.course {
        let solutions = course.moves.iter().filter(|one| course.is_solution(one.node));
        marks.extend(solutions.map(|one| u64::from(one.step)));
    }
    let astray = watch.astray.as_ref();
    let deciding = astray.and_then(|astray| astray.deciding.as_ref()).map(|call| {
        (call.step.into(), words.text(message!("run-step-into", function = call.function.as_str())))
    });
    Ok(RunOutline {
        written_in: tested.source.outline.language,
        source: tested.source.text.clone(),
        last_step: watch.recording.last_step.into(),
        marks: marks.iter().copied().step_by(marks.len().div_ceil(MOST_MARKS).max(1)).collect(),
        boards: watch.readings.iter().map(|reading| reading.name().to_string()).collect(),
        notes: reasons::notes(&tested, &watch).into_iter().map(|note| words.text(note)).collect(),
        astray: astray.map(|astray| (astray.step.into(), words.text(message!("run-go-astray")))),
        deciding,
    })
}

pub async fn frame(runner: Runner<'_>, run: &OwnRun, step: u64) -> Result<RunFrame> {
    let (tested, mut watch) = runner.watch(run).await?;
    let words = words_for(&run.question, run.labels, run.language);
    let step = step.min(watch.recording.last_step.into()) as u32;
    let is_python = tested.source.outline.language == SourceLanguage::Python;
    let waiting = watch.waiting(step).await;
    let playback = watch.recording.at(step).await.clone();
    let (headline, details) = reasons::explain(&watch, &playback, is_python);
    let board = board::at(&tested, &watch, step, waiting.as_deref());
    let astray = watch.astray.as_ref().filter(|astray| astray.step == step);
    Ok(RunFrame {
        step: step.into(),
        line: astray.map_or(playback.state.line, |astray| astray.line),
        headline: words.sentence(headline),
        details: details.into_iter().map(|detail| words.sentence(detail)).collect(),
        moves: moves_around(&watch, step),
        is_turning_point: astray.is_some(),
        board,
        memory: memory::at(&watch, &playback, is_python, words),
    })
}

/// With no board, each line is a move.
fn moves_around(watch: &Watch, step: u32) -> [u64; 2] {
    let last = watch.recording.last_step;
    let mut steps = watch.course.as_ref().map_or(Vec::new(), |course| course.1.steps());
    if steps.is_empty() {
        return [step.saturating_sub(1), last.min(step + 1)].map(u64::from);
    }
    steps.extend(watch.astray.as_ref().map(|astray| astray.step));
    let before = steps.iter().filter(|&&other| other < step).max().unwrap_or(&0);
    [*before, *steps.iter().filter(|&&other| other > step).min().unwrap_or(&last)].map(u64::from)
}

pub async fn find(runner: Runner<'_>, run: &OwnRun, goal: RunGoal) -> Result<u64> {
    let (_, watch) = runner.watch(run).await?;
    let course = watch.course.as_ref().map(|course| &course.1);
    let (step, square) = match (course, goal) {
        (Some(Course::Placing(course)), RunGoal::Node(path)) => {
            (course.first_step_of(&path), path.last().copied())
        }
        (Some(Course::Placing(course)), RunGoal::Touch(after, square)) => {
            (course.next_touch(after as u32, square), Some(square))
        }
        (Some(Course::Leaping(course)), RunGoal::Touch(after, square)) => {
            let mut later = course.visits.iter().filter(|visit| u64::from(visit.step) > after);
            (later.find(|visit| visit.square == square).map(|visit| visit.step), Some(square))
        }
        _ => (None, None),
    };
    let why =
        square.map_or(message!("run-no-board"), |square| message!("run-no-touch", square = square));
    let text = words_for(&run.question, run.labels, run.language).text(why);
    step.map(u64::from).ok_or_else(|| invalid!("refused-worded", text = text))
}
