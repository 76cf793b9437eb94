//! Checks a listing of placements: are all its boards solutions, each once, and is none missing?
//!
//! The text is read once, and no board is kept but the first of each kind of bad one.

mod diagnosis;
mod examination;
mod file_name;
mod judge;
mod missing;
mod printed;
mod seen;
mod task;
mod wording;

pub(crate) use file_name::name_of_listing;
pub(crate) use judge::{Evidence, Fault, Judge};
pub(crate) use missing::Missing;
pub use task::Settings;

use super::{Review, Verdict};
use crate::job::{part, quietly};
use crate::limits;
use crate::notation::Labels;
use crate::placement::text::{Trial, check_bytes, choose};
use crate::placement::{Mistake, Piece};
use crate::refusal::Result;
use crate::request::PlacementQuery;
use crate::text::Source;
use crate::wire::{apply, wire};
use crate::words::Language;
use examination::Examination;
use file_name::Named;
use task::Task;

/// Only a text of at most this size is read more than once for the sake of a diagnosis.
const REREAD_BYTES: usize = 1 << 20;
const MOST_RIVALS: usize = 3;

/// How a review is to be made.
#[apply(wire!)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    pub settings: Settings,
    pub language: Language,
    /// For a text that has no labels of its own.
    pub labels: Labels,
    /// Whether the text is read in the other of two ways.
    pub is_read_otherwise: bool,
    /// Whether no mistake is named, because other output of the same program rules them out.
    pub omits_causes: bool,
}

#[apply(wire!)]
#[derive(Clone, Debug, PartialEq)]
pub struct ListingReview {
    pub review: Review,
    /// The task that it was checked against, and that task in words.
    pub query: PlacementQuery,
    pub task: String,
    pub boards: u32,
    /// Whether it is the right listing for another task than the one that was set.
    pub is_for_other_task: bool,
    /// The mistake in a few words, or else the first fault; empty if there is neither.
    pub gist: String,
    /// Leads to the faulty program's replay, or else to the board that the review shows first.
    pub link: String,
}

/// `name` is that of the text's file.
pub(crate) async fn review_listing(
    source: &dyn Source,
    name: &str,
    brief: &Brief,
) -> Result<ListingReview> {
    check_bytes(source.size(), limits::CHECKED_BYTES)?;
    let (settings, named) = (&brief.settings, Named::of(name));
    let wanted = settings
        .n
        .and_then(|n| usize::try_from(n).ok())
        .filter(|n| (1..=limits::ANY_PLACEMENT).contains(n));
    let readings = choose(source, wanted).await?;
    let (best, other) = match readings.other() {
        Some(other) if brief.is_read_otherwise => (other, Some(readings.trials[0].clone())),
        other => (readings.trials[0].clone(), other),
    };
    let mut examined = part(0.0, 0.9, Box::pin(examine(source, settings, &named, &best))).await?;
    if source.size() <= REREAD_BYTES && examined.verdict == Verdict::Wrong {
        let is_alike = |rival: &Trial| {
            let sides = [best.reading.n, wanted, wanted.map(|n| n - 1)];
            rival.reading.grid().is_none() && sides.contains(&rival.reading.n)
        };
        let rivals = readings.trials[1..]
            .iter()
            .filter(|rival| is_alike(rival) && rival.is_plausible() && !brief.is_read_otherwise);
        quietly(look_further(&mut examined, source, settings, &named, rivals.take(MOST_RIVALS)))
            .await;
    }
    if brief.omits_causes {
        examined.explanations.clear();
    }
    let other = other.map(|other| {
        if other.reading == examined.trial.reading { best.reading } else { other.reading }
    });
    Ok(wording::word(examined, other, brief).await)
}

async fn examine(
    source: &dyn Source,
    settings: &Settings,
    named: &Named,
    trial: &Trial,
) -> Result<Examination> {
    let task = Task::settle(settings, named, trial)?;
    if let Some(count) = named
        .marked_count
        .filter(|_| task.marks_origin.is_none() && task.puzzle.n() <= limits::FREE_ROOKS)
        && let Ok(narrowed) = part(0.0, 0.4, task.narrowed_to_boards(source, &trial.reading)).await
        && let examined = part(0.4, 0.6, Examination::of(source, trial, narrowed)).await?
        && examined.judge.solutions == count
    {
        return Ok(examined);
    }
    Examination::of(source, trial, task).await
}

/// A wrong listing may be the right one for another task, or a known mistake in another reading.
async fn look_further(
    examined: &mut Examination,
    source: &dyn Source,
    settings: &Settings,
    named: &Named,
    rivals: impl Iterator<Item = &Trial>,
) {
    let own = Settings { is_distinct: settings.is_distinct, ..Settings::default() };
    let differs =
        |piece: Option<Piece>| piece.is_some_and(|piece| piece != examined.task.puzzle.piece());
    let letter = examined.trial.letters.first().copied();
    let has_other_piece = differs(letter.or(named.piece));
    let has_other_size =
        examined.trial.side_of_boards().is_some_and(|side| side != examined.task.puzzle.n());
    if has_other_piece || has_other_size {
        let own = Settings { piece: settings.piece.filter(|_| !has_other_piece), ..own };
        let as_it_is = examine(source, &own, named, &examined.trial).await.ok();
        if let Some(right) = as_it_is.filter(|other| other.verdict == Verdict::Right) {
            return examined
                .take_for_other_task(right.task, (!has_other_piece).then_some(Mistake::WrongSize));
        }
    }
    for rival in rivals {
        if examined.fewest_mistakes() == Some(1) {
            break;
        }
        if let Ok(other) = examine(source, settings, named, rival).await
            && other.verdict == Verdict::Wrong
            && other
                .fewest_mistakes()
                .is_some_and(|count| examined.fewest_mistakes().is_none_or(|own| count < own))
        {
            *examined = other;
        }
    }
}
