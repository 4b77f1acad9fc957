// A skirmish for a level that has none.
#pragma once

#include "skirmish/battle.hpp"

namespace astarlab {

/// Two equal sides that start out of each other's sight, if the level is large enough. Each has a
/// squad for every profile, or one mixed squad. Throws InputError if there is no room.
Battle sampleBattle(const Scene& scene);

}  // namespace astarlab
