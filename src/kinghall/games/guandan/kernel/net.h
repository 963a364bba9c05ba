// Guandan's nets, and their inputs.
#pragma once

#include "choices.h"

enum { INPUTS = 1600, MOST_FEATURES = 128 };

enum {
    PLAYER,      // from a seat's view: the log of the odds that it makes a play
    CRITIC,      // with all cards face up: the steps that the seat on turn will win
    FORECASTER,  // likewise: the log of the odds that it will win
    READER,      // the log of how much likelier a seat's conduct makes it that it holds some cards
    ROLES
};

#include "../../net.h"

// Near enough to the exponential, and unlike a C library's the same everywhere.
static inline float odds_of(float logarithm) {
    float odds = 1 + (logarithm < -30 ? -30 : logarithm > 30 ? 30 : logarithm) / 1024;
    for (int squaring = 0; squaring < 10; squaring++) odds *= odds;
    return odds;
}

// By copies: the ranks, by power, of which the seat's rivals hold so many, or may.
typedef struct {
    Tally sets[4];
} Threat;

// features.c. A choice's inputs come after its table's, and a guess's after its seat's.
Threat describe_table(const Table *table, Features *features);
void describe_choice(const Table *table, const Threat *threat, const Choice *choice, int taken, Features *features);
void describe_face_up(const Table *table, Features *features);
Threat describe_seat(const Table *table, int seat, Features *features);
void describe_guess(const Threat *threat, const Cards *hand, Rank level, int taken, Features *features);

// net.c
void add_opinions(const Table *table, Choices *choices);
