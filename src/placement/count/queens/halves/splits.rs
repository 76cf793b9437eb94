//! Goes through the splits of a share, and builds the halves of each.

use super::cut::{Cut, Side};
use super::fillings::Fillings;
use super::join::HalfBoards;
use super::key::Key;
use super::list::{Four, KeyList};
use super::plan::{Plan, SplitRange};
use super::sieve::{Meeting, Sieve};
use super::symmetry::Arm;
use crate::job::Pace;
use crate::placement::count::Share;

/// How much memory goes to keeping filled quadrants. Boards that would need more spend so long on
/// each split that filling them again costs little.
const CACHE_BYTES: usize = 48 << 20;

/// Takes a meeting of halves, with its cut and its split's [weight](super::symmetry::Symmetry::weight).
pub type Meet<'a, const WORDS: usize> = dyn FnMut(&Cut, u64, Meeting<WORDS>) + 'a;

/// The top and the bottom quadrant of a side.
type FilledSide<T> = [Fillings<T>; 2];

/// The buffers that serve one split after another.
#[derive(Default)]
pub struct SplitSearch<const WORDS: usize> {
    batch_keys: usize,
    tops: KeyList<WORDS>,
    bottoms: KeyList<WORDS>,
    sieve: Sieve<WORDS>,
    pace: Pace,
}

impl<const WORDS: usize> SplitSearch<WORDS> {
    pub fn new(batch_keys: usize) -> Self {
        Self { batch_keys, ..Self::default() }
    }

    pub async fn run(mut self, plan: &Plan, share: Share, meet: &mut Meet<'_, WORDS>) {
        let runs = plan.runs(share);
        let seconds: f64 = runs.iter().map(SplitRange::seconds).sum();
        for runs in runs.chunk_by(|one, next| one.has_right_sets_of(next)) {
            self.search_runs(runs, seconds, meet).await;
        }
    }

    /// Takes `runs` that have their right sets in common, in a share that takes so many `seconds`.
    async fn search_runs(
        &mut self,
        runs: &[SplitRange<'_>],
        seconds: f64,
        meet: &mut Meet<'_, WORDS>,
    ) {
        let bytes = |[top, bottom]: &FilledSide<_>| top.bytes() + bottom.bytes();
        let mut rights = Vec::from_iter(runs[0].block.right_sets.iter().map(|_| None));
        let mut cached_bytes = 0;
        for SplitRange { cut, block, splits } in runs {
            let left = self.fill(&cut.left, block.left_set).await.map(Fillings::marked);
            let arms = cut.top_and_bottom_arms(block.left_set);
            for split in splits.clone() {
                let right_set = block.right_sets[split];
                let right = match rights[split].take() {
                    Some(right) => {
                        cached_bytes -= bytes(&right);
                        right
                    }
                    None => self.fill(&cut.right, right_set).await.map(|keys| keys.in_fours()),
                };
                let weight = cut.weight(block.left_set, right_set);
                let meet = |meeting: Meeting<WORDS>| meet(cut, weight, meeting);
                self.search_split(cut, (&left, &right), &arms, block.seconds_each / seconds, meet)
                    .await;
                if cached_bytes + bytes(&right) <= CACHE_BYTES {
                    cached_bytes += bytes(&right);
                    rights[split] = Some(right);
                }
            }
        }
    }

    async fn fill(&mut self, side: &Side, top_set: u32) -> FilledSide<Key<WORDS>> {
        let top = side.top.fill(top_set, &mut self.pace).await;
        [top, side.bottom.fill(top_set ^ side.top.all_columns(), &mut self.pace).await]
    }

    /// Takes a split that is the fraction `step` of the share.
    async fn search_split(
        &mut self,
        cut: &Cut,
        (left, right): (&FilledSide<Key<WORDS>>, &FilledSide<Four<WORDS>>),
        arms: &[Arm; 2],
        step: f64,
        mut meet: impl FnMut(Meeting<WORDS>),
    ) {
        let Self { batch_keys, tops, bottoms, sieve, pace } = self;
        let halves = |half: usize| {
            HalfBoards::new(&left[half], &right[half], &arms[half], cut.contested.mask, *batch_keys)
        };
        let (start, mut top_halves, mut tops_done) = (pace.done, halves(0), 0.0);
        while top_halves.next_batch(tops, pace).await {
            let (batch, mut bottom_halves) = (top_halves.done() - tops_done, halves(1));
            while bottom_halves.next_batch(bottoms, pace).await {
                sieve.sift((tops, bottoms), cut.contested, pace, &mut meet).await;
                pace.done = start + step * (tops_done + batch * bottom_halves.done());
            }
            tops_done += batch;
        }
        pace.done = start + step;
    }
}
