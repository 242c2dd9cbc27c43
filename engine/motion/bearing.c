#include "motion/bearing.h"

uint32_t dio_platform_mover(const dio_movers *movers, const dio_nodes *nodes, dio_handle node)
{
    uint32_t mover = dio_slots_holds(&nodes->slots, node)
                         ? dio_movers_chief(movers, nodes, node.index)
                         : DIO_NONE;
    if (mover == DIO_NONE) {
        return DIO_NONE;
    }
    const dio_mover *item = &movers->items.items[mover];
    bool carries = item->fixed && item->solid && dio_mover_collides(item, nodes) &&
                   movers->details.items[mover]->tracked;
    return carries ? mover : DIO_NONE;
}

dio_bearing dio_bearing_of(const dio_movers *movers, const dio_nodes *nodes, uint32_t node)
{
    dio_bearing bearing = {.at = nodes->positions[node]};
    uint32_t mover = dio_movers_chief(movers, nodes, node);
    if (mover == DIO_NONE) {
        return bearing;
    }
    const dio_mover_detail *detail = movers->details.items[mover];
    bearing.velocity = movers->items.items[mover].velocity;
    bearing.on_ground = movers->items.items[mover].on_ground;
    bearing.drops = detail->drops;
    if (dio_slots_holds(&movers->slots, detail->platform)) {
        dio_handle platform = movers->items.items[detail->platform.index].node;
        uint32_t carrier = dio_platform_mover(movers, nodes, platform);
        if (carrier != DIO_NONE) {
            bearing.platform = platform;
            bearing.rides = detail->support.generation != 0;
            bearing.base = movers->details.items[carrier]->place;
        }
    }
    return bearing;
}

void dio_bearing_impose(const dio_bearing *bearing, dio_movers *movers, dio_nodes *nodes,
                        uint32_t node)
{
    nodes->positions[node] = bearing->at;
    uint32_t mover = dio_movers_chief(movers, nodes, node);
    if (mover == DIO_NONE) {
        return;
    }
    dio_mover_detail *detail = dio_movers_own_detail(movers, mover);
    uint32_t carrier = dio_platform_mover(movers, nodes, bearing->platform);
    movers->items.items[mover].velocity = bearing->velocity;
    movers->items.items[mover].on_ground = bearing->on_ground;
    detail->drops = bearing->drops;
    detail->platform =
        carrier == DIO_NONE ? (dio_handle){0} : dio_slots_handle(&movers->slots, carrier);
    detail->support = bearing->rides ? detail->platform : (dio_handle){0};
}
