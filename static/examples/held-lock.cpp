#include <coroutine>
#include <mutex>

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

std::mutex mutex;
long balance;

Detached deposit(long amount) {
  std::lock_guard guard(mutex);
  co_await Later{};
  balance += amount;
}

int main() {
  deposit(10);
  deposit(20);
  waiting.resume();
}
