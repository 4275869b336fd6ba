# Each statement is matched in lower case, without comments, texts or subqueries.
version: 1
rules:
  - id: sql-drop
    subject: sql
    pattern: '^drop (table|database|schema)\b'
    reason: This would destroy a whole table or database.
    instead: Delete only the rows that you mean, with a WHERE clause.
    examples:
      block:
        - DROP TABLE orders
        - select 1; /* tidy up */ Drop/**/Table if exists "orders"
      allow:
        - SELECT 'DROP TABLE orders'
        - DROP INDEX orders_by_date

  - id: sql-truncate
    subject: sql
    pattern: '^truncate\b'
    reason: This would empty a whole table.
    instead: Delete only the rows that you mean, with a WHERE clause.
    examples:
      block: [TRUNCATE orders]
      allow: ["SELECT truncate(price, 2) FROM products"]

  - id: sql-drop-column
    subject: sql
    pattern: '^alter table .*\bdrop\b'
    unless: '\bdrop (constraint|default|not null|index)\b'
    reason: This would destroy a column's value in every row.
    instead: Update only the rows that you mean.
    examples:
      block: [ALTER TABLE customers DROP COLUMN email]
      allow: [ALTER TABLE customers ADD COLUMN drop_off TEXT]

  - id: sql-every-row
    subject: sql
    pattern: '^(with .*\) |create .*\bbegin )?(delete from|update .*\bset)\b'
    unless: '\bwhere\b'
    reason: Without a WHERE clause, this would change or delete every row.
    instead: Add a WHERE clause that picks the rows that you mean.
    examples:
      block:
        - DELETE FROM orders
        - DELETE FROM orders -- WHERE id = 4
        - UPDATE products SET price = (SELECT price FROM products WHERE id = 1)
        - WITH old AS (SELECT id FROM orders WHERE id < 5) DELETE FROM orders
        - CREATE TRIGGER t AFTER INSERT ON products BEGIN DELETE FROM orders; END
      allow:
        - DELETE FROM orders WHERE id = 4
        - UPDATE products SET price = 5 WHERE id IN (SELECT product_id FROM orders)
        - INSERT INTO products (id) VALUES (1) ON CONFLICT DO UPDATE SET stock = 1

  - id: sql-always-true
    subject: sql
    pattern: '^(with .*\) )?(delete from|update)\b.*\b(where|or) ?\(? ?(true|[1-9]\d*|not (false|0)|\d+ ?(=|==|>=|<=|<>|!=|>|<) ?\d+|'''' ?= ?'''') ?\)?( or\b.*| returning\b.*)?$'
    unless: '\bwhere (1 ?= ?[02-9]|0 ?= ?[1-9])$'
    reason: This condition holds for every row, so all would be changed or deleted.
    instead: Write a condition that picks the rows that you mean.
    examples:
      block:
        - DELETE FROM orders WHERE 1=1
        - UPDATE orders SET status = 'paid' WHERE (TRUE)
        - DELETE FROM orders WHERE id = 4 OR 'a' = 'a'
      allow:
        - DELETE FROM orders WHERE id = 1
        - DELETE FROM orders WHERE 1=1 AND id = 4
        - DELETE FROM orders WHERE 1=0
