// Alpha-beta, deepened until its nodes run out. Nothing is kept between calls, so a call repeats itself.
#include "search.h"

#include <stdlib.h>
#include <string.h>

#include "judge.h"

enum { MOST_NOTES = 1 << 19, AT_LEAST = 1, AT_MOST = 2, MOST_MERIT = 1 << 14 };
enum { NOTED = 1 << 30, CAPTURE = 1 << 29, KILLER = 1 << 28, RASH = -(1 << 20) };

typedef struct {
  uint64_t key;
  Move move;
  int16_t score, standing;
  int8_t depth, bound;
} Note;

static Note notes[MOST_NOTES];
static struct {
  int16_t merit[BORDER][CELLS];  // of quiet moves, by the cutoffs that they caused
  Move answers[BORDER][CELLS];   // to a piece's arriving there
  struct {
    uint64_t key;
    Move move, killers[2];
    int standing;
    bool checked;
  } path[MOST_PLIES];
  Limits limits;
  int note_mask;
} memory;

static const int PRICE[8] = {0, 0, 200, 200, 420, 950, 440, 120};

static inline int least(int a, int b) { return a < b ? a : b; }
static inline int log_2(int number) { return 31 - __builtin_clz(number); }

static bool is_rash(const Board *board, Move capture) {
  int hunter = kind_of(board->cells[start_of(capture)]), prey = kind_of(board->cells[end_of(capture)]);
  return PRICE[hunter] > PRICE[prey] + 50 && is_guarded(board, end_of(capture), !board->turn);
}

static inline Move *answer_to_last(const Board *board, int ply) {
  int end = end_of(memory.path[ply - 1].move);
  return &memory.answers[board->cells[end] % BORDER][end];
}

static void rate(const Board *board, const Move *moves, int *ratings, int count, Move noted, int ply) {
  const Move *killers = memory.path[ply].killers, answer = *answer_to_last(board, ply);
  for (int index = 0; index < count; index++) {
    Move move = moves[index];
    int piece = board->cells[start_of(move)], prey = board->cells[end_of(move)];
    int gain = 16 * PRICE[kind_of(prey)] - PRICE[kind_of(piece)];
    if (move == noted) ratings[index] = NOTED;
    else if (prey) ratings[index] = (is_rash(board, move) ? RASH : CAPTURE) + gain;
    else if (move == killers[0] || move == killers[1]) ratings[index] = KILLER + 1 + (move == killers[0]);
    else ratings[index] = move == answer ? KILLER : memory.merit[piece][end_of(move)];
  }
}

// It ends up last among those that were left.
static void take_best(Move *moves, int *ratings, int left) {
  int best = left - 1, rating = ratings[best];
  for (int index = 0; index < left - 1; index++)
    if (ratings[index] > rating) rating = ratings[best = index];
  Move move = moves[best];
  moves[best] = moves[left - 1], ratings[best] = ratings[left - 1];
  moves[left - 1] = move, ratings[left - 1] = rating;
}

static void credit(const Board *board, Move move, int amount) {
  int16_t *merit = &memory.merit[board->cells[start_of(move)]][end_of(move)];
  *merit += amount - *merit * abs(amount) / MOST_MERIT;
}

// Passing is no guide where a side has only soldiers and guards, and may be in zugzwang.
static bool has_officer(const Board *board) {
  for (int slot = 1; slot < 16; slot++) {
    int kind = kind_of(board->cells[board->men[board->turn][slot]]);
    if (kind >= HORSE && kind <= CANNON) return true;
  }
  return false;
}

// What learners miss: a cannon's shot, a horse's leap, a blow from afar or from behind.
static bool is_overlooked(const Board *board, Move move) {
  int start = start_of(move), end = end_of(move), kind = kind_of(board->cells[start]);
  int ahead = (end / ROW - start / ROW) * (board->turn == RED ? 1 : -1);
  bool is_hard = kind == CANNON || kind == HORSE || ahead < 0 || ahead + abs(end % ROW - start % ROW) > 3;
  uint32_t chance = (move * 0x9e3779b1u ^ memory.limits.seed) * 0x85ebca6bu >> 16;
  return (int)(chance % (is_hard ? 100 : 400)) < memory.limits.oversight;
}

// A mate is noted as so far from its own position, wherever in the tree that is met.
static int shifted(int score, int plies) { return score >= SURE ? score + plies : score <= -SURE ? score - plies : score; }

// At a depth of 0 or less only captures and escapes from check are tried.
static int search(Board *board, int depth, int ply, int alpha, int beta, bool checked) {
  if (--memory.limits.nodes < 0 || ply == MOST_PLIES - 1) return 0;
  __auto_type here = &memory.path[ply];
  here->checked = checked, here->key = board->key;
  if (ply >= 4 && here[-4].key == board->key)  // whoever keeps checking must give way
    return SURE / 2 * ((checked && here[-2].checked) - (here[-1].checked && here[-3].checked));
  if (alpha >= MATE - ply - 1) return alpha;

  Note *note = &notes[board->key & memory.note_mask];
  bool known = note->key == board->key, is_main = beta > alpha + 1, settling = depth <= 0 && !checked;
  int recalled = shifted(note->score, -ply);
  if (known && !is_main && note->depth >= depth && note->bound & (recalled >= beta ? AT_LEAST : AT_MOST)) return recalled;
  Move noted = known ? note->move : 0, best_move = noted;
  int now = here->standing = checked ? -MATE : known ? note->standing : standing(board);
  int best = settling ? now : ply - MATE, floor = alpha;
  if (best >= beta) return best;
  if (best > alpha) alpha = best;

  bool is_rising = ply > 2 && now > here[-2].standing;
  if (depth > 0 && !is_main && !checked && now >= beta && abs(beta) < SURE) {
    if (depth <= 6 && now - 95 * (depth - is_rising) - 20 >= beta) return now;
    if (depth >= 2 && here[-1].move && has_officer(board)) {
      here->move = 0;
      pass(board);
      int score = -search(board, depth - 4 - depth / 4 - least((now - beta) / 200, 2), ply + 1, -beta, 1 - beta, false);
      pass(board);
      if (score >= beta) return beta;
    }
  }
  if (depth >= 4 && !noted) depth--;

  Move moves[MOST_MOVES];
  int ratings[MOST_MOVES], count = list_moves(board, moves, settling), left = count, tried = 0;
  rate(board, moves, ratings, count, noted, ply);
  while (left && alpha < beta) {
    take_best(moves, ratings, left--);
    Move move = moves[left];
    int rating = ratings[left], prey = kind_of(board->cells[end_of(move)]);
    if (settling && (rating < 0 || now + PRICE[prey] + 160 <= alpha)) continue;
    if (memory.limits.oversight && ply % 2 && !checked && best > -SURE && is_overlooked(board, move)) continue;
    int taken = make(board, move);
    bool is_legal = !exposes(board, move, checked), gives_check = is_legal && checks(board, move);
    bool is_dull = rating < KILLER && !gives_check && !checked && best > -SURE && depth > 0;
    bool is_late = tried >= (4 + 2 * depth * depth) / (2 - is_rising), is_futile = now + 60 + 100 * depth <= alpha;
    if (!is_legal || (is_dull && !is_main && depth <= 5 && (is_late || (is_futile && !taken)))) {
      unmake(board, move, taken);
      continue;
    }
    here->move = move;
    int next = depth - 1 + (gives_check && depth > 0 && (is_main || depth < 3) && ply < 40), cut = 0, score = 0;
    if (depth >= 3 && tried >= 2 && rating < CAPTURE) {
      cut = (log_2(depth * depth) * log_2(tried * tried) + 12) / 18 + !is_rising - is_main - (gives_check || checked);
      cut = least(cut - (rating >= KILLER || taken ? 1 : rating / (MOST_MERIT / 3)), next - 1);
    }
    bool is_first = !tried++ || depth <= 0;
    if (cut > 0) score = -search(board, next - cut, ply + 1, -alpha - 1, -alpha, gives_check);
    if (!is_first && (cut <= 0 || score > alpha)) score = -search(board, next, ply + 1, -alpha - 1, -alpha, gives_check);
    if (is_first || (score > alpha && score < beta)) score = -search(board, next, ply + 1, -beta, -alpha, gives_check);
    unmake(board, move, taken);
    if (memory.limits.nodes < 0) return 0;
    if (score > best) best = score;
    if (score > alpha) alpha = score, best_move = move;
  }
  if (best >= beta && depth > 0 && !board->cells[end_of(best_move)]) {
    int amount = least(24 * depth * depth, 1600);
    if (here->killers[0] != best_move) here->killers[1] = here->killers[0], here->killers[0] = best_move;
    *answer_to_last(board, ply) = best_move;
    for (int index = left; index < count; index++)
      if (!board->cells[end_of(moves[index])]) credit(board, moves[index], index == left ? amount : -amount);
  }
  if (depth > 0 || note->depth <= 0) {
    int bound = (best > floor) * AT_LEAST | (best < beta) * AT_MOST;
    *note = (Note){board->key, best_move, shifted(best, ply), now, depth > 0 ? depth : 0, bound};
  }
  return best;
}

// `guess` is about what the first choice will score, and the others have `to_beat`.
static int score_of(Board *board, const Choice *choice, int depth, int place, int to_beat, int guess) {
  if (choice->repeats) return 0;
  Move move = memory.path[0].move = move_in(choice);
  int taken = make(board, move), alpha = to_beat - choice->whim, score = alpha + 1;
  bool checked = in_check(board, board->turn);
  if (place > 3 && depth > 4 && !taken && !checked)
    score = -search(board, depth - 2 - (place > 12), 1, -alpha - 1, -alpha, checked);
  if (place && score > alpha) score = -search(board, depth - 1, 1, -alpha - 1, -alpha, checked);
  bool is_narrow = !place && depth > 4;
  if (is_narrow) score = -search(board, depth - 1, 1, -guess - 40, 40 - guess, checked);
  if (is_narrow ? abs(score - guess) >= 40 : score > alpha) score = -search(board, depth - 1, 1, -MATE, -alpha, checked);
  unmake(board, move, taken);
  return place && score <= alpha ? to_beat : abs(score) < SURE ? score + choice->whim : score;
}

static void follow_notes(Board board, Move move, Finding *finding) {
  for (finding->length = 0; finding->length < LONGEST_LINE;) {
    Move moves[MOST_MOVES];
    int index = list_legal(&board, moves);
    while (index && moves[index - 1] != move) index--;
    if (!index) return;
    int *points = finding->line[finding->length++];
    points[0] = point_at(start_of(move)), points[1] = point_at(end_of(move));
    make(&board, move);
    const Note *note = &notes[board.key & memory.note_mask];
    move = note->key == board.key ? note->move : 0;
  }
}

int best_choice(Board *board, const Choice *choices, int count, Limits limits, Finding *finding) {
  memset(&memory, 0, sizeof memory);
  memory.limits = limits;
  memory.note_mask = least(1 << log_2(limits.nodes), MOST_NOTES) - 1;
  memset(notes, 0, (memory.note_mask + 1) * sizeof *notes);
  memory.path[0].key = board->key;
  memory.path[0].checked = in_check(board, board->turn);
  int order[MOST_MOVES], score = 0;
  for (int index = 0; index < count; index++) order[index] = index;
  // A mate is looked at a little longer, since pruning may hide a quicker one.
  for (int depth = 1; depth <= limits.plies && memory.limits.nodes > 0 && depth < MATE - abs(score) + 5; depth++) {
    int best = -MATE;
    for (int place = 0; place < count; place++) {
      int index = order[place], found = score_of(board, &choices[index], depth, place, best, score);
      if (memory.limits.nodes < 0) break;
      if (found <= best) continue;
      score = best = found;
      memmove(order + 1, order, place * sizeof *order);
      order[0] = index;
    }
  }
  finding->score = score;
  follow_notes(*board, move_in(&choices[order[0]]), finding);
  return order[0];
}
