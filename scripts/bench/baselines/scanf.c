#include <stdio.h>

int main(void) {
    long long count, first, second;
    if (scanf("%lld", &count) != 1) return 1;
#ifdef SUM
    for (second = 0; count-- && scanf("%lld", &first) == 1;) second += first;
    printf("%lld\n", second);
#else
    while (count-- && scanf("%lld %lld", &first, &second) == 2) printf("%lld\n", first + second);
#endif
    return 0;
}
