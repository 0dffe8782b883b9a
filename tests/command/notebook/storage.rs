//! Saving work: concurrent tabs, kills, and files that cannot be read.

use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{NotebookServer, build_save_request, start_one_cell_server};

fn start_server_with_cell_id() -> (TempDir, NotebookServer, Value) {
    let (directory, server) = start_one_cell_server();
    let id = server.find_block("a", "cell")["id"].take();
    (directory, server, id)
}

fn build_save_text_request(
    id: &Value,
    base: Option<&str>,
    text: &str,
) -> Value {
    build_save_request(id, json!({ "text": base }), json!({ "text": text }))
}

#[test]
fn stale_save_overwrites_and_backs_up_newer_text() {
    let (directory, first, id) = start_server_with_cell_id();
    let second = NotebookServer::start_without_rust(directory.path());
    first.call_api(build_save_text_request(&id, None, "first")).unwrap();
    let record =
        first.call_api(build_save_text_request(&id, Some("first"), "second"));
    assert!(record.unwrap()["displaced"].is_null());
    second
        .call_api(build_save_text_request(&id, Some("first"), "outdated"))
        .unwrap();
    let record = first.find_block("a", "cell")["record"].take();
    assert_eq!(record["text"], "outdated");
    assert_eq!(record["displaced"], json!(["second"]));

    thread::scope(|scope| {
        for (index, server) in [&first, &second].repeat(4).iter().enumerate() {
            let (server, call) = (
                *server,
                build_save_text_request(&id, None, &index.to_string()),
            );
            scope.spawn(move || server.call_api(call).unwrap());
        }
    });
    let record = second.find_block("a", "cell")["record"].take();
    assert_eq!(record["displaced"].as_array().unwrap().len(), 9);

    // Dismissing one text keeps those that the tab has not loaded.
    let base = json!({ "displaced": ["second"] });
    let record = first.save_changes(&id, base, json!({ "displaced": [] }));
    let displaced = record["displaced"].as_array().unwrap();
    assert!(displaced.len() == 8 && !displaced.contains(&json!("second")));
}

#[test]
fn two_stale_saves_preserve_solved_flag() {
    let (_directory, server, id) = start_server_with_cell_id();
    let solved = json!({ "solved": true, "text": "ok", "solved_text": "ok" });
    server.save_changes(&id, json!({}), solved);
    for (base, text) in [(None, "old"), (Some("old"), "older")] {
        let base = json!({ "solved": false, "text": base });
        let edited = json!({ "solved": false, "text": text });
        let record = server.save_changes(&id, base, edited);
        assert!(record["solved"] == true && record["solved_text"] == "ok");
    }
    // The study plan can still clear it.
    let record = server.save_changes(&id, json!({ "solved": true }), json!({}));
    assert_eq!(record["solved"], false);
}

#[test]
fn problem_keeps_one_solution_for_each_language() {
    let (_directory, server) = start_one_cell_server();
    let id = server.find_block("problems/cses-1633", "problem")["id"].take();
    // Each save comes from a tab that has seen none of the others.
    let records = [("rs", "1"), ("cpp", "2"), ("py", "3"), ("py", "4")].map(
        |(language, source)| {
            let edited = json!({ "solutions": { language: source } });
            server.save_changes(&id, json!({}), edited)
        },
    );
    let expected = json!({ "rs": "1", "cpp": "2", "py": "4" });
    assert_eq!(records[3]["solutions"], expected);
    assert_eq!(records[3]["displaced"], json!(["3"]));
}

#[test]
fn kill_during_save_leaves_old_or_new_text_and_no_temporary_file() {
    let (directory, mut server, id) = start_server_with_cell_id();
    let work_directory = directory.path().join("work");
    let texts = ["a", "b"].map(|character| character.repeat(1 << 18));
    server.call_api(build_save_text_request(&id, None, &texts[0])).unwrap();
    // What a kill leaves, in case no round below happens to hit that moment.
    fs::write(work_directory.join(".saving"), "text = 'cut sh").unwrap();
    server = NotebookServer::start_without_rust(directory.path());
    for round in 0..=8 {
        let files = fs::read_dir(&work_directory).unwrap();
        let mut names = Vec::from_iter(files.map(|f| f.unwrap().file_name()));
        names.sort();
        assert_eq!(names, [".lock", "a-cell-1.work.toml"]);
        let page = server.load_page("a");
        assert_eq!(page["errors"], json!([]));
        let stored = page["blocks"][0]["record"]["text"].as_str().unwrap();
        assert!(texts.iter().any(|text| stored == text));
        if round < 8 {
            let call =
                build_save_text_request(&id, Some(stored), &texts[round % 2]);
            let _pending =
                server.open_connection(&server.format_post_request(&call));
            thread::sleep(Duration::from_millis(1 << round));
            drop(server);
            server = NotebookServer::start_without_rust(directory.path());
        }
    }
}

#[test]
fn unreadable_file_is_reported_and_never_replaced() {
    let (directory, server, id) = start_server_with_cell_id();
    let files = [(1, "version = 3"), (2, "text = 'cut sh")];
    let get_path = |number| {
        directory.path().join(format!("work/a-cell-{number}.work.toml"))
    };
    for (number, text) in files {
        fs::write(get_path(number), text).unwrap();
    }
    server.call_api(build_save_text_request(&id, None, "mine")).unwrap();
    let errors = server.load_page("a")["errors"].to_string();
    assert!(errors.contains("a newer release") && errors.contains("a-cell-2"));
    for (number, text) in files {
        assert_eq!(fs::read_to_string(get_path(number)).unwrap(), text);
    }
}

#[test]
fn failed_save_names_the_directory() {
    let (directory, server, id) = start_server_with_cell_id();
    fs::remove_dir_all(directory.path().join("work")).unwrap();
    fs::write(directory.path().join("work"), "a file").unwrap();
    let error = server
        .call_api(build_save_text_request(&id, None, "mine"))
        .unwrap_err();
    assert!(error.contains("cannot write in"), "{error}");
}
