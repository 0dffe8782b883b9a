//! Matrix exponentiation.

// ANCHOR: multiply_matrices
type Matrix = Vec<Vec<u64>>;

/// Returns the product of two square matrices, modulo p.
fn multiply_matrices(a: &Matrix, b: &Matrix, p: u64) -> Matrix {
    let s = a.len();
    let mut c = vec![vec![0; s]; s];
    for i in 0..s {
        for k in 0..s {
            for j in 0..s {
                c[i][j] = (c[i][j] + a[i][k] * b[k][j]) % p;
            }
        }
    }
    c
}
// ANCHOR_END: multiply_matrices

// ANCHOR: pow_matrix
// USES: src/counting/matrix.rs:multiply_matrices
pub(crate) fn pow_matrix(m: &Matrix, n: u64, p: u64) -> Matrix {
    if n == 0 {
        let mut identity = vec![vec![0; m.len()]; m.len()];
        for (i, row) in identity.iter_mut().enumerate() {
            row[i] = 1;
        }
        return identity;
    }
    let half = pow_matrix(m, n / 2, p);
    let square = multiply_matrices(&half, &half, p);
    if n % 2 == 0 { square } else { multiply_matrices(&square, m, p) }
}
// ANCHOR_END: pow_matrix

// ANCHOR: count_walks_by_matrix
// USES: src/counting/matrix.rs:pow_matrix
pub(super) fn count_walks_by_matrix(
    states: usize,
    edges: &[(usize, usize)],
    (start, goal): (usize, usize),
    n: u64,
    p: u64,
) -> u64 {
    let mut m = vec![vec![0; states]; states];
    for &(from, to) in edges {
        m[from][to] = (m[from][to] + 1) % p;
    }
    pow_matrix(&m, n, p)[start][goal]
}
// ANCHOR_END: count_walks_by_matrix
