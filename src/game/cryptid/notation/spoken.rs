//! Lines as they are said at the table: "tom put a cube on a1", "tom asked gran about c3, she said no".

use itertools::Itertools;

use super::events;
use crate::game::cryptid::event::{Event, Piece, Placed};
use crate::game::cryptid::rules::Seat;
use crate::game::cryptid::setup::Setup;
use crate::game::cryptid::space::Space;
use crate::record::{InputError, Tokens, Words};

/// Phrases, and what the notation has for them.
const WORDING: &[(&str, &str)] = &[
    ("put a|puts a|placed a|places a|place a|played a|plays a|put|puts|placed|places|plays|played", ""),
    ("said|says|say|answered|answers|got a|it was a", ""),
    ("has to|had to|have to|must|too|also|as well|he|she|they|his|her", ""),
    ("asked|questioned|questions", "asks"),
    ("searched at|searches at|search at|searched", "searches"),
    ("my clue is|my clue", "me clue"),
    ("clue is", "clue"),
    ("-|->|–|—", ":"),
];

/// The same, where a line is about pieces.
const PIECES: &[(&str, &str)] = &[
    ("yes|maybe|discs|disk|disks|a disc|a disk", "disc"),
    ("no|nope|cubes|cubed|a cube", "cube"),
    ("everybody|all", "everyone"),
    ("then|and then|;", ","),
    ("on|at|for|:", ""),
];

/// The notation's own reading, or else that of the line reworded. The error is always about the line as it was typed.
pub(super) fn read(setup: &Setup, line: Words<'_>) -> Result<Vec<Event>, InputError> {
    events::read_line(setup, line).or_else(|error| as_said(setup, line).ok_or(error))
}

fn as_said(setup: &Setup, line: Words<'_>) -> Option<Vec<Event>> {
    let reworded = line.reworded(WORDING)?;
    if let Ok(events) = events::read_line(setup, reworded.words()) {
        return Some(events);
    }
    let tokens = reworded.words().reworded(PIECES)?;
    let words = tokens.words();
    // Who asked is no part of the record.
    let question = words.strip_prefix("asks").or_else(|| {
        let (asker, _, rest) = words.verb(&["asks", "ask"])?;
        events::player(setup, asker).ok().map(|_| rest)
    });
    let pieces = match (question, words.verb(&["searches", "search"])) {
        (Some(rest), _) => placings(setup, rest.reworded(&[("about", ""), ("and", ",")])?.words())?,
        (None, Some((searcher, _, rest))) => search(setup, events::player(setup, searcher).ok()?, rest)?,
        (None, None) => placings(setup, words)?,
    };
    Some(pieces.into_iter().map(Event::Placed).collect())
}

/// `words` are the space, and then the answers.
fn search(setup: &Setup, searcher: Seat, words: Words<'_>) -> Option<Vec<Placed>> {
    let (place, answers) = words.split_at(1);
    let (space, answers) = (events::space(place).ok()?, answers.reworded(&[("and", ",")])?);
    let disc = |seat| Placed { seat, piece: Piece::Disc, space };
    if answers.words().skip(&[","]).is("everyone disc") {
        let seats = setup.rules.players;
        return Some((0..seats).map(|turn| disc((searcher + turn) % seats)).collect());
    }
    let answer = |words| match Clause::of(setup, words)? {
        clause @ Clause { space: None, .. } => Clause { space: Some(space), ..clause }.placed(),
        _ => None,
    };
    let answers: Vec<Placed> = answers.words().split(',').into_iter().map(answer).collect::<Option<_>>()?;
    (!answers.is_empty()).then(|| [disc(searcher)].into_iter().chain(answers).collect())
}

/// "Tom L1 cube", "Priya K6 no, me A4 no", "Tom cube, K9", "Tom cube E1 and Jo A8".
fn placings(setup: &Setup, words: Words<'_>) -> Option<Vec<Placed>> {
    let (mut pieces, mut open) = (Vec::<Placed>::new(), Clause::default());
    for part in words.split(',') {
        let joined = part.skip(&["and"]).reworded(&[("and", ",")])?;
        for (words, place) in joined.words().split(',').into_iter().zip(0..) {
            open = open.with(Clause::of(setup, words)?)?;
            if place > 0 && open.seat.is_some() && open.space.is_some() {
                open.piece = open.piece.or(pieces.last().map(|last| last.piece));
            }
            if let Some(placed) = open.placed() {
                pieces.push(placed);
                open = Clause::default();
            }
        }
    }
    (open == Clause::default() && !pieces.is_empty()).then_some(pieces)
}

/// What is said of one piece, in any order.
#[derive(Clone, Copy, Default, PartialEq)]
struct Clause {
    seat: Option<Seat>,
    piece: Option<Piece>,
    space: Option<Space>,
}

impl Clause {
    fn of(setup: &Setup, words: Words<'_>) -> Option<Self> {
        let piece_of = |word: Words<'_>| [Piece::Cube, Piece::Disc].into_iter().find(|piece| word.is(piece.name()));
        let space_of = |word: Words<'_>| events::space(word).ok().filter(|_| !word.has_quotes());
        let mut name = Tokens::empty(words.span().start);
        for word in words.each().filter(|&word| piece_of(word).is_none() && space_of(word).is_none()) {
            name.extend(word).ok()?;
        }
        Some(Self {
            seat: (!name.words().is_empty()).then(|| events::player(setup, name.words())).transpose().ok()?,
            piece: words.each().filter_map(piece_of).at_most_one().ok()?,
            space: words.each().filter_map(space_of).at_most_one().ok()?,
        })
    }

    /// `None` if they disagree.
    fn with(self, more: Self) -> Option<Self> {
        fn one<T: PartialEq>(first: Option<T>, second: Option<T>) -> Option<Option<T>> {
            first.into_iter().chain(second).dedup().at_most_one().ok()
        }
        Some(Self {
            seat: one(self.seat, more.seat)?,
            piece: one(self.piece, more.piece)?,
            space: one(self.space, more.space)?,
        })
    }

    fn placed(self) -> Option<Placed> {
        Some(Placed { seat: self.seat?, piece: self.piece?, space: self.space? })
    }
}
