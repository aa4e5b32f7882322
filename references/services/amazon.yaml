# Amazon's services.

- id: amazon-web-services
  name: Amazon Web Services
  company_aliases: [AWS, Amazon]
  entities: ["Amazon Web Services, Inc.", Amazon Web Services EMEA SARL]
  kind: hosting
  purpose: Cloud hosting and infrastructure
  role: processor
  established: US
  hosts: [amazonaws.com, api.aws, on.aws, awsapprunner.com, elasticbeanstalk.com, amplifyapp.com, amazonaws.eu]
  packages:
    npm: [aws-sdk, "@aws-sdk/client-*", aws-amplify, aws-cdk-lib, "@pulumi/aws"]
    pypi: [boto3, boto, botocore, aioboto3, aiobotocore, aws-cdk-lib, pulumi-aws]
    composer: [aws/aws-sdk-php, aws/aws-sdk-php-laravel, aws/aws-sdk-php-symfony]
    gem: [aws-sdk, aws-sdk-rails, fog-aws]
    go: [github.com/aws/aws-sdk-go, github.com/aws/aws-sdk-go-v2]
    maven: ["software.amazon.awssdk:*", "com.amazonaws:*"]
    cargo: [aws-config]
    nuget: [Foundatio.AWS, AWSSDK.Core]
  imports:
    ruby: [Aws, "Fog::AWS"]
    java: [software.amazon.awssdk, com.amazonaws]
  env: [AWS_]
  terraform: [aws_]
  source:
    status: read
    urls: ["https://aws.amazon.com/de/compliance/sub-processors", "https://conductatlas.com/platform/aws/aws-customer-agreement/data-privacy-and-awss-role-as-data-processor/", "https://aws.amazon.com/ru/tax-help/european-union/"]
    supports: [role, entity, regions]

- id: amazon-s3
  name: Amazon S3
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  entities: ["Amazon Web Services, Inc.", Amazon Web Services EMEA SARL]
  aliases: [S3, AWS S3, Simple Storage Service]
  kind: storage
  purpose: File storage
  role: processor
  established: US
  hosts: [s3.amazonaws.com, "s3.*.amazonaws.com", "s3.dualstack.*.amazonaws.com", s3-accelerate.amazonaws.com, "s3-website.*.amazonaws.com", s3-eu-west-1.amazonaws.com, s3-eu-west-2.amazonaws.com, s3-eu-central-1.amazonaws.com, s3-us-west-1.amazonaws.com, s3-us-west-2.amazonaws.com]
  packages:
    npm: ["@aws-sdk/client-s3", "@aws-sdk/lib-storage", "@aws-sdk/s3-request-presigner", "@aws-sdk/s3-presigned-post", multer-s3, "@uppy/aws-s3", "@tus/s3-store", "@payloadcms/storage-s3", "@strapi/provider-upload-aws-s3", next-s3-upload, nestjs-s3, "@aws-amplify/storage"]
    pypi: [s3fs, django-s3-storage, django-s3file]
    composer: [league/flysystem-aws-s3-v3, league/flysystem-async-aws-s3, async-aws/s3]
    gem: [aws-sdk-s3]
    go: [github.com/aws/aws-sdk-go-v2/service/s3, github.com/aws/aws-sdk-go/service/s3, github.com/aws/aws-sdk-go-v2/feature/s3, gocloud.dev/blob/s3blob]
    maven: ["software.amazon.awssdk:s3", "com.amazonaws:aws-java-sdk-s3", "io.awspring.cloud:spring-cloud-aws-starter-s3"]
    cargo: [aws-sdk-s3]
    nuget: [AWSSDK.S3]
  imports:
    js: ["aws-sdk#S3", aws-sdk/clients/s3, aws-amplify/storage]
    python: [s3fs, django_s3_storage, s3file, storages.backends.s3boto3, storages.backends.s3boto, storages.backends.s3, boto.s3]
    php: ['Aws\S3', 'League\Flysystem\AwsS3V3', 'League\Flysystem\AwsS3v3', 'League\Flysystem\AsyncAwsS3', 'AsyncAws\S3']
    ruby: ["Aws::S3"]
    java: [software.amazon.awssdk.services.s3, com.amazonaws.services.s3, software.amazon.awssdk.transfer.s3, io.awspring.cloud.s3]
    csharp: [Amazon.S3]
  drivers:
    aws: [s3]
    storage: [s3, aws]
  env: [S3_, AWS_S3_, AWS_BUCKET, AWS_STORAGE_BUCKET]
  terraform: [aws_s3_]
  inherent: [file]
  source:
    status: read
    urls: ["https://aws.amazon.com/de/compliance/sub-processors", "https://conductatlas.com/platform/aws/aws-customer-agreement/data-privacy-and-awss-role-as-data-processor/", "https://aws.amazon.com/ru/tax-help/european-union/"]
    supports: [role, entity, regions]

- id: amazon-ses
  name: Amazon SES
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  entities: ["Amazon Web Services, Inc.", Amazon Web Services EMEA SARL]
  aliases: [SES, AWS SES, Simple Email Service]
  kind: email
  purpose: Sending e-mail
  role: processor
  established: US
  hosts: ["email.*.amazonaws.com", "email-smtp.*.amazonaws.com", amazonses.com]
  packages:
    npm: ["@aws-sdk/client-ses", "@aws-sdk/client-sesv2", nodemailer-ses-transport, node-ses, "@strapi/provider-email-amazon-ses"]
    pypi: [django-ses, django-amazon-ses]
    composer: [symfony/amazon-mailer, async-aws/ses]
    gem: [aws-sdk-ses, aws-sdk-sesv2, aws-actionmailer-ses]
    go: [github.com/aws/aws-sdk-go-v2/service/ses, github.com/aws/aws-sdk-go-v2/service/sesv2, github.com/aws/aws-sdk-go/service/ses, github.com/aws/aws-sdk-go/service/sesv2]
    maven: ["software.amazon.awssdk:ses", "software.amazon.awssdk:sesv2", "com.amazonaws:aws-java-sdk-ses", "io.awspring.cloud:spring-cloud-aws-starter-ses"]
    cargo: [aws-sdk-ses, aws-sdk-sesv2]
    nuget: [AWSSDK.SimpleEmail, AWSSDK.SimpleEmailV2]
  imports:
    js: ["aws-sdk#SES", aws-sdk/clients/ses, "aws-sdk#SESV2", aws-sdk/clients/sesv2]
    python: [django_ses, django_amazon_ses, anymail.backends.amazon_ses, boto.ses]
    php: ['Aws\Ses', 'Aws\SesV2', 'Symfony\Component\Mailer\Bridge\Amazon', 'AsyncAws\Ses']
    ruby: ["Aws::SES", "Aws::SESV2"]
    java: [software.amazon.awssdk.services.ses, software.amazon.awssdk.services.sesv2, com.amazonaws.services.simpleemail]
    csharp: [Amazon.SimpleEmail, Amazon.SimpleEmailV2]
  drivers:
    aws: [ses, sesv2]
    mail: [ses, ses-v2, ses+smtp, ses+api, ses+https]
  env: [SES_, AWS_SES_]
  terraform: [aws_ses_, aws_sesv2_]
  inherent: [email, message]
  source:
    status: read
    urls: ["https://aws.amazon.com/de/compliance/sub-processors", "https://conductatlas.com/platform/aws/aws-customer-agreement/data-privacy-and-awss-role-as-data-processor/", "https://aws.amazon.com/ru/tax-help/european-union/"]
    supports: [role, entity, regions]

- id: amazon-sns
  name: Amazon SNS
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [SNS, AWS SNS, Simple Notification Service]
  kind: push
  purpose: Sending notifications and text messages
  role: processor
  established: US
  hosts: ["sns.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-sns"]
    composer: [async-aws/sns, symfony/amazon-sns-notifier, laravel-notification-channels/aws-sns]
    gem: [aws-sdk-sns]
    go: [github.com/aws/aws-sdk-go-v2/service/sns, github.com/aws/aws-sdk-go/service/sns]
    maven: ["software.amazon.awssdk:sns", "com.amazonaws:aws-java-sdk-sns"]
    cargo: [aws-sdk-sns]
    nuget: [AWSSDK.SimpleNotificationService]
  imports:
    js: ["aws-sdk#SNS", aws-sdk/clients/sns]
    php: ['Aws\Sns', 'AsyncAws\Sns', 'NotificationChannels\AwsSns', 'Symfony\Component\Notifier\Bridge\AmazonSns']
    ruby: ["Aws::SNS"]
    java: [software.amazon.awssdk.services.sns, com.amazonaws.services.sns]
    csharp: [Amazon.SimpleNotificationService]
  drivers:
    aws: [sns]
  env: [SNS_, AWS_SNS_]
  terraform: [aws_sns_]
  source: {status: unverified}

- id: amazon-sqs
  name: Amazon SQS
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [SQS, AWS SQS, Simple Queue Service]
  kind: jobs
  purpose: Message queues
  role: processor
  established: US
  hosts: ["sqs.*.amazonaws.com", queue.amazonaws.com]
  packages:
    npm: ["@aws-sdk/client-sqs", sqs-consumer, sqs-producer, "@ssut/nestjs-sqs"]
    composer: [async-aws/sqs, symfony/amazon-sqs-messenger]
    gem: [aws-sdk-sqs, shoryuken]
    go: [github.com/aws/aws-sdk-go-v2/service/sqs, github.com/aws/aws-sdk-go/service/sqs]
    maven: ["software.amazon.awssdk:sqs", "com.amazonaws:aws-java-sdk-sqs", "io.awspring.cloud:spring-cloud-aws-starter-sqs"]
    cargo: [aws-sdk-sqs]
    nuget: [MassTransit.AmazonSQS, AWSSDK.SQS]
  imports:
    js: ["aws-sdk#SQS", aws-sdk/clients/sqs]
    php: ['Aws\Sqs', 'AsyncAws\Sqs', 'Symfony\Component\Messenger\Bridge\AmazonSqs']
    ruby: ["Aws::SQS"]
    java: [software.amazon.awssdk.services.sqs, com.amazonaws.services.sqs, io.awspring.cloud.sqs]
    csharp: [Amazon.SQS]
  drivers:
    aws: [sqs]
    queue: [sqs]
  env: [SQS_, AWS_SQS_]
  terraform: [aws_sqs_]
  source: {status: unverified}

- id: amazon-dynamodb
  name: Amazon DynamoDB
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [DynamoDB]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: ["dynamodb.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-dynamodb", "@aws-sdk/lib-dynamodb", dynamoose, electrodb, dynamodb-toolbox, "@auth/dynamodb-adapter"]
    pypi: [pynamodb]
    composer: [async-aws/dynamo-db]
    gem: [aws-sdk-dynamodb, dynamoid]
    go: [github.com/aws/aws-sdk-go-v2/service/dynamodb, github.com/aws/aws-sdk-go/service/dynamodb]
    maven: ["software.amazon.awssdk:dynamodb", "com.amazonaws:aws-java-sdk-dynamodb", "software.amazon.awssdk:dynamodb-enhanced"]
    cargo: [aws-sdk-dynamodb]
    nuget: [AWSSDK.DynamoDBv2]
  imports:
    js: ["aws-sdk#DynamoDB", aws-sdk/clients/dynamodb]
    python: [pynamodb, boto3.dynamodb]
    php: ['Aws\DynamoDb', 'AsyncAws\DynamoDb']
    ruby: ["Aws::DynamoDB"]
    java: [software.amazon.awssdk.services.dynamodb, com.amazonaws.services.dynamodbv2, software.amazon.awssdk.enhanced.dynamodb]
    csharp: [Amazon.DynamoDBv2]
  drivers:
    aws: [dynamodb]
  env: [DYNAMODB_]
  terraform: [aws_dynamodb_]
  source: {status: unverified}

- id: amazon-rds
  name: Amazon RDS
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [RDS, Amazon Aurora, Relational Database Service]
  kind: database
  purpose: Hosted database
  role: processor
  established: US
  hosts: [rds.amazonaws.com]
  packages:
    npm: ["@aws-sdk/client-rds-data", "@aws-sdk/client-rds", "@aws-sdk/rds-signer"]
    gem: [aws-sdk-rdsdataservice, aws-sdk-rds]
    go: [github.com/aws/aws-sdk-go-v2/service/rds, github.com/aws/aws-sdk-go-v2/service/rdsdata]
    maven: ["software.amazon.awssdk:rds"]
    nuget: [AWSSDK.RDS]
  imports:
    js: ["aws-sdk#RDSDataService", aws-sdk/clients/rdsdataservice]
    php: ['Aws\RDSDataService']
    ruby: ["Aws::RDS"]
    java: [software.amazon.awssdk.services.rds]
    csharp: [Amazon.RDS]
  drivers:
    aws: [rds-data, rds]
  env: [RDS_]
  terraform: [aws_db_, aws_rds_]
  source: {status: unverified}

- id: amazon-elasticache
  name: Amazon ElastiCache
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [ElastiCache]
  kind: database
  purpose: Hosted cache
  role: processor
  established: US
  hosts: [cache.amazonaws.com]
  drivers:
    aws: [elasticache]
  env: [ELASTICACHE_]
  terraform: [aws_elasticache_]
  source: {status: unverified}

- id: amazon-redshift
  name: Amazon Redshift
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Redshift]
  kind: database
  purpose: Data warehouse
  role: processor
  established: US
  hosts: [redshift.amazonaws.com, redshift-serverless.amazonaws.com]
  packages:
    npm: ["@aws-sdk/client-redshift-data"]
    pypi: [redshift-connector, sqlalchemy-redshift]
    gem: [aws-sdk-redshiftdataapiservice, aws-sdk-redshift]
    go: [github.com/aws/aws-sdk-go-v2/service/redshift, github.com/aws/aws-sdk-go-v2/service/redshiftdata]
    maven: ["software.amazon.awssdk:redshift", "software.amazon.awssdk:redshiftdata"]
    nuget: [AWSSDK.Redshift]
  imports:
    js: ["aws-sdk#RedshiftData", aws-sdk/clients/redshiftdata]
    python: [redshift_connector, sqlalchemy_redshift]
    php: ['Aws\RedshiftDataAPIService']
    ruby: ["Aws::Redshift"]
    java: [software.amazon.awssdk.services.redshift, software.amazon.awssdk.services.redshiftdata]
    csharp: [Amazon.Redshift]
  drivers:
    aws: [redshift-data, redshift]
  env: [REDSHIFT_]
  terraform: [aws_redshift_, aws_redshiftserverless_]
  source: {status: unverified}

- id: amazon-opensearch
  name: Amazon OpenSearch Service
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Amazon Elasticsearch Service]
  kind: search
  purpose: Hosted search index
  role: processor
  established: US
  hosts: [es.amazonaws.com, aoss.amazonaws.com]
  packages:
    npm: ["@aws-sdk/client-opensearch", aws-elasticsearch-connector]
    gem: [aws-sdk-opensearchservice]
    go: [github.com/aws/aws-sdk-go-v2/service/opensearch]
    maven: ["software.amazon.awssdk:opensearch"]
  imports:
    js: ["@opensearch-project/opensearch/aws"]
  drivers:
    aws: [opensearch, es, opensearchserverless]
  terraform: [aws_opensearch_, aws_elasticsearch_, aws_opensearchserverless_]
  source: {status: unverified}

- id: amazon-cloudfront
  name: Amazon CloudFront
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [CloudFront]
  kind: cdn
  purpose: Content delivery
  role: processor
  established: US
  hosts: [cloudfront.net]
  packages:
    npm: ["@aws-sdk/client-cloudfront", "@aws-sdk/cloudfront-signer"]
    gem: [aws-sdk-cloudfront]
    go: [github.com/aws/aws-sdk-go-v2/service/cloudfront]
    maven: ["software.amazon.awssdk:cloudfront"]
  imports:
    js: ["aws-sdk#CloudFront", aws-sdk/clients/cloudfront]
    php: ['Aws\CloudFront']
    ruby: ["Aws::CloudFront"]
    java: [software.amazon.awssdk.services.cloudfront]
  drivers:
    aws: [cloudfront]
  env: [CLOUDFRONT_, AWS_CLOUDFRONT_]
  terraform: [aws_cloudfront_]
  source: {status: unverified}

- id: amazon-cloudwatch
  name: Amazon CloudWatch
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [CloudWatch, AWS X-Ray]
  kind: logging
  purpose: Logs, metrics and traces
  role: processor
  established: US
  hosts: ["logs.*.amazonaws.com", "monitoring.*.amazonaws.com", "dataplane.rum.*.amazonaws.com", "client.rum.*.amazonaws.com", "xray.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-cloudwatch-logs", "@aws-sdk/client-cloudwatch", winston-cloudwatch, aws-rum-web, aws-xray-sdk, aws-xray-sdk-core, aws-embedded-metrics]
    pypi: [watchtower, aws-xray-sdk]
    composer: [maxbanton/cwh, phpnexus/cwh]
    gem: [aws-sdk-cloudwatchlogs, aws-sdk-cloudwatch]
    go: [github.com/aws/aws-sdk-go-v2/service/cloudwatchlogs, github.com/aws/aws-sdk-go-v2/service/cloudwatch, github.com/aws/aws-sdk-go/service/cloudwatch, github.com/aws/aws-sdk-go/service/cloudwatchlogs]
    maven: ["software.amazon.awssdk:cloudwatch", "software.amazon.awssdk:cloudwatchlogs", "io.micrometer:micrometer-registry-cloudwatch2"]
    nuget: [AWSSDK.CloudWatch, AWSSDK.CloudWatchLogs, "AWS.Logger.*"]
  imports:
    js: ["aws-sdk#CloudWatchLogs", aws-sdk/clients/cloudwatchlogs, "aws-sdk#CloudWatch", aws-sdk/clients/cloudwatch]
    python: [watchtower, aws_xray_sdk]
    php: ['Aws\CloudWatchLogs', 'Aws\CloudWatch', 'Maxbanton\Cwh', 'PhpNexus\Cwh']
    ruby: ["Aws::CloudWatch", "Aws::CloudWatchLogs"]
    java: [software.amazon.awssdk.services.cloudwatch, software.amazon.awssdk.services.cloudwatchlogs]
    csharp: [Amazon.CloudWatch, Amazon.CloudWatchLogs]
  drivers:
    aws: [logs, cloudwatch]
    log: [cloudwatch]
  env: [CLOUDWATCH_]
  terraform: [aws_cloudwatch_]
  source: {status: unverified}

- id: amazon-cognito
  name: Amazon Cognito
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Cognito, AWS Cognito]
  kind: identity
  purpose: User accounts and sign-in
  role: processor
  established: US
  hosts: [amazoncognito.com, "cognito-idp.*.amazonaws.com", "cognito-identity.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-cognito-identity-provider", amazon-cognito-identity-js, "@aws-amplify/auth", "@aws-sdk/client-cognito-identity"]
    pypi: [pycognito]
    gem: [aws-sdk-cognitoidentityprovider]
    go: [github.com/aws/aws-sdk-go-v2/service/cognitoidentityprovider, github.com/aws/aws-sdk-go/service/cognitoidentityprovider]
    maven: ["software.amazon.awssdk:cognitoidentityprovider", "com.amazonaws:aws-java-sdk-cognitoidp"]
    nuget: [AWSSDK.CognitoIdentityProvider, Amazon.Extensions.CognitoAuthentication]
  imports:
    js: ["aws-sdk#CognitoIdentityServiceProvider", aws-sdk/clients/cognitoidentityserviceprovider, aws-amplify/auth, "aws-amplify#Auth", next-auth/providers/cognito, "@auth/core/providers/cognito"]
    python: [pycognito, allauth.socialaccount.providers.amazon_cognito, social_core.backends.cognito]
    php: ['Aws\CognitoIdentityProvider']
    ruby: ["Aws::CognitoIdentityProvider"]
    java: [software.amazon.awssdk.services.cognitoidentityprovider, com.amazonaws.services.cognitoidp]
    csharp: [Amazon.CognitoIdentityProvider]
  drivers:
    aws: [cognito-idp, cognito-identity]
    oauth: [cognito]
  env: [COGNITO_, AWS_COGNITO_]
  terraform: [aws_cognito_]
  cookies: ["CognitoIdentityServiceProvider.*"]
  inherent: [user_id]
  source: {status: unverified}

- id: aws-lambda
  name: AWS Lambda
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Amazon Lambda]
  kind: hosting
  purpose: Running server code
  role: processor
  established: US
  hosts: ["lambda.*.amazonaws.com", "lambda-url.*.on.aws"]
  packages:
    npm: ["@aws-sdk/client-lambda"]
    composer: [bref/bref]
    gem: [aws-sdk-lambda]
    go: [github.com/aws/aws-sdk-go-v2/service/lambda]
    maven: ["software.amazon.awssdk:lambda"]
    nuget: [AWSSDK.Lambda]
  imports:
    js: ["aws-sdk#Lambda", aws-sdk/clients/lambda]
    php: ['Aws\Lambda', Bref]
    ruby: ["Aws::Lambda"]
    java: [software.amazon.awssdk.services.lambda]
    csharp: [Amazon.Lambda]
  drivers:
    aws: [lambda]
  terraform: [aws_lambda_]
  source: {status: unverified}

- id: amazon-eventbridge
  name: Amazon EventBridge
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [EventBridge, AWS Step Functions]
  kind: jobs
  purpose: Event routing and workflows
  role: processor
  established: US
  hosts: ["events.*.amazonaws.com", "states.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-eventbridge", "@aws-sdk/client-sfn", "@aws-sdk/client-scheduler"]
    gem: [aws-sdk-eventbridge]
    go: [github.com/aws/aws-sdk-go-v2/service/eventbridge]
    maven: ["software.amazon.awssdk:eventbridge"]
    nuget: [AWSSDK.EventBridge]
  imports:
    js: ["aws-sdk#EventBridge", aws-sdk/clients/eventbridge, "aws-sdk#StepFunctions"]
    php: ['Aws\EventBridge', 'Aws\Sfn']
    ruby: ["Aws::EventBridge"]
    java: [software.amazon.awssdk.services.eventbridge]
    csharp: [Amazon.EventBridge]
  drivers:
    aws: [events, stepfunctions, scheduler]
  terraform: [aws_cloudwatch_event_, aws_sfn_]
  source: {status: unverified}

- id: amazon-kinesis
  name: Amazon Kinesis
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Kinesis, Amazon Data Firehose]
  kind: jobs
  purpose: Data streaming
  role: processor
  established: US
  hosts: ["kinesis.*.amazonaws.com", "firehose.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-kinesis", "@aws-sdk/client-firehose"]
    gem: [aws-sdk-kinesis, aws-sdk-firehose]
    go: [github.com/aws/aws-sdk-go-v2/service/kinesis, github.com/aws/aws-sdk-go-v2/service/firehose, github.com/aws/aws-sdk-go/service/kinesis]
    maven: ["software.amazon.awssdk:kinesis", "software.amazon.awssdk:firehose"]
    nuget: [AWSSDK.Kinesis]
  imports:
    js: ["aws-sdk#Kinesis", aws-sdk/clients/kinesis, "aws-sdk#Firehose", aws-sdk/clients/firehose]
    php: ['Aws\Kinesis', 'Aws\Firehose']
    ruby: ["Aws::Kinesis", "Aws::Firehose"]
    java: [software.amazon.awssdk.services.kinesis, software.amazon.awssdk.services.firehose]
    csharp: [Amazon.Kinesis]
  drivers:
    aws: [kinesis, firehose]
  env: [KINESIS_]
  terraform: [aws_kinesis_]
  source: {status: unverified}

- id: amazon-bedrock
  name: Amazon Bedrock
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [AWS Bedrock]
  kind: ai
  purpose: Hosted AI models
  role: processor
  established: US
  hosts: ["bedrock-runtime.*.amazonaws.com", "bedrock.*.amazonaws.com", "bedrock-agent-runtime.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-bedrock-runtime", "@aws-sdk/client-bedrock", "@aws-sdk/client-bedrock-agent", "@aws-sdk/client-bedrock-agent-runtime", "@ai-sdk/amazon-bedrock", "@anthropic-ai/bedrock-sdk", "@langchain/aws"]
    pypi: [langchain-aws, llama-index-llms-bedrock, llama-index-llms-bedrock-converse, llama-index-embeddings-bedrock]
    gem: [aws-sdk-bedrockruntime]
    go: [github.com/aws/aws-sdk-go-v2/service/bedrockruntime]
    maven: ["software.amazon.awssdk:bedrockruntime"]
    nuget: [AWSSDK.BedrockRuntime]
  imports:
    js: ["aws-sdk#BedrockRuntime", aws-sdk/clients/bedrockruntime]
    python: [langchain_aws, llama_index.llms.bedrock, llama_index.llms.bedrock_converse, llama_index.embeddings.bedrock, anthropic.AnthropicBedrock, anthropic.AsyncAnthropicBedrock]
    php: ['Aws\BedrockRuntime']
    ruby: ["Aws::BedrockRuntime"]
    java: [software.amazon.awssdk.services.bedrockruntime]
    csharp: [Amazon.BedrockRuntime]
  drivers:
    aws: [bedrock-runtime, bedrock, bedrock-agent, bedrock-agent-runtime]
    llm: [bedrock, bedrock_converse, amazon-bedrock]
  models: [amazon.titan, amazon.nova, anthropic.claude, us.anthropic., eu.anthropic., meta.llama]
  env: [BEDROCK_, AWS_BEDROCK_, AWS_BEARER_TOKEN_BEDROCK]
  terraform: [aws_bedrock_, aws_bedrockagent_]
  source: {status: unverified}

- id: amazon-sagemaker
  name: Amazon SageMaker
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [SageMaker]
  kind: ai
  purpose: Training and running machine-learning models
  role: processor
  established: US
  hosts: ["runtime.sagemaker.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-sagemaker-runtime"]
    pypi: [sagemaker]
    gem: [aws-sdk-sagemakerruntime]
    go: [github.com/aws/aws-sdk-go-v2/service/sagemakerruntime]
    maven: ["software.amazon.awssdk:sagemakerruntime"]
    nuget: [AWSSDK.SageMaker]
  imports:
    js: ["aws-sdk#SageMakerRuntime", aws-sdk/clients/sagemakerruntime]
    python: [sagemaker]
    php: ['Aws\SageMakerRuntime']
    ruby: ["Aws::SageMakerRuntime"]
    java: [software.amazon.awssdk.services.sagemakerruntime]
    csharp: [Amazon.SageMaker]
  drivers:
    aws: [sagemaker-runtime, sagemaker]
    llm: [sagemaker]
  env: [SAGEMAKER_]
  terraform: [aws_sagemaker_]
  source: {status: unverified}

- id: amazon-rekognition
  name: Amazon Rekognition
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Rekognition]
  kind: ai
  purpose: Image and face analysis
  role: processor
  established: US
  hosts: ["rekognition.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-rekognition", "@aws-amplify/ui-react-liveness"]
    gem: [aws-sdk-rekognition]
    go: [github.com/aws/aws-sdk-go-v2/service/rekognition]
    maven: ["software.amazon.awssdk:rekognition"]
    nuget: [AWSSDK.Rekognition]
  imports:
    js: ["aws-sdk#Rekognition", aws-sdk/clients/rekognition]
    php: ['Aws\Rekognition']
    ruby: ["Aws::Rekognition"]
    java: [software.amazon.awssdk.services.rekognition]
    csharp: [Amazon.Rekognition]
  drivers:
    aws: [rekognition]
  env: [REKOGNITION_]
  terraform: [aws_rekognition_]
  inherent: [photo]
  source: {status: unverified}

- id: amazon-textract
  name: Amazon Textract
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [Textract]
  kind: ai
  purpose: Reading text from documents
  role: processor
  established: US
  hosts: ["textract.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-textract"]
    pypi: [amazon-textract-textractor]
    gem: [aws-sdk-textract]
    go: [github.com/aws/aws-sdk-go-v2/service/textract]
    maven: ["software.amazon.awssdk:textract"]
    nuget: [AWSSDK.Textract]
  imports:
    js: ["aws-sdk#Textract", aws-sdk/clients/textract]
    python: [textractor]
    php: ['Aws\Textract']
    ruby: ["Aws::Textract"]
    java: [software.amazon.awssdk.services.textract]
    csharp: [Amazon.Textract]
  drivers:
    aws: [textract]
  inherent: [file]
  source: {status: unverified}

- id: amazon-comprehend
  name: Amazon Comprehend
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: ai
  purpose: Text analysis
  role: processor
  established: US
  hosts: ["comprehend.*.amazonaws.com", "comprehendmedical.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-comprehend", "@aws-sdk/client-comprehendmedical"]
    gem: [aws-sdk-comprehend, aws-sdk-comprehendmedical]
    go: [github.com/aws/aws-sdk-go-v2/service/comprehend, github.com/aws/aws-sdk-go-v2/service/comprehendmedical]
    maven: ["software.amazon.awssdk:comprehend"]
    nuget: [AWSSDK.Comprehend]
  imports:
    js: ["aws-sdk#Comprehend", aws-sdk/clients/comprehend, "aws-sdk#ComprehendMedical", aws-sdk/clients/comprehendmedical]
    php: ['Aws\Comprehend', 'Aws\ComprehendMedical']
    ruby: ["Aws::Comprehend"]
    java: [software.amazon.awssdk.services.comprehend]
    csharp: [Amazon.Comprehend]
  drivers:
    aws: [comprehend, comprehendmedical]
  terraform: [aws_comprehend_]
  source: {status: unverified}

- id: amazon-transcribe
  name: Amazon Transcribe
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: speech
  purpose: Speech to text
  role: processor
  established: US
  hosts: ["transcribe.*.amazonaws.com", "transcribestreaming.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-transcribe", "@aws-sdk/client-transcribe-streaming"]
    pypi: [amazon-transcribe]
    gem: [aws-sdk-transcribeservice]
    go: [github.com/aws/aws-sdk-go-v2/service/transcribe]
    maven: ["software.amazon.awssdk:transcribe"]
    nuget: [AWSSDK.TranscribeService]
  imports:
    js: ["aws-sdk#TranscribeService", aws-sdk/clients/transcribeservice]
    python: [amazon_transcribe]
    php: ['Aws\TranscribeService']
    ruby: ["Aws::TranscribeService"]
    java: [software.amazon.awssdk.services.transcribe]
    csharp: [Amazon.TranscribeService]
  drivers:
    aws: [transcribe]
  source: {status: unverified}

- id: amazon-polly
  name: Amazon Polly
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: speech
  purpose: Text to speech
  role: processor
  established: US
  hosts: ["polly.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-polly"]
    gem: [aws-sdk-polly]
    go: [github.com/aws/aws-sdk-go-v2/service/polly]
    maven: ["software.amazon.awssdk:polly"]
    nuget: [AWSSDK.Polly]
  imports:
    js: ["aws-sdk#Polly", aws-sdk/clients/polly]
    php: ['Aws\Polly']
    ruby: ["Aws::Polly"]
    java: [software.amazon.awssdk.services.polly]
    csharp: [Amazon.Polly]
  drivers:
    aws: [polly]
  source: {status: unverified}

- id: amazon-translate
  name: Amazon Translate
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: translation
  purpose: Machine translation
  role: processor
  established: US
  hosts: ["translate.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-translate"]
    gem: [aws-sdk-translate]
    go: [github.com/aws/aws-sdk-go-v2/service/translate]
    maven: ["software.amazon.awssdk:translate"]
    nuget: [AWSSDK.Translate]
  imports:
    js: ["aws-sdk#Translate", aws-sdk/clients/translate]
    php: ['Aws\Translate']
    ruby: ["Aws::Translate"]
    java: [software.amazon.awssdk.services.translate]
    csharp: [Amazon.Translate]
  drivers:
    aws: [translate]
  source: {status: unverified}

- id: amazon-pinpoint
  name: Amazon Pinpoint
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [AWS End User Messaging]
  kind: sms
  purpose: Sending text messages and campaigns
  role: processor
  established: US
  hosts: ["pinpoint.*.amazonaws.com", "sms-voice.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-pinpoint", "@aws-sdk/client-pinpoint-sms-voice-v2"]
    gem: [aws-sdk-pinpoint]
    go: [github.com/aws/aws-sdk-go-v2/service/pinpoint]
    maven: ["software.amazon.awssdk:pinpoint"]
    nuget: [AWSSDK.Pinpoint]
  imports:
    js: ["aws-sdk#Pinpoint", aws-sdk/clients/pinpoint]
    php: ['Aws\Pinpoint']
    ruby: ["Aws::Pinpoint"]
    java: [software.amazon.awssdk.services.pinpoint]
    csharp: [Amazon.Pinpoint]
  drivers:
    aws: [pinpoint, pinpoint-sms-voice-v2]
  terraform: [aws_pinpoint_]
  source: {status: unverified}

- id: amazon-chime
  name: Amazon Chime SDK
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: calls
  purpose: Voice and video calls
  role: processor
  established: US
  hosts: [chime.aws]
  packages:
    npm: [amazon-chime-sdk-js, "@aws-sdk/client-chime", "@aws-sdk/client-chime-sdk-meetings"]
  drivers:
    aws: [chime, chime-sdk-meetings]
  source: {status: unverified}

- id: amazon-sign-in
  name: Login with Amazon
  company: Amazon
  company_aliases: [Amazon.com]
  kind: identity
  purpose: Signing in with an Amazon account
  role: controller
  established: US
  hosts: [api.amazon.com/auth, api.amazon.com/user, www.amazon.com/ap/oa]
  packages:
    npm: [passport-amazon]
  imports:
    python: [allauth.socialaccount.providers.amazon, social_core.backends.amazon]
  drivers:
    oauth: [amazon]
  source: {status: unverified}

- id: amazon-pay
  name: Amazon Pay
  company: Amazon
  company_aliases: [Amazon.com]
  kind: payments
  purpose: Taking payments
  role: controller
  established: US
  hosts: [payments-amazon.com, pay-api.amazon.com, pay-api.amazon.eu]
  packages:
    npm: ["@amazonpay/amazon-pay-api-sdk-nodejs"]
    composer: [amzn/amazon-pay-api-sdk-php]
  imports:
    php: ['Amazon\Pay']
  env: [AMAZON_PAY_]
  inherent: [transaction]
  source: {status: unverified}

- id: amazon-ads
  name: Amazon Ads
  company: Amazon
  company_aliases: [Amazon.com]
  aliases: [Amazon Advertising]
  kind: advertising
  purpose: Advertising and conversion tracking
  role: controller
  established: US
  hosts: [amazon-adsystem.com, advertising-api.amazon.com]
  globals: [apstag]
  inherent: [behaviour]
  source: {status: unverified}

- id: aws-secrets-manager
  name: AWS Secrets Manager
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: hosting
  purpose: Keeping the application's secrets
  role: processor
  established: US
  hosts: ["secretsmanager.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-secrets-manager"]
    gem: [aws-sdk-secretsmanager]
    go: [github.com/aws/aws-sdk-go-v2/service/secretsmanager]
    maven: ["software.amazon.awssdk:secretsmanager"]
    nuget: [AWSSDK.SecretsManager]
  imports:
    js: ["aws-sdk#SecretsManager"]
    php: ['Aws\SecretsManager']
    ruby: ["Aws::SecretsManager"]
    java: [software.amazon.awssdk.services.secretsmanager]
    csharp: [Amazon.SecretsManager]
  drivers:
    aws: [secretsmanager]
  source: {status: unverified}

- id: aws-systems-manager
  name: AWS Systems Manager
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [SSM, Parameter Store]
  kind: hosting
  purpose: Keeping the application's settings
  role: processor
  established: US
  hosts: ["ssm.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-ssm"]
    gem: [aws-sdk-ssm]
    go: [github.com/aws/aws-sdk-go-v2/service/ssm]
    maven: ["software.amazon.awssdk:ssm"]
    nuget: [AWSSDK.SimpleSystemsManagement]
  imports:
    js: ["aws-sdk#SSM"]
    php: ['Aws\Ssm']
    ruby: ["Aws::SSM"]
    java: [software.amazon.awssdk.services.ssm]
    csharp: [Amazon.SimpleSystemsManagement]
  drivers:
    aws: [ssm]
  source: {status: unverified}

- id: aws-kms
  name: AWS Key Management Service
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  aliases: [KMS]
  kind: hosting
  purpose: Encrypting and signing with managed keys
  role: processor
  established: US
  hosts: ["kms.*.amazonaws.com"]
  packages:
    npm: ["@aws-sdk/client-kms"]
    gem: [aws-sdk-kms]
    go: [github.com/aws/aws-sdk-go-v2/service/kms]
    maven: ["software.amazon.awssdk:kms"]
    nuget: [AWSSDK.KeyManagementService]
  imports:
    js: ["aws-sdk#KMS"]
    php: ['Aws\Kms']
    ruby: ["Aws::KMS"]
    java: [software.amazon.awssdk.services.kms]
    csharp: [Amazon.KeyManagementService]
  drivers:
    aws: [kms]
  source: {status: unverified}

- id: amazon-connect
  name: Amazon Connect
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: support
  purpose: Contact centre
  role: processor
  established: US
  hosts: ["connect.*.amazonaws.com", my.connect.aws]
  packages:
    npm: ["@aws-sdk/client-connect", amazon-connect-streams, amazon-connect-chatjs, "@amazon-connect/*"]
    go: [github.com/aws/aws-sdk-go-v2/service/connect]
    maven: ["software.amazon.awssdk:connect"]
  imports:
    java: [software.amazon.awssdk.services.connect]
  inherent: [message]
  source: {status: unverified}

- id: amazon-quicksight
  name: Amazon QuickSight
  company: Amazon Web Services
  company_aliases: [AWS, Amazon]
  kind: analytics
  purpose: Business reports
  role: processor
  established: US
  hosts: ["quicksight.*.amazonaws.com", quicksight.aws.amazon.com]
  packages:
    npm: ["@aws-sdk/client-quicksight", amazon-quicksight-embedding-sdk]
    go: [github.com/aws/aws-sdk-go-v2/service/quicksight]
    maven: ["software.amazon.awssdk:quicksight"]
  imports:
    java: [software.amazon.awssdk.services.quicksight]
  drivers:
    aws: [quicksight]
  env: [QUICKSIGHT_]
  source: {status: unverified}
