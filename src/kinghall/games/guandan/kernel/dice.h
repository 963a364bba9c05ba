// Chance that follows from a seed alone: SplitMix64.
#pragma once

#include "cards.h"

typedef uint64_t Dice;

static inline uint64_t roll(Dice *dice) {
    uint64_t bits = *dice += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static inline int roll_below(Dice *dice, int bound) { return (roll(dice) >> 32) * bound >> 32; }
static inline float roll_fraction(Dice *dice) { return (roll(dice) >> 40) * 0x1p-24f; }

// Cards one by one, each as its rank times the number of suits, plus its suit.
typedef struct {
    int number;
    uint8_t at[4 * DEALT_EACH];
} Pile;

static inline void put_card(Cards *cards, int card, int copies) { cards->suits[card % SUITS] += copies * ONE(card / SUITS); }

static inline Pile shuffled(const Cards *cards, Dice *dice) {
    Pile pile = {0};
    for (int suit = 0; suit < SUITS; suit++) {
        EACH_RANK(rank, cards->suits[suit]) {
            for (int copy = 0; copy < count(cards->suits[suit], rank); copy++) {
                int place = roll_below(dice, pile.number + 1);
                pile.at[pile.number++] = pile.at[place];
                pile.at[place] = rank * SUITS + suit;
            }
        }
    }
    return pile;
}
