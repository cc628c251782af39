#!/bin/sh
# On macOS, double-click this to play. It keeps all that it installs in this folder.
cd "$(dirname "$0")" || exit 1

for python in python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" scripts/start.py
  fi
done

echo "Texarkana needs Python 3.11 or later, and this computer does not have it."
echo "Install it from https://www.python.org/downloads/ and double-click this file again."
echo "Press Return to close this window."
read -r _
exit 1
