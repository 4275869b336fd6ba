spec: spec.json
server:
  image: toolgym-gitea
  port: 3000
  ready: /api/healthz
  reset: POST /reset
  headers: {Authorization: "token ${GITEA_TOKEN}"}
