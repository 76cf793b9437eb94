//! Takes in the texts that the user hands over: a saved position, or output to check.

use super::Page;
use super::edit::Edit;
use super::navigation::{History, edited};
use crate::Refusal;
use crate::check::class::{Content, Upload, check_room};
use crate::limits;
use crate::position::{Mode, Position, Problem, ViewName};
use crate::text::Source;
use std::rc::Rc;

/// What is being checked in one view. It is no part of the position, and so never gets into a link.
#[derive(Clone)]
pub(super) struct Submission {
    pub files: Rc<Vec<Upload>>,
    /// How many hidden files, such as those of an operating system, came with them.
    pub hidden: u32,
    /// Whether it answers the test cases.
    pub is_for_cases: bool,
    pub focus: Focus,
}

/// Which part of a check is on show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Focus {
    /// `None` while only the table of a class is.
    pub file: Option<usize>,
    pub exhibit: usize,
    pub is_read_otherwise: bool,
}

impl Page {
    /// Says whether so many files of so many bytes in all can be read, before they are.
    pub fn has_room_for(&mut self, files: usize, bytes: usize) -> bool {
        let Err(refusal) = check_room(files, bytes) else { return true };
        // The verdict on earlier files must not seem to be about these.
        self.submissions.remove(&self.position.problem.view_name());
        self.alert(self.words(), refusal);
        false
    }

    /// Opens a saved position, or checks any other files. One text is for Knight or Reach if that
    /// view is in Check, and all else is taken for placements.
    pub fn open_files(&mut self, files: Vec<Upload>, hidden: u32) {
        if let Some(mut read) = saved_position(&files).transpose() {
            if let Ok(Position { display, .. }) = &mut read {
                display.language = display.language.or(self.position.display.language);
            }
            self.open_link(read, History::NewEntry);
            return;
        }
        self.player.stop();
        let is_checking = |problem: &Problem| problem.activity().mode() == Mode::Check;
        let problem = match &self.position.problem {
            present if is_checking(present) && files.len() == 1 => present.clone(),
            _ => self
                .left_at
                .get(&ViewName::Place)
                .cloned()
                .unwrap_or_else(|| Position::salvage("#place").problem),
        };
        let edit = if is_checking(&problem) { Edit::Claim(None) } else { Edit::Mode(Mode::Check) };
        match edited(&Position { problem, display: self.position.display }, edit) {
            Ok(position) => self.open(position, History::NewEntry),
            Err(refusal) => return self.alert(self.words(), refusal),
        }
        let focus = Focus { file: (files.len() == 1).then_some(0), ..Focus::default() };
        let is_for_cases = self.position.problem.is_on_cases();
        let submission = Submission { files: Rc::new(files), hidden, is_for_cases, focus };
        self.submissions.insert(self.position.problem.view_name(), submission);
        self.shown.refusal = None;
    }

    /// What the view on show is checking.
    pub(super) fn submission(&self) -> Option<&Submission> {
        let problem = &self.position.problem;
        let submission = self.submissions.get(&problem.view_name())?;
        (problem.activity().mode() == Mode::Check
            && submission.is_for_cases == problem.is_on_cases())
        .then_some(submission)
    }

    pub(super) fn set_focus(&mut self, change: impl FnOnce(Focus) -> Focus) {
        if let Some(submission) = self.submissions.get_mut(&self.position.problem.view_name()) {
            submission.focus = change(submission.focus);
        }
    }
}

fn saved_position(files: &[Upload]) -> Result<Option<Position>, Refusal> {
    let [Upload { content: Content::Text(text), .. }] = files else { return Ok(None) };
    let whole = (text.size() <= limits::TEXT_BYTES).then(|| text.whole_if_it_opens('{')).flatten();
    whole.map_or(Ok(None), |whole| Position::read_file(&whole))
}
