//! HTTP and WebSocket to a port on loopback, and nowhere else.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use http_body_util::BodyExt;
use hyper::{HeaderMap, Request, client::conn::http1};
use hyper_util::rt::TokioIo;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, protocol::WebSocketConfig},
};

/// One kept-alive connection, as a browser would hold.
pub struct Client {
    port: u16,
    connection: Option<http1::SendRequest<String>>,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Reply {
    /// The body, or null if it is not JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_default()
    }

    /// The body of an accepted request.
    pub fn read<T: DeserializeOwned>(self) -> Result<T> {
        Ok(serde_json::from_str(&self.accepted()?.text)?)
    }

    pub fn accepted(self) -> Result<Self> {
        ensure!(self.status / 100 == 2, "refused with {}: {}", self.status, self.text);
        Ok(self)
    }
}

async fn connect(port: u16) -> Result<TcpStream> {
    let stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await.context("cannot connect")?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

impl Client {
    pub fn new(port: u16) -> Self {
        Self { port, connection: None }
    }

    pub async fn get(&mut self, path: &str) -> Result<Reply> {
        self.request("GET", path, &[], String::new()).await
    }

    pub async fn post(&mut self, path: &str, token: Option<&str>, body: Value) -> Result<Reply> {
        self.send("POST", path, token, body).await
    }

    /// A null body is left out.
    pub async fn send(
        &mut self,
        method: &str,
        path: &str,
        token: Option<&str>,
        body: Value,
    ) -> Result<Reply> {
        let bearer = token.map(|token| format!("Bearer {token}"));
        let mut headers = vec![("content-type", "application/json")];
        headers.extend(bearer.as_deref().map(|bearer| ("authorization", bearer)));
        self.request(method, path, &headers, if body.is_null() { String::new() } else { body.to_string() })
            .await
    }

    pub async fn request(
        &mut self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: String,
    ) -> Result<Reply> {
        let request = Request::builder().method(method).uri(path).header("host", "127.0.0.1");
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut connection = self.connection().await?;
        let (head, body) = connection.send_request(request.body(body)?).await?.into_parts();
        let text = String::from_utf8_lossy(&body.collect().await?.to_bytes()).into_owned();
        // The server hangs up after refusing a body that it has not read.
        self.connection = head.status.is_success().then_some(connection);
        Ok(Reply { status: head.status.as_u16(), headers: head.headers, text })
    }

    async fn connection(&mut self) -> Result<http1::SendRequest<String>> {
        if let Some(mut kept) = self.connection.take()
            && kept.ready().await.is_ok()
        {
            return Ok(kept);
        }
        let (sender, driver) = http1::handshake(TokioIo::new(connect(self.port).await?)).await?;
        tokio::spawn(driver);
        Ok(sender)
    }

    pub async fn watch(&self, id: &str) -> Result<Socket> {
        let url = format!("ws://127.0.0.1/api/games/{id}/live");
        let config = WebSocketConfig::default().read_buffer_size(4096);
        Ok(Socket(client_async_with_config(url, connect(self.port).await?, Some(config)).await?.0))
    }
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn say(&mut self, message: Value) -> Result<()> {
        Ok(self.0.send(Message::text(message.to_string())).await?)
    }

    /// Reads until the game is as `wanted`. A close is an error that gives its code.
    pub async fn until<T: DeserializeOwned>(&mut self, wanted: impl Fn(&T) -> bool) -> Result<T> {
        loop {
            match self.0.next().await.context("the socket ended")?? {
                Message::Text(text) => {
                    let game = serde_json::from_str(&text).with_context(|| text.to_string())?;
                    if wanted(&game) {
                        return Ok(game);
                    }
                }
                Message::Close(frame) => bail!("closed with {}", frame.map_or(0, |frame| frame.code.into())),
                _ => {}
            }
        }
    }
}
