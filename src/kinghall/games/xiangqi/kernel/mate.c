// A search with no pruning, so that no short mate is missed. What it remembers is true of any search.
#include "search.h"

enum { VERDICTS = 1 << 18, MOST_DEEP = 8 };

static struct {
  uint64_t key;
  int8_t mates_in, not_in;  // 0 where it is not known
} verdicts[VERDICTS];
static Move escapes[MOST_DEEP];

// The checks come first. Returns the number of legal moves, or with `only` of checks.
static int list_checks_first(Board *board, Move *moves, bool only) {
  int count = list_moves(board, moves, false), kept = 0, forcing = 0, general = general_of(board, !board->turn);
  bool checked = in_check(board, board->turn);
  for (int index = 0; index < count; index++) {
    Move move = moves[index];
    if (only && !bears_on(start_of(move), general) && !bears_on(end_of(move), general)) continue;
    int taken = make(board, move);
    bool is_check = checks(board, move);
    if ((is_check || !only) && !exposes(board, move, checked)) {
      moves[kept++] = move;
      if (is_check) moves[kept - 1] = moves[forcing], moves[forcing++] = move;
    }
    unmake(board, move, taken);
  }
  return kept;
}

// Only a capture stops a soldier or a chariot from stepping, if the step has nothing to do with its general.
// So one move cannot stalemate a side that has two such steps.
static bool could_be_stalemated(const Board *board, int side) {
  int general = general_of(board, side), free = 0;
  for (int slot = 1; slot < 16 && free < 2; slot++) {
    int at = board->men[side][slot], kind = kind_of(board->cells[at]), to = at + forward(side);
    bool can_step = (kind == SOLDIER || kind == CHARIOT) && (!board->cells[to] || board->cells[to] / BLACK_PIECE == !side);
    free += can_step && !bears_on(at, general) && !bears_on(to, general);
  }
  return free < 2;
}

static bool has_no_escape(Board *board, int moves_left, bool by_checks);

static bool can_mate(Board *board, int moves_left, bool by_checks) {
  uint64_t key = by_checks ? ~board->key : board->key;
  __auto_type verdict = &verdicts[key % VERDICTS];
  if (verdict->key == key && verdict->mates_in && verdict->mates_in <= moves_left) return true;
  if (verdict->key == key && verdict->not_in >= moves_left) return false;
  Move moves[MOST_MOVES];
  // Most mates are by checks alone, which are far quicker to find.
  bool mates = !by_checks && moves_left > 2 && can_mate(board, moves_left, true);
  bool only_checks = by_checks || (moves_left == 1 && !could_be_stalemated(board, !board->turn));
  for (int index = 0, count = mates ? 0 : list_checks_first(board, moves, only_checks); index < count && !mates; index++) {
    int taken = make(board, moves[index]);
    mates = has_no_escape(board, moves_left - 1, by_checks);
    unmake(board, moves[index], taken);
  }
  if (verdict->key != key) verdict->key = key, verdict->mates_in = verdict->not_in = 0;
  *(mates ? &verdict->mates_in : &verdict->not_in) = moves_left;
  return mates;
}

static bool is_lost_after(Board *board, Move move, int moves_left, bool by_checks) {
  int taken = make(board, move);
  bool is_lost = in_check(board, !board->turn) || can_mate(board, moves_left, by_checks);
  unmake(board, move, taken);
  return is_lost;
}

// The move that escaped last time usually does again.
static bool has_no_escape(Board *board, int moves_left, bool by_checks) {
  if (moves_left == 0) return !has_move(board);
  Move moves[MOST_MOVES], *escape = &escapes[moves_left % MOST_DEEP];
  int count = moves_left > 1 ? list_checks_first(board, moves, false) : list_moves(board, moves, false);
  for (int index = 1; index < count; index++)
    if (moves[index] == *escape) moves[index] = moves[0], moves[0] = *escape;
  for (int index = 0; index < count; index++)
    if (!is_lost_after(board, moves[index], moves_left, by_checks)) return *escape = moves[index], false;
  return true;
}

bool is_doomed(Board *board, int moves_left) { return has_no_escape(board, moves_left, false); }

// The fewest moves in which the side to move mates, or 0 if it takes more than `most`.
// `by_checks` may miss a mate that needs a quiet move, and never claims a false one.
EXPORT int mate_in(const char *letters, int turn, int most, int by_checks) {
  Board board;
  set_up(&board, letters, turn);
  for (int moves = 1; moves <= most; moves++)
    if (can_mate(&board, moves, by_checks)) return moves;
  return 0;
}

EXPORT int doomed(const char *letters, int turn, int moves_left, int by_checks) {
  Board board;
  set_up(&board, letters, turn);
  return has_no_escape(&board, moves_left, by_checks);
}
