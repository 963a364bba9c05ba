// A seat may always pass, so a pass proves nothing of its cards. Others who may play any cards that they could still
// hold are therefore just as strong as others who were dealt the worst for us, and one search covers every deal.
#include "ending.h"

enum { MEMORY_BITS = 15 };

// A seat holds what it is known to, and makes up its count from the cards aside.
typedef struct {
    Tally held[MOST_SEATS], aside;
    uint64_t trick;
} Position;

typedef struct {
    Position position;
    uint32_t search;
    bool is_won;
} Verdict;

typedef struct {
    int seat;
    bool trusts_partner;
} Side;

static Verdict memory[1 << MEMORY_BITS];
static uint32_t searches;

static Position position_of(const Table *table) {
    const int8_t parts[] = {table->counts[0],    table->counts[1],      table->counts[2],   table->turn, table->played_by,
                            table->to_beat.kind, table->to_beat.length, table->to_beat.top};
    Position position = {{table->held[0], table->held[1], table->held[2]}, table->aside, 0};
    for (int part = 0; part < 8; part++) position.trick = position.trick << 8 | parts[part];
    return position;
}

static Verdict *verdict_on(const Position *position) {
    Dice mixed = position->trick;
    for (int seat = 0; seat < MOST_SEATS; seat++) mixed = roll(&mixed) ^ position->held[seat];
    mixed = roll(&mixed) ^ position->aside;
    return &memory[roll(&mixed) >> (64 - MEMORY_BITS)];
}

// Those of the cards that are not among the held.
static Tally beyond(Tally cards, Tally held) {
    Tally more = 0;
    EACH_RANK(rank, cards) more += max(0, count(cards, rank) - count(held, rank)) * ONE(rank);
    return more;
}

// Good only until the next call. A full list in each of fifty frames would overrun a small stack.
static const Plays *possible(const Table *table, Side side) {
    static Plays plays;
    Table richest = *table;
    if (table->turn != side.seat) richest.held[table->turn] += table->aside;
    list_plays(&richest, ANY_EXTRAS, &plays);
    return &plays;
}

static bool is_won(const Table *table, Side side);

static bool is_won_after(Table table, Play play, Side side) {
    Tally drawn = beyond(play.cards, table.held[table.turn]);
    table.held[table.turn] += drawn;
    table.aside -= drawn;
    make(&table, play);
    return is_won(&table, side);
}

static bool is_won(const Table *table, Side side) {
    if (is_over(table)) return has_won(table, side.seat);
    Position position = position_of(table);
    Verdict *verdict = verdict_on(&position);
    if (verdict->search == searches && !__builtin_memcmp(&verdict->position, &position, sizeof position)) {
        return verdict->is_won;
    }
    int seat = table->turn, room = table->counts[seat] - size(table->held[seat]);
    bool wants = seat == side.seat || (side.trusts_partner && !are_enemies(table, seat, side.seat)), gets = false;
    const Plays *listed = possible(table, side);
    int number = 0;
    Play plays[listed->number];
    for (const Play *play = listed->at; play < listed->at + listed->number; play++) {
        if (size(beyond(play->cards, table->held[seat])) <= room) plays[number++] = *play;
    }
    for (int place = 0; place < number && !gets; place++) gets = is_won_after(*table, plays[place], side) == wants;
    *verdict = (Verdict){position, searches, gets == wants};
    return verdict->is_won;
}

// The cards aside are dealt out in every way, from the lowest rank up.
static bool wins_every_deal(Table table, Play play, Side side) {
    if (!table.aside) return is_won_after(table, play, side);
    int one = after(&table, side.seat), other = after(&table, one);
    Rank rank = lowest(table.aside);
    int copies = count(table.aside, rank);
    table.aside -= copies * ONE(rank);
    for (int given = 0; given <= copies; given++) {
        Table dealt = table;
        dealt.held[one] += given * ONE(rank);
        dealt.held[other] += (copies - given) * ONE(rank);
        bool fits = size(dealt.held[one]) <= dealt.counts[one] && size(dealt.held[other]) <= dealt.counts[other];
        if (fits && !wins_every_deal(dealt, play, side)) return false;
    }
    return true;
}

void list_winners(const Story *story, Plays *winners) {
    const Sight *sight = story->sight;
    winners->number = 0;
    if (!is_doudizhu(&sight->rules) || size(sight->hand) + size(sight->hidden) > ENDING_CARDS) return;
    Table table = as_known(story);
    Plays plays;
    list_plays(&table, ANY_EXTRAS, &plays);
    for (int face_up = 0; face_up <= 1 && !winners->number; face_up++) {
        Side side = {sight->seat, .trusts_partner = face_up};
        searches++;
        for (const Play *play = plays.at; play < plays.at + plays.number; play++) {
            if ((face_up ? wins_every_deal : is_won_after)(table, *play, side)) winners->at[winners->number++] = *play;
        }
    }
}
