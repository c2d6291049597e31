// A whole program, in which the order of events decides. The marks are as in references.cpp.
#include <algorithm>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

#include "tasks.h"

namespace parent_waits_for_the_wrong_thing {
Detached child(int& progress) {
    co_await loop.turn();
    co_await loop.turn();
    progress = 1; // dangling
}
Detached parent() {
    int progress = 0;
    child(progress);
#if BUG
    co_await loop.turn();
#else
    while (progress == 0) co_await loop.turn();
#endif
}
}

namespace element_of_a_vector_that_grows {
std::vector<std::string> names;
Detached greet(size_t index) {
    const std::string& name = names[index];
    co_await loop.turn();
    std::cout << (BUG ? name : names[index]) << std::endl; // dangling
}
}

namespace erased_from_a_table {
struct Peer {
    int pings = 0;
    Detached ping() {
        co_await loop.turn();
        ++pings; // dangling
    }
};
void drop() {
    std::unordered_map<int, std::unique_ptr<Peer>> peers;
    peers[4] = std::make_unique<Peer>();
    peers[4]->ping();
    if (!BUG) loop.run();
    peers.erase(4);
    loop.run();
}
}

namespace erased_from_a_tree {
Detached show(const int& score) {
    co_await loop.turn();
    std::cout << score << '\n'; // dangling
}
void drop() {
    std::map<int, int> scores{{1, 10}, {2, 20}};
    show(scores[1]);
    scores.erase(BUG ? 1 : 2);
    loop.run();
}
}

namespace callbacks_and_timers {
struct Timer {
    int due;
    std::function<void()> fire;
    bool operator<(const Timer& other) const { return due > other.due; }
};
std::priority_queue<Timer> timers;
struct Sleep : std::suspend_always {
    int ticks;
    void await_suspend(std::coroutine_handle<> sleeper) { timers.push({ticks, sleeper}); }
};
void run_until(int tick) {
    while (!timers.empty() && timers.top().due <= tick) {
        auto fire = timers.top().fire;
        timers.pop();
        fire();
    }
}
Detached blink(const int& times) {
    co_await Sleep{{}, 5};
    std::printf("%d\n", times); // dangling
}
void show() {
    int times = 3;
    blink(times);
    run_until(BUG ? 4 : 5);
}
}

namespace already_set {
bool is_set = !BUG;
std::coroutine_handle<> waiter = std::noop_coroutine();
struct Event : std::suspend_always {
    bool await_ready() { return is_set; }
    void await_suspend(std::coroutine_handle<> handle) { waiter = handle; }
};
Detached show(const long& value) {
    co_await Event{};
    std::printf("%ld\n", value); // dangling
}
void start() { show(3); }
}

namespace removed_by_its_destructor {
std::list<std::coroutine_handle<>> listeners;
struct Listen : std::suspend_always {
    std::coroutine_handle<> handle;
    void await_suspend(std::coroutine_handle<> listener) { listeners.push_back(handle = listener); }
    ~Listen() {
        if (!BUG) listeners.remove(handle);
    }
};
Task<int> listen() {
    co_await Listen{};
    co_return 0;
}
void notify() {
    for (auto listener : std::exchange(listeners, {})) listener.resume(); // dangling
}
}

int main() {
    parent_waits_for_the_wrong_thing::parent();
    loop.run();

    using element_of_a_vector_that_grows::names;
    names.push_back("Ada");
    element_of_a_vector_that_grows::greet(0);
    names.push_back("Grace");
    loop.run();

    erased_from_a_table::drop();
    erased_from_a_tree::drop();

    callbacks_and_timers::show();
    callbacks_and_timers::run_until(100);

    already_set::start();
    already_set::waiter.resume();

    removed_by_its_destructor::listen().start();
    removed_by_its_destructor::notify();
}
