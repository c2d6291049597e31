// No coroutine here may be edited, even with --unproven. Above each are words from the reason that must be given.
#include <sys/stat.h>

#include <array>
#include <cstdarg>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <span>
#include <sstream>
#include <string>
#include <vector>

#include "task.h"

const char* remembered;
std::uintptr_t disguised;
std::vector<const Table*> registry;
std::map<int, const Table*> by_number;
std::function<void()> callback;
Table settings(1);

// STAYS: `remembered` keeps
Task in_global(int n) {
  char text[512];
  fill(text, n);
  remembered = std::strchr(text, ' ');
  co_await Pause{};
  co_return 0;
}

// STAYS: `disguised` keeps
Task as_integer(int n) {
  Table table(n);
  disguised = reinterpret_cast<std::uintptr_t>(&table) | 1;
  co_await Pause{};
  co_return 0;
}

// STAYS: keeps a pointer
Task in_vector(int n) {
  Table table(n);
  registry.push_back(&table);
  co_await Pause{};
  co_return 0;
}

// STAYS: keeps a pointer
Task in_map(int n) {
  Table table(n);
  by_number.emplace(n, &table);
  co_await Pause{};
  co_return 0;
}

// STAYS: `callback` keeps
Task in_closure(int n) {
  Table table(n);
  callback = [&] { std::printf("%ld\n", table.sum()); };
  co_await Pause{};
  co_return 0;
}

struct Sink { virtual void take(const Table&) = 0; };
struct Hoarder : Sink {
  const Table* kept;
  void take(const Table& table) override { kept = &table; }
};
Hoarder hoarder;

// STAYS: keeps a pointer
Task by_virtual_call(Sink& sink) {
  Table table(1);
  sink.take(table);
  co_await Pause{};
  co_return 0;
}

// STAYS: through a pointer
Task in_local_list(std::size_t n) {
  std::list<std::span<long>> views;
  Table table(n);
  views.emplace_back(table.cells);
  co_await Pause{};
  co_return views.front()[2];
}

struct Document { std::string title; std::vector<int> body; char room[256]; };

// STAYS: through a pointer
Task into_string(int n) {
  const char* title;
  Document document;
  pin(&document);
  document.title = std::string(40, 'a' + n);
  title = document.title.c_str();
  co_await Pause{};
  co_return title[3];
}

// STAYS: through a pointer
Task into_heap(int n) {
  Document document;
  pin(&document);
  document.body.assign(10, n);
  auto first = document.body.begin();
  co_await Pause{};
  co_return *first;
}

// STAYS: through a pointer
Task parsed_end(int n) {
  char* end;
  char text[512];
  fill(text, n);
  std::strtol(text, &end, 10);
  co_await Pause{};
  co_return *end;
}

// STAYS: keeps a pointer
Task tokenised(int n) {
  char text[512];
  fill(text, n);
  std::puts(std::strtok(text, " "));
  co_await Pause{};
  co_return std::atoi(std::strtok(nullptr, " "));
}

// STAYS: `std::cout` keeps
Task redirected(std::streambuf* old) {
  std::ostringstream captured;
  std::cout.rdbuf(captured.rdbuf());
  co_await Pause{};
  std::cout.rdbuf(old);
  co_return 0;
}

// STAYS: arena
Task in_arena(int n) {
  char arena[512];
  std::pmr::monotonic_buffer_resource resource(arena, sizeof arena);
  std::pmr::vector<int> numbers(4, n, &resource);
  co_await Pause{};
  co_return numbers[1];
}

// STAYS: stays
Task yielded(int n) {
  char text[512];
  fill(text, n);
  co_yield text;
  co_return 0;
}

Task prints_later(const Table& table) { co_await Pause{}; co_return table.sum(); }

// STAYS: prints_later() keeps
Task in_child(int n) {
  Table table(n);
  Task child = prints_later(table);
  co_return co_await child;
}

std::mutex mutex;
struct Locked { std::unique_lock<std::mutex> lock{mutex}; Table table{1}; };
struct Counted { Table table{1}; ~Counted() { --ticks; } };
struct Adds { long& total; Table table{1}; ~Adds() { total += table.sum(); } };
struct Noisy { ~Noisy() { std::puts("gone"); } };
struct Holds { std::shared_ptr<Noisy> noisy = std::make_shared<Noisy>(); Table table{1}; };

// STAYS: destructor
Task holds_lock() { Locked locked; co_await Pause{}; co_return 0; }

// STAYS: destructor
Task counts() { Counted counted[2]; co_await Pause{}; co_return 0; }

// STAYS: destructor
Task holds_noisy() { Holds holds; co_await Pause{}; co_return 0; }

// STAYS: adds
Task changes_local() { long total = 0; Adds adds{total}; co_await Pause{}; co_return total; }

// STAYS: destructor
Task writes_file() { std::ofstream out("log"); out << "text"; co_await Pause{}; co_return 0; }

// STAYS: destructor
Task guard_among_uses(int n) {
  Table table(n);
  std::lock_guard<std::mutex> guard(mutex);
  std::printf("%ld\n", table.sum());
  co_await Pause{};
  co_return 0;
}

struct Timed : Table { using Table::Table; ~Timed() { std::printf("at %d\n", ticks); } };

// STAYS: destructor
Task noisy_temporary(int n) { co_return co_await Pause{Timed(n).sum()}; }

struct Stamp { Table table{ticks}; long since(long now) const { return now - table.sum(); } };

// STAYS: order
Task reads_before_await() { co_return Stamp().since(co_await Pause{}); }

#define SHOW(value) std::printf("%s %ld %ld\n", #value, Table(1).sum(), value)

// STAYS: stays
Task quoted() { SHOW(co_await Pause{}); co_return 0; }

#define LOG(text) std::printf("%s: %s\n", __func__, text)

// STAYS: something else
Task names_itself(int n) {
  while (n--) {
    char text[512];
    fill(text, n);
    LOG(text);
    co_await Pause{};
  }
  co_return 0;
}

#define SKIP_IF(condition) if (condition) continue

// STAYS: does not compile
Task hidden_jump(int n) {
  while (n--) {
    Table table(n);
    SKIP_IF(table.sum() % 2);
    std::printf("%ld\n", table.sum());
    co_await Pause{};
  }
  co_return 0;
}

// STAYS: needed across
Task hides_global(int n) {
  Table settings(n);
  co_await Pause{};
  co_return settings.sum();
}

// STAYS: original may change
Task snapshot() {
  const Table before = settings;
  co_await Pause{};
  co_return before.sum();
}

// STAYS: original may change
Task snapshot_of_reference(const Table& table) {
  const Table before = table;
  co_await Pause{};
  co_return before.sum();
}

// STAYS: original may change
Task snapshot_of_local(Table table) {
  const Table before = table;
  co_await Pause{};
  table.cells[0]++;
  co_return before.sum() + table.sum();
}

// STAYS: needed across
Task changed_copy(Table table) {
  Table copy = table;
  copy.cells[0]++;
  co_await Pause{};
  co_return copy.sum() + table.sum();
}

// STAYS: stays
Task accumulates(int n) {
  char all[512] = "";
  for (int i = 0; i < n; ++i) {
    std::strcat(all, "x");
    std::puts(all), pin(all);
    co_await Pause{};
  }
  co_return 0;
}

// STAYS: needed across
Task made_before_await() {
  Table table(ticks);
  co_await Pause{};
  co_return table.sum();
}

void release(Table* table) { std::printf("%ld\n", table->sum()); }

// STAYS: stays
Task with_cleanup(int n) {
  __attribute__((cleanup(release))) Table table(n);
  co_await Pause{};
  co_return 0;
}

// STAYS: needed across
Task other_configuration(int n) {
  char text[512];
#ifdef VERBOSE
  std::puts("verbose");
#endif
  fill(text, ticks);
#ifdef VERBOSE
  co_await Pause{};
#endif
  std::puts(text);
  co_await Pause{};
  co_return 0;
}

OUT_OF_LINE long kind(Table& table) { return 1000 + table.sum(); }
OUT_OF_LINE long kind(const Table& table) { return 2000 + table.sum(); }
OUT_OF_LINE bool same(const Table& one, const Table& other) { return &one == &other; }

// STAYS: stays
Task other_overload(int n) {
  const Table table(n);
  Table copy = table;
  co_await Pause{};
  co_return kind(copy) + table.sum();
}

// STAYS: passes it on as something that may change
Task deduced_overload(int n) {
  const Table table(n);
  auto copy = table;
  co_await Pause{};
  co_return kind(copy) + table.sum();
}

// STAYS: could tell it from a reference
Task compared_address(int n) {
  const Table table(n);
  const Table copy = table;
  co_await Pause{};
  co_return same(copy, table) + copy.sum();
}

// STAYS: could tell it from a reference
Task declared_type(int n) {
  const Table table(n);
  const Table copy = table;
  co_await Pause{};
  co_return std::is_reference_v<decltype(copy)> + copy.sum() + table.sum();
}

// STAYS: if only for its size or type
Task only_measured(int n) {
  char text[512];
  fill(text, n);
  co_await Pause{};
  co_return sizeof text;
}

struct Tally { long& total; const long& got; Table table{1}; ~Tally() { total += got; } };

// STAYS: destructor
Task guard_reads_local(int n) {
  long total = 0, got = 0;
  while (n--) {
    Tally tally{total, got};
    co_await Pause{};
    got = n;
  }
  co_return total;
}

// STAYS: destructor
Task guard_reads_global(int n) {
  long total = 0;
  while (n--) {
    Tally tally{total, settings.cells[0]};
    co_await Pause{};
  }
  co_return total;
}

// STAYS: original may change
Task changed_by_stat(const char* path) {
  struct stat now;
  stat(path, &now);
  const struct stat before = now;
  co_await Pause{};
  stat(path, &now);
  co_return std::memcmp(&before, &now, sizeof now);
}

struct Cursor { char* at; Table table{1}; };

// STAYS: original may change
Task changed_by_strtol(Cursor cursor) {
  const Cursor start = cursor;
  co_await Pause{};
  std::strtol(cursor.at, &cursor.at, 10);
  co_return cursor.at - start.at + start.table.sum();
}

struct Bumps { Table& table; ~Bumps() { table.cells[0]++; } };

// STAYS: original may change
Task changed_by_guard(Table table) {
  const Table before = table;
  {
    Bumps bumps{table};
    co_await Pause{};
  }
  co_return before.sum() + table.sum();
}

struct Line { char text[128]; };
struct Fixed : std::streambuf { explicit Fixed(Line& line) { setp(line.text, line.text + 100); } };

// STAYS: original may change
Task changed_by_stream(Line line) {
  Fixed buffer(line);
  std::ostream out(&buffer);
  const Line before = line;
  co_await Pause{};
  out << "new";
  co_return std::strcmp(before.text, line.text);
}

struct Cache { Table table{1}; mutable long hits = 0; };
const Cache cache;
const Cache* watched;

// STAYS: original may change
Task mutable_global() {
  const Cache before = cache;
  co_await Pause{};
  co_return before.hits + before.table.sum();
}

// STAYS: original may change
Task mutable_element() {
  const std::array<Cache, 1> live;
  watched = &live[0];
  const std::array<Cache, 1> before = live;
  co_await Pause{};
  co_return before[0].hits + before[0].table.sum();
}

Pause bump(long& count) { return ++count; }

// STAYS: no kind of edit fits
Task chosen_lvalue(int n) {
  long left = 0, right = 0;
  Table table(n);
  co_await bump(table.cells[0] < table.cells[n] ? left : right);
  co_return left - right;
}

OUT_OF_LINE std::vector<Noisy> acquire(const Table& table) { return std::vector<Noisy>(table.sum()); }
Pause use(const std::vector<Noisy>&) { return {}; }

// STAYS: destroyed later
Task result_with_destructor(int n) {
  Table table(n);
  co_await use(acquire(table));
  co_return std::puts("next");
}

struct Request { const Table* body; };

void set_option(Request* request, ...) {
  va_list list, copy;
  va_start(list, request);
  va_copy(copy, list);
  request->body = va_arg(copy, const Table*);
  va_end(copy);
  va_end(list);
}

// STAYS: through a pointer
Task through_varargs(int n) {
  Request request;
  Table table(n);
  set_option(&request, &table);
  co_await Pause{};
  co_return request.body->sum();
}

void copy_bytes(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

// STAYS: through a pointer
Task through_bytes(int n) {
  Request received;
  Table table(n);
  const Request sent{&table};
  copy_bytes(&received, &sent, sizeof sent);
  co_await Pause{};
  co_return received.body->sum();
}

[[noreturn]] void fail(const char* where) { throw where; }
void note(long value, const char* where = __builtin_FUNCTION()) { std::printf("%s %ld\n", where, value); }

// STAYS: something else
Task named_in_failure(int n) {
  while (n--) {
    Table table(n);
    if (table.sum() < 0) fail(__func__);
    co_await Pause{};
  }
  co_return 0;
}

// STAYS: something else
Task named_by_default(int n) {
  while (n--) {
    Table table(n);
    note(table.sum());
    co_await Pause{};
  }
  co_return 0;
}

struct Base { Table table; explicit Base(long n) : table(n) {} long plus(long n) const { return table.sum() + n; } };

// STAYS: order
Task throws_before_await(int n) {
  const std::array<int, 2> ids{1, 2};
  co_return Base(ids.at(n)).plus(co_await Pause{});
}
