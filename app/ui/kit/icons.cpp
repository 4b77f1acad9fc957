#include "ui/kit/icons.hpp"

#include <map>
#include <string_view>

namespace astarlab {

std::string_view standInFor(std::string_view text) {
    using namespace icon;
    static const std::map<std::string_view, std::string_view> standIns = {
        {pointer, "V"},      {brush, "B"},     {eraser, "E"},  {line, "L"},     {rectangle, "R"},
        {fill, "F"},         {start, "S"},     {goal, "G"},    {select, "Sel"}, {hill, "Hill"},
        {unit, "Unit"},      {door, "Dr"},     {box, "Box"},   {disc, "O"},     {sketch, "~"},
        {lock, "="},         {unlock, "≈"},    {plus, "+"},    {play, ">"},     {pause, "||"},
        {stepForward, ">|"}, {stepBack, "|<"}, {toEnd, ">>"},  {toStart, "<<"}, {good, "√"},
        {warning, "!"},      {bad, "×"},       {info, "i"},    {down, "v"},     {right, ">"},
        {check, "√"},        {folder, "/"},    {file, "·"},    {up, "↑"},       {home, "~"},
        {pencil, "…"},       {pin, "Pin"},     {shuffle, "?"}, {zoomIn, "+"},   {zoomOut, "-"},
        {fit, "Fit"},        {undo, "←"},      {redo, "→"},    {oneWay, "↓"},   {link, "Lnk"},
        {costBrush, "+c"}};
    const auto found = standIns.find(text);
    return found == standIns.end() ? text : found->second;
}

}  // namespace astarlab
