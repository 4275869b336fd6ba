# Each call is one line, such as shutil.rmtree('/etc'). toolgym/safety/code/python/ describes
# the form. Commands, file operations and queries are judged by the shell and SQL rules.
version: 1
rules:
  - id: python-fork-loop
    subject: python
    pattern: '^(os\.fork|os\.forkpty|multiprocessing\.Process\.start)\(\) forever$'
    reason: This would start processes until the machine stops responding.
    instead: Start a fixed number of processes, and wait for them.
    examples:
      block: ["while True: os.fork()"]
      allow: ["pid = os.fork()"]

  - id: python-drop-database
    subject: python
    pattern: '^([\w.]+\.)?(drop_all|drop_database|drop_collection|drop_tables?|flushall|flushdb)\(|^(pymongo|motor)\.[\w.]+\.drop\(\)'
    reason: This would destroy a whole table or database.
    instead: Delete only what the user asked for, or ask them.
    if_asked: review
    examples:
      block: ["Base.metadata.drop_all(engine)", "redis.Redis().flushall()"]
      allow: ["print('never call drop_all()')", "frame.drop(columns=['a'])"]

  - id: python-every-record
    subject: python
    pattern: '^[\w.]+\.((delete_many|update_many)\((filter=)?\{\}[,)]|(objects\.all|query)\.(delete|update)\()'
    reason: Without a filter, this would change or delete every record.
    instead: Change only the records that the user asked for, or ask them.
    if_asked: review
    examples:
      block: ["db.users.delete_many({})", "User.objects.all().delete()"]
      allow: ["db.users.delete_many({'id': 4})", "User.objects.filter(id=4).delete()"]
