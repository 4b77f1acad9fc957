// All the state of one window. Only the code that wires the window together sees the whole of it:
// a panel, a tool or a layer is handed just the parts that it needs.
#pragma once

#include <vector>

#include "model/actions.hpp"
#include "model/camera.hpp"
#include "model/errand.hpp"
#include "model/examples.hpp"
#include "model/file_keeper.hpp"
#include "model/live_search.hpp"
#include "model/view_state.hpp"
#include "system/folders.hpp"
#include "tools/map_pointer.hpp"

namespace astarlab {

struct LabState {
    explicit LabState(const Folders& folders)
        : examples(loadExamples(folders.assets)),
          files(document, prompts, errand, preferences, folders.recovery) {}

    std::vector<Example> examples;
    Preferences preferences;
    Document document;
    Prompts prompts;
    Errand errand{prompts};
    FileKeeper files;
    LiveSearch search;
    Camera camera;
    Layers layers;
    Focus focus;
    Toolbox toolbox;
    MapPointer pointer{document, camera, toolbox, focus};
    Commands commands;
};

}  // namespace astarlab
