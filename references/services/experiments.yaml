# Session replay, experiment, tag management and consent services.

- id: hotjar
  name: Hotjar
  company: Contentsquare
  entities: [Hotjar Ltd]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: MT
  countries: [IE]
  hosts: [hotjar.com, hotjar.io]
  packages:
    npm: ["@hotjar/browser", react-hotjar, react-use-hotjar, vue-hotjar, vue-hotjar-next, gatsby-plugin-hotjar]
  env: [HOTJAR_]
  globals: [hj, _hjSettings]
  cookies: ["_hj*", "_hjSessionUser_*", "_hjSession_*"]
  cookie_durations: {"_hjSessionUser_*": 365 days, "_hjSession_*": 30 minutes}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://help.hotjar.com/hc/en-us/articles/360039027113-Processing-Personal-Data-in-Hotjar", "https://help.hotjar.com/hc/en-us/articles/115011639887-Data-Safety-Privacy-Security", "https://www.hotjar.com/legal/"]
    supports: [role, entity, regions]

- id: fullstory
  name: Fullstory
  entities: ["FullStory, Inc."]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: US
  countries: [US]
  hosts: [fullstory.com]
  regional_hosts:
    eu1.fullstory.com: EU
  packages:
    npm: ["@fullstory/*", react-fullstory]
  env: [FULLSTORY_]
  globals: [_fs_org, _fs_namespace]
  cookies: [fs_uid]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/github/site-policy/blob/12992597c5d9/Policies/privacy-policies/github-subprocessors.md"]
    supports: [entity]

- id: logrocket
  name: LogRocket
  entities: ["LogRocket, Inc."]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: US
  countries: [US]
  hosts: [logrocket.com, logrocket.io, lr-ingest.io, lr-ingest.com, lr-in.com, lr-in-prod.com]
  packages:
    npm: [logrocket, logrocket-react, logrocket-vuex, "@logrocket/*"]
  env: [LOGROCKET_, LOG_ROCKET_]
  globals: [LogRocket]
  inherent: [behaviour]
  source: {status: unverified}

- id: contentsquare
  name: Contentsquare
  entities: [Content Square SAS]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: FR
  hosts: [contentsquare.net, contentsquare.com]
  env: [CONTENTSQUARE_]
  globals: [_uxa]
  cookies: [_cs_id, _cs_s]
  cookie_durations: {_cs_id: 13 months}
  inherent: [behaviour]
  source: {status: unverified}

- id: smartlook
  name: Smartlook
  entities: ["Smartlook.com, s.r.o."]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: CZ
  hosts: [smartlook.com, smartlook.cloud]
  packages:
    npm: [smartlook-client]
  env: [SMARTLOOK_]
  globals: [smartlook]
  inherent: [behaviour]
  source: {status: unverified}

- id: mouseflow
  name: Mouseflow
  entities: [Mouseflow ApS]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: DK
  hosts: [mouseflow.com]
  env: [MOUSEFLOW_]
  globals: [_mfq]
  cookies: [mf_user]
  inherent: [behaviour]
  source: {status: unverified}

- id: crazy-egg
  name: Crazy Egg
  entities: ["Crazy Egg, Inc."]
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: US
  countries: [US]
  hosts: [crazyegg.com]
  env: [CRAZYEGG_, CRAZY_EGG_]
  globals: [CE2]
  cookies: [_ce.s, _ceir]
  cookie_durations: {_ce.s: 1 year, _ceir: 1 year}
  inherent: [behaviour]
  source: {status: unverified}

- id: openreplay
  name: OpenReplay
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: US
  hosting: either
  hosts: [openreplay.com]
  packages:
    npm: ["@openreplay/*"]
  env: [OPENREPLAY_, OPEN_REPLAY_]
  inherent: [behaviour]
  source: {status: unverified}

- id: highlight
  name: highlight.io
  kind: session-replay
  purpose: Session replay and error monitoring
  role: processor
  established: US
  hosts: [highlight.io, highlight.run]
  packages:
    npm: [highlight.run, "@highlight-run/*"]
    pypi: [highlight-io]
  imports:
    python: [highlight_io]
  source: {status: unverified}

- id: lucky-orange
  name: Lucky Orange
  ordinary_word: true
  kind: session-replay
  purpose: Session recording and heat maps
  role: processor
  established: US
  hosts: [luckyorange.com, luckyorange.net]
  env: [LUCKY_ORANGE_]
  cookies: [_lo_uid, _lo_v]
  cookie_durations: {_lo_uid: 2 years, _lo_v: 1 year}
  inherent: [behaviour]
  source: {status: unverified}

- id: inspectlet
  name: Inspectlet
  kind: session-replay
  purpose: Session recording
  role: processor
  established: US
  hosts: [inspectlet.com]
  env: [INSPECTLET_]
  globals: [__insp]
  cookies: [__insp_uid, __insp_sid]
  cookie_durations: {__insp_uid: 1 year, __insp_sid: session}
  inherent: [behaviour]
  source: {status: unverified}

- id: quantum-metric
  name: Quantum Metric
  kind: session-replay
  purpose: Session recording
  role: processor
  established: US
  hosts: [quantummetric.com]
  globals: [QuantumMetricAPI]
  cookies: [QuantumMetricSessionID, QuantumMetricUserID]
  inherent: [behaviour]
  source: {status: unverified}

- id: glassbox
  name: Glassbox
  kind: session-replay
  purpose: Session recording
  role: processor
  established: IL
  hosts: [glassboxdigital.io, glassboxcdn.com]
  inherent: [behaviour]
  source: {status: unverified}

- id: uxcam
  name: UXCam
  kind: session-replay
  purpose: Session recording in apps
  role: processor
  established: US
  hosts: [uxcam.com]
  packages:
    npm: [react-native-ux-cam]
  env: [UXCAM_]
  inherent: [behaviour]
  source: {status: unverified}

- id: launchdarkly
  name: LaunchDarkly
  entities: ["Catamorphic, Co."]
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  countries: [US]
  hosts: [launchdarkly.com]
  regional_hosts:
    eu.launchdarkly.com: EU
  packages:
    npm: ["launchdarkly-*", "@launchdarkly/*", ldclient-js, ldclient-node, "@flags-sdk/launchdarkly"]
    pypi: [launchdarkly-server-sdk]
    composer: [launchdarkly/server-sdk]
    gem: [launchdarkly-server-sdk]
    go: [github.com/launchdarkly/go-server-sdk]
    maven: ["com.launchdarkly:*"]
    nuget: ["LaunchDarkly.*"]
  imports:
    python: [ldclient]
    php: [LaunchDarkly]
    ruby: [LaunchDarkly]
    java: [com.launchdarkly]
  env: [LAUNCHDARKLY_, LAUNCH_DARKLY_, LD_SDK_KEY, LD_CLIENT_]
  terraform: [launchdarkly_]
  globals: [LDClient]
  inherent: [user_id]
  source: {status: unverified}

- id: optimizely
  name: Optimizely
  entities: ["Optimizely, Inc."]
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  countries: [US]
  hosts: [optimizely.com]
  packages:
    npm: ["@optimizely/optimizely-sdk", "@optimizely/react-sdk"]
    pypi: [optimizely-sdk]
    composer: [optimizely/optimizely-sdk]
    gem: [optimizely-sdk]
    go: [github.com/optimizely/go-sdk]
    maven: ["com.optimizely.ab:*"]
    nuget: [Optimizely.SDK]
  imports:
    python: [optimizely]
    php: [Optimizely]
    ruby: [Optimizely]
    java: [com.optimizely.ab]
    csharp: [OptimizelySDK]
  env: [OPTIMIZELY_]
  globals: [optimizely]
  cookies: [optimizelyEndUserId]
  cookie_durations: {optimizelyEndUserId: 6 months}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/optimizely.json"]
    supports: [entity]

- id: statsig
  name: Statsig
  entities: ["Statsig, Inc."]
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  countries: [US]
  hosts: [statsig.com, statsigapi.net, featuregates.org, featureassets.org]
  packages:
    npm: ["@statsig/*", statsig-js, statsig-node, statsig-react, "@flags-sdk/statsig"]
    pypi: [statsig, statsig-python-core]
    composer: [statsig/statsigsdk]
    gem: [statsig]
    go: [github.com/statsig-io/go-sdk]
    maven: ["com.statsig:serversdk"]
    nuget: [Statsig]
  imports:
    python: [statsig, statsig_python_core]
    php: [Statsig]
    ruby: [Statsig]
    java: [com.statsig]
  env: [STATSIG_]
  inherent: [user_id, behaviour]
  source:
    status: read
    urls: ["https://github.com/statsig-io/ruby-sdk/blob/d1a8cb0c4afa/LICENSE"]
    supports: [entity]

- id: growthbook
  name: GrowthBook
  entities: ["GrowthBook, Inc."]
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  hosting: either
  hosts: [growthbook.io]
  packages:
    npm: ["@growthbook/*"]
    pypi: [growthbook]
    composer: [growthbook/growthbook]
    gem: [growthbook]
    go: [github.com/growthbook/growthbook-golang]
    maven: ["io.growthbook.sdk:GrowthBook"]
  imports:
    python: [growthbook]
    php: [Growthbook]
    ruby: [Growthbook]
    java: [growthbook.sdk.java]
  env: [GROWTHBOOK_]
  source: {status: unverified}

- id: unleash
  name: Unleash
  entities: [Bricks Software AS]
  ordinary_word: true
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: "NO"
  hosting: either
  hosts: [getunleash.io, unleash-hosted.com]
  packages:
    npm: [unleash-client, unleash-proxy-client, "@unleash/*"]
    pypi: [unleashclient]
    composer: [unleash/client]
    gem: [unleash]
    go: [github.com/Unleash/unleash-client-go]
    maven: ["io.getunleash:unleash-client-java"]
    nuget: [Unleash.Client]
  imports:
    python: [UnleashClient]
    php: ['Unleash\Client']
    ruby: [Unleash]
    java: [io.getunleash]
    csharp: [Unleash]
  env: [UNLEASH_]
  source: {status: unverified}

- id: flagsmith
  name: Flagsmith
  entities: [Bullet Train Ltd]
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: GB
  hosting: either
  hosts: [flagsmith.com]
  packages:
    npm: [flagsmith, flagsmith-nodejs, react-native-flagsmith, "@flagsmith/*"]
    pypi: [flagsmith]
    composer: [flagsmith/flagsmith-php-client]
    gem: [flagsmith]
    go: [github.com/Flagsmith/flagsmith-go-client]
    maven: ["com.flagsmith:flagsmith-java-client"]
    nuget: [Flagsmith]
  imports:
    python: [flagsmith]
    php: [Flagsmith]
    ruby: [Flagsmith]
    java: [com.flagsmith]
  env: [FLAGSMITH_]
  source: {status: unverified}

- id: split
  name: Split
  company: Harness
  entities: ["Split Software, Inc."]
  aliases: [Split.io]
  ordinary_word: true
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  countries: [US]
  hosts: [split.io]
  packages:
    npm: ["@splitsoftware/*"]
    pypi: [splitio-client]
    composer: [splitsoftware/split-sdk-php]
    gem: [splitclient-rb]
    go: [github.com/splitio/go-client]
    maven: ["io.split.client:java-client"]
  imports:
    python: [splitio]
    php: [SplitIO]
    ruby: [SplitIoClient]
    java: [io.split.client]
  env: [SPLITIO_, SPLIT_IO_]
  inherent: [user_id]
  source:
    status: read
    urls: ["https://github.com/splitio/java-client/blob/3b2cd16eeaf3/LICENSE"]
    supports: [entity]

- id: vwo
  name: VWO
  company: Wingify
  entities: [Wingify Software Pvt. Ltd.]
  aliases: [Visual Website Optimizer]
  kind: experiments
  purpose: A/B testing
  role: processor
  established: IN
  hosts: [visualwebsiteoptimizer.com, vwo.com]
  packages:
    npm: [vwo-node-sdk, vwo-fme-node-sdk]
  env: [VWO_]
  globals: [_vwo_code, VWO]
  cookies: ["_vwo_*", "_vis_opt_*", _vwo_uuid_v2]
  cookie_durations: {"_vis_opt_*": 100 days, _vwo_uuid_v2: 1 year}
  inherent: [behaviour]
  source: {status: unverified}

- id: configcat
  name: ConfigCat
  entities: [ConfigCat Kft.]
  kind: experiments
  purpose: Feature flags
  role: processor
  established: HU
  hosts: [configcat.com]
  packages:
    npm: ["configcat-*", "@configcat/*"]
    pypi: [configcat-client]
    composer: [configcat/configcat-client]
    gem: [configcat]
    go: [github.com/configcat/go-sdk]
    maven: ["com.configcat:configcat-java-client"]
    nuget: [ConfigCat.Client]
  imports:
    python: [configcatclient]
    php: [ConfigCat]
    ruby: [ConfigCat]
    java: [com.configcat]
  env: [CONFIGCAT_]
  source: {status: unverified}

- id: devcycle
  name: DevCycle
  kind: experiments
  purpose: Feature flags
  role: processor
  established: CA
  hosts: [devcycle.com]
  packages:
    npm: ["@devcycle/*"]
    pypi: [devcycle-python-server-sdk]
  imports:
    python: [devcycle_python_sdk]
  env: [DEVCYCLE_]
  source: {status: unverified}

- id: eppo
  name: Eppo
  kind: experiments
  purpose: Feature flags and experiments
  role: processor
  established: US
  hosts: [eppo.cloud, geteppo.com]
  packages:
    npm: ["@eppo/*"]
    pypi: [eppo-server-sdk]
  imports:
    python: [eppo_client]
  env: [EPPO_API_, EPPO_SDK_]
  source: {status: unverified}

- id: flipt
  name: Flipt
  kind: experiments
  purpose: Feature flags
  role: processor
  established: US
  hosting: either
  hosts: [flipt.cloud]
  packages:
    npm: ["@flipt-io/*"]
    pypi: [flipt, flipt-client]
    maven: ["io.flipt:flipt-java"]
  imports:
    python: [flipt, flipt_client]
  env: [FLIPT_]
  source: {status: unverified}

- id: hypertune
  name: Hypertune
  kind: experiments
  purpose: Feature flags
  role: processor
  established: GB
  hosts: [hypertune.com]
  packages:
    npm: [hypertune]
  env: [HYPERTUNE_]
  source: {status: unverified}

- id: harness-feature-flags
  name: Harness Feature Flags
  company: Harness
  kind: experiments
  purpose: Feature flags
  role: processor
  established: US
  hosts: [ff.harness.io]
  packages:
    npm: ["@harnessio/ff-*"]
    pypi: [harness-featureflags]
    go: [github.com/harness/ff-golang-server-sdk]
  source: {status: unverified}

- id: cloudbees-feature-management
  name: CloudBees Feature Management
  company: CloudBees
  kind: experiments
  purpose: Feature flags
  role: processor
  established: US
  hosts: [rollout.io]
  packages:
    npm: [rox-node, rox-browser, rox-ssr]
  source: {status: unverified}

- id: ab-tasty
  name: AB Tasty
  entities: [AB Tasty SAS]
  kind: experiments
  purpose: Experiments
  role: processor
  established: FR
  hosts: [abtasty.com, flagship.io]
  packages:
    npm: ["@flagship.io/*"]
  env: [ABTASTY_]
  globals: [ABTasty]
  cookies: [ABTasty, ABTastySession]
  cookie_durations: {ABTasty: 13 months, ABTastySession: session}
  source: {status: unverified}

- id: kameleoon
  name: Kameleoon
  entities: [Kameleoon SAS]
  kind: experiments
  purpose: Experiments
  role: processor
  established: FR
  hosts: [kameleoon.com, kameleoon.eu, kameleoon.io]
  packages:
    npm: ["@kameleoon/*"]
    pypi: [kameleoon-client-python]
  imports:
    python: [kameleoon]
  env: [KAMELEOON_]
  globals: [Kameleoon, kameleoonQueue]
  cookies: [kameleoonVisitorCode]
  source: {status: unverified}

- id: convert-experiences
  name: Convert Experiences
  ordinary_word: true
  kind: experiments
  purpose: Experiments
  role: processor
  established: US
  hosts: [convertexperiments.com]
  packages:
    npm: ["@convertcom/*"]
  globals: [_conv_q]
  cookies: [_conv_v, _conv_s]
  cookie_durations: {_conv_v: 6 months, _conv_s: 1 day}
  source: {status: unverified}

- id: dynamic-yield
  name: Dynamic Yield
  company: Mastercard
  ordinary_word: true
  kind: experiments
  purpose: Personalising content
  role: processor
  established: US
  hosts: [dynamicyield.com, dy-api.com, dy-api.eu]
  cookies: [_dyid, _dyjsession]
  cookie_durations: {_dyid: 30 days, _dyjsession: session}
  inherent: [behaviour]
  source: {status: unverified}

- id: adobe-target
  name: Adobe Target
  company: Adobe
  kind: experiments
  purpose: Experiments
  role: processor
  established: US
  hosts: [tt.omtrdc.net]
  packages:
    npm: ["@adobe/target-nodejs-sdk"]
  cookies: [mbox]
  cookie_durations: {mbox: 2 years}
  source: {status: unverified}

- id: nosto
  name: Nosto
  kind: experiments
  purpose: Personalising shops
  role: processor
  established: FI
  hosts: [nosto.com]
  packages:
    npm: ["@nosto/*"]
  env: [NOSTO_]
  globals: [nostojs]
  inherent: [behaviour]
  source: {status: unverified}

- id: tealium
  name: Tealium
  entities: [Tealium Inc.]
  kind: tag-manager
  purpose: Loading third-party tags
  role: processor
  established: US
  hosts: [tiqcdn.com, tealiumiq.com, tealium.com]
  env: [TEALIUM_]
  globals: [utag, utag_data]
  cookies: ["utag_main*"]
  source: {status: unverified}

- id: adobe-launch
  name: Adobe Experience Platform Tags
  company: Adobe
  aliases: [Adobe Launch]
  kind: tag-manager
  purpose: Loading third-party tags
  role: processor
  established: US
  hosts: [adobedtm.com]
  env: [ADOBE_LAUNCH_]
  globals: [_satellite]
  source: {status: unverified}

- id: commanders-act
  name: Commanders Act
  aliases: [TagCommander]
  kind: tag-manager
  purpose: Loading tags
  role: processor
  established: FR
  hosts: [tagcommander.com, commander1.com, trustcommander.net]
  source: {status: unverified}

- id: onetrust
  name: OneTrust
  entities: ["OneTrust, LLC"]
  aliases: [CookiePro, Optanon]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: US
  hosts: [onetrust.com, cookielaw.org, cookiepro.com]
  env: [ONETRUST_, ONE_TRUST_]
  globals: [OneTrust, Optanon, OptanonWrapper, OnetrustActiveGroups]
  cookies: [OptanonConsent, OptanonAlertBoxClosed]
  cookie_durations: {OptanonConsent: 1 year, OptanonAlertBoxClosed: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: cookiebot
  name: Cookiebot
  company: Usercentrics
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: DK
  countries: [EU]
  hosts: [cookiebot.com, cookiebot.eu]
  packages:
    npm: [react-cookiebot, "@ambitiondev/vue-cookiebot", "@ambitiondev/nuxt-cookiebot"]
  env: [COOKIEBOT_]
  globals: [Cookiebot]
  cookies: [CookieConsentBulkTicket]
  cookie_durations: {CookieConsentBulkTicket: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: usercentrics
  name: Usercentrics
  entities: [Usercentrics GmbH]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: DE
  countries: [EU]
  hosts: [usercentrics.eu, usercentrics.com]
  packages:
    npm: ["@usercentrics/*"]
  env: [USERCENTRICS_]
  globals: [UC_UI]
  cookies: [uc_settings]
  inherent: [preference]
  source: {status: unverified}

- id: cookieyes
  name: CookieYes
  entities: [CookieYes Limited]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: GB
  hosts: [cookieyes.com, cdn-cookieyes.com]
  env: [COOKIEYES_]
  globals: [getCkyConsent]
  cookies: [cookieyes-consent]
  cookie_durations: {cookieyes-consent: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: iubenda
  name: iubenda
  entities: [iubenda s.r.l.]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: IT
  hosts: [iubenda.com]
  env: [IUBENDA_]
  globals: [_iub]
  cookies: ["_iub_cs-*"]
  cookie_durations: {"_iub_cs-*": 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: didomi
  name: Didomi
  entities: [Didomi SAS]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: FR
  hosts: [didomi.io, privacy-center.org]
  packages:
    npm: ["@didomi/*"]
  env: [DIDOMI_]
  globals: [Didomi, didomiOnReady]
  cookies: [didomi_token]
  cookie_durations: {didomi_token: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: osano
  name: Osano
  entities: ["Osano, Inc."]
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: US
  hosts: [osano.com]
  env: [OSANO_]
  globals: [Osano]
  cookies: ["osano_consentmanager*"]
  cookie_durations: {"osano_consentmanager*": 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: civic-cookie-control
  name: Civic Cookie Control
  kind: consent
  purpose: Recording cookie consent
  role: unknown
  established: GB
  hosts: [civiccomputing.com]
  globals: [CookieControl]
  cookies: [CookieControl]
  cookie_durations: {CookieControl: 3 months}
  inherent: [preference]
  source: {status: unverified}

- id: termly
  name: Termly
  ordinary_word: true
  kind: consent
  purpose: Recording cookie consent
  role: processor
  established: US
  hosts: [termly.io]
  env: [TERMLY_]
  globals: [Termly]
  cookies: [__tluid]
  cookie_durations: {__tluid: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: trustarc
  name: TrustArc
  entities: [TrustArc Inc.]
  kind: consent
  purpose: Managing consent
  role: processor
  established: US
  hosts: [trustarc.com, truste.com]
  env: [TRUSTARC_]
  cookies: [notice_behavior, notice_preferences, notice_gdpr_prefs]
  inherent: [preference]
  source: {status: unverified}

- id: axeptio
  name: Axeptio
  entities: [Agilitation SAS]
  kind: consent
  purpose: Managing consent
  role: processor
  established: FR
  hosts: [axept.io, axeptio.eu]
  packages:
    npm: ["@axeptio/*"]
  env: [AXEPTIO_]
  globals: [axeptioSettings]
  cookies: [axeptio_cookies, axeptio_authorized_vendors, axeptio_all_vendors]
  cookie_durations: {axeptio_cookies: 1 year, axeptio_authorized_vendors: 1 year, axeptio_all_vendors: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: sourcepoint
  name: Sourcepoint
  kind: consent
  purpose: Managing consent
  role: processor
  established: US
  hosts: [privacy-mgmt.com, sp-prod.net]
  packages:
    npm: ["@sourcepoint/*"]
  globals: [_sp_]
  inherent: [preference]
  source: {status: unverified}

- id: consentmanager
  name: consentmanager.net
  kind: consent
  purpose: Managing consent
  role: processor
  established: SE
  hosts: [consentmanager.net]
  cookies: ["__cmpconsent*"]
  cookie_durations: {"__cmpconsent*": 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: cookie-information
  name: CookieInformation.com
  kind: consent
  purpose: Managing consent
  role: processor
  established: DK
  hosts: [cookieinformation.com]
  globals: [CookieInformation]
  cookies: [CookieInformationConsent]
  inherent: [preference]
  source: {status: unverified}

- id: cookiefirst
  name: CookieFirst
  ordinary_word: true
  kind: consent
  purpose: Managing consent
  role: processor
  established: NL
  hosts: [cookiefirst.com]
  env: [COOKIEFIRST_]
  cookies: [cookiefirst-consent]
  cookie_durations: {cookiefirst-consent: 1 year}
  inherent: [preference]
  source: {status: unverified}

- id: cookiehub
  name: CookieHub
  kind: consent
  purpose: Managing consent
  role: processor
  established: IS
  hosts: [cookiehub.net, cookiehub.eu]
  cookies: [cookiehub]
  inherent: [preference]
  source: {status: unverified}

- id: cookie-script
  name: CookieScript
  ordinary_word: true
  kind: consent
  purpose: Managing consent
  role: processor
  established: LT
  hosts: [cookie-script.com]
  cookies: [CookieScriptConsent]
  cookie_durations: {CookieScriptConsent: 6 months}
  inherent: [preference]
  source: {status: unverified}

- id: ketch
  name: Ketch
  ordinary_word: true
  kind: consent
  purpose: Managing consent
  role: processor
  established: US
  hosts: [ketchcdn.com, ketchjs.com]
  packages:
    npm: ["@ketch-sdk/*"]
  inherent: [preference]
  source: {status: unverified}

- id: transcend
  name: Transcend
  ordinary_word: true
  kind: consent
  purpose: Managing consent and requests
  role: processor
  established: US
  hosts: [transcend.io, transcend-cdn.com]
  inherent: [preference]
  source: {status: unverified}
