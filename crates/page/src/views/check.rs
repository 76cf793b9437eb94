//! Check in Knight and Reach: a typed number, a pasted path or matrix, or a function's answers to the
//! test cases.

use super::{Context, class, review};
use crate::action::Action;
use crate::event::Effect;
use crate::frame::Block;
use crate::program;
use crate::scene::Scene;
use crate::screen::{Headline, Screen};
use checker::answers::{Asked, Function, Suite};
use num_bigint::BigInt;
use protocol::position::{Problem, Testing};
use protocol::request::{CheckAnswers, MarkAnswers};
use protocol::words::{Message, message};

/// The test cases and their driver, and the review of any answers to them.
pub(super) fn cases_screen(testing: Testing, function: Function, context: &Context) -> Screen {
    let Testing { is_from_zero, has_large, .. } = testing;
    let suite = Suite { function, is_from_zero, has_large };
    let mut screen = reviewed(Asked::Suite(suite), None, context);
    let driver = program::driver(suite, context.real_code(), context.words);
    let mut offer = |part, copy, save, name, text: String| {
        let blocks = vec![
            context.button(copy, Action::Effect(Effect::Copy { text: text.clone() }), &mut screen),
            context.button(save, Action::save_text(name, text.clone()), &mut screen),
            Block::Listing { name: context.words.text(message!("show-text")), text },
        ];
        screen.parts.insert(part, blocks);
    };
    let copy = message!("cases-copy", cases = suite.cases().len());
    offer("cases", copy, message!("cases-save"), "cases.txt".into(), suite.input());
    let save = message!("driver-save", file = driver.file_name.clone());
    offer("driver", message!("driver-copy"), save, driver.file_name.clone(), driver.text());
    screen
}

/// What a text that is handed over on Knight or Reach would answer.
pub(crate) fn asked_by(problem: &Problem) -> Option<Asked> {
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
    let files = submission.files.clone();
    let call =
        (files.len() > 1).then(|| MarkAnswers { files, asked: asked.clone(), language, labels });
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

/// The screen until there is a number to check. Its `scene` gives no answer away.
pub(super) fn awaiting(scene: Scene, position: Message) -> Screen {
    let screen = Screen::answer(message!("nothing-checked"), [position, message!("claim-how")]);
    Screen { boards: vec![scene], ..screen }
}

/// Heads the `explored` screen with the verdict, once the `truth` is known.
pub(super) fn judged(mut explored: Screen, claim: &BigInt, truth: Option<BigInt>) -> Screen {
    explored.track = None;
    if let (Some(truth), Headline::Answer(answer)) = (truth, &explored.headline) {
        let detail = message!("claim-detail", claim = claim, answer = answer.clone());
        explored.details.insert(0, detail);
        let is_right = *claim == truth;
        let verdict = if is_right { message!("claim-right") } else { message!("claim-wrong") };
        explored.headline = Headline::Answer(verdict);
    }
    explored
}
