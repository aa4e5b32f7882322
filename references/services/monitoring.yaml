# Monitoring and logging services.

- id: sentry
  name: Sentry
  entities: ["Functional Software, Inc."]
  ordinary_word: true
  kind: monitoring
  purpose: Error and performance monitoring
  role: processor
  established: US
  countries: [US]
  hosts: [sentry.io, sentry-cdn.com, getsentry.com, ravenjs.com]
  regional_hosts:
    de.sentry.io: DE
    js-de.sentry-cdn.com: DE
    us.sentry.io: US
  packages:
    npm: ["@sentry/*", raven, raven-js, "@nuxtjs/sentry", sentry-expo, winston-transport-sentry-node, pino-sentry, pino-sentry-transport, "@ntegral/nestjs-sentry"]
    pypi: [sentry-sdk, raven, structlog-sentry]
    composer: ["sentry/*"]
    gem: ["sentry-*"]
    go: [github.com/getsentry/sentry-go]
    maven: ["io.sentry:*"]
    cargo: [sentry]
    nuget: [Sentry, "Sentry.*"]
  imports:
    python: [sentry_sdk, raven, structlog_sentry]
    php: [Sentry, Raven_Client]
    ruby: [Sentry, Raven]
    java: [io.sentry]
  drivers:
    log: [sentry, sentry_logs]
  env: [SENTRY_]
  terraform: [sentry_]
  globals: [Sentry, Raven]
  cookies: [sentryReplaySession]
  source:
    status: read
    urls: ["https://sentry.io/legal/dpa/?original_referrer=https%3A%2F%2Fwww.google.com%2F", "https://frb.storycore.dev/en/privacy/subprocessors/", "https://docs.sentry.io/organization/data-storage-location/.", "https://docs.sentry.io/ip-ranges"]
    supports: [role, entity, regions]

- id: datadog
  name: Datadog
  entities: ["Datadog, Inc."]
  kind: monitoring
  purpose: Performance monitoring and logs
  role: processor
  established: US
  countries: [US]
  hosts: [datadoghq.com, datadoghq-browser-agent.com, browser-intake-datadoghq.com, browser-intake-us3-datadoghq.com, browser-intake-us5-datadoghq.com, ddog-gov.com]
  regional_hosts:
    datadoghq.eu: DE
    browser-intake-datadoghq.eu: DE
    ap1.datadoghq.com: JP
    browser-intake-ap1-datadoghq.com: JP
    ap2.datadoghq.com: AU
    browser-intake-ap2-datadoghq.com: AU
    uk1.datadoghq.com: GB
  packages:
    npm: [dd-trace, "@datadog/browser-*", "@datadog/mobile-react-native", "@datadog/datadog-api-client", datadog-metrics, datadog-winston, datadog-lambda-js, pino-datadog, pino-datadog-transport, dogapi]
    pypi: [ddtrace, datadog, datadog-api-client, datadog-lambda]
    composer: [datadog/dd-trace, datadog/php-datadogstatsd]
    gem: [ddtrace, datadog, dogstatsd-ruby]
    go: [gopkg.in/DataDog/dd-trace-go.v1, github.com/DataDog/dd-trace-go, github.com/DataDog/datadog-go, github.com/DataDog/datadog-api-client-go]
    maven: ["com.datadoghq:*", "io.micrometer:micrometer-registry-datadog"]
    nuget: [Datadog.Trace, Serilog.Sinks.Datadog.Logs, DogStatsD-CSharp-Client]
  imports:
    python: [markus.backends.datadog, ddtrace, datadog, datadog_api_client, datadog_lambda]
    php: [DDTrace, DataDog]
    ruby: [Datadog]
    java: [datadog.trace, com.datadog]
  drivers:
    log: [datadog, datadoglogs]
  env: [DATADOG_, DD_API_KEY, DD_SITE, DD_AGENT_, DD_TRACE_, DD_RUM_, DD_CLIENT_TOKEN]
  terraform: [datadog_]
  globals: [DD_RUM, DD_LOGS]
  cookies: [_dd_s]
  source:
    status: read
    urls: ["https://www.datadoghq.com/ja/legal/data-processing-addendum/2024-01-03", "https://docs.datadoghq.com/getting_started/site", "https://trust.clerk.io/gdpr/sub-processors"]
    supports: [role, entity, regions]

- id: new-relic
  name: New Relic
  entities: ["New Relic, Inc."]
  kind: monitoring
  purpose: Performance monitoring and logs
  role: processor
  established: US
  countries: [US]
  hosts: [newrelic.com, nr-data.net]
  regional_hosts:
    eu.newrelic.com: EU
    eu01.nr-data.net: EU
  packages:
    npm: [newrelic, "@newrelic/*"]
    pypi: [newrelic]
    composer: [newrelic/monolog-enricher]
    gem: [newrelic_rpm]
    go: [github.com/newrelic/go-agent]
    maven: ["com.newrelic.agent.java:*"]
    nuget: ["NewRelic.*"]
  imports:
    python: [newrelic]
    php: [NewRelic, 'Monolog\Handler\NewRelicHandler']
    ruby: [NewRelic]
    java: [com.newrelic.api]
  env: [NEW_RELIC_, NEWRELIC_]
  terraform: [newrelic_]
  globals: [newrelic, NREUM]
  source: {status: unverified}

- id: bugsnag
  name: Bugsnag
  company: SmartBear
  entities: [SmartBear Software Inc.]
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  countries: [US]
  hosts: [bugsnag.com, d2wy8f7a9ursnm.cloudfront.net]
  packages:
    npm: ["@bugsnag/*", bugsnag, bugsnag-js]
    pypi: [bugsnag]
    composer: ["bugsnag/*"]
    gem: [bugsnag]
    go: [github.com/bugsnag/bugsnag-go]
    maven: ["com.bugsnag:*"]
    nuget: [Bugsnag, Bugsnag.AspNet.Core]
  imports:
    python: [bugsnag]
    php: [Bugsnag]
    ruby: [Bugsnag]
    java: [com.bugsnag]
  drivers:
    log: [bugsnag]
  env: [BUGSNAG_]
  globals: [Bugsnag]
  source: {status: unverified}

- id: rollbar
  name: Rollbar
  entities: ["Rollbar, Inc."]
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  countries: [US]
  hosts: [rollbar.com]
  packages:
    npm: [rollbar, "@rollbar/react"]
    pypi: [rollbar]
    composer: ["rollbar/*"]
    gem: [rollbar]
    go: [github.com/rollbar/rollbar-go]
    maven: ["com.rollbar:*"]
    nuget: [Rollbar]
  imports:
    python: [rollbar]
    php: [Rollbar, 'Monolog\Handler\RollbarHandler']
    ruby: [Rollbar]
    java: [com.rollbar]
  drivers:
    log: [rollbar]
  env: [ROLLBAR_]
  globals: [Rollbar, _rollbarConfig]
  source:
    status: read
    urls: ["https://github.com/rollbar/rollbar-java/blob/00d5b2c1a585/LICENSE"]
    supports: [entity]

- id: honeybadger
  name: Honeybadger
  entities: [Honeybadger Industries LLC]
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  countries: [US]
  hosts: [honeybadger.io]
  regional_hosts:
    eu-api.honeybadger.io: EU
  packages:
    npm: ["@honeybadger-io/*"]
    pypi: [honeybadger]
    composer: ["honeybadger-io/*"]
    gem: [honeybadger]
    go: [github.com/honeybadger-io/honeybadger-go]
  imports:
    python: [honeybadger]
    php: [Honeybadger]
    ruby: [Honeybadger]
  drivers:
    log: [honeybadger]
  env: [HONEYBADGER_]
  globals: [Honeybadger]
  source: {status: unverified}

- id: airbrake
  name: Airbrake
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  countries: [US]
  hosts: [airbrake.io]
  packages:
    npm: ["@airbrake/*", airbrake-js]
    pypi: [pybrake]
    composer: [airbrake/phpbrake]
    gem: [airbrake, airbrake-ruby]
    go: [github.com/airbrake/gobrake]
  imports:
    python: [pybrake]
    php: [Airbrake]
    ruby: [Airbrake]
  env: [AIRBRAKE_]
  source: {status: unverified}

- id: raygun
  name: Raygun
  entities: [Raygun Limited]
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: NZ
  countries: [US]
  hosts: [raygun.io, raygun.com]
  packages:
    npm: [raygun, raygun4js]
    pypi: [raygun4py]
    composer: [mindscape/raygun4php]
    gem: [raygun4ruby]
    maven: ["com.mindscapehq:*"]
    nuget: ["Mindscape.Raygun4Net*"]
  imports:
    python: [raygun4py]
    php: [Raygun4php]
    ruby: [Raygun]
    java: [com.mindscapehq]
  env: [RAYGUN_]
  globals: [rg4js]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/raygun.json"]
    supports: [entity]

- id: appsignal
  name: AppSignal
  entities: [AppSignal B.V.]
  kind: monitoring
  purpose: Error and performance monitoring
  role: processor
  established: NL
  hosts: [appsignal.com, appsignal-endpoint.net]
  packages:
    npm: ["@appsignal/*"]
    pypi: [appsignal]
    gem: [appsignal]
  imports:
    python: [appsignal]
    ruby: [Appsignal]
  env: [APPSIGNAL_]
  source:
    status: read
    urls: ["https://www.liza.chat/legal/subprocessors.json"]
    supports: [entity]

- id: flare
  name: Flare
  ordinary_word: true
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: BE
  hosts: [flareapp.io]
  packages:
    npm: ["@flareapp/*"]
    composer: [spatie/laravel-flare]
  imports:
    php: ['Spatie\LaravelFlare']
  drivers:
    log: [flare]
  env: [FLARE_KEY]
  source: {status: unverified}

- id: laravel-nightwatch
  name: Laravel Nightwatch
  company: Laravel
  kind: monitoring
  purpose: Error and performance monitoring
  role: processor
  established: US
  hosts: [nightwatch.laravel.com]
  packages:
    composer: [laravel/nightwatch]
  imports:
    php: ['Laravel\Nightwatch']
  drivers:
    log: [nightwatch]
  env: [NIGHTWATCH_TOKEN]
  source: {status: unverified}

- id: elastic-apm
  name: Elastic APM
  company: Elastic
  entities: ["Elasticsearch, Inc."]
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: US
  hosting: either
  packages:
    npm: [elastic-apm-node, "@elastic/apm-rum*"]
    pypi: [elastic-apm]
    gem: [elastic-apm]
    go: [go.elastic.co/apm]
    maven: ["co.elastic.apm:*"]
    nuget: [Elastic.Apm, Elastic.Apm.AspNetCore, Elastic.Apm.NetCoreAll]
  imports:
    python: [elasticapm]
    php: ['Elastic\Apm']
    ruby: [ElasticAPM]
    java: [co.elastic.apm]
  env: [ELASTIC_APM_]
  globals: [elasticApm]
  source:
    status: read
    urls: ["https://github.com/github/site-policy/blob/12992597c5d9/Policies/privacy-policies/github-subprocessors.md"]
    supports: [entity]

- id: dynatrace
  name: Dynatrace
  entities: [Dynatrace LLC]
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: US
  hosts: [dynatrace.com]
  packages:
    npm: ["@dynatrace/*"]
    pypi: [oneagent-sdk]
  imports:
    python: [oneagent]
  env: [DYNATRACE_]
  globals: [dtrum]
  cookies: [dtCookie, rxVisitor]
  cookie_durations: {dtCookie: session}
  source: {status: unverified}

- id: honeycomb
  name: Honeycomb
  entities: ["Hound Technology, Inc."]
  ordinary_word: true
  kind: monitoring
  purpose: Performance tracing
  role: processor
  established: US
  countries: [US]
  hosts: [honeycomb.io]
  regional_hosts:
    eu1.honeycomb.io: EU
  packages:
    npm: ["@honeycombio/*", libhoney, honeycomb-beeline]
    pypi: [libhoney, honeycomb-beeline]
    gem: [honeycomb-beeline, libhoney]
    go: [github.com/honeycombio/beeline-go, github.com/honeycombio/libhoney-go]
  imports:
    python: [libhoney, beeline]
    ruby: [Honeycomb]
  env: [HONEYCOMB_]
  source: {status: unverified}

- id: grafana-cloud
  name: Grafana Cloud
  company: Grafana Labs
  entities: [Raintank Inc.]
  aliases: [Grafana, Grafana Loki]
  kind: monitoring
  purpose: Logs, metrics and traces
  role: processor
  established: US
  hosting: either
  hosts: [grafana.net]
  packages:
    npm: ["@grafana/faro-*", winston-loki, pino-loki]
    pypi: [python-logging-loki]
  imports:
    python: [logging_loki]
  drivers:
    log: [loki]
  env: [GRAFANA_CLOUD_, LOKI_]
  source: {status: unverified}

- id: scout-apm
  name: Scout APM
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: US
  hosts: [scoutapm.com]
  packages:
    npm: ["@scout_apm/scout-apm"]
    pypi: [scout-apm]
    composer: ["scoutapp/*"]
    gem: [scout_apm]
  imports:
    python: [scout_apm]
    php: [Scoutapm]
    ruby: [ScoutApm]
  env: [SCOUT_KEY, SCOUT_MONITOR]
  source: {status: unverified}

- id: logfire
  name: Pydantic Logfire
  company: Pydantic
  entities: [Pydantic Services Inc.]
  aliases: [Logfire]
  kind: monitoring
  purpose: Logs and traces
  role: processor
  established: US
  hosts: [logfire.pydantic.dev, logfire-api.pydantic.dev]
  regional_hosts:
    logfire-eu.pydantic.dev: EU
    logfire-us.pydantic.dev: US
  packages:
    npm: [logfire, "@pydantic/logfire-*"]
    pypi: [logfire]
  imports:
    python: [logfire]
  env: [LOGFIRE_]
  source: {status: unverified}

- id: glitchtip
  name: GlitchTip
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  hosting: either
  hosts: [glitchtip.com]
  env: [GLITCHTIP_]
  source: {status: unverified}

- id: trackjs
  name: TrackJS
  kind: monitoring
  purpose: Error monitoring
  role: processor
  established: US
  hosts: [trackjs.com]
  packages:
    npm: [trackjs]
  env: [TRACKJS_]
  globals: [TrackJS]
  source: {status: unverified}

- id: pingdom
  name: Pingdom
  company: SolarWinds
  kind: monitoring
  purpose: Page speed monitoring
  role: processor
  established: US
  hosts: [pingdom.net, pingdom.com]
  env: [PINGDOM_]
  globals: [_prum]
  source: {status: unverified}

- id: speedcurve
  name: SpeedCurve
  kind: monitoring
  purpose: Page speed monitoring
  role: processor
  established: NZ
  hosts: [speedcurve.com]
  globals: [LUX]
  cookies: [lux_uid]
  source: {status: unverified}

- id: retraced
  name: Retraced
  kind: monitoring
  purpose: Audit logs
  role: processor
  established: US
  hosting: either
  packages:
    npm: ["@retracedhq/*"]
  env: [RETRACED_]
  source: {status: unverified}

- id: cronitor
  name: Cronitor
  kind: monitoring
  purpose: Watching scheduled jobs
  role: processor
  established: US
  hosts: [cronitor.io, cronitor.link]
  packages:
    npm: [cronitor]
    pypi: [cronitor]
  imports:
    python: [cronitor]
  env: [CRONITOR_]
  source: {status: unverified}

- id: healthchecks-io
  name: Healthchecks.io
  entities: [SIA Monkey See Monkey Do]
  kind: monitoring
  purpose: Watching scheduled jobs
  role: processor
  established: LV
  hosts: [hc-ping.com]
  source: {status: unverified}

- id: statuspage
  name: Statuspage
  company: Atlassian
  kind: monitoring
  purpose: Showing the service's status
  role: processor
  established: AU
  hosts: [statuspage.io]
  source: {status: unverified}

- id: dash0
  name: Dash0
  kind: monitoring
  purpose: Performance monitoring and logs
  role: processor
  established: US
  hosts: [dash0.com]
  packages:
    npm: ["@dash0/*"]
  env: [DASH0_]
  source: {status: unverified}

- id: lumigo
  name: Lumigo
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: IL
  hosts: [lumigo.io, lumigo-tracer-edge.golumigo.com]
  packages:
    npm: ["@lumigo/*"]
    pypi: [lumigo-tracer, lumigo-opentelemetry]
  imports:
    python: [lumigo_tracer, lumigo_opentelemetry]
  env: [LUMIGO_]
  source: {status: unverified}

- id: instana
  name: Instana
  company: IBM
  entities: [International Business Machines Corporation]
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: US
  hosting: either
  hosts: [instana.io]
  packages:
    npm: ["@instana/*"]
    pypi: [instana]
  imports:
    python: [instana]
  env: [INSTANA_]
  source: {status: unverified}

- id: appdynamics
  name: AppDynamics
  company: Cisco
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: US
  hosting: either
  hosts: [appdynamics.com, eum-appdynamics.com]
  packages:
    npm: [appdynamics, "@appdynamics/*"]
    pypi: [appdynamics]
  imports:
    python: [appdynamics]
  env: [APPDYNAMICS_]
  source: {status: unverified}

- id: signoz
  name: SigNoz
  kind: monitoring
  purpose: Performance monitoring and logs
  role: processor
  established: US
  hosting: either
  hosts: [signoz.cloud]
  env: [SIGNOZ_]
  source: {status: unverified}

- id: hyperdx
  name: HyperDX
  company: ClickHouse
  kind: monitoring
  purpose: Performance monitoring and logs
  role: processor
  established: US
  hosting: either
  hosts: [hyperdx.io]
  packages:
    npm: ["@hyperdx/*"]
    pypi: [hyperdx-opentelemetry]
  imports:
    python: [hyperdx]
  env: [HYPERDX_]
  source: {status: unverified}

- id: instabug
  name: Instabug
  aliases: [Luciq]
  kind: monitoring
  purpose: Crash and bug reports
  role: processor
  established: US
  hosts: [instabug.com]
  packages:
    npm: [instabug-reactnative]
  env: [INSTABUG_]
  source: {status: unverified}

- id: embrace
  name: Embrace
  ordinary_word: true
  kind: monitoring
  purpose: App performance monitoring
  role: processor
  established: US
  hosts: [embrace.io, emb-api.com]
  packages:
    npm: ["@embrace-io/*"]
  source: {status: unverified}

- id: bugsee
  name: Bugsee
  kind: monitoring
  purpose: Crash and bug reports
  role: processor
  established: US
  hosts: [bugsee.com]
  packages:
    npm: [react-native-bugsee]
  env: [BUGSEE_]
  source: {status: unverified}

- id: blackfire
  name: Blackfire
  kind: monitoring
  purpose: Profiling
  role: processor
  established: FR
  hosts: [blackfire.io]
  packages:
    pypi: [blackfire]
  imports:
    python: [blackfire]
  source: {status: unverified}

- id: inspector-apm
  name: Inspector APM
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: IT
  hosts: [inspector.dev]
  packages:
    composer: [inspector-apm/inspector-php, inspector-apm/inspector-laravel]
  imports:
    php: ['Inspector\Laravel']
  env: [INSPECTOR_INGESTION_]
  source: {status: unverified}

- id: site24x7
  name: Site24x7
  company: Zoho
  kind: monitoring
  purpose: Performance monitoring
  role: processor
  established: IN
  hosts: [site24x7.com, site24x7rum.com, site24x7.eu]
  packages:
    npm: [apminsight]
    pypi: [apminsight]
  imports:
    python: [apminsight]
  env: [SITE24X7_]
  source: {status: unverified}

- id: debugbear
  name: DebugBear
  kind: monitoring
  purpose: Measuring page speed
  role: processor
  established: GB
  hosts: [debugbear.com]
  source: {status: unverified}

- id: report-uri
  name: Report URI
  entities: [Report-URI Ltd]
  ordinary_word: true
  kind: monitoring
  purpose: Collecting browser security reports
  role: processor
  established: GB
  hosts: [report-uri.com]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/report-uri.json"]
    supports: [entity]

- id: better-stack
  name: Better Stack
  entities: ["Better Stack, Inc."]
  aliases: [Logtail, Better Uptime]
  kind: logging
  purpose: Log storage and uptime monitoring
  role: processor
  established: US
  hosts: [betterstack.com, betterstackdata.com, logtail.com, betteruptime.com]
  packages:
    npm: ["@logtail/*"]
    pypi: [logtail-python]
    composer: [logtail/monolog-logtail]
    gem: [logtail, logtail-rails]
  imports:
    python: [logtail]
    php: [Logtail]
    ruby: [Logtail]
  drivers:
    log: [logtail]
  env: [LOGTAIL_, BETTERSTACK_, BETTER_STACK_]
  source: {status: unverified}

- id: axiom
  name: Axiom
  entities: ["Axiom, Inc."]
  ordinary_word: true
  kind: logging
  purpose: Log storage
  role: processor
  established: US
  countries: [US]
  hosts: [axiom.co]
  regional_hosts:
    api.eu.axiom.co: EU
  packages:
    npm: ["@axiomhq/*", next-axiom]
    pypi: [axiom-py]
    go: [github.com/axiomhq/axiom-go]
  imports:
    python: [axiom_py]
  env: [AXIOM_]
  source:
    status: read
    urls: ["https://github.com/axiomhq/axiom-go/blob/200ea0c44b28/LICENSE"]
    supports: [entity]

- id: papertrail
  name: Papertrail
  company: SolarWinds
  kind: logging
  purpose: Log storage
  role: processor
  established: US
  countries: [US]
  hosts: [papertrailapp.com]
  packages:
    npm: [winston-papertrail, pino-papertrail]
  drivers:
    log: [papertrail]
  env: [PAPERTRAIL_]
  source: {status: unverified}

- id: loggly
  name: Loggly
  company: SolarWinds
  kind: logging
  purpose: Log storage
  role: processor
  established: US
  countries: [US]
  hosts: [loggly.com]
  packages:
    npm: [winston-loggly, winston-loggly-bulk, node-loggly-bulk, loggly-jslogger]
  imports:
    php: ['Monolog\Handler\LogglyHandler']
  drivers:
    log: [loggly]
  env: [LOGGLY_]
  globals: [_LTracker]
  source: {status: unverified}

- id: splunk
  name: Splunk
  entities: [Splunk Inc.]
  kind: logging
  purpose: Log storage and analysis
  role: processor
  established: US
  hosting: either
  hosts: [splunkcloud.com, signalfx.com]
  packages:
    npm: [splunk-logging, winston-splunk-httplogger, "@splunk/otel*"]
    pypi: [splunk-sdk, splunk-handler]
    nuget: [Serilog.Sinks.Splunk]
  imports:
    python: [splunk_handler, splunklib]
  env: [SPLUNK_]
  source: {status: unverified}

- id: sumo-logic
  name: Sumo Logic
  entities: ["Sumo Logic, Inc."]
  kind: logging
  purpose: Log storage and analysis
  role: processor
  established: US
  hosts: [sumologic.com]
  packages:
    npm: [sumo-logger, winston-sumologic-transport]
  env: [SUMOLOGIC_, SUMO_LOGIC_]
  source: {status: unverified}

- id: logz-io
  name: Logz.io
  entities: [Logshero Ltd.]
  kind: logging
  purpose: Log storage and analysis
  role: processor
  established: IL
  hosts: [logz.io]
  packages:
    npm: [logzio-nodejs, winston-logzio]
    pypi: [logzio-python-handler]
  imports:
    python: [logzio]
  env: [LOGZIO_]
  source: {status: unverified}

- id: mezmo
  name: Mezmo
  aliases: [LogDNA]
  kind: logging
  purpose: Log storage
  role: processor
  established: US
  countries: [US]
  hosts: [mezmo.com, logdna.com]
  packages:
    npm: ["@logdna/*", logdna-winston, pino-logdna]
    pypi: [logdna]
    gem: [logdna]
  imports:
    python: [logdna]
    ruby: [Logdna]
  env: [LOGDNA_, MEZMO_]
  source: {status: unverified}

- id: logit
  name: Logit.io
  kind: logging
  purpose: Log storage
  role: processor
  established: GB
  hosts: [logit.io]
  env: [LOGIT_API_]
  source: {status: unverified}

- id: coralogix
  name: Coralogix
  entities: [Coralogix Ltd.]
  kind: logging
  purpose: Logs and monitoring
  role: processor
  established: IL
  hosts: [coralogix.com, coralogix.us, coralogix.in, rum-ingress-coralogix.com]
  packages:
    npm: ["@coralogix/*", coralogix-logger]
    pypi: [coralogix-logger]
  imports:
    python: [coralogix]
  env: [CORALOGIX_]
  source: {status: unverified}

- id: sematext
  name: Sematext
  kind: logging
  purpose: Logs and monitoring
  role: processor
  established: US
  hosts: [sematext.com]
  packages:
    npm: [logsene-js, winston-logsene]
  env: [SEMATEXT_, LOGSENE_]
  source: {status: unverified}

- id: falcon-logscale
  name: Falcon LogScale
  company: CrowdStrike
  aliases: [Humio]
  kind: logging
  purpose: Logs
  role: processor
  established: US
  hosting: either
  hosts: [humio.com]
  packages:
    pypi: [humiolib]
  imports:
    python: [humiolib]
  env: [HUMIO_]
  source: {status: unverified}

- id: rapid7-insightops
  name: Rapid7 InsightOps
  company: Rapid7
  aliases: [Logentries]
  kind: logging
  purpose: Logs
  role: processor
  established: US
  hosts: [logentries.com, logs.insight.rapid7.com]
  packages:
    npm: [r7insight_node, le_node]
  env: [LOGENTRIES_]
  source: {status: unverified}

- id: logflare
  name: Logflare
  kind: logging
  purpose: Logs
  role: processor
  established: US
  hosts: [logflare.app]
  packages:
    npm: [pino-logflare]
  env: [LOGFLARE_]
  source: {status: unverified}

- id: bugfender
  name: Bugfender
  kind: logging
  purpose: App logs
  role: processor
  established: ES
  hosts: [bugfender.com]
  packages:
    npm: ["@bugfender/*"]
  env: [BUGFENDER_]
  source: {status: unverified}

- id: skylight
  name: Skylight
  ordinary_word: true
  kind: monitoring
  purpose: Monitoring performance
  role: processor
  established: US
  hosts: [skylight.io]
  packages:
    gem: [skylight]
  imports:
    ruby: [Skylight]
  env: [SKYLIGHT_]
  source: {status: unverified}
