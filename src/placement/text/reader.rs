//! Reads a text in one way: sorts its lines into rows, rules and remarks.

use super::assemble::Assembler;
use super::cells::{Cell, Split};
use super::fen::{is_fen, read_fen};
use super::header::is_table_header;
use super::prose::{begins_like, is_rule, objection};
use super::reading::{Ending, Form, Reading};
use super::remarks::Remarks;
use super::row::{Candidate, Kind, Setting};
use super::ruling::Ruling;
use super::{Survey, Written};
use crate::refusal::{Refusal, Result};
use crate::text::words::*;
use crate::text::{LineEnd, Parts, Stretch};

pub(super) struct Reader<'a> {
    reading: &'a Reading,
    pub assembler: Assembler<'a>,
    pub has_fen: bool,
    remarks: Remarks,
    cells: Vec<Cell>,
    /// Whether the present line has given a row.
    has_row: bool,
    /// Whether a blank line has come since the last row, and whether one has ever come inside a board.
    follows_gap: bool,
    is_double_spaced: bool,
    /// A line that has given a row. What a text breaks off in may be the start of another like it.
    model: String,
    /// How many numbers stood before the last pairs.
    pair_labels: usize,
    pub ruling: Ruling,
    /// The line of the last row that was one cell of a grid.
    lone_cell: Option<u32>,
    /// The line of a first `[]`, which is an empty listing unless more follow.
    empty_list: Option<u32>,
    /// Why the last line is no row, if that is only because the text ends in mid-word.
    broken_word: Option<Refusal>,
}

impl<'a> Reader<'a> {
    pub fn new(reading: &'a Reading, visit: &'a mut dyn FnMut(&Written)) -> Self {
        Self {
            reading,
            assembler: Assembler::new(reading, visit),
            has_fen: false,
            remarks: Remarks::default(),
            cells: Vec::new(),
            has_row: false,
            follows_gap: false,
            is_double_spaced: false,
            model: String::new(),
            pair_labels: 0,
            ruling: Ruling::default(),
            lone_cell: None,
            empty_list: None,
            broken_word: None,
        }
    }

    pub fn take(&mut self, parts: &Parts) -> Result<()> {
        let (line, split) = (parts.line(), self.reading.grid().map(|grid| grid.split));
        let has_boxes = matches!(split, Some(Split::Boxes(wall)) if line.contains(wall));
        if !has_boxes && parts.is_blank() {
            // Spaces at the very end may be the start of a row.
            if parts.end != LineEnd::Text {
                self.follows_gap = true;
                self.take_gap(parts.number);
            }
            return Ok(());
        }
        self.remarks.is_broken_off = parts.end == LineEnd::Text;
        self.assembler.is_at_end = self.remarks.is_broken_off;
        self.has_row = false;
        let is_first = self.assembler.boards == 0 && !self.assembler.is_open();
        let is_all_taken = match self.reading.form {
            _ if is_first && self.reading.form != Form::Names && is_table_header(line) => false,
            Form::Pairs { .. } => self.take_pairs(parts)?,
            _ if split == Some(Split::Boxes(']')) => {
                self.take_row(line, parts.number, false, parts)?
            }
            _ => self.take_stretches(parts)?,
        };
        if self.has_row && self.assembler.boards < 3 {
            line.clone_into(&mut self.model);
        }
        if !self.has_row && !is_all_taken {
            self.take_remark(parts);
        } else if self.reading.ending == Ending::Line && parts.end != LineEnd::More {
            self.assembler.is_at_end |= parts.end == LineEnd::Text && parts.ends_in_bracket;
            self.assembler.close(None);
        }
        Ok(())
    }

    pub fn finish(mut self, open_bracket: Option<u32>) -> Result<Survey> {
        self.assembler.is_at_end = !self.follows_gap || self.is_double_spaced;
        self.close_board(None);
        self.remarks.finish(&self.model, open_bracket.is_some());
        if let (Some(line), Some(n), Form::Lists { .. }) =
            (self.remarks.stray_number, self.reading.n, &self.reading.form)
        {
            return Err(Refusal::ListLength { columns: 1, n }.on_line(line));
        }
        let Self {
            assembler: Assembler { boards, letters, .. },
            has_fen,
            remarks,
            broken_word,
            ..
        } = self;
        let break_off = broken_word.or(open_bracket.map(|line| Refusal::OpenBracket.on_line(line)));
        Ok(Survey { boards, letters, has_fen, break_off, remarks })
    }

    fn take_gap(&mut self, line: u32) {
        use Ending::*;
        if matches!(self.reading.ending, Square { or_blank_line: true } | BlankLine | Line) {
            self.close_board(Some(line));
        }
    }

    fn close_board(&mut self, before: Option<u32>) {
        let is_bare = self.reading.wording.is_none();
        if let Some((line, number)) = is_bare.then(|| self.assembler.take_lone_number()).flatten() {
            self.remarks.skip(line, &number.to_string());
        }
        self.assembler.close(before);
    }

    fn take_remark(&mut self, parts: &Parts) {
        let line = parts.line();
        let is_frame = !line.contains(char::is_alphanumeric);
        let may_be_inside = self.reading.grid().is_some() || self.reading.ending == Ending::Count;
        let is_fragment = parts.end == LineEnd::Text
            && (!has_word(line) || self.ends_in_mid_word(line) || begins_like(line, &self.model));
        if !(is_frame && may_be_inside || is_fragment) {
            self.assembler.is_at_end = false;
            self.close_board(Some(parts.number));
        }
        self.remarks.skip(parts.number, line);
    }

    /// This and the next three say whether they have left nothing over.
    fn take_stretches(&mut self, parts: &Parts) -> Result<bool> {
        let mut is_all_taken = true;
        for (index, stretch) in parts.stretches.iter().enumerate() {
            let is_last =
                index + 1 == parts.stretches.len() && !stretch.is_enclosed && !stretch.ends_group;
            self.assembler.is_at_end = parts.end == LineEnd::Text && is_last;
            is_all_taken &= self.take_stretch(stretch, parts)?;
        }
        Ok(is_all_taken)
    }

    fn take_stretch(&mut self, stretch: &Stretch, parts: &Parts) -> Result<bool> {
        let text = parts.text_of(stretch);
        if stretch.ends_group {
            // The brackets round a grid's rows may hold quotes, and so be a group themselves.
            if self.reading.grid().is_none() {
                self.take_gap(parts.number);
            }
        } else if text.is_empty() && (parts.stretches.len() > 2 || !has_word(parts.line())) {
            self.take_empty_list(stretch.line);
        } else if !(text.contains('/') && self.take_fen(text, stretch.line)?) {
            return self.take_row(text, stretch.line, stretch.is_enclosed, parts);
        }
        Ok(true)
    }

    /// Takes the numbers of a line two by two, whatever stands between them.
    fn take_pairs(&mut self, parts: &Parts) -> Result<bool> {
        let is_usual =
            self.reading.wording.is_some() && wording(parts.line()) == self.reading.wording;
        let is_foreign = |text: &str| {
            !is_usual && text.contains(char::is_alphabetic) && !words(text).any(is_hole)
        };
        let mut is_all_taken = true;
        for group in parts.stretches.split_inclusive(|stretch| stretch.ends_group) {
            let texts = group.iter().map(|stretch| parts.text_of(stretch));
            let bodies =
                texts.map(|text| if is_foreign(text) { without_label(text) } else { text });
            let numbers: Vec<_> = bodies
                .filter(|body| !is_foreign(body))
                .flat_map(numerals)
                .map(|found| found.1)
                .collect();
            // An odd one out is the number of the board or of the piece.
            let is_cut = parts.end == LineEnd::Text
                && group.len() == parts.stretches.len()
                && !self.model.is_empty();
            let labels = if is_cut { self.pair_labels } else { numbers.len() % 2 };
            let (label, numbers) = numbers.split_at(labels.min(numbers.len()));
            let limit =
                self.reading.n.unwrap_or(numbers.len().max(crate::limits::ORDERED)) as i64 + 1;
            let is_near = 2 * numbers.iter().filter(|number| (0..=limit).contains(*number)).count()
                > numbers.len();
            let is_closed = group.last().is_some_and(|stretch| stretch.ends_group);
            self.assembler.is_at_end = parts.end == LineEnd::Text && !is_closed;
            if is_near
                && numbers.len() > 1
                && (is_usual
                    || numbers.len() > 2
                    || parts.stretches.len() > 4
                    || !has_word(parts.line()))
            {
                self.pair_labels = labels;
                self.cells.clear();
                self.cells
                    .extend(numbers.chunks_exact(2).map(|pair| Cell::square(pair[0], pair[1])));
                let label = label
                    .first()
                    .filter(|_| numbers.len() > 2)
                    .map_or(String::new(), i64::to_string);
                self.begin_row(group[0].line, &label);
                self.assembler.take_row(group[0].line, &self.cells)?;
            } else {
                for stretch in group.iter().filter(|stretch| !stretch.ends_group) {
                    is_all_taken &=
                        self.take_row(parts.text_of(stretch), stretch.line, false, parts)?;
                }
            }
            if is_closed {
                self.take_gap(parts.number);
            }
        }
        Ok(is_all_taken)
    }

    fn take_row(
        &mut self,
        text: &str,
        line: u32,
        is_enclosed: bool,
        parts: &Parts,
    ) -> Result<bool> {
        let setting = Setting {
            boards: self.assembler.boards,
            is_open: self.assembler.is_open(),
            open_width: self.assembler.open_width(),
            follows_row: self.has_row,
            is_at_end: self.assembler.is_at_end,
        };
        let candidate = Candidate::read(text, is_enclosed, parts, self.reading, &mut self.cells);
        let (kind, label) =
            candidate.map_or((Kind::Other, ""), |row| (row.kind(&setting), row.label));
        match kind {
            Kind::Row => {}
            Kind::RowOrRule if !self.ruling.takes_as_rule(self.reading, &setting) => {}
            _ => return self.pass_over(text, line, parts).map(|()| false),
        }
        self.ruling.note_row(&setting);
        // Such rows would pass for a series of 1 x 1 boards.
        let is_lone_cell =
            self.cells.len() == 1 && self.reading.grid().is_some() && !self.reading.flows();
        if is_lone_cell && self.lone_cell.replace(line) == Some(line - 1) {
            return Err(Refusal::RowOfOneCell.on_line(line - 1));
        }
        // In a grid a label is its row's, and says nothing of the board.
        let is_of_board = self.reading.grid().is_none() || self.reading.flows();
        self.begin_row(line, if is_of_board { label } else { "" });
        self.assembler.take_row(line, &self.cells).map(|()| true)
    }

    /// Refuses `text`, which is no row, if it looks like data.
    fn pass_over(&mut self, text: &str, line: u32, parts: &Parts) -> Result<()> {
        const NEARBY: usize = 4;
        if let Some(refusal) = objection(text, self.reading).map(|refusal| refusal.on_line(line)) {
            if !self.assembler.is_at_end || !self.ends_in_mid_word(text) {
                return Err(refusal);
            }
            self.broken_word = Some(refusal);
        }
        let is_row =
            |text| self.reading.form.read_cells(text, &mut self.cells) && self.cells.len() > 2;
        if parts.stretches.len() > 1
            && !is_rule(text)
            && (self.has_row || parts.texts().take(NEARBY).any(is_row))
        {
            self.remarks.note(line, text);
        }
        Ok(())
    }

    fn ends_in_mid_word(&self, text: &str) -> bool {
        let last = text.rsplit(|symbol: char| !symbol.is_alphabetic()).next().unwrap_or("");
        let is_begun =
            |word: &str| !last.is_empty() && word.len() > last.len() && word.starts_with(last);
        let is_file = self.reading.form == Form::Names && last.len() == 1;
        is_file
            || letter_runs(&self.model).any(is_begun)
            || self.remarks.begins_like_a_heading(text)
    }

    fn take_empty_list(&mut self, line: u32) {
        let Some(n) = self.reading.n.filter(|_| self.reading.ending == Ending::Row) else { return };
        if self.assembler.boards == 0 && self.empty_list.is_none() {
            self.empty_list = Some(line);
            return;
        }
        self.take_empty_lists(n, Some(line));
    }

    fn take_empty_lists(&mut self, n: usize, next: Option<u32>) {
        for line in self.empty_list.take().into_iter().chain(next) {
            let misshape = Some(Refusal::ListLength { columns: 0, n }.on_line(line));
            self.assembler.take_board(&Written { line, n, misshape, ..Written::default() });
        }
    }

    fn take_fen(&mut self, text: &str, line: u32) -> Result<bool> {
        let (label, body) = split_label(text).unwrap_or(("", text));
        let Some(field) = words(body).next().filter(|word| is_fen(word)) else { return Ok(false) };
        let mut board = read_fen(field, line, |piece| self.assembler.note_letter(piece))?;
        board.is_cut = self.assembler.is_at_end && self.has_fen && board.misshape.is_some();
        self.has_fen = true;
        self.begin_row(line, label);
        self.assembler.take_board(&board);
        Ok(true)
    }

    fn begin_row(&mut self, line: u32, label: &str) {
        self.has_row = true;
        let follows_gap = std::mem::take(&mut self.follows_gap);
        if self.assembler.is_open() {
            self.is_double_spaced |= follows_gap;
            return;
        }
        self.take_empty_lists(self.reading.n.unwrap_or(0), None);
        if !label.is_empty() {
            self.remarks.note(line, label);
        }
        self.remarks.begin_board(self.assembler.boards, self.reading.n.unwrap_or(0));
    }
}
