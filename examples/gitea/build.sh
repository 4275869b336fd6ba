#!/usr/bin/env bash
# Makes the image toolgym-gitea, with Gitea from conda-forge, and saves its spec beside this file.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
base=${TOOLGYM_IMAGE:-python:3.12-slim}
context=$(mktemp -d) container=
trap 'rm -rf "$context"; [ -z "$container" ] || docker rm --force "$container" >/dev/null' EXIT

# Installed from outside, so that the build needs no network of Docker's.
platform=linux-$(docker run --rm --network none "$base" uname -m | sed s/x86_64/64/)
micromamba create --quiet --yes --prefix "$context/env" --relocate-prefix /opt/gitea/env \
  --platform "$platform" --always-copy --override-channels --channel conda-forge gitea=1.25.5 git
# Gitea uses none of these. The libraries serve only git's HTTP client.
rm -rf "$context"/env/{conda-meta,include,man,share/{doc,locale,man,terminfo}} \
  "$context"/env/lib/{perl5,libicu*,libstdc++*} "$context"/env/share/git-core/templates/hooks/*
cp "$here/serve.py" "$here/app.ini" "$context"
mkdir "$context/hooks"
for name in pre-receive update post-receive proc-receive; do
  install -m 755 "$here/hook.sh" "$context/hooks/$name"
done
chmod -R a+rX "$context"

container=$(docker create --network none --user 65534:65534 "$base" python3 /opt/gitea/serve.py prepare)
docker cp "$context" "$container:/opt/gitea"
docker start --attach "$container"
docker commit --change 'ENTRYPOINT ["python3", "/opt/gitea/serve.py"]' --change 'CMD ["serve"]' \
  "$container" toolgym-gitea >/dev/null
docker run --rm --network none toolgym-gitea spec >"$here/spec.json"
echo 'Each build makes a new token for the admin user, "agent". To use it, run:'
echo '  export GITEA_TOKEN=$(docker run --rm --network none toolgym-gitea token)'
