//! The HTTP routes: `POST /api`, and `GET` for the files of the book.

use std::net::TcpListener;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread};

use axum::body::{self, Body, HttpBody};
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_TYPE, SET_COOKIE};
use axum::http::{StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::Value;

use super::api::NotebookApi;
use super::guard::{RequestAuthorizer, SECURITY_HEADERS};
use super::static_files::StaticFiles;

const MAX_BODY_BYTES: usize = 4 << 20;
/// A refused body up to this size is still read. Closing the connection with
/// it unread would reset the connection, and lose the response.
const MAX_DRAINED_BYTES: usize = 16 * MAX_BODY_BYTES;

type HttpResult<T> = Result<T, (StatusCode, String)>;

struct ServerState {
    guard: RequestAuthorizer,
    files: StaticFiles,
    api: Arc<NotebookApi>,
}

/// Serves `listener` on a new thread, until the process exits.
pub fn spawn_server(
    listener: TcpListener,
    guard: RequestAuthorizer,
    files: StaticFiles,
    api: Arc<NotebookApi>,
) -> io::Result<()> {
    let state = Arc::new(ServerState { guard, files, api });
    let router = Router::new()
        .route("/api", post(handle_api_call))
        .fallback(get(serve_file))
        .layer(middleware::from_fn_with_state(state.clone(), apply_guard))
        .with_state(state);
    let runtime =
        tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime
        .block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let server = axum::serve(listener, router);
    thread::spawn(move || runtime.block_on(server.into_future()));
    Ok(())
}

async fn apply_guard(
    State(state): State<Arc<ServerState>>,
    request: Request,
    next: Next,
) -> Response {
    match state.guard.authorize_request(&request) {
        Ok(()) => (SECURITY_HEADERS, next.run(request).await).into_response(),
        Err(refusal) => (SECURITY_HEADERS, refusal).into_response(),
    }
}

async fn serve_file(
    State(state): State<Arc<ServerState>>,
    uri: Uri,
) -> HttpResult<Response> {
    let file = state.files.get_file(uri.path()).ok_or_else(|| {
        (StatusCode::NOT_FOUND, "The book has no such page.".into())
    })?;
    let headers = [
        (CONTENT_TYPE, file.content_type.clone()),
        (SET_COOKIE, state.guard.format_cookie()),
    ];
    Ok((headers, file.bytes.clone()).into_response())
}

async fn handle_api_call(
    State(state): State<Arc<ServerState>>,
    body: Body,
) -> HttpResult<Json<Value>> {
    let call = serde_json::from_slice(&read_body(body).await?)
        .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
    // If the page aborts the request, axum drops this future and its guard.
    let stop = Arc::new(AtomicBool::new(false));
    let _stop_guard = StopOnDrop(stop.clone());
    tokio::task::spawn_blocking(move || state.api.handle_api_call(call, &stop))
        .await
        .unwrap_or_else(|panic| Err(panic.into()))
        .map(Json)
        .map_err(|e| (StatusCode::UNPROCESSABLE_ENTITY, format!("{e:#}")))
}

async fn read_body(body: Body) -> HttpResult<body::Bytes> {
    if body.size_hint().lower() <= MAX_DRAINED_BYTES as u64 {
        let bytes = body::to_bytes(body, MAX_DRAINED_BYTES)
            .await
            .map_err(|error| (StatusCode::BAD_REQUEST, error.to_string()))?;
        if bytes.len() <= MAX_BODY_BYTES {
            return Ok(bytes);
        }
    }
    let limit_mib = MAX_BODY_BYTES >> 20;
    let message = format!("The request exceeds the limit of {limit_mib} MiB.");
    Err((StatusCode::PAYLOAD_TOO_LARGE, message))
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
