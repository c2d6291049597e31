@inline(never) func fetch(_ key: Int) async -> Int { await Task.yield(); return key }

public func tally(_ name: String, _ key: Int) async -> Int {
  async let first = fetch(key)
  let second = await fetch(key + 1)
  return await first + second + name.count
}
