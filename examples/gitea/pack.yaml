spec: rules.yaml
# The verifier lists every table after each write. These are slow to list, and no task needs them.
exclude:
  tags: [activitypub, miscellaneous, notification, package, settings]
  paths:
    - /admin/cron*
    - "*/actions/[ajrtw]*"
    - "*/activities/feeds"
    - "*/commits*"
    - "*/git/*"
    - "*/hooks*"
    - "*/statuses/*"
    - "*mirror*"
server:
  image: toolgym-gitea
  port: 3000
  ready: /api/healthz
  reset: POST /reset
  headers: {Authorization: "token ${GITEA_TOKEN}"}
