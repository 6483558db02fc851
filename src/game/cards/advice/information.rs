//! Rates a suggestion: what its replies would tell me about the envelope, marked down for what they tell the table.
//!
//! What they tell me is the mutual information between the replies and the solution, over the worlds of my sample.

use super::position::Position;
use super::weighted_worlds::WeightedWorlds;
use crate::game::cards::world::World;
use crate::order::Order;
use crate::reason::Answer;
use crate::record::Item;

const VOTES: usize = 512;

/// The part of the vote that goes by the odds alone, in case I have misread the others.
const DOUBT: f64 = 0.1;

/// The part of its merit that a suggestion loses for each new public pass on a card of the envelope.
const LEAK: f64 = 0.03;

/// Replies are numbered below this, which has room for every player showing every card.
const REPLIES: usize = 1 << 14;

/// A world, with a number that it shares with the worlds of the same solution.
#[derive(Clone, Copy)]
struct Voter<'a> {
    world: &'a World,
    solution: usize,
    votes: usize,
    /// A player with a choice shows the last of the cards, not the first.
    shows_last: bool,
}

/// What becomes of one card of a suggestion in one world. Of several, the least is shown first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fate(u32);

impl Fate {
    /// `turn` is how many players answer before the card's holder. `preference` orders one holder's cards.
    fn new(turn: usize, preference: usize, reply: usize) -> Self {
        Self((turn << 24 | preference << 14 | reply) as u32)
    }

    fn turn(self) -> usize {
        (self.0 >> 24) as usize
    }

    fn reply(self) -> usize {
        self.0 as usize % REPLIES
    }
}

pub(super) struct Rater<'a> {
    everyone_answers: bool,
    /// In the order of their solutions.
    voters: Vec<Voter<'a>>,
    /// By card and voter.
    fates: Vec<Vec<Fate>>,
    /// The fate of a card that no other player has.
    unanswered: Fate,
    /// By card, the voters that have it in the envelope.
    in_envelope: Vec<Vec<usize>>,
    /// By card, how many of the first so many players to answer have not yet passed on it in public.
    fresh_passes: Vec<Vec<usize>>,
    /// n ln n, for every number of votes.
    n_ln_n: Vec<f64>,
    /// Room to work in: each voter's reply, and each reply's votes, which are left at zero.
    replies: Vec<Fate>,
    tallies: Vec<usize>,
}

impl<'a> Rater<'a> {
    pub fn new(position: &Position<'a>, sample: &'a WeightedWorlds) -> Self {
        let (setup, now) = (position.setup(), position.scope.segment());
        let voters = voters(position, sample);
        let answerers: Vec<_> = setup.after(position.me).collect();
        let mut turns = vec![None; setup.holders.len()];
        answerers.iter().enumerate().for_each(|(turn, player)| turns[player.index()] = Some(turn));
        let unanswered = Fate::new(answerers.len(), 0, 0);
        let fates = |card: Item| {
            // Whoever can show a card that I know of will do so.
            let is_known = answerers.iter().any(|&player| position.scope.grid.get(player, card) == Answer::Yes);
            let fate = |voter: &Voter<'_>| {
                let order = if voter.shows_last { setup.deck.len() - card.index() } else { 1 + card.index() };
                let preference = if is_known { 0 } else { order };
                let shown = |turn| Fate::new(turn, preference, 1 + turn * setup.deck.len() + card.index());
                turns[voter.world.holder(card, now).index()].map_or(unanswered, shown)
            };
            voters.iter().map(fate).collect()
        };
        let in_envelope =
            |card| (0..voters.len()).filter(|&v| voters[v].world.holder(card, now) == setup.envelope()).collect();
        let fresh_passes = |card| {
            let fresh = |turns| answerers[..turns].iter().filter(|&&p| position.public.notes.may_have(p, card)).count();
            (0..=answerers.len()).map(fresh).collect()
        };
        let votes: usize = voters.iter().map(|voter| voter.votes).sum();
        Self {
            everyone_answers: setup.everyone_answers,
            fates: setup.deck.items().map(fates).collect(),
            unanswered,
            in_envelope: setup.deck.items().map(in_envelope).collect(),
            fresh_passes: setup.deck.items().map(fresh_passes).collect(),
            n_ln_n: (0..=votes).map(|n| n as f64 * (n.max(1) as f64).ln()).collect(),
            replies: vec![unanswered; voters.len()],
            tallies: vec![0; if setup.everyone_answers { REPLIES } else { 1 + answerers.len() * setup.deck.len() }],
            voters,
        }
    }

    pub fn merit(&mut self, cards: &[Item]) -> f64 {
        self.hear(cards);
        let votes = (self.n_ln_n.len() - 1) as f64;
        let (mut within_solutions, mut start) = (0.0, 0);
        while start < self.voters.len() {
            let solution = self.voters[start].solution;
            let end = start + self.voters[start..].iter().take_while(|voter| voter.solution == solution).count();
            within_solutions += if end - start > 1 { self.entropy(start..end) } else { 0.0 };
            start = end;
        }
        let told = (self.entropy(0..self.voters.len()) - within_solutions) / votes;

        let exposure = |card: &Item| -> usize {
            let passes = |&voter: &usize| self.fresh_passes[card.index()][self.replies[voter].turn()];
            self.in_envelope[card.index()].iter().map(|voter| self.voters[*voter].votes * passes(voter)).sum()
        };
        let leaked = cards.iter().map(exposure).sum::<usize>() as f64 / votes;
        if told < 1e-9 { 0.0 } else { told / (1.0 + LEAK * leaked) }
    }

    /// The chance that my best guess after the replies is right.
    pub fn certainty_after(&mut self, cards: &[Item]) -> f64 {
        self.hear(cards);
        let ballots = self.replies.iter().zip(&self.voters).map(|(reply, it)| (reply.reply(), it.solution, it.votes));
        let mut ballots: Vec<_> = ballots.collect();
        ballots.sort_unstable();
        let votes = |ballots: &[(usize, usize, usize)]| ballots.iter().map(|ballot| ballot.2).sum::<usize>();
        let favourites =
            ballots.chunk_by(|a, b| a.0 == b.0).filter_map(|it| it.chunk_by(|a, b| a.1 == b.1).map(votes).max());
        favourites.sum::<usize>() as f64 / votes(&ballots) as f64
    }

    fn hear(&mut self, cards: &[Item]) {
        if self.everyone_answers { self.hear_everyone(cards) } else { self.hear_the_first(cards) }
    }

    fn hear_the_first(&mut self, cards: &[Item]) {
        self.replies.fill(self.unanswered);
        for card in cards {
            let fates = &self.fates[card.index()];
            self.replies.iter_mut().zip(fates).for_each(|(reply, fate)| *reply = (*reply).min(*fate));
        }
    }

    /// There are too many sets of replies to number them all, so they are hashed. A rare collision loses little.
    fn hear_everyone(&mut self, cards: &[Item]) {
        let mut shown = Vec::with_capacity(cards.len());
        for (voter, reply) in self.replies.iter_mut().enumerate() {
            shown.clear();
            shown.extend(cards.iter().map(|card| self.fates[card.index()][voter]).filter(|&f| f != self.unanswered));
            shown.sort_unstable();
            shown.dedup_by_key(|fate| fate.turn());
            let mix = |hash: u32, fate: &Fate| (hash.rotate_left(15) ^ fate.reply() as u32).wrapping_mul(0x9e37_79b9);
            *reply =
                Fate::new(self.unanswered.turn(), 0, (shown.iter().fold(0, mix) >> (32 - REPLIES.ilog2())) as usize);
        }
    }

    /// The entropy of the reply among some voters, times their votes.
    fn entropy(&mut self, voters: std::ops::Range<usize>) -> f64 {
        let (replies, mut votes) = (&self.replies[voters.clone()], 0);
        for (reply, voter) in replies.iter().zip(&self.voters[voters]) {
            self.tallies[reply.reply()] += voter.votes;
            votes += voter.votes;
        }
        let tallies = replies.iter().map(|reply| self.n_ln_n[std::mem::take(&mut self.tallies[reply.reply()])]);
        self.n_ln_n[votes] - tallies.sum::<f64>()
    }
}

fn voters<'a>(position: &Position<'a>, sample: &'a WeightedWorlds) -> Vec<Voter<'a>> {
    let elected = sample.resample(VOTES, |drawn| (1.0 - DOUBT) * drawn.belief + DOUBT * drawn.odds);
    let mut elected: Vec<_> = elected.into_iter().map(|(drawn, votes)| (&drawn.world, drawn.solution, votes)).collect();
    elected.order_by_key(|&(_, solution, _)| solution);
    // Where one solution has swept the vote, the long shots get a voice, so that there is still something to ask.
    let favourite = elected[0].1;
    if elected.iter().all(|&(_, solution, _)| solution == favourite) {
        let envelope = position.setup().envelope();
        let differs =
            |world: &&World| sample.solutions[favourite].iter().any(|&card| world.holder(card, 0) != envelope);
        let long_shots = position.scope.worlds.iter().filter(differs).take(VOTES);
        elected.extend(long_shots.map(|world| (world, favourite + 1, 1)));
    }
    // A free choice of card must not seem to say something of the solution, so a world votes once for each way of
    // choosing. Among many light worlds it is enough that they take turns.
    let are_many = elected.len() > VOTES / 4;
    let mut voters = Vec::new();
    for (index, (world, solution, votes)) in elected.into_iter().enumerate() {
        let voter = Voter { world, solution, votes, shows_last: index % 2 == 1 };
        if are_many && votes <= 2 {
            voters.push(Voter { votes: 2 * votes, ..voter });
        } else {
            voters.extend([voter, Voter { shows_last: !voter.shows_last, ..voter }]);
        }
    }
    voters
}
