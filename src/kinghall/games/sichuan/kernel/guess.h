// Guesses at the hidden tiles, each told as the rest of the hand would look from one seat.
#pragma once
#include "shape.h"

enum { RIVALS = 3, WALL = 55, MOST_GUESSES = 512 };

// What the seat knows. bot/native.py fills it in.
typedef struct {
    uint8_t unseen[KINDS];
    uint8_t voids[RIVALS];  // in turn order from the seat, or 3 while unknown
    uint8_t counts[RIVALS], in_play[RIVALS];
    uint8_t wall, first;  // the first to draw: a rival, or RIVALS for the seat itself
    uint8_t cap, plays_on, doubles;
} Sight;

typedef struct {
    enum { DRAW, DISCARD, RIVAL_WINS } what : 8;
    uint8_t tile;
    uint8_t rivals;  // still in play
} Happening;

typedef struct {
    Happening ahead[2 * WALL];
    uint8_t length, rivals_at_end;
    uint8_t replacement;
} Guess;

void guess(Guess *into, const Sight *sight, uint64_t *dice);
