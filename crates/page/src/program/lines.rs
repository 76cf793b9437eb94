//! A program as lines, some of which are points.

use protocol::position::Code;
use protocol::words::{Message, Words};

pub struct Program {
    pub code: Code,
    pub file_name: String,
    pub lines: Vec<Line>,
}

impl Program {
    /// Takes an entry of the catalogues, and for each of its lines the points, apart by spaces.
    pub fn pseudo(text: Message, points: &[&'static str], words: Words) -> Self {
        let text = words.text(text);
        debug_assert_eq!(text.lines().count(), points.len(), "{text}");
        let line = |(text, points): (&str, &&'static str)| Line {
            text: text.into(),
            points: points.split_whitespace().collect(),
            origin: 0,
        };
        let lines = text.lines().zip(points).map(line).collect();
        Self { code: Code::Pseudo, file_name: Code::Pseudo.file_name("pseudo-code"), lines }
    }

    pub fn has(&self, point: &str) -> bool {
        self.lines.iter().any(|line| line.points.contains(&point))
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }
}

pub struct Line {
    pub text: String,
    pub points: Vec<&'static str>,
    /// The index of the line in the source that it comes from.
    pub(super) origin: usize,
}
