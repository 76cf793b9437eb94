//! Check in Placements: one listing's review, and the table of a class.

use crate::check::class::{Marked, Table};
use crate::check::listing::{Brief, ListingReview};
use crate::page::edit::Edit;
use crate::page::frame::{Block, Row};
use crate::page::scene::{Mark, Scene};
use crate::page::screen::{Action, Headline, Screen};
use crate::page::submission::{Focus, Submission};
use crate::page::views::{Context, review};
use crate::position::Place;
use crate::request::{MarkClass, MarkFile};
use crate::words::{Sentence, message};

impl Place {
    pub(super) fn check_screen(&self, context: &Context) -> Screen {
        let mut screen = match context.submission {
            Some(submission) => self.submission_screen(submission, context),
            None => Screen::answer(message!("nothing-checked"), [message!("check-how-detail")]),
        };
        if screen.stage.is_none() {
            let marks = [
                (Mark::Forbidden, &self.query.forbidden),
                (Mark::Pinned, &self.query.pinned),
                (self.query.piece.into(), &self.query.pinned),
            ];
            screen.boards = vec![Scene::of(
                marks.map(|(mark, squares)| mark.on(squares.iter().copied())).into(),
            )];
        }
        if context.is_unfolded("share") {
            self.add_listing_buttons(&mut screen, &self.counts(context), context.words);
        }
        let (pins, bans) = (self.query.pinned.len(), self.query.forbidden.len());
        let text = context.words.text(message!("task-marks", pins = pins, bans = bans));
        screen.parts.insert("task-marks", vec![Block::Text { text }]);
        screen
    }

    fn submission_screen(&self, submission: &Submission, context: &Context) -> Screen {
        let brief =
            Brief { settings: self.into(), language: context.words.language(), ..Brief::default() };
        let (Submission { files, focus, hidden, .. }, is_class) =
            (submission, submission.files.len() > 1);
        let call = is_class.then(|| MarkClass { files: files.clone(), brief: brief.clone() });
        let table = call.and_then(|call| context.answers.ask(call, review::policy()).value);

        let mut screen = review::unreviewed(None);
        if let Some(file) = focus.file.map(|index| files[index].clone()) {
            let name = file.name.clone();
            let brief = Brief {
                labels: context.display.labels,
                is_read_otherwise: focus.is_read_otherwise,
                ..brief
            };
            match context.answers.ask(MarkFile { file, brief }, review::policy()).value {
                Some(Marked::Reviewed(found)) => {
                    screen = self.review_screen(found, *focus, context)
                }
                Some(Marked::Refused(refusal)) => screen = review::unreviewed(Some(refusal)),
                None => {}
            }
            // The table says so already.
            screen.refusal.take_if(|_| is_class);
            screen.parts.insert("file-name", vec![Block::Text { text: name }]);
        } else if let Some(table) = table {
            let details = table.details.iter().map(|detail| Sentence::plain(detail)).collect();
            screen = Screen {
                headline: Headline::Worded(Sentence::plain(&table.headline), details),
                is_pending: false,
                ..screen
            };
        }
        table.into_iter().for_each(|table| add_table(&mut screen, table, focus.file, context));
        screen.notes.extend((*hidden > 0).then(|| message!("files-hidden", count = *hidden)));
        screen
    }

    fn review_screen(&self, found: &ListingReview, focus: Focus, context: &Context) -> Screen {
        let mut screen = review::screen(&found.review, focus, context);
        let mut blocks = Vec::new();
        for culprit in &found.review.culprits {
            let program = context.faulty_program(&culprit.query, culprit.mistakes);
            blocks.extend(program.and_then(|program| context.differences(program)));
            blocks.push(
                context.link(
                    message!("watch-culprit", how = culprit.mistakes.how()),
                    culprit.replay(),
                ),
            );
        }
        screen.parts.insert("culprits", blocks);
        if found.is_for_other_task {
            let button = context.button(
                message!("use-own-task"),
                Action::Edit(Edit::LeaveTaskToFiles),
                &mut screen,
            );
            screen.parts.entry("reading").or_default().insert(0, button);
        }
        screen
    }
}

fn add_table(screen: &mut Screen, table: &Table, opened: Option<usize>, context: &Context) {
    let mut rows = Vec::new();
    for (index, (verdict, cells)) in table.rows.iter().enumerate() {
        let is_chosen = opened == Some(index);
        let action = screen.offer(Action::Focus(Focus {
            file: (!is_chosen).then_some(index),
            ..Focus::default()
        }));
        rows.push(Row { action, cells: cells.clone(), verdict: *verdict, is_chosen });
    }
    screen.parts.insert("class", vec![Block::Table { headings: table.headings.clone(), rows }]);
    let save = Action::SaveText { name: "chessboard-marks.csv".into(), text: table.csv.clone() };
    let mut buttons = vec![context.button(message!("class-save"), save, screen)];
    buttons.extend(
        opened.map(|_| {
            context.button(message!("class-whole"), Action::Focus(Focus::default()), screen)
        }),
    );
    screen.parts.insert("class-actions", buttons);
}
