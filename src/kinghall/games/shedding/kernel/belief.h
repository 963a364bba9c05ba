// Guesses at the hidden cards, which come as often as they explain the turns so far.
#pragma once

#include "sight.h"

enum { LAP = 12, MOST_WALKERS = 8 * LAP };

// How likely a seat's turns are, if it always takes the net's favourite, if it only leans as the net does, and if it
// is a beginner.
typedef struct {
    float as_adept, as_net, as_beginner;
} Fit;

typedef struct {
    Table table;
    Fit fits[MOST_SEATS];
    float likelihood;
} Walker;

typedef struct {
    const Story *story;
    int samples;  // that may be asked for. The caller sets these two, and leaves the rest zero
    Table known;
    int first_turn;  // of those that the walkers explain
    int walker_number, guessed;
    Walker walkers[MOST_WALKERS];
} Belief;

void guess_a_lap(Belief *belief, Table guesses[LAP], Dice *dice);
