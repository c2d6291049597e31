struct Context;
typedef ASYNC void Resume(CONTEXT Context *);
struct Context { Context *parent; Resume *resume; };
struct Continuation { Context context; Word flags, state; Node *error; long *result; };

static struct Task { Word header[7]; Resume *resume; } task;
static Continuation *waiting;
static long asked, result, hops;
static Node *thrown;

SWIFT Task *swift_continuation_init(Continuation *continuation, Word) {
  task.resume = continuation->context.resume;
  return &task;
}
extern "C" ASYNC void swift_continuation_await(Continuation *continuation) { waiting = continuation; }
extern "C" ASYNC void swift_task_switch(CONTEXT Context *context, Resume *resume, Word, Word) {
  hops++;
  return resume(context);
}
SWIFT void ask(Task *, long key) { asked = key; }

extern "C" ASYNC void total(CONTEXT Context *, long, Node *);
extern "C" struct { int function; unsigned size; } totalTu;

static ASYNC void done(CONTEXT Context *, long value, SELF Node *error) { result = value, thrown = error; }

// Answers a question with ten times its key, or with an error for a negative key.
static void run(long key) {
  Context *context = (Context *)swift_task_alloc(totalTu.size);
  *context = {nullptr, (Resume *)done};
  total(context, key, make(0));
  while (Continuation *continuation = waiting) {
    waiting = nullptr;
    continuation->error = asked < 0 ? make(asked) : nullptr;
    *continuation->result = asked * 10;
    task.resume(&continuation->context);
  }
  swift_task_dealloc(context);
}

int main() {
  run(3);
  EXPECT(result == 330 && !thrown && hops == 1);
  run(-4);
  EXPECT(thrown && thrown->value == -4);
  swift_release(thrown);
  return finish();
}
