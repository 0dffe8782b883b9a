use crate::figures::draw;

#[test]
fn caption_inputs_give_expected_summaries() {
    for (request, expected) in [
        ("josephus\nChildren: 10\nRemoved: 9", "Child 5 is the survivor."),
        ("josephus\nChildren: 5\nRemoved: 2", "1, 3, 5 remain. Child 1 leaves"),
        (
            "summation-factor\na(0): 1\np: 1 2 3\nq: -1 1 -1\nStep: 3",
            "1 − 1/1 + 1/2 − 1/6 = 2/6.",
        ),
        ("recursion-tree\na: 2\nb: 2\nf(n): n\nHeight: 4", "T(16) = 80,"),
        ("recursion-tree\na: 3\nb: 2\nf(n): n\nHeight: 4", "Θ(n^1.58)"),
        ("recursion-tree\na: 9\nb: 3\nf(n): n\nHeight: 6", "Θ(n^2)"),
        ("recursion-tree\na: 1\nb: 4\nf(n): n^3\nHeight: 6", "root dominates"),
        ("recursion-tree\na: 2\nb: 2\nf(n): n log n\nHeight: 2", "n log² n"),
        (
            "characteristic-roots\nCoefficients: 1 2\nRatio r: -1\nStep: 1",
            "−1 + 2 = 1, and the guess is 1. −1 is a root.",
        ),
        ("series-product\nA: 1 1 2 3\nB: 1 -1 -1\nStep: 4", "3 − 2 − 1 = 0."),
        ("catalan\nPairs: 4\nStep: 10", "5 + 2 + 2 + 5 = 14."),
        ("butterflies\nCoefficients: 1 2 3 4\nStep: 18", "≡ 15 modulo 17."),
        ("bostan-mori\nRecurrence: 1 1\nTerm: 5\nStep: 3", "1, −7, 1."),
        ("bostan-mori\nRecurrence: 3 3\nTerm: 11\nStep: 5", "index is 0"),
        ("pentagonal\nTotal: 15\nStep: 15", "= 176."),
    ] {
        let actual = draw(request).unwrap().summary;
        assert!(actual.contains(expected), "{request}\n{actual}");
    }
}
