//! The player in words, ready to paint.

use super::{Player, RATES, Track, Unit};
use crate::frame::{PlayerButton, PlayerFrame, Slider};
use protocol::words::{Message, Words, message};

/// Marks are placed in thousandths of the timeline.
const MARK_PLACES: u32 = 1000;
const MOST_IN_A_SHORT_PATH: u32 = 20;

pub fn frame(player: &Player, words: Words) -> Option<PlayerFrame> {
    let track = player.track.as_ref()?;
    let noun = track.unit.noun();
    let button = |name: Message, is_idle| PlayerButton { name: words.text(name), is_idle };
    let play = if player.is_playing() { message!("player-pause") } else { message!("player-play") };
    let jumps = track.jumps.iter().map(|(name, action)| button(name.clone(), action.is_none()));
    let place_mark = |&mark: &u64| track.place_of(&mark.into(), MARK_PLACES);
    Some(PlayerFrame {
        is_playing: player.is_playing(),
        first: button(message!("player-first", noun = noun), track.is_at_first()),
        previous: button(message!("player-previous", noun = noun), track.is_at_first()),
        play: button(play, !track.is_playable()),
        next: button(message!("player-next", noun = noun), track.is_at_last()),
        last: button(message!("player-last", noun = noun), track.way_to_last().is_none()),
        random: track.random.as_ref().map(|_| button(message!("random-solution"), false)),
        jumps: jumps.collect(),
        is_short: track.unit == Unit::Move && track.stops() <= MOST_IN_A_SHORT_PATH,
        noun: words.text(message!("player-noun", noun = noun)),
        number_name: words.text(message!("player-go-to", noun = noun)),
        number: if track.is_numbered { words.language().grouped(&track.at) } else { String::new() },
        timeline: Slider {
            value: track.place_of(&track.at, track.stops()),
            most: track.stops(),
            said: words.text(message!("player-at", noun = noun, number = &track.at)),
        },
        marks: track.marks.iter().map(place_mark).collect(),
        speed: speed(player, track, words),
    })
}

fn speed(player: &Player, track: &Track, words: Words) -> Slider {
    let most = RATES.partition_point(|&rate| rate < track.fastest);
    let notch = player.notch.min(most);
    let said = match RATES[notch] {
        _ if notch == most => message!("player-full-speed"),
        rate @ ..1.0 => message!("player-rate", rate = rate),
        rate => message!("player-rate", rate = rate as u64),
    };
    Slider { value: notch as u32, most: most as u32, said: words.text(said) }
}
