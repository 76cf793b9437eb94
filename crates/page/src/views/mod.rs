//! The three views. Each is a pure function from its position and the answers so far to a screen,
//! together with the edits that the position takes.

mod check;
mod class;
mod context;
mod forecast;
mod knight;
mod own_run;
mod place;
mod program;
mod race;
mod reach;
mod replay;
mod review;
mod round;
mod task;
mod tree;
mod view;

pub(super) use context::Context;
pub(super) use forecast::Pointed;
pub(super) use review::policy as checking_policy;
pub(super) use view::View;

use crate::screen::Screen;
use protocol::position::Problem;
use protocol::words::{Message, message};

/// The user's own program is watched in the same way in every view.
pub(super) fn screen(problem: &Problem, context: &Context) -> Screen {
    if problem.activity().is_own() {
        return own_run::screen(problem, context);
    }
    let mut screen = view(problem).screen(context);
    replay::offer_edit(problem, &mut screen, context);
    screen
}

pub(super) fn question(problem: &Problem) -> Message {
    if problem.activity().is_own() { message!("own-question") } else { view(problem).question() }
}

pub(super) fn view(problem: &Problem) -> &dyn View {
    match problem {
        Problem::Reach(reach) => reach,
        Problem::Knight(knight) => knight,
        Problem::Place(place) => place,
    }
}

pub(super) fn view_mut(problem: &mut Problem) -> &mut dyn View {
    match problem {
        Problem::Reach(reach) => reach,
        Problem::Knight(knight) => knight,
        Problem::Place(place) => place,
    }
}
