#include "ui/manual/manual_dialog.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>
#include <utility>

#include "scene/text.hpp"
#include "ui/kit/popups.hpp"
#include "ui/kit/widgets.hpp"

namespace astarlab {
namespace {

using BlockKind = ManualBlock::Kind;

/// Each column's share of the width. The square root keeps a column of short words from being
/// squeezed by one of long sentences.
std::vector<double> columnShares(std::span<const ManualBlock> fromHeader) {
    std::vector<double> shares(fromHeader.front().fields.size());
    for (const ManualBlock& row : fromHeader) {
        if (&row != fromHeader.data() && row.kind != BlockKind::Row) break;
        for (std::size_t i = 0; i < std::min(shares.size(), row.fields.size()); ++i)
            shares[i] =
                std::max(shares[i], std::sqrt(4.0 + static_cast<double>(row.fields[i].size())));
    }
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= total;
    return shares;
}

void showTableRow(Kit& kit, const ManualBlock& row, std::span<const double> shares) {
    const TextKind kind = row.kind == BlockKind::HeaderRow ? TextKind::SmallBold : TextKind::Small;
    const double width = Kit::rest().width;
    const double padding = kit.px(5);
    const std::size_t columns = std::min(shares.size(), row.fields.size());
    double height = 0;
    for (std::size_t i = 0; i < columns; ++i)
        height = std::max(
            height,
            kit.paragraphHeight(row.fields[i], std::floor(width * shares[i]) - 2 * padding, kind));
    Rect rect = Kit::pixelRow(height + 2 * padding);
    kit.fill({rect.x, rect.bottom() - 1, rect.width, 1}, kit.theme().border);
    for (std::size_t i = 0; i < columns; ++i)
        kit.paragraph(cutLeft(rect, std::floor(width * shares[i])).inset(padding), row.fields[i],
                      {kind});
}

void showCodeBlock(Kit& kit, const std::string& code) {
    const double padding = kit.px(8);
    const std::vector<std::string_view> lines = splitWords(code, "\n");
    const auto heightOf = [&, width = Kit::rest().width - 2 * padding](std::string_view line) {
        return kit.paragraphHeight(line, width, TextKind::Small);
    };
    double height = 2 * padding;
    for (const std::string_view line : lines) height += heightOf(line);
    const Rect box = Kit::pixelRow(height);
    kit.fill(box, kit.theme().field, 6);
    Rect room = box.inset(padding);
    for (const std::string_view line : lines)
        kit.paragraph(cutTop(room, heightOf(line)), line, {TextKind::Small});
}

void showBlock(Kit& kit, const ManualBlock& block, std::span<const double> shares) {
    if (block.kind == BlockKind::Row) return showTableRow(kit, block, shares);
    kit.row(block.kind == BlockKind::Heading ? 20 : 8);
    const std::string& text = block.fields.back();
    switch (block.kind) {
        case BlockKind::Title: return paragraph(kit, text, {TextKind::Large});
        case BlockKind::Heading:
            return paragraph(kit, text, {TextKind::Bold, kit.theme().accent.ink});
        case BlockKind::Paragraph: return paragraph(kit, text);
        case BlockKind::Code: return showCodeBlock(kit, text);
        case BlockKind::Item: {
            Rect rect = Kit::pixelRow(kit.paragraphHeight(text, Kit::rest().width - kit.px(24)));
            kit.paragraph(cutLeft(rect, kit.px(24)), block.fields.front(), kit.muted());
            return kit.paragraph(rect, text);
        }
        case BlockKind::HeaderRow:
        case BlockKind::Row: return showTableRow(kit, block, shares);
    }
}

bool mentionsWords(const ManualBlock& block, const std::string& words) {
    return std::ranges::any_of(block.fields, [&](const std::string& field) {
        return lowercase(field).find(words) != std::string::npos;
    });
}

class ManualDialog {
public:
    ManualDialog(std::vector<ManualPage> pages, std::string_view file) : pages_(std::move(pages)) {
        const auto found = std::ranges::find(pages_, file, &ManualPage::file);
        shown_ = found == pages_.end() ? 0 : found - pages_.begin();
    }

    bool operator()(Kit& kit) {
        Rect body = Kit::pixelRow(Kit::screen().height - kit.px(170));
        const Rect contents = cutLeft(body, kit.px(240));
        cutLeft(body, kit.px(20));
        Kit::scroller("contents", contents, [&] { showContents(kit); });
        // Each page has a scroller of its own, which keeps the reader's place.
        const std::string words = lowercase(trimmed(query_));
        const bool searching = words.size() >= 3;
        Kit::scroller(searching ? "found" : pages_[shown_].file.c_str(), body, [&] {
            searching ? showMatches(kit, words) : showPage(kit, pages_[shown_], "");
        });
        return !dialogButtons(kit, std::array<std::string_view, 1>{"Close"});
    }

private:
    void showContents(Kit& kit) {
        Rect row = kit.row(30);
        kit.text(cutLeft(row, kit.px(42)), "Find", kit.muted());
        textField(kit, "Find", row, query_);
        kit.row(8);
        for (std::size_t i = 0; i < pages_.size(); ++i) {
            const Rect place = kit.row(26);
            const Touch touch = kit.touch(pages_[i].title, place);
            if (touch.hovered || i == shown_)
                kit.fill(place, i == shown_ ? kit.theme().accent.wash : kit.theme().field, 6);
            kit.text(centered(place, place.width - kit.px(14), place.height), pages_[i].title,
                     {TextKind::Small});
            if (!touch.clicked) continue;
            shown_ = i;
            query_.clear();
        }
    }

    /// Only the blocks that have these words.
    static void showPage(Kit& kit, const ManualPage& page, const std::string& words) {
        std::vector<double> shares;
        for (std::size_t i = 0; i < page.blocks.size(); ++i) {
            const ManualBlock& block = page.blocks[i];
            if (block.kind == BlockKind::HeaderRow)
                shares = columnShares(std::span(page.blocks).subspan(i));
            if (block.kind == BlockKind::Title || mentionsWords(block, words))
                showBlock(kit, block, shares);
        }
        kit.row(16);
    }

    void showMatches(Kit& kit, const std::string& words) const {
        bool found = false;
        for (const ManualPage& page : pages_) {
            if (std::ranges::none_of(
                    page.blocks, [&](const auto& block) { return mentionsWords(block, words); }))
                continue;
            showPage(kit, page, words);
            found = true;
        }
        if (!found) paragraph(kit, "No page has these words.", kit.muted());
    }

    std::vector<ManualPage> pages_;
    std::size_t shown_ = 0;
    std::string query_;
};

}  // namespace

Dialog manualDialog(std::vector<ManualPage> pages, std::string_view file) {
    return {"Manual", 980, ManualDialog(std::move(pages), file)};
}

}  // namespace astarlab
