//! Asking for advice. A game that gives advice is one line in `advisers!`.

use std::any::Any;

use serde::{Deserialize, Serialize};

use super::{Advice, Error, Options, Record, commands, registry};
use crate::flags::Flags;
use crate::game::{Adviser, cards, cryptid, whitehall};
use crate::record::Log;
use crate::text::list;

macro_rules! advisers {
    ($($variant:ident, $accessor:ident, $title:literal: $folder:ident::$game:ident;)*) => {
        /// What advice is wanted, in any game. Each game's own request converts into it.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum AdviceRequest {
            /// The default request of the record's game.
            #[default]
            Usual,
            $(#[doc = concat!("In ", $title, ".")] $variant($folder::advice::AdviceRequest),)*
        }

        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(untagged)]
        #[allow(clippy::large_enum_variant, reason = "there is one to a reply")]
        pub(crate) enum GameAdvice {
            $($variant($folder::advice::Advice),)*
        }

        $(impl From<$folder::advice::AdviceRequest> for AdviceRequest {
            fn from(request: $folder::advice::AdviceRequest) -> Self {
                Self::$variant(request)
            }
        })*

        impl Advice {
            $(
                #[doc = concat!("The advice in ", $title, ". `None` in another game, and where trusted statements clash.")]
                pub fn $accessor(&self) -> Option<&$folder::advice::Advice> {
                    if let Some(GameAdvice::$variant(advice)) = &self.detail { Some(advice) } else { None }
                }
            )*
        }

        fn dispatch(record: &Record, request: AdviceRequest, options: &Options) -> Result<Advice, Error> {
            match request {
                AdviceRequest::Usual => record.advise_with(&Flags::default(), options),
                $(AdviceRequest::$variant(request) => {
                    commands::advise(log_of::<$folder::$game>(record)?, &request, options, GameAdvice::$variant)
                })*
            }
        }
    };
}

advisers! {
    Cards, cards, "a card game": cards::Clue;
    Cryptid, cryptid, "Cryptid": cryptid::Cryptid;
    Whitehall, whitehall, "Whitehall Mystery": whitehall::Whitehall;
}

impl Record {
    /// The best next move, and the options that were weighed.
    ///
    /// ```
    /// use cardsleuth::cards::{Action, AdviceRequest};
    /// use cardsleuth::{Options, Record};
    ///
    /// let game = Record::parse("players: Ann, Bob, Cat\nme: Ann\nAnn holds Plum, Green, Knife, Rope, Hall, Study")?;
    /// let reply = game.advise_on(AdviceRequest::turn_in(["Lounge"]), &Options::new())?;
    /// let advice = reply.cards().expect("a card game with no clash");
    /// assert!(matches!(&advice.action, Action::Suggest { cards, .. } if cards[2] == "Lounge"));
    /// assert!(advice.options[0].score >= advice.options[1].score);
    /// # Ok::<(), cardsleuth::Error>(())
    /// ```
    pub fn advise_on(&self, request: impl Into<AdviceRequest>, options: &Options) -> Result<Advice, Error> {
        dispatch(self, request.into(), options)
    }

    /// [`advise_on`](Self::advise_on), with the request in strings. Each of `flags` is an option of `sleuth advise`,
    /// without its dashes, and a value, empty if it takes none: `&[("room", "Hall"), ("room", "Study")]`.
    pub fn advise(&self, flags: &[(&str, &str)], options: &Options) -> Result<Advice, Error> {
        let mut given = Flags::default();
        for &(name, value) in flags {
            given.add(name, (!value.is_empty()).then(|| value.to_owned()));
        }
        self.advise_with(&given, options)
    }

    pub(crate) fn advise_with(&self, flags: &Flags, options: &Options) -> Result<Advice, Error> {
        let game = registry::find(self.game()).map_err(Error::usage)?;
        let Some(request_from) = game.advice_request else {
            return Err(Error::usage(format!("{} has no advice: ask what is known instead", game.name)));
        };
        if let Some(stranger) = flags.stranger(game.advice_flags) {
            let known = Vec::from_iter(game.advice_flags.iter().map(|flag| flag.name));
            let takes = list(&known, "and");
            let message = format!("advice for {} has no option \"{stranger}\": it takes {takes}", game.name);
            return Err(Error::usage(message).about(&known));
        }
        self.advise_on(request_from(flags)?, options)
    }
}

fn log_of<G: Adviser>(record: &Record) -> Result<&Log<G>, Error> {
    let other = || Error::usage(format!("this asks for advice on {}, and the record is of {}", G::NAME, record.game()));
    (&*record.game as &dyn Any).downcast_ref().ok_or_else(other)
}
