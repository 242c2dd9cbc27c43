#include "formats/xml.h"

#include <expat.h>
#include <string.h>

enum { PIECE_SIZE = 1 << 20 }; // expat copies what it is given.

typedef struct builder {
    dio_xml *xml;
    XML_Parser parser;
    uint32_t open[DIO_DEEPEST_XML];
    int depth;
    int cell_depth; // Within a cell's element.
    size_t parts;
    bool has_cells; // The innermost open element has had one, so its space is only indentation.
    bool refused;
    dio_error *err;
} builder;

static void append(dio_xml *xml, const char *text, size_t length)
{
    DIO_RESERVE(xml->strings, xml->strings.count + length);
    memcpy(xml->strings.items + xml->strings.count, text, length);
    xml->strings.count += (uint32_t)length;
}

// expat may call a few more handlers before it stops.
static void refuse(builder *b)
{
    b->refused = true;
    XML_StopParser(b->parser, XML_FALSE);
}

// Whether the open element has had no child, and so is the last, with the last of the strings.
static bool in_leaf(const builder *b)
{
    return b->depth > 0 && b->open[b->depth - 1] == b->xml->elements.count - 1;
}

static dio_xml_element *last_element(const builder *b)
{
    return &b->xml->elements.items[b->xml->elements.count - 1];
}

static bool is_cell(const builder *b, const char *name)
{
    const char *parent = in_leaf(b) ? b->xml->strings.items + last_element(b)->name : "";
    return strcmp(name, "tile") == 0 &&
           (strcmp(parent, "data") == 0 || strcmp(parent, "chunk") == 0);
}

static void add_cell(builder *b, const char **attributes)
{
    const char *id = "0";
    for (; *attributes; attributes += 2) {
        id = strcmp(attributes[0], "gid") == 0 ? attributes[1] : id;
    }
    append(b->xml, id, strlen(id));
    append(b->xml, ",", 1);
    b->has_cells = true;
}

static void add_element(builder *b, const char *name, const char **attributes)
{
    dio_xml *xml = b->xml;
    if (in_leaf(b)) {
        xml->strings.count = last_element(b)->text;
    }
    dio_xml_element element = {
        .line = (uint32_t)XML_GetCurrentLineNumber(b->parser),
        .name = xml->strings.count,
    };
    append(xml, name, strlen(name) + 1);
    for (; *attributes; attributes += 2, element.attribute_count++) {
        append(xml, attributes[0], strlen(attributes[0]) + 1);
        append(xml, attributes[1], strlen(attributes[1]) + 1);
    }
    element.text = xml->strings.count;
    b->parts += 1 + element.attribute_count;
    b->open[b->depth++] = xml->elements.count;
    b->has_cells = false;
    DIO_PUSH(xml->elements, element);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    builder *b = context;
    if (b->depth + b->cell_depth == DIO_DEEPEST_XML) {
        dio_error_set(b->err, "is nested more than %d deep", DIO_DEEPEST_XML);
        refuse(b);
    } else if (b->parts > DIO_MOST_XML_PARTS) {
        dio_error_set(b->err, "has more than %d elements and attributes", DIO_MOST_XML_PARTS);
        refuse(b);
    } else if (b->cell_depth > 0) {
        b->cell_depth++;
    } else if (is_cell(b, name)) {
        add_cell(b, attributes);
        b->cell_depth = 1;
    } else {
        add_element(b, name, attributes);
    }
}

static void on_end(void *context, const char *name)
{
    (void)name;
    builder *b = context;
    if (b->cell_depth > 0) {
        b->cell_depth--;
    } else if (!b->refused) {
        if (in_leaf(b)) {
            last_element(b)->text_length = b->xml->strings.count - last_element(b)->text;
        }
        b->xml->elements.items[b->open[--b->depth]].end = b->xml->elements.count;
    }
}

static void on_text(void *context, const char *text, int length)
{
    builder *b = context;
    if (in_leaf(b) && !b->has_cells) {
        append(b->xml, text, (size_t)length);
    }
}

// Old maps name a DTD, which is never fetched. One written out in the file could declare entities.
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_internal_subset)
{
    (void)name, (void)system_id, (void)public_id;
    builder *b = context;
    if (has_internal_subset) {
        dio_error_set(b->err, "its DOCTYPE has declarations, and XML entities are not allowed");
        refuse(b);
    }
}

static void on_skipped_entity(void *context, const char *name, int is_parameter)
{
    (void)is_parameter;
    builder *b = context;
    dio_error_set(b->err, "uses &%.60s;, and XML entities are not allowed", name);
    refuse(b);
}

// expat starts again on a token that is cut in two, so pieces double while one holds it up.
static bool feed(XML_Parser parser, dio_bytes text)
{
    size_t done = 0;
    size_t piece = PIECE_SIZE;
    do {
        size_t length = piece < text.size - done ? piece : text.size - done;
        if (!XML_Parse(parser, text.data + done, (int)length, done + length == text.size)) {
            return false;
        }
        piece = XML_GetCurrentByteIndex(parser) <= (XML_Index)done ? piece * 2 : PIECE_SIZE;
        done += length;
    } while (done < text.size);
    return true;
}

bool dio_xml_parse(dio_xml *out, const char *path, dio_bytes text, dio_error *err)
{
    *out = (dio_xml){0};
    builder b = {.xml = out, .parser = XML_ParserCreate(NULL), .err = err};
    if (!b.parser) {
        dio_out_of_memory();
    }
    XML_SetUserData(b.parser, &b);
    XML_SetElementHandler(b.parser, on_start, on_end);
    XML_SetCharacterDataHandler(b.parser, on_text);
    XML_SetStartDoctypeDeclHandler(b.parser, on_doctype);
    XML_SetSkippedEntityHandler(b.parser, on_skipped_entity);
    bool parsed = feed(b.parser, text);
    if (!parsed) {
        dio_error_set(err, "%s:%lu: %s%s", path, (unsigned long)XML_GetCurrentLineNumber(b.parser),
                      b.refused ? "" : "invalid XML: ",
                      b.refused ? err->message : XML_ErrorString(XML_GetErrorCode(b.parser)));
    }
    XML_ParserFree(b.parser);
    return parsed;
}

void dio_xml_free(dio_xml *xml)
{
    free(xml->elements.items);
    free(xml->strings.items);
    *xml = (dio_xml){0};
}
