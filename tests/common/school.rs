//! The school program, with any mistakes, written apart from the product's model of it.

use solver::placement::Piece;

/// The boards that it finds, each as its columns from 1. A mistake is given by its name in links.
pub fn boards(piece: Piece, n: usize, mistakes: &[&str]) -> Vec<Vec<i64>> {
    let mut program = Program {
        piece,
        n: n as i64,
        mistakes,
        x: Vec::new(),
        marks: Vec::new(),
        found: Vec::new(),
    };
    program.back();
    if program.has("first-only") {
        program.found.truncate(1);
    }
    program.found
}

struct Program<'a> {
    piece: Piece,
    n: i64,
    mistakes: &'a [&'a str],
    x: Vec<i64>,
    marks: Vec<(char, i64)>,
    found: Vec<Vec<i64>>,
}

impl Program<'_> {
    fn has(&self, mistake: &str) -> bool {
        self.mistakes.contains(&mistake)
    }

    fn back(&mut self) {
        let first = if self.has("misses-first-column") { 2 } else { 1 };
        let last = self.n - i64::from(self.has("misses-last-column"))
            + i64::from(self.has("past-last-column"));
        for c in first..=last {
            self.x.push(c);
            if self.possible() {
                if self.x.len() as i64 == self.n - i64::from(self.has("stops-a-row-early")) {
                    self.found.push(self.x.clone());
                } else {
                    self.back();
                }
            }
            self.x.pop();
        }
    }

    fn possible(&mut self) -> bool {
        let (k, c) = (self.x.len() as i64, self.x[self.x.len() - 1]);
        let columns = self.piece != Piece::Bishop && !self.has("no-column-test");
        let diagonals = self.piece != Piece::Rook && !self.has("no-diagonal-test");
        if self.has("not-undone") {
            let lines = [
                (columns, ('|', c)),
                (diagonals && !self.has("other-diagonal"), ('\\', k - c)),
                (diagonals && !self.has("one-diagonal"), ('/', k + c)),
            ];
            let is_free =
                !lines.iter().any(|(is_tested, line)| *is_tested && self.marks.contains(line));
            self.marks.extend(lines.iter().filter(|_| is_free).map(|line| line.1));
            return is_free;
        }
        let mut ok = true;
        for i in 1 + i64::from(self.has("skips-first-row"))
            ..k - i64::from(self.has("skips-previous-row"))
        {
            let across = c - self.x[i as usize - 1];
            let across_as_tested = match (self.has("one-diagonal"), self.has("other-diagonal")) {
                (true, _) => across,
                (_, true) => -across,
                _ => across.abs(),
            };
            let tests = [columns && across == 0, diagonals && across_as_tested == k - i];
            let clashes =
                if self.has("and-for-or") { tests[0] && tests[1] } else { tests[0] || tests[1] };
            ok = (ok || self.has("previous-row-only")) && !clashes;
        }
        ok
    }
}

/// Those that change the search.
pub const IN_SEARCH: [&str; 14] = [
    "one-diagonal",
    "other-diagonal",
    "no-column-test",
    "no-diagonal-test",
    "and-for-or",
    "skips-first-row",
    "skips-previous-row",
    "previous-row-only",
    "misses-first-column",
    "misses-last-column",
    "past-last-column",
    "stops-a-row-early",
    "first-only",
    "not-undone",
];

pub fn id(mistake: &str) -> &str {
    if mistake == "other-diagonal" { "one-diagonal" } else { mistake }
}
