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

column_pairs column_pairs_start(uint64_t seed, cpu_path path) {
    column_pairs self = {.path = path};
    uint64_t reversed = seed ? mix_bits(seed) : 0;
    for (int pair = 0; pair < 16; pair++) {
        unsigned lacking = 15U & ~(1U << pair / 4 | 1U << pair % 4);
        char low = (char)('A' + __builtin_ctz(lacking)), high = (char)('A' + 31 - __builtin_clz(lacking));
        self.first[pair] = (char)(reversed >> pair & 1 ? high : low);
        self.second[pair] = (char)(low + high - self.first[pair]);
    }
    return self;
}

#if CAN_BUILD_AVX2
#include <immintrin.h>

/* Each byte's left neighbour; the first takes the last byte of `before`. */
WITH_AVX2 static inline __m256i shifted(__m256i before, __m256i bytes) {
    return _mm256_alignr_epi8(bytes, _mm256_permute2x128_si256(before, bytes, 0x21), 15);
}

WITH_AVX2 static size_t next_with_avx2(column_pairs *self, const char *top, size_t width, char *bottom) {
    const __m256i firsts = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)self->first));
    const __m256i seconds = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)self->second));
    const __m256i letter_a = _mm256_set1_epi8('A'), weights = _mm256_set1_epi16(0x0104);
    const __m256i byte_of_bit = _mm256_setr_epi64x(0, 0x0101010101010101, 0x0202020202020202, 0x0303030303030303);
    const __m256i bit_in_byte = _mm256_set1_epi64x((long long)0x8040201008040201U);
    __m256i last_first = _mm256_set1_epi8(self->last), last_second = last_first;
    uint32_t swapped = 0;
    size_t at = 0;
    for (; at + 64 <= width; at += 64) {
        __m256i low = _mm256_sub_epi8(_mm256_loadu_si256((const __m256i *)(top + at)), letter_a);
        __m256i high = _mm256_sub_epi8(_mm256_loadu_si256((const __m256i *)(top + at + 32)), letter_a);
        __m256i pairs = _mm256_packus_epi16(_mm256_maddubs_epi16(low, weights), _mm256_maddubs_epi16(high, weights));
        pairs = _mm256_permute4x64_epi64(pairs, 0xD8);
        __m256i first = _mm256_shuffle_epi8(firsts, pairs), second = _mm256_shuffle_epi8(seconds, pairs);
        uint32_t flips = (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(first, shifted(last_second, second)));
        uint32_t follows = flips ^ (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(first, shifted(last_first, first)));
        for (uint32_t reach = 1; reach < 32; reach *= 2) {
            flips ^= follows & flips << reach;
            follows &= follows << reach | ((1U << reach) - 1);
        }
        swapped = flips ^ (follows & -(swapped >> 31));
        __m256i bits = _mm256_and_si256(_mm256_shuffle_epi8(_mm256_set1_epi32((int)swapped), byte_of_bit), bit_in_byte);
        __m256i change = _mm256_and_si256(_mm256_cmpeq_epi8(bits, bit_in_byte), _mm256_xor_si256(first, second));
        __m256i left = _mm256_permute4x64_epi64(_mm256_xor_si256(first, change), 0xD8);
        __m256i right = _mm256_permute4x64_epi64(_mm256_xor_si256(second, change), 0xD8);
        _mm256_storeu_si256((__m256i *)(bottom + at), _mm256_unpacklo_epi8(left, right));
        _mm256_storeu_si256((__m256i *)(bottom + at + 32), _mm256_unpackhi_epi8(left, right));
        last_first = first;
        last_second = second;
    }
    if (at)
        self->last = bottom[at - 1];
    return at;
}
#endif

void column_pairs_next(column_pairs *self, const char *top, size_t width, char *bottom) {
    size_t at = 0;
#if CAN_BUILD_AVX2
    if (self->path == CPU_AVX2)
        at = next_with_avx2(self, top, width, bottom);
#endif
    int last = (unsigned char)self->last;
    for (; at < width; at += 2) {
        int pair = (top[at] - 'A') * 4 + top[at + 1] - 'A';
        int first = (unsigned char)self->first[pair], second = (unsigned char)self->second[pair];
        int change = -(first == last) & (first ^ second);
        bottom[at] = (char)(first ^ change);
        bottom[at + 1] = (char)(last = second ^ change);
    }
    self->last = (char)last;
}
