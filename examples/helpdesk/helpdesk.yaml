openapi: 3.0.3
info: {title: Helpdesk, version: "1"}
paths:
  /queues:
    get:
      operationId: listQueues
      summary: List the queues.
      responses:
        "200":
          description: The queues.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Queue"}}
    post:
      operationId: createQueue
      summary: Create a queue.
      requestBody: {$ref: "#/components/requestBodies/Queue"}
      responses: {"201": {$ref: "#/components/responses/Queue"}}
  /queues/{queueId}:
    parameters: [{name: queueId, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: getQueue
      summary: Read a queue.
      responses: {"200": {$ref: "#/components/responses/Queue"}}
    delete:
      operationId: deleteQueue
      summary: Delete a queue.
      responses: {"204": {description: It is deleted.}}
  /tickets:
    get:
      operationId: listTickets
      summary: List the tickets.
      responses:
        "200":
          description: The tickets.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Ticket"}}
    post:
      operationId: createTicket
      summary: Open a ticket in a queue.
      requestBody: {$ref: "#/components/requestBodies/Ticket"}
      responses: {"201": {$ref: "#/components/responses/Ticket"}}
  /tickets/{ticketId}:
    parameters: [{name: ticketId, in: path, required: true, schema: {type: integer}}]
    get:
      operationId: getTicket
      summary: Read a ticket.
      responses: {"200": {$ref: "#/components/responses/Ticket"}}
    patch:
      operationId: updateTicket
      summary: Change a ticket's title or priority.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                title: {type: string}
                priority: {$ref: "#/components/schemas/Priority"}
      responses: {"200": {$ref: "#/components/responses/Ticket"}}
    delete:
      operationId: deleteTicket
      summary: Delete a ticket.
      responses: {"204": {description: It is deleted.}}
components:
  schemas:
    Priority: {type: string, enum: [low, normal, high]}
    Queue:
      type: object
      required: [name]
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
    Ticket:
      type: object
      required: [title, queueId]
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string}
        queueId: {type: integer}
        priority: {$ref: "#/components/schemas/Priority"}
  requestBodies:
    Queue:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Queue"}}}
    Ticket:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}
  responses:
    Queue:
      description: The queue.
      content: {application/json: {schema: {$ref: "#/components/schemas/Queue"}}}
    Ticket:
      description: The ticket.
      content: {application/json: {schema: {$ref: "#/components/schemas/Ticket"}}}
