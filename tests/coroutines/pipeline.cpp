// Generators and awaited tasks, with locals of many sizes, exceptions, and a coroutine destroyed half-way.
#include <coroutine>
#include <cstdio>
#include <utility>

struct Noisy {
  int id;
  ~Noisy() { printf("drop %d\n", id); }
};

struct [[clang::coro_await_elidable]] Task {
  struct promise_type {
    long value = 0;
    std::coroutine_handle<> waiter = std::noop_coroutine();
    Task get_return_object() { return Task{std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    auto final_suspend() noexcept {
      struct Return : std::suspend_always {
        std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> self) noexcept { return self.promise().waiter; }
      };
      return Return{};
    }
    std::suspend_always yield_value(long next) { value = next; return {}; }
    void return_value(long last) { value = last; }
    void unhandled_exception() { throw; }
  };
  std::coroutine_handle<promise_type> handle;
  explicit Task(std::coroutine_handle<promise_type> own) : handle(own) {}
  Task(Task &&other) : handle(std::exchange(other.handle, {})) {}
  ~Task() { if (handle) handle.destroy(); }
  bool await_ready() { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> waiter) { handle.promise().waiter = waiter; return handle; }
  long await_resume() { return handle.promise().value; }
  long next() { handle.resume(); return handle.promise().value; }
};

[[gnu::noinline]] void fill(long *into, int count, long seed) {
  for (int i = 0; i < count; i++) into[i] = seed * (i + 1);
}

Task phases(short seed) {
  Noisy whole{1};
  {
    long wide[32];
    fill(wide, 32, seed);
    co_yield wide[3];
    co_yield wide[31];
  }
  {
    long left[8], right[8];
    Noisy inner{2};
    fill(left, 8, 2);
    fill(right, 8, 5);
    co_yield left[7];
    co_yield left[1] + right[seed];
  }
  co_return -1;
}

Task square(long n) { co_return n * n; }

Task sum_of_squares(int count) {
  long sum = 0;
  for (int i = 1; i <= count; i++) sum += co_await square(i);
  co_return sum;
}

// Deep enough to overflow the stack unless each transfer is a tail call.
Task descend(int depth) { co_return depth == 0 ? 0 : 1 + co_await descend(depth - 1); }

Task fails(char after) {
  for (char step = 0;; step++) {
    if (step == after) throw 7;
    co_yield step;
  }
}

int main() {
  {
    Task whole = phases(3);
    while (!whole.handle.done()) printf("phase %ld\n", whole.next());
  }
  {
    Task half = phases(1);
    for (int i = 0; i < 3; i++) printf("half %ld\n", half.next());
  }
  printf("squares %ld\n", sum_of_squares(10).next());
  printf("depth %ld\n", descend(300000).next());
  Task failing = fails(2);
  try {
    for (;;) printf("step %ld\n", failing.next());
  } catch (int code) {
    printf("caught %d, done %d\n", code, failing.handle.done());
  }
}
