// Cards taken at random.
#pragma once

#include "../../splitmix.h"
#include "cards.h"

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
