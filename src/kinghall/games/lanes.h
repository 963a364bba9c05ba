// Arithmetic on several floats at once. GCC makes slow code of vectors wider than the processor's own.
#pragma once

#include <stdint.h>

#ifdef __x86_64__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias, aligned(sizeof(float))));

#define BLOCKS(floats) ((Lanes *)(floats))
#define EACH_BLOCK(block, floats) _Pragma("GCC unroll 32") for (int block = 0; block < (floats) / LANES; block++)

// Chosen when the library loads. No sum depends on the number of lanes, so every clone gives the same bits.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__AVX2__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED
#endif

// Of a row of floats whose length is a power of two. The row is spoiled.
static inline float sum_of(float *row, int length) {
    _Pragma("GCC unroll 8") for (int half = length / 2; half; half /= 2) {
        for (int place = 0; place < half; place++) row[place] += row[place + half];
    }
    return row[0];
}

// A bit for each of 64 floats, set if it is above zero.
static inline uint64_t above_zero(const float *row) {
    uint64_t bits = 0;
#ifdef __x86_64__
    typedef float Four __attribute__((vector_size(16), may_alias, aligned(sizeof(float))));
    _Pragma("GCC unroll 16") for (int place = 0; place < 64; place += 4) {
        bits |= (uint64_t)__builtin_ia32_movmskps((Four)(*(const Four *)(row + place) > 0)) << place;
    }
#else
    for (int place = 0; place < 64; place++) bits |= (uint64_t)(row[place] > 0) << place;
#endif
    return bits;
}
