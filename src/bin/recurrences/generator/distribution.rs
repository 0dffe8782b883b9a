//! The distributions from which a field's values are sampled.

use fastrand::Rng;

#[derive(Clone, Copy, PartialEq)]
pub enum Distribution {
    Min,
    Max,
    Uniform,
    /// The minimum and the maximum by turns.
    Alternating,
    /// Short numbers as often as long ones.
    LogUniform,
    /// Within two of the maximum.
    NearMax,
    Ascending,
    Descending,
    /// Close together, anywhere in the range.
    Cluster,
    /// Mostly the value nearest to zero: blanks, zeros or free squares.
    Sparse,
    /// The value nearest to zero, but for a neighbour of it in the middle.
    Spike,
    Odd,
    /// Every other value, from the minimum.
    Stride,
}

/// The distributions in which a list has some structure, or none at all.
pub const LIST_DISTRIBUTIONS: [Distribution; 11] = {
    use Distribution::*;
    [
        Uniform,
        Ascending,
        Descending,
        Alternating,
        NearMax,
        Stride,
        LogUniform,
        Cluster,
        Sparse,
        Spike,
        Odd,
    ]
};

/// The index of the value being sampled, and the length of its list.
#[derive(Clone, Copy)]
pub struct ListPosition {
    pub index: usize,
    pub count: usize,
}

impl Distribution {
    /// A value in `low..=high`. A field keeps one `salt` throughout a case.
    pub fn sample(
        self,
        [low, high]: [i64; 2],
        ListPosition { index, count }: ListPosition,
        salt: u64,
        rng: &mut Rng,
    ) -> i64 {
        let (nearest_zero, span) =
            (0.clamp(low, high) as i128, high.abs_diff(low));
        let offset_from_low = |by: u64| low as i128 + by as i128;
        let interpolate = |steps: usize| {
            offset_from_low(
                (span as u128 * steps as u128 / count.max(2) as u128) as u64,
            )
        };
        let log_uniform = |rng: &mut Rng| {
            let bits = span.max(1).ilog2();
            let max = span >> rng.u32(..=bits);
            rng.u64(..=max)
        };
        let value = match self {
            Self::Min => offset_from_low(0),
            Self::Max => offset_from_low(span),
            Self::Uniform => offset_from_low(rng.u64(..=span)),
            Self::Alternating => {
                offset_from_low(if index % 2 == 0 { 0 } else { span })
            }
            Self::LogUniform if low < 0 && (high <= 0 || rng.bool()) => {
                nearest_zero - log_uniform(rng) as i128
            }
            Self::LogUniform => nearest_zero + log_uniform(rng) as i128,
            Self::NearMax => offset_from_low(span) - rng.u8(..3) as i128,
            Self::Ascending => interpolate(index + 1),
            Self::Descending => interpolate(count - index),
            Self::Cluster => {
                let mut fixed = Rng::with_seed(salt);
                let (start, width) =
                    (fixed.u64(..=span), log_uniform(&mut fixed));
                offset_from_low(start) + rng.u64(..=width / 2) as i128
            }
            Self::Sparse if rng.u64(..4 << (salt % 6)) > 0 => nearest_zero,
            Self::Sparse => offset_from_low(rng.u64(..=span)),
            Self::Spike if index != count / 2 => nearest_zero,
            Self::Spike => nearest_zero + if low < 0 { -1 } else { 1 },
            Self::Odd => {
                offset_from_low(rng.u64(..=span.saturating_sub(1))) | 1
            }
            Self::Stride => offset_from_low(2 * index as u64),
        };
        value.clamp(low.into(), high.into()) as i64
    }
}

#[test]
fn each_distribution_samples_expected_pattern() {
    let list = |distribution: Distribution, bounds, count| {
        let mut rng = Rng::with_seed(1);
        let draw = |index| {
            distribution.sample(
                bounds,
                ListPosition { index, count },
                7,
                &mut rng,
            )
        };
        Vec::from_iter((0..count).map(draw))
    };
    assert_eq!(list(Distribution::Ascending, [10, 110], 4), [35, 60, 85, 110]);
    assert_eq!(list(Distribution::Descending, [10, 110], 4), [110, 85, 60, 35]);
    assert_eq!(list(Distribution::Stride, [10, 15], 4), [10, 12, 14, 15]);
    assert_eq!(list(Distribution::Spike, [0, 9], 5), [0, 0, 1, 0, 0]);
    assert_eq!(list(Distribution::Spike, [-9, 9], 5), [0, 0, -1, 0, 0]);

    const M: i64 = 1 << 30;
    let percentage = |distribution, bounds, test: fn(&i64) -> bool| {
        list(distribution, bounds, 1000).into_iter().filter(test).count() / 10
    };
    assert_eq!(
        percentage(Distribution::Odd, [0, M], |x| x % 2 == 1 && *x > 1),
        100
    );
    assert!((55..80).contains(&percentage(
        Distribution::NearMax,
        [0, M],
        |&x| x < M
    )));
    assert!((80..95).contains(&percentage(
        Distribution::Sparse,
        [0, M],
        |&x| x == 0
    )));
    for (bounds, negative) in
        [([0, M], 0..1), ([-M, M], 40..60), ([-M, 0], 90..101)]
    {
        let short =
            percentage(Distribution::LogUniform, bounds, |x| x.abs() < 1 << 15);
        assert!((40..65).contains(&short), "{short} for {bounds:?}");
        assert!(negative.contains(&percentage(
            Distribution::LogUniform,
            bounds,
            |&x| x < 0
        )));
    }
}
