//! Every figure of the book, with its inputs varied: it never panics, and the
//! committed WebAssembly module draws exactly what the source does.

#[allow(dead_code)]
#[path = "../src/bin/recurrences/markdown/page.rs"]
mod page;

use std::{fs, io::Read, panic::catch_unwind, path::Path, sync::LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use flate2::read::GzDecoder;
use recurrences::figures::{Control, ControlKind, Figure, draw, draw_as_text};
use regex::Regex;

/// The request and the caption of each figure in the book.
fn list_figures() -> Vec<(String, String)> {
    let mut figures = Vec::new();
    for path in page::list_pages(Path::new(".")).unwrap() {
        let markdown = fs::read_to_string(path).unwrap();
        let fences = page::parse_fences(&markdown);
        for fence in fences.iter().filter(|fence| fence.has_tag("figure")) {
            let rest = markdown[fence.span.end..].trim_start();
            let caption = rest.lines().take_while(|line| !line.is_empty());
            figures.push((
                format!("{}\n{}", fence.tags[1], fence.text),
                Vec::from_iter(caption).join(" "),
            ));
        }
    }
    assert!(!figures.is_empty(), "the pages have no figure");
    figures
}

fn list_example_requests() -> Vec<String> {
    list_figures().into_iter().map(|(request, _)| request).collect()
}

/// A random text in the format of `example`. It may be invalid.
fn generate_text_in_example_format(
    example: &Control,
    size: usize,
    rng: &mut Rng,
) -> String {
    let Control { text, kind, .. } = example;
    let (items, separator): (Vec<String>, _) = match *kind {
        ControlKind::Number(min, max) => {
            return rng.usize(min..=max + 1).to_string();
        }
        ControlKind::Slider(_, max) => {
            return rng.usize(..=2 * max).to_string();
        }
        ControlKind::Choice(options) => {
            return rng.choice(options).unwrap().to_string();
        }
        _ if text.starts_with(['.', '*']) => {
            let width = rng.usize(1..10);
            let row = |_| {
                (0..width).map(|_| ["*", ".", "."][rng.usize(..3)]).collect()
            };
            ((0..size).map(row).collect(), " / ")
        }
        _ if text
            .contains(|c: char| c.is_alphabetic() || "<>_".contains(c)) =>
        {
            let letter =
                |_| rng.choice(Vec::from_iter(text.chars())).unwrap().into();
            ((0..size).map(letter).collect(), "")
        }
        _ if text.split(' ').all(|edge| edge.rfind('-') > Some(0)) => {
            let edge = |v| format!("{}-{}", rng.usize(1..=v), v + 1);
            ((1..=size).map(edge).collect(), " ")
        }
        _ => {
            let ranges = [0..=0, 0..=1, 1..=2, 1..=6, 1..=15, 0..=99, -99..=99];
            let range = rng.choice(ranges).unwrap();
            let mut items: Vec<i32> =
                (0..size).map(|_| rng.i32(range.clone())).collect();
            if rng.bool() {
                items.sort();
            }
            (items.iter().map(i32::to_string).collect(), ", ")
        }
    };
    items.join(separator)
}

/// A seeded random walk from `request`: each step changes some inputs of the last
/// request that gave a drawing.
fn generate_mutated_requests(request: &str, count: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(8);
    let name = request.lines().next().unwrap();
    let examples = draw(request).unwrap().controls;
    let (mut last_valid, mut variations) =
        (examples.clone(), vec![request.to_string()]);
    for _ in 0..count {
        let size = rng.usize(..21) >> rng.u8(..3);
        let mut request = name.to_string();
        for (example, Control { label, text, .. }) in
            examples.iter().zip(&last_valid)
        {
            let new_text =
                generate_text_in_example_format(example, size, &mut rng);
            request += &format!(
                "\n{label}: {}",
                if rng.bool() { text } else { &new_text }
            );
        }
        let actual = catch_unwind(|| draw(&request).ok());
        if let Some(figure) = actual.unwrap_or_else(|_| panic!("on\n{request}"))
        {
            last_valid = figure.controls;
        }
        variations.push(request);
    }
    variations
}

/// Describes a defect in the result of `request`, which should read `inputs`.
fn find_rendering_defect(request: &str, inputs: &[Control]) -> Option<String> {
    static DEFECT_PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let nouns = "bits|cells|coins|columns|days|differences|digits|discs|edges|\
            edits|entries|floors|items|letters|nodes|numbers|pairs|paths|pegs|\
            pieces|positions|prices|riders|rows|states|steps|stops|tilings|ways";
        let plural = format!(r"(^|[ >])1 (({nouns})\b|(moves|reads)[.,<])");
        // A coordinate that is negative, or far beyond the picture.
        Regex::new(&format!(r#"{plural}| (c?[xy]|width|height)="(-|\d{{5}})"#))
            .unwrap()
    });
    let Figure { svg, summary, controls } = match draw(request) {
        Ok(figure) => figure,
        Err(message) => {
            let message = message.to_string();
            return (message.chars().count() > 100).then_some(message);
        }
    };
    if !controls.iter().map(|c| c.label).eq(inputs.iter().map(|c| c.label)) {
        return Some("it reads other inputs than its example does".into());
    }
    let found = DEFECT_PATTERN.find(&summary).or(DEFECT_PATTERN.find(&svg));
    found.map(|found| found.as_str().into())
}

#[test]
fn any_input_gives_valid_drawing_or_short_error() {
    let find_first_defect = |example: &String| {
        let inputs = draw(example).unwrap().controls;
        generate_mutated_requests(example, 150).iter().find_map(|request| {
            let defect = find_rendering_defect(request, &inputs)?;
            Some(format!("{}: {defect}", request.replace('\n', " · ")))
        })
    };
    let defects: Vec<_> =
        list_example_requests().iter().filter_map(find_first_defect).collect();
    assert!(defects.is_empty(), "{}", defects.join("\n"));
}

/// Each code span in a caption is an input for the reader to try: either
/// `Label: value`, or a value that some typed control must accept.
#[test]
fn inputs_suggested_by_captions_are_accepted() {
    let mut rejected = Vec::new();
    let mut suggestion_count = 0;
    for (request, caption) in list_figures() {
        let name = request.lines().next().unwrap();
        let controls = draw(&request).unwrap().controls;
        for suggestion in caption.split('`').skip(1).step_by(2) {
            suggestion_count += 1;
            // The first line with a label is the one that is read.
            let is_accepted = |Control { label, kind, .. }: &Control| {
                let value = suggestion.strip_prefix(&format!("{label}:"));
                let is_typed = !matches!(kind, ControlKind::Slider(..));
                let line = format!("{label}: {}", value.unwrap_or(suggestion));
                let request = request.replacen('\n', &format!("\n{line}\n"), 1);
                (is_typed || value.is_some()) && draw(&request).is_ok()
            };
            if !controls.iter().any(is_accepted) {
                rejected.push(format!("{name} rejects `{suggestion}`"));
            }
        }
    }
    assert!(suggestion_count > 0, "no caption suggests an input");
    assert!(rejected.is_empty(), "{}", rejected.join("\n"));
}

#[test]
fn committed_wasm_module_is_up_to_date() {
    let script = fs::read_to_string("book/src/assets/figures.js").unwrap();
    assert!(script.len() < 400_000);
    let compressed =
        BASE64_STANDARD.decode(script.split('"').nth(1).unwrap()).unwrap();
    let mut bytes = Vec::new();
    GzDecoder::new(&compressed[..]).read_to_end(&mut bytes).unwrap();
    let engine = wasmi::Engine::default();
    let module = wasmi::Module::new(&engine, &bytes).unwrap();
    let mut store = wasmi::Store::new(&engine, ());
    let instance = wasmi::Instance::new(&mut store, &module, &[]).unwrap();
    let push = instance.get_typed_func::<u32, ()>(&store, "push").unwrap();
    let draw = instance.get_typed_func::<(), u32>(&store, "draw").unwrap();
    let memory = instance.get_memory(&store, "memory").unwrap();
    for request in list_example_requests()
        .iter()
        .flat_map(|r| generate_mutated_requests(r, 6))
    {
        request
            .bytes()
            .for_each(|byte| push.call(&mut store, byte.into()).unwrap());
        let start = draw.call(&mut store, ()).unwrap() as usize;
        let actual =
            memory.data(&store)[start..].split(|&byte| byte == 0).next();
        assert!(
            actual == Some(draw_as_text(&request).as_bytes()),
            "run scripts/build-figures; it differs on\n{request}"
        );
    }
}

#[test]
fn number_list_accepts_common_separators() {
    let summary = |riders: &str| {
        draw(&format!("building\nRiders: {riders}\nStops:  2 "))
            .map(|f| f.summary)
    };
    for riders in [
        "2,7,1,4,6,4",
        " 2, 7, 1,  4, 6, 4,",
        "[2; 7 1\u{a0}4\t6 +4]",
        "２，７、1；4　6 4",
    ] {
        assert_eq!(
            summary(riders).unwrap(),
            "Stop at 2, 5. The walking totals 11."
        );
    }
    for (riders, message) in [
        ("", "Riders: give 1 to 16 numbers."),
        ("1 2.5", "Riders: “2.5” is not a whole number from 0 to 99."),
        ("-1", "Riders: “-1” is not a whole number from 0 to 99."),
    ] {
        assert_eq!(summary(riders).unwrap_err().to_string(), message);
    }
}
