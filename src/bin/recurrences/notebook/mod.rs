//! The local server behind the notebook, and the storage of the reader's work.

mod api;
mod blocks;
pub mod browser;
mod edit;
mod guard;
mod migration;
mod server;
mod static_files;
mod storage;
mod submission;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::{env, io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::embedded::BookSources;
use api::NotebookApi;
use guard::RequestAuthorizer;
use static_files::StaticFiles;
use storage::EditStorage;

/// Tried in order. A restart then gets the same origin, so that open tabs
/// reconnect and the browser's backups are found. Port 0 is any free port.
const DEFAULT_PORTS: [u16; 6] = [8714, 8715, 8716, 8717, 8718, 0];

/// A running server. Dropping it deletes the temporary files that it needs.
pub struct NotebookServer {
    /// The first page, with the access token.
    pub url: String,
    _sources: BookSources,
    _temp_directory: TempDir,
}

/// Serves the book on a background thread. Another thread builds the library,
/// and calls `on_library_error` if cells cannot link against it.
pub fn start(
    work_directory: &Path,
    port: Option<u16>,
    on_library_error: fn(&str),
) -> Result<NotebookServer> {
    let listener = bind_listener(port)?;
    let storage = EditStorage::open(work_directory)?;
    let sources = BookSources::locate()?;
    let temp_directory = create_private_directory(&env::temp_dir())?;
    let api =
        Arc::new(NotebookApi::new(&sources, storage, temp_directory.path())?);
    let background_api = api.clone();
    thread::spawn(move || {
        background_api.get_library_build_error().map(on_library_error)
    });

    let guard = RequestAuthorizer::new(listener.local_addr()?.port())?;
    let url = guard.get_url_with_token();
    server::spawn_server(listener, guard, StaticFiles::build(&sources)?, api)?;
    Ok(NotebookServer {
        url,
        _sources: sources,
        _temp_directory: temp_directory,
    })
}

fn bind_listener(port: Option<u16>) -> Result<TcpListener> {
    let Some(port) = port else {
        let addresses = DEFAULT_PORTS.map(|p| (Ipv4Addr::LOCALHOST, p).into());
        return Ok(TcpListener::bind(&addresses[..])?);
    };
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}"))
}

/// Creates a temporary directory in `parent` that only this user can read.
fn create_private_directory(parent: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("recurrences-").tempdir_in(parent)
}
