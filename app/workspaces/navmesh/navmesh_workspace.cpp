#include "workspaces/navmesh/navmesh_workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/height_image.hpp"
#include "scene/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"
#include "ui/panels/teaching_panels.hpp"
#include "views/mesh/mesh_canvas.hpp"
#include "workspaces/navmesh/mesh_panels.hpp"

namespace astarlab {

NavmeshWorkspace::NavmeshWorkspace(const WorkspaceContext& context)
    : SearchWorkspace(context, context.playback.mesh) {
    const auto toggle3d = [this] {
        options.in3d = !options.in3d;
        if (ui_.toolbox.tool != Tool::Start && ui_.toolbox.tool != Tool::Goal)
            ui_.toolbox.tool = Tool::Pointer;
    };
    actions.add(Action::View3d, toggle3d, {}, [this] { return options.in3d; });
    globalActions.add(Action::View3d, [this, toggle3d] {
        ui_.front = this;
        toggle3d();
    });
    globalActions.add(Action::HeightImage, [this] { chooseHeightImage(); });
    const auto flatten = [this] {
        document_.apply("flattening", [](Scene& scene) { scene.grid.setHeights({}); });
    };
    globalActions.add(Action::Flatten, flatten, [this] { return document_.scene().grid.hilly(); });
}

void NavmeshWorkspace::chooseHeightImage() {
    const auto load = [this](const std::filesystem::path& path) {
        session_.fileTask.start("read the image", [this, path]() -> FileTask::Finish {
            return [this, image = std::make_shared<const HeightImage>(path)] {
                ui_.dialog = heightsDialog(document_, image);
            };
        });
    };
    session_.prompts.askPath({.title = "Heights from a grayscale image",
                              .folder = session_.files.folder(),
                              .extensions = {".png", ".jpg", ".jpeg", ".bmp"},
                              .chosen = load});
}

void NavmeshWorkspace::sceneOpened() {
    const Scene& scene = document_.scene();
    if (claim(scene) != Claim::Open) return;
    options = {};
    options.in3d = scene.model || scene.grid.hilly();
    options.set(layer::gridPaths, !options.in3d);
}

Playback::Needs NavmeshWorkspace::needs() const {
    return {.mesh = MeshOptions{.withGridPaths = options.shows(layer::gridPaths),
                                .withLevel = options.in3d}};
}

void NavmeshWorkspace::update(double seconds, bool shown) {
    SearchWorkspace::update(seconds, shown);
    surface_.reset();
    if (!shown) return;
    const Scene& scene = document_.scene();
    Tool& tool = ui_.toolbox.tool;
    if (tool != Tool::Pointer && tool != Tool::Start && tool != Tool::Goal) {
        if (scene.model) tool = Tool::Pointer;
        if (!scene.model) options.in3d = false;  // cells are painted from above
    }
    if (isHex(scene.grid.layout())) options.in3d = false;
    if (options.in3d || scene.model) {
        surface_ = {Viewpoint(scene, options), mesh() != nullptr ? mesh()->level() : nullptr};
        ui_.focus.aimedCell.reset();
    }
    if (mesh() == nullptr || mesh()->mesh() != pinnedOn_.lock()) ui_.focus.pinned.reset();
    if (mesh() != nullptr) pinnedOn_ = mesh()->mesh();
    ui_.focus.hovered = ui_.pointer.onMap() ? polygonUnderPointer() : std::nullopt;
}

std::optional<NodeId> NavmeshWorkspace::polygonUnderPointer() const {
    if (timeline() == nullptr || (surface_ && !surface_->level)) return std::nullopt;
    const Point point = ui_.pointer.aim().point;
    const std::optional<Point3> seen =
        surface_ ? surface_->viewpoint.pick(*surface_->level, point) : atHeight(point, 0);
    const Reach reach = mesh()->scene()->model
                            ? Reach{0, 3 * mesh()->mesh()->voxel() + mesh()->settings().climb / 2}
                            : Reach{};
    const std::optional<MeshPlace> place =
        seen ? mesh()->graph().locate(*seen, reach) : std::nullopt;
    return place ? std::optional(place->polygon) : std::nullopt;
}

std::optional<Tool> NavmeshWorkspace::markerUnderPointer() const {
    return endUnder(*surface_, document_.scene(), ui_.camera, ui_.pointer.pixel(),
                    ui_.pointer.reach() * 1.3);
}

bool NavmeshWorkspace::canGrab() const {
    return surface_ ? markerUnderPointer().has_value() : Workspace::canGrab();
}

Drag NavmeshWorkspace::beginDrag(Button button, Modifiers modifiers) {
    if (!surface_) return SearchWorkspace::beginDrag(button, modifiers);
    if (button != Button::Left) return {};
    if (const auto marker =
            ui_.toolbox.tool == Tool::Pointer ? markerUnderPointer() : ui_.toolbox.tool)
        return {.overPixels = placeInSpaceGesture(*surface_, ui_.camera, *marker)};
    return {.overPixels =
                options.in3d ? orbitGesture(options.orbit, ui_.pointer.pixel()) : SpaceGesture()};
}

MapView NavmeshWorkspace::view(const Theme& theme) const {
    MapView map = SearchWorkspace::view(theme);
    map.timeline = nullptr;  // the cells under the mesh are drawn with no search on them
    map.options.set(layer::axes, false);
    if (isHex(map.scene.grid.layout())) return map;  // it has no mesh, as the banner says
    map.mesh = {timeline(), Viewpoint(map.scene, options), levelImage_,
                ui_.presenting ? theme.panel : theme.backdrop};
    return map;
}

Message NavmeshWorkspace::message(const Theme& theme) {
    if (isHex(document_.scene().grid.layout()))
        return problemMessage(
            theme, "No mesh.",
            "a navmesh needs square cells, and this map has hexes. The Search tab searches them");
    return meshMessage(theme, document_, search_);
}

std::optional<Message> NavmeshWorkspace::finalMessage(const Theme& theme) {
    if (timeline() == nullptr) return std::nullopt;
    return meshVerdictMessage(theme, document_, *timeline());
}

void NavmeshWorkspace::drawLayerSwitches(Kit& kit) {
    showViewChoice(kit, ui_.commands, options, document_.scene());
    showLayerSwitches(
        kit, options,
        {layer::sets,
         layer::numbers.worded("F, G and H", "In a polygon: its number, then F, then G + H"),
         layer::corridor, layer::rawPath.worded("Raw path", "Through the portals' midpoints"),
         layer::pulledPath, layer::funnel});
    if (!document_.scene().model) showLayerSwitches(kit, options, {layer::gridPaths});
}

void NavmeshWorkspace::drawPanels(Kit& kit, Rect rect) {
    const bool withGrid = options.shows(layer::gridPaths);
    const std::size_t lines =
        timeline() != nullptr ? 2 + comparisonLines(*mesh(), kit.theme(), withGrid).size() : 0;
    const Rect foot =
        cutBottom(rect, lines > 0 ? kit.px(34) + static_cast<double>(lines) * kit.px(21) : 0);

    kit.panel("mesh right", rect, 16, [&] {
        kit.row(12);
        if (isHex(document_.scene().grid.layout()))
            return hint(kit, "The mesh's settings appear on a map of square cells.");
        drawProfileChoice(kit);
        choose(kit, kit.row(28), {"The mesh", "The path"}, showsPathPage_);
        kit.row(8);
        showsPathPage_ ? drawPathPage(kit) : drawMeshPage(kit);
        kit.row(4);
        drawSearchPanels(kit);
    });
    if (timeline() == nullptr) return;
    kit.panel("mesh paths", foot, 16, [&] {
        kit.fill({foot.x, foot.y, foot.width, 1}, kit.theme().border);
        kit.row(5);
        showMeshPaths(kit, *timeline(), withGrid);
    });
}

void NavmeshWorkspace::drawLessonPanel(Kit& kit) {
    SearchWorkspace::drawLessonPanel(kit);
    if (sidePanel == SidePanel::None && timeline() != nullptr && options.shows(layer::gridPaths))
        showMeshPaths(kit, *timeline(), true);
}

std::vector<CodeLine> NavmeshWorkspace::code() const {
    return timeline()->run().found() && timeline()->phase() >= Phase::Pull
               ? funnelCodeAt(*timeline())
               : SearchWorkspace::code();
}

void NavmeshWorkspace::drawMeshPage(Kit& kit) {
    const SettingsEditor editor = settings();
    if (document_.scene().model) {
        showSettings(kit, editor, {"radius", "agent-height", "climb", "slope"},
                     {"voxel", "algorithm", "weight"}, showsMoreSettings_);
    } else {
        showSettings(kit, editor, {"radius", "slope"}, {"voxel", "algorithm", "weight"},
                     showsMoreSettings_);
    }
    if (timeline() != nullptr) {
        const BakedMesh& baked = *mesh()->mesh();
        const bool rounded = baked.erosion() > mesh()->radius() + 0.005;
        hint(kit,
             fmt::format(
                 "{}, from voxels of {}.{}", countText(baked.graph().size(), "polygon"),
                 numberText(baked.voxel(), 2),
                 rounded ? " The radius is rounded up to " + numberText(baked.erosion(), 2) + "."
                         : ""));
        if (const MoveRules& moves = mesh()->scene()->settings.search.moves;
            mesh()->radius() > moves.radius)
            hint(kit, fmt::format("A unit of {0} × {0} cells has a radius of {1} here.", moves.size,
                                  numberText(mesh()->radius())));
        if (const auto omitted = mesh()->omissions(); !omitted.empty())
            paragraph(kit,
                      fmt::format("It leaves out {}.", listed({omitted.begin(), omitted.end()})),
                      {TextKind::Small, kit.theme().warning.ink});
    }
}

void NavmeshWorkspace::drawPathPage(Kit& kit) {
    const SettingsEditor editor = settings();
    for (const char* key : {"points", "max-points", "mover"}) showSetting(kit, key, editor);
    if (editor.settings.mesh.mover == Mover::Flyer) {
        showSetting(kit, "clearance", editor);
    } else if (!document_.scene().model) {
        showSetting(kit, "refine", editor);
    }
    showSetting(kit, "reversed-winding", editor);
}

}  // namespace astarlab
