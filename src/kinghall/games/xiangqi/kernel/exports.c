// What Python calls. A board is its 90 letters, which position.py has checked.
#include "search.h"

// The index of a choice: the quickest mate if there is one so near, or else the best that a search finds.
EXPORT int choose(const char *letters, int turn, const Choice *choices, int count, int mates_within,
                  const Limits *limits, Finding *finding) {
  Board board;
  set_up(&board, letters, turn);
  for (int more = 0; more < mates_within; more++)
    for (int index = 0; index < count; index++) {
      Move move = move_in(&choices[index]);
      int taken = make(&board, move);
      if (is_doomed(&board, more)) return index;
      unmake(&board, move, taken);
    }
  return best_choice(&board, choices, count, *limits, finding);
}

static int count_lines(Board *board, int plies) {
  Move moves[MOST_MOVES];
  int count = list_legal(board, moves), lines = 0;
  if (plies <= 1) return count;
  while (count--) {
    int taken = make(board, moves[count]);
    lines += count_lines(board, plies - 1);
    unmake(board, moves[count], taken);
  }
  return lines;
}

EXPORT int perft(const char *letters, int turn, int plies) {
  Board board;
  set_up(&board, letters, turn);
  return count_lines(&board, plies);
}
