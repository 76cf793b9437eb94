//! A queens solution turned and mirrored. An image is only another way to look at the solution, so
//! choosing one changes nothing else.

use crate::page::edit::Edit;
use crate::page::frame::{Block, Picture};
use crate::page::questions::Policy;
use crate::page::scene::{Mark, Shape};
use crate::page::screen::{Action, Headline, Screen};
use crate::page::views::Context;
use crate::placement::{Columns, Piece, images};
use crate::position::{Image, Mode, Place, list_columns};
use crate::request::{PlacementNumber, PlacementQuery};
use crate::words::message;
use std::collections::BTreeSet;

const LARGEST_DRAWN: usize = 64;
/// Up to this size, an image's number is found at once.
const LARGEST_NUMBERED: usize = 14;

impl Place {
    /// Has `screen` speak of the chosen image of `solution`, and gives that image's columns.
    pub(super) fn show_image(
        &self,
        screen: &mut Screen,
        solution: &[u32],
        context: &Context,
    ) -> Option<Columns> {
        let is_chosen = self.image != Image::default() && self.activity.mode() == Mode::Explore;
        if !is_chosen || self.query.piece != Piece::Queen || solution.is_empty() {
            return None;
        }
        let Headline::Answer(original) = &screen.headline else { return None };
        let columns = images(solution)?.into_iter().nth(self.image.0)?;
        let headline =
            message!("image-of", solution = original.clone(), image = self.image.title());
        screen.headline = Headline::Answer(headline);
        screen.details = vec![list_columns(&columns, context.words)];
        if !self.query.puzzle().is_ok_and(|puzzle| puzzle.is_solution(&columns)) {
            screen.details.push(message!("image-breaks-marks"));
        }
        if columns.len() <= LARGEST_NUMBERED {
            let query = PlacementQuery::open(Piece::Queen, self.query.n);
            let call = PlacementNumber { query, columns: columns.clone() };
            let number = context.answers.ask(call, Policy::named(message!("work-number"))).value;
            let number = number.and_then(Option::as_ref);
            screen
                .details
                .extend(number.map(|number| message!("image-number", number = &number.0)));
        }
        Some(columns)
    }

    /// A button for each image of `solution`.
    pub(super) fn image_buttons(
        &self,
        screen: &mut Screen,
        solution: &[u32],
        context: &Context,
    ) -> Vec<Block> {
        let (words, PlacementQuery { piece, n, .. }) = (context.words, &self.query);
        if solution.len() > LARGEST_DRAWN {
            let text = words.text(message!("images-too-large", limit = LARGEST_DRAWN));
            return vec![Block::Paragraph { text }];
        }
        let Some(images) = images(solution).filter(|_| solution.len() as i64 == *n) else {
            return vec![Block::Paragraph { text: words.text(message!("images-none")) }];
        };
        let different = images.iter().collect::<BTreeSet<_>>().len();
        let mut blocks = Vec::new();
        for (image, columns) in (0..).map(Image).zip(images) {
            blocks.push(Block::Button {
                text: words.text(image.title()),
                picture: Some(Picture::of(
                    *n,
                    vec![Mark::from(*piece).shaped(Shape::Rows(columns))],
                )),
                is_chosen: Some(image == self.image),
                action: screen.offer(Action::Edit(Edit::Image(image))),
            });
        }
        let note =
            message!("images-differ", count = different, touch = context.environment.is_touch);
        blocks.push(Block::SmallPrint { text: words.text(note) });
        blocks
    }
}
