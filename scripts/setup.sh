# Set-up shared by the launcher and the scripts. Source it with $root set to the checkout.

. "$root/scripts/java.sh"

# need_packages PACKAGE:PROBE... installs the Debian packages whose probe (a library or a command) is missing.
need_packages() {
  [ "$(uname -s)" = Linux ] || return 0
  local libraries missing="" pair probe
  libraries=$(PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null || true)
  for pair in "$@"; do
    probe=${pair#*:}
    case "$probe" in
      lib*) [[ $libraries == *"$probe"* ]] ;;
      *) command -v "$probe" >/dev/null ;;
    esac || missing="$missing ${pair%%:*}"
  done
  [ -n "$missing" ] || return 0
  local as_root=""
  [ "$(id -u)" = 0 ] || as_root="sudo -n"
  if command -v apt-get >/dev/null && $as_root true 2>/dev/null; then
    echo "Installing system packages:$missing" >&2
    $as_root apt-get update -qq >&2 || true
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >&2 && return 0
  fi
  echo "Delvekit needs some system packages. On Debian or Ubuntu, run:" >&2
  echo "  sudo apt-get install$missing" >&2
  return 1
}

drawing_packages="libgl1:libGL.so.1 libegl1:libEGL.so.1 libgl1-mesa-dri:libGLX_mesa.so libfreetype6:libfreetype.so.6"
window_packages="libgtk-3-0:libgtk-3.so.0 libxtst6:libXtst.so.6 fontconfig:fc-list"
display_packages="xvfb:Xvfb openbox:openbox xdotool:xdotool"

need_maven() {
  command -v mvn >/dev/null && command -v "$java" >/dev/null && return 0
  echo "Delvekit needs a JDK (17 or newer) and Maven. On Debian or Ubuntu, run:" >&2
  echo "  sudo apt-get install default-jdk maven" >&2
  return 1
}

# Maven never removes a resource that was deleted, so a renamed entry would stay in a built-in module.
forget_built_modules() {
  rm -rf "$root"/{shared-model,editor}/target/classes/delvekit/modules "$root/editor/target/lib"
}

# Builds editor/target/delvekit.jar if it is missing, or older than anything that it is made from.
build_if_stale() {
  local stamp="$root/editor/target/built"
  if [ -f "$stamp" ] && [ -f "$root/editor/target/delvekit.jar" ] && [ -d "$root/editor/target/lib" ] && [ -z "$(cd "$root" &&
    find pom.xml ./*/pom.xml ./*/src/main docs sample-modules/*/ -name target -prune -o -newer "$stamp" -print -quit)" ]; then
    return 0
  fi
  need_maven || return 1
  echo "Building Delvekit..." >&2
  forget_built_modules
  (cd "$root" && mvn -B -q -Dmaven.test.skip=true -Dno-archive -Dmaven.jar.forceCreation=true -pl editor -am package </dev/null >&2) && touch "$stamp"
}

# start_display [:NUMBER] starts a private X server and window manager, which end with this script.
start_display() {
  [ "$(uname -s)" = Linux ] || return 0
  local scratch
  scratch=$(mktemp -d)
  Xvfb "$@" -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$scratch/number" >"$scratch/log" 2>&1 &
  tidying="${tidying:-}kill $! 2>/dev/null; rm -rf '$scratch';"
  # shellcheck disable=SC2064
  trap "$tidying" EXIT
  for _ in $(seq 200); do [ -s "$scratch/number" ] || sleep 0.1; done
  [ -s "$scratch/number" ] || { cat "$scratch/log" >&2; return 1; }
  DISPLAY=":$(cat "$scratch/number")"
  export DISPLAY
  unset WAYLAND_DISPLAY
  openbox --startup "touch $scratch/managed" >/dev/null 2>&1 &
  for _ in $(seq 200); do [ -e "$scratch/managed" ] || sleep 0.1; done
}

# Builds the programs that live among the tests, starts a display for them, and sets $test_path.
prepare_test_programs() {
  need_packages $drawing_packages $window_packages $display_packages
  build_if_stale
  mvn -B -q -pl editor -am test-compile org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath \
    -Dmdep.outputFile=target/test-classpath >&2
  test_path="editor/target/delvekit.jar:editor/target/test-classes:$(cat editor/target/test-classpath)"
  start_display
}
