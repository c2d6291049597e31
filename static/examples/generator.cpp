#include <coroutine>

extern "C" int printf(const char *, ...);

struct generator {
  struct promise_type {
    long current;
    generator get_return_object() { return {handle::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(long value) { current = value; return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  using handle = std::coroutine_handle<promise_type>;
  handle coroutine;
};

generator squares(int count) {
  long total = 0;
  for (int i = 1; i <= count; ++i) {
    total += i * i;
    co_yield total;
  }
}

int main() {
  auto sums = squares(3).coroutine;
  for (sums.resume(); !sums.done(); sums.resume())
    printf("%ld\n", sums.promise().current);
  sums.destroy();
}
