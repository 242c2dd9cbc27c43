// Slots of bytes in a game's data folder. At every moment of a write, whatever stops it, the old
// contents or the new are whole on the disk.
#ifndef DIO_STORE_STORE_H
#define DIO_STORE_STORE_H

#include "store/envelope.h"
#include "store/names.h"

// A folder of one game's. It is made by the first write.
typedef struct dio_store {
    dio_stored_name game;
    const char *folder; // A constant.
} dio_store;

typedef struct dio_store_use {
    size_t slots, bytes;
} dio_store_use;

// What the store's newest saves would come to, were `size` bytes written to a slot.
dio_store_use dio_store_measure(const dio_store *store, const char *slot, size_t size);

// A slot's name must have passed dio_name_check. `size` is at most DIO_LARGEST_SAVE. Fails if the
// slot holds a newer format.
bool dio_store_write(const dio_store *store, const char *slot, const void *data, size_t size,
                     dio_error *err);

// The caller frees `out->data`, which is NULL for a slot that was never written. If the slot is
// damaged this gives what was written before, and logs a warning.
bool dio_store_read(const dio_store *store, const char *slot, dio_bytes *out, dio_error *err);

bool dio_store_delete(const dio_store *store, const char *slot, dio_error *err);

// Appends the slots' names, sorted.
bool dio_store_list(const dio_store *store, dio_listing *out, dio_error *err);

#endif
