// How a position stands: the pieces' plain worth, and learned weights for what they are doing.
#pragma once
#include "board.h"

// Where each group of weights begins. A change here needs new weights.
enum {
  PLACE = 0,                       // by kind, rank and file from the edge
  FREEDOM = PLACE + 8 * 50,        // by kind and number of moves
  NEARNESS = FREEDOM + 3 * 18,     // by kind and place beside the other general
  AGAINST = NEARNESS + 4 * 6 * 12, // by kind and the other side's advisors and elephants
  TOUCH = AGAINST + 4 * 9,         // by whose move it is, kind, and the piece that it attacks or guards
  LINE = TOUCH + 2 * 4 * 16,       // by what stands on a line from the other general
  SIEGE = LINE + 2 * 25,           // by attackers over the river, their reach into the palace, and its advisors
  FORCE = SIEGE + 5 * 8 * 3,       // by the numbers of chariots, horses and cannons, and own advisors
  LINKED = FORCE + 27 * 3,
  TEMPO = LINKED + 2,
  WEIGHTS,
  FULL_PHASE = 16,
  MOST_SEEN = 256,
};

typedef struct {
  int16_t early, late;
} Weight;

// The weights that a position uses, for the trainer.
typedef struct {
  int count, phase, shrink;
  struct {
    int16_t weight, sign;  // 1 for red
  } seen[MOST_SEEN];
} Survey;

extern Weight weights[WEIGHTS];

int standing(const Board *board);  // for the side to move
void survey(const Board *board, Survey *found);
