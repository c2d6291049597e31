#include <coroutine>

extern "C" int printf(const char *, ...);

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

task digest(int seed) {
  int result;
  int scratch[96];
  for (int i = 0; i < 96; ++i) scratch[i] = seed * i;
  result = scratch[seed];
  co_await std::suspend_always{};
  printf("%d\n", result);
}

int main() { digest(7).coroutine.resume(); }
