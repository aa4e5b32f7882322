# Social networks, with their widgets and sign-in packages, and community services.

- id: facebook
  name: Facebook
  company: Meta
  company_aliases: [Meta Platforms]
  entities: ["Meta Platforms, Inc.", Meta Platforms Ireland Limited]
  aliases: [Facebook Login, Facebook Messenger]
  kind: social
  purpose: Social features and sign-in
  role: mixed
  established: US
  countries: [US]
  hosts: [facebook.com, facebook.net, fbcdn.net]
  packages:
    npm: [fb, fbgraph, passport-facebook, passport-facebook-token, react-facebook, react-facebook-login, "@greatsumini/react-facebook-login", react-native-fbsdk, react-native-fbsdk-next, expo-facebook, "@capacitor-community/facebook-login"]
    pypi: [facebook-sdk, python-facebook-api]
    composer: [facebook/graph-sdk, league/oauth2-facebook, socialiteproviders/facebook]
    gem: [koala, omniauth-facebook]
    go: [github.com/huandu/facebook, golang.org/x/oauth2/facebook, github.com/markbates/goth/providers/facebook]
    maven: ["com.restfb:restfb"]
    nuget: [Microsoft.AspNetCore.Authentication.Facebook]
  imports:
    js: [next-auth/providers/facebook, "@auth/core/providers/facebook", "arctic#Facebook"]
    python: [facebook, pyfacebook, allauth.socialaccount.providers.facebook, social_core.backends.facebook, flask_dance.contrib.facebook, httpx_oauth.clients.facebook]
    php: ['Facebook\Facebook', 'Facebook\Exceptions', 'League\OAuth2\Client\Provider\Facebook', 'SocialiteProviders\Facebook', 'Laravel\Socialite\Two\FacebookProvider']
    ruby: [Koala]
    java: [com.restfb]
  drivers:
    oauth: [facebook]
  env: [FACEBOOK_, FB_APP_, FB_CLIENT_, AUTH_FACEBOOK_, SOCIAL_AUTH_FACEBOOK_]
  globals: [FB, fbAsyncInit]
  cookies: ["fbsr_*", "fbm_*"]
  cookie_durations: {"fbm_*": 1 year}
  source: {status: unverified}

- id: instagram
  name: Instagram
  company: Meta
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [instagram.com, cdninstagram.com]
  packages:
    npm: [passport-instagram, instagram-private-api, react-instagram-embed, instafeed.js]
    pypi: [instagrapi, instaloader]
    composer: [socialiteproviders/instagram, league/oauth2-instagram]
  imports:
    js: [next-auth/providers/instagram]
    python: [instagrapi, instaloader, allauth.socialaccount.providers.instagram, social_core.backends.instagram]
    php: ['SocialiteProviders\Instagram', 'League\OAuth2\Client\Provider\Instagram']
  drivers:
    oauth: [instagram]
  env: [INSTAGRAM_]
  globals: [instgrm]
  source: {status: unverified}

- id: threads
  name: Threads
  company: Meta
  ordinary_word: true
  kind: social
  purpose: Publishing social posts
  role: controller
  established: US
  countries: [US]
  hosts: [threads.net, threads.com]
  drivers:
    oauth: [threads]
  env: [THREADS_APP_, THREADS_CLIENT_]
  source: {status: unverified}

- id: x-twitter
  name: X (Twitter)
  company: X Corp
  entities: [X Corp.]
  aliases: [Twitter]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [twitter.com, x.com, twimg.com]
  packages:
    npm: [twitter, twit, twitter-api-v2, twitter-api-sdk, twitter-lite, passport-twitter, "@superfaceai/passport-twitter-oauth2", react-twitter-embed, react-twitter-widgets, react-tweet]
    pypi: [tweepy, python-twitter, twython, twitter]
    composer: [abraham/twitteroauth, atymic/twitter, thujohn/twitter, socialiteproviders/twitter, laravel-notification-channels/twitter, j7mbo/twitter-api-php]
    gem: [twitter, omniauth-twitter]
    go: [github.com/dghubble/go-twitter]
    maven: ["org.twitter4j:*"]
    nuget: [TweetinviAPI, Microsoft.AspNetCore.Authentication.Twitter]
  imports:
    js: [next-auth/providers/twitter, "@auth/core/providers/twitter", "arctic#Twitter"]
    python: [tweepy, twython, twitter, allauth.socialaccount.providers.twitter, allauth.socialaccount.providers.twitter_oauth2, social_core.backends.twitter, social_core.backends.twitter_oauth2, flask_dance.contrib.twitter]
    php: ['Abraham\TwitterOAuth', 'Atymic\Twitter', 'Thujohn\Twitter', 'SocialiteProviders\Twitter', 'NotificationChannels\Twitter', TwitterAPIExchange]
    ruby: ["Twitter::REST"]
    java: [twitter4j]
    csharp: [Tweetinvi]
  drivers:
    oauth: [twitter, twitter-oauth-2, x]
  env: [TWITTER_, AUTH_TWITTER_, SOCIAL_AUTH_TWITTER_]
  globals: [twttr]
  source: {status: unverified}

- id: linkedin
  name: LinkedIn
  entities: [LinkedIn Corporation, LinkedIn Ireland Unlimited Company]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [linkedin.com, licdn.com]
  packages:
    npm: [passport-linkedin, passport-linkedin-oauth2, react-linkedin-login-oauth2, linkedin-api-client]
    pypi: [linkedin-api, linkedin-api-client]
    composer: [league/oauth2-linkedin, socialiteproviders/linkedin]
    gem: [omniauth-linkedin-oauth2]
    nuget: [AspNet.Security.OAuth.LinkedIn]
  imports:
    js: [next-auth/providers/linkedin, "@auth/core/providers/linkedin", "arctic#LinkedIn"]
    python: [linkedin_api, allauth.socialaccount.providers.linkedin_oauth2, social_core.backends.linkedin]
    php: ['League\OAuth2\Client\Provider\LinkedIn', 'SocialiteProviders\LinkedIn']
  drivers:
    oauth: [linkedin, linkedin-openid, linkedin_oidc]
  env: [LINKEDIN_, AUTH_LINKEDIN_, SOCIAL_AUTH_LINKEDIN_]
  source: {status: unverified}

- id: tiktok
  name: TikTok
  entities: [TikTok Technology Limited]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: SG
  hosts: [tiktok.com, tiktokapis.com, tiktokcdn.com]
  packages:
    composer: [socialiteproviders/tiktok]
  imports:
    js: [next-auth/providers/tiktok]
    python: [allauth.socialaccount.providers.tiktok]
    php: ['SocialiteProviders\TikTok']
  drivers:
    oauth: [tiktok]
  env: [TIKTOK_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/tiktok.json"]
    supports: [entity]

- id: pinterest
  name: Pinterest
  entities: [Pinterest Europe Ltd.]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [pinterest.com, pinimg.com]
  imports:
    js: [next-auth/providers/pinterest]
    python: [allauth.socialaccount.providers.pinterest]
  drivers:
    oauth: [pinterest]
  env: [PINTEREST_]
  globals: [PinUtils]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/pinterest.json"]
    supports: [entity]

- id: twitch
  name: Twitch
  entities: ["Twitch Interactive, Inc."]
  ordinary_word: true
  kind: social
  purpose: Live-stream features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [twitch.tv, jtvnw.net]
  packages:
    npm: ["@twurple/*", tmi.js, passport-twitch, passport-twitch-new, passport-twitch-latest, react-twitch-embed]
    pypi: [twitchapi, twitchio]
    composer: [socialiteproviders/twitch, romanzipp/laravel-twitch]
  imports:
    js: [next-auth/providers/twitch, "@auth/core/providers/twitch", "arctic#Twitch"]
    python: [twitchAPI, twitchio, allauth.socialaccount.providers.twitch, social_core.backends.twitch]
    php: ['SocialiteProviders\Twitch', 'romanzipp\Twitch']
  drivers:
    oauth: [twitch]
  env: [TWITCH_]
  globals: [Twitch]
  source: {status: unverified}

- id: spotify
  name: Spotify
  entities: [Spotify AB]
  kind: social
  purpose: Music features and sign-in
  role: controller
  established: SE
  hosts: [spotify.com, scdn.co]
  packages:
    npm: [spotify-web-api-node, spotify-web-api-js, "@spotify/web-api-ts-sdk", passport-spotify]
    pypi: [spotipy]
    composer: [jwilsson/spotify-web-api-php, socialiteproviders/spotify, aerni/laravel-spotify]
    gem: [rspotify]
  imports:
    js: [next-auth/providers/spotify, "arctic#Spotify"]
    python: [spotipy, allauth.socialaccount.providers.spotify, social_core.backends.spotify]
    php: [SpotifyWebAPI, 'SocialiteProviders\Spotify', 'Aerni\Spotify']
    ruby: [RSpotify]
  drivers:
    oauth: [spotify]
  env: [SPOTIFY_, SPOTIPY_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/spotify.json"]
    supports: [entity]

- id: reddit
  name: Reddit
  entities: ["Reddit, Inc."]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [reddit.com, redditmedia.com, redditstatic.com]
  packages:
    npm: [snoowrap, passport-reddit]
    pypi: [praw, asyncpraw]
    composer: [socialiteproviders/reddit]
  imports:
    js: [next-auth/providers/reddit]
    python: [praw, asyncpraw, allauth.socialaccount.providers.reddit, social_core.backends.reddit]
    php: ['SocialiteProviders\Reddit']
  drivers:
    oauth: [reddit]
  env: [REDDIT_]
  source: {status: unverified}

- id: steam
  name: Steam
  company: Valve
  entities: [Valve Corporation]
  ordinary_word: true
  kind: social
  purpose: Game profiles and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [steampowered.com, steamcommunity.com, steamstatic.com]
  packages:
    npm: [passport-steam, steamapi, steam-user, node-steam-openid]
    pypi: [steam]
    composer: [socialiteproviders/steam, syntax/steam-api]
  imports:
    python: [steam, allauth.socialaccount.providers.steam, social_core.backends.steam]
    php: ['SocialiteProviders\Steam', 'Syntax\SteamApi']
  drivers:
    oauth: [steam]
  env: [STEAM_]
  source: {status: unverified}

- id: gravatar
  name: Gravatar
  company: Automattic
  entities: [Automattic Inc.]
  kind: social
  purpose: Profile pictures looked up by hashed e-mail address
  role: controller
  established: US
  countries: [US]
  hosts: [gravatar.com]
  packages:
    npm: [gravatar, gravatar-url, react-gravatar, vue-gravatar, ngx-gravatar]
    pypi: [django-gravatar2, libgravatar, flask-gravatar]
    composer: [creativeorange/gravatar, thomaswelton/laravel-gravatar, forxer/gravatar]
    gem: [gravtastic, gravatar_image_tag]
  imports:
    python: [django_gravatar, libgravatar, flask_gravatar]
    php: ['Creativeorange\Gravatar', 'Thomaswelton\LaravelGravatar', Gravatar]
  env: [GRAVATAR_]
  inherent: [email]
  source: {status: unverified}

- id: libravatar
  name: Libravatar
  kind: social
  purpose: Profile pictures looked up by hashed e-mail address
  role: unknown
  hosts: [libravatar.org]
  packages:
    npm: [libravatar]
    pypi: [pylibravatar]
  imports:
    python: [libravatar]
  inherent: [email]
  source: {status: unverified}

- id: disqus
  name: Disqus
  entities: ["Disqus, Inc."]
  kind: social
  purpose: Hosted comments
  role: controller
  established: US
  countries: [US]
  hosts: [disqus.com, disquscdn.com]
  packages:
    npm: [disqus-react, react-disqus-comments, vue-disqus, ngx-disqus, gatsby-plugin-disqus]
    pypi: [django-disqus]
  imports:
    python: [disqus]
  drivers:
    oauth: [disqus]
  env: [DISQUS_]
  globals: [DISQUS, disqus_config, disqus_shortname]
  cookies: [disqus_unique]
  inherent: [message]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/disqus.json"]
    supports: [entity]

- id: discourse
  name: Discourse
  entities: ["Civilized Discourse Construction Kit, Inc."]
  ordinary_word: true
  kind: social
  purpose: Community forum
  role: processor
  established: US
  hosting: either
  hosts: [discourse.org, discourse.group]
  packages:
    npm: [discourse-sso, passport-discourse]
    pypi: [pydiscourse]
    composer: [cviebrock/discourse-php, spinen/laravel-discourse-sso]
    gem: [discourse_api]
  imports:
    python: [pydiscourse, social_core.backends.discourse]
    php: ['Cviebrock\DiscoursePHP', 'Spinen\Discourse']
    ruby: [DiscourseApi]
  env: [DISCOURSE_]
  globals: [DiscourseEmbed]
  source: {status: unverified}

- id: mastodon
  name: Mastodon
  entities: [Mastodon GmbH]
  kind: social
  purpose: Publishing social posts
  role: controller
  established: DE
  hosting: either
  hosts: [mastodon.social]
  packages:
    npm: [masto, mastodon-api]
    pypi: [mastodon-py, mastodon.py]
  imports:
    js: [next-auth/providers/mastodon]
    python: [mastodon]
  drivers:
    oauth: [mastodon]
  env: [MASTODON_]
  source: {status: unverified}

- id: bluesky
  name: Bluesky
  entities: ["Bluesky Social, PBC"]
  kind: social
  purpose: Publishing social posts
  role: controller
  established: US
  countries: [US]
  hosts: [bsky.app, bsky.social]
  packages:
    npm: ["@atproto/api"]
    pypi: [atproto]
    nuget: [idunno.Bluesky]
  imports:
    python: [atproto]
  drivers:
    oauth: [bluesky]
  env: [BLUESKY_, BSKY_]
  source: {status: unverified}

- id: strava
  name: Strava
  entities: ["Strava, Inc."]
  kind: social
  purpose: Fitness activities and sign-in
  role: controller
  established: US
  countries: [US]
  hosts: [strava.com]
  packages:
    npm: [strava-v3, passport-strava-oauth2]
    pypi: [stravalib]
    composer: [socialiteproviders/strava]
  imports:
    js: [next-auth/providers/strava]
    python: [stravalib, allauth.socialaccount.providers.strava, social_core.backends.strava]
    php: ['SocialiteProviders\Strava']
  drivers:
    oauth: [strava]
  env: [STRAVA_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/strava.json"]
    supports: [entity]

- id: last-fm
  name: Last.fm
  kind: social
  purpose: Recording listening history
  role: controller
  established: GB
  hosts: [last.fm, audioscrobbler.com]
  packages:
    npm: [lastfm]
    pypi: [pylast]
  imports:
    python: [pylast]
  env: [LASTFM_, LAST_FM_]
  source: {status: unverified}

- id: vk
  name: VK
  aliases: [VKontakte]
  kind: social
  purpose: Social features and sign-in
  role: controller
  established: RU
  countries: [RU]
  hosts: [vk.com, vk.ru]
  packages:
    npm: [passport-vkontakte, vk-io]
    pypi: [vk-api]
    composer: [socialiteproviders/vkontakte]
  imports:
    js: [next-auth/providers/vk]
    python: [vk_api, allauth.socialaccount.providers.vk, social_core.backends.vk]
    php: ['SocialiteProviders\VKontakte']
  drivers:
    oauth: [vk, vkontakte]
  env: [VKONTAKTE_, VK_CLIENT_]
  source: {status: unverified}

- id: sharethis
  name: ShareThis
  entities: ["ShareThis, Inc."]
  kind: social
  purpose: Sharing buttons
  role: controller
  established: US
  countries: [US]
  hosts: [sharethis.com]
  packages:
    npm: [sharethis-reactjs]
  globals: [__sharethis__]
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/sharethis.json"]
    supports: [entity]

- id: addthis
  name: AddThis
  company: Oracle
  kind: social
  purpose: Sharing buttons
  role: controller
  established: US
  countries: [US]
  hosts: [addthis.com, addthisedge.com]
  globals: [addthis, addthis_config]
  cookies: [__atuvc, __atuvs]
  inherent: [behaviour]
  source: {status: unverified}

- id: addtoany
  name: AddToAny
  kind: social
  purpose: Sharing buttons
  role: unknown
  established: US
  hosts: [addtoany.com]
  globals: [a2a_config]
  source: {status: unverified}

- id: tumblr
  name: Tumblr
  company: Automattic
  kind: social
  purpose: Tumblr accounts and posts
  role: controller
  established: US
  hosts: [tumblr.com]
  packages:
    npm: [tumblr.js, passport-tumblr]
    pypi: [pytumblr]
  imports:
    python: [pytumblr]
  drivers:
    oauth: [tumblr]
  env: [TUMBLR_]
  source: {status: unverified}

- id: flickr
  name: Flickr
  kind: social
  purpose: Photographs from Flickr
  role: controller
  established: US
  hosts: [flickr.com, staticflickr.com]
  packages:
    npm: [flickr-sdk]
    pypi: [flickrapi]
  imports:
    python: [flickrapi]
  env: [FLICKR_]
  source: {status: unverified}

- id: garmin
  name: Garmin
  entities: [Garmin Würzburg GmbH]
  kind: social
  purpose: Reading fitness data
  role: controller
  established: CH
  hosts: [apis.garmin.com, connectapi.garmin.com, connect.garmin.com]
  packages:
    npm: [garmin-connect]
    pypi: [garminconnect]
  imports:
    python: [garminconnect]
  env: [GARMIN_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/garmin.json"]
    supports: [entity]

- id: oura
  name: Oura
  kind: social
  purpose: Reading fitness data
  role: controller
  established: FI
  hosts: [ouraring.com]
  env: [OURA_]
  source: {status: unverified}

- id: withings
  name: Withings
  kind: social
  purpose: Reading health measurements
  role: controller
  established: FR
  hosts: [wbsapi.withings.net, account.withings.com]
  packages:
    pypi: [withings-api]
  imports:
    python: [withings_api]
  env: [WITHINGS_]
  source: {status: unverified}

- id: weibo
  name: Weibo
  kind: social
  purpose: Signing in and sharing
  role: controller
  established: CN
  hosts: [api.weibo.com]
  env: [WEIBO_]
  source: {status: unverified}

- id: qq-connect
  name: QQ Connect
  company: Tencent
  kind: social
  purpose: Signing in
  role: controller
  established: CN
  hosts: [graph.qq.com, connect.qq.com]
  source: {status: unverified}

- id: xing
  name: XING
  kind: social
  purpose: Signing in and sharing
  role: controller
  established: DE
  hosts: [api.xing.com, xing-share.com]
  env: [XING_CLIENT_]
  source: {status: unverified}

- id: yelp
  name: Yelp
  ordinary_word: true
  kind: social
  purpose: Looking up businesses
  role: controller
  established: US
  hosts: [api.yelp.com]
  packages:
    npm: [yelp-fusion]
    pypi: [yelpapi]
  imports:
    python: [yelpapi]
  env: [YELP_]
  source: {status: unverified}

- id: tripadvisor
  name: Tripadvisor
  entities: [Tripadvisor Ireland Limited]
  kind: social
  purpose: Looking up places
  role: controller
  established: US
  hosts: [api.content.tripadvisor.com]
  env: [TRIPADVISOR_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/tripadvisor.json"]
    supports: [entity]

- id: meetup
  name: Meetup
  entities: ["Meetup, Inc."]
  ordinary_word: true
  kind: social
  purpose: Events and groups
  role: controller
  established: US
  hosts: [api.meetup.com, secure.meetup.com]
  env: [MEETUP_CLIENT_, MEETUP_API_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/meetup-com.json"]
    supports: [entity]

- id: deezer
  name: Deezer
  entities: [Deezer S.A.]
  kind: social
  purpose: Music accounts and players
  role: controller
  established: FR
  hosts: [deezer.com]
  packages:
    pypi: [deezer-python]
  imports:
    python: [deezer]
  env: [DEEZER_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/deezer.json"]
    supports: [entity]

- id: battle-net
  name: Battle.net
  company: Blizzard
  entities: [Blizzard Entertainment Ireland Limited]
  kind: social
  purpose: Signing in
  role: controller
  established: US
  hosts: [battle.net, api.blizzard.com]
  packages:
    npm: [passport-bnet]
  env: [BATTLENET_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/blizzard-entertainment.json"]
    supports: [entity]

- id: epic-games
  name: Epic Games
  entities: [Epic Games International S.à r.l.]
  kind: social
  purpose: Signing in
  role: controller
  established: US
  hosts: [api.epicgames.dev]
  env: [EPIC_GAMES_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/epicgames.json"]
    supports: [entity]

- id: roblox
  name: Roblox
  kind: social
  purpose: Signing in and player records
  role: controller
  established: US
  hosts: [apis.roblox.com, users.roblox.com]
  packages:
    npm: [noblox.js]
  env: [ROBLOX_]
  source: {status: unverified}

- id: neynar
  name: Neynar
  kind: social
  purpose: Reading and posting on Farcaster
  role: unknown
  established: US
  hosts: [neynar.com]
  packages:
    npm: ["@neynar/*"]
  env: [NEYNAR_]
  source: {status: unverified}

- id: ayrshare
  name: Ayrshare
  kind: social
  purpose: Posting to social networks
  role: processor
  established: US
  hosts: [ayrshare.com]
  packages:
    npm: [social-media-api]
    pypi: [social-post-api]
  imports:
    python: [ayrshare]
  env: [AYRSHARE_]
  source: {status: unverified}

- id: hootsuite
  name: Hootsuite
  entities: [Hootsuite Inc.]
  kind: social
  purpose: Posting to social networks
  role: processor
  established: CA
  hosts: [hootsuite.com]
  env: [HOOTSUITE_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/hootsuite.json"]
    supports: [entity]

- id: hyvor-talk
  name: Hyvor Talk
  kind: social
  purpose: Comments
  role: processor
  established: FR
  hosts: [talk.hyvor.com]
  packages:
    npm: ["@hyvor/hyvor-talk-*"]
  source: {status: unverified}
