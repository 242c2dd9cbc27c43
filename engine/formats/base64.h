#ifndef DIO_FORMATS_BASE64_H
#define DIO_FORMATS_BASE64_H

#include "files/files.h"

// White space is passed over, and padding is optional. On failure `*out` is untouched.
bool dio_base64_decode(const char *text, size_t length, dio_bytes *out, dio_error *err);

#endif
