use super::common::{
    MODULAR_OUTPUT, REDUCES_COUNTS, read_and_count_dice_sequences, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1633",
    title: "Dice Combinations",
    page: "counting/cases",
    statement: "A die shows 1 to 6. Count the sequences of rolls that add up \
        to n. The same rolls in another order are another sequence.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..1e6",
    sample: ("3\n", "4\n"),
    edge_cases: &[
        EdgeCase(
            "1\n",
            "there is one way to make a total of 0",
            "counting/cases",
        ),
        EdgeCase("7\n", "no roll is larger than 6", "counting/cases"),
        EdgeCase("100\n", REDUCES_COUNTS, "counting/remainders"),
    ],
    solve: |input, out| write_count(read_and_count_dice_sequences(input)?, out),
    cpp_solution: include_str!("cses_1633.cpp"),
    ..CSES
};
