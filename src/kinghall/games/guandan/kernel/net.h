// The learned opinions: features in, two hidden layers, one number out.
#pragma once

#include "choices.h"

enum { INPUTS = 1600, WIDE = 128, NARROW = 32, MOST_FEATURES = 128 };

enum {
    PLAYER,      // from a seat's view: the log of the odds that it makes a play
    CRITIC,      // with all cards face up: the steps that the seat on turn will win
    FORECASTER,  // likewise: the log of the odds that it will win
    READER,      // the log of how much likelier a seat's conduct makes it that it holds some cards
    ROLES
};

typedef struct {
    _Alignas(64) float first[INPUTS][WIDE];
    float second[WIDE][NARROW], bias[NARROW], last[NARROW];
} Net;

// The inputs that are 1. Each call of `one_of` takes the next so many inputs for its own.
typedef struct {
    int number, taken;
    int16_t at[MOST_FEATURES];
} Features;

typedef struct {
    _Alignas(64) float wide[WIDE];
    float narrow[NARROW];
    uint8_t firing[WIDE];  // the wide units above zero, which alone reach the next layer
    int firing_number;
} Layers;

static inline void one_of(Features *features, int values, int value) {
    features->at[features->number++] = features->taken + max(0, min(values - 1, value));
    features->taken += values;
}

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

extern Net nets[ROLES];

// features.c. A choice's inputs come after its table's, and a guess's after its seat's.
Threat describe_table(const Table *table, Features *features);
void describe_choice(const Table *table, const Threat *threat, const Choice *choice, int taken, Features *features);
void describe_face_up(const Table *table, Features *features);
Threat describe_seat(const Table *table, int seat, Features *features);
void describe_guess(const Threat *threat, const Cards *hand, Rank level, int taken, Features *features);

// net.c
void sum_up(const Net *net, const Features *features, const float *start, float sum[WIDE]);
float opinion(const Net *net, const Features *features, const float *start, Layers *layers);
void add_opinions(const Table *table, Choices *choices);
