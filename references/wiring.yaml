# What configuration means. Keys and paths are compared as lower-case words, so `email host` covers EMAIL_HOST and emailHost.

files:
  # A file is read for settings when its name, or the name of a folder above it, holds one of these words.
  configuration: [config, configs, conf, configuration, settings, appsettings, celeryconfig, env, environments, parameters, initializers]
  configuration_files: [celery.py, celery_app.py]
  # Code reads the values of these by their keys.
  properties: ["application*.y*ml", "application*.properties", "bootstrap*.y*ml", "appsettings*.json", "appsettings*.y*ml", "settings*.yml", "config*.y*ml", "config*.toml",
    "?eb.config", "?pp.config"]
  # Whatever else the path says, these hold a page's wording.
  translations: [locale, locales, translations, lang, i18n]
  # The same, for data files that say how the application is run.
  deployment: [deploy, deployment, deployments, helm, chart, charts, k8s, kubernetes, kustomize, compose, serverless, cloudformation,
    ansible, infra, infrastructure, values, manifest, task definition, dockerfile]
  # A YAML or JSON file also says so, whatever its path, when it holds one of these.
  deployment_in_yaml: ["apiVersion:", "AWS::"]
  deployment_in_json: ['"containerDefinitions"', '"AWSTemplateFormatVersion"']
  # Their values are for trying the application out, and yield to any others.
  sample: [example, sample, template, dist, default, defaults, compose, local]
  # These outweigh the words of a sample.
  production: [prod, production, live]
  # What these name is not part of the running application.
  development: [dev, development, develop, test, tests, testing, ci, lint, devcontainer, localstack]
  # Top-level folders that hold no part of the running application.
  aside: [doc, docs, documentation, example, examples, sample, samples, .github, .gitlab, .circleci, .devcontainer, .vscode, .ddev]
  # Other code is read for the providers of facilities when it holds one of these.
  marks: [createTransport, PHPMailer, smtplib, MailerModule, Swift_SmtpTransport, EsmtpTransport, "Celery(", MAIL_SERVER, socialProviders,
    SysLogHandler,
    createLogger, pino(, SysLogHandler, HTTPHandler, SyslogUdpHandler, send_default_pii, sendDefaultPii, _TRACING, "Config::set(", smtp_settings,
    Foundatio.Queues, Foundatio.Storage]

# The last word of a setting's key.
keys:
  # Names the cookie that holds the session.
  session_cookie: [session name, session cookie, session cookie name]
  address: [url, uri, urls, host, hosts, hostname, server, servers, endpoint, dsn, site, base, api, webhook, broker, brokers, smtp, ssl, transport]
  selector: [driver, backend, backends, mailer, mailers, disk, connection, channel, channels, stack, default, service, provider, transport,
    engine, type, cloud, storage, adapter, delivery method, write to name]
  region: [region, regions, location, cluster, zone]
  # An SDK is pointed somewhere other than its vendor. For a model's API, `base` anywhere in the key says the same.
  endpoint: [endpoint, endpoint url]
  base: [base url, api base, api url]
  # Lists of Python modules or classes that a framework loads.
  modules: [apps, middleware, class, classes]
  # With the name of a social network: the project's own page there.
  page: [url, username, account, site, creator]
  # Anywhere in the key: the address is shown, allowed or redirected to, but not called.
  link: [link, links, doc, docs, documentation, help, terms, privacy, policy, licence, license, repo, repository, homepage, website, about, contact,
    faq, blog, invite, handle, page, profile, share, feedback, survey, form, guide, changelog, download, source, callback, redirect, return, success, cancel,
    csp, cors, origin, origins, allowed, trusted, whitelist, allowlist, blacklist, blocklist, patterns, src, issuer, audience, schema, scope, scopes,
    namespace, logo, placeholder, example, description, registry, image, images, footer, social links, status, community, support url, openapi, swagger]
  # Anywhere in the key: an unknown host there is a recipient, though no call to it was found.
  service: [api, endpoint, dsn, webhook, webhooks, smtp, broker, db, database, redis]
  # How the name of a credential ends. Beside `GEO_API_KEY`, an unknown host in `GEO_URL` is a recipient too.
  credential: [_API_KEY, _KEY, _API_TOKEN, _ACCESS_TOKEN, _TOKEN, _CLIENT_ID, _CLIENT_SECRET, _SECRET, _PASSWORD]
  # The whole key, or how it ends: the project's own address.
  own: [app url, app domain, app host, site url, site root, site domain, site host, public url, frontend url, backend url, web url, webapp url, website url,
    marketing url, nextauth url, better auth url, canonical url, root url, asset url, server name, allowed hosts, csrf trusted origins, cookie domain,
    session domain, public base url, app base url, admin base url, from email, email from, mail from, from address, support email, contact email]
  own_whole: [base url, url, domain, domain name, host, hostname, origin]
  # Words that a domain or a package adds to a project's name.
  name_suffixes: [app, web, webapp, api, server, client, frontend, backend, monorepo, root, www, site, website, hq, assets, cdn, static, usercontent]

# What bundlers and frameworks put before the name of a variable. The first that fits is taken off.
variable_prefixes: [NEXT_PUBLIC_, NUXT_PUBLIC_, EXPO_PUBLIC_, REACT_APP_, VUE_APP_, VITE_, MIX_, PUBLIC_, NUXT_,
  GATSBY_, DJANGO_, NEXT_PRIVATE_]

# A facility is something that a framework does through whichever provider is configured. The first whose words are in a key applies.
# `family` is that of the catalogue's `drivers`; `setting` names the destination of its sends when no provider is known.
facilities:
  - {family: log, channel: log, words: [log, logs, logging, monolog, serilog, create logger, pino, sys log handler, http handler, syslog udp handler]}
  - {family: mail, channel: mail, setting: SMTP_HOST, words: [mail, email, mailer, mailers, smtp, smtplib, anymail, create transport, esmtp]}
  - {family: storage, channel: storage, setting: FILE_STORAGE, words: [storage, storages, filesystem, filesystems, flysystem, fog, s 3, aws endpoint]}
  - {family: queue, channel: queue, words: [queue, queues, broker, celery, messenger]}
  - {family: broadcast, words: [broadcast, broadcasting]}
  - {family: search, channel: search, words: [scout]}
  - {family: oauth, words: [oauth, socialaccount, social providers, resource owners]}
  - {family: llm, words: [llm, ai provider]}

# Under these keys a framework lists every driver that it has. Only those that a setting selects count.
option_lists: [mailers, disks, connections, channels, stores]
# The options that a framework's starter files hold. Any other was added to be used.
stock_options: [smtp, ses, postmark, resend, mailgun, sendmail, log, array, failover, roundrobin, local, public, s3, ftp, sftp,
  rackspace, sync, database, beanstalkd, sqs, redis, pusher, ably, reverb, "null", stack, single, daily, slack, papertrail,
  stderr, syslog, errorlog, emergency, apc, file, memcached, dynamodb, octane, iron]
# Under these keys, each key names a provider.
provider_lists: [socialaccount providers, social providers, resource owners]
# In a dotted key, the next word does.
registration_lists: [client registration]
# Building a class whose name is a driver's and then one of these gives that family a provider.
provider_classes: {FileStorage: storage, Queue: queue}
# A package whose name is a vendor's and some of these is that vendor's client for a framework, unless the vendor's kind is excepted.
framework_packages:
  words: [bundle, laravel, symfony, django, flask, rails, nestjs, spring, boot, starter, serilog, sinks, omniauth, passport]
  except: [fonts, cdn, developer, cms, database, hosting, data, media, social]
# With one of these in its name, a service's package hands it what the application logs.
log_adapters: [serilog, logback, log4j, log4net, nlog]
# `config/<file>.yml` defines stores by name, and a key that ends so selects one.
named_stores: {file: storage, selected_by: [active storage service]}

# A key that passes visitors' requests on to its address, when it ends with one of `ends` under one of `under`.
proxy_keys: {under: [rewrites, rewrite, route rules, routes, reverse proxy], ends: [destination, dest, proxy, proxy to, uri, address]}
proxy_directives: [proxy_pass, ProxyPass, ProxyPassMatch, reverse_proxy]

# Options that are on when they are `true`, by the words that end their key. Each `adds` elements to what its service
# receives, or `copies` to it what is sent through libraries whose names start so.
switches:
  default-pii: {keys: [send default pii], service: sentry, adds: [ip, user_id, username, email]}
  langchain-tracing:
    keys: [langchain tracing v2, langchain tracing, langsmith tracing]
    service: langsmith
    copies: [langchain, "@langchain/", langgraph]

# Services that fetch data from the application, so that it never calls them. A server's function that is named for one
# declares it.
polling: {zapier: zapier}

# Variables that a framework's starter files hold whether or not the service is used; prefixes.
stock:
  - package: laravel/framework
    in_samples: [PUSHER_, ABLY_, AWS_]
    in_code: [PUSHER_, ABLY_, AWS_, MAILGUN_, POSTMARK_, RESEND_, SES_, SQS_, SPARKPOST_, MANDRILL_, STRIPE_, SLACK_BOT_USER_, LOG_SLACK_,
      PAPERTRAIL_, DYNAMODB_, ALGOLIA_, MEILISEARCH_, TYPESENSE_]

# A framework's starter templates load a logo from these, until the application is given its name.
stock_domains: [laravel.com]

# An address at one of these sub-domains of a vendor, or at none, is a link unless something says that it is an API.
website_labels: [www, join, docs, dashboard, support, help, status, blog, about, developer, developers]

# Mail sent here is caught, not delivered.
development_hosts: [smtp.mailtrap.io, ethereal.email, mailosaur.net]

# A file, by the end of its path, that deploys to a platform. With `keys`, it needs one of them at its top.
platforms:
  - {service: fly-io, files: [fly.toml, "fly.*.toml", "fly-*.toml"]}
  - {service: vercel, files: [vercel.json, now.json]}
  - {service: netlify, files: [netlify.toml]}
  - {service: heroku, files: [heroku.yml]}
  - {service: heroku, files: [app.json], keys: [addons, buildpacks, formation, stack]}
  - {service: render, files: [render.yaml, render.yml]}
  - {service: railway, files: [railway.json, railway.toml]}
  - {service: scalingo, files: [scalingo.json]}
  - {service: cloudflare, files: [wrangler.toml, wrangler.json, wrangler.jsonc]}
  - {service: digitalocean, files: [.do/app.yaml, .do/deploy.template.yaml]}
  - {service: firebase, files: [firebase.json], keys: [hosting, functions, apphosting]}
  - {service: amazon-web-services, files: [vapor.yml], keys: [environments]}
  - {service: amazon-web-services, files: [zappa_settings.json, samconfig.toml]}
  - {service: google-cloud, files: [app.yaml, "app.*.yaml"], keys: [runtime]}
  - {service: microsoft-azure, files: ["*.bicep"]}
  - {service: clever-cloud, files: ["clevercloud/*.json"]}
  - {service: amazon-web-services, files: [serverless.yml, serverless.yaml], keys: [provider], unless: [azure, google, scaleway, openwhisk]}

# Extensions of a database that are services in their own right.
sql_extensions: {vector: pgvector, vectors: pgvector, vectorscale: pgvector, vchord: pgvector}

# A cloud's entry stands for whatever its products' entries do not. Its products' ids start with one of these.
umbrellas:
  amazon-web-services: [amazon-, aws-]
  google-cloud: [google-]
  microsoft-azure: [azure-, microsoft-entra-id]
  firebase: [firebase-]
  cloudflare: [cloudflare-]
  vercel: [vercel-]

# Words in the path of a call by which a cloud's SDK signs in.
signing_in: [auth, oauth, credentials, token, authenticate]

# The service whose driver other vendors' object stores also answer to.
object_storage: amazon-s3

kinds:
  # Their SDKs are often pointed at another vendor that speaks the same protocol.
  compatible: [storage, ai]
  # In a browser they also get a device's identifier and what the person does.
  trackers: [analytics, session-replay, advertising, tag-manager, affiliate]
  # They give the application data about people, as well as taking it.
  suppliers: [identity, enrichment]
  # One call sets the address for all later calls.
  configured_once: [monitoring, logging]
  # Libraries have a part for each of these vendors, which is named for it.
  pluggable: [email, sms, storage, logging, monitoring, vector-store]
  # They serve public files.
  assets: [fonts]
  # Terraform manages their accounts, which sends them none of the application's data.
  tooling: [developer]

# Words in the path of an SDK's helpers, which send wherever the client that they are used with does.
client_helpers: [command, presigner, presigned, lib storage, exception, error]

# How the names of files that run in a browser end.
browser_files: [.jsx, .tsx, .vue, .svelte, client.config.js, client.config.ts, instrumentation-client.js,
  instrumentation-client.ts, .client.js, .client.ts]
browser_folders: [public, static, assets, resources, frontend, client, components]
server_folders: [server]
# Words in the name of a package that say where it runs.
browser_packages: [browser, react, vue, svelte, angular, ngx, gl, embed, rum]
server_packages: [node, server, admin, email]

# The tags by which a page loads something, and the attributes that give the address.
loading:
  script: [src, data-src]
  img: [src, srcset, data-src]
  image: [src, href]
  nuxt-img: [src]
  nuxtimg: [src]
  v-img: [src]
  b-img: [src]
  amp-img: [src]
  iframe: [src, data-src]
  frame: [src]
  embed: [src]
  object: [data]
  video: [src, poster]
  audio: [src]
  source: [src, srcset]
  track: [src]
  input: [src]
  l-tile-layer: [url]
# What stands before such an address in a template that does not write the tag out.
loading_helpers: [javascript_include_tag, stylesheet_link_tag, image_tag, video_tag, "th:src="]
# A `link` loads its address only with one of these relations.
loading_relations: [stylesheet, preload, modulepreload, prefetch, icon, apple-touch-icon, manifest]
