//! The player in words, ready to paint.

use super::{Player, RATES, Track};
use crate::wire::{apply, outgoing};
use crate::words::{Message, Words, message};

/// Marks are placed in thousandths of the timeline.
const MARK_PLACES: u32 = 1000;

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerFrame {
    pub is_playing: bool,
    pub first: PlayerButton,
    pub previous: PlayerButton,
    pub play: PlayerButton,
    pub next: PlayerButton,
    pub last: PlayerButton,
    pub jumps: Vec<PlayerButton>,
    /// The word before the number, the number field's name, and its text.
    pub noun: String,
    pub number_name: String,
    pub number: String,
    pub timeline: Slider,
    pub marks: Vec<u32>,
    pub speed: Slider,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct PlayerButton {
    pub name: String,
    /// An idle button stays focusable, so that the focus is not lost at either end.
    pub is_idle: bool,
}

#[apply(outgoing!)]
#[derive(Clone, Debug, PartialEq)]
pub struct Slider {
    pub value: u32,
    pub most: u32,
    pub said: String,
}

impl Player {
    pub fn frame(&self, words: Words) -> Option<PlayerFrame> {
        let track = self.track.as_ref()?;
        let noun = track.unit.noun();
        let button = |name: Message, is_idle| PlayerButton { name: words.text(name), is_idle };
        let play =
            if self.is_playing() { message!("player-pause") } else { message!("player-play") };
        let jumps = track.jumps.iter().map(|(name, action)| button(name.clone(), action.is_none()));
        let place_mark = |&mark: &u64| track.place_of(&mark.into(), MARK_PLACES);
        Some(PlayerFrame {
            is_playing: self.is_playing(),
            first: button(message!("player-first", noun = noun), track.is_at_first()),
            previous: button(message!("player-previous", noun = noun), track.is_at_first()),
            play: button(play, !track.is_playable()),
            next: button(message!("player-next", noun = noun), track.is_at_last()),
            last: button(message!("player-last", noun = noun), track.way_to_last().is_none()),
            jumps: jumps.collect(),
            noun: words.text(message!("player-noun", noun = noun)),
            number_name: words.text(message!("player-go-to", noun = noun)),
            number: if track.is_numbered {
                words.language().grouped(&track.at)
            } else {
                String::new()
            },
            timeline: Slider {
                value: track.place_of(&track.at, track.stops()),
                most: track.stops(),
                said: words.text(message!("player-at", noun = noun, number = &track.at)),
            },
            marks: track.marks.iter().map(place_mark).collect(),
            speed: self.speed(track, words),
        })
    }

    fn speed(&self, track: &Track, words: Words) -> Slider {
        let most = RATES.partition_point(|&rate| rate < track.fastest);
        let notch = self.notch.min(most);
        let said = match RATES[notch] {
            _ if notch == most => message!("player-full-speed"),
            rate @ ..1.0 => message!("player-rate", rate = rate),
            rate => message!("player-rate", rate = rate as u64),
        };
        Slider { value: notch as u32, most: most as u32, said: words.text(said) }
    }
}
