// The nets of net.h, and the pass through one. One file of each kernel includes this.

static const float FILE_UNIT = 1.0f / 4096;

Net nets[ROLES];

EXPORT int weights_in_a_net(void) { return sizeof(Net) / sizeof(float); }

VECTORISED void sum_up(const Net *net, const Features *features, const float *start, float sum[WIDE]) {
    enum { PART = 64 };  // as many as the registers hold
    for (int from = 0; from < WIDE; from += PART) {
        Lanes total[PART / LANES];
        EACH_BLOCK(block, PART) total[block] = start ? BLOCKS(start + from)[block] : (Lanes){0};
        for (int place = 0; place < features->number; place++) {
            EACH_BLOCK(block, PART) total[block] += BLOCKS(net->first[features->at[place]] + from)[block];
        }
        EACH_BLOCK(block, PART) BLOCKS(sum + from)[block] = total[block];
    }
}

VECTORISED static float conclude(const Net *restrict net, Layers *restrict layers) {
    int number = 0;
    Lanes total[NARROW / LANES];
    EACH_BLOCK(block, NARROW) total[block] = BLOCKS(net->bias)[block];
    for (int first = 0; first < WIDE; first += 64) {
        for (uint64_t firing = above_zero(layers->wide + first); firing; firing &= firing - 1) {
            int from = layers->firing[number++] = first + __builtin_ctzll(firing);
            EACH_BLOCK(block, NARROW) total[block] += layers->wide[from] * BLOCKS(net->second[from])[block];
        }
    }
    layers->firing_number = number;
    EACH_BLOCK(block, NARROW) BLOCKS(layers->narrow)[block] = total[block];
    float parts[NARROW];
    for (int unit = 0; unit < NARROW; unit++) {
        layers->narrow[unit] = layers->narrow[unit] > 0 ? layers->narrow[unit] : 0;
        parts[unit] = layers->narrow[unit] * net->last[unit];
    }
    return sum_of(parts, NARROW);
}

float opinion(const Net *net, const Features *features, const float *start, Layers *layers) {
    sum_up(net, features, start, layers->wide);
    return conclude(net, layers);
}
