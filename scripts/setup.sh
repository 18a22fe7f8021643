# The set-up steps that scripts/play and scripts/test share. Each does nothing, and needs no network, once it is done.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
venv=$root/.venv
play_packages=(ca-certificates espeak-ng flite libasound2-plugins libatomic1 libportaudio2)

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if ! command -v apt-get >/dev/null; then
    [ -d "$venv" ] || echo "This is not Debian or Ubuntu, so no system packages are installed: see docs/guide/install.md."
    return 0
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing these system packages: ${missing[*]}."
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  as_root "${apt[@]}" update || true # one unreachable source need not stop the others
  as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null && return 0
  echo "They could not be installed. As root, run: apt-get install ${missing[*]}"
  return 1
}

is_new_enough() {
  "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

find_python() {
  local python
  for python in python3 python3.14 python3.13 python3.12 python3.11; do
    is_new_enough "$python" && echo "$python" && return 0
  done
  return 1
}

make_venv() {
  local python
  command -v python3 >/dev/null || install_packages python3 python3-venv || true
  find_python >/dev/null || install_packages python3.11 python3.11-venv || true # Ubuntu 22.04 comes with 3.10
  if ! python=$(find_python); then
    echo "voicegame needs Python 3.11 or later: see docs/guide/install.md."
    return 1
  fi
  "$python" -c 'import ensurepip' 2>/dev/null || install_packages "$python-venv" || return 1
  echo "Making a Python environment in $venv."
  "$python" -m venv --clear "$venv"
}

# install_project EXTRAS: again only when the dependencies change or the checkout moves.
install_project() {
  local stamp=$venv/installed-$1 wanted
  wanted=$(cat "$root/pyproject.toml" "$root/constraints.txt" - <<<"$root" | cksum)
  [ -x "$venv/bin/python" ] && [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && return 0
  is_new_enough "$venv/bin/python" || make_venv || return 1
  "$venv/bin/python" -m pip --version >/dev/null 2>&1 || "$venv/bin/python" -m ensurepip >/dev/null || make_venv ||
    return 1
  echo "Installing voicegame and its Python packages. This can take a few minutes."
  if ! (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
    --constraint constraints.txt --editable ".[$1]") >"$venv/pip.log" 2>&1; then
    tail -n 5 "$venv/pip.log"
    echo "The Python packages could not be installed. Check the internet connection; more is in $venv/pip.log."
    return 1
  fi
  echo "$wanted" >"$stamp"
}
