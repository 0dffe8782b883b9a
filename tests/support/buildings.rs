//! Seeded buildings from several distributions, for tests and benchmarks alike.

use fastrand::Rng;

pub const SHAPES: [&str; 7] = [
    "random",
    "equal",
    "spiky",
    "clustered",
    "mostly empty",
    "repeated",
    "rising",
];

pub fn generate_rider_counts(
    shape: &str,
    floors: usize,
    seed: u64,
) -> Vec<u64> {
    let mut rng = Rng::with_seed(seed);
    let mut max_riders = 0;
    let riders = |floor: usize| match shape {
        "random" => rng.u64(1..=1000),
        "equal" => 7,
        "spiky" if rng.u32(..200) == 0 => rng.u64(1..=1_000_000),
        "spiky" => rng.u64(1..=10),
        "clustered" => {
            if floor.is_multiple_of(floors / 40 + 1) {
                max_riders = 10u64.pow(rng.u32(..5));
            }
            rng.u64(..=max_riders)
        }
        "mostly empty" if rng.u32(..20) == 0 => rng.u64(1..=1000),
        "mostly empty" => 0,
        "repeated" => [3, 1, 3, 0, 0, 0, 0][floor % 7],
        "rising" => 1 + (floor * 1000 / floors).pow(2) as u64,
        _ => panic!("unknown shape {shape}"),
    };
    (0..floors).map(riders).collect()
}
