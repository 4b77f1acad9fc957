// A model of someone's search: its conventions, its H, and how it departs from a correct A*. A log
// is judged by asking which models could have printed it.
#pragma once

#include <cstdint>
#include <functional>
#include <numbers>

#include "astarlab/world/grid.hpp"
#include "base/node.hpp"
#include "diagnosis/log.hpp"

namespace astarlab {

/// How terrain enters the cost of a step.
enum class Pricing : std::uint8_t {
    Entered,  ///< the length times the cost of the cell that is entered, as in this program
    Mean,     ///< times the mean of the two cells' costs
    Added,    ///< plus whatever the entered cell costs above 1
    // These two are faults.
    Left,
    Ignored,
};

/// Choices that a correct program is free to make.
struct Conventions {
    LogAxes axes;
    bool backward = false;  ///< it searches from the goal to the start
    Diagonal diagonal = Diagonal::NoCut;
    StepLengths steps;
    Pricing pricing = Pricing::Entered;

    friend bool operator==(const Conventions&, const Conventions&) = default;
};

enum class DistanceKind : std::uint8_t {
    Zero,
    Manhattan,
    Octile,
    Chebyshev,
    Euclidean,
    Squared,
    Hex,
    // These two come from `lookup`.
    Logged,
    Given,  ///< by the scene: its settings, or a graph's own values
};

enum class Rounding : std::uint8_t { None, Down, Nearest };

struct HModel {
    DistanceKind kind = DistanceKind::Zero;
    double scale = 1;
    double diagonal = std::numbers::sqrt2;  ///< of an octile distance
    Rounding rounding = Rounding::None;
    double weight = 1;                     ///< F = G + weight × H
    std::function<double(NodeId)> lookup;  ///< NaN where H is not known

    /// Of a named distance. On hexes the Euclidean ones are between centres, and those of a square
    /// grid count columns and rows.
    double between(Layout layout, Cell from, Cell to) const;
};

/// What a neighbour's G is made of.
enum class Summing : std::uint8_t { ParentPlusStep, StepOnly, DistanceFromStart, ParentFPlusStep };

/// Which open node comes next.
enum class Queue : std::uint8_t { LowestF, LowestH, Oldest, Newest, HighestF };

/// Departures that show only once some particular thing has happened in a search.
struct Quirks {
    bool neverReopens = false;
    bool stopsEarly = false;
    bool keepsPlace = false;    ///< a node whose G falls stays where it was in the queue
    bool breaksHeap = false;    ///< its key is lowered inside a heap, so any order may follow
    bool neverUpdates = false;  ///< an open node keeps its first G
    bool overwrites = false;    ///< an open node takes every new G, even a higher one
    bool reExpands = false;     ///< closed nodes come back, so anything may follow
    bool goesOn = false;        ///< after the goal

    friend auto operator<=>(const Quirks&, const Quirks&) = default;
};

struct Model {
    Conventions conventions;
    HModel h;
    Summing summing = Summing::ParentPlusStep;
    Queue queue = Queue::LowestF;
    Quirks quirks;
    bool checksG = true;  ///< and F. A search that does not use them may keep anything there.
    bool checksH = true;
    /// A model that is being fitted lets the start be left out or have any numbers, and looks for a
    /// wrong G before a wrong order, since that is its cause. One of given settings does neither.
    bool isFitted = false;
};

}  // namespace astarlab
