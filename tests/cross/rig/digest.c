#include "cross/rig/digest.h"

#include <ccadical.h>
#include <stdio.h>

#include "base/random.h"
#include "support/testing.h"

static uint64_t digest;

uint64_t digest_of(const char *text, uint64_t before) {
    uint64_t hash = mix_bits(before + 1);
    for (; *text; text++)
        hash = mix_bits(hash + (unsigned char)*text);
    return hash;
}

void digest_add(const driver *answered, const reply *replied) {
    if (answered->asked.may_vary)
        return;

    digest = digest_of(replied->status == GW_OK ? "" : replied->why.code, digest);
    if (replied->status == GW_CANCELLED)
        return;

    for (size_t i = 0; i < answered->noted_count; i++)
        digest = digest_of(answered->noted[i], digest);

    /* A refusal's JSON has advice, of which a slow machine may find less. */
    bool may_have_advice = replied->status != GW_OK && answered->asked.format == GW_JSON;
    if (!may_have_advice)
        digest = digest_of(replied->output, digest);
}

/* Another version of the SAT solver finds other answers. */
void digest_print(void) {
    printf("digest %016" PRIx64 " with %s\n", digest, ccadical_signature());
}
