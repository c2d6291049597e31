// Each coroutine must get the kinds of change that are named above it, all proven, and save at least so many bytes.
#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <random>
#include <sstream>
#include <string>
#include <unordered_map>
#include <vector>

#include "task.h"

const char* tag = "global";

// EDIT: 512 block
Task plain(int n) {
  char text[512];  // scratch
  fill(text, n);

  std::puts(text);  // last use
  co_await Pause{};
  co_return n;
}

// EDIT: 500 lambda
Task in_loop(int n) {
  for (int i = 0; i < n; ++i) {
    char text[512];
    fill(text, i);
    for (char* at = text; *at; ++at) {
      if (*at == ' ') break;
      std::putchar(*at);
    }
    co_await Pause{};
  }
  co_return 0;
}

// EDIT: 500 lambda
Task one_result(int n) {
  Table table(n);
  const long sum = table.sum();
  co_await Pause{};
  co_return sum;
}

// EDIT: 490 block
Task two_results(int n) {
  Table table(n);
  int count = 0;
  const long low = table.cells[1], high = table.sum();
  auto middle = table.cells[30];
  for (long cell : table.cells) count += cell % 2;
  co_await Pause{};
  co_return low + high + middle + count;
}

// EDIT: 490 block
Task early_return(int n) {
  Table table(n);
  if (table.sum() < 0) co_return -2;
  long sum = table.sum();
  co_await Pause{};
  co_return sum;
}

// EDIT: 350 lambda
Task string_result(int n) {
  std::ostringstream page;
  page << "page " << n << std::endl;
  std::string text = page.str();
  co_await Pause{};
  std::fputs(text.c_str(), stdout);
  co_return 0;
}

// EDIT: 500 lambda
Task reads_file(const char* path) {
  std::vector<std::string> lines;
  std::ifstream in(path);
  std::string line;
  while (std::getline(in, line)) lines.push_back(std::move(line));
  co_await Pause{};
  co_return lines.size();
}

// EDIT: 650 lambda
Task containers(int n) {
  long total = 0;
  Table table(n);
  std::map<std::string, int> sorted;
  std::unordered_map<int, std::vector<int>> hashed;
  auto owned = std::make_unique<Table>(n);
  auto shared = std::make_shared<Table>(n);
  std::function<long(long)> twice = [&](long x) { return table.sum() * x + owned->sum(); };
  for (int i = 0; i < n; ++i) sorted[std::to_string(i)] = i, hashed[i % 2].push_back(i);
  for (auto& [key, value] : sorted) total += twice(value) + key.size() + hashed[1].size() + shared->sum();
  co_await Pause{};
  co_return total;
}

// EDIT: 2400 lambda
Task shuffles(int n) {
  std::mt19937 random(n);
  std::array<int, 32> cards;
  for (int i = 0; i < 32; ++i) cards[i] = i;
  std::shuffle(cards.begin(), cards.end(), random);
  std::sort(cards.begin(), cards.begin() + 5);
  int top = cards[0];
  co_await Pause{};
  co_return top;
}

// EDIT: 490 block
Task through_pointer(int n) {
  char text[512];
  char* end = text;
  fill(end, n);
  std::puts(end);
  co_await Pause{};
  co_return 0;
}

// EDIT: 490 block
Task declared_early(int n) {
  char text[512];
  co_await Pause{};
  if (n > 0) {
    fill(text, n);
    std::puts(text);
    co_await Pause{};
  }
  co_return 0;
}

// EDIT: 490 lambda
Task declared_above_loop(int n) {
  char line[512];
  for (int i = 0; i < n; ++i) {
    std::snprintf(line, sizeof line, "line %d", i);
    std::puts(line), pin(line);
    co_await Pause{};
  }
  co_return 0;
}

OUT_OF_LINE void ship(Table copy) { std::printf("%ld\n", copy.sum()); }

// EDIT: 1000 lambda lambda
Task by_value(int n, bool again) {
  ship(Table(n));
  co_await Pause{};
  if (again) ship(Table(n + 1));
  co_return 0;
}

static long measure(int n) {
  Table table(n);
  return table.sum();
}

// EDIT: 1500 lambda lambda lambda
Task inlined_helper(int n) {
  for (int i = 0; i < n; ++i) {
    long first = measure(i);
    co_await Pause{measure(first)};
    if (measure(first) > 0) co_yield first;
  }
  co_return 0;
}

// EDIT: 490 hoist
Task temporary(int n) {
  long answer = co_await Pause{Table(n).sum()};
  co_return answer;
}

// EDIT: 490 lambda
Task temporary_in_branch(int n) {
  co_return n > 0 ? co_await Pause{Table(n).cells[3]} : 0;
}

// EDIT: 490 lambda
Task last_use_in_await(int n) {
  for (int i = 0; i < n; ++i) {
    Table table(i);
    co_yield table.cells[1] + table.sum();
  }
  co_return 0;
}

struct Check {
  char label[400];
  OUT_OF_LINE explicit Check(int n) { fill(label, n); }
  OUT_OF_LINE void report(long value) const { std::printf("%s: %ld\n", label, value); }
};

// EDIT: 380 hoist
Task awaited_argument(int n) {
  Check(n).report(co_await Pause{n});
  co_return 0;
}

const Table tables[2] = {Table(1), Table(2)};

// EDIT: 490 reference
Task copy_of_constant(int n) {
  const Table table = tables[n % 2];
  co_await Pause{};
  co_return table.sum();
}

// EDIT: 490 reference
Task copy_of_parameter(Table given) {
  Table copy = given;
  co_await Pause{};
  co_return copy.sum() + given.sum();
}

// EDIT: 490 shared-slot
Task phases(int n) {
  Table first(n);
  co_await Pause{};
  std::printf("%ld\n", first.sum());
  Table second(n + 1);
  co_await Pause{};
  co_return second.sum();
}

// EDIT: 490 block block
Task shared_slot(int n) {
  if (n > 1) {
    char text[512];
    fill(text, n);
    co_await Pause{};
  } else {
    char other[512];
    fill(other, n);
    co_await Pause{};
  }
  co_return 0;
}

// EDIT: 490 lambda
Task kept_by_reference(int n) {
  const Table& table = Table(n);
  std::printf("%ld\n", table.sum());
  co_await Pause{};
  co_return 0;
}

// EDIT: 700 block
template <int Size> Task instances(int n) {
  char text[Size];
  fill(text, n);
  co_await Pause{};
  co_return 0;
}

// EDIT: 490 lambda
Task numbered_lambdas(int n) {
  for (int i = 0; i < n; ++i) {
    Table table(i);
    std::printf("%ld %s\n", table.sum(), R"(a
      b)");
    co_await Pause{};
  }
  auto inner = [](int k) -> Task { co_return co_await Pause{k}; };
  co_return co_await inner(n);
}

struct Tally { long& total; const long& got; Table table{1}; ~Tally() { total += got; } };

// EDIT: 490 lambda
Task guard_reads_what_stays(int n) {
  long total = 0, got = n;
  while (n--) {
    Tally tally{total, got};
    co_await Pause{};
  }
  co_return total;
}

struct Lease { ~Lease() { std::puts("released"); } };
OUT_OF_LINE std::vector<Lease> acquire(const Table& table) { return std::vector<Lease>(table.cells[0]); }
Pause use(const std::vector<Lease>& leases) { return leases.size(); }

// EDIT: 490 lambda
Task result_ends_with_statement(int n) {
  co_await use(acquire(Table(n)));
  co_return std::puts("next");
}

OUT_OF_LINE std::string render(const Table& table) { return std::to_string(table.sum()); }
Pause post(const std::string&) { return std::puts("borrowed"); }
Pause post(std::string&&) { return std::puts("given away"); }
Pause post(long&) { return std::puts("variable"); }
Pause post(const long&) { return std::puts("constant"); }

// EDIT: 450 hoist
Task stays_an_rvalue(int n) {
  co_await post(render(Table(n)));
  co_return 0;
}

// EDIT: 490 lambda
Task tail_stays_an_rvalue(int n) {
  Table table(n);
  co_await post(table.cells[1] + table.sum());
  co_return 0;
}

// EDIT: 490 block
Task stays_const(int n) {
  Table table(n);
  const long low = table.cells[n];
  const long high = table.sum();
  co_await Pause{};
  post(low), post(high);
  co_return 0;
}

// EDIT: 490 block
Task result_held_on_heap(int n) {
  auto watched = std::make_unique<long*>();
  Table table(n);
  long count = table.sum();
  *watched = &count;
  std::printf("%ld\n", table.sum());
  co_await Pause{};
  ++**watched;
  co_return count;
}

// EDIT: 490 lambda
Task result_in_steps(int n) {
  Table table(n);
  long total = table.cells[n];
  total += table.sum();
  std::printf("%s %ld\n", "result_in_steps", table.sum());
  co_await Pause{};
  co_return total;
}

// EDIT: 490 block
Task constant_in_macro(int n) {
  char text[512];
  constexpr const char* tag = "local";
  fill(text, n);
  co_await Pause{};
  PRINT_TAG();
  co_return 0;
}

// EDIT: 490 block
Task constant_on_one_line(int n) {
  Table table(n); const int width = 8; std::printf("%*ld\n", width, table.sum()); co_await Pause{};
  co_return 0;
}

int main() {
  for (auto start : {plain, in_loop, one_result, two_results, early_return, string_result, containers, shuffles,
                     through_pointer, declared_early, declared_above_loop, inlined_helper, temporary,
                     temporary_in_branch, last_use_in_await, awaited_argument, copy_of_constant, phases, shared_slot,
                     kept_by_reference, instances<256>, instances<512>, numbered_lambdas, guard_reads_what_stays,
                     result_ends_with_statement, stays_an_rvalue, tail_stays_an_rvalue, stays_const,
                     result_held_on_heap, result_in_steps, constant_in_macro, constant_on_one_line}) {
    drive(start(3));
  }
  drive(reads_file("task.h"));
  drive(by_value(3, true));
  drive(copy_of_parameter(tables[1]));
}
