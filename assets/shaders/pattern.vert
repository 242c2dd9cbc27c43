// One rectangle, over which pattern.frag repeats a picture.
uniform vec4 corner_size;
uniform vec4 edge_laps;
uniform uint source;
uniform vec4 color;

out vec2 laps;

void main()
{
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    laps = mix(edge_laps.xy, edge_laps.zw, share);
    put_corner(corner_size.xy, vec2(corner_size.z, 0.0), vec2(0.0, corner_size.w), share,
               source, color);
}
