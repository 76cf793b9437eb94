//! Text files and the console, buffered as in Free Pascal: what is not flushed is lost.

use super::Machine;
use crate::code::{ERROR_OUTPUT, FileOp, INPUT, OUTPUT, STANDARD_OUTPUT};
use crate::error::{Error, Fault, Result};
use crate::types::{Shape, Type};
use crate::{Outcome, Setting};
use std::collections::BTreeMap;

const BUFFER_SIZE: usize = 256;
/// What `read` gives for a character at the end of a file.
const END_OF_FILE: u8 = 26;

#[derive(Default)]
enum State {
    #[default]
    Closed,
    Reading(Reader),
    ReadingConsole,
    /// Holds what is not yet flushed.
    Writing(Vec<u8>),
    Discarding,
}

/// The console has the empty name.
struct File {
    name: String,
    state: State,
}

struct Reader {
    bytes: Vec<u8>,
    at: usize,
}

impl Reader {
    fn peek(&self) -> Option<u8> {
        self.bytes.get(self.at).copied()
    }

    fn take(&mut self, most: usize, wanted: impl Fn(u8) -> bool) -> &[u8] {
        let start = self.at;
        self.at += self.bytes[start..].iter().take(most).take_while(|&&byte| wanted(byte)).count();
        &self.bytes[start..self.at]
    }
}

fn ends_line(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

pub struct Files<'a> {
    setting: &'a Setting,
    /// By the address of the variable.
    assigned: BTreeMap<usize, File>,
    console: Reader,
    outcome: Outcome,
    output_left: usize,
    /// The error that `IOResult` will report. Until then nothing is read or written.
    failure: Option<Error>,
    cursor_moved: bool,
}

impl<'a> Files<'a> {
    pub fn new(setting: &'a Setting) -> Self {
        let standard = [
            (INPUT, State::ReadingConsole),
            (OUTPUT, State::Writing(Vec::new())),
            (STANDARD_OUTPUT, State::Writing(Vec::new())),
            (ERROR_OUTPUT, State::Discarding),
        ];
        Self {
            setting,
            assigned: standard
                .map(|(at, state)| (at as usize, File { name: String::new(), state }))
                .into(),
            console: Reader { bytes: setting.input.clone(), at: 0 },
            outcome: Outcome::default(),
            output_left: setting.most_output,
            failure: None,
            cursor_moved: false,
        }
    }

    /// Only the standard files are flushed when a program ends.
    pub fn finish(mut self) -> Outcome {
        for variable in [OUTPUT, STANDARD_OUTPUT] {
            _ = self.write(variable as usize, &[], true);
        }
        self.outcome
    }

    /// Runs an operation, unless an earlier one has failed, and keeps its failure for later.
    fn attempt<T>(&mut self, operation: impl FnOnce(&mut Self) -> Result<T>) -> Option<T> {
        if self.failure.is_some() {
            return None;
        }
        operation(self).map_err(|error| self.failure = Some(error)).ok()
    }

    fn open(&mut self, variable: usize, op: FileOp) -> Result<()> {
        _ = self.close(variable);
        let file = self.assigned.get_mut(&variable).ok_or_else(|| Fault::FileNotOpen.about(102))?;
        let name = &file.name;
        let existing = self.outcome.files.get(name).or(self.setting.files.get(name)).cloned();
        file.state = match (op, existing) {
            (FileOp::Reset, _) if name.is_empty() => State::ReadingConsole,
            (_, _) if name.is_empty() => State::Writing(Vec::new()),
            (FileOp::Reset, Some(bytes)) => State::Reading(Reader { bytes, at: 0 }),
            (FileOp::Reset, None) if self.setting.input_in_any_file => {
                self.outcome.read_file.get_or_insert_with(|| name.clone());
                State::Reading(Reader { bytes: self.setting.input.clone(), at: 0 })
            }
            (FileOp::Reset | FileOp::Append, None) => return Err(Fault::FileNotFound.about(name)),
            (_, existing) => {
                let kept = existing.filter(|_| op == FileOp::Append).unwrap_or_default();
                if self.outcome.files.insert(name.clone(), kept).is_none() {
                    // A name costs its length, so that empty files cannot pile up without end.
                    self.output_left =
                        self.output_left.checked_sub(name.len()).ok_or(Fault::TooMuchOutput)?;
                }
                State::Writing(Vec::new())
            }
        };
        Ok(())
    }

    fn close(&mut self, variable: usize) -> Result<()> {
        _ = self.write(variable, &[], true);
        match self.assigned.get_mut(&variable).map(|file| std::mem::take(&mut file.state)) {
            None | Some(State::Closed) => Err(Fault::FileNotOpen.about(103)),
            _ => Ok(()),
        }
    }

    fn write(&mut self, variable: usize, text: &[u8], flush: bool) -> Result<()> {
        let (name, buffer) = match self.assigned.get_mut(&variable) {
            Some(File { name, state: State::Writing(buffer) }) => (name, buffer),
            Some(File { state: State::Discarding, .. }) => return Ok(()),
            None | Some(File { state: State::Closed, .. }) => {
                return Err(Fault::FileNotOpen.about(103));
            }
            _ => return Err(Fault::FileNotOpen.about(105)),
        };
        self.outcome.places_text |=
            self.cursor_moved && name.is_empty() && !text.trim_ascii().is_empty();
        let allowed = text.len().min(self.output_left);
        self.output_left -= allowed;
        buffer.extend(&text[..allowed]);
        let count = if flush {
            buffer.len()
        } else {
            buffer.len().saturating_sub(1) / BUFFER_SIZE * BUFFER_SIZE
        };
        if count > 0 {
            self.outcome
                .files
                .get_mut(name)
                .unwrap_or(&mut self.outcome.output)
                .extend(buffer.drain(..count));
        }
        if allowed < text.len() { Err(Fault::TooMuchOutput.into()) } else { Ok(()) }
    }

    fn reader(&mut self, variable: usize) -> Result<&mut Reader> {
        match self.assigned.get_mut(&variable).map(|file| &mut file.state) {
            Some(State::Reading(reader)) => Ok(reader),
            Some(State::ReadingConsole) => Ok(&mut self.console),
            None | Some(State::Closed) => Err(Fault::FileNotOpen.about(103)),
            _ => Err(Fault::FileNotOpen.about(104)),
        }
    }

    fn read<T>(&mut self, variable: usize, read: impl FnOnce(&mut Reader) -> T) -> Option<T> {
        if self.outcome.prompt.is_none() {
            let waiting = match self.assigned.get(&(OUTPUT as usize)) {
                Some(File { name, state: State::Writing(buffer) }) if name.is_empty() => {
                    &buffer[..]
                }
                _ => &[],
            };
            self.outcome.prompt = Some([&self.outcome.output, waiting].concat());
        }
        self.attempt(|files| files.reader(variable).map(read))
    }

    fn is_at_end(&mut self, variable: usize, op: FileOp) -> bool {
        let at_end = self.read(variable, |reader| {
            match op {
                FileOp::SeekEof => reader.take(usize::MAX, |byte| b" \t\r\n".contains(&byte)),
                FileOp::SeekEoln => reader.take(usize::MAX, |byte| b" \t".contains(&byte)),
                _ => &[],
            };
            reader.peek().is_none_or(|byte| op != FileOp::Eof && ends_line(byte))
        });
        at_end.unwrap_or(true)
    }

    fn io_result(&mut self) -> i64 {
        self.failure.take().map_or(0, |error| match error.fault {
            Fault::FileNotFound => 2,
            Fault::InvalidNumber => 106,
            _ => error.detail.parse().unwrap_or(0),
        })
    }
}

impl Machine<'_> {
    pub(super) fn file_op(&mut self, op: FileOp) -> Result<()> {
        match op {
            FileOp::Check => return self.files.failure.take().map_or(Ok(()), Err),
            FileOp::IoResult => self.cells.push(self.files.io_result()),
            FileOp::MoveCursor => self.files.cursor_moved |= self.cells.pop_two() != (1, 1),
            _ => {
                let variable = self.pop_address();
                self.use_file(op, variable);
            }
        }
        // The limit holds under `{$I-}` too.
        self.files.failure.take_if(|error| error.fault == Fault::TooMuchOutput).map_or(Ok(()), Err)
    }

    fn use_file(&mut self, op: FileOp, variable: usize) {
        let files = &mut self.files;
        match op {
            FileOp::Assign => {
                let name = String::from_utf8_lossy(&self.strings.pop()).into();
                files.assigned.insert(variable, File { name, state: State::Closed });
            }
            FileOp::Reset | FileOp::Rewrite | FileOp::Append => {
                _ = files.attempt(|files| files.open(variable, op))
            }
            FileOp::Close => _ = files.attempt(|files| files.close(variable)),
            FileOp::Flush => _ = files.attempt(|files| files.write(variable, &[], true)),
            FileOp::Write => {
                let text = self.strings.pop();
                let room = files.output_left;
                files.attempt(|files| files.write(variable, &text, false));
                if let Some(tracer) = &mut self.tracer {
                    tracer.recorder.print(&text[..room - files.output_left]);
                }
            }
            FileOp::Read(ty) => self.read_value(variable, ty),
            FileOp::SkipLine => {
                let has_ended = files.read(variable, |reader| {
                    let has_ended = reader.peek().is_none();
                    reader.take(usize::MAX, |byte| !ends_line(byte));
                    reader.take(1, |byte| byte == b'\r');
                    reader.take(1, |byte| byte == b'\n');
                    has_ended
                });
                files.outcome.wants_more |= has_ended == Some(true);
            }
            _ => self.cells.push(files.is_at_end(variable, op).into()),
        }
    }

    fn read_value(&mut self, variable: usize, ty: Type) {
        let types = &self.program.types;
        if types.family(ty) == Some(Type::CHAR) {
            let character =
                self.files.read(variable, |reader| reader.take(1, |_| true).first().copied());
            self.files.outcome.wants_more |= character == Some(None);
            self.cells.push(character.flatten().unwrap_or(END_OF_FILE).into());
        } else if types.is_number(ty) {
            let word = self.files.read(variable, |reader| {
                let has_ended = reader.peek().is_none();
                reader.take(usize::MAX, |byte| byte <= b' ');
                (has_ended, reader.take(255, |byte| byte > b' ').to_vec())
            });
            let (has_ended, word) = word.unwrap_or_default();
            self.files.outcome.wants_more |= word.is_empty();
            // No number at all is read as 0, except for a real at the very end of the file.
            let is_missed = !word.is_empty() || has_ended && !types.is_integer(ty);
            if self.push_number(ty, &word) != 0 && is_missed {
                self.files.failure =
                    Some(Fault::InvalidNumber.about(String::from_utf8_lossy(&word)));
            }
        } else {
            let most = match types[ty].shape {
                Shape::ShortString(most) => most.into(),
                Shape::Array { .. } => types[ty].size as usize,
                _ => usize::MAX,
            };
            let text = self
                .files
                .read(variable, |reader| reader.take(most, |byte| !ends_line(byte)).to_vec());
            self.strings.push(text.unwrap_or_default());
        }
    }
}
