// A search with no pruning, so that no short mate is missed. What it remembers is true of any search.
#include "search.h"

enum { VERDICTS = 1 << 18, MOST_DEEP = 8 };

static struct {
  uint64_t key;
  int8_t mates_in, not_in;  // 0 where it is not known
} verdicts[VERDICTS];
static Move escapes[MOST_DEEP];

// The checks come first. Returns the number of legal moves.
static int list_forcing_first(Board *board, Move *moves) {
  int count = list_moves(board, moves, false), kept = 0, forcing = 0;
  bool checked = in_check(board, board->turn);
  for (int index = 0; index < count; index++) {
    Move move = moves[index];
    int taken = make(board, move);
    if (!exposes(board, move, checked)) {
      moves[kept++] = move;
      if (checks(board, move)) moves[kept - 1] = moves[forcing], moves[forcing++] = move;
    }
    unmake(board, move, taken);
  }
  return kept;
}

static bool can_mate(Board *board, int moves_left) {
  __auto_type verdict = &verdicts[board->key % VERDICTS];
  if (verdict->key == board->key && verdict->mates_in && verdict->mates_in <= moves_left) return true;
  if (verdict->key == board->key && verdict->not_in >= moves_left) return false;
  Move moves[MOST_MOVES];
  bool mates = moves_left > 1 && can_mate(board, moves_left - 1);
  for (int index = 0, count = mates ? 0 : list_forcing_first(board, moves); index < count && !mates; index++) {
    int taken = make(board, moves[index]);
    mates = is_doomed(board, moves_left - 1);
    unmake(board, moves[index], taken);
  }
  if (verdict->key != board->key) verdict->key = board->key, verdict->mates_in = verdict->not_in = 0;
  *(mates ? &verdict->mates_in : &verdict->not_in) = moves_left;
  return mates;
}

bool is_doomed(Board *board, int moves_left) {
  if (moves_left == 0) return !has_move(board);
  Move moves[MOST_MOVES], *escape = &escapes[moves_left % MOST_DEEP];
  int count = list_forcing_first(board, moves);
  for (int index = 1; index < count; index++)
    if (moves[index] == *escape) moves[index] = moves[0], moves[0] = *escape;
  for (int index = 0; index < count; index++) {
    int taken = make(board, moves[index]);
    bool is_mated = can_mate(board, moves_left);
    unmake(board, moves[index], taken);
    if (!is_mated) return *escape = moves[index], false;
  }
  return true;
}

// The fewest moves in which the side to move mates, or 0 if it takes more than `most`.
EXPORT int mate_in(const char *letters, int turn, int most) {
  Board board;
  set_up(&board, letters, turn);
  for (int moves = 1; moves <= most; moves++)
    if (can_mate(&board, moves)) return moves;
  return 0;
}

EXPORT int doomed(const char *letters, int turn, int moves_left) {
  Board board;
  set_up(&board, letters, turn);
  return is_doomed(&board, moves_left);
}
