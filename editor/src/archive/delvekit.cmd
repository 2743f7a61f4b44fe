@echo off
rem Runs Delvekit. JavaFX has no natives for Windows on Arm: there, the editor needs an x64 Java.
setlocal
call "%~dp0lib\find-java.cmd"
if errorlevel 1 goto done
call "%~dp0lib\java.cmd" %1
set "PLATFORM=windows-x64"
if "%JAVA_ARCH%"=="aarch64" set "PLATFORM=windows-arm64"
"%JAVA%" %OPTIONS% -cp "%~dp0delvekit.jar;%~dp0natives\%PLATFORM%\*" delvekit.editor.cli.Main %*
:done
set "STATUS=%ERRORLEVEL%"
rem After a double-click, the window would close on the message.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
