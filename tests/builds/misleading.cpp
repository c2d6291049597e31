// Each coroutine has something that is easy to describe wrongly once it is optimised.
#include "words.cpp"

int get();
void put(int);
void raw(const Header &);
inline Task forward(const Header &header) { raw(header); return elsewhere(); }
[[gnu::noinline]] Task wrap() { return leaf(5); }
struct Base { virtual Task go(); };

Task tricky_copy() {
  int current = get();
  int previous = current;
  current = get();
  put(current);
  co_await Pause{};
  put(previous);
  co_return 0;
}

Task tricky_inlined() { co_return co_await forward(Header{}); }

Task tricky_path(bool leaves) {
  char text[64];
  if (leaves) { text[0] = 0; fill(text); co_return 0; }
  fill(text);
  co_await Pause{};
  co_return text[0];
}

Task tricky_starts(Base &base, int (*table)[7], int Session::*member) {
  Task later = leaf(1);
  co_await leaf(2);
  co_await wrap();
  co_await base.go();
  co_return (*table)[0] + Session{1}.*member + co_await later;
}
