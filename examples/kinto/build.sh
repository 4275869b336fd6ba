#!/usr/bin/env bash
# Makes the image toolgym-kinto, with Kinto from PyPI, and saves its spec beside this file.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
base=${TOOLGYM_IMAGE:-python:3.12-slim}
context=$(mktemp -d)
trap 'rm -rf "$context"' EXIT

# Installed from outside, so that the build needs no network of Docker's.
python=$(docker run --rm --network none "$base" python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
"${PYTHON:-python3}" -m pip install --quiet --target "$context/site" --python-version "$python" \
  --platform "manylinux_2_28_$(uname -m)" --platform "manylinux2014_$(uname -m)" \
  --only-binary :all: kinto==26.5.0
cp "$here/serve.py" "$here/kinto.ini" "$context"
chmod -R a+rX "$context"
container=$(docker create --network none "$base" python3)
docker cp "$context" "$container:/opt/kinto"
docker commit --change 'USER 65534' --change 'ENTRYPOINT ["python3", "-W", "ignore", "/opt/kinto/serve.py"]' \
  --change 'CMD ["serve"]' "$container" toolgym-kinto >/dev/null
docker rm "$container" >/dev/null
docker run --rm --network none toolgym-kinto spec >"$here/spec.json"
