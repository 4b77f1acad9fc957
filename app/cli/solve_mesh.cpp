// astarlab solve --navmesh: one search of polygons, and the string through their corridor.
#include <fmt/format.h>

#include <array>
#include <memory>
#include <span>

#include "cli/commands.hpp"
#include "cli/path_report.hpp"
#include "explain/verdict.hpp"
#include "formats/json_output.hpp"
#include "scene/text.hpp"
#include "views/mesh/mesh_canvas.hpp"

namespace astarlab {
namespace {

std::string spotJson(const Scene& scene, Point3 point) {
    if (!scene.model) return jsonPoint(fromAbove(point));
    return fmt::format("[{}, {}, {}]", jsonNumber(point.x), jsonNumber(point.y),
                       jsonNumber(point.z));
}

std::string spotsJson(const Scene& scene, std::span<const Point3> points) {
    JsonParts list;
    for (const Point3 point : points) list.add(spotJson(scene, point));
    return list.list();
}

JsonParts meshLineJson(const MeshProblem& mesh, const MeshLine& line) {
    JsonParts object;
    object.add("points", spotsJson(*mesh.scene(), line.points));
    object.add("length", jsonNumber(line.length));
    object.add("turns", std::to_string(line.turns));
    object.add("line_cost", jsonNumber(line.lineCost * mesh.unit()));
    return object;
}

std::string pulledJson(const MeshProblem& mesh) {
    const MeshLine& line = mesh.paths().line();
    JsonParts object = meshLineJson(mesh, line);
    object.add("raw_line_cost", jsonNumber(mesh.paths().raw.lineCost * mesh.unit()));
    object.add("cut", line.cut ? "true" : "false");
    JsonParts surface;
    for (const Point3 at : line.surface)
        surface.add(
            fmt::format("[{}, {}, {}]", jsonNumber(at.x), jsonNumber(at.y), jsonNumber(at.z)));
    object.add("surface", surface.list());
    object.add("hits", spotsJson(*mesh.scene(), line.hits));
    return object.object();
}

std::string meshResultJson(const Run& search, const Verdict& verdict) {
    const MeshProblem& mesh = *search.as<MeshProblem>();
    JsonParts corridor;
    for (const NodeId polygon : mesh.paths().corridor.polygons)
        corridor.add(std::to_string(polygon));
    JsonParts portals;
    for (const MeshLink* portal : mesh.paths().corridor.portals)
        portals.add(spotsJson(*mesh.scene(), std::array{portal->left, portal->right}));

    JsonParts root;
    root.add("status", jsonString(statusName(search.result().status)));
    root.add("cost", search.found() ? jsonNumber(search.result().cost) : "null");
    root.add("optimal_cost", "null");
    root.add("expanded", std::to_string(search.result().expanded));
    root.add("path", spotsJson(*mesh.scene(), mesh.paths().raw.points));
    root.add("smooth", search.found() ? pulledJson(mesh) : "null");
    root.add("polygons", std::to_string(mesh.graph().size()));
    root.add("corridor", corridor.list());
    root.add("portals", portals.list());
    root.add("grid",
             mesh.paths().gridPath ? meshLineJson(mesh, *mesh.paths().gridPath).object() : "null");
    root.add("theta", mesh.paths().thetaPath ? meshLineJson(mesh, *mesh.paths().thetaPath).object()
                                             : "null");
    root.add("narrows", mesh.narrows() ? spotJson(*mesh.scene(), *mesh.narrows()) : "null");
    JsonParts omitted;
    for (const std::string_view rule : mesh.omissions()) omitted.add(jsonString(rule));
    if (!mesh.omissions().empty()) root.add("left_out", omitted.list());
    root.add("verdict", jsonString(verdict.headline));
    return root.document();
}

void printMeshPaths(const MeshProblem& mesh) {
    printPathHeader();
    const auto print = [&](std::string_view name, const MeshLine& line) {
        printPathRow(name, line.length, line.turns,
                     mesh.paths().raw.lineCost > 0 ? line.lineCost / mesh.paths().raw.lineCost : 1);
    };
    print("Raw", mesh.paths().raw);
    print(mesh.paths().pulled.cut ? "Cut" : "Pulled", mesh.paths().pulled);
    for (const ComparisonLine& rival : comparisonLines(mesh, lightTheme(), true))
        print(rival.name, *rival.line);

    constexpr std::size_t mostListed = 12;
    const std::vector<Point3>& points = mesh.paths().line().points;
    printResult("\nPath of {}:", countText(points.size(), "point"));
    for (std::size_t i = 0; i < points.size() && i < mostListed; ++i)
        printResult(" {}", spotText(*mesh.scene(), points[i]));
    printResult("{}\n", points.size() > mostListed ? " ... (--json has them all)" : "");
}

}  // namespace

ExitStatus solveOnMesh(const SceneSource& source, const std::shared_ptr<const Scene>& scene,
                       bool json) {
    showProgress("Building and searching the navmesh");
    const Run search(scene, {.mesh = MeshOptions{.withGridPaths = source.rivals}});
    const Verdict verdict = judge(search);
    if (json) {
        printResult("{}", meshResultJson(search, verdict));
        if (verdict.outcome == Outcome::Flawed) warn(verdict.headline + ". " + verdict.advice);
        if (!verdict.warning.empty()) warn(verdict.warning);
    } else {
        printResult("{}\n{}\n{}\n", verdict.headline, verdict.detail, adviceWithWarning(verdict));
        if (search.found()) printMeshPaths(*search.as<MeshProblem>());
    }
    return search.found() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

}  // namespace astarlab
