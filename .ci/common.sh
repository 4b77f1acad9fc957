# What the scripts in this folder share. Each of them runs from the top of the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}
export CMAKE_GENERATOR=Ninja
readonly jobs=$CMAKE_BUILD_PARALLEL_LEVEL

stage() { printf '\n== %s (at %d s)\n' "$1" "$SECONDS"; }
fail() { echo "$0: $*" >&2 && exit 1; }

# run_tests FOLDER [CTEST OPTION...]
run_tests() {
    ctest --test-dir "$1" --parallel "$jobs" --output-on-failure --no-tests=error "${@:2}"
}

# install_library SOURCE PREFIX [CMAKE OPTION...] builds another project's library for a toolchain of ours.
install_library() {
    local folder=$2/build/$(basename "$1")
    cmake -S "$1" -B "$folder" --log-level=ERROR -Wno-dev -Wno-deprecated -DCMAKE_INSTALL_PREFIX="$2" \
        -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "${@:3}"
    cmake --build "$folder"
    cmake --install "$folder" >/dev/null
}

# same_answers FILE compares what another build's library_answers printed with what GCC's prints on this system.
same_answers() {
    cmake -S . -B build-native --log-level=WARNING -DASTARLAB_APP=OFF -DASTARLAB_TESTS=ON -DCMAKE_CXX_COMPILER=g++
    cmake --build build-native --target library_answers
    build-native/tests/library/library_answers >build-native/answers.txt
    [[ -s build-native/answers.txt ]] || fail "library_answers printed nothing"
    diff --strip-trailing-cr build-native/answers.txt "$1" >"$1.diff" ||
        fail "$(grep -c '^>' "$1.diff") answers differ from the native build's; see $1.diff"
    echo "All $(wc -l <"$1") lines of answers are the same as the native build's."
}
