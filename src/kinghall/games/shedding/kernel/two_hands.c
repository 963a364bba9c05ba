// 残局: two open hands under the landlord's rules, solved exactly. Whoever goes out first wins.
#include "plays.h"

enum { VERDICTS = 1 << 19, LOSES = 0, WINS = 1, TOO_HARD = -1 };

static struct {
    Tally own, other;
    int16_t to_beat, verdict;
} verdicts[VERDICTS];
static int nodes_left;

static int solve(Tally own, Tally other, Play to_beat) {
    int16_t asked = (to_beat.kind * 16 + to_beat.length) * 16 + to_beat.top;
    uint64_t mixed = (own * 0x9e3779b97f4a7c15 ^ (other + asked) * 0xbf58476d1ce4e5b9) * 0x94d049bb133111eb;
    __auto_type known = &verdicts[(mixed ^ mixed >> 29) >> 20 & (VERDICTS - 1)];
    if (known->own == own && known->other == other && known->to_beat == asked) return known->verdict;
    if (--nodes_left < 0) return TOO_HARD;
    Table table = {.rules = {.seats = 2}, .held = {own, other}, .to_beat = to_beat};
    Plays plays;
    list_plays(&table, ANY_EXTRAS, &plays);
    int verdict = LOSES;
    for (int place = 0; place < plays.number; place++) verdict |= plays.at[place].cards == own;
    // Longer plays end sooner, and lower ones keep the control.
    for (int cards = size(own); cards >= 0 && verdict == LOSES; cards--) {
        for (int place = plays.number; place-- && verdict == LOSES;) {
            if (size(plays.at[place].cards) != cards) continue;
            int theirs = solve(other, own - plays.at[place].cards, plays.at[place]);
            if (theirs == TOO_HARD) return TOO_HARD;
            verdict = !theirs;
        }
    }
    known->own = own, known->other = other, known->to_beat = asked, known->verdict = verdict;
    return verdict;
}

// For the seat on turn.
EXPORT int solve_two_hands(Tally own, Tally other, int kind, int length, Rank top, int nodes) {
    nodes_left = nodes;
    return solve(own, other, (Play){0, kind, length, top});
}
