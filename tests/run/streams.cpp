// Streams, as ordinary programs use them. The expected output is that of a real build.
#include <algorithm>
#include <bitset>
#include <complex>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <memory>
#include <sstream>
#include <string>
#include <vector>

using std::cout;

struct Point { int x, y; };

std::ostream &operator<<(std::ostream &out, const Point &point) {
  std::ostream::sentry ready(out);
  return ready ? out << '(' << point.x << ", " << point.y << ')' : out;
}

std::istream &operator>>(std::istream &in, Point &point) {
  std::istream::sentry ready(in);
  char comma = 0;
  if (ready && in >> point.x >> comma >> point.y && comma != ',') in.setstate(std::ios::failbit);
  return in;
}

std::ostream &tab(std::ostream &out) { return out << '\t'; }

void state(const std::ios &stream) {
  cout << " [" << stream.good() << stream.eof() << stream.fail() << stream.bad() << !stream << bool(stream) << "]\n";
}

void formats() {
  std::ios saved(nullptr);
  saved.copyfmt(cout);
  cout << std::setw(6) << 42 << '|' << std::left << std::setw(6) << 42 << '|' << std::setw(4) << "ab" << '|' << std::endl;
  cout << std::internal << std::setfill('0') << std::setw(6) << -42 << ' ' << std::showbase << std::hex << std::setw(8)
       << 255 << ' ' << std::uppercase << 255 << ' ' << std::oct << 8 << ' ' << 0 << std::setw(5) << "ab" << '\n';
  cout.copyfmt(saved);
  cout << std::hex << -1 << ' ' << short(-1) << ' ' << -1L << std::setbase(10) << ' ' << std::showpos << 1 << ' ' << 1u
       << ' ' << 0.0 << std::noshowpos << tab << std::boolalpha << true << std::setw(7) << false << '\n';
  for (double value : {0.0, 1.0 / 3, -1234567.891, 1e-7, 1e100, std::numeric_limits<double>::infinity()}) {
    cout << value << ' ' << std::fixed << std::setprecision(2) << value << ' ' << std::scientific << std::uppercase
         << value << std::nouppercase << ' ' << std::hexfloat << value << ' ' << std::defaultfloat << std::showpoint
         << value << std::noshowpoint << std::setprecision(0) << ' ' << value << std::setprecision(6) << '\n';
  }
  cout << 0.1f << ' ' << 0.1L << ' ' << nullptr << ' ' << (void *)nullptr << ' ' << (void *)0xbeef << ' '
       << (unsigned char)'u' << (signed char)'s' << std::string_view("view") << Point{1, 2} << std::flush << '\n';
  cout << std::setiosflags(std::ios::showpos) << 1 << std::resetiosflags(std::ios::showpos) << 1 << cout.fill('*');
  cout.width(4);
  cout << 'c' << std::quoted("say \"hi\"") << std::bitset<6>(11) << std::complex<double>(1, -2.5) << cout.fill(' ');
  cout.put('!').write("written\n", 8);
  cout.copyfmt(saved);
}

template <class Value> void read(const char *text, std::ios_base &(*format)(std::ios_base &) = std::dec) {
  std::istringstream in(text);
  Value value = Value(7);
  in >> format >> value;
  cout << '"' << text << "\" gives " << value;
  state(in);
}

std::ios_base &any_base(std::ios_base &stream) {
  stream.unsetf(std::ios::basefield);
  return stream;
}

void numbers() {
  for (auto text : {"12", " -12 ", "+5x", "", "  ", "x", "-", "007", "2147483648", "-2147483649", "99999999999999999999"}) {
    read<int>(text), read<short>(text), read<unsigned>(text), read<long>(text), read<unsigned long long>(text);
  }
  for (auto text : {"ff", "0xFF ", "0x", "0", "017", "089"}) read<int>(text, std::hex), read<int>(text, any_base);
  for (auto text : {"1.5", "-.5e2x", "1e", "1e+", ".", "1.2.3", "1e999", "-1e999", "1e-999", "inf", "0x1p3", "5."}) {
    read<double>(text), read<float>(text);
  }
  read<long double>("2.25");
  for (auto text : {"0", "1", "2", "x", "true", "false ", "tru", "trux"}) read<bool>(text), read<bool>(text, std::boolalpha);
  read<char>(" c"), read<char>(" c", std::noskipws);
}

void lines() {
  std::istringstream in("first line\nsecond,third\n\nlast");
  std::string line;
  std::getline(in, line), cout << line, state(in);
  std::getline(in, line, ','), cout << line << in.tellg(), state(in);
  while (std::getline(in, line)) cout << '<' << line << '>', state(in);
  cout << line << in.tellg(), state(in);

  in.clear(), in.seekg(0);
  char array[6];
  in.getline(array, sizeof array), cout << array << in.gcount(), state(in);
  in.clear(), in.getline(array, sizeof array), cout << array << in.gcount(), state(in);
  in.get(array, 4), cout << array << char(in.peek()) << char(in.get()), in.unget(), in.putback('c'), state(in);
  in.ignore(std::numeric_limits<std::streamsize>::max(), ','), cout << in.gcount();
  in.ignore(), in.ignore(2), in >> std::setw(2) >> line >> std::ws >> array, cout << line << array, state(in);
  in.seekg(-3, std::ios::end), in.read(array, 5), cout << in.gcount(), state(in);
  in.clear(), in.seekg(99), state(in);

  std::istringstream words("the  quick\tbrown 3,4 \"a b\" 1 2 3");
  std::string first, second, third, phrase;
  Point point{};
  words >> first >> second >> third >> point >> std::quoted(phrase);
  std::vector<int> rest{std::istream_iterator<int>(words), {}};
  cout << third << second << first << point << phrase;
  std::copy(rest.begin(), rest.end(), std::ostream_iterator<int>(cout, ";")), state(words);

  std::istringstream all("every\ncharacter");
  cout << std::string(std::istreambuf_iterator<char>(all), {}) << '\n';
}

struct Log : std::ostringstream {
  ~Log() { cout << "log: " << str() << '\n'; }
};

std::ostringstream greeting() {
  std::ostringstream out;
  out << std::hex << "hello " << 255;
  std::ostringstream moved(std::move(out));
  return moved;
}

void strings() {
  std::ostringstream out;
  cout << out.str().size() << out.tellp();
  for (int i = 0; i < 400; ++i) out << i << ' ';
  cout << out.str().size() << ' ' << out.tellp() << ' ' << out.view().substr(1480) << '\n';
  out.str("overwritten"), out << "OVER", cout << out.str();
  out.seekp(-1, std::ios::end), out << "N!" << std::ends, cout << out.str().size() << std::move(out).str().c_str();
  std::ostringstream appended(std::string("start"), std::ios::ate);
  appended << " end", cout << appended.str() << (greeting() << 255).str() << '\n';

  std::stringstream both;
  int number = 0;
  both << 12 << ' ', both >> number, both << number * 2, both >> number, cout << number, state(both);
  both << "lost", cout << both.str(), state(both);
  both = std::stringstream("piped through");
  cout << both.rdbuf()->in_avail() << both.rdbuf(), state(cout);
  std::stringstream left("left"), right(std::string(20, 'r'));
  left.get(), left.swap(right), left.imbue(std::locale::classic());
  cout << left.str() << right.rdbuf();
  std::stringstream only_input("text", std::ios::in);
  only_input << 1, state(only_input);

  std::stringbuf captured;
  auto *console = cout.rdbuf(&captured);
  cout << "captured " << 1.5;
  cout.rdbuf(console);
  std::ostream second(console);
  second << captured.str() << std::endl;
  std::fill_n(std::ostreambuf_iterator<char>(second), 3, '-');

  std::unique_ptr<std::ostream> owned = std::make_unique<std::stringstream>(std::string(100, 'x'));
  *owned << "through a base";
  Log() << "derived " << 1;

  std::istringstream strict("x");
  strict.exceptions(std::ios::failbit);
  try {
    strict >> number;
  } catch (const std::ios::failure &failure) {
    cout << failure.what() << ' ' << failure.code().category().name(), state(strict);
  }
}

int main() {
  std::ios::sync_with_stdio(false);
  formats();
  numbers();
  lines();
  strings();
}
