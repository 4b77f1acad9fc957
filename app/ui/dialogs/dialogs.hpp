// The dialogs that keep some state of their own while they are open.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "formats/height_image.hpp"
#include "session/document.hpp"
#include "session/prompts.hpp"
#include "ui/kit/kit.hpp"
#include "world/generators.hpp"

namespace astarlab {

struct Dialog {
    std::string title;
    double width = 0;
    /// Shows the contents for one frame, and returns whether the dialog stays open.
    std::function<bool(Kit&)> show;
};

Dialog pathPicker(PathQuestion question, Prompts& prompts);
/// Chooses a kind, a size and a seed, with a preview.
Dialog mapDialog(std::string title, const MapRecipe& recipe,
                 std::function<void(const MapRecipe&)> chosen);
Dialog resizeDialog(Document& document);
Dialog costImageDialog(Document& document, std::shared_ptr<const HeightImage> image);
Dialog descriptionDialog(Document& document);
/// The scene must be a graph of no more than so many edges and nodes.
inline constexpr std::size_t mostTableRows = 300;
Dialog graphTableDialog(Document& document);
Dialog shortcutSheet(std::vector<std::string_view> workspaces);

}  // namespace astarlab
