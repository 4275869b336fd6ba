"""Runs in the image: serves Kinto, or with `spec` prints the OpenAPI document that it publishes."""

import site
import sys
from importlib import import_module

site.addsitedir("/opt/kinto/site")
app = import_module("paste.deploy").loadapp("config:/opt/kinto/kinto.ini")
if sys.argv[1:] == ["spec"]:
    print(import_module("webob").Request.blank("/v1/__api__").get_response(app).text)
else:
    import_module("waitress").serve(app, host="127.0.0.1", port=8888)
