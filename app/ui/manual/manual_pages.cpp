#include "ui/manual/manual_pages.hpp"

#include <fmt/format.h>
#include <md4c.h>

#include <optional>
#include <string_view>

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"

namespace astarlab {
namespace {

/// Takes md4c's events. Pictures are left out, since they show the window that the reader has open.
struct BlockReader {
    using enum ManualBlock::Kind;

    void begin(ManualBlock::Kind kind, std::vector<std::string> fields = {""}) {
        blocks.push_back({kind, std::move(fields)});
    }

    void enterBlock(MD_BLOCKTYPE type, const void* detail) {
        switch (type) {
            case MD_BLOCK_H:
                return begin(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level == 1 ? Title
                                                                                       : Heading);
            case MD_BLOCK_P:
                if (blocks.empty() || blocks.back().kind != Item ||
                    !blocks.back().fields.back().empty())
                    begin(Paragraph);
                return;
            case MD_BLOCK_CODE: return begin(Code);
            case MD_BLOCK_UL: return itemNumbers.push_back(std::nullopt);
            case MD_BLOCK_OL: return itemNumbers.push_back(0);
            case MD_BLOCK_LI: {
                std::optional<int>& number = itemNumbers.back();
                return begin(Item, {number ? fmt::format("{}.", ++*number) : "•", ""});
            }
            case MD_BLOCK_TR: return begin(Row, {});
            case MD_BLOCK_TH: blocks.back().kind = HeaderRow; [[fallthrough]];
            case MD_BLOCK_TD: blocks.back().fields.emplace_back(); return;
            default: return;
        }
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) {
        if (type == MD_SPAN_IMG) inPicture = true;
        if (type != MD_SPAN_A) return;
        const MD_ATTRIBUTE& target = static_cast<const MD_SPAN_A_DETAIL*>(detail)->href;
        blocks.back().links.emplace_back(target.text, target.size);
    }

    std::vector<ManualBlock> blocks;
    std::vector<std::optional<int>> itemNumbers;  // of the lists that are open
    bool inPicture = false;
};

std::vector<ManualBlock> readBlocks(const std::filesystem::path& path) {
    std::string markdown;
    try {
        markdown = readBytes(path);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}; install A* Lab again", pathText(path), error.what()));
    }
    MD_PARSER parser = {};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* reader) {
        static_cast<BlockReader*>(reader)->enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* reader) {
        if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
            static_cast<BlockReader*>(reader)->itemNumbers.pop_back();
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* reader) {
        static_cast<BlockReader*>(reader)->enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void* /*detail*/, void* reader) {
        if (type == MD_SPAN_IMG) static_cast<BlockReader*>(reader)->inPicture = false;
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* state) {
        auto& reader = *static_cast<BlockReader*>(state);
        if (!reader.inPicture)
            reader.blocks.back().fields.back() +=
                type == MD_TEXT_SOFTBR ? std::string_view(" ") : std::string_view(text, size);
        return 0;
    };
    BlockReader reader;
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, &reader);
    std::erase_if(reader.blocks, [](const ManualBlock& block) {
        return block.fields.size() == 1 && block.fields[0].empty();
    });
    return std::move(reader.blocks);
}

}  // namespace

std::vector<ManualPage> loadManual(const std::filesystem::path& folder) {
    std::vector<ManualPage> pages;
    for (const ManualBlock& row : readBlocks(folder / "README.md")) {
        if (row.kind != ManualBlock::Kind::Row || row.fields.size() != 2 || row.links.size() != 1 ||
            !row.links[0].ends_with(".md"))
            continue;
        const std::filesystem::path file = folder / row.links[0];
        pages.push_back({pathText(file.filename()), row.fields[0], readBlocks(file)});
    }
    if (pages.empty()) throw InputError(pathText(folder) + ": the manual lists no pages");
    return pages;
}

}  // namespace astarlab
