# Finds a Java that is new enough, and sets $java, $java_home and $java_arch. With none, it says so and stops.

# A double-click leaves no terminal to read a message in.
alert() {
  echo "$1" >&2
  [ -t 2 ] || [ -z "${wants_window:-}" ] || osascript -e "display alert \"$1\"" 2>/dev/null || zenity --error --text="$1" 2>/dev/null ||
    kdialog --error "$1" 2>/dev/null || xmessage -center "$1" 2>/dev/null
  exit 1
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || alert "This needs Java 17 or newer, and no Java was found. Install one, such as Temurin."
java_home=$(readlink -f "$java")
java_home=${java_home%/bin/java}
java_version=0
java_arch=
# Reading its notes is quicker than asking it. The java command of macOS is a stand-in that has none.
if [ -f "$java_home/release" ]; then
  while IFS='="' read -r name _ value _; do
    case "$name" in JAVA_VERSION) java_version=$value ;; OS_ARCH) java_arch=$value ;; esac
  done <"$java_home/release"
fi
if [ -z "$java_arch" ]; then
  while read -r name _ value; do
    case "$name" in java.version) java_version=$value ;; os.arch) java_arch=$value ;; esac
  done <<END
$("$java" -XshowSettings:properties -version 2>&1)
END
fi
[ "${java_version%%[!0-9]*}" -ge 17 ] || alert "This needs Java 17 or newer, and $java is not. Install a newer one, such as Temurin."
