// References, pointers and views. With BUG=1, each marked line is the last step of a finding; with BUG=0 there is none.
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "tasks.h"

std::string read_line();
int how_many();

namespace scheduler_in_another_unit {
Detached audit(const std::vector<int>& rows) {
    co_await Elsewhere{};
    std::printf("%zu\n", rows.size()); // dangling
}
void send() {
    std::vector<int> rows{1, 2, 3};
    audit(rows);
#if !BUG
    run_until_idle();
#endif
}
}

namespace drained_by_a_loop_of_unknown_length {
Detached bump(int& counter) {
    co_await loop.turn();
    ++counter; // dangling
}
void count() {
    int counter = 0;
    for (int left = how_many(); left > 0; --left) bump(counter);
#if !BUG
    loop.run();
#endif
}
}

namespace view_of_a_string_from_another_unit {
Task<int> first(std::string_view text) {
    co_return text[0]; // dangling
}
Task<int> parse() {
#if BUG
    auto task = first(read_line());
    co_return co_await task;
#else
    co_return co_await first(read_line());
#endif
}
}

namespace pointer_in_a_struct {
struct Request {
    long id, deadline;
    const char* path;
};
Task<int> open(Request request) {
    co_return std::puts(request.path); // dangling
}
void serve(int number) {
#if BUG
    char path[32];
#else
    static char path[32];
#endif
    std::snprintf(path, sizeof path, "/tmp/%d", number);
    spawn(open({1, 2, path}));
}
}

namespace by_value_argument_of_a_wrapper {
Task<int> length(const std::string& text) {
    co_return text.size(); // dangling
}
Task<int> measure(std::string text) {
#if BUG
    return length(text);
#else
    co_return co_await length(text);
#endif
}
Task<int> caller() {
    auto task = measure("some words");
    co_return co_await task;
}
}

namespace large_struct_passed_in_memory {
struct Matrix {
    double cells[16];
};
Task<double> trace(const Matrix& matrix) {
    co_return matrix.cells[0] + matrix.cells[5]; // dangling
}
#if BUG
Task<double> traced(Matrix matrix) { return trace(matrix); }
#else
Task<double> traced(const Matrix& matrix) { return trace(matrix); }
#endif
Task<double> caller() {
    Matrix matrix{};
    auto task = traced(matrix);
    co_return co_await task;
}
}

namespace passed_on_to_a_grandchild {
Task<int> leaf(const int& limit) {
    co_return limit; // dangling
}
Task<int> middle(const int& limit) {
    co_await loop.turn();
    co_return co_await leaf(limit);
}
void start(const int& lasting) {
#if BUG
    spawn(middle(lasting + 1));
#else
    spawn(middle(lasting));
#endif
}
}

namespace forwarded_pack {
template <class... Parts>
#if BUG
Task<int> sum(Parts&&... parts) {
#else
Task<int> sum(Parts... parts) {
#endif
    co_return (parts + ...); // dangling
}
int total() {
    auto task = sum(1, 2, 3);
    return task.get();
}
}

namespace iterators {
using Iterator = std::vector<int>::const_iterator;
Generator<int> evens(Iterator from, Iterator to) {
    for (; from != to; ++from) {
        if (*from % 2 == 0) co_yield *from; // dangling
    }
}
int second_even() {
    std::vector<int> numbers{2, 4, 6};
    auto found = evens(numbers.begin(), numbers.end());
    found.next();
#if BUG
    numbers.push_back(8);
#endif
    return *found.next();
}
}

namespace initializer_list_argument {
Task<int> largest(std::initializer_list<int> values) {
    int best = 0;
    for (int value : values) best = value > best ? value : best; // dangling
    co_return best;
}
int pick(int one, int other) {
#if BUG
    auto task = largest({one, other});
    return task.get();
#else
    return largest({one, other}).get();
#endif
}
}

namespace early_return {
Detached fill(int* slot) {
    co_await loop.turn();
    *slot = 1; // dangling
}
void refresh(bool& done) {
    {
        int slot = 0;
        fill(&slot);
#if !BUG
        loop.run();
#endif
    }
    done = true;
    loop.run();
}
}

namespace only_the_address_is_used {
Detached note(const int& key) {
    co_await loop.turn();
#if BUG
    std::printf("%d\n", key); // dangling
#else
    std::printf("%p\n", (const void*)&key);
#endif
}
void start() { note(4); }
}

namespace awaiter_that_declines {
struct Cached {
    bool await_ready() { return false; }
    bool await_suspend(std::coroutine_handle<> waiter) {
#if BUG
        submit(waiter);
#endif
        return BUG;
    }
    void await_resume() {}
};
Detached show(const int& value) {
    co_await Cached{};
    std::printf("%d\n", value); // dangling
}
void start() { show(4); }
}

namespace stored_awaiter {
struct Write : Elsewhere {
    const std::string& text;
    int await_resume() { return text.size(); }
};
Write write(const std::string& text) { return {{}, text}; }
Task<int> greet() {
#if BUG
    auto writing = write("hello");
    co_return co_await writing; // dangling
#else
    co_return co_await write("hello");
#endif
}
}

namespace tuple_of_references {
Task<int> add(std::tuple<const int&, const int&> pair) {
    co_return std::get<0>(pair) + std::get<1>(pair); // dangling
}
Task<int> later(const int& one, const int& other) {
#if BUG
    return add(std::forward_as_tuple(one, other * 2));
#else
    return add(std::forward_as_tuple(one, other));
#endif
}
}

namespace more_than_any_walk_counts {
Detached add(long& total, int amount) {
    co_await loop.turn();
    total += amount;
}
long sum() {
    long total = 0;
    for (int amount = 0; amount < 1000; ++amount) add(total, amount);
    loop.run();
    return total;
}
}
