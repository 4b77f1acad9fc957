#include "space/puzzle/puzzle.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "astarlab/world/error.hpp"

namespace astarlab {

Board Board::parse(std::string_view text) {
    std::string digits;
    for (const char letter : text) {
        if (std::string_view(" ,;/|[]()\t\n").find(letter) == std::string_view::npos)
            digits += letter == '_' ? '0' : letter;
    }
    if (!std::ranges::is_permutation(digits, Board().text()))
        throw InputError(
            "a board has each of the digits 0 to 8 once, row by row and with 0 for the gap; write "
            "one such as 724506831");
    Board board;
    for (std::size_t i = 0; i < board.tiles.size(); ++i)
        board.tiles[i] = static_cast<std::uint8_t>(digits[i] - '0');
    return board;
}

std::string Board::text() const {
    std::string digits;
    for (const std::uint8_t tile : tiles) digits += static_cast<char>('0' + tile);
    return digits;
}

// A board's number has a digit for each place: how many of the later tiles are smaller.
Board Board::ofNode(NodeId node) {
    Board board;
    for (NodeId place = 9; place-- > 0;) {
        const auto tile = static_cast<std::uint8_t>(node % (9 - place));
        node /= 9 - place;
        board.tiles[place] = tile;
        for (NodeId later = place + 1; later < 9; ++later) {
            if (board.tiles[later] >= tile) ++board.tiles[later];
        }
    }
    return board;
}

NodeId Board::node() const {
    NodeId number = 0;
    for (NodeId place = 0; place < 9; ++place) {
        number *= 9 - place;
        for (NodeId later = place + 1; later < 9; ++later)
            number += tiles[later] < tiles[place] ? 1 : 0;
    }
    return number;
}

Cell Board::placeOf(int tile) const {
    const auto place = static_cast<int>(std::ranges::find(tiles, tile) - tiles.begin());
    return {place % side, place / side};
}

std::optional<Board> Board::withGapMoved(Cell step) const {
    const Cell from = placeOf(0);
    const Cell to = from + step;
    if (to.x < 0 || to.y < 0 || to.x >= side || to.y >= side) return std::nullopt;
    Board moved = *this;
    std::swap(moved.tiles[from.y * side + from.x], moved.tiles[to.y * side + to.x]);
    return moved;
}

int Board::inversions() const {
    int pairs = 0;
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        for (std::size_t later = place + 1; later < tiles.size(); ++later)
            pairs += tiles[later] != 0 && tiles[later] < tiles[place] ? 1 : 0;
    }
    return pairs;
}

}  // namespace astarlab
