//! What a search must do to be replayed.

/// An algorithm, stopped between two of its steps. It must take the same steps every time.
pub trait Search {
    /// All that it takes to come back to a step. A replay keeps about a thousand.
    type Checkpoint: Clone;

    /// About how long a step takes, so that a long run pauses often enough.
    fn step_nanoseconds(&self) -> usize;

    /// Takes the next step. It is never called once the search [is over](Self::is_over).
    fn forward(&mut self);

    /// Whether the last step ended the search.
    fn is_over(&self) -> bool;

    /// Whether it has no memory left for steps that it has not taken before.
    fn is_full(&self) -> bool {
        false
    }

    /// Notes the present step.
    fn checkpoint(&self) -> Self::Checkpoint;

    /// Returns to a step that was noted, earlier or later.
    fn restore(&mut self, checkpoint: &Self::Checkpoint);
}
