//! Every method against a brute force that only follows the rules.

mod advanced;
#[path = "../support/buildings.rs"]
mod buildings;
mod coins;
mod counting;
mod elevator;
mod growth;
mod hanoi;
mod polynomial;
mod shapes;
mod solving;
mod sparse;
mod values;

use recurrences::limits::Limit;
use recurrences::{Error, Result};

/// Every list of up to `longest` items from `alphabet`, the empty one first.
fn enumerate_lists<T: Copy>(alphabet: &[T], longest: usize) -> Vec<Vec<T>> {
    let mut all = vec![vec![]];
    let mut next = 0;
    while all[next].len() < longest {
        for &item in alphabet {
            all.push([&all[next][..], &[item]].concat());
        }
        next += 1;
    }
    all
}

/// The limit that `result` reports as exceeded.
fn get_exceeded_limit<T>(result: Result<T>) -> Option<Limit> {
    match result {
        Err(Error::LimitExceeded { limit, actual }) => {
            assert!(actual > limit.most.into(), "{actual} is within {limit}");
            Some(limit)
        }
        _ => None,
    }
}

/// The argument that `result` reports as invalid, as `name = value`.
fn get_invalid_argument<T>(result: Result<T>) -> Option<String> {
    match result {
        Err(Error::InvalidArgument { name, value, .. }) => {
            Some(format!("{name} = {value}"))
        }
        _ => None,
    }
}
