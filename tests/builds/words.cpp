// One of each kind of field, reason and await. It has no headers, so its frames are the same on every machine.
#include "tiny.cpp"
#ifndef ROUTE
#define ROUTE 40
#endif

struct [[clang::coro_await_elidable]] Task {
  struct promise_type {
    long value;
    void *caller;
    Task get_return_object() noexcept { return {this}; }
    Pause initial_suspend() noexcept { return {}; }
    Pause final_suspend() noexcept { return {}; }
    void return_value(long result) { value = result; }
    void unhandled_exception() {}
  };
  void *promise;
  Task(void *own) : promise(own) {}
  ~Task();
  bool await_ready() { return false; }
  void await_suspend(std::coroutine_handle<>);
  long await_resume();
};
struct Header { char route[ROUTE]; long length; };
struct Request { Header header; char body[200]; Request(); };
struct Blob { char bytes[1024]; };
struct Guard { long held[3]; Guard(); ~Guard(); };
struct Halves { long low[2], high[2]; };

void fill(char *) noexcept;
void look([[clang::noescape]] const char *) noexcept;
Task send(Blob);
Task elsewhere();
Halves divide() noexcept;

Task leaf(int number) {
  char kept[64];
  fill(kept);
  co_await Pause{};
  co_return kept[number];
}

Task countdown(int left) {
  co_return left ? co_await countdown(left - 1) : 0;
}

Task serve(Blob &blob, bool is_rare) {
  Request request;
  long first = co_await leaf(1);
  char idle[100] = "only in scope";
  look(idle);
  char lent[120];
  fill(lent);
  Guard guard;
  auto [low, high] = divide();
  co_await send(blob);
  if (is_rare)
    co_await leaf(2);
  co_await countdown(3);
  co_return first + request.header.length + low[first] + high[first];
}

Task (*handlers[])() = {
#ifdef EXTRA
  []() -> Task { co_return 0; },
#endif
  []() -> Task { char large[900]; fill(large); co_await Pause{}; co_return large[0]; },
  []() -> Task { char small[90]; fill(small); co_await elsewhere(); co_return small[0]; },
};

struct Session {
  int id;
  Task reply();
};
Task Session::reply() {
  co_await Pause{};
  co_return id;
}
