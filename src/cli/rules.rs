//! `rules`: the built-in card games, and the rules file behind each.

use std::path::Path;

use clap::Args;

use super::{Exit, Globals, screen, store};
use crate::api::{BuiltInRules, Error, Origin, Rules};
use crate::text::{Style, Text, width};

/// List the built-in card games and editions, or print the rules file of one
#[derive(Args)]
#[command(after_help = "Examples:
  sleuth rules
  sleuth rules sherlock-13 > mine.txt
  sleuth notepad tonight.txt --rules mine.txt")]
pub(super) struct Catalogue {
    /// The game or edition whose rules to print
    name: Option<String>,
}

impl Catalogue {
    pub fn run(self, globals: Globals) -> Exit {
        let written = match (self.name.as_deref().map(BuiltInRules::named), globals.json) {
            (Some(Err(error)), true) => {
                let _ = screen::write(&screen::json_line(&serde_json::json!({"error": error.json()})));
                return Exit::Refused;
            }
            (Some(Err(error)), false) => return screen::fail(&error),
            (Some(Ok(one)), true) => screen::write(&screen::json_line(&one)),
            (Some(Ok(one)), false) => screen::write(one.text),
            (None, true) => screen::write(&Rules::catalogue().iter().map(screen::json_line).collect::<String>()),
            (None, false) => screen::print(&listing(&Rules::catalogue())),
        };
        screen::written(written)
    }
}

fn listing(all: &[BuiltInRules]) -> Text {
    let (mut text, column) = (Text::new(), all.iter().map(|one| width(one.name)).max().unwrap_or(0));
    let family = |one: &BuiltInRules| one.edition.map(|_| one.game);
    for alike in all.chunk_by(|one, other| family(one) == family(other)) {
        let heading = family(&alike[0])
            .map_or("Games, for `game:`".to_owned(), |game| format!("Editions of {game}, for `edition:`"));
        text.say(Style::Bold, heading);
        alike.iter().for_each(|one| text.hanging(&format!("  {:column$}  ", one.name), Style::Plain, &one.title));
        text.blank();
    }
    text.say(Style::Dim, "`sleuth rules NAME` prints one, to copy and change for `--rules FILE`.");
    text
}

/// What `--rules` names: a file, or else a built-in game or edition.
pub(super) fn load(path: &Path) -> Result<Rules, Error> {
    let name = path.display().to_string();
    match path.metadata().and_then(|_| store::read(path)) {
        Ok(bytes) => Rules::read(&bytes, Origin::named(&name)),
        Err(error) => {
            Rules::built_in(&name).map_err(|_| Error::usage(format!("cannot read the rules file {name}: {error}")))
        }
    }
}
