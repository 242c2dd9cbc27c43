#include "order/walk.h"

#include "order/clear.h"

enum {
    ALLOWANCE = 2048,    // The tests that a card may spend before it tries the trees' patience.
    MOST_ATTEMPTS = 250, // A card that is left for later is searched again, but not for ever.
    LINKS_A_CARD = 16,   // With SPARE_LINKS, bounds the memory of a deep stack.
    SPARE_LINKS = 1 << 20,
};

// {0} is untouched. A card is *open* while it is on the stack, waiting for those behind it.
struct dio_walk_card {
    uint32_t depth;   // Its place on the stack counted from 1, or 0.
    uint32_t blocker; // 1 + the rank of a card that links lead to from here, or 0.
    uint32_t wanted;  // How many open cards have yet to follow a link to it.
    uint16_t spent;   // Of its allowance.
    uint8_t attempts;
    bool dense;
};

// Each card on the stack belongs in front of the next.
struct dio_walk_frame {
    uint32_t rank;
    uint32_t first_link, next_link;
    // By bond, the depth of the latest card so far that was reached by a weaker one, or 0.
    uint32_t weaker_than[DIO_BOND_RULE];
};

void dio_walk_reset(dio_walk *walk, dio_graph *graph)
{
    walk->graph = graph;
    walk->dense.count = walk->key_cycle.count = 0;
    for (uint32_t i = 0; i < walk->searched.count; i++) {
        walk->cards[walk->searched.items[i]] = (dio_walk_card){0};
    }
    walk->searched.count = 0;
    if (graph->drawn.count > walk->capacity) {
        free(walk->cards);
        walk->capacity = graph->drawn.count + graph->drawn.count / 2;
        walk->cards = dio_alloc(walk->capacity, sizeof(dio_walk_card));
    }
}

void dio_walk_free(dio_walk *walk)
{
    free(walk->dense.items);
    free(walk->key_cycle.items);
    free(walk->cards);
    free(walk->searched.items);
    free(walk->stack.items);
    free(walk->links.items);
    free(walk->spare.items);
}

static dio_walk_frame *top_frame(const dio_walk *walk)
{
    return &walk->stack.items[walk->stack.count - 1];
}

// Appends the card's links, or else appends none and marks it dense. No rule can bring a dense
// card forward, so a pile stays in order of y.
static bool find_links(dio_walk *walk, uint32_t rank)
{
    dio_walk_card *card = &walk->cards[rank];
    if (card->dense) {
        return false;
    }
    if (card->attempts == 0) {
        DIO_PUSH(walk->searched, rank);
    }
    uint32_t first = walk->links.count;
    int64_t allowance = ALLOWANCE - card->spent;
    if (++card->attempts <= MOST_ATTEMPTS &&
        first < (uint64_t)walk->graph->drawn.count * LINKS_A_CARD + SPARE_LINKS &&
        dio_graph_find_links(walk->graph, rank, &allowance, &walk->links)) {
        card->spent = (uint16_t)(allowance > 0 ? ALLOWANCE - allowance : ALLOWANCE);
        return true;
    }
    walk->links.count = first;
    card->dense = true;
    DIO_PUSH(walk->dense, rank);
    return false;
}

// Drawing the card now would wrong each open card that belongs behind it. Leaving it for its turn
// would wrong each one that wants it. Returns whether to leave it, and if so notes why.
static bool better_left(dio_walk *walk, uint32_t rank, uint32_t first_link)
{
    dio_walk_card *card = &walk->cards[rank];
    uint32_t wronged = 0;
    for (uint32_t i = first_link; i < walk->links.count; i++) {
        uint32_t back = walk->links.items[i].value;
        if (walk->cards[back].depth > 0 && ++wronged > card->wanted) {
            card->blocker = back + 1;
            return true;
        }
    }
    return false;
}

// The commonest case of that, seen without a search: the card belongs between the top two, as one
// that stands between a head and its body does.
static bool plainly_better_left(dio_walk *walk, uint32_t rank)
{
    return walk->stack.count > 1 && walk->cards[rank].wanted == 0 &&
           dio_graph_links_by_rule(walk->graph, rank, top_frame(walk)[-1].rank);
}

static void push_frame(dio_walk *walk, uint32_t rank, dio_bond reached_by, uint32_t first_link)
{
    dio_walk_frame frame = {.rank = rank, .first_link = first_link, .next_link = first_link};
    uint32_t depth = walk->stack.count + 1;
    for (dio_bond bond = DIO_BOND_KEY; bond < DIO_BOND_RULE && depth > 1; bond++) {
        frame.weaker_than[bond] = reached_by > bond ? depth : top_frame(walk)->weaker_than[bond];
    }
    DIO_PUSH(walk->stack, frame);
    walk->cards[rank].depth = depth;

    // With the strongest links first, a card is never closed undrawn after following a weak one.
    // With the least ranks first, a pile comes off from the bottom and the stack stays shallow.
    dio_radix_sort(walk->links.items + first_link, walk->links.count - first_link, &walk->spare);
    for (uint32_t i = first_link; i < walk->links.count; i++) {
        walk->cards[walk->links.items[i].value].wanted++;
    }
}

static uint32_t pop_frame(dio_walk *walk)
{
    dio_walk_frame frame = walk->stack.items[--walk->stack.count];
    for (uint32_t i = frame.next_link; i < walk->links.count; i++) {
        walk->cards[walk->links.items[i].value].wanted--;
    }
    walk->links.count = frame.first_link;
    walk->cards[frame.rank].depth = 0;
    return frame.rank;
}

static void open_card(dio_walk *walk, uint32_t rank, dio_bond reached_by)
{
    if (reached_by == DIO_BOND_RULE && plainly_better_left(walk, rank)) {
        return;
    }
    uint32_t first_link = walk->links.count;
    bool found = find_links(walk, rank);
    if (reached_by == DIO_BOND_RULE && (!found || better_left(walk, rank, first_link))) {
        walk->links.count = first_link;
    } else if (walk->links.count == first_link) {
        dio_graph_draw(walk->graph, rank);
    } else {
        push_frame(walk, rank, reached_by, first_link);
    }
}

// The top card leads back to `open`. If the cycle has a link weaker than `bond`, the latest such
// gives way: the cards reached through it are closed undrawn, and wait for a later turn.
static bool back_out(dio_walk *walk, uint32_t open, dio_bond bond)
{
    uint32_t depth = top_frame(walk)->weaker_than[bond];
    if (depth <= walk->cards[open].depth) {
        return false;
    }
    while (walk->stack.count >= depth) {
        walk->cards[pop_frame(walk)].blocker = open + 1;
    }
    return true;
}

static void note_key_cycle(dio_walk *walk, uint32_t open)
{
    if (walk->key_cycle.count == 0) {
        for (uint32_t i = walk->cards[open].depth - 1; i < walk->stack.count; i++) {
            DIO_PUSH(walk->key_cycle, walk->stack.items[i].rank);
        }
    }
}

// A link has led to an open card. Unless a weaker one can give way instead, that link does.
static void break_cycle(dio_walk *walk, uint32_t open, dio_bond bond)
{
    if (bond == DIO_BOND_RULE || back_out(walk, open, DIO_BOND_FLOOR)) {
        return;
    }
    if (bond == DIO_BOND_KEY && !back_out(walk, open, DIO_BOND_KEY)) {
        note_key_cycle(walk, open);
    }
}

// Saves finding the same cycle twice. Returns whether a link of the rule has given way on it.
static bool avoid_known_cycle(dio_walk *walk, uint32_t rank, dio_bond bond)
{
    uint32_t blocker = walk->cards[rank].blocker;
    if (blocker == 0 || walk->cards[blocker - 1].depth == 0) {
        return false;
    }
    return bond == DIO_BOND_RULE || back_out(walk, blocker - 1, DIO_BOND_FLOOR);
}

static void follow(dio_walk *walk, dio_entry link)
{
    uint32_t rank = link.value;
    dio_bond bond = dio_link_bond(link);
    walk->cards[rank].wanted--;
    if (walk->cards[rank].depth > 0) {
        break_cycle(walk, rank, bond);
    } else if (!walk->graph->drawn.items[rank] && !avoid_known_cycle(walk, rank, bond)) {
        open_card(walk, rank, bond);
    }
}

static void draw_with_all_behind(dio_walk *walk, uint32_t rank)
{
    open_card(walk, rank, DIO_BOND_KEY); // Its turn has come, so it cannot be left.
    while (walk->stack.count > 0) {
        dio_walk_frame *frame = top_frame(walk);
        if (frame->next_link < walk->links.count) {
            follow(walk, walk->links.items[frame->next_link++]);
        } else {
            dio_graph_draw(walk->graph, pop_frame(walk));
        }
    }
}

// Returns the farthest flat card that is left, or NULL.
static const dio_entry *draw_flats_up_to(dio_walk *walk, uint32_t far_edge)
{
    const dio_entry *flat;
    while ((flat = dio_graph_farthest_flat(walk->graph)) && flat->key <= far_edge) {
        draw_with_all_behind(walk, flat->value);
    }
    return flat;
}

void dio_walk_layer(dio_walk *walk, dio_layer_span layer)
{
    dio_graph *graph = walk->graph;
    dio_graph_enter_layer(graph, layer);
    for (uint32_t rank = layer.uprights;
         (rank = dio_clear_draw(graph, rank, walk->dense.count == 0)) < layer.end; rank++) {
        const dio_card *upright = &graph->cards[rank];
        const dio_entry *flat = draw_flats_up_to(walk, dio_radix_key(upright->y));
        if (graph->drawn.items[rank]) {
            continue;
        }
        // Every upright card of lesser rank is drawn, so only these could be behind it.
        if (dio_keys_in_front_of_any(&graph->keys, rank) ||
            (flat && flat->key <= dio_radix_key(dio_graph_reach(upright)))) {
            draw_with_all_behind(walk, rank);
        } else {
            dio_graph_draw(graph, rank);
        }
    }
    draw_flats_up_to(walk, UINT32_MAX);
}
