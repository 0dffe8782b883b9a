//! Edits a list or a string as little as its constraints need.

use crate::input_spec::ListConstraints;

/// Reorders and moves the values of `list`. False if no such list exists.
pub fn enforce_list_constraints(
    list: &mut [i64],
    [low, high]: [i64; 2],
    constraints: &ListConstraints,
) -> bool {
    if constraints.sorted || constraints.descending {
        list.sort_unstable();
    }
    if constraints.includes_min {
        let Some(min) = list.iter_mut().min() else { return false };
        *min = low;
    }
    if constraints.distinct {
        if list.len() as u128 > high.abs_diff(low) as u128 + 1 {
            return false;
        }
        let mut ranked: Vec<&mut i64> = list.iter_mut().collect();
        ranked.sort();
        let (mut larger_count, mut floor) = (ranked.len() as i64, low);
        for value in ranked {
            larger_count -= 1;
            *value = (*value).clamp(floor, high - larger_count);
            floor = value.saturating_add(1);
        }
    }
    if constraints.descending {
        list.reverse();
    }
    true
}

/// Balances `brackets`, in which 2k opens a pair and 2k + 1 closes it. False if
/// the length is odd.
pub fn balance_brackets(brackets: &mut [i64]) -> bool {
    let (length, mut stack) = (brackets.len(), Vec::new());
    for (index, bracket) in brackets.iter_mut().enumerate() {
        let should_close = *bracket % 2 == 1 || stack.len() == length - index;
        if let Some(opening) = stack.pop_if(|_| should_close) {
            *bracket = opening + 1;
        } else {
            *bracket &= !1;
            stack.push(*bracket);
        }
    }
    stack.is_empty()
}
