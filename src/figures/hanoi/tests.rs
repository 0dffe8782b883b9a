use crate::figures::draw;

#[test]
fn summary_for_one_disc_is_singular() {
    for (request, summary) in [
        ("bits\nDiscs: 1", "1 disc needs 1 bit on three pegs, and 1 on four."),
        (
            "merge\nPegs: 4\nDiscs: 3",
            "For 3 discs, the smallest differences add up to 5, with 1 disc parked.",
        ),
        (
            "differences\nPegs: 4\nDiscs: 1",
            "For 1 disc, the filled boxes add up to 1.",
        ),
    ] {
        assert_eq!(draw(request).unwrap().summary, summary);
    }
}
