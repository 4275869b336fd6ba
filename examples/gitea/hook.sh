#!/bin/sh
# Stands before a repository's own git hooks. Each of those starts the gitea program, which is
# most of a push's time, so this skips the ones in which it would do nothing.
name=${0##*/}
[ "$GITEA_INTERNAL_PUSH" = true ] && exit 0
[ "$name" = update ] && [ "${1#refs/pull/}" = "$1" ] && exit 0
exec "hooks/$name.d/gitea" "$@"
