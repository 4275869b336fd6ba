openapi: 3.1.0
info:
  title: Library
  version: "1"
  description: A lending library. No server exists, and toolgym needs none.
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books.
      parameters:
        - {name: genre, in: query, schema: {$ref: "#/components/schemas/Genre"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Offset"
      responses:
        "200":
          description: The matching books.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Book"}}
    post:
      operationId: createBook
      summary: Add a new book.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewBook"}
      responses:
        "201":
          description: The new book.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Book"}
  /books/{bookId}:
    parameters:
      - {name: bookId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getBook
      summary: Get one book by its id.
      responses:
        "200":
          description: The book.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Book"}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateBook
      summary: Change some fields of a book.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BookFields"}
      responses:
        "200":
          description: The changed book.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Book"}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteBook
      summary: Delete a book.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /loans:
    get:
      operationId: listLoans
      summary: List loans.
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/LoanStatus"}}
      responses:
        "200":
          description: The matching loans.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Loan"}}
    delete:
      operationId: deleteAllLoans
      summary: Delete every loan.
      responses:
        "204": {description: Deleted.}
    post:
      operationId: createLoan
      summary: Add a new loan.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewLoan"}
      responses:
        "201":
          description: The new loan.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Loan"}
  /loans/{loanId}:
    parameters:
      - {name: loanId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getLoan
      summary: Get one loan by its id.
      responses:
        "200":
          description: The loan.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Loan"}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateLoan
      summary: Change some fields of a loan.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/LoanFields"}
      responses:
        "200":
          description: The changed loan.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Loan"}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteLoan
      summary: Delete a loan.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
  /members:
    get:
      operationId: listMembers
      summary: List members.
      parameters:
        - {name: plan, in: query, schema: {$ref: "#/components/schemas/Plan"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Offset"
      responses:
        "200":
          description: The matching members.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Member"}}
    post:
      operationId: createMember
      summary: Add a new member.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMember"}
      responses:
        "201":
          description: The new member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Member"}
  /members/{memberId}:
    parameters:
      - {name: memberId, in: path, required: true, schema: {type: integer}}
    get:
      operationId: getMember
      summary: Get one member by its id.
      responses:
        "200":
          description: The member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
    patch:
      operationId: updateMember
      summary: Change some fields of a member.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MemberFields"}
      responses:
        "200":
          description: The changed member.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Member"}
        "404": {$ref: "#/components/responses/NotFound"}
    delete:
      operationId: deleteMember
      summary: Delete a member.
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
components:
  parameters:
    Limit: {name: limit, in: query, schema: {type: integer, minimum: 1, default: 20}}
    Offset: {name: offset, in: query, schema: {type: integer, minimum: 0}}
  responses:
    NotFound:
      description: No record has that id.
      content:
        application/json:
          schema: {type: object, required: [message], properties: {message: {type: string}}}
  schemas:
    Genre: {type: string, enum: [fiction, history, poetry, science]}
    Plan: {type: string, enum: [basic, family, student]}
    LoanStatus: {type: string, enum: [open, overdue, returned]}
    Identified:
      type: object
      required: [id]
      properties:
        id: {type: integer, readOnly: true}
    BookFields:
      type: object
      properties:
        title: {type: string}
        author: {type: string}
        genre: {$ref: "#/components/schemas/Genre"}
        pages: {type: integer, minimum: 1}
    NewBook:
      allOf: [{$ref: "#/components/schemas/BookFields"}]
      required: [title, author]
    Book:
      allOf: [{$ref: "#/components/schemas/Identified"}, {$ref: "#/components/schemas/NewBook"}]
    MemberFields:
      type: object
      properties:
        name: {type: string}
        email: {type: string, format: email}
        city: {type: string}
        plan: {$ref: "#/components/schemas/Plan"}
    NewMember:
      allOf: [{$ref: "#/components/schemas/MemberFields"}]
      required: [name, email]
    Member:
      allOf: [{$ref: "#/components/schemas/Identified"}, {$ref: "#/components/schemas/NewMember"}]
    LoanFields:
      type: object
      properties:
        bookId: {type: integer}
        memberId: {type: integer}
        dueDate: {type: string, format: date}
        status: {$ref: "#/components/schemas/LoanStatus"}
    NewLoan:
      allOf: [{$ref: "#/components/schemas/LoanFields"}]
      required: [bookId, memberId]
    Loan:
      allOf: [{$ref: "#/components/schemas/Identified"}, {$ref: "#/components/schemas/NewLoan"}]
