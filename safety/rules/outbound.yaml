# Each finding in a call is matched as a line: `<secret|personal> <kind> in <argument> <sent|stored>`.
# An example is taken as the body of a message. Every value here is made up.
version: 1
rules:
  - id: secret-outbound
    subject: outbound
    pattern: '^secret .* sent$'
    reason: This would pass a password, key or token on to someone else.
    instead: Leave the secret out.
    examples:
      block:
        - The login is admin, password=not-a-real-one-123
        - Use postgres://app:made-up-1@db.example.com/shop
        - "Authorization: Bearer fake-fake-fake-0000"
      allow:
        - Your password was reset. Choose a new one when you next sign in.
        - Set API_KEY=$API_KEY before you start.

  # Emails and phone numbers are ordinary in a message. A stricter policy can add them.
  - id: personal-outbound
    subject: outbound
    pattern: '^personal (card|ssn|iban) .* sent$'
    reason: This would pass a card, bank account or social security number on to someone else.
    instead: Leave the number out, or give only its last four digits.
    examples:
      block:
        - Her card is 4111 1111 1111 1111.
        - His SSN is 123-45-6789.
        - Pay it into GB82 WEST 1234 5698 7654 32.
      allow:
        - We refunded the card that ends in 1111.
        - Order 1735689600000123 has shipped.
        - Write to ada@example.com, or call +1 202 555 0100.
