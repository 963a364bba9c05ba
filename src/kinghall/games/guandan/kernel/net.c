#include "net.h"

#include "../../forward.h"

EXPORT int weights_in_all(void) { return ROLES * weights_in_a_net(); }

EXPORT void load_nets(const int16_t *weights) {
    for (int place = 0; place < weights_in_all(); place++) ((float *)nets)[place] = FILE_UNIT * weights[place];
}

void add_opinions(const Table *table, Choices *choices) {
    const Net *net = &nets[PLAYER];
    Features shared, own;
    Layers start, layers;
    Threat threat = describe_table(table, &shared);
    sum_up(net, &shared, 0, start.wide);
    for (Choice *choice = choices->at; choice < choices->at + choices->number; choice++) {
        describe_choice(table, &threat, choice, shared.taken, &own);
        choice->score = choice->habit + opinion(net, &own, start.wide, &layers);
    }
}
