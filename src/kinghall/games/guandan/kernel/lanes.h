// The same vectors as the shedding games use. The trainer looks for them here.
#include "../../shedding/kernel/lanes.h"
