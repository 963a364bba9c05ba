// Cards as counts: four bits a rank, from 2 to A, then the jokers, and last the wild cards.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "../../export.h"

typedef uint64_t Tally;
typedef int Rank;

enum { ACE = 12, SMALL_JOKER, BIG_JOKER, RANKS, WILD = RANKS, SUITS = 4, DEALT_EACH = 27 };
enum { HIGH_POWER = 10, LEVELS_POWER = 12 };  // high from the king, or at levels K and A the queen

// Jokers and wild cards are kept with the first suit.
typedef struct {
    Tally suits[SUITS];
} Cards;

#define ONE(rank) ((Tally)1 << 4 * (rank))
#define BELOW(rank) (ONE(rank) - 1)
#define ONE_OF_EACH ((Tally)0x111111111111111)
#define FOUR_JOKERS (2 * ONE(SMALL_JOKER) + 2 * ONE(BIG_JOKER))
#define EACH_RANK(rank, cards) \
    for (Tally rest_ = (cards), rank; rest_ && (rank = lowest(rest_), true); rest_ &= ~(15 * ONE(rank)))

static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static inline int count(Tally cards, Rank rank) { return cards >> 4 * rank & 15; }
static inline Rank lowest(Tally cards) { return cards ? __builtin_ctzll(cards) / 4 : -1; }
static inline Rank highest(Tally cards) { return cards ? (63 - __builtin_clzll(cards)) / 4 : -1; }
static inline Tally tally(const Cards *cards) { return cards->suits[0] + cards->suits[1] + cards->suits[2] + cards->suits[3]; }

static inline int size(Tally cards) {
    return ((cards & 0x0f0f0f0f0f0f0f0f) + (cards >> 4 & 0x0f0f0f0f0f0f0f0f)) * 0x0101010101010101 >> 56;
}

// One card of each rank of which there are so many, leaving wild cards aside.
static inline Tally at_least(Tally cards, int copies) {
    return ((cards & BELOW(WILD)) + (8 - copies) * ONE_OF_EACH) >> 3 & ONE_OF_EACH;
}

static inline Tally exactly(Tally cards, int copies) { return at_least(cards, copies) - at_least(cards, copies + 1); }

// The level's rank moves above the ace, and the ranks between close up.
static inline int power(Rank rank, Rank level) { return rank == level ? LEVELS_POWER : rank - (rank > level && rank <= ACE); }

static inline Tally by_power(Tally cards, Rank level) {
    Tally between = BELOW(SMALL_JOKER) & ~BELOW(level + 1);
    return (cards & ~(between | 15 * ONE(level))) + ((cards & between) >> 4) + count(cards, level) * ONE(LEVELS_POWER);
}

static inline void add_cards(Cards *to, const Cards *more) {
    for (int suit = 0; suit < SUITS; suit++) to->suits[suit] += more->suits[suit];
}

static inline Cards without(Cards cards, const Cards *taken) {
    for (int suit = 0; suit < SUITS; suit++) cards.suits[suit] -= taken->suits[suit];
    return cards;
}
