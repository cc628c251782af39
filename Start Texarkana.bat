@echo off
rem On Windows, double-click this to play. It keeps all that it installs in this folder.
cd /d "%~dp0"
if not exist scripts\start.py goto unzip

set "PYTHON=py -3"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play
set "PYTHON=python"
%PYTHON% -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul
if %errorlevel% equ 0 goto play

echo Texarkana needs Python 3.11 or later, and this computer does not have it.
echo Install it from https://www.python.org/downloads/ and double-click this file again.
goto stop

:unzip
echo Extract the whole Texarkana folder from its zip file first, then double-click this file there.
goto stop

:play
%PYTHON% scripts\start.py
if %errorlevel% equ 0 exit /b 0

:stop
pause
exit /b 1
