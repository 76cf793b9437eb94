//! An engine for tests without JavaScript. It has only Pascal, and counts steps in place of seconds.

use tester::source::SourceLanguage;
use tester::{Engine, Ran, Run, Running, Stop};

const STEPS_PER_SECOND: f64 = 2e6;

pub struct PascalOnly;

impl Engine for PascalOnly {
    fn run(&self, run: Run) -> Running<'_> {
        assert_eq!(run.language, SourceLanguage::Pascal, "the other engines are tested in Node");
        let setting = pascal::Setting {
            input: run.input.into(),
            files: run.files.into_iter().map(|(name, text)| (name, text.into())).collect(),
            input_in_any_file: run.is_input_in_any_file,
            most_output: run.output_bytes as usize,
            most_memory: run.memory_bytes as usize,
            most_steps: Some((run.seconds * STEPS_PER_SECOND) as u64),
            has_time: None,
            recorded: run.recorded,
        };
        let outcome = pascal::compile(&run.source).map_or_else(
            |error| pascal::Outcome { error: Some(error), ..Default::default() },
            |program| program.run(&setting),
        );
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let ran = Ran {
            output: text(&outcome.output),
            prompt: outcome.prompt.as_deref().map(text),
            errors: String::new(),
            files: outcome.files.iter().map(|(name, file)| (name.clone(), text(file))).collect(),
            read_file: outcome.read_file.clone(),
            wants_more: outcome.wants_more,
            moves_cursor: outcome.places_text,
            stop: Stop::of_pascal(&outcome),
            trace: outcome.trace,
        };
        Box::pin(async { ran })
    }
}
