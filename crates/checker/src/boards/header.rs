//! The header of a table, which gives its columns one name and a number each: `row 1,row 2`.

use super::row::names_columns;
use crate::Result;
use crate::text::words::{is_delimiter, numerals, wording};
use crate::text::{Parts, Source, scan};
use std::ops::ControlFlow;

/// A header is looked for down to this line.
const LAST_HEADER_LINE: u32 = 100;

/// As `scan`, but columns that a header shows to have been moved are put back.
pub(super) async fn scan_in_order(
    source: &dyn Source,
    visit: &mut dyn FnMut(&Parts) -> Result<ControlFlow<()>>,
) -> Result<Option<u32>> {
    let mut order: Option<ColumnOrder> = None;
    scan(source, &mut |parts| match &order {
        Some(order) => visit(&parts.rewritten(|row| order.restore(row))),
        None => {
            if parts.number <= LAST_HEADER_LINE {
                order = ColumnOrder::of(parts.line());
            }
            visit(parts)
        }
    })
    .await
}

pub(super) fn is_table_header(line: &str) -> bool {
    let fields = || line.split(is_delimiter).filter(|field| field.contains(char::is_alphanumeric));
    let is_numbered = line.starts_with([',', ';']) && names_columns(line, fields().count());
    is_numbered
        || fields().nth(1).is_some() && are_in_order(fields())
        || ColumnOrder::of(line).is_some()
}

fn are_in_order<'a>(names: impl Iterator<Item = &'a str> + Clone) -> bool {
    let name = names.clone().next().and_then(wording);
    let has_place = |(field, place)| wording(field) == name && numerals(field).eq([place]);
    let counts_from = |first| names.clone().zip(first..).all(has_place);
    name.is_some() && (counts_from(0) || counts_from(1))
}

/// How to put back the columns of a table in which they have been moved. Those without a number,
/// such as an index, go first.
struct ColumnOrder {
    delimiter: char,
    places: Vec<usize>,
}

impl ColumnOrder {
    /// `None` unless `header` shows that columns have been moved.
    fn of(header: &str) -> Option<Self> {
        const MOST_BYTES: usize = 1 << 16;
        let delimiter = [';', '\t', ','].into_iter().find(|&wall| header.contains(wall))?;
        let names: Vec<_> =
            (header.len() < MOST_BYTES).then_some(header)?.split(delimiter).collect();
        let number = |place: &usize| numerals(names[*place]).next();
        let mut places: Vec<_> = (0..names.len()).collect();
        places.sort_by_key(number);
        let numbered =
            places.iter().filter(|place| number(place).is_some()).map(|&place| names[place]);
        let is_moved =
            !places.is_sorted() && numbered.clone().count() > 2 && are_in_order(numbered);
        is_moved.then_some(Self { delimiter, places })
    }

    /// `None` if `row` has too few fields to be a row of the table.
    fn restore(&self, row: &str) -> Option<String> {
        let fields: Vec<_> = row.split(self.delimiter).collect();
        let named = self.places.iter().map(|&place| fields.get(place).copied().unwrap_or(""));
        let all = named.chain(fields.iter().copied().skip(self.places.len()));
        let is_row = 2 * fields.len() > self.places.len();
        is_row.then(|| Vec::from_iter(all).join(&self.delimiter.to_string()))
    }
}
