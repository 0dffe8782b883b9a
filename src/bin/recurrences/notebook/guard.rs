//! Access control: only the browser that was given the URL may use the server.

use anyhow::Result;
use axum::extract::Request;
use axum::http::header::{AUTHORIZATION, COOKIE, HOST, ORIGIN};
use axum::http::{HeaderName, Method, StatusCode};
use constant_time_eq::constant_time_eq;

/// No other site may frame a page, sniff a type, or learn a URL.
pub const SECURITY_HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", "frame-ancestors 'self'"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

const MAX_HEADER_BYTES: usize = 64 << 10;

const INVALID_TOKEN_MESSAGE: &str = "The access token is missing, or the \
    notebook has restarted. Open the URL that it printed, token included.";

pub struct RequestAuthorizer {
    port: u16,
    /// Allows every request. After the first page it is sent only in a header.
    token: String,
    /// As `name=value`. It allows only GET, since every port of a host gets it.
    cookie: String,
}

impl RequestAuthorizer {
    pub fn new(port: u16) -> Result<Self> {
        let cookie = format!("recurrences-{port}={}", generate_secret()?);
        Ok(Self { port, token: generate_secret()?, cookie })
    }

    pub fn get_url_with_token(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.token)
    }

    /// The `Set-Cookie` value that lets a browser load further pages.
    pub fn format_cookie(&self) -> String {
        format!("{}; Path=/; HttpOnly; SameSite=Lax", self.cookie)
    }

    /// The error is the response to a refused request.
    pub fn authorize_request(
        &self,
        request: &Request,
    ) -> Result<(), (StatusCode, &'static str)> {
        let header_bytes: usize = (request.headers().iter())
            .map(|(name, value)| name.as_str().len() + value.len())
            .sum();
        if header_bytes > MAX_HEADER_BYTES {
            let status = StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE;
            Err((status, "The headers exceed the limit of 64 KiB."))
        } else if !is_same_origin(request) {
            let message = "The Host or Origin header is not the notebook's.";
            Err((StatusCode::FORBIDDEN, message))
        } else if self.has_token_header(request)
            || request.method() == Method::GET && self.has_read_access(request)
        {
            Ok(())
        } else {
            Err((StatusCode::FORBIDDEN, INVALID_TOKEN_MESSAGE))
        }
    }

    fn has_token_header(&self, request: &Request) -> bool {
        get_header(request, AUTHORIZATION)
            .strip_prefix(b"token ")
            .is_some_and(|token| matches_secret(token, &self.token))
    }

    /// Whether `request` has the token in its query, or has the cookie.
    fn has_read_access(&self, request: &Request) -> bool {
        let parameters = request.uri().query().unwrap_or("").split('&');
        let mut tokens = parameters.filter_map(|p| p.strip_prefix("token="));
        // Another local server's cookie may hold any bytes.
        let mut cookies = get_header(request, COOKIE).split(|&b| b == b';');
        tokens.any(|token| matches_secret(token.as_bytes(), &self.token))
            || cookies.any(|c| matches_secret(c.trim_ascii(), &self.cookie))
    }
}

/// False for a request that another site has made a browser send.
fn is_same_origin(request: &Request) -> bool {
    let host = String::from_utf8_lossy(get_header(request, HOST));
    let (hostname, port) = host.rsplit_once(':').unwrap_or((&host, "80"));
    let origin = request.headers().get(ORIGIN);
    ["127.0.0.1", "localhost"].contains(&hostname)
        && port.parse::<u16>().is_ok()
        && origin.is_none_or(|origin| *origin == format!("http://{host}"))
}

/// A missing header is empty.
fn get_header(request: &Request, name: HeaderName) -> &[u8] {
    request.headers().get(name).map_or(b"", |value| value.as_bytes())
}

fn generate_secret() -> Result<String> {
    let mut bytes = [0; 24];
    getrandom::fill(&mut bytes)?;
    Ok(bytes.map(|byte| format!("{byte:02x}")).concat())
}

fn matches_secret(candidate: &[u8], secret: &str) -> bool {
    constant_time_eq(candidate, secret.as_bytes())
}
