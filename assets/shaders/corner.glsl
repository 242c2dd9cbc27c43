// What every vertex shader starts with.
uniform vec4 to_clip; // A scale, then a shift.
uniform float nudge;
uniform vec2 texel_size;
uniform highp usampler2D regions;

out vec2 place;
flat out vec4 limits;
flat out vec4 tint;
flat out vec2 page_wash;

const uint REGION_MASK = 0xfffffu;
const uint REGIONS_A_ROW = 1024u;

// Places the corner of a quad (engine/scene/quad.h) that lies `share` of the way along its edges.
void put_corner(vec2 corner, vec2 across, vec2 down, vec2 share, uint source, vec4 color)
{
    uint number = source & REGION_MASK;
    uvec4 region = texelFetch(regions, ivec2(number % REGIONS_A_ROW, number / REGIONS_A_ROW), 0);
    vec2 start = vec2(region.x & 0xffffu, region.x >> 16);
    vec2 size = vec2(region.y & 0xffffu, region.y >> 16);

    place = (start + share * size) * texel_size;
    limits = vec4(start + 0.5, start + size - 0.5) * texel_size.xyxy;
    tint = color;
    page_wash = vec2(region.z, source >> 31);

    // A picture at a slant has no ties to break.
    vec2 position = corner + share.x * across + share.y * down;
    position += across.x * across.y == 0.0 ? nudge : 0.0;
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
