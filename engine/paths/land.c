#include "paths/land.h"

#include <string.h>

enum { MOST_CHANGES = 1024 }; // With more, it is quicker to start anew.

static const dio_bounds EVERYWHERE = {-1e300, -1e300, 1e300, 1e300};

// The cells of the finest grid can be numbered this far out.
static const dio_bounds FARTHEST = {-1.05e9, -1.05e9, 1.05e9, 1.05e9};

// What moves would change the charts on every tick, so walkers meet it as they do each other.
static bool is_fixture(const dio_mover *mover, const dio_nodes *nodes)
{
    return mover->fixed && mover->solid && !mover->steered && mover->velocity.x == 0 &&
           mover->velocity.y == 0 && mover->velocity.z == 0 && dio_mover_is_a_barrier(mover) &&
           dio_mover_collides(mover, nodes);
}

dio_fixture dio_fixture_of(const dio_movers *movers, const dio_nodes *nodes, uint32_t mover)
{
    const dio_mover *body = &movers->items.items[mover];
    const dio_mover_detail *detail = movers->details.items[mover];
    dio_vec3 at = dio_nodes_world_position(nodes, body->node.index);
    return (dio_fixture){
        .bounds = dio_bounds_around(dio_flat(at), (dio_point){body->width / 2, body->depth / 2}),
        .bottom = at.z,
        .top = at.z + dio_mover_height(detail),
        .group = detail->group,
        .ignores = detail->ignores,
        .one_way = detail->one_way,
    };
}

static void list_fixtures(dio_fixtures *out, const dio_movers *movers, const dio_nodes *nodes)
{
    out->count = 0;
    for (uint32_t i = 0; i < movers->items.count; i++) {
        if (is_fixture(&movers->items.items[i], nodes)) {
            DIO_PUSH(*out, dio_fixture_of(movers, nodes, i));
        }
    }
}

static bool same_bounds(dio_bounds a, dio_bounds b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

static bool same_fixture(const dio_fixture *a, const dio_fixture *b)
{
    return same_bounds(a->bounds, b->bounds) && a->bottom == b->bottom && a->top == b->top &&
           a->group == b->group && a->ignores == b->ignores && a->one_way == b->one_way;
}

// Where two fixtures differ, one is passed over from the longer list, so that a door that opens
// does not make changes of all that follow it.
static void compare_fixtures(dio_land *land)
{
    const dio_fixtures *before = &land->earlier_fixtures, *now = &land->fixtures;
    uint32_t i = 0, j = 0;
    while (i < before->count || j < now->count) {
        uint32_t left_before = before->count - i, left_now = now->count - j;
        if (left_before && left_now && same_fixture(&before->items[i], &now->items[j])) {
            i++, j++;
        } else if (left_before > left_now) {
            DIO_PUSH(land->changes, before->items[i++].bounds);
        } else {
            DIO_PUSH(land->changes, now->items[j++].bounds);
        }
    }
}

static void survey_fixtures(dio_land *land, const dio_movers *movers, const dio_nodes *nodes)
{
    dio_fixtures spare = land->earlier_fixtures;
    land->earlier_fixtures = land->fixtures;
    land->fixtures = spare;
    list_fixtures(&land->fixtures, movers, nodes);
    compare_fixtures(land);
}

static void survey_terrain(dio_land *land)
{
    uint64_t version = dio_terrain_version(land->terrain);
    while (land->terrain_version < version && land->changes.count <= MOST_CHANGES) {
        dio_bounds change = dio_terrain_change(land->terrain, ++land->terrain_version);
        DIO_PUSH(land->changes, change);
    }
    land->terrain_version = version;
}

uint64_t dio_digest_stir(uint64_t digest, const void *words, size_t size)
{
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        digest = (digest ^ word) * 0x9e3779b97f4a7c15u;
        digest ^= digest >> 32;
    }
    return digest;
}

static void sum_up(dio_land *land)
{
    land->extent = dio_terrain_bounds(land->terrain);
    for (uint32_t i = 0; i < land->fixtures.count; i++) {
        land->extent = dio_bounds_union(land->extent, land->fixtures.items[i].bounds);
    }
    uint64_t digest = land->terrain_version * 2 + land->side_view;
    digest = dio_digest_stir(digest, &land->bounds, sizeof land->bounds);
    land->digest =
        dio_digest_stir(digest, land->fixtures.items, land->fixtures.count * sizeof(dio_fixture));
}

static dio_bounds bounds_of(const dio_movers *movers)
{
    dio_bounds bounds = movers->bounded ? movers->bounds : FARTHEST;
    bounds.right = fmin(bounds.right, FARTHEST.right);
    bounds.bottom = fmin(bounds.bottom, FARTHEST.bottom);
    return bounds;
}

void dio_land_survey(dio_land *land, const dio_movers *movers, const dio_nodes *nodes)
{
    land->changes.count = 0;
    survey_fixtures(land, movers, nodes);
    survey_terrain(land);
    dio_bounds bounds = bounds_of(movers);
    double grain = dio_terrain_grain(land->terrain);
    if (land->changes.count > MOST_CHANGES || grain != land->grain ||
        movers->side_view != land->side_view || !same_bounds(bounds, land->bounds)) {
        land->changes.count = 0;
        DIO_PUSH(land->changes, EVERYWHERE);
    }
    land->bounds = bounds;
    land->grain = grain;
    land->side_view = movers->side_view;
    sum_up(land);
}

void dio_land_free(dio_land *land)
{
    free(land->fixtures.items);
    free(land->earlier_fixtures.items);
    free(land->changes.items);
}
