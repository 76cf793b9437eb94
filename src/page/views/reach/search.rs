//! Watch: the sum, one ray at a time.

use super::rays::compass;
use super::sum_screen;
use crate::page::edit::Edit;
use crate::page::frame::{Block, Item};
use crate::page::player::{Track, Unit};
use crate::page::scene::LineStyle;
use crate::page::screen::Screen;
use crate::page::views::trace::{counters, pseudo_code};
use crate::position::Reach;
use crate::request::ReachCounts;
use crate::words::{Words, message};

/// Step 0 starts the sums, the next eight add a ray each, and this one subtracts.
const LAST_STEP: u64 = 9;
const STEPS_A_SECOND: f64 = 8.0;

impl Reach {
    pub(super) fn search_screen(&self, counts: &ReachCounts, words: Words) -> Screen {
        let (step, at) = (self.activity.step.unwrap_or(0), self.query.at);
        if step > LAST_STEP {
            return sum_screen(counts).corrected(Edit::Step(LAST_STEP), None);
        }
        let rays = compass(&counts.rays);
        let added = &rays[..rays.len().min(step as usize)];
        let current = added.last().filter(|_| step < LAST_STEP);

        let sum = sum_screen(counts);
        let mut screen = match current {
            Some(ray) => {
                let headline = message!("rays-add", ray = ray.name.clone(), count = ray.length);
                let reason = match ray.length {
                    0 => message!("rays-add-none"),
                    _ => message!("rays-add-detail"),
                };
                Screen { legend: sum.legend, ..Screen::answer(headline, [reason]) }
            }
            None if step == 0 => Screen {
                legend: sum.legend,
                ..Screen::answer(message!("rays-start"), [message!("rays-start-detail")])
            },
            None => sum,
        };
        let mut scene = self.scene(added.iter().flat_map(|ray| ray.layers(at)));
        let end = current.filter(|ray| ray.length > 0).map(|ray| at + ray.step * ray.length as i64);
        scene.lines.extend(end.map(|end| LineStyle::Attack.through(&[at, end])));
        screen.boards = vec![scene];
        screen.track = Some(Track::new(Unit::Step, step, Some(LAST_STEP.into()), STEPS_A_SECOND));

        let code = vec![
            (0, message!("rays-code-start"), step == 0),
            (0, message!("rays-code-loop"), false),
            (1, message!("rays-code-queen"), current.is_some()),
            (1, message!("rays-code-king"), end.is_some()),
            (0, message!("rays-code-report"), step == LAST_STEP),
        ];
        let sums = vec![
            (message!("counter-queen"), added.iter().map(|ray| ray.length).sum()),
            (message!("counter-king"), added.iter().map(|ray| ray.length.min(1)).sum()),
        ];
        let cells = (1..).zip(added).map(|(number, ray)| Item {
            text: words.language().grouped(ray.length),
            is_lit: number == step,
        });
        let lengths =
            Block::Cells { name: words.text(message!("rays-lengths")), cells: cells.collect() };
        screen.parts.insert("code", vec![pseudo_code(words, code)]);
        screen.parts.insert("memory", vec![lengths, counters(words, sums)]);
        screen
    }
}
