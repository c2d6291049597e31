use std::hint::black_box;
use std::task::{Context, Waker};

mod net {
    use std::task::Poll;

    pub async fn ready() {
        let mut has_waited = false;
        std::future::poll_fn(|_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending })
            .await
    }

    pub async fn read(into: &mut [u8]) {
        ready().await;
        into.fill(1);
    }

    pub async fn send(packet: [u8; 512]) {
        ready().await;
        std::hint::black_box(&packet);
    }
}

mod config {
    pub async fn read_file() -> u8 {
        let mut buffer = [0u8; 4096];
        crate::net::read(&mut buffer).await;
        buffer[0]
    }

    pub async fn reload() -> u8 {
        let version = read_file().await;
        crate::net::ready().await;
        version
    }
}

struct Request {
    path: [u8; 256],
    cookies: [u8; 128],
    is_admin: bool,
}

async fn handle(request: &Request) {
    if request.is_admin {
        config::reload().await;
    } else {
        net::send([request.cookies[0]; 512]).await;
    }
}

async fn serve() {
    let mut request = Request { path: [0; 256], cookies: [0; 128], is_admin: black_box(false) };
    net::read(&mut request.path).await;
    handle(&request).await;
}

fn main() {
    let mut server = std::pin::pin!(serve());
    while server.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {}
}
