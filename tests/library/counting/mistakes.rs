//! The inputs on which learners' usual mistakes show.

use recurrences::counting::{self, PRIME};

const DIE: [usize; 6] = [1, 2, 3, 4, 5, 6];

#[test]
fn partitions_ignore_order() {
    assert_eq!(counting::handfuls(&[1, 2], 3).modulo(PRIME), Ok(2));
    assert_eq!(counting::orders(&[1, 2], 3).modulo(PRIME), Ok(3));
}

#[test]
fn divide_uses_modular_inverse() {
    let values: Vec<usize> = (1..=39).collect();
    let twice = counting::subsets(&values, 390).modulo(PRIME).unwrap();
    assert_eq!(twice / 2, 12_776_579);
    assert_eq!(counting::divide(twice, 2, PRIME), Ok(512_776_583));
}

#[test]
fn term_with_negative_coefficient_is_nonnegative() {
    let count = counting::towers(17);
    assert_eq!(count.by(counting::Method::Halving, PRIME), Ok(474_325_165));
}

#[test]
fn probabilities_are_accurate_to_six_decimals() {
    let between = |n: usize, a: usize, b: usize| {
        let totals = counting::chances(&vec![vec![1.0 / 6.0; 6]; n]).unwrap();
        format!("{:.6}", totals[a - n..=b - n].iter().sum::<f64>())
    };
    assert_eq!(between(25, 25, 87), "0.500000");
    assert_eq!(between(3, 9, 12), "0.481481");
}

#[test]
fn guess_of_order_six_from_eleven_terms_is_none() {
    let count = |n| counting::orders(&DIE, n).exact().unwrap();
    let terms: Vec<_> = (0..14).map(count).collect();
    assert_eq!(terms[11], 976.into());
    assert_eq!(counting::guess(&terms[..11]), Ok(None));
    assert_eq!(counting::guess(&terms).unwrap().unwrap().order(), 6);
}
