//! Check in Knight and Reach: a pasted path or matrix, or a function's answers to the test cases.

use super::{Context, class, review};
use crate::action::Action;
use crate::event::Effect;
use crate::frame::Block;
use crate::program;
use crate::screen::Screen;
use checker::answers::{Asked, Function, Suite};
use num_bigint::BigInt;
use protocol::position::{Problem, Testing};
use protocol::request::{CheckAnswers, MarkAnswers};
use protocol::words::message;

/// The test cases and their driver, and the review of any answers to them.
pub(super) fn screen(testing: Testing, function: Function, context: &Context) -> Screen {
    let suite =
        Suite { function, is_from_zero: testing.is_from_zero, has_large: testing.has_large };
    let mut screen = reviewed(Asked::Suite(suite), None, context);
    let driver = program::driver(suite, context.real_code(), context.words);
    let (cases, file) = (suite.cases().len(), driver.file_name.clone());
    let offers = [
        (
            "cases",
            message!("cases-copy", cases = cases),
            message!("cases-save"),
            "cases.txt".into(),
            suite.input(),
        ),
        (
            "driver",
            message!("driver-copy"),
            message!("driver-save", file = file.clone()),
            file,
            driver.text(),
        ),
    ];
    for (part, copy, save, name, text) in offers {
        let blocks = vec![
            context.button(copy, Action::Effect(Effect::Copy { text: text.clone() }), &mut screen),
            context.button(save, Action::save_text(name, text.clone()), &mut screen),
            Block::Listing { name: context.words.text(message!("show-text")), text: text.clone() },
        ];
        screen.parts.insert(part, blocks);
    }
    screen
}

/// What a text that is handed over on Knight or Reach would answer.
pub(crate) fn question_of(problem: &Problem) -> Option<Asked> {
    match problem {
        Problem::Reach(reach) => Some(Asked::Reach(reach.query.clone(), reach.goal)),
        Problem::Knight(knight) => Some(Asked::Knight(knight.query.clone())),
        Problem::Place(_) => None,
    }
}

/// The review of what the user has handed over, with the `claim` that is typed beside it.
pub(super) fn reviewed(asked: Asked, claim: Option<&BigInt>, context: &Context) -> Screen {
    let Some(submission) = context.submission else {
        return Screen::answer(message!("nothing-checked"), [message!("cases-how")]);
    };
    let (language, labels) = (context.words.language(), context.display.labels);
    let call = (submission.files.len() > 1).then(|| MarkAnswers {
        files: submission.files.clone(),
        asked: asked.clone(),
        language,
        labels,
    });
    let table = call.and_then(|call| context.answers.ask(call, review::policy()).value);
    class::screen(submission, table, context, |files| {
        let call = CheckAnswers { files, claim: claim.cloned(), asked, language, labels };
        let reply = context.answers.ask(call, review::policy());
        match reply.value {
            Some(found) => review::screen(found, submission.focus, context),
            None => review::unreviewed(reply.refusal),
        }
    })
}
