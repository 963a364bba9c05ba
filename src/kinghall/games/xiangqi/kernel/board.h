// The board, with a border so wide that no step needs a test of its bounds.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#include "../../export.h"

enum { RED, BLACK };
enum { NOTHING, GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER };
enum { BLACK_PIECE = 8, BORDER = 16, ROW = 16, CELLS = 256, MOST_MOVES = 128 };

typedef uint16_t Move;  // the cell that it leaves, then the cell that it reaches

typedef struct {
  uint8_t cells[CELLS];
  uint8_t men[2][16];    // each side's cells, the general's first; 0 once taken
  uint8_t slots[CELLS];  // where in `men` a cell's piece is
  int turn;
  int lead;  // red's, by `worth`
  uint64_t key;
} Board;

static inline int cell_at(int point) { return (point / 9 + 3) * ROW + point % 9 + 3; }
static inline Move move_of(int start, int end) { return start << 8 | end; }
static inline int start_of(Move move) { return move >> 8; }
static inline int end_of(Move move) { return move & 255; }
static inline int kind_of(int piece) { return piece & 7; }

static inline int general_of(const Board *board, int side) { return board->men[side][0]; }
static inline int forward(int side) { return side == RED ? ROW : -ROW; }
static inline bool is_home(int cell, int side) { return (cell >= 8 * ROW) == side; }
static inline int point_at(int cell) { return (cell / ROW - 3) * 9 + cell % ROW - 3; }

static inline int first_met(const uint8_t *cells, int cell, int step) {
  do cell += step;
  while (!cells[cell]);
  return cell;
}

// A move that neither starts nor ends on such a cell cannot open or close a line to that general.
static inline bool bears_on(int cell, int general) {
  int files = cell % ROW - general % ROW, ranks = cell / ROW - general / ROW;
  return !files || !ranks || files * files + ranks * ranks <= 5;
}

static const int STRAIGHT[4] = {ROW, -ROW, 1, -1};
static const int ACROSS[4] = {1, 1, ROW, ROW};
static const int DIAGONAL[4] = {ROW + 1, ROW - 1, -ROW + 1, -ROW - 1};
extern bool in_palace[CELLS];

void set_up(Board *board, const char *letters, int turn);
// Returns what `unmake` needs, which is 0 unless a piece was taken.
int make(Board *board, Move move);
void unmake(Board *board, Move move, int taken);
void pass(Board *board);
bool in_check(const Board *board, int side);
bool is_guarded(const Board *board, int cell, int by);
// After a move: whether it checks the side now to move.
static inline bool checks(const Board *board, Move move) {
  int general = general_of(board, board->turn);
  return (bears_on(start_of(move), general) || bears_on(end_of(move), general)) && in_check(board, board->turn);
}
// After a move: whether its own general is left in check.
static inline bool exposes(const Board *board, Move move, bool was_checked) {
  int general = general_of(board, !board->turn);
  return (was_checked || bears_on(start_of(move), general) || bears_on(end_of(move), general)) &&
         in_check(board, !board->turn);
}
bool has_move(Board *board);
// Some of them may expose the general.
int list_moves(const Board *board, Move *moves, bool captures_only);
int list_legal(Board *board, Move *moves);
