//! The subcommands of `chessboard-lab`, less the operating system: what each asks of the solver, and
//! all that it prints.
//!
//! `bin/` parses the arguments into an [`Invocation`], and is the [`Shell`] on which [`run`] works.

mod check;
mod console;
mod count;
mod diagram;
mod exit;
mod invocation;
mod knight;
mod limits;
mod notice;
mod parts;
mod reach;
mod shell;
mod solutions;
mod table;
mod test;

pub use check::CheckedFile;
pub use exit::{Exit, Result};
pub use invocation::{Invocation, Subcommand};
pub use notice::Notice;
pub use shell::{Bounds, Opened, ProgramEnd, ProgramRun, Shell, Work};

use console::{Console, visible};
use protocol::words::Words;

pub async fn run(invocation: &Invocation, shell: &impl Shell) -> Exit {
    let words = Words::new(invocation.language());
    let ended = async {
        let console = Console::new(invocation, shell, words)?;
        match invocation.subcommand {
            Subcommand::Reach => reach::run(&console).await,
            Subcommand::Knight => knight::run(&console).await,
            Subcommand::Count => count::run(&console).await,
            Subcommand::Sum => parts::sum(&console).await,
            Subcommand::Solve => solutions::solve(&console).await,
            Subcommand::List => solutions::list(&console).await,
            Subcommand::Check => check::run(&console).await,
            Subcommand::Test => test::run(&console).await,
        }
    };
    ended.await.unwrap_or_else(|refusal| {
        words.text(refusal).lines().for_each(|line| shell.warn(&visible(line)));
        Exit::Refused
    })
}
