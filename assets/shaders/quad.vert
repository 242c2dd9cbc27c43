// One instance is one quad; its four corners come from the vertex number.
layout(location = 0) in vec4 corner_across;
layout(location = 1) in vec2 down;
layout(location = 2) in uint source;
layout(location = 3) in vec4 color;

uniform vec4 to_clip; // A scale, then a shift.
uniform vec2 texel_size;
uniform highp usampler2D regions;

out vec2 place;
flat out vec4 limits;
flat out vec4 tint;
flat out float page;

const uint REGION_MASK = 0xfffffu;
const uint REGIONS_A_ROW = 1024u;

void main()
{
    uint number = source & REGION_MASK;
    uvec4 region = texelFetch(regions, ivec2(number % REGIONS_A_ROW, number / REGIONS_A_ROW), 0);
    vec2 start = vec2(region.x & 0xffffu, region.x >> 16);
    vec2 size = vec2(region.y & 0xffffu, region.y >> 16);
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);

    place = (start + share * size) * texel_size;
    limits = vec4(start + 0.5, start + size - 0.5) * texel_size.xyxy;
    tint = color;
    page = float(region.z);

    vec2 position = corner_across.xy + share.x * corner_across.zw + share.y * down;
    gl_Position = vec4(position * to_clip.xy + to_clip.zw, 0.0, 1.0);
}
