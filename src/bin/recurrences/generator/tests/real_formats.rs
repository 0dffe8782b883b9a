//! The input formats of varied contest problems, with their sizes reduced.

use super::generate_inputs;
use crate::input_spec::InputSpec;
use crate::input_spec::validate::validate_input;

/// Problems whose format and guarantees a specification states in full.
const EXACT: [(&str, &str); 25] = [
    ("CSES Increasing Array", "n:1..40 / x[n]:1..1e9"),
    ("CSES Missing Number", "n:2..40 / x[n-1]:1..n distinct"),
    ("CSES Repetitions", "s[1..40]:{ACGT}"),
    (
        "CSES Collecting Numbers II",
        "n:1..40 m:1..40 / x[n]:permutation / m times (a:1..n b:1..n)",
    ),
    ("CSES Movie Festival", "n:1..40 / n times (a:1..1e9-1 b:a+1..1e9)"),
    (
        "CSES Dynamic Range Sum Queries",
        "n:1..40 q:1..40 / x[n]:1..1e9 / q times (1 k:1..n u:1..1e9 | 2 a:1..n b:a..n)",
    ),
    (
        "CSES Salary Queries",
        "n:1..40 q:1..40 / p[n]:1..1e9 / q times (\"!\" k:1..n x:1..1e9 | \"?\" a:1..1e9 b:a..1e9)",
    ),
    (
        "CSES Company Queries I",
        "n:1..40 q:1..40 / e[n-1]:1..i / q times (x:1..n k:1..n)",
    ),
    ("CSES List Removals", "n:1..40 / x[n]:1..1e9 / p[n]:1..n-i+1"),
    ("CSES Tree Diameter", "n:1..40 / tree(n)"),
    ("CSES Counting Rooms", "n:1..20 m:1..20 / n times (s[m]:{.#})"),
    ("CSES Building Roads", "n:2..20 m:1..n*(n-1)/2 / graph(n, m) simple"),
    (
        "CSES Planets Queries I",
        "n:1..40 q:1..40 / t[n]:1..n / q times (x:1..n k:0..1e9)",
    ),
    ("AtCoder DP G, Longest Path", "n:2..20 m:1..n*(n-1)/2 / dag(n, m) simple"),
    ("AtCoder DP I, Coins", "k:0..20 // 2*k+1 / p[2*k+1]:0.01..0.99"),
    ("AtCoder DP T, Permutation", "n:2..40 / s[n-1]:{<>}"),
    (
        "AtCoder ABC 051 D",
        "n:2..20 m:n-1..n*(n-1)/2 / graph(n, m, c:1..1000) simple connected",
    ),
    (
        "AtCoder practice2 A",
        "n:1..40 q:1..40 / q times (t:0..1 u:0..n-1 v:0..n-1)",
    ),
    ("Codeforces 158A", "n:1..50 k:1..n / a[n]:0..100 descending"),
    ("Codeforces 282A", "n:1..40 / n times (s:{X++,++X,X--,--X})"),
    ("Codeforces 1352C", "t:1..40 / t times (n:2..1e9 k:1..1e9)"),
    ("Codeforces 1821E", "t:1..9 / t times (k:0..5 / s[2..40]:{()} balanced)"),
    ("Library Checker, Tree Diameter", "n:1..40 / tree(n, c:1..1e9) from 0"),
    (
        "Library Checker, LCA",
        "n:2..40 q:1..40 / p[n-1]:0..i-1 / q times (u:0..n-2 v:u+1..n-1)",
    ),
    ("IOI 1994, The Triangle", "n:2..20 / n times (a[i]:0..99)"),
];

/// Problems with a guarantee that only the user's own generator can keep.
const INEXACT: [(&str, &str); 5] = [
    (
        "CSES Labyrinth: one A and one B",
        "n:1..20 m:1..20 / n times (s[m]:{.#AB})",
    ),
    (
        "CSES Convex Hull: distinct points",
        "n:3..40 / n times (x:-1e9..1e9 y:-1e9..1e9)",
    ),
    (
        "CSES Polygon Area: a simple polygon",
        "n:3..40 / n times (x:-99..99 y:-99..99)",
    ),
    (
        "CSES Shortest Routes I: all reachable from 1",
        "n:1..20 m:n..40 / graph(n, m, c:1..1e9) connected",
    ),
    (
        "Codeforces 706D: only present values are removed",
        "q:1..40 / q times (op:{+,-,?} x:1..1e9)",
    ),
];

#[test]
fn online_judge_input_specs_generate_valid_inputs() {
    for (problem, text) in EXACT.into_iter().chain(INEXACT) {
        let spec = InputSpec::parse(text).expect(problem);
        for input in generate_inputs(text, 0) {
            validate_input(&spec, &input);
        }
    }
}
