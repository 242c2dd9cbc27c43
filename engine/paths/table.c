#include "paths/table.h"

static void grow(dio_table *table)
{
    dio_table larger = {.capacity = table->capacity ? table->capacity * 2 : 64, .era = 1};
    larger.entries = dio_alloc(larger.capacity, sizeof *larger.entries);
    larger.count = table->count;
    for (uint32_t i = 0; i < table->capacity; i++) {
        dio_table_entry entry = table->entries[i];
        if (entry.era == table->era) {
            entry.era = larger.era;
            *dio_table_probe(&larger, entry.key) = entry;
        }
    }
    free(table->entries);
    *table = larger;
}

void dio_table_add(dio_table *table, uint64_t key, uint32_t value)
{
    if (table->count >= table->capacity / 2) {
        grow(table);
    }
    *dio_table_probe(table, key) = (dio_table_entry){key, value, table->era};
    table->count++;
}

void dio_table_clear(dio_table *table)
{
    table->count = 0;
    if (++table->era == 0) {
        free(table->entries);
        *table = (dio_table){0};
    }
}
