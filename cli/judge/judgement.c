#include "judge/judgement.h"

#include "report.h"

enum { CHUNK_BYTES = 64 << 10 };

static bool append(gw_buffer *buffer, const char *bytes, size_t size) {
    gw_sink sink = gw_to_buffer(buffer);
    return sink.write(sink.context, bytes, size);
}

static bool append_all(gw_buffer *buffer, gw_source source) {
    /* A buffer has no bytes at all, not even the 0 that ends them, until it is first written to. */
    if (!append(buffer, "", 0))
        return false;

    for (;;) {
        char chunk[CHUNK_BYTES];
        ptrdiff_t got = source.read(source.context, chunk, sizeof chunk);
        if (got <= 0)
            return true;
        if (!append(buffer, chunk, (size_t)got))
            return false;
    }
}

gw_status judgement_keep(judgement *self, const trial *result, const char *input, size_t size, runner *files,
                         gw_reason *why) {
    self->worst = *result;
    self->input.size = 0;
    self->output.size = 0;

    if (!append(&self->input, input, size) || !append_all(&self->output, runner_output(files)))
        return FAIL_NO_MEMORY(why);
    return GW_OK;
}

void judgement_free(judgement *self) {
    gw_buffer_free(&self->input);
    gw_buffer_free(&self->output);
}
