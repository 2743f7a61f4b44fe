@echo off
rem How Java is started on Windows, in a checkout and in the archive alike. It sets OPTIONS for a command; java.sh gives the reasons.
set "OPTIONS=-XX:TieredStopAtLevel=1 -Xmn128m"
for %%c in ("" "edit" "play") do if "%~1"==%%c set "OPTIONS=-XX:TieredStopAtLevel=1 -Xms160m -XX:MaxNewSize=32m -XX:MinHeapFreeRatio=20"
for %%c in ("balance" "explore") do if "%~1"==%%c set "OPTIONS=-Xmn256m -XX:Tier3DelayOn=1 -XX:Tier3DelayOff=0 -XX:MaxInlineLevel=4 -XX:FreqInlineSize=50 -XX:InlineSmallCode=500"
set "OPTIONS=%OPTIONS% --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -Djava.awt.headless=true"
exit /b 0
