# How Java is started, in a checkout and in the archive alike.

java="${JAVA_HOME:+$JAVA_HOME/bin/}java"
# On a small heap and few cores, the serial collector pauses less than the default.
java_options=(--enable-native-access=ALL-UNNAMED -XX:+UseSerialGC)
# In a window, the optimising compiler would take a core from the renderer for seconds at a time, and gain little.
# Left to size the heap by the machine, Java would fill hundreds of megabytes with garbage before collecting any.
window_options=(-XX:TieredStopAtLevel=1 -Xms160m -XX:MaxNewSize=32m -XX:MinHeapFreeRatio=20)
# Most commands are over before that compiler would pay for itself.
brief_options=(-XX:TieredStopAtLevel=1 -Xmn128m)
# The rules have no few hot loops, so it gains more by compiling many methods soon than a few of them well.
search_options=(-Xmn256m -XX:Tier3DelayOn=1 -XX:Tier3DelayOff=0 -XX:MaxInlineLevel=4 -XX:FreqInlineSize=50 -XX:InlineSmallCode=500)

# Java 17 takes the encoding of file names from the locale, and the plain C locale cannot spell accents.
case "${LC_ALL:-${LC_CTYPE:-${LANG:-C}}}" in C | POSIX) [[ $OSTYPE != linux* ]] || export LC_ALL=C.UTF-8 ;; esac

# share_classes CLASS_PATH COMMAND adds to $options a class-data archive, which spares a launch the loading of thousands of classes.
# The first use of a command after a build notes which they are, and the archive is made again beside the jar soon after.
share_classes() {
  local jar=${1%%:*} home shared
  home=$(readlink -f "$(command -v "$java")")
  shared=$(cksum <<<"$home $jar")
  shared="${jar%.jar}-${shared%% *}"
  if [ "$shared.$2.list" -nt "$jar" ] && [ "$shared.$2.list" -nt "$home" ]; then
    [ ! "$shared.jsa" -nt "$jar" ] || options+=("-XX:SharedArchiveFile=$shared.jsa" -Xlog:disable)
  elif [ -w "${jar%/*}" ] && [[ $2 =~ ^[a-z]+$ ]]; then
    options+=("-XX:DumpLoadedClassList=$shared.$2.list")
    (
      for _ in $(seq 40); do ! kill -0 $$ || sleep 0.5; done
      # A call for help, or a wrong one, says nothing of what the command loads.
      grep -q delvekit/model/module/GameModule "$shared.$2.list" || exec rm "$shared.$2.list"
      # Each list numbers its classes for itself.
      find "$shared".*.list -newer "$jar" -exec sed 's/ id: [0-9]*$//' {} + | awk '!seen[$0]++' >"$shared.$$.all"
      nice -n 19 "$java" -Xshare:dump "-XX:SharedClassListFile=$shared.$$.all" "-XX:SharedArchiveFile=$shared.$$" -cp "$1" &&
        mv -f "$shared.$$" "$shared.jsa"
      rm -f "$shared.$$.all"
    ) </dev/null >/dev/null 2>&1 &
  fi
}

# launch CLASS_PATH ARGUMENT... becomes Delvekit.
launch() {
  local path=$1 options=("${java_options[@]}")
  shift
  case "${1:-edit}" in
    edit | play) options+=("${window_options[@]}") ;;
    balance | explore) options+=("${search_options[@]}") ;;
    *) options+=("${brief_options[@]}") ;;
  esac
  # With a toolkit of its own, AWT would fight GLFW and JavaFX for the display.
  options+=(-Djava.awt.headless=true)
  share_classes "$path" "${1:-edit}"
  [[ $OSTYPE/${1:-} != darwin*/play ]] || options+=(-XstartOnFirstThread)
  exec "$java" "${options[@]}" -cp "$path" delvekit.editor.cli.Main "$@"
}
