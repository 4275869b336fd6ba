spec: spec.json
include: {tags: [Buckets, Collections, Records]}
hide: [If-Match, If-None-Match, permissions]
server:
  image: toolgym-kinto
  port: 8888
  reset: POST /v1/__flush__
  headers: {Authorization: "Basic ${KINTO_AUTH}"}
