// What a stone would make on an empty point: along one line, and along all four.
#pragma once
#include <stdbool.h>
#include <stdint.h>

// A line is the five points on each side, as digits in base three: empty, own, or blocked.
enum { REACH = 5, LINES = 59049, OWN = 1, BLOCKED = 2 };
extern const int DIGIT[2 * REACH + 1];  // by offset + REACH

// An open shape is one stone short of the next open one. An open four has two ways to five.
enum { DEAD, ONE, OPEN_ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR, OPEN_FOUR, TWO_FOURS, FIVE, OVERLINE };

enum { QUIET, MAKES_THREE, MAKES_FOUR, MAKES_TWO_FIVES, MAKES_FIVE, THREATS };
enum { ALLOWED, DOUBTFUL, FORBIDDEN };  // two threes are forbidden only if both are real

typedef struct {
  uint8_t threat, ruling;
  int16_t worth;
} Promise;

// The first index is true for black under Renju. Four shapes are packed, four bits to each.
extern uint8_t SHAPES[2][LINES];
extern Promise PROMISES[2][1 << 16];

void learn_shapes(void);
