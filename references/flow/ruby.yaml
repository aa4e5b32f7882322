# What names mean in Ruby, beside names.yaml. ../models/README.md explains the keys.
names:
  identifier: ["* id", "* ids", "* uuid"]
  lossless: [to s, downcase, upcase, squish, titleize, humanize, capitalize, chomp, html safe, parameterize, to i, to f, to d, iso 8601, abs, round]
  serialiser: [to h, to a, as json, to query, to param, to xml, to yaml, to unsafe h, generate, encode www form, compact, compact blank, flatten, uniq,
    symbolize keys, stringify keys, "deep * keys", with indifferent access, reverse merge, deep merge, permit, require, first, last, to sentence]
  text_keeper: [to s, parse, host, hostname, chomp, gsub, sub, delete suffix]
  lookup: [fetch]
  measure: [blank, present]
  mapper: [collect, filter map, each with object, inject, to h, index by, transform values, yield self, with index, fetch, "with *"]
  iterator: [each with index, find each, each slice, each value, select, detect, find in batches, group by]
  mutator: [concat, store]
  invoker: [call]
  model_query: [includes, joins, order, "order *", not, unscoped, reload, preload, eager load, build]
  query: ["find or *", find sole by, update all, delete all, destroy all, update column, update columns]
  settings: [credentials, secrets, configuration]
  enqueue: [perform later, perform async, perform now, perform in, perform at]
  scheduled: [perform in, perform at]
  current: ["current *"]
  loader: [pin]
  performer: [perform]
  request: [post form, get response, start]
  endpoint_option: [base uri]
  storage_method: [attach]
  logger: [semantic logger]
  log_function: [puts, pp, warn]
  request_content: [params, raw post, parameters]
  request_payload: [params]
  signs_in: [basic auth]
  setup: [new]
except:
  logger: [io]
  outbound: [fetch]
  unbound_request: [fetch]
  mutator: ["set *"]
  enqueue: [delay, s, si, signature]
  built_in: [text, json]
guesses:
  # `Job.set(wait: …)`, `Mailer.with(…)` and `object.delay` stand for what they are called on.
  set, with, delay: {does: return, value: this}
  slice, pluck, pick, permit, expect: {does: pick, from: this, keys: 0..}
  as json, to json, serializable hash: {does: pick, from: this, keys: only, except: except}
  omniauth, provider: {does: choose, family: oauth, driver: 0}
  session store: {does: cookie, name: key}
  has one attached, has many attached, has attached file, mount uploader, mount uploaders: {does: send, channel: storage, elements: [file]}
  devise: {does: send, channel: mail, elements: [email, auth_secret]}
