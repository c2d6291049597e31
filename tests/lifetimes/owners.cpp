// Closures, `this`, the heap and frames. The marks are as in references.cpp.
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tasks.h"

namespace closure_in_a_function_object {
void defer(std::function<Task<int>()> make) {
#if BUG
    spawn(make());
#else
    spawn([](std::function<Task<int>()> kept) -> Task<int> { co_return co_await kept(); }(std::move(make)));
#endif
}
void start(int port) {
    defer([port]() -> Task<int> {
        co_return port; // dangling
    });
}
}

namespace captured_shared_pointer {
void start(std::shared_ptr<int> count) {
#if BUG
    [count]() -> Detached {
        co_await loop.turn();
        ++*count; // dangling
    }();
#else
    [](std::shared_ptr<int> count) -> Detached {
        co_await loop.turn();
        ++*count;
    }(count);
#endif
}
}

namespace through_invoke {
template <class Body>
auto run(Body body) {
    return std::invoke(body, 1);
}
Task<int> start(int base) {
#if BUG
    return run([base](int step) -> Task<int> { co_return base + step; }); // dangling
#else
    return run([](int step) -> Task<int> { co_return step; });
#endif
}
}

namespace shared_from_this {
struct Session : std::enable_shared_from_this<Session> {
    int reads = 0;
    Detached serve() {
#if !BUG
        auto self = shared_from_this();
#endif
        co_await loop.turn();
        ++reads; // dangling
    }
};
void accept() { std::make_shared<Session>()->serve(); }
}

namespace weak_pointer {
Detached tick(std::weak_ptr<int> weak, int* raw) {
    co_await loop.turn();
#if !BUG
    if (weak.expired()) co_return;
#endif
    ++*raw; // dangling
}
void start() {
    std::shared_ptr<int> count(new int(0));
    tick(count, count.get());
}
}

namespace deleted_by_hand {
struct Widget {
    int clicks = 0;
    Detached animate() {
        co_await loop.turn();
        ++clicks; // dangling
    }
};
void show() {
    auto* widget = new Widget;
    widget->animate();
#if !BUG
    loop.run();
#endif
    delete widget;
}
}

namespace counted_references {
struct Node {
    int references, value;
    void release() {
        if (--references == 0) delete this;
    }
};
Detached use(Node* node) {
#if !BUG
    ++node->references;
#endif
    co_await loop.turn();
    std::printf("%d\n", node->value); // dangling
    node->release();
}
void pass_on(Node* node) {
    use(node);
    node->release();
}
void start() { pass_on(new Node{1, 7}); }
}

namespace virtual_coroutine {
struct Handler {
    virtual Task<int> handle() = 0;
    virtual ~Handler() = default;
};
struct Echo : Handler {
    int code = 200;
    Task<int> handle() override {
        co_return code; // dangling
    }
};
Task<int> route() {
    std::unique_ptr<Handler> handler = std::make_unique<Echo>();
#if BUG
    return handler->handle();
#else
    co_return co_await handler->handle();
#endif
}
}

namespace task_in_a_member {
Task<int> watch(const int& threshold) {
    co_return threshold; // dangling
}
struct Monitor {
    int threshold;
    Task<int> task;
    void configure(int wanted);
};
void Monitor::configure(int wanted) {
    threshold = wanted;
    task = watch(BUG ? wanted : threshold);
}
}

namespace result_in_a_dead_frame {
Task<std::string> name() { co_return "a name that is too long to be stored in place"; }
Task<int> initial() {
#if BUG
    const std::string& text = co_await name();
#else
    const std::string text = co_await name();
#endif
    co_return text[0]; // dangling
}
}

namespace yielded_value_kept_too_long {
Generator<int> squares() {
    for (int root = 1;; ++root) co_yield root * root;
}
int step() {
    auto all = squares();
#if BUG
    const int& first = *all.next();
#else
    const int first = *all.next();
#endif
    const int second = *all.next();
    return second - first; // dangling
}
}

namespace destroyed_while_queued {
std::coroutine_handle<> parked;
struct Park : std::suspend_always {
    void await_suspend(std::coroutine_handle<> waiter) { parked = waiter; }
};
Task<int> wait() {
    co_await Park{};
    co_return 1;
}
void cancel() {
    auto task = wait();
    task.start();
#if BUG
    task = {};
#endif
    parked.resume(); // dangling
}
}

namespace destructor_that_waits {
struct Scope {
    ~Scope() { loop.run(); }
};
Detached add(int& total) {
    co_await loop.turn();
    ++total; // dangling
}
void sum() {
#if BUG
    Scope scope;
    int total = 0;
#else
    int total = 0;
    Scope scope;
#endif
    add(total);
}
}

namespace many_tasks {
Task<int> square(const int& number) {
    co_return number * number; // dangling
}
Task<int> all(const std::vector<int>& numbers) {
    std::vector<Task<int>> tasks;
#if BUG
    for (int number : numbers) tasks.push_back(square(number));
#else
    for (const int& number : numbers) tasks.push_back(square(number));
#endif
    int sum = 0;
    for (auto& task : tasks) sum += co_await task;
    co_return sum;
}
}
