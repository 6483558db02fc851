//! My chances if I ask a question and wait a round, by playing that round out in some of the deals.

use super::outlook::{Deal, Fact, Outlook, Probe};
use super::rival::Notes;
use crate::game::cards::deck::ReplyKind;

const ROUNDS: usize = 64;

pub(super) struct Race<'a> {
    outlook: &'a Outlook,
    /// Equally likely. Never empty.
    starts: Vec<Start<'a>>,
}

struct Start<'a> {
    deal: &'a Deal,
    /// The outlook's, less any that are false in this deal, as some may be in a record that clashes.
    facts: Vec<Fact>,
    /// For each rival, the notes so far, and the question that they will ask.
    rivals: Vec<(Notes, Option<Probe>)>,
}

pub(super) struct Prospect {
    /// My chance of winning.
    pub winning: f64,
    /// For each rival, the chance of being the one to win before my next turn.
    pub threats: Vec<f64>,
}

impl<'a> Race<'a> {
    pub fn new(outlook: &'a Outlook) -> Self {
        let (mut covered, mut deals) = (0.5, Vec::new());
        for deal in &outlook.deals {
            covered += deal.weight * ROUNDS as f64;
            deals.resize(covered as usize, deal);
        }
        // A rival who knew would have accused. People do overlook it, so this never rules out every deal.
        let plausible: Vec<&Deal> = deals.iter().copied().filter(|deal| !was_solved(outlook, deal)).collect();
        let mut chatter = outlook.chatter.iter().cycle();
        let start = |deal: &'a Deal| {
            let facts = true_in(deal, &outlook.facts);
            let rivals = outlook.rivals.iter().map(|rival| {
                let mut notes = Notes::of(rival.seat, deal, outlook.glimpses.iter());
                let in_doubt = notes.settle(&facts).unwrap_or(0);
                let mut drawn = chatter.by_ref().take(outlook.chatter.len());
                let question = drawn.find(|probe| probe.player != Some(rival.seat) && probe.cards & in_doubt != 0);
                (notes, question.copied())
            });
            Start { deal, rivals: rivals.collect(), facts }
        };
        Self { outlook, starts: if plausible.is_empty() { deals } else { plausible }.into_iter().map(start).collect() }
    }

    pub fn after(&self, question: &Probe) -> Prospect {
        let share = 1.0 / self.starts.len() as f64;
        let mut prospect = Prospect { winning: 0.0, threats: vec![0.0; self.outlook.rivals.len()] };
        for start in &self.starts {
            match self.play_round(start, question) {
                Ok(winning) => prospect.winning += share * winning,
                Err(rival) => prospect.threats[rival] += share,
            }
        }
        prospect
    }

    /// My chance of winning at my next turn or later, or which rival wins first.
    fn play_round(&self, Start { deal, facts, rivals }: &Start<'_>, question: &Probe) -> Result<f64, usize> {
        let &Outlook { me, players, .. } = self.outlook;
        let replies =
            |probe: Probe, asker| probe.answerers(asker, players).map(move |player| probe.heard(player, deal));
        let mut heard = facts.clone();
        heard.extend(replies(*question, me));
        for (index, (rival, (notes, asks))) in self.outlook.rivals.iter().zip(rivals).enumerate() {
            if notes.clone().know_the_solution(&heard, deal) {
                return Err(index);
            }
            heard.extend(asks.iter().flat_map(|&probe| replies(probe, rival.seat)));
        }
        let shows_the_same = |other: &Deal| {
            question.answerers(me, players).all(|player| question.told(player, other) == question.told(player, deal))
        };
        let fits = |other: &&Deal| {
            heard[facts.len()..].iter().all(|fact| fact.holds_in(other))
                && (question.reply != ReplyKind::Cards || shows_the_same(other))
        };
        // I may guess then, or play on with a fair share of the chances.
        let (_, guessing) = self.outlook.favourite(self.outlook.deals.iter().filter(fits));
        Ok(guessing.max(1.0 / (1 + rivals.len()) as f64))
    }

    /// For each rival, about how many solutions they have left.
    pub fn solutions_left(&self) -> Vec<f64> {
        let hidden = self.outlook.deals[0].envelope().count_ones();
        let ways =
            |suspects: u32| (0..hidden).map(|taken| f64::from(suspects - taken) / f64::from(taken + 1)).product();
        let left = |rival: usize| {
            let mut suspects = Vec::from_iter(self.starts.iter().map(|it| it.rivals[rival].0.suspects().count_ones()));
            suspects.sort_unstable();
            ways(suspects[suspects.len() / 2])
        };
        (0..self.outlook.rivals.len()).map(left).collect()
    }
}

fn true_in(deal: &Deal, facts: &[Fact]) -> Vec<Fact> {
    facts.iter().copied().filter(|fact| fact.holds_in(deal)).collect()
}

/// Whether some rival knew the solution when they last asked.
fn was_solved(outlook: &Outlook, deal: &Deal) -> bool {
    outlook.rivals.iter().any(|rival| {
        rival.last_asked.is_some_and(|then| {
            let glimpses = outlook.glimpses.iter().filter(|seen| seen.after <= then);
            Notes::of(rival.seat, deal, glimpses).know_the_solution(&true_in(deal, &outlook.facts[..then]), deal)
        })
    })
}
