# How a client is recognised when the catalogue lacks its library. See docs/recipients.md.

# How the name of a variable ends when it holds a key that a service gave the operator.
credential_endings: [_KEY, _TOKEN, _SECRET, _DSN, _CLIENT_ID, _KEY_ID, _APIKEY]
# Or how it starts, unless what follows says something about keys.
credential_starts: [API_KEY_, API_TOKEN_]
key_properties: ["* header *", "* prefix *", "* length *", "* name *", "* id", "* url", "* limit *", "* ttl *", "* expiry *",
  "* enabled", "* type *", "* scopes", "* pattern", "* regex", "* cookie *", "* field *", "* param *"]
# Options and properties that take one. They count whatever their value.
key_options: ["* api key", "* apikey", "* api token", api secret, write key, subscription key]
# These count only when their value comes from a variable that holds a key.
secret_options: ["* key", "* token", "* secret", dsn, auth, credential, credentials]
# These count whatever their value, for a package that is likely to be a client.
login_options: [token, access token, auth token, bearer token, credentials, client secret, secret key, access key]

# Such a package speaks to any host, so its address names the recipient better than it does.
protocol_words: ["* graphql *", "* apollo *", "* urql *", "* soap *", zeep, suds, "* grpc *", "* ldap *", ldapjs, ldapts,
  "* ftp *", "* sftp *", "* ssh *", paramiko, "* websocket *", "* mqtt *", "* rest *", "* http *", "* rpc *", "* imap *",
  "* openid *", "* oidc *", "* oauth *", "* saml *", "* openapi *", "* swagger *", "* axios *", "* fetch *", "* guzzle *",
  "* faraday *", "* socket *", "* sse *"]
# Every package whose name starts so is some provider's client, whether or not its key is in sight.
provider_packages: ["@ai-sdk/"]

# Below these paths, each library signs people in with the provider that it is named for, unless it is one of `own_sign_ins`.
sign_in_packages: [next-auth/providers/, "@auth/core/providers/", "@auth/sveltekit/providers/", "@auth/express/providers/",
  github.com/markbates/goth/providers/, allauth.socialaccount.providers.]
own_sign_ins: ["* credentials *", "* email *", nodemailer, passkey, webauthn, "* oauth *", "* openid *", "* saml *", "* identity server *", index, base, faux, dummy]
# Code or a setting with one of these beside a vendor's name is about that vendor, and does not lead there.
beside_vendor: ["* compatible *", "* success *", "* cancel *", "* return *", "* redirect *", "* callback *", "* internal *"]
# Words of an address's name that do not say whose it is.
plain_address_words: [base, api, url, uri, endpoint, host, hostname, server, config, configuration, settings, options, instance,
  module, integration, provider, gateway, client, service]

# What a package's name adds to its maker's, as a word or glued to the end.
affixes: [sdk, client, api, js, ts, node, nodejs, py, python, php, core, server, web, browser, official, lib, io, ai, hq,
  app, labs, inc, dev, com, react, vue, next, nextjs, nest, nestjs, django, flask, laravel, symfony, provider, bundle, utils,
  ui, mcp, rsc, svelte, angular, devtools]

# With one of these words in its name, a package or a key is for work inside the application.
local_words: ["* jwt *", "* jwk *", "* jwks *", "* jose *", "* paseto *", "* jsonwebtoken *", "* session *", "* sessions *",
  "* cookie *", "* cookies *", "* csrf *", "* xsrf *", "* cipher *", "* hash *", "* hashing *", "* hashid *", "* hashids *",
  "* hmac *", "* salt *", "* pepper *", "* sign *", "* signer *", "* signing *", "* signature *", "* seal *", "* otp *",
  "* totp *", "* fernet *", "* sodium *", "* nacl *", "* license *", "* licence *", "* public key *", "* private key *", "* master key *",
  "* secret key base *", "* webhook *", "* webhooks *", "* cache *", "* idempotency *"]
# The same, inside a word: `bcrypt`, `encryption`.
local_stems: [crypt]
# Frameworks, standard libraries and drivers that share a name with a key, or are handed one for the application's sake.
local_packages: [app, auth, better-auth, next-auth, "@auth", passport, lucia, next, nuxt, "@nuxt", react, vue, svelte, vite,
  express, fastify, koa, hono, "@nestjs", "@angular", "@trpc", "@tanstack", zod, payload, "@payloadcms", "@strapi", django,
  rest_framework, flask, fastapi, starlette, pydantic, pydantic_settings, celery, authlib, illuminate, laravel, symfony,
  doctrine, psr, redis, ioredis, prisma, "@prisma", sqlalchemy, dotenv, os, sys, json, email, token, secrets, queue, http,
  https, urllib, url, socket, ssl, calendar, logging, platform, site, code, typing, dataclasses, functools, collections,
  types, argparse, click, typer, config, pg, postgres, mysql, mysql2, mongodb, mongoose, pymongo, motor, psycopg, psycopg2,
  asyncpg, knex, sequelize, typeorm, drizzle-orm, predis, memcached, pymemcache, amqplib, pika, kombu, socket.io,
  socket.io-client, ws, golang.org, gorm.io, java.util, java.net, java.security, org.springframework, org.apache, com.google,
  kotlin, kotlinx, android, androidx, javax, jakarta, github.com/redis, github.com/go-redis,
  io.ktor, io.quarkus, io.micronaut, System, Microsoft, Rails, Devise, Doorkeeper, OmniAuth, Rack, Sidekiq, OpenSSL, ActiveSupport]

# --- What a lock file or an installed package says ---

# A package that requires one of these needs a network.
transports: [axios, node-fetch, cross-fetch, isomorphic-fetch, isomorphic-unfetch, unfetch, got, ky, superagent, undici, request,
  request-promise, needle, ofetch, gaxios, wretch, openapi-fetch, graphql-request, "@better-fetch/fetch", "@grpc/grpc-js",
  nice-grpc, "@connectrpc/connect",
  guzzlehttp/guzzle, symfony/http-client, psr/http-client, psr/http-client-implementation, php-http/httplug,
  php-http/client-implementation, kriswallsmith/buzz, rmccue/requests, saloonphp/saloon, grpc/grpc, ext-curl, ext-soap,
  requests, httpx, aiohttp, urllib3, httplib2, pycurl, grpcio,
  faraday, httparty, rest-client, http, httpclient, excon, typhoeus, net-http-persistent, grpc]
# How a package calls itself a client: in its name, and in its description or keywords.
client_names: ["* sdk *", "* client *"]
client_phrases: ["* sdk *", "* api client *", "* client for *", "* client library *", "* api wrapper *", "* api bindings *",
  "* api library *", "* wrapper for the *", "* library for the *"]
# It is a client of whatever it is pointed at.
general_phrases: ["* http client *", "* rest client *", "* graphql client *", "* soap client *", "* grpc client *",
  "* oauth client *", "* oauth 2 client *", "* oauth 2 0 client *", "* openid connect *"]
# It works inside the application, unless it also speaks of a service.
local_phrases: ["* encrypt *", "* encrypts *", "* encryption *", "* cryptographic *", "* cryptography *", "* hashing *", "* hmac *",
  "* jwt *", "* json web token *", "* json web tokens *", "* totp *", "* obfuscate *", "* parser *", "* formatter *",
  "* offline *", "* in memory *", "* signed cookies *"]
service_phrases: ["* api *", "* service *", "* services *", "* cloud *", "* platform *", "* hosted *", "* official *"]
