//! Input readers and edge-case descriptions shared by the counting problems.

use recurrences::counting::{self, Count, PRIME};

use crate::problems::prelude::*;

pub const MODULAR_OUTPUT: &str = "That number, modulo 10^9 + 7.";
pub const REDUCES_COUNTS: &str = "a count is reduced before it overflows";
pub const ZERO_REMAINDER: &str = "a multiple of the modulus gives 0";
pub const READS_64_BITS: &str = "n is read into 64 bits";

pub fn write_count(count: Count, out: &mut dyn Write) -> Result<()> {
    Ok(writeln!(out, "{}", count.modulo(PRIME)?)?)
}

/// Reads `n x`, and then the values of n coins.
pub fn read_coin_values_and_target(
    input: &mut InputReader,
) -> Result<(Vec<usize>, u64)> {
    let n = input.read_item_count("the number of coins")?;
    let total = input.read_u64("the total")?;
    let value = |input: &mut InputReader| {
        input.read_in_range("a coin", 1..=usize::MAX as u64)
    };
    let values = input.read_list(n, |input| Ok(value(input)? as usize))?;
    input.expect_end_of_input()?;
    Ok((values, total))
}

/// Reads a total, and returns the count of the dice sequences with that sum.
pub fn read_and_count_dice_sequences(
    input: &mut InputReader,
) -> Result<Count<'static>> {
    let total = input.read_u64("the total")?;
    input.expect_end_of_input()?;
    Ok(counting::orders(&[1, 2, 3, 4, 5, 6], total))
}

/// Reads a board's height and width, and returns the count of its tilings.
pub fn read_and_count_tilings(
    input: &mut InputReader,
) -> Result<Count<'static>> {
    let rows = input.read_u64("the height")?;
    let columns = input.read_u64("the width")?;
    input.expect_end_of_input()?;
    Ok(counting::tilings(rows, columns))
}
