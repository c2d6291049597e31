@inline(never) func depth(_ n: Int) async -> Int {
  n == 0 ? 0 : await depth(n - 1) + 1
}
