#include "ui/dialogs/character_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "formats/maze/maze.hpp"
#include "scene/text.hpp"
#include "ui/dialogs/question_dialog.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

class CharacterDialog {
public:
    explicit CharacterDialog(CharacterQuestion asked)
        : asked_(std::move(asked)), options_(asked_.question.readings.front().options) {
        updatePreview();
    }

    bool operator()(Kit& kit) {
        paragraph(kit, fmt::format("{} {}. Check the suggestion for each one.", asked_.fileName,
                                   asked_.question.finding));
        kit.row(10);
        const auto& characters = asked_.question.characters;
        const double shown = static_cast<double>(std::min<std::size_t>(characters.size(), 6));
        Kit::scroller("characters", kit.row(34 * shown + 2), [&] {
            for (const Ambiguous::Character& character : characters) showCharacter(kit, character);
        });
        if (asked_.preview) {
            kit.row(8);
            const Rect room = kit.row(220);
            if (preview_) showScenePreview(kit, room, preview_);
            if (!preview_)
                kit.paragraph(room.inset(kit.px(8)), problem_, {.color = kit.theme().bad.ink});
        }
        return finishWith(kit, "Open", [&] {
            if (problem_.empty()) asked_.chosen(options_);
            return problem_.empty();
        });
    }

private:
    void showCharacter(Kit& kit, const Ambiguous::Character& character) {
        constexpr std::array<std::string_view, 4> meanings = {"wall", "ground", asStart, asGoal};
        Rect row = kit.row(34);
        row.height = kit.px(28);
        const std::string label = characterLabel(character.text);
        const Rect key = cutLeft(row, kit.px(62));
        kit.fill(key, character.known ? kit.theme().field : kit.theme().warning.wash, 6);
        kit.text(key, label, {.kind = TextKind::Bold, .align = Align::Center});
        cutLeft(row, kit.px(10));
        kit.text(cutLeft(row, kit.px(96)), countText(character.count, "cell"), kit.muted());

        std::string& meaning = options_.characters[character.text];
        const std::string before = meaning;
        if (parseNumber(meaning)) {
            if (const auto typed =
                    valueField(kit, "Cost of " + label, cutRight(row, kit.px(56)), meaning);
                typed && parseNumber(*typed))
                meaning = *typed;
        } else {
            cutRight(row, kit.px(56));
        }
        const double width = std::floor(row.width / (meanings.size() + 1));
        const auto offer = [&](std::string_view text, bool chosen) {
            Rect place = cutLeft(row, width);
            cutRight(place, kit.px(4));
            return button(kit, fmt::format("{} is {}", label, text), place,
                          {.label = capitalized(text),
                           .emphasis = chosen ? Emphasis::Selected : Emphasis::Quiet});
        };
        for (const std::string_view one : meanings) {
            if (offer(one, meaning == one)) choose(character.text, one);
        }
        if (offer("cost", parseNumber(meaning).has_value()) && !parseNumber(meaning))
            meaning = parseNumber(label).value_or(0) >= 1 ? label : "3";
        if (meaning != before) updatePreview();
    }

    /// A maze has one start, so the character that was the start gives way.
    void choose(const std::string& character, std::string_view meaning) {
        for (auto& entry : options_.characters) {
            if (meaning == asStart && entry.second == asStart) entry.second = "ground";
        }
        options_.characters[character] = meaning;
    }

    void updatePreview() {
        preview_ = nullptr;
        problem_.clear();
        try {
            if (asked_.preview) preview_ = asked_.preview(options_);
        } catch (const InputError& error) {
            problem_ = error.what();
        }
    }

    CharacterQuestion asked_;
    ReadOptions options_;
    Snapshot preview_;
    std::string problem_;
};

}  // namespace

Dialog characterDialog(CharacterQuestion question) {
    std::string title = question.question.title;
    return {std::move(title), 640, CharacterDialog(std::move(question))};
}

}  // namespace astarlab
