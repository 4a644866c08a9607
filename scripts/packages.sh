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
  libxrandr-dev fonts-quicksand libgl1-mesa-dri
)
# shellcheck disable=SC2034  # the scripts that source this file use these
{
  display_packages=(xvfb xauth)
  deb_packages=(dpkg-dev file)
  test_packages=(
    "${deb_packages[@]}" desktop-file-utils
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xdotool iproute2 tiled fonts-wqy-microhei
  )
  page_packages=(cmake ninja-build gcc libc6-dev make tcl xz-utils fonts-quicksand)
  browser_test_packages=(
    chromium chromium-driver coturn iproute2 nftables nginx-light openssl python3-selenium xdotool zbar-tools
  )
  sanitizer_packages=(clang-19 libclang-rt-19-dev llvm-19)
  lint_packages=(clang-format-19 clang-tidy-19 eslint flake8 shellcheck git)
}

# Installs those of the build packages and of the arguments that are missing.
install_missing() {
  local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "There is no apt-get here. If the build fails, install your system's versions of:" >&2
    printf '  %s\n' "${wanted[@]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}" >&2
  if ((EUID != 0)); then
    command -v sudo >/dev/null || {
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    }
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    "${missing[@]}" >&2
}

build_folder=build

# Configures and builds `build_folder` in the checkout given first; the other arguments go to CMake.
build_in() {
  local root=$1 folder=$1/$build_folder generator=()
  shift
  # A folder that plain `cmake` has made keeps its generator.
  [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING -DSIDELONG_CLIENT=ON "$@" >&2
  cmake --build "$folder" --parallel "$(nproc)" >&2
}
