#include <coroutine>

extern "C" int printf(const char *, ...);
extern "C" int snprintf(char *, unsigned long, const char *, ...);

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

task phases(int id) {
  {
    char request[64];
    snprintf(request, sizeof request, "request %d", id);
    co_await std::suspend_always{};
    printf("%s\n", request);
  }
  {
    char reply[48];
    snprintf(reply, sizeof reply, "reply %d", id);
    co_await std::suspend_always{};
    printf("%s\n", reply);
  }
}

int main() {
  auto running = phases(7).coroutine;
  running.resume();
  running.resume();
}
