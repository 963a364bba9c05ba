// What Python calls. A position is its points in order, from black's first, and whether it is Renju.
#include "../../export.h"
#include "search.h"
#include "threats.h"

typedef struct {
  const uint8_t *points;
  int count, is_renju;
} Position;

static void begin(const Position *position, int nodes) {
  set_up(position->points, position->count, position->is_renju, nodes);
  forget_threats();
}

EXPORT void prepare(void) {
  learn_shapes();
  prepare_boards();
}

// The point that begins the quickest win by threats, or -1.
EXPORT int winning_point(const Position *position, int most, int threes, int nodes, int *needed) {
  begin(position, nodes);
  int cell = quickest_attack(most, threes, needed);
  return cell ? point_of(cell) : -1;
}

// The point that begins a win by fours of any length, or -1. It visits each position once.
EXPORT int point_of_any_fours(const Position *position, int nodes) {
  begin(position, nodes);
  int cell = attack(POINTS / 2 + 1, false);
  return cell ? point_of(cell) : -1;
}

EXPORT int doomed(const Position *position, int moves, int nodes) {
  begin(position, nodes);
  return is_doomed(moves, true);
}

// The allowed points, likeliest first. If `heeds`, only those that answer a four or a three, where any does.
EXPORT int likely_points(const Position *position, int heeds, int most, int *points) {
  begin(position, 0);
  int own = board.turn, count = 0;
  for (int threat = MAKES_FIVE; heeds && !count && threat >= MAKES_TWO_FIVES; threat--) {
    int least = threat == MAKES_FIVE ? MAKES_FIVE : MAKES_FOUR;
    if (cell_that(!own, threat)) count = list_cells(points, least, least, most);
  }
  if (!count) count = list_cells(points, QUIET, QUIET, most);
  for (int at = 0; at < count; at++) points[at] = point_of(points[at]);
  return count;
}

EXPORT int choose(const Position *position, const Choice *choices, int count, int plies, int fours, int nodes,
                  int *score) {
  begin(position, nodes);
  return best_choice(choices, count, plies, fours, score);
}
