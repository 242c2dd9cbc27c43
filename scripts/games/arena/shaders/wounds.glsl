// Over one player's view: the corners darken, run red at a bite, and all colour drains as health runs out.
uniform float pain;
uniform float faintness;

vec4 effect(vec2 uv)
{
    vec3 color = picture(uv).rgb;
    float edge = smoothstep(0.3, 0.8, distance(uv, vec2(0.5)));
    float grey = dot(color, vec3(0.3, 0.59, 0.11));
    float pulse = faintness * (0.3 + 0.12 * sin(time * 6.0));

    color = mix(color, vec3(grey), faintness * 0.7) * (1.0 - 0.45 * edge);
    return vec4(mix(color, vec3(0.62, 0.05, 0.08), edge * max(pain * 0.55, pulse)), 1.0);
}
