#include "order/index.h"

#include "base/lanes.h"

static uint32_t rank_at(const dio_index *index, uint32_t place)
{
    return index->ranks ? index->ranks[place] : place;
}

static bool scan(dio_index index, dio_forest *forest, dio_search *search)
{
    const dio_card *cards = forest->cards;
    const dio_search wanted = *search;
    const dio_probe probe = dio_probe_of(wanted.area);
    bool going = true;
    uint32_t place = index.begin;
    for (; going && place < index.end && rank_at(&index, place) < wanted.rank_limit; place++) {
        uint32_t rank = rank_at(&index, place);
        const dio_card *card = &cards[rank];
        if (dio_probe_overlaps(probe, &card->bounds) && !forest->gone[rank] &&
            card->z <= wanted.highest) {
            going = wanted.visit(wanted.context, rank);
        }
    }
    forest->tests += place - index.begin;
    search->allowance -= place - index.begin;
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
    if (index->end - index->begin <= DIO_LONGEST_SCAN ||
        rank_at(index, index->begin + DIO_LONGEST_SCAN) >= search->rank_limit) {
        return scan(*index, forest, search);
    }
    if (index->tree.height == 0) {
        index->tree = plant(index, forest);
    }
    return dio_tree_search(forest, index->tree, search);
}
