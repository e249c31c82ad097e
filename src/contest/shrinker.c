#include "contest/shrinker.h"

void shrinker_keep(shrinker *self, const char *text, size_t size) {
    self->smallest.size = 0;

    gw_sink sink = gw_to_buffer(&self->smallest);
    if (!sink.write(sink.context, text, size)) {
        self->out_of_memory = true;
        self->stopped = true;
    }
}

bool shrinker_try(shrinker *self, const char *text, size_t size) {
    if (self->stopped)
        return false;

    gw_trial outcome = self->trial(self->context, text, size);
    if (outcome == GW_TRIAL_STOP)
        self->stopped = true;
    if (outcome != GW_TRIAL_FAILS)
        return false;

    shrinker_keep(self, text, size);
    return true;
}
