//! Who is answered: only those who have the address, and no page of another site.

use std::net::{IpAddr, Ipv4Addr};

use hyper::Request;
use hyper::header::{HOST, ORIGIN};

pub struct Guard {
    token: String,
    port: u16,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, getrandom::Error> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret)?;
        let token = format!("{:032x}", u128::from_le_bytes(secret));
        Ok(Self { token, port })
    }

    pub fn address(&self, host: Ipv4Addr) -> String {
        format!("http://{host}:{}/{}/", self.port, self.token)
    }

    /// What follows the token in the path, unless the request is refused. `reached` is our own
    /// address on its connection.
    pub fn admit<'a, B>(&self, request: &'a Request<B>, reached: IpAddr) -> Option<&'a str> {
        let headers = request.headers();
        let [host] = headers.get_all(HOST).iter().collect::<Vec<_>>()[..] else {
            return None;
        };
        let host = host
            .to_str()
            .ok()
            .filter(|host| self.is_ours(host, reached))?;
        let own_origin = format!("http://{host}");
        if headers
            .get_all(ORIGIN)
            .iter()
            .any(|origin| origin != &own_origin)
        {
            return None;
        }
        // A whole address in place of the path overrules the header.
        if request
            .uri()
            .authority()
            .is_some_and(|authority| authority != host)
        {
            return None;
        }
        let path = request.uri().path().strip_prefix('/')?;
        let (token, rest) = path.split_at_checked(self.token.len())?;
        self.is_token(token).then_some(rest)
    }

    /// A name could be made to point here by whoever owns it, so only `localhost` is taken.
    fn is_ours(&self, host: &str, reached: IpAddr) -> bool {
        // A browser leaves the usual port out.
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        let is_localhost = reached.is_loopback() && name.eq_ignore_ascii_case("localhost");
        port == self.port.to_string() && (is_localhost || name == reached.to_string())
    }

    /// It takes as long wherever the two differ.
    fn is_token(&self, token: &str) -> bool {
        let pairs = token.bytes().zip(self.token.bytes());
        pairs.fold(0, |differences, (one, other)| differences | (one ^ other)) == 0
    }
}
