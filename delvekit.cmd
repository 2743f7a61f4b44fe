@echo off
rem Builds Delvekit when it is missing, then runs it. After changing the source, delete editor\target\delvekit.jar.
setlocal
call "%~dp0editor\src\main\resources\delvekit\editor\packaging\find-java.cmd"
if errorlevel 1 goto done
if not exist "%~dp0editor\target\delvekit.jar" (
  echo Building Delvekit... 1>&2
  call mvn -B -q -f "%~dp0pom.xml" -Dmaven.test.skip=true -Dno-archive -pl editor -am package 1>&2
  if errorlevel 1 goto done
)
call "%~dp0scripts\java.cmd" %1
"%JAVA%" %OPTIONS% -jar "%~dp0editor\target\delvekit.jar" %*
:done
set "STATUS=%ERRORLEVEL%"
rem After a double-click, the window would close on the message.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
