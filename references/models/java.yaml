# A class that is imported with `*` is found only if it is listed here by its whole name.

# --- HTTP ---
- paths: [java.net.http.HttpClient, okhttp3.OkHttpClient, kong.unirest.Unirest,
    org.springframework.boot.web.client.RestTemplateBuilder, org.springframework.web.client.RestTemplate,
    org.springframework.web.client.RestOperations, io.ktor.client.HttpClient, org.apache.http.client.HttpClient,
    org.apache.http.impl.client, org.apache.hc.client5.http.impl.classic]
  role: http
  calls:
    newCall, submitForm: {does: request}
    rootUri: {does: address, address: 0}
- paths: [io.ktor.client.HttpClient]
  calls:
    (): {does: address, address: "#filled"}
- paths: [java.net.HttpURLConnection, javax.net.ssl.HttpsURLConnection]
  role: http
  calls:
    write, writeBytes, print, getInputStream, getResponseCode: {does: request}
- paths: [java.net.http.HttpRequest, okhttp3.Request, org.springframework.http.RequestEntity, org.apache.http.client.methods,
    org.apache.hc.client5.http.classic.methods]
  role: http
  calls:
    GET, POST, PUT, DELETE, get, post, put, patch, delete: {does: address}
- paths: [org.springframework.web.reactive.function.client.WebClient, org.springframework.web.client.RestClient]
  role: http
  calls:
    get, post, put, patch, delete, head: {does: address}
    retrieve, exchange, exchangeToMono, exchangeToFlux, awaitExchange: {does: request}
- paths: [jakarta.ws.rs.client.Client, jakarta.ws.rs.client.ClientBuilder, jakarta.ws.rs.client.WebTarget, javax.ws.rs.client.Client,
    javax.ws.rs.client.ClientBuilder, javax.ws.rs.client.WebTarget]
  role: http
  calls:
    request: {does: address}
- paths: [retrofit2.Retrofit, feign.Feign]
  role: http
  calls:
    create: {does: proxy}
- paths: [org.springframework.cloud.openfeign.FeignClient, org.springframework.web.service.annotation.HttpExchange,
    io.micronaut.http.client.annotation.Client, org.eclipse.microprofile.rest.client.inject.RegisterRestClient]
  role: http
  calls:
    ():
      does: proxy
      address: url|baseUri|0
      name: contextId|name|configKey|0
      settings: ["spring.cloud.openfeign.client.config.{}.url", "quarkus.rest-client.{}.url", "{}/mp-rest/url", "micronaut.http.services.{}.url"]
- paths: [org.springframework.web.service.invoker.HttpServiceProxyFactory, org.springframework.web.client.support.RestClientAdapter,
    org.springframework.web.client.support.RestTemplateAdapter, org.springframework.web.reactive.function.client.support.WebClientAdapter]
  role: http
  calls:
    create, forClient, builder, builderFor, exchangeAdapter: {does: address, address: 0}
    createClient: {does: proxy}
- paths: [org.springframework.http.ResponseCookie]
  calls:
    from: {does: cookie, name: 0}

# --- Mail ---
- paths: [org.springframework.mail, org.springframework.mail.MailSender, org.springframework.mail.SimpleMailMessage,
    org.springframework.mail.javamail.JavaMailSender, org.springframework.mail.javamail.JavaMailSenderImpl,
    org.springframework.mail.javamail.MimeMessageHelper, jakarta.mail.Transport, jakarta.mail.internet.MimeMessage, javax.mail.Transport,
    javax.mail.internet.MimeMessage, org.apache.commons.mail, org.simplejavamail, io.quarkus.mailer, play.libs.mailer]
  role: {channel: mail}
  calls:
    setHost, setHostName, withSMTPServer: {does: address, address: 0}

# --- Queues and events ---
- paths: [org.springframework.kafka.core.KafkaTemplate, org.springframework.amqp.rabbit.core.RabbitTemplate, org.springframework.jms.core.JmsTemplate]
  role: {channel: queue}
  calls:
    send, convertAndSend: {does: publish, topic: 0, payload: 1..}
- paths: [org.springframework.kafka.annotation.KafkaListener, org.springframework.amqp.rabbit.annotation.RabbitListener,
    org.springframework.jms.annotation.JmsListener]
  calls:
    (): {does: subscribe, topic: topics|topics.*|queues|queues.*|destination}

# --- Injection ---
- paths: [org.springframework.context.annotation.Bean, jakarta.enterprise.inject.Produces, com.google.inject.Provides, dagger.Provides]
  calls:
    (): {does: provide}
- paths: [org.springframework.beans.factory.annotation.Qualifier, jakarta.inject.Named, javax.inject.Named]
  calls:
    (): {does: inject, token: 0}
- paths: [org.eclipse.microprofile.config.inject.ConfigProperty]
  calls:
    (): {does: inject, token: name}
- paths: [org.springframework.beans.factory.annotation.Value, io.micronaut.context.annotation.Value]
  calls:
    (): {does: return, value: 0}

# --- Logs ---
- paths: [org.slf4j.Logger, org.slf4j.LoggerFactory, org.apache.logging.log4j.Logger, org.apache.logging.log4j.LogManager, java.util.logging.Logger,
    org.apache.commons.logging, org.jboss.logging.Logger, io.quarkus.logging.Log, mu.KotlinLogging, io.github.oshai.kotlinlogging, System.out,
    System.err]
  role: {channel: log}
- paths: [org.slf4j.MDC, org.apache.logging.log4j.ThreadContext]
  role: {channel: log}
  calls:
    put, putCloseable: {does: log}

# --- Vendors' classes that do not name their maker ---
- paths: [com.twilio.rest]
  options: {classes: [message, call, verification, verification check]}

# --- Wrapping a service ---
- paths: [dev.langchain4j.service]
  role: wrapper
