#include "search.h"

#include "threats.h"

enum { WIDTH = 12, UNREDUCED = 3, NOTES = 1 << 16 };
enum { EXACT, AT_LEAST, AT_MOST };

typedef struct {
  uint64_t key;
  uint32_t era;
  int16_t score, cell;
  int8_t depth, bound;
} Note;

static Note notes[NOTES];
static uint32_t era;
static int closing_fours;

static int search(int depth, int alpha, int beta);

// By the stones on the board, so that a sooner win is better and a note holds wherever it is met.
static int win_after(int plies) { return WIN - board.placed - plies; }

// The side to move is the first to use what it has. On the empty board this comes to about nothing.
static int judge(void) { return (5 * board.worth[board.turn] - 4 * board.worth[!board.turn]) / 4 - 250; }

static int score_of(int cell, int depth, int alpha, int beta) {
  place(cell);
  int score = -search(depth, -beta, -alpha);
  lift(cell);
  return score;
}

// A move after the first is expected to be worse, which a narrow and perhaps shallower search can show.
static int score_of_later(int cell, int depth, int reduction, int alpha, int beta) {
  int score = score_of(cell, depth - reduction, alpha, alpha + 1);
  return score > alpha && (reduction || score < beta) ? score_of(cell, depth, alpha, beta) : score;
}

static void bring_first(int *items, int at) {
  int item = items[at];
  for (; at; at--) items[at] = items[at - 1];
  items[0] = item;
}

static int try_cells(int depth, int alpha, int beta, bool is_pressed) {
  Note *note = &notes[board.key % NOTES];
  bool is_noted = note->key == board.key && note->era == era;
  if (is_noted && note->depth >= depth &&
      (note->bound == EXACT || (note->bound == AT_LEAST ? note->score >= beta : note->score <= alpha)))
    return note->score;
  int cells[POINTS], least = is_pressed ? MAKES_FOUR : QUIET;
  int count = list_cells(cells, least, least, is_pressed ? POINTS : WIDTH);
  if (!count) return is_pressed ? -win_after(4) : 0;
  for (int at = 1; is_noted && at < count; at++)
    if (cells[at] == note->cell) bring_first(cells, at);
  int best = -WIN, chosen = NOWHERE, bound = AT_MOST;
  for (int at = 0; at < count && bound != AT_LEAST; at++) {
    int reduction = depth > 2 && at >= UNREDUCED && !is_pressed ? 2 : 0;
    int score = at ? score_of_later(cells[at], depth - 1, reduction, alpha, beta)
                   : score_of(cells[at], depth - 1, alpha, beta);
    if (is_spent()) return 0;
    if (score > best) best = score, chosen = cells[at];
    if (score > alpha) alpha = score, bound = score >= beta ? AT_LEAST : EXACT;
  }
  *note = (Note){board.key, era, best, chosen, depth, bound};
  return best;
}

static int search(int depth, int alpha, int beta) {
  int own = board.turn, rival = !own, block = cell_that(rival, MAKES_FIVE);
  if (board.threats[own][MAKES_FIVE]) return win_after(1);
  if (block) {
    bool is_lost = board.threats[rival][MAKES_FIVE] > 1 || is_forbidden(own, block);
    return is_lost ? -win_after(2) : score_of(block, depth, alpha, beta);
  }
  if (cell_that(own, MAKES_TWO_FIVES)) return win_after(3);
  if (depth <= 0 && attack(closing_fours, false)) return win_after(2 * closing_fours);
  bool is_pressed = cell_that(rival, MAKES_TWO_FIVES);
  // A three is answered before the position is judged.
  return depth > 0 || (is_pressed && depth > -2) ? try_cells(depth, alpha, beta, is_pressed) : judge();
}

int best_choice(const Choice *choices, int count, int plies, int fours, int *score) {
  int order[POINTS];
  for (int at = 0; at < count; at++) order[at] = at;
  era++, closing_fours = fours, *score = 0;
  for (int at = 0; at < count; at++)
    if (threat_at(board.turn, cell_of(choices[at].point)) == MAKES_FIVE) return *score = win_after(1), at;
  for (int depth = 0, last = 0; depth < plies; depth++) {
    int best = -2 * WIN, latest = 0;
    for (int at = 0; at < count; at++) {
      int cell = cell_of(choices[order[at]].point), whim = choices[order[at]].whim;
      int found = at ? score_of_later(cell, depth, 0, best - whim, WIN) : score_of(cell, depth, -WIN, WIN);
      if (is_spent()) return order[0];
      if (found + whim <= best) continue;
      best = found + whim, latest = found;
      bring_first(order, at);
    }
    if (latest > SURE || latest < -SURE) return *score = latest, order[0];
    // Whoever has the last stone of a line looks better, which the mean of two depths cancels.
    *score = depth ? (last + latest) / 2 : latest, last = latest;
  }
  return order[0];
}
