//! What every replay shows beside the board: the code with the line that ran, and the counters.

use super::Context;
use crate::edit::Edit;
use crate::frame::{Block, Item, ShownProgram};
use crate::program::{Line, MOST_SQUARES, Program};
use crate::screen::Screen;
use checker::Labels;
use protocol::Choice;
use protocol::position::{Activity, Code};
use protocol::words::{Message, Words, message};

/// How one step runs through the program. `State` holds the variables after a line.
pub(super) struct Trace<State> {
    /// Each line that it runs, by its point, in order.
    pub lines: Vec<(&'static str, State)>,
    /// The points that stand for the whole step, and the state to show with them.
    pub summary: (Vec<&'static str>, State),
}

impl<State> Trace<State> {
    /// Lights the program, and gives the state to show. Line by line, it also steers the player.
    pub fn show(mut self, program: &Program, activity: Activity, screen: &mut Screen) -> State {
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
            let before = match index {
                0 => step.checked_sub(1).map(|step| Edit::Line(step, -1)),
                _ => Some(Edit::Line(step, index - 1)),
            };
            let after = match index + 1 < count {
                true => Some(Edit::Line(step, index + 1)),
                false => (track.last != Some(step.into())).then_some(Edit::Line(step + 1, 0)),
            };
            track.lines = Some([before, after]);
        }
        let (point, state) = self.lines.swap_remove(index as usize);
        light(program, &[point], screen);
        state
    }
}

/// While a step is on its way, its lines are not known. The player then counts on from the link's.
pub(super) fn count_lines_ahead(screen: &mut Screen, activity: Activity) {
    let track = screen.track.as_mut().filter(|track| track.lines.is_some());
    let (Some(track), Some(step), Some(line)) = (track, activity.step, activity.line) else {
        return;
    };
    let before = match line {
        0 => step.checked_sub(1).map(|step| Edit::Line(step, -1)),
        _ => Some(Edit::Line(step, line.saturating_sub(1))),
    };
    let after = match line {
        -1 => Edit::Line(step + 1, 0),
        _ => Edit::Line(step, line.saturating_add(1)),
    };
    track.lines = Some([before, Some(after)]);
}

pub(super) fn light(program: &Program, points: &[&str], screen: &mut Screen) {
    let ran = |line: &Line| points.iter().any(|point| line.points.contains(point));
    let lit =
        (0..).zip(&program.lines).filter(|(_, line)| ran(line)).map(|(index, _)| index).collect();
    let (code, file_name) = (program.code.name(), program.file_name.clone());
    screen.program = Some(ShownProgram { code, file_name, text: program.text(), lit });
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
    let labels = match first {
        Some(0) => Labels::Zero,
        Some(_) => Labels::One,
        None => context.display.labels,
    };
    let note = match (&real, first) {
        (None, _) if context.display.code != Code::Pseudo => {
            Some(message!("program-too-many-squares", limit = MOST_SQUARES))
        }
        (Some(_), Some(first)) if labels != context.display.labels => {
            Some(message!("program-counts-from", first = first))
        }
        _ => None,
    };
    let note = note.map(|note| Block::Text { text: context.words.text(note) });
    screen.parts.insert("code-note", Vec::from_iter(note));
    real.unwrap_or_else(pseudo)
}

pub(super) fn counters(words: Words, counts: Vec<(Message, u64)>) -> Block {
    let worded = |(name, count)| (words.text(name), words.language().grouped(count));
    Block::Counters { counters: counts.into_iter().map(worded).collect() }
}

/// A named row of texts, each with whether it is lit.
pub(super) fn cells(name: String, cells: impl IntoIterator<Item = (String, bool)>) -> Block {
    Block::Cells {
        name,
        cells: cells.into_iter().map(|(text, is_lit)| Item { text, is_lit }).collect(),
    }
}

/// The headline and its detail while the search is on its way to a step.
pub(super) fn on_the_way(wanted: u64, shown: u64) -> (Message, Message) {
    (message!("on-the-way", step = wanted), message!("on-the-way-detail", step = shown))
}
