// For a game's own shader, which sees a whole frame as it was drawn: not trimmed, nor stored
// sideways. One instance is a quad with its dio_framing, or else a view.
layout(location = 0) in vec4 dio_corner_across;
layout(location = 1) in vec2 dio_down;
layout(location = 2) in uint dio_source;
layout(location = 3) in vec4 dio_color;
layout(location = 4) in vec4 dio_content;
layout(location = 5) in vec3 dio_size_rotated;

uniform vec4 dio_view_area; // In the pixels of what is sampled. It has no size for a sprite.
uniform vec2 dio_view_size;

out vec2 dio_uv;
flat out mat3x2 dio_uv_to_place;
flat out vec4 dio_stored; // The part of the frame that has pixels.
flat out vec2 texel;
flat out vec2 frame_size;

void put_view()
{
    vec2 size = dio_view_area.zw;
    put_corner(dio_view_area.xy, vec2(size.x, 0.0), vec2(0.0, size.y), dio_uv, UNLIT, vec4(1.0));

    // OpenGL counts rows from the bottom.
    vec2 extent = size * dio_texel_size;
    vec2 start = vec2(0.0, 1.0) + vec2(1.0, -1.0) * dio_view_area.xy * dio_texel_size;
    dio_uv_to_place = mat3x2(extent.x, 0.0, 0.0, -extent.y, start);
    dio_limits = start.xyxy + vec4(0.0, -extent.y, extent.x, 0.0) +
                 vec4(dio_texel_size, -dio_texel_size) / 2.0;
    dio_page_whitening = vec3(0.0);
    dio_stored = vec4(0.0, 0.0, 1.0, 1.0);
    texel = 1.0 / size;
    frame_size = dio_view_size;
}

void put_sprite()
{
    vec2 scale = 1.0 / (dio_content.zw - dio_content.xy);
    vec2 shift = -dio_content.xy * scale;
    mat3x2 to_share = dio_size_rotated.z > 0.0
                          ? mat3x2(0.0, scale.x, -scale.y, 0.0, 1.0 - shift.y, shift.x)
                          : mat3x2(scale.x, 0.0, 0.0, scale.y, shift);
    put_corner(dio_corner_across.xy, dio_corner_across.zw, dio_down, to_share * vec3(dio_uv, 1.0),
               dio_source, dio_color);

    vec2 extent = dio_limits.zw - dio_limits.xy + dio_texel_size;
    dio_uv_to_place = mat2(extent.x, 0.0, 0.0, extent.y) * to_share;
    dio_uv_to_place[2] += dio_limits.xy - dio_texel_size / 2.0;
    dio_stored = dio_content;
    frame_size = dio_size_rotated.xy;
    texel = 1.0 / frame_size;
}

void main()
{
    dio_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    if (dio_view_area.z > 0.0) {
        put_view();
    } else {
        put_sprite();
    }
}
