//! The problems of the part on advanced DP.

mod common;
mod cses_1075;
mod cses_1112;
mod cses_1149;
mod cses_1191;
mod cses_1654;
mod cses_1665;
mod cses_1690;
mod cses_1717;
mod cses_1724;
mod cses_2132;
mod cses_2185;
mod cses_2417;
mod cses_3226;
mod tree_knapsack;

use super::Problem;

pub const PROBLEMS: &[Problem] = &[
    cses_1075::PROBLEM,
    cses_1665::PROBLEM,
    cses_1690::PROBLEM,
    cses_1717::PROBLEM,
    cses_2185::PROBLEM,
    cses_2417::PROBLEM,
    cses_1654::PROBLEM,
    tree_knapsack::PROBLEM,
    cses_1149::PROBLEM,
    cses_1112::PROBLEM,
    cses_1724::PROBLEM,
    cses_1191::PROBLEM,
    cses_3226::PROBLEM,
    cses_2132::PROBLEM,
];
