//! What a specification's text means, and how an invalid one is rejected.

use fastrand::Rng;

use super::{INPUT_SPECS, generate_inputs, parse_numbers};
use crate::generator::case::GeneratedCase;
use crate::generator::case_sequence;
use crate::input_spec::InputSpec;
use crate::input_spec::validate::validate_input;

/// `validate_input` shares the parser, so these expect what a reader would.
#[test]
fn parse_valid_spec_generates_intended_values() {
    let find_max = |spec| {
        generate_inputs(spec, 0).iter().flat_map(|t| parse_numbers(t)).max()
    };
    assert_eq!(find_max("n:1..min(7, 9)"), Some(7));
    assert_eq!(find_max("n:1..max(7, 9)"), Some(9));
    assert_eq!(find_max("n:1..2.5e5"), Some(250_000));
    assert_eq!(generate_inputs("n:8 m:2 k:n/m", 0)[0], "8 2 4\n");
    assert_eq!(generate_inputs("n:8/m:{x}", 0)[0], "8\nx\n");
    assert_eq!(generate_inputs("n:8 // 2 x:-0.05", 0)[0], "8\n2 -0.05\n");
    for (spec, alphabet) in [
        ("s[1]:{a-d}", "abcd"),
        ("s[1]:{da-}", "-ad"),
        ("s[1]:{+-*}", "*+-"),
        ("s:{add,del}", "adddel"),
        ("s[1]:{add,del}", "adddel"),
    ] {
        let mut found = generate_inputs(spec, 0);
        found.sort();
        found.dedup();
        assert_eq!(found.concat().replace('\n', ""), alphabet);
    }
    for case in generate_inputs("n:1..9 / a[n]:1..n distinct", 0) {
        let mut list = parse_numbers(&case).split_off(1);
        list.sort();
        assert!(list.iter().copied().eq(1..=list.len() as i64), "{case}");
    }
    let spec = InputSpec::parse("1..2e5 times (s[1..9]:{a-z01})").unwrap();
    assert_eq!(spec.describe_input_format(), ["1 to 2·10⁵ times:", "  s"]);
    assert_eq!(spec.describe_limits(), ["s has 1 to 9 characters of a-z01"]);
}

#[test]
fn parse_invalid_spec_reports_error_position() {
    for (marked, reason) in [
        ("→", "expected a variable"),
        ("→n", "expected bounds, as in n:1..9"),
        ("n:1..→", "expected an integer"),
        ("n:→9..1", "the lower bound must come first"),
        ("n:→1-10", "write a range as 1..9"),
        ("n:1..5 / a[2*n-1]:→-1e9 - n", "write a range as 1..9"),
        ("n:1..5 m:(9-n) s[→1-50]:{a-z}", "write a range as 1..9"),
        ("n:1..→1e19", "not a 64-bit integer"),
        ("n:1..5 / a[→m]:1..9", "no earlier integer is named `m`"),
        ("n:1..5 / a[n→:1..9", "expected `]`"),
        ("n:1..5 / a[n]→1..9", "expected `:`"),
        ("n:1..5 →n:1..5", "already the name"),
        ("n:1..5→, k:1..5", "expected a space or `/`"),
        ("n:1..5 / a[n]:1..9 →sortd", "expected bounds"),
        ("n:1..5 / a[n]:1..9 with →2", "must repeat the lower bound"),
        ("n:1..5 / n times (a:1..9→", "expected `)`"),
        ("2 times (a:1..9) b:1..→a", "no earlier integer"),
        ("n:1..5→)", "closes nothing"),
        ("→1..5", "needs a name"),
        ("é[3]:{→}", "expected characters"),
        ("n:1..9 m:0..n*(n-1) →/ 2", "write a division without spaces"),
        ("n:1..9 m:1..9 k:1..n →/ m", "write a division without spaces"),
        ("n:1..9 // n →/ 2 times (a:1..9)", "write a division without spaces"),
        ("n:1..9 / a[n →/ 2]:1..9", "write a division without spaces"),
        ("s[3]:{→z-a}", "write the range as a-z"),
        ("s[3]:{→+-/}", "put it last, as in {+/-}"),
        ("s[3]:{→A-z}", "not a range of digits or letters"),
        ("s[3]:{→a-z,A-Z}", "write ranges without commas"),
        ("s[3]:{→L,R}", "write {LR} for a string, or {L, R}"),
        ("s:{→add}", "write \"add\" for a fixed keyword"),
        ("s[4]:{→()[} balanced", "pairs of brackets"),
        ("n:1..→2.55e1", "expected an integer"),
        ("a[→1.5]:1..9", "a length must be an integer"),
        ("n:1..→i", "no earlier integer"),
        ("→p[5]:1..i sorted", "no other constraint"),
        ("3 times (→x:1..9 | 2)", "its own number or keyword"),
        ("n:1..9 →| 2", "inside `times"),
    ] {
        let (before, after) = marked.split_once('→').unwrap();
        let error = InputSpec::parse(&[before, after].concat()).err().unwrap();
        let mark = format!("\n    {}^", " ".repeat(before.chars().count()));
        let error = error.to_string();
        assert!(error.contains(reason) && error.ends_with(&mark), "{error}");
    }
}

#[test]
fn fuzzed_spec_is_rejected_or_generates_valid_inputs() {
    let pieces: Vec<_> =
        "( ) [ ] { } : .. / - * ^ , 0 1 7 e n k é − \n \t min( \
        tree( times sum with sorted distinct 9223372036854775807 1e18 i | \" . \
        0.5 simple connected from balanced permutation descending"
            .split(' ')
            .chain([" "; 4])
            .collect();
    let (mut rng, mut parsed) = (Rng::with_seed(0), 0);
    for _ in 0..60_000 {
        let spec = rng.choice(INPUT_SPECS).unwrap();
        let mut text: Vec<_> = spec.chars().map(String::from).collect();
        for _ in 0..rng.usize(1..4) {
            let index = rng.usize(..text.len());
            let piece = *rng.choice(&pieces).unwrap();
            match rng.u8(..3) {
                0 => text[index].clear(),
                1 => text[index] = piece.into(),
                _ => text[index] += piece,
            }
        }
        let Ok(spec) = InputSpec::parse(&text.concat()) else { continue };
        parsed += 1;
        assert!(
            spec.describe_input_format().len() + spec.describe_limits().len()
                > 0
        );
        let specs = [spec];
        let plan = case_sequence::list_configs_by_size(&specs, rng.u64(..));
        let (spec, mut config) = rng.choice(plan).unwrap();
        config.size = config.size.min(9);
        // The validator cannot tell where a hidden length ends.
        let has_explicit_lengths =
            spec.fields.iter().all(|field| !field.name.is_empty());
        match GeneratedCase::generate(spec, &config) {
            Ok(case) if has_explicit_lengths && !spec.text.contains('{') => {
                validate_input(spec, &case.text)
            }
            Ok(_) => {}
            Err(error) => assert!(
                error.to_string().starts_with("invalid input specification: ")
            ),
        }
    }
    assert!(parsed > 1000);
    for deep in ["(", "-", "2^", "2 times (", "min("] {
        let nested = |depth| format!("n:1..9 {}", deep.repeat(depth));
        assert!(InputSpec::parse(&nested(990 / deep.len())).is_err());
        assert!(InputSpec::parse(&nested(100_000)).is_err());
    }
}
