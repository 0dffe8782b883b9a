use recurrences::counting;

use super::common::{MODULAR_OUTPUT, ZERO_REMAINDER, write_count};
use crate::problems::prelude::*;

/// 11, then 19705 zeros, then 43. The count is a multiple of 10^9 + 7.
const MODULUS_MULTIPLE: &str = {
    const PREFIX: &[u8] = b"19707 55\n11";
    const END: usize = PREFIX.len() + 2 * 19_705;
    static BYTES: [u8; END + 4] = {
        let mut bytes = [b' '; END + 4];
        bytes.split_at_mut(PREFIX.len()).0.copy_from_slice(PREFIX);
        bytes.split_at_mut(END).1.copy_from_slice(b" 43\n");
        let mut i = PREFIX.len() + 1;
        while i < END {
            bytes[i] = b'0';
            i += 2;
        }
        bytes
    };
    match str::from_utf8(&BYTES) {
        Ok(text) => text,
        Err(_) => panic!("BYTES must be ASCII"),
    }
};

pub const PROBLEM: Problem = Problem {
    id: "cses-1746",
    title: "Array Description",
    page: "counting/last-choice",
    statement: "An array has n values from 1 to m, and neighbouring values \
        differ by at most 1. You are shown the list x, which is the array \
        with some values hidden by a 0. Count the arrays that agree with it.",
    output_format: MODULAR_OUTPUT,
    input_spec: "n:1..1e5 m:1..100 / x[n]:0..m",
    extra_input_specs: &[
        "n:1..1e5 m:1..100 / x[n]:0..1",
        "n:1..1e5 m:1..100 / x[n]:0..0",
    ],
    sample: ("3 5\n2 0 2\n", "3\n"),
    edge_cases: &[
        EdgeCase(
            "3 3\n1 0 0\n",
            "no value falls below 1",
            "counting/last-choice",
        ),
        EdgeCase(
            "2 3\n3 0\n",
            "no value rises above m",
            "counting/last-choice",
        ),
        EdgeCase(
            "2 3\n1 3\n",
            "given values may be inconsistent",
            "counting/last-choice",
        ),
        EdgeCase(MODULUS_MULTIPLE, ZERO_REMAINDER, "counting/faster"),
    ],
    solve,
    cpp_solution: include_str!("cses_1746.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let n = input.read_bounded_usize("the length", 1, limits::COUNT_ENTRIES)?;
    let max_value = input.read_bounded_count(
        "the maximum value",
        1,
        limits::COUNT_ENTRIES,
    )?;
    let given = input.read_list(n, |input| {
        Ok(input.read_in_range("a value", 0..=max_value)? as usize)
    })?;
    input.expect_end_of_input()?;
    write_count(counting::gentle_arrays(&given, max_value as usize), out)
}
