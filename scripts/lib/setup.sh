# What the scripts need beyond Rust and Node. Each function does nothing when its part is there.
# Sourcing this file moves to the root of the repository.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
target=${CARGO_TARGET_DIR:-$root/target}
# These scripts build and test the embedded page, not a developer's folder.
unset GUSHEH_PAGE GUSHEH_CORES

note() { printf '%s\n' "$*" >&2; }
fail() { note "error: $*"; exit 1; }
has() { command -v "$1" >/dev/null; }

need_rust_and_node() {
    has cargo || fail "Rust is needed: https://rustup.rs"
    # Vite's range. On another Node, npm would leave out Vite's native parts and succeed.
    has npm && [[ $(node --version) =~ ^v(20\.(19|[2-9][0-9])|22\.(1[2-9]|[2-9][0-9])|2[3-9]|[3-9][0-9])\. ]] ||
        fail "Node.js 20.19 or a later 20, or 22.12 or later, is needed, with npm: https://nodejs.org"
}

# need_component SUBCOMMAND COMPONENT
need_component() {
    cargo "$1" --version >/dev/null 2>&1 || rustup component add "$2"
}

need_node_packages() {
    local installed=web/node_modules/.package-lock.json
    if [[ ! -f $installed || web/package-lock.json -nt $installed ]]; then
        (cd web && npm ci --include=dev --no-audit --no-fund)
    fi
}

# Fails, for the caller to try another way, where there is no apt or no right to use it.
install_debian_packages() {
    has apt-get || return 1
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        has sudo || return 1
        if [[ -t 0 ]]; then apt=(sudo "${apt[@]}"); else apt=(sudo -n "${apt[@]}"); fi
    fi
    note "Installing $*."
    # One unreachable source fails the update without harming the others.
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}

find_chromium() {
    local name
    # The headless shell opens a page in a third of the whole browser's time.
    for name in chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable; do
        # Ubuntu's is a stub that cannot run where snaps cannot.
        if "$name" --version >/dev/null 2>&1; then
            CHROMIUM=$(command -v "$name")
            return
        fi
    done
    return 1
}

# Exports CHROMIUM, or leaves it unset for Playwright to use its own download.
need_browser() {
    need_node_packages
    if [[ -n ${CHROMIUM:-} ]] || find_chromium || { install_debian_packages chromium-headless-shell && find_chromium; }; then
        export CHROMIUM
    else
        (cd web && npx playwright install chromium) ||
            fail "no browser for the tests. Install Chromium, or set CHROMIUM to its path."
    fi
}

# Playwright's own builds of these are patched, and the ones that people use are not.
need_firefox_and_webkit() {
    has firefox-esr || has firefox || install_debian_packages firefox-esr ||
        fail "the tests need Firefox on PATH."
    { has WebKitWebDriver && has xvfb-run && has xauth; } || install_debian_packages webkit2gtk-driver xvfb xauth ||
        fail "the tests need WebKitGTK's WebKitWebDriver, and xvfb-run. On Debian: webkit2gtk-driver, xvfb and xauth."
}

# The test that plays GRhino skips without it, except in CI.
need_grhino() {
    has gtp-rhino || [[ -x /usr/games/gtp-rhino ]] || install_debian_packages grhino ||
        note "GRhino could not be installed, so the game against it cannot be played."
}

need_arm_emulator() {
    has qemu-aarch64 || install_debian_packages qemu-user || fail "this step needs qemu-aarch64. On Debian: qemu-user."
    rustup target add aarch64-unknown-linux-musl
}

# Leaves a cargo on PATH that builds for wasm32.
need_wasm_toolchain() {
    local triple=wasm32-unknown-unknown version=1.96.0 conda=$target/wasm-toolchain
    [[ -d $(rustc --print sysroot)/lib/rustlib/$triple ]] && return
    if [[ ! -d $conda/lib/rustlib/$triple ]]; then
        has rustup && rustup target add "$triple" && return
        has micromamba ||
            fail "Rust's $triple target is needed. rustup could not fetch it; with micromamba installed it comes from conda-forge."
        note "Taking Rust $version with its $triple target from conda-forge."
        micromamba create -y -q -p "$conda" -c conda-forge "rust=$version" "rust-std-$triple=$version"
    fi
    export PATH=$conda/bin:$PATH
}
