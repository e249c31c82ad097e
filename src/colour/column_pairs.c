/* Under each pair of columns put the two letters that its top cells lack, so every 2 x 2 block has all four and the
 * counts come out equal. Of their two orders, at least one differs from the letter on the left:
 *
 *     A B | A D
 *     C D | B C
 *
 * Whether a pair is swapped depends on whether the one before was: swapped[i] = (follows[i] & swapped[i - 1]) ^
 * flips[i]. Like the carries of an addition, 32 of those are found at once, by doubling. */
#include "colour/column_pairs.h"

#include "base/random.h"

enum { LETTERS = 4, ALL_LETTERS = (1 << LETTERS) - 1 };

static int number_of_pair(const char *top) {
    return (top[0] - 'A') * LETTERS + top[1] - 'A';
}

/* The seed has a bit for each pair of top letters, which says in which order its two lacking ones are tried first. */
column_pairs column_pairs_start(uint64_t seed, cpu_path path) {
    column_pairs self = {.path = path};
    uint64_t reversed = seed ? mix_bits(seed) : 0;

    for (int pair = 0; pair < LETTERS * LETTERS; pair++) {
        unsigned present = 1U << (pair / LETTERS) | 1U << (pair % LETTERS);
        unsigned lacking = ALL_LETTERS & ~present;
        char low = (char)('A' + __builtin_ctz(lacking));
        char high = (char)('A' + 31 - __builtin_clz(lacking));

        bool is_reversed = reversed >> pair & 1;
        self.first[pair] = (char)(is_reversed ? high : low);
        self.second[pair] = (char)(is_reversed ? low : high);
    }
    return self;
}

#if CAN_BUILD_AVX2
#include <immintrin.h>

/* Packing and unpacking work within each half of a vector, and this order of its quarters makes up for that. */
#define SWAP_MIDDLE_QUARTERS 0xD8

enum { COLUMNS_A_STEP = 64 };

/* Each byte's left neighbour; the first takes the last byte of `before`. */
WITH_AVX2 static inline __m256i shifted(__m256i before, __m256i bytes) {
    return _mm256_alignr_epi8(bytes, _mm256_permute2x128_si256(before, bytes, 0x21), 15);
}

/* A byte for each of 32 pairs of top letters: its number_of_pair. */
WITH_AVX2 static inline __m256i numbers_of_pairs(const char *top) {
    const __m256i letter_a = _mm256_set1_epi8('A');
    const __m256i weights = _mm256_set1_epi16(1 << 8 | LETTERS);
    __m256i low = _mm256_sub_epi8(_mm256_loadu_si256((const __m256i *)top), letter_a);
    __m256i high = _mm256_sub_epi8(_mm256_loadu_si256((const __m256i *)(top + 32)), letter_a);

    __m256i packed = _mm256_packus_epi16(_mm256_maddubs_epi16(low, weights), _mm256_maddubs_epi16(high, weights));
    return _mm256_permute4x64_epi64(packed, SWAP_MIDDLE_QUARTERS);
}

/* A bit for each byte that is the same in both. */
WITH_AVX2 static inline uint32_t equal_bits(__m256i one, __m256i other) {
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(one, other));
}

/* The reverse: a byte of ones for each bit that is set. */
WITH_AVX2 static inline __m256i bytes_of_bits(uint32_t bits) {
    const __m256i byte_of_bit = _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    const __m256i bit_in_byte = _mm256_set1_epi64x((long long)0x8040201008040201U);
    __m256i spread = _mm256_shuffle_epi8(_mm256_set1_epi32((int)bits), byte_of_bit);
    return _mm256_cmpeq_epi8(_mm256_and_si256(spread, bit_in_byte), bit_in_byte);
}

/* Solves the recurrence for 32 pairs. `earlier` is its solution for the 32 before. */
static inline uint32_t find_swapped(uint32_t flips, uint32_t follows, uint32_t earlier) {
    for (uint32_t reach = 1; reach < 32; reach *= 2) {
        flips ^= follows & flips << reach;
        follows &= follows << reach | ((1U << reach) - 1);
    }

    uint32_t all_if_last_was_swapped = -(earlier >> 31);
    return flips ^ (follows & all_if_last_was_swapped);
}

WITH_AVX2 static inline void store_interleaved(__m256i left, __m256i right, char *bottom) {
    left = _mm256_permute4x64_epi64(left, SWAP_MIDDLE_QUARTERS);
    right = _mm256_permute4x64_epi64(right, SWAP_MIDDLE_QUARTERS);
    _mm256_storeu_si256((__m256i *)bottom, _mm256_unpacklo_epi8(left, right));
    _mm256_storeu_si256((__m256i *)(bottom + 32), _mm256_unpackhi_epi8(left, right));
}

/* Returns how many columns it did. */
WITH_AVX2 static size_t next_with_avx2(column_pairs *self, const char *top, size_t width, char *bottom) {
    const __m256i firsts = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)self->first));
    const __m256i seconds = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)self->second));
    __m256i last_first = _mm256_set1_epi8(self->last);
    __m256i last_second = last_first;
    uint32_t swapped = 0;

    size_t at = 0;
    for (; at + COLUMNS_A_STEP <= width; at += COLUMNS_A_STEP) {
        __m256i pairs = numbers_of_pairs(top + at);
        __m256i first = _mm256_shuffle_epi8(firsts, pairs);
        __m256i second = _mm256_shuffle_epi8(seconds, pairs);

        /* A pair must swap if its first letter is the one that the pair before ends in, whether that swapped or not. */
        uint32_t after_unswapped = equal_bits(first, shifted(last_second, second));
        uint32_t after_swapped = equal_bits(first, shifted(last_first, first));
        swapped = find_swapped(after_unswapped, after_unswapped ^ after_swapped, swapped);

        __m256i change = _mm256_and_si256(bytes_of_bits(swapped), _mm256_xor_si256(first, second));
        store_interleaved(_mm256_xor_si256(first, change), _mm256_xor_si256(second, change), bottom + at);
        last_first = first;
        last_second = second;
    }

    if (at > 0)
        self->last = bottom[at - 1];
    return at;
}
#endif

void column_pairs_next(column_pairs *self, const char *top, size_t width, char *bottom) {
    assert(width % 2 == 0);
    size_t at = 0;
#if CAN_BUILD_AVX2
    if (self->path == CPU_AVX2)
        at = next_with_avx2(self, top, width, bottom);
#endif

    int last = (unsigned char)self->last;
    for (; at < width; at += 2) {
        int pair = number_of_pair(top + at);
        int first = (unsigned char)self->first[pair];
        int second = (unsigned char)self->second[pair];

        /* Whether a pair swaps cannot be predicted, so this swaps without a branch. */
        int change = -(first == last) & (first ^ second);
        last = second ^ change;
        bottom[at] = (char)(first ^ change);
        bottom[at + 1] = (char)last;
    }
    self->last = (char)last;
}
