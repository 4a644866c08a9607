# shellcheck shell=bash
# What the scripts need from Debian, and how they get it.

server_packages=(
  g++ cmake ninja-build pkg-config
  libcereal-dev libcli11-dev libenet-dev libfast-float-dev libfmt-dev libmimalloc-dev libminiupnpc-dev libnice-dev
  libpugixml-dev libsodium-dev libspdlog-dev libsqlite3-dev libssl-dev libstb-dev libtomlplusplus-dev
  libusrsctp-dev libutf8proc-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
)
# Any version of Boost will do, and their packages conflict.
[[ -e /usr/include/boost/beast.hpp ]] || server_packages+=(libboost-dev)
build_packages=(
  "${server_packages[@]}"
  libasound2-dev libfontconfig-dev libfreetype-dev libopenal-dev libqrcodegencpp-dev libsdl2-dev libsfml-dev
  libxss-dev fonts-quicksand libgl1-mesa-dri
)
# shellcheck disable=SC2034  # the scripts that source this file use these
{
  display_packages=(xvfb xauth)
  deb_packages=(dpkg-dev file patchelf)
  test_packages=(
    "${deb_packages[@]}" desktop-file-utils lintian
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xdotool iproute2 tiled fonts-wqy-microhei
    openbox x11-xkb-utils x11-xserver-utils xclip xserver-xorg-video-dummy
  )
  page_packages=(cmake ninja-build gcc libc6-dev make tcl xz-utils fonts-quicksand)
  browser_test_packages=(
    chromium chromium-driver coturn iproute2 nftables nginx-light openssl python3-selenium xdotool zbar-tools
  )
  windows_packages=(g++-mingw-w64-x86-64-posix icoutils)
  wine_packages=(wine wine64 fonts-wqy-microhei)
  sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
  lint_packages=(clang-format-19 clang-tidy-19 eslint flake8 g++-mingw-w64-x86-64-posix shellcheck git)
}

oldest_gcc=12
oldest_clang=16

# Prints the version that apt would install, or nothing.
candidate_of() { LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]\)/\1/p'; }

# Fails if the compiler that CMake would take is too old. Where there is none, it passes.
check_compiler() {
  local compiler
  read -ra compiler <<<"${CXX:-c++}"
  [[ -n ${CXX:-} ]] || command -v c++ >/dev/null || return 0
  printf '#if (__clang__ ? __clang_major__ < %d : __GNUC__ < %d)\n#error\n#endif\n' $oldest_clang $oldest_gcc |
    "${compiler[@]}" -x c++ -std=c++20 -E - >/dev/null 2>&1 && return
  echo "error: ${compiler[*]} is not GCC $oldest_gcc, Clang $oldest_clang or later; name a newer compiler in CXX." \
    "Nothing was installed" >&2
  return 1
}

# Fails if apt lacks one of these packages, or would bring a compiler that is too old.
check_packages() {
  local package version unknown=()
  for package; do
    version=$(candidate_of "$package")
    [[ -n $version ]] || unknown+=("$package")
    if [[ $package == g++ && -n $version && -z ${CXX:-} ]] && dpkg --compare-versions "${version#*:}" lt $oldest_gcc; then
      echo "error: this system's g++ is ${version#*:}, and Sidelong needs $oldest_gcc; name a newer compiler in CXX." \
        "Nothing was installed" >&2
      return 1
    fi
  done
  ((${#unknown[@]} > 0)) || return 0
  echo "error: apt has no ${unknown[*]}. These are Debian 12's and 13's names; docs/installing.md says how to" \
    "build elsewhere. Nothing was installed" >&2
  return 1
}

# Installs those of the build packages and of the arguments that are missing.
install_missing() {
  local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
  check_compiler || return
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt-get here. If the build fails, install your system's versions of:" >&2
    printf '  %s\n' "${wanted[@]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  check_packages "${missing[@]}" || return
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2
}

build_folder=build

# Configures `build_folder` in the checkout given first; the other arguments go to CMake.
configure_in() {
  local root=$1 folder=$1/$build_folder generator=()
  shift
  # A folder that plain `cmake` has made keeps its generator.
  [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  # The tests need packages of their own, so a new folder has them only if they are asked for.
  [[ -f $folder/CMakeCache.txt ]] || set -- -DSIDELONG_TESTS=OFF "$@"
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING -DSIDELONG_CLIENT=ON "$@" >&2
}

build_in() {
  configure_in "$@"
  cmake --build "$1/$build_folder" --parallel "$(nproc)" >&2
}

# Runs the Python tests in the folder given first, in a network of their own, which leads nowhere. The other
# arguments go to unittest.
run_python_tests() {
  cd "$1" || return
  PYTHONPATH=$1/../browser exec unshare --map-root-user --net --mount --pid --fork --kill-child --mount-proc \
    /usr/bin/python3 -B -m unittest --verbose "${@:2}"
}

# Builds the page for a package, in the checkout given.
build_page() {
  "$1/scripts/web" >&2 && return
  echo "error: the page did not build; --no-page makes a package that browsers cannot join" >&2
  return 1
}
