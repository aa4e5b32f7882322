# --- HTTP ---
- paths: ["net/http#Client", "net/http#DefaultClient", "net/http#Get", "net/http#Head", "net/http#Post", "net/http#PostForm",
    github.com/hashicorp/go-retryablehttp, github.com/hashicorp/go-cleanhttp, github.com/gojek/heimdall]
  role: http
  calls:
    NewRequest: {does: address, address: 1}
    NewRequestWithContext: {does: address, address: 2}
- paths: ["net/http#NewRequest", "net/http#NewRequestWithContext"]
  role: http
  calls:
    (): {does: address, address: 1|2}
- paths: [github.com/go-resty/resty, resty.dev, github.com/imroc/req]
  role: http
  calls:
    SetBaseURL, SetHostURL: {does: address, address: 0}
    Execute: {does: request, address: 1}
- paths: [github.com/carlmjohnson/requests, github.com/earthboundkid/requests]
  role: http
  calls:
    URL, BaseURL, Host: {does: address, address: 0}
    Post, Put, Patch, Delete, Head: {does: address}
- paths: ["net/url#URL"]
  calls:
    (): {does: locate, host: Host}

- paths: ["net/http/httputil#NewSingleHostReverseProxy"]
  role: http
  calls:
    (): {does: request, address: 0}
- paths: [go.opentelemetry.io/otel/exporters/otlp]
  role: http
  calls:
    WithEndpoint, WithEndpointURL: {does: request, address: 0}
- paths: ["google.golang.org/grpc#Dial", "google.golang.org/grpc#NewClient"]
  role: http
  calls:
    (): {does: proxy, address: 0}

# --- OAuth ---
- paths: [github.com/coreos/go-oidc]
  role: http
  calls:
    NewProvider: {does: request, address: 1}
- paths: ["golang.org/x/oauth2#Config"]
  role: local
  calls:
    (): {does: choose, family: oauth, driver: Endpoint}
    # It sends a person's token with each request.
    Client: {does: make, client: "net/http#Client", elements: [auth_secret]}
- paths: ["golang.org/x/oauth2#NewClient"]
  calls:
    (): {does: make, client: "net/http#Client"}
- paths: [github.com/markbates/goth/providers]
  calls:
    New: {does: choose, family: oauth}

# --- Queues ---
- paths: [github.com/hibiken/asynq]
  role: {channel: queue}
  calls:
    NewTask: {does: publish, topic: 0, payload: 1, under: Payload, position: 1}
    HandleFunc: {does: subscribe, topic: 0, handler: 1}

# --- Mail and storage ---
- paths: [net/smtp, gopkg.in/gomail.v2, gopkg.in/mail.v2, github.com/go-gomail/gomail, github.com/go-mail/mail, github.com/wneessen/go-mail,
    github.com/jordan-wright/email, github.com/xhit/go-simple-mail, github.com/emersion/go-smtp]
  role: {channel: mail}
  calls:
    SendMail, Dial, NewDialer, NewPlainDialer, NewClient: {does: address, address: 0}
- paths: [gocloud.dev/blob]
  role: {channel: storage}

# --- Logs ---
- paths: [log, go.uber.org/zap, github.com/rs/zerolog, github.com/sirupsen/logrus, github.com/go-kit/log, github.com/go-logr/logr,
    github.com/charmbracelet/log, github.com/apex/log, golang.org/x/exp/slog, k8s.io/klog]
  role: {channel: log}

# --- Choosing and wrapping a service ---
# Here `New` makes a client, where in other SDKs it makes a resource.
- paths: [github.com/aws/aws-sdk-go/service]
  calls:
    New: {does: return, value: this}
- paths: [github.com/tmc/langchaingo]
  role: wrapper
