//! What the problems on solving recurrences share.

use recurrences::polynomial::NTT_PRIME;

use crate::problems::prelude::*;

/// How many numbers are formatted before they are written.
const CHUNK_LENGTH: usize = 8192;

pub const LIBRARY_CHECKER: Problem = Problem {
    judge: "Library Checker",
    seconds: 10.0,
    megabytes: 1024,
    ..DEFAULT_PROBLEM
};

/// Reads `count` numbers below 998244353.
pub fn read_residues(
    input: &mut InputReader,
    description: &str,
    count: usize,
) -> Result<Vec<u64>> {
    input.read_list(count, |input| {
        input.read_in_range(description, 0..=NTT_PRIME - 1)
    })
}

/// Returns the eight decimal digits of `value` < 10^8. It is split into fours,
/// twos and ones within one word, with no branch.
fn format_eight_digits(value: u64) -> [u8; 8] {
    let fours = (value / 10_000) | ((value % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x7f_0000_007f;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000f_000f_000f_000f;
    (tens | ((twos - 10 * tens) << 8) | 0x3030_3030_3030_3030).to_le_bytes()
}

/// Writes `numbers`, each below 10^16, followed by `separator` or, after the
/// last, by a line break. With `join_numbers`, the partition numbers would take
/// as long to print as to compute.
pub fn write_numbers(
    numbers: &[u64],
    separator: u8,
    out: &mut dyn Write,
) -> Result<()> {
    let mut buffer = vec![0; 17 * numbers.len().min(CHUNK_LENGTH)];
    let mut chunks = numbers.chunks(CHUNK_LENGTH).peekable();
    while let Some(chunk) = chunks.next() {
        // Backwards: each number overwrites the next one's leading zeros.
        let mut start = buffer.len();
        for &number in chunk.iter().rev() {
            let field = &mut buffer[start - 17..start];
            let (high, low) = (number / 100_000_000, number % 100_000_000);
            match high {
                0..10 => field[7] = b'0' + high as u8,
                _ => field[..8].copy_from_slice(&format_eight_digits(high)),
            }
            field[8..16].copy_from_slice(&format_eight_digits(low));
            field[16] = separator;
            start -= number.checked_ilog10().unwrap_or(0) as usize + 2;
        }
        let end = buffer.len() - usize::from(chunks.peek().is_none());
        out.write_all(&buffer[start..end])?;
    }
    Ok(writeln!(out)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn write_numbers_matches_join_numbers_for_all_digit_counts() {
        let powers = (0..16).map(|exponent| 10u64.pow(exponent));
        let edges = powers.flat_map(|power| [power, 10 * power - 1]);
        let numbers =
            Vec::from_iter((0..10_000).map(|x| x * 10_001).chain(edges));
        for numbers in [&numbers[..], &[]] {
            let mut actual = Vec::new();
            write_numbers(numbers, b' ', &mut actual).unwrap();
            let expected =
                join_numbers(numbers.iter().map(|&x| x as i64)) + "\n";
            assert!(actual == expected.as_bytes());
        }
    }
}
