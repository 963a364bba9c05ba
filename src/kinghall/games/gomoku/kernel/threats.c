#include "threats.h"

enum { MEMORIES = 1 << 17, EVER = 255 };

typedef struct {
  uint64_t key;
  uint32_t era;
  uint16_t cell;  // that wins within `moves`. NOWHERE if nothing does
  uint8_t moves;
} Memory;

static Memory memories[MEMORIES];
static uint32_t era;
static unsigned cut_short;  // rises whenever a line fails only for want of moves

void forget_threats(void) { era++; }

static int too_long(void) { return cut_short++, NOWHERE; }

static bool wins_with(int cell, int moves, bool threes) {
  place(cell);
  bool wins = is_doomed(moves - 1, threes);
  lift(cell);
  return wins;
}

static bool loses_with(int cell, int moves, bool threes) {
  place(cell);
  bool loses = attack(moves, threes);
  lift(cell);
  return loses;
}

static int try_every_threat(int moves, bool threes) {
  uint64_t key = threes ? ~board.key : board.key;
  Memory *memory = &memories[key % MEMORIES];
  if (memory->key == key && memory->era == era) {
    if (memory->cell && memory->moves <= moves) return memory->cell;
    if (!memory->cell && memory->moves >= moves) return memory->moves == EVER ? NOWHERE : too_long();
  }
  unsigned cut_before = cut_short;
  int cells[POINTS], found = NOWHERE;
  int count = list_cells(cells, threes ? MAKES_THREE : MAKES_FOUR, THREATS, POINTS);
  for (int at = 0; at < count && !found; at++) {
    if (is_spent()) return too_long();
    if (wins_with(cells[at], moves, threes)) found = cells[at];
  }
  int holds_for = found || cut_short != cut_before ? moves : EVER;
  if (found || !is_spent()) *memory = (Memory){key, era, found, holds_for};
  return found;
}

int attack(int moves, bool threes) {
  int own = board.turn, rival = !own, cell;
  if (moves < 1) return too_long();
  if ((cell = cell_that(own, MAKES_FIVE))) return cell;
  if (moves < 2) return too_long();
  if ((cell = cell_that(rival, MAKES_FIVE)))
    return !is_forbidden(own, cell) && wins_with(cell, moves, threes) ? cell : NOWHERE;
  if ((cell = cell_that(own, MAKES_TWO_FIVES))) return cell;
  if (!threes && !board.threats[own][MAKES_FOUR]) return NOWHERE;
  // One four is enough only where its block is forbidden.
  if (moves < 3 && !board.is_restricted[rival]) return too_long();
  return try_every_threat(moves, threes);
}

bool is_doomed(int moves, bool threes) {
  int own = board.turn, rival = !own, block = cell_that(rival, MAKES_FIVE);
  if (board.threats[own][MAKES_FIVE]) return false;
  if (moves < 1) return too_long();
  if (board.threats[rival][MAKES_FIVE] > 1) return true;
  if (block) return is_forbidden(own, block) || loses_with(block, moves, threes);
  if (!threes || !cell_that(rival, MAKES_TWO_FIVES)) return false;
  if (moves < 2) return too_long();
  // Only a four, or a stone where the attacker would make one, can stop it.
  int cells[POINTS], count = list_cells(cells, MAKES_FOUR, MAKES_FOUR, POINTS);
  for (int at = 0; at < count; at++)
    if (!loses_with(cells[at], moves, threes)) return false;
  return true;
}

int quickest_attack(int most, bool threes, int *needed) {
  for (*needed = 1; *needed <= most && !is_spent(); ++*needed) {
    unsigned cut_before = cut_short;
    int cell = attack(*needed, threes);
    if (cell || cut_short == cut_before) return cell;
  }
  return NOWHERE;
}
