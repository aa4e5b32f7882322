# --- HTTP ---
- paths: [HTTParty, RestClient, Excon, Typhoeus, HTTP, HTTPX, HTTPClient, URI.open, Down]
  role: http
  calls:
    send, public_send: {does: request, address: 1}
- paths: [Faraday]
  role: http
  calls:
    (), url: {does: address, address: 0|url}
    # On a connection, `request` and `response` add middleware.
    request, response: {does: address}
    send, public_send, run_request: {does: request, address: 1}
  options: {base_address: [url]}
- paths: [Net::HTTP]
  role: http
  calls:
    (), start, Get, Post, Put, Patch, Delete: {does: address, address: 0}
- paths: [URI::HTTP.build, URI::HTTPS.build]
  calls:
    (): {does: locate, host: host}

# --- OAuth: a person's token goes with each request ---
- paths: [OAuth::Consumer, OAuth2::Client]
  role: http
  calls:
    get_token, get_access_token: {does: make, client: OAuth2.AccessToken, address: this, elements: [auth_secret]}
  options: {base_address: [site]}
- paths: [OAuth2::Client.client_credentials]
  calls:
    get_token: {does: make, client: OAuth2.AccessToken, address: this}
- paths: [OAuth::AccessToken, OAuth2::AccessToken]
  role: http
  calls:
    (), from_hash: {does: make, client: OAuth2.AccessToken, address: 0, elements: [auth_secret]}

# --- Mail and storage ---
- paths: [ActionMailer::Base, ApplicationMailer, Devise::Mailer, Mail, Pony]
  role: {channel: mail}
- paths: [Net::SMTP]
  role: {channel: mail}
  calls:
    (): {does: address, address: 0}
- paths: [ActiveStorage::Blob]
  role: {channel: storage}

# --- Events ---
- paths: [ActiveSupport::Notifications]
  calls:
    instrument, publish: {does: publish, topic: 0, payload: 1..}
    subscribe: {does: subscribe, topic: 0, handler: "#block"}

# --- Logs ---
- paths: [Rails.logger, Logger, Sidekiq.logger, SemanticLogger, ActiveSupport::Logger]
  role: {channel: log}

# --- Choosing and wrapping a service ---
- paths: [Geocoder.configure]
  role: http
  calls:
    (): {does: choose, family: geocoding, driver: lookup|ip_lookup}
- paths: [Geocoder.search, Geocoder.coordinates, Geocoder.address]
  role: http
  calls:
    (): {does: request}
# It puts the signed-in user's details in each page's snippet.
- paths: [IntercomRails]
  calls:
    config: {does: send, elements: [email, name]}
- paths: [RubyLLM, Langchain]
  role: wrapper
