// A coroutine for a debugger to look at.
#include <coroutine>

struct Ticker {
  struct promise_type {
    Ticker get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
  std::coroutine_handle<promise_type> handle;
};

enum class Unit { metre, foot };
struct Point { short x; unsigned y : 5; Unit unit; };
int stops = 11;

extern "C" __attribute__((noinline)) void landmark(long seen) { asm volatile("" : : "r"(seen) : "memory"); }

inline __attribute__((always_inline)) void visit(long doubled) { landmark(doubled); }

Ticker ticker(int start) {
  long total = start * 100;
  Point points[2] = {{-1, 2, Unit::metre}, {3, 4, Unit::foot}};
  for (int step = 1; step < 3; ++step) {
    co_await std::suspend_always{};
    total += step;
    visit(2 * total);
  }
  landmark(points[stops % 2].x);
}

int main(int argc, char **) {
  auto handle = ticker(argc + 6).handle;
  while (!handle.done()) handle.resume();
  handle.destroy();
}
