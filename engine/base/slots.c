#include "base/slots.h"

#include <assert.h>

dio_handle dio_slots_take(dio_slots *slots)
{
    uint32_t index = slots->generations.count;
    if (slots->vacant.count > 0) {
        index = slots->vacant.items[--slots->vacant.count];
    } else {
        DIO_PUSH(slots->generations, 0);
    }
    return (dio_handle){index, ++slots->generations.items[index]};
}

void dio_slots_release(dio_slots *slots, uint32_t index)
{
    assert(slots->generations.items[index] % 2 == 1);
    slots->generations.items[index]++;
    DIO_PUSH(slots->vacant, index);
}

void dio_slots_free(dio_slots *slots)
{
    free(slots->generations.items);
    free(slots->vacant.items);
    *slots = (dio_slots){0};
}
