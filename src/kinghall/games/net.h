// A learned opinion: features in, two hidden layers, one number out.
// A kernel defines INPUTS, MOST_FEATURES, ROLES, `min` and `max`, and then includes this.
#pragma once

#include "lanes.h"

enum { WIDE = 128, NARROW = 32 };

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

extern Net nets[ROLES];

// forward.h. All the choices at a turn share the sum of their table's features, as their `start`.
void sum_up(const Net *net, const Features *features, const float *start, float sum[WIDE]);
float opinion(const Net *net, const Features *features, const float *start, Layers *layers);
