/* The usual fast C: fread into a buffer and a digit loop each way, with no validation. */
#include <stdio.h>
#include <string.h>

static char input[1 << 16], output[1 << 16];
static size_t at, end, written;

static inline int next_byte(void) {
    if (at == end) {
        at = 0;
        end = fread(input, 1, sizeof input, stdin);
        if (end == 0) return -1;
    }
    return input[at++];
}

static inline long long read_number(void) {
    int byte = next_byte();
    while (byte != -1 && byte <= ' ') byte = next_byte();
    int negative = byte == '-';
    if (negative) byte = next_byte();
    long long number = 0;
    for (; byte >= '0'; byte = next_byte()) number = number * 10 + (byte - '0');
    return negative ? -number : number;
}

static void flush(void) {
    fwrite(output, 1, written, stdout);
    written = 0;
}

static inline void write_line(long long number) {
    char digits[24];
    size_t start = sizeof digits;
    if (written > sizeof output - sizeof digits) flush();
    if (number < 0) {
        output[written++] = '-';
        number = -number;
    }
    digits[--start] = '\n';
    do digits[--start] = (char)('0' + number % 10);
    while (number /= 10);
    memcpy(output + written, digits + start, sizeof digits - start);
    written += sizeof digits - start;
}

int main(void) {
    long long count = read_number();
#ifdef SUM
    long long total = 0;
    while (count--) total += read_number();
    write_line(total);
#else
    while (count--) {
        long long first = read_number();
        write_line(first + read_number());
    }
#endif
    flush();
    return 0;
}
