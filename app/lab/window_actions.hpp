// The actions that belong to no workspace: files, edits, the view and playing.
#pragma once

#include <optional>
#include <string>

#include "lab/picture_dialog.hpp"
#include "lab/tabs.hpp"

namespace astarlab {

class WindowActions {
public:
    Clipboard clipboard;

    /// Adds the actions to `tabs`. The fonts must outlive it.
    WindowActions(const WorkspaceContext& context, Tabs& tabs, const FontFiles& fonts);
    WindowActions(const WindowActions&) = delete;
    WindowActions& operator=(const WindowActions&) = delete;

private:
    void addFileActions();
    void addEditActions();
    void addCostActions();
    void addViewActions();
    void addPlayActions();
    void addHelpActions();
    Picture pictureFor(const FigureChoice& choice) const;
    void askForFigure();
    void exportPicture(const std::filesystem::path& path, bool wholeRun,
                       const FigureChoice& choice);
    void copySelection();
    void paste();

    Session& session_;
    Document& document_;
    SharedUi& ui_;
    Tabs& tabs_;
    Bindings& actions_;
    const FontFiles& fonts_;
    FigureChoice figureStyle_;  // kept, since the figures of one lecture should look alike
    std::optional<Grid> copiedRegion_;
    std::string copiedText_;  // what the clipboard holds for as long as it stands for that region
};

}  // namespace astarlab
