#include "board.h"

#include <string.h>

#include "worth.h"

static const uint64_t TURN_KEY = 0x9e3779b97f4a7c15;

static uint64_t keys[BORDER][CELLS];
static int16_t worths[BORDER][CELLS];
bool in_palace[CELLS];

static void fill_tables(void) {
  uint64_t noise = TURN_KEY;
  for (int point = 0; point < 90; point++) {
    int cell = cell_at(point), file = point % 9, rank = point / 9;
    in_palace[cell] = file >= 3 && file <= 5 && (rank <= 2 || rank >= 7);
    for (int kind = GENERAL; kind <= SOLDIER; kind++) {
      worths[kind][cell] = worth(kind, file, rank);
      worths[kind | BLACK_PIECE][cell] = -worth(kind, file, 9 - rank);
      for (int side = RED; side <= BLACK; side++) {
        noise ^= noise << 13, noise ^= noise >> 7, noise ^= noise << 17;
        keys[kind | side * BLACK_PIECE][cell] = noise * TURN_KEY;
      }
    }
  }
}

static void put(Board *board, int cell, int piece) {
  int old = board->cells[cell];
  board->cells[cell] = piece;
  board->key ^= keys[old][cell] ^ keys[piece][cell];
  board->lead += worths[piece][cell] - worths[old][cell];
}

void set_up(Board *board, const char *letters, int turn) {
  static const char PIECES[] = ".KABNRCP.kabnrcp";
  if (!in_palace[cell_at(4)]) fill_tables();
  *board = (Board){.turn = turn};
  memset(board->cells, BORDER, CELLS);
  int counted[2] = {0, 0};
  for (int point = 0; point < 90; point++) {
    int cell = cell_at(point), piece = strchr(PIECES, letters[point]) - PIECES, side = piece / BLACK_PIECE;
    board->cells[cell] = NOTHING;
    put(board, cell, piece);
    if (piece) board->men[side][board->slots[cell] = kind_of(piece) == GENERAL ? 0 : ++counted[side]] = cell;
  }
  if (turn) board->key ^= TURN_KEY;
}

void pass(Board *board) {
  board->turn ^= 1;
  board->key ^= TURN_KEY;
}

int make(Board *board, Move move) {
  int start = start_of(move), end = end_of(move), taken = board->cells[end];
  if (taken) board->men[!board->turn][board->slots[end]] = 0, taken |= board->slots[end] << 8;
  board->men[board->turn][board->slots[end] = board->slots[start]] = end;
  put(board, end, board->cells[start]);
  put(board, start, NOTHING);
  pass(board);
  return taken;
}

void unmake(Board *board, Move move, int taken) {
  int start = start_of(move), end = end_of(move);
  pass(board);
  put(board, start, board->cells[end]);
  put(board, end, taken & 255);
  board->men[board->turn][board->slots[start] = board->slots[end]] = start;
  if (taken) board->men[!board->turn][board->slots[end] = taken >> 8] = end;
}

// By a chariot, a cannon, a horse or a soldier, or along a line by `also`.
static inline bool is_aimed_at(const uint8_t *cells, int at, int by, int also) {
  int foe = by * BLACK_PIECE, soldier = foe | SOLDIER;
  for (int way = 0; way < 4; way++) {
    int met = first_met(cells, at, STRAIGHT[way]);
    if (cells[met] == (foe | CHARIOT) || cells[met] == (foe | also)) return true;
    if (cells[met] != BORDER && cells[first_met(cells, met, STRAIGHT[way])] == (foe | CANNON)) return true;
    int leg = at + DIAGONAL[way], up = way < 2 ? ROW : -ROW, aside = DIAGONAL[way] - up;
    if (!cells[leg] && (cells[leg + up] == (foe | HORSE) || cells[leg + aside] == (foe | HORSE))) return true;
  }
  return cells[at - forward(by)] == soldier ||
         (!is_home(at, by) && (cells[at - 1] == soldier || cells[at + 1] == soldier));
}

bool in_check(const Board *board, int side) {
  return is_aimed_at(board->cells, general_of(board, side), !side, GENERAL);
}

bool is_guarded(const Board *board, int cell, int by) {
  const uint8_t *cells = board->cells;
  int own = by * BLACK_PIECE;
  for (int way = 0; way < 4 && is_home(cell, by); way++) {
    int slant = cell + DIAGONAL[way];
    if (!cells[slant] && cells[slant + DIAGONAL[way]] == (own | ELEPHANT)) return true;
    if (in_palace[cell] && (cells[slant] == (own | ADVISOR) || cells[cell + STRAIGHT[way]] == (own | GENERAL)))
      return true;
  }
  return is_aimed_at(cells, cell, by, CHARIOT);
}

typedef struct {
  const uint8_t *cells;
  Move *next;
  int side;
  bool captures_only;
} Listing;

static inline void add(Listing *list, int start, int end) {
  int there = list->cells[end];
  if (there ? there / BLACK_PIECE == !list->side : !list->captures_only) *list->next++ = move_of(start, end);
}

static inline void add_way(Listing *list, int at, int way) {
  const uint8_t *cells = list->cells;
  int kind = kind_of(cells[at]), step = STRAIGHT[way], slant = DIAGONAL[way], to = at + step;
  switch (kind) {
    case GENERAL:
      if (in_palace[to]) add(list, at, to);
      break;
    case ADVISOR:
      if (in_palace[at + slant]) add(list, at, at + slant);
      break;
    case ELEPHANT:
      if (!cells[at + slant] && is_home(at + 2 * slant, list->side)) add(list, at, at + 2 * slant);
      break;
    case HORSE:
      if (!cells[to]) add(list, at, to + step + ACROSS[way]), add(list, at, to + step - ACROSS[way]);
      break;
    case SOLDIER:
      if (step == forward(list->side) || (way >= 2 && !is_home(at, list->side))) add(list, at, to);
      break;
    default:
      for (; !cells[to]; to += step) add(list, at, to);
      if (cells[to] != BORDER) add(list, at, kind == CHARIOT ? to : first_met(cells, to, step));
  }
}

static inline void add_man(Listing *list, int at) {
  _Pragma("GCC unroll 4") for (int way = 0; way < 4; way++) add_way(list, at, way);
}

int list_moves(const Board *board, Move *moves, bool captures_only) {
  Listing list = {board->cells, moves, board->turn, captures_only};
  for (int slot = 0; slot < 16; slot++)
    if (board->men[board->turn][slot]) add_man(&list, board->men[board->turn][slot]);
  return list.next - moves;
}

static bool is_legal(Board *board, Move move) {
  int taken = make(board, move);
  bool legal = !in_check(board, !board->turn);
  unmake(board, move, taken);
  return legal;
}

bool has_move(Board *board) {
  Move moves[MOST_MOVES];
  for (int slot = 0; slot < 16; slot++) {
    Listing list = {board->cells, moves, board->turn, false};
    if (board->men[board->turn][slot]) add_man(&list, board->men[board->turn][slot]);
    while (list.next > moves)
      if (is_legal(board, *--list.next)) return true;
  }
  return false;
}

int list_legal(Board *board, Move *moves) {
  int count = list_moves(board, moves, false), kept = 0;
  for (int index = 0; index < count; index++)
    if (is_legal(board, moves[index])) moves[kept++] = moves[index];
  return kept;
}
