//! A hunt looked back on: how near it came, turn by turn.

mod chart;
mod whereabouts;

use itertools::Itertools;

use self::whereabouts::Whereabouts;
use super::Whitehall;
use super::event::Event;
use super::map::board;
use super::status::{ROUNDS, Status};
use crate::deadline::GaveUp;
use crate::game::set::Member;
use crate::game::{Ending, Hindsight, HuntTurn, Reviewer};
use crate::record::Testimony;
use crate::text::Element;

impl Reviewer for Whitehall {
    const SOLUTION: &'static str = "location";
    const IS_A_CHASE: bool = true;

    fn sides((): &()) -> Vec<String> {
        vec!["Jack".to_owned(), "Investigators".to_owned()]
    }

    fn ending(testimony: &Testimony<'_, Self>) -> Option<Ending> {
        let mut status = Status::default();
        testimony.heard.iter().find_map(|heard| {
            status.note(heard.event);
            let is_caught = matches!(heard.event, Event::Arrest { found: true, .. });
            let is_over = is_caught || status.discoveries.len() > ROUNDS;
            is_over.then_some(Ending { winner: usize::from(is_caught), event: heard.number })
        })
    }

    fn hunt(hindsight: &Hindsight<'_, Self>) -> Result<Vec<HuntTurn>, GaveUp> {
        let (heard, jack) = (&hindsight.testimony.heard, Whereabouts::of(hindsight)?);
        let (mut status, mut turns) = (Status::default(), Vec::new());
        for (index, now) in heard.iter().enumerate() {
            status.note(now.event);
            let goes_on =
                heard.get(index + 1).is_some_and(|next| !matches!(next.event, Event::Jack(_) | Event::Discovery(_)));
            let (Some(posts), Some(grid), false) =
                (status.posts, &hindsight.grids[now.number], goes_on || status.moves == 0)
            else {
                continue;
            };
            let places = jack.at(now.number);
            let distances =
                places.iter().filter_map(|place| posts.iter().map(|&post| board().paces(post)[place.index()]).min());
            let Some((least, most)) = distances.minmax().into_option() else { continue };
            turns.push(HuntTurn {
                event: now.number,
                round: status.round(),
                moves: status.moves,
                possible: whereabouts::possible(grid).len(),
                jack: places.iter().map(|place| place.to_string()).collect(),
                distance: [least.into(), most.into()],
            });
        }
        Ok(turns)
    }

    fn chart(hindsight: &Hindsight<'_, Self>) -> Result<Option<Element>, GaveUp> {
        Ok(Some(chart::chart(hindsight, &Whereabouts::of(hindsight)?)))
    }
}
