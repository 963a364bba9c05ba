#include "shapes.h"

const int DIGIT[] = {1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683};
uint8_t SHAPES[2][LINES];
Promise PROMISES[2][1 << 16];

static const int WORTH[] = {[OPEN_ONE] = 1, [TWO] = 2,   [OPEN_TWO] = 5,   [THREE] = 6, [OPEN_THREE] = 13,
                            [FOUR] = 15,    [OPEN_FOUR] = 40, [TWO_FOURS] = 40, [FIVE] = 100, [OVERLINE] = 0};

static int digit_at(int line, int offset) { return line / DIGIT[offset + REACH] % 3; }

static int row_in(int line) {
  int row = 1;
  for (int way = -1; way <= 1; way += 2)
    for (int far = 1; far <= REACH && digit_at(line, way * far) == OWN; far++) row++;
  return row;
}

// From the shapes of the lines that have one more stone.
static int shape_of(int line, bool is_restricted) {
  int row = row_in(line), best = DEAD, fives = 0, first = 0, last = 0;
  if (row >= 5) return row > 5 && is_restricted ? OVERLINE : FIVE;
  for (int offset = 1 - REACH; offset < REACH; offset++) {
    if (!offset || digit_at(line, offset)) continue;
    int next = SHAPES[is_restricted][line + OWN * DIGIT[offset + REACH]];
    if (next == FIVE) first = fives++ ? first : offset, last = offset;
    if (next == TWO_FOURS) next = FOUR;
    if (next < FIVE && next > best) best = next;
  }
  if (fives) return fives == 1 ? FOUR : is_restricted && last - first != 5 ? TWO_FOURS : OPEN_FOUR;
  return best > OPEN_ONE ? best - 2 : DEAD;
}

static Promise promise_of(int packed, bool is_restricted) {
  int count[16] = {0}, sum = 0, pairs = 0;
  for (int way = 0; way < 4; way++) {
    int shape = packed >> 4 * way & 15;
    if (shape > OVERLINE) return (Promise){0};
    count[shape]++;
    pairs += sum * WORTH[shape];
    sum += WORTH[shape];
  }
  int fours = count[FOUR] + count[OPEN_FOUR] + 2 * count[TWO_FOURS];
  if (count[FIVE]) return (Promise){MAKES_FIVE, ALLOWED, WORTH[FIVE]};
  if (is_restricted && (count[OVERLINE] || fours > 1)) return (Promise){QUIET, FORBIDDEN, 0};
  int threat = count[OPEN_FOUR] || fours > 1        ? MAKES_TWO_FIVES
               : fours                              ? MAKES_FOUR
               : count[THREE] || count[OPEN_THREE] ? MAKES_THREE
                                                    : QUIET;
  if (is_restricted && count[OPEN_THREE] > 1) return (Promise){threat, DOUBTFUL, WORTH[THREE]};
  return (Promise){threat, ALLOWED, sum + pairs / 4};  // lines that cross are worth more than they are apart
}

void learn_shapes(void) {
  for (int is_restricted = 0; is_restricted < 2; is_restricted++) {
    for (int line = LINES; line--;) SHAPES[is_restricted][line] = shape_of(line, is_restricted);
    for (int packed = 0; packed < 1 << 16; packed++)
      PROMISES[is_restricted][packed] = promise_of(packed, is_restricted);
  }
}
