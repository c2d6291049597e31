#include <coroutine>
#include <cstdio>

// Starts at once, and nothing waits for it.
struct Detached {
  struct promise_type {
    Detached get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

std::coroutine_handle<> waiting;

struct Later : std::suspend_always {
  void await_suspend(std::coroutine_handle<> self) { waiting = self; }
};

void greet(int id) {
  [id]() -> Detached {
    co_await Later{};
    std::printf("hello, %d\n", id);
  }();
}

int main() {
  greet(7);
  waiting.resume();
}
