//! The rules of a card game: one that comes with the library, or one's own.

use serde::Serialize;
use serde_json::{Map, Value};

use super::registry::{BuiltIn, RulesFile};
use super::{Error, Origin, Record};
use crate::record::{self, offer, quoted};

/// A card game's deck, tags, hidden cards and questions: a record's setup without its players.
///
/// ```
/// use cardsleuth::{Answer, Options, Rules};
///
/// let rules = Rules::parse("game: cards\ncategory pet: Cat, Dog, Eel, Koi, Owl\ntag wet: Eel, Koi")?;
/// let mut game = rules.record(["Ann", "Bob"])?;
/// game.add("Ann asks Bob wet: 2")?;
/// assert_eq!(game.solve(&Options::new())?.answer("Bob", "Eel"), Some(Answer::Yes));
///
/// assert!(Rules::catalogue().iter().any(|listed| listed.name == "sleuth"));
/// # Ok::<(), cardsleuth::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    file: RulesFile,
}

/// A game or an edition that comes with the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BuiltInRules {
    /// Its edition if it is one, and otherwise its game.
    pub name: &'static str,
    /// The `game` of its records.
    pub game: &'static str,
    /// The `edition` of its records.
    pub edition: Option<&'static str>,
    /// A line by which to recognise the box.
    pub title: String,
    /// Its rules file, to copy and change.
    pub text: &'static str,
}

impl BuiltInRules {
    /// The game or edition of this name. A game with editions gives its first.
    pub fn named(name: &str) -> Result<Self, Error> {
        BuiltIn::named(name).map(Self::of).ok_or_else(|| {
            let editions = BuiltIn::all().iter().filter_map(|file| file.edition);
            let known = BuiltIn::games().chain(editions).collect::<Vec<_>>();
            Error::usage(format!("there are no rules called {}: {}", quoted(name), offer(name, known.into_iter())))
        })
    }

    fn of(file: &BuiltIn) -> Self {
        let &BuiltIn { game, edition, text, .. } = file;
        Self { name: edition.unwrap_or(game), game, edition, title: file.title(), text }
    }
}

impl Rules {
    /// Reads a rules file, typed or JSON, in any encoding that people save.
    pub fn parse(input: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(input.as_ref(), Origin::named("rules"))
    }

    /// The rules of a built-in game or edition. Its records name it, rather than carry it.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let BuiltInRules { game, edition, title, .. } = BuiltInRules::named(name)?;
        let edition = edition.map(|edition| format!("edition: {edition}")).unwrap_or_default();
        let Self { file } = Self::parse(format!("game: {game}\n{edition}"))?;
        Ok(Self { file: RulesFile { title: Some(title), ..file } })
    }

    /// Every built-in game and edition.
    pub fn catalogue() -> Vec<BuiltInRules> {
        BuiltIn::all().iter().map(BuiltInRules::of).collect()
    }

    /// The `game` of its records.
    pub fn game(&self) -> &str {
        self.file.game()
    }

    /// The file's title, if it has one.
    pub fn title(&self) -> Option<&str> {
        self.file.title.as_deref()
    }

    /// The lines with which a typed record under these rules begins.
    pub fn to_text(&self) -> String {
        self.lines().into_iter().map(|line| line + "\n").collect()
    }

    /// The same as a JSON object.
    pub fn to_json(&self) -> String {
        Value::Object(self.keys()).to_string()
    }

    /// A record with no events, whose players share the cards as evenly as possible.
    /// Where the setup needs more, such as face-up cards, add its lines to [`to_text`](Self::to_text) and parse that.
    pub fn record(&self, players: impl IntoIterator<Item = impl Into<String>>) -> Result<Record, Error> {
        let mut keys = self.keys();
        keys.insert("players".to_owned(), players.into_iter().map(Into::<String>::into).collect());
        Record::parse(Value::Object(keys).to_string())
    }

    pub(crate) fn read(input: &[u8], origin: Origin<'_>) -> Result<Self, Error> {
        let text = record::decode(input).map_err(|error| Error::unreadable(&[error], "", origin))?;
        RulesFile::read(&text).map(|file| Self { file }).map_err(|errors| Error::unreadable(&errors, &text, origin))
    }

    pub(crate) fn keys(&self) -> Map<String, Value> {
        self.file.keys()
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        self.file.lines()
    }
}
