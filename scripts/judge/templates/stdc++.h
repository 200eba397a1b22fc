// Stands in for GCC's <bits/stdc++.h> with a compiler that has none, such as Apple's clang.
#pragma once

#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <complex>
#include <deque>
#include <forward_list>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <regex>
#include <set>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// An older compiler lacks some of these.
#if __cplusplus > 201703L && __has_include(<bit>)
#include <bit>
#endif
#if __cplusplus > 201703L && __has_include(<concepts>)
#include <concepts>
#endif
#if __cplusplus > 201703L && __has_include(<format>)
#include <format>
#endif
#if __cplusplus > 201703L && __has_include(<numbers>)
#include <numbers>
#endif
#if __cplusplus > 201703L && __has_include(<ranges>)
#include <ranges>
#endif
#if __cplusplus > 201703L && __has_include(<span>)
#include <span>
#endif

// Solutions call GCC's own __gcd. libc++ has one too, but that refuses signed types.
namespace std {
template <typename Integer>
Integer gcd_as_in_gcc(Integer left, Integer right) {
    return right == 0 ? left : gcd_as_in_gcc<Integer>(right, left % right);
}
}  // namespace std
#define __gcd gcd_as_in_gcc
