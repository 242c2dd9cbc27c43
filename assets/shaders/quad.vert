// One instance is one quad; its four corners come from the vertex number.
layout(location = 0) in vec4 corner_across;
layout(location = 1) in vec2 down;
layout(location = 2) in uint source;
layout(location = 3) in vec4 color;

void main()
{
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    put_corner(corner_across.xy, corner_across.zw, down, share, source, color);
}
