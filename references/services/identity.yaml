# Sign-in and permission services.

- id: auth0
  name: Auth0
  company: Okta
  entities: ["Okta, Inc."]
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosts: [auth0.com]
  regional_hosts:
    eu.auth0.com: EU
    us.auth0.com: US
    uk.auth0.com: GB
    au.auth0.com: AU
    jp.auth0.com: JP
    ca.auth0.com: CA
  packages:
    npm: [auth0, auth0-js, auth0-lock, "@auth0/auth0-*", "@auth0/nextjs-auth0", passport-auth0, react-native-auth0, remix-auth-auth0]
    pypi: [auth0-python]
    composer: ["auth0/*", socialiteproviders/auth0]
    gem: [auth0, omniauth-auth0]
    go: [github.com/auth0/go-auth0]
    maven: ["com.auth0:auth0"]
    nuget: ["Auth0.*"]
  imports:
    js: [next-auth/providers/auth0, "@auth/core/providers/auth0"]
    python: [auth0, allauth.socialaccount.providers.auth0, social_core.backends.auth0]
    php: [Auth0, 'SocialiteProviders\Auth0']
    ruby: [Auth0, Auth0Client]
    java: [com.auth0.client]
  drivers:
    oauth: [auth0]
  env: [AUTH0_]
  terraform: [auth0_]
  globals: [auth0, Auth0Lock]
  cookies: ["auth0.*"]
  inherent: [user_id]
  source:
    status: read
    urls: ["https://www.getclauseapp.com/third-party-services/okta", "https://www.getclauseapp.com/third-party-services/auth0", "https://auth0.com/docs/support/policies/public-cloud-service-endpoints"]
    supports: [role, entity, regions]

- id: clerk
  name: Clerk
  entities: ["Clerk, Inc."]
  ordinary_word: true
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  countries: [US]
  hosts: [clerk.com, clerk.dev, clerk.accounts.dev]
  packages:
    npm: ["@clerk/*", svelte-clerk, vue-clerk]
    pypi: [clerk-backend-api]
    composer: [clerkinc/backend-php]
    gem: [clerk-sdk-ruby]
    go: [github.com/clerk/clerk-sdk-go]
    maven: ["com.clerk:backend-api"]
    nuget: [Clerk.BackendAPI]
  imports:
    python: [clerk_backend_api]
    php: ['Clerk\Backend']
    ruby: [Clerk]
    java: [com.clerk.backend_api]
  env: [CLERK_]
  globals: [Clerk]
  cookies: ["__client_uat*", "__clerk_*"]
  inherent: [user_id, email]
  source:
    status: read
    urls: ["https://clerk.com/privacy", "https://www.getclauseapp.com/third-party-services/clerk"]
    supports: [role, entity, regions]

- id: okta
  name: Okta
  entities: ["Okta, Inc."]
  kind: identity
  purpose: Single sign-on
  role: processor
  established: US
  hosts: [okta.com, oktapreview.com, oktacdn.com]
  regional_hosts:
    okta-emea.com: EU
  packages:
    npm: ["@okta/*", passport-okta-oauth]
    pypi: [okta, okta-jwt-verifier]
    composer: ["okta/*", socialiteproviders/okta]
    gem: [omniauth-okta]
    go: [github.com/okta/okta-sdk-golang]
    maven: ["com.okta.spring:*", "com.okta.sdk:*"]
    nuget: ["Okta.*"]
  imports:
    js: [next-auth/providers/okta, "@auth/core/providers/okta"]
    python: [okta, okta_jwt_verifier, allauth.socialaccount.providers.okta, social_core.backends.okta, social_core.backends.okta_openidconnect]
    php: [Okta, 'SocialiteProviders\Okta']
    java: [com.okta.sdk]
  drivers:
    oauth: [okta]
  env: [OKTA_]
  terraform: [okta_]
  inherent: [user_id]
  source:
    status: read
    urls: ["https://www.getclauseapp.com/third-party-services/okta", "https://www.okta.com/okta-data-residency/", "https://www.subprocessor.io/subprocessors/okta"]
    supports: [role, entity, regions]

- id: workos
  name: WorkOS
  entities: ["WorkOS, Inc."]
  aliases: [AuthKit]
  kind: identity
  purpose: Single sign-on and user accounts
  role: processor
  established: US
  countries: [US]
  hosts: [workos.com, authkit.app]
  packages:
    npm: ["@workos-inc/*"]
    pypi: [workos]
    composer: ["workos/*", laravel/workos]
    gem: [workos]
    go: [github.com/workos/workos-go]
    maven: ["com.workos:workos"]
    nuget: [WorkOS.net]
  imports:
    js: [next-auth/providers/workos, "@auth/core/providers/workos"]
    python: [workos]
    php: [WorkOS, 'Laravel\WorkOS']
    ruby: [WorkOS]
    java: [com.workos]
    csharp: [WorkOS]
  drivers:
    oauth: [workos]
  env: [WORKOS_]
  cookies: [wos-session]
  inherent: [user_id, email]
  source: {status: unverified}

- id: apple-sign-in
  name: Sign in with Apple
  company: Apple
  entities: [Apple Inc.]
  aliases: [Apple ID, Apple Sign-In]
  kind: identity
  purpose: Signing in with an Apple account
  role: controller
  established: US
  countries: [US]
  hosts: [appleid.apple.com, appleid.cdn-apple.com]
  packages:
    npm: [passport-apple, "@nicokaiser/passport-apple", apple-signin-auth, react-apple-signin-auth, react-apple-login, expo-apple-authentication, "@invertase/react-native-apple-authentication"]
    composer: [socialiteproviders/apple, patrickbussmann/oauth2-apple]
    gem: [omniauth-apple]
    nuget: [AspNet.Security.OAuth.Apple]
  imports:
    js: [next-auth/providers/apple, "@auth/core/providers/apple", "arctic#Apple"]
    python: [allauth.socialaccount.providers.apple, social_core.backends.apple]
    php: ['SocialiteProviders\Apple', 'League\OAuth2\Client\Provider\Apple']
  drivers:
    oauth: [apple]
  env: [APPLE_CLIENT_, AUTH_APPLE_, SOCIAL_AUTH_APPLE_]
  globals: [AppleID]
  source:
    status: read
    urls: ["https://santaclues.ai/compliance/subprocessors"]
    supports: [entity]

- id: kinde
  name: Kinde
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: AU
  hosts: [kinde.com]
  packages:
    npm: ["@kinde-oss/*", "@nuxtjs/kinde"]
    pypi: [kinde-python-sdk]
  imports:
    python: [kinde_sdk]
  drivers:
    oauth: [kinde]
  env: [KINDE_]
  inherent: [user_id, email]
  source: {status: unverified}

- id: stytch
  name: Stytch
  entities: ["Stytch, Inc."]
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  countries: [US]
  hosts: [stytch.com]
  packages:
    npm: [stytch, "@stytch/*"]
    pypi: [stytch]
    gem: [stytch]
  imports:
    python: [stytch]
    ruby: [Stytch]
  env: [STYTCH_]
  cookies: ["stytch_session*"]
  inherent: [user_id]
  source: {status: unverified}

- id: descope
  name: Descope
  entities: ["Descope, Inc."]
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosts: [descope.com]
  packages:
    npm: ["@descope/*"]
    pypi: [descope]
  imports:
    python: [descope]
  env: [DESCOPE_]
  inherent: [user_id]
  source: {status: unverified}

- id: supertokens
  name: SuperTokens
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosting: either
  hosts: [supertokens.io, supertokens.com]
  packages:
    npm: ["supertokens-*"]
    pypi: [supertokens-python]
  imports:
    python: [supertokens_python]
  env: [SUPERTOKENS_]
  cookies: [sAccessToken, sFrontToken]
  inherent: [user_id]
  source: {status: unverified}

- id: keycloak
  name: Keycloak
  kind: identity
  purpose: User accounts and sign-in
  role: unknown
  hosting: self
  packages:
    npm: [keycloak-js, keycloak-connect, keycloak-angular, "@react-keycloak/web", "@keycloak/keycloak-admin-client", nest-keycloak-connect]
    pypi: [python-keycloak]
    composer: [socialiteproviders/keycloak, stevenmaguire/oauth2-keycloak]
    go: [github.com/Nerzal/gocloak]
    maven: ["org.keycloak:*"]
  imports:
    js: [next-auth/providers/keycloak, "@auth/core/providers/keycloak"]
    python: [keycloak, social_core.backends.keycloak]
    php: ['SocialiteProviders\Keycloak', 'Stevenmaguire\OAuth2\Client\Provider\Keycloak']
    java: [org.keycloak.admin.client]
  drivers:
    oauth: [keycloak]
  env: [KEYCLOAK_]
  terraform: [keycloak_]
  source: {status: unverified}

- id: ory
  name: Ory
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosting: either
  hosts: [oryapis.com]
  packages:
    npm: ["@ory/*"]
    pypi: [ory-client, ory-kratos-client]
  imports:
    python: [ory_client, ory_kratos_client]
  env: [ORY_, KRATOS_]
  source: {status: unverified}

- id: zitadel
  name: Zitadel
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosting: either
  hosts: [zitadel.cloud]
  packages:
    npm: ["@zitadel/*"]
  imports:
    js: [next-auth/providers/zitadel, "@auth/core/providers/zitadel"]
  drivers:
    oauth: [zitadel]
  env: [ZITADEL_]
  source: {status: unverified}

- id: logto
  name: Logto
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosting: either
  hosts: [logto.app]
  packages:
    npm: ["@logto/*"]
    pypi: [logto]
  imports:
    python: [logto]
  env: [LOGTO_]
  source: {status: unverified}

- id: onelogin
  name: OneLogin
  kind: identity
  purpose: Single sign-on
  role: processor
  established: US
  hosts: [onelogin.com]
  imports:
    js: [next-auth/providers/onelogin, "@auth/core/providers/onelogin"]
  drivers:
    oauth: [onelogin]
  env: [ONELOGIN_]
  source: {status: unverified}

- id: duo
  name: Duo Security
  company: Cisco
  kind: identity
  purpose: Two-factor authentication
  role: processor
  established: US
  hosts: [duosecurity.com]
  packages:
    npm: ["@duosecurity/*"]
    pypi: [duo-client, duo-universal]
    composer: ["duosecurity/*"]
    go: [github.com/duosecurity/duo_api_golang]
    maven: ["com.duosecurity:*"]
    nuget: [DuoUniversal]
  imports:
    python: [duo_client, duo_universal]
    php: ['Duo\DuoUniversal']
    java: [com.duosecurity]
  env: [DUO_CLIENT_, DUO_API_]
  inherent: [username]
  source: {status: unverified}

- id: privy
  name: Privy
  entities: ["Horkos, Inc."]
  ordinary_word: true
  kind: identity
  purpose: Sign-in and crypto wallets
  role: processor
  established: US
  countries: [US]
  hosts: [privy.io]
  packages:
    npm: ["@privy-io/*"]
  env: [PRIVY_]
  inherent: [user_id]
  source: {status: unverified}

- id: govuk-one-login
  name: GOV.UK One Login
  company: Government Digital Service
  kind: identity
  purpose: Signing in to government services
  role: controller
  established: GB
  hosts: [account.gov.uk]
  packages:
    pypi: [govuk-onelogin-django]
  imports:
    python: [govuk_onelogin_django]
  env: [GOVUK_ONE_LOGIN_, GOV_UK_ONE_LOGIN_]
  source: {status: unverified}

- id: nhs-login
  name: NHS login
  company: NHS England
  kind: identity
  purpose: Signing in to health services
  role: controller
  established: GB
  countries: [GB]
  hosts: [login.nhs.uk, signin.nhs.uk]
  env: [NHS_LOGIN_]
  source: {status: unverified}

- id: franceconnect
  name: FranceConnect and ProConnect
  aliases: [FranceConnect, ProConnect, AgentConnect]
  kind: identity
  purpose: Signing in to French public services
  role: controller
  established: FR
  countries: [FR]
  hosts: [franceconnect.gouv.fr, agentconnect.gouv.fr, proconnect.gouv.fr]
  drivers:
    oauth: [franceconnect, proconnect]
  env: [FRANCECONNECT_, FRANCE_CONNECT_, PROCONNECT_, PRO_CONNECT_, AGENT_CONNECT_]
  source: {status: unverified}

- id: hanko
  name: Hanko
  entities: [Hanko GmbH]
  kind: identity
  purpose: Signing in with passkeys
  role: processor
  established: DE
  hosting: either
  hosts: [hanko.io]
  packages:
    npm: ["@teamhanko/*"]
  env: [HANKO_]
  source: {status: unverified}

- id: yahoo
  name: Yahoo
  entities: [Yahoo EMEA Limited]
  kind: identity
  purpose: Signing in with a Yahoo account
  role: controller
  established: US
  hosts: [login.yahoo.com]
  drivers:
    oauth: [yahoo]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/verizon-media.json"]
    supports: [entity]

- id: kakao
  name: Kakao
  kind: identity
  purpose: Signing in with a Kakao account
  role: controller
  established: KR
  hosts: [kauth.kakao.com, kapi.kakao.com]
  packages:
    npm: [passport-kakao]
  imports:
    js: [next-auth/providers/kakao]
  drivers:
    oauth: [kakao]
  env: [KAKAO_]
  source: {status: unverified}

- id: naver
  name: Naver
  kind: identity
  purpose: Signing in with a Naver account
  role: controller
  established: KR
  hosts: [nid.naver.com, openapi.naver.com]
  packages:
    npm: [passport-naver]
  imports:
    js: [next-auth/providers/naver]
  drivers:
    oauth: [naver]
  env: [NAVER_]
  source: {status: unverified}

- id: frontegg
  name: Frontegg
  entities: [Frontegg Ltd.]
  kind: identity
  purpose: Signing in
  role: processor
  established: IL
  hosts: [frontegg.com]
  packages:
    npm: ["@frontegg/*"]
    pypi: [frontegg]
  imports:
    python: [frontegg]
  env: [FRONTEGG_]
  source: {status: unverified}

- id: fusionauth
  name: FusionAuth
  kind: identity
  purpose: Signing in
  role: processor
  established: US
  hosting: either
  hosts: [fusionauth.io]
  packages:
    npm: ["@fusionauth/*"]
    pypi: [fusionauth-client]
  imports:
    python: [fusionauth]
  env: [FUSIONAUTH_]
  source: {status: unverified}

- id: propelauth
  name: PropelAuth
  kind: identity
  purpose: Signing in
  role: processor
  established: US
  hosts: [propelauth.com, propelauthtest.com]
  packages:
    npm: ["@propelauth/*"]
    pypi: [propelauth-py, propelauth-fastapi, propelauth-flask]
  imports:
    python: [propelauth_py, propelauth_fastapi, propelauth_flask]
  env: [PROPELAUTH_]
  source: {status: unverified}

- id: stack-auth
  name: Stack Auth
  kind: identity
  purpose: Signing in
  role: processor
  established: US
  hosting: either
  hosts: [stack-auth.com]
  packages:
    npm: ["@stackframe/*"]
  env: [STACK_SECRET_SERVER_KEY, STACK_PUBLISHABLE_CLIENT_KEY]
  source: {status: unverified}

- id: magic-labs
  name: Magic Labs
  kind: identity
  purpose: Signing in
  role: processor
  established: US
  hosts: [magic.link]
  packages:
    npm: [magic-sdk, "@magic-sdk/*", "@magic-ext/*"]
    pypi: [magic-admin]
  imports:
    python: [magic_admin]
  env: [MAGIC_PUBLISHABLE_]
  source: {status: unverified}

- id: dynamic-labs
  name: Dynamic Labs
  kind: identity
  purpose: Signing in with wallets
  role: processor
  established: US
  hosts: [dynamicauth.com, dynamic.xyz]
  packages:
    npm: ["@dynamic-labs/*"]
  env: [DYNAMIC_ENVIRONMENT_ID]
  source: {status: unverified}

- id: web3auth
  name: Web3Auth
  kind: identity
  purpose: Signing in with wallets
  role: processor
  established: SG
  hosts: [web3auth.io]
  packages:
    npm: ["@web3auth/*"]
  env: [WEB3AUTH_]
  source: {status: unverified}

- id: turnkey
  name: Turnkey
  ordinary_word: true
  kind: identity
  purpose: Signing in and holding wallet keys
  role: processor
  established: US
  hosts: [turnkey.com]
  packages:
    npm: ["@turnkey/sdk-*", "@turnkey/http"]
  env: [TURNKEY_API_]
  source: {status: unverified}

- id: ping-identity
  name: Ping Identity
  aliases: [PingOne, ForgeRock]
  kind: identity
  purpose: Signing in
  role: processor
  established: US
  hosts: [pingone.com, pingone.eu, pingidentity.com, forgeblocks.com]
  packages:
    npm: ["@forgerock/javascript-sdk"]
  env: [PINGONE_]
  source: {status: unverified}

- id: jumpcloud
  name: JumpCloud
  kind: identity
  purpose: Staff directory and sign-in
  role: processor
  established: US
  hosts: [jumpcloud.com]
  env: [JUMPCLOUD_]
  source: {status: unverified}

- id: corbado
  name: Corbado
  kind: identity
  purpose: Signing in with passkeys
  role: processor
  established: DE
  hosts: [corbado.io]
  packages:
    npm: ["@corbado/*"]
  env: [CORBADO_]
  source: {status: unverified}

- id: memberstack
  name: Memberstack
  kind: identity
  purpose: Memberships
  role: processor
  established: US
  hosts: [memberstack.com, memberstack.io]
  packages:
    npm: ["@memberstack/*"]
  env: [MEMBERSTACK_]
  source: {status: unverified}

- id: scalekit
  name: Scalekit
  kind: identity
  purpose: Single sign-on
  role: processor
  established: US
  hosts: [scalekit.com, scalekit.dev]
  packages:
    npm: ["@scalekit-sdk/node"]
    pypi: [scalekit-sdk-python]
  imports:
    python: [scalekit]
  env: [SCALEKIT_]
  source: {status: unverified}

- id: permit-io
  name: Permit.io
  kind: identity
  purpose: Deciding permissions
  role: processor
  established: IL
  hosts: [permit.io]
  packages:
    npm: [permitio]
    pypi: [permit]
  imports:
    python: [permit.Permit]
  env: [PERMIT_API_]
  source: {status: unverified}

- id: oso-cloud
  name: Oso Cloud
  kind: identity
  purpose: Deciding permissions
  role: processor
  established: US
  hosts: [osohq.com]
  packages:
    npm: [oso-cloud]
    pypi: [oso-cloud]
  imports:
    python: [oso_cloud]
  env: [OSO_AUTH, OSO_API_]
  source: {status: unverified}

- id: yubicloud
  name: YubiCloud
  company: Yubico
  kind: identity
  purpose: Checking security keys
  role: processor
  established: SE
  hosts: [api.yubico.com]
  packages:
    npm: [yub]
    pypi: [yubico-client]
    nuget: [YubicoDotNetClient]
  imports:
    python: [yubico_client]
  env: [YUBICO_]
  source: {status: unverified}

- id: login-gov
  name: Login.gov
  kind: identity
  purpose: Signing in
  role: controller
  established: US
  hosts: [secure.login.gov, identitysandbox.gov]
  env: [LOGIN_GOV_]
  source: {status: unverified}

- id: bankid-sweden
  name: BankID Sweden
  kind: identity
  purpose: Electronic identification
  role: controller
  established: SE
  hosts: [bankid.com]
  packages:
    npm: [bankid]
    pypi: [pybankid]
  imports:
    python: [bankid]
  source: {status: unverified}

- id: itsme
  name: itsme
  ordinary_word: true
  kind: identity
  purpose: Electronic identification
  role: controller
  established: BE
  hosts: [itsme.services]
  env: [ITSME_]
  source: {status: unverified}

- id: digid
  name: DigiD
  kind: identity
  purpose: Electronic identification
  role: controller
  established: NL
  hosts: [digid.nl]
  packages:
    pypi: [django-digid-eherkenning]
  imports:
    python: [digid_eherkenning]
  env: [DIGID_]
  source: {status: unverified}

- id: id-porten
  name: ID-porten
  kind: identity
  purpose: Electronic identification
  role: controller
  established: "NO"
  hosts: [idporten.no]
  env: [IDPORTEN_]
  source: {status: unverified}

- id: suomi-fi
  name: Suomi.fi
  kind: identity
  purpose: Electronic identification
  role: controller
  established: FI
  hosts: [tunnistautuminen.suomi.fi]
  env: [SUOMIFI_]
  source: {status: unverified}

- id: singpass
  name: Singpass
  kind: identity
  purpose: Electronic identification
  role: controller
  established: SG
  hosts: [singpass.gov.sg, myinfo.gov.sg]
  packages:
    npm: ["@govtechsg/singpass-myinfo-oidc-helper", "@opengovsg/myinfo-gov-client"]
  env: [SINGPASS_]
  source: {status: unverified}

- id: clever
  name: Clever
  ordinary_word: true
  kind: identity
  purpose: Signing in and class lists for schools
  role: unknown
  established: US
  hosts: [clever.com]
  source: {status: unverified}
