//! Futures whose layouts are read back from what rustc builds. With `--cfg advised`, each follows its advice.
//! The program prints their sizes. The tests count on the line numbers.
use std::future::ready;
use std::hint::black_box;
use std::pin::pin;
use std::task::{Context, Waker};

async fn compact() -> u64 {
    let table = [0u64; 500];
    ready(()).await;
    black_box(&table)[5]
}

async fn dispatch(command: u64) -> u64 {
    match command {
        #[cfg(not(advised))]
        0 => compact().await,
        #[cfg(advised)]
        0 => Box::pin(compact()).await,
        key => ready([key; 3]).await[0],
    }
}

async fn checksum(seed: u8) -> u32 {
    #[cfg(not(advised))]
    let block = [seed; 1000];
    #[cfg(not(advised))]
    let sum = u32::from(black_box(&block)[7]);
    #[cfg(advised)]
    let sum = u32::from(black_box(&[seed; 1000])[7]);
    ready(()).await;
    ready(()).await;
    sum
}

async fn traced<F: Future>(inner: F) -> F::Output {
    inner.await
}

async fn race() {
    let first = pin!(compact());
    let second = pin!(checksum(1));
    first.await;
    second.await;
}

trait Store {
    async fn load(&self, hash: impl Fn(usize) -> usize) -> usize;
}

struct Disk;

impl Store for Disk {
    async fn load(&self, hash: impl Fn(usize) -> usize) -> usize {
        let names = vec![String::new()];
        hash(async { names.len() }.await)
    }
}

fn drive(name: &str, future: impl Future) {
    println!("{name} {}", size_of_val(&future));
    let mut future = pin!(black_box(future));
    while future.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {}
}

fn main() {
    drive("service::dispatch", dispatch(black_box(0)));
    drive("service::checksum", checksum(1));
    #[cfg(not(advised))]
    drive("service::traced<service::compact>", traced(compact()));
    #[cfg(advised)]
    drive("service::traced<service::compact>", traced(Box::pin(compact())));
    drive("service::race", race());
    drive("<service::Disk as service::Store>::load<fn(usize) -> usize>", Disk.load(black_box::<usize>));
}
