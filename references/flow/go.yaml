# What names mean in Go, beside names.yaml. ../models/README.md explains the keys.
names:
  identifier: ["* id", "* ids", "* uuid", ctx]
  # A context is passed everywhere, and what it holds is not read by those who pass it.
  measure: [with value, with timeout, with cancel, with deadline, cap, equal fold, index, as, errors is]
  lossless: [trim space, to lower, to upper]
  serialiser: [marshal, marshal indent, string, bytes, new reader, new buffer, new buffer string, nop closer]
  text_keeper: ["trim *", parse, parse request uri, join path, resolve reference, sprint, "string *"]
  # An SDK's helpers that make a pointer to their argument, or read one.
  offline: [string, string slice, string map, string value, to string, int, int 32, int 64, float 64, bool, time]
  delegate: [must, "to ptr", ptr, pointer]
  lookup: [form value, post form value, post form, default query, query param, params, get string, url param]
  mutator: [write string, write field, write byte, encode, store]
  setter: ["set *", "with *"]
  writer: [new encoder, new writer, "create form *", create part]
  filler: [fprintf, fprint, fprintln, execute, execute template, copy, copy n, write string]
  query: [query row, "query * context", query context, query row context, exec context, named exec, get context, select context]
  model_query: [only, only x, all x, first x, order, offset]
  query_start: [query]
  binder: [json, form, query, schema, param, uri]
  database: ["* store", orm, queries]
  setting_reader: [lookup env, envconfig, koanf]
  settings: [viper, "* cfg"]
  request: [do, post form]
  answer: [new, get, "new *", "create *", "get *"]
  setup: [new, "new *"]
  endpoint_option: [base endpoint, server address]
  channel_send: [dial and send, "dial and send *"]
  dispatcher: [dispatch, must dispatch, publish, emit, fire]
  registrar: ["add handler", "add listener", "add event listener", subscribe, register handler]
  logger: [slog, zap, logrus, zerolog, klog, glog, sugar, lg]
  log_level: [print, printf, println, debugf, infof, warnf, warningf, errorf, fatalf, fatalln, panic, panicf, tracef, debugw, infow, warnw, errorw,
    debugln, infoln, warnln, errorln, msg, msgf, send, "debug context", "info context", "warn context", "error context", log attrs]
  signs_in: ["* basic auth", plain auth]
  request_object: [r]
  cookie_setter: [set cookie]
except:
  logger: [io]
  lookup: [str, string, value]
  answer: ["new client *", "new from config", "new service", "new app"]
  log_function: [info, debug, log, logger]
  measure: [sum]
  request_content: [all, data]
guesses:
  # A parsed template stands as its file's name.
  must, parse files: {does: return, value: 0}
  parse fs: {does: return, value: 1}
  execute: {does: render, template: this, variables: 1, into: 0}
  execute template: {does: render, template: 1, variables: 2, into: 0}
  unmarshal: {does: fill, from: 0, into: 1}
  url param: {does: pick, from: 0, keys: 1}
  scan: {does: scan}
  decode, bind, bind json, should bind, should bind json, body parser: {does: fill, from: this, into: 0}
