# Marketing, CRM and enrichment services.

- id: bitly
  name: Bitly
  entities: [Bitly Europe GmbH]
  kind: marketing
  purpose: Shortening links
  role: unknown
  established: US
  hosts: [api-ssl.bitly.com, api.bitly.com]
  packages:
    npm: [bitly]
  env: [BITLY_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/bitly.json"]
    supports: [entity]

- id: mailchimp
  name: Mailchimp
  company: Intuit
  entities: [The Rocket Science Group LLC]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [mailchimp.com, list-manage.com, chimpstatic.com, eepurl.com]
  packages:
    npm: ["@mailchimp/mailchimp_marketing", mailchimp-api-v3, mailchimp, react-mailchimp-subscribe, gatsby-plugin-mailchimp]
    pypi: [mailchimp-marketing, mailchimp3, mailchimp]
    composer: [mailchimp/marketing, drewm/mailchimp-api, mailchimp/mailchimp]
    gem: [gibbon, MailchimpMarketing]
    go: [github.com/hanzoai/gochimp3]
    nuget: [MailChimp.Net.V3]
  imports:
    python: [mailchimp_marketing, mailchimp3, mailchimp]
    php: [MailchimpMarketing, 'DrewM\MailChimp', Mailchimp]
    ruby: [Gibbon, MailchimpMarketing]
    csharp: [MailChimp.Net]
  drivers:
    oauth: [mailchimp]
  env: [MAILCHIMP_]
  inherent: [email]
  source:
    status: read
    urls: ["https://mailchimp.com/es/help/mailchimp-european-data-transfers"]
    supports: [role, entity, regions]

- id: brevo
  name: Brevo
  entities: [Sendinblue SAS]
  aliases: [Sendinblue]
  kind: marketing
  purpose: Sending e-mail and marketing campaigns
  role: processor
  established: FR
  countries: [EU]
  hosts: [brevo.com, sendinblue.com, sibforms.com, sibautomation.com]
  packages:
    npm: ["@getbrevo/*", sib-api-v3-sdk, "@sendinblue/client", nodemailer-brevo-transport, nodemailer-sendinblue-transport]
    pypi: [sib-api-v3-sdk, brevo-python]
    composer: [getbrevo/brevo-php, sendinblue/api-v3-sdk, symfony/brevo-mailer, symfony/sendinblue-mailer, symfony/brevo-notifier]
    gem: [brevo, sib-api-v3-sdk]
    go: [github.com/getbrevo/brevo-go, github.com/sendinblue/APIv3-go-library]
    maven: ["com.sendinblue:*", "com.brevo:*"]
    nuget: [sib_api_v3_sdk, brevo_csharp]
  imports:
    python: [sib_api_v3_sdk, brevo_python, brevo, anymail.backends.brevo, anymail.backends.sendinblue]
    php: [Brevo, SendinBlue, 'Symfony\Component\Mailer\Bridge\Brevo', 'Symfony\Component\Mailer\Bridge\Sendinblue']
    ruby: [Brevo, SibApiV3Sdk]
    java: [sibApi, sibModel, brevoApi, brevoModel]
  drivers:
    mail: [brevo, sendinblue]
  env: [BREVO_, SENDINBLUE_, SIB_API_]
  globals: [sendinblue, BrevoConversations]
  cookies: [sib_cuid]
  inherent: [email]
  source:
    status: read
    urls: ["https://www.brevo.com/fr/legal/termsofuse", "https://help.brevo.com/hc/en-us/articles/360001258744-How-does-Brevo-comply-with-the-GDPR", "https://www.flowconsent.com/en/services/marketing/sendinblue"]
    supports: [role, entity, regions]

- id: loops
  name: Loops
  entities: [Astrodon Corporation]
  ordinary_word: true
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [loops.so]
  packages:
    npm: [loops]
  imports:
    js: [next-auth/providers/loops]
  env: [LOOPS_]
  inherent: [email]
  source: {status: unverified}

- id: klaviyo
  name: Klaviyo
  entities: ["Klaviyo, Inc."]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [klaviyo.com]
  packages:
    npm: [klaviyo-api, klaviyo-node]
    pypi: [klaviyo-api, klaviyo]
    composer: ["klaviyo/*"]
    gem: [klaviyo-api-sdk]
  imports:
    python: [klaviyo_api, klaviyo]
    php: [KlaviyoAPI, Klaviyo]
    ruby: [KlaviyoAPI]
  env: [KLAVIYO_]
  globals: [klaviyo, _learnq]
  cookies: [__kla_id]
  cookie_durations: {__kla_id: 2 years}
  inherent: [email]
  source:
    status: read
    urls: ["https://www.klaviyo.com/legal/privacy/privacy-faq-and-transparency-report", "https://www.klaviyo.com/legal/privacy-faqs"]
    supports: [role, entity, regions]

- id: customer-io
  name: Customer.io
  entities: ["Peaberry Software, Inc."]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [customer.io, customeriomail.com]
  regional_hosts:
    track-eu.customer.io: EU
    api-eu.customer.io: EU
    cdp-eu.customer.io: EU
  packages:
    npm: [customerio-node, customerio-reactnative, "@customerio/*"]
    pypi: [customerio]
    composer: [printu/customerio]
    gem: [customerio]
    go: [github.com/customerio/go-customerio]
  imports:
    python: [customerio]
    php: [Customerio]
    ruby: [Customerio]
  env: [CUSTOMERIO_, CUSTOMER_IO_]
  globals: [_cio, cioanalytics]
  cookies: [_cioid, _cioanonid]
  cookie_durations: {_cioid: 1 year, _cioanonid: 1 year}
  inherent: [email]
  source: {status: unverified}

- id: kit
  name: Kit
  aliases: [ConvertKit]
  ordinary_word: true
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [convertkit.com, kit.com, ck.page]
  packages:
    npm: [convertkit-react]
  env: [CONVERTKIT_, CONVERT_KIT_]
  inherent: [email]
  source: {status: unverified}

- id: mailerlite
  name: MailerLite
  entities: ["MailerLite, Inc."]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [EU]
  hosts: [mailerlite.com, mlcdn.com]
  packages:
    npm: ["@mailerlite/*", mailerlite-api-v2-node]
    pypi: [mailerlite]
    composer: ["mailerlite/*"]
    gem: [mailerlite-ruby]
  imports:
    python: [mailerlite]
    php: [MailerLite, MailerLiteApi]
    ruby: [MailerLite]
  env: [MAILERLITE_, MAILER_LITE_]
  inherent: [email]
  source: {status: unverified}

- id: activecampaign
  name: ActiveCampaign
  entities: ["ActiveCampaign, LLC"]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  hosts: [activecampaign.com, api-us1.com, activehosted.com, app-us1.com]
  packages:
    npm: [activecampaign]
    composer: [activecampaign/api-php]
  imports:
    php: [ActiveCampaign]
  env: [ACTIVECAMPAIGN_, ACTIVE_CAMPAIGN_]
  cookies: [ac_enable_tracking]
  cookie_durations: {ac_enable_tracking: 29 days}
  inherent: [email]
  source: {status: unverified}

- id: campaign-monitor
  name: Campaign Monitor
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: AU
  hosts: [createsend.com, createsend1.com, campaignmonitor.com]
  packages:
    npm: [createsend-node]
    pypi: [createsend]
    composer: [campaignmonitor/createsend-php]
    gem: [createsend]
  imports:
    python: [createsend]
    php: [CS_REST_Subscribers, CS_REST_Lists, CS_REST_Campaigns]
    ruby: [CreateSend]
  env: [CAMPAIGN_MONITOR_, CAMPAIGNMONITOR_]
  inherent: [email]
  source: {status: unverified}

- id: braze
  name: Braze
  entities: ["Braze, Inc."]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  hosts: [braze.com, braze.eu, appboycdn.com, appboy.com]
  regional_hosts:
    braze.eu: EU
  packages:
    npm: ["@braze/*", braze-api]
  env: [BRAZE_]
  globals: [braze, appboy]
  cookies: ["ab.storage.*"]
  inherent: [user_id, behaviour]
  source:
    status: read
    urls: ["https://github.com/braze-inc/braze-web-sdk/blob/67090082d532/LICENSE"]
    supports: [entity]

- id: iterable
  name: Iterable
  entities: ["Iterable, Inc."]
  ordinary_word: true
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [iterable.com]
  regional_hosts:
    api.eu.iterable.com: EU
  packages:
    npm: ["@iterable/*"]
  env: [ITERABLE_API_]
  inherent: [email]
  source: {status: unverified}

- id: marketo
  name: Marketo
  company: Adobe
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  hosts: [marketo.com, marketo.net, mktorest.com, mktoresp.com]
  packages:
    npm: [node-marketo-rest]
    pypi: [marketorestpython]
  imports:
    python: [marketorestpython]
  env: [MARKETO_]
  globals: [Munchkin, MktoForms2]
  cookies: [_mkto_trk]
  cookie_durations: {_mkto_trk: 729 days}
  inherent: [email]
  source: {status: unverified}

- id: beehiiv
  name: beehiiv
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [beehiiv.com]
  packages:
    npm: ["@beehiiv/sdk"]
  env: [BEEHIIV_]
  inherent: [email]
  source: {status: unverified}

- id: buttondown
  name: Buttondown
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [buttondown.email, buttondown.com]
  env: [BUTTONDOWN_]
  inherent: [email]
  source: {status: unverified}

- id: emailoctopus
  name: EmailOctopus
  entities: [Three Hearts Digital Ltd]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: GB
  hosts: [emailoctopus.com, eocampaign1.com]
  env: [EMAILOCTOPUS_, EMAIL_OCTOPUS_]
  inherent: [email]
  source: {status: unverified}

- id: dotdigital
  name: Dotdigital
  aliases: [dotmailer]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: GB
  hosts: [dotdigital.com, dotmailer.com, trackedlink.net]
  packages:
    composer: [dotdigital/dotdigital-php]
  imports:
    php: [Dotdigital]
  env: [DOTDIGITAL_, DOTMAILER_]
  inherent: [email]
  source: {status: unverified}

- id: constant-contact
  name: Constant Contact
  entities: ["Constant Contact, Inc."]
  kind: marketing
  purpose: Newsletters and marketing campaigns
  role: processor
  established: US
  countries: [US]
  hosts: [constantcontact.com, api.cc.email, ctctcdn.com]
  packages:
    composer: [constantcontact/constantcontact]
  imports:
    php: [Ctct]
  env: [CONSTANT_CONTACT_, CONSTANTCONTACT_]
  inherent: [email]
  source: {status: unverified}

- id: drip
  name: Drip
  ordinary_word: true
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [getdrip.com]
  packages:
    npm: [drip-nodejs]
  env: [DRIP_API_, DRIP_ACCOUNT_]
  inherent: [email]
  source: {status: unverified}

- id: aweber
  name: AWeber
  kind: marketing
  purpose: Newsletters
  role: processor
  established: US
  hosts: [aweber.com]
  env: [AWEBER_]
  inherent: [email]
  source: {status: unverified}

- id: getresponse
  name: GetResponse
  entities: [GetResponse S.A.]
  kind: marketing
  purpose: Newsletters
  role: processor
  established: PL
  hosts: [getresponse.com]
  env: [GETRESPONSE_]
  inherent: [email]
  source: {status: unverified}

- id: substack
  name: Substack
  entities: [Substack Inc.]
  kind: marketing
  purpose: Newsletters
  role: unknown
  established: US
  hosts: [substack.com, substackcdn.com]
  source: {status: unverified}

- id: listmonk
  name: listmonk
  kind: marketing
  purpose: Newsletters
  role: unknown
  hosting: self
  env: [LISTMONK_]
  inherent: [email]
  source: {status: unverified}

- id: bloomreach
  name: Bloomreach
  aliases: [Exponea]
  kind: marketing
  purpose: Product search and marketing
  role: processor
  established: US
  hosts: [bloomreach.io, brsrvr.com, dxpapi.com, exponea.com]
  packages:
    npm: ["@bloomreach/*", react-native-exponea-sdk]
  env: [BLOOMREACH_, EXPONEA_]
  cookies: [__exponea_etc__, __exponea_time2__]
  cookie_durations: {__exponea_etc__: 3 years, __exponea_time2__: 1 day}
  inherent: [behaviour]
  source: {status: unverified}

- id: clevertap
  name: CleverTap
  entities: [WizRocket Inc.]
  kind: marketing
  purpose: Customer engagement
  role: processor
  established: US
  hosts: [clevertap.com, clevertap-prod.com, wzrkt.com]
  packages:
    npm: [clevertap, clevertap-web-sdk, clevertap-react-native]
  env: [CLEVERTAP_]
  globals: [clevertap]
  cookies: ["WZRK_*"]
  inherent: [behaviour]
  source: {status: unverified}

- id: moengage
  name: MoEngage
  kind: marketing
  purpose: Customer engagement
  role: processor
  established: US
  hosts: [moengage.com]
  packages:
    npm: ["@moengage/*", react-native-moengage]
  env: [MOENGAGE_]
  globals: [Moengage]
  inherent: [behaviour]
  source: {status: unverified}

- id: webengage
  name: WebEngage
  kind: marketing
  purpose: Customer engagement
  role: processor
  established: IN
  hosts: [webengage.com]
  packages:
    npm: [react-native-webengage]
  env: [WEBENGAGE_]
  globals: [webengage]
  inherent: [behaviour]
  source: {status: unverified}

- id: insider
  name: Insider
  ordinary_word: true
  kind: marketing
  purpose: Customer engagement
  role: processor
  established: TR
  hosts: [useinsider.com]
  packages:
    npm: [react-native-insider]
  inherent: [behaviour]
  source: {status: unverified}

- id: emarsys
  name: Emarsys
  company: SAP
  kind: marketing
  purpose: Customer engagement
  role: processor
  established: AT
  hosts: [emarsys.net, scarabresearch.com]
  env: [EMARSYS_]
  inherent: [email]
  source: {status: unverified}

- id: sailthru
  name: Sailthru
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [sailthru.com, sail-horizon.com]
  packages:
    npm: [sailthru-client]
    pypi: [sailthru-client]
  imports:
    python: [sailthru]
  env: [SAILTHRU_]
  cookies: [sailthru_content, sailthru_pageviews, sailthru_visitor]
  cookie_durations: {sailthru_content: 1 year, sailthru_pageviews: 30 minutes, sailthru_visitor: 1 year}
  inherent: [email]
  source: {status: unverified}

- id: oracle-eloqua
  name: Oracle Eloqua
  company: Oracle
  aliases: [Eloqua]
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [eloqua.com, en25.com]
  env: [ELOQUA_]
  globals: [_elqQ]
  cookies: [ELOQUA]
  cookie_durations: {ELOQUA: 13 months}
  inherent: [email]
  source: {status: unverified}

- id: omnisend
  name: Omnisend
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: GB
  hosts: [omnisend.com, omnisnippet1.com]
  env: [OMNISEND_]
  globals: [omnisend]
  cookies: [omnisendSessionID, omnisendContactID]
  inherent: [email]
  source: {status: unverified}

- id: attentive
  name: Attentive
  ordinary_word: true
  kind: marketing
  purpose: Marketing text messages
  role: processor
  established: US
  hosts: [attentivemobile.com, attn.tv]
  env: [ATTENTIVE_API_]
  inherent: [phone]
  source: {status: unverified}

- id: moosend
  name: Moosend
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: GB
  hosts: [moosend.com]
  env: [MOOSEND_]
  inherent: [email]
  source: {status: unverified}

- id: cleverreach
  name: CleverReach
  entities: [CleverReach GmbH & Co. KG]
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: DE
  hosts: [cleverreach.com, cleverreach.de]
  env: [CLEVERREACH_]
  inherent: [email]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/cleverreach.json"]
    supports: [entity]

- id: rapidmail
  name: rapidmail
  entities: [rapidmail GmbH]
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: DE
  hosts: [emailsys.net, rapidmail.de]
  env: [RAPIDMAIL_]
  inherent: [email]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/rapidmail.json"]
    supports: [entity]

- id: sendpulse
  name: SendPulse
  ordinary_word: true
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [sendpulse.com]
  packages:
    npm: [sendpulse-api]
    pypi: [pysendpulse]
    composer: [sendpulse/rest-api]
  imports:
    python: [pysendpulse]
    php: [Sendpulse]
  env: [SENDPULSE_]
  inherent: [email]
  source: {status: unverified}

- id: flodesk
  name: Flodesk
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [flodesk.com]
  env: [FLODESK_]
  inherent: [email]
  source: {status: unverified}

- id: bento
  name: Bento
  ordinary_word: true
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: AU
  hosts: [bentonow.com]
  packages:
    npm: ["@bentonow/*"]
  env: [BENTO_SITE_]
  inherent: [email]
  source: {status: unverified}

- id: ortto
  name: Ortto
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: AU
  hosts: [ortto.com, ap3api.com]
  env: [ORTTO_]
  inherent: [email]
  source: {status: unverified}

- id: userlist
  name: Userlist
  ordinary_word: true
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: US
  hosts: [userlist.com]
  packages:
    npm: ["@userlist/*"]
  env: [USERLIST_PUSH_]
  inherent: [email]
  source: {status: unverified}

- id: laposta
  name: Laposta
  kind: marketing
  purpose: Marketing e-mail
  role: processor
  established: NL
  hosts: [laposta.nl]
  env: [LAPOSTA_]
  inherent: [email]
  source: {status: unverified}

- id: lemlist
  name: lemlist
  kind: marketing
  purpose: Sales e-mail
  role: processor
  established: FR
  hosts: [lemlist.com]
  env: [LEMLIST_]
  inherent: [email]
  source: {status: unverified}

- id: manychat
  name: Manychat
  ordinary_word: true
  kind: marketing
  purpose: Marketing by chat
  role: processor
  established: US
  hosts: [manychat.com]
  env: [MANYCHAT_]
  source: {status: unverified}

- id: action-network
  name: Action Network
  ordinary_word: true
  kind: marketing
  purpose: Campaign e-mail and petitions
  role: processor
  established: US
  hosts: [actionnetwork.org]
  env: [ACTION_NETWORK_]
  inherent: [email]
  source: {status: unverified}

- id: hubspot
  name: HubSpot
  entities: ["HubSpot, Inc."]
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  countries: [US]
  hosts: [hubspot.com, hubapi.com, hs-scripts.com, hsforms.com, hsforms.net, hs-analytics.net, hs-banner.com, hscollectedforms.net, hsadspixel.net, usemessages.com, hsappstatic.net]
  regional_hosts:
    js-eu1.hs-scripts.com: EU
    js-eu1.hsforms.net: EU
    api-eu1.hubapi.com: EU
    forms-eu1.hsforms.com: EU
  packages:
    npm: ["@hubspot/api-client", hubspot, react-hubspot-form, next-hubspot, "@aaronhayes/react-use-hubspot-form", gatsby-plugin-hubspot]
    pypi: [hubspot-api-client, hubspot3]
    composer: [hubspot/api-client, hubspot/hubspot-php, ryanwinchester/hubspot-php]
    gem: [hubspot-api-client, hubspot-ruby]
    nuget: [HubSpot.NET]
  imports:
    js: [next-auth/providers/hubspot]
    python: [hubspot, hubspot3]
    php: [HubSpot, 'SevenShores\Hubspot']
    ruby: [Hubspot]
  drivers:
    oauth: [hubspot]
  env: [HUBSPOT_]
  globals: [_hsq, _hsp, hbspt, HubSpotConversations]
  cookies: [hubspotutk, __hstc, __hssc, __hssrc]
  cookie_durations: {hubspotutk: 13 months, __hstc: 13 months, __hssc: 30 minutes, __hssrc: session}
  inherent: [email]
  source:
    status: read
    urls: ["https://product.hubspot.com/blog/developing-an-eu-data-center", "http://web.archive.org/web/20121130155843/http://www.hubspot.com/terms-of-service/"]
    supports: [entity, regions]

- id: salesforce
  name: Salesforce
  entities: ["Salesforce, Inc."]
  aliases: [Pardot, Salesforce Marketing Cloud]
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosts: [salesforce.com, force.com, salesforceliveagent.com, pardot.com, exacttarget.com, marketingcloudapis.com]
  packages:
    npm: [jsforce, "@jsforce/*", nforce, "@salesforce/core", passport-forcedotcom, fuel-rest, fuel-soap, sfmc-sdk]
    pypi: [simple-salesforce, django-salesforce, salesforce-bulk, salesforce-fuelsdk, salesforce-fuelsdk-sans]
    composer: [omniphx/forrest, developerforce/force.com-toolkit-for-php]
    gem: [restforce, omniauth-salesforce]
    go: [github.com/simpleforce/simpleforce]
    maven: ["com.force.api:*", "org.apache.camel:camel-salesforce"]
    nuget: [DeveloperForce.Force]
  imports:
    js: [next-auth/providers/salesforce]
    python: [simple_salesforce, salesforce, salesforce_bulk, allauth.socialaccount.providers.salesforce, social_core.backends.salesforce, FuelSDK]
    php: ['Omniphx\Forrest', SforceEnterpriseClient, SforcePartnerClient]
    ruby: [Restforce]
    java: [com.force.api, com.sforce]
    csharp: [Salesforce.Force]
  drivers:
    oauth: [salesforce]
  env: [SALESFORCE_, SFDC_, PARDOT_]
  globals: [embedded_svc, piAId]
  inherent: [name, email]
  source: {status: unverified}

- id: pipedrive
  name: Pipedrive
  entities: [Pipedrive OÜ]
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: EE
  hosts: [pipedrive.com]
  packages:
    npm: [pipedrive]
    pypi: [pipedrive-python-lib]
    composer: [pipedrive/pipedrive, devio/pipedrive]
  imports:
    python: [pipedrive]
    php: [Pipedrive, 'Devio\Pipedrive']
  drivers:
    oauth: [pipedrive]
  env: [PIPEDRIVE_]
  globals: [pipedriveLeadboosterConfig]
  inherent: [name, email]
  source: {status: unverified}

- id: zoho
  name: Zoho
  entities: [Zoho Corporation B.V.]
  aliases: [Zoho CRM]
  kind: crm
  purpose: CRM and business applications
  role: processor
  established: IN
  hosts: [zoho.com, zoho.eu, zoho.in, zohoapis.com, zohoapis.eu, zohoapis.in, zohopublic.com]
  regional_hosts:
    zoho.eu: EU
    zohoapis.eu: EU
    zoho.in: IN
    zohoapis.in: IN
  packages:
    npm: ["@zohocrm/*"]
    composer: ["zohocrm/*"]
  imports:
    js: [next-auth/providers/zoho]
    php: ['com\zoho\crm']
  drivers:
    oauth: [zoho]
  env: [ZOHO_]
  globals: [$zoho]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/zoho.json"]
    supports: [entity]

- id: attio
  name: Attio
  entities: [Attio Limited]
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: GB
  hosts: [attio.com]
  env: [ATTIO_]
  inherent: [name, email]
  source: {status: unverified}

- id: close
  name: Close
  aliases: [Close.com]
  ordinary_word: true
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  countries: [US]
  hosts: [close.com, close.io]
  packages:
    pypi: [closeio]
  imports:
    python: [closeio_api]
  env: [CLOSECOM_, CLOSEIO_, CLOSE_API_KEY]
  inherent: [name, email]
  source: {status: unverified}

- id: copper
  name: Copper
  ordinary_word: true
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosts: [api.copper.com, prosperworks.com]
  env: [COPPER_API_]
  source: {status: unverified}

- id: highlevel
  name: HighLevel
  aliases: [GoHighLevel]
  ordinary_word: true
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosts: [gohighlevel.com, leadconnectorhq.com, msgsndr.com]
  packages:
    npm: ["@gohighlevel/api-client"]
  env: [GOHIGHLEVEL_, GHL_]
  source: {status: unverified}

- id: keap
  name: Keap
  aliases: [Infusionsoft]
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosts: [infusionsoft.com, infusionsoft.app]
  packages:
    composer: [infusionsoft/php-sdk]
  imports:
    php: [Infusionsoft]
  env: [INFUSIONSOFT_, KEAP_]
  source: {status: unverified}

- id: capsule-crm
  name: Capsule CRM
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: GB
  hosts: [capsulecrm.com]
  source: {status: unverified}

- id: insightly
  name: Insightly
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosts: [insightly.com, insight.ly]
  env: [INSIGHTLY_]
  source: {status: unverified}

- id: teamleader
  name: Teamleader Focus
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: BE
  hosts: [teamleader.eu]
  source: {status: unverified}

- id: bitrix24
  name: Bitrix24
  kind: crm
  purpose: Managing customer relationships
  role: processor
  established: US
  hosting: either
  hosts: [bitrix24.com, bitrix24.eu, bitrix24.de]
  packages:
    npm: ["@bitrix24/b24jssdk"]
    pypi: [fast-bitrix24]
  imports:
    python: [fast_bitrix24]
  env: [BITRIX24_]
  source: {status: unverified}

- id: rd-station
  name: RD Station
  kind: crm
  purpose: Marketing and customer relationships
  role: processor
  established: BR
  hosts: [rd.services, rdstation.com.br, rdstation.com]
  env: [RDSTATION_, RD_STATION_]
  source: {status: unverified}

- id: salesloft
  name: Salesloft
  kind: crm
  purpose: Sales outreach
  role: processor
  established: US
  hosts: [salesloft.com]
  env: [SALESLOFT_]
  source: {status: unverified}

- id: outreach
  name: Outreach
  ordinary_word: true
  kind: crm
  purpose: Sales outreach
  role: processor
  established: US
  hosts: [outreach.io]
  source: {status: unverified}

- id: gainsight
  name: Gainsight
  entities: ["Gainsight, Inc."]
  kind: crm
  purpose: Customer success
  role: processor
  established: US
  hosts: [gainsightcloud.com, aptrinsic.com]
  env: [GAINSIGHT_]
  globals: [aptrinsic]
  source: {status: unverified}

- id: vitally
  name: Vitally
  ordinary_word: true
  kind: crm
  purpose: Customer success
  role: processor
  established: US
  hosts: [vitally.io, vitally-eu.io]
  env: [VITALLY_]
  source: {status: unverified}

- id: planhat
  name: Planhat
  kind: crm
  purpose: Customer success
  role: processor
  established: SE
  hosts: [planhat.com]
  env: [PLANHAT_]
  source: {status: unverified}

- id: churnzero
  name: ChurnZero
  kind: crm
  purpose: Customer success
  role: processor
  established: US
  hosts: [churnzero.net]
  env: [CHURNZERO_]
  globals: [ChurnZero]
  source: {status: unverified}

- id: blackbaud
  name: Blackbaud
  kind: crm
  purpose: Managing donors
  role: processor
  established: US
  hosts: [blackbaud.com]
  env: [BLACKBAUD_]
  source: {status: unverified}

- id: nationbuilder
  name: NationBuilder
  kind: crm
  purpose: Managing supporters
  role: processor
  established: US
  hosts: [nationbuilder.com]
  env: [NATIONBUILDER_]
  source: {status: unverified}

- id: clearbit
  name: Clearbit
  company: HubSpot
  entities: ["APIHub, Inc."]
  kind: enrichment
  purpose: Looking up details about people and companies
  role: mixed
  established: US
  countries: [US]
  hosts: [clearbit.com, clearbitjs.com, clearbitscripts.com]
  packages:
    npm: [clearbit]
    pypi: [clearbit]
    gem: [clearbit]
  imports:
    python: [clearbit]
    ruby: [Clearbit]
  env: [CLEARBIT_]
  source: {status: unverified}

- id: apollo-io
  name: Apollo.io
  entities: [ZenLeads Inc.]
  kind: enrichment
  purpose: Looking up details about people and companies
  role: mixed
  established: US
  countries: [US]
  hosts: [apollo.io]
  env: [APOLLO_IO_, APOLLOIO_]
  inherent: [email]
  source: {status: unverified}

- id: hunter
  name: Hunter
  entities: ["Hunter Web Services, Inc."]
  aliases: [Hunter.io]
  ordinary_word: true
  kind: enrichment
  purpose: Looking up details about people and companies
  role: mixed
  established: US
  hosts: [hunter.io]
  packages:
    pypi: [pyhunter]
  imports:
    python: [pyhunter]
  env: [HUNTER_API_, HUNTER_IO_]
  inherent: [email]
  source: {status: unverified}

- id: people-data-labs
  name: People Data Labs
  kind: enrichment
  purpose: Looking up details about people and companies
  role: controller
  established: US
  countries: [US]
  hosts: [peopledatalabs.com]
  packages:
    npm: [peopledatalabs]
    pypi: [peopledatalabs]
  imports:
    python: [peopledatalabs]
  env: [PDL_API_, PEOPLE_DATA_LABS_]
  inherent: [email]
  source: {status: unverified}

- id: fullcontact
  name: FullContact
  kind: enrichment
  purpose: Looking up details about people and companies
  role: unknown
  established: US
  countries: [US]
  hosts: [fullcontact.com]
  packages:
    npm: [fullcontact]
  env: [FULLCONTACT_]
  inherent: [email]
  source: {status: unverified}

- id: zoominfo
  name: ZoomInfo
  entities: ["Zoom Information, Inc."]
  kind: enrichment
  purpose: Looking up details about people and companies
  role: controller
  established: US
  countries: [US]
  hosts: [zoominfo.com, zi-scripts.com]
  env: [ZOOMINFO_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/zoominfo.json"]
    supports: [entity]

- id: leadfeeder
  name: Leadfeeder
  company: Dealfront
  entities: [Dealfront Group GmbH]
  kind: enrichment
  purpose: Identifying the companies of visitors
  role: unknown
  established: DE
  hosts: [lfeeder.com, leadfeeder.com]
  globals: [ldfdr]
  cookies: [_lfa]
  cookie_durations: {_lfa: 2 years}
  inherent: [behaviour]
  source: {status: unverified}

- id: diffbot
  name: Diffbot
  kind: enrichment
  purpose: Extracting data from web pages
  role: unknown
  established: US
  hosts: [diffbot.com]
  env: [DIFFBOT_]
  source: {status: unverified}

- id: rocketreach
  name: RocketReach
  kind: enrichment
  purpose: Looking up business contacts
  role: unknown
  established: US
  hosts: [rocketreach.co]
  packages:
    pypi: [rocketreach]
  imports:
    python: [rocketreach]
  env: [ROCKETREACH_]
  source: {status: unverified}

- id: lusha
  name: Lusha
  entities: [Lusha Systems Inc.]
  kind: enrichment
  purpose: Looking up business contacts
  role: unknown
  established: IL
  hosts: [lusha.com]
  env: [LUSHA_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/lusha.json"]
    supports: [entity]

- id: cognism
  name: Cognism
  kind: enrichment
  purpose: Looking up business contacts
  role: unknown
  established: GB
  hosts: [cognism.com]
  env: [COGNISM_]
  source: {status: unverified}

- id: dropcontact
  name: Dropcontact
  ordinary_word: true
  kind: enrichment
  purpose: Looking up business contacts
  role: unknown
  established: FR
  hosts: [dropcontact.io, dropcontact.com]
  env: [DROPCONTACT_]
  source: {status: unverified}

- id: 6sense
  name: 6sense
  kind: enrichment
  purpose: Identifying visiting companies
  role: unknown
  established: US
  hosts: [6sense.com, 6sc.co]
  globals: [_6si]
  source: {status: unverified}

- id: demandbase
  name: Demandbase
  entities: ["Demandbase, Inc."]
  kind: enrichment
  purpose: Identifying visiting companies
  role: unknown
  established: US
  hosts: [demandbase.com, company-target.com]
  env: [DEMANDBASE_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/demandbase.json"]
    supports: [entity]

- id: lead-forensics
  name: Lead Forensics
  ordinary_word: true
  kind: enrichment
  purpose: Identifying visiting companies
  role: unknown
  established: GB
  hosts: [leadforensics.com]
  source: {status: unverified}

- id: genderize
  name: Genderize.io
  kind: enrichment
  purpose: Guessing gender from a name
  role: unknown
  established: DK
  hosts: [genderize.io]
  packages:
    pypi: [genderize]
  imports:
    python: [genderize]
  inherent: [name]
  source: {status: unverified}
