//! The problems of the part on solving recurrences.

mod common;
mod cses_2064;
mod cses_2111;
mod cses_2164;
mod yosupo_find_recurrence;
mod yosupo_kth_term;
mod yosupo_partitions;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    cses_2164::PROBLEM,
    cses_2064::PROBLEM,
    cses_2111::PROBLEM,
    yosupo_find_recurrence::PROBLEM,
    yosupo_kth_term::PROBLEM,
    yosupo_partitions::PROBLEM,
];
