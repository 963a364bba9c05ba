// Chance that follows from a seed alone: SplitMix64.
#pragma once

#include <stdint.h>

typedef uint64_t Dice;

static inline uint64_t roll(Dice *dice) {
    uint64_t bits = *dice += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static inline int roll_below(Dice *dice, int bound) { return (roll(dice) >> 32) * bound >> 32; }
static inline float roll_fraction(Dice *dice) { return (roll(dice) >> 40) * 0x1p-24f; }
