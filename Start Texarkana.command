#!/bin/sh
# On macOS, double-click this to play. It keeps all that it installs in this folder.
cd "$(dirname "$0")" || exit 1

stop() {
  echo "Press Return to close this window."
  read -r _
  exit 1
}

play_if_there_is_a_python() {
  for python in .tools/python/cpython-*/bin/python3 \
    python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
    # Apple's own is too old, and running it may offer to install the developer tools.
    [ "$(command -v "$python")" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      exec "$python" scripts/start.py "$@"
    fi
  done
}

fetch_python() {
  export UV_UNMANAGED_INSTALL="$PWD/.tools/uv/bin" UV_PYTHON_INSTALL_DIR="$PWD/.tools/python"
  # An antivirus or an office network may sign sites with a certificate that only macOS knows.
  export UV_SYSTEM_CERTS="${UV_SYSTEM_CERTS:-true}"
  [ -x .tools/uv/bin/uv ] || curl -LsSf https://astral.sh/uv/install.sh | sh
  [ -x .tools/uv/bin/uv ] && .tools/uv/bin/uv python install --no-cache --no-bin --reinstall 3.15
}

# esbuild, which builds the page, does not run on these.
case "$(sw_vers -productVersion 2>/dev/null)" in
  10.* | 11.*)
    echo "Texarkana needs macOS 12 or later. Update this Mac, or start it on another computer."
    stop
    ;;
esac

play_if_there_is_a_python "$@"

echo "Texarkana needs Python 3.11 or later, and this computer does not have it."
echo "It can fetch one with uv, a free tool from astral.sh. Both stay inside this folder."
printf "Fetch them now? Type y or n, then press Return: "
read -r answer
case "$answer" in
  [yY]*)
    fetch_python && play_if_there_is_a_python "$@"
    echo "Python could not be fetched, for the reason given above."
    ;;
esac

echo "You can also install Python from https://www.python.org/downloads/ and double-click this again."
stop
