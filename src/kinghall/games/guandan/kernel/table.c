#include "table.h"

static int next_seat(const Table *table) {
    int seat = after(table->turn, 1);
    while (!table->counts[seat]) seat = after(seat, 1);
    return seat;
}

static void note_conduct(Table *table, Play play) {
    Conduct *conduct = &table->conduct[table->turn];
    if (play.kind != PASS) {
        int mark = 1 + height(play, table->level);
        if (is_leading(table)) conduct->led = play.kind, conduct->led_height = mark;
        if (play.kind <= FULL_HOUSE) conduct->shed[play.kind] = mark;
        conduct->bombs += blast(play) > 0;
        conduct->passes = 0;
    } else if (!is_partners(table)) {
        conduct->passes++;
        if (table->to_beat.kind > FULL_HOUSE) return;
        int8_t *declined = &conduct->declined[table->to_beat.kind], mark = 1 + height(table->to_beat, table->level);
        if (!*declined || mark < *declined) *declined = mark;
    }
}

// When all have passed, the last to play leads again; or if they are out, their partner.
static void pass_turn(Table *table) {
    bool holder_is_in = table->counts[table->holder];
    if (++table->passes < SEATS - table->out_number - holder_is_in) {
        table->turn = next_seat(table);
        return;
    }
    table->turn = table->holder = holder_is_in ? table->holder : partner(table->holder);
    table->to_beat = (Play){0};
    table->passes = 0;
}

static void go_out(Table *table, int seat) {
    table->out[table->out_number++] = seat;
    if (table->counts[partner(seat)]) return;
    int first = table->out[0];
    table->steps = sign_for(first) * (seat == partner(first) ? 5 - table->out_number : 1);
}

void announce(Table *table, Play play) {
    note_conduct(table, play);
    if (play.kind == PASS) {
        pass_turn(table);
        return;
    }
    table->to_beat = play, table->holder = table->turn, table->passes = 0;
    if (!(table->counts[table->turn] -= play.size)) go_out(table, table->turn);
    table->turn = next_seat(table);
}
