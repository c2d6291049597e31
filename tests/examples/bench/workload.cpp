// The benchmark's input: COPIES instances of a few typical coroutines, with the library code that they pull in.
#include <algorithm>
#include <coroutine>
#include <cstdio>
#include <exception>
#include <memory>
#include <string>
#include <utility>
#include <vector>

template <int Copy> struct Workload {
  struct Item { long key; int weight; };

  template <class T> struct Task {
    struct promise_type;
    using Handle = std::coroutine_handle<promise_type>;
    struct Finish : std::suspend_always {
      std::coroutine_handle<> await_suspend(Handle self) noexcept { return self.promise().waiter; }
    };
    struct promise_type {
      T value{};
      std::coroutine_handle<> waiter = std::noop_coroutine();
      Task get_return_object() { return Task(Handle::from_promise(*this)); }
      std::suspend_always initial_suspend() { return {}; }
      Finish final_suspend() noexcept { return {}; }
      std::suspend_always yield_value(T next) { value = std::move(next); return {}; }
      void return_value(T last) { value = std::move(last); }
      void unhandled_exception() { std::terminate(); }
    };
    Handle handle;
    explicit Task(Handle handle) : handle(handle) {}
    Task(Task &&other) : handle(std::exchange(other.handle, {})) {}
    ~Task() { if (handle) handle.destroy(); }
    bool await_ready() { return false; }
    Handle await_suspend(std::coroutine_handle<> waiter) { handle.promise().waiter = waiter; return handle; }
    T await_resume() { return std::move(handle.promise().value); }
    bool advance() { handle.resume(); return !handle.done(); }
  };

  static Task<Item> items(long count) {
    for (unsigned long state = Copy + 1; count > 0; --count) {
      state ^= state << 13, state ^= state >> 7, state ^= state << 17;
      co_yield Item{long(state % 1000), int(state >> 60)};
    }
    co_return Item{};
  }

  static Task<long> fibonacci(int n) {
    if (n < 2) co_return n;
    co_return co_await fibonacci(n - 1) + co_await fibonacci(n - 2);
  }

  static Task<std::string> report(long count) {
    auto kept = std::make_unique<std::vector<Item>>();
    for (auto source = items(count); source.advance();)
      if (Item item = source.await_resume(); item.weight == 3) kept->push_back(item);
    auto heaviest = std::max_element(kept->begin(), kept->end(), [](Item a, Item b) { return a.key < b.key; });
    co_return std::to_string(heaviest->key) + " " + std::to_string(co_await fibonacci(24));
  }

  static void run() {
    auto task = report(2000000);
    task.advance();
    std::puts(task.await_resume().c_str());
  }
};

template <int... Copies> void run_all(std::integer_sequence<int, Copies...>) { (Workload<Copies>::run(), ...); }

int main() { run_all(std::make_integer_sequence<int, COPIES>()); }
