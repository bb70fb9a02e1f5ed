# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and finds or installs tools.
# A tool on PATH is used as it is. Otherwise micromamba installs it if present, and else rustup and cargo do.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

cache="${XDG_CACHE_HOME:-$HOME/.cache}/oraksil"
wasm=wasm32-unknown-unknown
trunk_version=0.21.14
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.lock)
# Where there is no wasm-opt, Trunk downloads its own.
trunk_options=(--release --locked)

has() { command -v "$1" >/dev/null; }

screens() { sed -n '/^\[\[bin]]$/{n;s/.*"\(.*\)"/\1/p;}' Cargo.toml; }
workers() { basename -s .rs crates/worker/src/bin/*.rs; }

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

# from_cargo PROGRAM PACKAGE VERSION
from_cargo() {
  local root="$cache/$1-$3"
  [ -x "$root/bin/$1" ] || CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install "$2" --version "$3" --bin "$1" --locked --root "$root"
  PATH="$root/bin:$PATH"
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
  has trunk || from_cargo trunk trunk "$trunk_version"
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] ||
    from_cargo wasm-bindgen wasm-bindgen-cli "$bindgen_version"
  if has wasm-opt; then trunk_options+=(--offline); fi
}

# from_debian PACKAGE...: fails where that would need a password, or there is no apt.
from_debian() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

need_browser_tools() {
  if ! has npm; then
    has micromamba || give_up "The browser tests need Node.js 20 or later. Install it, then run this again."
    from_conda node "nodejs>=20"
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci
  has chromium || has google-chrome || from_debian chromium fonts-nanum || npx playwright install chromium
}

# Where these cannot be installed, their tests are reported as skipped.
need_other_browsers() {
  has firefox-esr || has firefox || from_debian firefox-esr || true
  if ! has geckodriver && has micromamba; then from_conda geckodriver geckodriver; fi
  { has WebKitWebDriver && has xvfb-run; } || from_debian webkit2gtk-driver xvfb xauth || true
}

need_linter() {
  if ! has "$1" && has micromamba; then from_conda "$1" "$1"; fi
  has "$1" || from_debian "$1" || echo "Skipping $1, which is not installed." >&2
}

# Trunk compiles one program after another. Compiling them all first uses every core.
compile_programs() {
  scripts/trunk-page
  cargo build --locked --target "$wasm" --profile page --bins
  cargo build --locked --target "$wasm" --release --package oraksil-worker --bins
}

build_site() {
  compile_programs
  trunk build "${trunk_options[@]}"
}
