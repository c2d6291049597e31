// A lazy task, and a driver that lets the outside world act at each suspend.
#pragma once
#include <coroutine>
#include <cstdio>
#include <cstdlib>
#include <utility>

#define OUT_OF_LINE __attribute__((noinline))

inline std::coroutine_handle<> parked;
inline int ticks;

struct Task {
  struct promise_type {
    std::coroutine_handle<> next = std::noop_coroutine();
    long value = 0;
    const char* shown = nullptr;
    struct Final : std::suspend_always {
      std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> own) noexcept { return own.promise().next; }
    };
    struct Park : std::suspend_always {
      void await_suspend(std::coroutine_handle<> own) { parked = own; }
    };
    Task get_return_object() { return Task{std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() noexcept { return {}; }
    Final final_suspend() noexcept { return {}; }
    Park yield_value(long yielded) { return value = yielded, Park{}; }
    Park yield_value(const char* text) { return shown = text, Park{}; }
    void return_value(long result) { value = result; }
    void unhandled_exception() { value = -1; }
  };
  std::coroutine_handle<promise_type> handle;
  explicit Task(std::coroutine_handle<promise_type> handle) : handle(handle) {}
  Task(Task&& other) noexcept : handle(std::exchange(other.handle, {})) {}
  ~Task() { if (handle) handle.destroy(); }
  bool await_ready() { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) { return handle.promise().next = caller, handle; }
  long await_resume() { return handle.promise().value; }
};

// Gives back its number, plus the time.
struct Pause : Task::promise_type::Park {
  long number;
  Pause(long number = 0) : number(number) {}
  long await_resume() { return number + ticks; }
};

template <class Meanwhile> OUT_OF_LINE void drive(Task task, Meanwhile meanwhile) {
  task.handle.resume();
  while (!task.handle.done()) {
    auto& promise = task.handle.promise();
    std::printf("tick %d: %ld %s\n", ++ticks, promise.value, promise.shown ? promise.shown : "");
    promise.shown = nullptr;
    meanwhile();
    parked.resume();
  }
  std::printf("result %ld\n", task.handle.promise().value);
}
inline void drive(Task task) { drive(std::move(task), [] {}); }

// The optimiser must take it that the address is kept.
inline void pin(const void* address) { asm volatile("" : : "r"(address) : "memory"); }

struct Table {
  long cells[64];
  OUT_OF_LINE explicit Table(long seed) { for (long& cell : cells) cell = seed++; pin(this); }
  OUT_OF_LINE long sum() const { long total = 0; for (long cell : cells) total += cell; return pin(this), total; }
};
OUT_OF_LINE inline void fill(char* text, int number) { std::snprintf(text, 32, "text %d", number), pin(text); }

#define PRINT_TAG() std::puts(tag)
