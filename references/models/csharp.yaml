# A class is found through a `using` only if it is listed here by its whole name. Those that a project imports
# without saying so are listed bare.

# --- HTTP ---
- paths: [HttpClient, System.Net.Http.HttpClient, System.Net.WebClient, System.Net.WebRequest, RestSharp.IRestClient]
  role: http
- paths: [RestSharp.RestClient, RestSharp.RestClientOptions]
  role: http
  calls:
    (): {does: address, address: 0|BaseUrl}
- paths: [HttpRequestMessage, System.Net.Http.HttpRequestMessage, RestSharp.RestRequest]
  role: http
  calls:
    (): {does: address, address: RequestUri}
- paths: [IHttpClientFactory, System.Net.Http.IHttpClientFactory]
  role: http
  calls:
    CreateClient: {does: inject, token: 0}
- paths: [Refit.RestService]
  role: http
  calls:
    For: {does: proxy, address: 0}

# --- Mail and storage ---
- paths: [System.Net.Mail.SmtpClient, System.Net.Mail.MailMessage, MailKit.Net.Smtp.SmtpClient, MailKit.Net.Smtp.ISmtpClient,
    FluentEmail.Core.IFluentEmail, FluentEmail.Core.IFluentEmailFactory]
  role: {channel: mail}
- paths: [System.Net.Mail.SmtpClient, MailKit.Net.Smtp.SmtpClient, MailKit.Net.Smtp.ISmtpClient]
  calls:
    (), Connect, ConnectAsync: {does: address, address: 0|Host}
- paths: [Foundatio.Storage.IFileStorage, FluentStorage.Blobs.IBlobStorage]
  role: {channel: storage}

# --- Queues ---
- paths: [Foundatio.Queues.IQueue, MassTransit.IBus, MassTransit.IPublishEndpoint]
  role: {channel: queue}

# --- Logs ---
- paths: [ILogger, ILoggerFactory, Microsoft.Extensions.Logging.ILogger, Microsoft.Extensions.Logging.ILoggerFactory, Serilog.Log, Serilog.ILogger,
    NLog.Logger, NLog.LogManager, log4net.ILog]
  role: {channel: log}

# --- Sign-in ---
- paths: [Microsoft.AspNetCore.Authentication.AuthenticationBuilder]
  role: {selector: oauth}
  options: {driver_prefix: Add}

# --- Vendors' classes that do not name their maker ---
- paths: [Stripe]
  options: {classes: ["* service"]}
- paths: [Twilio]
  options: {classes: ["* resource"]}
- paths: [Azure.Storage.Blobs]
  options: {classes: [blob client, blob container client, blob service client, block blob client, append blob client]}
- paths: [Microsoft.ApplicationInsights]
  options: {classes: [telemetry client]}
- paths: [FirebaseAdmin.Messaging]
  options: {classes: [firebase messaging]}
