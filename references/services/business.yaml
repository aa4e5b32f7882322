# Productivity, signature, document and HR services.

- id: notion
  name: Notion
  entities: ["Notion Labs, Inc."]
  ordinary_word: true
  kind: productivity
  purpose: Shared notes and databases
  role: processor
  established: US
  countries: [US]
  hosts: [notion.com, notion.so, notion.site]
  packages:
    npm: ["@notionhq/client", notion-client, notion-to-md]
    pypi: [notion-client, llama-index-readers-notion]
    composer: [fiveam-code/laravel-notion-api, mariosimao/notion-sdk-php]
    gem: [notion-ruby-client]
    go: [github.com/jomei/notionapi]
    nuget: [Notion.Net]
  imports:
    js: [next-auth/providers/notion]
    python: [notion_client, llama_index.readers.notion, allauth.socialaccount.providers.notion]
    php: ['FiveamCode\LaravelNotionApi', Notion]
    ruby: ["Notion::Client"]
    csharp: [Notion.Client]
  drivers:
    oauth: [notion]
  env: [NOTION_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/notion.json"]
    supports: [entity]

- id: trello
  name: Trello
  company: Atlassian
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  countries: [US]
  hosts: [trello.com]
  packages:
    npm: [trello, node-trello, trello.js, passport-trello]
    pypi: [py-trello]
    gem: [ruby-trello]
    go: [github.com/adlio/trello]
  imports:
    python: [trello]
    ruby: [Trello]
  drivers:
    oauth: [trello]
  env: [TRELLO_]
  globals: [TrelloPowerUp]
  source: {status: unverified}

- id: jira
  name: Jira
  company: Atlassian
  kind: productivity
  purpose: Tracking work
  role: processor
  established: AU
  hosts: [atlassian.net, atlassian.com, jira.com]
  packages:
    npm: [jira-client, jira.js, jira-connector, passport-atlassian-oauth2]
    pypi: [jira, atlassian-python-api]
    composer: [lesstif/php-jira-rest-client, lesstif/jira-cloud-restapi]
    gem: [jira-ruby]
    go: [github.com/andygrunwald/go-jira]
  imports:
    js: [next-auth/providers/atlassian]
    python: [jira, atlassian]
    php: [JiraRestApi, JiraCloud]
    ruby: [JIRA]
    java: [com.atlassian.jira.rest.client]
  drivers:
    oauth: [jira, atlassian]
  env: [JIRA_, ATLASSIAN_]
  source: {status: unverified}

- id: confluence
  name: Confluence
  company: Atlassian
  ordinary_word: true
  kind: productivity
  purpose: Shared documents
  role: processor
  established: AU
  hosts: [atlassian.net/wiki, api.atlassian.com/ex/confluence]
  packages:
    npm: [confluence.js, confluence-api]
    pypi: [llama-index-readers-confluence]
  imports:
    python: [atlassian.Confluence, atlassian.confluence, llama_index.readers.confluence]
  env: [CONFLUENCE_]
  source: {status: unverified}

- id: airtable
  name: Airtable
  entities: ["Formagrid, Inc."]
  kind: productivity
  purpose: Shared tables
  role: processor
  established: US
  countries: [US]
  hosts: [airtable.com]
  packages:
    npm: [airtable]
    pypi: [pyairtable, airtable-python-wrapper]
    composer: [tapp/laravel-airtable, sleiman/airtable-php]
    gem: [airrecord]
    go: [github.com/mehanizm/airtable]
  imports:
    python: [pyairtable, airtable]
    php: ['Tapp\Airtable', 'TANIOS\Airtable']
    ruby: [Airrecord]
  drivers:
    oauth: [airtable]
  env: [AIRTABLE_]
  source: {status: unverified}

- id: dropbox
  name: Dropbox
  entities: ["Dropbox, Inc.", Dropbox International Unlimited Company]
  kind: productivity
  purpose: Storing and sharing files
  role: mixed
  established: US
  countries: [US]
  hosts: [dropbox.com, dropboxapi.com, dropboxusercontent.com]
  packages:
    npm: [dropbox, passport-dropbox-oauth2, "@uppy/dropbox"]
    pypi: [dropbox]
    composer: [spatie/dropbox-api, spatie/flysystem-dropbox, kunalvarma05/dropbox-php-sdk, socialiteproviders/dropbox]
    gem: [dropbox_api]
    go: [github.com/dropbox/dropbox-sdk-go-unofficial]
    maven: ["com.dropbox.core:*"]
    nuget: [Dropbox.Api]
  imports:
    js: [next-auth/providers/dropbox]
    python: [dropbox, storages.backends.dropbox, allauth.socialaccount.providers.dropbox, social_core.backends.dropbox]
    php: ['Spatie\Dropbox', 'Spatie\FlysystemDropbox', 'Kunnu\Dropbox', 'SocialiteProviders\Dropbox']
    ruby: [DropboxApi]
    java: [com.dropbox.core]
  drivers:
    storage: [dropbox]
    oauth: [dropbox]
  env: [DROPBOX_]
  globals: [Dropbox]
  inherent: [file]
  source: {status: unverified}

- id: box
  name: Box
  entities: ["Box, Inc."]
  ordinary_word: true
  kind: productivity
  purpose: Storing and sharing files
  role: processor
  established: US
  countries: [US]
  hosts: [box.com, boxcloud.com]
  packages:
    npm: [box-node-sdk, box-typescript-sdk-gen, "@uppy/box"]
    pypi: [boxsdk, box-sdk-gen]
    gem: [boxr]
  imports:
    python: [boxsdk, box_sdk_gen]
    ruby: [Boxr]
    java: [com.box.sdk]
  drivers:
    oauth: [box]
  env: [BOX_CLIENT_]
  inherent: [file]
  source: {status: unverified}

- id: zoom
  name: Zoom
  entities: ["Zoom Video Communications, Inc."]
  ordinary_word: true
  kind: productivity
  purpose: Video meetings
  role: processor
  established: US
  countries: [US]
  hosts: [zoom.us, zoom.com]
  packages:
    npm: ["@zoom/*", "@zoomus/websdk"]
    pypi: [zoomus]
    composer: [macsidigital/laravel-zoom, socialiteproviders/zoom]
    gem: [zoom_rb]
  imports:
    js: [next-auth/providers/zoom]
    python: [zoomus, allauth.socialaccount.providers.zoom]
    php: ['MacsiDigital\Zoom', 'SocialiteProviders\Zoom']
    ruby: ["Zoom::Client"]
  drivers:
    oauth: [zoom]
  env: [ZOOM_CLIENT_, ZOOM_API_, ZOOM_ACCOUNT_, ZOOM_SDK_, ZOOM_WEBHOOK_]
  globals: [ZoomMtg]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/zoom.json"]
    supports: [entity]

- id: linear
  name: Linear
  entities: ["Linear Orbit, Inc."]
  ordinary_word: true
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  countries: [US]
  hosts: [linear.app]
  packages:
    npm: ["@linear/sdk"]
  drivers:
    oauth: [linear]
  env: [LINEAR_API_, LINEAR_CLIENT_, LINEAR_TEAM_, LINEAR_WEBHOOK_]
  source: {status: unverified}

- id: asana
  name: Asana
  entities: ["Asana, Inc."]
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  countries: [US]
  hosts: [asana.com]
  packages:
    npm: [asana]
    pypi: [asana]
    composer: [asana/asana]
    gem: [asana]
    maven: ["com.asana:asana"]
  imports:
    python: [asana]
    php: [Asana]
    ruby: [Asana]
    java: [com.asana]
  drivers:
    oauth: [asana]
  env: [ASANA_]
  source: {status: unverified}

- id: monday
  name: monday.com
  entities: [monday.com Ltd]
  kind: productivity
  purpose: Tracking work
  role: processor
  established: IL
  countries: [US]
  hosts: [monday.com]
  packages:
    npm: [monday-sdk-js, "@mondaydotcomorg/api"]
  env: [MONDAY_API_, MONDAY_CLIENT_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/monday-com.json"]
    supports: [entity]

- id: clickup
  name: ClickUp
  entities: ["Mango Technologies, Inc."]
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  hosts: [clickup.com]
  drivers:
    oauth: [clickup]
  env: [CLICKUP_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/mango-technologies-inc.json"]
    supports: [entity]

- id: todoist
  name: Todoist
  company: Doist
  kind: productivity
  purpose: Tracking work
  role: unknown
  established: US
  hosts: [todoist.com]
  packages:
    npm: ["@doist/todoist-api-typescript"]
    pypi: [todoist-api-python]
  imports:
    python: [todoist_api_python]
  drivers:
    oauth: [todoist]
  env: [TODOIST_]
  source: {status: unverified}

- id: figma
  name: Figma
  entities: ["Figma, Inc."]
  kind: productivity
  purpose: Design files and embeds
  role: processor
  established: US
  countries: [US]
  hosts: [figma.com]
  packages:
    npm: [figma-api, figma-js]
  drivers:
    oauth: [figma]
  env: [FIGMA_]
  source: {status: unverified}

- id: smartsheet
  name: Smartsheet
  entities: [Smartsheet Inc.]
  ordinary_word: true
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  hosts: [smartsheet.com, smartsheet.eu]
  packages:
    npm: [smartsheet]
    pypi: [smartsheet-python-sdk]
  imports:
    python: [smartsheet]
  env: [SMARTSHEET_]
  source: {status: unverified}

- id: miro
  name: Miro
  entities: ["RealtimeBoard, Inc."]
  ordinary_word: true
  kind: productivity
  purpose: Whiteboards
  role: processor
  established: US
  hosts: [miro.com]
  packages:
    npm: ["@mirohq/miro-api"]
    pypi: [miro-api]
  imports:
    python: [miro_api]
  env: [MIRO_]
  source: {status: unverified}

- id: coda
  name: Coda
  ordinary_word: true
  kind: productivity
  purpose: Documents and tables
  role: processor
  established: US
  hosts: [coda.io]
  packages:
    npm: [coda-js]
    pypi: [codaio]
  imports:
    python: [codaio]
  env: [CODA_API_]
  source: {status: unverified}

- id: basecamp
  name: Basecamp
  company: 37signals
  entities: [Basecamp LLC]
  ordinary_word: true
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  hosts: [basecampapi.com, basecamp.com, launchpad.37signals.com]
  env: [BASECAMP_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/basecamp.json"]
    supports: [entity]

- id: wrike
  name: Wrike
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  hosts: [wrike.com]
  env: [WRIKE_]
  source: {status: unverified}

- id: shortcut
  name: Shortcut
  ordinary_word: true
  kind: productivity
  purpose: Tracking work
  role: processor
  established: US
  hosts: [app.shortcut.com]
  packages:
    npm: ["@shortcut/client"]
  env: [SHORTCUT_API_]
  source: {status: unverified}

- id: youtrack
  name: YouTrack
  company: JetBrains
  ordinary_word: true
  kind: productivity
  purpose: Tracking work
  role: processor
  established: CZ
  hosting: either
  hosts: [youtrack.cloud, myjetbrains.com]
  packages:
    npm: [youtrack-rest-client]
  env: [YOUTRACK_]
  source: {status: unverified}

- id: nulab-backlog
  name: Nulab Backlog
  kind: productivity
  purpose: Tracking work
  role: processor
  established: JP
  hosts: [backlog.com, backlog.jp]
  packages:
    npm: [backlog-js]
    pypi: [pybacklogpy]
  imports:
    python: [pybacklogpy]
  source: {status: unverified}

- id: kintone
  name: kintone
  company: Cybozu
  kind: productivity
  purpose: Business databases
  role: processor
  established: JP
  hosts: [kintone.com, cybozu.com]
  packages:
    npm: ["@kintone/rest-api-client"]
    pypi: [pykintone]
  imports:
    python: [pykintone]
  env: [KINTONE_]
  source: {status: unverified}

- id: evernote
  name: Evernote
  company: Bending Spoons
  kind: productivity
  purpose: Notes
  role: controller
  established: IT
  hosts: [evernote.com]
  packages:
    npm: [evernote]
    pypi: [evernote3]
  imports:
    python: [evernote]
  env: [EVERNOTE_]
  source: {status: unverified}

- id: baserow
  name: Baserow
  ordinary_word: true
  kind: productivity
  purpose: Business databases
  role: processor
  established: NL
  hosting: either
  hosts: [baserow.io]
  packages:
    pypi: [baserowapi]
  imports:
    python: [baserowapi]
  env: [BASEROW_API_]
  source: {status: unverified}

- id: grist
  name: Grist
  ordinary_word: true
  kind: productivity
  purpose: Spreadsheets
  role: processor
  established: US
  hosting: either
  hosts: [getgrist.com]
  packages:
    npm: [grist-api]
    pypi: [grist-api]
  imports:
    python: [grist_api]
  env: [GRIST_API_]
  source: {status: unverified}

- id: harvest
  name: Harvest
  ordinary_word: true
  kind: productivity
  purpose: Tracking time
  role: processor
  established: US
  hosts: [harvestapp.com, id.getharvest.com]
  env: [HARVEST_ACCOUNT_ID]
  source: {status: unverified}

- id: toggl
  name: Toggl
  kind: productivity
  purpose: Tracking time
  role: processor
  established: EE
  hosts: [toggl.com]
  env: [TOGGL_]
  source: {status: unverified}

- id: clockify
  name: Clockify
  kind: productivity
  purpose: Tracking time
  role: processor
  established: US
  hosts: [clockify.me]
  env: [CLOCKIFY_]
  source: {status: unverified}

- id: canva
  name: Canva
  entities: [Canva Pty Ltd]
  kind: productivity
  purpose: Designing graphics
  role: unknown
  established: AU
  hosts: [api.canva.com, sdk.canva.com]
  env: [CANVA_CLIENT_]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/canva.json"]
    supports: [entity]

- id: autodesk
  name: Autodesk Platform Services
  company: Autodesk
  entities: ["Autodesk, Inc."]
  kind: productivity
  purpose: Viewing and storing design files
  role: processor
  established: US
  hosts: [api.autodesk.com]
  packages:
    npm: ["@aps_sdk/*", forge-apis]
    nuget: [Autodesk.Forge]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/autodesk.json"]
    supports: [entity]

- id: zotero
  name: Zotero
  kind: productivity
  purpose: Managing references
  role: controller
  established: US
  hosts: [api.zotero.org]
  packages:
    npm: [zotero-api-client]
    pypi: [pyzotero]
  imports:
    python: [pyzotero]
  env: [ZOTERO_]
  source: {status: unverified}

- id: canvas-lms
  name: Canvas LMS
  company: Instructure
  kind: productivity
  purpose: Courses and grades
  role: processor
  established: US
  hosting: either
  hosts: [instructure.com]
  packages:
    pypi: [canvasapi]
  imports:
    python: [canvasapi]
  source: {status: unverified}

- id: docusign
  name: Docusign
  entities: [DocuSign International (EMEA) Ltd]
  kind: esignature
  purpose: Electronic signatures
  role: processor
  established: US
  hosts: [docusign.com, docusign.net]
  regional_hosts:
    eu.docusign.net: EU
  packages:
    npm: [docusign-esign]
    pypi: [docusign-esign]
    composer: [docusign/esign-client]
    gem: [docusign_esign]
    maven: ["com.docusign:*"]
    nuget: [DocuSign.eSign.dll]
  imports:
    python: [docusign_esign]
    php: [DocuSign]
    ruby: [DocuSign_eSign]
    java: [com.docusign]
    csharp: [DocuSign.eSign]
  drivers:
    oauth: [docusign]
  env: [DOCUSIGN_]
  inherent: [name, email, file]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/docusign.json"]
    supports: [entity]

- id: dropbox-sign
  name: Dropbox Sign
  company: Dropbox
  aliases: [HelloSign]
  kind: esignature
  purpose: Electronic signatures
  role: processor
  established: US
  countries: [US]
  hosts: [hellosign.com, sign.dropbox.com]
  packages:
    npm: ["@dropbox/sign", hellosign-sdk, hellosign-embedded]
    pypi: [dropbox-sign, hellosign-python-sdk]
    composer: [dropbox/sign, hellosign/hellosign-php-sdk]
    gem: [dropbox-sign]
    maven: ["com.dropbox.sign:dropbox-sign"]
    nuget: [Dropbox.Sign]
  imports:
    python: [dropbox_sign, hellosign_sdk]
    php: ['Dropbox\Sign', HelloSign]
    ruby: ["Dropbox::Sign", HelloSign]
    java: [com.dropbox.sign]
  env: [HELLOSIGN_, DROPBOX_SIGN_]
  globals: [HelloSign]
  inherent: [name, email, file]
  source: {status: unverified}

- id: yousign
  name: Yousign
  entities: [Yousign SAS]
  kind: esignature
  purpose: Electronic signatures
  role: processor
  established: FR
  countries: [EU]
  hosts: [yousign.com, yousign.app]
  env: [YOUSIGN_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: pandadoc
  name: PandaDoc
  entities: ["PandaDoc, Inc."]
  kind: esignature
  purpose: Electronic signatures
  role: processor
  established: US
  countries: [US]
  hosts: [pandadoc.com]
  packages:
    npm: [pandadoc-node-client]
    pypi: [pandadoc-python-client]
  imports:
    python: [pandadoc_client]
  env: [PANDADOC_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: docuseal
  name: DocuSeal
  kind: esignature
  purpose: Electronic signatures
  role: processor
  established: US
  hosting: either
  hosts: [docuseal.com, docuseal.co, docuseal.eu]
  regional_hosts:
    docuseal.eu: EU
  packages:
    npm: ["@docuseal/*"]
    pypi: [docuseal]
  imports:
    python: [docuseal]
  env: [DOCUSEAL_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: adobe-sign
  name: Adobe Acrobat Sign
  company: Adobe
  aliases: [Adobe Sign, EchoSign]
  kind: esignature
  purpose: Signing documents
  role: processor
  established: US
  hosts: [adobesign.com, echosign.com]
  env: [ADOBE_SIGN_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: signnow
  name: SignNow
  company: airSlate
  ordinary_word: true
  kind: esignature
  purpose: Signing documents
  role: processor
  established: US
  hosts: [signnow.com]
  packages:
    npm: ["@signnow/api-client"]
    pypi: [signnow-python-sdk]
  imports:
    python: [signnow_python_sdk]
  env: [SIGNNOW_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: boldsign
  name: BoldSign
  company: Syncfusion
  kind: esignature
  purpose: Signing documents
  role: processor
  established: US
  hosts: [boldsign.com]
  packages:
    npm: [boldsign]
    pypi: [boldsign]
  imports:
    python: [boldsign]
  env: [BOLDSIGN_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: signwell
  name: SignWell
  ordinary_word: true
  kind: esignature
  purpose: Signing documents
  role: processor
  established: US
  hosts: [signwell.com]
  env: [SIGNWELL_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: documenso
  name: Documenso
  kind: esignature
  purpose: Signing documents
  role: processor
  established: US
  hosting: either
  hosts: [app.documenso.com]
  packages:
    npm: ["@documenso/sdk-typescript", "@documenso/embed-*"]
    pypi: [documenso-sdk]
  imports:
    python: [documenso_sdk]
  env: [DOCUMENSO_API_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: scrive
  name: Scrive
  entities: [Scrive AB]
  kind: esignature
  purpose: Signing documents
  role: processor
  established: SE
  hosts: [scrive.com]
  env: [SCRIVE_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: skribble
  name: Skribble
  kind: esignature
  purpose: Signing documents
  role: processor
  established: CH
  hosts: [skribble.com, skribble.de]
  env: [SKRIBBLE_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: universign
  name: Universign
  kind: esignature
  purpose: Signing documents
  role: processor
  established: FR
  hosts: [universign.com, universign.eu]
  env: [UNIVERSIGN_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: signaturit
  name: Signaturit
  kind: esignature
  purpose: Signing documents
  role: processor
  established: ES
  hosts: [signaturit.com]
  packages:
    npm: [signaturit-sdk]
    pypi: [signaturit-sdk]
  imports:
    python: [signaturit_sdk]
  env: [SIGNATURIT_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: anvil
  name: Anvil
  ordinary_word: true
  kind: esignature
  purpose: Filling and signing documents
  role: processor
  established: US
  hosts: [useanvil.com]
  packages:
    npm: ["@anvilco/anvil", "@anvilco/anvil-embed-frame"]
    pypi: [python-anvil]
  imports:
    python: [python_anvil]
  env: [ANVIL_API_]
  inherent: [name, email, file]
  source: {status: unverified}

- id: ironclad
  name: Ironclad
  aliases: [PactSafe]
  ordinary_word: true
  kind: esignature
  purpose: Recording acceptance of terms
  role: processor
  established: US
  hosts: [ironcladapp.com, pactsafe.io, pactsafe.com]
  packages:
    npm: ["@pactsafe/*"]
  env: [PACTSAFE_]
  source: {status: unverified}

- id: cloudconvert
  name: CloudConvert
  entities: [Lunaweb GmbH]
  kind: documents
  purpose: Converting and generating documents
  role: processor
  established: DE
  hosts: [cloudconvert.com]
  packages:
    npm: [cloudconvert]
    pypi: [cloudconvert]
    composer: ["cloudconvert/*"]
  imports:
    python: [cloudconvert]
    php: [CloudConvert]
  env: [CLOUDCONVERT_]
  inherent: [file]
  source: {status: unverified}

- id: docraptor
  name: DocRaptor
  kind: documents
  purpose: Converting and generating documents
  role: processor
  established: US
  countries: [US]
  hosts: [docraptor.com]
  packages:
    pypi: [docraptor]
    composer: [docraptor/docraptor]
    gem: [docraptor]
  imports:
    python: [docraptor]
    php: [DocRaptor]
    ruby: [DocRaptor]
  env: [DOCRAPTOR_]
  inherent: [file]
  source: {status: unverified}

- id: convertapi
  name: ConvertAPI
  kind: documents
  purpose: Converting and generating documents
  role: processor
  established: LT
  hosts: [convertapi.com]
  packages:
    npm: [convertapi, convertapi-js]
    pypi: [convertapi]
    composer: [convertapi/convertapi-php]
  imports:
    python: [convertapi]
    php: [ConvertApi]
  env: [CONVERTAPI_, CONVERT_API_]
  inherent: [file]
  source: {status: unverified}

- id: pdfshift
  name: PDFShift
  kind: documents
  purpose: Converting and generating documents
  role: processor
  established: FR
  hosts: [pdfshift.io]
  packages:
    npm: [pdfshift]
  env: [PDFSHIFT_]
  inherent: [file]
  source: {status: unverified}

- id: adobe-pdf-services
  name: Adobe PDF Services
  company: Adobe
  kind: documents
  purpose: Converting and generating documents
  role: processor
  established: US
  hosts: [pdf-services.adobe.io, pdf-services-ue1.adobe.io, pdf-services-ew1.adobe.io, acrobatservices.adobe.com, documentservices.adobe.com]
  packages:
    npm: ["@adobe/pdfservices-node-sdk"]
    pypi: [pdfservices-sdk]
  imports:
    python: [adobe.pdfservices]
  env: [PDF_SERVICES_CLIENT_]
  globals: [AdobeDC]
  inherent: [file]
  source: {status: unverified}

- id: flatfile
  name: Flatfile
  ordinary_word: true
  kind: documents
  purpose: Importing spreadsheets
  role: processor
  established: US
  hosts: [flatfile.com, flatfile.io]
  packages:
    npm: ["@flatfile/*"]
  inherent: [file]
  source: {status: unverified}

- id: pdfmonkey
  name: PDFMonkey
  kind: documents
  purpose: Making PDF files
  role: processor
  established: FR
  hosts: [pdfmonkey.io]
  env: [PDFMONKEY_]
  inherent: [file]
  source: {status: unverified}

- id: pdfcrowd
  name: Pdfcrowd
  kind: documents
  purpose: Making PDF files
  role: processor
  established: CZ
  hosts: [pdfcrowd.com]
  packages:
    npm: [pdfcrowd]
    pypi: [pdfcrowd]
  imports:
    python: [pdfcrowd]
  env: [PDFCROWD_]
  inherent: [file]
  source: {status: unverified}

- id: pdf-co
  name: PDF.co
  kind: documents
  purpose: Converting documents
  role: processor
  established: US
  hosts: [api.pdf.co]
  env: [PDFCO_]
  inherent: [file]
  source: {status: unverified}

- id: ilovepdf
  name: iLovePDF
  kind: documents
  purpose: Converting documents
  role: processor
  established: ES
  hosts: [ilovepdf.com]
  packages:
    npm: ["@ilovepdf/*"]
  env: [ILOVEPDF_]
  inherent: [file]
  source: {status: unverified}

- id: carbone
  name: Carbone
  kind: documents
  purpose: Making documents
  role: processor
  established: FR
  hosts: [api.carbone.io]
  packages:
    npm: [carbone-sdk]
    pypi: [carbone-sdk]
  imports:
    python: [carbone_sdk]
  inherent: [file]
  source: {status: unverified}

- id: cloudmersive
  name: Cloudmersive
  kind: documents
  purpose: Converting and scanning files
  role: processor
  established: US
  hosts: [cloudmersive.com]
  packages:
    npm: ["cloudmersive-*"]
    pypi: [cloudmersive-virus-api-client, cloudmersive-convert-api-client]
  imports:
    python: [cloudmersive_virus_api_client, cloudmersive_convert_api_client]
  env: [CLOUDMERSIVE_]
  inherent: [file]
  source: {status: unverified}

- id: phaxio
  name: Phaxio
  company: Sinch
  kind: documents
  purpose: Sending faxes
  role: processor
  established: US
  hosts: [phaxio.com]
  packages:
    npm: [phaxio-official]
    pypi: [phaxio]
  imports:
    python: [phaxio]
  env: [PHAXIO_]
  inherent: [file]
  source: {status: unverified}

- id: urlbox
  name: Urlbox
  kind: documents
  purpose: Screenshots of web pages
  role: processor
  established: GB
  hosts: [urlbox.io, urlbox.com]
  packages:
    npm: [urlbox]
    pypi: [urlbox]
  imports:
    python: [urlbox]
  env: [URLBOX_]
  source: {status: unverified}

- id: turnitin
  name: Turnitin
  kind: documents
  purpose: Checking for plagiarism
  role: processor
  established: US
  hosts: [turnitin.com, turnitinuk.com]
  env: [TURNITIN_]
  inherent: [file]
  source: {status: unverified}

- id: bamboohr
  name: BambooHR
  entities: [Bamboo HR LLC]
  kind: hr
  purpose: Managing staff records
  role: processor
  established: US
  hosts: [bamboohr.com]
  packages:
    pypi: [pybamboohr]
  imports:
    python: [PyBambooHR]
  env: [BAMBOOHR_, BAMBOO_HR_]
  inherent: [name, employment]
  source: {status: unverified}

- id: personio
  name: Personio
  entities: [Personio GmbH]
  kind: hr
  purpose: Managing staff records
  role: processor
  established: DE
  countries: [EU]
  hosts: [personio.de, personio.com]
  packages:
    pypi: [personio-py]
  imports:
    python: [personio_py]
  env: [PERSONIO_]
  inherent: [name, employment]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/personio-gmbh.json"]
    supports: [entity]

- id: workday
  name: Workday
  entities: ["Workday, Inc."]
  ordinary_word: true
  kind: hr
  purpose: Managing staff records
  role: processor
  established: US
  hosts: [workday.com, myworkday.com]
  env: [WORKDAY_TENANT, WORKDAY_CLIENT_]
  inherent: [name, employment]
  source: {status: unverified}

- id: greenhouse
  name: Greenhouse
  entities: ["Greenhouse Software, Inc."]
  ordinary_word: true
  kind: hr
  purpose: Tracking job applicants
  role: processor
  established: US
  hosts: [greenhouse.io]
  env: [GREENHOUSE_API_]
  inherent: [name, employment]
  source: {status: unverified}

- id: deel
  name: Deel
  entities: ["Deel, Inc."]
  kind: hr
  purpose: Payroll and contractor management
  role: mixed
  established: US
  hosts: [deel.com, letsdeel.com]
  env: [DEEL_]
  inherent: [name, employment]
  source: {status: unverified}

- id: hibob
  name: HiBob
  entities: [Hi Bob Ltd.]
  kind: hr
  purpose: Staff records
  role: processor
  established: IL
  hosts: [hibob.com]
  env: [HIBOB_]
  inherent: [name, employment]
  source: {status: unverified}

- id: workable
  name: Workable
  ordinary_word: true
  kind: hr
  purpose: Recruiting
  role: processor
  established: US
  hosts: [workable.com]
  env: [WORKABLE_]
  inherent: [name, employment]
  source: {status: unverified}

- id: lever
  name: Lever
  ordinary_word: true
  kind: hr
  purpose: Recruiting
  role: processor
  established: US
  hosts: [lever.co]
  env: [LEVER_API_]
  inherent: [name, employment]
  source: {status: unverified}

- id: ashby
  name: Ashby
  entities: ["Ashby, Inc."]
  ordinary_word: true
  kind: hr
  purpose: Recruiting
  role: processor
  established: US
  hosts: [ashbyhq.com]
  env: [ASHBY_]
  inherent: [name, employment]
  source: {status: unverified}

- id: smartrecruiters
  name: SmartRecruiters
  kind: hr
  purpose: Recruiting
  role: processor
  established: US
  hosts: [smartrecruiters.com]
  env: [SMARTRECRUITERS_]
  inherent: [name, employment]
  source: {status: unverified}

- id: teamtailor
  name: Teamtailor
  entities: [Teamtailor AB]
  kind: hr
  purpose: Recruiting
  role: processor
  established: SE
  hosts: [teamtailor.com]
  env: [TEAMTAILOR_]
  inherent: [name, employment]
  source: {status: unverified}

- id: recruitee
  name: Recruitee
  kind: hr
  purpose: Recruiting
  role: processor
  established: NL
  hosts: [recruitee.com]
  env: [RECRUITEE_]
  inherent: [name, employment]
  source: {status: unverified}

- id: bullhorn
  name: Bullhorn
  ordinary_word: true
  kind: hr
  purpose: Recruiting
  role: processor
  established: US
  hosts: [bullhornstaffing.com]
  env: [BULLHORN_]
  inherent: [name, employment]
  source: {status: unverified}

- id: gusto
  name: Gusto
  entities: ["ZenPayroll, Inc."]
  ordinary_word: true
  kind: hr
  purpose: Payroll
  role: processor
  established: US
  hosts: [gusto.com, gusto-demo.com]
  packages:
    npm: ["@gusto/embedded-*"]
  env: [GUSTO_]
  inherent: [name, employment]
  source: {status: unverified}

- id: rippling
  name: Rippling
  entities: ["People Center, Inc."]
  ordinary_word: true
  kind: hr
  purpose: Staff records and payroll
  role: processor
  established: US
  hosts: [rippling.com, ripplingapis.com]
  env: [RIPPLING_]
  inherent: [name, employment]
  source: {status: unverified}

- id: adp
  name: ADP
  entities: ["ADP, LLC"]
  kind: hr
  purpose: Payroll
  role: processor
  established: US
  hosts: [adp.com]
  env: [ADP_CLIENT_]
  inherent: [name, employment]
  source:
    status: read
    urls: ["https://github.com/datenanfragen/data/blob/0a29c3d6feee/companies/adp-com.json"]
    supports: [entity]

- id: factorial-hr
  name: Factorial HR
  kind: hr
  purpose: Staff records
  role: processor
  established: ES
  hosts: [factorialhr.com]
  inherent: [name, employment]
  source: {status: unverified}

- id: payfit
  name: PayFit
  kind: hr
  purpose: Payroll
  role: processor
  established: FR
  hosts: [payfit.com]
  env: [PAYFIT_]
  inherent: [name, employment]
  source: {status: unverified}

- id: sap-successfactors
  name: SAP SuccessFactors
  company: SAP
  aliases: [SuccessFactors]
  kind: hr
  purpose: Staff records
  role: processor
  established: DE
  hosts: [successfactors.com, successfactors.eu, sapsf.com, sapsf.eu]
  env: [SUCCESSFACTORS_]
  inherent: [name, employment]
  source: {status: unverified}

- id: finch
  name: Finch
  ordinary_word: true
  kind: hr
  purpose: Connecting to payroll systems
  role: processor
  established: US
  hosts: [tryfinch.com]
  packages:
    npm: ["@tryfinch/*"]
    pypi: [finch-api]
  imports:
    python: [finch.Finch, finch.AsyncFinch]
  env: [FINCH_CLIENT_]
  inherent: [name, employment]
  source: {status: unverified}

- id: kombo
  name: Kombo
  kind: hr
  purpose: Connecting to staff systems
  role: processor
  established: DE
  hosts: [kombo.dev]
  packages:
    npm: ["@kombo-api/*"]
  env: [KOMBO_]
  inherent: [name, employment]
  source: {status: unverified}
