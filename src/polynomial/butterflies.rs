//! The passes of the number-theoretic transform.
//!
//! The transform descends a binary tree. Node k holds a polynomial modulo
//! x^2h − w², for w = `roots[k]`, and splits it modulo x^h − w (node 2k) and
//! x^h + w (node 2k + 1). Reduction is lazy, after Harvey: values stay below 4p
//! in the forward direction, and below 2p in the transposed one.

use super::modular::{Factor, VectorModulus};
use super::simd::{Pair, Simd};

/// The passes for one prime p below 2^30. With `FORWARD` false, each is
/// transposed.
#[derive(Clone, Copy)]
pub struct Butterflies<'a, S: Simd, const FORWARD: bool> {
    pub modulus: VectorModulus<S>,
    pub roots: &'a [u32],
    pub quotients: &'a [u32],
}

impl<S: Simd, const FORWARD: bool> Butterflies<'_, S, FORWARD> {
    #[inline(always)]
    fn splat_root(&self, node: usize) -> Factor<S> {
        self.modulus.splat(self.roots[node], self.quotients[node])
    }

    /// Returns (x + wy, x − wy), or its transpose (x + y, w(x − y)).
    #[inline(always)]
    fn apply_butterfly(
        &self,
        x: S::Vector,
        y: S::Vector,
        w: Factor<S>,
    ) -> Pair<S> {
        let m = self.modulus;
        if FORWARD {
            let (x, y) = (m.reduce_lazily(x), m.multiply(y, w));
            (x + y, x + m.twice_p - y)
        } else {
            (m.reduce_lazily(x + y), m.multiply(x + m.twice_p - y, w))
        }
    }

    /// Runs one level on `data`, which is `node`.
    #[inline(always)]
    fn run_radix_2(&self, data: &mut [u32], node: usize) {
        let (simd, root) = (self.modulus.simd, self.splat_root(node));
        let (low, high) = data.split_at_mut(data.len() / 2);
        let high = high.chunks_exact_mut(S::LANES);
        for (a, b) in low.chunks_exact_mut(S::LANES).zip(high) {
            let (x, y) = self.apply_butterfly(simd.load(a), simd.load(b), root);
            simd.store(x, a);
            simd.store(y, b);
        }
    }

    /// Runs two levels on each block of `data`. The blocks are consecutive
    /// nodes from `first_node`.
    #[inline(always)]
    fn run_radix_4(
        &self,
        data: &mut [u32],
        block_length: usize,
        first_node: usize,
    ) {
        let (simd, quarter) = (self.modulus.simd, block_length / 4);
        let blocks = data.chunks_exact_mut(4 * quarter);
        for (block, node) in blocks.zip(first_node..) {
            let root = self.splat_root(node);
            let left = self.splat_root(2 * node);
            let right = self.splat_root(2 * node + 1);
            let (a, block) = block.split_at_mut(quarter);
            let (b, block) = block.split_at_mut(quarter);
            let (c, d) = block.split_at_mut(quarter);
            let low =
                a.chunks_exact_mut(S::LANES).zip(b.chunks_exact_mut(S::LANES));
            let high =
                c.chunks_exact_mut(S::LANES).zip(d.chunks_exact_mut(S::LANES));
            for ((a, b), (c, d)) in low.zip(high) {
                let (mut x0, mut x1) = (simd.load(a), simd.load(b));
                let (mut x2, mut x3) = (simd.load(c), simd.load(d));
                if FORWARD {
                    (x0, x2) = self.apply_butterfly(x0, x2, root);
                    (x1, x3) = self.apply_butterfly(x1, x3, root);
                }
                (x0, x1) = self.apply_butterfly(x0, x1, left);
                (x2, x3) = self.apply_butterfly(x2, x3, right);
                if !FORWARD {
                    (x0, x2) = self.apply_butterfly(x0, x2, root);
                    (x1, x3) = self.apply_butterfly(x1, x3, root);
                }
                simd.store(x0, a);
                simd.store(x1, b);
                simd.store(x2, c);
                simd.store(x3, d);
            }
        }
    }

    /// Runs the level at which two vectors hold `NODES` nodes, if there is one.
    /// `data` is `node`.
    ///
    /// Interleaving two vectors moves the top bit of the lane index to the
    /// vector index, so each butterfly is again between equal lanes. After the
    /// last level, one vector holds the even leaves and the next the odd ones.
    #[inline(always)]
    fn run_intra_vector_level<const NODES: usize>(
        &self,
        data: &mut [u32],
        node: usize,
    ) {
        if const { NODES > S::LANES } {
            return;
        }
        let simd = self.modulus.simd;
        let first_node = node * (data.len() / (2 * S::LANES)) * NODES;
        let (roots, _) = self.roots[first_node..].as_chunks::<NODES>();
        let (quotients, _) = self.quotients[first_node..].as_chunks::<NODES>();
        for (pair, (roots, quotients)) in
            data.chunks_exact_mut(2 * S::LANES).zip(roots.iter().zip(quotients))
        {
            let root = Factor {
                value: simd.load_periodic::<NODES>(roots),
                quotient: simd.load_periodic::<NODES>(quotients),
            };
            let (a, b) = pair.split_at_mut(S::LANES);
            let (mut x, mut y) = (simd.load(a), simd.load(b));
            if FORWARD {
                (x, y) = simd.interleave(x, y);
            }
            (x, y) = self.apply_butterfly(x, y, root);
            if !FORWARD {
                (x, y) = simd.deinterleave(x, y);
            }
            simd.store(x, a);
            simd.store(y, b);
        }
    }

    /// Runs the top two levels of the subtree of `node`, whose values are
    /// `data`, or with `all_levels` the whole subtree.
    #[inline(always)]
    pub fn run_levels(&self, data: &mut [u32], node: usize, all_levels: bool) {
        let level_count =
            if all_levels { (data.len() / S::LANES).ilog2() } else { 2 };
        let top_level = level_count % 2;
        if FORWARD && top_level == 1 {
            self.run_radix_2(data, node);
        }
        if !FORWARD && all_levels {
            self.run_intra_vector_level::<16>(data, node);
            self.run_intra_vector_level::<8>(data, node);
            self.run_intra_vector_level::<4>(data, node);
            self.run_intra_vector_level::<2>(data, node);
        }
        for pass in 0..level_count / 2 {
            let level = match FORWARD {
                true => top_level + 2 * pass,
                false => level_count - 2 - 2 * pass,
            };
            self.run_radix_4(data, data.len() >> level, node << level);
        }
        if FORWARD && all_levels {
            self.run_intra_vector_level::<2>(data, node);
            self.run_intra_vector_level::<4>(data, node);
            self.run_intra_vector_level::<8>(data, node);
            self.run_intra_vector_level::<16>(data, node);
        }
        if !FORWARD && top_level == 1 {
            self.run_radix_2(data, node);
        }
    }
}
