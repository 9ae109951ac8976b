//! Opening a server to its network. Each test speaks to its own server alone, on loopback.

use gusheh_server::{Config, Server};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::harness::{config, in_time};

const OWN_PAGE: &str = "POST /api/network HTTP/1.1\r\nHost: localhost:PORT\r\nOrigin: http://localhost:PORT\r\n\
    Content-Type: application/json\r\nConnection: close\r\n\r\n";
const LOOK: &str = "GET /api/network HTTP/1.1\r\nHost: localhost:PORT\r\nConnection: close\r\n\r\n";

type Adjust = fn(&mut Config);

/// Gives the replies to these requests, and whether the server's owner heard that it was opened.
async fn replies(is_allowed: bool, adjust: Adjust, requests: &[&str]) -> (Vec<String>, bool) {
    let data = tempfile::tempdir().unwrap();
    let mut config = config(data.path());
    adjust(&mut config);
    let mut server = Server::bind(config).await.unwrap();
    let port: u16 = server.local_url().rsplit(':').next().unwrap().parse().unwrap();
    let (opened, mut replies) = (is_allowed.then(|| server.allow_opening()), Vec::new());
    in_time(server.run(async {
        for request in requests {
            let (mut stream, mut reply) =
                (TcpStream::connect(("127.0.0.1", port)).await.unwrap(), String::new());
            stream.write_all(request.replace("PORT", &port.to_string()).as_bytes()).await.unwrap();
            stream.read_to_string(&mut reply).await.unwrap();
            replies.push(reply);
        }
    }))
    .await;
    let Some(opened) = opened else { return (replies, false) };
    (replies, in_time(opened).await.is_some())
}

#[tokio::test]
async fn the_page_on_this_machine_opens_the_server_and_may_ask_twice() {
    let (replies, was_opened) = replies(true, |_| {}, &[LOOK, OWN_PAGE, OWN_PAGE, LOOK]).await;
    assert!(replies[0].ends_with(r#"{"is_open":false,"can_open":true}"#), "{replies:?}");
    assert!(
        replies[1..].iter().all(|reply| reply.ends_with(r#"{"is_open":true,"can_open":false}"#)),
        "{replies:?}"
    );
    assert!(was_opened);
}

#[tokio::test]
async fn no_other_site_and_no_proxy_opens_it() {
    let others = [
        ("Origin: http://localhost:PORT", "Origin: http://elsewhere.example"),
        ("Origin: http://localhost:PORT", "Origin: http://localhost:1"),
        ("Origin: http://localhost:PORT", "Origin: null\r\nSec-Fetch-Site: same-site"),
        ("Origin: http://localhost:PORT\r\n", ""),
        ("localhost", "elsewhere.example"),
        ("application/json", "text/plain"),
        ("HTTP/1.1", "HTTP/1.0"),
        ("Connection", "X-Forwarded-For: 127.0.0.1\r\nConnection"),
        ("Connection", "Forwarded: for=192.0.2.7\r\nConnection"),
    ]
    .map(|(own, other)| OWN_PAGE.replace(own, other));
    let (replies, was_opened) = replies(true, |_| {}, &others.each_ref().map(String::as_str)).await;
    assert!(replies.iter().all(|reply| reply.contains("not-here")) && !was_opened, "{replies:?}");
}

#[tokio::test]
async fn a_server_whose_address_was_chosen_stays_as_it_is() {
    let cases: [(bool, Adjust); 3] = [
        (false, |_| {}),
        (true, |config| config.public_url = Some("https://othello.example".into())),
        (true, |config| config.trusted_proxies.push("192.0.2.1".parse().unwrap())),
    ];
    for (is_allowed, adjust) in cases {
        let (replies, was_opened) = replies(is_allowed, adjust, &[OWN_PAGE, LOOK]).await;
        assert!(replies[0].contains("not-here") && !was_opened, "{replies:?}");
        assert!(replies[1].ends_with(r#"{"is_open":false,"can_open":false}"#), "{replies:?}");
    }
}
