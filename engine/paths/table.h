// A hash table from 64-bit keys to indices, which is emptied in constant time.
#ifndef DIO_PATHS_TABLE_H
#define DIO_PATHS_TABLE_H

#include "base/slots.h"

typedef struct dio_table_entry {
    uint64_t key;
    uint32_t value;
    uint32_t era; // It is in use if this is the table's.
} dio_table_entry;

// {0} is empty. free(table.entries) ends it.
typedef struct dio_table {
    dio_table_entry *entries;
    uint32_t capacity, count, era;
} dio_table;

// The entry that holds a key, or the one that would. The table must have a capacity.
static inline dio_table_entry *dio_table_probe(const dio_table *table, uint64_t key)
{
    uint32_t at = (uint32_t)(((key ^ key >> 29) * 0x9e3779b97f4a7c15u) >> 36);
    for (;; at++) {
        dio_table_entry *entry = &table->entries[at & (table->capacity - 1)];
        if (entry->era != table->era || entry->key == key) {
            return entry;
        }
    }
}

// DIO_NONE if it has no such key.
static inline uint32_t dio_table_get(const dio_table *table, uint64_t key)
{
    if (table->count == 0) {
        return DIO_NONE;
    }
    const dio_table_entry *entry = dio_table_probe(table, key);
    return entry->era == table->era ? entry->value : DIO_NONE;
}

// The key must be new.
void dio_table_add(dio_table *table, uint64_t key, uint32_t value);
void dio_table_clear(dio_table *table);

#endif
