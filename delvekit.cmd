@echo off
rem Builds Delvekit when it is missing, then runs it. After changing the source, delete editor\target\delvekit.jar.
setlocal
if not exist "%~dp0editor\target\delvekit.jar" (
  echo Building Delvekit... 1>&2
  call mvn -B -q -f "%~dp0pom.xml" -Dmaven.test.skip=true -Dno-archive -pl editor -am package 1>&2 || exit /b 1
)
set "WINDOW="
for %%c in ("" "edit" "play") do if "%~1"==%%c set "WINDOW=-XX:TieredStopAtLevel=1 -Xms192m -XX:MaxNewSize=64m"
java %WINDOW% --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -jar "%~dp0editor\target\delvekit.jar" %*
