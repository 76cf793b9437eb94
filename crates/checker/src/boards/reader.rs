//! Reads a text in one way: sorts its lines into rows, rules and remarks.

use super::Written;
use super::assemble::{Assembler, MOST_RULES};
use super::cell::Cell;
use super::fen::{is_fen, read_fen};
use super::header::{self, is_table_header};
use super::objection::{describes, objection};
use super::reading::{Form, Reading, Rules, Split};
use super::remarks::{Remarks, begins_like};
use super::row::{self, CellRun, names_columns, pairs_in};
use crate::text::words::{has_word, letter_runs, numerals, place_in, without_label, words};
use crate::text::{LineEnd, Parts, Source};
use crate::{Refusal, Result};
use std::cell::RefCell;
use std::ops::ControlFlow;

pub(super) struct Reader<'a> {
    reading: &'a Reading,
    assembler: Assembler<'a>,
    remarks: Remarks,
    cells: Vec<Cell>,
    /// Whether the present line has given a row, and what else it has had since.
    pub has_row: bool,
    aside: String,
    has_other_words: bool,
    /// Whether a blank line has come since the last row.
    follows_gap: bool,
    /// The lines since the last row that could have been empty rows, and were taken for rules.
    rules: usize,
    follows_rule: bool,
    /// A line that has given a row. What a text breaks off in may be the start of another like it.
    model: String,
    /// A line that must show the same as the next board, and why it is refused otherwise.
    echo: Option<(String, Refusal)>,
    /// The line of the last row that was one cell of a grid.
    lone_cell: Option<u32>,
    /// The line of a first `[]`, which is an empty listing unless more follow.
    empty_list: Option<u32>,
    /// Why the last line is no row, if that is only because the text ends in it.
    broken_row: Option<Refusal>,
}

impl<'a> Reader<'a> {
    pub fn new(reading: &'a Reading, visit: &'a mut dyn FnMut(&Written)) -> Self {
        Self {
            reading,
            assembler: Assembler::new(reading, visit),
            remarks: Remarks::default(),
            cells: Vec::new(),
            has_row: false,
            aside: String::new(),
            has_other_words: false,
            follows_gap: false,
            rules: 0,
            follows_rule: false,
            model: String::new(),
            echo: None,
            lone_cell: None,
            empty_list: None,
            broken_row: None,
        }
    }

    pub fn take(&mut self, parts: &Parts) -> Result<()> {
        let (line, split) = (parts.line(), self.reading.split);
        self.has_row = false;
        self.remarks.loss = self.remarks.loss.take().or_else(|| parts.loss());
        let has_boxes = matches!(split, Split::Boxes(wall) if line.contains(wall));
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
        self.aside.clear();
        self.has_other_words = row::wording_of(self.reading, line)
            .is_some_and(|own| Some(own) != self.reading.wording);
        let boards = self.assembler.boards;
        let is_first = boards == 0 && !self.assembler.is_open();
        let is_header = is_first && self.reading.form != Form::Names && is_table_header(line)
            || self.reading.has_index
                && (is_first || self.reading.is_grid())
                && names_columns(line, self.reading.n)
                && words(line).count() <= self.reading.n;
        let is_taken = match self.reading.form {
            _ if is_header => false,
            Form::Pairs => self.take_pairs(parts)?,
            _ if has_boxes && !matches!(split, Split::Boxes(',')) => {
                self.take_text(line, parts.number, false, parts)?
            }
            _ => self.take_stretches(parts)?,
        };
        if !self.has_row {
            return if is_taken { Ok(()) } else { self.take_remark(parts, is_header) };
        }
        if boards < 3 {
            line.clone_into(&mut self.model);
        }
        if let Some((echo, refusal)) = self.echo.take_if(|_| self.assembler.boards > boards)
            && !describes(&echo, &self.assembler.latest)
        {
            return Err(refusal);
        }
        self.take_aside(parts.number)
    }

    pub fn finish(mut self, open_bracket: Option<u32>) -> Result<Contents> {
        let may_be_rule = !self.remarks.is_broken_off && self.assembler.has_only_blank_rows();
        self.assembler.is_at_end =
            (!self.follows_gap || self.reading.is_double_spaced) && !may_be_rule;
        self.close_board(None);
        self.remarks.finish(&self.assembler.latest, &self.model, open_bracket.is_some());
        if let Some((_, refusal)) = self.echo {
            return Err(refusal);
        }
        if let Some(line) = self.remarks.stray_number.filter(|_| self.reading.form == Form::Lists) {
            return Err(Refusal::ListLength { columns: 1, n: self.reading.n }.on_line(line));
        }
        let Self { assembler: Assembler { boards, letters, .. }, remarks, broken_row, .. } = self;
        let break_off = broken_row.or(open_bracket.map(|line| Refusal::OpenBracket.on_line(line)));
        Ok(Contents { boards, letters, break_off, remarks })
    }

    /// A blank line or a closing bracket ends a board, unless those stand inside boards too.
    fn take_gap(&mut self, line: u32) {
        if !self.reading.is_double_spaced {
            self.close_board(Some(line));
        }
    }

    fn close_board(&mut self, before: Option<u32>) {
        if self.reading.wording.is_none()
            && let Some((line, number)) = self.assembler.take_lone_number()
        {
            self.remarks.skip(line, &number.to_string());
        }
        self.assembler.close(before);
    }

    fn take_remark(&mut self, parts: &Parts, is_header: bool) -> Result<()> {
        let (line, text) = (parts.line(), parts.texts().collect::<Vec<_>>().join(" "));
        let is_fragment = parts.end == LineEnd::Text
            && self.may_be_a_start(line)
            && !describes(line, &self.assembler.latest);
        if let Some(refusal) = objection(&text, self.reading).filter(|_| !is_header) {
            self.object(text, refusal.on_line(parts.number), is_fragment)?;
        }
        let is_frame = !line.contains(char::is_alphanumeric);
        let may_be_inside = self.reading.is_grid() || self.reading.flows();
        let may_be_cut = is_fragment || parts.end == LineEnd::Text && !has_word(line);
        if !(is_frame && may_be_inside || may_be_cut) {
            self.assembler.is_at_end = false;
            self.close_board(Some(parts.number));
        }
        self.rules *= usize::from(!is_frame);
        self.remarks.skip(parts.number, line);
        Ok(())
    }

    /// Whether `line` may be the start of another row or heading.
    fn may_be_a_start(&self, line: &str) -> bool {
        let is_begun = |word: &str| {
            self.reading.form == Form::Names && word.len() == 1
                || letter_runs(&self.model).any(|usual| usual.starts_with(word))
        };
        let is_shorter = words(line).count() <= words(&self.model).count() && !line.contains('.');
        begins_like(line, &self.model)
            || self.remarks.begins_like_a_heading(line)
            || is_shorter && letter_runs(line).all(is_begun)
    }

    /// Refuses `text`, which looks like a board, unless that is a drawing's twin or the text ends in it.
    fn object(&mut self, text: String, refusal: Refusal, is_fragment: bool) -> Result<()> {
        if is_fragment {
            self.broken_row = Some(refusal);
        } else if !self.reading.is_grid()
            || self.assembler.is_open()
            || numerals(&text).next().is_none()
        {
            return Err(refusal);
        } else if !describes(&text, &self.assembler.latest)
            && let Some((_, earlier)) = self.echo.replace((text, refusal))
        {
            return Err(earlier);
        }
        Ok(())
    }

    /// Takes what has stood beside the rows of a line.
    fn take_aside(&mut self, line: u32) -> Result<()> {
        if self.aside.is_empty() {
            return Ok(());
        }
        let aside = std::mem::take(&mut self.aside);
        if let Some(refusal) = objection(&aside, self.reading) {
            let is_fragment =
                self.assembler.is_at_end && (self.has_row || self.assembler.boards > 0);
            self.object(aside.clone(), refusal.on_line(line), is_fragment)?;
        }
        // In a grid, a usual label is its row's, and says nothing of the board.
        if self.has_other_words && has_word(&aside) {
            self.remarks.skip(line, &aside);
        } else if !self.reading.is_grid() && !self.assembler.is_open() {
            self.remarks.note(line, &aside);
        }
        self.aside = aside;
        self.aside.clear();
        Ok(())
    }

    fn set_aside(&mut self, text: &str) {
        if !text.is_empty() {
            self.aside.extend((!self.aside.is_empty()).then_some(' '));
            self.aside.push_str(text);
        }
    }

    /// Says whether it has left nothing over, as do `take_text`, `take_pairs` and `take_fen`.
    fn take_stretches(&mut self, parts: &Parts) -> Result<bool> {
        let mut is_all_taken = true;
        for (index, stretch) in parts.stretches.iter().enumerate() {
            let text = parts.text_of(stretch);
            let is_last =
                index + 1 == parts.stretches.len() && !stretch.is_enclosed && !stretch.ends_group;
            self.assembler.is_at_end = parts.end == LineEnd::Text && is_last;
            if stretch.ends_group {
                // The brackets round a grid's rows may hold quotes, and so be a group themselves.
                if !self.reading.is_grid() {
                    self.take_gap(parts.number);
                }
            } else if text.is_empty() && (parts.stretches.len() > 2 || !has_word(parts.line())) {
                self.take_empty_list(stretch.line);
            } else {
                is_all_taken &= self.take_text(text, stretch.line, stretch.is_enclosed, parts)?;
            }
        }
        Ok(is_all_taken)
    }

    fn take_text(
        &mut self,
        text: &str,
        line: u32,
        is_enclosed: bool,
        parts: &Parts,
    ) -> Result<bool> {
        if self.reading.form == Form::Fen {
            return self.take_fen(text, line);
        }
        let is_open = self.assembler.is_open();
        let around = row::find_run(self.reading, text, &mut self.cells);
        let run = around.map(|[before, after]| CellRun {
            cells: &self.cells,
            before,
            after,
            is_enclosed: is_enclosed && before.is_empty() && after.is_empty(),
            parts,
            has_other_words: self.has_other_words,
            is_open,
            follows_row: self.has_row,
            is_at_end: self.assembler.is_at_end && (self.assembler.boards > 0 || is_open),
        });
        let is_row = run.is_some_and(|run| row::is_row(self.reading, &run));
        let Some([before, after]) = around.filter(|_| is_row) else {
            self.set_aside(text);
            return Ok(false);
        };
        if self.takes_as_rule() {
            return Ok(true);
        }
        // Such rows would pass for a series of 1 x 1 boards.
        let is_lone_cell = self.cells.len() == 1 && self.reading.is_grid() && !self.reading.flows();
        if is_lone_cell && self.lone_cell.replace(line) == Some(line - 1) {
            return Err(Refusal::RowOfOneCell.on_line(line - 1));
        }
        self.set_aside(before);
        self.begin_row(line)?;
        self.assembler.take_row(line, &self.cells)?;
        self.set_aside(after);
        Ok(true)
    }

    fn takes_as_rule(&mut self) -> bool {
        let is_rule = match self.reading.rules {
            Rules::Everywhere => true,
            Rules::BetweenBoards => !self.assembler.is_open(),
            Rules::Nowhere => false,
        };
        let is_rule = is_rule && self.rules < MOST_RULES && !self.cells.iter().any(Cell::is_piece);
        self.rules += usize::from(is_rule);
        self.follows_rule |= is_rule;
        is_rule
    }

    /// Takes the numbers of a line two by two, whatever stands between them.
    fn take_pairs(&mut self, parts: &Parts) -> Result<bool> {
        let mut is_all_taken = true;
        for group in parts.groups() {
            let label = pairs_in(parts, group, &mut self.cells);
            let near = self.cells.iter().filter(|cell| cell.is_near(self.reading.n)).count();
            let is_closed = group.last().is_some_and(|stretch| stretch.ends_group);
            let is_cut = parts.end == LineEnd::Text && !is_closed;
            self.assembler.is_at_end = is_cut;
            // Where a line of pairs breaks off, the odd one out may be at either end.
            let is_unsure = is_cut
                && self.assembler.boards > 0
                && numerals(parts.line()).count() < numerals(&self.model).count();
            let is_usual = !self.has_other_words
                || self.cells.len() > 2 && self.cells.len() + 1 >= self.reading.n;
            if 2 * near > self.cells.len() && is_usual && !is_unsure {
                self.set_aside(&label);
                self.begin_row(group[0].line)?;
                self.assembler.take_row(group[0].line, &self.cells)?;
            } else if group.len() > usize::from(is_closed) {
                group.iter().for_each(|stretch| self.set_aside(parts.text_of(stretch)));
                is_all_taken = false;
            }
            if is_closed && self.cells.len() != 1 {
                self.take_gap(parts.number);
            }
        }
        Ok(is_all_taken)
    }

    fn take_fen(&mut self, text: &str, line: u32) -> Result<bool> {
        let Some(field) = words(without_label(text)).find(|word| is_fen(word)) else {
            self.set_aside(text);
            return Ok(false);
        };
        let mut board = read_fen(field, line)?;
        letter_runs(field).flat_map(str::chars).for_each(|one| self.assembler.note_letter(one));
        board.is_cut =
            self.assembler.is_at_end && self.assembler.boards > 0 && board.misshape.is_some();
        self.set_aside(text[..place_in(text, field).start].trim());
        self.begin_row(line)?;
        self.assembler.take_board(&board);
        Ok(true)
    }

    fn take_empty_list(&mut self, line: u32) {
        if self.reading.form != Form::Lists {
            return;
        }
        self.has_row = true;
        if self.assembler.boards == 0 && self.empty_list.is_none() {
            self.empty_list = Some(line);
        } else {
            self.take_empty_lists(Some(line));
        }
    }

    fn take_empty_lists(&mut self, next: Option<u32>) {
        let n = self.reading.n;
        for line in self.empty_list.take().into_iter().chain(next) {
            let misshape = Some(Refusal::ListLength { columns: 0, n }.on_line(line));
            self.assembler.take_board(&Written { line, n, misshape, ..Written::default() });
        }
    }

    fn begin_row(&mut self, line: u32) -> Result<()> {
        // A program draws its rules alike throughout, so uneven ones are empty rows.
        let is_ruled = self.reading.rules == Rules::Everywhere;
        if !std::mem::take(&mut self.follows_rule) && is_ruled && self.assembler.is_open() {
            return Err(Refusal::NotUnderstood.on_line(line));
        }
        self.take_aside(line)?;
        (self.has_row, self.follows_gap, self.rules) = (true, false, 0);
        if !self.assembler.is_open() {
            self.take_empty_lists(None);
            self.remarks.begin_board(line, self.assembler.boards);
        }
        Ok(())
    }
}

/// What a text has besides its boards.
#[derive(Clone, Debug)]
pub struct Contents {
    pub boards: u32,
    /// The pieces' letters, in upper case.
    pub letters: Vec<char>,
    /// Set if the text ends inside a bracket, or in the middle of a cell.
    pub break_off: Option<Refusal>,
    pub remarks: Remarks,
}

/// Hands every board to `visit`, sound or not. A refusal from `visit` ends the reading.
pub async fn read(
    source: &dyn Source,
    reading: &Reading,
    visit: &mut dyn FnMut(&Written) -> Result<()>,
) -> Result<Contents> {
    let refusal = RefCell::new(None);
    let mut keep_refusal = |board: &Written| {
        if let Err(first) = visit(board) {
            refusal.borrow_mut().get_or_insert(first);
        }
    };
    let mut reader = Reader::new(reading, &mut keep_refusal);
    let open_bracket = header::scan_in_order(source, &mut |parts| {
        let taken = reader.take(parts);
        refusal.take().map_or(taken, Err).map(ControlFlow::Continue)
    })
    .await?;
    let contents = reader.finish(open_bracket);
    refusal.take().map_or(contents, Err)
}
