//! What sleuth says of itself: the schema of a record, shell completions and the manual page.

use std::io;
use std::path::PathBuf;

use clap::{Args, CommandFactory};

use super::{Cli, Exit, screen};
use crate::api::{Error, registry};

/// Print a script that completes sleuth's commands in a shell
#[derive(Args)]
#[command(after_help = "Example:\n  sleuth completions bash > ~/.local/share/bash-completion/completions/sleuth")]
pub(super) struct Completions {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Examples:\n  sleuth man | man -l -\n  sleuth man --into ~/.local/share/man/man1")]
pub(super) struct Man {
    /// Write the page, and one for each command, into this folder instead
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

/// Print the JSON Schema of a record
#[derive(Args)]
#[command(after_help = "Example:\n  sleuth schema > record.schema.json")]
pub(super) struct Schema;

impl Schema {
    pub fn run(self) -> Exit {
        screen::written(screen::write(&registry::schema()))
    }
}

impl Completions {
    pub fn run(self) -> Exit {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "sleuth", &mut script);
        screen::written(screen::write(&String::from_utf8_lossy(&script)))
    }
}

impl Man {
    pub fn run(self) -> Exit {
        let Some(folder) = self.into else {
            return screen::written(clap_mangen::Man::new(Cli::command()).render(&mut io::stdout().lock()));
        };
        match std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Cli::command(), &folder)) {
            Ok(()) => Exit::Done,
            Err(error) => screen::fail(&Error::usage(format!("cannot write to {}: {error}", folder.display()))),
        }
    }
}
