// Coroutines whose frames are read back from what GCC and clang build. The tests count on the line numbers.
#include <coroutine>
#include <exception>

#ifndef ROUTE
#define ROUTE 40
#endif

struct Task {
  struct promise_type {
    long result;
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::terminate(); }
  };
};

struct Request {
  char route[ROUTE];
  long length;
};

void (*volatile inspect)(const void*) = [](const void*) {};

namespace net {
Task serve(int port) {
  Request request;
  int tries_1_2 = port;
  inspect(&request);
  co_await std::suspend_always{};
  {
    short page[100];
    inspect(page);
    co_await std::suspend_always{};
    inspect(page);
  }
  inspect(&request);
  inspect(&tries_1_2);
  inspect(&port);
}
}  // namespace net

template <int N>
Task fill() {
  char bytes[N];
  inspect(bytes);
  co_await std::suspend_always{};
  inspect(bytes);
}

int main() {
  net::serve(80);
  fill<300>();
  fill<900>();
}
