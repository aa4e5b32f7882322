# Google's services.

- id: google-cloud
  name: Google Cloud
  company: Google
  entities: [Google LLC]
  aliases: [Google Cloud Platform, GCP]
  kind: hosting
  purpose: Cloud hosting and other Google APIs
  role: processor
  established: US
  hosts: [googleapis.com, google.com, appspot.com, run.app, cloudfunctions.net]
  packages:
    npm: [googleapis]
    pypi: [google-api-python-client, google-cloud]
    composer: [google/apiclient, google/cloud]
    gem: [google-api-client]
    go: [cloud.google.com/go, google.golang.org/api]
    maven: ["com.google.cloud:*"]
  imports:
    ruby: ["Google::Cloud"]
    java: [com.google.cloud]
  env: [GCP_, GCLOUD_, GOOGLE_CLOUD_, GOOGLE_APPLICATION_CREDENTIALS]
  terraform: [google_]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://cloud-dot-devsite-v2-prod.appspot.com/terms/google-entity/index-20210712", "https://cloud.google.com/terms/service-terms/index-20230502?authuser=0", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/google.json"]
    supports: [role, entity, regions]

- id: google-analytics
  name: Google Analytics
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [GA4, Universal Analytics]
  kind: analytics
  purpose: Measuring use of the site
  role: processor
  established: US
  countries: [US]
  hosts: [google-analytics.com, analytics.google.com, googletagmanager.com/gtag, analyticsdata.googleapis.com, analyticsreporting.googleapis.com]
  packages:
    npm: [react-ga, react-ga4, vue-gtag, vue-gtag-next, vue-analytics, nuxt-gtag, "@nuxtjs/google-analytics", nextjs-google-analytics, ngx-google-analytics, universal-analytics, ga-gtag, ga-4-react, gatsby-plugin-google-analytics, gatsby-plugin-google-gtag, "@docusaurus/plugin-google-gtag", "@docusaurus/plugin-google-analytics", "@analytics/google-analytics", "@google-analytics/data"]
    pypi: [google-analytics-data, ga4mp]
    composer: [spatie/laravel-analytics, theiconic/php-ga-measurement-protocol, google/analytics-data]
    gem: [staccato]
  imports:
    js: ["@next/third-parties/google#GoogleAnalytics", "@next/third-parties/google#sendGAEvent"]
    python: [ga4mp, google.analytics]
    php: ['Spatie\Analytics', 'TheIconic\Tracking\GoogleAnalytics', 'Google\Analytics']
    ruby: [Staccato]
  env: [GOOGLE_ANALYTICS, GA_MEASUREMENT_, GA_TRACKING_, GA_ID, GA4_, GTAG_]
  globals: [gtag, ga, _gaq]
  cookies: [_ga, "_ga_*", _gid, "_gat*", "__utm*"]
  cookie_durations: {_ga: 2 years, "_ga_*": 2 years, _gid: 24 hours}
  inherent: [behaviour, device_id]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://open.windriver.com/info/uni-license-list/licenses/google-analytics-tos-2019.html", "https://pp.marketing/page33586421.html", "https://www.consentmark.com/tags/google-analytics"]
    supports: [role, entity, regions]

- id: google-tag-manager
  name: Google Tag Manager
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [GTM]
  kind: tag-manager
  purpose: Loading tracking tags
  role: processor
  established: US
  countries: [US]
  hosts: [googletagmanager.com]
  packages:
    npm: [react-gtm-module, "@gtm-support/*", "@nuxtjs/gtm", "@zadigetvoltaire/nuxt-gtm", angular-google-tag-manager, gatsby-plugin-google-tagmanager, "@analytics/google-tag-manager", "@docusaurus/plugin-google-tag-manager"]
    composer: [spatie/laravel-googletagmanager]
  imports:
    js: ["@next/third-parties/google#GoogleTagManager", "@next/third-parties/google#sendGTMEvent"]
    php: ['Spatie\GoogleTagManager']
  env: [GTM_, GOOGLE_TAG_MANAGER, GOOGLE_TAGMANAGER]
  globals: [dataLayer, google_tag_manager]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://wissen.matterius.com/en/docs/privacy-policy-website/google-tag-manager-datenschutzerklaerung", "https://www.tcilaw.de/en/german-court-google-tag-manager-only-permissible-with-consent/"]
    supports: [role, entity, regions]

- id: google-ads
  name: Google Ads
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [AdWords, DoubleClick, Google Ad Manager]
  kind: advertising
  purpose: Advertising and conversion tracking
  role: controller
  established: US
  countries: [US]
  hosts: [googleadservices.com, doubleclick.net, googletagservices.com, googleads.googleapis.com, google.com/pagead, google.com/ads, adservice.google.com]
  packages:
    npm: [google-ads-api]
    pypi: [google-ads, googleads]
    composer: [googleads/google-ads-php]
  imports:
    python: [googleads, google.ads]
    php: ['Google\Ads']
  env: [GOOGLE_ADS_, ADWORDS_]
  globals: [googletag]
  cookies: ["_gcl_*", "_gac_*"]
  cookie_durations: {"_gcl_*": 90 days, "_gac_*": 90 days}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://wissen.matterius.com/en/docs/privacy-policy-website/google-ads-datenschutzerklaerung"]
    supports: [role, entity]

- id: google-adsense
  name: Google AdSense
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [AdSense, AdMob]
  kind: advertising
  purpose: Showing advertisements
  role: controller
  established: US
  countries: [US]
  hosts: [googlesyndication.com]
  packages:
    npm: [react-adsense, "@ctrl/react-adsense", "@nuxtjs/google-adsense", react-native-google-mobile-ads]
  env: [ADSENSE_, GOOGLE_ADSENSE, ADMOB_]
  globals: [adsbygoogle]
  cookies: [__gads, __gpi]
  cookie_durations: {__gpi: 13 months}
  inherent: [behaviour]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/"]
    supports: [role]

- id: google-fonts
  name: Google Fonts
  company: Google
  entities: [Google LLC]
  kind: fonts
  purpose: Web fonts
  role: controller
  established: US
  countries: [US]
  hosts: [fonts.googleapis.com, fonts.gstatic.com]
  source:
    status: read
    urls: ["https://www.getpageguard.com/privacy-clauses/google-fonts-remote", "https://usercentrics.com/knowledge-hub/google-fonts-gdpr-compliant/"]
    supports: [role, entity, regions]

- id: google-hosted-libraries
  name: Google Hosted Libraries
  company: Google
  aliases: [Google CDN, Google Charts]
  kind: cdn
  purpose: Serving script libraries
  role: controller
  established: US
  countries: [US]
  hosts: [ajax.googleapis.com, gstatic.com, google.com/jsapi, chart.googleapis.com, chart.apis.google.com]
  packages:
    npm: [react-google-charts, vue-google-charts]
  source: {status: unverified}

- id: google-maps
  name: Google Maps
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [Google Maps Platform, Google Places]
  kind: maps
  purpose: Maps, places and geocoding
  role: controller
  established: US
  countries: [US]
  hosts: [maps.googleapis.com, maps.google.com, maps.gstatic.com, google.com/maps, places.googleapis.com, routes.googleapis.com, addressvalidation.googleapis.com, www.googleapis.com/geolocation]
  packages:
    npm: ["@googlemaps/*", "@google/maps", "@react-google-maps/api", "@vis.gl/react-google-maps", google-map-react, google-maps-react, react-google-maps, react-google-autocomplete, react-google-places-autocomplete, react-places-autocomplete, use-places-autocomplete, react-native-google-places-autocomplete, vue2-google-maps, vue3-google-map, "@angular/google-maps", "@agm/core"]
    pypi: [googlemaps]
    composer: [geocoder-php/google-maps-provider, spatie/geocoder]
    go: [googlemaps.github.io/maps]
    nuget: [Geocoding.Google, GoogleMapsApi]
    maven: ["com.google.maps:*"]
  imports:
    js: ["@next/third-parties/google#GoogleMapsEmbed"]
    python: [googlemaps, geopy.geocoders.GoogleV3]
    php: ['Geocoder\Provider\GoogleMaps', 'Spatie\Geocoder']
    java: [com.google.maps]
  drivers:
    geocoding: [google]
  env: [GOOGLE_MAPS_, GOOGLE_MAP_, GOOGLE_PLACES_, GMAPS_]
  globals: [google.maps]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://www.iubenda.com/en/help/62728-google-maps-and-the-gdpr-how-to-be-compliant"]
    supports: [role, entity]

- id: google-recaptcha
  name: Google reCAPTCHA
  company: Google
  entities: [Google LLC]
  aliases: [reCAPTCHA]
  kind: captcha
  purpose: Telling people from bots
  role: processor
  established: US
  countries: [US]
  hosts: [google.com/recaptcha, gstatic.com/recaptcha, recaptcha.net, recaptchaenterprise.googleapis.com]
  packages:
    npm: [react-google-recaptcha, react-google-recaptcha-v3, react-recaptcha, next-recaptcha-v3, vue-recaptcha, vue-recaptcha-v3, recaptcha-v3, ng-recaptcha, express-recaptcha, "@nuxtjs/recaptcha", "@nestlab/google-recaptcha", "@google-cloud/recaptcha-enterprise"]
    pypi: [django-recaptcha, flask-recaptcha, google-cloud-recaptcha-enterprise]
    composer: [google/recaptcha, anhskohbo/no-captcha, biscolab/laravel-recaptcha, karser/karser-recaptcha3-bundle, excelwebzone/recaptcha-bundle]
    gem: [recaptcha]
    maven: ["com.google.cloud:google-cloud-recaptchaenterprise"]
    nuget: [reCAPTCHA.AspNetCore]
  imports:
    python: [django_recaptcha, flask_recaptcha, google.cloud.recaptchaenterprise_v1, flask_wtf.RecaptchaField, flask_wtf.recaptcha]
    php: [ReCaptcha, 'Anhskohbo\NoCaptcha', 'Biscolab\ReCaptcha', 'Karser\Recaptcha3Bundle', 'EWZ\Bundle\RecaptchaBundle']
    ruby: [Recaptcha]
    java: [com.google.cloud.recaptchaenterprise]
  env: [RECAPTCHA_, GOOGLE_RECAPTCHA_, NOCAPTCHA_]
  terraform: [google_recaptcha_]
  globals: [grecaptcha]
  cookies: [_GRECAPTCHA, _grecaptcha]
  cookie_durations: {_GRECAPTCHA: 179 days}
  source:
    status: read
    urls: ["https://security.googlecloudcommunity.com/community-blog-42/switching-google-s-role-with-recaptcha-from-data-controller-to-data-processor-6646", "https://friendlycaptcha.com/insights/recaptcha-news/", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/google.json"]
    supports: [role, entity, regions]

- id: youtube
  name: YouTube
  company: Google
  entities: [Google LLC]
  kind: media
  purpose: Embedded video
  role: controller
  established: US
  countries: [US]
  hosts: [youtube.com, youtube-nocookie.com, youtu.be, ytimg.com, youtube.googleapis.com, www.googleapis.com/youtube]
  packages:
    npm: [react-youtube, youtube-player, lite-youtube-embed, react-lite-youtube-embed, vue-youtube, "@angular/youtube-player", videojs-youtube, "@googleapis/youtube"]
    go: [google.golang.org/api/youtube]
    maven: ["com.google.apis:google-api-services-youtube"]
    nuget: [Google.Apis.YouTube.v3]
  imports:
    js: ["googleapis#google.youtube", "@next/third-parties/google#YouTubeEmbed", react-player/youtube]
    php: ['Google\Service\YouTube', Google_Service_YouTube]
    java: [com.google.api.services.youtube]
  drivers:
    google: [youtube]
    oauth: [youtube]
  env: [YOUTUBE_]
  globals: [YT]
  cookies: [VISITOR_INFO1_LIVE, YSC]
  cookie_durations: {VISITOR_INFO1_LIVE: 179 days, YSC: session}
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/google.json"]
    supports: [entity]

- id: google-sign-in
  name: Google Sign-In
  company: Google
  entities: [Google LLC]
  aliases: [Sign in with Google, Google OAuth, Google Identity Services, Google One Tap]
  kind: identity
  purpose: Signing in with a Google account
  role: controller
  established: US
  countries: [US]
  hosts: [accounts.google.com, oauth2.googleapis.com, openidconnect.googleapis.com, www.googleapis.com/oauth2, apis.google.com/js/platform.js]
  packages:
    npm: [passport-google-oauth20, passport-google-oauth, passport-google-oauth2, passport-google-oidc, "@react-oauth/google", react-google-login, vue3-google-login, "@react-native-google-signin/google-signin", remix-auth-google]
    composer: [league/oauth2-google, socialiteproviders/google]
    gem: [omniauth-google-oauth2, google_sign_in]
    go: [github.com/markbates/goth/providers/google, google.golang.org/api/oauth2]
    nuget: [Microsoft.AspNetCore.Authentication.Google, Google.Apis.Oauth2.v2]
  imports:
    js: [next-auth/providers/google, "@auth/core/providers/google", "arctic#Google", "google-auth-library#OAuth2Client"]
    python: [allauth.socialaccount.providers.google, social_core.backends.google, social_core.backends.google_openidconnect, google.oauth2.id_token, flask_dance.contrib.google, httpx_oauth.clients.google, fastapi_sso.sso.google]
    php: ['League\OAuth2\Client\Provider\Google', 'SocialiteProviders\Google']
    ruby: [GoogleSignIn]
    java: [com.google.api.client.googleapis.auth.oauth2.GoogleIdTokenVerifier]
  drivers:
    oauth: [google]
  env: [GOOGLE_CLIENT_, GOOGLE_OAUTH, AUTH_GOOGLE_, SOCIAL_AUTH_GOOGLE_]
  globals: [google.accounts]
  cookies: [g_state]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/google.json"]
    supports: [entity]

- id: firebase
  name: Firebase
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [Google Firebase]
  kind: hosting
  purpose: Application back end and hosting
  role: processor
  established: US
  hosts: [firebaseapp.com, web.app, firebase.googleapis.com, firebaseinstallations.googleapis.com, firebaseremoteconfig.googleapis.com, gstatic.com/firebasejs]
  packages:
    npm: [firebase, firebase-admin, firebase-functions, "@angular/fire", reactfire, vuefire, "@react-native-firebase/app"]
    pypi: [firebase-admin, pyrebase4]
    composer: [kreait/firebase-php, kreait/laravel-firebase]
    go: [firebase.google.com/go]
    maven: ["com.google.firebase:*"]
    nuget: [FirebaseAdmin]
  imports:
    python: [firebase_admin, pyrebase]
    php: ['Kreait\Firebase', 'Kreait\Laravel\Firebase']
    java: [com.google.firebase]
  env: [FIREBASE_]
  terraform: [google_firebase_]
  source:
    status: read
    urls: ["https://firebase.google.com/support/privacy?%3Bauthuser=1&authuser=1&hl=en", "https://firebase.google.cn/terms/data-processing-terms/20220921?authuser=2", "https://firebase.google.com/docs/projects/locations.md.txt"]
    supports: [role, entity, regions]

- id: firebase-authentication
  name: Firebase Authentication
  company: Google
  entities: [Google LLC, Google Ireland Limited]
  aliases: [Firebase, Firebase Auth, Google Identity Platform]
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  countries: [US]
  hosts: [identitytoolkit.googleapis.com, securetoken.googleapis.com]
  packages:
    npm: ["@firebase/auth", "@react-native-firebase/auth", firebaseui, react-firebaseui, next-firebase-auth, next-firebase-auth-edge]
    go: [firebase.google.com/go/auth, firebase.google.com/go/v4/auth]
    maven: ["com.google.firebase:firebase-auth"]
  imports:
    js: [firebase/auth, firebase/compat/auth, "@angular/fire/auth", firebase-admin/auth, "firebase-admin#auth", react-firebase-hooks/auth]
    python: [firebase_admin.auth]
    php: ['Kreait\Firebase\Auth', 'Kreait\Firebase\Contract\Auth']
    java: [com.google.firebase.auth]
    csharp: [FirebaseAdmin.Auth]
  terraform: [google_identity_platform_]
  cookies: ["firebase:authUser:*"]
  inherent: [user_id]
  source:
    status: read
    urls: ["https://firebase.google.com/support/privacy?%3Bauthuser=1&authuser=1&hl=en", "https://firebase.google.cn/terms/data-processing-terms/20220921?authuser=2", "https://www.getclauseapp.com/third-party-services/firebase"]
    supports: [role, entity, regions]

- id: firebase-firestore
  name: Cloud Firestore
  company: Google
  aliases: [Firebase, Firestore, Firebase Realtime Database, Cloud Datastore, Google Cloud, Google Cloud Platform, GCP]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [firestore.googleapis.com, datastore.googleapis.com, firebaseio.com, firebasedatabase.app]
  packages:
    npm: ["@firebase/firestore", "@react-native-firebase/firestore", "@firebase/database", "@react-native-firebase/database", "@google-cloud/firestore", "@google-cloud/datastore"]
    pypi: [google-cloud-firestore, google-cloud-datastore, google-cloud-ndb]
    composer: [google/cloud-firestore]
    gem: [google-cloud-firestore]
    go: [cloud.google.com/go/firestore]
    maven: ["com.google.cloud:google-cloud-firestore"]
    nuget: [Google.Cloud.Firestore]
  imports:
    js: [firebase/firestore, firebase/compat/firestore, "@angular/fire/firestore", firebase/database, firebase/compat/database, "@angular/fire/database", firebase-admin/firestore, firebase-admin/database, "firebase-admin#firestore", "firebase-admin#database"]
    python: [google.cloud.firestore, google.cloud.firestore_v1, google.cloud.datastore, google.cloud.datastore_v1, google.cloud.ndb, google.cloud.ndb_v1, firebase_admin.firestore, firebase_admin.db]
    php: ['Google\Cloud\Firestore', 'Kreait\Firebase\Contract\Database']
    ruby: ["Google::Cloud::Firestore"]
    java: [com.google.cloud.firestore, com.google.firebase.firestore]
  env: [FIRESTORE_]
  terraform: [google_firestore_]
  source: {status: unverified}

- id: firebase-cloud-messaging
  name: Firebase Cloud Messaging
  company: Google
  aliases: [Firebase, FCM, Google Cloud Messaging]
  kind: push
  purpose: Sending push notifications
  role: processor
  established: US
  hosts: [fcm.googleapis.com, fcmregistrations.googleapis.com, android.googleapis.com/gcm]
  packages:
    npm: ["@firebase/messaging", "@react-native-firebase/messaging", fcm-node, node-gcm]
    pypi: [pyfcm, fcm-django]
    composer: [laravel-notification-channels/fcm, symfony/firebase-notifier]
    gem: [fcm]
    go: [firebase.google.com/go/messaging, firebase.google.com/go/v4/messaging]
    maven: ["com.google.firebase:firebase-messaging"]
  imports:
    js: [firebase/messaging, firebase/compat/messaging, "@angular/fire/messaging", firebase-admin/messaging, "firebase-admin#messaging"]
    python: [pyfcm, fcm_django, firebase_admin.messaging]
    php: ['NotificationChannels\Fcm', 'Kreait\Firebase\Messaging', 'Kreait\Firebase\Contract\Messaging', 'Symfony\Component\Notifier\Bridge\Firebase']
    ruby: [FCM]
    java: [com.google.firebase.messaging]
    csharp: [FirebaseAdmin.Messaging]
  env: [FCM_]
  inherent: [device_id]
  source: {status: unverified}

- id: firebase-analytics
  name: Google Analytics for Firebase
  company: Google
  aliases: [Firebase, Firebase Analytics]
  kind: analytics
  purpose: Measuring use of the app
  role: processor
  established: US
  countries: [US]
  hosts: [app-measurement.com]
  packages:
    npm: ["@firebase/analytics", "@react-native-firebase/analytics", "@capacitor-firebase/analytics", expo-firebase-analytics]
    maven: ["com.google.firebase:firebase-analytics"]
  imports:
    js: [firebase/analytics, firebase/compat/analytics, "@angular/fire/analytics"]
    java: [com.google.firebase.analytics]
  inherent: [behaviour, device_id]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/"]
    supports: [role]

- id: firebase-crashlytics
  name: Firebase Crashlytics
  company: Google
  aliases: [Firebase, Crashlytics, Firebase Performance Monitoring]
  kind: monitoring
  purpose: Crash and performance reports
  role: processor
  established: US
  hosts: [crashlytics.com]
  packages:
    npm: ["@react-native-firebase/crashlytics", "@react-native-firebase/perf", "@capacitor-firebase/crashlytics"]
    maven: ["com.google.firebase:firebase-crashlytics"]
  imports:
    js: [firebase/performance]
    java: [com.google.firebase.crashlytics]
  inherent: [device_id]
  source: {status: unverified}

- id: google-cloud-storage
  name: Google Cloud Storage
  company: Google
  aliases: [GCS, Cloud Storage for Firebase, Firebase Storage, Google Cloud, Google Cloud Platform, GCP]
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [storage.googleapis.com, storage.cloud.google.com, firebasestorage.googleapis.com, firebasestorage.app, www.googleapis.com/storage]
  packages:
    npm: ["@google-cloud/storage", "@payloadcms/storage-gcs", "@tus/gcs-store", "@firebase/storage", "@react-native-firebase/storage"]
    pypi: [google-cloud-storage, gcsfs]
    composer: [google/cloud-storage, league/flysystem-google-cloud-storage, spatie/laravel-google-cloud-storage]
    gem: [google-cloud-storage]
    go: [cloud.google.com/go/storage]
    maven: ["com.google.cloud:google-cloud-storage"]
    nuget: [Google.Cloud.Storage.V1]
  imports:
    js: [firebase/storage, firebase/compat/storage, "@angular/fire/storage", firebase-admin/storage, "firebase-admin#storage"]
    python: [gcsfs, google.cloud.storage, storages.backends.gcloud, firebase_admin.storage]
    php: ['Google\Cloud\Storage', 'League\Flysystem\GoogleCloudStorage', 'Spatie\GoogleCloudStorage']
    ruby: ["Google::Cloud::Storage"]
    java: [com.google.cloud.storage]
  drivers:
    storage: [gcs, google]
  env: [GCS_, GS_BUCKET, GOOGLE_CLOUD_STORAGE_]
  terraform: [google_storage_]
  inherent: [file]
  source:
    status: read
    urls: ["https://business.safety.google/intl/el/gdpr/", "https://cloud-dot-devsite-v2-prod.appspot.com/terms/google-entity/index-20210712", "https://cloud.google.com/storage/docs/bucket-locations"]
    supports: [role, entity, regions]

- id: google-bigquery
  name: Google BigQuery
  company: Google
  aliases: [BigQuery, Google Cloud, Google Cloud Platform, GCP]
  kind: database
  purpose: Data warehouse
  role: processor
  established: US
  hosts: [bigquery.googleapis.com, www.googleapis.com/bigquery]
  packages:
    npm: ["@google-cloud/bigquery"]
    pypi: [google-cloud-bigquery, pandas-gbq, sqlalchemy-bigquery]
    composer: [google/cloud-bigquery]
    gem: [google-cloud-bigquery, dfe-analytics]
    go: [cloud.google.com/go/bigquery]
    maven: ["com.google.cloud:google-cloud-bigquery"]
    nuget: [Google.Cloud.BigQuery.V2]
  imports:
    python: [pandas_gbq, sqlalchemy_bigquery, google.cloud.bigquery]
    php: ['Google\Cloud\BigQuery']
    ruby: ["Google::Cloud::Bigquery", "DfE::Analytics"]
    java: [com.google.cloud.bigquery]
  env: [BIGQUERY_]
  terraform: [google_bigquery_]
  source: {status: unverified}

- id: google-cloud-sql
  name: Google Cloud SQL
  company: Google
  aliases: [Cloud SQL, Google Cloud, Google Cloud Platform, GCP]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [sqladmin.googleapis.com]
  packages:
    npm: ["@google-cloud/cloud-sql-connector"]
    pypi: [cloud-sql-python-connector]
    go: [cloud.google.com/go/cloudsqlconn]
    maven: ["com.google.cloud.sql:*"]
  imports:
    python: [google.cloud.sql]
  env: [CLOUD_SQL_, CLOUDSQL_]
  terraform: [google_sql_]
  source: {status: unverified}

- id: google-pubsub
  name: Google Cloud Pub/Sub
  company: Google
  aliases: [Pub/Sub, Google Cloud, Google Cloud Platform, GCP]
  kind: jobs
  purpose: Message queues
  role: processor
  established: US
  hosts: [pubsub.googleapis.com]
  packages:
    npm: ["@google-cloud/pubsub"]
    pypi: [google-cloud-pubsub]
    composer: [google/cloud-pubsub]
    gem: [google-cloud-pubsub]
    go: [cloud.google.com/go/pubsub]
    maven: ["com.google.cloud:google-cloud-pubsub"]
    nuget: [Google.Cloud.PubSub.V1]
  imports:
    python: [google.cloud.pubsub, google.cloud.pubsub_v1]
    php: ['Google\Cloud\PubSub']
    ruby: ["Google::Cloud::PubSub"]
    java: [com.google.cloud.pubsub]
  terraform: [google_pubsub_]
  source: {status: unverified}

- id: google-cloud-tasks
  name: Google Cloud Tasks
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: jobs
  purpose: Background jobs
  role: processor
  established: US
  hosts: [cloudtasks.googleapis.com]
  packages:
    npm: ["@google-cloud/tasks"]
    pypi: [google-cloud-tasks]
    composer: [google/cloud-tasks]
    gem: [google-cloud-tasks]
    go: [cloud.google.com/go/cloudtasks]
    maven: ["com.google.cloud:google-cloud-tasks"]
    nuget: [Google.Cloud.Tasks.V2]
  imports:
    python: [google.cloud.tasks, google.cloud.tasks_v2]
    php: ['Google\Cloud\Tasks']
    ruby: ["Google::Cloud::Tasks"]
    java: [com.google.cloud.tasks]
  drivers:
    queue: [cloudtasks]
  terraform: [google_cloud_tasks_]
  source: {status: unverified}

- id: google-cloud-logging
  name: Google Cloud Logging
  company: Google
  aliases: [Stackdriver, Google Cloud, Google Cloud Platform, GCP]
  kind: logging
  purpose: Logs, error reports and traces
  role: processor
  established: US
  hosts: [logging.googleapis.com, clouderrorreporting.googleapis.com, cloudtrace.googleapis.com]
  packages:
    npm: ["@google-cloud/logging*", "@google-cloud/error-reporting", "@google-cloud/trace-agent", "@google-cloud/opentelemetry-cloud-trace-exporter"]
    pypi: [google-cloud-logging, google-cloud-error-reporting]
    composer: [google/cloud-logging]
    gem: [google-cloud-logging]
    go: [cloud.google.com/go/logging]
    maven: ["com.google.cloud:google-cloud-logging"]
    nuget: [Google.Cloud.Logging.V2]
  imports:
    python: [google.cloud.logging, google.cloud.logging_v2, google.cloud.error_reporting]
    php: ['Google\Cloud\Logging']
    ruby: ["Google::Cloud::Logging"]
    java: [com.google.cloud.logging]
  drivers:
    log: [stackdriver]
  terraform: [google_logging_]
  source: {status: unverified}

- id: google-gemini
  name: Google Gemini
  company: Google
  entities: [Google LLC]
  aliases: [Gemini, Gemini API, Google AI Studio, Google Generative AI]
  kind: ai
  purpose: Hosted AI models
  role: processor
  established: US
  hosts: [generativelanguage.googleapis.com]
  packages:
    npm: ["@google/generative-ai", "@google/genai", "@ai-sdk/google", "@langchain/google-genai", "@genkit-ai/googleai", "@genkit-ai/google-genai", "@llamaindex/google"]
    pypi: [google-generativeai, google-genai, langchain-google-genai, llama-index-llms-gemini, llama-index-llms-google-genai, llama-index-embeddings-gemini, llama-index-embeddings-google-genai]
    composer: [google-gemini-php/client, google-gemini-php/laravel, gemini-api-php/client]
    gem: [gemini-ai]
    go: [google.golang.org/genai, github.com/google/generative-ai-go]
    maven: ["com.google.genai:google-genai", "dev.langchain4j:langchain4j-google-ai-gemini"]
    nuget: [Google.GenAI]
  imports:
    python: [langchain_google_genai, llama_index.llms.gemini, llama_index.llms.google_genai, llama_index.embeddings.gemini, llama_index.embeddings.google_genai, google.generativeai, google.genai, pydantic_ai.models.google, pydantic_ai.models.gemini]
    php: [Gemini, GeminiAPI]
    ruby: [Gemini]
    java: [com.google.genai, dev.langchain4j.model.googleai]
  drivers:
    llm: [gemini, google, google_genai, google-genai, google-gla]
  models: [gemini-, imagen-, models/gemini-, text-embedding-004]
  env: [GEMINI_, GOOGLE_GEMINI_, GOOGLE_GENERATIVE_AI_, GOOGLE_AI_]
  source:
    status: read
    urls: ["https://infercheck.eu/en/provider/google", "https://open.windriver.com/info/uni-license-list/licenses/gemini-api-additional-tos-2025.html", "https://firebase.google.com/docs/projects/locations.md.txt", "https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/google.json"]
    supports: [role, entity, regions]

- id: google-vertex-ai
  name: Google Vertex AI
  company: Google
  aliases: [Vertex AI, Google Cloud, Google Cloud Platform, GCP]
  kind: ai
  purpose: Hosted AI models
  role: processor
  established: US
  hosts: [aiplatform.googleapis.com, us-central1-aiplatform.googleapis.com, us-east1-aiplatform.googleapis.com, us-east4-aiplatform.googleapis.com, us-east5-aiplatform.googleapis.com]
  regional_hosts:
    europe-west1-aiplatform.googleapis.com: BE
    europe-west2-aiplatform.googleapis.com: GB
    europe-west3-aiplatform.googleapis.com: DE
    europe-west4-aiplatform.googleapis.com: NL
    europe-west9-aiplatform.googleapis.com: FR
  packages:
    npm: ["@google-cloud/vertexai", "@google-cloud/aiplatform", "@ai-sdk/google-vertex", "@langchain/google-vertexai", "@langchain/google-vertexai-web", "@anthropic-ai/vertex-sdk", "@genkit-ai/vertexai"]
    pypi: [google-cloud-aiplatform, vertexai, langchain-google-vertexai, llama-index-llms-vertex]
    composer: [google/cloud-ai-platform]
    gem: [google-cloud-ai_platform]
    go: [cloud.google.com/go/aiplatform, cloud.google.com/go/vertexai]
    maven: ["com.google.cloud:google-cloud-aiplatform", "com.google.cloud:google-cloud-vertexai"]
    nuget: [Google.Cloud.AIPlatform.V1]
  imports:
    python: [google.cloud.aiplatform, google.cloud.aiplatform_v1, vertexai, langchain_google_vertexai, llama_index.llms.vertex, anthropic.AnthropicVertex, anthropic.AsyncAnthropicVertex]
    php: ['Google\Cloud\AIPlatform']
    ruby: ["Google::Cloud::AIPlatform"]
    java: [com.google.cloud.aiplatform, com.google.cloud.vertexai]
  drivers:
    llm: [vertex, vertex_ai, vertexai, google_vertexai, google-vertex]
  env: [VERTEX_AI_, VERTEXAI_, GOOGLE_VERTEX_]
  terraform: [google_vertex_ai_]
  source: {status: unverified}

- id: google-cloud-vision
  name: Google Cloud Vision
  company: Google
  aliases: [Cloud Vision, Google Cloud, Google Cloud Platform, GCP]
  kind: ai
  purpose: Image analysis
  role: processor
  established: US
  hosts: [vision.googleapis.com]
  regional_hosts:
    eu-vision.googleapis.com: EU
  packages:
    npm: ["@google-cloud/vision"]
    pypi: [google-cloud-vision]
    composer: [google/cloud-vision]
    gem: [google-cloud-vision]
    go: [cloud.google.com/go/vision]
    maven: ["com.google.cloud:google-cloud-vision"]
    nuget: [Google.Cloud.Vision.V1]
  imports:
    python: [google.cloud.vision, google.cloud.vision_v1]
    php: ['Google\Cloud\Vision']
    ruby: ["Google::Cloud::Vision"]
    java: [com.google.cloud.vision]
  env: [GOOGLE_VISION_]
  inherent: [photo]
  source: {status: unverified}

- id: google-document-ai
  name: Google Document AI
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: ai
  purpose: Reading text from documents
  role: processor
  established: US
  hosts: [documentai.googleapis.com, us-documentai.googleapis.com]
  regional_hosts:
    eu-documentai.googleapis.com: EU
  packages:
    npm: ["@google-cloud/documentai"]
    pypi: [google-cloud-documentai]
    composer: [google/cloud-document-ai]
    gem: [google-cloud-document_ai]
    go: [cloud.google.com/go/documentai]
    maven: ["com.google.cloud:google-cloud-document-ai"]
    nuget: [Google.Cloud.DocumentAI.V1]
  imports:
    python: [google.cloud.documentai, google.cloud.documentai_v1]
    php: ['Google\Cloud\DocumentAI']
    ruby: ["Google::Cloud::DocumentAI"]
    java: [com.google.cloud.documentai]
  terraform: [google_document_ai_]
  inherent: [file]
  source: {status: unverified}

- id: google-natural-language
  name: Google Cloud Natural Language
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: ai
  purpose: Text analysis
  role: processor
  established: US
  hosts: [language.googleapis.com]
  packages:
    npm: ["@google-cloud/language"]
    pypi: [google-cloud-language]
    composer: [google/cloud-language]
    go: [cloud.google.com/go/language]
    maven: ["com.google.cloud:google-cloud-language"]
    nuget: [Google.Cloud.Language.V1]
  imports:
    python: [google.cloud.language, google.cloud.language_v1, google.cloud.language_v2]
    php: ['Google\Cloud\Language']
    java: [com.google.cloud.language]
  source: {status: unverified}

- id: google-dialogflow
  name: Google Dialogflow
  company: Google
  aliases: [Dialogflow, Google Cloud, Google Cloud Platform, GCP]
  kind: ai
  purpose: Chatbots
  role: processor
  established: US
  hosts: [dialogflow.googleapis.com, gstatic.com/dialogflow-console]
  packages:
    npm: ["@google-cloud/dialogflow", "@google-cloud/dialogflow-cx"]
    pypi: [google-cloud-dialogflow]
    gem: [google-cloud-dialogflow]
    go: [cloud.google.com/go/dialogflow]
    maven: ["com.google.cloud:google-cloud-dialogflow"]
    nuget: [Google.Cloud.Dialogflow.V2]
  imports:
    python: [google.cloud.dialogflow, google.cloud.dialogflow_v2]
    ruby: ["Google::Cloud::Dialogflow"]
    java: [com.google.cloud.dialogflow]
  env: [DIALOGFLOW_]
  terraform: [google_dialogflow_]
  inherent: [message]
  source: {status: unverified}

- id: google-cloud-speech
  name: Google Cloud Speech
  company: Google
  aliases: [Google Speech-to-Text, Google Text-to-Speech, Google Cloud, Google Cloud Platform, GCP]
  kind: speech
  purpose: Speech to text and text to speech
  role: processor
  established: US
  hosts: [speech.googleapis.com, texttospeech.googleapis.com]
  regional_hosts:
    eu-speech.googleapis.com: EU
  packages:
    npm: ["@google-cloud/speech", "@google-cloud/text-to-speech"]
    pypi: [google-cloud-speech, google-cloud-texttospeech]
    composer: [google/cloud-speech, google/cloud-text-to-speech]
    gem: [google-cloud-speech]
    go: [cloud.google.com/go/speech, cloud.google.com/go/texttospeech]
    maven: ["com.google.cloud:google-cloud-speech", "com.google.cloud:google-cloud-texttospeech"]
  imports:
    python: [google.cloud.speech, google.cloud.speech_v1, google.cloud.texttospeech, google.cloud.texttospeech_v1, google.cloud.speech_v2]
    php: ['Google\Cloud\Speech', 'Google\Cloud\TextToSpeech']
    java: [com.google.cloud.speech, com.google.cloud.texttospeech]
  env: [GOOGLE_TTS_, GOOGLE_SPEECH_]
  source: {status: unverified}

- id: google-cloud-translation
  name: Google Cloud Translation
  company: Google
  aliases: [Google Translate, Google Cloud, Google Cloud Platform, GCP]
  kind: translation
  purpose: Machine translation
  role: processor
  established: US
  hosts: [translation.googleapis.com, www.googleapis.com/language/translate]
  packages:
    npm: ["@google-cloud/translate"]
    pypi: [google-cloud-translate]
    composer: [google/cloud-translate]
    gem: [google-cloud-translate]
    go: [cloud.google.com/go/translate]
    maven: ["com.google.cloud:google-cloud-translate"]
    nuget: [Google.Cloud.Translation.V2]
  imports:
    python: [google.cloud.translate, google.cloud.translate_v2, google.cloud.translate_v3]
    php: ['Google\Cloud\Translate']
    ruby: ["Google::Cloud::Translate"]
    java: [com.google.cloud.translate]
  env: [GOOGLE_TRANSLATE_]
  source: {status: unverified}

- id: google-translate
  name: Google Translate
  company: Google
  kind: translation
  purpose: Machine translation through the public website or widget
  role: controller
  established: US
  countries: [US]
  hosts: [translate.google.com, translate.googleapis.com]
  packages:
    npm: ["@vitalets/google-translate-api", google-translate-api-x]
    pypi: [googletrans, gtts]
    composer: [stichoza/google-translate-php]
  imports:
    python: [googletrans, gtts, deep_translator.GoogleTranslator]
    php: ['Stichoza\GoogleTranslate']
  globals: [google.translate]
  cookies: [googtrans]
  source: {status: unverified}

- id: google-drive
  name: Google Drive
  company: Google
  aliases: [Google Workspace, Google Docs]
  kind: storage
  purpose: File storage and documents
  role: mixed
  established: US
  hosts: [drive.google.com, docs.google.com, docs.googleapis.com, www.googleapis.com/drive, www.googleapis.com/upload/drive]
  packages:
    npm: ["@googleapis/drive", "@googleapis/docs", "@uppy/google-drive", react-google-drive-picker]
    pypi: [pydrive, pydrive2]
    composer: [masbug/flysystem-google-drive-ext]
    gem: [google-apis-drive_v3, google_drive]
    go: [google.golang.org/api/drive]
    maven: ["com.google.apis:google-api-services-drive"]
    nuget: [Google.Apis.Drive.v3]
  imports:
    js: ["googleapis#google.drive", "googleapis#google.docs"]
    python: [pydrive, pydrive2]
    php: ['Google\Service\Drive', Google_Service_Drive, 'Google\Service\Docs', Google_Service_Docs, 'Masbug\Flysystem']
    ruby: ["Google::Apis::DriveV3", GoogleDrive]
    java: [com.google.api.services.drive]
  env: [GOOGLE_DRIVE_, GDRIVE_]
  inherent: [file]
  drivers: {google: [drive]}
  source: {status: unverified}

- id: google-sheets
  name: Google Sheets
  company: Google
  aliases: [Google Workspace]
  kind: productivity
  purpose: Spreadsheets
  role: mixed
  established: US
  hosts: [sheets.googleapis.com, spreadsheets.google.com, docs.google.com/spreadsheets]
  packages:
    npm: ["@googleapis/sheets", google-spreadsheet]
    pypi: [gspread, pygsheets]
    composer: [revolution/laravel-google-sheets]
    gem: [google-apis-sheets_v4]
    go: [google.golang.org/api/sheets]
    maven: ["com.google.apis:google-api-services-sheets"]
    nuget: [Google.Apis.Sheets.v4]
  imports:
    js: ["googleapis#google.sheets"]
    python: [gspread, pygsheets]
    php: ['Google\Service\Sheets', Google_Service_Sheets, 'Revolution\Google\Sheets']
    ruby: ["Google::Apis::SheetsV4"]
    java: [com.google.api.services.sheets]
  env: [GOOGLE_SHEET, GOOGLE_SPREADSHEET_]
  drivers: {google: [sheets]}
  source: {status: unverified}

- id: google-forms
  name: Google Forms
  company: Google
  aliases: [Google Workspace]
  kind: forms
  purpose: Forms and surveys
  role: mixed
  established: US
  hosts: [docs.google.com/forms, forms.gle, forms.googleapis.com]
  packages:
    npm: ["@googleapis/forms"]
  imports:
    js: ["googleapis#google.forms"]
    php: ['Google\Service\Forms', Google_Service_Forms]
  source: {status: unverified}

- id: google-calendar
  name: Google Calendar
  company: Google
  aliases: [Google Workspace]
  kind: scheduling
  purpose: Calendar events
  role: mixed
  established: US
  hosts: [www.googleapis.com/calendar, calendar.google.com, calendar.googleapis.com]
  packages:
    npm: ["@googleapis/calendar"]
    pypi: [gcsa]
    composer: [spatie/laravel-google-calendar]
    gem: [google-apis-calendar_v3]
    go: [google.golang.org/api/calendar]
    maven: ["com.google.apis:google-api-services-calendar"]
    nuget: [Google.Apis.Calendar.v3]
  imports:
    js: ["googleapis#google.calendar", "googleapis#calendar_v3"]
    python: [gcsa]
    php: ['Google\Service\Calendar', Google_Service_Calendar, 'Spatie\GoogleCalendar']
    ruby: ["Google::Apis::CalendarV3"]
    java: [com.google.api.services.calendar]
  env: [GOOGLE_CALENDAR_]
  drivers: {google: [calendar]}
  source: {status: unverified}

- id: gmail
  name: Gmail
  company: Google
  aliases: [Google Workspace, G Suite, Google Mail]
  kind: email
  purpose: Sending and reading e-mail
  role: mixed
  established: US
  hosts: [gmail.googleapis.com, www.googleapis.com/gmail, smtp.gmail.com, imap.gmail.com, smtp-relay.gmail.com, smtp.googlemail.com]
  packages:
    npm: ["@googleapis/gmail"]
    pypi: [yagmail, simplegmail]
    composer: [symfony/google-mailer]
    gem: [google-apis-gmail_v1]
    go: [google.golang.org/api/gmail]
    maven: ["com.google.apis:google-api-services-gmail"]
    nuget: [Google.Apis.Gmail.v1]
  imports:
    js: ["googleapis#google.gmail"]
    python: [yagmail, simplegmail]
    php: ['Google\Service\Gmail', Google_Service_Gmail, 'Symfony\Component\Mailer\Bridge\Google']
    ruby: ["Google::Apis::GmailV1"]
    java: [com.google.api.services.gmail]
  drivers:
    google: [gmail]
    mail: [gmail, gmail+smtp]
  env: [GMAIL_]
  inherent: [email, message]
  source: {status: unverified}

- id: google-chat
  name: Google Chat
  company: Google
  aliases: [Google Workspace, Hangouts Chat]
  kind: chat
  purpose: Team messages
  role: processor
  established: US
  hosts: [chat.googleapis.com]
  packages:
    npm: ["@googleapis/chat", "@google-apps/chat"]
    composer: [symfony/google-chat-notifier, laravel-notification-channels/google-chat]
  imports:
    js: ["googleapis#google.chat"]
    php: ['Google\Service\HangoutsChat', 'Symfony\Component\Notifier\Bridge\GoogleChat', 'NotificationChannels\GoogleChat']
  env: [GOOGLE_CHAT_]
  source: {status: unverified}

- id: google-contacts
  name: Google Contacts and Directory
  company: Google
  aliases: [Google Workspace, Google People API]
  kind: productivity
  purpose: Contacts and staff directory
  role: mixed
  established: US
  hosts: [people.googleapis.com, admin.googleapis.com, www.googleapis.com/admin]
  packages:
    npm: ["@googleapis/people", "@googleapis/admin"]
  imports:
    js: ["googleapis#google.people", "googleapis#google.admin"]
    php: ['Google\Service\PeopleService', 'Google\Service\Directory']
  source: {status: unverified}

- id: google-pay
  name: Google Pay
  company: Google
  aliases: [Google Wallet]
  kind: payments
  purpose: Taking payments
  role: controller
  established: US
  hosts: [pay.google.com, walletobjects.googleapis.com]
  packages:
    npm: ["@google-pay/*"]
  env: [GOOGLE_PAY_]
  globals: [google.payments]
  inherent: [transaction]
  source: {status: unverified}

- id: google-programmable-search
  name: Google Programmable Search
  company: Google
  aliases: [Google Custom Search]
  kind: search
  purpose: Web and site search
  role: controller
  established: US
  countries: [US]
  hosts: [cse.google.com, google.com/cse, customsearch.googleapis.com, www.googleapis.com/customsearch]
  packages:
    npm: ["@googleapis/customsearch"]
  imports:
    js: ["googleapis#google.customsearch"]
  env: [GOOGLE_CSE_, GOOGLE_PSE_]
  source: {status: unverified}

- id: google-cloud-kms
  name: Google Cloud Key Management Service
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: hosting
  purpose: Encrypting and signing with managed keys
  role: processor
  established: US
  hosts: [cloudkms.googleapis.com]
  packages:
    npm: ["@google-cloud/kms"]
    pypi: [google-cloud-kms]
    composer: [google/cloud-kms]
    gem: [google-cloud-kms]
    go: [cloud.google.com/go/kms]
    maven: ["com.google.cloud:google-cloud-kms"]
    nuget: [Google.Cloud.Kms.V1]
  imports:
    python: [google.cloud.kms, google.cloud.kms_v1]
    php: ['Google\Cloud\Kms']
    ruby: ["Google::Cloud::Kms"]
    java: [com.google.cloud.kms]
  source: {status: unverified}

- id: google-secret-manager
  name: Google Secret Manager
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: hosting
  purpose: Storing the application's secrets
  role: processor
  established: US
  hosts: [secretmanager.googleapis.com]
  packages:
    npm: ["@google-cloud/secret-manager"]
    pypi: [google-cloud-secret-manager]
    composer: [google/cloud-secret-manager]
    go: [cloud.google.com/go/secretmanager]
    maven: ["com.google.cloud:google-cloud-secretmanager"]
    nuget: [Google.Cloud.SecretManager.V1]
  imports:
    python: [google.cloud.secretmanager, google.cloud.secretmanager_v1]
    php: ['Google\Cloud\SecretManager']
    java: [com.google.cloud.secretmanager]
  source: {status: unverified}

- id: google-cloud-profiler
  name: Google Cloud Profiler
  company: Google
  aliases: [Google Cloud, Google Cloud Platform, GCP]
  kind: monitoring
  purpose: Profiling performance
  role: processor
  established: US
  hosts: [cloudprofiler.googleapis.com]
  packages:
    npm: ["@google-cloud/profiler"]
    pypi: [google-cloud-profiler]
  imports:
    python: [googlecloudprofiler]
  source: {status: unverified}

- id: looker
  name: Looker
  company: Google
  ordinary_word: true
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosts: [looker.com]
  packages:
    npm: ["@looker/sdk*", "@looker/embed-sdk"]
    pypi: [looker-sdk]
  imports:
    python: [looker_sdk]
  env: [LOOKERSDK_]
  source: {status: unverified}

- id: fitbit
  name: Fitbit
  company: Google
  entities: [Fitbit International Limited]
  kind: social
  purpose: Reading fitness data
  role: controller
  established: US
  hosts: [api.fitbit.com]
  packages:
    npm: [fitbit-node]
    pypi: [fitbit]
  imports:
    python: [fitbit]
  env: [FITBIT_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/fitbit.json"]
    supports: [entity]

- id: google-favicons
  name: Google favicon service
  company: Google
  kind: cdn
  purpose: Showing other sites' icons
  established: US
  hosts: [www.google.com/s2/favicons]
  source: {status: unverified}

- id: google-play
  name: Google Play
  company: Google
  kind: payments
  purpose: Verifying purchases made in an Android app
  role: controller
  established: US
  hosts: [androidpublisher.googleapis.com, www.googleapis.com/androidpublisher]
  packages:
    npm: ["@googleapis/androidpublisher"]
    gem: [google-apis-androidpublisher_v3]
  imports:
    js: ["googleapis#google.androidpublisher"]
  env: [GOOGLE_PLAY_]
  drivers: {google: [androidpublisher]}
  source: {status: unverified}
