// Alpha-beta over the likeliest cells. engine.py mirrors the structure.
#pragma once
#include "board.h"

enum { WIN = 20000, SURE = WIN - 2 * POINTS };

typedef struct {
  int point;
  int whim;  // added to its score
} Choice;

// The index of the best, and its score. Each line ends with a look for a win by fours within `fours` moves.
int best_choice(const Choice *choices, int count, int plies, int fours, int *score);
