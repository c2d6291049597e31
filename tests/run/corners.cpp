// Corners of libc and the C++ ABI. The expected output is that of a real build.
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <pthread.h>

struct Hidden { virtual ~Hidden() {} };
struct Other { virtual ~Other() {} };
struct Whole : private Hidden, Other { Hidden *hidden() { return this; } };
struct Open : Hidden, Other {};

void reals() {
  for (auto text : {"0x1.8p1", "0X.8", "0x", "1e999", "-1e999", "1e-999", "4e-320", "  +.5e-1x", "1e", "1e+", ".", "-",
                    "5.", "-Infinity", "infinite", "NaN", "-0", "1.00000005960464477539062500001", "1e99999999999"}) {
    char *end;
    errno = 0;
    double value = strtod(text, &end);
    printf("%s: %a, %d read, errno %d", text, value, int(end - text), errno);
    printf("; %a\n", strtof(text, nullptr));
  }
}

int main(int count, char **) {
  reals();
  printf("[%#.0o] [%.0o] [%012a] [%#a] [%ls] [%5.2ls] [%lc]\n", 0, 0, 1.5, 1.0, L"abc", L"abc", L'w');
  printf("%Lf %Lg then %d\n", 2.5L, 0.1L, 7);
  printf("%s %s %d\n", strerror(ENOENT), strpbrk("a,b", ";,"), strcasecmp("AB", "ab"));

  pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER, checked;
  pthread_mutex_lock(&mutex);
  printf("%d\n", pthread_mutex_trylock(&mutex));
  pthread_mutexattr_t attributes;
  pthread_mutexattr_init(&attributes);
  pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_ERRORCHECK);
  pthread_mutex_init(&checked, &attributes);
  for (auto action : {pthread_mutex_unlock, pthread_mutex_lock, pthread_mutex_lock}) printf("%d\n", action(&checked));

  Whole whole;
  Open open;
  Hidden *volatile hidden = whole.hidden(), *volatile shown = &open;
  printf("%d %d %d\n", !dynamic_cast<Other *>(hidden), !dynamic_cast<Whole *>(hidden), !dynamic_cast<Other *>(shown));

  void *volatile emptied = realloc(malloc(4), 0), *volatile absurd = calloc(size_t(count) << 62, 8);
  printf("%d %d\n", !emptied, !absurd);
}
