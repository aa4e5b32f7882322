# What makes a table a record about people, and who keeps it. Names are compared as lower-case words in the singular.

# A link whose column ends in one of these only says who made or handled the row.
actors: [by, creator, owner, author, editor, updater, modifier, assignee, assigned user, assigned to, approver, reviewer, admin]

# Keys that may refer to any table, but nearly always refer to the users'.
keys_of_users: [notifiable, tokenable, authenticatable, causer, billable]

# A few people who share their affairs. Whatever belongs to one is about them, however it is named.
households: [family, household]

# A table named for one of these holds what somebody said, whatever it belongs to.
utterances: [message, comment, reply, note, answer, review, memory, conversation, chat, prompt, entry, transcript, submission]

# A table with one of these in its name is a library's own bookkeeping.
machinery: [solid queue, solid cache, good job, delayed job, qrtz, flyway, databasechangelog, schema migration, django migration, shedlock]

# Beside one of these, a name and a date of birth are not a person's.
animal_columns: [breed, species]

# Columns in which people write freely, by their last word, and the types that say so whatever the name.
free_text:
  names: [note, comment, content, body, text, message, reason, explanation, detail, remark, feedback, answer, question, bio,
    prompt, instruction, observation, statement, commentaire, kommentar, comentario]
  # In a thing's table these describe the thing.
  descriptions: [detail, reason, searchable content]
  types: [text, longtext, mediumtext, clob, rich text, wysiwyg]
  # Some schemas give every string such a type. It says something only beside one of these.
  short_types: [string, varchar, nvarchar, char, str]
documents:
  types: [json, jsonb, mixed, hstore]
  # One of these holds choices, and any other holds content.
  preferences: [preference, pref, setting, option, config]
# Columns that hold one of a few fixed values, and those that hold what lets somebody in.
choices: [type, kind, status, state, code, scope, role, provider, source]
secrets: [token, credential, secret, api key]
# Columns that are personal in a record about people, by their last words: those of any type, and those that hold text.
facts:
  transaction: [amount, balance, unit price, total price, grand total, montant, betrag, importe]
  income: [income]
  education: [grade]
text_facts:
  region: [time zone, tz, country, country code, country name, city]
  email: [recipient, cc, bcc]
  education: [institution, degree subject, degree]
  employment: [employer, employer name, current job]
# Not content either, whatever the type.
not_content: [id, uuid, key, secret, hash, salt, url, uri, link, path, slug,
  locale, language, zone, currency, name, title, color, colour, image, icon, signature, payload, error, error message, exception,
  trace, deadline, period, version, format, header, permission, ability, embedding, certificate, password, session, failure reason, error reason]

# A record about people with one of these in its name holds that element, as does one with any `topic` of terms.yaml.
topics:
  health: [surgery, surgical, therapy, mammogram, biopsy, lab result, test result, blood, care plan, visit care, health record,
    health condition, health check result, hospital stay, consultation note, dental]
  religion: [baptism]
  criminal_record: [arrest, sentencing]
# These have other senses (`web_vitals`, `mood_boards`). One counts only if every other word names a person or is in `record_words`.
weak_topics:
  health: [treatment, vital, sleep, mood, dose, triage]
  religion: [confession]
  criminal_record: [probation]
record_words: [log, entry, record, history, note, session, plan, sign, reading, score, data, daily, order, officer, assessment]

# Nouns that have no plural, or an irregular one.
plurals: {person: people, child: children, staff: staff, data: data, feedback: feedback, information: information, info: information,
  metadata: metadata, care: care, capacity: capacity, usage: usage, equipment: equipment, research: research, media: media,
  memory: memories, behalf: behalf, in: in, out: out, other: other, current: current, short: short, people: people}

# A group of tables whose names open with one of these is put aside, and is never the application's main business.
shelved: [archive, archived, old, legacy, backup, staging, tmp, temp]

# Whom a record of browsers is about when it links to nobody.
visitors: visitors

hosts:
  # Services of the kind `database` that keep a cache or a copy, and not the application's tables.
  not_for_tables: [upstash, redis-cloud, momento, amazon-elasticache, amazon-redshift, google-bigquery, snowflake, databricks,
    motherduck, firebolt, powersync, clickhouse-cloud, influxdb-cloud]
  # These keep them only when no other host is seen, as they are often used for something else.
  second_choices: [amazon-dynamodb, firebase-firestore, vercel-storage, supabase, appwrite, aiven, neo4j-aura, hasura-cloud]
  # Such a host keeps none when it is called only for one of these, unless an address of its own has a word of `words`
  # or `poolers`, or its folder holds the schema. `for_tables` are the calls that show otherwise.
  other_uses: [storage, auth, functions, channel, realtime]
  for_tables: [from, table, rpc, collection, database]
  poolers: [db, pooler]
  # A general host keeps them when a resource or setting of its own has one of these in its name.
  words: [database, postgres, postgresql, mysql, mariadb, rdb]
  # Resources that hold no data, so that their region says nothing of where any is.
  empty_resources: [alarm, dashboard, certificate, health check, policy, permission, metric filter]
  # Tables that are declared in a provider's own kind of file.
  files: {.datasource: tinybird}

# A file that declares a table shows its engine by one of `marks`; the first engine wins. A host that is listed here, or whose
# own settings have one of `words`, keeps no table of another engine. The lists of hosts are unverified.
engines:
  - name: mongodb
    marks: [mongoose, mongoengine, typegoose, Mongoid, from beanie, import beanie, odmantic, "@db.ObjectId", '"mongodb"', data.mongodb, MongoDB.Bson, 'bson:"', 'ODM\MongoDB', 'MongoDB\Laravel']
    hosts: [mongodb-atlas]
  - name: dynamodb
    marks: [dynamoose, pynamodb, electrodb, DynamoDbBean, DynamoDBTable]
    hosts: [amazon-dynamodb]
  - name: sql
    marks: [CREATE TABLE, create table, create_table, createTable, sequelize, typeorm, drizzle-orm, sqlalchemy, sqlmodel, django.db, peewee,
      'Illuminate\Database', 'Doctrine\ORM', ActiveRecord, .persistence., 'gorm:"', '"postgresql"', '"mysql"']
    hosts: [amazon-rds, google-cloud-sql, azure-database, neon, planetscale, turso, supabase, cockroachdb-cloud, tidb-cloud, tiger-cloud, nhost]
    words: [postgres, postgresql, mysql, mariadb]

# Terraform's attributes that say for how many days something is kept, after their block where that matters.
hosted:
  retention_in_days: logs
  log_retention_days: logs
  backup_retention_period: backups
  backup_retention_days: backups
  lifecycle.delete_after: backups
  expiration.days: files
  condition.age: files
