// A level's XML, as a list of its elements. One that declares entities is refused.
#ifndef DIO_FORMATS_XML_H
#define DIO_FORMATS_XML_H

#include "files/files.h"

enum { DIO_DEEPEST_XML = 128, DIO_MOST_XML_PARTS = 1 << 24 }; // Elements and their attributes.

typedef struct dio_xml_element {
    uint32_t line;
    uint32_t name; // In `strings`. Each attribute's name and value follow it, each ended by a zero.
    uint32_t attribute_count;
    uint32_t text, text_length; // In `strings`. An element with children has none.
    uint32_t end;               // The first element after it that is not within it.
} dio_xml_element;

// {0} is empty.
typedef struct dio_xml {
    DIO_ARRAY(dio_xml_element) elements; // In the order in which they open, so the root is first.
    DIO_ARRAY(char) strings;
} dio_xml;

// Tiled's oldest encoding has an element for each cell. So a <tile gid="7"/> in a <data> or a
// <chunk> becomes "7," in its parent's text. Free `out` even after a failure.
bool dio_xml_parse(dio_xml *out, const char *path, dio_bytes text, dio_error *err);

void dio_xml_free(dio_xml *xml);

#endif
