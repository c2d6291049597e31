struct Mixed { bool flag; short small; int medium; double real; };
struct Large { long a, b, c, d; Node *node; };
struct Tagged { long payload; unsigned char tag; };
struct Slot { int payload; unsigned char tag; };

SWIFT Mixed negate(Mixed);
SWIFT Large reverse(Large);
SWIFT Large reverse_into(Large *);
SWIFT Tagged next_token(Tagged);
SWIFT Word grow(Word);
SWIFT bool lock(Slot *, int);
SWIFT long halve(long, SELF Node *, ERROR Node **);
SWIFT long halve_or_count(long, Node *);
SWIFT const unsigned char *greeting(char);
SWIFT Word no_node();
SWIFT Tagged no_int();
SWIFT unsigned char no_colour();
SWIFT unsigned char no_flag();
SWIFT Word no_tree();
SWIFT Tagged no_token();

int main() {
  Mixed mixed = negate({true, -2, -3, 2.0});
  EXPECT(mixed.flag && mixed.small == -2 && mixed.medium == -3 && mixed.real == -1.5);

  Node *node = make(7);
  Large large = reverse({1, 2, 3, 4, node});
  EXPECT(large.a == 4 && large.d == 1 && large.node == node && node->references == 2);
  Large back = reverse_into(&large);
  EXPECT(back.a == 1 && back.c == 3 && node->references == 2);
  swift_release(node);

  Tagged real = next_token({2, 0}), end = next_token({0, 2});
  EXPECT(real.payload == 0x4000000000000000 && real.tag == 1);
  EXPECT(end.payload == 1 && end.tag == 2);
  EXPECT(next_token(real).tag == 1);

  // The tag is in the reference's top two bits, and cases without a payload count from its lowest occupied bit.
  Word branch = grow((Word)node);
  EXPECT(branch == ((Word)node | 1ul << 62) && node->references == 2);
  EXPECT(grow(branch) == (2ul << 62 | 8) && node->references == 2);
  swift_release(node);

  Slot slot = {0, 1};
  EXPECT(!lock(&slot, 9) && slot.payload == 9 && slot.tag == 0);
  EXPECT(lock(&slot, 9) && slot.payload == 1 && slot.tag == 1);

  Node *error = nullptr;
  EXPECT(halve(8, node, &error) == 4 && !error);
  EXPECT((halve(7, node, &error), error == node));
  swift_release(node);
  EXPECT(halve_or_count(3, node) == -1 && halve_or_count(6, node) == 3 && halve_or_count(5, node) == -2);
  swift_release(node);

  EXPECT(greeting(0)[0] == 'a' && greeting(7)[0] == '\n' && greeting(7)[1] == 0xC3);
  EXPECT(no_node() == 0 && no_int().tag == 1 && no_colour() == 3 && no_flag() == 3);
  EXPECT(no_tree() == 0xF000000000000007 && no_token().tag == 0xFF);
  return finish();
}
