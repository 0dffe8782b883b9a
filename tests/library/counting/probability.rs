use recurrences::counting::{chances, expected_turns};

use crate::enumerate_lists;

#[test]
fn probabilities_match_brute_force() {
    let kinds: [&[f64]; 3] = [&[1.0], &[0.25, 0.75], &[0.5, 0.0, 0.125, 0.375]];
    let rolls = enumerate_lists(&[0, 1, 2, 3], 4);
    for dice in enumerate_lists(&kinds, 4) {
        let mut expected = vec![0.0; 13];
        for roll in rolls.iter().filter(|roll| roll.len() == dice.len()) {
            let each =
                dice.iter().zip(roll).map(|(d, &f)| d.get(f).unwrap_or(&0.0));
            expected[roll.iter().sum::<usize>()] += each.product::<f64>();
        }
        let dice: Vec<Vec<f64>> = dice.iter().map(|die| die.to_vec()).collect();
        let mut actual = chances(&dice).unwrap();
        actual.resize(13, 0.0);
        assert_eq!(actual, expected);
    }
}

/// Plays on, and adds up the chance that each turn is needed.
fn simulate_expected_turns(piles: &[usize]) -> f64 {
    let start: usize = piles.iter().fold(0, |code, pile| 4 * code + pile);
    let mut probability = vec![0.0; start + 1];
    probability[start] = 1.0;
    let mut turns = 0.0;
    for _ in 0..200 {
        let mut next = vec![0.0; start + 1];
        for code in 1..=start {
            turns += probability[code];
            for pile in 0..piles.len() {
                let taken = usize::from(code >> (2 * pile) & 3 > 0);
                next[code - (taken << (2 * pile))] +=
                    probability[code] / piles.len() as f64;
            }
        }
        probability = next;
    }
    turns
}

#[test]
fn expected_turns_match_simulation() {
    for piles in enumerate_lists(&[0, 1, 2, 3], 4) {
        let actual = expected_turns(&piles).unwrap();
        assert!(
            (actual - simulate_expected_turns(&piles)).abs() < 1e-9,
            "{piles:?}"
        );
    }
}

#[test]
fn probability_functions_reject_invalid_arguments() {
    for die in [vec![], vec![0.5], vec![1.5, -0.5], vec![f64::NAN]] {
        assert!(chances(&[die]).is_err());
    }
    assert!(chances(&vec![vec![0.5; 2]; 50_000]).is_err());
    assert!(expected_turns(&[4]).is_err());
    assert!(expected_turns(&[1; 501]).is_err());
}
