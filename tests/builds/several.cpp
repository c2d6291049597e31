// Coroutines that call each other, with helpers that the optimiser inlines, changes or deletes on its way.
#include <coroutine>
#include <cstdio>
#include <utility>

struct Task {
  struct promise_type;
  using Handle = std::coroutine_handle<promise_type>;
  struct Leave : std::suspend_always {
    std::coroutine_handle<> await_suspend(Handle self) noexcept { return self.promise().caller; }
  };
  struct promise_type {
    std::coroutine_handle<> caller = std::noop_coroutine();
    long value = 0;
    Task get_return_object() { return Task{Handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    Leave final_suspend() noexcept { return {}; }
    void return_value(long result) { value = result; }
    void unhandled_exception() { throw; }
  };
  Handle handle;
  explicit Task(Handle own) : handle(own) {}
  Task(Task &&other) : handle(std::exchange(other.handle, {})) {}
  ~Task() { if (handle) handle.destroy(); }
  bool await_ready() { return false; }
  Handle await_suspend(std::coroutine_handle<> caller) { handle.promise().caller = caller; return handle; }
  long await_resume() { return handle.promise().value; }
};

// A node of an intrusive list: only its await_suspend shows that it must stay in the frame.
struct Wait;
Wait *waiting;
struct Wait {
  long ticket;
  char scratch[200];
  std::coroutine_handle<> handle;
  explicit Wait(long number) : ticket(number) {}
  bool await_ready() { return false; }
  void await_suspend(std::coroutine_handle<> self) { handle = self; waiting = this; }
  void await_resume() {}
};

// At -O3 the pointer becomes two values.
struct Pair { long low, high; };
[[gnu::noinline]] static long spread(const Pair *pair) { return pair->high - pair->low; }

[[gnu::noinline]] Task leaf(long number) { co_await Wait(number); co_return 2 * number; }
[[gnu::noinline]] Task reader(const Pair *unused, long number) { co_return number; }
static Task middle(long number) {
  Pair pair{number, co_await leaf(number)};
  co_return spread(&pair) + co_await leaf(1);
}
Task top(long count) {
  long total = 0;
  for (long i = 0; i < count; i++) {
    Pair pair{i, total};
    total += co_await middle(i + 5) + co_await reader(&pair, i) + spread(&pair);
  }
  auto add = [](long more) -> Task { std::puts("adding"); co_return more + co_await leaf(more); };
  co_return total + co_await add(100);
}

int main(int count, char **) {
  Task task = top(count + 1);
  task.handle.resume();
  while (Wait *next = std::exchange(waiting, nullptr)) {
    std::printf("ticket %ld\n", next->ticket);
    next->handle.resume();
  }
  std::printf("total %ld\n", task.await_resume());
}
