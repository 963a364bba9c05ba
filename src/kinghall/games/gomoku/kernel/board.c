#include "board.h"

#include "../../splitmix.h"

Board board;

static const int STRIDES[] = {1, ROW, ROW + 1, ROW - 1};
static uint64_t KEYS[2][CELLS];
static Board empty_boards[2];  // by whether it is Renju

static inline void promise(int colour, int cell, Promise next) {
  Promise *was = &board.promises[colour][cell];
  board.threats[colour][was->threat]--;
  board.threats[colour][next.threat]++;
  board.worth[colour] += next.worth - was->worth;
  *was = next;
}

static inline void assess(int colour, int cell) {
  promise(colour, cell, PROMISES[board.is_restricted[colour]][board.shapes[cell][colour]]);
}

// Tells the cells in reach that this one has gained (1) or lost (-1) a stone or a wall.
static void spread(int from, int stone, int sign) {
  for (int colour = BLACK; colour <= WHITE; colour++) {
    const uint8_t *shapes = SHAPES[board.is_restricted[colour]];
    int digit = sign * (colour == stone ? OWN : BLOCKED);
    for (int way = 0; way < 4; way++)
      for (int offset = -REACH; offset <= REACH; offset++) {
        int cell = from - offset * STRIDES[way];
        if (!offset || cell < FIRST_CELL || cell > LAST_CELL) continue;
        // Stones are lifted in the reverse of their order, so a cell misses nothing while it is covered.
        if (board.stones[cell] != EMPTY) continue;
        int line = board.lines[cell][colour][way] += digit * DIGIT[offset + REACH];
        int packed = (board.shapes[cell][colour] & ~(15 << 4 * way)) | shapes[line] << 4 * way;
        if (packed == board.shapes[cell][colour]) continue;
        board.shapes[cell][colour] = packed;
        assess(colour, cell);
      }
  }
}

static void put(int cell, int colour) {
  board.stones[cell] = colour;
  promise(BLACK, cell, (Promise){0});
  promise(WHITE, cell, (Promise){0});
  spread(cell, colour, 1);
}

static void take(int cell) {
  spread(cell, board.stones[cell], -1);
  board.stones[cell] = EMPTY;
  assess(BLACK, cell);
  assess(WHITE, cell);
}

void place(int cell) {
  put(cell, board.turn);
  board.key ^= KEYS[board.turn][cell];
  board.turn ^= 1, board.placed++, board.nodes_left--;
}

void lift(int cell) {
  board.turn ^= 1, board.placed--;
  board.key ^= KEYS[board.turn][cell];
  take(cell);
}

void prepare_boards(void) {
  Dice dice = 0;
  for (int cell = 0; cell < CELLS; cell++) KEYS[BLACK][cell] = roll(&dice), KEYS[WHITE][cell] = roll(&dice);
  for (int is_renju = 0; is_renju < 2; is_renju++) {
    board = (Board){.is_restricted = {is_renju, false}};
    for (int cell = 0; cell < CELLS; cell++) board.stones[cell] = WALL;
    for (int point = 0; point < POINTS; point++) {
      int cell = cell_of(point);
      board.stones[cell] = EMPTY;
      for (int colour = BLACK; colour <= WHITE; colour++) {
        board.shapes[cell][colour] = 0x1111 * SHAPES[board.is_restricted[colour]][0];
        assess(colour, cell);
      }
    }
    for (int cell = 0; cell < CELLS; cell++)
      if (board.stones[cell] == WALL) spread(cell, WALL, 1);
    empty_boards[is_renju] = board;
  }
}

void set_up(const uint8_t *points, int count, bool is_renju, int nodes) {
  board = empty_boards[is_renju];
  for (int ply = 0; ply < count; ply++) place(cell_of(points[ply]));
  board.nodes_left = nodes;
}

// Black has just been put on the cell, which made an open three along this line.
static bool is_real_three(int cell, int way) {
  for (int offset = 1 - REACH; offset < REACH; offset++) {
    int fourth = cell + offset * STRIDES[way];
    if (board.stones[fourth] != EMPTY) continue;
    int line = board.lines[cell][BLACK][way] + OWN * DIGIT[offset + REACH];
    if (SHAPES[true][line] != OPEN_FOUR) continue;
    if (threat_at(BLACK, fourth) != MAKES_FIVE && !is_forbidden(BLACK, fourth)) return true;
  }
  return false;
}

bool is_forbidden(int colour, int cell) {
  int ruling = board.promises[colour][cell].ruling, threes = 0;
  if (ruling != DOUBTFUL) return ruling == FORBIDDEN;
  put(cell, BLACK);
  for (int way = 0; way < 4; way++)
    threes += (board.shapes[cell][BLACK] >> 4 * way & 15) == OPEN_THREE && is_real_three(cell, way);
  take(cell);
  return threes > 1;
}

int cell_that(int colour, int threat) {
  if (board.threats[colour][threat])
    for (int cell = FIRST_CELL; cell <= LAST_CELL; cell++)
      if (threat_at(colour, cell) == threat && !is_forbidden(colour, cell)) return cell;
  return NOWHERE;
}

int list_cells(int *cells, int own, int rivals, int most) {
  const Promise *ours = board.promises[board.turn], *theirs = board.promises[!board.turn];
  int worths[POINTS], count = 0;
  for (int cell = FIRST_CELL; cell <= LAST_CELL; cell++) {
    if ((ours[cell].threat < own && theirs[cell].threat < rivals) || board.stones[cell] != EMPTY) continue;
    int worth = 5 * ours[cell].worth + (rivals < THREATS ? 4 * theirs[cell].worth : 0);
    if ((count == most && worth <= worths[most - 1]) || is_forbidden(board.turn, cell)) continue;
    int at = count < most ? count++ : most - 1;
    for (; at && worths[at - 1] < worth; at--) cells[at] = cells[at - 1], worths[at] = worths[at - 1];
    cells[at] = cell, worths[at] = worth;
  }
  return count;
}
