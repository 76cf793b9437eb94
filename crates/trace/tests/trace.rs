//! A playback against a plain array of bytes, and on traces that have been tampered with.

use chessboard_trace::events::Recorder;
use chessboard_trace::symbols::{Function, Location, Shape, Symbols, Type, Variable};
use chessboard_trace::{Limits, Playback, Scope, Trace, Value};
use fastrand::Rng;

const BYTES: usize = 3000;
const ALL: Limits = Limits { items: BYTES, inner_items: 4, depth: 4 };
const SCOPE: Scope = Scope { last_line: 9, lines: 1000, bytes: 1 << 20 };

fn symbols(shapes: Vec<Shape>) -> Symbols {
    let byte = Type { size: 1, shape: Shape::Integer { is_signed: false } };
    let types = Vec::from_iter(
        [byte].into_iter().chain(shapes.into_iter().map(|shape| Type { size: 24, shape })),
    );
    let global =
        |ty| Variable { name: "memory".into(), ty, location: Location::Fixed(0), lines: None };
    let globals = (1..types.len() as u32).map(global).collect();
    Symbols { types, functions: vec![Function::default()], globals }
}

/// With the memory after each line.
fn random_run(random: &mut Rng, symbols: &Symbols) -> (Trace, Vec<Vec<Value>>) {
    let (mut recorder, mut after) = (Recorder::new(SCOPE), Vec::new());
    let mut plain = vec![Value::Number(0); BYTES];
    for line in 1..100 {
        recorder.line(line);
        let start = random.usize(..BYTES);
        let part = &mut plain[start..random.usize(start..BYTES)];
        let most = random.choice([0, 1, 255]).unwrap();
        let bytes = Vec::from_iter(part.iter().map(|_| random.u8(most / 2..=most)));
        if random.u8(..4) == 0 {
            recorder.forget(start as u32, part.len() as u32);
            part.fill(Value::Unknown);
        } else {
            recorder.write(start as u32, &bytes);
            part.iter_mut()
                .zip(bytes)
                .for_each(|(value, byte)| *value = Value::Number(byte.into()));
        }
        after.push(plain.clone());
    }
    (recorder.finish(symbols), after)
}

#[test]
fn every_step_has_the_plain_memory_also_when_it_is_returned_to() {
    let symbols = symbols(vec![Shape::Array { element: 0, first: 0, count: BYTES as u32 }]);
    let (trace, after) = random_run(&mut Rng::with_seed(1), &symbols);
    let mut playback = Playback::new(trace).unwrap();
    let mut states = vec![playback.state.clone()];
    while playback.forward() {
        states.push(playback.state.clone());
    }
    assert_eq!((states.len(), playback.is_cut()), (after.len(), false));
    for (state, plain) in states.into_iter().zip(after) {
        playback.state = state;
        let value = playback.reader(ALL).read(&symbols.globals[0], None);
        assert_eq!(value.as_list().unwrap().items, plain);
    }
}

#[test]
fn a_long_run_keeps_its_beginning() {
    let mut recorder = Recorder::new(SCOPE);
    (1..5000).for_each(|line| recorder.line(line));
    let mut playback = Playback::new(recorder.finish(&symbols(Vec::new()))).unwrap();
    while playback.forward() {}
    assert_eq!((playback.state.line, playback.is_cut()), (SCOPE.lines, true));
}

#[test]
fn no_memory_and_no_damage_makes_a_reader_panic() {
    use Shape::*;
    let tree = Tree { element: 1, offset: 16, is_map: false };
    let shapes =
        [Vector(1), BitVector, Deque(0), String, tree, ShortString, LongString, DynamicArray(3)];
    let symbols = symbols(
        [&shapes[..], &[OpenArray(0), Bits, Tagged, Pointer(12), Reference(1), Real]].concat(),
    );
    let mut steps = 0;
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let (mut trace, _) = random_run(&mut random, &symbols);
        for _ in 0..seed {
            let at = random.usize(..trace.events.len()) >> random.u8(..12);
            trace.events[at] = random.u8(..);
        }
        let Some(mut playback) = Playback::new(trace) else { continue };
        while playback.forward() {
            for variable in &symbols.globals {
                playback.reader(Limits { items: 9, ..ALL }).read(variable, None).to_string();
            }
            steps += 1;
        }
    }
    assert!(steps > 500, "{steps}");
}
