# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and finds or installs tools.
# A tool on PATH is used as it is. Otherwise micromamba installs it if present, and else its makers' own channel.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

cache="${XDG_CACHE_HOME:-$HOME/.cache}/oraksil"
wasm=wasm32-unknown-unknown
trunk_version=0.21.14
lightningcss_version=1.31.0
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
# Where there is no wasm-opt, Trunk downloads its own.
trunk_options=(--release --locked)

has() { command -v "$1" >/dev/null; }

screens() { echo minesweeper learn review baseball bowling qna records settings today; }
page_programs() { sed -n '/^\[\[bin]]$/{n;s/.*"\(.*\)"/\1/p;}' src/Cargo.toml; }
workers() { basename -s .rs crates/worker/src/bin/*.rs; }

# program_of NAME: the program that shows a screen. A program's own name stays as it is.
program_of() { if [[ $1 =~ ^(learn|review|records|qna)$ ]]; then echo study; else echo "$1"; fi; }

give_up() {
  echo "$1" >&2
  exit 1
}

# from_conda FOLDER PACKAGE...: installs once into the cache, and puts the programs on PATH.
from_conda() {
  local prefix="$cache/$1"
  if [ ! -e "$prefix/.complete" ]; then
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "${@:2}"
    touch "$prefix/.complete"
  fi
  PATH="$prefix/bin:$PATH"
}

# from_cargo PROGRAM PACKAGE VERSION [OPTION...]
from_cargo() {
  local root="$cache/$1-$3"
  [ -x "$root/bin/$1" ] || CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install "$2" --version "$3" --bin "$1" --locked --root "$root" "${@:4}" || return
  PATH="$root/bin:$PATH"
}

# from_github PROGRAM VERSION ADDRESS: unpacks a built program. In the address, HOST stands for this system.
from_github() {
  local root="$cache/$1-$2" host unpacked
  if [ ! -x "$root/bin/$1" ]; then
    host=$(rustc --print host-tuple)
    unpacked=$(mktemp -d)
    curl --fail --silent --show-error --location --connect-timeout 10 "${3/HOST/${host/linux-gnu/linux-musl}}" |
      tar -xz -C "$unpacked" || return
    mkdir -p "$root/bin"
    mv "$(find "$unpacked" -type f -name "$1")" "$root/bin" || return
    rm -r "$unpacked"
  fi
  PATH="$root/bin:$PATH"
}

need_trunk() {
  has trunk ||
    from_github trunk "$trunk_version" \
      "https://github.com/trunk-rs/trunk/releases/download/v$trunk_version/trunk-HOST.tar.gz" ||
    from_cargo trunk trunk "$trunk_version" ||
    give_up "Trunk could be neither downloaded nor compiled. Its libdeflate-sys does not compile under GCC 16 or later:
set CC to clang or an older GCC, or put a built Trunk $trunk_version on PATH."
}

# It must be the very version that the programs link.
need_bindgen() {
  local releases=https://github.com/wasm-bindgen/wasm-bindgen/releases/download
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    from_github wasm-bindgen "$bindgen_version" "$releases/$bindgen_version/wasm-bindgen-$bindgen_version-HOST.tar.gz" ||
    from_cargo wasm-bindgen wasm-bindgen-cli "$bindgen_version"
}

need_lightningcss() {
  local root="$cache/lightningcss-$lightningcss_version"
  if has lightningcss; then
    return
  elif has micromamba; then
    from_conda lightningcss "lightningcss=$lightningcss_version"
  elif has npm; then
    [ -x "$root/node_modules/.bin/lightningcss" ] || npm install --prefix "$root" "lightningcss-cli@$lightningcss_version"
    PATH="$root/node_modules/.bin:$PATH"
  else
    # The crate of the same release.
    from_cargo lightningcss lightningcss 1.0.0-alpha.69 --features cli
  fi
}

has_wasm_target() { has rustc && [ -d "$(rustc --print target-libdir --target "$wasm")" ]; }

need_web_tools() {
  if ! { has_wasm_target && has trunk; } && has micromamba; then
    from_conda conda rust=1.96.0 "rust-std-$wasm=1.96.0" "trunk=$trunk_version" binaryen=121
  fi
  if ! has_wasm_target; then
    has rustup || give_up "Oraksil needs Rust 1.95 or later. Install it with rustup, then run this again."
    rustup target add "$wasm"
  fi
  need_trunk
  need_lightningcss
  need_bindgen
  if has wasm-opt; then trunk_options+=(--offline); fi
}

# from_debian PACKAGE...: fails where that would need a password, or there is no apt.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

need_node() {
  if ! has npm; then
    has micromamba || give_up "This needs Node.js 20 or later. Install it, then run this again."
    from_conda node "nodejs>=20"
  fi
}

need_browser_tools() {
  need_node
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
  has chromium || has google-chrome || from_debian chromium fonts-nanum || npx playwright install chromium
}

# Where these cannot be installed, their tests are reported as skipped.
need_other_browsers() {
  has firefox-esr || has firefox || from_debian firefox-esr || true
  if ! has geckodriver && has micromamba; then from_conda geckodriver geckodriver; fi
  { has WebKitWebDriver && has xvfb-run; } ||
    from_debian webkit2gtk-driver xvfb xauth || from_debian webkitgtk-webdriver xvfb xauth || true
}

need_linter() {
  if ! has "$1" && has micromamba; then from_conda "$1" "$1"; fi
  has "$1" || from_debian "$1" || echo "Skipping $1, which is not installed." >&2
}

# Trunk compiles one program after another. Compiling them all first uses every core.
compile_programs() {
  scripts/trunk-page
  cargo build --locked --target "$wasm" --profile page --package oraksil-web --bins
  cargo build --locked --target "$wasm" --profile worker --package oraksil-worker --bins
}

build_site() {
  compile_programs
  trunk build "${trunk_options[@]}"
}
