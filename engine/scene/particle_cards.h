// The particles that one camera sees, each as a card of one quad.
#ifndef DIO_SCENE_PARTICLE_CARDS_H
#define DIO_SCENE_PARTICLE_CARDS_H

#include "order/card.h"
#include "scene/eye.h"
#include "scene/particles.h"

// The caller frees `items`.
typedef DIO_ARRAY(uint32_t) dio_particle_indices;

// `cards` and `quads` have room for every particle. `seen` gets the index of each one written.
void dio_particles_gather(const dio_particles *particles, const dio_eye *eye, double lag,
                          dio_card *cards, dio_quad *quads, dio_particle_indices *seen);

#endif
