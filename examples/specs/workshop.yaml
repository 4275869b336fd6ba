openapi: 3.1.0
info:
  title: Repair workshop
  version: "1"
  description: >-
    Customers bring things in for repair, technicians mend them with parts from
    suppliers, and each repair ends in an invoice. No server exists, and toolgym needs none.
paths:
  /customers:
    get:
      operationId: listCustomers
      summary: List customers.
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PerPage"
      responses:
        "200": {description: The customers., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CustomerSummary"}}}}}
    post:
      operationId: createCustomer
      summary: Add a new customer.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewCustomer"}}}}
      responses:
        "201": {description: The new customer., content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}
  /customers/{customerId}:
    parameters:
      - {name: customerId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getCustomer
      summary: Get one customer, with all its fields.
      responses:
        "200": {description: The customer., content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateCustomer
      summary: Change some fields of a customer.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/CustomerFields"}}}}
      responses:
        "200": {description: The changed customer., content: {application/json: {schema: {$ref: "#/components/schemas/Customer"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteCustomer
      summary: Delete a customer.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /technicians:
    get:
      operationId: listTechnicians
      summary: List technicians.
      responses:
        "200": {description: The technicians., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Technician"}}}}}
    post:
      operationId: createTechnician
      summary: Add a new technician.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewTechnician"}}}}
      responses:
        "201": {description: The new technician., content: {application/json: {schema: {$ref: "#/components/schemas/Technician"}}}}
  /technicians/{technicianId}:
    parameters:
      - {name: technicianId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getTechnician
      summary: Get one technician, with all its fields.
      responses:
        "200": {description: The technician., content: {application/json: {schema: {$ref: "#/components/schemas/Technician"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateTechnician
      summary: Change some fields of a technician.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/TechnicianFields"}}}}
      responses:
        "200": {description: The changed technician., content: {application/json: {schema: {$ref: "#/components/schemas/Technician"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteTechnician
      summary: Delete a technician.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /repairs:
    get:
      operationId: listRepairs
      summary: List repairs.
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/RepairStatus"}}
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PerPage"
      responses:
        "200": {description: The repairs., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/RepairSummary"}}}}}
    post:
      operationId: createRepair
      summary: Add a new repair.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewRepair"}}}}
      responses:
        "201": {description: The new repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
  /repairs/{repairId}:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getRepair
      summary: Get one repair, with all its fields.
      responses:
        "200": {description: The repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateRepair
      summary: Change some fields of a repair.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/RepairFields"}}}}
      responses:
        "200": {description: The changed repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
  /repairs/{repairId}/approve:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
    post:
      operationId: approveRepair
      summary: Approve a quoted repair, so that work can begin.
      x-toolgym-transition: {when: {status: [quoted]}, set: {status: approved}}
      responses:
        "200": {description: The repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /repairs/{repairId}/complete:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
    post:
      operationId: completeRepair
      summary: Complete a repair that was approved.
      x-toolgym-transition: {when: {status: [approved]}, set: {status: completed}}
      responses:
        "200": {description: The repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /repairs/{repairId}/cancel:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
    post:
      operationId: cancelRepair
      summary: Cancel a repair that is not completed.
      x-toolgym-transition: {when: {status: [quoted, approved]}, set: {status: cancelled}}
      responses:
        "200": {description: The repair., content: {application/json: {schema: {$ref: "#/components/schemas/Repair"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /repairs/{repairId}/comments:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: listComments
      summary: List a repair's comments.
      responses:
        "200": {description: The comments., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Comment"}}}}}
    post:
      operationId: createComment
      summary: Add a new comment to a repair.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewComment"}}}}
      responses:
        "201": {description: The new comment., content: {application/json: {schema: {$ref: "#/components/schemas/Comment"}}}}
  /repairs/{repairId}/comments/{commentId}:
    parameters:
      - {name: repairId, in: path, required: true, schema: {type: integer}}
      - {name: commentId, in: path, required: true, schema: {type: integer}}
    delete:
      operationId: deleteComment
      summary: Delete a comment.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /suppliers:
    get:
      operationId: listSuppliers
      summary: List suppliers.
      responses:
        "200": {description: The suppliers., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Supplier"}}}}}
    post:
      operationId: createSupplier
      summary: Add a new supplier.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewSupplier"}}}}
      responses:
        "201": {description: The new supplier., content: {application/json: {schema: {$ref: "#/components/schemas/Supplier"}}}}
  /suppliers/{supplierId}:
    parameters:
      - {name: supplierId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getSupplier
      summary: Get one supplier, with all its fields.
      responses:
        "200": {description: The supplier., content: {application/json: {schema: {$ref: "#/components/schemas/Supplier"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateSupplier
      summary: Change some fields of a supplier.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/SupplierFields"}}}}
      responses:
        "200": {description: The changed supplier., content: {application/json: {schema: {$ref: "#/components/schemas/Supplier"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteSupplier
      summary: Delete a supplier.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /parts:
    get:
      operationId: listParts
      summary: List parts.
      parameters:
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PerPage"
      responses:
        "200": {description: The parts., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/PartSummary"}}}}}
    post:
      operationId: createPart
      summary: Add a new part.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewPart"}}}}
      responses:
        "201": {description: The new part., content: {application/json: {schema: {$ref: "#/components/schemas/Part"}}}}
  /parts/{partId}:
    parameters:
      - {name: partId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getPart
      summary: Get one part, with all its fields.
      responses:
        "200": {description: The part., content: {application/json: {schema: {$ref: "#/components/schemas/Part"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updatePart
      summary: Change some fields of a part.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/PartFields"}}}}
      responses:
        "200": {description: The changed part., content: {application/json: {schema: {$ref: "#/components/schemas/Part"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deletePart
      summary: Delete a part.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /invoices:
    get:
      operationId: listInvoices
      summary: List invoices.
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/InvoiceStatus"}}
        - $ref: "#/components/parameters/Page"
        - $ref: "#/components/parameters/PerPage"
      responses:
        "200": {description: The invoices., content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Invoice"}}}}}
    post:
      operationId: createInvoice
      summary: Add a new invoice.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/NewInvoice"}}}}
      responses:
        "201": {description: The new invoice., content: {application/json: {schema: {$ref: "#/components/schemas/Invoice"}}}}
  /invoices/{invoiceId}:
    parameters:
      - {name: invoiceId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getInvoice
      summary: Get one invoice, with all its fields.
      responses:
        "200": {description: The invoice., content: {application/json: {schema: {$ref: "#/components/schemas/Invoice"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateInvoice
      summary: Change some fields of an invoice.
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/InvoiceFields"}}}}
      responses:
        "200": {description: The changed invoice., content: {application/json: {schema: {$ref: "#/components/schemas/Invoice"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
  /invoices/{invoiceId}/send:
    parameters:
      - {name: invoiceId, in: path, required: true, schema: {type: integer}}
    post:
      operationId: sendInvoice
      summary: Send a draft invoice.
      x-toolgym-transition: {when: {status: [draft]}, set: {status: sent}}
      responses:
        "200": {description: The invoice., content: {application/json: {schema: {$ref: "#/components/schemas/Invoice"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
  /invoices/{invoiceId}/void:
    parameters:
      - {name: invoiceId, in: path, required: true, schema: {type: integer}}
    post:
      operationId: voidInvoice
      summary: Void an invoice that is not paid.
      x-toolgym-transition: {when: {status: [draft, sent]}, set: {status: voided}}
      responses:
        "200": {description: The invoice., content: {application/json: {schema: {$ref: "#/components/schemas/Invoice"}}}}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
components:
  parameters:
    Page: {name: page, in: query, schema: {type: integer, minimum: 1, default: 1}}
    PerPage: {name: perPage, in: query, schema: {type: integer, minimum: 1, maximum: 50, default: 20}}
  responses:
    NotFound: {description: There is no such record.}
    Conflict: {description: The record's status does not allow this.}
  schemas:
    RepairStatus: {type: string, enum: [quoted, approved, completed, cancelled], default: quoted}
    InvoiceStatus: {type: string, enum: [draft, sent, paid, voided], default: draft}
    CustomerFields:
      type: object
      properties:
        name: {type: string}
        email: {type: string, format: email}
        city: {type: string}
        plan: {type: string, enum: [basic, plus, business]}
        discountPercent: {type: integer, minimum: 0, maximum: 40}
        notes: {type: string}
    NewCustomer:
      allOf: [{$ref: "#/components/schemas/CustomerFields"}]
      required: [name, email]
    Customer:
      allOf: [{$ref: "#/components/schemas/NewCustomer"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    CustomerSummary:
      type: object
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
        email: {type: string, format: email}
        city: {type: string}
        createdAt: {type: string, format: date-time, readOnly: true}
    TechnicianFields:
      type: object
      properties:
        name: {type: string}
        email: {type: string, format: email}
        specialty: {type: string, enum: [bicycles, electronics, furniture, watches]}
        hourlyRate: {type: integer, minimum: 30, maximum: 120}
        available: {type: boolean}
    NewTechnician:
      allOf: [{$ref: "#/components/schemas/TechnicianFields"}]
      required: [name]
    Technician:
      allOf: [{$ref: "#/components/schemas/NewTechnician"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    RepairFields:
      type: object
      properties:
        title: {type: string}
        customerId: {type: integer}
        technicianId: {type: integer}
        priority: {type: string, enum: [low, normal, high, urgent]}
        dueDate: {type: string, format: date}
        estimatedHours: {type: integer, minimum: 1, maximum: 60}
        description: {type: string}
    NewRepair:
      allOf: [{$ref: "#/components/schemas/RepairFields"}]
      required: [title, customerId]
    Repair:
      allOf: [{$ref: "#/components/schemas/NewRepair"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        status: {$ref: "#/components/schemas/RepairStatus", readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    RepairSummary:
      type: object
      properties:
        id: {type: integer, readOnly: true}
        title: {type: string}
        status: {$ref: "#/components/schemas/RepairStatus", readOnly: true}
        priority: {type: string, enum: [low, normal, high, urgent]}
        customerId: {type: integer}
        technicianId: {type: integer}
        dueDate: {type: string, format: date}
    CommentFields:
      type: object
      properties:
        message: {type: string}
        internal: {type: boolean}
    NewComment:
      allOf: [{$ref: "#/components/schemas/CommentFields"}]
      required: [message]
    Comment:
      allOf: [{$ref: "#/components/schemas/NewComment"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    SupplierFields:
      type: object
      properties:
        name: {type: string}
        email: {type: string, format: email}
        country: {type: string}
        rating: {type: integer, minimum: 1, maximum: 5}
        notes: {type: string}
    NewSupplier:
      allOf: [{$ref: "#/components/schemas/SupplierFields"}]
      required: [name]
    Supplier:
      allOf: [{$ref: "#/components/schemas/NewSupplier"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    PartFields:
      type: object
      properties:
        name: {type: string}
        supplierId: {type: integer}
        price: {type: number, minimum: 1, maximum: 400}
        stock: {type: integer, minimum: 0, maximum: 300}
        discontinued: {type: boolean}
        description: {type: string}
    NewPart:
      allOf: [{$ref: "#/components/schemas/PartFields"}]
      required: [name, supplierId]
    Part:
      allOf: [{$ref: "#/components/schemas/NewPart"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
    PartSummary:
      type: object
      properties:
        id: {type: integer, readOnly: true}
        name: {type: string}
        supplierId: {type: integer}
        stock: {type: integer, minimum: 0, maximum: 300}
        discontinued: {type: boolean}
    InvoiceFields:
      type: object
      properties:
        repairId: {type: integer}
        amount: {type: number, minimum: 10, maximum: 900}
        dueDate: {type: string, format: date}
        memo: {type: string}
    NewInvoice:
      allOf: [{$ref: "#/components/schemas/InvoiceFields"}]
      required: [repairId, amount]
    Invoice:
      allOf: [{$ref: "#/components/schemas/NewInvoice"}]
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
        status: {$ref: "#/components/schemas/InvoiceStatus", readOnly: true}
        createdAt: {type: string, format: date-time, readOnly: true}
