use crate::problems::prelude::*;

/// A whole input that is a count, and then that many values.
pub fn read_length_prefixed_list(input: &mut InputReader) -> Result<Vec<i64>> {
    let n =
        input.read_bounded_usize("the number of values", 0, limits::LIST)?;
    let values = input.read_list(n, |input| input.read_i64("a value"))?;
    input.expect_end_of_input()?;
    Ok(values)
}

type Edges = Vec<(usize, usize)>;

pub const TREE_SPEC: &str = "n:1..2e5 / tree(n)";
pub const SAMPLE_TREE: &str = "7\n1 2\n1 3\n2 4\n3 5\n5 6\n5 7\n";
pub const DEEP_TREE_NOTE: &str = "The tree may be one long path. `check` lets the stack \
    use all the memory, but a recursion that deep can overflow a usual stack.";

/// The last `count` pairs of the input, with nodes numbered from 1.
pub fn read_edges_and_expect_eof(
    input: &mut InputReader,
    count: usize,
    n: usize,
) -> Result<Edges> {
    let edges = input.read_edges(count, n)?;
    input.expect_end_of_input().map(|()| edges)
}

pub fn read_tree(input: &mut InputReader) -> Result<(usize, Edges)> {
    let n =
        input.read_bounded_usize("the number of nodes", 1, limits::NODES)?;
    Ok((n, read_edges_and_expect_eof(input, n - 1, n)?))
}
