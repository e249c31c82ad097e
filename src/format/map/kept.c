#include "format/map/kept.h"

gw_status kept_index_make(kept_places all, pool *owner, kept_index *self, gw_reason *why) {
    *self = (kept_index){0};
    uint32_t *room_of;
    TRY_NEW(room_of, all.count, owner, why);
    for (size_t i = 0; i < all.count; i++)
        TRY(name_index_add(&self->rooms, text_of(all.items[i].room), owner, &room_of[i], why));

    TRY_NEW(self->by_room, self->rooms.count, owner, why);
    for (size_t i = 0; i < all.count; i++)
        self->by_room[room_of[i]].count++;

    for (uint32_t room = 0; room < self->rooms.count; room++) {
        kept_places *own = &self->by_room[room];
        TRY_NEW(own->items, own->count, owner, why);
        own->count = 0;
    }

    for (size_t i = 0; i < all.count; i++) {
        kept_places *own = &self->by_room[room_of[i]];
        own->items[own->count++] = all.items[i];
    }
    return GW_OK;
}

kept_places kept_places_in(const kept_index *self, const char *room) {
    if (self->is_for_one_map && self->rooms.count == 1)
        return self->by_room[0];

    uint32_t number;
    if (!name_index_find(&self->rooms, text_of(room), &number))
        return (kept_places){0};
    return self->by_room[number];
}
