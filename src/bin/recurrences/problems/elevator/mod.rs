//! The problems of the part on the elevator.

mod atcoder_dp_z;
mod codeforces_321e;
mod common;
mod cses_2086;
mod cses_2087;
mod ioi_2000_post;
mod luogu_p6246;
mod uva_662;
mod with_stops;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    with_stops::PROBLEM,
    ioi_2000_post::PROBLEM,
    uva_662::PROBLEM,
    cses_2087::PROBLEM,
    luogu_p6246::PROBLEM,
    cses_2086::PROBLEM,
    codeforces_321e::PROBLEM,
    atcoder_dp_z::PROBLEM,
];
