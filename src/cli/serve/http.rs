//! The server. One thread waits on all connections, so a slow one holds up no other.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::{runtime, time};

use super::guard::Guard;
use super::tabs::Tabs;
use crate::web::{MOST_BYTES, Message, files};

/// How long a client may take over the head of a request, and over its body.
const HEAD_PATIENCE: Duration = Duration::from_secs(10);
const BODY_PATIENCE: Duration = Duration::from_secs(60);
/// After a connection could not be taken, such as for want of file handles.
const PAUSE: Duration = Duration::from_millis(50);

/// The page's own policy, in `index.html`, cannot forbid framing.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

type Answer = Response<Full<Bytes>>;

struct Server {
    guard: Guard,
    tabs: Tabs,
}

/// Returns only if it cannot begin.
pub fn serve(listener: std::net::TcpListener, guard: Guard, tabs: Tabs) -> io::Result<Infallible> {
    let server = Arc::new(Server { guard, tabs });
    listener.set_nonblocking(true)?;
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = TcpListener::from_std(listener)?;
        loop {
            match listener.accept().await {
                Ok((stream, _)) => _ = tokio::spawn(converse(stream, server.clone())),
                Err(_) => time::sleep(PAUSE).await,
            }
        }
    })
}

async fn converse(stream: TcpStream, server: Arc<Server>) -> io::Result<()> {
    let (reached, server) = (stream.local_addr()?.ip(), &server);
    stream.set_nodelay(true)?;
    let service = service_fn(|request| async move {
        let answer = server.answer(request, reached).await;
        Ok::<_, Infallible>(with_safeguards(answer.unwrap_or_else(bare)))
    });
    http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEAD_PATIENCE)
        .serve_connection(TokioIo::new(stream), service)
        .await
        .map_err(io::Error::other)
}

impl Server {
    async fn answer(
        &self,
        request: Request<Incoming>,
        reached: IpAddr,
    ) -> Result<Answer, StatusCode> {
        let path = self
            .guard
            .admit(&request, reached)
            .ok_or(StatusCode::FORBIDDEN)?;
        let is_read = [Method::GET, Method::HEAD].contains(request.method());
        match path.strip_prefix('/') {
            Some("message") if request.method() == Method::POST => {
                let body = read_body(request.into_body()).await?;
                let message = Message::parse(&body).map_err(|_| StatusCode::BAD_REQUEST)?;
                // The page then opens a new tab from its bookmark.
                let reply = self.tabs.ask(message).await.ok_or(StatusCode::GONE)?;
                Ok(content("application/json", reply.into()))
            }
            Some(name) if is_read => {
                let (media_type, text) = files::get(name).ok_or(StatusCode::NOT_FOUND)?;
                Ok(content(media_type, text.into()))
            }
            Some(_) => Err(StatusCode::METHOD_NOT_ALLOWED),
            None if path.is_empty() => Ok(redirect(&format!("{}/", request.uri().path()))),
            None => Err(StatusCode::FORBIDDEN),
        }
    }
}

async fn read_body(body: Incoming) -> Result<Bytes, StatusCode> {
    if body.size_hint().lower() > MOST_BYTES as u64 {
        return Err(StatusCode::PAYLOAD_TOO_LARGE);
    }
    match time::timeout(BODY_PATIENCE, Limited::new(body, MOST_BYTES).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(StatusCode::PAYLOAD_TOO_LARGE),
        Ok(Err(_)) => Err(StatusCode::BAD_REQUEST),
        Err(_) => Err(StatusCode::REQUEST_TIMEOUT),
    }
}

fn content(media_type: &'static str, body: Bytes) -> Answer {
    let mut answer = Response::new(Full::new(body));
    (answer.headers_mut()).insert(header::CONTENT_TYPE, HeaderValue::from_static(media_type));
    answer
}

fn bare(status: StatusCode) -> Answer {
    let mut answer = Answer::default();
    *answer.status_mut() = status;
    answer
}

fn redirect(path: &str) -> Answer {
    let mut answer = bare(StatusCode::PERMANENT_REDIRECT);
    let location = HeaderValue::from_str(path).expect("a token is plain text");
    answer.headers_mut().insert(header::LOCATION, location);
    answer
}

fn with_safeguards(mut answer: Answer) -> Answer {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The token is in the address.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        answer
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    answer
}
