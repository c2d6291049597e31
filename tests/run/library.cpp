// What ordinary programs need from libc and libstdc++. The expected output is that of a real build.
#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <cmath>
#include <complex>
#include <coroutine>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <queue>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

struct Numbers {
  struct promise_type {
    unsigned value;
    std::exception_ptr error;
    Numbers get_return_object() { return {std::coroutine_handle<promise_type>::from_promise(*this)}; }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    std::suspend_always yield_value(unsigned next) { return value = next, std::suspend_always{}; }
    void return_void() {}
    void unhandled_exception() { error = std::current_exception(); }
  };
  std::coroutine_handle<promise_type> handle;
  ~Numbers() { handle.destroy(); }
  unsigned next() {
    handle.resume();
    if (handle.promise().error) std::rethrow_exception(handle.promise().error);
    return handle.promise().value;
  }
};

Numbers scrambled(int count) {
  std::string excuse = "ran out after " + std::to_string(count);
  for (unsigned state = 1; count--;) co_yield (state = state * 1664525 + 1013904223) >> 16;
  throw std::out_of_range(excuse);
}

void containers() {
  Numbers numbers = scrambled(900);
  std::multiset<unsigned> tree;
  std::unordered_map<std::string, int> table;
  std::list<unsigned> list, other{1, 2, 3};
  std::priority_queue<unsigned, std::deque<unsigned>> heap;
  try {
    for (;;) {
      unsigned number = numbers.next() % 200;
      auto above = tree.lower_bound(number);
      if (number % 5 < 2 && above != tree.end()) tree.erase(above);
      else tree.insert(number);
      table[std::string(number % 11, 'x') + std::to_string(number % 7)]++;
      if (number < 5) list.push_front(number), heap.push(number);
    }
  } catch (const std::logic_error &error) {
    puts(error.what());
  }
  for (auto at = tree.rbegin(); at != tree.rend(); ++at) printf("%u ", *at);
  while (!tree.empty()) tree.erase(tree.size() % 2 ? tree.begin() : --tree.end());
  for (auto &[key, count] : table) printf("%s=%d ", key.c_str(), count);
  list.sort(), list.unique(), list.reverse(), list.swap(other), list.splice(++list.begin(), other);
  for (unsigned number : list) printf("%u ", number);
  printf("top %u\n", heap.top());
}

struct Base { virtual ~Base() = default; int base = 1; };
struct Left : virtual Base { int left = 2; };
struct Right : virtual Base { int right = 3; };
struct Both : Left, Right { ~Both() { puts("~Both"); } };
struct Mine : std::runtime_error { using runtime_error::runtime_error; };

void attempt(std::function<void()> body) {
  try {
    body();
  } catch (const Right &right) {
    printf("right %d %d\n", right.right, right.base);
  } catch (const Base *base) {
    printf("pointer %d\n", base->base);
  } catch (const std::exception &error) {
    printf("exception %s\n", error.what());
    try { std::rethrow_if_nested(error); } catch (int inner) { printf("nested %d\n", inner); }
  } catch (const char *text) {
    puts(text);
  } catch (...) {
    puts("something");
  }
}

void exceptions() {
  static Both both;
  attempt([] { throw Both(); });
  attempt([] { throw &both; });
  attempt([] { throw "text"; });
  attempt([] { throw 1.5; });
  attempt([] { std::rethrow_exception(std::make_exception_ptr(Mine("mine"))); });
  attempt([] { try { throw 7; } catch (...) { std::throw_with_nested(Mine("outer")); } });
  attempt([] { (void)std::vector<int>(2).at(5); });
  attempt([] { (void)std::map<int, int>().at(5); });
  attempt([] { (void)std::stoi("x"); });
  attempt([] { (void)std::get<int>(std::variant<int, char>('c')); });
  attempt([] { (void)std::any_cast<int>(std::any(1.0)); });
  attempt([] { std::shared_ptr<int> gone{std::weak_ptr<int>()}; });
  attempt([] { Left left; (void)dynamic_cast<Right &>(static_cast<Base &>(left)); });
  attempt(nullptr);
  Left *left = &both;
  printf("%d %d\n", dynamic_cast<Right *>(left)->right, dynamic_cast<Both *>(static_cast<Base *>(left)) == &both);
}

void say(const char *format, ...) {
  va_list list, copy;
  va_start(list, format);
  va_copy(copy, list);
  char cut[12];
  vsnprintf(cut, sizeof cut, format, list);
  printf("%s %d\n", cut, va_arg(copy, int));
  va_end(list), va_end(copy);
}

void text() {
  volatile double third = 1.0 / 3;
  printf("[%5d|%-5d|%05d|%+d|%.3d|%#x|%#o|%hhd|%llu|%*.*s|%c|%%]\n", 42, 42, -42, 7, 7, 255, 8, 300, ~0ull, 6, 2, "abc", 'z');
  printf("[%f|%8.2f|%e|%g|%g|%g|%#g|%G|%a|%.2a|%Lf|%.0f]\n", third, -third, 12345.678, 1e5, 1e6, 1e-5, 1.0, 1e-10, 0.75, third,
         (long double)third * 3 + 2, 2.5);
  printf("%.6f %.6f %.6f %.4f %ld\n", std::sin(third), std::pow(third, 2.5), std::log(third), std::atan2(float(third), 2.f), std::lround(third * 8));
  std::complex<double> square(third, 2);
  printf("%.3f\n", (square * square).real());
  say("%d and %s", 12345, "more text");
  printf("%ld %d %g %s %d\n", strtol(" -0x1fz", nullptr, 0), std::stoi("12"), std::stod("1.5e2x"), strstr("haystack", "st"), rand());
  std::cout << "text " << std::string("string ") << 'c' << -3 << ' ' << 2.5f << ' ' << true << std::boolalpha << false << std::endl;
  std::cout << std::setw(6) << std::setfill('.') << std::hex << 255 << std::dec << std::left << std::setw(4) << 1ul << std::fixed
            << std::setprecision(2) << third << '\n';
}

typedef int Lanes __attribute__((vector_size(16)));

void numbers() {
  volatile int seed = 3;
  Lanes lanes = Lanes{1, -2, seed, 4} * seed, mask = lanes > 3;
  lanes = __builtin_shufflevector(lanes, mask, 3, 6, 1, 0);
  printf("%d %d %d\n", lanes[seed], lanes[1], __builtin_reduce_add(lanes));
  unsigned __int128 wide = (unsigned __int128)seed << 100;
  _Float16 half = seed;
  printf("%llu %g %g\n", (unsigned long long)(wide / 1000003 >> 20), double(wide), double(half / 7));
  std::mutex mutex;
  std::lock_guard guard(mutex);
  std::atomic<int> counter = 5;
  int expected = counter.fetch_add(2) + 2;
  printf("%d\n", counter.compare_exchange_strong(expected, 9) + counter);
}

int main() {
  containers(), exceptions(), text(), numbers();
}
