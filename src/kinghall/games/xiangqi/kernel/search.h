#pragma once
#include "board.h"

enum { MATE = 20000, MOST_PLIES = 96, SURE = MATE - 2 * MOST_PLIES, LONGEST_LINE = 12 };

// These three are laid out as engine.py has them. A choice is a move that the rules allow at the root.
typedef struct {
  int start, end;  // points
  int whim;        // added to its score
  int repeats;     // it leads to an earlier position, and so counts as a draw
} Choice;

typedef struct {
  int plies, nodes;
  int oversight;  // the percentage of the harder replies that it does not see
  int seed;       // of which those are
} Limits;

typedef struct {
  int score, length;
  int line[LONGEST_LINE][2];  // points
} Finding;

static inline Move move_in(const Choice *choice) { return move_of(cell_at(choice->start), cell_at(choice->end)); }

// Whether the side to move is mated or stalemated, whatever it does, after at most so many more moves.
bool is_doomed(Board *board, int moves_left);
int best_choice(Board *board, const Choice *choices, int count, Limits limits, Finding *finding);
