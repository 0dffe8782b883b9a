use recurrences::polynomial;

use super::common::write_numbers;
use crate::problems::prelude::*;

const MAX_WEIGHT: Limit =
    Limit { most: limits::SERIES_LENGTH.most / 2, what: "for a weight" };

pub const PROBLEM: Problem = Problem {
    id: "cses-2111",
    title: "Apples and Bananas",
    page: "solving/convolution",
    statement: "There are n apples, of weights a[i], and m bananas, of \
        weights b[j]. No weight exceeds k. For each total from 2 to 2k, count \
        the pairs of an apple and a banana that have that total weight.",
    output_format: "The 2k - 1 counts, exactly, in order of the total.",
    input_spec: "k:1..2e5 n:1..2e5 m:1..2e5 / a[n]:1..k / b[m]:1..k",
    sample: ("4 3 4\n1 4 1\n2 3 2 4\n", "0 4 2 2 2 1 1\n"),
    edge_cases: &[
        EdgeCase(
            "3 1 1\n3\n3\n",
            "the transform is long enough that the largest total does not wrap",
            "solving/convolution",
        ),
        EdgeCase(
            "1 2 3\n1 1\n1 1 1\n",
            "fruits of equal weight count separately",
            "solving/convolution",
        ),
    ],
    solve,
    cpp_solution: include_str!("cses_2111.cpp"),
    ..CSES
};

fn solve(input: &mut InputReader, out: &mut dyn Write) -> Result<()> {
    let max_weight =
        input.read_bounded_usize("the maximum weight", 1, MAX_WEIGHT)?;
    let apple_count = input.read_item_count("the number of apples")?;
    let banana_count = input.read_item_count("the number of bananas")?;
    let apples = read_weight_histogram(input, apple_count, max_weight)?;
    let bananas = read_weight_histogram(input, banana_count, max_weight)?;
    input.expect_end_of_input()?;
    let counts = polynomial::convolve_exact(&apples, &bananas)?;
    write_numbers(
        &Vec::from_iter(counts.into_iter().map(|x| x as u64)),
        b' ',
        out,
    )
}

/// Reads `count` weights, and counts each of 1..=`max_weight`.
fn read_weight_histogram(
    input: &mut InputReader,
    count: usize,
    max_weight: usize,
) -> Result<Vec<u32>> {
    let mut histogram = vec![0; max_weight];
    input.read_list(count, |input| {
        let weight = input.read_in_range("a weight", 1..=max_weight as u64)?;
        histogram[weight as usize - 1] += 1;
        Ok(())
    })?;
    Ok(histogram)
}
