//! What the reply to a question can be expected to tell: its mutual information with the solution.

use super::sample::{Drawn, Sample, mix};
use crate::game::cards::deck::{CardSet, ReplyKind};
use crate::game::cards::odds::Scope;
use crate::game::entropy;
use crate::record::Holder;

/// A suggestion or a question about a set.
#[derive(Clone, PartialEq)]
pub(super) struct Put {
    /// `None` for all the others.
    pub player: Option<Holder>,
    pub set: CardSet,
    /// `None` for a suggestion.
    pub reply: Option<ReplyKind>,
}

pub(super) struct Rater<'a> {
    scope: &'a Scope<'a>,
    me: Holder,
    is_thin: bool,
    deals: Vec<&'a Drawn>,
    bias: f64,
}

/// Weights by reply. Few replies are likely, so a list beats a map.
#[derive(Default)]
struct Tally(Vec<(u64, f64)>);

impl Tally {
    fn add(&mut self, reply: u64, weight: f64) {
        match self.0.binary_search_by_key(&reply, |&(reply, _)| reply) {
            Ok(place) => self.0[place].1 += weight,
            Err(place) => self.0.insert(place, (reply, weight)),
        }
    }

    fn entropy(&self) -> f64 {
        entropy(self.0.iter().map(|&(_, weight)| weight))
    }
}

impl<'a> Rater<'a> {
    /// On one deal in every `stride`.
    pub fn new(scope: &'a Scope<'a>, me: Holder, sample: &'a Sample, stride: usize) -> Self {
        let deals = Vec::from_iter(sample.deals.iter().step_by(stride));
        Self { scope, me, is_thin: sample.is_thin, bias: sample.bias(&deals), deals }
    }

    pub fn bits(&self, put: &Put) -> f64 {
        let (setup, segment) = (&self.scope.theory.setup, self.scope.segment());
        let asked = Vec::from_iter(setup.after(self.me).filter(|&player| put.player.is_none_or(|one| one == player)));
        let mut groups: Vec<(u64, Tally)> = Vec::new();
        let (mut holders, mut replies) = (Vec::new(), Vec::new());
        for deal in &self.deals {
            holders.clear();
            holders.extend(put.set.cards.iter().map(|&card| deal.world.holder(card, segment)));
            let group = if self.is_thin {
                // Which of the cards named are in the envelope is nearly all of it that bears on the reply.
                let key = holders.iter().fold(0, |key, &holder| mix(key, u64::from(holder == setup.envelope())));
                groups.iter().position(|(other, _)| *other == key).ok_or(key)
            } else {
                groups.last().filter(|(key, _)| *key == deal.solution).map(|_| groups.len() - 1).ok_or(deal.solution)
            };
            let group = group.unwrap_or_else(|key| {
                groups.push((key, Tally::default()));
                groups.len() - 1
            });
            self.replies(put, &asked, &holders, &mut replies);
            replies.iter().for_each(|&reply| groups[group].1.add(reply, deal.weight / replies.len() as f64));
        }

        let mut overall = Tally::default();
        groups.iter().flat_map(|(_, tally)| &tally.0).for_each(|&(reply, weight)| overall.add(reply, weight));
        let total: f64 = overall.0.iter().map(|(_, weight)| weight).sum();
        let within: f64 = groups.iter().map(|(_, tally)| tally.entropy()).sum();
        let freedom = groups.iter().map(|(_, tally)| tally.0.len() as f64 - 1.0).sum::<f64>() - overall.0.len() as f64;
        ((overall.entropy() - within) / total - (freedom + 1.0).max(0.0) * self.bias).max(0.0)
    }

    /// The replies that one deal allows, all as likely: whoever has a choice of card makes it at random.
    fn replies(&self, put: &Put, asked: &[Holder], holders: &[Holder], replies: &mut Vec<u64>) {
        replies.clear();
        replies.push(0);
        for &player in asked {
            let mut held = (0u64..).zip(holders).filter(|(_, holder)| **holder == player).map(|(place, _)| place);
            let told = match put.reply {
                Some(ReplyKind::Any) => u64::from(held.next().is_some()),
                Some(ReplyKind::Count) => held.count() as u64,
                Some(ReplyKind::Cards) => held.fold(0, mix),
                None => {
                    let earlier = replies.len();
                    for shown in held.map(|place| place << 8 | player.index() as u64) {
                        (0..earlier).for_each(|index| replies.push(mix(replies[index], shown)));
                    }
                    if replies.len() > earlier {
                        replies.drain(..earlier);
                        if !self.scope.theory.setup.everyone_answers {
                            return;
                        }
                    }
                    continue;
                }
            };
            replies[0] = mix(replies[0], told);
        }
    }
}
