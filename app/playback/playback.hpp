// The runs that workspaces share, so that a run keeps its place when the user changes tab.
#pragma once

#include <optional>

#include "playback/live_crowd.hpp"
#include "playback/live_search.hpp"
#include "session/session.hpp"

namespace astarlab {

struct Playback {
    /// The runs that a workspace shows. The others stop, which leaves the cores to these.
    struct Needs {
        bool search = false;
        std::optional<MeshOptions> mesh;
        bool crowd = false;
    };

    ChosenProfile profile;
    LiveSearch search;
    LiveSearch mesh;
    LiveCrowd crowd;

    void update(const Session& session, const Needs& needs, double seconds) {
        const Document& document = session.document;
        needs.search ? search.update(document, profile, seconds) : search.rest();
        needs.mesh ? mesh.update(document, profile, seconds, needs.mesh) : mesh.rest();
        // A picture that is being exported reads the simulation from another thread.
        if (!session.fileTask.busy() && !session.files.isAside())
            crowd.update(document, seconds, needs.crowd);
    }
    bool busy(const Session& session) const {
        return search.runner().busy() || mesh.runner().busy() ||
               (crowd.busy() && !session.files.isAside());
    }
};

}  // namespace astarlab
