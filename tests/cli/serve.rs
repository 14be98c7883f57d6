//! The guards of `serve`, against a server on 127.0.0.1.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{FOUR_SOLUTIONS, SINGLES, command, run};

struct Server {
    child: Child,
    home: TempDir,
    /// With its port.
    host: String,
    token: String,
}

#[derive(Debug)]
struct Answer {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(arguments: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let mut command = command(&[&["serve", "--no-open"], arguments].concat());
        let mut child = command.env("XDG_DATA_HOME", home.path()).spawn().unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut address)
            .unwrap();
        let ["http:", "", host, token, "\n"] = address.split('/').collect::<Vec<_>>()[..] else {
            panic!("{address:?} is no address");
        };
        Self {
            child,
            home,
            host: host.to_owned(),
            token: token.to_owned(),
        }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        // Only so that a failure ends.
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream
    }

    /// `head` has HOST and TOKEN for the right ones.
    fn begin(&self, head: &str) -> TcpStream {
        let head = head
            .replace("HOST", &self.host)
            .replace("TOKEN", &self.token);
        let mut stream = self.connect();
        stream
            .write_all(head.replace('\n', "\r\n").as_bytes())
            .unwrap();
        stream
    }

    fn ask(&self, head: &str, body: &[u8]) -> Answer {
        let length = body.len();
        let mut stream = self.begin(&format!(
            "{head}\nContent-Length: {length}\nConnection: close\n\n"
        ));
        stream.write_all(body).unwrap();
        answer_on(stream)
    }

    fn get(&self, path: &str) -> Answer {
        self.ask(&format!("GET {path} HTTP/1.1\nHost: HOST"), b"")
    }

    fn post(&self, tab: &str, number: u64, request: Value, file: &str) -> Answer {
        let message = json!({"tab": tab, "number": number, "today": "2026-03-04", "elapsed": 0, "request": request});
        let head = "POST /TOKEN/message HTTP/1.1\nHost: HOST\nOrigin: http://HOST";
        self.ask(head, format!("{message}\n{file}").as_bytes())
    }

    fn tell(&self, tab: &str, number: u64, request: Value, file: &str) -> Value {
        serde_json::from_str(&self.post(tab, number, request, file).body).unwrap()
    }

    fn open(&self, tab: &str) -> Value {
        self.tell(
            tab,
            1,
            json!({"type": "open", "browser": "en", "seed": 1}),
            "",
        )
    }

    /// Polls until no job is waited for.
    fn settled(&self, tab: &str) -> Value {
        let mut replies =
            (1000..).map(|number| self.tell(tab, number, json!({"type": "poll"}), ""));
        replies.find(|reply| reply["isWaiting"] == false).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn answer_on(mut stream: TcpStream) -> Answer {
    let mut bytes = Vec::new();
    // A server that refuses a body may reset the connection after its answer.
    let _ = stream.read_to_end(&mut bytes);
    let text = String::from_utf8(bytes).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Answer {
        status: head[9..12].parse().unwrap(),
        head: head.to_owned(),
        body: body.to_owned(),
    }
}

#[test]
fn each_server_has_its_own_token_on_the_loopback_address() {
    let [one, other] = [Server::start(&[]), Server::start(&[])];
    assert!(one.host.starts_with("127.0.0.1:"));
    assert_eq!(one.token.len(), 32);
    assert_ne!(one.token, other.token);
    assert_eq!(one.get(&format!("/{}/", other.token)).status, 403);
}

#[test]
fn without_the_token_or_from_another_site_there_is_403_and_nothing_else() {
    let server = Server::start(&[]);
    let port = server.host.split_once(':').unwrap().1;
    for head in [
        "GET / HTTP/1.1\nHost: HOST",
        "GET /main.js HTTP/1.1\nHost: HOST",
        "GET /TOKENx/ HTTP/1.1\nHost: HOST",
        "GET /?TOKEN HTTP/1.1\nHost: HOST",
        "POST /message HTTP/1.1\nHost: HOST",
        "OPTIONS * HTTP/1.1\nHost: HOST",
        "GET /TOKEN/ HTTP/1.1",
        "GET /TOKEN/ HTTP/1.1\nHost: 127.0.0.1",
        "GET /TOKEN/ HTTP/1.1\nHost: HOST\nHost: other.example",
        &format!("GET /TOKEN/ HTTP/1.1\nHost: other.example:{port}"),
        &format!("GET /TOKEN/ HTTP/1.1\nHost: localhost.other.example:{port}"),
        "GET http://other.example/TOKEN/ HTTP/1.1\nHost: HOST",
        "GET /TOKEN/ HTTP/1.1\nHost: HOST\nOrigin: http://other.example",
        "POST /TOKEN/message HTTP/1.1\nHost: HOST\nOrigin: null",
        "POST /TOKEN/message HTTP/1.1\nHost: HOST\nOrigin: http://127.0.0.1:1",
    ] {
        let answer = server.ask(head, b"");
        assert_eq!((answer.status, &*answer.body), (403, ""), "{head}");
    }
    let by_name =
        format!("GET /TOKEN/ HTTP/1.1\nHost: localhost:{port}\nOrigin: http://localhost:{port}");
    assert_eq!(server.ask(&by_name, b"").status, 200);
    assert_eq!(server.get("/TOKEN").status, 308);
}

#[test]
fn the_page_is_under_a_policy_and_keeps_its_address_to_itself() {
    let head = Server::start(&[]).get("/TOKEN/").head;
    for line in [
        "content-security-policy: default-src 'none'; script-src 'self';",
        "frame-ancestors 'none'",
        "referrer-policy: same-origin",
        "x-content-type-options: nosniff",
    ] {
        assert!(head.contains(line), "{line} in {head}");
    }
    assert!(!head.contains("unsafe") && !head.contains("access-control"));
}

#[test]
fn the_page_can_name_no_file() {
    let server = Server::start(&[]);
    let file = server.home.path().join("puzzle.txt");
    std::fs::write(&file, SINGLES).unwrap();
    let name = file.to_str().unwrap();
    for path in ["../Cargo.toml", "%2e%2e/Cargo.toml", "Cargo.toml", name] {
        assert_eq!(server.get(&format!("/TOKEN/{path}")).status, 404, "{path}");
    }
    server.open("a");
    server.tell("a", 2, json!({"type": "bring"}), name);
    assert_eq!(server.settled("a")["title"], "Sudoku");
}

#[test]
#[cfg(unix)]
fn the_name_of_a_file_stays_text() {
    let server = Server::start(&[]);
    let folder = server.home.path().join("sudoku");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("<img src=x>.json"), "damaged").unwrap();
    let html = server.open("a")["html"].to_string();
    assert!(html.contains("&lt;img src=x&gt;.json") && !html.contains("<img src=x>"));
}

#[test]
fn a_body_past_the_limit_is_refused_before_it_is_sent() {
    let server = Server::start(&[]);
    let head = "POST /TOKEN/message HTTP/1.1\nHost: HOST\nConnection: close\n";
    let announced = server.begin(&format!("{head}Content-Length: 16000001\n\n"));
    assert_eq!(answer_on(announced).status, 413);

    let mut in_chunks = server.begin(&format!(
        "{head}Transfer-Encoding: chunked\n\n{:x}\n",
        16_000_001
    ));
    in_chunks.write_all(&vec![b' '; 16_000_001]).unwrap();
    assert_eq!(answer_on(in_chunks).status, 413);
}

#[test]
fn a_message_that_makes_no_sense_is_refused() {
    let server = Server::start(&[]);
    assert_eq!(
        server.post("a", 1, json!({"type": "format"}), "").status,
        400
    );
    assert_eq!(server.post("a", 1, json!({"type": "poll"}), "").status, 410);
    assert_eq!(server.open("a")["title"], "Sudoku");
}

#[test]
fn slow_clients_and_a_long_job_block_no_one_else() {
    let server = Server::start(&["--rules", "diagonal,windoku"]);
    let heads = [
        "",
        "GET /TOKEN/ HT",
        "POST /TOKEN/message HTTP/1.1\nHost: HOST\nContent-Length: 9\n\n{",
    ];
    let _slow: Vec<TcpStream> = heads
        .repeat(20)
        .into_iter()
        .map(|head| server.begin(head))
        .collect();
    server.open("long");
    let extreme = json!({"type": "press", "action": "NewGame(Graded(Extreme))"});
    assert_eq!(server.tell("long", 2, extreme, "")["isWaiting"], true);

    server.open("other");
    let course = server.tell("other", 2, json!({"type": "press", "action": "Learn"}), "");
    assert_eq!(course["title"], "The course");
}

#[test]
fn a_tab_too_many_ends_the_one_that_has_been_silent_longest() {
    let server = Server::start(&[]);
    for tab in 0..33 {
        server.open(&tab.to_string());
    }
    assert_eq!(server.post("0", 2, json!({"type": "poll"}), "").status, 410);
    assert_eq!(server.post("1", 2, json!({"type": "poll"}), "").status, 200);
}

#[test]
fn a_saved_game_as_input_goes_on_in_its_own_file() {
    let first = Server::start(&[SINGLES]);
    first.open("a");
    first.settled("a");
    let file = first.home.path().join("sudoku/game-1.json");

    let second = Server::start(&[file.to_str().unwrap()]);
    second.open("a");
    second.tell("a", 2, json!({"type": "press", "action": "FillMarks"}), "");
    let saved: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert_eq!(saved["undo"].as_array().unwrap().len(), 1);
    assert!(!second.home.path().join("sudoku").exists());
}

#[test]
fn a_port_in_use_is_said_plainly() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let refused = run(&["serve", "--no-open", "--port", &port], "");
    assert_eq!((refused.code, &*refused.stdout), (2, ""));
    assert!(
        refused
            .stderr
            .contains(&format!("port {port} is in use by another program"))
    );
}

#[test]
fn an_improper_puzzle_starts_no_server() {
    let refused = run(&["serve", "--no-open", FOUR_SOLUTIONS], "");
    assert_eq!(refused.code, 1);
    assert!(!refused.stdout.contains("http"));
}
