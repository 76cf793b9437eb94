//! What the replays share: why a step was made, the code with the line that ran, and the counters.

use super::Context;
use crate::action::Action;
use crate::edit::Edit;
use crate::frame::{Block, Item, ShownProgram};
use crate::program::{self, Line, MOST_SQUARES, Program};
use crate::questions::{Policy, Purpose};
use crate::screen::{Headline, Screen};
use checker::Labels;
use protocol::position::{Activity, Code, Display, Knight, Problem, Reach};
use protocol::request::{AnyRun, FindTouch, Moment};
use protocol::words::{Message, Words, message};
use protocol::{Choice, Refusal};
use solver::board::Square;
use solver::knight::KnightQuery;
use solver::reach::ReachQuery;

/// What a step did, and why.
pub(super) type Explanation = (Message, Message);

/// The step that was asked for, or else the last one fetched of the same search.
pub(super) struct Fetched<'a, Step> {
    pub shown: Option<Step>,
    pub is_there: bool,
    pub refusal: Option<&'a Refusal>,
}

/// How one step runs through the program. `Vars` holds the variables after a line.
pub(super) struct Trace<Vars> {
    /// Each line that it runs, by its point, in order.
    pub lines: Vec<(&'static str, Vars)>,
    /// The points that stand for the whole step, and the variables to show with them.
    pub summary: (Vec<&'static str>, Vars),
}

impl<Vars> Trace<Vars> {
    /// Lights the program, and gives the variables to show. Line by line, it also steers the player.
    pub fn show(mut self, program: &Program, activity: Activity, screen: &mut Screen) -> Vars {
        // Pseudo-code has no line for the finer points.
        self.lines.retain(|(point, _)| program.has(point));
        let Some(line) = activity.line else {
            light(program, &self.summary.0, screen);
            return self.summary.1;
        };
        let count = self.lines.len() as i64;
        let index = if line < 0 { (count + line).max(0) } else { line.min(count - 1) };
        if let Some(track) = &mut screen.track {
            let step = activity.step.unwrap_or(0);
            let after = match index + 1 < count {
                true => Some(Edit::Line(step, index + 1)),
                false => (track.last != Some(step.into())).then_some(Edit::Line(step + 1, 0)),
            };
            track.lines = Some([line_before(step, index), after]);
        }
        let (point, variables) = self.lines.swap_remove(index as usize);
        light(program, &[point], screen);
        variables
    }
}

fn line_before(step: u64, line: i64) -> Option<Edit> {
    match line {
        0 => step.checked_sub(1).map(|step| Edit::Line(step, -1)),
        _ => Some(Edit::Line(step, line.saturating_sub(1))),
    }
}

/// Heads the screen with what the step did and why. While there is no `explanation`, it says that
/// the search is on its way from the `shown` step.
pub(super) fn narrate(
    screen: &mut Screen,
    explanation: Option<Explanation>,
    shown: u64,
    at: Activity,
) {
    let step = at.step.unwrap_or(0);
    screen.is_pending = explanation.is_none();
    let on_the_way =
        (message!("on-the-way", step = step), message!("on-the-way-detail", step = shown));
    let (headline, reason) = explanation.unwrap_or(on_the_way);
    screen.headline = Headline::Answer(headline);
    screen.details.push(reason);
    // The lines of a step that is on its way are not known, so the player counts on from the link's.
    let lines = screen.track.as_mut().and_then(|track| track.lines.as_mut());
    if let Some((lines, line)) = lines.zip(at.line).filter(|_| screen.is_pending) {
        let after = match line {
            -1 => Edit::Line(step + 1, 0),
            _ => Edit::Line(step, line.saturating_add(1)),
        };
        *lines = [line_before(step, line), Some(after)];
    }
}

pub(super) fn light(program: &Program, points: &[&str], screen: &mut Screen) {
    let ran = |line: &Line| points.iter().any(|point| line.points.contains(point));
    let lit = (0..).zip(&program.lines).filter_map(|(index, line)| ran(line).then_some(index));
    let (code, file_name) = (program.code.name(), program.file_name.clone());
    screen.program =
        Some(ShownProgram { code, file_name, text: program.text(), lit: lit.collect() });
}

/// The `real` program if there is one, with a note if it numbers its squares from `first` and
/// the board does not. Otherwise the pseudo-code.
pub(super) fn program(
    context: &Context,
    real: Option<Program>,
    first: Option<i64>,
    pseudo: impl FnOnce() -> Program,
    screen: &mut Screen,
) -> Program {
    let Display { labels, code, .. } = context.display;
    let differs = |&first: &i64| labels != if first == 0 { Labels::Zero } else { Labels::One };
    let note = match real {
        Some(_) => {
            first.filter(differs).map(|first| message!("program-counts-from", first = first))
        }
        None if code == Code::Pseudo => None,
        None => Some(message!("program-too-many-squares", limit = MOST_SQUARES)),
    };
    let note = note.map(|note| Block::Text { text: context.words.text(note) });
    screen.parts.insert("code-note", Vec::from_iter(note));
    real.unwrap_or_else(pseudo)
}

/// Offers to take the real code on show to Check. Its cases have no blocked squares, so the code has none.
pub(super) fn offer_edit(problem: &Problem, screen: &mut Screen, context: &Context) {
    let Some(shown) = screen.program.as_ref().filter(|shown| shown.code != Code::Pseudo.name())
    else {
        return;
    };
    let (code, words, blocked) = (context.display.code, context.words, Vec::new());
    let unblocked = match problem {
        Problem::Reach(Reach { query, .. }) if !query.blocked.is_empty() => {
            program::reach(&ReachQuery { blocked, ..*query }, code, words)
        }
        Problem::Knight(Knight { query, .. }) if !query.blocked.is_empty() => {
            program::breadth_first(&KnightQuery { blocked, ..*query }, code, words)
        }
        _ => None,
    };
    let text = unblocked.map_or_else(|| shown.text.clone(), |program| program.text());
    let button = context.button(message!("code-edit"), Action::EditCode(text), screen);
    screen.parts.insert("code-actions", vec![button]);
}

pub(super) fn counters(words: Words, counts: Vec<(Message, u64)>) -> Block {
    let worded = |(name, count)| (words.text(name), words.language().grouped(count));
    Block::Counters { counters: counts.into_iter().map(worded).collect() }
}

/// The action that runs to the next step that touches `square`. A race counts its steps by work.
pub(super) fn go_to_touch(run: AnyRun, step: Option<u64>, is_race: bool, square: Square) -> Action {
    let after = if is_race { Moment::Work } else { Moment::Step }(step.unwrap_or(0));
    let policy = Policy::named(message!("work-touch", square = square));
    Action::run(FindTouch { run, after, square }, policy, Purpose::GoToStep)
}

/// A named row of texts, each with whether it is lit.
pub(super) fn cells(name: String, cells: impl IntoIterator<Item = (String, bool)>) -> Block {
    let cells = cells.into_iter().map(|(text, is_lit)| Item { text, is_lit }).collect();
    Block::Cells { name, cells }
}
