//! The problems of the part on coins.

mod atcoder_dp_k;
mod atcoder_dp_l;
mod common;
mod cses_1097;
mod cses_1098;
mod cses_1099;
mod cses_1729;
mod cses_1730;
mod huge_heap;
mod lintcode_394;
mod uva_10404;

use crate::problems::Problem;

pub const PROBLEMS: &[Problem] = &[
    lintcode_394::PROBLEM,
    atcoder_dp_k::PROBLEM,
    cses_1729::PROBLEM,
    uva_10404::PROBLEM,
    huge_heap::PROBLEM,
    cses_1730::PROBLEM,
    cses_1098::PROBLEM,
    cses_1099::PROBLEM,
    atcoder_dp_l::PROBLEM,
    cses_1097::PROBLEM,
];
