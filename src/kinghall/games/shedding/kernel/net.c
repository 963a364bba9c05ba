#include "net.h"

#include "../../forward.h"

EXPORT void load_nets(int first_role, int roles, const int16_t *weights) {
    float *target = (float *)&nets[first_role];
    for (int place = 0; place < roles * weights_in_a_net(); place++) target[place] = FILE_UNIT * weights[place];
}

void add_opinions(const Table *table, Choices *choices) {
    const Net *net = &nets[role(table)];
    Features shared, own;
    Layers start, layers;
    describe_table(table, &shared);
    sum_up(net, &shared, 0, start.wide);
    for (Choice *choice = choices->at; choice < choices->at + choices->number; choice++) {
        describe_choice(table, choice, shared.taken, &own);
        choice->score = choice->habit + opinion(net, &own, start.wide, &layers);
    }
}
