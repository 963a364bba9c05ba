#include "judge.h"

#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

Weight weights[WEIGHTS];

EXPORT int weights_size(void) { return sizeof weights; }
EXPORT void load_weights(const Weight *learned) { memcpy(weights, learned, sizeof weights); }

// One side's look at the board.
typedef struct {
  const Board *board;
  Survey *survey;
  int side, early, late, reach;
} Look;

INLINE void note(Look *look, int weight) {
  look->early += weights[weight].early, look->late += weights[weight].late;
  if (!look->survey) return;
  look->survey->seen[look->survey->count].weight = weight;
  look->survey->seen[look->survey->count++].sign = look->side == RED ? 1 : -1;
}

INLINE void aim(Look *look, int cell) { look->reach += in_palace[cell] && !is_home(cell, look->side); }

INLINE void touch(Look *look, int kind, int cell) {
  int there = look->board->cells[cell];
  if (there == BORDER) return;
  aim(look, cell);
  int row = (look->side == look->board->turn) * 4 + kind - HORSE;
  if (there) note(look, TOUCH + 16 * row + (there ^ look->side * BLACK_PIECE));
}

INLINE int slide(Look *look, int kind, int at) {
  const uint8_t *cells = look->board->cells;
  int moves = 0;
  _Pragma("GCC unroll 4") for (int way = 0; way < 4; way++) {
    int step = STRAIGHT[way], to = at + step;
    for (; !cells[to]; to += step, moves++)
      if (kind == CHARIOT) aim(look, to);
    if (kind == CANNON && cells[to] != BORDER)
      for (to += step; !cells[to]; to += step) aim(look, to);
    touch(look, kind, to);
  }
  return moves;
}

INLINE int leap(Look *look, int at) {
  const uint8_t *cells = look->board->cells;
  int moves = 0;
  _Pragma("GCC unroll 8") for (int way = 0; way < 8; way++) {
    int leg = at + STRAIGHT[way / 2], to = leg + STRAIGHT[way / 2] + (way & 1 ? 1 : -1) * ACROSS[way / 2];
    if (cells[leg]) continue;
    touch(look, HORSE, to);
    moves += !cells[to] || cells[to] / BLACK_PIECE == !look->side;
  }
  return moves;
}

// The other side's advisor, its elephant, another of its pieces, or one's own.
INLINE int screen_of(int piece, int side) {
  return piece / BLACK_PIECE == side ? 3 : kind_of(piece) == ADVISOR ? 0 : kind_of(piece) == ELEPHANT ? 1 : 2;
}

INLINE void look_along(Look *look, int step, int first_weight) {
  const uint8_t *cells = look->board->cells;
  int own = look->side * BLACK_PIECE, at = general_of(look->board, !look->side), met[3] = {BORDER, BORDER, BORDER};
  for (int nth = 0; nth < 3 && (met[nth] = cells[at = first_met(cells, at, step)]) != BORDER; nth++) continue;
  int near = screen_of(met[0], look->side);
  if (met[0] == (own | CANNON)) note(look, first_weight);  // 空头炮
  if (met[1] == (own | CHARIOT)) note(look, first_weight + 1 + near);
  if (met[1] == (own | GENERAL)) note(look, first_weight + 5 + near);
  if (met[2] == (own | CANNON)) note(look, first_weight + 9 + 4 * near + screen_of(met[1], look->side));
}

INLINE void look_around(Look *look, const int *own, const int *theirs) {
  const Board *board = look->board;
  int side = look->side, general = general_of(board, !side), over = 0, guard[2] = {0, 0};
  for (int slot = 0; slot < 16; slot++) {
    int at = board->men[side][slot], kind = kind_of(board->cells[at]), file = at % ROW - 3;
    if (!at) continue;
    note(look, PLACE + 50 * kind + 5 * (side ? 12 - at / ROW : at / ROW - 3) + (file < 4 ? file : 8 - file));
    if (kind == ADVISOR || kind == ELEPHANT) {
      int apart = abs(at - guard[kind - ADVISOR]) / (kind - GENERAL);
      if (apart == ROW + 1 || apart == ROW - 1) note(look, LINKED + kind - ADVISOR);
      guard[kind - ADVISOR] = at;
    }
    if (kind < HORSE || (kind == SOLDIER && is_home(at, side))) continue;
    over += !is_home(at, side);
    int aside = abs(at % ROW - general % ROW), ahead = (general / ROW - at / ROW) * (side ? -1 : 1);
    note(look, NEARNESS + 72 * (kind - HORSE) + 12 * aside + ahead + 2);
    note(look, AGAINST + 9 * (kind - HORSE) + 3 * theirs[ADVISOR] + theirs[ELEPHANT]);
    if (kind == SOLDIER) touch(look, kind, at + forward(side)), touch(look, kind, at - 1), touch(look, kind, at + 1);
    else if (kind == HORSE) note(look, FREEDOM + leap(look, at));
    else if (kind == CHARIOT) note(look, FREEDOM + 18 + slide(look, CHARIOT, at));
    else note(look, FREEDOM + 36 + slide(look, CANNON, at));
  }
  look_along(look, forward(!side), LINE), look_along(look, 1, LINE + 25), look_along(look, -1, LINE + 25);
  note(look, SIEGE + 24 * (over < 4 ? over : 4) + 3 * (look->reach < 7 ? look->reach : 7) + theirs[ADVISOR]);
  note(look, FORCE + 3 * (9 * own[CHARIOT] + 3 * own[HORSE] + own[CANNON]) + own[ADVISOR]);
  if (side == board->turn) note(look, TEMPO);
}

// What a lead is divided by, where the leader has too little to mate with.
INLINE int shrink_of(const int *own, const int *theirs) {
  int attack = 4 * own[CHARIOT] + 2 * (own[HORSE] + own[CANNON]) + own[SOLDIER];
  int defence = theirs[ADVISOR] + theirs[ELEPHANT] + 4 * theirs[CHARIOT] + 2 * (theirs[HORSE] + theirs[CANNON]);
  return !attack ? 16 : attack <= 4 && defence >= attack ? 4 : attack <= 6 && defence > attack ? 2 : 1;
}

INLINE int judge(const Board *board, Survey *found) {
  int numbers[BORDER + 1] = {0};
  for (int slot = 0; slot < 16; slot++)
    numbers[board->cells[board->men[RED][slot]]]++, numbers[board->cells[board->men[BLACK][slot]]]++;
  const int *red = numbers, *black = numbers + BLACK_PIECE;
  Look reds = {board, found, RED}, blacks = {board, found, BLACK};
  look_around(&reds, red, black), look_around(&blacks, black, red);
  int phase = 2 * (red[CHARIOT] + black[CHARIOT]) + red[HORSE] + black[HORSE] + red[CANNON] + black[CANNON];
  int learned = (reds.early - blacks.early) * phase + (reds.late - blacks.late) * (FULL_PHASE - phase);
  int lead = board->lead + learned / FULL_PHASE, shrink = lead > 0 ? shrink_of(red, black) : shrink_of(black, red);
  if (found) found->phase = phase, found->shrink = shrink;
  return (board->turn == RED ? lead : -lead) / shrink;
}

int standing(const Board *board) { return judge(board, NULL); }

void survey(const Board *board, Survey *found) {
  found->count = 0;
  judge(board, found);
}
