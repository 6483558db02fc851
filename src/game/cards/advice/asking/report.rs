//! The plan as data and in words.

use itertools::Itertools;

use super::menu::{Inquiry, names_of, subject_named};
use super::outlook::Outlook;
use super::plan::{Plan, Weighed, probe};
use crate::game::cards::advice::history::History;
use crate::game::cards::advice::position::solution;
use crate::game::cards::advice::reasons::{self, estimate};
use crate::game::cards::advice::reply::{Action, Advice, BestGuess, Opposition, Rival, Sighting};
use crate::game::cards::advice::request::{AdviceRequest, Method};
use crate::game::cards::deck::{CardSet, Deck, ReplyKind};
use crate::game::cards::odds::Scope;
use crate::game::cards::setup::Setup;
use crate::game::cards::{Clue, words};
use crate::game::{Advised, Case, Scored};
use crate::order::Ordered;
use crate::reason::Answer;
use crate::record::{Holder, InputError, Item, RequestError};
use crate::text::{Line, Style, Text, count, list};

/// From this chance that a rival wins first, the advice warns of it.
const WORTH_A_WARNING: f64 = 0.2;

pub(crate) fn advise(
    case: &Case<'_, Clue>,
    me: Holder,
    request: &AdviceRequest,
) -> Result<Advised<Advice>, RequestError> {
    let (scope, setup) = (&Scope::of(case), &*case.theory.setup);
    let among = among(&setup.deck, request)?;
    let caveat = reasons::caveat(scope, &History::new(case.testimony, case.at), me);
    let mut text = Text::new();
    caveat.iter().for_each(|caveat| text.say(Style::Warning, caveat));
    let (options, reason, opposition, guess) = if let Some(cards) = solution(scope) {
        let reason = reasons::certainty(case.tolerance, case.theory.doubt.noun());
        (
            vec![accuse(setup, &cards, None, &reason, &mut text)],
            reason,
            None,
            BestGuess::new(names(setup, &cards), None),
        )
    } else {
        let plan = Plan::new(scope, case.testimony, me, &among)?;
        let (options, reason) = recommend(scope, &plan, &mut text);
        (
            options,
            reason,
            Some(opposition(scope, &plan, &mut text)),
            BestGuess::new(names(setup, &plan.guess), Some(plan.chance)),
        )
    };
    let advice = Advice { best_guess: Some(guess), opposition, caveat, ..Advice::new(options) };
    Ok(Advised { advice, reason, text })
}

fn among(deck: &Deck, request: &AdviceRequest) -> Result<Vec<CardSet>, InputError> {
    let option = match request {
        AdviceRequest::Turn { strategy: Method::Best, rooms, among, .. } if rooms.is_empty() => {
            return among
                .iter()
                .map(|names| subject_named(deck, names).map_err(|error| error.about("among")))
                .collect();
        }
        AdviceRequest::Turn { strategy: Method::Best, .. } => "room",
        AdviceRequest::Turn { .. } => "strategy",
        AdviceRequest::Show { .. } => "show",
        AdviceRequest::AccuseOrPass | AdviceRequest::AccuseOrWait { .. } => "accuse",
    };
    let why = format!("\"{option}\" is for games of suggestions. Here a turn is one question or an accusation");
    Err(InputError::new(why + ": ask for advice without it").about(option))
}

fn names(setup: &Setup, cards: &[Item]) -> Vec<String> {
    cards.iter().map(|&card| setup.deck.name(card).to_owned()).collect()
}

fn accusation(setup: &Setup, cards: &[Item], chance: Option<f64>) -> Scored<Action> {
    let (cards, certain) = (names(setup, cards), chance.is_none());
    Scored::new(Action::Accuse { cards, certain, chance: chance.map(reasons::rounded) }, chance.unwrap_or(1.0))
}

fn accuse(setup: &Setup, cards: &[Item], chance: Option<f64>, reason: &str, text: &mut Text) -> Scored<Action> {
    text.say(Style::Banner, format!("Accuse {}", words::bare(setup, cards)));
    text.hanging("  ", Style::Plain, reason);
    accusation(setup, cards, chance)
}

fn asking(setup: &Setup, Inquiry { player, set, .. }: &Inquiry, score: f64) -> Scored<Action> {
    let (player, named) = (player.map(|player| setup.name(player).to_owned()), names_of(&setup.deck, set));
    let (tags, cards) = if set.tags.is_empty() { (Vec::new(), named) } else { (named, Vec::new()) };
    Scored::new(Action::Ask { player, tags, cards }, score)
}

/// The options, best first, and the reason for the first.
fn recommend(scope: &Scope<'_>, plan: &Plan, text: &mut Text) -> (Vec<Scored<Action>>, String) {
    let (setup, best) = (&*scope.theory.setup, &plan.questions[0]);
    if plan.gambles {
        let (chance, waiting) = (estimate(plan.chance), estimate(best.prospect.winning));
        let reason = match best.merit {
            0.0 => format!("It is {chance} likely to be right, and no question looks likely to tell you more."),
            _ => format!("It is {chance} likely to be right. If you ask instead, your chance of winning is {waiting}."),
        };
        let guess = accuse(setup, &plan.guess, Some(plan.chance), &reason, text);
        let waiting = if best.merit == 0.0 { 0.0 } else { best.prospect.winning };
        return (vec![guess, asking(setup, &best.inquiry, waiting)], reason);
    }
    let reason = purpose(scope, &plan.outlook, best);
    text.say(Style::Good, format!("Ask {}", headline(setup, &best.inquiry)));
    text.hanging("  ", Style::Plain, &reason);
    for other in plan.questions.iter().skip(1).take(2) {
        text.blank();
        text.say(Style::Bold, format!("Or ask {}", headline(setup, &other.inquiry)));
        text.hanging("  ", Style::Plain, purpose(scope, &plan.outlook, other));
    }
    if plan.chance >= WORTH_A_WARNING {
        let (guess, chance) = (words::bare(setup, &plan.guess), estimate(plan.chance));
        let waiting = estimate(best.prospect.winning);
        text.blank();
        text.say(
            Style::Plain,
            format!("Do not accuse yet: the best guess, {guess}, is {chance} likely, and asking wins {waiting}."),
        );
    }
    (plan.questions.iter().map(|it| asking(setup, &it.inquiry, it.score)).collect(), reason)
}

/// "Bob about blue opal"
fn headline(setup: &Setup, Inquiry { player, set, .. }: &Inquiry) -> String {
    let about = names_of(&setup.deck, set).join(if set.tags.is_empty() { ", " } else { " " });
    format!("{} about {about}", player.map_or("everyone", |player| setup.name(player)))
}

/// What will be told, and what hangs on it.
fn purpose(scope: &Scope<'_>, outlook: &Outlook, Weighed { inquiry, merit, .. }: &Weighed) -> String {
    let (setup, asked) = (&*scope.theory.setup, probe(inquiry));
    if *merit == 0.0 {
        return "You can foresee the reply to each of these questions, so none should tell you anything.".to_owned();
    }
    let (who, these) = (inquiry.player.map_or("Each player", |player| setup.name(player)), inquiry.set.cards.len());
    let these = if these == 1 {
        format!("this {}", setup.deck.noun)
    } else {
        format!("these {}", count(these, &setup.deck.noun))
    };
    let reply = match inquiry.reply {
        ReplyKind::Count => format!("{who} tells the table how many of {these} they hold."),
        ReplyKind::Any => format!("{who} tells the table whether they hold any of {these}."),
        ReplyKind::Cards => format!("{who} shows you which of {these} they hold, and the others hear only how many."),
    };
    let is_suspect = |card: &Item| scope.grid.get(setup.envelope(), *card) == Answer::Unknown;
    let suspects = inquiry.set.cards.iter().copied().filter(is_suspect).collect_vec();
    let hiding = outlook.deals.iter().filter(|deal| deal.envelope() & asked.cards != 0).map(|deal| deal.weight);
    let chance = estimate(hiding.sum());
    let stake = match suspects[..] {
        [] => "None is a suspect any more, but placing them narrows what else each hand can hold.".to_owned(),
        [only] => format!("Of them, {} could still be in the envelope.", words::card(setup, only)),
        [_, _] | [_, _, _] => format!(
            "{} could still be in the envelope, which is {chance} likely to hold one of these.",
            crate::text::capital(&words::cards(setup, &suspects, "or"))
        ),
        _ => {
            format!("{} could still be in the envelope, which is {chance} likely to hold one of these.", suspects.len())
        }
    };
    format!("{reply} {stake}")
}

fn opposition(scope: &Scope<'_>, plan: &Plan, text: &mut Text) -> Opposition {
    let (setup, outlook, threats) = (&*scope.theory.setup, &plan.outlook, &plan.questions[0].prospect.threats);
    let name = |seat: usize| setup.holders.name(seat).to_owned();
    let rivals = itertools::izip!(&outlook.rivals, threats, &plan.solutions_left).map(|(rival, &threat, left)| Rival {
        player: name(rival.seat),
        solutions: left.round() as u64,
        threat: reasons::rounded(threat),
    });
    let (rivals, danger) = (rivals.collect_vec(), threats.iter().sum::<f64>());
    let warning = (danger >= WORTH_A_WARNING).then(|| {
        let worst = rivals.iter().map(|rival| rival.threat).fold(0.0, f64::max);
        let close = rivals.iter().filter(|rival| rival.threat >= worst / 2.0).map(|rival| &rival.player);
        format!("{} may win before your next turn ({} likely).", list(close, "or"), estimate(danger))
    });
    if let Some(warning) = &warning {
        text.blank();
        text.say(Style::Warning, format!("Warning: {warning}"));
    }
    if !rivals.is_empty() {
        text.blank();
        text.heading(Line::styled(Style::Bold, "How close the others are"));
    }
    for Rival { player, solutions, threat } in &rivals {
        let left = count(*solutions as usize, "solution");
        text.hanging(
            "  ",
            Style::Plain,
            format!("{player}: about {left} left, {} to win next turn", estimate(*threat)),
        );
    }
    text.blank();
    text.say(Style::Dim, "These chances are estimates. They suppose that the others deduce well and never guess.");
    let sighting = |card: Item| {
        let seen =
            outlook.glimpses.iter().filter(|seen| seen.holder == outlook.me && seen.cards >> card.index() & 1 == 1);
        let players = seen.map(|seen| seen.viewer).ordered().dedup().map(name).collect();
        Sighting { card: setup.deck.name(card).to_owned(), players }
    };
    let seen_by = scope.grid.items(Holder::new(outlook.me), Answer::Yes).map(sighting).collect();
    Opposition { warning, danger: reasons::rounded(danger), rivals, seen_by }
}
