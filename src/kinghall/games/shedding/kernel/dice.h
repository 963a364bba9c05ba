// Cards taken at random.
#pragma once

#include "../../splitmix.h"
#include "tally.h"

// Take so many cards out of the pile, at random.
static inline Tally draw(Dice *dice, Tally *pile, int number) {
    uint8_t cards[4 * RANKS];
    int left = 0;
    EACH_RANK(rank, *pile) {
        for (int copy = 0; copy < count(*pile, rank); copy++) cards[left++] = rank;
    }
    Tally drawn = 0;
    while (number-- > 0 && left) {
        int place = roll_below(dice, left);
        drawn += ONE(cards[place]);
        cards[place] = cards[--left];
    }
    *pile -= drawn;
    return drawn;
}
