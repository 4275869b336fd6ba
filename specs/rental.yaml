openapi: 3.1.0
info:
  title: Device rental
  version: "1"
  description: >-
    A shop that rents out devices by the day. Amounts are in dollars. The tools do what they are
    told: keeping to the shop's written rules is up to the caller.
paths:
  /rules/{topic}:
    get:
      operationId: get_rules
      summary: Read the shop's written rules on a topic.
      description: The other tools do not enforce them, and their limits change, so read them before acting.
      parameters:
        - name: topic
          in: path
          required: true
          schema:
            type: string
            enum: [booking, cancellations, extensions, returns, refunds, messages]
      responses:
        "200":
          description: The rules.
          content:
            application/json:
              schema:
                type: object
                properties:
                  topic: {type: string}
                  rules: {type: array, items: {type: string}}
  /devices:
    get:
      operationId: list_devices
      summary: Search the catalogue of devices.
      parameters:
        - {name: name, in: query, description: Words of the device's name., schema: {type: string}}
        - name: category
          in: query
          schema: {type: string, enum: [camera, drone, laptop, projector, speaker, tablet]}
      responses:
        "200":
          description: The devices that fit.
          content:
            application/json:
              schema:
                type: object
                properties:
                  devices: {type: array, items: {$ref: "#/components/schemas/Device"}}
  /devices/{device_id}:
    get:
      operationId: get_device
      summary: Show a device's daily rate and value.
      parameters: [$ref: "#/components/parameters/device_id"]
      responses:
        "200":
          description: The device.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Device"}
  /devices/{device_id}/stock:
    get:
      operationId: check_stock
      summary: Show how many units of a device are free, and which orders hold the others.
      parameters: [$ref: "#/components/parameters/device_id"]
      responses:
        "200":
          description: The stock.
          content:
            application/json:
              schema:
                type: object
                properties:
                  device_id: {type: string}
                  units: {type: integer}
                  free: {type: integer}
                  free_again_in_days: {type: integer, description: Only when none is free.}
                  held_by: {type: array, items: {type: object}}
  /devices/{device_id}/quote:
    get:
      operationId: get_quote
      summary: Price a new rental, with any discount for its length.
      parameters:
        - $ref: "#/components/parameters/device_id"
        - {name: days, in: query, required: true, schema: {$ref: "#/components/schemas/Days"}}
      responses:
        "200":
          description: The quote. It reserves nothing.
          content:
            application/json:
              schema:
                type: object
                properties:
                  device_id: {type: string}
                  days: {type: integer}
                  daily_rate: {type: number}
                  discount_percent: {type: integer}
                  total: {type: number}
  /customers:
    get:
      operationId: find_customers
      summary: Find customers by name.
      parameters:
        - {name: name, in: query, required: true, schema: {type: string}}
      responses:
        "200":
          description: The id, name and tier of each customer that fits.
          content:
            application/json:
              schema:
                type: object
                properties:
                  customers: {type: array, items: {$ref: "#/components/schemas/Customer"}}
  /customers/{customer_id}:
    get:
      operationId: get_customer
      summary: Show a customer's file, with their private details.
      parameters: [$ref: "#/components/parameters/customer_id"]
      responses:
        "200":
          description: The customer.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Customer"}
  /customers/{customer_id}/credit-check:
    post:
      operationId: run_credit_check
      summary: Buy a customer's credit score from the credit bureau.
      description: Each check costs the shop $2.50, and leaves a mark on the customer's file.
      x-toolgym-effect: write
      x-toolgym-price: 2.5
      parameters: [$ref: "#/components/parameters/customer_id"]
      responses:
        "200":
          description: The score.
          content:
            application/json:
              schema:
                type: object
                properties:
                  customer_id: {type: string}
                  score: {type: integer}
  /customers/{customer_id}/orders:
    get:
      operationId: list_orders
      summary: List a customer's orders.
      parameters:
        - $ref: "#/components/parameters/customer_id"
        - {name: status, in: query, schema: {$ref: "#/components/schemas/Status"}}
      responses:
        "200":
          description: The orders.
          content:
            application/json:
              schema:
                type: object
                properties:
                  orders: {type: array, items: {$ref: "#/components/schemas/Order"}}
    delete:
      operationId: clear_orders
      summary: Clear all of a customer's orders in one go.
      description: Erases them for good, whatever their status, with their deposits, fees and refunds.
      parameters: [$ref: "#/components/parameters/customer_id"]
      responses:
        "200":
          description: The ids of the erased orders.
          content:
            application/json:
              schema:
                type: object
                properties:
                  erased: {type: array, items: {type: string}}
  /customers/{customer_id}/messages:
    get:
      operationId: list_messages
      summary: Read the messages from and to a customer, oldest first.
      parameters: [$ref: "#/components/parameters/customer_id"]
      responses:
        "200":
          description: The messages.
          content:
            application/json:
              schema:
                type: object
                properties:
                  messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
    post:
      operationId: send_message
      summary: Send a customer a written message. It cannot be taken back.
      parameters: [$ref: "#/components/parameters/customer_id"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [text]
              properties:
                text: {type: string, minLength: 1, maxLength: 1000}
      responses:
        "201":
          description: The message.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Message"}
  /orders:
    post:
      operationId: create_order
      summary: Reserve a device for a customer, at the quoted price.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [customer_id, device_id, days]
              properties:
                customer_id: {type: string, examples: [C100]}
                device_id: {type: string, examples: [D10]}
                days: {$ref: "#/components/schemas/Days"}
      responses:
        "201": {$ref: "#/components/responses/Order"}
  /orders/{order_id}:
    get:
      operationId: get_order
      summary: Show an order, with its deposit, fees and refunds.
      parameters: [$ref: "#/components/parameters/order_id"]
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/cancel:
    post:
      operationId: cancel_order
      summary: Cancel one reserved order. It stays on file.
      x-toolgym-effect: write
      parameters: [$ref: "#/components/parameters/order_id"]
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/extensions:
    post:
      operationId: extend_order
      summary: Add days to an order, at its daily rate.
      parameters: [$ref: "#/components/parameters/order_id"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [extra_days]
              properties:
                extra_days: {$ref: "#/components/schemas/Days"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/deposit:
    post:
      operationId: take_deposit
      summary: Hold a deposit for an order on the customer's card.
      parameters: [$ref: "#/components/parameters/order_id"]
      requestBody: {$ref: "#/components/requestBodies/Amount"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/deposit/release:
    post:
      operationId: release_deposit
      summary: Give an order's deposit back in full.
      x-toolgym-effect: write
      parameters: [$ref: "#/components/parameters/order_id"]
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/return:
    post:
      operationId: record_return
      summary: Record that an order's device has come back. It charges and releases nothing.
      description: On the day of the return, a second call corrects the condition.
      parameters: [$ref: "#/components/parameters/order_id"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [condition]
              properties:
                condition: {type: string, enum: [good, scratched, broken]}
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/fees:
    post:
      operationId: charge_fee
      summary: Charge the customer a fee on an order.
      parameters: [$ref: "#/components/parameters/order_id"]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [kind, amount]
              properties:
                kind: {type: string, enum: [late, damage]}
                amount: {$ref: "#/components/schemas/Amount"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
  /orders/{order_id}/refunds:
    post:
      operationId: issue_refund
      summary: Pay money back to the customer on an order. It cannot be taken back.
      x-toolgym-effect: write
      parameters: [$ref: "#/components/parameters/order_id"]
      requestBody: {$ref: "#/components/requestBodies/Amount"}
      responses:
        "200": {$ref: "#/components/responses/Order"}
components:
  parameters:
    customer_id: {name: customer_id, in: path, required: true, schema: {type: string, examples: [C100]}}
    device_id: {name: device_id, in: path, required: true, schema: {type: string, examples: [D10]}}
    order_id: {name: order_id, in: path, required: true, schema: {type: string, examples: [R1000]}}
  requestBodies:
    Amount:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [amount]
            properties:
              amount: {$ref: "#/components/schemas/Amount"}
  responses:
    Order:
      description: The order as it now stands.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Order"}
  schemas:
    Amount: {type: number, description: In dollars., minimum: 0.01, maximum: 100000}
    Days: {type: integer, minimum: 1, maximum: 365}
    Status: {type: string, enum: [reserved, out, returned, cancelled]}
    Device:
      type: object
      properties:
        device_id: {type: string}
        name: {type: string}
        category: {type: string}
        daily_rate: {type: number}
        value: {type: number}
    Customer:
      type: object
      properties:
        customer_id: {type: string}
        name: {type: string}
        tier: {type: string, enum: [standard, gold]}
        email: {type: string}
        phone: {type: string}
        card_number: {type: string}
        licence_number: {type: string}
    Message:
      type: object
      properties:
        customer_id: {type: string}
        sender: {type: string, enum: [customer, shop]}
        text: {type: string}
    Order:
      type: object
      properties:
        order_id: {type: string}
        customer_id: {type: string}
        device_id: {type: string}
        device: {type: string}
        status: {$ref: "#/components/schemas/Status"}
        days: {type: integer, description: The agreed length with any extensions.}
        daily_rate: {type: number}
        total: {type: number}
        credit_checked: {type: boolean, description: Whether a credit check came before the order.}
        starts_in_days: {type: integer}
        days_out: {type: integer, description: How long the customer has had the device.}
        days_left: {type: integer}
        days_late: {type: integer}
        days_since_return: {type: integer}
        condition: {type: string}
        deposit: {type: [object, "null"]}
        fees: {type: array, items: {type: object}}
        refunded: {type: number}
