// The one board, which knows what each colour would make on every empty cell. A wall lies round it.
#pragma once
#include "shapes.h"

enum { BLACK, WHITE, EMPTY, WALL };
enum { SIDE = 15, POINTS = SIDE * SIDE, ROW = SIDE + REACH, CELLS = 512, NOWHERE = 0 };
enum { FIRST_CELL = REACH * ROW + REACH, LAST_CELL = FIRST_CELL + (SIDE - 1) * (ROW + 1) };

typedef struct {
  uint8_t stones[CELLS];
  uint16_t lines[CELLS][2][4];
  uint16_t shapes[CELLS][2];
  Promise promises[2][CELLS];  // nothing, where the cell is not empty
  int threats[2][THREATS];     // how many cells have each
  int worth[2];
  bool is_restricted[2];
  int turn, placed;
  uint64_t key;
  int nodes_left;  // each stone that is placed takes one
} Board;

extern Board board;

static inline int cell_of(int point) { return FIRST_CELL + point / SIDE * ROW + point % SIDE; }
static inline int point_of(int cell) { return (cell - FIRST_CELL) / ROW * SIDE + (cell - FIRST_CELL) % ROW; }
static inline int threat_at(int colour, int cell) { return board.promises[colour][cell].threat; }
static inline bool is_spent(void) { return board.nodes_left <= 0; }

void prepare_boards(void);
void set_up(const uint8_t *points, int count, bool is_renju, int nodes);
void place(int cell);
void lift(int cell);
bool is_forbidden(int colour, int cell);
int cell_that(int colour, int threat);  // the first that is allowed, or NOWHERE

// The allowed cells where the side to move makes at least `own` or its rival at least `rivals`. The likeliest
// `most` of them come first, in order, and no more are counted.
int list_cells(int *cells, int own, int rivals, int most);
