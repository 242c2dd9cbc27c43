#include "lua/scout.h"

enum { MOST_ENTRY_BITS = 5 }; // A larger table is a collection, of which a hook reads little.

static void ask_for_table(dio_scout *scout, dio_scout_party *party, struct dio_scouted scouted)
{
    uintptr_t line = (uintptr_t)scouted.table / DIO_CACHE_LINE;
    const dio_raw_table **seen = &scout->seen[line % DIO_COUNT(scout->seen)];
    if (*seen != scouted.table && party->count < DIO_SCOUT_MOST_TABLES) {
        DIO_PREFETCH(scouted.table);
        *seen = scouted.table;
        party->tables[party->count++] = scouted;
    }
}

static size_t entries_worth_fetching(const dio_raw_table *table)
{
    return table->entry_bits <= MOST_ENTRY_BITS ? dio_raw_table_entry_count(table) : 0;
}

static void ask_for_entries(const dio_raw_table *table)
{
    const char *bytes = (const char *)table->entries;
    size_t size = entries_worth_fetching(table) * sizeof *table->entries;
    for (size_t offset = 0; offset < size; offset += DIO_CACHE_LINE) {
        DIO_PREFETCH(bytes + offset);
    }
    DIO_PREFETCH(bytes + size - (size > 0));
}

static void ask_for_tables_in(dio_scout *scout, dio_scout_party *party, struct dio_scouted holder)
{
    size_t count = holder.depth < DIO_SCOUT_DEPTH ? entries_worth_fetching(holder.table) : 0;
    for (const dio_raw_entry *entry = holder.table->entries; count > 0; count--, entry++) {
        if (entry->value_tag == DIO_TAG_TABLE) {
            ask_for_table(scout, party, (struct dio_scouted){entry->value.table, holder.depth + 1});
        }
    }
}

void dio_scout_step(dio_scout *scout, const dio_heap *heap, const dio_raw_table *object)
{
    unsigned turn = scout->steps++;
    dio_scout_party *asked = &scout->parties[turn % 3];
    dio_scout_party *opened = &scout->parties[(turn + 2) % 3];
    dio_scout_party *read = &scout->parties[(turn + 1) % 3];
    asked->count = 0;
    // The last hook may have had any of them collected.
    if (scout->objects_freed != heap->objects_freed) {
        scout->objects_freed = heap->objects_freed;
        opened->count = read->count = 0;
    }
    if (object) {
        ask_for_table(scout, asked, (struct dio_scouted){object, 1});
    }
    for (int i = 0; i < opened->count; i++) {
        ask_for_entries(opened->tables[i].table);
    }
    for (int i = 0; i < read->count; i++) {
        ask_for_tables_in(scout, asked, read->tables[i]);
    }
}
