//! A recorded run as a search that can be replayed, and what one pass over it finds.

use crate::engine::{Ran, Stop};
use rustc_hash::FxBuildHasher;
use solver::job::Pace;
use solver::search::{Replay, Search};
use std::hash::BuildHasher;
use trace::{Boundary, Limits, Playback, State, Value};

pub(super) const STEP_NANOSECONDS: usize = 200;
const NUMBERS: Limits = Limits { items: 0, inner_items: 0, depth: 0 };
/// A run is caught in a loop if so many of its last steps repeat, with no longer a period than this.
const LOOP: (usize, usize) = (20_000, 2_000);

pub struct Played(pub Playback);

impl Search for Played {
    type Checkpoint = State;

    fn step_nanoseconds(&self) -> usize {
        STEP_NANOSECONDS
    }

    fn forward(&mut self) {
        self.0.forward();
    }

    fn is_over(&self) -> bool {
        !self.0.can_go_on()
    }

    fn checkpoint(&self) -> State {
        self.0.state.clone()
    }

    fn restore(&mut self, checkpoint: &State) {
        self.0.state.clone_from(checkpoint);
    }
}

/// One call of one of the program's functions.
#[derive(Clone, Debug)]
pub(super) struct Call {
    pub function: u32,
    /// Its first step, and the caller's that follows its last. That is `u32::MAX` if it never returns.
    pub start: u32,
    pub end: u32,
    /// Its first few that are small numbers.
    pub arguments: [Option<i16>; 3],
    /// If it is a number or a truth.
    pub result: Option<i32>,
}

pub struct Recording {
    /// At its first step.
    pub(super) start: Playback,
    replay: Replay<Played>,
    pub last_step: u32,
    /// Whether the program went on beyond that.
    pub is_cut: bool,
    /// All that it prints, to the console and to files.
    pub output: Vec<u8>,
    /// What came of the run, less its trace.
    pub(super) ran: Ran,
    /// The line of each step.
    lines: Vec<u32>,
    /// In the order in which they start.
    pub(super) calls: Vec<Call>,
    /// For each function, whether it is ever called while it is running.
    pub(super) is_recursive: Vec<bool>,
    /// The steps that print more than white space.
    pub(super) prints: Vec<u32>,
    pub(super) first_overflow: Option<u32>,
    /// The step from which it only repeats itself until it is cut.
    pub(super) first_repeat: Option<u32>,
}

impl Recording {
    pub(super) async fn of(mut ran: Ran) -> Option<Self> {
        let start = Playback::new(ran.trace.take()?)?;
        let functions = start.symbols().functions.len();
        let mut recording = Self {
            replay: Replay::new(Played(start.clone())),
            last_step: 0,
            is_cut: false,
            output: start.output(),
            ran,
            lines: Vec::new(),
            calls: Vec::new(),
            is_recursive: vec![false; functions],
            prints: Vec::new(),
            first_overflow: None,
            first_repeat: None,
            start,
        };
        let (mut running, mut digests) = (vec![0; functions], Vec::new());
        let (mut printed, mut pace) = (0, Pace::default());
        loop {
            recording.note_step(&mut running, &mut printed);
            digests.push(FxBuildHasher.hash_one(recording.replay.search().0.events()) as u32);
            if !recording.replay.forward() {
                break;
            }
            pace.spend(STEP_NANOSECONDS).await;
        }
        let end = &recording.replay.search().0;
        (recording.last_step, recording.is_cut) = (end.state.step, end.is_cut());
        recording.first_repeat = first_repeat(&digests[..digests.len() - 1]);
        Some(recording)
    }

    /// The run after `step`, or after its last.
    pub async fn at(&mut self, step: u32) -> &Playback {
        self.replay.seek(step.into()).await;
        &self.replay.search().0
    }

    /// What has ended it, unless it is cut.
    pub fn stop(&self) -> Option<&Stop> {
        self.ran.stop.as_ref().filter(|_| !self.is_cut)
    }

    pub(super) fn line_at(&self, step: u32) -> u32 {
        self.lines[step.min(self.last_step) as usize]
    }

    /// The step that prints the last of `text`, however that is spaced.
    pub(super) fn printing(&self, text: &str) -> Option<u32> {
        let solid = |bytes: &[u8]| -> (Vec<usize>, Vec<u8>) {
            bytes.iter().copied().enumerate().filter(|one| !one.1.is_ascii_whitespace()).unzip()
        };
        let ((places, output), (_, text)) = (solid(&self.output), solid(text.as_bytes()));
        let last = text.len().checked_sub(1)?;
        let end = places[output.windows(text.len()).position(|part| part == text)? + last];
        Some(self.played_until(|state| state.printed > end).state.step)
    }

    /// That which starts at `step`.
    pub(super) fn call_from(&self, step: u32) -> Option<&Call> {
        self.calls.get(self.calls.binary_search_by_key(&step, |call| call.start).ok()?)
    }

    /// The run at the first step that `is_reached`, or else at its last, without moving the replay.
    pub(super) fn played_until(&self, is_reached: impl Fn(&State) -> bool) -> Playback {
        let mut playback = self.start.clone();
        while !is_reached(&playback.state) && playback.forward() {}
        playback
    }

    /// `running` counts each function's calls in progress.
    fn note_step(&mut self, running: &mut [u32], printed: &mut usize) {
        let playback = &self.replay.search().0;
        let state = &playback.state;
        self.lines.push(state.line);
        let text = &self.output[std::mem::replace(printed, state.printed)..state.printed];
        self.prints.extend((!text.trim_ascii().is_empty()).then_some(state.step));
        self.first_overflow = self.first_overflow.or(state.has_overflowed.then_some(state.step));
        match (&state.boundary, state.calls().next()) {
            (Boundary::Call, Some(call)) => {
                let (index, function) = (call.function as usize, playback.function(call));
                self.is_recursive[index] |= running[index] > 0;
                running[index] += 1;
                let mut reader = playback.reader(NUMBERS);
                let parameters = function.variables.iter().take(function.parameters);
                let mut numbers = parameters
                    .filter_map(|one| reader.read(one, Some(call)).as_number()?.try_into().ok());
                self.calls.push(Call {
                    function: call.function,
                    start: state.step,
                    end: u32::MAX,
                    arguments: std::array::from_fn(|_| numbers.next()),
                    result: None,
                });
            }
            (Boundary::Return(call, value), _) => {
                running[call.function as usize] -= 1;
                let index = self.calls.partition_point(|other| other.start < call.start);
                self.calls[index].end = state.step;
                self.calls[index].result = match *value {
                    Value::Truth(truth) => Some(truth.into()),
                    _ => value.as_number().and_then(|number| number.try_into().ok()),
                };
            }
            _ => {}
        }
    }
}

/// Steps that write the same values to the same places leave the same state behind.
fn first_repeat(digests: &[u32]) -> Option<u32> {
    (1..=LOOP.1).find_map(|period| {
        let pairs = digests.iter().rev().zip(digests.iter().rev().skip(period));
        let repeated = pairs.take_while(|(one, other)| one == other).count();
        (repeated >= LOOP.0).then(|| (digests.len() - repeated) as u32)
    })
}
