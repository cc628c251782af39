@echo off
rem On Windows, double-click this to play. It keeps all that it installs in this folder.
setlocal
cd /d "%~dp0"
if not exist scripts\start.py goto unzip
if /i "%PROCESSOR_ARCHITECTURE%"=="x86" if not defined PROCESSOR_ARCHITEW6432 goto old_windows

call :find_python
if defined PYTHON goto play

echo Texarkana needs a 64-bit Python, 3.11 or later, and this computer does not have one.
echo It can fetch one with uv, a free tool from astral.sh. Both stay inside this folder.
set "ANSWER=n"
set /p "ANSWER=Fetch them now? Type y or n, then press Enter: "
if /i not "%ANSWER:~0,1%"=="y" goto by_hand

set "UV_UNMANAGED_INSTALL=%CD%\.tools\uv\bin"
set "UV_PYTHON_INSTALL_DIR=%CD%\.tools\python"
rem An antivirus or an office network may sign sites with a certificate that only Windows knows.
if not defined UV_SYSTEM_CERTS set "UV_SYSTEM_CERTS=true"
if not exist .tools\uv\bin\uv.exe powershell -NoProfile -ExecutionPolicy ByPass -Command "irm https://astral.sh/uv/install.ps1 | iex"
if exist .tools\uv\bin\uv.exe .tools\uv\bin\uv.exe python install --no-cache --no-bin --no-registry --reinstall 3.15
call :find_python
if defined PYTHON goto play
echo Python could not be fetched, for the reason given above.

:by_hand
echo You can also install a 64-bit Python from https://www.python.org/downloads/ and double-click this again.
goto stop

:old_windows
echo Texarkana needs 64-bit Windows, and this is 32-bit. Start it on another computer.
goto stop

:unzip
echo Extract the whole Texarkana folder from its zip file first, then double-click this file there.
goto stop

:play
%PYTHON% scripts\start.py %*
if %errorlevel% equ 0 exit /b 0

:stop
pause
exit /b 1

:find_python
set "PYTHON="
for /d %%F in (.tools\python\cpython-*) do call :try %%F\python.exe
call :try py -3
call :try python
exit /b

:try
if defined PYTHON exit /b
rem msgspec has no wheel for a 32-bit Python.
%* -c "import sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)" >nul 2>nul
if %errorlevel% equ 0 set "PYTHON=%*"
exit /b
