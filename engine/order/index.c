#include "order/index.h"

// Reading this many cards in a row costs about as much as one descent of a tree.
enum { LONGEST_SCAN = 128 };

static uint32_t rank_at(const dio_index *index, uint32_t place)
{
    return index->ranks ? index->ranks[place] : place;
}

// Most cards miss, on a side that cannot be predicted: so this has no branches.
static bool matches(const dio_card *card, const dio_search *search)
{
    dio_rect a = card->bounds;
    dio_rect b = search->area;
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom) &
           (card->z <= search->highest);
}

static bool scan(const dio_index *index, dio_forest *forest, dio_search *search)
{
    bool going = true;
    uint32_t place = index->begin;
    for (; going && place < index->end && rank_at(index, place) < search->rank_limit; place++) {
        uint32_t rank = rank_at(index, place);
        if (matches(&forest->cards[rank], search) && !forest->gone[rank]) {
            going = search->visit(search->context, rank);
        }
    }
    forest->tests += place - index->begin;
    search->allowance -= place - index->begin;
    return going;
}

static dio_tree plant(const dio_index *index, dio_forest *forest)
{
    DIO_RESIZE(forest->planting, index->end - index->begin);
    uint32_t count = 0;
    for (uint32_t place = index->begin; place < index->end; place++) {
        uint32_t rank = rank_at(index, place);
        forest->planting.items[count].value = rank;
        count += !forest->gone[rank];
    }
    forest->planting.count = count;
    return dio_tree_plant(forest);
}

bool dio_index_search(dio_index *index, dio_forest *forest, dio_search *search)
{
    while (index->begin < index->end && forest->gone[rank_at(index, index->begin)]) {
        index->begin++;
    }
    if (index->end - index->begin <= LONGEST_SCAN ||
        rank_at(index, index->begin + LONGEST_SCAN) >= search->rank_limit) {
        return scan(index, forest, search);
    }
    if (index->tree.height == 0) {
        index->tree = plant(index, forest);
    }
    return dio_tree_search(forest, index->tree, search);
}
