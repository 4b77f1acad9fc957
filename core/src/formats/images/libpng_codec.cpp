// Reads and writes images in a build that has no stb, with libpng, libjpeg-turbo and giflib.

#include <gif_lib.h>
#include <png.h>
#include <turbojpeg.h>

#include <algorithm>
#include <csetjmp>
#include <memory>
#include <new>

#include "astarlab/world/error.hpp"
#include "formats/images/codec.hpp"
#include "formats/pgm.hpp"

namespace astarlab {
namespace {

constexpr std::string_view pngSignature = "\x89PNG";
constexpr std::string_view jpegSignature = "\xff\xd8";
constexpr std::string_view gifSignature = "GIF8";

std::uint32_t argb(std::uint32_t alpha, std::uint32_t red, std::uint32_t green,
                   std::uint32_t blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}

/// Moves up to `count` bytes from the front of `rest`, and returns how many there were.
std::size_t takeBytes(std::string_view& rest, unsigned char* out, std::size_t count) {
    count = rest.copy(reinterpret_cast<char*>(out), count);
    rest.remove_prefix(count);
    return count;
}

/// Not by libpng's simplified interface, which corrects for gamma and so would change heights.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) {
        if (info_ == nullptr) throw std::bad_alloc();
        png_set_read_fn(png_, &rest_, [](png_structp png, png_bytep out, std::size_t count) {
            if (takeBytes(*static_cast<std::string_view*>(png_get_io_ptr(png)), out, count) < count)
                png_error(png, "cut short");
        });
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    std::optional<Cell> readSize() {
        if (!attempt([&] { png_read_info(png_, info_); })) return std::nullopt;
        return Cell{static_cast<int>(png_get_image_width(png_, info_)),
                    static_cast<int>(png_get_image_height(png_, info_))};
    }

    /// Red, green, blue and alpha for each pixel, in `depth` bytes each with the high byte first.
    /// Call it after readSize. It is empty if the file is damaged.
    std::vector<png_byte> readSamples(Cell size, std::size_t depth) {
        const std::size_t rowBytes = 4 * depth * size.x;
        std::vector<png_byte> samples(rowBytes * size.y);
        std::vector<png_bytep> rows(size.y);
        for (std::size_t y = 0; y < rows.size(); ++y) rows[y] = &samples[y * rowBytes];
        const bool whole = attempt([&] {
            png_set_expand(png_);
            (depth == 2 ? png_set_expand_16 : png_set_strip_16)(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
            png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            png_read_image(png_, rows.data());
            png_read_end(png_, nullptr);
        });
        if (!whole) samples.clear();
        return samples;
    }

private:
    /// libpng reports an error by longjmp, so `calls` must make no object that has a destructor.
    template <class Calls>
    bool attempt(const Calls& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) return false;
        calls();
        return true;
    }

    std::string_view rest_;
    // The handlers that libpng would use in place of these two print their messages.
    png_structp png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr, [](png_structp png, const char*) { png_longjmp(png, 1); },
        [](png_structp, const char*) {});
    png_infop info_ = png_create_info_struct(png_);
};

Bitmap unpackPng(std::string_view bytes) {
    PngReader reader(bytes);
    const Cell size = reader.readSize().value();
    const std::vector<png_byte> samples = reader.readSamples(size, 1);
    if (samples.empty()) return {};
    Bitmap image(size.x, size.y);
    for (std::size_t i = 0; i < image.pixels.size(); ++i)
        image.pixels[i] =
            argb(samples[4 * i + 3], samples[4 * i], samples[4 * i + 1], samples[4 * i + 2]);
    return image;
}

GrayImage unpackGrayPng(std::string_view bytes) {
    PngReader reader(bytes);
    const Cell size = reader.readSize().value();
    const std::vector<png_byte> samples = reader.readSamples(size, 2);
    GrayImage image = {size.x, size.y, std::vector<std::uint32_t>(samples.size() / 8)};
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        for (std::size_t at = 8 * i; at < 8 * i + 6; at += 2)
            image.pixels[i] += samples[at] << 8 | samples[at + 1];
    }
    return image;
}

class JpegReader {
public:
    explicit JpegReader(std::string_view bytes)
        : data_(reinterpret_cast<const unsigned char*>(bytes.data())),
          count_(static_cast<unsigned long>(bytes.size())) {
        if (!handle_) throw std::bad_alloc();
    }

    std::optional<Cell> readSize() const {
        Cell size;
        int ignored = 0;
        if (tjDecompressHeader3(handle_.get(), data_, count_, &size.x, &size.y, &ignored,
                                &ignored) != 0 ||
            size.x <= 0 || size.y <= 0)
            return std::nullopt;
        return size;
    }

    Bitmap readImage() const {
        const Cell size = readSize().value();
        Bitmap image(size.x, size.y);
        std::vector<unsigned char> rgb(3 * image.pixels.size());
        // A file that is cut short gives only a warning.
        if (tjDecompress2(handle_.get(), data_, count_, rgb.data(), size.x, 0, size.y, TJPF_RGB,
                          TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS) != 0)
            return {};
        for (std::size_t i = 0; i < image.pixels.size(); ++i)
            image.pixels[i] = argb(0xff, rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2]);
        return image;
    }

private:
    const unsigned char* data_;
    unsigned long count_;
    std::unique_ptr<void, decltype(&tjDestroy)> handle_{tjInitDecompress(), tjDestroy};
};

class GifReader {
public:
    explicit GifReader(std::string_view bytes) : rest_(bytes) {}

    std::optional<Cell> readSize() const {
        if (!gif_) return std::nullopt;
        return Cell{gif_->SWidth, gif_->SHeight};
    }

    /// The first frame.
    Bitmap readImage() {
        if (!findFrame()) return {};
        const GifImageDesc& frame = gif_->Image;
        const ColorMapObject* table = frame.ColorMap != nullptr ? frame.ColorMap : gif_->SColorMap;
        if (table == nullptr || frame.Left + frame.Width > gif_->SWidth ||
            frame.Top + frame.Height > gif_->SHeight)
            return {};
        Bitmap image(gif_->SWidth, gif_->SHeight);
        std::vector<GifPixelType> row(frame.Width);
        for (const int y : rowOrder(frame)) {
            if (DGifGetLine(gif_.get(), row.data(), frame.Width) != GIF_OK) return {};
            for (int x = 0; x < frame.Width; ++x) {
                if (row[x] == control_.TransparentColor || row[x] >= table->ColorCount) continue;
                const GifColorType color = table->Colors[row[x]];
                image.at(frame.Left + x, frame.Top + y) =
                    argb(0xff, color.Red, color.Green, color.Blue);
            }
        }
        return image;
    }

private:
    /// An interlaced frame has every eighth row first, and then fills the gaps in three passes.
    static std::vector<int> rowOrder(const GifImageDesc& frame) {
        using Passes = std::vector<std::pair<int, int>>;
        std::vector<int> rows;
        for (const auto& [first, step] :
             frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = first; y < frame.Height; y += step) rows.push_back(y);
        }
        return rows;
    }

    bool findFrame() {
        for (GifRecordType type{}; DGifGetRecordType(gif_.get(), &type) == GIF_OK;) {
            if (type == IMAGE_DESC_RECORD_TYPE) return DGifGetImageDesc(gif_.get()) == GIF_OK;
            int code = 0;
            GifByteType* block = nullptr;
            if (type != EXTENSION_RECORD_TYPE ||
                DGifGetExtension(gif_.get(), &code, &block) != GIF_OK)
                return false;
            if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
                DGifExtensionToGCB(block[0], block + 1, &control_);
            while (block != nullptr) {
                if (DGifGetExtensionNext(gif_.get(), &block) != GIF_OK) return false;
            }
        }
        return false;
    }

    static int takeInput(GifFileType* gif, GifByteType* out, int count) {
        return static_cast<int>(
            takeBytes(*static_cast<std::string_view*>(gif->UserData), out, count));
    }

    std::string_view rest_;
    int error_ = 0;
    GraphicsControlBlock control_ = {.TransparentColor = NO_TRANSPARENT_COLOR};
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_{
        DGifOpen(&rest_, takeInput, &error_),
        [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }};
};

}  // namespace

std::optional<Cell> imageSize(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) return PngReader(bytes).readSize();
    if (bytes.starts_with(jpegSignature)) return JpegReader(bytes).readSize();
    if (bytes.starts_with(gifSignature)) return GifReader(bytes).readSize();
    if (isPgm(bytes)) {
        const Bitmap image = decodePgm(bytes);
        return Cell{image.width, image.height};
    }
    if (bytes.starts_with("BM") || bytes.starts_with("P6"))
        throw InputError(
            "this build of A* Lab has no stb, so it cannot read BMP or PPM images; save the image "
            "as a PNG");
    return std::nullopt;
}

Bitmap unpackImage(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) return unpackPng(bytes);
    if (bytes.starts_with(jpegSignature)) return JpegReader(bytes).readImage();
    if (bytes.starts_with(gifSignature)) return GifReader(bytes).readImage();
    return decodePgm(bytes);
}

GrayImage unpackGrayImage(std::string_view bytes) {
    if (bytes.starts_with(pngSignature)) return unpackGrayPng(bytes);
    if (isPgm(bytes) && isDeepPgm(bytes))
        throw InputError("a 16-bit PGM image cannot be read; save it as a 16-bit PNG");
    Bitmap image = unpackImage(bytes);
    for (std::uint32_t& pixel : image.pixels) {
        const auto [red, green, blue] = channelsOf(pixel);
        pixel = 257 * (red + green + blue);  // 257 × 255 is 65535
    }
    return {image.width, image.height, std::move(image.pixels)};
}

std::string encodePng(int width, int height, std::span<const std::uint32_t> pixels) {
    std::vector<png_byte> channels;
    channels.reserve(3 * pixels.size());
    for (const std::uint32_t rgb : pixels) {
        for (const int channel : channelsOf(rgb))
            channels.push_back(static_cast<png_byte>(channel));
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = static_cast<png_uint_32>(width),
                       .height = static_cast<png_uint_32>(height),
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string png(size, '\0');
    if (png_image_write_to_memory(&image, png.data(), &size, 0, channels.data(), 0, nullptr) == 0)
        throw std::bad_alloc();
    png.resize(size);
    return png;
}

}  // namespace astarlab
