// One HTML file that replays runs in a browser. The runs are drawn and narrated here, frame by
// frame, and the player in assets/player only shows those frames.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explain/question.hpp"
#include "explain/timeline.hpp"
#include "views/typeface.hpp"
#include "views/view_state.hpp"

namespace astarlab {

inline constexpr std::size_t mostSharedSteps = 2'000;
inline constexpr std::size_t mostSharedCells = 10'000;
inline constexpr std::size_t mostSharedNodes = 600;  ///< of a graph
inline constexpr std::size_t mostSharedUnits = 100;

/// A scene, or one page of a lesson.
struct SharedPage {
    std::string title;
    std::string text;
    std::vector<std::string> explanation;
    std::string answer;  ///< shown on request. The narration then keeps the run's bugs secret.
    std::optional<Question> question;

    Snapshot scene;
    /// Recorded runs, side by side. With none, the scene's units are shown walking.
    std::vector<std::shared_ptr<const Run>> runs;
    std::vector<std::string> labels;  ///< none, or one for each run
    ViewOptions options;
    SidePanel panel = SidePanel::List;
    bool offersPrediction = false;  ///< though it opens with another panel
    Focus focus;
    Moment opensAt;
    bool plays = false;
    bool advises = true;  ///< a lesson's own words replace the verdict's advice

    bool marksPicks() const { return offersPrediction || panel == SidePanel::Predict; }
};

/// Lets the student switch to Predict on each page whose search can be predicted.
void offerPrediction(std::span<SharedPage> pages);

/// `assets` is the folder that holds the player. Throws InputError if a run is over a limit, or
/// cannot be predicted.
std::string writeWebPage(const std::string& title, std::span<const SharedPage> pages,
                         const std::filesystem::path& assets, Typeface& typeface,
                         RunProgress* progress = nullptr);

}  // namespace astarlab
