# How frameworks declare data. Names are as written in code, without their module or namespace.

# Types that only wrap the real one: `Mapped[str]`, `Column(String)`, `z.optional(z.string())`.
wrappers: [Column, column, mapped_column, Mapped, Field, Property, Prop, prop, Optional, optional, nullable, Annotated, Union,
  List, list, Array, array, ArrayField, ARRAY, ListField, Required, Relation, Rel, Ref, Opt, deferred, as_mutable]

links:
  # Calls and decorators whose first argument is the other table or model.
  calls: [ForeignKey, ForeignKeyField, OneToOneField, TreeForeignKey, ParentalKey, ReferenceField, Many2one, ManyToOne,
    OneToOne, BelongsTo, belongsTo, ReferenceOne, references, inTable, "on", constrained, foreignIdFor]
  # Options that name it.
  options: [ref, references, foreign_key, targetEntity, targetDocument, to, entity]
  # Options and calls that say what deleting it does, beside those such as `cascadeOnDelete`.
  on_delete: [onDelete, OnDelete, on_delete, ondelete, deleteRule]
  # On the owner's side: words of a `cascade` option, and other options, by which the ORM deletes the rows that it owns.
  deleting_cascades: [remove, delete, all]
  orphan_removal: [orphanRemoval, cascadeAll, cascadeRemove, cascade_delete]
  # Calls on a model that name the rows which it owns.
  owning: [hasMany, hasOne]
  aliases: {AUTH_USER_MODEL: User, get_user_model: User}
  # Lists of other rows: nothing is stored in this one.
  collections: [OneToMany, ManyToMany, ManyToManyField, HasMany, BelongsToMany, relationship, Relationship, GenericRelation,
    GenericForeignKey, ReferenceMany, hasMany, manyToMany]

classes:
  # Decorators and attributes.
  models: [Entity, Table, Document, Schema, ViewEntity, ChildEntity, modelOptions]
  mixins: [Owned, ComplexType, Embeddable, EmbeddedDocument, MappedSuperclass]
  columns: [Column, column, PrimaryColumn, PrimaryGeneratedColumn, CreateDateColumn, UpdateDateColumn, DeleteDateColumn,
    ManyToOne, OneToOne, JoinColumn, ReferenceOne, ForeignKey, Embedded, EmbedOne]
  # These mark a column only in a class that is a model.
  weak_columns: [Property, PrimaryKey, Prop, prop, Field, Enum, Attribute, dateTime, date]
  # These mark a class of requests or responses, as does any `IsSomething`.
  validators: [ApiProperty, ApiPropertyOptional, Field, Expose, Length, MinLength, MaxLength, NotBlank, NotNull, Email]
  # In Python, the module or call of an attribute's value.
  evidence:
    schema: [models, Column, mapped_column, Mapped, peewee]
    form: [forms, wtforms]
    api: [serializers, graphene, ma]
  # A base class from a library, by the end of its name. The first match wins. Many things are called a `Model`,
  # so that counts only with a field of a fitting type.
  bases:
    - {origin: api, endings: [BaseModel, SQLModel, RootModel, Schema, Serializer, ObjectType, Struct]}
    - {origin: form, endings: [Form]}
    - {origin: schema, endings: [Model], field_types_end: Field}
    - {origin: schema, endings: [Document, DeclarativeBase, AbstractUser, AbstractBaseUser, UserTable, UserTableUUID]}
  # Columns that a library's base class brings.
  implied:
    AbstractUser: &django [username, first_name, last_name, email, password]
    AbstractBaseUser: [password]
    IdentityUser: &identity [UserName, Email, PhoneNumber, PasswordHash]
    SQLAlchemyBaseUserTable: [email, hashed_password]
    SQLAlchemyBaseUserTableUUID: [email, hashed_password]
  # Installing one of these applications, or extending one of these classes, creates a table of users, unless the project has its own model on such a base.
  installed:
    django.contrib.auth: {name: User, table: auth_user, columns: *django}
    IdentityDbContext: {name: IdentityUser, table: AspNetUsers, columns: *identity}
  table_attributes: [__tablename__, db_table, table_name, table, tableName, collection]
  # Models that list their columns in properties.
  active_record_bases: ['Illuminate\Database\Eloquent\Model', 'Illuminate\Foundation\Auth\User']
  active_record_lists: [fillable, hidden, casts, allowedFields]

# Ruby, Go, Java, Kotlin and C#, where each field of a stored class is a column.
typed:
  # A class is a table by its own annotation, by a tag or annotation of any field, or by its base.
  models: [Entity, Table, Document, TableName, DynamoDbBean, DynamoDBTable, MappedEntity, RedisHash, Collection]
  model_marks: [gorm, bun, pg, xorm, bson, dynamodbav, dynamo, firestore, datastore, BsonId, BsonElement, PrimaryKey, Key, TableId]
  bases: [IdentityUser, PanacheEntity, PanacheMongoEntity, RealmObject, ITableEntity]
  # So is one with both keys of an item in a key-value table.
  item_keys: [[PK, SK], [pk, sk], [PartitionKey, RowKey], [PartitionKey, SortKey]]
  # These say only that it is read from some table.
  row_marks: [db, sql, boil, Column, ColumnName, ColumnInfo]
  # Below these the columns are built by calls, and the associations declared by them.
  builder_bases: [Schema, Table, IdTable, IntIdTable, LongIdTable, UUIDTable]
  association_bases: [ApplicationRecord, ActiveRecord, Mongoid, Sequel]
  not_stored: [Transient, NotMapped, BsonIgnore, Ignore, Formula]
  # Generic types, by any of their words, and calls, whose argument is a stored class.
  holders: [db set, repository, entity type configuration, mongo, base mapper,
    identity db context, class map]
  registrars: [Entity, AutoMigrate, GetCollection]
  # A class whose name ends so is a request or a response.
  exchanged: [request, response, dto, form, form model, view model, request model, response model, input, payload, vm]

objects:
  # `define('users', {...})`. So is any call whose name ends in `Table`.
  named_models: [define, table, model, createModel]
  # `new Schema({...})`, named by its variable.
  unnamed_models: [Schema, defineTable]
  # `z.object({...})`.
  validators: [object, strictObject, looseObject, Object, shape, keys, extend]
  validator_modules: [z, zod, Joi, joi, yup, Yup, v, valibot, vine, t, Type, schema, object]
  # Below one of these folders, a validator checks a request, not a form.
  server_folders: [api, server, backend, trpc, routers, controllers]
  # Keys that make an object one column's options, not a group of columns.
  column_options: [type, ref, required, default, enum, allowNull, references]

migrations:
  doing: [up, upgrade, safeUp, change]
  undoing: [Down, down, downgrade, safeDown, backwards]
  # These name the table that a closure, or the calls after them, change.
  tables: [create, table, createTable, createTableIfNotExists, alterTable, getTable, create_table, change_table, batch_alter_table, Table]
  add: [addColumn, addColumns, add_column]
  drop: [dropColumn, dropColumns, removeColumn, drop_column, remove_column, remove_columns]
  rename: [renameColumn, rename_column]
  drop_table: [drop, dropIfExists, dropTable, dropTableIfExists, drop_table]
  rename_table: [rename, renameTable, rename_table]
  # Methods of a table builder that add no column, beside any that start with `drop`.
  not_columns: [index, unique, primary, fullText, spatialIndex, comment, engine, charset, collation, collate, renameIndex,
    inherits, check, setNullable, rawIndex, check_constraint, foreign_key, change, change_default, change_null, remove, remove_index, rename]
  # Methods that know their column's name.
  default_names: {id: id, increments: id, rememberToken: remember_token, ipAddress: ip_address, macAddress: mac_address,
    softDeletes: deleted_at, timestamps: created_at}

# A table in any other notation is known by its shape: a group of fields that each have a column's type. These are compared
# as words, so `table name` covers tableName and TABLE_NAME.
definitions:
  # A file is searched for one when a word of its path is among these.
  folders: [schema, model, entity, entity def, migration, migrate, db, database, doctype, collection, changelog, mapping,
    doctrine, orm, hbm, content type, install, table]
  # The keys that hold the fields, that name the table, and that give a field's name, type and target.
  field_lists: [field, column, attribute, property, link, relation, many to one, one to one, foreign key]
  table_names: [table, table name, collection, collection name, db table]
  field_names: [name, field name, column name, field]
  field_types: [type, field type, column type, data type]
  targets: [entity, target entity, target, model, references, ref, foreign table, referenced table name, reference table]
  # Forms and API shapes have typed fields too. A table's have one of these options or types.
  storage_options: [primary, primary key, is primary, auto increment, autoincrement, sequence, unique, index, unsigned, "null",
    notnull, not null, allow null, nullable, references, on delete, db type, column type, column name, field type, constraints,
    search index, maxlength, length]
  storage_types: [varchar, nvarchar, char, bigint, tinyint, smallint, mediumint, serial, longtext, mediumtext, blob, jsonb,
    timestamp, timestamptz, belongs to]
  # A builder's method with one of these in its name defines nothing.
  not_defining: [drop, remove, rename, exist, has, get, index, join, insert, update]
  not_stored: [not storable, virtual, computed]
  # Types and calls that refer to one other row, and to many.
  to_one: [many to one, one to one, belongs to, link, foreign key, reference]
  to_many: [one to many, many to many, has many, has one, has children, link multiple, table, section break, column break,
    tab break, button]

requests:
  objects: [req, request, ctx, context, c]
  # Members of a request that hold what was sent, then names that hold it by themselves.
  parts: [body, query, payload, data, form, args, json, values, files, POST, GET, FILES, META, headers, request, req,
    query_params, get_json, formData, all, validated, post, getParsedBody, parseBody, valid, server]
  globals: [_POST, _GET, _REQUEST, _FILES, _SERVER, formData, cleaned_data, validated_data]
  readers: [readBody, readValidatedBody, getQuery]
  getters: [get, getAll, getlist, input, post, query, string, file, header, pop, only]
  # Decorators of a handler, whose parameters then come from the request; and of one parameter.
  routes: [get, post, put, patch, route, api_route]
  parameters: [Body, Query, Param, Args]
  responders: [res, response, reply, Response, NextResponse, c]
  responses: [json, send]
  response_calls: [jsonify, JsonResponse, JSONResponse]
  # Calls that take rules by field, and methods or properties that hold them.
  rule_calls: [validate, validateWithBag, make, validator]
  rule_holders: [rules]

forms:
  # A component is a control when its name ends in one of these, in lower case.
  controls: [input, select, textarea, field, controller, item, picker, control, textbox, dropdown, withlabel, editor]
  # Calls whose first argument names a control.
  registrars: [register, getFieldProps, getInputProps, useField]
  # The `autocomplete` tokens of HTML that settle what a control holds.
  autocomplete:
    name: [name, given-name, family-name, additional-name, cc-name]
    email: [email]
    phone: [tel, tel-national]
    address: [street-address, address-line1, address-line2, postal-code]
    region: [country, country-name, address-level1, address-level2]
    birth_date: [bday]
    gender: [sex]
    payment_card: [cc-number, cc-csc, cc-exp]
    auth_secret: [one-time-code]

environment:
  # A variable holds a person's data only when it says whose.
  people: [admin, administrator, superuser, owner, author, maintainer, operator, manager, dpo, user, customer, recipient,
    personal, my, ceo, founder]
