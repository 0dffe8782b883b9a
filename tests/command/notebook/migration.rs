//! Work from an earlier book or an earlier format still opens.

use std::collections::HashSet;
use std::fs::{self, File};

use flate2::read::GzDecoder;
use serde_json::{Value, json};

use super::{
    CELL, NotebookServer, build_save_request, start_one_cell_server,
    write_one_page_book,
};

#[test]
fn record_without_id_maps_to_similar_block_or_is_orphaned() {
    let (directory, server) = start_one_cell_server();
    let id = server.find_block("a", "cell")["id"].take();
    let text = "let s = \"'''\\n\r\t\0 四\"; // \"\"\"\nmine()\n";
    server.save_changes(&id, json!({}), json!({ "text": text }));
    drop(server);
    let rewritten = CELL.replace("coins", "row").replace('7', "1_000");
    for (page, markdown) in [
        ("a", CELL),
        ("part/b", &format!("## Moved\n\n{CELL}")),
        ("a", &rewritten),
    ] {
        write_one_page_book(directory.path(), page, markdown);
        let server = NotebookServer::start_without_rust(directory.path());
        let block = server.find_block(page, "cell");
        assert_eq!(block["record"]["text"], text, "{markdown}");
        assert_eq!(server.load_page(page)["orphans"], json!([]));
        assert_eq!(server.load_page("other")["blocks"], json!([]));
    }
    write_one_page_book(directory.path(), "a", "No code is left.");
    let server = NotebookServer::start_without_rust(directory.path());
    for page in ["a", "plan"] {
        assert_eq!(
            server.load_page(page)["orphans"][0]["texts"],
            json!([text])
        );
    }
    assert_eq!(server.load_page("other")["orphans"], json!([]));
    let result = server.call_api(build_save_request(&id, json!({}), json!({})));
    assert!(result.unwrap_err().contains("Copy your text"));
}

#[test]
fn saved_record_is_matched_by_id_after_page_rewrites() {
    let directory = tempfile::tempdir().unwrap();
    let mut expected = Value::Null;
    for (page, code) in [("a", "1 < 2"), ("b/c", "true"), ("d", "!false")] {
        let fence = format!("```rust id=0000abcd\nassert!({code});\n```\n");
        write_one_page_book(
            directory.path(),
            page,
            &format!("{fence}\n{CELL}"),
        );
        let server = NotebookServer::start_without_rust(directory.path());
        let block = server.find_block(page, "cell");
        assert_eq!(block["record"]["text"], expected);
        let base = json!({ "text": expected });
        expected = page.into();
        server.save_changes(&block["id"], base, json!({ "text": expected }));
    }
}

#[test]
fn identical_blocks_under_one_heading_have_separate_records() {
    let directory = tempfile::tempdir().unwrap();
    write_one_page_book(directory.path(), "a", &CELL.repeat(2));
    let server = NotebookServer::start_without_rust(directory.path());
    let id = &server.list_blocks("a", "cell")[1]["id"];
    server.save_changes(id, json!({}), json!({ "text": "second" }));
    let blocks = server.list_blocks("a", "cell");
    assert!(blocks[0]["record"].is_null());
    assert_eq!(blocks[1]["record"]["text"], "second");
}

#[test]
fn question_key_contains_preceding_paragraph() {
    let directory = tempfile::tempdir().unwrap();
    let question =
        "Why?\n\n```rust,question\nprint!(\"1\");\n```\n```output\n1\n```";
    write_one_page_book(directory.path(), "a", &format!("{CELL}\n{question}"));
    let server = NotebookServer::start_without_rust(directory.path());
    assert_eq!(server.find_block("a", "question")["key"]["original"], "Why?\n");
}

#[test]
fn version_1_file_loads_all_fields_and_migrates_on_save() {
    let (directory, server) = start_one_cell_server();
    let toml = "version = 1\npage = 'a'\nheading = 'A page'\nkind = 'cell'\n\
        original = 'let coins = 7;'\nrevision = 3\nsolved = true\n\
        language = 'rs'\ntext = 'mine'\ninput = '4'\ndisplaced = ['older']\n";
    let path = directory.path().join("work/any name.work.toml");
    fs::write(&path, toml).unwrap();
    let mut expected: Value = toml::from_str(toml).unwrap();
    expected["version"] = 2.into();
    let block = server.find_block("a", "cell");
    assert_eq!(block["record"], expected);
    assert_eq!(fs::read_to_string(&path).unwrap(), toml);

    server.save_changes(&block["id"], json!({}), json!({}));
    expected["revision"] = 4.into();
    expected["original"] = block["key"]["original"].clone();
    let stored = fs::read_to_string(&path).unwrap();
    assert_eq!(toml::from_str::<Value>(&stored).unwrap(), expected);
}

/// Each `(block id, record)` on the study plan. An orphan's block id is null.
fn list_study_plan_records(server: &NotebookServer) -> Vec<(Value, Value)> {
    let plan = server.load_page("plan");
    assert_eq!(plan["errors"], json!([]));
    let entries = ["blocks", "orphans"].map(|k| plan[k].as_array().unwrap());
    (entries.into_iter().flatten())
        .filter(|entry| !entry["record"].is_null())
        .map(|entry| (entry["id"].clone(), entry["record"].clone()))
        .collect()
}

/// `released_blocks.json.gz` lists the key and hash of each block that was
/// released with format version 1.
fn assert_released_block_records_load(server: &NotebookServer, work: &str) {
    let fixture = File::open("tests/fixtures/released_blocks.json.gz").unwrap();
    let json = std::io::read_to_string(GzDecoder::new(fixture)).unwrap();
    let mut edits: Vec<Value> = serde_json::from_str(&json).unwrap();
    assert_eq!(edits.len(), 612);
    for edit in &mut edits {
        let id = edit["id"].as_str().unwrap().to_string();
        edit["text"] = format!("// my edit of {id}").into();
        edit["revision"] = 1.into();
        edit["solved"] = false.into();
        let mut table = toml::Table::try_from(&edit).unwrap();
        table.remove("id");
        let toml = format!("version = 1\n{table}");
        fs::write(format!("{work}/{id}.work.toml"), toml).unwrap();
        edit["version"] = 2.into();
    }

    let (records, book_ids) =
        (list_study_plan_records(server), list_code_fence_ids());
    assert_eq!(records.len(), edits.len());
    for edit in &edits {
        let id = edit["id"].as_str().unwrap();
        let (block_id, record) =
            records.iter().find(|(_, r)| r["text"] == edit["text"]).unwrap();
        assert_eq!(record, edit);
        let expected = book_ids.iter().find(|book_id| *book_id == id);
        assert_eq!(*block_id, json!(expected), "the block of {id}");
    }
}

/// The released command saved the files in `work_version_1`.
fn assert_version_1_files_load(server: &NotebookServer, work: &str) {
    let mut files: Vec<Value> = Vec::new();
    for entry in fs::read_dir("tests/fixtures/work_version_1").unwrap() {
        let entry = entry.unwrap();
        let toml = fs::read_to_string(entry.path()).unwrap();
        fs::write(format!("{work}/{}", entry.file_name().display()), &toml)
            .unwrap();
        files.push(toml::from_str(&toml).unwrap());
    }
    let records = list_study_plan_records(server);
    assert_eq!((files.len(), records.len()), (10, 10));
    for mut expected in files {
        let (block_id, actual) = (records.iter())
            .find(|(_, record)| record["original"] == expected["original"])
            .unwrap();
        expected["version"] = 2.into();
        if expected["kind"] == "problem" {
            assert!(block_id.is_string());
            if let Some(text) = expected.as_object_mut().unwrap().remove("text")
            {
                expected["solutions"] = json!({ "py": text });
            }
        } else {
            assert!(block_id.is_null() || *block_id == actual["id"]);
            expected["id"] = actual["id"].as_str().unwrap().into();
        }
        if expected["kind"] == "starter" {
            expected["solved_text"] = expected["text"].clone();
        }
        assert_eq!(*actual, expected);
    }
}

#[test]
fn released_record_loads_by_block_id_or_as_orphan() {
    // One server for both fixtures, since it builds the whole book.
    let directory = tempfile::tempdir().unwrap();
    let server = NotebookServer::start_without_rust(directory.path());
    let work = directory.path().join("work").display().to_string();
    assert_version_1_files_load(&server, &work);
    fs::remove_dir_all(&work).and_then(|()| fs::create_dir(&work)).unwrap();
    assert_released_block_records_load(&server, &work);
}

/// Lists the `id=` value of every Rust fence in the book.
fn list_code_fence_ids() -> Vec<String> {
    let mut ids = Vec::new();
    for entry in walkdir::WalkDir::new("book/src").into_iter().flatten() {
        if entry.path().extension().is_some_and(|suffix| suffix == "md") {
            let markdown = fs::read_to_string(entry.path()).unwrap();
            let fences = markdown.lines().filter(|l| l.contains("```rust"));
            ids.extend(
                fences.filter_map(|l| Some(l.split_once("id=")?.1.into())),
            );
        }
    }
    ids
}

#[test]
fn fence_ids_are_unique_and_have_eight_hex_digits() {
    let mut seen = HashSet::new();
    for id in list_code_fence_ids() {
        assert!(id.len() == 8 && u32::from_str_radix(&id, 16).is_ok(), "{id}");
        assert!(seen.insert(id.clone()), "two fences have id={id}");
    }
    assert!(!seen.is_empty());
}
