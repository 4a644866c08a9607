# shellcheck shell=bash
# What the scripts need from Debian or Ubuntu, and how they get it.

build_packages=(
  g++ cmake ninja-build pkg-config
  libcereal-dev libcli11-dev libcpp-httplib-dev libenet-dev libfmt-dev libfontconfig-dev
  libasound2-dev libfreetype-dev libopenal-dev
  libminiupnpc-dev libpugixml-dev libsdl2-dev libsfml-dev libsodium-dev libspdlog-dev libsqlite3-dev
  libssl-dev libstb-dev libtomlplusplus-dev libutf8proc-dev libxrandr-dev libzstd-dev nlohmann-json3-dev zlib1g-dev
  fonts-quicksand libgl1-mesa-dri
)
# shellcheck disable=SC2034  # the scripts that source this file use these
{
  display_packages=(xvfb xauth)
  test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xdotool iproute2 tiled fonts-wqy-microhei)
  lint_packages=(clang-format-19 clang-tidy-19 shellcheck git)
}

# Installs those of the build packages and of the arguments that are missing.
install_missing() {
  local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian or Ubuntu. If the build fails, install your system's versions of:" >&2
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

# Configures and builds `build/` in the checkout given first; the other arguments go to CMake.
build_in() {
  local root=$1 generator=()
  shift
  # A folder that plain `cmake` has made keeps its generator.
  [[ -f $root/build/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
  cmake -S "$root" -B "$root/build" "${generator[@]}" --log-level=WARNING "$@" >&2
  cmake --build "$root/build" --parallel "$(nproc)" >&2
}
