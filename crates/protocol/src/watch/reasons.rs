//! What a step of the user's own program does, where it goes astray, and how its board was found.

use super::memory::{call_text, written};
use super::words_for;
use crate::review::answers::question;
use crate::review::program::stops;
use crate::words::{Language, Message, Words, message};
use checker::Labels;
use checker::answers::Case;
use checker::text::excerpt;
use solver::board::Piece;
use tester::limits::{OWN_RUN, RECORDED_LINES};
use tester::source::SourceLanguage;
use tester::watch::{
    Astray, Course, Fault, LARGEST_SIDE, Question, Reading, Tested, Watch, leaping, placing,
};
use trace::{Boundary, Playback};

/// The headline, and the sentences under it.
pub(super) fn explain(
    watch: &Watch,
    playback: &Playback,
    is_python: bool,
) -> (Message, Vec<Message>) {
    let (state, recording) = (&playback.state, &watch.recording);
    if let Some(astray) = watch.astray.as_ref().filter(|astray| astray.step == state.step) {
        return (message!("run-astray"), vec![said(watch, astray, is_python)]);
    }
    let deed = match (&state.boundary, state.calls().next()) {
        (Boundary::Call, Some(call)) if !playback.function(call).name.is_empty() => {
            Some(message!("run-calls", call = call_text(playback, call, is_python)))
        }
        (Boundary::Return(call, result), _) if !playback.function(call).name.is_empty() => {
            let function = playback.function(call).name.as_str();
            let result =
                Some(written(result, is_python)).filter(|text| result.is_known() && text != "None");
            Some(match result {
                Some(result) => message!("run-returns", function = function, result = result),
                None => message!("run-leaves", function = function),
            })
        }
        _ => None,
    };
    let on_board = match &watch.course {
        Some((_, Course::Placing(course))) => placing_move(course, state.step),
        Some((_, Course::Leaping(course))) => leap(course, state.step),
        None => Vec::new(),
    };
    let line = message!("run-line", line = state.line);
    let (headline, mut details) = match &on_board[..] {
        _ if state.step == 0 => (message!("run-start"), vec![start(watch)]),
        [headline, rest @ ..] => (headline.clone(), rest.to_vec()),
        [] => (line, Vec::from_iter(deed)),
    };
    if state.step == recording.last_step {
        details.push(match recording.stop() {
            _ if recording.is_cut => message!("run-cut", steps = recording.last_step),
            Some(stop) => stops::why(stop, OWN_RUN),
            None => message!("run-end"),
        });
    }
    (headline, details)
}

fn start(watch: &Watch) -> Message {
    let input = excerpt(&Vec::from_iter(watch.input.trim().lines()).join(" ⏎ "));
    match &watch.function {
        Some(name) => message!("run-start-call", call = format!("{name}({input})")),
        None if watch.has_read => message!("run-start-input", input = input),
        None => message!("run-start-alone"),
    }
}

fn placing_move(course: &placing::Course, step: u32) -> Vec<Message> {
    let (node, before) = (course.node_at(step), course.node_at(step.saturating_sub(1)));
    let (pieces, earlier, piece) = (course.pieces(node), course.pieces(before), course.piece);
    let new = pieces.last().filter(|square| !earlier.contains(square) && course.holds(**square));
    let gone = earlier.iter().find(|square| !pieces.contains(square) && course.holds(**square));
    match (new, gone) {
        (Some(&square), _) => {
            let attack = course.attacker(&pieces[..pieces.len() - 1], square);
            let attack = attack.map(|by| message!("run-attacked", piece = piece, square = by));
            let deed = match course.is_of_tries {
                true => message!("back-try", square = square),
                false => message!("run-places", piece = piece, square = square),
            };
            let solved = course.is_solution(node).then(|| message!("run-solution"));
            [Some(deed), attack, solved].into_iter().flatten().collect()
        }
        (_, Some(&square)) => vec![message!("run-takes-back", piece = piece, square = square)],
        _ => Vec::new(),
    }
}

fn leap(course: &leaping::Course, step: u32) -> Vec<Message> {
    let Some(visit) = course.visits_by(step).last().filter(|visit| visit.step == step) else {
        return Vec::new();
    };
    let from = visit.from.map(|from| message!("run-from", square = from));
    let distance = visit.distance.map(|moves| message!("run-distance", distance = moves));
    [Some(message!("run-reaches", square = visit.square)), from, distance]
        .into_iter()
        .flatten()
        .collect()
}

fn said(watch: &Watch, Astray { line, fault, deciding, .. }: &Astray, is_python: bool) -> Message {
    let (piece, line) = (watch.piece().unwrap_or(Piece::Queen), *line);
    let what = match *fault {
        Fault::Crash(ref stop) => {
            return message!("refused-on-line", line = line, cause = stops::why(stop, OWN_RUN));
        }
        Fault::Overflow => message!("astray-overflow", line = line),
        Fault::Loops => message!("astray-loops", line = line),
        Fault::Recurses => message!("astray-recurses", line = line),
        Fault::Circles => message!("astray-circles", line = line),
        Fault::Attacked { square, by } => {
            message!("astray-attacked", line = line, piece = piece, square = square, by = by)
        }
        Fault::ReportsAttacked { square, by } => {
            message!(
                "astray-reports-attacked",
                line = line,
                piece = piece,
                square = square,
                by = by
            )
        }
        Fault::PlacesOffBoard(square) => {
            message!("astray-off-board", line = line, piece = piece, square = square)
        }
        Fault::GivesUp { square, .. } => {
            message!("astray-gives-up", line = line, piece = piece, square = square)
        }
        Fault::Unreported => message!("astray-unreported", line = line),
        Fault::NotFull { pieces } => message!("astray-not-full", line = line, count = pieces),
        Fault::Twice => message!("astray-twice", line = line),
        Fault::Misreports if matches!(watch.question, Question::Knight(_)) => {
            message!("astray-misprints", line = line)
        }
        Fault::Misreports => message!("astray-misreports", line = line),
        Fault::NoMove { from: Some(from), square } => {
            message!("astray-no-move", line = line, from = from, square = square)
        }
        Fault::NoMove { square, .. } => message!("astray-no-way", line = line, square = square),
        Fault::LeavesBoard { square, .. } => {
            message!("astray-leaves-board", line = line, square = square)
        }
        Fault::NotLeast { square, given, least } => {
            message!("astray-not-least", line = line, square = square, given = given, least = least)
        }
        Fault::NeverReaches { from, square } => {
            message!("astray-never-reaches", line = line, from = from, square = square)
        }
        Fault::Misanswers { least: Some(least) } => {
            message!("astray-misanswers", line = line, least = least)
        }
        Fault::Misanswers { least: None } => message!("astray-no-route", line = line),
    };
    match deciding {
        Some(call) => {
            let (function, result) = (call.function.as_str(), written(&call.result, is_python));
            message!(
                "astray-deciding",
                what = what,
                function = function,
                result = result,
                line = call.line
            )
        }
        None => message!("astray-alone", what = what),
    }
}

/// With the case in which it does so, and the words for that case's squares.
pub(crate) fn said_in_review(
    tested: &Tested,
    watch: &Watch,
    astray: &Astray,
    labels: Labels,
    language: Language,
) -> (Words, Message) {
    let said = said(watch, astray, tested.source.outline.language == SourceLanguage::Python);
    let said = match &watch.question {
        _ if tested.smallest_failing().as_ref() == Some(&watch.question) => said,
        &Question::Size(n) => stops::at_size(Some(n), said),
        Question::Knight(query) => {
            message!("astray-in-case", asked = question(&Case::Knight(query.clone())), text = said)
        }
        Question::Reach(_) => said,
    };
    (words_for(&watch.question, labels, language), said)
}

pub(super) fn notes(tested: &Tested, watch: &Watch) -> Vec<Message> {
    let reading = watch.course.as_ref().map(|course| &watch.readings[course.0]);
    let board = match reading {
        Some(Reading::Placing(reading)) => {
            let layout = match reading.layout {
                _ if reading.name.is_stacked => "calls",
                placing::Layout::Columns | placing::Layout::Permutation if reading.is_turned => {
                    "rows"
                }
                placing::Layout::Columns | placing::Layout::Permutation => "columns",
                placing::Layout::Grid(_) => "grid",
                placing::Layout::Squares => "squares",
            };
            Some(message!(
                "run-board",
                name = reading.name.to_string(),
                layout = layout,
                first = reading.first_col
            ))
        }
        // The infinite board has no first row.
        Some(Reading::Leaping(reading)) if matches!(&watch.question, Question::Knight(query) if query.rows.is_none()) => {
            Some(message!("run-board-infinite", name = reading.name.to_string()))
        }
        Some(Reading::Leaping(reading)) => {
            let layout = if matches!(reading.layout, leaping::Layout::Table(_)) {
                "table"
            } else {
                "entries"
            };
            Some(message!(
                "run-board",
                name = reading.name.to_string(),
                layout = layout,
                first = reading.naming.first
            ))
        }
        None if matches!(watch.question, Question::Reach(_)) || !tested.is_judged => None,
        None if watch.is_too_large() => Some(message!("run-board-too-large", limit = LARGEST_SIDE)),
        None => Some(message!("run-no-board")),
    };
    let cut = watch.recording.is_cut.then(|| {
        message!("run-cut-note", steps = watch.recording.last_step, limit = RECORDED_LINES)
    });
    let unfound = (watch.has_failed && watch.astray.is_none()).then(|| message!("run-unfound"));
    let guessed = (!tested.is_judged).then(|| message!("run-guessed"));
    [guessed, board, unfound, cut].into_iter().flatten().collect()
}
