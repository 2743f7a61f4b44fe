# How Java is started, in a checkout and in the archive alike.

java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
# On a small heap and few cores, the serial collector pauses less than the default.
java_options=(--enable-native-access=ALL-UNNAMED -XX:+UseSerialGC)
# In a window, the optimising compiler would take a core from the renderer for seconds at a time, and gain little.
# Left to size the heap by the machine, Java would fill hundreds of megabytes with garbage before collecting any.
window_options=(-XX:TieredStopAtLevel=1 -Xms192m -XX:MaxNewSize=128m)

# The folder of the archive's natives that suits this machine.
case "$(uname -s)" in Darwin) platform=macos ;; *) platform=linux ;; esac
case "$(uname -m)" in arm64 | aarch64) platform=$platform-arm64 ;; *) platform=$platform-x64 ;; esac

# Java 17 takes the encoding of file names from the locale, and the plain C locale cannot spell accents.
case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in C | POSIX) [ "$(uname -s)" != Linux ] || export LC_ALL=C.UTF-8 ;; esac

# launch CLASS_PATH ARGUMENT... becomes Delvekit.
launch() {
  local path=$1 options=("${java_options[@]}")
  shift
  case "${1:-edit}" in edit | play) options+=("${window_options[@]}") ;; esac
  [ "$(uname -s)/${1:-}" != Darwin/play ] || options+=(-XstartOnFirstThread)
  exec "$java" "${options[@]}" -cp "$path" delvekit.editor.cli.Main "$@"
}
