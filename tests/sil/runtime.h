// Enough of Swift's runtime to count references and to run one task. Clang lowers `swiftcall` by itself, so these
// callers check our calling convention against an independent one.
typedef unsigned long Word;
extern "C" int printf(const char *, ...);
extern "C" void *aligned_alloc(Word, Word);
extern "C" void free(void *);

#define SWIFT extern "C" __attribute__((swiftcall))
#define ASYNC __attribute__((swiftasynccall))
#define SELF __attribute__((swift_context))
#define ERROR __attribute__((swift_error_result))
#define CONTEXT __attribute__((swift_async_context))
#define EXPECT(condition) (checks++, (condition) || printf("line %d: %s\n", __LINE__, #condition))

struct Node { void *type; long references, value; };
static long live, checks;

SWIFT Node *make(long value) { live++; return &(*(Node *)aligned_alloc(16, 32) = {nullptr, 1, value}); }
extern "C" Node *swift_retain(Node *node) { node->references++; return node; }
extern "C" void swift_release(Node *node) { if (--node->references == 0) { live--; node->value = -1; } }
extern "C" void swift_errorRelease(Node *node) { swift_release(node); }
SWIFT void *swift_task_alloc(Word size) { live++; return aligned_alloc(16, (size + 15) & ~15ul); }
SWIFT void swift_task_dealloc(void *memory) { live--; free(memory); }

static int finish() { return printf("%ld checks, %ld objects left\n", checks, live) < 0; }
