#include "ui/manual/manual_pages.hpp"

#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>
#include <fmt/format.h>

#include <memory>
#include <string_view>

#include "astarlab/world/error.hpp"
#include "formats/file_text.hpp"

// The header that declares this includes a config.h, which conda-forge's package does not have.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace astarlab {
namespace {

/// Pictures are left out, since they show the window that the reader has open.
struct BlockReader {
    using enum ManualBlock::Kind;

    void begin(ManualBlock::Kind kind, std::vector<std::string> fields = {""}) {
        blocks.push_back({kind, std::move(fields)});
    }
    void append(std::string_view text) { blocks.back().fields.back() += text; }

    /// `place` is the node's number among its parent's children, from 1.
    void read(cmark_node* node, int place = 1) {
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) return;
        enter(node, place);
        int count = 0;
        for (cmark_node* child = cmark_node_first_child(node); child != nullptr;
             child = cmark_node_next(child))
            read(child, ++count);
    }

    void enter(cmark_node* node, int place) {
        // Tables are an extension, whose types have names but no fixed numbers.
        const std::string_view name = cmark_node_get_type_string(node);
        if (name == "table_header") return begin(HeaderRow, {});
        if (name == "table_row") return begin(Row, {});
        if (name == "table_cell") return blocks.back().fields.push_back("");
        switch (cmark_node_get_type(node)) {
            case CMARK_NODE_HEADING:
                return begin(cmark_node_get_heading_level(node) == 1 ? Title : Heading);
            case CMARK_NODE_PARAGRAPH:
                if (place > 1 || cmark_node_get_type(cmark_node_parent(node)) != CMARK_NODE_ITEM)
                    begin(Paragraph);
                return;
            case CMARK_NODE_ITEM: {
                const bool numbered =
                    cmark_node_get_list_type(cmark_node_parent(node)) == CMARK_ORDERED_LIST;
                return begin(Item, {numbered ? fmt::format("{}.", place) : "•", ""});
            }
            case CMARK_NODE_CODE_BLOCK: return begin(Code, {cmark_node_get_literal(node)});
            case CMARK_NODE_HTML_BLOCK: return begin(Paragraph, {cmark_node_get_literal(node)});
            case CMARK_NODE_LINK: return blocks.back().links.push_back(cmark_node_get_url(node));
            case CMARK_NODE_TEXT:
            case CMARK_NODE_CODE:
            case CMARK_NODE_HTML_INLINE: return append(cmark_node_get_literal(node));
            case CMARK_NODE_SOFTBREAK: return append(" ");
            case CMARK_NODE_LINEBREAK: return append("\n");
            default: return;
        }
    }

    std::vector<ManualBlock> blocks;
};

std::vector<ManualBlock> readBlocks(const std::filesystem::path& path) {
    std::string markdown;
    try {
        markdown = readBytes(path);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}; install A* Lab again", pathText(path), error.what()));
    }
    cmark_gfm_core_extensions_ensure_registered();
    const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
        cmark_parser_new(CMARK_OPT_DEFAULT), cmark_parser_free);
    cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser.get(), markdown.data(), markdown.size());
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parser_finish(parser.get()), cmark_node_free);
    BlockReader reader;
    reader.read(document.get());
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
