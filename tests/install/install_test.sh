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
  links/sidelong-level check first-steps --data-dir data # a journey needs its stored solution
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
  lintian --fail-on error sidelong_*.deb
  zgrep -qF '\-\-new\-room' root/usr/share/man/man6/sidelong.6.gz
  zgrep -q '^.SH TRACE' root/usr/share/man/man6/sidelong-level.6.gz
}

TarballRunsWithoutTheSystemsLibraries() {
  "$source_folder/scripts/packaging/portable_folder" "$build_folder" game
  # With the system's folders off their path, the programs must find all but the C library in the tarball.
  patchelf --force-rpath --set-rpath "$PWD/game/lib:$PWD/game/lib/spare" game/bin/sidelong-server
  ldd game/bin/sidelong-server | awk '$2 == "=>" { print $3 }' >libraries
  grep -q game/lib/libenet libraries
  refuted grep -vE '/game/lib/|/lib(c|dl|m|pthread|resolv|rt)\.so' libraries
  game/bin/sidelong-server --bind 127.0.0.1 --port 0 --seconds 0.1 --data-dir data </dev/null
  ldd game/bin/sidelong >libraries
  grep -q 'game/bin/../lib/libenet' libraries
  grep -q 'source package libsdl2' game/share/doc/sidelong/libraries/libsdl2*
}

PlayChecksBeforeItInstalls() {
  mkdir tools
  printf '#!/bin/sh\necho "$@" >>%s/apt-get.log\n' "$PWD" >tools/apt-get
  printf '#!/bin/sh\nexec "$@"\n' >tools/sudo
  printf '#!/bin/sh\nexec c++ -U__clang__ -U__GNUC__ -D__GNUC__=10 "$@"\n' >tools/old++
  chmod +x tools/*
  touch apt-get.log
  local install=". '$source_folder/scripts/packages.sh' && install_missing libsidelong-unknown"
  PATH=$PWD/tools:$PATH CXX=old++ refuted bash -c "$install" 2>said
  grep -q 'old++ is not GCC 12' said
  PATH=$PWD/tools:$PATH refuted bash -c "$install" 2>said
  grep -q 'apt has no .*libsidelong-unknown' said
  refuted grep install apt-get.log
}

"$1"
