# How Java is started, in a checkout and in the archive alike.

java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
# On a small heap and few cores, the serial collector pauses less than the default.
java_options=(--enable-native-access=ALL-UNNAMED -XX:+UseSerialGC)
# In a window, the optimising compiler would take a core from the renderer for seconds at a time, and gain little.
# Left to size the heap by the machine, Java would fill hundreds of megabytes with garbage before collecting any.
window_options=(-XX:TieredStopAtLevel=1 -Xms192m -XX:MaxNewSize=64m)

# The folder of the archive's natives that suits this machine.
case "$(uname -s)" in Darwin) platform=macos ;; *) platform=linux ;; esac
case "$(uname -m)" in arm64 | aarch64) platform=$platform-arm64 ;; *) platform=$platform-x64 ;; esac

# Java 17 takes the encoding of file names from the locale, and the plain C locale cannot spell accents.
case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in C | POSIX) [ "$(uname -s)" != Linux ] || export LC_ALL=C.UTF-8 ;; esac

# share_classes CLASS_PATH adds to $options a class-data archive, which spares a launch the loading of thousands of classes.
# The first editor after a build notes which they are, and the archive is made beside the jar a little later.
share_classes() {
  local jar=${1%%:*} home shared
  home=$(readlink -f "$(command -v "$java")")
  shared="${jar%.jar}-$(cksum <<<"$home $jar" | cut -d' ' -f1)"
  if [ "$shared.jsa" -nt "$jar" ] && [ "$shared.jsa" -nt "$home" ]; then
    options+=("-XX:SharedArchiveFile=$shared.jsa" -Xlog:disable)
  elif [ -w "${jar%/*}" ] && [ ! "$shared.list" -nt "$jar" ]; then
    options+=("-XX:DumpLoadedClassList=$shared.list")
    (
      sleep 20
      nice -n 19 "$java" -Xshare:dump "-XX:SharedClassListFile=$shared.list" "-XX:SharedArchiveFile=$shared.$$" -cp "$1" &&
        mv "$shared.$$" "$shared.jsa" && rm "$shared.list"
    ) </dev/null >/dev/null 2>&1 &
  fi
}

# launch CLASS_PATH ARGUMENT... becomes Delvekit.
launch() {
  local path=$1 options=("${java_options[@]}")
  shift
  case "${1:-edit}" in edit | play) options+=("${window_options[@]}") ;; esac
  [ "${1:-edit}" != edit ] || share_classes "$path"
  [ "$(uname -s)/${1:-}" != Darwin/play ] || options+=(-XstartOnFirstThread)
  exec "$java" "${options[@]}" -cp "$path" delvekit.editor.cli.Main "$@"
}
