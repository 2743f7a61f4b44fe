@echo off
setlocal
cd /d "%~dp0"
if exist java\bin\java.exe set "JAVA_HOME=%CD%\java"
call lib\find-java.cmd
if errorlevel 1 (
  pause
  exit /b 1
)
start "" "%JAVA%w" -Ddelvekit.alerts=true -Djava.awt.headless=true --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms160m -XX:MaxNewSize=32m -XX:MinHeapFreeRatio=20 -cp "lib\*" delvekit.runtime.window.GameWindow game.zip
