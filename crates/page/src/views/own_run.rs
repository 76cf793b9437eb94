//! Watch in every view, for the user's own program. The checker's worker has the run, and words it.

use super::knight::fixed_layers;
use super::place::pieces_layer;
use super::reach::answer_scene;
use super::replay::cells;
use super::tree::{ShownTree, add_tree};
use super::{Context, review};
use crate::action::Action;
use crate::edit::Edit;
use crate::frame::{Block, ShownProgram};
use crate::own_program::{self, OwnProgram};
use crate::player::{Track, Unit};
use crate::scene::{Layer, LineStyle, Scene, Shape};
use crate::screen::{Headline, Screen};
use protocol::position::{Activity, Mode, Problem};
use protocol::request::{OutlineRun, RunStep};
use protocol::watch::{OwnRun, RunBoard, RunFrame, RunGoal, RunMemory, RunOutline};
use protocol::words::message;
use protocol::{Choice, Mark};
use solver::placement::strategy::PlacementEvent;

const STEPS_A_SECOND: f64 = 100_000.0;

pub(super) fn screen(problem: &Problem, context: &Context) -> Screen {
    // After a reload, or in someone else's browser, the link has no program to go with it.
    let Some(program) = context.own_program else {
        return review::unreviewed(None).corrected(Edit::Mode(Mode::Check), None);
    };
    let (activity, language) = (problem.activity(), context.words.language());
    let (run, files) = (program.run(problem, context.display, language), program.files.clone());
    let reply = context
        .answers
        .ask(OutlineRun { files: files.clone(), run: run.clone() }, own_program::policy());
    let mut screen = Screen::pending(message!("work-record"), None);
    screen.boards = vec![scene(problem, &RunBoard::default())];
    let back = context.button(
        message!("code-edit"),
        Action::Open(program.checked_at.clone().into()),
        &mut screen,
    );
    screen.parts.insert("code-actions", vec![back]);
    if let Some(refusal) = reply.refusal {
        let start = OwnProgram { board: 0, ..program.clone() }.opening(language);
        let button = context.button(message!("own-other-case"), start, &mut screen);
        screen.parts.insert("leads", vec![button]);
        let headline = Headline::Answer(message!("own-not-run"));
        return Screen {
            headline,
            details: vec![refusal.clone().into()],
            is_pending: false,
            ..screen
        };
    }
    let Some(outline) = reply.value else { return screen };
    let step = activity.step.unwrap_or(0);
    if step > outline.last_step {
        return screen.corrected(Edit::Step(outline.last_step), None);
    }
    let frame =
        context.answers.ask(RunStep { files, run: run.clone(), step }, own_program::policy()).value;
    screen.track = Some(track(activity, outline, frame));
    screen.is_pending = frame.is_none();
    let is_alike = |other: &RunStep, _: &_| other.run == run && other.files == program.files;
    let frame = frame.or_else(|| Some(context.answers.latest(is_alike)?.1));
    add_outline(&mut screen, outline, frame, program, context);
    if let Some(frame) = frame {
        screen.headline = Headline::Worded(frame.headline.clone(), frame.details.clone());
        screen.boards = vec![scene(problem, &frame.board)];
        screen.legend = frame.board.legend.clone();
        screen.parts.insert("memory", memory(&frame.memory));
        add_own_tree(&mut screen, problem, &frame.board, &run, program, context);
    }
    screen
}

/// A step is a line. Unless it goes line by line, the player leaps from one move to the next.
fn track(activity: Activity, outline: &RunOutline, frame: Option<&RunFrame>) -> Track {
    let (step, last) = (activity.step.unwrap_or(0), outline.last_step);
    let moves = frame.filter(|_| activity.line.is_none()).map(|frame| frame.moves);
    let [before, after] = moves.unwrap_or([step.saturating_sub(1), last.min(step + 1)]);
    Track {
        lines: Some([before, after].map(|other| (other != step).then_some(Edit::Step(other)))),
        marks: outline.marks.clone(),
        is_turning_point: frame.is_some_and(|frame| frame.is_turning_point),
        ..Track::new(Unit::Step, step, Some(last.into()), STEPS_A_SECOND)
    }
}

fn add_outline(
    screen: &mut Screen,
    outline: &RunOutline,
    frame: Option<&RunFrame>,
    program: &OwnProgram,
    context: &Context,
) {
    let code = outline.written_in.name();
    let own_name = program.files[0].name.rsplit('/').next().filter(|name| !name.is_empty());
    let file_name = own_name
        .map_or_else(|| format!("program.{}", outline.written_in.extension()), String::from);
    let lit = Vec::from_iter(frame.map(|frame| frame.line.saturating_sub(1)));
    screen.program = Some(ShownProgram { code, file_name, text: outline.source.clone(), lit });

    let is_astray = frame.is_some_and(|frame| frame.is_turning_point);
    let lead = match outline.deciding.clone() {
        // A call is followed line by line.
        Some((step, text)) if is_astray => Some((text, Edit::Line(step, -1))),
        _ if is_astray => Some((context.words.text(message!("own-from-start")), Edit::Step(0))),
        _ => outline.astray.clone().map(|(step, text)| (text, Edit::Step(step))),
    };
    let lead = lead.map(|(text, edit)| screen.button(text, Action::Edit(edit)));
    screen.parts.insert("leads", Vec::from_iter(lead));
    screen.set_text("code-note", outline.notes.join(" "));
    let mut choices = Vec::new();
    for (index, name) in outline.boards.iter().enumerate().filter(|_| outline.boards.len() > 1) {
        let (action, is_chosen) =
            (screen.add_action(Action::TakeBoard(index)), Some(index == program.board));
        choices.push(Block::Button { text: name.clone(), picture: None, is_chosen, action });
    }
    let label = (!choices.is_empty())
        .then(|| Block::Text { text: context.words.text(message!("own-board")) });
    screen.parts.insert("board-choices", label.into_iter().chain(choices).collect());
}

fn memory(RunMemory { values, lists, texts }: &RunMemory) -> Vec<Block> {
    let values = Block::Variables { values: values.clone(), test: String::new() };
    let lists = lists.iter().cloned().map(|(name, items)| cells(name, items));
    let texts = texts.iter().cloned().map(|(heading, text)| Block::Quote { heading, text });
    [values].into_iter().chain(lists).chain(texts).collect()
}

fn scene(problem: &Problem, board: &RunBoard) -> Scene {
    let mut scene = Scene::default();
    let numbers = board.numbers.iter().filter(|(_, values)| !values.is_empty());
    scene.layers.extend(numbers.map(|(mark, values)| Layer::charted(*mark, values)));
    scene.layers.extend(board.marks.iter().map(|(mark, squares)| Layer::on(*mark, squares)));
    match problem {
        Problem::Reach(reach) => return answer_scene(&reach.query),
        Problem::Knight(knight) => scene.layers.extend(fixed_layers(&knight.query)),
        Problem::Place(_) => {}
    }
    scene.layers.extend(board.pieces.as_ref().map(|(piece, pieces)| pieces_layer(*piece, pieces)));
    scene.layers.extend(board.knight.map(|at| Layer::shaped(Mark::Knight, Shape::Piece(at))));
    scene.lines.extend(board.hop.map(|hop| LineStyle::Preview.through(&hop)));
    scene.lines.extend(board.conflict.map(|pair| LineStyle::Conflict.through(&pair)));
    scene.follow = board.hop.map(|hop| hop[1]);
    scene
}

fn add_own_tree(
    screen: &mut Screen,
    problem: &Problem,
    board: &RunBoard,
    run: &OwnRun,
    program: &OwnProgram,
    context: &Context,
) {
    screen.has_own_tree = board.tree.is_some();
    let (Problem::Place(place), Some(tree), Some(space)) =
        (problem, &board.tree, context.attention.tree)
    else {
        return;
    };
    let go_to = &|_: &_, path| program.going_to(run.clone(), RunGoal::Node(path));
    let names_rows = tree.nearby.iter().any(|node| node.square.row != i64::from(node.level));
    let shown = ShownTree {
        tree,
        event: PlacementEvent::Start,
        n: place.query.n,
        hides_rest: false,
        names_rows,
        go_to,
    };
    add_tree(shown, screen, space, context.words);
}
