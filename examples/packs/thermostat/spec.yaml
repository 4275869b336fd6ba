openapi: 3.1.0
info: {title: Thermostat, version: "1"}
paths:
  /rooms/{room}:
    get:
      operationId: read_room
      summary: Read a room's target temperature.
      parameters:
        - {name: room, in: path, required: true, schema: {type: string}}
      responses:
        "200": {description: The target in degrees.}
    put:
      operationId: set_target
      summary: Set a room's target temperature.
      parameters:
        - {name: room, in: path, required: true, schema: {type: string}}
        - {name: degrees, in: query, required: true, schema: {type: integer, minimum: 5, maximum: 30}}
      responses:
        "200": {description: The new target.}
