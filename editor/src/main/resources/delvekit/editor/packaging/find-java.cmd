@echo off
rem Finds a Java that is new enough, and sets JAVA and JAVA_ARCH. With none, it says so and fails.
set "JAVA=java"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java"
set "JAVA_VERSION=0"
set "JAVA_ARCH="
set "JAVA_NOTES=%TEMP%\delvekit-java-%RANDOM%%RANDOM%.txt"
"%JAVA%" -XshowSettings:properties -version >"%JAVA_NOTES%" 2>&1
for /f "usebackq tokens=1,3" %%a in ("%JAVA_NOTES%") do (
  if "%%a"=="java.specification.version" set "JAVA_VERSION=%%b"
  if "%%a"=="os.arch" set "JAVA_ARCH=%%b"
)
del "%JAVA_NOTES%"
for /f "delims=." %%v in ("%JAVA_VERSION%") do if %%v GEQ 17 exit /b 0
if "%JAVA_VERSION%"=="0" echo This needs Java 17 or newer, and no Java was found. Install one, such as Temurin. 1>&2
if not "%JAVA_VERSION%"=="0" echo This needs Java 17 or newer, and found Java %JAVA_VERSION%. Install a newer one, such as Temurin. 1>&2
exit /b 1
