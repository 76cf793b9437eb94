//! Python's values.

use super::Reader;
use crate::playback::Object;
use crate::value::{Kind, List, Value};

/// The kinds of object, as the recorder numbers them.
const ATOM: u32 = 0;
const TEXT: u32 = 1;
const INSTANCE: u32 = 2;
const LISTS: [(u32, Kind); 5] =
    [(3, Kind::Array), (4, Kind::Tuple), (5, Kind::Set), (6, Kind::Queue), (7, Kind::Map)];

impl Reader<'_> {
    pub(super) fn tagged(&mut self, word: u32) -> Option<Value> {
        if word % 2 == 1 {
            return Some(Value::Number((word as i32 >> 1).into()));
        }
        let Object { kind, text, items } = self.state.objects.get(&(word / 2))?;
        let start = u64::from(word / 2) << 32;
        let whole = start..start + u64::from(u32::MAX);
        match (*kind, &**text) {
            (ATOM, "True" | "False") => return Some(Value::Truth(&**text == "True")),
            (ATOM, text) => {
                return Some(text.parse().map_or(Value::Atom(text.into()), Value::Number));
            }
            (TEXT, text) => return Some(Value::Text(text.into())),
            _ => self.touch(whole.clone()),
        }
        let pairs = items.as_chunks::<2>().0;
        if *kind == INSTANCE {
            let field = |this: &mut Self, &[name, value]: &[u32; 2]| {
                let name = &*this.state.objects.get(&(name / 2))?.text;
                Some((name.into(), this.item(value)))
            };
            let fields =
                |this: &mut Self| pairs.iter().filter_map(|pair| field(this, pair)).collect();
            return self.inside(fields).map(Value::Record);
        }
        let (kind, most) = (LISTS.iter().find(|list| list.0 == *kind)?.1, self.most_items());
        let length = if kind == Kind::Map { pairs.len() } else { items.len() };
        let items = self.inside(|this| match kind {
            Kind::Map => {
                let entry =
                    |pair: &[u32; 2]| List::of(Kind::Tuple, pair.map(|one| this.item(one)).into());
                pairs.iter().take(most).map(entry).map(Value::from).collect()
            }
            _ => items.iter().take(most).map(|&word| this.item(word)).collect(),
        })?;
        Some(List { length, written: self.written(whole, 1), ..List::of(kind, items) }.into())
    }

    fn item(&mut self, word: u32) -> Value {
        let Some(left) = self.values_left.checked_sub(1) else { return Value::Unknown };
        self.values_left = left;
        self.tagged(word).unwrap_or_default()
    }
}
