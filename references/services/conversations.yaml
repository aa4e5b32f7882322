# Chat, calling and real-time services.

- id: slack
  name: Slack
  company: Salesforce
  entities: ["Slack Technologies, LLC"]
  ordinary_word: true
  kind: chat
  purpose: Team messaging
  role: processor
  established: US
  countries: [US]
  hosts: [slack.com, slack-edge.com]
  packages:
    npm: ["@slack/*", slack, slack-node, slack-notify, node-slack, slackbots, winston-slack-webhook-transport, passport-slack, passport-slack-oauth2, nestjs-slack]
    pypi: [slack-sdk, slack-bolt, slackclient, slacker, slackweb, django-slack]
    composer: [laravel/slack-notification-channel, symfony/slack-notifier, maknz/slack, alek13/slack, jolicode/slack-php-api, spatie/laravel-slack-alerts, socialiteproviders/slack]
    gem: [slack-ruby-client, slack-notifier]
    go: [github.com/slack-go/slack, github.com/nlopes/slack]
    maven: ["com.slack.api:*"]
    cargo: [slack-morphism]
    nuget: [SlackNet, Slack.Webhooks, Serilog.Sinks.Slack]
  imports:
    js: [next-auth/providers/slack]
    python: [slack_sdk, slack_bolt, slackclient, slacker, slackweb, django_slack, allauth.socialaccount.providers.slack, social_core.backends.slack]
    php: ['Illuminate\Notifications\Slack', 'Illuminate\Notifications\Messages\SlackMessage', 'Symfony\Component\Notifier\Bridge\Slack', 'Maknz\Slack', 'JoliCode\Slack', 'Spatie\SlackAlerts', 'SocialiteProviders\Slack', 'Monolog\Handler\SlackHandler', 'Monolog\Handler\SlackWebhookHandler']
    ruby: [Slack]
    java: [com.slack.api]
  drivers:
    log: [slack]
    oauth: [slack, slack-openid, slack_oidc]
  env: [SLACK_, LOG_SLACK_]
  terraform: [slack_]
  inherent: [message]
  source:
    status: read
    urls: ["https://slack.com/intl/en-ie/privacy-shield-notice", "https://slack.com/help/articles/360035633934"]
    supports: [role, entity, regions]

- id: discord
  name: Discord
  entities: [Discord Inc., Discord Netherlands B.V.]
  ordinary_word: true
  kind: chat
  purpose: Community chat and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [discord.com, discordapp.com, discordapp.net]
  packages:
    npm: [discord.js, "@discordjs/rest", "@discordjs/core", "@discordjs/ws", eris, discord-webhook-node, passport-discord, discord-oauth2, remix-auth-discord]
    pypi: [discord-py, discord.py, py-cord, nextcord, disnake, discord-webhook]
    composer: [team-reflex/discord-php, restcord/restcord, socialiteproviders/discord, laravel-notification-channels/discord, symfony/discord-notifier, spatie/laravel-discord-alerts, wohali/oauth2-discord-new]
    gem: [discordrb, omniauth-discord]
    go: [github.com/bwmarrin/discordgo, github.com/markbates/goth/providers/discord]
    maven: ["net.dv8tion:JDA"]
    cargo: [serenity]
    nuget: [Discord.Net, DSharpPlus, AspNet.Security.OAuth.Discord]
  imports:
    js: [next-auth/providers/discord, "@auth/core/providers/discord", "arctic#Discord"]
    python: [discord, nextcord, disnake, discord_webhook, allauth.socialaccount.providers.discord, social_core.backends.discord]
    php: [Discord, RestCord, 'SocialiteProviders\Discord', 'NotificationChannels\Discord', 'Symfony\Component\Notifier\Bridge\Discord', 'Spatie\DiscordAlerts', 'Wohali\OAuth2\Client']
    ruby: [Discordrb]
    java: [net.dv8tion.jda]
    csharp: [Discord]
  drivers:
    oauth: [discord]
    log: [discord]
  env: [DISCORD_, AUTH_DISCORD_]
  source:
    status: read
    urls: ["https://fineprintly.io/c/discord/privacy", "https://discord.com/safety/360044157931-Working-with-law-enforcement"]
    supports: [role, entity, regions]

- id: telegram
  name: Telegram
  ordinary_word: true
  kind: chat
  purpose: Messaging through a bot
  role: controller
  established: AE
  hosts: [telegram.org]
  packages:
    npm: [node-telegram-bot-api, telegraf, grammy, "@grammyjs/*", telegram, nestjs-telegraf]
    pypi: [python-telegram-bot, pytelegrambotapi, aiogram, telethon, pyrogram]
    composer: [irazasyed/telegram-bot-sdk, longman/telegram-bot, laravel-notification-channels/telegram, symfony/telegram-notifier, telegram-bot/api, nutgram/nutgram, socialiteproviders/telegram]
    gem: [telegram-bot-ruby]
    go: [github.com/go-telegram-bot-api/telegram-bot-api, github.com/go-telegram/bot]
    maven: ["org.telegram:*", "com.github.pengrad:java-telegram-bot-api"]
    cargo: [teloxide]
    nuget: [Telegram.Bot]
  imports:
    python: [telegram, telebot, aiogram, telethon, pyrogram, allauth.socialaccount.providers.telegram, social_core.backends.telegram]
    php: ['Telegram\Bot', 'Longman\TelegramBot', 'NotificationChannels\Telegram', 'Symfony\Component\Notifier\Bridge\Telegram', 'TelegramBot\Api', 'SergiX44\Nutgram', 'SocialiteProviders\Telegram', 'Monolog\Handler\TelegramBotHandler']
    ruby: [Telegram]
    java: [org.telegram.telegrambots, com.pengrad.telegrambot]
  drivers:
    oauth: [telegram]
    log: [telegram]
  env: [TELEGRAM_]
  inherent: [message]
  source: {status: unverified}

- id: whatsapp
  name: WhatsApp
  company: Meta
  entities: [WhatsApp Ireland Ltd.]
  aliases: [WhatsApp Business]
  kind: chat
  purpose: Messaging customers
  role: mixed
  established: US
  hosts: [whatsapp.com, whatsapp.net]
  packages:
    npm: [whatsapp, whatsapp-web.js, whatsapp-api-js, "@whiskeysockets/baileys", baileys]
    pypi: [pywa, heyoo]
    composer: [netflie/whatsapp-cloud-api]
    go: [go.mau.fi/whatsmeow]
  imports:
    python: [pywa, heyoo]
    php: ['Netflie\WhatsAppCloudApi']
  env: [WHATSAPP_]
  inherent: [phone, message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/whatsapp.json"]
    supports: [entity]

- id: mattermost
  name: Mattermost
  entities: ["Mattermost, Inc."]
  kind: chat
  purpose: Team messaging
  role: processor
  established: US
  hosting: either
  hosts: [mattermost.com]
  packages:
    npm: ["@mattermost/client"]
    pypi: [mattermostdriver]
    composer: [symfony/mattermost-notifier]
  imports:
    python: [mattermostdriver]
    php: ['Symfony\Component\Notifier\Bridge\Mattermost']
  drivers:
    oauth: [mattermost]
  env: [MATTERMOST_]
  inherent: [message]
  source: {status: unverified}

- id: matrix
  name: Matrix
  entities: [The Matrix.org Foundation C.I.C.]
  ordinary_word: true
  kind: chat
  purpose: Federated messaging
  role: unknown
  established: GB
  hosting: either
  hosts: [matrix.org]
  packages:
    npm: [matrix-js-sdk, matrix-bot-sdk]
    pypi: [matrix-nio, matrix-client, mautrix]
    go: [maunium.net/go/mautrix]
    cargo: [matrix-sdk]
  imports:
    python: [nio, matrix_client, mautrix]
  env: [MATRIX_HOMESERVER, MATRIX_ACCESS_TOKEN, MATRIX_ROOM]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/matrix-org.json"]
    supports: [entity]

- id: zulip
  name: Zulip
  entities: ["Kandra Labs, Inc."]
  kind: chat
  purpose: Team messaging
  role: processor
  established: US
  hosting: either
  hosts: [zulipchat.com, zulip.com]
  packages:
    npm: [zulip-js]
    pypi: [zulip]
    composer: [symfony/zulip-notifier]
  imports:
    python: [zulip]
    php: ['Symfony\Component\Notifier\Bridge\Zulip']
  env: [ZULIP_]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/zulip/zulip/blob/1084e5aebe721009242d83133c34de6db0f42128/templates/corporate/policies/subprocessors.md"]
    supports: [entity]

- id: rocket-chat
  name: Rocket.Chat
  entities: [Rocket.Chat Technologies Corp.]
  kind: chat
  purpose: Team messaging
  role: processor
  established: US
  hosting: either
  hosts: [rocket.chat]
  packages:
    npm: ["@rocket.chat/sdk"]
    pypi: [rocketchat-api]
    composer: [symfony/rocket-chat-notifier]
  imports:
    python: [rocketchat_API]
    php: ['Symfony\Component\Notifier\Bridge\RocketChat']
  env: [ROCKETCHAT_, ROCKET_CHAT_]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/rocketchat.json"]
    supports: [entity]

- id: line
  name: LINE
  ordinary_word: true
  kind: chat
  purpose: Messaging and sign-in
  role: controller
  established: JP
  hosts: [line.me, line-scdn.net]
  packages:
    npm: ["@line/bot-sdk", "@line/liff"]
    pypi: [line-bot-sdk]
    composer: [linecorp/line-bot-sdk]
    gem: [line-bot-api]
    go: [github.com/line/line-bot-sdk-go]
    maven: ["com.linecorp.bot:*"]
  imports:
    js: [next-auth/providers/line]
    python: [linebot, allauth.socialaccount.providers.line]
    php: ['LINE\LINEBot', 'LINE\Clients']
    ruby: ["Line::Bot"]
    java: [com.linecorp.bot]
  drivers:
    oauth: [line]
  env: [LINE_CHANNEL_, LINE_NOTIFY_]
  source: {status: unverified}

- id: wechat
  name: WeChat
  company: Tencent
  aliases: [Weixin, WeCom]
  kind: chat
  purpose: Messaging, payments and sign-in
  role: controller
  established: CN
  countries: [CN]
  hosts: [weixin.qq.com, wx.qq.com]
  packages:
    npm: [wechat-api, weixin-js-sdk]
    pypi: [wechatpy]
    composer: [w7corp/easywechat, overtrue/wechat]
    go: [github.com/silenceper/wechat]
  imports:
    python: [wechatpy, allauth.socialaccount.providers.weixin]
    php: [EasyWeChat]
  drivers:
    oauth: [wechat, weixin]
  env: [WECHAT_, WEIXIN_, WECOM_]
  source: {status: unverified}

- id: lark
  name: Lark
  company: ByteDance
  aliases: [Feishu]
  ordinary_word: true
  kind: chat
  purpose: Team messaging
  role: processor
  established: SG
  hosts: [larksuite.com, feishu.cn]
  regional_hosts:
    feishu.cn: CN
  packages:
    npm: ["@larksuiteoapi/*"]
    pypi: [lark-oapi]
    go: [github.com/go-lark/lark]
  imports:
    python: [lark_oapi]
  drivers:
    oauth: [feishu, lark]
  env: [FEISHU_, LARK_APP_]
  inherent: [message]
  source: {status: unverified}

- id: dingtalk
  name: DingTalk
  kind: chat
  purpose: Team messaging
  role: unknown
  established: CN
  countries: [CN]
  hosts: [dingtalk.com]
  packages:
    pypi: [dingtalk-stream]
  imports:
    python: [dingtalk_stream]
  drivers:
    oauth: [dingtalk]
  env: [DINGTALK_]
  inherent: [message]
  source: {status: unverified}

- id: viber
  name: Viber
  company: Rakuten
  kind: chat
  purpose: Chat messages
  role: controller
  established: LU
  hosts: [chatapi.viber.com]
  packages:
    npm: [viber-bot]
    pypi: [viberbot]
    go: [github.com/mileusna/viber]
  imports:
    python: [viberbot]
  env: [VIBER_]
  source: {status: unverified}

- id: threema
  name: Threema
  entities: [Threema GmbH]
  kind: chat
  purpose: Chat messages
  role: processor
  established: CH
  hosts: [msgapi.threema.ch]
  packages:
    pypi: [threema.gateway]
  imports:
    python: [threema.gateway]
  env: [THREEMA_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/threema.json"]
    supports: [entity]

- id: chatwork
  name: Chatwork
  kind: chat
  purpose: Team chat
  role: processor
  established: JP
  hosts: [api.chatwork.com]
  packages:
    composer: [symfony/chatwork-notifier]
  imports:
    php: ['Symfony\Component\Notifier\Bridge\Chatwork']
  env: [CHATWORK_]
  source: {status: unverified}

- id: zalo
  name: Zalo
  kind: chat
  purpose: Chat messages
  role: controller
  established: VN
  hosts: [openapi.zalo.me, oauth.zaloapp.com]
  packages:
    npm: [zmp-sdk]
  env: [ZALO_]
  source: {status: unverified}

- id: recall-ai
  name: Recall.ai
  entities: [Hyperdoc Inc.]
  kind: calls
  purpose: Recording and transcribing meetings
  role: processor
  established: US
  hosts: [recall.ai]
  env: [RECALL_API_, RECALL_AI_]
  source: {status: unverified}

- id: daily
  name: Daily
  aliases: [Daily.co]
  ordinary_word: true
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosts: [daily.co]
  packages:
    npm: ["@daily-co/*"]
    pypi: [daily-python]
  imports:
    python: [daily]
  env: [DAILY_API_, DAILY_CO_]
  globals: [DailyIframe]
  source: {status: unverified}

- id: livekit
  name: LiveKit
  entities: ["LiveKit, Inc."]
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosting: either
  hosts: [livekit.cloud, livekit.io]
  packages:
    npm: [livekit-client, livekit-server-sdk, "@livekit/*"]
    pypi: [livekit, livekit-api, livekit-agents]
    gem: [livekit-server-sdk]
    go: [github.com/livekit/server-sdk-go]
  imports:
    python: [livekit]
    ruby: [LiveKit]
  env: [LIVEKIT_]
  source:
    status: read
    urls: ["https://github.com/livekit/server-sdk-ruby/blob/b3b89d3d9a88/NOTICE"]
    supports: [entity]

- id: agora
  name: Agora
  ordinary_word: true
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosts: [agora.io]
  packages:
    npm: [agora-rtc-sdk-ng, agora-rtc-sdk, agora-rtc-react, agora-rtm-sdk, react-native-agora]
  env: [AGORA_]
  globals: [AgoraRTC]
  source: {status: unverified}

- id: jitsi
  name: Jitsi Meet
  company: 8x8
  entities: ["8x8, Inc."]
  aliases: [Jitsi]
  kind: calls
  purpose: Voice and video calls
  role: unknown
  established: US
  hosting: either
  hosts: [meet.jit.si, 8x8.vc]
  packages:
    npm: ["@jitsi/react-sdk", lib-jitsi-meet]
  env: [JITSI_]
  globals: [JitsiMeetExternalAPI]
  source:
    status: read
    urls: ["https://symphony.com/legal/sub-processors"]
    supports: [entity]

- id: whereby
  name: Whereby
  entities: [Whereby AS]
  ordinary_word: true
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: "NO"
  hosts: [whereby.com, whereby.dev]
  packages:
    npm: ["@whereby.com/*"]
  env: [WHEREBY_]
  source: {status: unverified}

- id: webex
  name: Webex
  company: Cisco
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosts: [webex.com, webexapis.com]
  packages:
    npm: [webex]
    pypi: [webexteamssdk]
  imports:
    python: [webexteamssdk]
  drivers:
    oauth: [webex]
  env: [WEBEX_]
  source: {status: unverified}

- id: vapi
  name: Vapi
  kind: calls
  purpose: Automated voice calls
  role: processor
  established: US
  countries: [US]
  hosts: [vapi.ai]
  packages:
    npm: ["@vapi-ai/*"]
    pypi: [vapi-server-sdk]
  imports:
    python: [vapi]
  env: [VAPI_]
  inherent: [message]
  source: {status: unverified}

- id: retell
  name: Retell AI
  kind: calls
  purpose: Automated voice calls
  role: processor
  established: US
  countries: [US]
  hosts: [retellai.com]
  packages:
    npm: [retell-sdk, retell-client-js-sdk]
    pypi: [retell-sdk]
  imports:
    python: [retell]
  env: [RETELL_]
  inherent: [message]
  source: {status: unverified}

- id: bland-ai
  name: Bland AI
  kind: calls
  purpose: Automated telephone calls
  role: processor
  established: US
  hosts: [bland.ai]
  packages:
    npm: [bland-client-js-sdk]
  env: [BLAND_API_]
  source: {status: unverified}

- id: ringcentral
  name: RingCentral
  entities: ["RingCentral, Inc."]
  kind: calls
  purpose: Calls and text messages
  role: processor
  established: US
  hosts: [ringcentral.com]
  packages:
    npm: ["@ringcentral/sdk", "@ringcentral/subscriptions", ringcentral]
    pypi: [ringcentral]
    composer: [ringcentral/ringcentral-php]
  imports:
    python: [ringcentral]
    php: [RingCentral]
  env: [RINGCENTRAL_]
  source:
    status: read
    urls: ["https://github.com/ringcentral/ringcentral-php/blob/31355895e011/LICENSE.md"]
    supports: [entity]

- id: aircall
  name: Aircall
  entities: [Aircall SAS]
  kind: calls
  purpose: Business telephony
  role: processor
  established: FR
  hosts: [aircall.io]
  packages:
    npm: [aircall-everywhere]
  env: [AIRCALL_]
  source: {status: unverified}

- id: dialpad
  name: Dialpad
  ordinary_word: true
  kind: calls
  purpose: Business telephony
  role: processor
  established: US
  hosts: [dialpad.com]
  packages:
    pypi: [python-dialpad]
  imports:
    python: [dialpad]
  env: [DIALPAD_API_]
  source: {status: unverified}

- id: 100ms
  name: 100ms
  ordinary_word: true
  kind: calls
  purpose: Video calls
  role: processor
  established: US
  hosts: [100ms.live]
  packages:
    npm: ["@100mslive/*"]
  source: {status: unverified}

- id: zegocloud
  name: ZEGOCLOUD
  kind: calls
  purpose: Video calls
  role: processor
  established: SG
  hosts: [zegocloud.com, zego.im]
  packages:
    npm: ["@zegocloud/*", zego-express-engine-webrtc]
  env: [ZEGO_]
  source: {status: unverified}

- id: tencent-rtc
  name: Tencent RTC
  company: Tencent
  kind: calls
  purpose: Video calls and chat
  role: processor
  established: CN
  hosts: [trtc.io, tim.qq.com]
  packages:
    npm: [trtc-sdk-v5, trtc-js-sdk, tim-js-sdk, "@tencentcloud/chat"]
  env: [TRTC_]
  source: {status: unverified}

- id: voximplant
  name: Voximplant
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosts: [voximplant.com]
  packages:
    npm: [voximplant-websdk, "@voximplant/*"]
    pypi: [voximplant-apiclient]
  imports:
    python: [voximplant]
  env: [VOXIMPLANT_]
  source: {status: unverified}

- id: fireflies
  name: Fireflies.ai
  kind: calls
  purpose: Transcribing meetings
  role: processor
  established: US
  hosts: [fireflies.ai]
  env: [FIREFLIES_API_]
  source: {status: unverified}

- id: gong
  name: Gong
  ordinary_word: true
  kind: calls
  purpose: Recording sales calls
  role: processor
  established: US
  hosts: [gong.io]
  env: [GONG_ACCESS_, GONG_API_]
  source: {status: unverified}

- id: livestorm
  name: Livestorm
  kind: calls
  purpose: Webinars
  role: processor
  established: FR
  hosts: [livestorm.co]
  env: [LIVESTORM_]
  source: {status: unverified}

- id: pusher
  name: Pusher
  entities: [Pusher Ltd.]
  aliases: [Pusher Channels, Pusher Beams]
  ordinary_word: true
  kind: realtime
  purpose: Real-time messages to browsers
  role: processor
  established: GB
  hosts: [pusher.com, pusherapp.com]
  regional_hosts:
    api-eu.pusher.com: IE
    ws-eu.pusher.com: IE
  packages:
    npm: [pusher, pusher-js, "@pusher/*"]
    pypi: [pusher]
    composer: ["pusher/*"]
    gem: [pusher]
    go: [github.com/pusher/pusher-http-go]
    maven: ["com.pusher:pusher-http-java"]
    nuget: [PusherServer]
  imports:
    python: [pusher]
    php: [Pusher]
    ruby: [Pusher]
    java: [com.pusher.rest]
  drivers:
    broadcast: [pusher]
  env: [PUSHER_]
  globals: [Pusher]
  cookies: [pusherTransportTLS]
  source:
    status: read
    urls: ["https://github.com/pusher/pusher-http-go/blob/da1cab54cb9c/LICENSE.md"]
    supports: [entity]

- id: ably
  name: Ably
  entities: [Ably Real-time Ltd]
  ordinary_word: true
  kind: realtime
  purpose: Real-time messages to browsers
  role: processor
  established: GB
  hosts: [ably.io, ably.com, ably-realtime.com, ably.net]
  packages:
    npm: [ably, "@ably/*", "@ably-labs/react-hooks"]
    pypi: [ably]
    composer: ["ably/*"]
    gem: [ably]
    go: [github.com/ably/ably-go]
    maven: ["io.ably:ably-java"]
    nuget: [ably.io]
  imports:
    python: [ably]
    php: [Ably]
    ruby: [Ably]
    java: [io.ably.lib]
    csharp: [IO.Ably]
  drivers:
    broadcast: [ably]
  env: [ABLY_]
  globals: [Ably]
  source:
    status: read
    urls: ["https://github.com/ably/ably-go/blob/26cb17198f4f/COPYRIGHT"]
    supports: [entity]

- id: pubnub
  name: PubNub
  entities: [PubNub Inc.]
  kind: realtime
  purpose: Real-time messages to browsers
  role: processor
  established: US
  hosts: [pubnub.com, pndsn.com, pubnubapi.com]
  packages:
    npm: [pubnub, pubnub-react]
    pypi: [pubnub]
    composer: [pubnub/pubnub]
    gem: [pubnub]
  imports:
    python: [pubnub]
    php: [PubNub]
    ruby: [Pubnub]
  env: [PUBNUB_]
  globals: [PubNub]
  source: {status: unverified}

- id: liveblocks
  name: Liveblocks
  entities: [Liveblocks Inc.]
  kind: realtime
  purpose: Real-time collaboration
  role: processor
  established: US
  hosts: [liveblocks.io]
  packages:
    npm: ["@liveblocks/*"]
  env: [LIVEBLOCKS_]
  source: {status: unverified}

- id: sendbird
  name: Sendbird
  entities: ["Sendbird, Inc."]
  kind: realtime
  purpose: Chat between users
  role: processor
  established: US
  hosts: [sendbird.com]
  packages:
    npm: [sendbird, "@sendbird/*"]
  env: [SENDBIRD_]
  inherent: [message]
  source: {status: unverified}

- id: stream
  name: Stream
  entities: [Stream.io Inc]
  aliases: [GetStream, Stream Chat]
  ordinary_word: true
  kind: realtime
  purpose: Chat, feeds and video in the application
  role: processor
  established: US
  hosts: [getstream.io, stream-io-api.com, stream-io-cdn.com]
  packages:
    npm: [stream-chat, "stream-chat-*", getstream, "@stream-io/*"]
    pypi: [stream-chat, getstream, stream-python]
    composer: [get-stream/stream-chat]
    gem: [stream-chat-ruby]
    go: [github.com/GetStream/stream-chat-go]
    maven: ["io.getstream:stream-chat-java"]
    nuget: [stream-chat-net]
  imports:
    python: [stream_chat, getstream]
    php: ['GetStream\StreamChat']
    ruby: [StreamChat]
    java: [io.getstream.chat]
    csharp: [StreamChat]
  env: [STREAM_CHAT_, GETSTREAM_]
  source:
    status: read
    urls: ["https://github.com/GetStream/stream-chat-go/blob/8b205703dd11/LICENSE"]
    supports: [entity]

- id: talkjs
  name: TalkJS
  kind: realtime
  purpose: Chat in the application
  role: processor
  established: NL
  hosts: [talkjs.com]
  packages:
    npm: [talkjs, "@talkjs/*"]
  env: [TALKJS_]
  inherent: [message]
  source: {status: unverified}

- id: cometchat
  name: CometChat
  kind: realtime
  purpose: Chat in the application
  role: processor
  established: US
  hosts: [cometchat.io, cometchat.com]
  packages:
    npm: ["@cometchat/*", "@cometchat-pro/*"]
  env: [COMETCHAT_]
  inherent: [message]
  source: {status: unverified}

- id: hivemq-cloud
  name: HiveMQ Cloud
  company: HiveMQ
  kind: realtime
  purpose: Message broker
  role: processor
  established: DE
  hosts: [hivemq.cloud]
  source: {status: unverified}

- id: tiptap-cloud
  name: Tiptap Cloud
  kind: realtime
  purpose: Editing documents together
  role: processor
  established: DE
  hosts: [tiptap.cloud]
  env: [TIPTAP_CLOUD_]
  source: {status: unverified}

- id: velt
  name: Velt
  kind: realtime
  purpose: Comments and presence
  role: processor
  established: US
  hosts: [velt.dev]
  packages:
    npm: ["@veltdev/*"]
  env: [VELT_]
  source: {status: unverified}
