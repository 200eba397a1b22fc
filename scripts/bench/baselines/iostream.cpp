#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    long long count, first, second;
    std::cin >> count;
#ifdef SUM
    for (second = 0; count-- && std::cin >> first;) second += first;
    std::cout << second << '\n';
#else
    while (count-- && std::cin >> first >> second) std::cout << first + second << '\n';
#endif
}
