#!/bin/sh
# Puts Fifth Street in your applications menu, and links it from ~/.local/bin.
# The game stays in this folder: run this again if you move it.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}

mkdir -p "$HOME/.local/bin"
ln -sf "$here/fifth-street" "$HOME/.local/bin/fifth-street"
install -D -m 644 "$here/fifth-street.png" "$share/icons/hicolor/512x512/apps/fifth-street.png"
install -D -m 644 "$here/fifth-street.desktop" "$share/applications/fifth-street.desktop"
echo "Fifth Street is in your applications menu."
