#include "choices.h"

#include "plays.h"

static void settle_on(Play play, Choices *choices) {
    choices->number = 1;
    choices->at[0].play = play;
}

// A bomb is beaten to no purpose while the rocket is kept behind it, unless that takes an enemy out.
static bool keeps_the_lead(const Table *table, Play bomb) {
    if (bomb.kind == ROCKET) return true;
    Threat threat = threat_to(table);
    bool fears_rocket = threat.most >= 2 && (threat.cards & BOTH_JOKERS) == BOTH_JOKERS;
    if (!answers(threat, bomb) && !fears_rocket) return true;
    for (int seat = 0; seat < table->rules.seats; seat++) {
        if (are_enemies(table, table->turn, seat) && table->counts[seat] == 4) return false;
    }
    return table->held[table->turn] - bomb.cards == BOTH_JOKERS;
}

// Whoever can go out does, but first lets off a bomb that raises the stakes at no risk.
static Play way_out(const Table *table, const Plays *plays, Play whole) {
    for (const Play *play = plays->at; play < plays->at + plays->number; play++) {
        if (!is_bomb(*play) || play->cards == whole.cards || !keeps_the_lead(table, *play)) continue;
        if (fewest_turns(&table->rules, whole.cards - play->cards) == 1) return *play;
    }
    return whole;
}

void list_choices(const Table *table, Choices *choices) {
    Plays plays;
    list_plays(table, CHEAP_EXTRAS, &plays);
    Tally hand = table->held[table->turn];
    for (int place = 0; place < plays.number; place++) {
        if (plays.number == 1 || plays.at[place].cards == hand) {
            settle_on(plays.number == 1 ? plays.at[0] : way_out(table, &plays, plays.at[place]), choices);
            return;
        }
    }
    Threat threat = threat_to(table);
    choices->number = min(plays.number, MOST_CHOICES);
    plays.at[choices->number - 1] = plays.at[plays.number - 1];  // a list that is cut short keeps its pass
    for (int place = 0; place < choices->number; place++) {
        Choice *choice = &choices->at[place];
        choice->play = plays.at[place];
        choice->rest = *plan(&table->rules, hand - choice->play.cards);
        choice->answers = answers(threat, choice->play);
        choice->beatable = beatable_groups(&choice->rest, threat);
        choice->score = choice->habit = habit(table, choice);
    }
    mind_manners(table, choices);
}

Choice *favourite(Choices *choices) {
    Choice *best = choices->at;
    for (Choice *choice = best + 1; choice < choices->at + choices->number; choice++) {
        if (choice->score > best->score) best = choice;
    }
    return best;
}

// Close to exp(x) for x <= 0, and unlike the C library's it rounds alike everywhere.
static float decay(float x) {
    float power = x < -40 ? 0 : 1 + x / 256;
    for (int squaring = 0; squaring < 8; squaring++) power *= power;
    return power;
}

void soften(float *scores, int number) {
    float best = scores[0], sum = 0;
    for (int place = 1; place < number; place++) best = scores[place] > best ? scores[place] : best;
    for (int place = 0; place < number; place++) sum += scores[place] = decay(scores[place] - best);
    for (int place = 0; place < number; place++) scores[place] /= sum;
}
