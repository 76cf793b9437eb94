//! All that the page remembers. The other files change it, each for one job.

use crate::action::Action;
use crate::draft::Draft;
use crate::event::{Effect, Environment};
use crate::frame::Picture;
use crate::gallery::Pictures;
use crate::own_program::OwnProgram;
use crate::player::Player;
use crate::questions::Questions;
use crate::scene::Scene;
use crate::screen::Stage;
use crate::submission::{Focus, Submission};
use crate::tools::{Drag, Tool};
use fastrand::Rng;
use protocol::Refusal;
use protocol::position::{Display, Mode, Position, Problem, ViewName};
use protocol::words::{Language, Message, Words};
use rustc_hash::FxHashMap;
use solver::board::Board;
use std::collections::VecDeque;

pub struct Page {
    pub(crate) environment: Environment,
    /// Those whose catalogues it has, the one last shown first, and one that it has asked for.
    pub(crate) languages: Vec<Language>,
    pub(crate) awaited_language: Option<Language>,
    pub(crate) random: Rng,
    pub(crate) position: Position,
    /// The link to `position`, which is long to write.
    pub(crate) link: String,
    /// The link that the browser's history has. It lags during a drag and after a tentative edit.
    pub(crate) recorded: String,
    /// The position that the page was opened at, or that Back or Forward last led to.
    pub(crate) opened: Position,
    /// The last position whose answer was shown, to fall back on.
    pub(crate) answered: Option<Position>,
    /// Where each view was left.
    pub(crate) left_at: FxHashMap<ViewName, Problem>,
    /// Where each view's search was last watched.
    pub(crate) watched: FxHashMap<ViewName, Problem>,

    /// The index of each view's chosen tool.
    pub(crate) tools: FxHashMap<ViewName, usize>,
    pub(crate) dragging: Option<Dragging>,
    pub(crate) player: Player,
    /// Whether the player took one step to get here. A step past the end is no mistake of the user's.
    pub(crate) has_stepped: bool,
    /// Leaps that were asked for before the one ahead of them had landed.
    pub(crate) waiting_jumps: VecDeque<u32>,
    pub(crate) questions: Questions,
    pub(crate) submissions: FxHashMap<ViewName, Submission>,
    pub(crate) drafts: FxHashMap<ViewName, Draft>,
    pub(crate) own_programs: FxHashMap<ViewName, OwnProgram>,
    /// What was handed over outside Check, while the solver tells whether it is output.
    pub(crate) unrecognised: Option<(ViewName, Submission)>,
    /// Whether the next answer is one that the user has asked to see.
    pub(crate) awaits_verdict: bool,

    pub(crate) shown: Shown,
    /// Since when the last report has been kept on show, while answers are on their way.
    pub(crate) held_since: Option<f64>,
    pub(crate) effects: Vec<Effect>,
}

/// What the browser has on show.
#[derive(Default)]
pub(crate) struct Shown {
    pub(crate) boards: Vec<Scene>,
    pub(crate) stage: Option<Stage>,
    /// The gallery's pictures, and how often they have changed.
    pub(crate) gallery: (Pictures, u32),
    pub(crate) actions: Vec<Action>,
    pub(crate) is_round_over: bool,
    /// Whether the box has a program, and whether the answer is about programs that have been tested.
    pub(crate) has_program: bool,
    pub(crate) has_program_report: bool,
    /// Whether the run of the user's own program has a search tree.
    pub(crate) has_own_tree: bool,
    /// What the alert has said already, so that it is not raised on every drawing.
    pub(crate) refusal: Option<Refusal>,
    pub(crate) has_failure_alert: bool,
}

impl Page {
    /// It has the catalogue of one `language`.
    pub(crate) fn new(environment: Environment, position: Position, language: Language) -> Self {
        let link = position.link();
        let remembered = environment.remembered.iter().filter(|_| !position.display.embed);
        let left = remembered.filter_map(|link| Position::read(link).ok());
        let left_at = left.map(|Position { problem, .. }| (problem.view_name(), problem)).collect();
        Self {
            languages: vec![language],
            awaited_language: None,
            random: Rng::with_seed(environment.seed.into()),
            environment,
            recorded: link.clone(),
            link,
            opened: position.clone(),
            position,
            answered: None,
            left_at,
            tools: FxHashMap::default(),
            watched: FxHashMap::default(),
            dragging: None,
            has_stepped: false,
            waiting_jumps: VecDeque::new(),
            player: Player::default(),
            questions: Questions::default(),
            submissions: FxHashMap::default(),
            drafts: FxHashMap::default(),
            own_programs: FxHashMap::default(),
            unrecognised: None,
            awaits_verdict: false,
            shown: Shown::default(),
            held_since: None,
            effects: Vec::new(),
        }
    }

    pub(crate) fn view_name(&self) -> ViewName {
        self.position.problem.view_name()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.position.problem.activity().mode()
    }

    /// The language in use, with the labels of the position's board.
    pub fn words(&self) -> Words {
        let Position { problem, display } = &self.position;
        Words::new(self.language()).labelled(problem.board(), display.labels)
    }

    /// The board on show, which in Check may be another than the position's.
    pub fn board(&self) -> Board {
        self.shown.stage.as_ref().map_or_else(|| self.position.problem.board(), |stage| stage.board)
    }

    /// The language in use, with the labels of the board on show.
    pub fn board_words(&self) -> Words {
        let Some(stage) = &self.shown.stage else { return self.words() };
        self.words().labelled(stage.board, stage.labels)
    }

    /// The one that is wanted, once its catalogue has come.
    pub(crate) fn language(&self) -> Language {
        let wanted = self.wanted_language();
        if self.languages.contains(&wanted) { wanted } else { self.languages[0] }
    }

    pub(crate) fn wanted_language(&self) -> Language {
        let chosen = self.position.display.language;
        chosen.unwrap_or_else(|| Language::preferred(&self.environment.languages))
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What is on show on one board.
    pub fn scene(&self, board: usize) -> &Scene {
        static EMPTY: Scene = Scene::EMPTY;
        self.shown.boards.get(board).unwrap_or(&EMPTY)
    }

    /// One of the gallery's boards, counted through all its groups.
    pub fn gallery_picture(&self, index: usize) -> Option<Picture> {
        self.shown.gallery.0.picture(index)
    }

    pub(crate) fn alert(&mut self, message: impl Into<Message>) {
        self.effects.push(Effect::Alert { text: self.words().text(message), offers_retry: false });
    }

    /// Ends the result of the view on show, since it would seem to be about another text.
    pub(super) fn withdraw(&mut self) {
        self.submissions.remove(&self.view_name());
    }

    /// What the view on show is checking.
    pub(super) fn submission(&self) -> Option<&Submission> {
        self.submissions.get(&self.view_name()).filter(|_| self.mode() == Mode::Check)
    }

    pub(super) fn set_focus(&mut self, change: impl FnOnce(Focus) -> Focus) {
        if let Some(submission) = self.submissions.get_mut(&self.view_name()) {
            submission.focus = change(submission.focus);
        }
    }

    pub(super) fn tool_index(&self) -> usize {
        let chosen = self.tools.get(&self.view_name()).copied();
        chosen.filter(|&index| index < Tool::all_for(&self.position.problem).len()).unwrap_or(0)
    }

    pub(super) fn tool(&self) -> Option<Tool> {
        Tool::all_for(&self.position.problem).get(self.tool_index()).copied()
    }

    pub(super) fn link_with(&self, display: Display) -> String {
        Position { display, ..self.position.clone() }.link()
    }
}

pub(super) struct Dragging {
    pub drag: Drag,
    /// The position before its first change.
    pub before: Option<Position>,
}
