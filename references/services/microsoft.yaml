# Microsoft's services.

- id: microsoft-azure
  name: Microsoft Azure
  company: Microsoft
  entities: [Microsoft Corporation, Microsoft Ireland Operations Limited]
  aliases: [Azure]
  kind: hosting
  purpose: Cloud hosting and other Microsoft APIs
  role: processor
  established: US
  hosts: [azure.com, azure.net, windows.net, microsoft.com, azurewebsites.net, azurestaticapps.net, azurecontainerapps.io, azure-api.net, azureedge.net, azurefd.net]
  packages:
    npm: ["@azure/identity", "@azure/functions", "@azure/keyvault-secrets", botbuilder]
    pypi: [azure, azure-identity, azure-functions, azure-keyvault-secrets, botbuilder-core]
    go: [github.com/Azure/azure-sdk-for-go]
    maven: ["com.azure:*"]
    nuget: [Azure.Identity]
  imports:
    python: [botbuilder]
    java: [com.azure]
  env: [AZURE_]
  terraform: [azurerm_, azapi_]
  source:
    status: read
    urls: ["https://azure.microsoft.com/en-gb/global-infrastructure/data-residency/", "https://learn.microsoft.com/en-us/answers/a/12763798", "https://www.flowconsent.com/en/services/hosting/azure"]
    supports: [role, entity, regions]

- id: azure-openai
  name: Azure OpenAI
  company: Microsoft
  aliases: [Azure OpenAI Service, Microsoft Azure, Azure]
  kind: ai
  purpose: Hosted AI models
  role: processor
  established: US
  hosts: [openai.azure.com]
  packages:
    npm: ["@azure/openai", "@ai-sdk/azure", "@langchain/azure-openai"]
    pypi: [llama-index-llms-azure-openai, llama-index-embeddings-azure-openai]
    go: [github.com/Azure/azure-sdk-for-go/sdk/ai/azopenai]
    maven: ["com.azure:azure-ai-openai"]
    nuget: [Azure.AI.OpenAI, Microsoft.SemanticKernel.Connectors.AzureOpenAI]
  imports:
    js: ["openai#AzureOpenAI", "@langchain/openai#AzureChatOpenAI", "@langchain/openai#AzureOpenAI", "@langchain/openai#AzureOpenAIEmbeddings"]
    python: [llama_index.llms.azure_openai, llama_index.embeddings.azure_openai, openai.AzureOpenAI, openai.AsyncAzureOpenAI, openai.lib.azure, langchain_openai.AzureChatOpenAI, langchain_openai.AzureOpenAI, langchain_openai.AzureOpenAIEmbeddings, langchain.chat_models.AzureChatOpenAI]
    java: [com.azure.ai.openai]
  drivers:
    llm: [azure, azure_openai, azure-openai]
  env: [AZURE_OPENAI_, AZURE_API_]
  source:
    status: read
    urls: ["https://learn.microsoft.com/en-us/answers/a/12763798", "https://infercheck.eu/en/provider/azure"]
    supports: [role, regions]

- id: azure-ai-services
  name: Azure AI Services
  company: Microsoft
  aliases: [Azure Cognitive Services, Azure AI Foundry, Microsoft Azure, Azure]
  kind: ai
  purpose: Hosted AI models, image and text analysis
  role: processor
  established: US
  hosts: [cognitiveservices.azure.com, api.cognitive.microsoft.com, services.ai.azure.com, inference.ai.azure.com, models.ai.azure.com]
  packages:
    npm: ["@azure-rest/ai-inference", "@azure/ai-projects", "@azure/ai-text-analytics", "@azure/ai-language-text", "@azure/cognitiveservices-computervision", "@azure-rest/ai-vision-image-analysis", "@azure-rest/ai-content-safety"]
    pypi: [azure-ai-inference, azure-ai-projects, azure-ai-textanalytics, azure-ai-contentsafety, azure-ai-vision-imageanalysis, azure-cognitiveservices-vision-computervision, langchain-azure-ai]
  imports:
    python: [azure.ai.inference, azure.ai.projects, azure.ai.textanalytics, azure.ai.contentsafety, azure.ai.vision.imageanalysis, azure.cognitiveservices.vision.computervision, langchain_azure_ai]
  drivers:
    llm: [azure_ai]
  env: [AZURE_AI_]
  terraform: [azurerm_cognitive_]
  source: {status: unverified}

- id: azure-face
  name: Azure AI Face
  company: Microsoft
  aliases: [Microsoft Azure, Azure]
  kind: ai
  purpose: Face detection and recognition
  role: processor
  established: US
  packages:
    npm: ["@azure/cognitiveservices-face", "@azure-rest/ai-vision-face"]
    pypi: [azure-cognitiveservices-vision-face, azure-ai-vision-face]
  imports:
    python: [azure.cognitiveservices.vision.face, azure.ai.vision.face]
  env: [AZURE_FACE_]
  inherent: [photo]
  source: {status: unverified}

- id: azure-document-intelligence
  name: Azure AI Document Intelligence
  company: Microsoft
  aliases: [Azure Form Recognizer, Microsoft Azure, Azure]
  kind: ai
  purpose: Reading text from documents
  role: processor
  established: US
  packages:
    npm: ["@azure/ai-form-recognizer", "@azure-rest/ai-document-intelligence"]
    pypi: [azure-ai-formrecognizer, azure-ai-documentintelligence]
    nuget: [Azure.AI.FormRecognizer]
  imports:
    python: [azure.ai.formrecognizer, azure.ai.documentintelligence]
  env: [AZURE_DOCUMENT_INTELLIGENCE_, AZURE_FORM_RECOGNIZER_]
  inherent: [file]
  source: {status: unverified}

- id: azure-speech
  name: Azure AI Speech
  company: Microsoft
  aliases: [Microsoft Azure, Azure]
  kind: speech
  purpose: Speech to text and text to speech
  role: processor
  established: US
  hosts: [speech.microsoft.com]
  packages:
    npm: [microsoft-cognitiveservices-speech-sdk]
    pypi: [azure-cognitiveservices-speech]
    nuget: [Microsoft.CognitiveServices.Speech]
  imports:
    python: [azure.cognitiveservices.speech]
  env: [AZURE_SPEECH_, AZURE_TTS_]
  source: {status: unverified}

- id: azure-translator
  name: Azure AI Translator
  company: Microsoft
  aliases: [Microsoft Translator, Microsoft Azure, Azure]
  kind: translation
  purpose: Machine translation
  role: processor
  established: US
  hosts: [microsofttranslator.com]
  packages:
    npm: ["@azure-rest/ai-translation-text"]
    pypi: [azure-ai-translation-text]
  imports:
    python: [azure.ai.translation.text, deep_translator.MicrosoftTranslator]
  env: [AZURE_TRANSLATOR_]
  source: {status: unverified}

- id: azure-ai-search
  name: Azure AI Search
  company: Microsoft
  aliases: [Azure Cognitive Search, Microsoft Azure, Azure]
  kind: search
  purpose: Hosted search index
  role: processor
  established: US
  hosts: [search.windows.net]
  packages:
    npm: ["@azure/search-documents"]
    pypi: [azure-search-documents]
    maven: ["com.azure:azure-search-documents"]
    nuget: [Azure.Search.Documents]
  imports:
    python: [azure.search.documents, langchain_community.vectorstores.azuresearch]
    java: [com.azure.search]
  env: [AZURE_SEARCH_, AZURE_AI_SEARCH_]
  terraform: [azurerm_search_]
  source: {status: unverified}

- id: azure-storage
  name: Azure Storage
  company: Microsoft
  aliases: [Azure Blob Storage, Azure Queue Storage, Microsoft Azure, Azure]
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [core.windows.net]
  packages:
    npm: ["@azure/storage-*", "@azure/data-tables", azure-storage, "@payloadcms/storage-azure"]
    pypi: [azure-storage-blob, azure-storage-queue, azure-storage-file-share, azure-storage-file-datalake, azure-storage, azure-data-tables, adlfs]
    composer: [microsoft/azure-storage-blob, league/flysystem-azure-blob-storage, azure-oss/storage]
    gem: [azure-storage-blob, azure-blob]
    go: [github.com/Azure/azure-sdk-for-go/sdk/storage, github.com/Azure/azure-storage-blob-go]
    maven: ["com.azure:azure-storage-blob"]
    nuget: [Foundatio.AzureStorage, FluentStorage.Azure.Blobs, WindowsAzure.Storage, "Azure.Storage.*"]
  imports:
    python: [azure.storage, azure.data.tables, adlfs, storages.backends.azure_storage]
    php: ['MicrosoftAzure\Storage', 'League\Flysystem\AzureBlobStorage', 'AzureOss\Storage']
    ruby: ["Azure::Storage", AzureBlob]
    java: [com.azure.storage]
    csharp: [Microsoft.WindowsAzure.Storage, Microsoft.Azure.Storage]
  drivers:
    queue: [azurestorage]
    storage: [azure, azure-storage-blob, azurestorage, azurerm]
  env: [AZURE_STORAGE_, AZURE_BLOB_]
  terraform: [azurerm_storage_]
  inherent: [file]
  source: {status: unverified}

- id: azure-cosmos-db
  name: Azure Cosmos DB
  company: Microsoft
  aliases: [Cosmos DB, Microsoft Azure, Azure]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [documents.azure.com, cosmos.azure.com]
  packages:
    npm: ["@azure/cosmos"]
    pypi: [azure-cosmos]
    go: [github.com/Azure/azure-sdk-for-go/sdk/data/azcosmos]
    maven: ["com.azure:azure-cosmos"]
    nuget: [Microsoft.Azure.Cosmos, Microsoft.EntityFrameworkCore.Cosmos]
  imports:
    python: [azure.cosmos]
    java: [com.azure.cosmos]
  env: [COSMOS_DB_, COSMOSDB_, AZURE_COSMOS]
  terraform: [azurerm_cosmosdb_]
  source: {status: unverified}

- id: azure-database
  name: Azure managed databases
  company: Microsoft
  aliases: [Azure SQL, Azure Database for PostgreSQL, Azure Database for MySQL, Azure Cache for Redis, Microsoft Azure, Azure]
  kind: database
  purpose: Hosted database and cache
  role: processor
  established: US
  hosts: [database.windows.net, database.azure.com, redis.cache.windows.net]
  env: [AZURE_SQL_, AZURE_POSTGRESQL_, AZURE_MYSQL_]
  terraform: [azurerm_mssql_, azurerm_postgresql_, azurerm_mysql_, azurerm_redis_]
  source: {status: unverified}

- id: azure-service-bus
  name: Azure Service Bus and Event Hubs
  company: Microsoft
  aliases: [Azure Service Bus, Azure Event Hubs, Azure Event Grid, Microsoft Azure, Azure]
  kind: jobs
  purpose: Message queues
  role: processor
  established: US
  hosts: [servicebus.windows.net, eventgrid.azure.net]
  packages:
    npm: ["@azure/service-bus", "@azure/event-hubs", "@azure/eventgrid"]
    pypi: [azure-servicebus, azure-eventhub, azure-eventgrid]
    go: [github.com/Azure/azure-sdk-for-go/sdk/messaging]
    maven: ["com.azure:azure-messaging-servicebus"]
    nuget: [Foundatio.AzureServiceBus, MassTransit.Azure.ServiceBus.Core, "Azure.Messaging.*", Microsoft.Azure.ServiceBus, NServiceBus.Transport.AzureServiceBus]
  imports:
    python: [azure.servicebus, azure.eventhub, azure.eventgrid]
    java: [com.azure.messaging]
  drivers:
    queue: [azureservicebus]
  env: [AZURE_SERVICE_BUS_, AZURE_SERVICEBUS_]
  terraform: [azurerm_servicebus_, azurerm_eventhub, azurerm_eventgrid_]
  source: {status: unverified}

- id: azure-communication-services
  name: Azure Communication Services
  company: Microsoft
  aliases: [Microsoft Azure, Azure]
  kind: email
  purpose: Sending e-mail and text messages
  role: processor
  established: US
  hosts: [communication.azure.com, azurecomm.net]
  packages:
    npm: ["@azure/communication-*"]
    pypi: [azure-communication-email, azure-communication-sms]
    composer: [symfony/azure-mailer]
    maven: ["com.azure:azure-communication-*"]
    nuget: ["Azure.Communication.*"]
  imports:
    python: [azure.communication.email, azure.communication.sms]
    php: ['Symfony\Component\Mailer\Bridge\Azure']
    java: [com.azure.communication]
  drivers:
    mail: [azure, azure+api]
  env: [AZURE_COMMUNICATION_]
  terraform: [azurerm_communication_, azurerm_email_communication_]
  inherent: [message]
  source: {status: unverified}

- id: azure-application-insights
  name: Azure Application Insights
  company: Microsoft
  aliases: [Application Insights, App Insights, Azure Monitor, Microsoft Azure, Azure]
  kind: monitoring
  purpose: Error and performance monitoring
  role: processor
  established: US
  hosts: [applicationinsights.azure.com, monitor.azure.com, dc.services.visualstudio.com, az416426.vo.msecnd.net]
  packages:
    npm: [applicationinsights, "@microsoft/applicationinsights-*", "@azure/monitor-opentelemetry*"]
    pypi: [applicationinsights, azure-monitor-opentelemetry, azure-monitor-opentelemetry-exporter, opencensus-ext-azure]
    go: [github.com/microsoft/ApplicationInsights-Go]
    maven: ["com.microsoft.azure:applicationinsights-core"]
    nuget: ["Microsoft.ApplicationInsights*", Azure.Monitor.OpenTelemetry.AspNetCore, Azure.Monitor.OpenTelemetry.Exporter, Serilog.Sinks.ApplicationInsights]
  imports:
    python: [applicationinsights, azure.monitor.opentelemetry, opencensus.ext.azure]
    ruby: [ApplicationInsights]
    java: [com.microsoft.applicationinsights]
  env: [APPINSIGHTS_, APPLICATIONINSIGHTS_, APP_INSIGHTS_, APPLICATION_INSIGHTS_]
  terraform: [azurerm_application_insights, azurerm_log_analytics_]
  globals: [appInsights]
  cookies: [ai_user, ai_session]
  cookie_durations: {ai_user: 1 year}
  source: {status: unverified}

- id: microsoft-entra-id
  name: Microsoft Entra ID
  company: Microsoft
  aliases: [Azure Active Directory, Azure AD, Azure AD B2C, Entra ID]
  kind: identity
  purpose: Signing in with a Microsoft account
  role: mixed
  established: US
  hosts: [login.microsoftonline.com, login.microsoft.com, login.windows.net, sts.windows.net, login.live.com, b2clogin.com, ciamlogin.com]
  packages:
    npm: ["@azure/msal-*", msal, adal-node, passport-azure-ad, passport-azure-ad-oauth2, passport-microsoft]
    pypi: [msal, adal, django-auth-adfs, fastapi-azure-auth]
    composer: [thenetworg/oauth2-azure, socialiteproviders/microsoft, socialiteproviders/microsoft-azure]
    gem: [omniauth-entra-id, omniauth-azure-activedirectory-v2]
    go: [github.com/AzureAD/microsoft-authentication-library-for-go]
    maven: ["com.microsoft.azure:msal4j", "com.azure.spring:spring-cloud-azure-starter-active-directory"]
    nuget: ["Microsoft.Identity.*", Microsoft.AspNetCore.Authentication.MicrosoftAccount]
  imports:
    js: [next-auth/providers/azure-ad, "@auth/core/providers/azure-ad", next-auth/providers/azure-ad-b2c, "@auth/core/providers/azure-ad-b2c", next-auth/providers/microsoft-entra-id, "@auth/core/providers/microsoft-entra-id", "arctic#MicrosoftEntraId"]
    python: [msal, adal, django_auth_adfs, fastapi_azure_auth, allauth.socialaccount.providers.microsoft, social_core.backends.azuread, social_core.backends.azuread_tenant, social_core.backends.azuread_b2c, social_core.backends.microsoft]
    php: ['TheNetworg\OAuth2', 'SocialiteProviders\Microsoft', 'SocialiteProviders\Azure']
    java: [com.microsoft.aad.msal4j]
  drivers:
    oauth: [microsoft, azure, azure-ad, azuread, microsoft-entra-id]
  env: [AZURE_AD_, ENTRA_, MSAL_, MICROSOFT_CLIENT_, AUTH_MICROSOFT_]
  terraform: [azuread_]
  cookies: ["msal.*"]
  source: {status: unverified}

- id: microsoft-365
  name: Microsoft 365
  company: Microsoft
  aliases: [Microsoft Graph, Office 365, SharePoint, OneDrive]
  kind: productivity
  purpose: E-mail, calendars and files through Microsoft Graph
  role: processor
  established: US
  hosts: [graph.microsoft.com, sharepoint.com, office.com, onedrive.com, onedrive.live.com]
  packages:
    npm: ["@microsoft/microsoft-graph-client", "@microsoft/msgraph-sdk*", "@pnp/sp", "@pnp/graph", "@uppy/onedrive"]
    pypi: [msgraph-sdk, msgraph-core, o365, office365-rest-python-client]
    composer: [microsoft/microsoft-graph]
    go: [github.com/microsoftgraph/msgraph-sdk-go]
    maven: ["com.microsoft.graph:*"]
    nuget: [Microsoft.Graph]
  imports:
    python: [msgraph_core, msgraph, O365, office365]
    php: ['Microsoft\Graph']
    java: [com.microsoft.graph]
  env: [MS_GRAPH_, MSGRAPH_, MICROSOFT_GRAPH_, SHAREPOINT_, ONEDRIVE_, OFFICE365_, O365_]
  source: {status: unverified}

- id: microsoft-outlook
  name: Microsoft Outlook
  company: Microsoft
  aliases: [Exchange Online, Microsoft 365, Office 365, Outlook.com]
  kind: email
  purpose: Sending and reading e-mail
  role: mixed
  established: US
  hosts: [smtp.office365.com, outlook.office365.com, outlook.office.com, smtp-mail.outlook.com, mail.protection.outlook.com]
  drivers:
    mail: [outlook365, hotmail, outlook, microsoft-graph]
  env: [OUTLOOK_]
  inherent: [email, message]
  source: {status: unverified}

- id: microsoft-teams
  name: Microsoft Teams
  company: Microsoft
  aliases: [MS Teams, Microsoft 365, Office 365]
  kind: chat
  purpose: Team messages
  role: processor
  established: US
  hosts: [webhook.office.com, outlook.office.com/webhook, teams.microsoft.com, botframework.com, smba.trafficmanager.net]
  packages:
    npm: ["@microsoft/teams-js", "@microsoft/teams-ai", ms-teams-webhook]
    pypi: [pymsteams]
    composer: [symfony/microsoft-teams-notifier, laravel-notification-channels/microsoft-teams]
    go: [github.com/atc0005/go-teams-notify]
  imports:
    python: [pymsteams]
    php: ['Symfony\Component\Notifier\Bridge\MicrosoftTeams', 'NotificationChannels\MicrosoftTeams']
  env: [TEAMS_WEBHOOK, MS_TEAMS_, MSTEAMS_, MICROSOFT_TEAMS_]
  source: {status: unverified}

- id: microsoft-dynamics-365
  name: Microsoft Dynamics 365
  company: Microsoft
  aliases: [Dynamics 365, Dataverse]
  kind: crm
  purpose: Customer records
  role: processor
  established: US
  hosts: [dynamics.com]
  packages:
    npm: [dynamics-web-api]
    nuget: [Microsoft.PowerPlatform.Dataverse.Client]
  env: [DYNAMICS_]
  source: {status: unverified}

- id: microsoft-power-bi
  name: Microsoft Power BI
  company: Microsoft
  aliases: [Power BI]
  kind: analytics
  purpose: Reports and dashboards
  role: processor
  established: US
  hosts: [powerbi.com]
  packages:
    npm: [powerbi-client, powerbi-client-react]
  env: [POWERBI_, POWER_BI_]
  source: {status: unverified}

- id: microsoft-clarity
  name: Microsoft Clarity
  company: Microsoft
  kind: session-replay
  purpose: Session recording and heat maps
  role: controller
  established: US
  countries: [US]
  hosts: [clarity.ms]
  packages:
    npm: ["@microsoft/clarity", react-microsoft-clarity, clarity-js, "@microsoft/react-native-clarity"]
  env: [CLARITY_, MICROSOFT_CLARITY_, MS_CLARITY_]
  globals: [clarity]
  cookies: [_clck, _clsk]
  cookie_durations: {_clck: 1 year}
  inherent: [behaviour, device_id]
  source:
    status: read
    urls: ["https://www.getpageguard.com/privacy-clauses/microsoft-clarity", "https://clarity.microsoft.com/terms", "https://jlsw.pl/en/news/clarity-or-chaos-legal-challenges-of-using-microsoft-clarity"]
    supports: [role, entity, regions]

- id: microsoft-advertising
  name: Microsoft Advertising
  company: Microsoft
  aliases: [Bing Ads, Universal Event Tracking]
  kind: advertising
  purpose: Advertising and conversion tracking
  role: controller
  established: US
  countries: [US]
  hosts: [bat.bing.com, bat.bing.net, bingads.microsoft.com]
  packages:
    pypi: [bingads]
  imports:
    python: [bingads]
  env: [BING_ADS_, BING_UET_]
  globals: [uetq]
  cookies: [_uetsid, _uetvid]
  inherent: [behaviour]
  source: {status: unverified}

- id: microsoft-maps
  name: Azure Maps and Bing Maps
  company: Microsoft
  aliases: [Azure Maps, Bing Maps]
  kind: maps
  purpose: Maps and geocoding
  role: mixed
  established: US
  hosts: [atlas.microsoft.com, virtualearth.net, bing.com/maps, bing.com/api/maps]
  packages:
    npm: [azure-maps-control, "@azure-rest/maps-search"]
  imports:
    python: [geopy.geocoders.Bing, geopy.geocoders.AzureMaps]
  env: [BING_MAPS_, AZURE_MAPS_]
  terraform: [azurerm_maps_]
  source: {status: unverified}

- id: microsoft-bing-search
  name: Bing Search
  company: Microsoft
  kind: search
  purpose: Web search
  role: controller
  established: US
  hosts: [api.bing.microsoft.com]
  env: [BING_SEARCH_, BING_SUBSCRIPTION_]
  source: {status: unverified}

- id: microsoft-ajax-cdn
  name: Microsoft Ajax CDN
  company: Microsoft
  kind: cdn
  purpose: Serving script libraries
  role: controller
  established: US
  hosts: [ajax.aspnetcdn.com, ajax.microsoft.com]
  source: {status: unverified}

- id: azure-devops
  name: Azure DevOps
  company: Microsoft
  kind: developer
  purpose: Code hosting and work tracking
  role: processor
  established: US
  hosts: [dev.azure.com]
  packages:
    npm: [azure-devops-node-api]
    pypi: [azure-devops]
    go: [github.com/microsoft/azure-devops-go-api]
  imports:
    python: [azure.devops]
  env: [AZURE_DEVOPS_]
  terraform: [azuredevops_]
  source: {status: unverified}

- id: microsoft-office-viewer
  name: Microsoft Office Online viewer
  company: Microsoft
  kind: documents
  purpose: Showing Office documents in the browser
  role: unknown
  established: US
  hosts: [officeapps.live.com]
  inherent: [file]
  source: {status: unverified}
