// A good way to split a hand into plays.
#pragma once

#include "plays.h"

enum { LEAD = 100, MOST_RUNS = 5 };

typedef struct {
    uint8_t kind, top : 4, suit : 4;
} Run;

typedef struct {
    Tally sets;     // what the runs leave, by power, with each wild card counted as what it stands for
    int16_t worth;  // leads won less leads needed, with `LEAD` for one
    uint8_t run_number;
    Run runs[MOST_RUNS];
} Plan;

Plan plan(const Cards *hand, Rank level);

// The cards of its straight flushes, which other plays should leave alone.
Cards suited_cards(const Plan *plan);
