#!/usr/bin/env bash
# install_test.sh CHECK SOURCE BUILD runs one of the checks below in a scratch folder.
set -euxo pipefail
source_folder=$2
build_folder=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Unlike `!`, this stops the script if the command succeeds.
refuted() { if "$@"; then return 1; fi; }

InstalledProgramsRunFromAnywhere() {
  # Naming the component keeps the manifest of a real install from being replaced.
  cmake --install "$build_folder" --component Unspecified --prefix "$scratch/first" >/dev/null
  local prefix="$scratch/my gâmes"
  mv first "$prefix"
  [[ -z $(find "$prefix" -type l) ]]
  mkdir links
  ln -s "$prefix"/bin/* links

  # This level exists only in the prefix, so a program that looks in the checkout fails.
  mv "$prefix"/share/sidelong/levels/{gatecrash,installed}.tmx
  links/sidelong-level render installed level.png --cell 2 --data-dir data
  links/sidelong-server --level installed --bind 127.0.0.1 --port 0 --seconds 0.1 --data-dir data </dev/null
  links/sidelong-bots --version
  ALSOFT_DRIVERS=null xvfb-run --auto-servernum \
    links/sidelong local --players 1 --level installed --size 640x360 --seconds 0.5 --screenshot game.png --data-dir data
  [[ -s level.png && -s game.png ]]

  desktop-file-validate "$prefix/share/applications/sidelong.desktop"
  [[ -s $prefix/share/icons/hicolor/256x256/apps/sidelong.png && -s $prefix/share/doc/sidelong/docs/playing.md ]]
  ldd "$prefix"/bin/sidelong-{server,bots} >libraries
  refuted grep -iE 'sfml|SDL|libX11|libGLX?\.|freetype' libraries
}

ServerOnlyBuildLooksForNoGraphics() {
  # The second flag makes it an error to link a folder that was left out.
  cmake -S "$source_folder" -B build -DSIDELONG_CLIENT=OFF -DCMAKE_LINK_LIBRARIES_ONLY_TARGETS=ON
  grep -q enet_FOUND build/CMakeCache.txt
  refuted grep -E '^[^/].*(SFML|sdl2|X11|openal|fontconfig|freetype|Quicksand|GTest)' build/CMakeCache.txt
}

PackageNamesWhatItNeeds() {
  touch started
  cpack --config "$build_folder/CPackConfig.cmake" -B . -D CPACK_DEBIAN_COMPRESSION_TYPE=gzip
  [[ ! $build_folder/install_manifest.txt -nt started ]]
  dpkg-deb --field sidelong_*.deb Depends >depends
  dpkg-deb --extract sidelong_*.deb root
  for needed in libsfml-graphics libenet libgl1-mesa-dri; do grep -q $needed depends; done
  for holder in 'The Sidelong authors' 'Quicksand Project' 'Niels Lohmann' 'University of Cincinnati' 'Shane Grant'; do
    grep -q "$holder" root/usr/share/doc/sidelong/copyright
  done
  root/usr/bin/sidelong-level info foothills --data-dir data
}

"$1"
