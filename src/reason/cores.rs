//! Shrinks a set of statements that rules something out until none is spare.

use super::theory::Believed;

/// Whether a world fits some statements.
pub(super) type Test<'t, E> = dyn FnMut(&Believed) -> Result<bool, E> + 't;

/// Some of `candidates`, none spare, that with `given` leave no world.
/// All of them together must do so. Earlier candidates are preferred, and `hint` is tried first.
pub(super) fn core<E>(
    given: &Believed,
    mut candidates: Vec<usize>,
    hint: Option<Vec<usize>>,
    is_possible: &mut Test<'_, E>,
) -> Result<Vec<usize>, E> {
    if let Some(hint) = hint {
        let mut hinted: Believed = hint.into_iter().collect();
        hinted.intersect_with(&candidates.iter().copied().collect());
        hinted.union_with(given);
        if !is_possible(&hinted)? {
            candidates.retain(|&statement| hinted.contains(statement));
        }
    }
    let mut core = needed(&mut given.clone(), true, &candidates, is_possible)?;
    core.sort_unstable();
    Ok(core)
}

/// Junker's QuickXplain: deletion by halves. It leaves `given` as it found it.
fn needed<E>(
    given: &mut Believed,
    given_has_grown: bool,
    candidates: &[usize],
    is_possible: &mut Test<'_, E>,
) -> Result<Vec<usize>, E> {
    if given_has_grown && !is_possible(given)? {
        return Ok(Vec::new());
    }
    if candidates.len() <= 1 {
        return Ok(candidates.to_vec());
    }
    let (early, late) = candidates.split_at(candidates.len() / 2);
    let mut needed_given = |extra: &[usize], among: &[usize]| {
        extra.iter().for_each(|&statement| given.insert(statement));
        let needed = needed(given, !extra.is_empty(), among, is_possible);
        extra.iter().for_each(|&statement| given.remove(statement));
        needed
    };
    let mut needed = needed_given(early, late)?;
    needed.extend(needed_given(&needed, early)?);
    Ok(needed)
}
