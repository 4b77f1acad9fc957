// The manual's Markdown files, as blocks of plain text.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace astarlab {

struct ManualBlock {
    enum class Kind : std::uint8_t { Title, Heading, Paragraph, Item, Code, HeaderRow, Row };

    Kind kind = Kind::Paragraph;
    /// A row has one for each column. An item has its bullet or number, and then its text.
    std::vector<std::string> fields;
    std::vector<std::string> links;
};

struct ManualPage {
    std::string file;  ///< such as "teaching.md"
    std::string title;
    std::vector<ManualBlock> blocks;
};

/// The pages that the README in this folder lists, in its order. Throws InputError.
std::vector<ManualPage> loadManual(const std::filesystem::path& folder);

}  // namespace astarlab
