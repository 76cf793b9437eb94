//! Check in Knight and Reach: a pasted path or matrix, or a function's answers to the test cases.

use super::{Context, FieldValue, review};
use crate::check::answers::{Asked, Function, Suite};
use crate::page::event::Field;
use crate::page::frame::Block;
use crate::page::screen::{Action, Screen};
use crate::position::Testing;
use crate::request::{CheckAnswers, TestKit};
use crate::words::message;

impl Testing {
    pub(super) fn fields(self) -> [(Field, FieldValue); 3] {
        [
            (Field::Cases, FieldValue::choice(self.is_on)),
            (Field::FromZero, FieldValue::choice(self.is_from_zero)),
            (Field::Large, FieldValue::choice(self.has_large)),
        ]
    }

    /// The test cases and their driver, and the review of any answers to them.
    pub(super) fn screen(self, function: Function, context: &Context) -> Screen {
        let suite = Suite { function, is_from_zero: self.is_from_zero, has_large: self.has_large };
        let awaiting = || Screen::answer(message!("nothing-checked"), [message!("cases-how")]);
        let mut screen = reviewed(Asked::Suite(suite), context).unwrap_or_else(awaiting);
        let (code, language) = (context.real_code(), context.words.language());
        let Some(kit) = context.answers.value(TestKit { suite, code, language }) else {
            return screen;
        };
        let (cases, file) = (kit.cases, kit.driver_name.clone());
        let offers = [
            (
                "cases",
                message!("cases-copy", cases = cases),
                message!("cases-save"),
                "cases.txt".into(),
                &kit.input,
            ),
            (
                "driver",
                message!("driver-copy"),
                message!("driver-save", file = file.clone()),
                file,
                &kit.driver,
            ),
        ];
        for (part, copy, save, name, text) in offers {
            let blocks = vec![
                context.button(copy, Action::Copy(text.clone()), &mut screen),
                context.button(save, Action::SaveText { name, text: text.clone() }, &mut screen),
                Block::Listing {
                    name: context.words.text(message!("show-text")),
                    text: text.clone(),
                },
            ];
            screen.parts.insert(part, blocks);
        }
        screen
    }
}

/// The review of what the user has pasted, if anything.
pub(super) fn reviewed(asked: Asked, context: &Context) -> Option<Screen> {
    let submission = context.submission?;
    let call = CheckAnswers {
        content: submission.files[0].content.clone(),
        asked,
        language: context.words.language(),
        labels: context.display.labels,
    };
    let reply = context.answers.ask(call, review::policy());
    Some(match reply.value {
        Some(found) => review::screen(found, submission.focus, context),
        None => review::unreviewed(reply.refusal),
    })
}
