//! A numbered run of things to step through: solutions, moves, or the steps of a search.

use crate::action::Action;
use crate::edit::Edit;
use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use protocol::Refusal;
use protocol::typed::read_integer;
use protocol::words::{Language, Message, message};

/// A timeline has at most this many stops.
const MOST_STOPS: u32 = 100_000;

/// What the numbers of a track stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unit {
    Solution,
    /// The seeds of unnumbered solutions. Both ends lead back to the order, if there is one.
    Seed {
        has_order: bool,
    },
    Move,
    #[default]
    Step,
}

impl Unit {
    /// The catalogues' name for it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Solution | Self::Seed { .. } => "solution",
            Self::Move => "move",
            Self::Step => "step",
        }
    }
}

#[derive(Clone, Default)]
pub(crate) struct Track {
    pub unit: Unit,
    /// A negative number counts from the end.
    pub at: BigInt,
    pub first: BigInt,
    /// `None` while it is not known, or -1 if it can be reached all the same.
    pub last: Option<BigInt>,
    /// Whether `at` numbers what is shown.
    pub is_numbered: bool,
    /// The seed of a solution that stands in for a far one. Play goes on from it and does not wait.
    pub stand_in: Option<u64>,
    /// Why no number can be typed, if there is nothing to step through.
    pub why_empty: Option<Message>,
    /// How many it passes in a second at full speed.
    pub fastest: f64,
    /// Where one beat of play goes, if not to the next number.
    pub beat: Option<u64>,
    /// Set while it goes line by line: the edits that lead to the line before and the line after.
    pub lines: Option<[Option<Edit>; 2]>,
    /// Whether the step on show is one to dwell on, such as a backtrack.
    pub is_turning_point: bool,
    /// Goes to a random number.
    pub random: Option<Action>,
    /// Where the timeline ends, if not at `last`.
    pub horizon: Option<u64>,
    /// Points to mark on the timeline.
    pub marks: Vec<u64>,
    /// The names of the longer leaps, and how to make each if it can be made now.
    pub jumps: Vec<(Message, Option<Action>)>,
}

impl Track {
    pub fn new(unit: Unit, at: impl Into<BigInt>, last: Option<BigInt>, fastest: f64) -> Self {
        Self {
            unit,
            at: at.into(),
            first: u32::from(unit == Unit::Solution).into(),
            last,
            is_numbered: !matches!(unit, Unit::Seed { .. }),
            fastest,
            ..Self::default()
        }
    }

    pub fn is_at_first(&self) -> bool {
        self.lines.as_ref().map_or(self.at == self.first, |[before, _]| before.is_none())
    }

    pub fn is_at_last(&self) -> bool {
        let is_at_last_number = self.last.as_ref() == Some(&self.at);
        self.lines.as_ref().map_or(is_at_last_number, |[_, after]| after.is_none())
    }

    pub(super) fn is_playable(&self) -> bool {
        self.last.as_ref() != Some(&self.first)
    }

    /// Whether only a try can tell if there is a next number.
    fn may_end_anywhere(&self) -> bool {
        self.last.as_ref().is_some_and(Signed::is_negative)
    }

    /// The number to go to for the last, unless the track is there or has none.
    pub(super) fn way_to_last(&self) -> Option<BigInt> {
        match self.unit {
            Unit::Seed { has_order } => has_order.then(|| (-1).into()),
            _ => self.last.clone().filter(|_| !self.is_at_last()),
        }
    }

    /// Where play is after so many more `steps`. From the last number it starts again.
    pub(super) fn after_playing(&self, steps: u64) -> BigInt {
        let next = self.beat.map_or(&self.at + steps, BigInt::from);
        match &self.last {
            Some(last) if *last == self.at => self.first.clone(),
            Some(last) if self.at < *last => next.min(last.clone()),
            _ if self.may_end_anywhere() => &self.at + 1,
            _ => next,
        }
    }

    /// The edit that goes to `number`.
    pub(super) fn go(&self, number: BigInt) -> Result<Edit, Refusal> {
        // A link holds no more than 63 bits, and its reader has the words for a number past that.
        let small = || read_integer("step", &number.to_string(), Language::En).map(|n| n as u64);
        Ok(match self.unit {
            Unit::Solution => Edit::Solution(number),
            Unit::Seed { .. } if number.is_zero() => Edit::Solution(1.into()),
            Unit::Seed { .. } if number.is_negative() => Edit::Solution(number),
            Unit::Seed { .. } => Edit::Seed(small()?),
            Unit::Move => Edit::Hop(small()?),
            Unit::Step => Edit::Step(small()?),
        })
    }

    /// The edit that goes to a number that the user typed, which may be out of range.
    pub(super) fn go_to_typed(&self, number: BigInt) -> Result<Edit, Message> {
        if let Some(reason) = &self.why_empty {
            return Err(reason.clone());
        }
        let is_solution = matches!(self.unit, Unit::Solution | Unit::Seed { .. });
        let first = BigInt::from(u32::from(is_solution));
        let last = self.last.clone().filter(|last| *last >= first);
        // Solutions can be counted from the end, as the player itself does until it has the total.
        let rank = if is_solution { number.abs() } else { number.clone() };
        let noun = self.unit.noun();
        match last {
            Some(last) if rank < first || rank > last => Err(message!(
                "player-outside",
                noun = noun,
                number = number,
                first = first,
                last = last
            )),
            None if rank < first => {
                Err(message!("player-before", noun = noun, number = number, first = first))
            }
            _ if is_solution => Ok(Edit::Solution(number)),
            _ => Ok(self.go(number)?),
        }
    }

    /// The timeline's length, which is 0 if there is none to show.
    fn length(&self) -> BigInt {
        let end = self.horizon.map(BigInt::from).or(self.last.clone()).filter(|_| self.is_numbered);
        end.map_or(BigInt::ZERO, |end| (end - &self.first).max(BigInt::ZERO))
    }

    pub(super) fn stops(&self) -> u32 {
        self.length().to_u32().map_or(MOST_STOPS, |length| length.min(MOST_STOPS))
    }

    pub(super) fn number_at_stop(&self, stop: u32) -> BigInt {
        &self.first + self.length() * stop / self.stops().max(1)
    }

    /// Where `number` comes on a timeline of so many `parts`, rounded up.
    pub(super) fn place_of(&self, number: &BigInt, parts: u32) -> u32 {
        let length = self.length();
        let scaled = (number - &self.first) * parts + &length - 1u32;
        let place = scaled.checked_div(&length).unwrap_or_default();
        place.clamp(BigInt::ZERO, parts.into()).to_u32().unwrap_or(0)
    }
}
