//! Check, for the problems whose answer is one number: it is compared with the user's.

use crate::scene::Scene;
use crate::screen::{Headline, Screen};
use num_bigint::BigInt;
use protocol::words::message;

/// The screen until there is a number to check. Its `scene` gives no answer away.
pub(super) fn awaiting(scene: Scene) -> Screen {
    let screen = Screen::answer(message!("nothing-checked"), [message!("claim-how")]);
    Screen { boards: vec![scene], ..screen }
}

/// Heads the `explored` screen with the verdict, once the `truth` is known.
pub(super) fn judged(mut explored: Screen, claim: &BigInt, truth: Option<BigInt>) -> Screen {
    explored.track = None;
    if let (Some(truth), Headline::Answer(answer)) = (truth, &explored.headline) {
        let detail = message!("claim-detail", claim = claim, answer = answer.clone());
        explored.details.insert(0, detail);
        let verdict =
            if *claim == truth { message!("claim-right") } else { message!("claim-wrong") };
        explored.headline = Headline::Answer(verdict);
    }
    explored
}
