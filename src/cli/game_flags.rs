//! Turns the flags that the games declare into command-line options, and back.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Command};
use itertools::Itertools;

use crate::flags::{Flag, Flags, Takes};

/// The flags of one command, each with the game that declares it.
pub(super) trait Declared {
    fn flags() -> Vec<(&'static str, Flag)>;
}

/// Flatten this into a command's arguments.
pub(super) struct GameFlags<D> {
    pub given: Flags,
    declared: PhantomData<D>,
}

impl<D: Declared> clap::Args for GameFlags<D> {
    fn augment_args(command: Command) -> Command {
        let all = D::flags();
        let arguments = all.iter().unique_by(|(_, flag)| flag.name).map(|&(_, flag)| {
            let sharing = all.iter().filter(|(_, other)| other.name == flag.name).collect_vec();
            let help = match sharing.iter().map(|(_, flag)| flag.help).all_equal() {
                true => flag.help.to_owned(),
                false => sharing.iter().map(|(game, flag)| format!("{game}: {}", flag.help)).join("\n"),
            };
            let heading = format!("Options for {}", crate::text::list(sharing.iter().map(|(game, _)| game), "and"));
            let argument = Arg::new(flag.name).long(flag.name).help(help).help_heading(heading);
            match flag.takes {
                Takes::Nothing => argument.action(ArgAction::SetTrue),
                Takes::One(value) => argument.action(ArgAction::Append).value_name(value),
                Takes::Several(value) => argument.action(ArgAction::Append).value_name(value).num_args(1..),
            }
        });
        command.args(arguments)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<D: Declared> clap::FromArgMatches for GameFlags<D> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Flags::default();
        for (_, flag) in D::flags().into_iter().unique_by(|(_, flag)| flag.name) {
            match flag.takes {
                Takes::Nothing if matches.get_flag(flag.name) => given.add(flag.name, []),
                Takes::Nothing => {}
                Takes::One(_) | Takes::Several(_) => {
                    matches
                        .get_many::<String>(flag.name)
                        .into_iter()
                        .for_each(|values| given.add(flag.name, values.cloned()));
                }
            }
        }
        Ok(Self { given, declared: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
