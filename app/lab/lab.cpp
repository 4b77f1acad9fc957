#include "lab/lab.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "astarlab/world/error.hpp"
#include "lab/input_router.hpp"
#include "lab/window_actions.hpp"
#include "session/edits.hpp"
#include "session/examples.hpp"
#include "ui/dialogs/character_dialog.hpp"
#include "ui/dialogs/question_dialog.hpp"
#include "ui/kit/imgui_bridge.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/panels/top_bar.hpp"

namespace astarlab {
namespace {

// A popup is measured in one frame and placed in the next, and a click shows in the one after.
constexpr int framesToSettle = 3;

/// The layout is roomy from 1180 × 800, and a smaller window gets a smaller interface. The user's
/// zoom may go on until there is only 1024 × 700 to lay out.
double scaleFor(Cell size, double displayScale, double zoom, bool presenting) {
    const auto fitting = [&](double width, double height) {
        return std::min(size.x / width, size.y / height);
    };
    const double scale = presenting ? fitting(730, 410)
                                    : std::min(std::min(displayScale, fitting(1180, 800)) * zoom,
                                               fitting(1024, 700));
    return std::max(0.5, std::floor(scale * 20 + 1e-6) / 20);
}

}  // namespace

struct Lab::Parts {
    Parts(const Folders& folders, const FontFiles& files)
        : session(folders),
          actions({session, playback, ui}, tabs, files),
          fonts(files),
          typeface(files) {
        ImGui::SetCurrentContext(context.get());
        configureImGui();
        try {
            session.preferences = savedPreferences = loadPreferences(session.folders.settings);
        } catch (const InputError& error) {
            session.prompts.tell("The settings could not be read",
                                 std::string(error.what()) + "\nThe usual ones are in use.");
        }
        if (examples.empty()) {
            session.files.show(newScene({}), "untitled.json");
        } else {
            session.files.show(examples.front().scene, examples.front().name);
        }
        session.files.offerRecovery();
    }

    void advance(Cell size, double displayScale, double seconds) {
        ImGui::SetCurrentContext(context.get());
        unsettledFrames = router.hasWaiting() || working() || tabs.content().animating()
                              ? framesToSettle
                              : std::max(0, unsettledFrames - 1);
        session.fileTask.poll();
        const Key pressed = router.route(overlay);
        update(seconds);

        const double scale = scaleFor(size, displayScale, session.preferences.zoom, showsSlide());
        ui.pointer.setReach(9 * scale);
        fonts.prepare(scale);
        ImGui::GetIO().DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
        ImGui::GetIO().DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
        kit.beginFrame(session.preferences.dark ? darkTheme() : lightTheme(), scale, pressed);
        ImGui::NewFrame();
        showPanels();
        showDialog();
        kit.endFrame();
        noteOverlay();
        ImGui::Render();
        if (fonts.outOfDate()) unsettledFrames = framesToSettle;
    }

    /// A dialog is laid out for the usual scale, so the usual window comes back under it.
    bool showsSlide() const {
        return ui.presenting && !ui.dialog && session.prompts.question() == nullptr;
    }

    Cursor cursor() const {
        if (overText) return Cursor::Text;
        if (!router.pointerIsOnMap()) return Cursor::Arrow;
        if (tabs.content().canGrab()) return Cursor::Move;
        return ui.toolbox.tool == Tool::Pointer ? Cursor::Arrow : Cursor::Crosshair;
    }

    bool working() const {
        return session.fileTask.busy() || session.levelWatch.busy() || playback.busy(session) ||
               std::ranges::any_of(tabs.all(), &Workspace::busy);
    }

    void update(double seconds) {
        tabs.settle();
        ui.pointer.update(router.pointerIsOnMap());
        session.levelWatch.update(session.files.takeImportedLevel(), seconds);
        playback.update(session, tabs.content().needs(), seconds);
        for (const auto& workspace : tabs.all())
            workspace->update(seconds, workspace.get() == ui.front);
        session.prompts.advance(seconds);
        session.files.update();
        keepPreferences();
    }

    void keepPreferences() {
        if (session.preferences == savedPreferences) return;
        savedPreferences = session.preferences;
        try {
            savePreferences(session.preferences, session.folders.settings);
        } catch (const InputError& error) {
            session.prompts.mention(error.what());
        }
    }

    void showPanels() {
        if (showsSlide()) return ui.front->present(kit);
        Rect rest = Kit::screen();
        const Rect top = cutTop(rest, kit.px(48));
        ui.front->draw(kit, rest);

        FileKeeper& files = session.files;
        const auto openExample = [&](const Example& example) {
            files.afterGuardingWork([&] { files.show(example.scene, example.name); });
        };
        TopBar bar = {ui.commands,  session.document,
                      files.name(), session.preferences.recentFiles,
                      examples,     [&](const std::filesystem::path& path) { files.open(path); },
                      openExample};
        for (std::size_t i = 0; i < workspaceTable().size(); ++i)
            bar.tabs.push_back({workspaceTable()[i].name, i == tabs.current(), tabs.available(i),
                                [this, i] { tabs.show(i); }});
        kit.panel("top", top, 0, [&] { showTopBar(kit, top, bar); });
    }

    void showDialog() {
        if (auto question = session.prompts.takePathQuestion())
            ui.dialog = pathPicker(std::move(*question), session.prompts);
        if (auto question = session.prompts.takeCharacterQuestion())
            ui.dialog = characterDialog(std::move(*question));
        if (session.fileTask.busy()) {
            dialog(kit, "One moment", 360,
                   [&] { paragraph(kit, "Working to " + session.fileTask.what() + "…"); });
        } else if (session.prompts.question() != nullptr) {
            showQuestion(kit, session.prompts);
        } else if (ui.dialog) {
            bool open = true;
            dialog(kit, ui.dialog->title, ui.dialog->width, [&] { open = ui.dialog->show(kit); });
            if (!open) ui.dialog.reset();
        }
    }

    void noteOverlay() {
        const bool typing = ImGui::GetIO().WantTextInput && ImGui::IsAnyItemActive();
        overlay = {.popupOrDialog = ui.dialog || session.prompts.question() != nullptr ||
                                    ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup),
                   .typing = typing,
                   .widgetHeld = ImGui::IsAnyItemActive() && !ui.pointer.dragging()};
        caret = typing ? std::optional(caretOfImGui()) : std::nullopt;
        overText = ImGui::GetMouseCursor() == ImGuiMouseCursor_TextInput;
        // What a slider did is one command, once it is let go, and so is a typed formula.
        if (!typing && !ImGui::IsAnyMouseDown() && !ui.pointer.dragging())
            session.document.commit();
    }

    std::unique_ptr<ImGuiContext, decltype(&ImGui::DestroyContext)> context{ImGui::CreateContext(),
                                                                            ImGui::DestroyContext};
    Session session;
    Playback playback;
    SharedUi ui{session.document};
    Tabs tabs{{session, playback, ui}};
    WindowActions actions;
    InputRouter router{{session, playback, ui}, tabs};
    std::vector<Example> examples = loadExamples(session.folders.assets);
    Preferences savedPreferences;
    ClipboardLink clipboard;
    Fonts fonts;
    Typeface typeface;
    Kit kit{fonts};
    Overlay overlay;
    std::optional<Rect> caret;
    int unsettledFrames = framesToSettle;
    bool overText = false;
};

Lab::Lab(const Folders& folders, const FontFiles& fonts)
    : parts_(std::make_unique<Parts>(folders, fonts)) {}

Lab::~Lab() = default;

void Lab::useClipboard(Clipboard clipboard) {
    parts_->actions.clipboard = clipboard;
    parts_->clipboard = {std::move(clipboard)};
    connectImGui(parts_->clipboard);
}

void Lab::post(InputEvent event) {
    parts_->router.post(std::move(event));
}

void Lab::frame(Image& target, double displayScale, double seconds) {
    advance({target.width(), target.height()}, displayScale, seconds);
    rasterize(*ImGui::GetDrawData(), parts_->typeface, target);
}

void Lab::advance(Cell size, double displayScale, double seconds) {
    parts_->advance(size, displayScale, seconds);
}

std::optional<double> Lab::idleTimeout() const {
    const Session& open = parts_->session;
    if (parts_->router.hasWaiting() && !open.fileTask.busy()) return 0;
    if (parts_->unsettledFrames > 0 || parts_->tabs.content().animating() || working())
        return 1.0 / 60;
    if (open.files.busy() || parts_->kit.awaitsTooltip() || !open.prompts.mentioned().empty())
        return 0.1;
    if (open.levelWatch.watching()) return 1;
    return std::nullopt;
}

std::string Lab::title() const {
    return (parts_->session.document.modified() ? "*" : "") + parts_->session.files.name() +
           " - A* Lab";
}

Cursor Lab::cursor() const {
    return parts_->cursor();
}

std::optional<Rect> Lab::caret() const {
    return parts_->caret;
}

bool Lab::working() const {
    return parts_->working();
}

Session& Lab::session() {
    return parts_->session;
}

Playback& Lab::playback() {
    return parts_->playback;
}

SharedUi& Lab::ui() {
    return parts_->ui;
}

Tabs& Lab::tabs() {
    return parts_->tabs;
}

const FrameRecord& Lab::lastFrame() const {
    return parts_->kit.record();
}

}  // namespace astarlab
