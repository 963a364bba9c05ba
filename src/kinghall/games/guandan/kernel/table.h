// A hand in play, as in rules.py.
#pragma once

#include "plan.h"

enum { SEATS = 4 };

// What everyone has seen a seat do. Heights are one more than the play's, so that 0 means never.
typedef struct {
    int8_t declined[FULL_HOUSE + 1];  // by kind: the lowest play of a rival's that it passed
    int8_t shed[FULL_HOUSE + 1];      // by kind: its own latest
    int8_t led, led_height, bombs;
    int8_t passes;  // on rivals' plays, since it last played
} Conduct;

typedef struct {
    Cards held[SEATS];
    Plan plans[SEATS];
    Conduct conduct[SEATS];
    Play to_beat;
    int8_t level, turn, holder, passes;  // the holder made the play to beat
    int8_t counts[SEATS], out[SEATS], out_number;
    int8_t steps;          // won by seats 0 and 2, and 0 until the hand is over
    bool by_habit[SEATS];  // in training, the seats that do not use the net
} Table;

static inline int after(int seat, int places) { return (seat + places) % SEATS; }
static inline int partner(int seat) { return seat ^ 2; }
static inline bool is_leading(const Table *table) { return table->to_beat.kind == PASS; }
static inline bool is_partners(const Table *table) { return !is_leading(table) && table->holder == partner(table->turn); }
static inline int sign_for(int seat) { return seat % 2 ? -1 : 1; }

static inline void give_hand(Table *table, int seat, Cards hand) {
    table->held[seat] = hand;
    table->plans[seat] = plan(&hand, table->level);
}

// All that is public in a turn. The seat's cards are left as they were.
void announce(Table *table, Play play);
