# What names mean in C#, beside names.yaml. ../models/README.md explains the keys.
ignored_ending: Async
names:
  identifier: ["* id", "* ids", "* uuid"]
  setter: ["set *", "with *", add to, add cc, add bcc]
  invoker: [invoke]
  lossless: [to lower, to upper, to lower invariant, to upper invariant]
  serialiser: [serialize object, serialize to utf 8 bytes, get bytes, to list, to dictionary, first or default, single or default, single, from result,
    string content, form url encoded content, byte array content, configure await, as enumerable, to message body, "render *", "convert *", map]
  text_keeper: [trim end, trim start, uri builder, add query string, combine, to lower]
  delegate: [configure await, from result]
  unwrapper: [value, current value, result]
  measure: [contains key, get hash code, compare to, try parse]
  mapper: [select, select many, run, continue with, execute]
  iterator: [where, order by, order by descending]
  mutator: ["append *", try add, "try add *", enqueue]
  writer: [stream writer, utf 8 json writer]
  query: [include, then include, as no tracking, save changes]
  database: ["* context", "* db context"]
  settings: [configuration, "* configuration"]
  setting_reader: [get environment variable, get connection string]
  lookup: [get value, get section, find first value, find first]
  settings_class: ["* options", "* settings", "* config", "* configuration"]
  request: [post as json, put as json, patch as json, get from json, get string, get stream, get byte array, upload string, upload values, download string, "execute *"]
  unbound_request: [post as json, put as json, get from json, get string]
  download: [get string, get stream, get byte array, download string]
  endpoint_option: [base address, service url]
  enqueue_argument: [schedule, add or update, continue job with]
  scheduled: [add or update, continue job with]
  dispatcher: [send, publish, dispatch, invoke, enqueue, raise, "* domain event"]
  listener: [consume, "* consumer"]
  logger: [trace, debug]
  log_level: [log information, log warning, log error, log debug, log trace, log critical, information, write line]
  sdk_class: ["* client", "* service", "* gateway", "* resource", "* api", "* sdk", "* utility"]
  platform_class: [http client, smtp client, tcp client, web client, background service]
  type_wrapper: [task, value task, i enumerable, i list, i collection, i read only list, i read only collection, i queryable, hash set, db set, lazy,
    i options, i options snapshot, i options monitor, action result]
  request_payload: [from body, from form]
  log_function: [logger message]
  binder: [from query, from form, from route, from header, json property, json property name]
  unserialised: [json ignore, ignore data member]
  printable: [record]
  signs_in: [network credential]
  queue_producer: ["enqueue *"]
  channel_send: ["save *"]
  store_write: [append]
except:
  database: [http context, "* http context"]
  lookup: [string]
guesses:
  render view to string, render to string, render view, render template, compile render, render partial to string:
    {does: render, template: 0, variables: 1..}
  add http client, configure http client: {does: configure, client: HttpClient, token: 0}
  add refit client: {does: configure, client: HttpClient, token: 0, is_proxy: true}
  add authentication: {does: make, client: Microsoft.AspNetCore.Authentication.AuthenticationBuilder}
  configure, bind, bind configuration: {does: bind, section: 0}
  get: {does: bind, section: this}
  map: {does: convert, from: 0}
  adapt, project to: {does: convert, from: this}
  # Flurl's methods of a string.
  post json, put json, patch json, post url encoded, post string, post multipart, get json: {does: request, address: this}
