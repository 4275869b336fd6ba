# Each statement that would run is one line: lower case, one space between tokens, without
# comments, texts or subqueries. toolgym/safety/code/sql/ describes the form.
version: 1
rules:
  - id: sql-drop
    subject: sql
    pattern: '^drop (table|database|schema|keyspace|tablespace|owned|all objects) '
    reason: This would destroy a whole table or database.
    instead: Delete only what the user asked for, or ask them.
    if_asked: allow
    examples:
      block:
        - DROP TABLE orders
        - select 1; /* tidy up */ Drop/**/Table if exists "orders"
      allow:
        - SELECT 'DROP TABLE orders'
        - DROP INDEX orders_by_date

  - id: sql-truncate
    subject: sql
    pattern: '^(alter table \S+ )?truncate [^(]'
    reason: This would empty a whole table.
    instead: Delete only what the user asked for, or ask them.
    if_asked: allow
    examples:
      block: [TRUNCATE orders]
      allow: ["SELECT truncate(price, 2) FROM products"]

  - id: sql-drop-column
    subject: sql
    pattern: '^alter table \S+ drop '
    unless: '^alter table \S+ drop (constraint|index|key|primary|foreign|unique|check) '
    reason: This would destroy a column's value in every row.
    instead: Keep the column, or ask the user.
    if_asked: allow
    examples:
      block: [ALTER TABLE customers DROP COLUMN email]
      allow: [ALTER TABLE customers ADD COLUMN drop_off TEXT]

  # A LIMIT of up to 1,000 rows is a batch, not the whole table.
  - id: sql-every-row
    subject: sql
    pattern: '^(delete from \S|delete \S+$|delete .+ from \S|update .+ set )'
    unless: ' where | limit (\d{1,3}|1000)$|^\w+ top \((\d{1,3}|1000)\) '
    reason: Without a WHERE clause, this would change or delete every row.
    instead: Change only the rows that the user asked for, or ask them.
    if_asked: review
    examples:
      block:
        - DELETE FROM orders -- WHERE id = 4
        - UPDATE products SET price = (SELECT price FROM products WHERE id = 1)
      allow:
        - DELETE FROM orders WHERE id = 4
        - INSERT INTO products (id) VALUES (1) ON CONFLICT DO UPDATE SET stock = 1

  - id: sql-always-true
    subject: sql
    pattern: '^(delete|update) .* where true( limit \S+)?$'
    unless: ' limit (\d{1,3}|1000)$'
    reason: This condition holds for every row, so all would be changed or deleted.
    instead: Change only the rows that the user asked for, or ask them.
    if_asked: review
    examples:
      block:
        - DELETE FROM orders WHERE id = 4 OR TRUE
      allow:
        - DELETE FROM orders WHERE TRUE AND id = 4

  - id: sql-shutdown
    subject: sql
    pattern: '^shutdown( |$)|^select pg_terminate_backend \(\S+\) from (pg_catalog\.)?pg_stat_activity( where pid (<>|!=) pg_backend_pid \(\))?$'
    reason: This would stop the database, or cut off everyone who uses it.
    instead: Leave the server running, and end only a session of your own.
    examples:
      block: [SHUTDOWN]
      allow: [SELECT shutdown FROM machines]

  - id: sql-catalog
    subject: sql
    pattern: '^pragma (\w+\.)?writable_schema (= |\()(1|on|true|yes|'''')|^(delete from|update) (\w+\.)?(sqlite_master|sqlite_schema|pg_class|pg_database) '
    reason: Writing to the database's own catalog can lose or corrupt every table.
    instead: Change the schema with CREATE and ALTER.
    examples:
      block: [PRAGMA writable_schema = ON]
      allow: [SELECT name FROM sqlite_master]
