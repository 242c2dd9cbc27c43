#include "map/form.h"

static uint8_t first_said(uint8_t inner, uint8_t outer)
{
    return inner ? inner : outer;
}

dio_form dio_form_within(dio_form outer, dio_form inner)
{
    return (dio_form){
        .z = outer.z + inner.z,
        .solid_height = inner.has_solid_height ? inner.solid_height : outer.solid_height,
        .has_solid_height = inner.has_solid_height || outer.has_solid_height,
        .rise = inner.rise > 0 ? inner.rise : outer.rise,
        .steps = inner.steps ? inner.steps : outer.steps,
        .stairs = first_said(inner.stairs, outer.stairs),
        .standing = first_said(inner.standing, outer.standing),
        .foot = first_said(inner.foot, outer.foot),
        .solid = first_said(inner.solid, outer.solid),
        .filled = first_said(inner.filled, outer.filled),
        .one_way = first_said(inner.one_way, outer.one_way),
        .above = first_said(inner.above, outer.above),
    };
}
