use crate::figures::draw;

fn render_figure_summary(request: &str) -> Result<String, String> {
    draw(request).map(|f| f.summary).map_err(|error| error.to_string())
}

#[test]
fn caption_inputs_give_expected_summaries() {
    for (request, expected) in [
        ("games\nMoves: 1 2\nCoins: 3", "2 + 1"),
        ("multiples\nModulus: 12\nNumber: 2", "no inverse"),
        (
            "handfuls\nValues: 1 2 5\nTotal: 8\nEach value: once\nStep: 27",
            "= 1.",
        ),
        ("grid-routes\nGrid: *\nStep: 1", "0 paths"),
        ("grid-routes\nGrid: ** / **\nStep: 1", "0 paths"),
        ("grid-routes\nGrid: . . . .\nStep: 4", "R(0, 3)"),
        ("gentle\nMaximum value: 3\nArray: 1 _ _\nStep: 1", "5 arrays"),
        ("waiting\nPiles: 1 2 3\nStep: 1", "E(1, 0, 0)"),
        (
            "squaring\nMatrix, row by row: 2 1 1 4\nSteps: 4\nEntry: 1",
            "state 0",
        ),
        ("mending\nTerms: 0 1 4 9 16 25 36 49\nTerms read: 8", "order 3"),
        (
            "mending\nTerms: 2 3 5 7 11 13 17 19\nTerms read: 8",
            "No term is spare",
        ),
        (
            "misses\nKnown recurrence: 6 -7\nFirst terms: 2 8\nGuess: 7 -13 7\nStep: 1",
            "5 terms fit",
        ),
        ("weights\nRecurrence: 6 -7\nTerm: 2", "−7 a(0) + 6 a(1)"),
    ] {
        let actual = render_figure_summary(request).expect(request);
        assert!(actual.contains(expected), "{request}: {actual}");
    }
}

#[test]
fn partitions_figure_reports_duplicate_value() {
    let request = "handfuls\nValues: 1 1 2\nTotal: 4\nEach value: any number of times\nStep: 1";
    assert_eq!(
        render_figure_summary(request),
        Err("Values: 1 is repeated. Give it once.".into())
    );
}
