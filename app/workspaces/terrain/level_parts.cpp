// The layers and objects of an imported level, and the terrain that each one makes.
#include <map>
#include <memory>
#include <utility>

#include "levels/rasterize.hpp"
#include "scene/profiles.hpp"
#include "scene/text.hpp"
#include "ui/kit/imgui_bridge.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "workspaces/terrain/level_page.hpp"

namespace astarlab {
namespace {

constexpr std::size_t mostListed = 300;

class LevelParts {
public:
    LevelParts(Kit& kit, LevelWatch& watch, const Scene& scene)
        : kit_(kit), watch_(watch), level_(watch.level()), scene_(scene), source_(*scene.source) {}

    std::vector<std::string> layers() {
        showLayers();
        return finish();
    }
    std::vector<std::string> objects() {
        showShapes();
        return finish();
    }

private:
    std::vector<std::string> finish() {
        if (choice_) watch_.assign(choice_->first, choice_->second);
        return pointed_;
    }

    const Terrain* terrainWith(std::string_view symbol) const {
        const std::optional<TerrainId> id = terrainWithSymbol(scene_.grid, symbol);
        return id ? &scene_.grid.terrains()[*id] : nullptr;
    }

    const Terrain* terrainOf(const std::string& key, const std::optional<Guess>& guess) const {
        if (const auto chosen = source_.assigned.find(key); chosen != source_.assigned.end())
            return terrainWith(chosen->second);
        const auto made = guess ? source_.guessed.find(guess->terrain.name) : source_.guessed.end();
        return made == source_.guessed.end() ? nullptr : terrainWith(made->second.symbol);
    }

    /// `usual` is what it does with no terrain of its own.
    void showChoice(std::string_view label, const std::vector<std::string>& keys,
                    const std::optional<Guess>& guess, std::string_view usual, bool isLayer) {
        const Rect whole = kit_.row(31);
        if (!ImGui::IsItemVisible()) return;
        if (ImGui::IsWindowHovered() && whole.contains(fromImGui(ImGui::GetMousePos())))
            pointed_ = keys;
        Rect row = {whole.x, whole.y, whole.width, kit_.px(27)};
        const auto chosen = source_.assigned.find(keys.front());
        const Terrain* terrain = terrainOf(keys.front(), guess);
        std::string value = terrain != nullptr ? capitalized(terrain->name) : std::string(usual);
        if (chosen != source_.assigned.end() && terrain == nullptr)
            value = chosen->second == byItsParts ? "By its parts" : "Ignored";
        if (chosen != source_.assigned.end() &&
            (chosen->second == asStart || chosen->second == asGoal))
            value = capitalized(chosen->second);
        ImGui::PushID(keys.front().c_str());
        dropDown(kit_, std::string(label) + " terrain", cutRight(row, kit_.px(124)), value, [&] {
            const auto offer = [&](std::string_view text,
                                   const std::optional<std::string>& symbol) {
                const bool checked =
                    chosen == source_.assigned.end() ? !symbol : symbol == chosen->second;
                if (menuItem(kit_, {.label = text, .checked = checked})) choice_ = {keys, symbol};
            };
            offer(guess ? "As guessed: " + guess->terrain.name : std::string(usual), std::nullopt);
            if (isLayer && (guess || usual != "By its parts"))
                offer("By its parts", std::string(byItsParts));
            if (guess || usual != "Ignored") offer("Ignored", "");
            menuRule(kit_);
            for (const Terrain& one : scene_.grid.terrains())
                offer("Make it " + one.name, one.symbol);
            if (keys.size() > 1 || !keys.front().starts_with("object ")) return;
            menuRule(kit_);
            offer("Put the start here", std::string(asStart));
            offer("Put the goal here", std::string(asGoal));
        });
        ImGui::PopID();
        kit_.text(row, label);
    }

    void showLayers() {
        for (const LevelLayer& layer : level_->layers)
            showChoice(layer.label, {layer.key}, layer.guess,
                       layer.hidden ? "Ignored" : "By its parts", true);
        if (!level_->tileShapes.empty())
            showChoice("Tiles' shapes", {std::string(Level::tileShapesKey)}, {}, "Ignored", false);
        showChoice("Where no tile is", {std::string(Level::emptyKey)}, {}, "Ground", false);
    }

    /// Objects of one name share a row. So do those with none, layer by layer.
    void showShapes() {
        std::map<std::string, std::vector<const LevelShape*>> groups;
        for (const LevelShape& shape : level_->shapes) {
            const std::string label = shape.label == shape.key
                                          ? "No name, in " + level_->layers[shape.layer].label
                                          : shape.label;
            if (groups.size() < mostListed || groups.contains(label))
                groups[label].push_back(&shape);
        }
        for (const auto& [label, shapes] : groups) {
            std::vector<std::string> keys;
            for (const LevelShape* shape : shapes) keys.push_back(shape->key);
            const LevelLayer& layer = level_->layers[shapes.front()->layer];
            showChoice(label, keys, shapes.front()->guess,
                       terrainOf(layer.key, layer.guess) != nullptr ? "As its layer" : "Ignored",
                       false);
        }
    }

    Kit& kit_;
    LevelWatch& watch_;
    std::shared_ptr<const Level> level_;
    const Scene& scene_;
    const Source& source_;
    std::vector<std::string> pointed_;
    std::optional<std::pair<std::vector<std::string>, std::optional<std::string>>> choice_;
};

}  // namespace

std::vector<std::string> showLevelLayers(Kit& kit, LevelWatch& watch, const Scene& scene) {
    return LevelParts(kit, watch, scene).layers();
}

std::vector<std::string> showLevelObjects(Kit& kit, LevelWatch& watch, const Scene& scene) {
    return LevelParts(kit, watch, scene).objects();
}

}  // namespace astarlab
