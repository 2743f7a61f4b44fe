@echo off
rem Runs Delvekit. JavaFX has no natives for Windows on Arm: there, the editor needs an x64 Java.
setlocal
set "PLATFORM=windows-x64"
java -XshowSettings:properties -version 2>&1 | findstr /c:"os.arch = aarch64" >nul && set "PLATFORM=windows-arm64"
set "WINDOW="
for %%c in ("" "edit" "play") do if "%~1"==%%c set "WINDOW=-XX:TieredStopAtLevel=1 -Xms192m -XX:MaxNewSize=64m"
java %WINDOW% --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -cp "%~dp0delvekit.jar;%~dp0natives\%PLATFORM%\*" delvekit.editor.cli.Main %*
