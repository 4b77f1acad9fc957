// The parts of a scene file that have a reader and a writer of their own, and what those share.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/format.hpp"
#include "formats/json_input.hpp"
#include "formats/json_output.hpp"
#include "scene/level_model.hpp"

namespace astarlab {

/// Runs a check that knows nothing of files, and adds the key to its error.
template <class Check>
auto checkAt(const JsonValue& value, const Check& check) {
    try {
        return check();
    } catch (const InputError& error) {
        value.fail(error.what());
    }
}

Cell readCell(const JsonValue& value, const Grid& grid);
/// Keeps each key that is not `known`, so that a save loses nothing. Warns of those keys, and of
/// a known key that has null in place of a number.
void keepUnknownKeys(const JsonValue& object, const std::vector<std::string_view>& known,
                     const std::string& owner, ReadScene& read);
void addUnknownKeys(const Scene& scene, std::string_view owner, JsonParts& object);

/// In the file the level's path is relative to `folder`, unless that is empty.
void readSource(const JsonValue& object, const std::filesystem::path& folder, ReadScene& read);
std::string sourceJson(const Scene& scene, const std::filesystem::path& folder);

/// The value of "goal", or those of "goals".
std::vector<JsonValue> goalsIn(const JsonValue& root);
/// Each is JSON already.
void addGoals(const std::vector<std::string>& goals, JsonParts& root);

/// The graph, and its start and goal, which are given by name.
void readGraph(const JsonValue& root, const JsonValue& object, ReadScene& read);
void addGraph(const Scene& scene, JsonParts& root);
bool fitsVersionOne(const Graph& graph);
void readPuzzle(const JsonValue& root, const JsonValue& object, ReadScene& read);
void addPuzzle(const Scene& scene, JsonParts& root);

DirectionSet readDirections(const JsonValue& value);
std::string directionsJson(DirectionSet directions);
void readLinks(const JsonValue& root, ReadScene& read);
std::string linksJson(const Scene& scene);
bool fitsVersionOne(const Grid& grid);

/// A number for each cell, in hundredths: heights, or extra costs. `noun` names one in an error.
std::vector<std::uint16_t> readCellNumbers(const JsonValue& list, const Grid& grid,
                                           std::string_view noun);
std::string cellNumbersJson(const Grid& grid, const std::vector<std::uint16_t>& numbers);
/// Throws InputError if the rows, heights and extra costs alone would be too large a file to open
/// again.
void checkHeightsFit(const Grid& grid);
/// The model, and its start and goal.
void readModel(const JsonValue& root, const JsonValue& list, ReadScene& read);
void addModel(const LevelModel& model, JsonParts& root);

}  // namespace astarlab
