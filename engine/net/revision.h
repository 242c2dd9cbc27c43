// Which of a map's cells play has changed, at a bit each, and those cells as bytes for a client.
#ifndef DIO_NET_REVISION_H
#define DIO_NET_REVISION_H

#include "map/map.h"
#include "net/bytes.h"

// Each cell of these stands for DIO_CHUNK_SIDE of the layer's, side by side.
typedef struct dio_layer_revision {
    dio_cells ever, lately;
} dio_layer_revision;

// {0} is that of a map as it was read.
typedef struct dio_revision {
    dio_layer_revision *layers; // One for each of the map's, from the first change on.
    uint32_t layer_count;
    bool is_followed; // Until it has been packed whole, nobody needs to know what is new.
    bool has_news;
    size_t bytes; // That it holds.
} dio_revision;

void dio_revision_note(dio_revision *revision, const dio_map *map, dio_edit where);
void dio_revision_free(dio_revision *revision);

typedef void dio_revision_sink(void *context, const uint8_t *bytes, size_t size);

// Every cell that has ever changed, or those that have since the last call for the news.
void dio_revision_pack_all(dio_revision *revision, const dio_map *map, dio_revision_sink *sink,
                           void *context);
void dio_revision_pack_news(dio_revision *revision, const dio_map *map, dio_revision_sink *sink,
                            void *context);

// Some cells of one row.
typedef struct dio_strip {
    dio_edit start;
    uint32_t changed; // Bit n is for the cell n columns on.
    dio_cell cells[DIO_CHUNK_SIDE];
} dio_strip;

// False if the bytes are not a strip on one of this map's layers.
bool dio_revision_unpack(dio_reader *from, const dio_map *map, dio_strip *out);

// The same for equal tiles and notes, whatever edits led to them. It is no defence against a liar.
uint64_t dio_map_checksum(const dio_map *map, const char *note, size_t note_size);

#endif
