#include "motion/movers.h"

#include "motion/boxes.h"

static const double LEAST_INDEX_CELL = 32;

static const dio_mover_detail USUAL_DETAIL = {
    .step_height = 8, .gravity = 1, .group = DIO_PLAIN_GROUP};

// NULL while it shares the usual one.
static dio_mover_detail *find_own_detail(dio_movers *movers, uint32_t mover)
{
    const dio_mover_detail *detail = movers->details.items[mover];
    return detail == &USUAL_DETAIL ? NULL : (dio_mover_detail *)detail;
}

dio_mover_detail *dio_movers_own_detail(dio_movers *movers, uint32_t mover)
{
    dio_mover_detail *detail = find_own_detail(movers, mover);
    if (!detail) {
        movers->details.items[mover] = detail = dio_alloc(1, sizeof *detail);
        *detail = USUAL_DETAIL;
    }
    return detail;
}

void dio_movers_untrack(dio_movers *movers, uint32_t mover)
{
    if (movers->details.items[mover]->tracked) {
        dio_movers_own_detail(movers, mover)->tracked = false;
    }
}

void dio_movers_reset(dio_movers *movers)
{
    movers->bounded = false;
    movers->side_view = false;
    movers->gravity = DIO_DEFAULT_GRAVITY;
    movers->indexed = false;
}

void dio_movers_free(dio_movers *movers)
{
    for (uint32_t mover = 0; mover < movers->details.count; mover++) {
        free(find_own_detail(movers, mover));
    }
    dio_slots_free(&movers->slots);
    free(movers->nexts.items);
    free(movers->items.items);
    free(movers->details.items);
    free(movers->hosts.items);
    dio_contacts_free(&movers->contacts);
    dio_bins_free(&movers->index);
    *movers = (dio_movers){0};
}

static dio_host *find_host(const dio_movers *movers, dio_handle node)
{
    bool known = node.index < movers->hosts.count &&
                 movers->hosts.items[node.index].generation == node.generation;
    return known ? &movers->hosts.items[node.index] : NULL;
}

static dio_host *need_host(dio_movers *movers, const dio_nodes *nodes, uint32_t node)
{
    dio_handle handle = dio_slots_handle(&nodes->slots, node);
    while (movers->hosts.count <= node) {
        DIO_PUSH(movers->hosts, (dio_host){0});
    }
    if (!find_host(movers, handle)) {
        movers->hosts.items[node] = (dio_host){.generation = handle.generation, .first = DIO_NONE};
    }
    return &movers->hosts.items[node];
}

static uint32_t first_of(const dio_movers *movers, const dio_nodes *nodes, uint32_t node)
{
    const dio_host *host = find_host(movers, dio_slots_handle(&nodes->slots, node));
    return host ? host->first : DIO_NONE;
}

// Chooses which of an actor's movers leads, and passes on what the actor hears.
static void review(dio_movers *movers, const dio_host *host)
{
    dio_mover *leader = NULL;
    for (uint32_t i = host->first; i != DIO_NONE; i = movers->nexts.items[i]) {
        dio_mover *mover = &movers->items.items[i];
        mover->leads = false;
        mover->hears = host->hears;
        mover->held = host->held;
        movers->hears |= host->hears;
        if (mover->active && (!leader || (mover->solid && !leader->solid))) {
            leader = mover;
        }
    }
    if (leader) {
        leader->leads = true;
    }
}

static void put_in_index(dio_movers *movers, const dio_nodes *nodes, uint32_t mover)
{
    dio_vec3 at = dio_nodes_world_position(nodes, movers->items.items[mover].node.index);
    dio_bins_put(&movers->index, mover, dio_movers_box(movers, mover, at),
                 (dio_bin_kind){.group = movers->details.items[mover]->group});
}

void dio_movers_index(dio_movers *movers, const dio_nodes *nodes)
{
    if (movers->indexed && movers->items.count <= movers->index.heads.count) {
        return;
    }
    dio_bins_clear(&movers->index, movers->items.count, LEAST_INDEX_CELL);
    for (uint32_t i = 0; i < movers->items.count; i++) {
        if (dio_slots_holds(&nodes->slots, movers->items.items[i].node)) {
            put_in_index(movers, nodes, i);
        }
    }
    movers->indexed = true;
}

void dio_movers_refresh(dio_movers *movers, const dio_nodes *nodes, uint32_t mover)
{
    const dio_mover *item = &movers->items.items[mover];
    if (!dio_slots_holds(&nodes->slots, item->node)) {
        return;
    }
    review(movers, find_host(movers, item->node));
    if (movers->indexed) {
        put_in_index(movers, nodes, mover);
    }
}

// The link in a host's list that leads to a mover, or with DIO_NONE the last one.
static uint32_t *link_to(dio_movers *movers, dio_host *host, uint32_t mover)
{
    uint32_t *link = &host->first;
    while (*link != mover) {
        link = &movers->nexts.items[*link];
    }
    return link;
}

bool dio_movers_add(dio_movers *movers, const dio_nodes *nodes, uint32_t node, dio_handle *out,
                    dio_error *err)
{
    if (dio_slots_used(&movers->slots) >= DIO_MOST_MOVERS) {
        return dio_fail(err, "a world holds at most %d movers", DIO_MOST_MOVERS);
    }
    *out = dio_slots_take(&movers->slots);
    if (out->index == movers->items.count) {
        DIO_PUSH(movers->items, (dio_mover){0});
        DIO_PUSH(movers->details, &USUAL_DETAIL);
        DIO_PUSH(movers->nexts, DIO_NONE);
    }
    dio_mover_detail *inherited = find_own_detail(movers, out->index);
    if (inherited) {
        *inherited = USUAL_DETAIL;
    }
    movers->items.items[out->index] =
        (dio_mover){.node = dio_slots_handle(&nodes->slots, node), .solid = true, .active = true};
    movers->nexts.items[out->index] = DIO_NONE;
    *link_to(movers, need_host(movers, nodes, node), DIO_NONE) = out->index;
    dio_movers_refresh(movers, nodes, out->index);
    return true;
}

void dio_movers_remove(dio_movers *movers, const dio_nodes *nodes, uint32_t mover)
{
    dio_handle node = movers->items.items[mover].node;
    if (dio_slots_holds(&nodes->slots, node)) {
        dio_host *host = find_host(movers, node);
        *link_to(movers, host, mover) = movers->nexts.items[mover];
        review(movers, host);
    }
    if (movers->indexed) {
        dio_bins_remove(&movers->index, mover);
    }
    movers->items.items[mover] = (dio_mover){0};
    dio_slots_release(&movers->slots, mover);
}

void dio_movers_follow(dio_movers *movers, const dio_nodes *nodes, uint32_t node, bool jumped)
{
    if (!movers->indexed && !jumped) {
        return;
    }
    for (uint32_t i = first_of(movers, nodes, node); i != DIO_NONE; i = movers->nexts.items[i]) {
        dio_mover_detail *detail = jumped ? find_own_detail(movers, i) : NULL;
        if (detail) {
            detail->tracked = false;
            detail->support = detail->platform = (dio_handle){0};
        }
        if (movers->indexed) {
            put_in_index(movers, nodes, i);
        }
    }
    for (uint32_t child = nodes->details[node]->first_child; child != DIO_NONE;
         child = nodes->details[child]->next_sibling) {
        dio_movers_follow(movers, nodes, child, jumped);
    }
}

void dio_movers_listen(dio_movers *movers, const dio_nodes *nodes, uint32_t node, uint8_t hears)
{
    dio_host *host = need_host(movers, nodes, node);
    host->hears = hears;
    review(movers, host);
}

void dio_movers_set_owner(dio_movers *movers, const dio_nodes *nodes, uint32_t node,
                          dio_handle owner)
{
    need_host(movers, nodes, node)->owner = owner;
}

void dio_movers_withdraw(dio_movers *movers, const dio_nodes *nodes, uint32_t node)
{
    for (uint32_t i = first_of(movers, nodes, node); i != DIO_NONE; i = movers->nexts.items[i]) {
        movers->items.items[i].active = false;
    }
}

void dio_movers_hold(dio_movers *movers, const dio_nodes *nodes, uint32_t node, bool held)
{
    dio_host *host = need_host(movers, nodes, node);
    host->held = held;
    review(movers, host);
}

uint32_t dio_movers_chief(const dio_movers *movers, const dio_nodes *nodes, uint32_t node)
{
    uint32_t first = first_of(movers, nodes, node);
    for (uint32_t i = first; i != DIO_NONE; i = movers->nexts.items[i]) {
        if (movers->items.items[i].leads) {
            return i;
        }
    }
    return first;
}

static uint32_t root_of(const dio_nodes *nodes, uint32_t node)
{
    while (nodes->items[node].parent != DIO_NONE) {
        node = nodes->items[node].parent;
    }
    return node;
}

static bool was_shot_by(const dio_movers *movers, const dio_nodes *nodes, const dio_mover *mover,
                        uint32_t root)
{
    if (!mover->projectile) {
        return false;
    }
    dio_handle owner = find_host(movers, mover->node)->owner;
    return dio_slots_holds(&nodes->slots, owner) && root_of(nodes, owner.index) == root;
}

bool dio_movers_are_kin(const dio_movers *movers, const dio_nodes *nodes, uint32_t a, uint32_t b)
{
    const dio_mover *first = &movers->items.items[a];
    const dio_mover *second = &movers->items.items[b];
    uint32_t first_root = root_of(nodes, first->node.index);
    uint32_t second_root = root_of(nodes, second->node.index);
    return first_root == second_root || was_shot_by(movers, nodes, first, second_root) ||
           was_shot_by(movers, nodes, second, first_root);
}

void dio_movers_hit(dio_movers *movers, const dio_mover *mover, dio_touch touch, double speed)
{
    if (mover->hears & DIO_HEARS_HITS) {
        double order = movers->contacts.items.count;
        DIO_PUSH(movers->contacts.items,
                 (dio_contact){DIO_HITS, mover->node, touch, dio_most(speed, 0), order,
                               .overlap = DIO_NONE});
    }
}

static bool takes_part(const dio_movers *movers, const dio_nodes *nodes, dio_handle node)
{
    if (!dio_slots_holds(&nodes->slots, node)) {
        return false;
    }
    uint32_t mover = first_of(movers, nodes, node.index);
    while (mover != DIO_NONE && !dio_mover_collides(&movers->items.items[mover], nodes)) {
        mover = movers->nexts.items[mover];
    }
    return mover != DIO_NONE;
}

// An earlier contact's hook may have taken either side out of the game.
static bool stands(const dio_movers *movers, const dio_nodes *nodes, const dio_contact *contact)
{
    dio_handle other = contact->touch.actor;
    if (contact->kind == DIO_OVERLAP_ENDS) {
        return dio_slots_holds(&nodes->slots, contact->listener) &&
               dio_slots_holds(&nodes->slots, other);
    }
    return takes_part(movers, nodes, contact->listener) &&
           (!other.generation || takes_part(movers, nodes, other));
}

const dio_contact *dio_movers_next_contact(dio_movers *movers, const dio_nodes *nodes)
{
    dio_contacts *contacts = &movers->contacts;
    while (contacts->told < contacts->items.count) {
        const dio_contact *contact = &contacts->items.items[contacts->told++];
        if (stands(movers, nodes, contact)) {
            return contact;
        }
        if (contact->kind == DIO_OVERLAP_BEGINS) {
            contacts->overlaps.items[contact->overlap].untold = true;
        }
    }
    return NULL;
}
