#include "scene/lights.h"

#include <string.h>

#include "scene/eye.h"

// Keeps a glow's numbers finite, however far a chain of scales has stretched it.
static const double WIDEST = 1e15;

bool dio_lights_add(dio_lights *lights, dio_handle node, dio_handle owner, dio_handle *out,
                    dio_error *err)
{
    if (dio_slots_used(&lights->slots) >= DIO_MOST_LIGHTS) {
        return dio_fail(err, "a world holds at most %d lights", DIO_MOST_LIGHTS);
    }
    *out = dio_slots_take(&lights->slots);
    lights->list.count = lights->slots.generations.count;
    DIO_RESERVE(lights->list, lights->list.count);
    lights->list.items[out->index] =
        (dio_light){DIO_PLAIN_SHINE, node, owner, .visible = true, .active = true};
    return true;
}

void dio_lights_remove(dio_lights *lights, uint32_t light)
{
    lights->list.items[light].active = false;
    dio_slots_release(&lights->slots, light);
}

void dio_lights_flare(dio_lights *lights, dio_flare flare)
{
    if (lights->flares.count == DIO_MOST_FLARES) {
        memmove(lights->flares.items, lights->flares.items + 1,
                --lights->flares.count * sizeof flare);
    }
    DIO_PUSH(lights->flares, flare);
}

void dio_lights_advance(dio_lights *lights, double seconds)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lights->flares.count; i++) {
        dio_flare flare = lights->flares.items[i];
        // One that ends in this tick is still seen by the frames that lag behind it.
        if (flare.age < flare.seconds) {
            flare.age += seconds;
            lights->flares.items[kept++] = flare;
        }
    }
    lights->flares.count = kept;
    lights->step_seconds = seconds;
}

void dio_lights_reset(dio_lights *lights)
{
    lights->ambient = DIO_WHITE;
    lights->flares.count = 0;
}

void dio_lights_free(dio_lights *lights)
{
    dio_slots_free(&lights->slots);
    free(lights->list.items);
    free(lights->flares.items);
    *lights = (dio_lights){0};
}

static void add_glow(dio_lighting *lighting, const dio_eye *eye, dio_shine shine, dio_transform at)
{
    dio_point centre = {at.position.x, at.position.y - at.position.z};
    double length = shine.radius * at.pose.scale_x;
    double width = shine.radius * at.pose.scale_y;
    double reach = fmax(fabs(length), fabs(width));
    double strength = shine.intensity * shine.color.alpha / (255.0 * 255.0);
    bool is_seen = centre.x + reach > eye->seen.left && centre.x - reach < eye->seen.right &&
                   centre.y + reach > eye->seen.top && centre.y - reach < eye->seen.bottom;
    if (is_seen && strength > 0 && shine.cone > 0 && reach > 0 && reach < WIDEST) {
        double cosine = cos(at.pose.rotation);
        double sine = sin(at.pose.rotation);
        centre = dio_eye_place(eye, centre.x, centre.y);
        DIO_PUSH(lighting->glows, (dio_glow){{(float)centre.x, (float)centre.y},
                                             {(float)(cosine * length), (float)(sine * length)},
                                             {(float)(-sine * width), (float)(cosine * width)},
                                             (float)(shine.color.red * strength),
                                             (float)(shine.color.green * strength),
                                             (float)(shine.color.blue * strength),
                                             (float)shine.cone});
    }
}

static bool is_shining(const dio_light *light, const dio_nodes *nodes)
{
    return light->active && light->visible && dio_slots_holds(&nodes->slots, light->node) &&
           dio_slots_holds(&nodes->slots, light->owner) && !nodes->items[light->owner.index].hidden;
}

static dio_transform place_of(const dio_light *light, const dio_nodes *nodes, double lag)
{
    dio_transform at = dio_nodes_world(nodes, light->node.index, lag);
    if (light->offset.x != 0 || light->offset.y != 0) {
        dio_transform turn = {.pose = dio_nodes_world(nodes, light->owner.index, lag).pose};
        dio_transform offset = {{light->offset.x, light->offset.y, 0}, DIO_PLAIN_POSE};
        dio_vec3 shift = dio_transform_compose(turn, offset).position;
        at.position.x += shift.x;
        at.position.y += shift.y;
    }
    return at;
}

void dio_lighting_gather(dio_lighting *lighting, const dio_lights *lights, const dio_nodes *nodes,
                         const dio_camera *camera, double lag)
{
    dio_eye eye = dio_eye_of(camera);
    lighting->glows.count = 0;
    for (uint32_t i = 0; i < lights->list.count; i++) {
        const dio_light *light = &lights->list.items[i];
        if (is_shining(light, nodes)) {
            add_glow(lighting, &eye, light->shine, place_of(light, nodes, lag));
        }
    }
    for (uint32_t i = 0; i < lights->flares.count; i++) {
        dio_flare flare = lights->flares.items[i];
        flare.shine.intensity *=
            1 - fmax(flare.age - lag * lights->step_seconds, 0) / flare.seconds;
        add_glow(lighting, &eye, flare.shine, (dio_transform){flare.position, DIO_PLAIN_POSE});
    }
    dio_color ambient = lighting->ambient = lights->ambient;
    lighting->in_effect =
        lighting->glows.count > 0 || (ambient.red & ambient.green & ambient.blue) != 255;
}
