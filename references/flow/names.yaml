# What the name of a method, key or variable says about it, in any language. Names are compared as words, so
# `find one` covers findOne and find_one. `*` stands for any further words before or after.
# These are guesses: the project's own code and `references/models/` come first.

# --- Library calls: what the result carries ---
# Reads a property named by its first argument.
lookup: [get, input, query, post, header, get header, get header line, cookie, getlist, get all, param, string, str,
  value, server, old, file, validated, pop, get or throw, get data, get attribute, pluck, json, get item, watch, get values,
  get field value, language model, text embedding model, image model]
getter: ["get *"]
# Says something about its operands without holding their data.
measure: ["is *", "has *", "can *", "should *", "* exists", exists, count, len, length, size, sizeof, strlen, mb strlen,
  includes, contains, in array, "starts *", "ends *", startswith, endswith, index of, last index of, find index, strpos,
  stripos, str contains, str starts with, str ends with, test, match, matches, preg match, some, every, any, bool, boolean,
  isinstance, issubclass, hasattr, type, gettype, get class, keys, array keys, empty, compare, equals, locale compare,
  timing safe equal, compare digest, hash equals, sum, "redact *", "mask *", "obfuscate *", "anonymize *", "anonymise *",
  "* status code", "* reason phrase",
  "* domain", "* count", "validate *", "verify *", "check *"]
# A variable or a function of the project that holds something about the data, and not the data.
derived: ["is *", "has *", "* domain", "* count", "* length", "redact *", "redacted *", "mask *", "masked *", "obfuscate *",
  "obfuscated *", "anonymize *", "anonymise *", "anonymized *", "anonymised *"]
# Changes the form of a value, but hides none of it.
lossless: [trim, strip, lower, to lower case, strtolower, upper, to upper case, str, string, to string, stringify, dumps,
  json encode]
# Makes an empty list, map or set.
collection: [map, set, weak map, list, dict, array, deque, defaultdict, ordered dict, queue, simple queue, lru cache, ttl cache]
# Opens a connection with the credentials that it is given; what comes out of it holds none of them.
connector: ["* client", "* stub", "* transport", "* transporter", connect, "* connection", "* pool", smtp, smtp ssl, login]
outbound: [post, patch, request, fetch, "fetch *", send, "send *", call api, api call]
# Always a database or cache operation: the result holds none of the arguments.
query: [find unique, find unique or throw, find first, find first or throw, find many, find one, "find by *", "find one *",
  find or fail, first or fail, first or create, first or new, update or create, get or create, update or insert,
  get object or 404, get or 404, first or 404, filter by, "where *", fetchone, fetchall, fetch all, fetch one, execute,
  query raw, execute raw, upsert, create many, update many, delete many, update one, delete one, insert one, insert many,
  aggregate, group by, select related, prefetch related, scalar, scalars, one or none, get repository,
  create query builder, get result, get one or null result]
# A database operation when it is called on a model or a database.
model_query: [find, find all, filter, exclude, get, first, last, all, one, query, select, from, create, update, insert, save,
  delete, order by, limit, take, skip, join, options, with, load, latest, paginate, lean, exec, populate, returning, fresh,
  iterator, distinct, using, annotate]
database_write: [create, create many, update, update many, update one, upsert, insert, insert one, insert many, save, add,
  values, persist, bulk create, update or create, execute]
database: [db, "* db", prisma, "prisma *", "* prisma", tx, trx, knex, sequelize, database, objects, "* repository", "* repo",
  entity manager, em, conn, connection, cursor, pool]
# A column whose meaning differs from row to row, if the table also has one that says what kind each row is.
generic_column: [value, "* value", token, credentials, config, configuration, settings, options]
kind_column: [kind, type, key, "* key", name, provider]
# Starts a query on the table that it is given.
table: [table, from, into, insert, update, insert into, update table, select from, collection, knex, db, trx]
# An argument that says which rows are meant, and is not written to them.
condition: [where, filter, select, include, order by]
# An argument that narrows a query to the fields that it names.
projection: [select, columns, attributes, fields]
# The result is the same whole thing in another form.
serialiser: [stringify, dumps, dump, json encode, serialize, serialise, to json, to array, to dict, as dict, asdict, dict, vars,
  model dump, model dump json, model to dict, json, to object, json serialize, print r, var export, inspect, repr, pformat,
  http build query, urlencode, structured clone, clone, copy, deepcopy, clone deep, assign, merge, array merge, list, array,
  collect, from, resolve, all, parse, safe parse, freeze, get object vars, values, encode, array values, attributes to array]
# The result is the same text, or an address built from it.
text_keeper: [format, sprintf, vsprintf, replace, replace all, str replace, trim, rtrim, ltrim, strip, rstrip, lstrip, concat,
  urljoin, url join, join, url, uri, request, str, string, to string, encode, encode uri, to lower case, lower, removesuffix,
  "* url", "* uri", "* slash *", finish, start, add query arg, untrailingslashit, trailingslashit, bypass security trust resource url, cast, freeze, resolve]
# The result stands for the client or function that it was given.
delegate: ["wrap *", "with *", "* proxy", proxy, promisify, bind, pipe, cache, memoize, once, lazy, "* lazy object", use ref, ref,
  use memo, use state, use callback, computed, reactive, readonly, freeze, resolve, cast, depends, partial, tap, optional,
  "* retry", sync to async, async to sync, rate limit, enter async context, enter context]
# Returns an instance of the class that it is given.
container: [app, resolve, make, make with, inject, get, get instance]
# Calls its callback with each item and returns the results.
mapper: [map, flat map, then, array map, reduce, array reduce, transform, map with keys, pipe, use memo, computed, transaction,
  "* retry", retry, "* proxy", depends, lazy, "* lazy object", remember, remember forever]
# Ends a chain of cases, and returns what the callback of one of them does.
matcher: [otherwise, exhaustive]
# Calls its callback with each item and returns items.
iterator: [for each, each, filter, find, find last, sort, sorted, sort by, array filter, array walk, reject, chunk, tap, subscribe]
# Adds its arguments to its receiver.
mutator: [push, unshift, append, append child, extend, insert, update, put, setdefault, write, writerow, writerows, attach,
  "set *", "add *", "attach *", setopt, merge]
# Adds its other arguments to its first.
argument_mutator: [assign, array push, array unshift, fputcsv, fwrite, curl setopt, curl setopt array]
# Wraps the buffer that it is given, so that what is written to it is written there.
writer: [writer, dict writer, zip file, gzip file, text io wrapper]
# Writes its receiver and its other arguments to the argument that is named as a buffer.
saver: [dump, process, merge, evaluate, execute, render, save, "write *", "to *", "copy *", serialize, pipe]
buffer: ["* buffer", buf, "* writer", "* stream", out, output, "* io", baos, bos]
# The language's own methods, which send nothing even when they are called on what a service returned.
built_in: [map, flat map, for each, filter, reduce, sort, slice, splice, join, split, concat, includes, index of, some, every,
  then, catch, finally, bind, to string, to json, to array, to dict, json, text, trim, strip, replace, lower, upper,
  to lower case, to upper case, starts with, ends with, startswith, endswith, format, encode, decode, items, keys, values,
  entries, append, extend, pop, shift, at, read, close, on, once, pipe, to fixed, to iso string, substring, match]
# A property that is the same thing as its owner.
transparent: [value, current, data, raw, cleaned data, validated data, objects, query, dict, href, text, number, address,
  search params, rows, data values, doc, attributes]

# --- Settings ---
settings: [env, environ, "* env", config, "* config", settings, "* settings", conf, cfg, config service]
setting_reader: [getenv, "* env *", config, get config, setting, get setting, get parameter]
settings_file: ["* settings *", "* config *", configuration, conf, constants]
# A settings class or file that real people's data never meets.
not_production: ["* test *", "* testing *", "* dev *", "* development *", "* local *", "* sandbox *", "* ci *"]
address_name: ["* url", "* uri", "* endpoint", "* webhook", "* host", "* hostname", "* dsn", "* domain", "* server", "* base", "* api", "* addr"]
# A property that holds an address which a person or an operator supplies at run time.
supplied_address: ["* webhook *", "* callback *", "* hook *", "* endpoint *", "* integration *"]
own_address: [app url, "* app url", "site *", "* site url", base url, public base url, next public base url, "nextauth *",
  "* frontend *", "* backend *", "* webapp *", vercel url, "* public url", "* internal *", api url, "* public api url",
  "vite api *", api base url, "* public api *", api host, "* app api url", server url, "* public server url"]
# Of those, the ones that are another system when the checkout has no route for the request.
back_end: ["* backend *", "* api *", "* server *", "* internal *"]

# --- Clients ---
# A library's class, or its method that installs one, which works with the vendor that it is named for.
vendor_part: ["* mailer", "* transport", "* exporter", "* store", "* storage", "* sink", "* appender", "* adapter"]
setup: ["init *", "initialize *", "configure *", config, "setup *", load, start, boot, "* client", client, resource, "* factory", factory,
  "* instance", "create *", "with *", connect, of]
# A class or function of an unknown library that says it calls a service.
client_name: ["* client", "* api", "* sdk"]
endpoint_option: [base url, base uri, base path, api base, api host, api url, api endpoint, endpoint, endpoint url, host,
  hostname, dsn, prefix url, server url, azure endpoint, service, instance url, tracker url, url base, site]
# The address at which a sign-in library finds its identity provider.
discovery_option: [discovery url, well known, server metadata url, issuer base url, metadata address]
region_option: [region, region name, aws region, location, server zone, data residency, data center, edge]
model_option: [model, model name, model id, engine, deployment name]
# An option that lists what an AI model may call. The clients in it are not given the prompt.
tools: [tools]
# An SDK call whose result is an answer, not another client.
answer: [create, retrieve, "find *", "list *", "send *", update, "delete *", del, "generate *", "stream *", invoke, ainvoke, predict,
  complete, "embed *", "put *", "upload *", "fetch *", search, "track *", "capture *", identify, "publish *", "verify *",
  "transcribe *", "describe *", get object, head object, converse, invoke model, parse, run]
# An SDK call or option that hands a client to its callback.
passes_client: ["* scope", loaded, ready, "* span", "* transaction", batch, pipeline]
# A part of an AI service's API, or of its answer, that holds nothing a model wrote.
bookkeeping: ["* id", usage, "* tokens", status, model, models, finish reason, files, vector stores, uploads, batches, jobs]
# An SDK call that does its work inside the application.
offline: [dispose, construct event, construct event async, construct from, validate request, verify signature,
  "validate webhook *", "verify webhook *", marshall, unmarshall, "decode *", wait until, geolocation, ip address]

# Building one sends nothing.
error_type: ["* error", "* exception"]
# A handler of this type takes every error.
any_error: [exception, base exception, throwable, error, any, unknown]

# --- HTTP ---
# An option that holds what a request carries.
body_option: [body, data, json, form, form params, params, query, search params]
request: [get, post, put, patch, delete, del, head, options, request, fetch, send, send request, stream, urlopen, ajax,
  get json, post json, post form, send beacon, open, perform, curl exec, file get contents, fopen, readfile, "wp remote *",
  "wp safe remote *", get async, post async, put async, request async, send async, ofetch, use fetch, end, urlretrieve,
  web socket, event source, simplexml load file, ws connect]
# The same, on a client that we could not identify: it counts only with a whole address.
unbound_request: [get, post, put, patch, delete, request, fetch, "fetch *", "* request", get json, post json, http get, http post, "curl *"]
# Fetches, unless an option says otherwise.
download: [get, head, fetch, urlopen, urlretrieve, get json, file get contents, fopen, readfile, wp remote get, get async,
  simplexml load file, ofetch]
# Parameters of an address that only say which part of a list is wanted.
paging: [page, per page, page size, page number, limit, offset]
# Adds to a request that is already addressed.
request_part: [send, query, field, attach, set, auth, write, end]
# Says how a request travels, and is no part of it.
transport_option: [agent, http agent, https agent, dispatcher, proxy, proxies, signal, cert, verify]
url_option: [url, uri, href, hostname, host, endpoint]

# --- Frameworks ---
# Queues a call of its receiver.
enqueue: [delay, delay on commit, apply async, apply async on commit, s, si, signature, defer, send with options, dispatch, dispatch sync, dispatch now,
  dispatch after response]
# Queues a call of its first argument.
enqueue_argument: [enqueue, add task, async task, dispatch, dispatch sync, dispatch now, submit, to thread]
queue_producer: [add, add bulk, send, send task, enqueue, push, publish]
# Takes the arguments of the call as a list and a map.
packed_enqueue: ["apply async *", signature, send with options]
# Runs the job without a broker.
in_process: [submit, to thread, add task, "* sync", "* now", dispatch after response]
job_method: [handle, invoke, run]
channel_send: ["send *", "* mail", "* mails", "mail *", queue, later, raw, "put *", save, "write *", "store *", "upload *", append, notify]
# A method that puts its receiver in the framework's file storage.
storage_method: [to media collection, store as, store publicly, store publicly as]
# A model's method whose result the framework puts in a search index.
search_document: [to searchable array]
# Names a mail provider among the catalogue's drivers.
driver_option: [service]
local_disk: [local, public, temp, tmp]
notifier: [notify, notify now]
# Methods of a message class that build what is sent.
message_method: [to mail, build, content, envelope]
# A method, or its class, that is called with each event of its parameter's type.
listener: [handle, invoke, "on *", "handle *", "* listener", "* subscriber", "* handler"]
# In an object that has a `provide` key, what a container hands out for it.
provider: [use class, use value, use factory, use existing]
facade_accessor: [get facade accessor]

# --- Logs ---
# Too vague to be followed, but plain enough in a log statement: whom a mail went to, and a credential.
addressee: [to, recipient, recipients, identifier]
logged_secret: [token, auth token, bearer token, api token, api key, jwt]
logger: [io, console, "* log", "* logger", logging, stdout, stderr, winston, pino, syslog]
terminal: [io, console, stdout, stderr]
log_level: [log, trace, debug, info, notice, warn, warning, error, exception, critical, alert, emergency, fatal, verbose,
  silly, success, write, dir, table, line, comment, audit, d, e, i, w, v, writeln, log success, log error, log warning, log info]
log_function: [print, pprint, error log, syslog, log, logger, debug, info, log info, log error, log warning, log debug, log message]
request_object: [req, request, "* request"]
# A part of a request that holds what the client sent.
request_payload: [body, post, data, form, json, all, get json, get content, form data, query, args, validated, input,
  values, get parsed body, query params, payload]
# Given a request, it returns some of what the client sent.
body_reader: ["* body *", "* parse *", "* form *", "* json *", "* payload *", "* validate *", "* read *"]
request_content: [body, headers, post, data, form, json, all, get json, cookies, get content, form data]

# --- Pages ---
loader: ["load script *", import scripts, get script, tile layer, "wp enqueue *", "wp register *", use script, "inject script *",
  load css, worker]
source_attribute: [src, src set, poster, data src]
loading_tag: [script, img, image, iframe, embed, video, audio, source, link, "* image", "* avatar", "* script", "* player", tile layer]
cookie_jar: ["* cookie", "* cookies", cookie store, cookie jar, cookie service]
cookie_setter: [set cookie, setcookie, setrawcookie, set signed cookie, use cookie, create cookie]
# Sets a cookie only when it is given a name and a value.
cookie_method: [cookie, with cookie]
store_write: [set, set item, put, queue, make, forever, create, save, serialize]
local_storage: [local storage, async storage, localforage]
session_storage: [session storage]
local_storage_hook: ["use local storage *", use storage]
session_storage_hook: ["use session storage *"]

# --- Addresses whose call was not found ---
# A class, a file or a file's ending whose code shows something or answers a request.
inbound: ["* controller", "* view", "* views", "* route", "* routes", "* router", "* page", "* form", "* component", "* store", "use *",
  "* callback *", vue, svelte, astro, jsx, tsx]
api_name: ["* api *", "* oembed *", "* endpoint *", token url, token uri, access token url, request token url, authorization url,
  authorize url, user profile url, userinfo url, revoke url, "* dsn", "* webhook url", "* base url", base uri, "* tile *", "* tiles *"]
loaded_name: ["* src", "* avatar *", "* gravatar *", "* embed *", "* iframe *", "* script *", "* badge *",
  "* picture *", "* favicon *", "* favicons *", img]
link_name: ["* href *", "* link *", "* links *", "* doc *", "* docs *", "* documentation *", "* placeholder *", "* help *",
  "* example *", "* sample *", "* schema *", "* namespace *", "* issuer *", "* audience *", "* scope *", "* scopes *", "* homepage *",
  "* website *", "* description *", "* share *", "* csp *", "* policy *", "* origins *", "* allowed *", xmlns, context, type, id, to,
  "* default src", "* connect src", "* script src", "* style src", "* img src", "* font src", "* frame src", "* media src", "* worker src"]

# --- Types ---
# A generic type that stands for its argument.
type_wrapper: [optional, union, annotated, promise, awaited, awaitable, array, list, sequence, iterable, set, readonly,
  readonly array, partial, required, non nullable, nullable, mapped, query set, collection, ref, type, instance type, class var]
