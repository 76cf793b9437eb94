//! The solutions as small boards. With Distinct only, each comes with its mirror images.

use super::counts::Counts;
use super::solutions::{call_for, last_found, shown_number};
use crate::action::Action;
use crate::edit::Edit;
use crate::gallery::{
    GalleryBoard, GalleryFrame, GalleryGroup, Pictures, first_on_page, page_size,
};
use crate::questions::Policy;
use crate::scene::{Area, Layer, Scene, Shape};
use crate::screen::Screen;
use crate::views::Context;
use num_bigint::BigInt;
use num_traits::{One, Signed, Zero};
use protocol::Mark;
use protocol::naming::{name_image, name_solution};
use protocol::position::{Image, Place};
use protocol::request::Placements;
use protocol::words::{Message, Words, message};
use rustc_hash::FxBuildHasher;
use solver::placement::{Columns, images};
use std::hash::BuildHasher;
use strum::VariantArray;

pub(super) fn add(place: &Place, counts: &Counts, screen: &mut Screen, context: &Context) {
    let total = counts.numbered(place);
    let size = page_size(place.query.n as u64)
        / if place.distinct { Image::VARIANTS.len() as u32 } else { 1 };
    let number = shown_number(place, total);
    let first = first_on_page(&number, size);
    match fetch(place, total, (&first, size), screen.is_pending, context) {
        Ok(solutions) => {
            Sheet { place, total, first, size, number, words: context.words }.add(solutions, screen)
        }
        Err(reason) => screen.set_empty_gallery(context.words.text(reason)),
    }
}

/// The solutions of a page, which are none until they have come, or else why it has none.
fn fetch<'a>(
    place: &Place,
    total: Option<&BigInt>,
    (first, count): (&BigInt, u32),
    is_pending: bool,
    context: &Context<'a>,
) -> Result<&'a [Columns], Message> {
    if total.is_some_and(Zero::is_zero) {
        return Err(message!("gallery-no-solutions"));
    }
    place.checked_puzzle().check_ordered().map_err(protocol::Refusal::from)?;
    // The page is a short way from the solution on the board, so it waits for that.
    let earlier = last_found(place, context);
    let is_near =
        earlier.is_some_and(|(call, _)| (&call.number - first).magnitude() <= &(2 * count).into());
    if first.is_zero() || is_pending && !is_near {
        return Err(message!("gallery-waits"));
    }
    let first = call_for(place, first, total, earlier);
    let reply = context
        .answers
        .ask(Placements { first, count }, Policy::named(message!("work-gallery")).quiet());
    match (reply.value, reply.refusal) {
        (Some(solutions), _) if solutions.is_empty() => Err(message!("gallery-no-solutions")),
        (_, Some(refusal)) => Err(refusal.clone().into()),
        (solutions, _) => Ok(solutions.map_or(&[], Vec::as_slice)),
    }
}

/// One page. Until the total is known, one that is counted from the end runs backwards.
struct Sheet<'a> {
    place: &'a Place,
    total: Option<&'a BigInt>,
    first: BigInt,
    size: u32,
    /// That of the solution on the board.
    number: BigInt,
    words: Words,
}

impl Sheet<'_> {
    fn add(self, solutions: &[Columns], screen: &mut Screen) {
        let Self { place, total, ref first, size, words, .. } = self;
        let (mut groups, mut scenes) = (Vec::<GalleryGroup>::new(), Vec::new());
        for (index, solution) in solutions.iter().enumerate() {
            let number = first + index * first.signum();
            let name =
                place.distinct.then(|| words.text(message!("gallery-family", number = &number)));
            if name.is_some() || groups.is_empty() {
                groups.push(GalleryGroup { name, boards: Vec::new() });
            }
            for (image, columns) in family(place, solution) {
                let board = self.board(&number, image, &columns, screen);
                groups.last_mut().expect("there is a group").boards.push(board);
                scenes.push(Scene::of(vec![Layer::shaped(
                    place.query.piece.into(),
                    Shape::Rows(columns),
                )]));
            }
        }

        let is_short = (1..size as usize).contains(&solutions.len());
        let last =
            first + (if is_short { solutions.len() } else { size as usize } - 1) * first.signum();
        let last = total.map_or(last.clone(), |total| last.min(total.clone()));
        let caption = match total {
            Some(total) if place.distinct => {
                message!("gallery-range-families", first = first, last = &last, total = total)
            }
            Some(total) => message!("gallery-range", first = first, last = &last, total = total),
            None => message!("gallery-range-open", first = first, last = &last),
        };
        let mut open = |number| screen.add_action(Action::Edit(Edit::Solution(number)));
        let frame = GalleryFrame {
            caption: words.text(caption),
            groups,
            previous: (!first.abs().is_one()).then(|| open(first - size * first.signum())),
            next: (!is_short && Some(&last) != total).then(|| open(last + first.signum())),
            revision: 0,
        };
        let (area, pins) = (
            Area::whole(place.query.n, place.query.n),
            Layer::on(Mark::Pinned, &place.query.pinned),
        );
        screen.gallery = Some((frame, Pictures { area, shared: vec![pins], scenes }));
    }

    fn board(
        &self,
        number: &BigInt,
        image: Image,
        columns: &Columns,
        screen: &mut Screen,
    ) -> GalleryBoard {
        let (place, words) = (self.place, self.words);
        let (name, text) = match image {
            Image::AsFound => {
                (name_solution(false, number, None), words.language().grouped(number))
            }
            _ => (name_image(image), String::new()),
        };
        GalleryBoard {
            name: words.text(name),
            text,
            key: FxBuildHasher.hash_one(columns) as u32,
            is_chosen: place.any.is_none()
                && *number == self.number
                && (image == place.image || !place.distinct),
            action: screen.add_action(Action::Edit(Edit::Image(number.clone(), image))),
        }
    }
}

/// A solution and, with Distinct only, those of its images that differ and are solutions too.
fn family(place: &Place, solution: &Columns) -> Vec<(Image, Columns)> {
    let mut family = vec![(Image::AsFound, solution.clone())];
    let Some(images) = place.distinct.then(|| images(solution)).flatten() else { return family };
    let puzzle = place.checked_puzzle();
    for (&image, columns) in Image::VARIANTS.iter().zip(images) {
        if family.iter().all(|(_, other)| *other != columns) && puzzle.is_solution(&columns) {
            family.push((image, columns));
        }
    }
    family
}
