#include "workspaces/search/auditor.hpp"

#include "explain/findings.hpp"
#include "scene/text.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/result_panels.hpp"
#include "views/plots.hpp"

namespace astarlab {
namespace {

/// Returns whether it was clicked.
bool showFinding(Kit& kit, std::string_view title, bool good, const std::string& text) {
    const Color ink = good ? kit.theme().good.ink : kit.theme().bad.ink;
    Rect row = kit.row(22);
    const double top = row.y;
    kit.text(cutLeft(row, kit.px(20)), good ? icon::good : icon::bad, {TextKind::Small, ink});
    kit.text(row, title, {TextKind::SmallBold, ink});
    paragraph(kit, text, {TextKind::Small});
    kit.row(5);
    const Rect whole = {Kit::rest().x, top, Kit::rest().width, Kit::rest().y - top};
    if (!good) kit.tooltip(whole, "Click to pin this node");
    return !good && kit.touch(title, whole).clicked;
}

void showPlot(Kit& kit, const std::shared_ptr<const Insight>& insight, Player& player) {
    if (insight->plot.empty()) return;
    kit.row(4);
    kit.text(
        kit.row(22),
        std::string(insight->run->algorithm().sortKey()) +
            (insight->run->algorithm().bothEnds ? " FROM THE START'S SIDE" : " OVER THE STEPS"),
        kit.muted(TextKind::Heading));
    const Rect rect = kit.row(96);
    const FPlot plot(*insight, rect, kit.scale());
    if (kit.touch("Plot", rect).held && ImGui::IsMousePosValid())
        player.seek(plot.stepAt(ImGui::GetMousePos().x));
    kit.paint(rect, [insight, plot, &theme = kit.theme(), step = player.timeline()->step()](
                        Painter& painter) { plot.draw(painter, theme, step); });
}

}  // namespace

void Auditor::update(const std::shared_ptr<const Run>& run) {
    if (run != run_) {
        run_ = run;
        insight_.reset();
        problem_.clear();
        worker_.cancel();
        if (run)
            worker_.request([run](RunProgress& progress) {
                return std::make_shared<const Insight>(studyRun(run, &progress.cancellation));
            });
    }
    if (const auto outcome = worker_.poll()) {
        insight_ = outcome->result.value_or(nullptr);
        problem_ = outcome->error;
    }
}

void Auditor::drawPanel(Kit& kit, Player& player, Focus& focus, Camera& camera) const {
    const std::shared_ptr<const Insight>& insight = insight_;
    if (!insight || player.timeline() == nullptr || insight->audit.summary.nodes == 0) {
        std::string_view why = busy() ? "Finding the true costs…"
                                      : "An audit needs a start, and a goal that is not blocked.";
        if (!problem_.empty()) why = problem_;
        hint(kit, capitalized(why));
        return;
    }
    const AuditSummary& summary = insight->audit.summary;
    const SearchSettings& settings = insight->run->settings();
    if (const auto caveat = auditCaveat(insight->run->algorithm()); !caveat.empty())
        paragraph(kit, caveat, {TextKind::Small, kit.theme().warning.ink});
    const Space& space = insight->run->space();
    if (showFinding(kit, summary.admissible() ? "Admissible" : "Not admissible",
                    summary.admissible(), admissibilityText(space, summary)))
        pinNode(*insight->run, summary.worst->node, focus, camera);
    if (const std::string link = underpricedLinkText(space, insight->run->allSettings());
        !link.empty() && !summary.admissible()) {
        paragraph(kit, link, {TextKind::Small, kit.theme().bad.ink});
        kit.row(5);
    }
    if (showFinding(kit, summary.consistent() ? "Consistent" : "Not consistent",
                    summary.consistent(), consistencyText(space, summary, settings)))
        pinNode(*insight->run, summary.worstMove->from, focus, camera);

    const auto showFact = [&](const std::string& text) {
        paragraph(kit, text, {TextKind::Small});
        kit.row(5);
    };
    if (insight->run->scene().graph) {
        for (const std::string& line : violationsText(space, insight->audit, 6))
            paragraph(kit, line, {TextKind::Small, kit.theme().bad.ink});
        const std::optional<NodeId> node = focus.hovered ? focus.hovered : focus.pinned;
        kit.row(5);
        showFact(node && *node < space.size()
                     ? rangeText(*insight, *node)
                     : "Point at a node for the values that its H may take.");
    }
    if (!summary.admissible()) showFact(boundText(summary));
    showFact(safeScaleText(space, summary, settings));
    if (insight->split) showFact("Expanded: " + workText(space, *insight->split));
    showFact("Optimal paths: " + optimalPathsText(insight->band) + ".");
    showPlot(kit, insight, player);
}

}  // namespace astarlab
