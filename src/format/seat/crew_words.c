#include "format/seat/crew_words.h"

#include "format/text/text.h"

const char *assistance_of(traveller one) {
    const passenger *member = one.member;
    bool is_alone = member->is_unaccompanied || (member->is_child && !one.party->has_adult);

    /* Every wheelchair counts as medical too, and so does a need that is not known. */
    if (member->has_reduced_mobility)
        return is_alone ? "unaccompanied minor, reduced mobility" : "reduced mobility";
    if (member->is_medical)
        return is_alone ? "unaccompanied minor, medical or other need" : "medical or other need";
    return is_alone ? "unaccompanied minor" : "";
}

static bool has_class_named(const cabin *plane, const char *name) {
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (text_same(plane->class_names[grade], name))
            return true;
    return false;
}

const char *shown_class_name(const cabin *plane, uint32_t grade) {
    if (*plane->class_names[grade])
        return plane->class_names[grade];
    return has_class_named(plane, "standard") ? "main" : "standard";
}
