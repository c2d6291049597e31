// What C++ asks of a back end besides arithmetic. Its output is compared with that of llc's build.
#include <atomic>
#include <cmath>
#include <complex>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <map>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#define OPAQUE __attribute__((noinline))

struct Noisy {
  const char *name;
  explicit Noisy(const char *name) : name(name) { std::printf("+%s\n", name); }
  ~Noisy() { std::printf("-%s\n", name); }
};
Noisy late("late");
Noisy early __attribute__((init_priority(200)))("early");
thread_local int per_thread = 5;
thread_local std::string thread_name = "unnamed";
__attribute__((tls_model("initial-exec"))) thread_local long per_thread_zeros[4];
__attribute__((tls_model("local-exec"))) static thread_local short per_thread_near = 9;
extern "C" __attribute__((weak)) void missing();

OPAQUE void raise(int kind) {
  Noisy guard("raise");
  if (kind == 0) throw 42;
  if (kind == 1) throw std::out_of_range("range");
  if (kind == 2) throw 2.5;
}

OPAQUE void exceptions(long kept, double real) {
  for (int kind = 0; kind < 4; ++kind, kept *= 3, real *= 1.5) {
    try {
      try {
        Noisy inner("inner");
        raise(kind);
      } catch (int number) {
        std::printf("int %d\n", number);
        throw;
      }
    } catch (const std::exception &error) {
      std::printf("%s %ld\n", error.what(), kept);
    } catch (...) {
      std::printf("anything %ld %g\n", kept, real);
    }
  }
}

OPAQUE long double sum(int count, ...) {
  va_list list, copy;
  va_start(list, count);
  va_copy(copy, list);
  long double total = 0;
  for (int i = 0; i < count; ++i) {
    int weight = va_arg(copy, int);
    total += weight * va_arg(copy, double);
  }
  va_end(copy);
  va_end(list);
  return total;
}

OPAQUE long stack(int count) {
  alignas(256) char aligned[300];
  char large[70000];
  long total = reinterpret_cast<std::uintptr_t>(aligned) % 256;
  std::memset(aligned, count, sizeof aligned);
  std::memset(large, 1, sizeof large);
  for (int round = 1; round < 4; ++round) {
    int *dynamic = static_cast<int *>(__builtin_alloca_with_align(count * round * sizeof(int), 512));
    for (int i = 0; i < count * round; ++i) dynamic[i] = i;
    total += reinterpret_cast<std::uintptr_t>(dynamic) % 64 + dynamic[count - 1];
    total += sum(9, 1, 1., 2, 2., 3, 3., 4, 4., 5, 5., 6, 6., 7, 7., 8, 8., 9, 9.) + dynamic[1];
  }
  return total + aligned[299] + large[69999 - count];
}

OPAQUE int classify(long key) {
  switch (key) {
  case -1000000000000: return std::puts("far below");
  case -3: case -2: return std::puts("just below");
  case 0: return std::puts("zero");
  case 10: case 12: case 17: return std::puts("some");
  case 11: case 13: case 14: return std::puts("others");
  case 15: return std::puts("fifteen");
  case 5000: case 70000: return std::puts("large");
  default: return 0;
  }
}

OPAQUE int interpret(const unsigned char *code) {
  static void *const steps[] = {&&add, &&twice, &&stop};
  int value = 1;
  goto *steps[*code++];
add:
  value += 3;
  goto *steps[*code++];
twice:
  value *= 2;
  goto *steps[*code++];
stop:
  return value;
}

OPAQUE long inline_assembly(long a, int b) {
  long product, cell = 4;
  asm("madd %0, %1, %1, %1" : "=r"(product) : "r"(a));
  asm("add %w0, %w0, %1" : "+r"(b) : "I"(7) : "x19", "cc");
  asm("ldr %0, %1\n\tadd %0, %0, %2" : "=&r"(a) : "Q"(cell), "r"(product));
  return a + b;
}

struct Flags { unsigned small : 3; int negative : 11; unsigned long wide : 40; };
struct Left { virtual int which(int, ...) { return 1; } };
struct Right { virtual int other(int, ...) { return 2; } };
struct Both : Left, Right {
  int own = 30;
  int other(int first, ...) override {
    va_list list;
    va_start(list, first);
    int result = own + first + va_arg(list, int);
    result += int(va_arg(list, double));
    va_end(list);
    return result;
  }
};
typedef int Ints __attribute__((vector_size(16)));

OPAQUE double loops(std::vector<int> &numbers, std::vector<float> &reals) {
  unsigned char bytes[100];
  for (size_t i = 0; i < numbers.size(); ++i) numbers[i] = int(i * i) % 17 - 8, bytes[i] = 3 * i;
  for (size_t i = 0; i < reals.size(); ++i) reals[i] = numbers[i] > 0 ? numbers[i] * .5f : bytes[i];
  int largest = 0, negatives = 0;
  for (int number : numbers) largest = std::max(largest, number), negatives += number < 0;
  return largest + negatives + reals[7] + reals[98];
}

int main(int argc, char **) {
  exceptions(argc + 6, argc + .25);
  std::printf("%ld %d\n", stack(argc + 4), missing != nullptr);
  for (long key : {-1000000000000L, -4L, -3L, -1L, 0L, 9L, 10L, 11L, 15L, 16L, 17L, 18L, 5000L, 70000L}) classify(key);
  const unsigned char code[] = {0, 1, 1, 0, 2};
  std::printf("%d %ld\n", interpret(code), inline_assembly(argc + 2, argc));

  std::atomic<long> shared{0};
  auto work = [&] {
    per_thread += 1, per_thread_zeros[2] += 2, per_thread_near += 3, thread_name += "!";
    for (int i = 0; i < 20000; ++i) shared.fetch_add(per_thread + per_thread_zeros[2] + per_thread_near);
  };
  std::thread first(work), second(work);
  first.join(), second.join();
  std::printf("%ld %d %s\n", shared.load(), per_thread, thread_name.c_str());

  Flags flags{5, -700 * argc, 1ul << 39};
  Both both;
  Right *volatile right = &both;
  Ints lanes = Ints{1, -2, 3, -4} * argc;
  lanes = (lanes < 0 ? -lanes : lanes << 2) / 2;
  std::printf("%u %d %lu %d %d\n", flags.small, flags.negative, flags.wide + 0, right->other(1, 2, 4.), lanes[2] + lanes[3]);

  std::vector<int> numbers(99 + argc);
  std::vector<float> reals(99);
  std::map<std::string, std::complex<double>> roots;
  for (int i = 1; i < 4; ++i) roots[std::to_string(i)] = std::sqrt(std::complex<double>(-i, argc)) * std::pow(1.5, i);
  std::printf("%g %g\n", loops(numbers, reals), roots["3"].imag());
}
