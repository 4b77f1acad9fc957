// The text of H. The scene takes each version that is sound, and keeps the last while one is not.
#pragma once

#include "explain/timeline.hpp"
#include "session/document.hpp"
#include "workspaces/debug/typed_expression.hpp"

namespace astarlab {

class FormulaDraft {
public:
    TypedExpression& typed() { return typed_; }
    /// The last version that was sound.
    const std::string& running() const { return lastSeen_; }

    /// Shows the scene's heuristic if something else has changed it. A named one is shown as a
    /// formula.
    void follow(const Scene& scene);
    /// After the text has changed. The timeline may be null.
    void apply(Document& document, const Timeline* timeline);

private:
    TypedExpression typed_;
    std::string lastSeen_;
};

}  // namespace astarlab
