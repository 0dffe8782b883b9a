//! Who may read the book and call the API, and how large a request may be.

use std::net::TcpStream;

use serde_json::json;

use super::{NotebookServer, start_one_cell_server};

fn send_get(
    server: &NotebookServer,
    target: &str,
    headers: &str,
) -> (u16, String) {
    server.send_request(&format!(
        "GET {target} HTTP/1.1\r\nHost: {}\r\nConnection: close\r\n{headers}\r\n",
        server.host
    ))
}

fn format_valid_post_request(server: &NotebookServer) -> String {
    server.format_post_request(&json!({ "call": "load_page", "page": "a" }))
}

#[test]
fn server_binds_one_loopback_address_with_a_fresh_token() {
    let (directory, first) = start_one_cell_server();
    let second = NotebookServer::start_without_rust(directory.path());
    assert!(first.token.len() == 48 && first.token != second.token);
    let port = first.host.strip_prefix("127.0.0.1:").unwrap();
    // A server bound to every address would answer on this one too.
    assert!(TcpStream::connect(format!("127.0.0.2:{port}")).is_err());
}

#[test]
fn get_needs_token_or_cookie_and_post_needs_token_header() {
    let (directory, server) = start_one_cell_server();
    let token = &server.token;
    for target in ["/", "/a.html", "/?token=", &format!("/?token={token}0")] {
        assert_eq!(send_get(&server, target, "").0, 403, "{target}");
    }
    let (status, response) = send_get(&server, &format!("/?token={token}"), "");
    assert!(status == 200 && response.contains("/notebook/main.js"));
    assert!(!response.contains(token) && response.contains("HttpOnly"));
    let set_cookie = response.split_once("set-cookie: ").unwrap().1;
    let cookie = set_cookie.split_once(';').unwrap().0;
    let cookie = format!("Cookie: other=四; {cookie}");
    assert_eq!(send_get(&server, "/a.html", &format!("{cookie}\r\n")).0, 200);
    let other = NotebookServer::start_without_rust(directory.path());
    let ports = [&server, &other].map(|s| s.host.rsplit(':').next().unwrap());
    let foreign_cookie = cookie.replacen(ports[0], ports[1], 1) + "\r\n";
    assert_eq!(send_get(&other, "/a.html", &foreign_cookie).0, 403);

    let valid = format_valid_post_request(&server);
    let header = format!("Authorization: token {token}");
    assert_eq!(server.send_request(&valid).0, 200);
    for invalid in [
        valid.replace(&header, &cookie),
        valid.replace(&header, "Authorization: token "),
        valid
            .replace(&header, "A: b")
            .replace("/api", &format!("/api?token={token}")),
    ] {
        assert_eq!(server.send_request(&invalid).0, 403, "{invalid}");
    }
}

#[test]
fn foreign_host_or_origin_is_refused_even_with_the_token() {
    let (_directory, server) = start_one_cell_server();
    let (valid, host) = (format_valid_post_request(&server), &server.host);
    let set_origin = |origin| valid.replace(&format!("http://{host}"), origin);
    for invalid in [
        valid.replace(host, "other.invalid"),
        valid.replace("127.0.0.1", "localhost.other.invalid"),
        valid.replace("Host:", "Guest:"),
        set_origin("http://127.0.0.1:1"),
        set_origin("http://other.invalid"),
        set_origin("null"),
    ] {
        assert_eq!(server.send_request(&invalid).0, 403, "{invalid}");
    }
    let by_name = valid.replace("127.0.0.1", "localhost");
    assert_eq!(server.send_request(&by_name).0, 200);
    for request in [valid.replace("POST", "OPTIONS"), set_origin("null"), valid]
    {
        let response = server.send_request(&request).1.to_lowercase();
        assert!(response.contains("frame-ancestors 'self'"));
        assert!(response.contains("nosniff"));
        assert!(!response.contains("access-control"));
    }
}

/// Any user of the machine can read a command line, and a snap browser can read
/// only the visible directories of the home directory.
#[cfg(target_os = "linux")]
#[test]
fn browser_argument_is_private_home_file_not_token() {
    let directory = crate::TestDirectory::new();
    super::write_one_page_book(directory.path(), "a", super::CELL);
    let script = r#"#!/bin/sh
        PATH=/usr/bin:/bin
        { echo "$@"; stat -c %a "${1%/*}"; cat "$1"; } >part; mv part seen"#;
    directory
        .write_file("browser", script)
        .run_shell("chmod +x browser; mkdir home");
    let home = directory.path().join("home");
    let mut command = NotebookServer::build_server_command(directory.path());
    command.env("BROWSER", "./browser").env("HOME", &home).env("PATH", "");
    let mut server = NotebookServer::spawn(&mut command);
    assert!(super::wait_until(|| directory.path().join("seen").exists()));
    let seen = directory.read_file("seen");
    let [argument, mode, html] = seen.lines().collect::<Vec<_>>()[..] else {
        panic!("{seen}")
    };
    assert!(!argument.contains(&server.token) && html.contains(&server.token));
    assert_eq!(mode, "700");
    assert!(argument.starts_with(&format!("{}/recurrences-", home.display())));

    directory.run_shell(&format!("kill {}", server.child.id()));
    server.child.wait().unwrap();
    assert_eq!(home.read_dir().unwrap().count(), 0);
}

#[test]
fn path_outside_the_book_is_not_found() {
    let (directory, server) = start_one_cell_server();
    let absolute = format!("/{}/README.md", directory.path().display());
    for path in [
        "/../README.md",
        "/%2e%2e/README.md",
        "/notebook/../../../README.md",
        "/.recurrences-files",
        "/work/.lock",
        &absolute,
    ] {
        let target = format!("{path}?token={}", server.token);
        assert_eq!(send_get(&server, &target, "").0, 404, "{path}");
    }
}

/// Under `nosniff`, a browser rejects a script or style sheet of another type.
#[test]
fn static_file_has_its_content_type() {
    let (_directory, server) = start_one_cell_server();
    for (path, content_type) in [
        ("/a.html", "text/html; charset=utf-8"),
        ("/notebook/main.js", "text/javascript; charset=utf-8"),
        ("/notebook/notebook.css", "text/css; charset=utf-8"),
        ("/recurrences.epub", "application/epub+zip"),
    ] {
        let target = format!("{path}?token={}", server.token);
        let expected = format!("content-type: {content_type}\r\n");
        assert!(send_get(&server, &target, "").1.contains(&expected), "{path}");
    }
}

#[test]
fn malformed_or_oversized_request_is_refused_and_server_keeps_running() {
    let (_directory, server) = start_one_cell_server();
    let get_status = |request: &str| server.send_request(request).0;
    let _stalled = server.open_connection("GET / HT");
    let large = json!({ "call": "load_page", "page": "a".repeat(5 << 20) });
    assert!(server.call_api(large).unwrap_err().contains("limit of 4 MiB"));
    let short = server.format_post_request(&json!(1));
    assert_eq!(get_status(&short.replace("th: 1", "th: 99999999999999")), 413);
    let long_header = format!("A: {}\r\n", "a".repeat(1 << 17));
    assert_eq!(send_get(&server, "/", &long_header).0, 431);
    assert_eq!(get_status("nonsense\r\n\r\n"), 400);
    let unknown_call = server.format_post_request(&json!({ "call": "format" }));
    assert_eq!(get_status(&unknown_call), 400);
    assert_eq!(server.load_page("a")["blocks"][0]["line"], 3);
}
