// One instance is one line of a scan (engine/scene/scan.h), and every six vertices are one cell.
uniform highp usampler2D dio_cells;   // Each is a place in the palette. They wrap around.
uniform highp usampler2D dio_palette; // Two texels are one quad, from the bottom left of a cell.
uniform ivec4 held;                   // The first column and row that is held, and the last.
uniform ivec2 spots[4];               // The first of lines 0 and 1, then along, then down.
uniform vec2 feet[4];
uniform float stride;
uniform uint material;
uniform uint layer_flags;
uniform vec4 layer_color;

const uint QUADS_A_ROW = 512u;

void main()
{
    int along = gl_VertexID / 6;
    int down = gl_InstanceID >> 1;
    bool odd = (gl_InstanceID & 1) == 1;
    ivec2 spot = (odd ? spots[1] : spots[0]) + along * spots[2] + down * spots[3];
    vec2 foot = (odd ? feet[1] : feet[0]) + float(along) * feet[2] + float(down) * feet[3];

    bool is_held = spot == clamp(spot, held.xy, held.zw);
    uint entry = is_held ? texelFetch(dio_cells, spot & (textureSize(dio_cells, 0) - 1), 0).r : 0u;
    ivec2 at = ivec2(entry % QUADS_A_ROW * 2u, entry / QUADS_A_ROW);
    vec4 corner_across = uintBitsToFloat(texelFetch(dio_palette, at, 0)) * stride;
    uvec4 rest = texelFetch(dio_palette, at + ivec2(1, 0), 0);
    vec4 color = vec4(rest.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.0;

    // The corners go 0 1 2, 2 1 3, as in a strip. Another material's are all at one point.
    int vertex = rest.z >> 20 == material ? gl_VertexID - along * 6 : 0;
    vec2 share = vec2(ivec2(0x32, 0x2c) >> vertex & 1);
    put_corner(foot + corner_across.xy, corner_across.zw, uintBitsToFloat(rest.xy) * stride, share,
               rest.z | layer_flags, color * layer_color);
}
