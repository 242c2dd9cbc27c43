#include "text/caret.h"

#include <math.h>

// Before one of a line's clusters, or after the last.
typedef struct place {
    uint32_t line, cluster;
} place;

static const dio_cluster *cluster_at(const dio_text_block *block, place at)
{
    return &block->clusters[block->lines[at.line].first_cluster + at.cluster];
}

static uint32_t offset_of(const dio_text_block *block, place at)
{
    const dio_line *line = &block->lines[at.line];
    return at.cluster < line->cluster_count ? cluster_at(block, at)->byte : line->end;
}

static float x_of(const dio_text_block *block, place at)
{
    float left = dio_line_corner(block, at.line).x;
    if (at.cluster < block->lines[at.line].cluster_count) {
        return left + cluster_at(block, at)->from;
    }
    return at.cluster > 0 ? left + cluster_at(block, (place){at.line, at.cluster - 1})->to : left;
}

static place find_place(const dio_text_block *block, uint32_t offset)
{
    place at = {0};
    while (at.line + 1 < block->line_count && block->lines[at.line + 1].start <= offset) {
        at.line++;
    }
    while (at.cluster < block->lines[at.line].cluster_count &&
           offset_of(block, (place){at.line, at.cluster + 1}) <= offset) {
        at.cluster++;
    }
    return at;
}

dio_vec2 dio_caret_position(const dio_text_block *block, uint32_t offset)
{
    place at = find_place(block, offset);
    return (dio_vec2){x_of(block, at), dio_line_corner(block, at.line).y};
}

uint32_t dio_caret_at(const dio_text_block *block, dio_vec2 point)
{
    float between = (block->line_step - block->line_height) / 2;
    float line = block->line_step > 0 ? (point.y - block->top + between) / block->line_step : 0;
    place nearest = {(uint32_t)dio_max(0, dio_min(line, (float)(block->line_count - 1))), 0};
    for (place at = nearest; at.cluster <= block->lines[at.line].cluster_count; at.cluster++) {
        if (fabsf(x_of(block, at) - point.x) < fabsf(x_of(block, nearest) - point.x)) {
            nearest = at;
        }
    }
    return offset_of(block, nearest);
}

uint32_t dio_caret_step(const dio_text_block *block, uint32_t offset, int count)
{
    place at = find_place(block, offset);
    for (; count > 0 && offset_of(block, at) < block->lines[block->line_count - 1].end; count--) {
        bool at_end = at.cluster == block->lines[at.line].cluster_count;
        at = at_end ? (place){at.line + 1, 0} : (place){at.line, at.cluster + 1};
    }
    for (; count < 0 && offset_of(block, at) > 0; count++) {
        at = at.cluster == 0 ? (place){at.line - 1, block->lines[at.line - 1].cluster_count}
                             : (place){at.line, at.cluster - 1};
    }
    return offset_of(block, at);
}
