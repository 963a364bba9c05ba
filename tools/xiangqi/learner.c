// The engine plays itself, and its weights are drawn toward what each position turned out to be worth: TD(λ).
#include <math.h>
#include <stdlib.h>

#include "judge.h"
#include "search.h"

enum { LONGEST_GAME = 220, REMEMBERED = 1 << 18, LESSONS_A_POSITION = 4 };
static const float ODDS_SCALE = 260, LAMBDA = 0.8f, SHRINKING = 2e-6f;

typedef struct {
  char letters[90];
  int8_t turn;
  float worth;  // red's chance
} Lesson;

static Lesson lessons[REMEMBERED];
static long lessons_made;
static float exact[WEIGHTS][2], squares[WEIGHTS][2];
static uint64_t noise;

static int below(int bound) { return ((noise = noise * 6364136223846793005u + 1442695040888963407u) >> 33) % bound; }
static float chance(float score) { return 1 / (1 + expf(-score / ODDS_SCALE)); }

static void nudge(int weight, int half, float slope, float rate) {
  slope += SHRINKING * exact[weight][half];
  squares[weight][half] += 0.001f * (slope * slope - squares[weight][half]);
  exact[weight][half] -= rate * slope / sqrtf(squares[weight][half] + 2e-4f);
  *(half ? &weights[weight].late : &weights[weight].early) = lrintf(exact[weight][half]);
}

static float learn(const Lesson *lesson, float rate) {
  Board board;
  Survey found;
  set_up(&board, lesson->letters, lesson->turn);
  survey(&board, &found);
  float error = chance(standing(&board) * (board.turn == RED ? 1 : -1)) - lesson->worth;
  float early = (float)found.phase / FULL_PHASE;
  for (int at = 0; at < found.count; at++) {
    float slope = error * found.seen[at].sign / found.shrink;
    nudge(found.seen[at].weight, 0, slope * early, rate), nudge(found.seen[at].weight, 1, slope * (1 - early), rate);
  }
  return error * error;
}

// Returns the number of quiet positions that it added to the lessons.
static int play_a_game(const char *opening, int nodes) {
  static Lesson game[LONGEST_GAME];
  static bool is_quiet[LONGEST_GAME];
  static uint64_t keys[LONGEST_GAME];
  Board board;
  set_up(&board, opening, RED);
  int ply = 0, idle = 0, careless = 2 + below(10), added = 0;
  for (; ply < LONGEST_GAME && idle < 50; ply++) {
    Move moves[MOST_MOVES];
    Choice choices[MOST_MOVES];
    int count = list_legal(&board, moves);
    if (!count) break;
    keys[ply] = board.key;
    for (int index = 0; index < count; index++) {
      int taken = make(&board, moves[index]), repeats = 0;
      for (int earlier = ply - 1; earlier >= ply - idle; earlier -= 2) repeats |= keys[earlier] == board.key;
      unmake(&board, moves[index], taken);
      int whim = below(ply < careless ? 200 : 6);
      choices[index] = (Choice){point_at(start_of(moves[index])), point_at(end_of(moves[index])), whim, repeats};
    }
    Finding finding;
    Move move = moves[best_choice(&board, choices, count, (Limits){60, nodes}, &finding)];
    for (int point = 0; point < 90; point++) game[ply].letters[point] = ".KABNRCP.kabnrcp"[board.cells[cell_at(point)]];
    game[ply].turn = board.turn, game[ply].worth = chance(board.turn == RED ? finding.score : -finding.score);
    is_quiet[ply] = ply >= careless && !board.cells[end_of(move)] && !in_check(&board, board.turn);
    idle = make(&board, move) ? 0 : idle + 1;
    if (abs(finding.score) > 1800) {
      ply++;
      break;
    }
  }
  for (float later = idle >= 50 ? 0.5f : game[ply - 1].worth; ply--;) {
    later = game[ply].worth += LAMBDA * (later - game[ply].worth);
    if (is_quiet[ply]) lessons[lessons_made++ % REMEMBERED] = game[ply], added++;
  }
  return added;
}

// Returns the mean squared error on positions as they were first met.
EXPORT double train(const char *opening, int games, int nodes, int seed, double rate) {
  double errors = 0, met = 0;
  noise = seed;
  for (int weight = 0; !lessons_made && weight < WEIGHTS; weight++)
    exact[weight][0] = weights[weight].early, exact[weight][1] = weights[weight].late;
  while (games--) {
    int added = play_a_game(opening, nodes), known = lessons_made < REMEMBERED ? lessons_made : REMEMBERED;
    for (int back = 1; back <= added; back++, met++) errors += learn(&lessons[(lessons_made - back) % REMEMBERED], 0);
    for (int left = known > 5000 ? added * LESSONS_A_POSITION : 0; left--;) learn(&lessons[below(known)], rate);
  }
  return errors / met;
}

EXPORT const Weight *learned(void) { return weights; }
