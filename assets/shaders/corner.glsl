// What every vertex shader starts with. What a game's own shader could clash with is named dio_.
uniform vec4 dio_to_clip; // A scale, then a shift.
uniform float dio_nudge;
uniform vec2 dio_texel_size;
uniform highp usampler2D dio_regions;

out vec2 dio_place;
flat out vec4 dio_limits;
flat out vec4 dio_tint;
flat out vec3 dio_page_whitening;

#ifdef DIO_LIT
uniform vec2 dio_to_light_map;

out vec2 dio_light_place;
flat out float dio_lit;
#endif

// As in engine/scene/quad.h.
const uint REGION_MASK = 0xfffffu;
const uint WASHED = 0x80000000u;
const uint SILHOUETTE = 0x40000000u;
const uint UNLIT = 0x20000000u;

const uint REGIONS_A_ROW = 1024u;

// Places the corner of a quad that lies `share` of the way along its edges.
void put_corner(vec2 corner, vec2 across, vec2 down, vec2 share, uint source, vec4 color)
{
    uint number = source & REGION_MASK;
    uvec4 region = texelFetch(dio_regions, ivec2(number % REGIONS_A_ROW, number / REGIONS_A_ROW), 0);
    vec2 start = vec2(region.x & 0xffffu, region.x >> 16);
    vec2 size = vec2(region.y & 0xffffu, region.y >> 16);

    dio_place = (start + share * size) * dio_texel_size;
    dio_limits = vec4(start + 0.5, start + size - 0.5) * dio_texel_size.xyxy;
    dio_tint = color;
    dio_page_whitening = vec3(region.z, (source & (WASHED | SILHOUETTE)) != 0u, source >= WASHED);

    // A picture at a slant has no ties to break.
    vec2 position = corner + share.x * across + share.y * down;
    position += across.x * across.y == 0.0 ? dio_nudge : 0.0;
    gl_Position = vec4(position * dio_to_clip.xy + dio_to_clip.zw, 0.0, 1.0);

#ifdef DIO_LIT
    dio_light_place = position * dio_to_light_map;
    dio_lit = float(dio_to_light_map.x > 0.0 && color.a > 0.0 && (source & UNLIT) == 0u);
#endif
}
