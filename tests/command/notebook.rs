//! The notebook's server, reached as a browser would reach it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::EXE;

mod guards;
mod migration;
mod running;
mod storage;

const CELL: &str = "```rust\nlet coins = 7;\nassert!(coins % 3 != 0);\n```\n";

/// Makes `directory` a clone whose book has one page, and so builds quickly.
pub fn write_one_page_book(directory: &Path, page: &str, markdown: &str) {
    let write_file = |name: &str, text: &str| {
        fs::create_dir_all(directory.join(name).parent().unwrap()).unwrap();
        fs::write(directory.join(name), text).unwrap();
    };
    let _ = fs::remove_dir_all(directory.join("book"));
    write_file("book/book.toml", include_str!("../../book/book.toml"));
    write_file("book/src/SUMMARY.md", &format!("[A page]({page}.md)"));
    let markdown = format!("# A page\n\n{markdown}");
    write_file(&format!("book/src/{page}.md"), &markdown);
    for source in ["book/theme", "book/src/assets"] {
        for entry in walkdir::WalkDir::new(source).into_iter().flatten() {
            let copy = directory.join(entry.path());
            match entry.file_type().is_dir() {
                true => fs::create_dir(copy).unwrap(),
                false => drop(fs::copy(entry.path(), copy).unwrap()),
            }
        }
    }
    write_file("src/bin/recurrences/main.rs", "");
    write_file("README.md", "private");
}

/// Starts a server without Rust, on a book whose page `a` holds [`CELL`].
fn start_one_cell_server() -> (TempDir, NotebookServer) {
    let directory = tempfile::tempdir().unwrap();
    write_one_page_book(directory.path(), "a", CELL);
    let server = NotebookServer::start_without_rust(directory.path());
    (directory, server)
}

struct NotebookServer {
    child: Child,
    host: String,
    token: String,
}

impl Drop for NotebookServer {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl NotebookServer {
    /// Serves the clone that holds `directory`, or else the embedded book.
    fn build_server_command(directory: &Path) -> Command {
        let mut command = Command::new(EXE);
        command.args(["notebook", "--port=0", "--work=work"]);
        command.current_dir(directory);
        command.stdout(Stdio::piped()).stderr(Stdio::null());
        command.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        // A killed server cannot delete its temporary files.
        command.env("TMPDIR", directory);
        command
    }

    fn start(directory: &Path) -> Self {
        Self::spawn(Self::build_server_command(directory).arg("--no-open"))
    }

    /// With an empty `PATH`, it spends no time on building the library.
    fn start_without_rust(directory: &Path) -> Self {
        let mut command = Self::build_server_command(directory);
        Self::spawn(command.arg("--no-open").env("PATH", ""))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.spawn().unwrap();
        let url = BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .find_map(|line| {
                Some(line.ok()?.split_once("http://")?.1.to_string())
            })
            .expect("the notebook printed no URL");
        let (host, token) = url.split_once("/?token=").unwrap();
        Self { child, host: host.into(), token: token.into() }
    }

    /// Sends `request`, and leaves the response unread.
    fn open_connection(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    /// Returns the status, and the rest of the response.
    fn send_request(&self, request: &str) -> (u16, String) {
        let mut response = Vec::new();
        self.open_connection(request).read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response);
        (response[9..12].parse().unwrap(), response[12..].into())
    }

    fn format_post_request(&self, call: &Value) -> String {
        let (Self { host, token, .. }, body) = (self, call.to_string());
        format!(
            "POST /api HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{host}\r\n\
             Connection: close\r\nAuthorization: token {token}\r\n\
             Content-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    fn call_api(&self, call: Value) -> Result<Value, String> {
        let (status, response) =
            self.send_request(&self.format_post_request(&call));
        let body = response.split_once("\r\n\r\n").unwrap().1;
        match status {
            200 => Ok(serde_json::from_str(body).unwrap()),
            _ => Err(body.into()),
        }
    }

    fn load_page(&self, page: &str) -> Value {
        self.call_api(json!({ "call": "load_page", "page": page })).unwrap()
    }

    fn list_blocks(&self, page: &str, kind: &str) -> Vec<Value> {
        let Value::Array(mut blocks) = self.load_page(page)["blocks"].take()
        else {
            panic!("{page} has no list of blocks");
        };
        blocks.retain(|block| block["key"]["kind"] == kind);
        blocks
    }

    /// The first block of this `kind` on `page`.
    fn find_block(&self, page: &str, kind: &str) -> Value {
        self.list_blocks(page, kind).remove(0)
    }

    /// Saves the changes from `base` to `edited`, and returns the record.
    fn save_changes(&self, id: &Value, base: Value, edited: Value) -> Value {
        self.call_api(build_save_request(id, base, edited)).unwrap()
    }
}

fn build_save_request(id: &Value, base: Value, edited: Value) -> Value {
    json!({ "call": "save", "id": id, "base": base, "edited": edited })
}

/// Returns whether `condition` holds within a minute.
fn wait_until(condition: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        thread::sleep(Duration::from_millis(20));
        condition()
    })
}
