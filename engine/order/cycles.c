#include "order/cycles.h"

#include "order/graph.h"

enum { MOST_TESTS = 1 << 24, MOST_LINKS = 1 << 21, MOST_CYCLES = 1024 };

typedef struct card_notes {
    uint32_t drawn_at;
    bool listed; // Whether its links have been found.
    uint32_t first_link, end_link;
    uint32_t search; // The number of the last search that reached it,
    uint32_t parent; // and the card that it was reached from.
} card_notes;

// Nothing is ever drawn in the graph, so it yields every link.
typedef struct cycle_finder {
    dio_cycles *cycles;
    dio_lineup lineup;
    dio_graph graph;
    card_notes *notes; // By rank.
    dio_entries links;
    dio_ranks queue;
    uint32_t searches;
} cycle_finder;

static bool may_go_on(cycle_finder *finder)
{
    finder->cycles->incomplete |=
        finder->graph.forest.tests > MOST_TESTS || finder->links.count > MOST_LINKS;
    return !finder->cycles->incomplete;
}

// Returns the card's notes, with its links sorted by rank and without repeats.
static const card_notes *list_links(cycle_finder *finder, uint32_t rank)
{
    card_notes *notes = &finder->notes[rank];
    if (notes->listed) {
        return notes;
    }
    uint32_t first = finder->links.count;
    int64_t allowance = MOST_LINKS;
    finder->cycles->incomplete |=
        !dio_graph_find_links(&finder->graph, rank, &allowance, &finder->links);

    dio_entry *links = finder->links.items + first;
    uint32_t count = finder->links.count - first;
    for (uint32_t i = 0; i < count; i++) {
        links[i].key = links[i].value;
    }
    dio_radix_sort(links, count, &finder->graph.spare);
    finder->links.count = first;
    for (uint32_t i = 0, next; i < count; i = next) {
        next = dio_radix_run_end(links, i, count);
        finder->links.items[finder->links.count++] = links[i];
    }
    notes->listed = true;
    notes->first_link = first;
    notes->end_link = finder->links.count;
    return notes;
}

static void reach(cycle_finder *finder, uint32_t rank, uint32_t parent)
{
    card_notes *notes = &finder->notes[rank];
    finder->graph.forest.tests++;
    if (notes->search != finder->searches) {
        notes->search = finder->searches;
        notes->parent = parent;
        DIO_PUSH(finder->queue, rank);
    }
}

// Breadth first, so the parents lead from `to` back to `from` by a shortest way.
static bool find_path(cycle_finder *finder, uint32_t from, uint32_t to)
{
    finder->searches++;
    finder->queue.count = 0;
    reach(finder, from, from);
    for (uint32_t next = 0; next < finder->queue.count && may_go_on(finder); next++) {
        uint32_t rank = finder->queue.items[next];
        const card_notes *notes = list_links(finder, rank);
        for (uint32_t i = notes->first_link; i < notes->end_link; i++) {
            reach(finder, finder->links.items[i].value, rank);
        }
        if (finder->notes[to].search == finder->searches) {
            return true;
        }
    }
    return false;
}

static void add_cycle(cycle_finder *finder, uint32_t first, uint32_t last)
{
    dio_cycles *cycles = finder->cycles;
    if (cycles->ends.count == MOST_CYCLES) {
        cycles->incomplete = true;
        return;
    }
    uint32_t length = 1;
    for (uint32_t rank = last; rank != first; rank = finder->notes[rank].parent) {
        length++;
    }
    uint32_t end = cycles->cards.count + length;
    DIO_RESIZE(cycles->cards, end);
    DIO_PUSH(cycles->ends, end);
    for (uint32_t i = 1, rank = last; i <= length; i++, rank = finder->notes[rank].parent) {
        cycles->cards.items[end - i] = finder->lineup.indices.items[rank];
    }
}

static void search_layer(cycle_finder *finder, dio_layer_span layer)
{
    dio_graph_enter_layer(&finder->graph, layer);
    for (uint32_t front = layer.begin; front < layer.end && may_go_on(finder); front++) {
        const card_notes *notes = list_links(finder, front);
        for (uint32_t i = notes->first_link; i < notes->end_link; i++) {
            uint32_t back = finder->links.items[i].value;
            if (finder->notes[back].drawn_at > notes->drawn_at && find_path(finder, back, front)) {
                add_cycle(finder, back, front);
            }
        }
    }
}

static void note_draw_order(cycle_finder *finder, const uint32_t *order, uint32_t count)
{
    uint32_t *drawn_at = dio_alloc(count, sizeof *drawn_at);
    for (uint32_t i = 0; i < count; i++) {
        drawn_at[order[i]] = i;
    }
    for (uint32_t rank = 0; rank < count; rank++) {
        finder->notes[rank].drawn_at = drawn_at[finder->lineup.indices.items[rank]];
    }
    free(drawn_at);
}

void dio_cycles_find(dio_cycles *cycles, const dio_deck *deck, const uint32_t *order)
{
    cycles->cards.count = cycles->ends.count = 0;
    cycles->incomplete = false;
    cycle_finder finder = {.cycles = cycles};
    dio_lineup_sort(&finder.lineup, deck);
    // Upright cards without keys have one order, which never contradicts itself.
    if (finder.lineup.has_flats || deck->mark_count > 0) {
        dio_lineup_copy_cards(&finder.lineup, deck);
        dio_graph_reset(&finder.graph, deck, &finder.lineup, 0);
        DIO_RESIZE(finder.links, 0);
        finder.notes = dio_alloc(deck->card_count, sizeof *finder.notes);
        note_draw_order(&finder, order, deck->card_count);
        for (uint32_t i = 0; i < finder.lineup.layers.count; i++) {
            search_layer(&finder, finder.lineup.layers.items[i]);
        }
    }
    dio_lineup_free(&finder.lineup);
    dio_graph_free(&finder.graph);
    free(finder.notes);
    free(finder.links.items);
    free(finder.queue.items);
}

void dio_cycles_free(dio_cycles *cycles)
{
    free(cycles->cards.items);
    free(cycles->ends.items);
    *cycles = (dio_cycles){0};
}
