// Locks, thread-locals and hand-offs. The marks are as in references.cpp.
#include <atomic>
#include <cerrno>
#include <condition_variable>
#include <map>
#include <mutex>
#include <semaphore>
#include <shared_mutex>
#include <string>
#include <thread>
#include <vector>

#include "tasks.h"

void trace(const char* what);
Task<int> fetch(int key);

struct Store {
    std::mutex mutex, other;
    std::shared_mutex readers;
    std::recursive_mutex recursive;
    std::timed_mutex timed;
    std::map<int, int> cache;
    std::vector<int> items;

    Task<int> read(int key);
    Task<int> both();
    Task<int> twice();
    Task<int> attempt();
    Task<int> deferred(bool is_shared);
    Task<int> wait_unlocked();
    Task<int> through_helper();
    Generator<int> each();
    std::unique_lock<std::mutex> acquire() { return std::unique_lock(mutex); }
};

Task<int> Store::read(int key) {
    std::shared_lock lock(readers);
    trace("reading");
    if (auto found = cache.find(key); found != cache.end()) co_return found->second;
#if !BUG
    lock.unlock();
#endif
    co_return co_await fetch(key); // lock-across-suspend
}

Task<int> Store::both() {
    {
        std::scoped_lock lock(mutex, other);
#if BUG
        co_await loop.turn(); // lock-across-suspend
#endif
    }
    co_await loop.turn();
    co_return 0;
}

Task<int> Store::twice() {
    recursive.lock();
    recursive.lock();
    recursive.unlock();
#if !BUG
    recursive.unlock();
#endif
    co_await Elsewhere{}; // lock-across-suspend
#if BUG
    recursive.unlock();
#endif
    co_return 0;
}

Task<int> Store::attempt() {
    while (timed.try_lock_for(std::chrono::seconds(1)) == bool(BUG)) {
        co_await loop.turn(); // lock-across-suspend
    }
    timed.unlock();
    co_return 0;
}

Task<int> Store::deferred(bool is_shared) {
    std::unique_lock lock(mutex, std::defer_lock);
    if (is_shared) lock.lock();
    items.push_back(1);
    if (is_shared != bool(BUG)) {
        if (lock) lock.unlock();
    }
    co_await loop.turn(); // lock-across-suspend
    co_return 0;
}

struct Unlocking : std::suspend_always {
    std::unique_lock<std::mutex>& lock;
    void await_suspend(std::coroutine_handle<> waiter) {
        if (!BUG) lock.unlock();
        submit(waiter);
    }
};
Task<int> Store::wait_unlocked() {
    std::unique_lock lock(mutex);
    co_await Unlocking{{}, lock}; // lock-across-suspend
    co_return 0;
}

Task<int> Store::through_helper() {
    auto lock = acquire();
#if BUG
    co_await std::suspend_always{}; // lock-across-suspend
#else
    co_await std::suspend_never{};
#endif
    co_return 0;
}

Generator<int> Store::each() {
#if BUG
    std::lock_guard lock(mutex);
    for (int item : items) co_yield item; // lock-across-suspend
#else
    const auto copy = (std::lock_guard(mutex), items);
    for (int item : copy) co_yield item;
#endif
}

namespace scratch_buffer {
thread_local char scratch[64];
Detached format(int number) {
    char* text = scratch;
    std::snprintf(text, 64, "%d", number);
    co_await Elsewhere{};
    std::puts(BUG ? text : scratch); // thread-local-across-suspend
}
}

namespace guard_with_a_reference {
thread_local int depth;
struct Nested {
    int& counter = depth;
    Nested() { ++counter; }
    ~Nested() { --counter; }
};
Detached descend() {
    {
        Nested nested;
#if BUG
        co_await Elsewhere{};
#endif
    } // thread-local-across-suspend
    co_await Elsewhere{};
}
}

namespace value_and_not_address {
thread_local std::string name = "worker";
Detached report() {
#if BUG
    const auto& before = name;
#else
    const auto before = name;
#endif
    const int code = errno;
    co_await Elsewhere{};
    std::printf("%zu %d %d\n", before.size(), code, errno); // thread-local-across-suspend
}
}

namespace loop_of_each_thread {
thread_local Loop own;
Detached spin() {
    Loop& mine = own;
#if BUG
    co_await Elsewhere{};
#else
    co_await mine.turn();
#endif
    std::printf("%zu\n", mine.ready.size()); // thread-local-across-suspend
}
}

namespace queue_under_a_mutex {
struct Pool {
    std::mutex mutex;
    std::condition_variable wake;
    std::deque<std::coroutine_handle<>> jobs;
};
struct Hop : std::suspend_always {
    Pool* pool;
    void await_suspend(std::coroutine_handle<> job) {
        std::unique_lock lock(pool->mutex);
        pool->jobs.push_back(job);
#if BUG
        lock.unlock();
#endif
        pool->wake.notify_one(); // use-after-handoff
    }
};
Detached hop(Pool* pool) { co_await Hop{{}, pool}; }
}

namespace list_without_locks {
struct Waiter : std::suspend_always {
    std::atomic<Waiter*>& head;
    Waiter* next = nullptr;
    std::coroutine_handle<> handle = {};
    bool is_queued = false;
    void await_suspend(std::coroutine_handle<> waiter) {
        handle = waiter;
#if !BUG
        is_queued = true;
#endif
        Waiter* first = head.load();
        do next = first;
        while (!head.compare_exchange_weak(first, this));
#if BUG
        is_queued = true; // use-after-handoff
#endif
    }
};
Detached wait(std::atomic<Waiter*>& head) { co_await Waiter{{}, head}; }
}

namespace thread_in_the_awaiter {
struct Background : std::suspend_always {
    std::thread own;
    void await_suspend(std::coroutine_handle<> rest) {
#if BUG
        own = std::thread([rest] { rest.resume(); }); // use-after-handoff
#else
        std::thread([rest] { rest.resume(); }).detach();
#endif
    }
};
Detached work() { co_await Background{}; }
}

namespace whoever_is_second_resumes {
struct Race {
    std::atomic<bool> has_arrived{false};
    int attempts = 0;
    bool await_ready() { return false; }
    bool await_suspend(std::coroutine_handle<> rest) {
        std::thread([this, rest] {
            if (BUG || has_arrived.exchange(true)) rest.resume();
        }).detach();
        ++attempts; // use-after-handoff
        return BUG || !has_arrived.exchange(true);
    }
    void await_resume() {}
};
Detached race() { co_await Race{}; }
}

namespace child_resumed_inline {
struct Start : std::suspend_always {
    int started = 0;
    static Detached child(std::coroutine_handle<> parent) {
        parent.resume();
        co_return;
    }
    void await_suspend(std::coroutine_handle<> parent) {
        if (!BUG) ++started;
        child(parent);
        if (BUG) ++started; // use-after-handoff
    }
};
Detached parent() { co_await Start{}; }
}

namespace awaiter_outside_the_frame {
struct Counter : std::suspend_always {
    int resumed = 0;
    void await_suspend(std::coroutine_handle<> waiter) {
        waiter.resume();
        ++resumed; // use-after-handoff
    }
};
Counter shared;
Detached count() {
#if BUG
    co_await Counter{};
#else
    co_await shared;
#endif
}
}
