//! The solver without the checker or any words, which is all that most visitors of the page need.

use chessboard_bindings as _;

fn main() {
    js::log_panics();
}
