// One instance is one dio_glow (engine/scene/lights.h).
layout(location = 0) in vec2 centre;
layout(location = 1) in vec4 ahead_aside;
layout(location = 2) in vec4 color_cone;

uniform vec2 dio_to_light_map;

out vec2 away; // From the centre, in radii. The light points along x.
flat out vec3 color;
flat out vec2 cone; // The cosines of the angles at which it ends, and is full.

void main()
{
    const float PI = 3.14159;
    float half_cone = color_cone.w / 2.0;
    cone = half_cone < PI ? cos(half_cone * vec2(1.0, 0.5)) + vec2(0.0, 1e-5) : vec2(-3.0, -2.0);
    color = color_cone.rgb;

    // A narrow cone needs only a part of the square.
    vec2 share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 reach = vec2(min(cone.x, 0.0), -sin(min(half_cone, PI / 2.0)));
    away = mix(max(reach, -1.0), vec2(1.0, -reach.y), share);

    vec2 position = centre + away.x * ahead_aside.xy + away.y * ahead_aside.zw;
    gl_Position = vec4(position * dio_to_light_map * 2.0 - 1.0, 0.0, 1.0);
}
