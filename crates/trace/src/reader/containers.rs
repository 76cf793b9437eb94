//! The strings and containers of libc++, and those of our Pascal.

use super::Reader;
use crate::symbols::{Shape, TypeId};
use crate::value::{Kind, List, Value};

const MOST_CHARACTERS: u32 = 200;
/// libc++ gives a deque blocks of so many bytes, or else of so many elements.
const DEQUE_BLOCK: (u32, u32) = (4096, 16);
/// A balanced tree is never deeper.
const DEEPEST_TREE: usize = 64;

impl Reader<'_> {
    pub(super) fn container(&mut self, shape: &Shape, size: u32, at: u32) -> Option<Value> {
        at.checked_add(size.max(32))?;
        Some(match *shape {
            Shape::Vector(element) => {
                let (start, end) = (self.word(at)?, self.word(at + 4)?);
                let count = end.checked_sub(start)? / self.size_of(element)?;
                self.array(element, start, count)?.into()
            }
            Shape::BitVector => {
                let (start, length) = (self.word(at)?, self.word(at + 4)? as usize);
                let bits = 0..length.min(self.most_items()) as u32;
                let items = bits.map(|bit| self.bit(start, bit).map(Value::Truth));
                List { length, ..List::of(Kind::Array, items.collect::<Option<_>>()?) }.into()
            }
            Shape::Deque(element) => self.deque(element, at)?.into(),
            // The highest bit tells a long one from one that has its characters in itself.
            Shape::String => match self.unsigned(at + 11, 1)? as u32 {
                length @ ..=10 => self.text(at, length)?,
                ..128 => return None,
                _ => {
                    let (start, length) = (self.word(at)?, self.word(at + 4)?);
                    self.text(start, length)?
                }
            },
            Shape::Tree { element, offset, is_map } => {
                let kind = if is_map { Kind::Map } else { Kind::Set };
                let (nodes, length) = (self.nodes(at + 4)?, self.word(at + 8)? as usize);
                let each = |this: &mut Self| {
                    nodes
                        .iter()
                        .map(|node| this.value(element, node.wrapping_add(offset)))
                        .collect()
                };
                List { length, ..List::of(kind, self.inside(each)?) }.into()
            }
            Shape::Adapter(container) => match self.value(container, at) {
                Value::List(list) => List { kind: Kind::Queue, ..*list }.into(),
                _ => return None,
            },
            Shape::ShortString => {
                let length = self.unsigned(at, 1)? as u32;
                self.text(at + 1, length.min(size.checked_sub(1)?))?
            }
            Shape::LongString => {
                let (start, length) = self.counted_block(at)?;
                self.text(start, length)?
            }
            Shape::DynamicArray(element) => {
                let (start, length) = self.counted_block(at)?;
                self.array(element, start, length)?.into()
            }
            Shape::OpenArray(element) => {
                let (start, length) = (self.word(at)?, self.word(at + 8)?);
                self.array(element, start, length)?.into()
            }
            Shape::Bits => {
                let mut items = Vec::new();
                for bit in 0..8 * size.min(32) {
                    items.extend(self.bit(at, bit)?.then_some(Value::Number(bit.into())));
                }
                List::of(Kind::Set, items).into()
            }
            _ => return None,
        })
    }

    fn bit(&mut self, start: u32, bit: u32) -> Option<bool> {
        Some(self.unsigned(start.checked_add(bit / 8)?, 1)? >> (bit % 8) & 1 == 1)
    }

    fn text(&mut self, start: u32, length: u32) -> Option<Value> {
        let mut bytes = vec![0; length.min(MOST_CHARACTERS) as usize];
        self.bytes(start, &mut bytes)?;
        let more = if length > MOST_CHARACTERS { "…" } else { "" };
        Some(Value::Text((String::from_utf8_lossy(&bytes) + more).into()))
    }

    /// Its length stands 8 bytes before it. An empty one has no block.
    fn counted_block(&mut self, pointer: u32) -> Option<(u32, u32)> {
        match self.word(pointer)? {
            0 => Some((0, 0)),
            start => Some((start, self.word(start.checked_sub(8)?)?)),
        }
    }

    fn deque(&mut self, element: TypeId, at: u32) -> Option<List> {
        let (blocks, first) = (self.word(at + 4)?, self.word(at + 16)?);
        let (length, size) = (self.word(at + 20)? as usize, self.size_of(element)?);
        let in_a_block = (DEQUE_BLOCK.0 / size).max(DEQUE_BLOCK.1);
        let indexes = first..first.checked_add(length.min(self.most_items()) as u32)?;
        let item = |this: &mut Self, index: u32| {
            let block = this.word(blocks.wrapping_add((index / in_a_block).wrapping_mul(4)))?;
            Some(this.value(element, block.wrapping_add((index % in_a_block).wrapping_mul(size))))
        };
        let items =
            self.inside(|this| indexes.map(|index| item(this, index)).collect::<Option<_>>());
        Some(List { length, ..List::of(Kind::Queue, items??) })
    }

    /// The first of a tree, in order. A node begins with its two children.
    fn nodes(&mut self, root: u32) -> Option<Vec<u32>> {
        let (mut nodes, mut above, mut next) = (Vec::new(), Vec::new(), self.word(root)?);
        while nodes.len() < self.most_items() && above.len() < DEEPEST_TREE {
            if next != 0 {
                above.push(next);
                next = self.word(next)?;
            } else if let Some(node) = above.pop() {
                nodes.push(node);
                next = self.word(node.checked_add(4)?)?;
            } else {
                break;
            }
        }
        Some(nodes)
    }
}
