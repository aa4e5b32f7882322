# SMS, push and alerting services.

- id: twilio
  name: Twilio
  entities: [Twilio Inc.]
  kind: sms
  purpose: Text messages and phone calls
  role: mixed
  established: US
  countries: [US]
  hosts: [twilio.com, twiliocdn.com, authy.com]
  regional_hosts:
    ie1.twilio.com: IE
    au1.twilio.com: AU
  packages:
    npm: [twilio, twilio-video, twilio-client, "@twilio/*", nestjs-twilio, authy]
    pypi: [twilio, django-twilio, authy, django-otp-twilio]
    composer: [twilio/sdk, laravel-notification-channels/twilio, symfony/twilio-notifier, aloha/twilio]
    gem: [twilio-ruby]
    go: [github.com/twilio/twilio-go, github.com/kevinburke/twilio-go]
    maven: ["com.twilio.sdk:*"]
    nuget: [Twilio]
  imports:
    python: [twilio, django_twilio, authy, otp_twilio, two_factor.gateways.twilio]
    php: [Twilio, 'NotificationChannels\Twilio', 'Symfony\Component\Notifier\Bridge\Twilio', 'Aloha\Twilio']
    ruby: ["Twilio::REST"]
    java: [com.twilio]
  env: [TWILIO_, AUTHY_]
  terraform: [twilio_]
  globals: [Twilio]
  inherent: [phone, message]
  source:
    status: read
    urls: ["https://jp.twilio.com/legal/bcr/processor", "https://www.twilio.com/en-us/legal/bcr/controller", "https://www.twilio.com/legal/services-documentation", "https://www.twilio.com/docs/global-infrastructure/understanding-twilio-regions"]
    supports: [role, entity, regions]

- id: vonage
  name: Vonage
  entities: [Nexmo Inc, Vonage B.V.]
  aliases: [Nexmo]
  kind: sms
  purpose: Sending text messages
  role: mixed
  established: US
  hosts: [vonage.com, nexmo.com]
  packages:
    npm: ["@vonage/*", nexmo]
    pypi: [vonage, nexmo]
    composer: ["vonage/*", "nexmo/*", laravel/vonage-notification-channel, laravel/nexmo-notification-channel, symfony/vonage-notifier]
    gem: [vonage, nexmo]
    go: [github.com/vonage/vonage-go-sdk]
    maven: ["com.vonage:*"]
    nuget: [Vonage]
  imports:
    python: [vonage, nexmo]
    php: [Vonage, Nexmo, 'Illuminate\Notifications\Messages\VonageMessage', 'Illuminate\Notifications\Messages\NexmoMessage', 'Symfony\Component\Notifier\Bridge\Vonage']
    ruby: [Vonage, Nexmo]
    java: [com.vonage]
  env: [VONAGE_, NEXMO_]
  inherent: [phone, message]
  source:
    status: read
    urls: ["https://github.com/github/site-policy/blob/12992597c5d9/Policies/privacy-policies/github-subprocessors.md", "https://docs.ilert.com/trust-center/legal/subprocessors"]
    supports: [entity]

- id: messagebird
  name: MessageBird
  company: Bird
  kind: sms
  purpose: Sending text messages
  role: mixed
  established: NL
  hosts: [messagebird.com, bird.com]
  packages:
    npm: [messagebird]
    pypi: [messagebird]
    composer: [messagebird/php-rest-api, laravel-notification-channels/messagebird, symfony/message-bird-notifier]
    gem: [messagebird-rest]
    go: [github.com/messagebird/go-rest-api]
    maven: ["com.messagebird:*"]
    nuget: [MessageBird]
  imports:
    python: [messagebird]
    php: [MessageBird, 'NotificationChannels\Messagebird']
    ruby: [MessageBird]
    java: [com.messagebird]
  env: [MESSAGEBIRD_, MESSAGE_BIRD_]
  inherent: [phone, message]
  source: {status: unverified}

- id: plivo
  name: Plivo
  entities: [Plivo Inc.]
  kind: sms
  purpose: Sending text messages
  role: processor
  established: US
  hosts: [plivo.com]
  packages:
    npm: [plivo]
    pypi: [plivo]
    composer: [plivo/plivo-php]
    gem: [plivo]
    go: [github.com/plivo/plivo-go]
    maven: ["com.plivo:*"]
  imports:
    python: [plivo]
    php: [Plivo]
    ruby: [Plivo]
    java: [com.plivo]
  env: [PLIVO_]
  inherent: [phone, message]
  source: {status: unverified}

- id: sinch
  name: Sinch
  kind: sms
  purpose: Sending text messages
  role: processor
  established: SE
  hosts: [sinch.com]
  packages:
    npm: ["@sinch/*"]
    pypi: [sinch]
    composer: [symfony/sinch-notifier]
  imports:
    python: [sinch]
    php: ['Symfony\Component\Notifier\Bridge\Sinch']
  env: [SINCH_]
  inherent: [phone, message]
  source: {status: unverified}

- id: telnyx
  name: Telnyx
  entities: [Telnyx LLC]
  kind: sms
  purpose: Sending text messages
  role: processor
  established: US
  hosts: [telnyx.com]
  packages:
    npm: [telnyx, "@telnyx/*"]
    pypi: [telnyx]
    composer: [telnyx/telnyx-php]
  imports:
    python: [telnyx]
    php: [Telnyx]
  env: [TELNYX_]
  inherent: [phone, message]
  source: {status: unverified}

- id: infobip
  name: Infobip
  entities: [Infobip Ltd]
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [infobip.com]
  packages:
    npm: ["@infobip-api/sdk"]
    pypi: [infobip-api-python-client]
    composer: [infobip/infobip-api-php-client, symfony/infobip-notifier, symfony/infobip-mailer]
    maven: ["com.infobip:*"]
    nuget: [Infobip.Api.Client]
  imports:
    python: [infobip_api_client]
    php: [Infobip]
    java: [com.infobip]
  drivers:
    mail: [infobip]
  env: [INFOBIP_]
  inherent: [phone, message]
  source: {status: unverified}

- id: clicksend
  name: ClickSend
  kind: sms
  purpose: Sending text messages
  role: processor
  established: AU
  hosts: [clicksend.com]
  packages:
    npm: [clicksend]
    pypi: [clicksend-client]
    composer: [clicksend/clicksend-php]
  imports:
    python: [clicksend_client]
    php: [ClickSend]
  env: [CLICKSEND_]
  inherent: [phone, message]
  source: {status: unverified}

- id: clickatell
  name: Clickatell
  kind: sms
  purpose: Sending text messages
  role: processor
  established: US
  hosts: [clickatell.com]
  packages:
    composer: [arcturial/clickatell]
  imports:
    php: [Clickatell]
  env: [CLICKATELL_]
  inherent: [phone, message]
  source: {status: unverified}

- id: textlocal
  name: Textlocal
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [txtlocal.com, textlocal.com, textlocal.in]
  env: [TEXTLOCAL_, TXTLOCAL_]
  inherent: [phone, message]
  source: {status: unverified}

- id: esendex
  name: Esendex
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [esendex.com, esendex.co.uk]
  packages:
    composer: [esendex/sdk, symfony/esendex-notifier]
  imports:
    php: [Esendex]
  env: [ESENDEX_]
  inherent: [phone, message]
  source: {status: unverified}

- id: firetext
  name: FireText
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [firetext.co.uk]
  env: [FIRETEXT_]
  inherent: [phone, message]
  source: {status: unverified}

- id: mmg
  name: MMG
  aliases: [Mobile Marketing Group]
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [mmg.co.uk]
  env: [MMG_]
  inherent: [phone, message]
  source: {status: unverified}

- id: the-sms-works
  name: The SMS Works
  kind: sms
  purpose: Sending text messages
  role: processor
  established: GB
  hosts: [thesmsworks.co.uk]
  env: [SMSWORKS_, SMS_WORKS_]
  inherent: [phone, message]
  source: {status: unverified}

- id: 46elks
  name: 46elks
  kind: sms
  purpose: Sending text messages
  role: processor
  established: SE
  hosts: [46elks.com]
  env: [FORTYSIXELKS_]
  inherent: [phone, message]
  source: {status: unverified}

- id: msg91
  name: MSG91
  kind: sms
  purpose: Sending text messages
  role: processor
  established: IN
  hosts: [msg91.com]
  env: [MSG91_]
  inherent: [phone, message]
  source: {status: unverified}

- id: africas-talking
  name: Africa's Talking
  kind: sms
  purpose: Sending text messages
  role: processor
  established: KE
  hosts: [africastalking.com]
  packages:
    npm: [africastalking]
    pypi: [africastalking]
  imports:
    python: [africastalking]
  env: [AFRICASTALKING_]
  inherent: [phone, message]
  source: {status: unverified}

- id: bandwidth
  name: Bandwidth
  ordinary_word: true
  kind: sms
  purpose: Text messages and calls
  role: processor
  established: US
  hosts: [bandwidth.com]
  packages:
    npm: [bandwidth-sdk, "@bandwidth/messaging", "@bandwidth/voice"]
    pypi: [bandwidth-sdk]
    composer: [symfony/bandwidth-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\Bandwidth']
  inherent: [phone, message]
  source: {status: unverified}

- id: telesign
  name: Telesign
  entities: [TeleSign Corporation]
  kind: sms
  purpose: Verifying phone numbers
  role: processor
  established: US
  hosts: [telesign.com]
  packages:
    npm: [telesignsdk]
    pypi: [telesign, telesignenterprise]
  imports:
    python: [telesign, telesignenterprise]
  env: [TELESIGN_]
  inherent: [phone, message]
  source: {status: unverified}

- id: prelude
  name: Prelude
  ordinary_word: true
  kind: sms
  purpose: Verifying phone numbers
  role: processor
  established: FR
  hosts: [prelude.dev]
  packages:
    npm: ["@prelude.so/*"]
    pypi: [prelude-python-sdk]
  imports:
    python: [prelude_python_sdk]
  env: [PRELUDE_API_]
  inherent: [phone, message]
  source: {status: unverified}

- id: signalwire
  name: SignalWire
  kind: sms
  purpose: Text messages and calls
  role: processor
  established: US
  hosts: [signalwire.com]
  packages:
    npm: ["@signalwire/*"]
    pypi: [signalwire]
  imports:
    python: [signalwire]
  env: [SIGNALWIRE_]
  inherent: [phone, message]
  source: {status: unverified}

- id: textmagic
  name: Textmagic
  kind: sms
  purpose: Text messages
  role: processor
  established: EE
  hosts: [textmagic.com]
  packages:
    npm: [textmagic-rest-client]
    pypi: [textmagic]
    go: [github.com/textmagic/textmagic-rest-go-v2]
  imports:
    python: [textmagic]
  env: [TEXTMAGIC_]
  inherent: [phone, message]
  source: {status: unverified}

- id: cm-com
  name: CM.com
  kind: sms
  purpose: Text messages
  role: processor
  established: NL
  hosts: [cmtelecom.com, api.cm.com, messaging.cm.com]
  packages:
    npm: ["@cmdotcom/text-sdk"]
  inherent: [phone, message]
  source: {status: unverified}

- id: seven-io
  name: seven.io
  aliases: [sms77]
  kind: sms
  purpose: Text messages
  role: processor
  established: DE
  hosts: [seven.io, sms77.io]
  packages:
    npm: ["@seven.io/client", sms77-client]
    pypi: [sms77api]
  imports:
    python: [sms77api]
  env: [SMS77_]
  inherent: [phone, message]
  source: {status: unverified}

- id: smsapi
  name: SMSAPI
  kind: sms
  purpose: Text messages
  role: processor
  established: PL
  hosts: [smsapi.pl, smsapi.com]
  packages:
    npm: [smsapi]
    pypi: [smsapi-client]
    composer: [smsapi/php-client, symfony/smsapi-notifier]
  imports:
    python: [smsapi]
    php: [Smsapi, 'Symfony\Component\Notifier\Bridge\Smsapi']
  inherent: [phone, message]
  source: {status: unverified}

- id: gatewayapi
  name: GatewayAPI
  ordinary_word: true
  kind: sms
  purpose: Text messages
  role: processor
  established: DK
  hosts: [gatewayapi.com, gatewayapi.eu]
  packages:
    composer: [symfony/gateway-api-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\GatewayApi']
  inherent: [phone, message]
  source: {status: unverified}

- id: spryng
  name: Spryng
  kind: sms
  purpose: Text messages
  role: processor
  established: NL
  hosts: [spryngsms.com]
  env: [SPRYNG_]
  inherent: [phone, message]
  source: {status: unverified}

- id: octopush
  name: Octopush
  kind: sms
  purpose: Text messages
  role: processor
  established: FR
  hosts: [octopush.com, octopush-dm.com]
  packages:
    composer: [symfony/octopush-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\Octopush']
  env: [OCTOPUSH_]
  inherent: [phone, message]
  source: {status: unverified}

- id: sipgate
  name: sipgate
  entities: [sipgate GmbH]
  kind: sms
  purpose: Text messages and calls
  role: processor
  established: DE
  hosts: [sipgate.com]
  packages:
    npm: [sipgateio]
  env: [SIPGATE_]
  inherent: [phone, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/sipgate.json"]
    supports: [entity]

- id: messagemedia
  name: MessageMedia
  company: Sinch
  kind: sms
  purpose: Text messages
  role: processor
  established: AU
  hosts: [messagemedia.com]
  packages:
    npm: [messagemedia-messages-sdk]
    composer: [symfony/message-media-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\MessageMedia']
  env: [MESSAGEMEDIA_]
  inherent: [phone, message]
  source: {status: unverified}

- id: gupshup
  name: Gupshup
  kind: sms
  purpose: Text and WhatsApp messages
  role: processor
  established: US
  hosts: [gupshup.io, smsgupshup.com]
  env: [GUPSHUP_]
  inherent: [phone, message]
  source: {status: unverified}

- id: exotel
  name: Exotel
  kind: sms
  purpose: Text messages and calls
  role: processor
  established: IN
  hosts: [exotel.com, exotel.in]
  env: [EXOTEL_]
  inherent: [phone, message]
  source: {status: unverified}

- id: termii
  name: Termii
  kind: sms
  purpose: Text messages
  role: processor
  established: NG
  hosts: [termii.com]
  packages:
    composer: [symfony/termii-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\Termii']
  env: [TERMII_]
  inherent: [phone, message]
  source: {status: unverified}

- id: kavenegar
  name: Kavenegar
  kind: sms
  purpose: Text messages
  role: processor
  established: IR
  hosts: [kavenegar.com]
  packages:
    npm: [kavenegar]
    pypi: [kavenegar]
  imports:
    python: [kavenegar]
  env: [KAVENEGAR_]
  inherent: [phone, message]
  source: {status: unverified}

- id: solapi
  name: SOLAPI
  kind: sms
  purpose: Text messages
  role: processor
  established: KR
  hosts: [solapi.com, coolsms.co.kr]
  packages:
    npm: [solapi, coolsms-node-sdk]
    pypi: [solapi]
  imports:
    python: [solapi]
  env: [SOLAPI_]
  inherent: [phone, message]
  source: {status: unverified}

- id: zenvia
  name: Zenvia
  kind: sms
  purpose: Text and WhatsApp messages
  role: processor
  established: BR
  hosts: [zenvia.com]
  packages:
    npm: ["@zenvia/sdk"]
  env: [ZENVIA_]
  inherent: [phone, message]
  source: {status: unverified}

- id: 360dialog
  name: 360dialog
  kind: sms
  purpose: WhatsApp messages
  role: processor
  established: DE
  hosts: [360dialog.io]
  inherent: [phone, message]
  source: {status: unverified}

- id: onesignal
  name: OneSignal
  entities: ["OneSignal, Inc."]
  kind: push
  purpose: Sending push notifications
  role: processor
  established: US
  hosts: [onesignal.com]
  packages:
    npm: ["@onesignal/*", onesignal-node, react-onesignal, react-native-onesignal, onesignal-cordova-plugin, onesignal-expo-plugin, onesignal-ngx]
    pypi: [onesignal-sdk, onesignal-python-api]
    composer: [onesignal/onesignal-php-api, berkayk/onesignal-laravel, laravel-notification-channels/onesignal, norkunas/onesignal-php-api]
    gem: [onesignal]
    go: [github.com/OneSignal/onesignal-go-api]
    maven: ["com.onesignal:*"]
    nuget: [OneSignalApi]
  imports:
    python: [onesignal_sdk, onesignal]
    php: [OneSignal, 'onesignal\client', 'Berkayk\OneSignal', 'NotificationChannels\OneSignal']
    ruby: [OneSignal]
    java: [com.onesignal]
  env: [ONESIGNAL_, ONE_SIGNAL_]
  globals: [OneSignal, OneSignalDeferred]
  inherent: [device_id, message]
  source: {status: unverified}

- id: expo-push
  name: Expo Push Notifications
  company: Expo
  entities: ["650 Industries, Inc."]
  kind: push
  purpose: Sending push notifications
  role: processor
  established: US
  countries: [US]
  hosts: [exp.host, api.expo.dev/v2/push]
  packages:
    npm: [expo-server-sdk]
    pypi: [exponent-server-sdk]
    composer: [laravel-notification-channels/expo, ctwillie/expo-server-sdk-php, alymosul/exponent-server-sdk-php, symfony/expo-notifier]
    gem: [exponent-server-sdk]
  imports:
    js: ["expo-notifications#getExpoPushTokenAsync"]
    python: [exponent_server_sdk]
    php: ['NotificationChannels\Expo', ExpoSDK, ExponentPhpSDK]
    ruby: ["Exponent::Push"]
  env: [EXPO_ACCESS_TOKEN, EXPO_PUSH_]
  inherent: [device_id, message]
  source: {status: unverified}

- id: apple-push
  name: Apple Push Notification service
  company: Apple
  entities: [Apple Inc.]
  aliases: [APNs]
  kind: push
  purpose: Sending push notifications
  role: unknown
  established: US
  hosts: [push.apple.com]
  packages:
    npm: [apn, "@parse/node-apn", apns2]
    pypi: [apns2, aioapns, apns]
    composer: [edamov/pushok, laravel-notification-channels/apn]
    gem: [apnotic]
    go: [github.com/sideshow/apns2]
    maven: ["com.eatthepath:pushy"]
  imports:
    python: [apns2, aioapns, apns, push_notifications.apns]
    php: [Pushok, 'NotificationChannels\Apn']
    ruby: [Apnotic]
    java: [com.eatthepath.pushy]
  env: [APNS_, APN_KEY, APN_TEAM_]
  inherent: [device_id, message]
  source: {status: unverified}

- id: web-push
  name: Browser push services
  aliases: [Web Push]
  kind: push
  purpose: Delivering push notifications through the browser maker's service
  role: unknown
  established: US
  hosts: [push.services.mozilla.com]
  packages:
    npm: [web-push]
    pypi: [pywebpush, django-webpush]
    composer: [minishlink/web-push, laravel-notification-channels/webpush]
    gem: [web-push, webpush]
    go: [github.com/SherClockHolmes/webpush-go]
    maven: ["com.interaso:webpush", "nl.martijndwars:web-push"]
    nuget: [Lib.Net.Http.WebPush]
  imports:
    python: [pywebpush, webpush]
    php: ['Minishlink\WebPush', 'NotificationChannels\WebPush']
    ruby: [WebPush, Webpush]
    java: [nl.martijndwars.webpush, com.interaso.webpush]
    csharp: [WebPush]
  env: [VAPID_]
  inherent: [device_id]
  source: {status: unverified}

- id: pushover
  name: Pushover
  ordinary_word: true
  kind: push
  purpose: Sending push notifications
  role: unknown
  established: US
  countries: [US]
  hosts: [pushover.net]
  packages:
    npm: [pushover-notifications]
    pypi: [python-pushover]
    composer: [laravel-notification-channels/pushover, symfony/pushover-notifier, serhiy/pushover]
    go: [github.com/gregdel/pushover]
  imports:
    python: [pushover]
    php: ['NotificationChannels\Pushover', 'Serhiy\Pushover', 'Monolog\Handler\PushoverHandler']
  env: [PUSHOVER_]
  inherent: [message]
  source: {status: unverified}

- id: pushbullet
  name: Pushbullet
  kind: push
  purpose: Sending push notifications
  role: unknown
  established: US
  countries: [US]
  hosts: [pushbullet.com]
  packages:
    npm: [pushbullet]
    pypi: [pushbullet-py]
  imports:
    python: [pushbullet]
  env: [PUSHBULLET_]
  inherent: [message]
  source: {status: unverified}

- id: ntfy
  name: ntfy
  kind: push
  purpose: Sending push notifications
  role: unknown
  established: US
  hosting: either
  hosts: [ntfy.sh]
  packages:
    composer: [symfony/ntfy-notifier, verifiedjoseph/ntfy-php-library]
  imports:
    php: [Ntfy, 'Symfony\Component\Notifier\Bridge\Ntfy']
  env: [NTFY_]
  inherent: [message]
  source: {status: unverified}

- id: novu
  name: Novu
  entities: [Noti-Fire Apps Ltd]
  kind: push
  purpose: Routing notifications
  role: processor
  established: IL
  countries: [US]
  hosting: either
  hosts: [novu.co]
  regional_hosts:
    eu.api.novu.co: EU
  packages:
    npm: ["@novu/*"]
    pypi: [novu, novu-py]
    composer: [novuhq/novu]
  imports:
    python: [novu, novu_py]
    php: [novu]
  env: [NOVU_]
  inherent: [user_id, message]
  source: {status: unverified}

- id: knock
  name: Knock
  entities: ["Knock Labs, Inc."]
  ordinary_word: true
  kind: push
  purpose: Routing notifications
  role: processor
  established: US
  countries: [US]
  hosts: [knock.app]
  packages:
    npm: ["@knocklabs/*"]
    pypi: [knockapi]
    gem: [knockapi]
  imports:
    python: [knockapi]
    ruby: [Knockapi]
  env: [KNOCK_API_, KNOCK_SECRET_, KNOCK_PUBLIC_]
  inherent: [user_id, message]
  source: {status: unverified}

- id: courier
  name: Courier
  ordinary_word: true
  kind: push
  purpose: Sending notifications
  role: processor
  established: US
  hosts: [api.courier.com]
  packages:
    npm: ["@trycourier/*"]
    pypi: [trycourier]
  imports:
    python: [trycourier, courier.client]
  env: [COURIER_AUTH_TOKEN]
  source: {status: unverified}

- id: magicbell
  name: MagicBell
  kind: push
  purpose: Sending notifications
  role: processor
  established: US
  hosts: [magicbell.com, magicbell.io]
  packages:
    npm: [magicbell, magicbell-js, "@magicbell/*"]
    pypi: [magicbell]
  imports:
    python: [magicbell]
  env: [MAGICBELL_]
  source: {status: unverified}

- id: suprsend
  name: SuprSend
  kind: push
  purpose: Sending notifications
  role: processor
  established: US
  hosts: [suprsend.com]
  packages:
    npm: ["@suprsend/*"]
    pypi: [suprsend-py-sdk]
  imports:
    python: [suprsend]
  env: [SUPRSEND_]
  source: {status: unverified}

- id: airship
  name: Airship
  entities: ["Airship Group, Inc."]
  aliases: [Urban Airship]
  ordinary_word: true
  kind: push
  purpose: Push notifications
  role: processor
  established: US
  hosts: [urbanairship.com, airship.eu, asnapieu.com]
  packages:
    npm: ["@ua/react-native-airship", urbanairship-react-native]
    pypi: [urbanairship]
  imports:
    python: [urbanairship]
  env: [URBANAIRSHIP_, URBAN_AIRSHIP_]
  source: {status: unverified}

- id: pushwoosh
  name: Pushwoosh
  kind: push
  purpose: Push notifications
  role: processor
  established: US
  hosts: [pushwoosh.com]
  packages:
    npm: [pushwoosh-react-native-plugin, web-push-notifications]
  env: [PUSHWOOSH_]
  source: {status: unverified}

- id: batch-com
  name: Batch.com
  kind: push
  purpose: Push notifications
  role: processor
  established: FR
  hosts: [batch.com]
  packages:
    npm: ["@batch.com/*"]
  source: {status: unverified}

- id: pushy
  name: Pushy
  ordinary_word: true
  kind: push
  purpose: Push notifications
  role: processor
  established: US
  hosts: [pushy.me]
  packages:
    npm: [pushy, pushy-react-native]
  env: [PUSHY_]
  source: {status: unverified}

- id: jpush
  name: JPush
  kind: push
  purpose: Push notifications
  role: processor
  established: CN
  hosts: [jpush.cn]
  packages:
    npm: [jpush-react-native, jpush-async]
    pypi: [jpush]
    composer: [jpush/jpush]
    maven: ["io.github.jpush:jiguang-sdk"]
  imports:
    python: [jpush]
    php: [JPush]
  env: [JPUSH_]
  source: {status: unverified}

- id: huawei-push
  name: Huawei Push Kit
  company: Huawei
  entities: [Huawei Technologies Co. Ltd.]
  kind: push
  purpose: Push notifications
  role: processor
  established: CN
  hosts: [push-api.cloud.huawei.com]
  packages:
    npm: ["@hmscore/react-native-hms-push"]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/huawei.json"]
    supports: [entity]

- id: pagerduty
  name: PagerDuty
  entities: ["PagerDuty, Inc."]
  kind: alerting
  purpose: Paging on-call staff
  role: processor
  established: US
  countries: [US]
  hosts: [pagerduty.com]
  regional_hosts:
    eu.pagerduty.com: EU
  packages:
    npm: ["@pagerduty/pdjs", node-pagerduty]
    pypi: [pdpyras, pagerduty, pypd]
    composer: [symfony/pager-duty-notifier]
    gem: [pagerduty]
    go: [github.com/PagerDuty/go-pagerduty]
  imports:
    python: [pdpyras, pagerduty, pypd]
    php: ['Symfony\Component\Notifier\Bridge\PagerDuty']
    ruby: [Pagerduty]
  env: [PAGERDUTY_, PAGER_DUTY_]
  terraform: [pagerduty_]
  inherent: [message]
  source: {status: unverified}

- id: opsgenie
  name: Opsgenie
  company: Atlassian
  kind: alerting
  purpose: Paging on-call staff
  role: processor
  established: AU
  countries: [US]
  hosts: [opsgenie.com]
  regional_hosts:
    eu.opsgenie.com: EU
  packages:
    npm: [opsgenie-sdk]
    pypi: [opsgenie-sdk]
    go: [github.com/opsgenie/opsgenie-go-sdk-v2]
  imports:
    python: [opsgenie_sdk]
  env: [OPSGENIE_]
  terraform: [opsgenie_]
  inherent: [message]
  source: {status: unverified}

- id: splunk-on-call
  name: Splunk On-Call
  company: Splunk
  aliases: [VictorOps]
  kind: alerting
  purpose: Paging on-call staff
  role: processor
  established: US
  countries: [US]
  hosts: [victorops.com]
  env: [VICTOROPS_]
  inherent: [message]
  source: {status: unverified}

- id: incident-io
  name: incident.io
  entities: [Pineapple Technology Ltd]
  kind: alerting
  purpose: Managing incidents
  role: processor
  established: GB
  hosts: [incident.io]
  env: [INCIDENT_IO_]
  inherent: [message]
  source: {status: unverified}

- id: rootly
  name: Rootly
  kind: alerting
  purpose: Managing incidents
  role: processor
  established: US
  hosts: [rootly.com]
  env: [ROOTLY_]
  inherent: [message]
  source: {status: unverified}

- id: firehydrant
  name: FireHydrant
  kind: alerting
  purpose: Managing incidents
  role: processor
  established: US
  hosts: [firehydrant.io]
  env: [FIREHYDRANT_]
  inherent: [message]
  source: {status: unverified}

- id: ilert
  name: ilert
  kind: alerting
  purpose: Alerting staff
  role: processor
  established: DE
  hosts: [ilert.com]
  env: [ILERT_]
  inherent: [message]
  source: {status: unverified}
