// What native.py calls. The kernel keeps its workings in static memory, so one call runs at a time.
#include "plan.h"
#include "players.h"
#include "plays.h"
#include "search.h"

static const Story *story_of(const Sight *sight) {
    static Story story;
    recall(sight, &story);
    return &story;
}

EXPORT Tally choose_by_habit(const Sight *sight, Dice dice) { return as_a_beginner(&story_of(sight)->now, &dice).cards; }

EXPORT Tally choose(const Sight *sight, int samples, Dice dice) {
    const Story *story = story_of(sight);
    return (samples ? search(story, samples, &dice) : as_the_net(&story->now)).cards;
}

EXPORT void foresee(const Sight *sight, const Play *play, int samples, Dice dice, Outlook *outlook) {
    *outlook = look_ahead(story_of(sight), play, samples, &dice);
}

EXPORT int turns_to_go(int landlord, Tally hand) { return fewest_turns(&(Rules){.landlord = landlord}, hand); }

EXPORT int cost_to_go(Tally hand) { return plan(&(Rules){.landlord = 0}, hand)->cost; }

// These two let the tests hold the kernel to the Python rules.
EXPORT int legal_plays(const Sight *sight, Play found[MOST_PLAYS]) {
    Plays plays;
    list_plays(&story_of(sight)->now, ANY_EXTRAS, &plays);
    for (int place = 0; place < plays.number; place++) found[place] = plays.at[place];
    return plays.number;
}

EXPORT float final_payoff(const Sight *sight) { return gain(sight, &story_of(sight)->now); }
