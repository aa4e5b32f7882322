# What names mean in Java and Kotlin, beside names.yaml. ../models/README.md explains the keys.
names:
  unwrapper: [get, get body, get content, join, await, stream, next, get first]
  identifier: ["* id", "* ids", "* uuid"]
  setter: ["set *", "with *", add to, add cc, add bcc]
  builder: [builder, new builder, to builder]
  build: [build]
  invoker: [apply, accept, get, run, call, invoke, test, handle, execute, process]
  lossless: [lowercase, uppercase, trim indent, trim margin, to char array]
  serialiser: [write value as string, write value as bytes, value to tree, convert value, encode to string, get bytes, to byte array, get input stream,
    of, of nullable, or else, or else throw, or else get, or null, require non null, require non null else, stream, to list, to set, to map, find first,
    find any, first or null, single, copy of, value of, just, block, to json string, "render *", process, "convert *", map]
  text_keeper: [create, from uri string, from http url, to uri, to uri string, path, path segment, query param, build, build and expand, new builder,
    add path segment, add query parameter, append, formatted, remove suffix, remove end, parse, to http url, get required value, trim to null]
  delegate: [of, of nullable, or else, or else throw, or else get, require non null, get object, get if available,
    output stream writer, print writer, buffered writer, data output stream]
  lookup: [get parameter, get string, get or default, get as string, get claim, get claim as string]
  measure: [equals ignore case, hash code, contains key, any match, all match, none match, compare to]
  mapper: [map not null, map to obj, or else get, then apply, then compose, supply async, associate, associate by, join to string, compute if absent, execute,
    default request]
  iterator: [if present, if present or else, peek, on each, for each indexed, take if, then accept, do on next]
  mutator: ["put *", add]
  writer: [mime message helper, output stream writer, print writer, buffered writer, data output stream]
  filler: [write value]
  setting_reader: [property, get property, get required property]
  settings: [environment, "* properties"]
  settings_class: ["* properties", "* config", "* configuration", "* settings", config mapping]
  request: [execute, exchange, "* for object", "* for entity", "* for location"]
  unbound_request: ["* for object", "* for entity"]
  endpoint_option: [endpoint override, root uri]
  dispatcher: [publish event, publish, post, fire, fire async, register event]
  listener: [subscribe]
  log_level: [severe, fine, println, printf, print]
  logger: [timber]
  log_function: [println]
  sdk_class: ["* client", "* api", "* sdk"]
  platform_class: [http client, web client, rest client]
  type_wrapper: [mono, flux, completable future, future, response entity, page, slice, stream, mutable list, array list, lazy, provider, object provider, supplier]
  request_payload: [request body, model attribute]
  binder: [request param, request header, request part, path variable, query param, form param, header param, path param, json property,
    serialized name, serial name]
  unserialised: [json ignore, json back reference, jsonb transient]
  printable: [record, data, to string, value]
  unprinted: [exclude]
  signs_in: ["* basic auth", basic authentication, password authentication]
  cookie_setter: [cookie]
  any_error: [runtime exception]
except:
  built_in: [text, json, format]
  request: [stream, end, options]
  lookup: [string, value]
guesses:
  process, process template into string: {does: render, template: 0, variables: 1..}
  open connection: {does: make, client: java.net.HttpURLConnection, address: this}
