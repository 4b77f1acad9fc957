// The Lessons workspace: a page of the course beside its live map, or the list of lessons.
#pragma once

#include "workspaces/agents/agents_workspace.hpp"
#include "workspaces/lessons/course.hpp"
#include "workspaces/navmesh/navmesh_workspace.hpp"
#include "workspaces/search/search_workspace.hpp"

namespace astarlab {

class LessonsWorkspace : public Workspace {
public:
    Course course;

    explicit LessonsWorkspace(const WorkspaceContext& context);

    /// Asks first if that would drop the user's own work.
    void openPage(PagePlace place);

    Workspace& content() override;
    Claim claim(const Scene& /*scene*/) const override {
        return course.owns(document_) ? Claim::Open : Claim::Leave;
    }
    void sceneOpened() override;
    void update(double seconds, bool shown) override;
    bool busy() const override { return search_.busy(); }
    Message message(const Theme& theme) override { return content().message(theme); }
    void present(Kit& kit) override;

private:
    Regions layOut(const Kit& kit, const Rect& rect) const override;
    void drawPanels(Kit& kit, Rect rect) override;
    void drawContents(Kit& kit);
    void drawPage(Kit& kit);
    void drawPageButtons(Kit& kit);
    void advance(bool forward);
    LessonPage pageInView() const;
    void savePage();

    // A page is shown by one of these, so that its layers leave those of the other tabs alone.
    SearchWorkspace search_;
    NavmeshWorkspace navmesh_;
    AgentsWorkspace agents_;
    PageView pageView_ = PageView::Grid;
};

/// Asks for the page's words, and the title of the lesson to add it to.
Dialog pageDialog(std::string lesson, LessonPage page,
                  std::function<void(const std::string&, const LessonPage&)> chosen);

}  // namespace astarlab
