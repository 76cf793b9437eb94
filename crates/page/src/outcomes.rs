//! Takes in the solver's answers.

use super::Page;
use super::edit::Edit;
use super::questions::RequestEnd;
use crate::action::Purpose;
use crate::edit::History;
use crate::{handover, history};
use protocol::Refusal;
use protocol::request::Answer;
use protocol::words::{Message, message};

pub fn answered(page: &mut Page, id: u32, answer: Result<Answer, Refusal>) {
    settle(
        page,
        id,
        answer.map_or_else(RequestEnd::Refused, |answer| RequestEnd::Answered(answer.into())),
    );
}

pub(super) fn settle(page: &mut Page, id: u32, outcome: RequestEnd) {
    let used = match page.questions.settle(id, outcome) {
        None => Ok(()),
        Some((_, RequestEnd::Failed(failure))) => return page.alert(page.words(), failure),
        Some((Purpose::Recognise, RequestEnd::Refused(refusal))) => {
            page.unrecognised = None;
            return page
                .alert(page.words(), message!("not-recognised", reason = Message::from(refusal)));
        }
        Some((_, RequestEnd::Refused(refusal))) => Err(refusal),
        Some((purpose, RequestEnd::Answered(answer))) => match (purpose, *answer) {
            (Purpose::GoToStep, Answer::FindStep(step)) => {
                history::edit(page, Edit::Step(step), History::NewEntry)
            }
            (Purpose::Recognise, Answer::Recognise(is_listing)) => {
                return handover::submit_recognised(page, is_listing);
            }
            _ => Ok(()),
        },
    };
    if let Err(refusal) = used {
        page.alert(page.words(), refusal);
    }
}
