use recurrences::counting::{BigInt, Guess, guess, guess_modulo};

use super::terms::generate_terms;

fn guess_from_generated_terms(c: &[i64], first: &[i64]) -> Guess {
    guess(&generate_terms(c, first, 2 * c.len() + 2)).unwrap().unwrap()
}

#[test]
fn closed_form_matches_textbook_formula() {
    let cases: [(&[i64], &[i64], &str); 7] = [
        (&[3, -2], &[0, 1], "2^n - 1 for n >= 0"),
        (&[4, -4], &[1, 6], "(2n + 1) * 2^n for n >= 0"),
        (&[3, -3, 1], &[0, 1, 3], "(n^2 + n)/2 for n >= 0"),
        (&[-2, 0], &[9, 6], "-3 * (-2)^n for n >= 1"),
        (&[2, 1], &[2, 2], "(1 + sqrt(2))^n + (1 - sqrt(2))^n for n >= 0"),
        (&[0, -1], &[2, 0], "(sqrt(-1))^n + (-sqrt(-1))^n for n >= 0"),
        (
            &[1, 1],
            &[0, 1],
            "sqrt(5)/5 * ((1 + sqrt(5))/2)^n - sqrt(5)/5 * ((1 - sqrt(5))/2)^n for n >= 0",
        ),
    ];
    for (c, first, expected) in cases {
        let actual = guess_from_generated_terms(c, first).format_closed_form(0);
        assert_eq!(actual, Some(format!("a(n) = {expected}")));
    }
}

#[test]
fn closed_form_with_fractional_or_huge_root_is_exact() {
    let actual =
        guess(&[8, 12, 18, 27]).unwrap().unwrap().format_closed_form(1);
    assert_eq!(actual.unwrap(), "a(n) = 16/3 * (3/2)^n for n >= 1");
    let base = BigInt::from(10).pow(40);
    let terms = [0, 1, 2, 3, 4, 5].map(|n| base.pow(n) + (&base + 1u8).pow(n));
    let actual = guess(&terms).unwrap().unwrap().format_closed_form(0);
    assert_eq!(
        actual.unwrap(),
        format!("a(n) = {}^n + {base}^n for n >= 0", &base + 1u8)
    );
}

#[test]
fn cubic_roots_have_growth_rate_and_no_closed_form() {
    let tribonacci = guess_from_generated_terms(&[1, 1, 1], &[0, 0, 1]);
    assert_eq!(tribonacci.format_closed_form(0), None);
    let rate = tribonacci.estimate_growth_rate().unwrap();
    assert!((rate - 1.839_286_755_214).abs() < 1e-9, "{rate}");
}

#[test]
fn growth_rate_with_repeated_root_is_accurate() {
    let terms = Vec::from_iter((0..44).map(|n| BigInt::from(n).pow(20) << n));
    let rate = guess(&terms).unwrap().unwrap().estimate_growth_rate().unwrap();
    assert!((rate - 2.0).abs() < 1e-9, "{rate}");
}

#[test]
fn generating_function_follows_start_and_modulus() {
    let format =
        |guess: Guess, start| guess.format_generating_function(start).unwrap();
    assert_eq!(
        format(guess_from_generated_terms(&[1, 1], &[0, 1]), 0),
        "x / (1 - x - x^2)"
    );
    assert_eq!(
        format(guess_from_generated_terms(&[6, -7], &[2, 8]), 1),
        "(2x - 4x^2) / (1 - 6x + 7x^2)"
    );
    assert_eq!(
        format(guess_from_generated_terms(&[0, 0], &[1, 3]), 0),
        "(1 + 3x)"
    );
    let modular = guess_modulo(&[6, 4, 5, 1], 7).unwrap().unwrap();
    assert_eq!(modular.format_closed_form(0), None);
    assert_eq!(format(modular, 0), "-1 / (1 - 3x)");
}
