SWIFT void assign(long *home, long value, bool keeps);
SWIFT long high_of(long low, long high);

struct Yielded { void *continuation; long *place; };
SWIFT Yielded edit(void *buffer, long *home);
typedef __attribute__((swiftcall)) void Continuation(void *buffer, bool unwinds);

int main() {
  long home = 1;
  assign(&home, 7, true);
  EXPECT(home == 7);
  assign(&home, 9, false);
  EXPECT(home == 7);
  EXPECT(high_of(3, 4) == 4);

  Word buffer[4];
  Yielded yielded = edit(buffer, &home);
  *yielded.place += 10;
  ((Continuation *)yielded.continuation)(buffer, false);
  EXPECT(home == 17);
  return finish();
}
