#include "render/textures.h"

enum { REGIONS_A_ROW = 1024 }; // As in corner.glsl.

static void allocate(dio_texture *texture, int width, int height, uint32_t layers)
{
    if (!texture->name) {
        glGenTextures(1, &texture->name);
    }
    *texture = (dio_texture){texture->name, width, height, layers, true};
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture->name);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, width, height, (GLsizei)layers, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
}

// Returns whether the pages were made anew, and so are blank.
static bool grow_pages(dio_texture *pages, uint32_t page_count)
{
    if (page_count <= pages->layers) {
        return false;
    }
    uint32_t layers = page_count + page_count / 2;
    allocate(pages, DIO_PAGE_SIDE, DIO_PAGE_SIDE,
             layers < DIO_MOST_PAGES ? layers : DIO_MOST_PAGES);
    return true;
}

static void upload_picture(dio_textures *textures, const dio_placement *placement)
{
    dio_texture *texture = &textures->items[placement->texture];
    const dio_picture *picture = &placement->picture;
    if (placement->texture != 0) {
        allocate(texture, picture->width, picture->height, 1);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture->name);
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, placement->x, placement->y, (GLint)placement->page,
                    picture->width, picture->height, 1, GL_RGBA, GL_UNSIGNED_BYTE, picture->rgba);
}

static void upload_pictures(dio_textures *textures, const dio_layout *layout)
{
    glActiveTexture(GL_TEXTURE0 + DIO_PAGES_UNIT);
    bool blank = grow_pages(&textures->items[0], layout->page_count);
    for (int i = 1; i < DIO_MOST_TEXTURES; i++) {
        textures->items[i].in_use = false;
    }
    for (uint32_t i = 0; i < layout->placement_count; i++) {
        const dio_placement *placement = &layout->placements[i];
        if (!placement->picture.rgba) {
            continue;
        }
        textures->items[placement->texture].in_use = true;
        if (placement->version > textures->version || (blank && placement->texture == 0)) {
            upload_picture(textures, placement);
        }
    }
    for (int i = 1; i < DIO_MOST_TEXTURES; i++) {
        if (textures->items[i].name && !textures->items[i].in_use) {
            glDeleteTextures(1, &textures->items[i].name);
            textures->items[i] = (dio_texture){0};
        }
    }
}

void dio_table_bind(GLuint *name, int unit)
{
    bool is_new = *name == 0;
    if (is_new) {
        glGenTextures(1, name);
    }
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, *name);
    if (is_new) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
}

static void upload_regions(dio_textures *textures, const dio_layout *layout)
{
    size_t rows = layout->region_count / REGIONS_A_ROW + 1;
    uint32_t(*texels)[4] = dio_alloc(rows * REGIONS_A_ROW, sizeof *texels);
    for (uint32_t i = 0; i < layout->region_count; i++) {
        dio_region region = layout->regions[i];
        texels[i][0] = region.x | (uint32_t)region.y << 16;
        texels[i][1] = region.width | (uint32_t)region.height << 16;
        texels[i][2] = region.page;
    }
    dio_table_bind(&textures->regions, DIO_REGIONS_UNIT);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, REGIONS_A_ROW, (GLsizei)rows, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_INT, texels);
    free(texels);
}

bool dio_textures_update(dio_textures *textures, const dio_atlas *atlas, dio_error *err)
{
    dio_layout layout = dio_atlas_layout(atlas);
    if (layout.version == textures->version) {
        return true;
    }
    upload_pictures(textures, &layout);
    upload_regions(textures, &layout);
    textures->version = layout.version;
    if (glGetError() != GL_NO_ERROR) {
        GLint longest = 0;
        glGetIntegerv(GL_MAX_TEXTURE_SIZE, &longest);
        return dio_fail(err,
                        "the graphics card cannot hold the game's images: it is out of memory, or "
                        "one is over its limit of %d pixels a side",
                        longest);
    }
    return true;
}

void dio_textures_free(dio_textures *textures)
{
    for (int i = 0; i < DIO_MOST_TEXTURES; i++) {
        glDeleteTextures(1, &textures->items[i].name);
    }
    glDeleteTextures(1, &textures->regions);
}
