//! The backtracking program with mistakes in it, and the lines in which it differs from the right one.

use super::{Line, Program};
use protocol::Choice;
use protocol::position::Code;
use protocol::words::Words;
use solver::placement::Mistake::*;
use solver::placement::{Mistakes, PlacementQuery};

pub struct FaultyProgram {
    pub faulty: Program,
    /// Written in the same way, such as with arrays of marks, but without the mistakes.
    pub right: Program,
}

impl FaultyProgram {
    /// `None` for pseudo-code, and with too many marked squares.
    pub fn new(
        query: &PlacementQuery,
        mistakes: Mistakes,
        code: Code,
        words: Words,
    ) -> Option<Self> {
        let program = |made: Mistakes| {
            let mut template = super::sources::backtracking_template(query, code, false, words)?;
            let is_joined = mistakes.has(AndForOr);
            let tests = |flag| template.flags.contains(&(flag, true)) && !is_joined;
            let has_diagonals = tests("diagonals") && !made.has(NoDiagonalTest);
            let has_columns = tests("columns") && !made.has(NoColumnTest);
            template.flags = vec![
                ("columns", has_columns),
                ("untested", !has_columns && !has_diagonals && !is_joined),
                ("diagonals", has_diagonals),
                ("falling", has_diagonals && !made.has(OtherDiagonal)),
                ("rising", has_diagonals && !made.has(OneDiagonal)),
                ("marked", query.marked() > 0),
                ("joined", is_joined),
                ("flagged", mistakes.has(PreviousRowOnly)),
                ("taken", mistakes.has(NotUndone)),
                ("undoes", mistakes.has(NotUndone) && !made.has(NotUndone)),
                ("stored", mistakes.has(SharedBoard)),
                ("filed", mistakes.has(CutShort)),
                ("closes", mistakes.has(CutShort) && !made.has(CutShort)),
            ];
            template.flags.extend(made.iter().map(|mistake| (mistake.name(), true)));
            Some(template.fill("backtracking", words))
        };
        Some(Self { faulty: program(mistakes)?, right: program(Mistakes::default())? })
    }

    /// The lines of each that the other lacks, the faulty one's first, each with whether it differs.
    /// Where only one has a line, both have the line before it, to show the place.
    pub fn differences(&self) -> [Vec<(&str, bool)>; 2] {
        let [faulty, right] = self.shown_lines();
        [(&self.faulty, faulty), (&self.right, right)].map(|(program, shown)| {
            let text = |(index, differs): (usize, bool)| (&program.lines[index].text[..], differs);
            shown.into_iter().map(text).collect()
        })
    }

    /// The indexes of the faulty program's lines that [`differences`](Self::differences) gives.
    pub fn faulty_lines(&self) -> Vec<u32> {
        let [faulty, _] = self.shown_lines();
        faulty.into_iter().map(|(index, _)| index as u32).collect()
    }

    fn shown_lines(&self) -> [Vec<(usize, bool)>; 2] {
        let sides = [(&self.faulty, &self.right), (&self.right, &self.faulty)];
        let lacks = |program: &Program, line: &Line| {
            !program.lines.iter().any(|own| (own.origin, &own.text) == (line.origin, &line.text))
        };
        let mut places = Vec::new();
        for (program, other) in sides {
            for pair in program.lines.windows(2) {
                let is_next_missing = other.lines.iter().all(|line| line.origin != pair[1].origin);
                if is_next_missing && !lacks(other, &pair[0]) {
                    places.push(pair[0].origin);
                }
            }
        }
        sides.map(|(program, other)| {
            let shown = program.lines.iter().enumerate().filter_map(|(index, line)| {
                let differs = lacks(other, line);
                (differs || places.contains(&line.origin)).then_some((index, differs))
            });
            shown.collect()
        })
    }
}
