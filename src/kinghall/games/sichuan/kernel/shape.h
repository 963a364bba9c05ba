// A seat's own tiles: how far they are from a win, and what one is worth.
#pragma once
#include <stdint.h>

enum { KINDS = 27, SUIT = 9 };

// What a hand is steered toward. The first three are 清一色 in that suit.
enum { PLAN_PLAIN = 3, PLAN_PUNGS };

typedef struct {
    uint8_t held[KINDS];
    uint8_t melded[KINDS];  // 3 for a pung and 4 for a kong
    uint8_t melds, void_suit;
} Shape;

// 0 for a win and 1 for a hand that is ready, as games/mahjong/distance.py has it for PLAN_PLAIN.
int lacking(const Shape *shape, int plan);

// Of a whole hand, by the patterns that every table counts, and before the limit.
int value_of(const Shape *shape);
