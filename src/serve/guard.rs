//! Refusing requests that another site's page has sent, directly or by pointing its own name at this computer.

use std::net::SocketAddr;

/// Whether a request names the very address that it arrived at, and comes from no page but one served there.
pub(super) fn is_our_own(host: &str, origins: &[&str], arrived_at: SocketAddr) -> bool {
    let (name, port) = host.rsplit_once(':').unwrap_or((host, "80"));
    let is_local = arrived_at.ip().is_loopback() && name.eq_ignore_ascii_case("localhost");
    let is_this_page =
        |origin: &&str| origin.strip_prefix("http://").is_some_and(|rest| rest.eq_ignore_ascii_case(host));
    (is_local || name == arrived_at.ip().to_string())
        && port == arrived_at.port().to_string()
        && origins.iter().all(is_this_page)
}

#[cfg(test)]
mod tests {
    use super::is_our_own;

    #[test]
    fn only_the_address_of_arrival_is_accepted() {
        let cases: [(&str, &[&str], &str, bool); 11] = [
            ("127.0.0.1:8221", &[], "127.0.0.1:8221", true),
            ("LocalHost:8221", &["http://localhost:8221"], "127.0.0.1:8221", true),
            ("192.168.1.5:8221", &["http://192.168.1.5:8221"], "192.168.1.5:8221", true),
            ("localhost", &["http://localhost"], "127.0.0.1:80", true),
            ("", &[], "127.0.0.1:8221", false),
            ("localhost.example.com:8221", &[], "127.0.0.1:8221", false),
            ("localhost:8221", &[], "192.168.1.5:8221", false),
            ("localhost:9", &[], "127.0.0.1:8221", false),
            ("localhost:8221", &["null"], "127.0.0.1:8221", false),
            ("localhost:8221", &["http://localhost:9"], "127.0.0.1:8221", false),
            ("localhost:8221", &["https://localhost:8221"], "127.0.0.1:8221", false),
        ];
        for (host, origins, arrived_at, expected) in cases {
            assert_eq!(is_our_own(host, origins, arrived_at.parse().unwrap()), expected, "{host} {origins:?}");
        }
    }
}
