//! The one player: it steps through whichever track the screen offers, by hand or at a steady rate.

pub(crate) mod frame;
mod track;

pub(super) use track::{Track, Unit};

use crate::action::Action;
use crate::edit::{Edit, History};
use crate::event::PlayerEvent;
use num_bigint::BigInt;
use protocol::typed::read_big_integer;
use protocol::words::{Language, Message};

/// Steps in a second, at each notch of the speed slider.
const RATES: [f64; 11] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 1e3, 5e4, f64::INFINITY];
const MOST_OWED_LINES: f64 = 5.0;
const USUAL_NOTCH: usize = 3;
/// Up to this rate a viewer reads along, so play stays some beats on a turning point.
const FASTEST_READ: f64 = 4.0;
const LINGERING_BEATS: f64 = 4.0;
/// After a stall, play goes on from where it was and does not leap to catch up.
const LONGEST_FRAME_SECONDS: f64 = 0.05;

pub(super) struct Player {
    track: Option<Track>,
    /// Whether the track's present number is on the board. Play never outruns its answers.
    is_shown: bool,
    notch: usize,
    play: Option<Play>,
    /// Whether to start playing as soon as there is a search.
    pub will_play: bool,
}

struct Play {
    /// The steps that are due, with their fraction.
    owed: f64,
    last_tick: f64,
    has_moved: bool,
    /// Whether the browser's history has an entry for this run.
    has_entry: bool,
}

/// What the player has the page do.
pub(super) struct Move {
    pub action: Action,
    pub history: History,
    /// Whether it only goes on from where the player was.
    pub is_step: bool,
}

impl Default for Player {
    fn default() -> Self {
        Self { track: None, is_shown: false, notch: USUAL_NOTCH, play: None, will_play: false }
    }
}

impl Player {
    pub fn is_playing(&self) -> bool {
        self.play.is_some()
    }

    pub fn is_shown(&self) -> bool {
        self.is_shown
    }

    pub fn stop(&mut self) {
        self.play = None;
        self.will_play = false;
    }

    pub fn set_track(&mut self, track: Option<Track>, is_shown: bool, now: f64) {
        let noun = |track: &Option<Track>| track.as_ref().map(|track| track.unit.noun());
        if noun(&track) != noun(&self.track) {
            self.play = None;
        }
        if track.is_some() && std::mem::take(&mut self.will_play) {
            self.play = Some(Play { owed: 0.0, last_tick: now, has_moved: false, has_entry: true });
        }
        self.track = track;
        self.is_shown = is_shown;
    }

    pub fn obey(
        &mut self,
        event: PlayerEvent,
        language: Language,
        now: f64,
    ) -> Result<Option<Move>, Message> {
        if let PlayerEvent::Speed { notch } = event {
            self.notch = (notch as usize).min(RATES.len() - 1);
            return Ok(None);
        }
        let was_playing = self.play.take().is_some();
        let Some(track) = &self.track else { return Ok(None) };
        let is_step = matches!(event, PlayerEvent::Previous | PlayerEvent::Next);
        let history = match event {
            PlayerEvent::Scrub { continues, .. } => History::continuing(continues),
            PlayerEvent::Typed { .. } => History::Tentative,
            _ => History::NewEntry,
        };
        let go = |number: Option<BigInt>| number.map(|n| track.go(n).map(Action::Edit)).transpose();
        let action = match event {
            PlayerEvent::Play if !was_playing && track.is_playable() => {
                self.play =
                    Some(Play { owed: 1.0, last_tick: now, has_moved: false, has_entry: false });
                None
            }
            PlayerEvent::Play | PlayerEvent::Stop | PlayerEvent::Speed { .. } => None,
            PlayerEvent::First => go((!track.is_at_first()).then(|| track.first.clone()))?,
            PlayerEvent::Previous | PlayerEvent::Next if track.lines.is_some() => {
                let index = usize::from(event == PlayerEvent::Next);
                track.lines.as_ref().and_then(|lines| lines[index].clone()).map(Action::Edit)
            }
            PlayerEvent::Previous => go((!track.is_at_first()).then(|| &track.at - 1))?,
            PlayerEvent::Next => go((!track.is_at_last()).then(|| &track.at + 1))?,
            PlayerEvent::Last => go(track.way_to_last())?,
            PlayerEvent::Random => track.random.clone(),
            PlayerEvent::Scrub { stop, .. } => go(Some(track.number_at_stop(stop)))?,
            PlayerEvent::Jump { index } => {
                track.jumps.get(index as usize).and_then(|(_, action)| action.clone())
            }
            PlayerEvent::Typed { text } => {
                let name = format!("typed-{}", track.unit.noun());
                let number = read_big_integer(&name, &text, language)?;
                Some(Action::Edit(track.go_to_typed(number)?))
            }
        };
        Ok(action.map(|action| Move { action, history, is_step }))
    }

    /// The move that is due in this frame of play, if any. At the end of the track, play stops.
    pub fn tick(&mut self, now: f64) -> Option<Move> {
        let (play, track) = self.play.as_mut().zip(self.track.as_mut())?;
        let seconds = ((now - play.last_tick) / 1000.0).min(LONGEST_FRAME_SECONDS);
        play.last_tick = now;
        if !self.is_shown && track.stand_in.is_none() {
            return None;
        }
        if track.is_at_last() && play.has_moved {
            self.stop();
            return None;
        }
        let rate = RATES[self.notch].min(track.fastest);
        let lingers = track.is_turning_point && rate <= FASTEST_READ;
        play.owed += seconds * rate / if lingers { LINGERING_BEATS } else { 1.0 };
        if play.owed < 1.0 {
            return None;
        }
        let edit = match (track.stand_in.take(), &track.lines) {
            (Some(seed), _) => Edit::Seed(seed + 1),
            // Once a frame owes several, single lines could not be followed anyway.
            (None, Some([_, Some(after)])) if play.owed < MOST_OWED_LINES => after.clone(),
            (None, _) => track.go(track.after_playing(play.owed as u64)).ok()?,
        };
        play.owed = play.owed.fract();
        self.is_shown = false;
        play.has_moved = true;
        let history = History::continuing(std::mem::replace(&mut play.has_entry, true));
        Some(Move { action: Action::Edit(edit), history, is_step: true })
    }
}
