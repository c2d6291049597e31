// The standard library's everyday types, locks and clocks. The expected output is that of a real build.
#include <algorithm>
#include <any>
#include <charconv>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <forward_list>
#include <functional>
#include <future>
#include <iostream>
#include <latch>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <semaphore>
#include <set>
#include <shared_mutex>
#include <string>
#include <system_error>
#include <thread>
#include <typeindex>
#include <unordered_set>
#include <variant>
#include <vector>

using std::cout;
using namespace std::literals;

void explain(const std::exception &error) {
  cout << error.what() << "; ";
  try {
    std::rethrow_if_nested(error);
  } catch (const std::exception &inner) {
    explain(inner);
  }
}

void attempt(const std::function<void()> &action) {
  try {
    action();
  } catch (const std::exception &error) {
    explain(error);
  }
  cout << '\n';
}

void print(auto &&range) {
  for (const auto &item : range) cout << item << ' ';
  cout << '\n';
}

void errors() {
  attempt([] {
    try {
      std::rethrow_exception(std::make_exception_ptr(std::range_error("inner")));
    } catch (...) {
      std::throw_with_nested(std::logic_error("outer "s + std::to_string(1.5)));
    }
  });
  attempt([] { std::stoi("none"); });
  attempt([] { std::stoi("99999999999"); });
  attempt([] { std::stod("1e999"); });
  attempt([] { (void)std::string("abc").substr(9); });
  attempt([] { std::optional<int>().value(); });
  attempt([] { (void)std::get<int>(std::variant<char, int>()); });
  attempt([] { std::any_cast<int>(std::any("text"s)); });
  attempt([] { std::function<void()>()(); });
  attempt([] { std::shared_ptr<int>(std::weak_ptr<int>()); });
  attempt([] { std::map<int, int>().at(1); });
  attempt([] { std::unique_lock<std::mutex>().lock(); });
  attempt([] { throw std::system_error(std::make_error_code(std::errc::timed_out), "connect"); });
  std::error_code code(104, std::system_category()), none;
  cout << code << ' ' << code.message() << (code == std::errc::connection_reset) << (code == std::errc::io_error) << !none;
  std::runtime_error assigned("old");
  assigned = std::runtime_error("new");
  cout << assigned.what() << '\n';
}

void values() {
  cout << std::stoi(" -42x") << std::stoul("ff", nullptr, 16) << std::stof("0.25") << std::stold("1.5") << std::to_string(-7L);
  char digits[8];
  cout << std::string(digits, std::to_chars(digits, digits + 8, 255, 2).ptr) << '\n';
  std::any anything = std::vector{1, 2};
  cout << std::any_cast<std::vector<int> &>(anything).size() << (anything.type() == typeid(int)) << typeid(1.0).name();
  std::variant<int, std::string> either = "a string that is too long to be short";
  std::visit([](const auto &value) { cout << value << '\n'; }, either);
  auto shared = std::make_shared<std::string>("shared");
  std::weak_ptr<std::string> weak = shared;
  cout << *weak.lock() << shared.use_count(), shared.reset(), cout << weak.expired() << '\n';
}

void containers() {
  std::mt19937 engine(7);
  std::vector<int> numbers(12);
  std::iota(numbers.begin(), numbers.end(), 0);
  std::ranges::shuffle(numbers, engine), print(numbers);
  std::stable_sort(numbers.begin(), numbers.end(), [](int a, int b) { return a % 3 < b % 3; }), print(numbers);
  print(numbers | std::views::filter([](int n) { return n % 2; }) | std::views::reverse);
  cout << std::uniform_int_distribution(1, 6)(engine) << ' ' << std::uniform_real_distribution(0.0, 1.0)(engine) << '\n';
  std::list<int> list(numbers.begin(), numbers.end());
  list.sort(), list.remove(3), list.reverse(), print(list);
  std::deque<std::string> deque(40, "d");
  deque.push_front("front"), deque.erase(deque.begin() + 2, deque.end()), print(deque);
  std::multiset<int> set{3, 1, 3, 2};
  set.erase(2), print(set), print(std::forward_list{1, 2});
  print(std::unordered_set<std::string>{"one", "two", "three", "four"});
}

void locks_and_clocks() {
  std::mutex mutex, other;
  {
    std::scoped_lock both(mutex, other);
    cout << mutex.try_lock();
  }
  cout << mutex.try_lock(), mutex.unlock();
  std::recursive_mutex recursive;
  std::lock_guard outer(recursive), inner(recursive);
  std::shared_mutex table;
  {
    std::shared_lock first(table), second(table);
    cout << table.try_lock();
  }
  std::unique_lock writing(table);
  cout << table.try_lock_shared();
  std::condition_variable changed;
  std::unique_lock held(mutex);
  changed.notify_all(), changed.wait(held, [] { return true; });
  std::once_flag once;
  attempt([&] { std::call_once(once, [] { throw std::runtime_error("not yet"); }); });
  for (int i = 0; i < 2; ++i) std::call_once(once, [&] { cout << "once " << i; });
  auto start = std::chrono::steady_clock::now();
  std::this_thread::sleep_for(20ms);
  cout << (std::chrono::steady_clock::now() - start >= 20ms) << std::chrono::seconds(2min).count() << '\n';
}

void waiting() {
  std::promise<int> promise;
  auto future = promise.get_future();
  cout << (future.wait_for(1ms) == std::future_status::timeout);
  promise.set_value(3), cout << future.get();
  attempt([&] { promise.set_value(4); });
  attempt([] {
    auto abandoned = std::promise<void>().get_future();
    abandoned.get();
  });
  std::latch latch(1);
  latch.count_down(), latch.wait();
  std::binary_semaphore semaphore(0);
  cout << semaphore.try_acquire_for(1ms), semaphore.release(), semaphore.acquire();
  std::timed_mutex timed;
  std::shared_timed_mutex shared;
  cout << timed.try_lock_for(1ms) << timed.try_lock_for(1ms) << shared.try_lock_shared_for(1ms) << shared.try_lock_for(1ms);
  timed.unlock(), shared.unlock_shared();
  std::mutex mutex;
  std::unique_lock held(mutex);
  auto start = std::chrono::steady_clock::now();
  cout << std::condition_variable().wait_for(held, 2ms, [] { return false; });
  cout << (std::chrono::steady_clock::now() - start >= 2ms) << '\n';
}

int main() {
  errors();
  values();
  containers();
  locks_and_clocks();
  waiting();
}
