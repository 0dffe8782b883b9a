use super::common::{
    MODULAR_OUTPUT, READS_64_BITS, ZERO_REMAINDER,
    read_and_count_dice_sequences, write_count,
};
use crate::problems::prelude::*;

pub const PROBLEM: Problem = Problem {
    id: "cses-1096",
    title: "Throwing Dice",
    page: "counting/matrices",
    statement: "A die shows 1 to 6. Count the sequences of rolls that add up \
        to n. The same rolls in another order are another sequence.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..1e18",
    sample: ("8\n", "125\n"),
    edge_cases: &[
        EdgeCase("1\n", "n may be among the first terms", "counting/matrices"),
        EdgeCase(
            "11\n",
            "eleven terms are too few to guess from",
            "counting/guessing",
        ),
        EdgeCase("4294967297\n", READS_64_BITS, "counting/solving-card"),
        EdgeCase("2601346770\n", ZERO_REMAINDER, "counting/faster"),
    ],
    solve: |input, out| write_count(read_and_count_dice_sequences(input)?, out),
    cpp_solution: include_str!("cses_1096.cpp"),
    ..CSES
};
