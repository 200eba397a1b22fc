// Stands in for testlib.h under a validator, and turns that validator into a generator.
//
// A validator reads an input and checks its bounds. Here each read draws a value within its bounds
// and writes it. A failed check ends the program with exit code 1, and the runner tries again. So
// what is written with exit code 0 has passed all of the validator's own checks.
//
// It is called as `validator SEED SIZE ATTEMPT INPUT REPORT`. SEED picks the kind of input, and SIZE
// is the most that a size such as n can be. Attempt 0 keeps to that kind, and later ones vary it more
// and more. One run is one attempt, since a validator may keep its state in globals.
//
// The input goes to the file INPUT, since a validator may print things of its own. The file REPORT
// gets "large" if the input's first size is at its upper bound, and else "small". Where the first size
// is kept at its lower bound on purpose, the second counts.

// The real header's guard, so that a copy beside the validator adds nothing.
#ifndef _TESTLIB_H_
#define _TESTLIB_H_

// Validators rely on the real header to include these.
#include <algorithm>
#include <cctype>
#include <charconv>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace drawing {

using Integer = long long;
using Unsigned = unsigned long long;

[[noreturn]] inline void reject() { std::_Exit(1); }

// SplitMix64.
struct Random {
    Unsigned state = 0;

    Unsigned next() {
        Unsigned mixed = state += 0x9e3779b97f4a7c15;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }

    // Both ends are included.
    Integer between(Integer low, Integer high) {
        Unsigned choices = Unsigned(high) - Unsigned(low) + 1;
        return Integer(Unsigned(low) + (choices == 0 ? next() : next() % choices));
    }

    bool chance(int percent) { return between(1, 100) <= percent; }

    template <typename Choice>
    Choice pick(std::initializer_list<Choice> choices) {
        return choices.begin()[next() % choices.size()];
    }
};

// ---------------------------------------------------------------------------------------------
// What one attempt aims at

// How one place in the validator's source draws its numbers, all through an attempt.
enum class Strategy {
    Size,      // as large as it can be
    HalfSize,  // half of that
    LastSize,  // the size before it, or one less
    LeastSize,  // one test, so that the next size can have all of a bound on their sum
    Random,
    Distinct,
    Ascending,
    Descending,
    Highest,
    Lowest,
    Extreme,
    Tiny,
    FromSecond,  // ascending, without the lowest
    BelowCount,  // at most as far from the lowest as there were numbers before it
    // The rest are for a pair with the same bounds on one line, such as an edge.
    Leading,  // goes through the nodes, so that no pair comes twice
    Next,
    Above,
    Other,
};

struct PairStrategies {
    Strategy first;
    Strategy second;
};

constexpr PairStrategies SCATTERED{Strategy::Random, Strategy::Other};
constexpr PairStrategies RANGES{Strategy::Random, Strategy::Above};
constexpr PairStrategies WIDEST{Strategy::Lowest, Strategy::Highest};
constexpr PairStrategies PATH{Strategy::Leading, Strategy::Next};
constexpr PairStrategies TREE{Strategy::Leading, Strategy::Above};
constexpr PairStrategies STAR{Strategy::Leading, Strategy::Highest};
constexpr PairStrategies PARENTS{Strategy::FromSecond, Strategy::BelowCount};

struct Kind {
    Strategy values;
    PairStrategies pairs;
    // Some work is greatest when a later size is between its bounds, as a pattern half as long as its text.
    bool halves_later_sizes = false;
    // The first size may count the tests of one input. Then the slowest input has only one.
    bool has_least_first_size = false;
};

// From round to round, SEED goes through all of these. The likeliest to break a solution are first.
constexpr Kind KINDS[] = {
    {Strategy::Random, SCATTERED},
    {Strategy::Ascending, PATH},
    {Strategy::Descending, STAR, true},
    {Strategy::Random, SCATTERED, false, true},
    {Strategy::Highest, WIDEST},
    {Strategy::Lowest, PATH, true},
    {Strategy::Extreme, TREE},
    {Strategy::Tiny, RANGES},
};

// Which sizes are large. A limit on their sum or product may allow only some.
enum class LargeSizes { All, First, AllButFirst, UpToFirst };

// How long a text is, where its pattern leaves that open. A grid's row is as long as a size.
enum class Length { Longest, LastSize, SizeBeforeLast, Short };

constexpr std::size_t MOST_BYTES = 64000000;
constexpr Integer SMALL_SIZE = 20;
constexpr Integer TRIAL_SIZE = 100;
// From this attempt on, a place may draw in another way than its name and bounds suggest.
constexpr Integer FIRST_GUESSING_ATTEMPT = 16;
constexpr Integer LAST_RESORT_ATTEMPT = 250;

struct Plan {
    Unsigned seed = 0;
    Integer size = 1;
    Kind kind = KINDS[0];
    LargeSizes large_sizes = LargeSizes::All;
    Length length = Length::Longest;
    // How many of the places get a random strategy, and not their usual one.
    int guessed_percent = 0;
    // While this holds, a large input is not given up for a small one that is easier to get.
    bool keeps_sizes = false;
    // For a number, a text or a list of cases that the validator puts no bound on.
    Integer open_bound = 100000;
    // For a pattern that allows nearly every letter.
    const char* alphabet = "abcdefghijklmnopqrstuvwxyz";
    bool has_rare_letters = false;

    Plan() = default;

    Plan(Unsigned round_seed, Integer most, Integer attempt) : size(most) {
        seed = round_seed * 1000003 + attempt;
        kind = KINDS[round_seed % std::size(KINDS)];
        Random random{seed};

        // Small inputs are many, so half of them can be varied at once.
        if (attempt == 0 && (size > SMALL_SIZE || random.chance(50))) return;
        vary(random, attempt);
    }

    void vary(Random& random, Integer attempt) {
        large_sizes = random.pick({LargeSizes::All, LargeSizes::All, LargeSizes::All, LargeSizes::First,
                                   LargeSizes::AllButFirst, LargeSizes::UpToFirst});
        if (kind.has_least_first_size) large_sizes = LargeSizes::All;
        length = random.pick({Length::Longest, Length::LastSize, Length::LastSize,
                              Length::SizeBeforeLast, Length::Short});
        open_bound = random.pick<Integer>({0, 1, 10, 50, 100, 1000, 100000});
        alphabet = random.pick({alphabet, "123456789", "01", "0", "1", ".", ".#", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"});
        has_rare_letters = random.chance(25);

        if (random.chance(60)) {
            kind.pairs = random.pick({SCATTERED, RANGES, PATH, PATH, TREE, STAR, PARENTS});
        }
        if (kind.values == Strategy::Random && random.chance(50)) kind.values = Strategy::Distinct;
        if (attempt < FIRST_GUESSING_ATTEMPT && size > SMALL_SIZE) return;

        guessed_percent = random.pick({0, 15, 30, 60});
        keeps_sizes = size > SMALL_SIZE && attempt < LAST_RESORT_ATTEMPT;
        if (random.chance(60)) kind.values = any_value_strategy(random);
    }

    static Strategy any_value_strategy(Random& random) {
        return random.pick({Strategy::Random, Strategy::Distinct, Strategy::Ascending, Strategy::Descending,
                            Strategy::Highest, Strategy::Lowest, Strategy::Extreme, Strategy::Tiny});
    }

    // More than this is a flood: some value was a size, and was not known as one.
    std::size_t most_bytes() const {
        return size > TRIAL_SIZE ? MOST_BYTES : 100000 + 16 * size * size * size;
    }

    // After this much, a size that comes again is as small as it can be, which also ends most lists.
    std::size_t enough_bytes() const { return size > TRIAL_SIZE ? 3000000 : 8 * size * size; }
};

// ---------------------------------------------------------------------------------------------
// The input that is being written

class Writer {
public:
    std::size_t most_bytes = 0;

    void open(const char* path) {
        // Emptying an old file instead would make ext4 write the new one to disk at once.
        std::remove(path);
        file = std::fopen(path, "wb");
        if (file == nullptr) reject();
    }

    std::size_t bytes() const { return flushed + buffer.size(); }

    bool is_at_line_start() const { return last == '\n'; }

    bool is_after_word() const { return is_in_word; }

    // A reader takes all up to the next blank as one word, so nothing else may follow a word.
    void write(std::string_view text, bool is_word) {
        if (text.empty()) return;
        if (has_ended || (is_in_word && !std::isspace(static_cast<unsigned char>(text[0])))) reject();
        if (peeked != 0 && text[0] != peeked && (std::isspace(peeked) || !std::isgraph(text[0] & 127))) reject();

        peeked = 0;
        buffer += text;
        last = text.back();
        is_in_word = is_word;
        has_promised_more = false;

        if (bytes() > most_bytes) reject();
        if (buffer.size() > 65536) flush();
    }

    // What the next read must start with. A letter stands for any that is no blank.
    char peek(char choice) {
        if (has_ended) return EOF;
        promise_more();
        return peeked = peeked != 0 ? peeked : choice;
    }

    void take_back() {
        if (buffer.size() < 2) reject();
        peek(buffer.back());
        buffer.pop_back();
        last = buffer.back();
    }

    // The validator has been told that the input goes on.
    void promise_more() { has_promised_more = true; }

    bool may_end() const { return !has_promised_more; }

    void end() {
        if (!may_end()) reject();
        has_ended = true;
    }

    bool is_over() const { return has_ended; }

    void close() {
        if (!has_ended) reject();
        flush();
        if (std::fclose(file) != 0) reject();
    }

private:
    std::FILE* file = nullptr;
    std::string buffer;
    std::size_t flushed = 0;
    char last = '\n';
    char peeked = 0;
    bool is_in_word = false;
    bool has_promised_more = false;
    bool has_ended = false;

    void flush() {
        if (std::fwrite(buffer.data(), 1, buffer.size(), file) < buffer.size()) reject();
        flushed += buffer.size();
        buffer.clear();
    }
};

// ---------------------------------------------------------------------------------------------
// Numbers

struct Bounds {
    Integer low = 0;
    Integer high = -1;

    bool operator==(Bounds other) const { return low == other.low && high == other.high; }

    Integer nearest(Integer number) const { return std::clamp(number, low, high); }

    // It stops short of the whole range of 64 bits.
    Unsigned choices() const { return std::min(Unsigned(high) - Unsigned(low), ULLONG_MAX - 1) + 1; }

    // It starts again from `low` when it passes `high`.
    Integer at(Unsigned steps) const { return Integer(Unsigned(low) + steps % choices()); }
};

// One line of the validator's source.
struct Place {
    bool has_strategy = false;
    Strategy strategy = Strategy::Random;
    // How many numbers it has drawn.
    Unsigned count = 0;
    // For `Leading`: its last distance from the lowest node, and the distance to its partner.
    Unsigned node = 0;
    Unsigned gap = 1;
};

// A prime, so that its multiples go through any smaller range in a mixed order.
constexpr Unsigned MIXING_STEP = 2654435761;

// Whether a validator would give this name to a count: "N", "m_i" or "num_edges".
inline bool names_a_size(std::string name) {
    // As capitals these count columns, edges, height, length, rows, vertices and width.
    // As small letters they are mostly values, such as an edge's v and w.
    if (name.size() == 1 && std::strchr("CEHLRVW", name[0])) return true;

    for (char& letter : name) letter = std::tolower(static_cast<unsigned char>(letter));
    for (const char* word : {"count", "cnt", "num_", "len", "size", "queries", "cases"}) {
        if (name.find(word) != std::string::npos) return true;
    }

    name = name.substr(0, name.find_first_of("_[ "));
    return name.size() == 1 && std::strchr("kmnqt", name[0]);
}

class Numbers {
public:
    Plan plan;
    Random random;
    // Those that were drawn for sizes, in order.
    std::vector<Integer> sizes;
    // About the first number, or the first text's length, for which there was a choice.
    std::optional<bool> first_size_is_at_bound;

    void note_size(bool is_at_bound) { first_size_is_at_bound = first_size_is_at_bound.value_or(is_at_bound); }

    void start_line(std::size_t bytes) {
        is_first_line = false;
        before = Drawn{};
        has_enough = bytes > plan.enough_bytes();
    }

    bool is_enough() const { return has_enough; }

    Integer single(int line, Bounds bounds, const std::string& name) {
        Place& place = places[line];
        if (!place.has_strategy) take_strategy(place, line, usual_strategy(bounds, name));

        // Several numbers of one line, read in a loop, are a list and no sizes.
        if (before.place == &place && is_size(place.strategy)) place.strategy = plan.kind.values;

        Integer number = draw(place, bounds, bounds.choices());
        if (is_size(place.strategy)) sizes.push_back(number);
        before = Drawn{&place, bounds, number};
        return number;
    }

    // Item `index` of a list of `length`.
    Integer item(int line, Bounds bounds, int index, int length) {
        Place& place = places[line];
        if (!place.has_strategy) take_strategy(place, line, plan.kind.values);
        if (is_size(place.strategy)) place.strategy = plan.kind.values;

        place.count = index;
        return draw(place, bounds, length);
    }

private:
    struct Drawn {
        Place* place = nullptr;
        Bounds bounds;
        Integer number = 0;
    };

    std::map<int, Place> places;
    // The last number of this line.
    Drawn before;
    bool is_first_line = true;
    bool has_enough = false;

    static bool is_size(Strategy strategy) {
        return strategy == Strategy::Size || strategy == Strategy::HalfSize || strategy == Strategy::LastSize ||
               strategy == Strategy::LeastSize;
    }

    // Whether it goes up to a size, as the number of a node does.
    bool is_index(Bounds bounds) const {
        return (bounds.low == 0 || bounds.low == 1) && std::any_of(sizes.begin(), sizes.end(), [&](Integer size) {
            return bounds.high == size || bounds.high == size - 1;
        });
    }

    Strategy usual_strategy(Bounds bounds, const std::string& name) const {
        bool is_in_a_list = name.find_first_of("_[") != std::string::npos && !names_a_size(name);
        bool may_be_a_size = before.place == nullptr || is_size(before.place->strategy);

        if (is_first_line ? !is_in_a_list : may_be_a_size && names_a_size(name)) return size_strategy(bounds);
        if (is_index(bounds)) return before.bounds == bounds && !may_be_a_size ? plan.kind.pairs.second : plan.kind.pairs.first;

        // One of a few choices is often the type of a query, and a test needs every type.
        bool is_ordered = plan.kind.values == Strategy::Descending || plan.kind.values == Strategy::Distinct;
        if (bounds.choices() <= 4 && (is_ordered || plan.kind.values == Strategy::Tiny)) return Strategy::Ascending;
        return plan.kind.values;
    }

    Strategy size_strategy(Bounds bounds) const {
        // Nobody reads this many items, so it is a value.
        bool is_huge = bounds.high > 100000000;
        if (is_huge && (plan.kind.values == Strategy::Extreme || plan.kind.values == Strategy::Lowest)) return plan.kind.values;
        if (is_huge && plan.size <= SMALL_SIZE && plan.kind.values != Strategy::Tiny) return plan.kind.values;

        if (sizes.empty() && plan.kind.has_least_first_size) return Strategy::LeastSize;
        if (sizes.empty()) return plan.large_sizes == LargeSizes::AllButFirst ? Strategy::Tiny : Strategy::Size;
        if (plan.large_sizes == LargeSizes::First) return Strategy::Tiny;
        if (plan.large_sizes == LargeSizes::UpToFirst) return Strategy::LastSize;

        // A window as wide as its list has only one position.
        bool is_window = bounds.high == sizes.back() && plan.kind.values == Strategy::Random;
        return is_window || plan.kind.halves_later_sizes ? Strategy::HalfSize : Strategy::Size;
    }

    // It depends on the line alone, so that a trial at a small size has the same strategies.
    void take_strategy(Place& place, int line, Strategy usual) {
        Random own{plan.seed * 100003 + line};
        place.has_strategy = true;
        place.strategy = usual;
        if (!own.chance(plan.guessed_percent) || (plan.keeps_sizes && sizes.empty() && is_size(usual))) return;

        if (before.place != nullptr && own.chance(35)) {
            place.strategy = own.pick({Strategy::Next, Strategy::Above, Strategy::Other});
        } else if (own.chance(35)) {
            place.strategy = own.pick({Strategy::Size, Strategy::Size, Strategy::HalfSize, Strategy::LastSize, Strategy::FromSecond, Strategy::BelowCount});
        } else {
            place.strategy = Plan::any_value_strategy(own);
        }
    }

    // Every number comes through here. A validator leaves this check to the header.
    Integer draw(Place& place, Bounds bounds, Unsigned length) {
        if (bounds.low > bounds.high) reject();
        Integer number = by_strategy(place, bounds, length);
        if (number < bounds.low || number > bounds.high) reject();

        // After the least size the next one counts, if a size comes next.
        bool can_be_large = is_size(place.strategy) || !plan.kind.has_least_first_size;
        if (bounds.low < bounds.high && place.strategy != Strategy::LeastSize) note_size(can_be_large && number == bounds.high);
        return number;
    }

    // A sorted list spreads over its range, if its `length` is known.
    Integer by_strategy(Place& place, Bounds bounds, Unsigned length) {
        auto [low, high] = bounds;
        Unsigned count = place.count++;
        Unsigned choices = bounds.choices();
        Unsigned sorted = length <= choices ? count % length * (choices / length) : count * choices / length;

        switch (place.strategy) {
            case Strategy::Size: return size(bounds, count);
            case Strategy::HalfSize: return bounds.nearest(size(bounds, count) / 2);
            case Strategy::LastSize: return bounds.nearest(sizes.empty() ? 1 : sizes.back() - Integer(plan.seed % 2));
            case Strategy::LeastSize: return bounds.nearest(1);
            case Strategy::Random: return random.between(low, high);
            case Strategy::Distinct: return bounds.at(count * (MIXING_STEP % choices) + plan.seed % choices);
            case Strategy::Ascending: return bounds.at(sorted);
            case Strategy::Descending: return bounds.at(choices - 1 - sorted);
            case Strategy::Highest: return high;
            case Strategy::Lowest: return low;
            case Strategy::Extreme: return random.pick({low, high});
            case Strategy::Tiny: return bounds.nearest(random.between(low < 0 ? -3 : low == 0 ? 0 : 1, 3));
            case Strategy::FromSecond: return bounds.at(count + 1);
            case Strategy::BelowCount: return bounds.at(random.next() % (count + 1));
            case Strategy::Leading: return leading(place, bounds, count);
            case Strategy::Next: return bounds.at(Unsigned(before.number) - low + (before.place ? before.place->gap : 1));
            case Strategy::Above: return before.number < high ? random.between(bounds.nearest(before.number + 1), high) : high;
            case Strategy::Other: return bounds.at(Unsigned(before.number) - low + 1 + random.next() % std::max(choices - 1, 1ULL));
        }
        reject();
    }

    // Of the sizes of many test cases, every other one is small.
    Integer size(Bounds bounds, Unsigned count) {
        if (count > 0 && has_enough) return bounds.nearest(bounds.low == -1 ? -1 : 0);
        if (count % 2 == 1) return bounds.nearest(random.between(1, std::min(plan.size, 10LL)));

        // Large sizes are often equal, so small ones are too in half of the attempts.
        bool is_exact = plan.size > TRIAL_SIZE || bounds.high <= plan.size || plan.seed / 2 % 2 == 0;
        return bounds.nearest(is_exact ? plan.size : random.between(plan.size / 2 + 1, plan.size));
    }

    // With `Next`, first the neighbours make a path, and then come the pairs that are further apart.
    static Integer leading(Place& place, Bounds bounds, Unsigned count) {
        if (count > 0) place.node++;
        if (place.node + place.gap >= bounds.choices()) {
            place.node = 0;
            place.gap = place.gap + 1 < bounds.choices() ? place.gap + 1 : 1;
        }
        return bounds.at(place.node);
    }
};

// ---------------------------------------------------------------------------------------------
// Patterns

// A set of letters, and how many of them come in a row.
struct Run {
    std::string letters;
    Bounds counts{1, 1};
};

using Branch = std::vector<Run>;

// As in testlib, a space counts only after a backslash, and a group can stand only at the end.
class PatternReader {
public:
    explicit PatternReader(const std::string& source) : rest(source) {}

    std::vector<Branch> branches(const Branch& start = {}) {
        std::vector<Branch> all;
        do {
            Branch branch = start;
            while (!is_at("(|)") && !rest.empty()) branch.push_back(run());

            if (take('(')) {
                for (Branch& inner : branches(branch)) all.push_back(inner);
                if (!take(')') || !(is_at("|)") || rest.empty())) reject();
            } else {
                all.push_back(branch);
            }
        } while (take('|'));
        return all;
    }

private:
    std::string_view rest;

    bool is_at(std::string_view marks) {
        while (!rest.empty() && rest[0] == ' ') rest.remove_prefix(1);
        return !rest.empty() && marks.find(rest[0]) != std::string_view::npos;
    }

    bool take(char mark) {
        if (!is_at({&mark, 1})) return false;
        rest.remove_prefix(1);
        return true;
    }

    char letter() {
        take('\\');
        if (rest.empty()) reject();

        char first = rest[0];
        rest.remove_prefix(1);
        return first;
    }

    Run run() {
        Run run{take('[') ? letter_set() : std::string(1, letter())};

        if (take('?')) run.counts = {0, 1};
        else if (take('*')) run.counts = {0, INT_MAX};
        else if (take('+')) run.counts = {1, INT_MAX};
        else if (take('{')) run.counts = counts();
        return run;
    }

    Bounds counts() {
        Integer least = number();
        Integer most = take(',') && !is_at("}") ? number() : least;
        if (!take('}') || least > most) reject();
        return {least, most};
    }

    Integer number() {
        std::string digits;
        while (is_at("0123456789")) digits += letter();
        if (digits.empty()) reject();
        return std::stoll(digits);
    }

    std::string letter_set() {
        bool is_negated = take('^');
        std::string letters;

        while (!take(']')) {
            letters += letter();
            if (!take('-')) continue;

            if (is_at("]")) {
                letters += '-';
                continue;
            }
            for (char last = letter(); letters.back() < last;) letters += letters.back() + 1;
        }
        if (!is_negated) return letters;

        std::string others;
        for (char other = ' '; other <= '~'; other++) {
            if (letters.find(other) == std::string::npos) others += other;
        }
        return others;
    }
};

// As in testlib, each run takes all that it can, and gives nothing back.
inline bool matches(const Branch& branch, std::string_view text) {
    for (const Run& run : branch) {
        Integer count = std::min(text.find_first_not_of(run.letters), text.size());
        if (count < run.counts.low) return false;
        text.remove_prefix(std::min(count, run.counts.high));
    }
    return text.empty();
}

}  // namespace drawing

class pattern {
public:
    pattern(const std::string& text) : source(text), branches(drawing::PatternReader(source).branches()) {}

    std::string src() const { return source; }

    bool matches(const std::string& text) const {
        return std::any_of(branches.begin(), branches.end(),
                           [&](const drawing::Branch& branch) { return drawing::matches(branch, text); });
    }

    std::string source;
    std::vector<drawing::Branch> branches;
};

// ---------------------------------------------------------------------------------------------
// Texts

namespace drawing {

// A set of more letters than this says nothing about which are meant.
constexpr std::size_t WIDE_SET = 80;

class Texts {
public:
    explicit Texts(Numbers& shared) : numbers(shared), plan(shared.plan), random(shared.random) {}

    std::string draw(int line, const pattern& form, bool is_word) {
        Unsigned earlier = count_at[line]++;
        bool is_first = earlier == 0;
        Unsigned choice = plan.kind.values == Strategy::Ascending ? earlier : random.next();
        const Branch& branch = form.branches[choice % form.branches.size()];
        std::string text;

        for (const Run& run : branch) {
            std::size_t count = length(run.counts, is_first);
            if (count > plan.most_bytes()) reject();
            if (run.counts.high > std::max(run.counts.low, 1LL)) numbers.note_size(Integer(count) == run.counts.high);
            if (count > 0) text += letters(usable(run.letters, is_word), count, is_first);
        }

        if (!form.matches(text) || (is_word && text.empty())) reject();
        return text;
    }

private:
    Numbers& numbers;
    Plan& plan;
    Random& random;
    std::map<int, Unsigned> count_at;

    Integer length(Bounds counts, bool is_first) {
        const std::vector<Integer>& sizes = numbers.sizes;
        if (counts.high == 1) return random.between(counts.low, 1);

        if (plan.length == Length::LastSize && !sizes.empty()) return counts.nearest(sizes.back());
        if (plan.length == Length::SizeBeforeLast && sizes.size() > 1) return counts.nearest(sizes.end()[-2]);
        if (plan.length == Length::Short) return counts.nearest(random.between(1, 3));

        // With no bound in the pattern, the length is mostly checked against a size.
        if (counts.high == INT_MAX && !sizes.empty() && plan.open_bound > 100) return counts.nearest(sizes.back());

        bool is_a_later_size = numbers.first_size_is_at_bound.has_value();
        if (is_a_later_size && plan.large_sizes == LargeSizes::First) return counts.nearest(random.between(1, 3));

        // The rows of a grid are all alike, and words that are this long are no grid.
        if (!is_first && numbers.is_enough() && counts.high > 5000 && counts.high != INT_MAX) return counts.nearest(1);

        Integer longest = counts.nearest(counts.high == INT_MAX ? std::min(plan.size, plan.open_bound) : plan.size);
        return is_a_later_size && plan.kind.halves_later_sizes ? counts.nearest((longest + 1) / 2) : longest;
    }

    std::string usable(const std::string& set, bool is_word) const {
        std::string letters;

        for (char letter : set) {
            bool is_meant = set.size() < WIDE_SET || std::strchr(plan.alphabet, letter);
            bool is_blank = std::isspace(static_cast<unsigned char>(letter));
            if (is_meant && (!is_blank || (letter == ' ' && !is_word))) letters += letter;
        }
        if (letters.empty()) reject();
        return letters;
    }

    std::string letters(const std::string& set, std::size_t count, bool is_first) {
        std::string text;
        for (std::size_t at = 0; at < count; at++) text += set[index(set.size(), at, count, is_first)];

        // Few problems allow a zero before a number, or a space that is not between two words.
        if (set == "0123456789" && text[0] == '0' && count > 1) text[0] = '1';
        char other = set[0] == ' ' ? set.back() : set[0];
        for (std::size_t at = 0; at < count; at++) {
            bool is_between = at > 0 && at + 1 < count && text[at - 1] != ' ';
            if (text[at] == ' ' && !is_between) text[at] = other;
        }
        return text;
    }

    // That of the letter for position `at`, among so many choices.
    std::size_t index(std::size_t choices, std::size_t at, std::size_t count, bool is_first) {
        // Each letter but one comes once, as the start and the goal of a maze do.
        if (plan.has_rare_letters) return (plan.seed + (is_first && at < choices ? at : 0)) % choices;
        if (count == 1) return random.next() % choices;

        switch (plan.kind.values) {
            case Strategy::Highest: return choices - 1;
            case Strategy::Lowest: return 0;
            case Strategy::Ascending: return at * choices / count;
            case Strategy::Descending: return choices - 1 - at * choices / count;
            case Strategy::Tiny: return random.next() % std::min<std::size_t>(choices, 2);
            default: return random.next() % choices;
        }
    }
};

}  // namespace drawing

// ---------------------------------------------------------------------------------------------
// testlib's own names

class InStream {
    using Integer = drawing::Integer;
    using Name = const std::string&;

public:
    void start(const drawing::Plan& plan, const char* input_path, const char* report_path) {
        writer.open(input_path);
        report = report_path;
        numbers.plan = plan;
        numbers.random = {plan.seed};
        writer.most_bytes = plan.most_bytes();
    }

    // It runs when the validator has come to its end.
    ~InStream() {
        if (report == nullptr) drawing::reject();
        writer.close();

        std::remove(report);
        std::FILE* file = std::fopen(report, "wb");
        if (file == nullptr) drawing::reject();
        std::fputs(numbers.first_size_is_at_bound.value_or(false) ? "large" : "small", file);
        std::fclose(file);
    }

    // The next read is made from this line of the validator's source.
    InStream& at(int source_line) {
        line = source_line;
        return *this;
    }

    long long readLong(long long low, long long high, Name name = "") {
        return write(numbers.single(line, {low, high}, name));
    }
    long long readLong() {
        numbers.note_size(false);
        return readLong(1, std::max(numbers.plan.open_bound, 1LL));
    }
    unsigned long long readUnsignedLong(unsigned long long low, unsigned long long high, Name name = "") {
        if (low > LLONG_MAX) drawing::reject();
        return readLong(low, std::min<unsigned long long>(high, LLONG_MAX), name);
    }
    int readInt(int low, int high, Name name = "") { return int(readLong(low, high, name)); }
    int readInt() { return int(readLong()); }

    std::vector<long long> readLongs(int length, long long low, long long high, Name = "", int = 1) {
        return list<long long>(length, {low, high});
    }
    std::vector<int> readInts(int length, int low, int high, Name = "", int = 1) {
        return list<int>(length, {low, high});
    }
    std::vector<long long> readLongs(int length) { return readLongs(length, 1, 100); }
    std::vector<int> readInts(int length) { return readInts(length, 1, 100); }

    double readStrictDouble(double low, double high, int least_digits, int most_digits, Name name = "") {
        int digits = std::clamp(2, least_digits, most_digits);
        double scale = std::pow(10.0, digits);
        auto scaled = [&](double bound) { return std::clamp(bound * scale, -1e15, 1e15); };

        drawing::Bounds bounds{Integer(std::ceil(scaled(low))), Integer(std::floor(scaled(high)))};
        char text[64];
        std::snprintf(text, sizeof text, "%.*f", digits, numbers.single(line, bounds, name + "_") / scale);

        double number = std::strtod(text, nullptr);
        if (number < low || number > high) drawing::reject();
        writer.write(text, true);
        return number;
    }
    double readDouble(double low, double high, Name name = "") { return readStrictDouble(low, high, 0, 9, name); }
    double readDouble() { return readDouble(0, 100); }

    std::string readToken(const pattern& form, Name = "") {
        std::string word = texts.draw(line, form, true);
        writer.write(word, true);
        return word;
    }
    std::string readToken(const std::string& form = "[^]+", Name = "") { return readToken(known(form)); }

    std::vector<std::string> readTokens(int length, const std::string& form = "[^]+", Name = "", int = 1) {
        std::vector<std::string> words;
        for (int index = 0; index < length; index++) {
            if (index > 0) readSpace();
            words.push_back(readToken(form));
        }
        return words;
    }

    std::string readLine(const pattern& form, Name = "") {
        std::string text = texts.draw(line, form, false);
        writer.write(text, false);
        readEoln();
        return text;
    }
    std::string readLine(const std::string& form = "[^]*", Name = "") { return readLine(known(form)); }

    char readChar(char letter) {
        writer.write({&letter, 1}, false);
        if (letter == '\n') numbers.start_line(writer.bytes());
        return letter;
    }
    char readChar() { return readChar(texts.draw(line, known("[^]"), true)[0]); }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() { writer.end(); }

    // A word is followed by a blank, and that by the next word.
    char curChar() { return writer.peek(!writer.is_after_word() ? '1' : numbers.random.chance(60) ? ' ' : '\n'); }
    char nextChar() { return readChar(curChar()); }
    void unreadChar(char) { writer.take_back(); }

    // It passes the end of the line, if that comes next.
    bool eoln() { return curChar() == '\n' && nextChar(); }

    void skipBlanks() {
        if (writer.is_after_word() && !writer.is_over()) readChar(writer.may_end() ? '\n' : writer.peek('\n'));
    }

    // The validator asks whether another case follows.
    bool eof() {
        if (writer.is_over() || !writer.may_end()) return writer.is_over();

        bool has_enough = cases >= std::min(numbers.plan.size, numbers.plan.open_bound) || numbers.is_enough();
        if (has_enough && writer.bytes() > 0 && writer.is_at_line_start()) {
            writer.end();
            return true;
        }

        cases++;
        writer.promise_more();
        return false;
    }

    // It passes over blanks, so the validator may read none between two words.
    bool seekEof() {
        skipBlanks();
        return eof();
    }

    void setTestCase(int) {}

private:
    drawing::Writer writer;
    const char* report = nullptr;
    drawing::Numbers numbers;
    drawing::Texts texts{numbers};
    std::map<std::string, pattern> patterns;
    int line = 0;
    Integer cases = 0;

    Integer write(Integer number) {
        char digits[24];
        char* end = std::to_chars(digits, digits + sizeof digits, number).ptr;
        writer.write({digits, std::size_t(end - digits)}, true);
        return number;
    }

    template <typename Item>
    std::vector<Item> list(int length, drawing::Bounds bounds) {
        // The real header refuses a longer list.
        if (length < 0 || length > 10000000) drawing::reject();
        std::vector<Item> items;

        for (int index = 0; index < length; index++) {
            if (index > 0) readSpace();
            items.push_back(Item(write(numbers.item(line, bounds, index, length))));
        }
        return items;
    }

    const pattern& known(const std::string& form) { return patterns.try_emplace(form, form).first->second; }
};

inline InStream drawn_input;
#define inf (drawn_input.at(__LINE__))

inline void registerValidation(int count, char* arguments[]) {
    if (count != 6) drawing::reject();
    drawing::Plan plan(std::stoull(arguments[1]), std::stoll(arguments[2]), std::stoll(arguments[3]));
    drawn_input.start(plan, arguments[4], arguments[5]);
}

enum TResult { _ok, _wa, _pe, _fail };

template <typename... Message>
[[noreturn]] void quitf(TResult result, const Message&...) {
    if (result != _ok) drawing::reject();
    std::exit(0);
}

template <typename... Message>
void ensuref(bool holds, const Message&...) {
    if (!holds) drawing::reject();
}

inline void ensure(bool holds) { ensuref(holds); }

inline void setTestCase(int) {}
inline void unsetTestCase() {}

inline std::string format(const char* layout, ...) {
    char text[1024];
    std::va_list values;

    va_start(values, layout);
    std::vsnprintf(text, sizeof text, layout, values);
    va_end(values);
    return text;
}

template <typename Value>
std::string toString(const Value& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}

template <typename Value>
std::string vtos(const Value& value) {
    return toString(value);
}

#endif
