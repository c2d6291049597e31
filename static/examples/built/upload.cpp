#include <coroutine>
#include <cstdio>

struct task {
  struct promise_type {
    task get_return_object() { return {handle::from_promise(*this)}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  using handle = std::coroutine_handle<promise_type>;
  handle coroutine;
};

struct Header {
  char path[96];
  char token[32];
  long length;
};

task upload(int id) {
  Header header = {"/upload", "secret", id};
  {
    char scratch[512];
    std::snprintf(scratch, sizeof scratch, "upload %d", id);
    std::puts(scratch);
  }
  co_await std::suspend_always{};
  std::puts(header.path);
}

task ping(int id) {
  char reply[48];
  std::snprintf(reply, sizeof reply, "pong %d", id);
  co_await std::suspend_always{};
  std::puts(reply);
}

int main() {
  upload(1).coroutine.resume();
  ping(2).coroutine.resume();
}
