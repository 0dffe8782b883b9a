//! Every supported instruction set against naive arithmetic. The public entry
//! points reach only the fastest one.

use super::modular::Modulus;
use super::simd::InstructionSet;
use super::{berlekamp_massey, bostan_mori, convolution, series};

/// Moduli that take one, two and three primes, on both sides of 2^31.
const MODULI: [u32; 6] =
    [998_244_353, 2, 65_521, 1_000_000_007, (1 << 31) - 1, u32::MAX - 4];

fn list_moduli() -> impl Iterator<Item = Modulus> {
    InstructionSet::list_supported().flat_map(|instruction_set| {
        MODULI.map(|value| Modulus { value, instruction_set })
    })
}

/// Returns seeded values, a quarter of which are the maximum.
fn generate_random_residues(
    count: usize,
    modulus: Modulus,
    seed: u64,
) -> Vec<u32> {
    let (mut rng, max) = (fastrand::Rng::with_seed(seed), modulus.value - 1);
    let generate = |_| if rng.u8(..4) == 0 { max } else { rng.u32(..=max) };
    (0..count).map(generate).collect()
}

fn multiply_naively(a: &[u32], b: &[u32]) -> Vec<u128> {
    let mut product = vec![0; a.len() + b.len() - 1];
    for (i, &x) in a.iter().enumerate() {
        for (j, &y) in b.iter().enumerate() {
            product[i + j] += u128::from(x) * u128::from(y);
        }
    }
    product
}

fn reduce_naively(values: &[u128], modulus: Modulus) -> Vec<u32> {
    values.iter().map(|x| (x % u128::from(modulus.value)) as u32).collect()
}

/// Extends `terms` to `count` by the recurrence `c`.
fn extend_recurrence_naively(
    c: &[u32],
    terms: &[u32],
    count: usize,
    modulus: Modulus,
) -> Vec<u32> {
    let mut terms = terms.to_vec();
    while terms.len() < count {
        let pairs = c.iter().zip(terms.iter().rev());
        let sum = pairs.map(|(&x, &y)| u128::from(x) * u128::from(y)).sum();
        terms.extend(reduce_naively(&[sum], modulus));
    }
    terms
}

#[test]
fn convolution_on_every_instruction_set_matches_naive_product() {
    // One to three blocks, and an odd and an even level count past the cache.
    let sizes = [
        (1, 1),
        (32, 33),
        (33, 33),
        (200, 57),
        (400, 40),
        (8000, 9),
        (3, 16_000),
    ];
    for modulus in list_moduli() {
        let context = (modulus.value, modulus.instruction_set);
        for (a_count, b_count) in sizes {
            let a = generate_random_residues(a_count, modulus, 1);
            let b = generate_random_residues(b_count, modulus, 2);
            let expected = multiply_naively(&a, &b);
            let exact = convolution::convolve_exact(&a, &b, context.1);
            assert!(exact == expected, "{a_count} × {b_count}, {context:?}");
            let actual = convolution::convolve_modulo(&a, &b, modulus);
            let expected = reduce_naively(&expected, modulus);
            assert!(actual == expected, "{a_count} × {b_count}, {context:?}");
        }
    }
}

#[test]
fn nth_term_matches_iteration_on_every_instruction_set() {
    for modulus in list_moduli() {
        let context = (modulus.value, modulus.instruction_set);
        for order in [1, 31, 32, 70, 200] {
            let c = generate_random_residues(order, modulus, 3);
            let first = generate_random_residues(order, modulus, 4);
            let terms = extend_recurrence_naively(&c, &first, 1025, modulus);
            for n in [order, 2 * order + 1, 683, 1023, 1024] {
                let actual =
                    bostan_mori::compute_term(&c, &first, n as u64, modulus);
                assert_eq!(actual, terms[n], "{order}, {n}, {context:?}");
            }
        }
    }
}

#[test]
fn series_times_inverse_on_every_instruction_set_is_one() {
    for modulus in list_moduli() {
        let mut f = generate_random_residues(300, modulus, 5);
        f[0] = modulus.value - 1;
        let product =
            multiply_naively(&f, &series::invert_series(&f, 300, modulus));
        let mut expected = vec![0; 300];
        expected[0] = 1;
        let actual = reduce_naively(&product[..300], modulus);
        assert_eq!(actual, expected, "{:?}", modulus.instruction_set);
    }
}

#[test]
fn recurrence_on_every_instruction_set_reproduces_the_terms() {
    for prime in list_moduli() {
        let context = (prime.value, prime.instruction_set);
        let [c, first] =
            [6, 7].map(|seed| generate_random_residues(70, prime, seed));
        let terms = extend_recurrence_naively(&c, &first, 200, prime);
        let found = berlekamp_massey::find_recurrence(&terms[..140], prime);
        assert!(found.len() <= 70, "{context:?}");
        let actual = extend_recurrence_naively(
            &found,
            &terms[..found.len()],
            200,
            prime,
        );
        assert_eq!(actual, terms, "{context:?}");
    }
}
