# Support, form and scheduling services.

- id: zendesk
  name: Zendesk
  entities: ["Zendesk, Inc."]
  aliases: [Zopim]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [zendesk.com, zdassets.com, zopim.com]
  packages:
    npm: [node-zendesk, react-zendesk, react-use-zendesk]
    pypi: [zenpy, zdesk]
    composer: [zendesk/zendesk_api_client_php, huddledigital/zendesk-laravel]
    gem: [zendesk_api]
    go: [github.com/nukosuke/go-zendesk]
    maven: ["com.cloudbees.thirdparty:zendesk-java-client"]
    nuget: [ZendeskApi_v2]
  imports:
    python: [zenpy, zdesk]
    php: ['Zendesk\API', 'Huddle\Zendesk']
    ruby: [ZendeskAPI]
    java: [org.zendesk.client]
  drivers:
    oauth: [zendesk]
  env: [ZENDESK_]
  globals: [zE, zESettings, $zopim]
  cookies: [__zlcmid]
  cookie_durations: {__zlcmid: 1 year}
  inherent: [message]
  source:
    status: read
    urls: ["https://support.zendesk.com/hc/en-us/articles/4408883061530", "https://support.zendesk.com/hc/en-us/articles/4408838409754"]
    supports: [role, entity, regions]

- id: intercom
  name: Intercom
  entities: ["Intercom, Inc.", Intercom R&D Unlimited Company]
  aliases: [Fin]
  ordinary_word: true
  kind: support
  purpose: Customer support
  role: processor
  established: US
  countries: [US]
  hosts: [intercom.io, intercom.com, intercomcdn.com, intercomassets.com, fin.ai]
  regional_hosts:
    eu.intercom.io: IE
    api-iam.eu.intercom.io: IE
    au.intercom.io: AU
  packages:
    npm: [intercom-client, "@intercom/*", react-use-intercom, react-intercom, vue-intercom, ng-intercom, next-intercom]
    pypi: [python-intercom, django-intercom]
    composer: [intercom/intercom-php]
    gem: [intercom, intercom-rails]
    go: [gopkg.in/intercom/intercom-go.v2]
    maven: ["io.intercom:*"]
    nuget: [Intercom.Dotnet.Client]
  imports:
    python: [intercom, django_intercom]
    php: [Intercom]
    ruby: [Intercom, IntercomRails]
    java: [io.intercom, com.intercom]
  drivers:
    oauth: [intercom]
  env: [INTERCOM_]
  globals: [Intercom, intercomSettings]
  cookies: ["intercom-id-*", "intercom-session-*", "intercom-device-id-*"]
  cookie_durations: {"intercom-id-*": 9 months, "intercom-session-*": 1 week, "intercom-device-id-*": 9 months}
  inherent: [message]
  source:
    status: read
    urls: ["https://intercom.com/legal/subprocessors-list", "https://intercom.com/es/legal/privacy"]
    supports: [role, entity, regions]

- id: crisp
  name: Crisp
  entities: [Crisp IM SAS]
  ordinary_word: true
  kind: support
  purpose: Live chat
  role: processor
  established: FR
  countries: [EU]
  hosts: [crisp.chat]
  packages:
    npm: [crisp-sdk-web, crisp-api]
    pypi: [crisp-api]
    composer: [crispchat/php-crisp-api]
  imports:
    python: [crisp_api]
    php: ['Crisp\CrispClient']
  env: [CRISP_]
  globals: [$crisp, CRISP_WEBSITE_ID]
  cookies: ["crisp-client*"]
  cookie_durations: {"crisp-client*": 6 months}
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/crisp.json"]
    supports: [entity]

- id: freshdesk
  name: Freshdesk
  company: Freshworks
  entities: [Freshworks Inc.]
  aliases: [Freshchat]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [freshdesk.com, freshchat.com, freshworks.com, fw-cdn.com]
  packages:
    npm: [freshdesk-api]
    pypi: [python-freshdesk]
  imports:
    python: [freshdesk]
  env: [FRESHDESK_, FRESHCHAT_]
  globals: [FreshworksWidget, fcWidget, FreshWidget]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/freshworks.json"]
    supports: [entity]

- id: help-scout
  name: Help Scout
  entities: [Help Scout PBC]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  countries: [US]
  hosts: [helpscout.net, helpscout.com]
  packages:
    npm: [react-use-helpscout-beacon]
    composer: [helpscout/api]
  imports:
    php: [HelpScout]
  env: [HELPSCOUT_, HELP_SCOUT_]
  cookies: ["hs-beacon-*"]
  inherent: [message]
  source: {status: unverified}

- id: front
  name: Front
  entities: ["FrontApp, Inc."]
  ordinary_word: true
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [frontapp.com]
  packages:
    npm: [front-sdk, "@frontapp/plugin-sdk"]
  env: [FRONTAPP_, FRONT_CHAT_]
  globals: [FrontChat]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/zulip/zulip/blob/1084e5aebe721009242d83133c34de6db0f42128/templates/corporate/policies/subprocessors.md"]
    supports: [entity]

- id: plain
  name: Plain
  entities: [Not Just Tickets Ltd]
  ordinary_word: true
  kind: support
  purpose: Customer support
  role: processor
  established: GB
  hosts: [plain.com, cdn-plain.com]
  packages:
    npm: ["@team-plain/*"]
  env: [PLAIN_API_]
  globals: [Plain]
  inherent: [message]
  source: {status: unverified}

- id: chatwoot
  name: Chatwoot
  entities: [Chatwoot Inc.]
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosting: either
  hosts: [chatwoot.com]
  packages:
    npm: ["@chatwoot/react-native-widget", "@figuro/chatwoot-sdk"]
  env: [CHATWOOT_]
  globals: [chatwootSDK, $chatwoot, chatwootSettings]
  cookies: [cw_conversation]
  inherent: [message]
  source: {status: unverified}

- id: tawk-to
  name: tawk.to
  kind: support
  purpose: Live chat
  role: processor
  established: US
  countries: [US]
  hosts: [tawk.to]
  packages:
    npm: ["@tawk.to/*", tawkto-react]
  env: [TAWK_, TAWKTO_]
  globals: [Tawk_API]
  cookies: [TawkConnectionTime, "twk_*"]
  cookie_durations: {TawkConnectionTime: session}
  inherent: [message]
  source: {status: unverified}

- id: drift
  name: Drift
  company: Salesloft
  entities: ["Drift.com, Inc."]
  ordinary_word: true
  kind: support
  purpose: Live chat
  role: processor
  established: US
  countries: [US]
  hosts: [drift.com, driftt.com, driftapi.com]
  packages:
    npm: [react-driftjs]
  globals: [driftt]
  cookies: [driftt_aid, drift_aid]
  inherent: [message]
  source: {status: unverified}

- id: livechat
  name: LiveChat
  ordinary_word: true
  kind: support
  purpose: Live chat
  role: processor
  established: PL
  hosts: [livechatinc.com, livechat.com]
  packages:
    npm: ["@livechat/widget-react", "@livechat/widget-vue", react-livechat]
  env: [LIVECHAT_LICENSE]
  globals: [LiveChatWidget, LC_API]
  cookies: [__lc_cid]
  cookie_durations: {__lc_cid: 3 years}
  inherent: [message]
  source: {status: unverified}

- id: tidio
  name: Tidio
  entities: [Tidio LLC]
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [tidio.co, tidio.com, tidiochat.com]
  env: [TIDIO_]
  globals: [tidioChatApi]
  inherent: [message]
  source: {status: unverified}

- id: zammad
  name: Zammad
  entities: [Zammad GmbH]
  kind: support
  purpose: Customer support
  role: processor
  established: DE
  hosting: either
  hosts: [zammad.com]
  packages:
    pypi: [zammad-py]
    composer: [zammad/zammad-api-client-php]
  imports:
    python: [zammad_py]
    php: [ZammadAPIClient]
  env: [ZAMMAD_]
  globals: [ZammadChat]
  inherent: [message]
  source: {status: unverified}

- id: servicenow
  name: ServiceNow
  entities: ["ServiceNow, Inc."]
  kind: support
  purpose: Service desk tickets
  role: processor
  established: US
  hosts: [service-now.com]
  packages:
    pypi: [pysnow, pysnc]
  imports:
    python: [pysnow, pysnc]
  env: [SERVICENOW_]
  inherent: [message]
  source: {status: unverified}

- id: pylon
  name: Pylon
  entities: ["Pylon Labs, Inc."]
  ordinary_word: true
  kind: support
  purpose: Customer support
  role: processor
  established: US
  countries: [US]
  hosts: [usepylon.com]
  env: [PYLON_APP_, PYLON_API_]
  globals: [Pylon]
  inherent: [message]
  source: {status: unverified}

- id: canny
  name: Canny
  ordinary_word: true
  kind: support
  purpose: Collecting product feedback
  role: processor
  established: US
  countries: [US]
  hosts: [canny.io]
  env: [CANNY_API_, CANNY_APP_, CANNY_PRIVATE_]
  globals: [Canny]
  inherent: [message]
  source: {status: unverified}

- id: featurebase
  name: Featurebase
  entities: [Cordnet OÜ]
  kind: support
  purpose: Collecting product feedback
  role: processor
  established: EE
  hosts: [featurebase.app]
  env: [FEATUREBASE_]
  globals: [Featurebase]
  inherent: [message]
  source: {status: unverified}

- id: gorgias
  name: Gorgias
  entities: [Gorgias Inc]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [gorgias.com, gorgias.chat, gorgias.io]
  env: [GORGIAS_]
  globals: [GorgiasChat]
  inherent: [message]
  source:
    status: read
    urls: ["https://help.heritageguitars.com/service-providers"]
    supports: [entity]

- id: kustomer
  name: Kustomer
  entities: ["Kustomer, LLC"]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [kustomerapp.com]
  env: [KUSTOMER_]
  globals: [Kustomer]
  inherent: [message]
  source: {status: unverified}

- id: gladly
  name: Gladly
  ordinary_word: true
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [gladly.com]
  env: [GLADLY_]
  inherent: [message]
  source: {status: unverified}

- id: dixa
  name: Dixa
  kind: support
  purpose: Customer support
  role: processor
  established: DK
  hosts: [dixa.io]
  env: [DIXA_]
  inherent: [message]
  source: {status: unverified}

- id: genesys-cloud
  name: Genesys Cloud
  company: Genesys
  kind: support
  purpose: Contact centre
  role: processor
  established: US
  hosts: [mypurecloud.com, mypurecloud.ie, mypurecloud.de, pure.cloud]
  packages:
    npm: [purecloud-platform-client-v2]
    pypi: [purecloudplatformclientv2]
  imports:
    python: [PureCloudPlatformClientV2]
  env: [GENESYS_]
  inherent: [message]
  source: {status: unverified}

- id: liveperson
  name: LivePerson
  ordinary_word: true
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [liveperson.net, lpsnmedia.net]
  env: [LIVEPERSON_]
  globals: [lpTag]
  cookies: [LPVID, "LPSID-*"]
  inherent: [message]
  source: {status: unverified}

- id: olark
  name: Olark
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [olark.com]
  env: [OLARK_]
  globals: [olark]
  cookies: [hblid, wcsid, olfsk]
  inherent: [message]
  source: {status: unverified}

- id: smartsupp
  name: Smartsupp
  kind: support
  purpose: Live chat
  role: processor
  established: CZ
  hosts: [smartsupp.com, smartsuppchat.com]
  env: [SMARTSUPP_]
  globals: [smartsupp, _smartsupp]
  cookies: [ssupp.vid, ssupp.visits]
  inherent: [message]
  source: {status: unverified}

- id: jivochat
  name: JivoChat
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [jivosite.com, jivochat.com]
  globals: [jivo_api]
  inherent: [message]
  source: {status: unverified}

- id: userlike
  name: Userlike
  kind: support
  purpose: Live chat
  role: processor
  established: DE
  hosts: [userlike.com]
  packages:
    npm: ["@userlike/messenger"]
  env: [USERLIKE_]
  inherent: [message]
  source: {status: unverified}

- id: chatra
  name: Chatra
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [chatra.io]
  packages:
    npm: ["@chatra/chatra"]
  env: [CHATRA_]
  globals: [ChatraID]
  inherent: [message]
  source: {status: unverified}

- id: channel-talk
  name: Channel Talk
  ordinary_word: true
  kind: support
  purpose: Live chat
  role: processor
  established: KR
  hosts: [channel.io]
  packages:
    npm: ["@channel.io/*", react-channel-plugin]
  globals: [ChannelIO]
  inherent: [message]
  source: {status: unverified}

- id: trengo
  name: Trengo
  kind: support
  purpose: Customer support
  role: processor
  established: NL
  hosts: [trengo.com, trengo.eu]
  env: [TRENGO_]
  inherent: [message]
  source: {status: unverified}

- id: helpshift
  name: Helpshift
  entities: ["Helpshift, Inc."]
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [helpshift.com]
  env: [HELPSHIFT_]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/helpshift.json"]
    supports: [entity]

- id: helpcrunch
  name: HelpCrunch
  kind: support
  purpose: Live chat
  role: processor
  established: US
  hosts: [helpcrunch.com]
  env: [HELPCRUNCH_]
  globals: [HelpCrunch]
  inherent: [message]
  source: {status: unverified}

- id: ada-support
  name: Ada Support
  ordinary_word: true
  kind: support
  purpose: Automated customer support
  role: processor
  established: CA
  hosts: [ada.support]
  packages:
    npm: ["@ada-support/*"]
  globals: [adaEmbed]
  inherent: [message]
  source: {status: unverified}

- id: devrev
  name: DevRev
  kind: support
  purpose: Customer support
  role: processor
  established: US
  hosts: [devrev.ai]
  packages:
    npm: ["@devrev/typescript-sdk"]
  env: [DEVREV_]
  inherent: [message]
  source: {status: unverified}

- id: deskpro
  name: Deskpro
  kind: support
  purpose: Customer support
  role: processor
  established: GB
  hosting: either
  hosts: [deskpro.com]
  env: [DESKPRO_]
  inherent: [message]
  source: {status: unverified}

- id: topdesk
  name: TOPdesk
  ordinary_word: true
  kind: support
  purpose: Service desk
  role: processor
  established: NL
  hosting: either
  hosts: [topdesk.net]
  env: [TOPDESK_]
  inherent: [message]
  source: {status: unverified}

- id: gleap
  name: Gleap
  kind: support
  purpose: Feedback and support
  role: processor
  established: AT
  hosts: [gleap.io]
  packages:
    npm: [gleap, react-native-gleapsdk]
  env: [GLEAP_]
  globals: [Gleap]
  inherent: [message]
  source: {status: unverified}

- id: marker-io
  name: Marker.io
  kind: support
  purpose: Collecting bug reports
  role: processor
  established: BE
  hosts: [marker.io]
  packages:
    npm: ["@marker.io/*"]
  inherent: [message]
  source: {status: unverified}

- id: userback
  name: Userback
  ordinary_word: true
  kind: support
  purpose: Collecting feedback
  role: processor
  established: AU
  hosts: [userback.io]
  packages:
    npm: ["@userback/*"]
  env: [USERBACK_]
  globals: [Userback]
  inherent: [message]
  source: {status: unverified}

- id: usersnap
  name: Usersnap
  kind: support
  purpose: Collecting feedback
  role: processor
  established: AT
  hosts: [usersnap.com]
  packages:
    npm: ["@usersnap/browser"]
  env: [USERSNAP_]
  inherent: [message]
  source: {status: unverified}

- id: uservoice
  name: UserVoice
  ordinary_word: true
  kind: support
  purpose: Collecting feedback
  role: processor
  established: US
  hosts: [uservoice.com]
  env: [USERVOICE_]
  globals: [UserVoice]
  inherent: [message]
  source: {status: unverified}

- id: productboard
  name: Productboard
  ordinary_word: true
  kind: support
  purpose: Collecting feedback
  role: processor
  established: US
  hosts: [productboard.com]
  env: [PRODUCTBOARD_]
  inherent: [message]
  source: {status: unverified}

- id: beamer
  name: Beamer
  ordinary_word: true
  kind: support
  purpose: Announcing product changes
  role: processor
  established: US
  hosts: [getbeamer.com]
  globals: [beamer_config]
  source: {status: unverified}

- id: typeform
  name: Typeform
  entities: ["TYPEFORM, S.L."]
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: ES
  countries: [US]
  hosts: [typeform.com]
  regional_hosts:
    api.eu.typeform.com: EU
  packages:
    npm: ["@typeform/*"]
    pypi: [typeform]
  imports:
    python: [typeform]
  env: [TYPEFORM_]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/typeform.json"]
    supports: [entity]

- id: tally
  name: Tally
  entities: [Tally BV]
  ordinary_word: true
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: BE
  countries: [EU]
  hosts: [tally.so]
  packages:
    npm: [react-tally]
  env: [TALLY_FORM_]
  globals: [Tally]
  inherent: [message]
  source: {status: unverified}

- id: jotform
  name: Jotform
  entities: [Jotform Inc.]
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: US
  hosts: [jotform.com, jotfor.ms]
  regional_hosts:
    eu-api.jotform.com: EU
    eu.jotform.com: EU
  packages:
    npm: [jotform, jotform-react]
  env: [JOTFORM_]
  inherent: [message]
  source: {status: unverified}

- id: formspree
  name: Formspree
  entities: ["Formspree, Inc."]
  kind: forms
  purpose: Receiving form submissions
  role: processor
  established: US
  countries: [US]
  hosts: [formspree.io]
  packages:
    npm: ["@formspree/*"]
  env: [FORMSPREE_]
  inherent: [message]
  source: {status: unverified}

- id: web3forms
  name: Web3Forms
  kind: forms
  purpose: Receiving form submissions
  role: unknown
  established: IN
  hosts: [web3forms.com]
  packages:
    npm: ["@web3forms/react"]
  env: [WEB3FORMS_]
  inherent: [message]
  source: {status: unverified}

- id: formbricks
  name: Formbricks
  entities: [Formbricks GmbH]
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: DE
  countries: [DE]
  hosting: either
  hosts: [formbricks.com]
  packages:
    npm: ["@formbricks/js", "@formbricks/react-native"]
  env: [FORMBRICKS_]
  globals: [formbricks]
  inherent: [message]
  source: {status: unverified}

- id: surveymonkey
  name: SurveyMonkey
  entities: [SurveyMonkey Inc.]
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: US
  countries: [US]
  hosts: [surveymonkey.com, surveymonkey.co.uk, surveymonkey.net]
  env: [SURVEYMONKEY_, SURVEY_MONKEY_]
  inherent: [message]
  source: {status: unverified}

- id: qualtrics
  name: Qualtrics
  entities: ["Qualtrics, LLC"]
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: US
  hosts: [qualtrics.com]
  env: [QUALTRICS_]
  globals: [QSI]
  inherent: [message]
  source: {status: unverified}

- id: smartsurvey
  name: SmartSurvey
  kind: forms
  purpose: Forms and surveys
  role: processor
  established: GB
  countries: [GB]
  hosts: [smartsurvey.co.uk, smartsurvey.io]
  env: [SMARTSURVEY_, SMART_SURVEY_]
  inherent: [message]
  source: {status: unverified}

- id: trustpilot
  name: Trustpilot
  entities: [Trustpilot A/S]
  kind: forms
  purpose: Collecting and showing reviews
  role: mixed
  established: DK
  hosts: [trustpilot.com]
  packages:
    npm: [trustpilot]
  env: [TRUSTPILOT_]
  globals: [Trustpilot]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/trustpilot.json"]
    supports: [entity]

- id: survicate
  name: Survicate
  kind: forms
  purpose: Surveys
  role: processor
  established: PL
  hosts: [survicate.com]
  packages:
    npm: ["@survicate/*"]
  env: [SURVICATE_]
  globals: [_sva]
  inherent: [message]
  source: {status: unverified}

- id: sprig
  name: Sprig
  ordinary_word: true
  kind: forms
  purpose: Surveys
  role: processor
  established: US
  hosts: [sprig.com]
  packages:
    npm: ["@sprig-technologies/*"]
  env: [SPRIG_ENVIRONMENT_]
  inherent: [message]
  source: {status: unverified}

- id: refiner
  name: Refiner
  ordinary_word: true
  kind: forms
  purpose: Surveys
  role: processor
  established: FR
  hosts: [refiner.io]
  packages:
    npm: [refiner-js]
  globals: [_refiner]
  inherent: [message]
  source: {status: unverified}

- id: delighted
  name: Delighted
  company: Qualtrics
  ordinary_word: true
  kind: forms
  purpose: Surveys
  role: processor
  established: US
  hosts: [delighted.com]
  packages:
    npm: [delighted]
    pypi: [delighted]
  imports:
    python: [delighted]
  env: [DELIGHTED_]
  inherent: [message]
  source: {status: unverified}

- id: medallia
  name: Medallia
  kind: forms
  purpose: Surveys
  role: processor
  established: US
  hosts: [medallia.com, medallia.eu, kampyle.com]
  env: [MEDALLIA_]
  inherent: [message]
  source: {status: unverified}

- id: alchemer
  name: Alchemer
  aliases: [SurveyGizmo]
  kind: forms
  purpose: Surveys
  role: processor
  established: US
  hosts: [alchemer.com, alchemer.eu, surveygizmo.com]
  env: [ALCHEMER_, SURVEYGIZMO_]
  inherent: [message]
  source: {status: unverified}

- id: formstack
  name: Formstack
  ordinary_word: true
  kind: forms
  purpose: Hosted forms
  role: processor
  established: US
  hosts: [formstack.com]
  env: [FORMSTACK_]
  inherent: [message]
  source: {status: unverified}

- id: fillout
  name: Fillout
  ordinary_word: true
  kind: forms
  purpose: Hosted forms
  role: processor
  established: US
  hosts: [fillout.com]
  packages:
    npm: ["@fillout/*"]
  env: [FILLOUT_API_]
  inherent: [message]
  source: {status: unverified}

- id: paperform
  name: Paperform
  ordinary_word: true
  kind: forms
  purpose: Hosted forms
  role: processor
  established: AU
  hosts: [paperform.co]
  env: [PAPERFORM_]
  inherent: [message]
  source: {status: unverified}

- id: formspark
  name: Formspark
  kind: forms
  purpose: Receiving form submissions
  role: processor
  established: BE
  hosts: [submit-form.com, formspark.io]
  packages:
    npm: ["@formspark/*"]
  env: [FORMSPARK_]
  inherent: [message]
  source: {status: unverified}

- id: wufoo
  name: Wufoo
  company: SurveyMonkey
  kind: forms
  purpose: Hosted forms
  role: processor
  established: US
  hosts: [wufoo.com]
  env: [WUFOO_]
  inherent: [message]
  source: {status: unverified}

- id: yotpo
  name: Yotpo
  entities: [Yotpo Ltd.]
  kind: forms
  purpose: Customer reviews
  role: processor
  established: IL
  hosts: [yotpo.com]
  env: [YOTPO_]
  inherent: [message]
  source: {status: unverified}

- id: bazaarvoice
  name: Bazaarvoice
  entities: ["Bazaarvoice, Inc."]
  kind: forms
  purpose: Customer reviews
  role: processor
  established: US
  hosts: [bazaarvoice.com]
  env: [BAZAARVOICE_]
  cookies: [BVBRANDID, BVBRANDSID]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/bazaarvoice.json"]
    supports: [entity]

- id: feefo
  name: Feefo
  kind: forms
  purpose: Customer reviews
  role: processor
  established: GB
  hosts: [feefo.com]
  env: [FEEFO_]
  inherent: [message]
  source: {status: unverified}

- id: trusted-shops
  name: Trusted Shops
  entities: [Trusted Shops SE]
  ordinary_word: true
  kind: forms
  purpose: Customer reviews
  role: unknown
  established: DE
  hosts: [trustedshops.com, etrusted.com]
  inherent: [message]
  source: {status: unverified}

- id: learnosity
  name: Learnosity
  kind: forms
  purpose: Online assessments
  role: processor
  established: IE
  hosts: [learnosity.com]
  packages:
    pypi: [learnosity-sdk]
  imports:
    python: [learnosity_sdk]
  env: [LEARNOSITY_]
  inherent: [message]
  source: {status: unverified}

- id: calendly
  name: Calendly
  entities: [Calendly LLC]
  kind: scheduling
  purpose: Booking meetings
  role: processor
  established: US
  countries: [US]
  hosts: [calendly.com]
  packages:
    npm: [react-calendly, vue-calendly]
  drivers:
    oauth: [calendly]
  env: [CALENDLY_]
  globals: [Calendly]
  inherent: [name, email]
  source: {status: unverified}

- id: cal-com
  name: Cal.com
  entities: ["Cal.com, Inc."]
  kind: scheduling
  purpose: Booking meetings
  role: processor
  established: US
  hosting: either
  hosts: [cal.com, cal.eu]
  regional_hosts:
    cal.eu: EU
  packages:
    npm: ["@calcom/embed-react", "@calcom/embed-core", "@calcom/embed-snippet", "@calcom/atoms"]
  env: [CALCOM_, CAL_COM_]
  inherent: [name, email]
  source: {status: unverified}

- id: cronofy
  name: Cronofy
  entities: [Cronofy Limited]
  kind: scheduling
  purpose: Synchronising calendars
  role: processor
  established: GB
  hosts: [cronofy.com]
  regional_hosts:
    api-uk.cronofy.com: GB
    api-de.cronofy.com: DE
  packages:
    npm: [cronofy, cronofy-elements]
    pypi: [pycronofy]
  imports:
    python: [pycronofy]
  env: [CRONOFY_]
  inherent: [name, email]
  source: {status: unverified}

- id: eventbrite
  name: Eventbrite
  entities: ["Eventbrite, Inc."]
  kind: scheduling
  purpose: Event registration and tickets
  role: mixed
  established: US
  countries: [US]
  hosts: [eventbrite.com, eventbrite.co.uk, eventbriteapi.com]
  packages:
    npm: [eventbrite]
    pypi: [eventbrite]
  imports:
    python: [eventbrite]
  drivers:
    oauth: [eventbrite]
  env: [EVENTBRITE_]
  globals: [EBWidgets]
  inherent: [name, email]
  source: {status: unverified}

- id: acuity-scheduling
  name: Acuity Scheduling
  company: Squarespace
  kind: scheduling
  purpose: Booking appointments
  role: processor
  established: US
  hosts: [acuityscheduling.com]
  packages:
    npm: [acuityscheduling]
  inherent: [name, email]
  source: {status: unverified}

- id: savvycal
  name: SavvyCal
  kind: scheduling
  purpose: Booking meetings
  role: processor
  established: US
  hosts: [savvycal.com]
  env: [SAVVYCAL_]
  inherent: [name, email]
  source: {status: unverified}

- id: chili-piper
  name: Chili Piper
  kind: scheduling
  purpose: Booking meetings
  role: processor
  established: US
  hosts: [chilipiper.com]
  globals: [ChiliPiper]
  inherent: [name, email]
  source: {status: unverified}

- id: luma-events
  name: Luma Events
  kind: scheduling
  purpose: Event registration
  role: unknown
  established: US
  hosts: [lu.ma, public-api.luma.com]
  inherent: [name, email]
  source: {status: unverified}

- id: pretix
  name: pretix
  kind: scheduling
  purpose: Selling tickets
  role: processor
  established: DE
  hosting: either
  hosts: [pretix.eu]
  env: [PRETIX_API_]
  inherent: [name, email]
  source: {status: unverified}

- id: ticket-tailor
  name: Ticket Tailor
  kind: scheduling
  purpose: Selling tickets
  role: processor
  established: GB
  hosts: [tickettailor.com]
  env: [TICKET_TAILOR_]
  inherent: [name, email]
  source: {status: unverified}
