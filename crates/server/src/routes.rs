//! What each path answers.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{self, Path, Request, WebSocketUpgrade};
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HOST, ORIGIN, RETRY_AFTER, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use room::{Code, LARGEST_MESSAGE_BYTES};

use crate::log::Event;
use crate::session::{Session, Wish};
use crate::site::FRONT_PAGE;
use crate::state::{Connection, State};
use crate::visitor::Visitor;
use crate::visitors::Spent;

/// Each player has these, so they are small.
const READ_BUFFER_BYTES: usize = 4 << 10;
const WRITE_BUFFER_BYTES: usize = 16 << 10;

const NO_SITE: &str = "This Fliperama server has rooms only. Paste the link into the desktop program.\n\
    Este servidor do Fliperama só tem salas. Cole o link no programa para computador.\n";

type Shared = extract::State<Arc<State>>;

/// Every request must carry its `Arc<Connection>` as an extension.
pub fn router(state: Arc<State>) -> Router {
    Router::new()
        .route("/", get(front_page))
        .route("/health", get(health))
        .route("/rooms/{room}", get(room))
        .route("/{*name}", get(file))
        .layer(from_fn_with_state(state.clone(), count))
        .with_state(state)
}

async fn count(
    state: Shared,
    Extension(connection): Extension<Arc<Connection>>,
    mut request: Request,
    next: Next,
) -> Response {
    connection.meter.take();
    let visitor = Visitor::asking(connection.peer, request.headers(), &state.settings.proxies);
    if !state.visitors.try_spend(&visitor, Spent::Request, Instant::now()) {
        state.note(Event::OverLimit);
        let headers = [(RETRY_AFTER.as_str(), "60"), ("connection", "close")];
        return (StatusCode::TOO_MANY_REQUESTS, headers, "Too many requests.\n").into_response();
    }
    request.extensions_mut().insert(visitor);
    ([(X_CONTENT_TYPE_OPTIONS, "nosniff")], next.run(request).await).into_response()
}

async fn front_page(state: Shared, headers: HeaderMap) -> Response {
    state.settings.site.answer(FRONT_PAGE, &headers).unwrap_or_else(|| NO_SITE.into_response())
}

async fn file(state: Shared, Path(name): Path<String>, headers: HeaderMap) -> Response {
    state.settings.site.answer(&name, &headers).unwrap_or_else(|| match Code::parse(&name) {
        // Whether there is such a room is not told here, where guesses are not counted.
        Some(code) => Redirect::temporary(&format!("./#{code}")).into_response(),
        None => (StatusCode::NOT_FOUND, "Not found. A room's link ends in a code of 8 letters and digits.\n")
            .into_response(),
    })
}

async fn health(state: Shared) -> impl IntoResponse {
    let (rooms, players) = state.rooms().counts();
    let headers = [(CONTENT_TYPE, "application/json"), (CACHE_CONTROL, "no-store")];
    (headers, format!("{{\"rooms\":{rooms},\"players\":{players}}}\n"))
}

async fn room(
    extract::State(state): Shared,
    Path(room): Path<String>,
    Extension(connection): Extension<Arc<Connection>>,
    Extension(visitor): Extension<Visitor>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if is_from_foreign_page(&headers) {
        state.note(Event::ForeignPage);
        return (StatusCode::FORBIDDEN, "Only this server's own page may use its rooms.\n").into_response();
    }
    let wish = if room == "new" { Wish::NewRoom } else { Wish::Room(Code::parse(&room)) };
    upgrade
        .max_message_size(LARGEST_MESSAGE_BYTES)
        .max_frame_size(LARGEST_MESSAGE_BYTES)
        .read_buffer_size(READ_BUFFER_BYTES)
        .write_buffer_size(WRITE_BUFFER_BYTES)
        .max_write_buffer_size(2 * WRITE_BUFFER_BYTES)
        .on_upgrade(|socket| Session { state, connection, visitor }.run(socket, wish))
}

/// Another site could otherwise have all its readers' browsers guess codes. A proxy may drop the port.
fn is_from_foreign_page(headers: &HeaderMap) -> bool {
    let name =
        |header| Some(Uri::try_from(headers.get(header)?.as_bytes()).ok()?.host()?.to_ascii_lowercase());
    headers.contains_key(ORIGIN) && name(ORIGIN) != name(HOST)
}
