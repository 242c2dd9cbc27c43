// Generational handles over the indices of a packed array, which the user of the slots keeps.
#ifndef DIO_BASE_SLOTS_H
#define DIO_BASE_SLOTS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

// The index of nothing.
#define DIO_NONE UINT32_MAX

// Copy freely. {0} is null. Releasing a slot makes every copy of its handle stale.
typedef struct dio_handle {
    uint32_t index;
    uint32_t generation;
} dio_handle;

// {0} is empty. A slot's generation is odd while it is in use.
typedef struct dio_slots {
    DIO_ARRAY(uint32_t) generations;
    DIO_ARRAY(uint32_t) vacant;
} dio_slots;

// Takes a vacant slot, or else the index after the last.
dio_handle dio_slots_take(dio_slots *slots);
void dio_slots_release(dio_slots *slots, uint32_t index);
void dio_slots_free(dio_slots *slots);

static inline uint32_t dio_slots_used(const dio_slots *slots)
{
    return slots->generations.count - slots->vacant.count;
}

static inline dio_handle dio_slots_handle(const dio_slots *slots, uint32_t index)
{
    return (dio_handle){index, slots->generations.items[index]};
}

static inline bool dio_slots_holds(const dio_slots *slots, dio_handle handle)
{
    return handle.index < slots->generations.count && handle.generation % 2 == 1 &&
           slots->generations.items[handle.index] == handle.generation;
}

#endif
