// What one seat knows, and its guesses at the rest.
#pragma once

#include "dice.h"
#include "net.h"

enum { MOST_TURNS = SEATS * SEATS * DEALT_EACH };

typedef struct {
    Cards known[SEATS];  // the seat's own hand, and what the tribute showed of the others
    Cards hidden;
    int8_t level, leader;
    int8_t counts[SEATS];  // before the first turn
    int turn_number;
    Play turns[MOST_TURNS];
} Sight;

// One guess after another, each a few exchanges of cards from the last.
typedef struct {
    Table table;
    Pile pile;  // the hidden cards
    int8_t owners[SEATS * DEALT_EACH];
    struct {
        _Alignas(64) float start[WIDE];
        Threat threat;
        int taken;
        float fit;
    } readings[SEATS];
} Guesser;

// The table as it stands, with only the known cards in the seats' hands.
Table recall(const Sight *sight);

void begin_guessing(Guesser *guesser, const Sight *sight, Dice *dice);
Table guess(Guesser *guesser, Dice *dice);
