//! The moves by plain recursion, which the iterator must match one for one.

// ANCHOR: compute_best_splits
/// `opt[p][n]` is an optimal k for n discs on p pegs. Requires `discs` > 0.
fn compute_best_splits(discs: usize, pegs: usize) -> Vec<Vec<usize>> {
    let mut f = vec![vec![u64::MAX; discs + 1]; pegs + 1];
    let mut opt = vec![vec![0; discs + 1]; pegs + 1];
    f[2][1] = 1; // two pegs can move one disc, and no more
    for p in 3..=pegs {
        f[p][0] = 0;
        for n in 1..=discs {
            for k in 0..n {
                let park_cost = f[p][k].saturating_mul(2);
                let cost = park_cost.saturating_add(f[p - 1][n - k]);
                if cost <= f[p][n] {
                    f[p][n] = cost;
                    opt[p][n] = k;
                }
            }
        }
    }
    opt
}
// ANCHOR_END: compute_best_splits

// ANCHOR: move_tower
/// Moves the n discs from `top` down, and appends each move to `moves` as
/// (disc, from, to). Every peg in `spare` can take any of these discs.
fn move_tower(
    top: usize,
    n: usize,
    from: usize,
    to: usize,
    spare: &[usize],
    opt: &[Vec<usize>],
    moves: &mut Vec<(usize, usize, usize)>,
) {
    if n == 1 {
        moves.push((top, from, to));
    } else if n > 1 {
        let k = opt[spare.len() + 2][n];
        let mut others = spare.to_vec();
        let park = others.pop().unwrap();
        let others_plus = |peg: usize| [&others[..], &[peg]].concat();
        move_tower(top, k, from, park, &others_plus(to), opt, moves);
        move_tower(top + k, n - k, from, to, &others, opt, moves);
        move_tower(top, k, park, to, &others_plus(from), opt, moves);
    }
}
// ANCHOR_END: move_tower

#[test]
fn move_iterator_matches_recursion() {
    let opt = compute_best_splits(64, 65);
    let small = (0..=12).flat_map(|n| (3..=14).map(move |p| (n, p)));
    for (n, p) in small.chain((4..=65).map(|p| (64, p))) {
        let (spare, mut moves) = (Vec::from_iter(2..p), Vec::new());
        move_tower(1, n, 1, p, &spare, &opt, &mut moves);
        let actual = super::moves::moves(n as u64, p as u64).unwrap();
        let actual =
            actual.map(|m| (m.disc as usize, m.from as usize, m.to as usize));
        assert!(actual.eq(moves), "{n} discs on {p} pegs");
    }
}
