// Coroutine types in several styles. The checker knows none of them by name.
#pragma once
#include <coroutine>
#include <cstdio>
#include <deque>
#include <exception>
#include <optional>
#include <utility>

struct Loop {
    std::deque<std::coroutine_handle<>> ready;
    auto turn() {
        struct Turn : std::suspend_always {
            Loop& loop;
            void await_suspend(std::coroutine_handle<> waiter) { loop.ready.push_back(waiter); }
        };
        return Turn{{}, *this};
    }
    std::optional<std::coroutine_handle<>> next() {
        if (ready.empty()) return std::nullopt;
        auto front = ready.front();
        ready.pop_front();
        return front;
    }
    void run() {
        while (auto waiter = next()) waiter->resume();
    }
};
inline Loop loop;

// Its scheduler is in another unit.
void submit(std::coroutine_handle<> waiter);
void run_until_idle();
struct Elsewhere : std::suspend_always {
    void await_suspend(std::coroutine_handle<> waiter) { submit(waiter); }
};

struct Detached {
    struct promise_type {
        Detached get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        void return_void() {}
        void unhandled_exception() { std::terminate(); }
    };
};

template <class T>
class Task {
public:
    struct promise_type;
    using Handle = std::coroutine_handle<promise_type>;
    struct promise_type {
        promise_type() {}
        std::optional<T> result;
        std::exception_ptr failure;
        std::coroutine_handle<> waiter = std::noop_coroutine();
        struct Last : std::suspend_always {
            std::coroutine_handle<> await_suspend(Handle self) noexcept { return self.promise().waiter; }
        };
        Handle get_return_object() { return Handle::from_promise(*this); }
        std::suspend_always initial_suspend() { return {}; }
        Last final_suspend() noexcept { return {}; }
        void return_value(T value) { result.emplace(std::move(value)); }
        void unhandled_exception() { failure = std::current_exception(); }
    };
    Task(Handle handle = {}) : handle(handle) {}
    Task(Task&& other) noexcept : handle(std::exchange(other.handle, {})) {}
    Task& operator=(Task other) noexcept {
        std::swap(handle, other.handle);
        return *this;
    }
    ~Task() {
        if (handle) handle.destroy();
    }
    bool await_ready() { return handle.done(); }
    Handle await_suspend(std::coroutine_handle<> waiter) {
        handle.promise().waiter = waiter;
        return handle;
    }
    T& await_resume() {
        if (handle.promise().failure) std::rethrow_exception(handle.promise().failure);
        return *handle.promise().result;
    }
    void start() { handle.resume(); }
    T get() {
        start();
        while (!handle.done()) loop.run();
        return await_resume();
    }

private:
    Handle handle;
};

template <class T>
Detached spawn(Task<T> task) {
    co_await loop.turn();
    co_await task;
}

template <class T>
class Generator {
public:
    struct promise_type {
        const T* current = nullptr;
        Generator get_return_object() { return Generator(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(const T& value) {
            current = &value;
            return {};
        }
        void return_void() {}
        void unhandled_exception() { throw; }
    };
    Generator(Generator&& other) : handle(std::exchange(other.handle, {})) {}
    ~Generator() {
        if (handle) handle.destroy();
    }
    const T* next() {
        handle.resume();
        return handle.done() ? nullptr : handle.promise().current;
    }

private:
    explicit Generator(std::coroutine_handle<promise_type> handle) : handle(handle) {}
    std::coroutine_handle<promise_type> handle;
};
