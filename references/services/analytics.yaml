# Analytics services.

- id: segment
  name: Segment
  company: Twilio
  aliases: [Twilio Segment]
  ordinary_word: true
  kind: analytics
  purpose: Collecting and routing customer events
  role: processor
  established: US
  countries: [US]
  hosts: [segment.com, segment.io, segmentapis.com]
  regional_hosts:
    eu1.segmentapis.com: IE
  packages:
    npm: ["@segment/analytics-next", "@segment/analytics-node", "@segment/analytics-react-native", "@segment/snippet", "@segment/analytics.js-core", analytics-node, "@analytics/segment", gatsby-plugin-segment-js]
    pypi: [segment-analytics-python, analytics-python]
    composer: [segmentio/analytics-php]
    gem: [analytics-ruby]
    go: [github.com/segmentio/analytics-go, gopkg.in/segmentio/analytics-go.v3]
    maven: ["com.segment.analytics.java:*"]
    nuget: [Segment.Analytics.CSharp]
  imports:
    python: [segment.analytics]
    php: ['Segment\Segment', 'Segment\Client']
    ruby: [Segment]
    java: [com.segment.analytics]
    csharp: [Segment.Analytics]
  env: [SEGMENT_WRITE_KEY, SEGMENT_KEY, SEGMENT_API_, SEGMENT_TOKEN, SEGMENT_ANALYTICS_]
  cookies: [ajs_anonymous_id, ajs_user_id]
  cookie_durations: {ajs_anonymous_id: 1 year, ajs_user_id: 1 year}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://preview.segment.build/academy/collecting-data/customer-data-and-the-gdpr/", "https://deploy-preview-6708--segment-docs.netlify.app/docs/guides/regional-segment", "https://www.twilio.com/legal/service-country-specific-terms/segment-cdp"]
    supports: [role, entity, regions]

- id: mixpanel
  name: Mixpanel
  entities: ["Mixpanel, Inc."]
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  countries: [US]
  hosts: [mixpanel.com, mxpnl.com]
  regional_hosts:
    api-eu.mixpanel.com: EU
    eu.mixpanel.com: EU
    api-in.mixpanel.com: IN
  packages:
    npm: [mixpanel, mixpanel-browser, mixpanel-react-native, "@analytics/mixpanel", react-mixpanel, vue-mixpanel]
    pypi: [mixpanel]
    composer: [mixpanel/mixpanel-php, genealabs/laravel-mixpanel]
    gem: [mixpanel-ruby]
    go: [github.com/mixpanel/mixpanel-go, github.com/dukex/mixpanel]
    maven: ["com.mixpanel:*"]
    nuget: [mixpanel-csharp]
  imports:
    python: [mixpanel]
    php: [Mixpanel, 'GeneaLabs\LaravelMixpanel']
    ruby: [Mixpanel]
    java: [com.mixpanel]
    csharp: [Mixpanel]
  env: [MIXPANEL_]
  globals: [mixpanel]
  cookies: ["mp_*"]
  cookie_durations: {"mp_*": 1 year}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://mixpanel.com/dpa", "https://mixpanel.com/legal/terms-of-use-prior-to-feb-2026", "https://docs.mixpanel.com/docs/privacy/eu-residency"]
    supports: [role, entity, regions]

- id: amplitude
  name: Amplitude
  entities: ["Amplitude, Inc."]
  ordinary_word: true
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  countries: [US]
  hosts: [amplitude.com]
  regional_hosts:
    eu.amplitude.com: EU
  packages:
    npm: ["@amplitude/*", amplitude-js, amplitude, "@analytics/amplitude"]
    pypi: [amplitude-analytics]
    composer: [zumba/amplitude-php]
    gem: [amplitude-api]
    go: [github.com/amplitude/analytics-go]
    maven: ["com.amplitude:*"]
  imports:
    python: [amplitude]
    php: ['Zumba\Amplitude']
    ruby: [AmplitudeAPI]
    java: [com.amplitude]
  env: [AMPLITUDE_]
  globals: [amplitude]
  cookies: ["AMP_*", "amplitude_id*"]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://conductatlas.com/platform/amplitude/amplitude-privacy-notice/dual-controller-and-processor-role/", "https://amplitude.com/msa/archive/2020-11", "https://docs.dataflysignal.com/integrations/analytics/amplitude"]
    supports: [role, entity, regions]

- id: posthog
  name: PostHog
  entities: [PostHog Inc.]
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  countries: [US]
  hosts: [posthog.com]
  regional_hosts:
    eu.i.posthog.com: DE
    eu.posthog.com: DE
    eu-assets.i.posthog.com: DE
    us.i.posthog.com: US
  packages:
    npm: [posthog-js, posthog-node, posthog-js-lite, posthog-react-native, "@posthog/react", "@posthog/ai", "@posthog/nuxt", nuxt-posthog, posthog-docusaurus]
    pypi: [posthog, posthoganalytics]
    composer: [posthog/posthog-php]
    gem: [posthog-ruby, posthog-rails]
    go: [github.com/posthog/posthog-go]
    maven: ["com.posthog:*", "com.posthog.java:*"]
    cargo: [posthog-rs]
    nuget: [PostHog, PostHog.AspNetCore]
  imports:
    python: [posthog, posthoganalytics]
    php: [PostHog]
    ruby: [PostHog]
    java: [com.posthog]
  env: [POSTHOG_]
  globals: [posthog]
  cookies: ["ph_*"]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://posthog.com/docs/integrate/gdpr", "https://posthog.com/docs/privacy/gdpr-compliance", "https://www.flowconsent.com/en/services/analytics/posthog"]
    supports: [role, entity, regions]

- id: plausible
  name: Plausible Analytics
  entities: [Plausible Insights OÜ]
  aliases: [Plausible]
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: processor
  established: EE
  countries: [DE]
  hosting: either
  hosts: [plausible.io]
  packages:
    npm: [plausible-tracker, next-plausible, vue-plausible, "@nuxtjs/plausible", "@plausible-analytics/tracker", gatsby-plugin-plausible]
    pypi: [django-plausible]
  imports:
    python: [plausible]
  env: [PLAUSIBLE_]
  globals: [plausible]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://websocket.plausible.io/dpa", "https://wissen.matterius.com/en/docs/privacy-policy-website/plausible-analytics-datenschutzerklaerung"]
    supports: [role, entity, regions]

- id: matomo
  name: Matomo
  company: InnoCraft
  entities: [InnoCraft Ltd]
  aliases: [Piwik]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: NZ
  countries: [DE, IE]
  hosting: either
  hosts: [matomo.cloud, innocraft.cloud]
  packages:
    npm: [matomo-tracker, "@datapunt/matomo-tracker-react", "@datapunt/matomo-tracker-js", "@jonkoops/matomo-tracker-react", "@jonkoops/matomo-tracker", "@socialgouv/matomo-next", vue-matomo, ngx-matomo, ngx-matomo-client, piwik-react-router, gatsby-plugin-matomo]
    pypi: [django-matomo]
    composer: [matomo/matomo-php-tracker, piwik/piwik-php-tracker]
  imports:
    python: [matomo]
    php: [MatomoTracker, PiwikTracker]
  env: [MATOMO_, PIWIK_]
  globals: [_paq, _mtm, Matomo, Piwik]
  cookies: ["_pk_id*", "_pk_ses*", "_pk_ref*"]
  cookie_durations: {"_pk_id*": 13 months, "_pk_ses*": 30 minutes, "_pk_ref*": 6 months}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://matomo.org/matomo-cloud-dpa/.", "https://matomo.org/matomo-cloud-dpa/subprocessors"]
    supports: [role, entity, regions]

- id: piwik-pro
  name: Piwik PRO
  entities: [Piwik PRO SA]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: PL
  hosts: [piwik.pro]
  packages:
    npm: ["@piwikpro/*"]
  env: [PIWIK_PRO_]
  globals: [ppms]
  inherent: [behaviour]
  source: {status: unverified}

- id: tinybird
  name: Tinybird
  kind: analytics
  purpose: Storing and querying events
  role: processor
  established: US
  hosts: [tinybird.co]
  packages:
    npm: ["@chronark/zod-bird", "@tinybirdco/*"]
  env: [TINYBIRD_]
  globals: [Tinybird]
  inherent: [behaviour]
  source: {status: unverified}

- id: fathom
  name: Fathom Analytics
  entities: [Conva Ventures Inc.]
  aliases: [Fathom]
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: processor
  established: CA
  hosts: [usefathom.com]
  packages:
    npm: [fathom-client, gatsby-plugin-fathom]
  env: [FATHOM_]
  globals: [fathom]
  inherent: [behaviour]
  source: {status: unverified}

- id: umami
  name: Umami
  entities: ["Umami Software, Inc."]
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: processor
  established: US
  hosting: either
  hosts: [umami.is, umami.dev]
  packages:
    npm: ["@umami/node", nuxt-umami, next-umami]
  env: [UMAMI_]
  globals: [umami]
  inherent: [behaviour]
  source: {status: unverified}

- id: simple-analytics
  name: Simple Analytics
  entities: [Simple Analytics B.V.]
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: unknown
  established: NL
  countries: [NL]
  hosts: [simpleanalytics.com, simpleanalyticscdn.com, simpleanalytics.io]
  packages:
    npm: [simple-analytics-vue, "@simpleanalytics/next"]
  env: [SIMPLE_ANALYTICS_]
  globals: [sa_event]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/simpleanalytics.json"]
    supports: [entity]

- id: pirsch
  name: Pirsch
  entities: [Emvi Software GmbH]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: DE
  countries: [DE]
  hosts: [pirsch.io]
  packages:
    npm: [pirsch-sdk]
  env: [PIRSCH_]
  globals: [pirsch]
  inherent: [behaviour]
  source: {status: unverified}

- id: goatcounter
  name: GoatCounter
  kind: analytics
  purpose: Website analytics
  role: unknown
  established: IE
  hosting: either
  hosts: [goatcounter.com, gc.zgo.at]
  env: [GOATCOUNTER_]
  globals: [goatcounter]
  inherent: [behaviour]
  source: {status: unverified}

- id: heap
  name: Heap
  company: Contentsquare
  entities: [Heap Inc.]
  ordinary_word: true
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  countries: [US]
  hosts: [heapanalytics.com, heap.io, heap-api.com]
  packages:
    npm: ["@heap/react-native-heap", reactjs-heap]
  env: [HEAP_APP_ID, HEAP_ANALYTICS_, HEAP_ID]
  cookies: ["_hp2_*"]
  inherent: [behaviour]
  source: {status: unverified}

- id: rudderstack
  name: RudderStack
  entities: ["RudderStack, Inc."]
  kind: analytics
  purpose: Collecting and routing customer events
  role: processor
  established: US
  hosting: either
  hosts: [rudderstack.com, rudderlabs.com]
  packages:
    npm: ["@rudderstack/*", rudder-sdk-js]
    pypi: [rudder-sdk-python]
    composer: [rudderstack/rudder-php-sdk]
    gem: [rudder-sdk-ruby]
    go: [github.com/rudderlabs/analytics-go]
    maven: ["com.rudderstack.sdk.java.analytics:*"]
    nuget: [RudderAnalytics]
  imports:
    python: [rudderstack, rudder_analytics]
    php: [Rudder]
    ruby: ["Rudder::Analytics"]
    java: [com.rudderstack]
    csharp: [RudderStack]
  env: [RUDDERSTACK_, RUDDER_]
  globals: [rudderanalytics]
  cookies: [rl_anonymous_id, rl_user_id]
  inherent: [behaviour]
  source: {status: unverified}

- id: snowplow
  name: Snowplow
  entities: [Snowplow Analytics Ltd]
  kind: analytics
  purpose: Product analytics
  role: processor
  established: GB
  hosting: either
  hosts: [snowplowanalytics.com, snplow.net]
  packages:
    npm: ["@snowplow/*"]
    pypi: [snowplow-tracker]
    composer: [snowplow/snowplow-tracker]
    gem: [snowplow-tracker]
    go: [github.com/snowplow/snowplow-golang-tracker]
    maven: ["com.snowplowanalytics:snowplow-java-tracker"]
  imports:
    python: [snowplow_tracker]
    php: ['Snowplow\Tracker']
    ruby: [SnowplowTracker]
    java: [com.snowplowanalytics.snowplow]
  env: [SNOWPLOW_]
  globals: [snowplow]
  cookies: ["_sp_id*", "_sp_ses*"]
  cookie_durations: {"_sp_id*": 2 years, "_sp_ses*": 30 minutes}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/snowplow/snowplow-java-tracker/blob/93f306894ccb/LICENSE"]
    supports: [entity]

- id: pendo
  name: Pendo
  entities: ["Pendo.io, Inc."]
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  countries: [US]
  hosts: [pendo.io]
  regional_hosts:
    eu.pendo.io: EU
  packages:
    npm: ["@pendo/agent"]
  env: [PENDO_]
  globals: [pendo]
  cookies: ["_pendo_*"]
  inherent: [behaviour]
  source: {status: unverified}

- id: adobe-analytics
  name: Adobe Analytics
  company: Adobe
  aliases: [Omniture]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: US
  hosts: [omtrdc.net, 2o7.net, demdex.net, adobedc.net]
  packages:
    npm: ["@adobe/alloy"]
  env: [ADOBE_ANALYTICS_]
  globals: [s_gi]
  cookies: [s_cc, s_sq, s_vi, "AMCV_*"]
  cookie_durations: {s_cc: session, s_sq: session, s_vi: 2 years, "AMCV_*": 2 years}
  inherent: [behaviour]
  source: {status: unverified}

- id: openpanel
  name: OpenPanel
  kind: analytics
  purpose: Product analytics
  role: processor
  established: SE
  hosting: either
  hosts: [openpanel.dev]
  packages:
    npm: ["@openpanel/*"]
  env: [OPENPANEL_]
  inherent: [behaviour]
  source: {status: unverified}

- id: june
  name: June
  ordinary_word: true
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  hosts: [june.so]
  packages:
    npm: ["@june-so/*"]
  env: [JUNE_WRITE_KEY, JUNE_API_]
  inherent: [behaviour]
  source: {status: unverified}

- id: jitsu
  name: Jitsu
  kind: analytics
  purpose: Collecting and routing customer events
  role: processor
  established: US
  hosting: either
  hosts: [jitsu.com]
  packages:
    npm: ["@jitsu/*"]
  env: [JITSU_]
  inherent: [behaviour]
  source: {status: unverified}

- id: countly
  name: Countly
  kind: analytics
  purpose: Product analytics
  role: processor
  established: GB
  hosting: either
  hosts: [count.ly, countly.com]
  packages:
    npm: [countly-sdk-web, countly-sdk-nodejs]
  env: [COUNTLY_]
  globals: [Countly]
  inherent: [behaviour]
  source: {status: unverified}

- id: yandex-metrica
  name: Yandex Metrica
  company: Yandex
  entities: [YANDEX LLC]
  kind: analytics
  purpose: Website analytics
  role: unknown
  established: RU
  countries: [RU]
  hosts: [mc.yandex.ru, mc.yandex.com]
  packages:
    npm: [react-yandex-metrika, vue-yandex-metrika, next-yandex-metrica]
  env: [YANDEX_METRIKA_, YANDEX_METRICA_]
  cookies: ["_ym_*", _ym_uid, _ym_d]
  cookie_durations: {_ym_uid: 1 year, _ym_d: 1 year}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/yandex.json"]
    supports: [entity]

- id: baidu-tongji
  name: Baidu Tongji
  company: Baidu
  aliases: [Baidu Analytics]
  kind: analytics
  purpose: Website analytics
  role: unknown
  established: CN
  countries: [CN]
  hosts: [hm.baidu.com]
  globals: [_hmt]
  cookies: ["Hm_lvt_*", "Hm_lpvt_*"]
  cookie_durations: {"Hm_lvt_*": 1 year, "Hm_lpvt_*": session}
  inherent: [behaviour]
  source: {status: unverified}

- id: chartbeat
  name: Chartbeat
  entities: ["Chartbeat, Inc."]
  kind: analytics
  purpose: Audience analytics
  role: processor
  established: US
  countries: [US]
  hosts: [chartbeat.com, chartbeat.net]
  env: [CHARTBEAT_]
  globals: [_sf_async_config, pSUPERFLY]
  cookies: [_chartbeat2]
  inherent: [behaviour]
  source: {status: unverified}

- id: siteimprove
  name: Siteimprove
  entities: [Siteimprove A/S]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: DK
  hosts: [siteimprove.com, siteimproveanalytics.com, siteimproveanalytics.io]
  env: [SITEIMPROVE_]
  cookies: [nmstat]
  cookie_durations: {nmstat: 3 years}
  inherent: [behaviour]
  source: {status: unverified}

- id: appsflyer
  name: AppsFlyer
  entities: [AppsFlyer Germany GmbH]
  kind: analytics
  purpose: Attributing app installs
  role: processor
  established: IL
  hosts: [appsflyer.com, onelink.me]
  packages:
    npm: [react-native-appsflyer]
  env: [APPSFLYER_]
  inherent: [device_id, behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/appsflyer.json"]
    supports: [entity]

- id: appcues
  name: Appcues
  entities: ["Appcues, Inc."]
  kind: analytics
  purpose: Product tours
  role: processor
  established: US
  hosts: [appcues.com, appcues.net]
  env: [APPCUES_]
  globals: [Appcues]
  source: {status: unverified}

- id: userflow
  name: Userflow
  kind: analytics
  purpose: Product tours
  role: processor
  established: US
  hosts: [userflow.com]
  packages:
    npm: [userflow.js]
  env: [USERFLOW_]
  source: {status: unverified}

- id: cloudflare-web-analytics
  name: Cloudflare Web Analytics
  company: Cloudflare
  kind: analytics
  purpose: Measuring use of the site
  role: processor
  established: US
  hosts: [cloudflareinsights.com]
  env: [CLOUDFLARE_ANALYTICS_, CF_BEACON_]
  terraform: [cloudflare_web_analytics_]
  globals: [zaraz]
  inherent: [behaviour]
  source: {status: unverified}

- id: vercel-analytics
  name: Vercel Web Analytics
  company: Vercel
  aliases: [Vercel Analytics, Vercel Speed Insights]
  kind: analytics
  purpose: Measuring use and speed of the site
  role: processor
  established: US
  countries: [US]
  hosts: [vercel-insights.com, vercel-scripts.com, vercel-analytics.com]
  packages:
    npm: ["@vercel/analytics", "@vercel/speed-insights"]
  env: [VERCEL_ANALYTICS_]
  inherent: [behaviour]
  source: {status: unverified}

- id: chartmogul
  name: ChartMogul
  entities: [ChartMogul Ltd]
  kind: analytics
  purpose: Subscription analytics
  role: processor
  established: DE
  hosts: [chartmogul.com]
  packages:
    npm: [chartmogul-node]
    pypi: [chartmogul]
    composer: [chartmogul/chartmogul-php]
  imports:
    python: [chartmogul]
    php: [ChartMogul]
  env: [CHARTMOGUL_]
  inherent: [transaction]
  source:
    status: read
    urls: ["https://github.com/chartmogul/chartmogul-php/blob/131114940120/LICENSE"]
    supports: [entity]

- id: baremetrics
  name: Baremetrics
  kind: analytics
  purpose: Subscription analytics
  role: processor
  established: US
  hosts: [baremetrics.com]
  env: [BAREMETRICS_]
  inherent: [transaction]
  source: {status: unverified}

- id: profitwell
  name: ProfitWell
  company: Paddle
  kind: analytics
  purpose: Subscription analytics
  role: processor
  established: US
  hosts: [profitwell.com]
  env: [PROFITWELL_]
  globals: [profitwell]
  inherent: [transaction]
  source: {status: unverified}

- id: mparticle
  name: mParticle
  entities: ["mParticle, Inc."]
  kind: analytics
  purpose: Collecting and routing events
  role: processor
  established: US
  hosts: [mparticle.com]
  packages:
    npm: ["@mparticle/*", mparticle, react-native-mparticle]
    pypi: [mparticle]
  imports:
    python: [mparticle]
  env: [MPARTICLE_]
  globals: [mParticle]
  inherent: [behaviour]
  source: {status: unverified}

- id: branch
  name: Branch
  entities: ["Branch Metrics, Inc."]
  aliases: [Branch.io]
  ordinary_word: true
  kind: analytics
  purpose: Deep links and attribution
  role: processor
  established: US
  hosts: [branch.io, app.link]
  packages:
    npm: [branch-sdk, react-native-branch]
  env: [BRANCH_IO_]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/branch-io.json"]
    supports: [entity]

- id: adjust
  name: Adjust
  entities: [Adjust GmbH]
  ordinary_word: true
  kind: analytics
  purpose: Attributing installs
  role: processor
  established: DE
  hosts: [adjust.com, adjust.io]
  packages:
    npm: [react-native-adjust, "@adjustcom/*"]
  env: [ADJUST_APP_TOKEN]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/adjust-com.json"]
    supports: [entity]

- id: singular
  name: Singular
  ordinary_word: true
  kind: analytics
  purpose: Attributing installs
  role: processor
  established: US
  hosts: [singular.net]
  packages:
    npm: [singular-react-native, singular-sdk]
  env: [SINGULAR_SDK_]
  inherent: [behaviour]
  source: {status: unverified}

- id: kochava
  name: Kochava
  kind: analytics
  purpose: Attributing installs
  role: processor
  established: US
  hosts: [kochava.com]
  packages:
    npm: ["react-native-kochava-*"]
  env: [KOCHAVA_]
  inherent: [behaviour]
  source: {status: unverified}

- id: piano
  name: Piano
  aliases: [Piano Analytics, AT Internet]
  ordinary_word: true
  kind: analytics
  purpose: Website analytics and paywalls
  role: processor
  established: NL
  hosts: [piano.io, tinypass.com, xiti.com, aticdn.net, pa-cd.com]
  packages:
    npm: [piano-analytics-js]
  cookies: [_pcid, _pctx, pa_vid, atuserid]
  cookie_durations: {_pcid: 13 months, _pctx: 13 months, atuserid: 13 months}
  inherent: [behaviour]
  source: {status: unverified}

- id: etracker
  name: etracker
  entities: [etracker GmbH]
  kind: analytics
  purpose: Website analytics
  role: processor
  established: DE
  hosts: [etracker.com, etracker.de]
  env: [ETRACKER_]
  cookies: [_et_coid]
  inherent: [behaviour]
  source: {status: unverified}

- id: mapp
  name: Mapp
  aliases: [Webtrekk]
  kind: analytics
  purpose: Website analytics and marketing
  role: processor
  established: DE
  hosts: [webtrekk.net, wt-safetag.com, wt-eu02.net]
  packages:
    npm: ["@webtrekk-smart-pixel/*"]
  inherent: [behaviour]
  source: {status: unverified}

- id: parse-ly
  name: Parse.ly
  company: Automattic
  kind: analytics
  purpose: Content analytics
  role: processor
  established: US
  hosts: [parsely.com, parse.ly]
  env: [PARSELY_]
  globals: [PARSELY]
  cookies: [_parsely_visitor, _parsely_session]
  cookie_durations: {_parsely_visitor: 13 months, _parsely_session: 30 minutes}
  inherent: [behaviour]
  source: {status: unverified}

- id: comscore
  name: Comscore
  entities: ["Comscore, Inc."]
  kind: analytics
  purpose: Measuring audiences
  role: unknown
  established: US
  hosts: [scorecardresearch.com, comscore.com]
  env: [COMSCORE_]
  globals: [_comscore]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/scorecardresearch.json"]
    supports: [entity]

- id: nielsen
  name: Nielsen
  ordinary_word: true
  kind: analytics
  purpose: Measuring audiences
  role: unknown
  established: US
  hosts: [imrworldwide.com]
  cookies: [IMRID]
  cookie_durations: {IMRID: 390 days}
  inherent: [behaviour]
  source: {status: unverified}

- id: kissmetrics
  name: Kissmetrics
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  hosts: [kissmetrics.com, kissmetrics.io]
  env: [KISSMETRICS_]
  globals: [_kmq]
  inherent: [behaviour]
  source: {status: unverified}

- id: woopra
  name: Woopra
  kind: analytics
  purpose: Product analytics
  role: processor
  established: US
  hosts: [woopra.com]
  packages:
    npm: [woopra]
  env: [WOOPRA_]
  globals: [woopra]
  inherent: [behaviour]
  source: {status: unverified}

- id: clicky
  name: Clicky
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: processor
  established: US
  hosts: [getclicky.com]
  env: [CLICKY_SITE_]
  globals: [clicky_site_ids]
  inherent: [behaviour]
  source: {status: unverified}

- id: statcounter
  name: Statcounter
  ordinary_word: true
  kind: analytics
  purpose: Website analytics
  role: processor
  established: IE
  hosts: [statcounter.com]
  cookies: [sc_is_visitor_unique]
  inherent: [behaviour]
  source: {status: unverified}

- id: ahrefs-analytics
  name: Ahrefs Web Analytics
  company: Ahrefs
  kind: analytics
  purpose: Website analytics
  role: processor
  established: SG
  hosts: [analytics.ahrefs.com]
  inherent: [behaviour]
  source: {status: unverified}

- id: aptabase
  name: Aptabase
  kind: analytics
  purpose: App analytics
  role: processor
  established: IE
  hosting: either
  hosts: [aptabase.com]
  packages:
    npm: ["@aptabase/*"]
  env: [APTABASE_]
  inherent: [behaviour]
  source: {status: unverified}

- id: telemetrydeck
  name: TelemetryDeck
  kind: analytics
  purpose: App analytics
  role: processor
  established: DE
  hosts: [telemetrydeck.com]
  packages:
    npm: ["@telemetrydeck/*"]
  env: [TELEMETRYDECK_]
  inherent: [behaviour]
  source: {status: unverified}

- id: swetrix
  name: Swetrix
  kind: analytics
  purpose: Website analytics
  role: processor
  established: GB
  hosting: either
  hosts: [swetrix.com, swetrix.org]
  packages:
    npm: [swetrix]
  env: [SWETRIX_]
  inherent: [behaviour]
  source: {status: unverified}

- id: keen
  name: Keen
  ordinary_word: true
  kind: analytics
  purpose: Event analytics
  role: processor
  established: US
  hosts: [keen.io]
  packages:
    npm: [keen-tracking, keen-js, keen-analysis]
    pypi: [keen]
  imports:
    python: [keen]
  env: [KEEN_PROJECT_, KEEN_WRITE_]
  inherent: [behaviour]
  source: {status: unverified}

- id: sensors-data
  name: Sensors Data
  ordinary_word: true
  kind: analytics
  purpose: Product analytics
  role: processor
  established: CN
  hosting: either
  hosts: [sensorsdata.cn]
  packages:
    npm: [sa-sdk-javascript, sa-sdk-node]
    pypi: [sensorsanalyticssdk]
  imports:
    python: [sensorsanalytics]
  inherent: [behaviour]
  source: {status: unverified}

- id: umeng
  name: Umeng
  aliases: [CNZZ]
  kind: analytics
  purpose: App and website analytics
  role: processor
  established: CN
  hosts: [umeng.com, cnzz.com]
  env: [UMENG_]
  inherent: [behaviour]
  source: {status: unverified}

- id: hightouch
  name: Hightouch
  entities: ["Carry Technologies, Inc."]
  ordinary_word: true
  kind: analytics
  purpose: Collecting and routing events
  role: processor
  established: US
  hosts: [hightouch.com, hightouch-events.com]
  packages:
    npm: ["@ht-sdks/*"]
  env: [HIGHTOUCH_]
  inherent: [behaviour]
  source: {status: unverified}

- id: freshpaint
  name: Freshpaint
  kind: analytics
  purpose: Collecting and routing events
  role: processor
  established: US
  hosts: [freshpaint.io, perfalytics.com]
  env: [FRESHPAINT_]
  globals: [freshpaint]
  inherent: [behaviour]
  source: {status: unverified}

- id: treasure-data
  name: Treasure Data
  ordinary_word: true
  kind: analytics
  purpose: Customer data platform
  role: processor
  established: US
  hosts: [treasuredata.com]
  packages:
    npm: [td-js-sdk]
    pypi: [td-client, pytd]
  imports:
    python: [tdclient, pytd]
  inherent: [behaviour]
  source: {status: unverified}

- id: moesif
  name: Moesif
  kind: analytics
  purpose: API analytics
  role: processor
  established: US
  hosts: [moesif.com, moesif.net]
  packages:
    npm: [moesif-nodejs, moesif-browser-js]
    pypi: [moesifapi, moesifwsgi, moesifasgi, moesifdjango]
  imports:
    python: [moesifapi, moesifwsgi, moesifasgi, moesifdjango]
  env: [MOESIF_]
  inherent: [behaviour]
  source: {status: unverified}

- id: conviva
  name: Conviva
  kind: analytics
  purpose: Video analytics
  role: processor
  established: US
  hosts: [conviva.com]
  packages:
    npm: ["@convivainc/*"]
  env: [CONVIVA_]
  inherent: [behaviour]
  source: {status: unverified}

- id: userpilot
  name: Userpilot
  kind: analytics
  purpose: Product tours and analytics
  role: processor
  established: US
  hosts: [userpilot.io]
  packages:
    npm: [userpilot]
  env: [USERPILOT_]
  globals: [userpilot]
  inherent: [behaviour]
  source: {status: unverified}

- id: chameleon
  name: Chameleon
  ordinary_word: true
  kind: analytics
  purpose: Product tours
  role: processor
  established: US
  hosts: [chameleon.io, trychameleon.com]
  packages:
    npm: ["@chamaeleonidae/chmln"]
  globals: [chmln]
  inherent: [behaviour]
  source: {status: unverified}

- id: userguiding
  name: UserGuiding
  kind: analytics
  purpose: Product tours
  role: processor
  established: US
  hosts: [userguiding.com]
  env: [USERGUIDING_]
  globals: [userGuiding]
  inherent: [behaviour]
  source: {status: unverified}

- id: walkme
  name: WalkMe
  company: SAP
  kind: analytics
  purpose: Product tours
  role: processor
  established: IL
  hosts: [walkme.com]
  env: [WALKME_]
  inherent: [behaviour]
  source: {status: unverified}

- id: tableau
  name: Tableau
  company: Salesforce
  ordinary_word: true
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosting: either
  hosts: [online.tableau.com, public.tableau.com]
  packages:
    npm: ["@tableau/embedding-api*"]
    pypi: [tableauserverclient]
  imports:
    python: [tableauserverclient]
  source: {status: unverified}

- id: thoughtspot
  name: ThoughtSpot
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosts: [thoughtspot.cloud]
  packages:
    npm: ["@thoughtspot/*"]
  env: [THOUGHTSPOT_]
  source: {status: unverified}

- id: metabase
  name: Metabase
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosting: either
  hosts: [metabaseapp.com]
  packages:
    npm: ["@metabase/embedding-sdk-react"]
  source: {status: unverified}

- id: domo
  name: Domo
  entities: ["Domo, Inc."]
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosts: [domo.com]
  packages:
    pypi: [pydomo]
  imports:
    python: [pydomo]
  env: [DOMO_CLIENT_]
  source:
    status: read
    urls: ["https://symphony.com/legal/sub-processors"]
    supports: [entity]
