//! A queens solution turned and mirrored.

use crate::page::frame::{Block, Picture};
use crate::page::questions::Policy;
use crate::page::scene::{Mark, Shape};
use crate::page::screen::{Action, Purpose, Screen};
use crate::page::views::Context;
use crate::placement::images;
use crate::position::Place;
use crate::request::{PlacementNumber, PlacementQuery};
use crate::words::message;
use std::collections::BTreeSet;

const LARGEST: usize = 64;

impl Place {
    pub(super) fn add_mirror_images(
        &self,
        screen: &mut Screen,
        columns: &[u32],
        context: &Context,
    ) {
        let blocks = self.mirror_images(screen, columns, context);
        screen.parts.insert("images", blocks);
    }

    fn mirror_images(&self, screen: &mut Screen, columns: &[u32], context: &Context) -> Vec<Block> {
        let (words, PlacementQuery { piece, n, .. }) = (context.words, &self.query);
        if columns.len() > LARGEST {
            return vec![Block::Paragraph {
                text: words.text(message!("images-too-large", limit = LARGEST)),
            }];
        }
        let Some(images) = images(columns).filter(|_| !columns.is_empty()) else {
            return vec![Block::Paragraph { text: words.text(message!("images-none")) }];
        };
        let different = images.iter().collect::<BTreeSet<_>>().len();
        let mut blocks = Vec::new();
        for (index, columns) in images.into_iter().enumerate() {
            let name = match (index < 4, 90 * (index % 4)) {
                (true, 0) => message!("image-as-shown"),
                (true, degrees) => message!("image-turned", degrees = degrees),
                (false, 0) => message!("image-mirrored"),
                (false, degrees) => message!("image-turned-mirrored", degrees = degrees),
            };
            let picture =
                Picture::of(*n, vec![Mark::from(*piece).shaped(Shape::Rows(columns.clone()))]);
            // An image need not keep to the pins or be distinct, so it is numbered among all solutions.
            let call = PlacementNumber { query: PlacementQuery::open(*piece, *n), columns };
            let action =
                Action::run(call, Policy::named(message!("work-number")), Purpose::GoToImage);
            blocks.push(screen.button(words.text(name), Some(picture), action));
        }
        let note =
            message!("images-differ", count = different, touch = context.environment.is_touch);
        blocks.push(Block::SmallPrint { text: words.text(note) });
        blocks
    }
}
