SWIFT long sum_below(long count, long limit);
SWIFT long odd_pairs(long n, bool bonus);

int main() {
  EXPECT(sum_below(0, 99) == 0);
  EXPECT(sum_below(5, 99) == 1005);
  EXPECT(sum_below(9, 7) == 604);
  EXPECT(odd_pairs(0, false) == 0);
  EXPECT(odd_pairs(6, true) == 1006);
  return finish();
}
