// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
aws_accessanalyzer_analyzer: ~ arn ?configuration:La id region =tags:Ms tags_all:Ms
aws_accessanalyzer_archive_rule: ~ ?filter:Sa filter.contains:Ls filter.eq:Ls filter.exists filter.neq:Ls id region
aws_account_alternate_contact: ~ id
aws_account_primary_contact: ~ id
aws_account_region: ~ id opt_status
aws_acm_certificate: ~ arn domain_name domain_validation_options:Sa id key_algorithm not_after not_before ?options:La options.export pending_renewal:b =!private_key region renewal_eligibility renewal_summary:La status subject_alternative_names:Ss =tags:Ms tags_all:Ms type validation_emails:Ls validation_method ?validation_option:Sa
aws_acm_certificate_validation: ~ id region =validation_record_fqdns:Ss
aws_acmpca_certificate: ~ arn certificate certificate_chain id region ?validity:La
aws_acmpca_certificate_authority: ~ arn certificate ?certificate_authority_configuration:La certificate_chain certificate_signing_request id key_storage_security_standard not_after not_before region ?revocation_configuration:La serial =tags:Ms tags_all:Ms usage_mode
aws_acmpca_certificate_authority_certificate: ~ id region
aws_acmpca_permission: ~ =actions:Ss id policy region source_account
aws_acmpca_policy: ~ id region
aws_alb: ~ ?access_logs:La arn arn_suffix ?connection_logs:La dns_name enforce_security_group_inbound_rules_on_private_link_traffic ?health_check_logs:La id internal:b ip_address_type ?ipam_pools:La ?minimum_load_balancer_capacity:La name name_prefix region secondary_ips_auto_assigned_per_subnet:n security_groups:Ss ?subnet_mapping:Sa subnet_mapping.outpost_id subnets:Ss =tags:Ms tags_all:Ms vpc_id zone_id
aws_alb_listener: ~ arn ?default_action:La default_action.order:n id ?mutual_authentication:La mutual_authentication.advertise_trust_store_ca_names protocol region routing_http_request_x_amzn_mtls_clientcert_header_name routing_http_request_x_amzn_mtls_clientcert_issuer_header_name routing_http_request_x_amzn_mtls_clientcert_leaf_header_name routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name routing_http_request_x_amzn_mtls_clientcert_subject_header_name routing_http_request_x_amzn_mtls_clientcert_validity_header_name routing_http_request_x_amzn_tls_cipher_suite_header_name routing_http_request_x_amzn_tls_version_header_name routing_http_response_access_control_allow_credentials_header_value routing_http_response_access_control_allow_headers_header_value routing_http_response_access_control_allow_methods_header_value routing_http_response_access_control_allow_origin_header_value routing_http_response_access_control_expose_headers_header_value routing_http_response_access_control_max_age_header_value routing_http_response_content_security_policy_header_value routing_http_response_server_enabled:b routing_http_response_strict_transport_security_header_value routing_http_response_x_content_type_options_header_value routing_http_response_x_frame_options_header_value ssl_policy =tags:Ms tags_all:Ms tcp_idle_timeout_seconds:n
aws_alb_listener_certificate: ~ id region
aws_alb_listener_rule: ~ ?action:La action.order:n arn ?condition:Sa id priority:n region =tags:Ms tags_all:Ms ?transform:Sa
aws_alb_target_group: ~ arn arn_suffix connection_termination:b ?health_check:La health_check.matcher health_check.path health_check.timeout:n id ip_address_type load_balancer_arns:Ss load_balancing_algorithm_type load_balancing_anomaly_mitigation load_balancing_cross_zone_enabled name name_prefix preserve_client_ip protocol_version region ?stickiness:La =tags:Ms tags_all:Ms ?target_failover:La ?target_group_health:La ?target_health_state:La
aws_alb_target_group_attachment: ~ id region
aws_ami: ~ arn ?ebs_block_device:Sa ebs_block_device.throughput:n ebs_block_device.volume_size:n ?ephemeral_block_device:Sa hypervisor id image_location image_owner_alias image_type last_launched_time manage_ebs_snapshots:b owner_id platform platform_details public:b region root_snapshot_id =tags:Ms tags_all:Ms usage_operation
aws_ami_copy: ~ architecture arn boot_mode ?ebs_block_device:Sa ebs_block_device.delete_on_termination:b ebs_block_device.device_name ebs_block_device.encrypted:b ebs_block_device.iops:n ebs_block_device.outpost_arn ebs_block_device.snapshot_id ebs_block_device.throughput:n ebs_block_device.volume_size:n ebs_block_device.volume_type ena_support:b ?ephemeral_block_device:Sa ephemeral_block_device.device_name ephemeral_block_device.virtual_name hypervisor id image_location image_owner_alias image_type imds_support kernel_id kms_key_id last_launched_time manage_ebs_snapshots:b owner_id platform platform_details public:b ramdisk_id region root_device_name root_snapshot_id sriov_net_support =tags:Ms tags_all:Ms tpm_support uefi_data usage_operation virtualization_type
aws_ami_from_instance: ~ architecture arn boot_mode ?ebs_block_device:Sa ebs_block_device.delete_on_termination:b ebs_block_device.device_name ebs_block_device.encrypted:b ebs_block_device.iops:n ebs_block_device.outpost_arn ebs_block_device.snapshot_id ebs_block_device.throughput:n ebs_block_device.volume_size:n ebs_block_device.volume_type ena_support:b ?ephemeral_block_device:Sa ephemeral_block_device.device_name ephemeral_block_device.virtual_name hypervisor id image_location image_owner_alias image_type imds_support kernel_id last_launched_time manage_ebs_snapshots:b owner_id platform platform_details public:b ramdisk_id region root_device_name root_snapshot_id sriov_net_support =tags:Ms tags_all:Ms tpm_support uefi_data usage_operation virtualization_type
aws_ami_launch_permission: ~ id region
aws_amplify_app: ~ =!access_token arn ?auto_branch_creation_config:La =!auto_branch_creation_config.basic_auth_credentials =auto_branch_creation_patterns:Ss =!basic_auth_credentials build_spec ?cache_config:La custom_headers ?custom_rule:La default_domain =environment_variables:Ms id ?job_config:La job_config.build_compute_type =!oauth_token production_branch:La region =tags:Ms tags_all:Ms
aws_amplify_backend_environment: ~ arn deployment_artifacts id region stack_name
aws_amplify_branch: ~ arn associated_resources:Ls =!basic_auth_credentials custom_domains:Ls destination_branch display_name =environment_variables:Ms id region source_branch =tags:Ms tags_all:Ms
aws_amplify_domain_association: ~ arn ?certificate_settings:La certificate_settings.certificate_verification_dns_record certificate_verification_dns_record id region ?sub_domain:Sa sub_domain.dns_record sub_domain.verified:b
aws_amplify_webhook: ~ arn id region url
aws_api_gateway_account: api_key_version ?cloudwatch_role_arn features:Ss id ?region throttle_settings:La
aws_api_gateway_api_key: ~ arn created_date id last_updated_date region =tags:Ms tags_all:Ms !value
aws_api_gateway_authorizer: ~ arn id =provider_arns:Ss region
aws_api_gateway_base_path_mapping: ~ id region
aws_api_gateway_client_certificate: ~ arn created_date expiration_date id pem_encoded_certificate region =tags:Ms tags_all:Ms
aws_api_gateway_deployment: ~ ?canary_settings:La created_date execution_arn id invoke_url region =triggers:Ms =variables:Ms
aws_api_gateway_documentation_part: ~ documentation_part_id id ?location:La region
aws_api_gateway_documentation_version: ~ id region
aws_api_gateway_domain_name: ~ arn =!certificate_private_key certificate_upload_date cloudfront_domain_name cloudfront_zone_id domain_name_id ?endpoint_configuration:La endpoint_configuration.ip_address_type id ?mutual_tls_authentication:La ownership_verification_certificate_arn region regional_domain_name regional_zone_id routing_mode security_policy =tags:Ms tags_all:Ms
aws_api_gateway_domain_name_access_association: arn id ?region =tags:Ms tags_all:Ms
aws_api_gateway_gateway_response: ~ id region =response_parameters:Ms =response_templates:Ms
aws_api_gateway_integration: ~ =cache_key_parameters:Ss cache_namespace id passthrough_behavior region =request_parameters:Ms =request_templates:Ms response_transfer_mode ?tls_config:La
aws_api_gateway_integration_response: ~ id region =response_parameters:Ms =response_templates:Ms
aws_api_gateway_method: ~ =authorization_scopes:Ss id region =request_models:Ms =request_parameters:Mb
aws_api_gateway_method_response: ~ id region =response_models:Ms =response_parameters:Mb
aws_api_gateway_method_settings: ~ id region ?settings:La settings.cache_data_encrypted:b settings.cache_ttl_in_seconds:n settings.caching_enabled:b settings.data_trace_enabled:b settings.logging_level settings.metrics_enabled:b settings.require_authorization_for_cache_control:b settings.unauthorized_cache_control_header_strategy
aws_api_gateway_model: ~ id region
aws_api_gateway_request_validator: ~ id region
aws_api_gateway_resource: ~ id path region
aws_api_gateway_rest_api: ~ api_key_source arn binary_media_types:Ls created_date description disable_execute_api_endpoint:b ?endpoint_configuration:La endpoint_configuration.ip_address_type endpoint_configuration.vpc_endpoint_ids:Ss execution_arn id minimum_compression_size =parameters:Ms policy region root_resource_id =tags:Ms tags_all:Ms
aws_api_gateway_rest_api_policy: ~ id region
aws_api_gateway_rest_api_put: ?fail_on_warnings:b =parameters:Ms ?region =triggers:Ms
aws_api_gateway_stage: ~ ?access_log_settings:La arn ?canary_settings:La execution_arn id invoke_url region =tags:Ms tags_all:Ms =variables:Ms web_acl_arn
aws_api_gateway_usage_plan: ~ ?api_stages:Sa arn id ?quota_settings:La region =tags:Ms tags_all:Ms ?throttle_settings:La
aws_api_gateway_usage_plan_key: ~ id name region value
aws_api_gateway_vpc_link: ~ arn id region =tags:Ms tags_all:Ms =target_arns:Ls
aws_apigatewayv2_api: ~ api_endpoint arn ?cors_configuration:La execution_arn id ip_address_type region =tags:Ms tags_all:Ms
aws_apigatewayv2_api_mapping: ~ id region
aws_apigatewayv2_authorizer: ~ authorizer_result_ttl_in_seconds:n id =identity_sources:Ss ?jwt_configuration:La region
aws_apigatewayv2_deployment: ~ auto_deployed:b id region =triggers:Ms
aws_apigatewayv2_domain_name: ~ api_mapping_selection_expression arn ?domain_name_configuration:La domain_name_configuration.hosted_zone_id domain_name_configuration.ip_address_type domain_name_configuration.ownership_verification_certificate_arn domain_name_configuration.target_domain_name id ?mutual_tls_authentication:La region routing_mode =tags:Ms tags_all:Ms
aws_apigatewayv2_integration: ~ id integration_response_selection_expression region =request_parameters:Ms =request_templates:Ms ?response_parameters:Sa timeout_milliseconds:n ?tls_config:La
aws_apigatewayv2_integration_response: ~ id region =response_templates:Ms
aws_apigatewayv2_model: ~ id region
aws_apigatewayv2_route: ~ =authorization_scopes:Ss id region =request_models:Ms ?request_parameter:Sa
aws_apigatewayv2_route_response: ~ id region =response_models:Ms
aws_apigatewayv2_routing_rule: =action:La =condition:La ?region routing_rule_arn routing_rule_id
aws_apigatewayv2_stage: ~ ?access_log_settings:La arn ?default_route_settings:La default_route_settings.logging_level deployment_id execution_arn id invoke_url region ?route_settings:Sa route_settings.logging_level =stage_variables:Ms =tags:Ms tags_all:Ms
aws_apigatewayv2_vpc_link: ~ arn id region =security_group_ids:Ss =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_app_cookie_stickiness_policy: ~ id region
aws_appautoscaling_policy: ~ alarm_arns:Ls arn id ?predictive_scaling_policy_configuration:La predictive_scaling_policy_configuration.mode predictive_scaling_policy_configuration.scheduling_buffer_time:n region ?step_scaling_policy_configuration:La ?target_tracking_scaling_policy_configuration:La
aws_appautoscaling_scheduled_action: ~ arn id region ?scalable_target_action:La
aws_appautoscaling_target: ~ arn id region role_arn ?suspended_state:La =tags:Ms tags_all:Ms
aws_appconfig_application: ~ arn id region =tags:Ms tags_all:Ms
aws_appconfig_configuration_profile: ~ arn configuration_profile_id id region =tags:Ms tags_all:Ms ?validator:Sa =!validator.content
aws_appconfig_deployment: ~ arn deployment_number:n id kms_key_arn region state =tags:Ms tags_all:Ms
aws_appconfig_deployment_strategy: ~ arn id region =tags:Ms tags_all:Ms
aws_appconfig_environment: arn ?description environment_id id =monitor:Sa ?region state =tags:Ms tags_all:Ms
aws_appconfig_extension: ~ ?action_point:Sa arn description id ?parameter:Sa region =tags:Ms tags_all:Ms version:n
aws_appconfig_extension_association: ~ arn extension_version:n id =parameters:Ms region
aws_appconfig_hosted_configuration_version: ~ arn =!content id region version_number:n
aws_appfabric_app_authorization: arn auth_url created_at =credential:La id persona ?region =tags:Ms tags_all:Ms =tenant:La updated_at
aws_appfabric_app_authorization_connection: app =auth_request:La id ?region tenant:La
aws_appfabric_app_bundle: arn id ?region =tags:Ms tags_all:Ms
aws_appfabric_ingestion: arn id ?region =tags:Ms tags_all:Ms
aws_appfabric_ingestion_destination: arn =destination_configuration:La id =processing_configuration:La ?region =tags:Ms tags_all:Ms
aws_appflow_connector_profile: ~ arn ?connector_profile_config:La credentials_arn id kms_arn region
aws_appflow_flow: ~ arn ?destination_flow_config:La flow_status id kms_arn ?metadata_catalog_config:La region ?source_flow_config:La =tags:Ms tags_all:Ms ?task:Sa task.source_fields:Ls ?trigger_config:La
aws_appintegrations_data_integration: ~ arn id region ?schedule_config:La =tags:Ms tags_all:Ms
aws_appintegrations_event_integration: ~ arn ?event_filter:La id region =tags:Ms tags_all:Ms
aws_applicationinsights_application: ~ arn id region =tags:Ms tags_all:Ms
aws_appmesh_gateway_route: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_mesh: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_route: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_virtual_gateway: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_virtual_node: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_virtual_router: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_appmesh_virtual_service: ~ arn created_date id last_updated_date mesh_owner region resource_owner ?spec:La =tags:Ms tags_all:Ms
aws_apprunner_auto_scaling_configuration_version: ~ arn auto_scaling_configuration_revision:n has_associated_service:b id is_default:b latest:b region status =tags:Ms tags_all:Ms
aws_apprunner_connection: ~ arn id region status =tags:Ms tags_all:Ms
aws_apprunner_custom_domain_association: ~ certificate_validation_records:Sa dns_target id region status
aws_apprunner_default_auto_scaling_configuration_version: id ?region
aws_apprunner_deployment: id operation_id ?region status
aws_apprunner_observability_configuration: ~ arn id latest:b observability_configuration_revision:n region status =tags:Ms tags_all:Ms ?trace_configuration:La
aws_apprunner_service: ~ arn auto_scaling_configuration_arn ?encryption_configuration:La ?health_check_configuration:La id ?instance_configuration:La ?network_configuration:La ?observability_configuration:La region service_id service_url ?source_configuration:La status =tags:Ms tags_all:Ms
aws_apprunner_vpc_connector: ~ arn id region =security_groups:Ss status =subnets:Ss =tags:Ms tags_all:Ms vpc_connector_revision:n
aws_apprunner_vpc_ingress_connection: ~ arn domain_name id ?ingress_vpc_configuration:La region status =tags:Ms tags_all:Ms
aws_appstream_directory_config: ~ ?certificate_based_auth_properties:La created_time id =organizational_unit_distinguished_names:Ss region ?service_account_credentials:La =!service_account_credentials.account_password
aws_appstream_fleet: ~ arn ?compute_capacity:La compute_capacity.available:n compute_capacity.in_use:n compute_capacity.running:n created_time description disconnect_timeout_in_seconds:n display_name ?domain_join_info:La domain_join_info.directory_name domain_join_info.organizational_unit_distinguished_name enable_default_internet_access:b fleet_type iam_role_arn id image_arn image_name max_user_duration_in_seconds:n region state stream_view =tags:Ms tags_all:Ms ?vpc_config:La vpc_config.security_group_ids:Ls vpc_config.subnet_ids:Ls
aws_appstream_fleet_stack_association: ~ id region
aws_appstream_image_builder: ~ ?access_endpoint:Sa access_endpoint.vpce_id appstream_agent_version arn created_time description display_name ?domain_join_info:La enable_default_internet_access:b iam_role_arn id image_arn image_name region state =tags:Ms tags_all:Ms ?vpc_config:La vpc_config.security_group_ids:Ss vpc_config.subnet_ids:Ss
aws_appstream_stack: ~ ?access_endpoints:Sa access_endpoints.vpce_id ?application_settings:La arn created_time embed_host_domains:Ss feedback_url id redirect_url region ?storage_connectors:Sa storage_connectors.domains:Ls storage_connectors.resource_identifier ?streaming_experience_settings:La =tags:Ms tags_all:Ms ?user_settings:Sa
aws_appstream_user: ~ arn created_time id region
aws_appstream_user_stack_association: ~ id region
aws_appsync_api: api_arn api_id dns:Ms =event_config:La ?region =tags:Ms tags_all:Ms waf_web_acl_arn xray_enabled:b
aws_appsync_api_cache: ~ ?at_rest_encryption_enabled:b id region ?transit_encryption_enabled:b
aws_appsync_api_key: ~ api_key_id id !key region
aws_appsync_channel_namespace: channel_namespace_arn =handler_configs:La =publish_auth_mode:La ?region =subscribe_auth_mode:La =tags:Ms tags_all:Ms
aws_appsync_datasource: ~ arn ?dynamodb_config:La dynamodb_config.region ?elasticsearch_config:La elasticsearch_config.region ?event_bridge_config:La ?http_config:La id ?lambda_config:La ?opensearchservice_config:La opensearchservice_config.region region ?relational_database_config:La
aws_appsync_domain_name: ~ appsync_domain_name hosted_zone_id id region
aws_appsync_domain_name_api_association: ~ id region
aws_appsync_function: ~ arn function_id function_version id region ?runtime:La ?sync_config:La
aws_appsync_graphql_api: ~ ?additional_authentication_provider:La arn ?enhanced_metrics_config:La id ?lambda_authorizer_config:La ?log_config:La ?openid_connect_config:La region =tags:Ms tags_all:Ms uris:Ms ?user_pool_config:La user_pool_config.aws_region
aws_appsync_resolver: ~ arn ?caching_config:La id ?pipeline_config:La region ?runtime:La ?sync_config:La
aws_appsync_source_api_association: arn association_id id ?merged_api_arn ?merged_api_id ?region ?source_api_arn ?source_api_association_config:La ?source_api_id
aws_appsync_type: ~ arn description id name region
aws_arcregionswitch_plan: arn =associated_alarms:Sa ?region =regions:Ls =tags:Ms tags_all:Ms =triggers:La =workflow:La
aws_arczonalshift_autoshift_observer_notification_status: id ?region
aws_arczonalshift_zonal_autoshift_configuration: =allowed_windows:Ls =blocked_dates:Ls =blocked_windows:Ls =blocking_alarms:La =outcome_alarms:La ?region
aws_athena_capacity_reservation: allocated_dpus:n arn ?region status =tags:Ms tags_all:Ms
aws_athena_data_catalog: ~ arn id =parameters:Ms region =tags:Ms tags_all:Ms
aws_athena_database: ~ ?acl_configuration:La ?encryption_configuration:La id =properties:Ms region
aws_athena_named_query: ~ id region
aws_athena_prepared_statement: ~ id region
aws_athena_workgroup: ~ arn ?configuration:La configuration.enable_minimum_encryption_configuration:b id region =tags:Ms tags_all:Ms
aws_auditmanager_account_registration: id ?region status
aws_auditmanager_assessment: arn =assessment_reports_destination:La id ?region =roles:Sa roles_all:a =scope:La status =tags:Ms tags_all:Ms
aws_auditmanager_assessment_delegation: delegation_id id ?region status
aws_auditmanager_assessment_report: author id ?region status
aws_auditmanager_control: arn =control_mapping_sources:Sa control_mapping_sources.source_id ?control_mapping_sources.source_keyword:La id ?region =tags:Ms tags_all:Ms type
aws_auditmanager_framework: arn =control_sets:Sa control_sets.id framework_type id ?region =tags:Ms tags_all:Ms
aws_auditmanager_framework_share: id ?region status
aws_auditmanager_organization_admin_account_registration: id organization_id ?region
aws_autoscaling_attachment: ~ id region
aws_autoscaling_group: ~ arn ?availability_zone_distribution:La availability_zones:Ss ?capacity_reservation_specification:La capacity_reservation_specification.capacity_reservation_preference default_cooldown:n desired_capacity:n =enabled_metrics:Ss health_check_type id ?initial_lifecycle_hook:Sa initial_lifecycle_hook.default_result ?instance_maintenance_policy:La ?instance_refresh:La ?launch_template:La launch_template.id launch_template.name launch_template.version load_balancers:Ss ?mixed_instances_policy:La name name_prefix predicted_capacity:n region service_linked_role_arn =suspended_processes:Ss ?tag:Sa target_group_arns:Ss =termination_policies:Ls ?traffic_source:Sa vpc_zone_identifier:Ss ?warm_pool:La warm_pool_size:n
aws_autoscaling_group_tag: ~ id region ?tag:La
aws_autoscaling_lifecycle_hook: ~ default_result id region
aws_autoscaling_notification: ~ =group_names:Ss id =notifications:Ss region
aws_autoscaling_policy: ~ arn id metric_aggregation_type ?predictive_scaling_configuration:La region ?step_adjustment:Sa ?target_tracking_configuration:La
aws_autoscaling_schedule: ~ arn desired_capacity:n end_time id max_size:n min_size:n recurrence region start_time time_zone
aws_autoscaling_traffic_source_attachment: ~ id region ?traffic_source:La
aws_autoscalingplans_scaling_plan: ~ ?application_source:La id region ?scaling_instruction:Sa scaling_instruction.predictive_scaling_max_capacity_buffer:n scaling_plan_version:n
aws_backup_framework: ~ arn ?control:Sa creation_time deployment_status id region status =tags:Ms tags_all:Ms
aws_backup_global_settings: ~ =global_settings:Ms id
aws_backup_logically_air_gapped_vault: arn ?encryption_key_arn id ?region =tags:Ms tags_all:Ms
aws_backup_plan: ~ ?advanced_backup_setting:Sa arn id region ?rule:Sa ?scan_setting:Sa =tags:Ms tags_all:Ms version
aws_backup_region_settings: ~ id region resource_type_management_preference:Mb =resource_type_opt_in_preference:Mb
aws_backup_report_plan: ~ arn creation_time deployment_status id region ?report_delivery_channel:La ?report_setting:La =tags:Ms tags_all:Ms
aws_backup_restore_testing_plan: arn =recovery_point_selection:La ?recovery_point_selection.exclude_vaults:Ss ?recovery_point_selection.selection_window_days:n ?region ?schedule_expression_timezone ?start_window_hours:n =tags:Ms tags_all:Ms
aws_backup_restore_testing_selection: ?protected_resource_arns:Ss =protected_resource_conditions:La ?region ?restore_metadata_overrides:Ms ?validation_window_hours:n
aws_backup_selection: ~ ?condition:Sa id not_resources:Ss region =resources:Ss ?selection_tag:Sa
aws_backup_vault: ~ arn id kms_key_arn recovery_points:n region =tags:Ms tags_all:Ms
aws_backup_vault_lock_configuration: ~ backup_vault_arn id region
aws_backup_vault_notifications: ~ backup_vault_arn =backup_vault_events:Ss id region
aws_backup_vault_policy: ~ backup_vault_arn id region
aws_batch_compute_environment: ~ arn compute_environment_name compute_environment_name_prefix ?compute_resources:La compute_resources.desired_vcpus:n ecs_cluster_arn ?eks_configuration:La id name name_prefix region service_role status status_reason =tags:Ms tags_all:Ms ?update_policy:La ?update_policy.job_execution_timeout_minutes:n ?update_policy.terminate_jobs_on_update:b
aws_batch_job_definition: ~ arn arn_prefix ?eks_properties:La id =parameters:Ms =platform_capabilities:Ss region ?retry_strategy:La revision:n =tags:Ms tags_all:Ms ?timeout:La
aws_batch_job_queue: arn =compute_environment_order:La =compute_environments:Ls id =job_state_time_limit_action:La ?region =tags:Ms tags_all:Ms
aws_batch_scheduling_policy: ~ arn ?fair_share_policy:La id region =tags:Ms tags_all:Ms
aws_bcmdataexports_export: arn =export:La export.export_arn id =tags:Ms tags_all:Ms
aws_bedrock_custom_model: custom_model_arn ?customization_type =hyperparameters:Ms id job_arn job_status =output_data_config:La ?region =tags:Ms tags_all:Ms =training_data_config:La training_metrics:La =validation_data_config:La validation_metrics:La =vpc_config:La
aws_bedrock_guardrail: =content_policy_config:La ?content_policy_config.tier_config:La =contextual_grounding_policy_config:La created_at =cross_region_config:La ?description guardrail_arn guardrail_id ?region =sensitive_information_policy_config:La status =tags:Ms tags_all:Ms =topic_policy_config:La ?topic_policy_config.tier_config:La version =word_policy_config:La
aws_bedrock_guardrail_version: ?region version
aws_bedrock_inference_profile: arn created_at id =model_source:La models:La ?region status =tags:Ms tags_all:Ms type updated_at
aws_bedrock_model_invocation_logging_configuration: id ?logging_config.embedding_data_delivery_enabled:b ?logging_config.image_data_delivery_enabled:b ?logging_config.text_data_delivery_enabled:b ?logging_config.video_data_delivery_enabled:b ?region
aws_bedrock_provisioned_model_throughput: id provisioned_model_arn ?region =tags:Ms tags_all:Ms
aws_bedrockagent_agent: agent_arn ?agent_collaboration agent_id agent_version =guardrail_configuration:La id ?idle_session_ttl_in_seconds:n ?instruction ?memory_configuration:La ?prepare_agent:b prepared_at ?prompt_override_configuration:La ?region ?skip_resource_in_use_check:b =tags:Ms tags_all:Ms
aws_bedrockagent_agent_action_group: =action_group_executor:La action_group_id ?action_group_state =api_schema:La =function_schema:La id ?prepare_agent:b ?region ?skip_resource_in_use_check:b
aws_bedrockagent_agent_alias: agent_alias_arn agent_alias_id id ?region ?routing_configuration:La =tags:Ms tags_all:Ms
aws_bedrockagent_agent_collaborator: =agent_descriptor:La ?agent_version collaborator_id id ?prepare_agent:b ?region ?relay_conversation_history
aws_bedrockagent_agent_knowledge_base_association: ?agent_version id ?region
aws_bedrockagent_data_source: ?data_deletion_policy =data_source_configuration:La data_source_id id ?region =server_side_encryption_configuration:La =vector_ingestion_configuration:La
aws_bedrockagent_flow: arn created_at =definition:La id ?region status =tags:Ms tags_all:Ms updated_at version
aws_bedrockagent_knowledge_base: arn created_at failure_reasons:Ls id =knowledge_base_configuration:La ?region =storage_configuration:La =tags:Ms tags_all:Ms updated_at
aws_bedrockagent_prompt: arn created_at id ?region =tags:Ms tags_all:Ms updated_at =variant:La version
aws_bedrockagentcore_agent_runtime: agent_runtime_arn =agent_runtime_artifact:La agent_runtime_id agent_runtime_version =authorizer_configuration:La =environment_variables:Ms =filesystem_configuration:La ?lifecycle_configuration:La =network_configuration:La =protocol_configuration:La ?region =request_header_configuration:La =tags:Ms tags_all:Ms workload_identity_details:La
aws_bedrockagentcore_agent_runtime_endpoint: agent_runtime_arn agent_runtime_endpoint_arn ?agent_runtime_version ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_api_key_credential_provider: =!api_key api_key_secret_arn:La =!api_key_wo credential_provider_arn ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_browser: browser_arn browser_id =network_configuration:La =recording:La ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_code_interpreter: code_interpreter_arn code_interpreter_id =network_configuration:La ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_gateway: =authorizer_configuration:La gateway_arn gateway_id gateway_url =interceptor_configuration:La =protocol_configuration:La ?region =tags:Ms tags_all:Ms workload_identity_details:La
aws_bedrockagentcore_gateway_target: =credential_provider_configuration:La =metadata_configuration:La ?region =target_configuration:La target_id
aws_bedrockagentcore_harness: ?allowed_tools:Ls arn =authorizer_configuration:La ?environment:La =environment_artifact:La =!environment_variables:Ms harness_id ?max_iterations:n =memory:La =model:La ?region =skill:La =system_prompt:La =!system_prompt.text =tags:Ms tags_all:Ms ?timeout_seconds:n =tool:La ?truncation:La
aws_bedrockagentcore_memory: arn id ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_memory_strategy: =configuration:La memory_strategy_id =namespaces:Ss ?region
aws_bedrockagentcore_oauth2_credential_provider: client_secret_arn:La credential_provider_arn =oauth2_provider_config:La ?region =tags:Ms tags_all:Ms
aws_bedrockagentcore_token_vault_cmk: =kms_configuration:La ?region ?token_vault_id
aws_bedrockagentcore_workload_identity: =allowed_resource_oauth2_return_urls:Ss ?region workload_identity_arn
aws_billing_view: arn billing_view_type created_at =data_filter_expression:La derived_view_count:n owner_account_id source_account_id source_view_count:n =source_views:Ls =tags:Ms tags_all:Ms updated_at view_definition_last_updated_at
aws_budgets_budget: ~ account_id arn ?auto_adjust_data:La auto_adjust_data.last_auto_adjust_time ?cost_filter:Sa ?cost_types:La ?filter_expression:La id limit_amount limit_unit =metrics:Ls name name_prefix ?notification:Sa ?planned_limit:Sa =tags:Ms tags_all:Ms time_period_start
aws_budgets_budget_action: ~ account_id action_id ?action_threshold:La arn ?definition:La id status ?subscriber:Sa =tags:Ms tags_all:Ms
aws_ce_anomaly_monitor: ~ arn id =tags:Ms tags_all:Ms
aws_ce_anomaly_subscription: ~ account_id arn id =monitor_arn_list:Ls ?subscriber:Sa =tags:Ms tags_all:Ms ?threshold_expression:La
aws_ce_cost_allocation_tag: ~ id type
aws_ce_cost_category: ~ arn effective_end effective_start id ?rule:La ?split_charge_rule:Sa =tags:Ms tags_all:Ms
aws_chatbot_slack_channel_configuration: chat_configuration_arn ?guardrail_policy_arns:Ls ?logging_level ?region slack_channel_name slack_team_name ?sns_topic_arns:Ss =tags:Ms tags_all:Ms ?user_authorization_required:b
aws_chatbot_teams_channel_configuration: ?channel_name chat_configuration_arn ?guardrail_policy_arns:Ls ?logging_level ?region ?sns_topic_arns:Ss =tags:Ms tags_all:Ms ?team_name ?user_authorization_required:b
aws_chime_voice_connector: ~ arn aws_region id outbound_host_name region =tags:Ms tags_all:Ms
aws_chime_voice_connector_group: ~ ?connector:Sa id region
aws_chime_voice_connector_logging: ~ id region
aws_chime_voice_connector_origination: ~ id region ?route:Sa
aws_chime_voice_connector_streaming: ~ id ?media_insights_configuration:La region =streaming_notification_targets:Ss
aws_chime_voice_connector_termination: ~ =calling_regions:Ss =cidr_allow_list:Ss id region
aws_chime_voice_connector_termination_credentials: ~ ?credentials:Sa =!credentials.password id region
aws_chimesdkmediapipelines_media_insights_pipeline_configuration: arn =elements:La id =real_time_alert_configuration:La ?real_time_alert_configuration.disabled:b ?region =tags:Ms ?tags_all:Ms
aws_chimesdkvoice_global_settings: ~ id ?voice_connector:La
aws_chimesdkvoice_sip_media_application: ~ arn ?endpoints:La id region =tags:Ms tags_all:Ms
aws_chimesdkvoice_sip_rule: ~ id region ?target_applications:Sa
aws_chimesdkvoice_voice_profile_domain: arn id ?region =server_side_encryption_configuration:La =tags:Ms ?tags_all:Ms
aws_cleanrooms_collaboration: arn create_time =creator_member_abilities:Ls =data_encryption_metadata:La id =member:Sa member.status ?region =tags:Ms ?tags_all:Ms update_time
aws_cleanrooms_configured_table: ~ =allowed_columns:Ss arn create_time id region ?table_reference:La =tags:Ms tags_all:Ms update_time
aws_cleanrooms_membership: arn collaboration_arn collaboration_creator_account_id collaboration_creator_display_name collaboration_name create_time =default_result_configuration:La id member_abilities:Ls =payment_configuration:La ?region status =tags:Ms tags_all:Ms update_time
aws_cloud9_environment_ec2: ~ arn id owner_arn region =tags:Ms tags_all:Ms type
aws_cloud9_environment_membership: ~ id region user_id
aws_cloudcontrolapi_resource: ~ id properties region !schema
aws_cloudformation_stack: ~ =capabilities:Ss id =notification_arns:Ss outputs:Ms parameters:Ms policy_body region =tags:Ms tags_all:Ms template_body
aws_cloudformation_stack_instances: ~ accounts:Ss ?deployment_targets:La id ?operation_preferences:La =parameter_overrides:Ms region regions:Ss stack_instance_summaries:La stack_set_id
aws_cloudformation_stack_set: ~ arn ?auto_deployment:La =capabilities:Ss execution_role_name id ?managed_execution:La ?operation_preferences:La =parameters:Ms region stack_set_id =tags:Ms tags_all:Ms template_body
aws_cloudformation_stack_set_instance: ~ account_id ?deployment_targets:La id ?operation_preferences:La organizational_unit_id =parameter_overrides:Ms region stack_id stack_instance_summaries:La stack_set_instance_region
aws_cloudformation_type: ~ arn default_version_id deprecated_status description documentation_url id is_default_version:b ?logging_config:La provisioning_type region schema source_url type type_arn version_id visibility
aws_cloudfront_anycast_ip_list: anycast_ips:Ls arn etag id =tags:Ms tags_all:Ms
aws_cloudfront_cache_policy: ~ arn etag id ?parameters_in_cache_key_and_forwarded_to_origin:La
aws_cloudfront_connection_function: connection_function_arn =connection_function_config:La etag id live_stage_etag ?publish:b status =tags:Ms tags_all:Ms
aws_cloudfront_connection_group: arn ?enabled:b etag id ?ipv6_enabled:b is_default:b last_modified_time routing_endpoint status =tags:Ms tags_all:Ms ?wait_for_deployment:b
aws_cloudfront_continuous_deployment_policy: arn etag id last_modified_time =staging_distribution_dns_names:La =traffic_config:La
aws_cloudfront_distribution: ~ =aliases:Ss arn ?cache_tag_config:La caller_reference ?connection_function_association:La continuous_deployment_policy_id ?custom_error_response:Sa ?default_cache_behavior:La default_cache_behavior.default_ttl:n default_cache_behavior.max_ttl:n default_cache_behavior.trusted_key_groups:Ls default_cache_behavior.trusted_signers:Ls domain_name etag hosted_zone_id id in_progress_validation_batches:n last_modified_time ?logging_config:La logging_v1_enabled:b ?ordered_cache_behavior:La ordered_cache_behavior.default_ttl:n ordered_cache_behavior.max_ttl:n ?origin:Sa origin.response_completion_timeout:n ?origin_group:Sa ?restrictions:La status =tags:Ms tags_all:Ms trusted_key_groups:La trusted_signers:La ?viewer_certificate:La ?viewer_mtls_config:La
aws_cloudfront_distribution_tenant: arn ?connection_group_id =customizations:La =domain:Sa domain.status ?enabled:b etag id =managed_certificate_request:La =parameter:Sa status =tags:Ms tags_all:Ms ?wait_for_deployment:b
aws_cloudfront_field_level_encryption_config: ~ arn caller_reference ?content_type_profile_config:La etag id ?query_arg_profile_config:La
aws_cloudfront_field_level_encryption_profile: ~ arn caller_reference ?encryption_entities:La etag id
aws_cloudfront_function: ~ arn etag id =key_value_store_associations:Ss live_stage_etag status
aws_cloudfront_key_group: ~ etag id =items:Ss
aws_cloudfront_key_value_store: arn etag id last_modified_time
aws_cloudfront_monitoring_subscription: ~ id ?monitoring_subscription:La
aws_cloudfront_multitenant_distribution: =active_trusted_key_groups:La active_trusted_key_groups.enabled:b arn =cache_behavior:La ?cache_behavior.compress:b ?cache_behavior.field_level_encryption_id caller_reference connection_mode =custom_error_response:La ?custom_error_response.error_caching_min_ttl:n =default_cache_behavior:La ?default_cache_behavior.compress:b ?default_cache_behavior.field_level_encryption_id domain_name etag ?http_version id in_progress_invalidation_batches:n last_modified_time =origin:Sa ?origin.connection_attempts:n ?origin.connection_timeout:n ?origin.origin_path ?origin.response_completion_timeout:n =origin_group:La =restrictions:La status =tags:Ms tags_all:Ms =tenant_config:La =viewer_certificate:La ?viewer_certificate.cloudfront_default_certificate:b ?viewer_certificate.minimum_protocol_version ?viewer_certificate.ssl_support_method
aws_cloudfront_origin_access_control: ~ arn etag id
aws_cloudfront_origin_access_identity: ~ arn caller_reference cloudfront_access_identity_path etag iam_arn id s3_canonical_user_id
aws_cloudfront_origin_request_policy: ~ arn ?cookies_config:La etag ?headers_config:La id ?query_strings_config:La
aws_cloudfront_public_key: ~ caller_reference etag id name name_prefix
aws_cloudfront_realtime_log_config: ~ arn ?endpoint:La =fields:Ss id
aws_cloudfront_response_headers_policy: ~ arn ?cors_config:La ?custom_headers_config:La etag id ?remove_headers_config:La ?security_headers_config:La ?server_timing_headers_config:La
aws_cloudfront_trust_store: arn =ca_certificates_bundle_source:La etag id number_of_ca_certificates:n =tags:Ms tags_all:Ms
aws_cloudfront_vpc_origin: arn etag id =tags:Ms tags_all:Ms =vpc_origin_endpoint_config:La
aws_cloudfrontkeyvaluestore_key: id total_size_in_bytes:n
aws_cloudfrontkeyvaluestore_keys_exclusive: ?max_batch_size:n =resource_key_value_pair:Sa total_size_in_bytes:n
aws_cloudhsm_v2_cluster: ~ cluster_certificates:La cluster_id cluster_state id mode region security_group_id =subnet_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_cloudhsm_v2_hsm: ~ availability_zone hsm_eni_id hsm_id hsm_state id ip_address region subnet_id
aws_cloudsearch_domain: ~ arn document_service_endpoint domain_id ?endpoint_options:La endpoint_options.enforce_https:b endpoint_options.tls_security_policy id ?index_field:Sa multi_az:b region ?scaling_parameters:La scaling_parameters.desired_instance_type scaling_parameters.desired_partition_count:n scaling_parameters.desired_replication_count:n search_service_endpoint
aws_cloudsearch_domain_service_access_policy: ~ id region
aws_cloudtrail: ~ ?advanced_event_selector:La arn ?event_selector:La home_region id ?insight_selector:Sa region sns_topic_arn =tags:Ms tags_all:Ms
aws_cloudtrail_event_data_store: ~ ?advanced_event_selector:La advanced_event_selector.name arn id region =tags:Ms tags_all:Ms
aws_cloudtrail_organization_delegated_admin_account: arn email id name service_principal
aws_cloudwatch_alarm_mute_rule: arn last_updated_timestamp =mute_targets:La mute_type ?region =rule:La status =tags:Ms tags_all:Ms
aws_cloudwatch_composite_alarm: ~ ?actions_suppressor:La =alarm_actions:Ss arn id =insufficient_data_actions:Ss =ok_actions:Ss region =tags:Ms tags_all:Ms
aws_cloudwatch_contributor_insight_rule: ?region resource_arn =tags:Ms tags_all:Ms
aws_cloudwatch_contributor_managed_insight_rule: arn ?region rule_name ?state =tags:Ms tags_all:Ms
aws_cloudwatch_dashboard: ~ dashboard_arn id region
aws_cloudwatch_event_api_destination: ~ arn id region
aws_cloudwatch_event_archive: ~ arn id region
aws_cloudwatch_event_bus: ~ arn ?dead_letter_config:La id ?log_config:La region =tags:Ms tags_all:Ms
aws_cloudwatch_event_bus_policy: ~ id region
aws_cloudwatch_event_connection: ~ arn ?auth_parameters:La id ?invocation_connectivity_parameters:La region secret_arn
aws_cloudwatch_event_endpoint: ~ arn endpoint_url ?event_bus:La id region ?replication_config:La ?routing_config:La
aws_cloudwatch_event_permission: ~ ?condition:La id region
aws_cloudwatch_event_rule: ~ arn id name name_prefix region =tags:Ms tags_all:Ms
aws_cloudwatch_event_target: ~ ?appsync_target:La ?batch_target:La ?dead_letter_config:La ?ecs_target:La ?http_target:La id ?input_transformer:La ?kinesis_target:La ?redshift_target:La region ?retry_policy:La ?run_command_targets:La ?sagemaker_pipeline_target:La ?sqs_target:La target_id
aws_cloudwatch_log_account_policy: ~ id region
aws_cloudwatch_log_anomaly_detector: ?anomaly_visibility_time:n arn =log_group_arn_list:Ls ?region =tags:Ms tags_all:Ms
aws_cloudwatch_log_data_protection_policy: ~ id region
aws_cloudwatch_log_delivery: arn ?field_delimiter id ?record_fields:Ls ?region ?s3_delivery_configuration:La =tags:Ms tags_all:Ms
aws_cloudwatch_log_delivery_destination: arn =delivery_destination_configuration:La ?delivery_destination_type ?region =tags:Ms tags_all:Ms
aws_cloudwatch_log_delivery_destination_policy: ?region
aws_cloudwatch_log_delivery_source: arn ?region service =tags:Ms tags_all:Ms
aws_cloudwatch_log_destination: ~ arn id region =tags:Ms tags_all:Ms
aws_cloudwatch_log_destination_policy: ~ id region
aws_cloudwatch_log_group: ~ arn deletion_protection_enabled:b id log_group_class name name_prefix region =tags:Ms tags_all:Ms
aws_cloudwatch_log_index_policy: ?region
aws_cloudwatch_log_metric_filter: ~ apply_on_transformed_logs:b id ?metric_transformation:La region
aws_cloudwatch_log_resource_policy: ~ id policy_scope region revision_id
aws_cloudwatch_log_stream: ~ arn id region
aws_cloudwatch_log_subscription_filter: ~ apply_on_transformed_logs:b =emit_system_fields:Ss id region role_arn
aws_cloudwatch_log_transformer: ?region =transformer_config:La
aws_cloudwatch_metric_alarm: ~ =alarm_actions:Ss arn =dimensions:Ms evaluate_low_sample_count_percentiles ?evaluation_criteria:La id =insufficient_data_actions:Ss ?metric_query:Sa =ok_actions:Ss region =tags:Ms tags_all:Ms
aws_cloudwatch_metric_stream: ~ arn creation_date ?exclude_filter:Sa id ?include_filter:Sa last_update_date name name_prefix region state ?statistics_configuration:Sa =tags:Ms tags_all:Ms
aws_cloudwatch_otel_enrichment: id ?region
aws_cloudwatch_query_definition: ~ id =log_group_names:Ls query_definition_id region
aws_codeartifact_domain: ~ arn asset_size_bytes created_time encryption_key id owner region repository_count:n s3_bucket_arn =tags:Ms tags_all:Ms
aws_codeartifact_domain_permissions_policy: ~ domain_owner id ?policy_document policy_revision region resource_arn
aws_codeartifact_repository: ~ administrator_account arn domain_owner ?external_connections:La external_connections.package_format external_connections.status id region =tags:Ms tags_all:Ms ?upstream:La
aws_codeartifact_repository_permissions_policy: ~ domain_owner id policy_revision region resource_arn
aws_codebuild_fleet: arn =compute_configuration:La ?compute_configuration.disk:n ?compute_configuration.instance_type ?compute_configuration.machine_type ?compute_configuration.memory:n ?compute_configuration.vcpu:n created id last_modified ?overflow_behavior ?region =scaling_configuration:La scaling_configuration.desired_capacity:n status:Sa =tags:Ms ?tags_all:Ms =vpc_config:La
aws_codebuild_project: ~ arn ?artifacts:La auto_retry_limit:n badge_url ?build_batch_config:La ?cache:La description encryption_key ?environment:La ?file_system_locations:Sa id ?logs_config:La public_project_alias region ?secondary_artifacts:Sa ?secondary_source_version:Sa ?secondary_sources:Sa ?source:La =tags:Ms tags_all:Ms ?vpc_config:La
aws_codebuild_report_group: ~ arn created ?export_config:La id region =tags:Ms tags_all:Ms
aws_codebuild_resource_policy: ~ id region
aws_codebuild_source_credential: ~ arn id region =!token
aws_codebuild_webhook: ~ ?filter_group:Sa id payload_url ?pull_request_build_policy:La pull_request_build_policy.approver_roles:Ss region ?scope_configuration:La !secret url
aws_codecatalyst_dev_environment: ~ id ?ides:La ?persistent_storage:La region ?repositories:La
aws_codecatalyst_project: ~ id name region
aws_codecatalyst_source_repository: ~ id region
aws_codecommit_approval_rule_template: ~ approval_rule_template_id creation_date id last_modified_date last_modified_user region rule_content_sha256
aws_codecommit_approval_rule_template_association: ~ id region
aws_codecommit_repository: ~ arn clone_url_http clone_url_ssh id kms_key_id region repository_id =tags:Ms tags_all:Ms
aws_codecommit_trigger: ~ configuration_id id region ?trigger:Sa
aws_codeconnections_connection: arn connection_status id owner_account_id ?provider_type ?region =tags:Ms tags_all:Ms
aws_codeconnections_host: arn id ?region =tags:Ms tags_all:Ms =vpc_configuration:La
aws_codedeploy_app: ~ application_id arn github_account_name id linked_to_github:b region =tags:Ms tags_all:Ms
aws_codedeploy_deployment_config: ~ arn deployment_config_id id ?minimum_healthy_hosts:La region ?traffic_routing_config:La ?zonal_config:La
aws_codedeploy_deployment_group: ~ ?alarm_configuration:La arn ?auto_rollback_configuration:La =autoscaling_groups:Ss ?blue_green_deployment_config:La compute_platform deployment_group_id ?deployment_style:La ?ec2_tag_filter:Sa ?ec2_tag_set:Sa ?ecs_service:La id ?load_balancer_info:La ?on_premises_instance_tag_filter:Sa region =tags:Ms tags_all:Ms ?trigger_configuration:Sa
aws_codeguruprofiler_profiling_group: =agent_orchestration_config:La arn ?compute_platform id ?region =tags:Ms tags_all:Ms
aws_codegurureviewer_repository_association: ~ arn association_id connection_arn id ?kms_key_details:La name owner provider_type region ?repository:La s3_repository_details:La state state_reason =tags:Ms tags_all:Ms
aws_codepipeline: ~ arn ?artifact_store:Sa id region ?stage:La =tags:Ms tags_all:Ms ?trigger:La trigger_all:La ?variable:La
aws_codepipeline_custom_action_type: ~ arn ?configuration_property:La id ?input_artifact_details:La ?output_artifact_details:La owner region ?settings:La =tags:Ms tags_all:Ms
aws_codepipeline_webhook: ~ arn ?authentication_configuration:La =!authentication_configuration.secret_token ?filter:Sa id region =tags:Ms tags_all:Ms url
aws_codestarconnections_connection: ~ arn connection_status id provider_type region =tags:Ms tags_all:Ms
aws_codestarconnections_host: ~ arn id region status ?vpc_configuration:La
aws_codestarnotifications_notification_rule: ~ arn =event_type_ids:Ss id region =tags:Ms tags_all:Ms ?target:Sa target.status
aws_cognito_identity_pool: ~ arn ?cognito_identity_providers:Sa id =openid_connect_provider_arns:Ss region =saml_provider_arns:Ls =supported_login_providers:Ms =tags:Ms tags_all:Ms
aws_cognito_identity_pool_provider_principal_tag: ~ id =principal_tags:Ms region
aws_cognito_identity_pool_roles_attachment: ~ id region ?role_mapping:Sa =roles:Ms
aws_cognito_identity_provider: ~ attribute_mapping:Ms id =idp_identifiers:Ls =provider_details:Ms region
aws_cognito_log_delivery_configuration: =log_configurations:La ?region
aws_cognito_managed_login_branding: =asset:Sa managed_login_branding_id ?region settings_all ?use_cognito_provided_values:b
aws_cognito_managed_user_pool_client: ?access_token_validity:n ?allowed_oauth_flows:Ss ?allowed_oauth_flows_user_pool_client:b ?allowed_oauth_scopes:Ss =analytics_configuration:La ?analytics_configuration.role_arn ?analytics_configuration.user_data_shared:b ?auth_session_validity:n ?callback_urls:Ss !client_secret ?default_redirect_uri ?enable_propagate_additional_user_context_data:b ?enable_token_revocation:b ?explicit_auth_flows:Ss id ?id_token_validity:n ?logout_urls:Ss name ?prevent_user_existence_errors ?read_attributes:Ss =refresh_token_rotation:La ?refresh_token_validity:n ?region ?supported_identity_providers:Ss =token_validity_units:La ?token_validity_units.access_token ?token_validity_units.id_token ?token_validity_units.refresh_token ?write_attributes:Ss
aws_cognito_resource_server: ~ id region ?scope:Sa scope_identifiers:Ls
aws_cognito_risk_configuration: ~ ?account_takeover_risk_configuration:La ?compromised_credentials_risk_configuration:La compromised_credentials_risk_configuration.event_filter:Ss id region ?risk_exception_configuration:La
aws_cognito_user: ~ =attributes:Ms =client_metadata:Ms creation_date =desired_delivery_mediums:Ss id last_modified_date mfa_setting_list:Ss =!password preferred_mfa_setting region status sub =!temporary_password =validation_data:Ms
aws_cognito_user_group: ~ id region
aws_cognito_user_in_group: ~ id region
aws_cognito_user_pool: ~ ?account_recovery_setting:La ?admin_create_user_config:La =alias_attributes:Ss arn =auto_verified_attributes:Ss creation_date custom_domain ?device_configuration:La domain ?email_configuration:La ?email_mfa_configuration:La email_verification_message email_verification_subject endpoint estimated_number_of_users:n id ?lambda_config:La lambda_config.pre_token_generation last_modified_date ?password_policy:La password_policy.temporary_password_validity_days:n region ?schema:Sa ?sign_in_policy:La ?sms_configuration:La sms_configuration.sns_region sms_verification_message ?software_token_mfa_configuration:La =tags:Ms tags_all:Ms ?user_attribute_update_settings:La ?user_pool_add_ons:La user_pool_tier =username_attributes:Ss ?username_configuration:La username_configuration.case_sensitive:b ?verification_message_template:La verification_message_template.email_message verification_message_template.email_message_by_link verification_message_template.email_subject verification_message_template.email_subject_by_link verification_message_template.sms_message ?web_authn_configuration:La
aws_cognito_user_pool_client: ?access_token_validity:n ?allowed_oauth_flows:Ss ?allowed_oauth_flows_user_pool_client:b ?allowed_oauth_scopes:Ss =analytics_configuration:La ?analytics_configuration.role_arn ?analytics_configuration.user_data_shared:b ?auth_session_validity:n ?callback_urls:Ss !client_secret ?default_redirect_uri ?enable_propagate_additional_user_context_data:b ?enable_token_revocation:b ?explicit_auth_flows:Ss id ?id_token_validity:n ?logout_urls:Ss ?prevent_user_existence_errors ?read_attributes:Ss =refresh_token_rotation:La ?refresh_token_validity:n ?region ?supported_identity_providers:Ss =token_validity_units:La ?token_validity_units.access_token ?token_validity_units.id_token ?token_validity_units.refresh_token ?write_attributes:Ss
aws_cognito_user_pool_domain: ~ aws_account_id cloudfront_distribution cloudfront_distribution_arn cloudfront_distribution_zone_id id managed_login_version:n region s3_bucket version
aws_cognito_user_pool_ui_customization: ~ creation_date css_version id image_url last_modified_date region
aws_comprehend_document_classifier: ~ arn id ?input_data_config:La input_data_config.label_delimiter ?output_data_config:La output_data_config.output_s3_uri region =tags:Ms tags_all:Ms version_name version_name_prefix ?vpc_config:La
aws_comprehend_entity_recognizer: ~ arn id ?input_data_config:La region =tags:Ms tags_all:Ms version_name version_name_prefix ?vpc_config:La
aws_computeoptimizer_enrollment_status: id ?include_member_accounts:b number_of_member_accounts_opted_in:n ?region
aws_computeoptimizer_recommendation_preferences: =external_metrics_preference:La id ?look_back_period =preferred_resource:La ?region =scope:La =utilization_preference:La
aws_config_aggregate_authorization: ~ arn id =tags:Ms tags_all:Ms
aws_config_config_rule: ~ arn ?evaluation_mode:Sa evaluation_mode.mode id region rule_id ?scope:La ?source:La =tags:Ms tags_all:Ms
aws_config_configuration_aggregator: ~ ?account_aggregation_source:La arn id ?organization_aggregation_source:La region =tags:Ms tags_all:Ms
aws_config_configuration_recorder: ~ id ?recording_group:La ?recording_mode:La region
aws_config_configuration_recorder_status: ~ id region
aws_config_conformance_pack: ~ arn id ?input_parameter:Sa region
aws_config_delivery_channel: ~ id region ?snapshot_delivery_properties:La
aws_config_organization_conformance_pack: ~ arn =excluded_accounts:Ss id ?input_parameter:Sa region
aws_config_organization_custom_policy_rule: ~ arn =debug_log_delivery_accounts:Ss =excluded_accounts:Ss id region =resource_types_scope:Ss =trigger_types:Ss
aws_config_organization_custom_rule: ~ arn =excluded_accounts:Ss id region =resource_types_scope:Ss =trigger_types:Ss
aws_config_organization_managed_rule: ~ arn =excluded_accounts:Ss id region =resource_types_scope:Ss
aws_config_remediation_configuration: ~ arn ?execution_controls:La id ?parameter:La parameter.static_values:Ls region
aws_config_retention_configuration: id name ?region
aws_connect_bot_association: ~ id ?lex_bot:La lex_bot.lex_region region
aws_connect_contact_flow: ~ arn contact_flow_id content id region =tags:Ms tags_all:Ms
aws_connect_contact_flow_module: ~ arn contact_flow_module_id content id region =tags:Ms tags_all:Ms
aws_connect_hours_of_operation: ~ arn ?config:Sa hours_of_operation_id id region =tags:Ms tags_all:Ms
aws_connect_instance: ~ arn created_time id region service_role status =tags:Ms tags_all:Ms
aws_connect_instance_storage_config: ~ association_id id region ?storage_config:La
aws_connect_lambda_function_association: ~ id region
aws_connect_phone_number: ~ arn id phone_number region status:La =tags:Ms tags_all:Ms
aws_connect_phone_number_contact_flow_association: ?region
aws_connect_queue: ~ arn id ?outbound_caller_config:La queue_id =quick_connect_ids:Ss region status =tags:Ms tags_all:Ms
aws_connect_quick_connect: ~ arn id ?quick_connect_config:La quick_connect_id region =tags:Ms tags_all:Ms
aws_connect_routing_profile: ~ arn id ?media_concurrencies:Sa ?queue_configs:Sa queue_configs.queue_arn queue_configs.queue_name region routing_profile_id =tags:Ms tags_all:Ms
aws_connect_security_profile: ~ arn id organization_resource_id =permissions:Ss region security_profile_id =tags:Ms tags_all:Ms
aws_connect_user: ~ arn directory_user_id id ?identity_info:La =!password ?phone_config:La region =security_profile_ids:Ss =tags:Ms tags_all:Ms user_id
aws_connect_user_hierarchy_group: ~ arn hierarchy_group_id hierarchy_path:La id level_id region =tags:Ms tags_all:Ms
aws_connect_user_hierarchy_structure: ~ ?hierarchy_structure:La id region
aws_connect_vocabulary: ~ arn failure_reason id last_modified_time region state =tags:Ms tags_all:Ms vocabulary_id
aws_controltower_baseline: arn operation_identifier =parameters:La ?region =tags:Ms tags_all:Ms
aws_controltower_control: ~ arn id ?parameters:Sa region
aws_controltower_landing_zone: ~ arn drift_status:La id latest_available_version region =remediation_types:Ss =tags:Ms tags_all:Ms
aws_costoptimizationhub_enrollment_status: id ?include_member_accounts:b status
aws_costoptimizationhub_preferences: id ?member_account_discount_visibility ?savings_estimation_mode
aws_cur_report_definition: ~ =additional_artifacts:Ss =additional_schema_elements:Ss arn id =tags:Ms tags_all:Ms
aws_customer_gateway: ~ arn id region =tags:Ms tags_all:Ms
aws_customerprofiles_domain: ~ arn id ?matching:La region ?rule_based_matching:La rule_based_matching.status =tags:Ms tags_all:Ms
aws_customerprofiles_profile: ~ ?address:La =attributes:Ms ?billing_address:La id ?mailing_address:La region ?shipping_address:La
aws_dataexchange_data_set: ~ arn id region =tags:Ms tags_all:Ms
aws_dataexchange_event_action: =action:La arn created_at =event:La id ?region updated_at
aws_dataexchange_revision: ~ arn id region revision_id =tags:Ms tags_all:Ms
aws_dataexchange_revision_assets: arn =asset:Sa asset.arn asset.created_at asset.id asset.name asset.updated_at created_at ?finalized:b id ?region =tags:Ms tags_all:Ms updated_at
aws_datapipeline_pipeline: ~ id region =tags:Ms tags_all:Ms
aws_datapipeline_pipeline_definition: ~ id ?parameter_object:Sa ?parameter_value:Sa ?pipeline_object:Sa region
aws_datasync_agent: ~ activation_key arn id ip_address private_link_endpoint region =security_group_arns:Ss =subnet_arns:Ss =tags:Ms tags_all:Ms
aws_datasync_location_azure_blob: ~ =agent_arns:Ss arn id region ?sas_configuration:La subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_efs: ~ arn ?ec2_config:La id region =tags:Ms tags_all:Ms uri
aws_datasync_location_fsx_lustre_file_system: ~ arn creation_time id region =security_group_arns:Ss subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_fsx_ontap_file_system: ~ arn creation_time fsx_filesystem_arn id ?protocol:La region =security_group_arns:Ss subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_fsx_openzfs_file_system: ~ arn creation_time id ?protocol:La region =security_group_arns:Ss subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_fsx_windows_file_system: ~ arn creation_time id =!password region =security_group_arns:Ss subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_hdfs: ~ =agent_arns:Ss arn id ?name_node:Sa ?qop_configuration:La qop_configuration.data_transfer_protection qop_configuration.rpc_protection region =tags:Ms tags_all:Ms uri
aws_datasync_location_nfs: ~ arn id ?mount_options:La ?on_prem_config:La region =tags:Ms tags_all:Ms uri
aws_datasync_location_object_storage: ~ =agent_arns:Ss arn id region =!secret_key subdirectory =tags:Ms tags_all:Ms uri
aws_datasync_location_s3: ~ =agent_arns:Ss arn id region ?s3_config:La s3_storage_class =tags:Ms tags_all:Ms uri
aws_datasync_location_smb: ~ =agent_arns:Ss arn domain id ?mount_options:La =!password region =tags:Ms tags_all:Ms uri
aws_datasync_task: ~ arn ?excludes:La id ?includes:La ?options:La options.security_descriptor_copy_flags region ?schedule:La schedule.status =tags:Ms tags_all:Ms task_mode ?task_report_config:La
aws_datazone_asset_type: created_at created_by =forms_input:Sa ?region revision
aws_datazone_domain: arn ?domain_version id portal_url ?region root_domain_unit_id =single_sign_on:La ?single_sign_on.type =tags:Ms tags_all:Ms
aws_datazone_environment: ?account_identifier ?account_region ?blueprint_identifier created_at created_by =glossary_terms:Ls id last_deployment:La provider_environment provisioned_resources:La ?region =user_parameters:La
aws_datazone_environment_blueprint_configuration: =enabled_regions:Ls ?region =regional_parameters:MMs
aws_datazone_environment_profile: ?aws_account_id created_at created_by ?description id ?region updated_at =user_parameters:La
aws_datazone_form_type: created_at created_by imports:La =model:La origin_domain_id origin_project_id ?region revision ?status
aws_datazone_glossary: id ?region
aws_datazone_glossary_term: created_at created_by id ?region =term_relations:La
aws_datazone_project: created_at created_by failure_reasons:La =glossary_terms:Ls id last_updated_at project_status ?region
aws_datazone_user_profile: details:La id ?region ?status type ?user_type
aws_dax_cluster: ~ arn =availability_zones:Ss cluster_address configuration_endpoint id maintenance_window nodes:La parameter_group_name port:n region security_group_ids:Ss ?server_side_encryption:La subnet_group_name =tags:Ms tags_all:Ms
aws_dax_parameter_group: ~ id ?parameters:Sa region
aws_dax_subnet_group: ~ id region =subnet_ids:Ss vpc_id
aws_db_cluster_snapshot: ~ allocated_storage:n availability_zones:Ls db_cluster_snapshot_arn engine engine_version id kms_key_id license_model port:n region =shared_accounts:Ss snapshot_type source_db_cluster_snapshot_arn status storage_encrypted:b =tags:Ms tags_all:Ms vpc_id
aws_db_event_subscription: ~ arn customer_aws_id =event_categories:Ss id name name_prefix region =source_ids:Ss =tags:Ms tags_all:Ms
aws_db_instance: ~ address allocated_storage:n arn availability_zone backup_retention_period:n backup_target backup_window ?blue_green_update:La ca_cert_identifier character_set_name database_insights_mode db_name db_subnet_group_name =domain_dns_ips:Ls domain_fqdn =enabled_cloudwatch_logs_exports:Ss endpoint engine engine_lifecycle_support engine_version engine_version_actual hosted_zone_id id identifier identifier_prefix iops:n kms_key_id latest_restorable_time license_model listener_endpoint:La maintenance_window master_user_secret:La master_user_secret_kms_key_id monitoring_role_arn multi_az:b nchar_character_set_name network_type option_group_name parameter_group_name =!password =!password_wo performance_insights_kms_key_id performance_insights_retention_period:n port:n region replica_mode replicas:Ls resource_id ?restore_to_point_in_time:La ?s3_import:La snapshot_identifier status storage_throughput:n storage_type =tags:Ms tags_all:Ms timezone upgrade_rollout_order username vpc_security_group_ids:Ss
aws_db_instance_automated_backups_replication: ~ id kms_key_id region
aws_db_instance_role_association: ~ id region
aws_db_option_group: ~ arn id name name_prefix ?option:Sa region =tags:Ms tags_all:Ms
aws_db_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_db_proxy: ~ arn ?auth:Sa auth.client_password_auth_type default_auth_scheme endpoint endpoint_network_type id idle_client_timeout:n region =tags:Ms tags_all:Ms target_connection_network_type vpc_security_group_ids:Ss =vpc_subnet_ids:Ss
aws_db_proxy_default_target_group: ~ arn ?connection_pool_config:La id name region
aws_db_proxy_endpoint: ~ arn endpoint id is_default:b region =tags:Ms tags_all:Ms vpc_id vpc_security_group_ids:Ss =vpc_subnet_ids:Ss
aws_db_proxy_target: ~ endpoint id port:n rds_resource_id region target_arn tracked_cluster_id type
aws_db_snapshot: ~ allocated_storage:n availability_zone db_snapshot_arn encrypted:b engine engine_version id iops:n kms_key_id license_model option_group_name port:n region =shared_accounts:Ss snapshot_type source_db_snapshot_identifier source_region status storage_type =tags:Ms tags_all:Ms vpc_id
aws_db_snapshot_copy: ~ allocated_storage:n availability_zone db_snapshot_arn encrypted:b engine engine_version id iops:n license_model option_group_name port:n region =shared_accounts:Ss snapshot_type source_region storage_type =tags:Ms tags_all:Ms vpc_id
aws_db_subnet_group: ~ arn id name name_prefix region =subnet_ids:Ss supported_network_types:Ss =tags:Ms tags_all:Ms vpc_id
aws_default_network_acl: ~ arn ?egress:Sa id ?ingress:Sa owner_id region =subnet_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_default_route_table: ~ arn id owner_id =propagating_vgws:Ss region route:Sa =tags:Ms tags_all:Ms vpc_id
aws_default_security_group: ~ arn description egress:Sa id ingress:Sa name name_prefix owner_id region =tags:Ms tags_all:Ms vpc_id
aws_default_subnet: ~ arn availability_zone_id cidr_block enable_lni_at_device_index:n existing_default_subnet:b id ipv6_cidr_block ipv6_cidr_block_association_id outpost_arn owner_id private_dns_hostname_type_on_launch region =tags:Ms tags_all:Ms vpc_id
aws_default_vpc: ~ arn cidr_block default_network_acl_id default_route_table_id default_security_group_id dhcp_options_id enable_network_address_usage_metrics:b existing_default_vpc:b id instance_tenancy ipv6_association_id ipv6_cidr_block ipv6_cidr_block_network_border_group main_route_table_id owner_id region =tags:Ms tags_all:Ms
aws_default_vpc_dhcp_options: ~ arn domain_name domain_name_servers id ipv6_address_preferred_lease_time netbios_name_servers netbios_node_type ntp_servers owner_id region =tags:Ms tags_all:Ms
aws_detective_graph: ~ created_time graph_arn id region =tags:Ms tags_all:Ms
aws_detective_invitation_accepter: ~ id region
aws_detective_member: ~ administrator_id disabled_reason id invited_time region status updated_time volume_usage_in_bytes
aws_detective_organization_admin_account: ~ id region
aws_detective_organization_configuration: ~ id region
aws_devicefarm_device_pool: ~ arn id region ?rule:Sa =tags:Ms tags_all:Ms type
aws_devicefarm_instance_profile: ~ arn =exclude_app_packages_from_cleanup:Ss id region =tags:Ms tags_all:Ms
aws_devicefarm_network_profile: ~ arn id region =tags:Ms tags_all:Ms
aws_devicefarm_project: ~ arn id region =tags:Ms tags_all:Ms
aws_devicefarm_test_grid_project: ~ arn id region =tags:Ms tags_all:Ms ?vpc_config:La
aws_devicefarm_upload: ~ arn category id metadata region url
aws_devopsguru_event_sources_config: =event_sources:La id ?region
aws_devopsguru_notification_channel: =filters:La id ?region =sns:La
aws_devopsguru_resource_collection: =cloudformation:La id ?region =tags:La
aws_devopsguru_service_integration: id =kms_server_side_encryption:La ?kms_server_side_encryption.kms_key_id ?kms_server_side_encryption.opt_in_status ?kms_server_side_encryption.type =logs_anomaly_detection:La ?logs_anomaly_detection.opt_in_status =ops_center:La ?ops_center.opt_in_status ?region
aws_directory_service_conditional_forwarder: ~ =dns_ips:Ls id region
aws_directory_service_directory: ~ access_url alias ?connect_settings:La connect_settings.availability_zones:Ss connect_settings.connect_ips:Ss desired_number_of_domain_controllers:n dns_ip_addresses:Ss edition id =!password region security_group_id short_name size =tags:Ms tags_all:Ms ?vpc_settings:La vpc_settings.availability_zones:Ss
aws_directory_service_log_subscription: ~ id region
aws_directory_service_radius_settings: ~ id =radius_servers:Ss region =!shared_secret
aws_directory_service_region: ~ desired_number_of_domain_controllers:n id region =tags:Ms tags_all:Ms ?vpc_settings:La
aws_directory_service_shared_directory: ~ id =!notes region shared_directory_id ?target:La
aws_directory_service_shared_directory_accepter: ~ id method notes owner_account_id owner_directory_id region
aws_directory_service_trust: =conditional_forwarder_ip_addrs:Ss created_date_time ?delete_associated_conditional_forwarder:b id last_updated_date_time ?region ?selective_auth state_last_updated_date_time trust_state trust_state_reason ?trust_type
aws_dlm_lifecycle_policy: ~ arn id ?policy_details:La policy_details.policy_language policy_details.resource_locations:Ls region =tags:Ms tags_all:Ms
aws_dms_certificate: ~ certificate_arn =!certificate_pem =!certificate_wallet id region =tags:Ms tags_all:Ms
aws_dms_endpoint: ~ certificate_arn ?elasticsearch_settings:La endpoint_arn extra_connection_attributes id ?kafka_settings:La =!kafka_settings.sasl_password =!kafka_settings.ssl_client_key_password ?kinesis_settings:La kms_key_arn ?mongodb_settings:La ?mysql_settings:La mysql_settings.after_connect_script mysql_settings.authentication_method mysql_settings.clean_source_metadata_on_mismatch:b mysql_settings.events_poll_interval:n mysql_settings.execute_timeout:n mysql_settings.max_file_size:n mysql_settings.parallel_load_threads:n mysql_settings.server_timezone mysql_settings.service_access_role_arn mysql_settings.target_db_type ?oracle_settings:La oracle_settings.access_alternate_directly:b oracle_settings.add_supplemental_logging:b oracle_settings.additional_archived_log_dest_id:n oracle_settings.allow_selected_nested_tables:b oracle_settings.archived_log_dest_id:n oracle_settings.archived_logs_only:b !oracle_settings.asm_password oracle_settings.asm_server oracle_settings.asm_user oracle_settings.authentication_method oracle_settings.char_length_semantics oracle_settings.convert_timestamp_with_zone_to_utc:b oracle_settings.direct_path_no_log:b oracle_settings.direct_path_parallel_load:b oracle_settings.enable_homogenous_tablespace:b oracle_settings.extra_archived_log_dest_ids:Ln oracle_settings.fail_task_on_lob_truncation:b oracle_settings.number_datatype_scale:n oracle_settings.open_transaction_window:n oracle_settings.oracle_path_prefix oracle_settings.parallel_asm_read_threads:n oracle_settings.read_ahead_blocks:n oracle_settings.read_table_space_name:b oracle_settings.replace_path_prefix:b oracle_settings.retry_interval:n oracle_settings.secrets_manager_oracle_asm_access_role_arn oracle_settings.secrets_manager_oracle_asm_secret_id !oracle_settings.security_db_encryption oracle_settings.security_db_encryption_name oracle_settings.spatial_data_option_to_geo_json_function_name oracle_settings.standby_delay_time:n oracle_settings.trim_space_in_char:b oracle_settings.use_alternate_folder_for_online:b oracle_settings.use_bfile:b oracle_settings.use_direct_path_full_load:b oracle_settings.use_logminer_reader:b oracle_settings.use_path_prefix =!password ?postgres_settings:La postgres_settings.authentication_method ?redis_settings:La =!redis_settings.auth_password ?redshift_settings:La region ?s3_settings:La ssl_mode =tags:Ms tags_all:Ms
aws_dms_event_subscription: ~ arn =event_categories:Ss id region =source_ids:Ss =tags:Ms tags_all:Ms
aws_dms_replication_config: ~ arn ?compute_config:La compute_config.availability_zone compute_config.kms_key_id compute_config.multi_az:b compute_config.preferred_maintenance_window compute_config.vpc_security_group_ids:Ss id region replication_settings resource_identifier =tags:Ms tags_all:Ms
aws_dms_replication_instance: ~ allocated_storage:n auto_minor_version_upgrade:b availability_zone engine_version id ?kerberos_authentication_settings:La kms_key_arn multi_az:b network_type preferred_maintenance_window publicly_accessible:b region replication_instance_arn replication_instance_private_ips:Ls replication_instance_public_ips:Ls replication_subnet_group_id =tags:Ms tags_all:Ms vpc_security_group_ids:Ss
aws_dms_replication_subnet_group: ~ id region replication_subnet_group_arn =subnet_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_dms_replication_task: ~ cdc_start_position id region replication_task_arn replication_task_settings status =tags:Ms tags_all:Ms
aws_dms_s3_endpoint: ~ certificate_arn endpoint_arn engine_display_name external_id id kms_key_arn region ssl_mode status =tags:Ms tags_all:Ms
aws_docdb_cluster: ~ arn availability_zones:Ss cluster_identifier cluster_identifier_prefix cluster_members:Ss cluster_resource_id db_cluster_parameter_group_name db_subnet_group_name =enabled_cloudwatch_logs_exports:Ls endpoint engine_version hosted_zone_id id kms_key_id =!master_password master_user_secret:La master_username network_type preferred_backup_window preferred_maintenance_window reader_endpoint region ?restore_to_point_in_time:La ?serverless_v2_scaling_configuration:La =tags:Ms tags_all:Ms vpc_security_group_ids:Ss
aws_docdb_cluster_instance: ~ arn availability_zone ca_cert_identifier db_subnet_group_name dbi_resource_id endpoint engine_version id identifier identifier_prefix kms_key_id performance_insights_kms_key_id port:n preferred_backup_window preferred_maintenance_window publicly_accessible:b region storage_encrypted:b =tags:Ms tags_all:Ms writer:b
aws_docdb_cluster_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_docdb_cluster_snapshot: ~ availability_zones:Ls db_cluster_snapshot_arn engine engine_version id kms_key_id port:n region snapshot_type source_db_cluster_snapshot_arn status storage_encrypted:b vpc_id
aws_docdb_event_subscription: ~ arn customer_aws_id =event_categories:Ss id name name_prefix region =source_ids:Ss =tags:Ms tags_all:Ms
aws_docdb_global_cluster: ~ arn engine engine_version global_cluster_members:Sa global_cluster_resource_id id region source_db_cluster_identifier status storage_encrypted:b
aws_docdb_subnet_group: ~ arn id name name_prefix region =subnet_ids:Ss supported_network_types:Ss =tags:Ms tags_all:Ms
aws_docdbelastic_cluster: =!admin_user_password arn ?backup_retention_period:n endpoint id ?kms_key_id ?preferred_backup_window ?preferred_maintenance_window ?region ?shard_instance_count:n ?subnet_ids:Ss =tags:Ms tags_all:Ms ?vpc_security_group_ids:Ss
aws_drs_replication_configuration_template: arn ?auto_replicate_new_disks:b id =pit_policy:La ?region =replication_servers_security_groups_ids:Ls =staging_area_tags:Ms =tags:Ms tags_all:Ms
aws_dsql_cluster: arn ?deletion_protection_enabled:b encryption_details:La ?force_destroy:b identifier ?kms_encryption_key =multi_region_properties:La ?multi_region_properties.clusters:Ss ?region =tags:Ms tags_all:Ms vpc_endpoint_service_name
aws_dsql_cluster_peering: =clusters:Ss ?region
aws_dx_bgp_peer: ~ amazon_address aws_device bgp_auth_key bgp_peer_id bgp_status customer_address id region
aws_dx_connection: ~ arn aws_device encryption_mode has_logical_redundancy id jumbo_frame_capable:b macsec_capable:b owner_account_id partner_name port_encryption_status provider_name region =tags:Ms tags_all:Ms vlan_id:n
aws_dx_connection_association: ~ id region
aws_dx_connection_confirmation: ~ id region
aws_dx_gateway: ~ arn id owner_account_id =tags:Ms tags_all:Ms
aws_dx_gateway_association: ~ allowed_prefixes:Ss associated_gateway_id associated_gateway_owner_account_id associated_gateway_type dx_gateway_association_id dx_gateway_owner_account_id id region transit_gateway_attachment_id
aws_dx_gateway_association_proposal: ~ allowed_prefixes:Ss associated_gateway_owner_account_id associated_gateway_type id region
aws_dx_hosted_connection: ~ aws_device connection_region has_logical_redundancy id jumbo_frame_capable:b lag_id loa_issue_time location partner_name provider_name region state
aws_dx_hosted_private_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id jumbo_frame_capable:b region
aws_dx_hosted_private_virtual_interface_accepter: ~ arn id region =tags:Ms tags_all:Ms
aws_dx_hosted_public_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id region =route_filter_prefixes:Ss
aws_dx_hosted_public_virtual_interface_accepter: ~ arn id region =tags:Ms tags_all:Ms
aws_dx_hosted_transit_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id jumbo_frame_capable:b region
aws_dx_hosted_transit_virtual_interface_accepter: ~ arn id region =tags:Ms tags_all:Ms
aws_dx_lag: ~ arn has_logical_redundancy id jumbo_frame_capable:b owner_account_id provider_name region =tags:Ms tags_all:Ms
aws_dx_macsec_key_association: ~ ckn id region secret_arn start_on state
aws_dx_private_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id jumbo_frame_capable:b region =tags:Ms tags_all:Ms
aws_dx_public_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id region =route_filter_prefixes:Ss =tags:Ms tags_all:Ms
aws_dx_transit_virtual_interface: ~ amazon_address amazon_side_asn arn aws_device bgp_auth_key customer_address id jumbo_frame_capable:b region =tags:Ms tags_all:Ms
aws_dynamodb_contributor_insights: ~ id mode region
aws_dynamodb_global_secondary_index: arn =key_schema:La =on_demand_throughput:La ?on_demand_throughput.max_read_request_units:n ?on_demand_throughput.max_write_request_units:n =projection:La =provisioned_throughput:La ?provisioned_throughput.read_capacity_units:n ?provisioned_throughput.write_capacity_units:n ?region ?warm_throughput:a
aws_dynamodb_global_table: ~ arn id region ?replica:Sa
aws_dynamodb_kinesis_streaming_destination: ~ approximate_creation_date_time_precision id region
aws_dynamodb_resource_policy: ?confirm_remove_self_resource_access:b id ?region revision_id
aws_dynamodb_table: ~ arn ?attribute:Sa ?global_secondary_index:Sa ?global_secondary_index.hash_key global_secondary_index.read_capacity:n global_secondary_index.write_capacity:n ?global_table_witness:La global_table_witness.region_name hash_key id ?import_table:La ?local_secondary_index:Sa ?on_demand_throughput:La on_demand_throughput.max_read_request_units:n on_demand_throughput.max_write_request_units:n ?point_in_time_recovery:La point_in_time_recovery.recovery_period_in_days:n read_capacity:n region ?replica:Sa replica.arn replica.deletion_protection_enabled:b replica.kms_key_arn replica.stream_arn replica.stream_label ?server_side_encryption:La server_side_encryption.kms_key_arn stream_arn stream_label stream_view_type =tags:Ms tags_all:Ms ?ttl:La ?warm_throughput:La warm_throughput.read_units_per_second:n warm_throughput.write_units_per_second:n write_capacity:n
aws_dynamodb_table_export: ~ arn billed_size_in_bytes:n end_time export_status export_time export_type id ?incremental_export_specification:La incremental_export_specification.export_from_time incremental_export_specification.export_to_time incremental_export_specification.export_view_type item_count:n manifest_files_s3_key region s3_bucket_owner s3_prefix s3_sse_algorithm start_time
aws_dynamodb_table_item: ~ id region
aws_dynamodb_table_replica: ~ arn deletion_protection_enabled:b id kms_key_arn region =tags:Ms tags_all:Ms
aws_dynamodb_tag: ~ id region
aws_ebs_default_kms_key: ~ id region
aws_ebs_encryption_by_default: ~ id region
aws_ebs_fast_snapshot_restore: id ?region state
aws_ebs_snapshot: ~ arn data_encryption_key_id encrypted:b id kms_key_id owner_alias owner_id region storage_tier =tags:Ms tags_all:Ms volume_size:n
aws_ebs_snapshot_block_public_access: ~ id region
aws_ebs_snapshot_copy: ~ arn data_encryption_key_id id outpost_arn owner_alias owner_id region storage_tier =tags:Ms tags_all:Ms volume_id volume_size:n
aws_ebs_snapshot_import: ~ arn ?client_data:La client_data.upload_end client_data.upload_size:n client_data.upload_start data_encryption_key_id description ?disk_container:La id outpost_arn owner_alias owner_id region storage_tier =tags:Ms tags_all:Ms volume_id volume_size:n
aws_ebs_volume: ~ arn create_time encrypted:b id iops:n kms_key_id region size:n snapshot_id =tags:Ms tags_all:Ms throughput:n type
aws_ebs_volume_copy: arn availability_zone id ?iops:n ?region ?size:n =tags:Ms tags_all:Ms ?throughput:n ?volume_type
aws_ec2_allowed_images_settings: =image_criterion:La ?region
aws_ec2_availability_zone_group: ~ id region
aws_ec2_capacity_block_reservation: arn availability_zone created_date ebs_optimized:b end_date end_date_type id instance_count:n instance_type outpost_arn placement_group_arn ?region reservation_type start_date =tags:Ms tags_all:Ms tenancy
aws_ec2_capacity_reservation: ~ arn id owner_id region =tags:Ms tags_all:Ms
aws_ec2_carrier_gateway: ~ arn id owner_id region =tags:Ms tags_all:Ms
aws_ec2_client_vpn_authorization_rule: ~ id region
aws_ec2_client_vpn_endpoint: ~ arn ?authentication_options:Sa ?client_connect_options:La client_connect_options.enabled:b client_connect_options.lambda_function_arn ?client_login_banner_options:La client_login_banner_options.banner_text client_login_banner_options.enabled:b ?client_route_enforcement_options:La client_route_enforcement_options.enforced:b ?connection_log_options:La connection_log_options.cloudwatch_log_stream disconnect_on_session_timeout:b dns_name =dns_servers:Ls endpoint_ip_address_type id region security_group_ids:Ss self_service_portal_url =tags:Ms tags_all:Ms traffic_ip_address_type ?transit_gateway_configuration:La transit_gateway_configuration.availability_zone_ids:Ss transit_gateway_configuration.transit_gateway_attachment_id vpc_id
aws_ec2_client_vpn_network_association: ~ association_id id region vpc_id
aws_ec2_client_vpn_route: ~ id origin region type
aws_ec2_default_credit_specification: ?region
aws_ec2_fleet: ~ arn ?fleet_instance_set:La fleet_instance_set.instance_ids:Ls fleet_instance_set.instance_type fleet_instance_set.lifecycle fleet_instance_set.platform fleet_state fulfilled_capacity:n fulfilled_on_demand_capacity:n id ?launch_template_config:La ?on_demand_options:La region ?spot_options:La =tags:Ms tags_all:Ms ?target_capacity_specification:La
aws_ec2_host: ~ arn asset_id id owner_id region =tags:Ms tags_all:Ms
aws_ec2_image_block_public_access: ~ id region
aws_ec2_instance_connect_endpoint: arn availability_zone dns_name fips_dns_name id ?ip_address_type network_interface_ids:Ls owner_id ?preserve_client_ip:b ?region ?security_group_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_ec2_instance_metadata_defaults: ?http_endpoint ?http_put_response_hop_limit:n ?http_tokens id ?instance_metadata_tags ?region
aws_ec2_instance_state: ~ id region
aws_ec2_local_gateway_route: ~ id region
aws_ec2_local_gateway_route_table_vpc_association: ~ id local_gateway_id region =tags:Ms tags_all:Ms
aws_ec2_managed_prefix_list: ~ arn ?entry:Sa id owner_id region =tags:Ms tags_all:Ms version:n
aws_ec2_managed_prefix_list_entry: ~ id region
aws_ec2_network_insights_access_scope: arn =exclude_paths:La id =match_paths:La ?region =tags:Ms tags_all:Ms
aws_ec2_network_insights_analysis: ~ alternate_path_hints:La arn explanations:La =filter_in_arns:Ss forward_path_components:La id path_found:b region return_path_components:La start_date status status_message =tags:Ms tags_all:Ms warning_message
aws_ec2_network_insights_path: ~ arn destination_arn ?filter_at_destination:La ?filter_at_source:La id region source_arn =tags:Ms tags_all:Ms
aws_ec2_secondary_network: arn id ipv4_cidr_block_associations:La owner_id ?region secondary_network_id state =tags:Ms tags_all:Ms
aws_ec2_secondary_subnet: arn ?availability_zone ?availability_zone_id id ipv4_cidr_block_associations:La owner_id ?region secondary_network_type secondary_subnet_id state =tags:Ms tags_all:Ms
aws_ec2_serial_console_access: ~ id region
aws_ec2_subnet_cidr_reservation: ~ id owner_id region
aws_ec2_tag: ~ id region
aws_ec2_traffic_mirror_filter: ~ arn id =network_services:Ss region =tags:Ms tags_all:Ms
aws_ec2_traffic_mirror_filter_rule: ~ arn ?destination_port_range:La id region ?source_port_range:La
aws_ec2_traffic_mirror_session: ~ arn id owner_id packet_length:n region =tags:Ms tags_all:Ms virtual_network_id:n
aws_ec2_traffic_mirror_target: ~ arn id owner_id region =tags:Ms tags_all:Ms
aws_ec2_transit_gateway: ~ arn association_default_route_table_id encryption_support id owner_id propagation_default_route_table_id region =tags:Ms tags_all:Ms =transit_gateway_cidr_blocks:Ss
aws_ec2_transit_gateway_connect: ~ id region =tags:Ms tags_all:Ms
aws_ec2_transit_gateway_connect_peer: ~ arn bgp_asn bgp_peer_address bgp_transit_gateway_addresses:Ss id =inside_cidr_blocks:Ss region =tags:Ms tags_all:Ms transit_gateway_address
aws_ec2_transit_gateway_default_route_table_association: id original_default_route_table_id ?region
aws_ec2_transit_gateway_default_route_table_propagation: id original_default_route_table_id ?region
aws_ec2_transit_gateway_metering_policy: arn =middlebox_attachment_ids:Ss ?region =tags:Ms tags_all:Ms transit_gateway_metering_policy_id
aws_ec2_transit_gateway_metering_policy_entry: ?region
aws_ec2_transit_gateway_multicast_domain: ~ arn id owner_id region =tags:Ms tags_all:Ms
aws_ec2_transit_gateway_multicast_domain_association: ~ id region
aws_ec2_transit_gateway_multicast_group_member: ~ id region
aws_ec2_transit_gateway_multicast_group_source: ~ id region
aws_ec2_transit_gateway_peering_attachment: ~ arn id ?options:La peer_account_id region state =tags:Ms tags_all:Ms
aws_ec2_transit_gateway_peering_attachment_accepter: ~ id peer_account_id peer_region peer_transit_gateway_id region =tags:Ms tags_all:Ms transit_gateway_id
aws_ec2_transit_gateway_policy_table: ~ arn id region state =tags:Ms tags_all:Ms
aws_ec2_transit_gateway_policy_table_association: ~ id region resource_id resource_type
aws_ec2_transit_gateway_prefix_list_reference: ~ id prefix_list_owner_id region
aws_ec2_transit_gateway_route: ~ id region
aws_ec2_transit_gateway_route_table: ~ arn default_association_route_table:b default_propagation_route_table:b id region =tags:Ms tags_all:Ms
aws_ec2_transit_gateway_route_table_association: ~ id region resource_id resource_type
aws_ec2_transit_gateway_route_table_propagation: ~ id region resource_id resource_type
aws_ec2_transit_gateway_vpc_attachment: ~ arn id region security_group_referencing_support =subnet_ids:Ss =tags:Ms tags_all:Ms transit_gateway_default_route_table_association:b transit_gateway_default_route_table_propagation:b vpc_owner_id
aws_ec2_transit_gateway_vpc_attachment_accepter: ~ appliance_mode_support dns_support id ipv6_support region security_group_referencing_support subnet_ids:Ss =tags:Ms tags_all:Ms transit_gateway_id vpc_id vpc_owner_id
aws_ecr_account_setting: ?region
aws_ecr_lifecycle_policy: ~ id region registry_id
aws_ecr_pull_through_cache_rule: ~ id region registry_id
aws_ecr_pull_time_update_exclusion: ?region
aws_ecr_registry_policy: ~ id region registry_id
aws_ecr_registry_scanning_configuration: ~ id region registry_id ?rule:Sa
aws_ecr_replication_configuration: ~ id region registry_id ?replication_configuration:La
aws_ecr_repository: ~ arn ?encryption_configuration:La encryption_configuration.kms_key id ?image_scanning_configuration:La ?image_tag_mutability_exclusion_filter:La region registry_id repository_url =tags:Ms tags_all:Ms
aws_ecr_repository_creation_template: ~ =applied_for:Ss ?encryption_configuration:La encryption_configuration.kms_key id ?image_tag_mutability_exclusion_filter:La region registry_id =resource_tags:Ms
aws_ecr_repository_policy: ~ id region registry_id
aws_ecrpublic_repository: ~ arn ?catalog_data:La catalog_data.logo_image_blob id region registry_id repository_uri =tags:Ms tags_all:Ms
aws_ecrpublic_repository_policy: ~ id region registry_id
aws_ecs_account_setting_default: ~ id principal_arn region
aws_ecs_capacity_provider: ~ arn ?auto_scaling_group_provider:La auto_scaling_group_provider.managed_draining auto_scaling_group_provider.managed_termination_protection id ?managed_instances_provider:La region =tags:Ms tags_all:Ms
aws_ecs_cluster: ~ arn ?configuration:La id region ?service_connect_defaults:La ?setting:Sa =tags:Ms tags_all:Ms
aws_ecs_cluster_capacity_providers: ~ =capacity_providers:Ss ?default_capacity_provider_strategy:Sa id region
aws_ecs_express_gateway_service: ?cluster ?cpu current_deployment ?health_check_path ingress_paths:La ?memory ?network_configuration:La =primary_container:La ?primary_container.aws_logs_configuration:La ?primary_container.container_port:n ?region ?scaling_target:La service_arn ?service_name service_revision_arn =tags:Ms tags_all:Ms ?wait_for_steady_state:b
aws_ecs_service: ~ ?alarms:La arn ?availability_zone_rebalancing ?capacity_provider_strategy:Sa cluster ?deployment_circuit_breaker:La ?deployment_configuration:La deployment_configuration.bake_time_in_minutes deployment_configuration.strategy ?deployment_controller:La iam_role id launch_type ?load_balancer:Sa ?network_configuration:La ?ordered_placement_strategy:La ?placement_constraints:Sa platform_version region ?service_connect_configuration:La service_connect_configuration.namespace ?service_registries:La =tags:Ms tags_all:Ms triggers:Ms ?volume_configuration:La ?vpc_lattice_configurations:Sa
aws_ecs_tag: ~ id region
aws_ecs_task_definition: ~ arn arn_without_revision enable_fault_injection:b ?ephemeral_storage:La id ?inference_accelerator:Sa network_mode ?placement_constraints:Sa ?proxy_configuration:La region =requires_compatibilities:Ss revision:n ?runtime_platform:La =tags:Ms tags_all:Ms ?volume:Sa volume.configure_at_launch:b
aws_ecs_task_set: ~ arn ?capacity_provider_strategy:Sa external_id id launch_type ?load_balancer:Sa ?network_configuration:La platform_version region ?scale:La ?service_registries:La stability_status status =tags:Ms tags_all:Ms task_set_id
aws_efs_access_point: ~ arn file_system_arn id owner_id ?posix_user:La region ?root_directory:La root_directory.path =tags:Ms tags_all:Ms
aws_efs_backup_policy: ~ ?backup_policy:La id region
aws_efs_file_system: ~ arn availability_zone_id availability_zone_name creation_token dns_name encrypted:b id kms_key_id ?lifecycle_policy:La name number_of_mount_targets:n owner_id performance_mode ?protection:La protection.replication_overwrite region size_in_bytes:La =tags:Ms tags_all:Ms
aws_efs_file_system_policy: ~ id region
aws_efs_mount_target: ~ availability_zone_id availability_zone_name dns_name file_system_arn id ip_address ip_address_type ipv6_address mount_target_dns_name network_interface_id owner_id region security_groups:Ss
aws_efs_replication_configuration: ~ creation_time ?destination:La destination.file_system_id destination.region destination.status id original_source_file_system_arn region source_file_system_arn source_file_system_region
aws_egress_only_internet_gateway: ~ id region =tags:Ms tags_all:Ms
aws_eip: ~ allocation_id arn association_id carrier_ip customer_owned_ip domain id instance ipam_pool_id network_border_group network_interface private_dns private_ip ptr_record public_dns public_ip public_ipv4_pool region =tags:Ms tags_all:Ms vpc:b
aws_eip_association: ~ allocation_id id instance_id network_interface_id private_ip_address public_ip region
aws_eip_domain_name: id ptr_record ?region
aws_eks_access_entry: ~ access_entry_arn created_at id kubernetes_groups:Ss modified_at region =tags:Ms tags_all:Ms user_name
aws_eks_access_policy_association: ~ ?access_scope:La associated_at id modified_at region
aws_eks_addon: ~ addon_version arn configuration_values created_at id modified_at ?namespace_config:La namespace_config.namespace ?pod_identity_association:Sa region =tags:Ms tags_all:Ms
aws_eks_capability: arn =configuration:La ?region =tags:Ms tags_all:Ms version
aws_eks_cluster: ~ ?access_config:La access_config.authentication_mode arn certificate_authority:La cluster_id ?compute_config:La ?compute_config.enabled:b ?control_plane_scaling_config:La control_plane_scaling_config.tier created_at deletion_protection:b =enabled_cluster_log_types:Ss ?encryption_config:La endpoint id identity:La ?kubernetes_network_config:La kubernetes_network_config.ip_family kubernetes_network_config.service_ipv4_cidr kubernetes_network_config.service_ipv6_cidr ?outpost_config:La platform_version region ?remote_network_config:La status ?storage_config:La =tags:Ms tags_all:Ms ?upgrade_policy:La upgrade_policy.support_type version ?vpc_config:La vpc_config.cluster_security_group_id vpc_config.public_access_cidrs:Ss vpc_config.vpc_id ?zonal_shift_config:La
aws_eks_fargate_profile: ~ arn id region ?selector:Sa status =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_eks_identity_provider_config: ~ arn id identity_provider_config_name ?oidc:La region status =tags:Ms tags_all:Ms
aws_eks_node_group: ~ ami_type arn capacity_type disk_size:n id instance_types:Ls =labels:Ms ?launch_template:La launch_template.id launch_template.name node_group_name node_group_name_prefix ?node_repair_config:La region release_version ?remote_access:La resources:La ?scaling_config:La status =subnet_ids:Ss =tags:Ms tags_all:Ms ?taint:Sa ?update_config:La version
aws_eks_pod_identity_association: association_arn association_id ?disable_session_tags:b external_id id ?region =tags:Ms tags_all:Ms
aws_elastic_beanstalk_application: ~ ?appversion_lifecycle:La arn id region =tags:Ms tags_all:Ms
aws_elastic_beanstalk_application_version: ~ arn id region =tags:Ms tags_all:Ms
aws_elastic_beanstalk_configuration_template: ~ id region ?setting:Sa
aws_elastic_beanstalk_environment: ~ all_settings:Sa arn autoscaling_groups:Ls cname cname_prefix endpoint_url id instances:Ls launch_configurations:Ls load_balancers:Ls platform_arn queues:Ls region ?setting:Sa solution_stack_name =tags:Ms tags_all:Ms triggers:Ls version_label
aws_elasticache_cluster: ~ apply_immediately:b arn availability_zone az_mode cache_nodes:La cluster_address configuration_endpoint engine engine_version engine_version_actual id ip_discovery ?log_delivery_configuration:Sa maintenance_window network_type node_type num_cache_nodes:n parameter_group_name port:n =preferred_availability_zones:Ls preferred_outpost_arn region replication_group_id security_group_ids:Ss =snapshot_arns:Ls snapshot_window subnet_group_name =tags:Ms tags_all:Ms transit_encryption_enabled:b
aws_elasticache_global_replication_group: ~ arn at_rest_encryption_enabled:b auth_token_enabled:b automatic_failover_enabled:b cache_node_type cluster_enabled:b engine engine_version engine_version_actual global_node_groups:Sa global_replication_group_id id num_node_groups:n region transit_encryption_enabled:b
aws_elasticache_parameter_group: ~ arn id ?parameter:Sa region =tags:Ms tags_all:Ms
aws_elasticache_replication_group: ~ apply_immediately:b arn at_rest_encryption_enabled =!auth_token auto_minor_version_upgrade cluster_enabled:b cluster_mode configuration_endpoint_address data_tiering_enabled:b ?engine engine_version engine_version_actual global_replication_group_id id ip_discovery ?log_delivery_configuration:Sa maintenance_window member_clusters:Ss network_type ?node_group_configuration:Sa node_group_configuration.primary_availability_zone node_group_configuration.primary_outpost_arn node_group_configuration.replica_availability_zones:Ls node_group_configuration.replica_outpost_arns:Ls node_type num_cache_clusters:n num_node_groups:n parameter_group_name =preferred_cache_cluster_azs:Ls primary_endpoint_address reader_endpoint_address region replicas_per_node_group:n security_group_ids:Ss security_group_names:Ss =snapshot_arns:Ss snapshot_window subnet_group_name =tags:Ms tags_all:Ms transit_encryption_enabled:b transit_encryption_mode =user_group_ids:Ss
aws_elasticache_reserved_cache_node: ~ arn cache_node_count:n cache_node_type duration fixed_price:n id offering_type product_description recurring_charges:La region start_time state =tags:Ms tags_all:Ms usage_price:n
aws_elasticache_serverless_cache: arn =cache_usage_limits:La create_time ?daily_snapshot_time ?description endpoint:La full_engine_version id ?major_engine_version reader_endpoint:La ?region ?security_group_ids:Ss =snapshot_arns_to_restore:Ls ?snapshot_retention_limit:n status ?subnet_ids:Ss =tags:Ms tags_all:Ms
aws_elasticache_subnet_group: ~ arn id region =subnet_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_elasticache_user: ~ arn ?authentication_mode:La authentication_mode.password_count:n =!authentication_mode.passwords:Ss id =!passwords:Ss =!passwords_wo region =tags:Ms tags_all:Ms
aws_elasticache_user_group: ~ arn id region =tags:Ms tags_all:Ms =user_ids:Ss
aws_elasticache_user_group_association: ~ id region
aws_elasticsearch_domain: ~ access_policies advanced_options:Ms ?advanced_security_options:La arn ?auto_tune_options:La auto_tune_options.rollback_on_disable ?cluster_config:La ?cognito_options:La ?domain_endpoint_options:La domain_endpoint_options.tls_security_policy domain_id ?ebs_options:La ebs_options.iops:n ebs_options.throughput:n ebs_options.volume_type ?encrypt_at_rest:La encrypt_at_rest.kms_key_id endpoint id kibana_endpoint ?log_publishing_options:Sa ?node_to_node_encryption:La region ?snapshot_options:La =tags:Ms tags_all:Ms ?vpc_options:La vpc_options.availability_zones:Ss vpc_options.vpc_id
aws_elasticsearch_domain_policy: ~ id region
aws_elasticsearch_domain_saml_options: ~ id region ?saml_options:La =!saml_options.master_user_name
aws_elasticsearch_vpc_endpoint: ~ endpoint id region ?vpc_options:La vpc_options.availability_zones:Ss vpc_options.security_group_ids:Ss vpc_options.vpc_id
aws_elastictranscoder_pipeline: ~ arn ?content_config:La content_config.bucket ?content_config_permissions:Sa id name ?notifications:La output_bucket region ?thumbnail_config:La thumbnail_config.bucket ?thumbnail_config_permissions:Sa
aws_elastictranscoder_preset: ~ arn ?audio:La audio.bit_rate ?audio_codec_options:La audio_codec_options.bit_depth audio_codec_options.bit_order audio_codec_options.profile audio_codec_options.signed id name region ?thumbnails:La type ?video:La video.bit_rate video.max_frame_rate =video_codec_options:Ms ?video_watermarks:Sa
aws_elb: ~ ?access_logs:La arn availability_zones:Ss dns_name ?health_check:La id instances:Ss internal:b ?listener:Sa name name_prefix region security_groups:Ss source_security_group source_security_group_id subnets:Ss =tags:Ms tags_all:Ms zone_id
aws_elb_attachment: ~ id region
aws_emr_block_public_access_configuration: ~ id ?permitted_public_security_group_rule_range:La region
aws_emr_cluster: ~ =applications:Ss arn ?auto_termination_policy:La ?bootstrap_action:La cluster_state ?core_instance_fleet:La core_instance_fleet.id core_instance_fleet.provisioned_on_demand_capacity:n core_instance_fleet.provisioned_spot_capacity:n ?core_instance_group:La core_instance_group.id ?ec2_attributes:La ec2_attributes.emr_managed_master_security_group ec2_attributes.emr_managed_slave_security_group ec2_attributes.service_access_security_group ec2_attributes.subnet_id ec2_attributes.subnet_ids:Ss id keep_job_flow_alive_when_no_steps:b ?kerberos_attributes:La =!kerberos_attributes.ad_domain_join_password =!kerberos_attributes.cross_realm_trust_principal_password =!kerberos_attributes.kdc_admin_password =list_steps_states:Ss ?master_instance_fleet:La master_instance_fleet.id master_instance_fleet.provisioned_on_demand_capacity:n master_instance_fleet.provisioned_spot_capacity:n ?master_instance_group:La master_instance_group.id master_public_dns =placement_group_config:La region scale_down_behavior step:La =tags:Ms tags_all:Ms termination_protection:b
aws_emr_instance_fleet: ~ id ?instance_type_configs:Sa ?launch_specifications:La provisioned_on_demand_capacity:n provisioned_spot_capacity:n region
aws_emr_instance_group: ~ ?ebs_config:Sa id instance_count:n region running_instance_count:n status
aws_emr_managed_scaling_policy: ~ ?compute_limits:Sa id region
aws_emr_security_configuration: ~ creation_date id name name_prefix region
aws_emr_studio: ~ arn id region =subnet_ids:Ss =tags:Ms tags_all:Ms url
aws_emr_studio_session_mapping: ~ id identity_id identity_name region
aws_emrcontainers_job_template: ~ arn id ?job_template_data:La region =tags:Ms tags_all:Ms
aws_emrcontainers_virtual_cluster: ~ arn ?container_provider:La id region =tags:Ms tags_all:Ms
aws_emrserverless_application: ~ arn ?auto_start_configuration:La ?auto_stop_configuration:La id ?image_configuration:La ?initial_capacity:Sa ?interactive_configuration:La interactive_configuration.livy_endpoint_enabled:b interactive_configuration.studio_enabled:b ?job_level_cost_allocation_configuration:La job_level_cost_allocation_configuration.enabled:b ?maximum_capacity:La maximum_capacity.disk ?monitoring_configuration:La ?network_configuration:La region ?runtime_configuration:La ?scheduler_configuration:La scheduler_configuration.max_concurrent_runs:n scheduler_configuration.queue_timeout_minutes:n =tags:Ms tags_all:Ms
aws_evidently_feature: ~ arn created_time default_variation =entity_overrides:Ms evaluation_rules:Sa evaluation_strategy id last_updated_time region status =tags:Ms tags_all:Ms value_type ?variations:Sa
aws_evidently_launch: ~ arn created_time execution:La ?groups:La id last_updated_time ?metric_monitors:La region ?scheduled_splits_config:La status status_reason =tags:Ms tags_all:Ms type
aws_evidently_project: ~ active_experiment_count:n active_launch_count:n arn created_time ?data_delivery:La experiment_count:n feature_count:n id last_updated_time launch_count:n region status =tags:Ms tags_all:Ms
aws_evidently_segment: ~ arn created_time experiment_count:n id last_updated_time launch_count:n region =tags:Ms tags_all:Ms
aws_finspace_kx_cluster: ~ arn ?auto_scaling_configuration:La ?cache_storage_configurations:La ?capacity_configuration:La ?code:La =command_line_arguments:Ms created_timestamp ?database:La id last_modified_timestamp region ?savedown_storage_configuration:La ?scaling_group_configuration:La status status_reason =tags:Ms tags_all:Ms ?tickerplant_log_configuration:La ?vpc_configuration:La
aws_finspace_kx_database: ~ arn created_timestamp id last_modified_timestamp region =tags:Ms tags_all:Ms
aws_finspace_kx_dataview: ~ arn created_timestamp id last_modified_timestamp region ?segment_configurations:La status =tags:Ms tags_all:Ms
aws_finspace_kx_environment: arn availability_zones:Ls created_timestamp =custom_dns_configuration:La id infrastructure_account_id last_modified_timestamp ?region status =tags:Ms ?tags_all:Ms =transit_gateway_configuration:La
aws_finspace_kx_scaling_group: ~ arn clusters:Ls created_timestamp id last_modified_timestamp region status status_reason =tags:Ms tags_all:Ms
aws_finspace_kx_user: ~ arn id region =tags:Ms tags_all:Ms
aws_finspace_kx_volume: ~ arn attached_clusters:La =availability_zones:Ls created_timestamp id last_modified_timestamp ?nas1_configuration:La region status status_reason =tags:Ms tags_all:Ms
aws_fis_experiment_template: ~ ?action:Sa ?experiment_options:La ?experiment_report_configuration:La id ?log_configuration:La region ?stop_condition:Sa =tags:Ms tags_all:Ms ?target:Sa
aws_fis_target_account_configuration: ?description ?region ?role_arn
aws_flow_log: ~ arn ?destination_options:La id log_destination log_format log_group_name region =tags:Ms tags_all:Ms
aws_fms_admin_account: ~ account_id id
aws_fms_policy: ~ arn ?exclude_map:La id ?include_map:La policy_update_token region resource_set_ids:Ss resource_tag_logical_operator =resource_tags:Ms resource_type resource_type_list:Ss ?security_service_policy_data:La =tags:Ms tags_all:Ms
aws_fms_resource_set: arn id ?region =resource_set:La resource_set.id resource_set.last_update_time ?resource_set.resource_set_status ?resource_set.update_token =tags:Ms tags_all:Ms
aws_fsx_backup: ~ arn id kms_key_id owner_id region =tags:Ms tags_all:Ms type
aws_fsx_data_repository_association: ~ arn association_id id imported_file_chunk_size:n region ?s3:La =tags:Ms tags_all:Ms
aws_fsx_file_cache: ~ arn ?data_repository_association:Sa data_repository_association.association_id data_repository_association.file_cache_id data_repository_association.file_system_id data_repository_association.file_system_path data_repository_association.imported_file_chunk_size:n data_repository_association.resource_arn data_repository_association.tags:Ms data_repository_association_ids:Ss dns_name file_cache_id id kms_key_id ?lustre_configuration:Sa lustre_configuration.log_configuration:Sa lustre_configuration.mount_name network_interface_ids:Ss owner_id region =security_group_ids:Ss =subnet_ids:Ls =tags:Ms tags_all:Ms vpc_id
aws_fsx_lustre_file_system: ~ arn auto_import_policy automatic_backup_retention_days:n daily_automatic_backup_start_time ?data_read_cache_configuration:La dns_name efa_enabled:b export_path file_system_type_version =final_backup_tags:Ms id imported_file_chunk_size:n kms_key_id ?log_configuration:La log_configuration.destination ?metadata_configuration:La metadata_configuration.iops:n metadata_configuration.mode mount_name network_interface_ids:Ls owner_id region ?root_squash_configuration:La =security_group_ids:Ss =subnet_ids:Ls =tags:Ms tags_all:Ms vpc_id weekly_maintenance_start_time
aws_fsx_ontap_file_system: ~ arn daily_automatic_backup_start_time ?disk_iops_configuration:La disk_iops_configuration.iops:n dns_name endpoint_ip_address_range endpoints:La =!fsx_admin_password ha_pairs:n id kms_key_id network_interface_ids:Ls owner_id region route_table_ids:Ss =security_group_ids:Ss =subnet_ids:Ls =tags:Ms tags_all:Ms throughput_capacity:n throughput_capacity_per_ha_pair:n vpc_id weekly_maintenance_start_time
aws_fsx_ontap_storage_virtual_machine: ~ ?active_directory_configuration:La arn endpoints:La id region subtype =!svm_admin_password =tags:Ms tags_all:Ms uuid
aws_fsx_ontap_volume: ~ ?aggregate_configuration:La aggregate_configuration.aggregates:Ls aggregate_configuration.constituents_per_aggregate:n aggregate_configuration.total_constituents:n arn file_system_id =final_backup_tags:Ms flexcache_endpoint_type id ontap_volume_type region security_style size_in_bytes size_in_megabytes:n ?snaplock_configuration:La snapshot_policy =tags:Ms tags_all:Ms ?tiering_policy:La tiering_policy.cooling_period:n tiering_policy.name uuid volume_style
aws_fsx_openzfs_file_system: ~ arn daily_automatic_backup_start_time =delete_options:Ss ?disk_iops_configuration:La disk_iops_configuration.iops:n dns_name endpoint_ip_address endpoint_ip_address_range =final_backup_tags:Ms id kms_key_id network_interface_ids:Ls owner_id ?read_cache_configuration:La read_cache_configuration.size:n region ?root_volume_configuration:La root_volume_configuration.read_only:b root_volume_id route_table_ids:Ss =security_group_ids:Ss =subnet_ids:Ls =tags:Ms tags_all:Ms vpc_id weekly_maintenance_start_time
aws_fsx_openzfs_snapshot: ~ arn creation_time id region =tags:Ms tags_all:Ms
aws_fsx_openzfs_volume: ~ arn =delete_volume_options:Ls id ?nfs_exports:La ?origin_snapshot:La read_only:b region storage_capacity_quota_gib:n storage_capacity_reservation_gib:n =tags:Ms tags_all:Ms ?user_and_group_quotas:Sa
aws_fsx_s3_access_point_attachment: =openzfs_configuration:La ?region =s3_access_point:La s3_access_point_alias s3_access_point_arn
aws_fsx_windows_file_system: ~ =aliases:Ss arn ?audit_log_configuration:La audit_log_configuration.audit_log_destination daily_automatic_backup_start_time ?disk_iops_configuration:La disk_iops_configuration.iops:n dns_name =final_backup_tags:Ms id kms_key_id network_interface_ids:Ss owner_id preferred_file_server_ip preferred_subnet_id region remote_administration_endpoint =security_group_ids:Ss ?self_managed_active_directory:La =!self_managed_active_directory.password =!self_managed_active_directory.password_wo ?self_managed_active_directory.username storage_capacity:n =subnet_ids:Ls =tags:Ms tags_all:Ms vpc_id weekly_maintenance_start_time
aws_gamelift_alias: ~ arn id region ?routing_strategy:La =tags:Ms tags_all:Ms
aws_gamelift_build: ~ arn id region ?storage_location:La =tags:Ms tags_all:Ms
aws_gamelift_fleet: ~ arn build_arn ?certificate_configuration:La ?ec2_inbound_permission:Sa id log_paths:Ls metric_groups:Ls operating_system region ?resource_creation_limit_policy:La ?runtime_configuration:La script_arn =tags:Ms tags_all:Ms
aws_gamelift_game_server_group: ~ arn auto_scaling_group_arn ?auto_scaling_policy:La auto_scaling_policy.estimated_instance_warmup:n balancing_strategy game_server_protection_policy id ?instance_definition:Sa ?launch_template:La launch_template.id launch_template.name region =tags:Ms tags_all:Ms =vpc_subnets:Ss
aws_gamelift_game_session_queue: ~ arn =destinations:Ls id ?player_latency_policy:La region =tags:Ms tags_all:Ms
aws_gamelift_script: ~ arn id region ?storage_location:La =tags:Ms tags_all:Ms
aws_glacier_vault: ~ arn id location ?notification:La region =tags:Ms tags_all:Ms
aws_glacier_vault_lock: ~ id region
aws_globalaccelerator_accelerator: ~ arn ?attributes:La dns_name dual_stack_dns_name hosted_zone_id id =ip_addresses:Ls ip_sets:La =tags:Ms tags_all:Ms
aws_globalaccelerator_cross_account_attachment: arn created_time id last_modified_time =principals:Ss =resource:Sa =tags:Ms tags_all:Ms
aws_globalaccelerator_custom_routing_accelerator: ~ arn ?attributes:La dns_name hosted_zone_id id =ip_addresses:Ls ip_sets:La =tags:Ms tags_all:Ms
aws_globalaccelerator_custom_routing_endpoint_group: ~ arn ?destination_configuration:Sa ?endpoint_configuration:Sa endpoint_group_region id
aws_globalaccelerator_custom_routing_listener: ~ arn id ?port_range:Sa
aws_globalaccelerator_endpoint_group: ~ arn ?endpoint_configuration:Sa endpoint_configuration.client_ip_preservation_enabled:b endpoint_group_region health_check_path health_check_port:n id ?port_override:Sa
aws_globalaccelerator_listener: ~ arn id ?port_range:Sa
aws_glue_catalog: ?allow_full_table_external_data_access arn catalog_id =catalog_properties:La ?catalog_properties.custom_properties:Ms =create_database_default_permissions:La =create_table_default_permissions:La create_time =federated_catalog:La ?federated_catalog.connection_type =parameters:Ms ?region =tags:Ms tags_all:Ms =target_redshift_catalog:La update_time
aws_glue_catalog_database: ~ arn catalog_id ?create_table_default_permission:La ?federated_database:La id location_uri =parameters:Ms region =tags:Ms tags_all:Ms ?target_database:La
aws_glue_catalog_table: ~ arn catalog_id id ?open_table_format_input:La ?parameters:Ms ?partition_index:La partition_index.index_status ?partition_keys:La region ?storage_descriptor:La ?table_type ?target_table:La ?view_definition:La view_definition.definer view_definition.is_protected:b
aws_glue_catalog_table_optimizer: =configuration:La ?region
aws_glue_classifier: ~ ?csv_classifier:La csv_classifier.serde ?grok_classifier:La id ?json_classifier:La region ?xml_classifier:La
aws_glue_connection: ~ arn =!athena_properties:Ms ?authentication_configuration:La =!authentication_configuration.custom_authentication_credentials:Ms catalog_id =!connection_properties:Ms id =match_criteria:Ls ?physical_connection_requirements:La region =tags:Ms tags_all:Ms
aws_glue_crawler: ~ arn ?catalog_target:La =classifiers:Ls ?delta_target:La ?dynamodb_target:La ?hudi_target:La ?iceberg_target:La id ?jdbc_target:La ?lake_formation_configuration:La lake_formation_configuration.account_id ?lineage_configuration:La ?mongodb_target:La ?recrawl_policy:La region ?s3_target:La ?schema_change_policy:La =tags:Ms tags_all:Ms
aws_glue_data_catalog_encryption_settings: ~ catalog_id ?data_catalog_encryption_settings:La id region
aws_glue_data_quality_ruleset: ~ arn created_on id last_modified_on recommendation_run_id region =tags:Ms tags_all:Ms ?target_table:La
aws_glue_dev_endpoint: ~ =arguments:Ms arn availability_zone failure_reason id private_address public_address =public_keys:Ss region =security_group_ids:Ss status =tags:Ms tags_all:Ms vpc_id yarn_endpoint_address zeppelin_remote_spark_interpreter_port:n
aws_glue_job: ~ arn ?command:La command.python_version command.runtime =connections:Ls =default_arguments:Ms ?execution_property:La glue_version id job_mode max_capacity:n =non_overridable_arguments:Ms ?notification_property:La number_of_workers:n region ?source_control_details:La =!source_control_details.auth_token =tags:Ms tags_all:Ms timeout:n worker_type
aws_glue_ml_transform: ~ arn glue_version id ?input_record_tables:La label_count:n max_capacity:n ?parameters:La region schema:La =tags:Ms tags_all:Ms
aws_glue_partition: ~ catalog_id creation_time id last_accessed_time last_analyzed_time =parameters:Ms =partition_values:Ls region ?storage_descriptor:La
aws_glue_partition_index: ~ catalog_id id ?partition_index:La partition_index.index_status region
aws_glue_registry: ~ arn id region =tags:Ms tags_all:Ms
aws_glue_resource_policy: ~ id region
aws_glue_schema: ~ arn id latest_schema_version:n next_schema_version:n region registry_arn registry_name schema_checkpoint:n =tags:Ms tags_all:Ms
aws_glue_security_configuration: ~ ?encryption_configuration:La id region
aws_glue_trigger: ~ ?actions:La arn ?event_batching_condition:La id ?predicate:La region state =tags:Ms tags_all:Ms
aws_glue_user_defined_function: ~ arn create_time id region ?resource_uris:Sa
aws_glue_workflow: ~ arn =default_run_properties:Ms id region =tags:Ms tags_all:Ms
aws_grafana_license_association: ~ free_trial_expiration id license_expiration region
aws_grafana_role_association: ~ =group_ids:Ss id region =user_ids:Ss
aws_grafana_workspace: ~ arn =authentication_providers:Ls configuration =data_sources:Ls endpoint grafana_version id kms_key_id name ?network_access_control:La =notification_destinations:Ls =organizational_units:Ls region saml_configuration_status =tags:Ms tags_all:Ms ?vpc_configuration:La
aws_grafana_workspace_api_key: ~ id !key region
aws_grafana_workspace_saml_configuration: ~ =admin_role_values:Ls =allowed_organizations:Ls =editor_role_values:Ls email_assertion id login_assertion login_validity_duration:n name_assertion region status
aws_grafana_workspace_service_account: id ?region service_account_id
aws_grafana_workspace_service_account_token: created_at expires_at id !key ?region service_account_token_id
aws_guardduty_detector: ~ account_id arn ?datasources:La finding_publishing_frequency id region =tags:Ms tags_all:Ms
aws_guardduty_detector_feature: ~ ?additional_configuration:a id region
aws_guardduty_filter: ~ arn ?finding_criteria:La id region =tags:Ms tags_all:Ms
aws_guardduty_invite_accepter: ~ id region
aws_guardduty_ipset: ~ arn id ip_set_id region =tags:Ms tags_all:Ms
aws_guardduty_malware_protection_plan: ?actions:La arn created_at id =protected_resource:La ?region status =tags:Ms tags_all:Ms
aws_guardduty_member: ~ id region relationship_status
aws_guardduty_member_detector_feature: =additional_configuration:La ?region
aws_guardduty_organization_admin_account: ~ id region
aws_guardduty_organization_configuration: ~ auto_enable:b ?auto_enable_organization_members ?datasources:La id region
aws_guardduty_organization_configuration_feature: ~ ?additional_configuration:La id region
aws_guardduty_publishing_destination: ~ arn destination_id id region =tags:Ms tags_all:Ms
aws_guardduty_threatintelset: ~ arn id region =tags:Ms tags_all:Ms threat_intel_set_id
aws_iam_access_key: ~ create_date encrypted_secret encrypted_ses_smtp_password_v4 id key_fingerprint !secret !ses_smtp_password_v4
aws_iam_account_alias: ~ id
aws_iam_account_password_policy: ~ expire_passwords:b hard_expiry:b id max_password_age:n password_reuse_prevention:n require_lowercase_characters:b require_numbers:b require_symbols:b require_uppercase_characters:b
aws_iam_group: ~ arn id unique_id
aws_iam_group_membership: ~ id =users:Ss
aws_iam_group_policies_exclusive: =policy_names:Ss
aws_iam_group_policy: ~ id name name_prefix
aws_iam_group_policy_attachment: ~ id
aws_iam_group_policy_attachments_exclusive: =policy_arns:Ss
aws_iam_instance_profile: ~ arn create_date id name name_prefix =tags:Ms tags_all:Ms unique_id
aws_iam_openid_connect_provider: ~ arn =client_id_list:Ss id =tags:Ms tags_all:Ms thumbprint_list:Ls
aws_iam_organizations_features: =enabled_features:Ss id
aws_iam_outbound_web_identity_federation: issuer_identifier
aws_iam_policy: ~ arn attachment_count:n id name name_prefix policy_id =tags:Ms tags_all:Ms
aws_iam_policy_attachment: ~ =groups:Ss id =roles:Ss =users:Ss
aws_iam_role: ~ arn create_date id ?inline_policy:Sa managed_policy_arns:Ss name name_prefix =tags:Ms tags_all:Ms unique_id
aws_iam_role_policies_exclusive: =policy_names:Ss
aws_iam_role_policy: ~ id name name_prefix
aws_iam_role_policy_attachment: ~ id
aws_iam_role_policy_attachments_exclusive: =policy_arns:Ss
aws_iam_saml_provider: ~ arn id saml_provider_uuid =tags:Ms tags_all:Ms valid_until
aws_iam_security_token_service_preferences: ~ id
aws_iam_server_certificate: ~ arn expiration id name name_prefix =!private_key =tags:Ms tags_all:Ms upload_date
aws_iam_service_linked_role: ~ arn create_date id name path =tags:Ms tags_all:Ms unique_id
aws_iam_service_specific_credential: ~ create_date expiration_date id service_credential_alias !service_credential_secret !service_password service_specific_credential_id service_user_name
aws_iam_signing_certificate: ~ certificate_id id
aws_iam_user: ~ arn id =tags:Ms tags_all:Ms unique_id
aws_iam_user_group_membership: ~ =groups:Ss id
aws_iam_user_login_profile: ~ encrypted_password id key_fingerprint !password password_reset_required:b
aws_iam_user_policies_exclusive: =policy_names:Ss
aws_iam_user_policy: ~ id name name_prefix
aws_iam_user_policy_attachment: ~ id
aws_iam_user_policy_attachments_exclusive: =policy_arns:Ss
aws_iam_user_ssh_key: ~ fingerprint id ssh_public_key_id status
aws_iam_virtual_mfa_device: ~ arn base_32_string_seed enable_date id qr_code_png serial_number =tags:Ms tags_all:Ms user_name
aws_identitystore_group: ~ arn external_ids:La group_id id region
aws_identitystore_group_membership: ~ id membership_id region
aws_identitystore_user: ~ ?addresses:La ?emails:La external_ids:La id ?name:La ?phone_numbers:La region user_id user_status
aws_imagebuilder_component: ~ arn data date_created encrypted:b id owner region =supported_os_versions:Ss =tags:Ms tags_all:Ms type
aws_imagebuilder_container_recipe: ~ arn ?component:La date_created dockerfile_template_data encrypted:b id ?instance_configuration:La owner platform region =tags:Ms tags_all:Ms ?target_repository:La
aws_imagebuilder_distribution_configuration: ~ arn date_created date_updated ?distribution:Sa id region =tags:Ms tags_all:Ms
aws_imagebuilder_image: ~ arn date_created execution_role id ?image_scanning_configuration:La ?image_tests_configuration:La ?logging_configuration:La name os_version output_resources:La platform region =tags:Ms tags_all:Ms version ?workflow:Sa
aws_imagebuilder_image_pipeline: ~ arn date_created date_last_run date_next_run date_updated id ?image_scanning_configuration:La ?image_tests_configuration:La ?logging_configuration:La platform region ?schedule:La schedule.timezone =tags:Ms tags_all:Ms ?workflow:La
aws_imagebuilder_image_recipe: ~ =ami_tags:Ms arn ?block_device_mapping:Sa block_device_mapping.no_device:b ?component:La date_created id owner platform region ?systems_manager_agent:La =tags:Ms tags_all:Ms user_data_base64
aws_imagebuilder_infrastructure_configuration: ~ arn date_created date_updated id ?instance_metadata_options:La =instance_types:Ss ?logging:La ?placement:La region =resource_tags:Ms =security_group_ids:Ss =tags:Ms tags_all:Ms
aws_imagebuilder_lifecycle_policy: arn id =policy_detail:Sa ?region =resource_selection:La ?status =tags:Ms tags_all:Ms
aws_imagebuilder_workflow: ~ arn data date_created id owner region =tags:Ms tags_all:Ms
aws_inspector2_delegated_admin_account: ~ id region relationship_status
aws_inspector2_enabler: ~ =account_ids:Ss id region =resource_types:Ss
aws_inspector2_filter: arn =filter_criteria:La ?region =tags:Ms tags_all:Ms
aws_inspector2_member_association: ~ delegated_admin_account_id id region relationship_status updated_at
aws_inspector2_organization_configuration: ~ ?auto_enable:La id max_account_limit_reached:b region
aws_inspector_assessment_target: ~ arn id region
aws_inspector_assessment_template: ~ arn ?event_subscription:Sa id region =rules_package_arns:Ss =tags:Ms tags_all:Ms
aws_inspector_resource_group: ~ arn id region =tags:Ms
aws_instance: ~ ami arn associate_public_ip_address:b availability_zone ?capacity_reservation_specification:La cpu_core_count:n ?cpu_options:La cpu_options.amd_sev_snp cpu_options.core_count:n cpu_options.nested_virtualization cpu_options.threads_per_core:n cpu_threads_per_core:n ?credit_specification:La disable_api_stop:b disable_api_termination:b ?ebs_block_device:Sa ebs_block_device.encrypted:b ebs_block_device.iops:n ebs_block_device.kms_key_id ebs_block_device.snapshot_id ebs_block_device.tags_all:Ms ebs_block_device.throughput:n ebs_block_device.volume_id ebs_block_device.volume_size:n ebs_block_device.volume_type ebs_optimized:b enable_primary_ipv6:b ?enclave_options:La enclave_options.enabled:b ?ephemeral_block_device:Sa host_id host_resource_group_arn iam_instance_profile id instance_initiated_shutdown_behavior instance_lifecycle ?instance_market_options:La instance_market_options.market_type instance_state instance_type ipv6_address_count:n ipv6_addresses:Ls key_name ?launch_template:La launch_template.id launch_template.name ?maintenance_options:La maintenance_options.auto_recovery ?metadata_options:La metadata_options.http_put_response_hop_limit:n metadata_options.http_tokens metadata_options.instance_metadata_tags monitoring:b ?network_interface:Sa outpost_arn password_data placement_group placement_group_id placement_partition_number:n ?primary_network_interface:La primary_network_interface.delete_on_termination:b primary_network_interface_id private_dns ?private_dns_name_options:La private_dns_name_options.enable_resource_name_dns_a_record:b private_dns_name_options.enable_resource_name_dns_aaaa_record:b private_dns_name_options.hostname_type private_ip public_dns public_ip region ?root_block_device:La root_block_device.device_name root_block_device.encrypted:b root_block_device.iops:n root_block_device.kms_key_id root_block_device.tags_all:Ms root_block_device.throughput:n root_block_device.volume_id root_block_device.volume_size:n root_block_device.volume_type ?secondary_network_interface:Sa secondary_network_interface.mac_address secondary_network_interface.private_ip_addresses:Ls secondary_network_interface.secondary_interface_id secondary_network_interface.secondary_network_id secondary_network_interface.source_dest_check:b secondary_network_interface.status secondary_private_ips:Ss security_groups:Ss spot_instance_request_id subnet_id =tags:Ms tags_all:Ms tenancy ?user_data user_data_base64 =volume_tags:Ms vpc_security_group_ids:Ss
aws_internet_gateway: ~ arn id owner_id region =tags:Ms tags_all:Ms vpc_id
aws_internet_gateway_attachment: ~ id region
aws_internetmonitor_monitor: ~ arn ?health_events_config:La id ?internet_measurements_log_delivery:La region =resources:Ss =tags:Ms tags_all:Ms
aws_invoicing_invoice_unit: arn last_modified ?region =rule:La =tags:Ms tags_all:Ms ?tax_inheritance_disabled:b
aws_iot_authorizer: ~ arn id region =tags:Ms tags_all:Ms =!token_signing_public_keys:Ms
aws_iot_billing_group: arn id metadata:La =properties:La ?region =tags:Ms tags_all:Ms version:n
aws_iot_ca_certificate: ~ arn =!ca_certificate_pem customer_version:n generation_id id region ?registration_config:La =tags:Ms tags_all:Ms validity:La =!verification_certificate_pem
aws_iot_certificate: ~ arn ca_certificate_id =!ca_pem !certificate_pem id !private_key !public_key region
aws_iot_domain_configuration: ~ application_protocol arn authentication_type ?authorizer_config:La domain_name domain_type id region =server_certificate_arns:Ss =tags:Ms tags_all:Ms ?tls_config:La tls_config.security_policy
aws_iot_event_configurations: ~ =event_configurations:Mb id region
aws_iot_indexing_configuration: ~ id region ?thing_group_indexing_configuration:La ?thing_indexing_configuration:La
aws_iot_logging_options: ~ id region
aws_iot_policy: ~ arn default_version_id id region =tags:Ms tags_all:Ms
aws_iot_policy_attachment: ~ id region
aws_iot_provisioning_template: ~ arn default_version_id:n id ?pre_provisioning_hook:La region =tags:Ms tags_all:Ms type
aws_iot_role_alias: ~ arn id region =tags:Ms tags_all:Ms
aws_iot_thing: ~ arn =attributes:Ms default_client_id id region version:n
aws_iot_thing_group: ~ arn id metadata:La ?properties:La region =tags:Ms tags_all:Ms version:n
aws_iot_thing_group_membership: ~ id region
aws_iot_thing_principal_attachment: ~ id region thing_principal_type
aws_iot_thing_type: ~ arn id ?properties:La properties.searchable_attributes:Ss region =tags:Ms tags_all:Ms
aws_iot_topic_rule: ~ arn ?cloudwatch_alarm:Sa ?cloudwatch_logs:Sa ?cloudwatch_metric:Sa ?dynamodb:Sa ?dynamodbv2:Sa ?elasticsearch:Sa ?error_action:La ?firehose:Sa ?http:Sa id ?iot_analytics:Sa ?iot_events:Sa ?kafka:Sa ?kinesis:Sa ?lambda:Sa region ?republish:Sa ?s3:Sa ?sns:Sa ?sqs:Sa ?step_functions:Sa =tags:Ms tags_all:Ms ?timestream:Sa
aws_iot_topic_rule_destination: ~ arn id region ?vpc_configuration:La
aws_ivs_channel: ~ arn authorized:b id ingest_endpoint latency_mode name playback_url recording_configuration_arn region =tags:Ms tags_all:Ms type
aws_ivs_playback_key_pair: ~ arn fingerprint id name region =tags:Ms tags_all:Ms
aws_ivs_recording_configuration: ~ arn ?destination_configuration:La id name recording_reconnect_window_seconds:n region state =tags:Ms tags_all:Ms ?thumbnail_configuration:La thumbnail_configuration.recording_mode thumbnail_configuration.target_interval_seconds:n
aws_ivschat_logging_configuration: ~ arn ?destination_configuration:La id region state =tags:Ms tags_all:Ms
aws_ivschat_room: ~ arn id =logging_configuration_identifiers:Ls maximum_message_length:n maximum_message_rate_per_second:n ?message_review_handler:La message_review_handler.fallback_result region =tags:Ms tags_all:Ms
aws_kendra_data_source: ~ arn ?configuration:La created_at ?custom_document_enrichment_configuration:La data_source_id error_message id language_code region status =tags:Ms tags_all:Ms updated_at
aws_kendra_experience: ~ arn ?configuration:La endpoints:Sa experience_id id region status
aws_kendra_faq: ~ arn created_at error_message faq_id id language_code region ?s3_path:La status =tags:Ms tags_all:Ms updated_at
aws_kendra_index: ~ arn ?capacity_units:La capacity_units.query_capacity_units:n capacity_units.storage_capacity_units:n created_at ?document_metadata_configuration_updates:Sa error_message id index_statistics:La region ?server_side_encryption_configuration:La status =tags:Ms tags_all:Ms updated_at ?user_group_resolution_configuration:La ?user_token_configurations:La
aws_kendra_query_suggestions_block_list: ~ arn id query_suggestions_block_list_id region ?source_s3_path:La status =tags:Ms tags_all:Ms
aws_kendra_thesaurus: ~ arn id region ?source_s3_path:La status =tags:Ms tags_all:Ms thesaurus_id
aws_key_pair: ~ arn fingerprint id key_name key_name_prefix key_pair_id key_type region =tags:Ms tags_all:Ms
aws_keyspaces_keyspace: ~ arn id region ?replication_specification:La replication_specification.replication_strategy =tags:Ms tags_all:Ms
aws_keyspaces_table: ~ arn ?capacity_specification:La capacity_specification.throughput_mode ?client_side_timestamps:La ?comment:La comment.message ?encryption_specification:La encryption_specification.type id ?point_in_time_recovery:La point_in_time_recovery.status region ?schema_definition:La =tags:Ms tags_all:Ms ?ttl:La
aws_kinesis_analytics_application: ~ arn ?cloudwatch_logging_options:La cloudwatch_logging_options.id create_timestamp id ?inputs:La inputs.id inputs.stream_names:Ls last_update_timestamp ?outputs:Sa outputs.id ?reference_data_sources:La reference_data_sources.id region status =tags:Ms tags_all:Ms version:n
aws_kinesis_firehose_delivery_stream: ~ arn destination_id ?elasticsearch_configuration:La ?extended_s3_configuration:La ?http_endpoint_configuration:La =!http_endpoint_configuration.access_key ?iceberg_configuration:La iceberg_configuration.append_only:b id ?kinesis_source_configuration:La ?msk_source_configuration:La ?opensearch_configuration:La ?opensearchserverless_configuration:La ?redshift_configuration:La =!redshift_configuration.password region ?server_side_encryption:La ?snowflake_configuration:La =!snowflake_configuration.key_passphrase =!snowflake_configuration.private_key ?splunk_configuration:La =tags:Ms tags_all:Ms version_id
aws_kinesis_resource_policy: id ?region
aws_kinesis_stream: ~ arn id max_record_size_in_kib:n region =shard_level_metrics:Ss ?stream_mode_details:La =tags:Ms tags_all:Ms
aws_kinesis_stream_consumer: ~ arn creation_timestamp id region =tags:Ms tags_all:Ms
aws_kinesis_video_stream: ~ arn creation_time id kms_key_id region =tags:Ms tags_all:Ms version
aws_kinesisanalyticsv2_application: ~ ?application_configuration:La application_mode arn ?cloudwatch_logging_options:La cloudwatch_logging_options.cloudwatch_logging_option_id create_timestamp id last_update_timestamp region status =tags:Ms tags_all:Ms version_id:n
aws_kinesisanalyticsv2_application_snapshot: ~ application_version_id:n id region snapshot_creation_timestamp
aws_kms_alias: ~ arn id name name_prefix region target_key_arn
aws_kms_ciphertext: ~ ciphertext_blob =context:Ms id =!plaintext =!plaintext_wo region
aws_kms_custom_key_store: ~ custom_key_store_type id region ?xks_proxy_authentication_credential:La
aws_kms_external_key: ~ arn enabled:b expiration_model id =!key_material_base64 key_spec key_state key_usage multi_region:b policy region =tags:Ms tags_all:Ms
aws_kms_grant: ~ ?constraints:Sa =grant_creation_tokens:Ss grant_id !grant_token id =operations:Ss region
aws_kms_key: ~ arn description id key_id multi_region:b policy region rotation_period_in_days:n =tags:Ms tags_all:Ms
aws_kms_key_policy: ~ id region
aws_kms_replica_external_key: ~ arn enabled:b expiration_model id key_id =!key_material_base64 key_state key_usage policy region =tags:Ms tags_all:Ms
aws_kms_replica_key: ~ arn id key_id key_rotation_enabled:b key_spec key_usage policy region =tags:Ms tags_all:Ms
aws_lakeformation_data_cells_filter: id ?region =table_data:La ?table_data.column_names:Ss ?table_data.version_id
aws_lakeformation_data_lake_settings: ~ admins:Ss authorized_session_tag_value_list:Ls ?create_database_default_permissions:La create_database_default_permissions.permissions:Ss create_database_default_permissions.principal ?create_table_default_permissions:La create_table_default_permissions.permissions:Ss create_table_default_permissions.principal external_data_filtering_allow_list:Ss id parameters:Ms read_only_admins:Ss region trusted_resource_owners:Ls
aws_lakeformation_identity_center_configuration: application_arn ?catalog_id ?region resource_share
aws_lakeformation_lf_tag: ~ catalog_id id region =values:Ss
aws_lakeformation_lf_tag_expression: ?catalog_id =expression:Sa ?region
aws_lakeformation_opt_in: =condition:La condition.expression last_modified last_updated_by =principal:La ?region =resource_data:La
aws_lakeformation_permissions: ~ ?data_cells_filter:La ?data_location:La data_location.catalog_id ?database:La database.catalog_id id ?lf_tag:La lf_tag.catalog_id ?lf_tag_policy:La lf_tag_policy.catalog_id =permissions:Ss permissions_with_grant_option:Ss region ?table:La table.catalog_id table.name ?table_with_columns:La table_with_columns.catalog_id
aws_lakeformation_resource: ~ hybrid_access_enabled:b id last_modified region role_arn with_federation:b with_privileged_access:b
aws_lakeformation_resource_lf_tag: =database:La id =lf_tag:La ?lf_tag.catalog_id ?region =table:La =table_with_columns:La
aws_lakeformation_resource_lf_tags: ~ catalog_id ?database:La database.catalog_id id ?lf_tag:Sa lf_tag.catalog_id region ?table:La table.catalog_id table.name ?table_with_columns:La table_with_columns.catalog_id
aws_lambda_alias: ~ arn id invoke_arn region ?routing_config:La
aws_lambda_capacity_provider: arn ?capacity_provider_scaling_config:La ?instance_requirements:La =permissions_config:La ?region =tags:Ms tags_all:Ms =vpc_config:La
aws_lambda_code_signing_config: ~ ?allowed_publishers:La arn config_id id last_modified ?policies:La region =tags:Ms tags_all:Ms
aws_lambda_event_source_mapping: ~ ?amazon_managed_kafka_event_source_config:La amazon_managed_kafka_event_source_config.consumer_group_id arn ?destination_config:La ?document_db_event_source_config:La ?filter_criteria:La function_arn =function_response_types:Ss id last_modified last_processing_result maximum_record_age_in_seconds:n maximum_retry_attempts:n ?metrics_config:La parallelization_factor:n ?provisioned_poller_config:La provisioned_poller_config.maximum_pollers:n provisioned_poller_config.minimum_pollers:n provisioned_poller_config.poller_group_name =queues:Ls region ?scaling_config:La ?self_managed_event_source:La ?self_managed_kafka_event_source_config:La self_managed_kafka_event_source_config.consumer_group_id ?source_access_configuration:Sa state state_transition_reason =tags:Ms tags_all:Ms =topics:Ss uuid
aws_lambda_function: ~ architectures:Ls arn ?capacity_provider_config:La code_sha256 ?dead_letter_config:La ?durable_config:La ?environment:La ?ephemeral_storage:La ephemeral_storage.size:n ?file_system_config:La id ?image_config:La invoke_arn last_modified =layers:Ls ?logging_config:La logging_config.log_group qualified_arn qualified_invoke_arn region =replacement_security_group_ids:Ss response_streaming_invoke_arn signing_job_arn signing_profile_version_arn ?snap_start:La snap_start.optimization_status source_code_hash source_code_size:n =tags:Ms tags_all:Ms ?tenancy_config:La ?tracing_config:La version ?vpc_config:La vpc_config.vpc_id
aws_lambda_function_event_invoke_config: ~ ?destination_config:La id region
aws_lambda_function_recursion_config: ?region
aws_lambda_function_url: ~ ?cors:La function_arn function_url id region url_id
aws_lambda_invocation: ~ id region result =triggers:Ms
aws_lambda_layer_version: ~ arn code_sha256 =compatible_architectures:Ss =compatible_runtimes:Ss created_date id layer_arn region signing_job_arn signing_profile_version_arn source_code_hash source_code_size:n version
aws_lambda_layer_version_permission: ~ id policy region revision_id
aws_lambda_permission: ~ id region statement_id statement_id_prefix
aws_lambda_provisioned_concurrency_config: ~ id region
aws_lambda_runtime_management_config: function_arn ?region
aws_launch_configuration: ~ arn associate_public_ip_address:b ?ebs_block_device:Sa ebs_block_device.encrypted:b ebs_block_device.iops:n ebs_block_device.snapshot_id ebs_block_device.throughput:n ebs_block_device.volume_size:n ebs_block_device.volume_type ebs_optimized:b ?ephemeral_block_device:Sa id key_name ?metadata_options:La metadata_options.http_endpoint metadata_options.http_put_response_hop_limit:n metadata_options.http_tokens name name_prefix region ?root_block_device:La root_block_device.encrypted:b root_block_device.iops:n root_block_device.throughput:n root_block_device.volume_size:n root_block_device.volume_type =security_groups:Ss
aws_launch_template: ~ arn ?block_device_mappings:La ?capacity_reservation_specification:La ?cpu_options:La ?credit_specification:La default_version:n ?elastic_gpu_specifications:La ?elastic_inference_accelerator:La ?enclave_options:La ?hibernation_options:La ?iam_instance_profile:La id ?instance_market_options:La ?instance_requirements:La latest_version:n ?license_specification:Sa ?maintenance_options:La ?metadata_options:La metadata_options.http_endpoint metadata_options.http_protocol_ipv6 metadata_options.http_put_response_hop_limit:n metadata_options.http_tokens metadata_options.instance_metadata_tags ?monitoring:La name name_prefix ?network_interfaces:La ?network_performance_options:La ?placement:La ?private_dns_name_options:La region ?secondary_interfaces:La =security_group_names:Ss ?tag_specifications:La =tags:Ms tags_all:Ms =vpc_security_group_ids:Ss
aws_lb: ~ ?access_logs:La arn arn_suffix ?connection_logs:La dns_name enforce_security_group_inbound_rules_on_private_link_traffic ?health_check_logs:La id internal:b ip_address_type ?ipam_pools:La ?minimum_load_balancer_capacity:La name name_prefix region secondary_ips_auto_assigned_per_subnet:n security_groups:Ss ?subnet_mapping:Sa subnet_mapping.outpost_id subnets:Ss =tags:Ms tags_all:Ms vpc_id zone_id
aws_lb_cookie_stickiness_policy: ~ id region
aws_lb_listener: ~ arn ?default_action:La default_action.order:n id ?mutual_authentication:La mutual_authentication.advertise_trust_store_ca_names protocol region routing_http_request_x_amzn_mtls_clientcert_header_name routing_http_request_x_amzn_mtls_clientcert_issuer_header_name routing_http_request_x_amzn_mtls_clientcert_leaf_header_name routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name routing_http_request_x_amzn_mtls_clientcert_subject_header_name routing_http_request_x_amzn_mtls_clientcert_validity_header_name routing_http_request_x_amzn_tls_cipher_suite_header_name routing_http_request_x_amzn_tls_version_header_name routing_http_response_access_control_allow_credentials_header_value routing_http_response_access_control_allow_headers_header_value routing_http_response_access_control_allow_methods_header_value routing_http_response_access_control_allow_origin_header_value routing_http_response_access_control_expose_headers_header_value routing_http_response_access_control_max_age_header_value routing_http_response_content_security_policy_header_value routing_http_response_server_enabled:b routing_http_response_strict_transport_security_header_value routing_http_response_x_content_type_options_header_value routing_http_response_x_frame_options_header_value ssl_policy =tags:Ms tags_all:Ms tcp_idle_timeout_seconds:n
aws_lb_listener_certificate: ~ id region
aws_lb_listener_rule: ~ ?action:La action.order:n arn ?condition:Sa id priority:n region =tags:Ms tags_all:Ms ?transform:Sa
aws_lb_ssl_negotiation_policy: ~ ?attribute:Sa id region =triggers:Ms
aws_lb_target_group: ~ arn arn_suffix connection_termination:b ?health_check:La health_check.matcher health_check.path health_check.timeout:n id ip_address_type load_balancer_arns:Ss load_balancing_algorithm_type load_balancing_anomaly_mitigation load_balancing_cross_zone_enabled name name_prefix preserve_client_ip protocol_version region ?stickiness:La =tags:Ms tags_all:Ms ?target_failover:La ?target_group_health:La ?target_health_state:La
aws_lb_target_group_attachment: ~ id region
aws_lb_trust_store: ~ arn arn_suffix id name name_prefix region =tags:Ms tags_all:Ms
aws_lb_trust_store_revocation: ~ id region revocation_id:n
aws_lex_bot: ~ ?abort_statement:La arn checksum ?clarification_prompt:La created_date failure_reason id ?intent:Sa last_updated_date region status version voice_id
aws_lex_bot_alias: ~ arn checksum ?conversation_logs:La created_date id last_updated_date region
aws_lex_intent: ~ arn checksum ?conclusion_statement:La ?confirmation_prompt:La created_date ?dialog_code_hook:La ?follow_up_prompt:La ?fulfillment_activity:La id last_updated_date region ?rejection_statement:La =sample_utterances:Ss ?slot:Sa version
aws_lex_slot_type: ~ checksum created_date ?enumeration_value:Sa id last_updated_date region version
aws_lexv2models_bot: arn =data_privacy:La id =members:La ?region =tags:Ms tags_all:Ms =test_bot_alias_tags:Ms ?type
aws_lexv2models_bot_locale: id ?name ?region =voice_settings:La ?voice_settings.engine
aws_lexv2models_bot_version: ?bot_version id =locale_specification:Ma ?region
aws_lexv2models_intent: =closing_setting:La =confirmation_setting:La creation_date_time =dialog_code_hook:La =fulfillment_code_hook:La id =initial_response_setting:La =input_context:La intent_id =kendra_configuration:La last_updated_date_time =output_context:La =qna_intent_configuration:La ?region =sample_utterance:La =slot_priority:La
aws_lexv2models_slot: id =multiple_values_setting:La =obfuscation_setting:La ?region slot_id ?slot_type_id =sub_slot_setting:La =value_elicitation_setting:La
aws_lexv2models_slot_type: =composite_slot_type_setting:La =external_source_setting:La id ?region slot_type_id =slot_type_values:La =value_selection_setting:La
aws_licensemanager_association: ~ id region
aws_licensemanager_grant: ~ =allowed_operations:Ss arn home_region id parent_arn region status version
aws_licensemanager_grant_accepter: ~ allowed_operations:Ss home_region id license_arn name parent_arn principal region status version
aws_licensemanager_license_configuration: ~ arn id =license_rules:Ls owner_account_id region =tags:Ms tags_all:Ms
aws_lightsail_bucket: ~ arn availability_zone created_at id region support_code =tags:Ms tags_all:Ms url
aws_lightsail_bucket_access_key: ~ access_key_id created_at id region secret_access_key status
aws_lightsail_bucket_resource_access: ~ id region
aws_lightsail_certificate: ~ arn created_at domain_name domain_validation_options:Sa id region subject_alternative_names:Ss =tags:Ms tags_all:Ms
aws_lightsail_container_service: ~ arn availability_zone created_at id power_id principal_arn private_domain_name ?private_registry_access:La ?public_domain_names:La region resource_type state =tags:Ms tags_all:Ms url
aws_lightsail_container_service_deployment_version: ~ ?container:Sa created_at id ?public_endpoint:La region state version:n
aws_lightsail_database: ~ apply_immediately:b arn availability_zone ca_certificate_identifier cpu_count:n created_at disk_size:n engine engine_version id master_endpoint_address master_endpoint_port:n =!master_password preferred_backup_window preferred_maintenance_window ram_size:n region secondary_availability_zone support_code =tags:Ms tags_all:Ms
aws_lightsail_disk: ~ arn created_at id region support_code =tags:Ms tags_all:Ms
aws_lightsail_disk_attachment: ~ id region
aws_lightsail_distribution: ~ alternative_domain_names:Ls arn ?cache_behavior:Sa ?cache_behavior_settings:La created_at ?default_cache_behavior:La domain_name id location:La ?origin:La origin.resource_type origin_public_dns region resource_type status support_code =tags:Ms tags_all:Ms
aws_lightsail_domain: ~ arn id region
aws_lightsail_domain_entry: ~ id region
aws_lightsail_instance: ~ ?add_on:La arn cpu_count:n created_at id ipv6_addresses:Ls is_static_ip:b private_ip_address public_ip_address ram_size:n region =tags:Ms tags_all:Ms username
aws_lightsail_instance_public_ports: ~ id ?port_info:Sa port_info.cidr_list_aliases:Ss port_info.cidrs:Ss port_info.ipv6_cidrs:Ss region
aws_lightsail_key_pair: ~ arn encrypted_fingerprint encrypted_private_key fingerprint id name name_prefix private_key public_key region =tags:Ms tags_all:Ms
aws_lightsail_lb: ~ arn created_at dns_name id protocol public_ports:Ln region support_code =tags:Ms tags_all:Ms
aws_lightsail_lb_attachment: ~ id region
aws_lightsail_lb_certificate: ~ arn created_at domain_name domain_validation_records:Sa id region subject_alternative_names:Ss support_code
aws_lightsail_lb_certificate_attachment: ~ id region
aws_lightsail_lb_https_redirection_policy: ~ id region
aws_lightsail_lb_stickiness_policy: ~ id region
aws_lightsail_static_ip: ~ arn id ip_address region support_code
aws_lightsail_static_ip_attachment: ~ id ip_address region
aws_load_balancer_backend_server_policy: ~ id =policy_names:Ss region
aws_load_balancer_listener_policy: ~ id =policy_names:Ss region =triggers:Ms
aws_load_balancer_policy: ~ id ?policy_attribute:Sa region
aws_location_geofence_collection: ~ collection_arn create_time id region =tags:Ms tags_all:Ms update_time
aws_location_map: ~ ?configuration:La create_time id map_arn region =tags:Ms tags_all:Ms update_time
aws_location_place_index: ~ create_time ?data_source_configuration:La id index_arn region =tags:Ms tags_all:Ms update_time
aws_location_route_calculator: ~ calculator_arn create_time id region =tags:Ms tags_all:Ms update_time
aws_location_tracker: ~ create_time id region =tags:Ms tags_all:Ms tracker_arn update_time
aws_location_tracker_association: ~ id region
aws_m2_application: application_id arn current_version:n =definition:La id ?region =tags:Ms tags_all:Ms
aws_m2_deployment: deployment_id id ?region
aws_m2_environment: arn ?engine_version environment_id =high_availability_config:La id load_balancer_arn ?preferred_maintenance_window ?publicly_accessible:b ?region ?security_group_ids:Ss =storage_configuration:La ?subnet_ids:Ss =tags:Ms tags_all:Ms
aws_macie2_account: ~ created_at finding_publishing_frequency id region service_role status updated_at
aws_macie2_classification_export_configuration: ~ id region ?s3_destination:La
aws_macie2_classification_job: ~ created_at custom_data_identifier_ids:Ls description id job_arn job_id job_status name name_prefix region ?s3_job_definition:La sampling_percentage:n ?schedule_frequency:La schedule_frequency.monthly_schedule:n schedule_frequency.weekly_schedule =tags:Ms tags_all:Ms user_paused_details:La
aws_macie2_custom_data_identifier: ~ arn created_at id =ignore_words:Ss =keywords:Ss maximum_match_distance:n name name_prefix region =tags:Ms tags_all:Ms
aws_macie2_findings_filter: ~ arn ?finding_criteria:La id name name_prefix position:n region =tags:Ms tags_all:Ms
aws_macie2_invitation_accepter: ~ id invitation_id region
aws_macie2_member: ~ administrator_account_id arn id invite:b invited_at master_account_id region relationship_status status =tags:Ms tags_all:Ms updated_at
aws_macie2_organization_admin_account: ~ id region
aws_macie2_organization_configuration: ?region
aws_main_route_table_association: ~ id original_route_table_id region
aws_media_convert_queue: ~ arn concurrent_jobs:n id region ?reservation_plan_settings:La =tags:Ms tags_all:Ms
aws_media_package_channel: ~ arn hls_ingest:La id region =tags:Ms tags_all:Ms
aws_media_packagev2_channel_group: arn egress_domain ?region =tags:Ms tags_all:Ms
aws_media_store_container: ~ arn endpoint id region =tags:Ms tags_all:Ms
aws_media_store_container_policy: ~ id region
aws_medialive_channel: ~ arn ?cdi_input_specification:La channel_id ?destinations:Sa ?encoder_settings:La id ?input_attachments:Sa ?input_specification:La log_level ?maintenance:La region =tags:Ms tags_all:Ms ?vpc:La vpc.availability_zones:Ss vpc.network_interface_ids:Ss vpc.security_group_ids:Ss
aws_medialive_input: ~ arn attached_channels:Ls ?destinations:Sa id input_class ?input_devices:Sa input_partner_ids:Ls =input_security_groups:Ls input_source_type ?media_connect_flows:Sa region role_arn ?sources:Sa =tags:Ms tags_all:Ms ?vpc:La
aws_medialive_input_security_group: ~ arn id inputs:Ls region =tags:Ms tags_all:Ms ?whitelist_rules:Sa
aws_medialive_multiplex: ~ arn =availability_zones:Ls id ?multiplex_settings:La multiplex_settings.maximum_video_buffer_delay_milliseconds:n multiplex_settings.transport_stream_reserved_bitrate:n region =tags:Ms tags_all:Ms
aws_medialive_multiplex_program: id =multiplex_program_settings:La ?region
aws_memorydb_acl: ~ arn id minimum_engine_version name name_prefix region =tags:Ms tags_all:Ms =user_names:Ss
aws_memorydb_cluster: ~ arn cluster_endpoint:La engine engine_patch_version engine_version id ip_discovery maintenance_window name name_prefix network_type parameter_group_name port:n region =security_group_ids:Ss shards:Sa =snapshot_arns:Ls snapshot_retention_limit:n snapshot_window subnet_group_name =tags:Ms tags_all:Ms
aws_memorydb_multi_region_cluster: arn ?engine ?engine_version multi_region_cluster_name ?multi_region_parameter_group_name ?num_shards:n ?region status =tags:Ms tags_all:Ms ?tls_enabled:b
aws_memorydb_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_memorydb_snapshot: ~ arn cluster_configuration:La id name name_prefix region source =tags:Ms tags_all:Ms
aws_memorydb_subnet_group: ~ arn id name name_prefix region =subnet_ids:Ss =tags:Ms tags_all:Ms vpc_id
aws_memorydb_user: ~ arn ?authentication_mode:La authentication_mode.password_count:n =!authentication_mode.passwords:Ss id minimum_engine_version region =tags:Ms tags_all:Ms
aws_mq_broker: ~ arn authentication_strategy ?configuration:La configuration.id configuration.revision:n data_replication_mode ?encryption_options:La encryption_options.kms_key_id id instances:La ?ldap_server_metadata:La =!ldap_server_metadata.service_account_password ?logs:La ?maintenance_window_start_time:La pending_data_replication_mode region =security_groups:Ss storage_type subnet_ids:Ss =tags:Ms tags_all:Ms ?user:Sa =!user.password
aws_mq_configuration: ~ arn authentication_strategy id latest_revision:n region =tags:Ms tags_all:Ms
aws_msk_cluster: ~ arn bootstrap_brokers bootstrap_brokers_public_sasl_iam bootstrap_brokers_public_sasl_scram bootstrap_brokers_public_tls bootstrap_brokers_sasl_iam bootstrap_brokers_sasl_scram bootstrap_brokers_tls bootstrap_brokers_vpc_connectivity_sasl_iam bootstrap_brokers_vpc_connectivity_sasl_scram bootstrap_brokers_vpc_connectivity_tls ?broker_node_group_info:La ?client_authentication:La cluster_uuid ?configuration_info:La current_version ?encryption_info:La encryption_info.encryption_at_rest_kms_key_arn id ?logging_info:La ?open_monitoring:La ?rebalancing:La region storage_mode =tags:Ms tags_all:Ms zookeeper_connect_string zookeeper_connect_string_tls
aws_msk_cluster_policy: ~ current_version id region
aws_msk_configuration: ~ arn id =kafka_versions:Ss latest_revision:n region
aws_msk_replicator: ~ arn current_version id ?kafka_cluster:La region ?replication_info_list:La replication_info_list.source_kafka_cluster_alias replication_info_list.target_kafka_cluster_alias =tags:Ms tags_all:Ms
aws_msk_scram_secret_association: ~ id region =secret_arn_list:Ss
aws_msk_serverless_cluster: ~ arn bootstrap_brokers_sasl_iam ?client_authentication:La cluster_uuid id region =tags:Ms tags_all:Ms ?vpc_config:La vpc_config.security_group_ids:Ss
aws_msk_single_scram_secret_association: id ?region
aws_msk_topic: arn configs_actual ?region
aws_msk_vpc_connection: ~ arn =client_subnets:Ss id region =security_groups:Ss =tags:Ms tags_all:Ms
aws_mskconnect_connector: ~ arn ?capacity:La =connector_configuration:Ms id ?kafka_cluster:La ?kafka_cluster_client_authentication:La ?kafka_cluster_encryption_in_transit:La ?log_delivery:La ?plugin:Sa region =tags:Ms tags_all:Ms version ?worker_configuration:La
aws_mskconnect_custom_plugin: ~ arn id latest_revision:n ?location:La region state =tags:Ms tags_all:Ms
aws_mskconnect_worker_configuration: ~ arn id latest_revision:n region =tags:Ms tags_all:Ms
aws_mwaa_environment: ~ =!airflow_configuration_options:Ms airflow_version arn created_at database_vpc_endpoint_service endpoint_management environment_class id last_updated:La ?logging_configuration:La max_webservers:n max_workers:n min_webservers:n min_workers:n ?network_configuration:La plugins_s3_object_version region requirements_s3_object_version schedulers:n service_role_arn startup_script_s3_object_version status =tags:Ms tags_all:Ms webserver_access_mode webserver_url webserver_vpc_endpoint_service weekly_maintenance_window_start worker_replacement_strategy
aws_nat_gateway: ~ association_id auto_provision_zones auto_scaling_ips availability_mode ?availability_zone_address:Sa availability_zone_address.availability_zone_id id network_interface_id private_ip public_ip region regional_nat_gateway_address:Sa regional_nat_gateway_auto_mode route_table_id ?secondary_allocation_ids:Ss secondary_private_ip_address_count:n secondary_private_ip_addresses:Ss =tags:Ms tags_all:Ms vpc_id
aws_nat_gateway_eip_association: association_id ?region
aws_neptune_cluster: ~ allow_major_version_upgrade:b apply_immediately:b arn availability_zones:Ss cluster_identifier cluster_identifier_prefix cluster_members:Ss cluster_resource_id =enable_cloudwatch_logs_exports:Ss endpoint engine_version hosted_zone_id =iam_roles:Ss id kms_key_arn neptune_cluster_parameter_group_name neptune_subnet_group_name preferred_backup_window preferred_maintenance_window reader_endpoint region ?serverless_v2_scaling_configuration:La storage_type =tags:Ms tags_all:Ms vpc_security_group_ids:Ss
aws_neptune_cluster_endpoint: ~ arn endpoint =excluded_members:Ss id region =static_members:Ss =tags:Ms tags_all:Ms
aws_neptune_cluster_instance: ~ address apply_immediately:b arn availability_zone dbi_resource_id endpoint engine_version id identifier identifier_prefix kms_key_arn neptune_parameter_group_name neptune_subnet_group_name preferred_backup_window preferred_maintenance_window region storage_encrypted:b storage_type =tags:Ms tags_all:Ms writer:b
aws_neptune_cluster_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_neptune_cluster_snapshot: ~ allocated_storage:n availability_zones:Ls db_cluster_snapshot_arn engine engine_version id kms_key_id license_model port:n region snapshot_type source_db_cluster_snapshot_arn status storage_encrypted:b vpc_id
aws_neptune_event_subscription: ~ arn customer_aws_id =event_categories:Ss id name name_prefix region =source_ids:Ss =tags:Ms tags_all:Ms
aws_neptune_global_cluster: ~ arn engine engine_version global_cluster_members:Sa global_cluster_resource_id id region source_db_cluster_identifier status storage_encrypted:b
aws_neptune_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_neptune_subnet_group: ~ arn id name name_prefix region =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_neptunegraph_graph: arn ?deletion_protection:b endpoint ?graph_name id ?kms_key_identifier ?public_connectivity:b ?region ?replica_count:n =tags:Ms tags_all:Ms =vector_search_configuration:La
aws_network_acl: ~ arn egress:Sa id ingress:Sa owner_id region subnet_ids:Ss =tags:Ms tags_all:Ms
aws_network_acl_association: ~ id region
aws_network_acl_rule: ~ id region
aws_network_interface: ~ arn ?attachment:Sa attachment.attachment_id attachment.network_card_index:n ?ena_srd_specification:La enable_primary_ipv6:b id interface_type ipv4_prefix_count:n ipv4_prefixes:Ss ipv6_address_count:n ipv6_address_list:Ls ipv6_addresses:Ss ipv6_prefix_count:n ipv6_prefixes:Ss mac_address outpost_arn owner_id private_dns_name private_ip private_ip_list:Ls private_ips:Ss private_ips_count:n region security_groups:Ss =tags:Ms tags_all:Ms
aws_network_interface_attachment: ~ attachment_id id network_card_index:n region status
aws_network_interface_permission: network_interface_permission_id ?region
aws_network_interface_sg_attachment: ~ id region
aws_networkfirewall_firewall: ~ arn ?availability_zone_mapping:Sa =enabled_analysis_types:Ss ?encryption_configuration:La firewall_status:La id region ?subnet_mapping:Sa subnet_mapping.ip_address_type =tags:Ms tags_all:Ms transit_gateway_owner_account_id update_token
aws_networkfirewall_firewall_policy: ~ arn ?encryption_configuration:La ?firewall_policy:La firewall_policy.enable_tls_session_holding:b id region =tags:Ms tags_all:Ms update_token
aws_networkfirewall_firewall_transit_gateway_attachment_accepter: ?region
aws_networkfirewall_logging_configuration: ~ enable_monitoring_dashboard:b id ?logging_configuration:La region
aws_networkfirewall_resource_policy: ~ id region
aws_networkfirewall_rule_group: ~ arn ?encryption_configuration:La id region ?rule_group:La =tags:Ms tags_all:Ms update_token
aws_networkfirewall_tls_inspection_configuration: arn certificate_authority:La certificates:La ?encryption_configuration:La id number_of_associations:n ?region =tags:Ms tags_all:Ms =tls_inspection_configuration:La tls_inspection_configuration_id update_token
aws_networkfirewall_vpc_endpoint_association: ?region =subnet_mapping:La ?subnet_mapping.ip_address_type =tags:Ms tags_all:Ms vpc_endpoint_association_arn vpc_endpoint_association_id vpc_endpoint_association_status:La
aws_networkflowmonitor_monitor: =local_resource:Sa monitor_arn ?region =remote_resource:Sa =tags:Ms tags_all:Ms
aws_networkflowmonitor_scope: ?region scope_arn scope_id =tags:Ms tags_all:Ms =target:Sa
aws_networkmanager_attachment_accepter: ~ attachment_policy_rule_number:n core_network_arn core_network_id edge_location edge_locations:Ls id owner_account_id resource_arn segment_name state
aws_networkmanager_attachment_routing_policy_label:
aws_networkmanager_connect_attachment: ~ arn attachment_id attachment_policy_rule_number:n attachment_type core_network_arn id ?options:La owner_account_id resource_arn segment_name state =tags:Ms tags_all:Ms
aws_networkmanager_connect_peer: ~ arn ?bgp_options:La ?bgp_options.peer_asn:a configuration:La connect_peer_id core_network_id created_at edge_location id =inside_cidr_blocks:Ls state =tags:Ms tags_all:Ms
aws_networkmanager_connection: ~ arn id =tags:Ms tags_all:Ms
aws_networkmanager_core_network: ~ arn =base_policy_regions:Ss created_at edges:La id segments:La state =tags:Ms tags_all:Ms
aws_networkmanager_core_network_policy_attachment: ~ id state
aws_networkmanager_customer_gateway_association: ~ id
aws_networkmanager_device: ~ arn ?aws_location:La id ?location:La =tags:Ms tags_all:Ms
aws_networkmanager_dx_gateway_attachment: arn attachment_policy_rule_number:n attachment_type core_network_arn =edge_locations:Ls id owner_account_id segment_name state =tags:Ms tags_all:Ms
aws_networkmanager_global_network: ~ arn id =tags:Ms tags_all:Ms
aws_networkmanager_link: ~ arn ?bandwidth:La id =tags:Ms tags_all:Ms
aws_networkmanager_link_association: ~ id
aws_networkmanager_prefix_list_association:
aws_networkmanager_site: ~ arn id ?location:La =tags:Ms tags_all:Ms
aws_networkmanager_site_to_site_vpn_attachment: ~ arn attachment_policy_rule_number:n attachment_type core_network_arn edge_location id owner_account_id resource_arn segment_name state =tags:Ms tags_all:Ms
aws_networkmanager_transit_gateway_connect_peer_association: ~ id
aws_networkmanager_transit_gateway_peering: ~ arn core_network_arn edge_location id owner_account_id peering_type resource_arn =tags:Ms tags_all:Ms transit_gateway_peering_attachment_id
aws_networkmanager_transit_gateway_registration: ~ id
aws_networkmanager_transit_gateway_route_table_attachment: ~ arn attachment_policy_rule_number:n attachment_type core_network_arn core_network_id edge_location id owner_account_id resource_arn segment_name state =tags:Ms tags_all:Ms
aws_networkmanager_vpc_attachment: ~ arn attachment_policy_rule_number:n attachment_type core_network_arn edge_location id ?options:La ?options.appliance_mode_support:b options.dns_support:b ?options.ipv6_support:b options.security_group_referencing_support:b owner_account_id resource_arn segment_name state =subnet_arns:Ss =tags:Ms tags_all:Ms
aws_networkmonitor_monitor: ?aggregation_period:n arn id ?region =tags:Ms tags_all:Ms
aws_networkmonitor_probe: address_family arn id ?packet_size:n probe_id ?region =tags:Ms tags_all:Ms vpc_id
aws_notifications_channel_association:
aws_notifications_event_rule: arn =regions:Ss
aws_notifications_managed_notification_account_contact_association:
aws_notifications_managed_notification_additional_channel_association:
aws_notifications_notification_configuration: ?aggregation_duration arn =tags:Ms tags_all:Ms
aws_notifications_notification_hub:
aws_notifications_organizational_unit_association:
aws_notifications_organizations_access:
aws_notificationscontacts_email_contact: arn =tags:Ms tags_all:Ms
aws_oam_link: ~ arn id label ?link_configuration:La link_id region =resource_types:Ss sink_arn =tags:Ms tags_all:Ms
aws_oam_sink: ~ arn id region sink_id =tags:Ms tags_all:Ms
aws_oam_sink_policy: ~ arn id region sink_id
aws_observabilityadmin_centralization_rule_for_organization: ?region =rule:La rule_arn =tags:Ms tags_all:Ms
aws_observabilityadmin_telemetry_enrichment: aws_resource_explorer_managed_view_arn id ?region
aws_observabilityadmin_telemetry_evaluation: failure_reason id ?region status
aws_observabilityadmin_telemetry_evaluation_for_organization: failure_reason home_region id ?region =regions:Ss status
aws_observabilityadmin_telemetry_pipeline: arn =configuration:La ?region =tags:Ms tags_all:Ms
aws_observabilityadmin_telemetry_rule: ?region =rule:La rule_arn =tags:Ms tags_all:Ms
aws_observabilityadmin_telemetry_rule_for_organization: ?region =rule:La rule_arn =tags:Ms tags_all:Ms
aws_odb_cloud_autonomous_vm_cluster: arn autonomous_data_storage_percentage:n available_autonomous_data_storage_size_in_tbs:n available_container_databases:n available_cpus:n ?cloud_exadata_infrastructure_arn ?cloud_exadata_infrastructure_id compute_model cpu_core_count:n cpu_percentage:n created_at data_storage_size_in_gbs:n data_storage_size_in_tbs:n =db_servers:Ss domain exadata_storage_in_tbs_lowest_scaled_value:n hostname id ?is_mtls_enabled_vm_cluster:b ?license_model =maintenance_window:La max_acds_lowest_scaled_value:n memory_size_in_gbs:n node_count:n non_provisionable_autonomous_container_databases:n oci_resource_anchor_name oci_url ocid ?odb_network_arn ?odb_network_id odb_node_storage_size_in_gbs:n percent_progress:n provisionable_autonomous_container_databases:n provisioned_autonomous_container_databases:n provisioned_cpus:n reclaimable_cpus:n ?region reserved_cpus:n shape status status_reason =tags:Ms tags_all:Ms time_database_ssl_certificate_expires time_ords_certificate_expires ?time_zone
aws_odb_cloud_exadata_infrastructure: activated_storage_count:n additional_storage_count:n arn ?availability_zone available_storage_size_in_gbs:n ?compute_count:n compute_model cpu_count:n created_at =customer_contacts_to_send_to_oci:Sa data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n db_server_version id last_maintenance_run_id =maintenance_window:La ?maintenance_window.days_of_week:Sa ?maintenance_window.hours_of_day:Sn ?maintenance_window.lead_time_in_weeks:n ?maintenance_window.months:Sa ?maintenance_window.weeks_of_month:Sn max_cpu_count:n max_data_storage_in_tbs:n max_db_node_storage_size_in_gbs:n max_memory_in_gbs:n memory_size_in_gbs:n monthly_db_server_version monthly_storage_server_version next_maintenance_run_id oci_resource_anchor_name oci_url ocid percent_progress:n ?region status status_reason ?storage_count:n storage_server_version =tags:Ms tags_all:Ms total_storage_size_in_gbs:n
aws_odb_cloud_vm_cluster: arn ?cloud_exadata_infrastructure_arn ?cloud_exadata_infrastructure_id ?cluster_name compute_model created_at =data_collection_options:La ?db_node_storage_size_in_gbs:n =db_servers:Ss disk_redundancy domain gi_version_computed hostname_prefix_computed id iorm_config_cache:La ?is_local_backup_enabled:b ?is_sparse_diskgroup_enabled:b last_update_history_entry_id ?license_model listener_port:n ?memory_size_in_gbs:n node_count:n oci_resource_anchor_name oci_url ocid ?odb_network_arn ?odb_network_id percent_progress:n ?region scan_dns_name scan_dns_record_id scan_ip_ids:Ls ?scan_listener_port_tcp:n shape =ssh_public_keys:Ss status status_reason storage_size_in_gbs:n system_version =tags:Ms tags_all:Ms ?timezone vip_ids:Ls
aws_odb_network: arn ?availability_zone created_at ?cross_region_s3_restore_sources_access:Ss ?delete_associated_resources:b id ?kms_access managed_services:La oci_dns_forwarding_configs:La oci_network_anchor_id oci_network_anchor_url oci_resource_anchor_name oci_vcn_id oci_vcn_url peered_cidrs:Ss percent_progress:n ?region status status_reason ?sts_access =tags:Ms tags_all:Ms
aws_odb_network_peering_connection: arn created_at id ?odb_network_arn ?odb_network_id odb_peering_connection_type peer_network_arn ?peer_network_cidrs:Ss percent_progress:n ?region status status_reason =tags:Ms tags_all:Ms
aws_opensearch_application: =app_config:Sa arn =data_source:Sa endpoint =iam_identity_center_options:La iam_identity_center_options.iam_identity_center_application_arn id ?region =tags:Ms tags_all:Ms
aws_opensearch_authorize_vpc_endpoint_access: authorized_principal:La ?region
aws_opensearch_domain: ~ access_policies advanced_options:Ms ?advanced_security_options:La advanced_security_options.anonymous_auth_enabled:b ?aiml_options:La arn ?auto_tune_options:La auto_tune_options.rollback_on_disable ?cluster_config:La ?cognito_options:La dashboard_endpoint dashboard_endpoint_v2 ?deployment_strategy_options:La ?domain_endpoint_options:La domain_endpoint_options.tls_security_policy domain_endpoint_v2_hosted_zone_id domain_id ?ebs_options:La ebs_options.iops:n ebs_options.throughput:n ebs_options.volume_type ?encrypt_at_rest:La encrypt_at_rest.kms_key_id endpoint endpoint_v2 engine_version id ?identity_center_options:La identity_center_options.roles_key identity_center_options.subject_key ip_address_type kibana_endpoint ?log_publishing_options:Sa ?node_to_node_encryption:La ?off_peak_window_options:La off_peak_window_options.enabled:b region ?snapshot_options:La ?software_update_options:La software_update_options.auto_software_update_enabled:b =tags:Ms tags_all:Ms ?vpc_options:La vpc_options.availability_zones:Ss vpc_options.vpc_id
aws_opensearch_domain_policy: ~ id region
aws_opensearch_domain_saml_options: ~ id region ?saml_options:La =!saml_options.master_user_name
aws_opensearch_inbound_connection_accepter: ~ connection_status id region
aws_opensearch_outbound_connection: ~ connection_mode ?connection_properties:La connection_properties.endpoint connection_status id ?local_domain_info:La region ?remote_domain_info:La
aws_opensearch_package: ~ available_package_version id package_id ?package_source:La region
aws_opensearch_package_association: ~ id reference_path region
aws_opensearch_vpc_endpoint: ~ endpoint id region ?vpc_options:La vpc_options.availability_zones:Ss vpc_options.security_group_ids:Ss vpc_options.vpc_id
aws_opensearchserverless_access_policy: id policy_version ?region
aws_opensearchserverless_collection: arn collection_endpoint dashboard_endpoint ?encryption_config:La id kms_key_arn ?region ?standby_replicas =tags:Ms tags_all:Ms ?type
aws_opensearchserverless_collection_group: arn ?capacity_limits:La created_date id ?region =tags:Ms tags_all:Ms
aws_opensearchserverless_lifecycle_policy: id policy_version ?region
aws_opensearchserverless_security_config: config_version id ?region ?saml_options.session_timeout:n
aws_opensearchserverless_security_policy: id policy_version ?region
aws_opensearchserverless_vpc_endpoint: id ?region ?security_group_ids:Ss =subnet_ids:Ss
aws_opsworks_application: ~ ?app_source:La =!app_source.password =!app_source.ssh_key =domains:Ls ?environment:Sa id short_name ?ssl_configuration:La =!ssl_configuration.private_key
aws_opsworks_custom_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_ecs_cluster_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_ganglia_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_haproxy_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_instance: ~ ami_id availability_zone created_at ?ebs_block_device:Sa ebs_block_device.iops:n ebs_block_device.snapshot_id ebs_block_device.volume_size:n ebs_block_device.volume_type ec2_instance_id ecs_cluster_arn elastic_ip ?ephemeral_block_device:Sa hostname id infrastructure_class instance_profile_arn last_service_error_id =layer_ids:Ls os platform private_dns private_ip public_dns public_ip registered_by reported_agent_version reported_os_family reported_os_name reported_os_version ?root_block_device:Sa root_block_device.iops:n root_block_device.volume_size:n root_block_device.volume_type root_device_type root_device_volume_id security_group_ids:Ls ssh_host_dsa_key_fingerprint ssh_host_rsa_key_fingerprint ssh_key_name status subnet_id tenancy virtualization_type
aws_opsworks_java_app_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_memcached_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_mysql_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_nodejs_app_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_permission: ~ allow_ssh:b allow_sudo:b id level
aws_opsworks_php_app_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_rails_app_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_rds_db_instance: ~ =!db_password id
aws_opsworks_stack: ~ agent_version arn ?custom_cookbooks_source:La =!custom_cookbooks_source.password =!custom_cookbooks_source.ssh_key default_availability_zone default_subnet_id id stack_endpoint =tags:Ms tags_all:Ms vpc_id
aws_opsworks_static_web_layer: ~ arn ?cloudwatch_configuration:La =custom_configure_recipes:Ls =custom_deploy_recipes:Ls =custom_security_group_ids:Ss =custom_setup_recipes:Ls =custom_shutdown_recipes:Ls =custom_undeploy_recipes:Ls ?ebs_volume:Sa id ?load_based_auto_scaling:La =system_packages:Ss =tags:Ms tags_all:Ms
aws_opsworks_user_profile: ~ id
aws_organizations_account: ~ arn govcloud_id id joined_method joined_timestamp parent_id state status =tags:Ms tags_all:Ms
aws_organizations_aws_service_access: date_enabled
aws_organizations_delegated_administrator: ~ arn delegation_enabled_date email id joined_method joined_timestamp name status
aws_organizations_organization: ~ accounts:La arn =aws_service_access_principals:Ss =enabled_policy_types:Ss id master_account_arn master_account_email master_account_id master_account_name non_master_accounts:La roots:La
aws_organizations_organizational_unit: ~ accounts:La arn id =tags:Ms tags_all:Ms
aws_organizations_policy: ~ arn id =tags:Ms tags_all:Ms
aws_organizations_policy_attachment: ~ id
aws_organizations_resource_policy: ~ arn id =tags:Ms tags_all:Ms
aws_organizations_tag: ~ id
aws_osis_pipeline: =buffer_options:La =encryption_at_rest_options:La id ingest_endpoint_urls:Ss =log_publishing_options:La pipeline_arn ?pipeline_role_arn ?region =tags:Ms tags_all:Ms =vpc_options:La
aws_outposts_capacity_task: ?asset_id capacity_task_id completion_date creation_date failure_reason =instance_pool:La =instances_to_exclude:La ?order_id ?region status ?task_action_on_blocking_instances
aws_paymentcryptography_key: arn ?deletion_window_in_days:n ?enabled:b id key_check_value ?key_check_value_algorithm key_origin key_state ?region =tags:Ms tags_all:Ms
aws_paymentcryptography_key_alias: id ?region
aws_pinpoint_adm_channel: ~ =!client_id =!client_secret id region
aws_pinpoint_apns_channel: ~ =!bundle_id =!certificate id =!private_key region =!team_id =!token_key =!token_key_id
aws_pinpoint_apns_sandbox_channel: ~ =!bundle_id =!certificate id =!private_key region =!team_id =!token_key =!token_key_id
aws_pinpoint_apns_voip_channel: ~ =!bundle_id =!certificate id =!private_key region =!team_id =!token_key =!token_key_id
aws_pinpoint_apns_voip_sandbox_channel: ~ =!bundle_id =!certificate id =!private_key region =!team_id =!token_key =!token_key_id
aws_pinpoint_app: ~ application_id arn ?campaign_hook:La id ?limits:La name name_prefix ?quiet_time:La region =tags:Ms tags_all:Ms
aws_pinpoint_baidu_channel: ~ =!api_key id region =!secret_key
aws_pinpoint_email_channel: ~ id messages_per_second:n region
aws_pinpoint_email_template: arn =email_template:La ?region =tags:Ms tags_all:Ms
aws_pinpoint_event_stream: ~ id region
aws_pinpoint_gcm_channel: ~ =!api_key id region =!service_json
aws_pinpoint_sms_channel: ~ id promotional_messages_per_second:n region transactional_messages_per_second:n
aws_pinpointsmsvoicev2_configuration_set: arn id ?region =tags:Ms tags_all:Ms
aws_pinpointsmsvoicev2_opt_out_list: arn id ?region =tags:Ms tags_all:Ms
aws_pinpointsmsvoicev2_phone_number: arn ?deletion_protection_enabled:b id monthly_leasing_price =number_capabilities:Ss ?opt_out_list_name phone_number ?region ?self_managed_opt_outs_enabled:b =tags:Ms tags_all:Ms ?two_way_channel_enabled:b
aws_pipes_pipe: ~ arn ?enrichment_parameters:La id ?log_configuration:La name name_prefix region ?source_parameters:La =tags:Ms tags_all:Ms ?target_parameters:La
aws_placement_group: ~ arn id partition_count:n placement_group_id region spread_level =tags:Ms tags_all:Ms
aws_prometheus_alert_manager_definition: ~ id region
aws_prometheus_query_logging_configuration: =destination:La ?region
aws_prometheus_resource_policy: ?region ?revision_id
aws_prometheus_rule_group_namespace: ~ arn id region =tags:Ms tags_all:Ms
aws_prometheus_scraper: arn =destination:La id ?region role_arn =role_configuration:La =source:La =tags:Ms tags_all:Ms
aws_prometheus_workspace: ~ arn id ?logging_configuration:La prometheus_endpoint region =tags:Ms tags_all:Ms
aws_prometheus_workspace_configuration: =limits_per_label_set:La ?region ?retention_period_in_days:n
aws_proxy_protocol_policy: ~ id =instance_ports:Ss region
aws_qbusiness_application: arn =attachments_configuration:La =encryption_configuration:La id identity_center_application_arn ?region =tags:Ms tags_all:Ms
aws_qldb_ledger: ~ arn id kms_key name region =tags:Ms tags_all:Ms
aws_qldb_stream: ~ arn id ?kinesis_configuration:La region =tags:Ms tags_all:Ms
aws_quicksight_account_settings: ?aws_account_id ?default_namespace ?region ?termination_protection_enabled:b
aws_quicksight_account_subscription: ~ account_subscription_status =admin_group:Ls =admin_pro_group:Ls =author_group:Ls =author_pro_group:Ls aws_account_id id =reader_group:Ls =reader_pro_group:Ls region
aws_quicksight_analysis: ~ arn aws_account_id created_time ?definition:La id last_published_time last_updated_time ?parameters:La ?permissions:Sa region ?source_entity:La status =tags:Ms tags_all:Ms
aws_quicksight_custom_permissions: arn ?aws_account_id =capabilities:La ?region =tags:Ms tags_all:Ms
aws_quicksight_dashboard: ~ arn aws_account_id created_time ?dashboard_publish_options:La ?definition:La id last_published_time last_updated_time ?parameters:La ?permissions:Sa region ?source_entity:La source_entity_arn status =tags:Ms tags_all:Ms version_number:n
aws_quicksight_data_set: ~ arn aws_account_id ?column_groups:La ?column_level_permission_rules:La ?data_set_usage_configuration:La data_set_usage_configuration.disable_use_as_direct_query_source:b data_set_usage_configuration.disable_use_as_imported_source:b ?field_folders:Sa id ?logical_table_map:Sa output_columns:La ?permissions:Sa ?physical_table_map:Sa ?refresh_properties:La region ?row_level_permission_data_set:La ?row_level_permission_tag_configuration:La =tags:Ms tags_all:Ms
aws_quicksight_data_source: ~ arn aws_account_id ?credentials:La id ?parameters:La ?permission:Sa region ?ssl_properties:La =tags:Ms tags_all:Ms ?vpc_connection_properties:La
aws_quicksight_folder: ~ arn aws_account_id created_time folder_path:Ls id last_updated_time ?permissions:Sa region =tags:Ms tags_all:Ms
aws_quicksight_folder_membership: ?aws_account_id id ?region
aws_quicksight_group: ~ arn aws_account_id id region
aws_quicksight_group_membership: ~ arn aws_account_id id region
aws_quicksight_iam_policy_assignment: assignment_id ?aws_account_id id =identities:La ?namespace ?region
aws_quicksight_ingestion: arn ?aws_account_id id ingestion_status ?region
aws_quicksight_ip_restriction: ?aws_account_id =ip_restriction_rule_map:Ms ?region =vpc_endpoint_id_restriction_rule_map:Ms =vpc_id_restriction_rule_map:Ms
aws_quicksight_key_registration: ?aws_account_id =key_registration:Sa ?key_registration.default_key:b ?region
aws_quicksight_namespace: arn ?aws_account_id capacity_region creation_status id ?identity_store ?region =tags:Ms tags_all:Ms
aws_quicksight_refresh_schedule: arn ?aws_account_id id ?region =schedule:La ?schedule.start_after_date_time
aws_quicksight_role_custom_permission: ?aws_account_id ?namespace ?region
aws_quicksight_role_membership: ?aws_account_id ?namespace ?region
aws_quicksight_template: ~ arn aws_account_id created_time ?definition:La id last_updated_time ?permissions:Sa region ?source_entity:La source_entity_arn status =tags:Ms tags_all:Ms version_number:n
aws_quicksight_template_alias: arn ?aws_account_id id ?region
aws_quicksight_theme: ~ arn aws_account_id ?configuration:La created_time id last_updated_time ?permissions:Sa region status =tags:Ms tags_all:Ms version_number:n
aws_quicksight_user: ~ arn aws_account_id id region user_invitation_url ?user_name
aws_quicksight_user_custom_permission: ?aws_account_id ?namespace ?region
aws_quicksight_vpc_connection: arn availability_status ?aws_account_id =dns_resolvers:Ss id ?region =security_group_ids:Ss =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_ram_permission: arn default_version:b ?region status =tags:Ms tags_all:Ms version
aws_ram_principal_association: ~ id region
aws_ram_resource_association: ~ id region
aws_ram_resource_share: ~ arn id permission_arns:Ss region ?resource_share_configuration:La resource_share_configuration.retain_sharing_on_account_leave_organization:b =tags:Ms tags_all:Ms
aws_ram_resource_share_accepter: ~ id invitation_arn receiver_account_id region resources:Ls sender_account_id share_id share_name status
aws_ram_resource_share_associations_exclusive: =principals:Ss ?region =resource_arns:Ss =sources:Ss
aws_ram_sharing_with_organization: ~ id
aws_rbin_rule: arn ?description =exclude_resource_tags:Sa id =lock_configuration:La lock_end_time lock_state ?region =resource_tags:Sa =retention_period:La status =tags:Ms ?tags_all:Ms
aws_rds_certificate: ~ id region
aws_rds_cluster: ~ allocated_storage:n apply_immediately:b arn availability_zones:Ss backup_retention_period:n ca_certificate_identifier ca_certificate_valid_till cluster_identifier cluster_identifier_prefix cluster_members:Ss cluster_resource_id cluster_scalability_type database_insights_mode database_name db_cluster_parameter_group_name db_subnet_group_name db_system_id =enabled_cloudwatch_logs_exports:Ss endpoint engine_lifecycle_support engine_version engine_version_actual hosted_zone_id iam_roles:Ss id kms_key_id =!master_password =!master_password_wo master_user_secret:La master_user_secret_kms_key_id master_username monitoring_interval:n monitoring_role_arn network_type performance_insights_kms_key_id performance_insights_retention_period:n port:n preferred_backup_window preferred_maintenance_window reader_endpoint region ?restore_to_point_in_time:La ?s3_import:La ?scaling_configuration:La ?serverlessv2_scaling_configuration:La serverlessv2_scaling_configuration.seconds_until_auto_pause:n storage_encrypted:b storage_type =tags:Ms tags_all:Ms upgrade_rollout_order vpc_security_group_ids:Ss
aws_rds_cluster_activity_stream: ~ id kinesis_stream_name region
aws_rds_cluster_endpoint: ~ arn endpoint =excluded_members:Ss id region =static_members:Ss =tags:Ms tags_all:Ms
aws_rds_cluster_instance: ~ apply_immediately:b arn availability_zone ca_cert_identifier db_parameter_group_name db_subnet_group_name dbi_resource_id endpoint engine_version engine_version_actual id identifier identifier_prefix kms_key_id monitoring_role_arn network_type performance_insights_enabled:b performance_insights_kms_key_id performance_insights_retention_period:n port:n preferred_backup_window preferred_maintenance_window publicly_accessible:b region storage_encrypted:b =tags:Ms tags_all:Ms writer:b
aws_rds_cluster_parameter_group: ~ arn id name name_prefix ?parameter:Sa region =tags:Ms tags_all:Ms
aws_rds_cluster_role_association: ~ id region
aws_rds_cluster_snapshot_copy: allocated_storage:n db_cluster_snapshot_arn engine engine_version id license_model ?region =shared_accounts:Ss snapshot_type storage_encrypted:b storage_type =tags:Ms tags_all:Ms vpc_id
aws_rds_custom_db_engine_version: ~ arn create_time db_parameter_group_family id image_id kms_key_id major_engine_version manifest_computed region status =tags:Ms tags_all:Ms
aws_rds_export_task: =export_only:Ls failure_cause id percent_progress:n ?region ?s3_prefix snapshot_time source_type status task_end_time task_start_time warning_message
aws_rds_global_cluster: ~ arn database_name endpoint engine engine_lifecycle_support engine_version engine_version_actual global_cluster_members:Sa global_cluster_resource_id id region source_db_cluster_identifier storage_encrypted:b =tags:Ms tags_all:Ms
aws_rds_instance_state: ?region
aws_rds_integration: =additional_encryption_context:Ms arn ?data_filter id integration_identifier ?kms_key_id ?region =tags:Ms tags_all:Ms
aws_rds_reserved_instance: ~ arn currency_code db_instance_class duration:n fixed_price:n id lease_id multi_az:b offering_type product_description recurring_charges:La region start_time state =tags:Ms tags_all:Ms usage_price:n
aws_rds_shard_group: arn ?compute_redundancy:n db_shard_group_resource_id endpoint ?min_acu:n ?publicly_accessible:b ?region =tags:Ms tags_all:Ms
aws_redshift_authentication_profile: ~ id region
aws_redshift_cluster: ~ aqua_configuration_status arn availability_zone cluster_namespace_arn cluster_nodes:La cluster_parameter_group_name cluster_public_key cluster_revision_number cluster_subnet_group_name cluster_type database_name default_iam_role_arn dns_name endpoint enhanced_vpc_routing:b iam_roles:Ss id kms_key_id ?logging:La logging.bucket_name logging.s3_key_prefix =!master_password master_password_secret_arn master_password_secret_kms_key_id =!master_password_wo preferred_maintenance_window region ?snapshot_copy:La =tags:Ms tags_all:Ms vpc_security_group_ids:Ss
aws_redshift_cluster_iam_roles: ~ default_iam_role_arn iam_role_arns:Ss id region
aws_redshift_cluster_snapshot: ~ arn id kms_key_id owner_account region =tags:Ms tags_all:Ms
aws_redshift_data_share_authorization: id managed_by producer_arn ?region
aws_redshift_data_share_consumer_association: id managed_by producer_arn ?region
aws_redshift_endpoint_access: ~ address id port:n region resource_owner vpc_endpoint:La vpc_security_group_ids:Ss
aws_redshift_endpoint_authorization: ~ allowed_all_vpcs:b endpoint_count:n grantee grantor id region =vpc_ids:Ss
aws_redshift_event_subscription: ~ arn customer_aws_id =event_categories:Ss id region =source_ids:Ss status =tags:Ms tags_all:Ms
aws_redshift_hsm_client_certificate: ~ arn hsm_client_certificate_public_key id region =tags:Ms tags_all:Ms
aws_redshift_hsm_configuration: ~ arn =!hsm_partition_password id region =tags:Ms tags_all:Ms
aws_redshift_idc_application: ?application_type =authorized_token_issuer:La idc_managed_application_arn ?identity_namespace redshift_idc_application_arn ?region =service_integration:La =tags:Ms tags_all:Ms
aws_redshift_integration: =additional_encryption_context:Ms arn ?kms_key_id ?region =tags:Ms tags_all:Ms
aws_redshift_logging: id =log_exports:Ss ?region
aws_redshift_namespace_registration: ?region
aws_redshift_parameter_group: ~ arn id ?parameter:Sa region =tags:Ms tags_all:Ms
aws_redshift_partner: ~ id region status status_message
aws_redshift_resource_policy: ~ id region
aws_redshift_scheduled_action: ~ id region ?target_action:La
aws_redshift_snapshot_copy: id ?manual_snapshot_retention_period:n ?region ?retention_period:n
aws_redshift_snapshot_copy_grant: ~ arn id kms_key_id region =tags:Ms tags_all:Ms
aws_redshift_snapshot_schedule: ~ arn =definitions:Ss id identifier identifier_prefix region =tags:Ms tags_all:Ms
aws_redshift_snapshot_schedule_association: ~ id region
aws_redshift_subnet_group: ~ arn id region =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_redshift_usage_limit: ~ arn id region =tags:Ms tags_all:Ms
aws_redshiftdata_statement: ~ id ?parameters:La region
aws_redshiftserverless_custom_domain_association: custom_domain_certificate_expiry_time id ?region
aws_redshiftserverless_endpoint_access: ~ address arn id port:n region =subnet_ids:Ss vpc_endpoint:La vpc_security_group_ids:Ss
aws_redshiftserverless_namespace: ~ admin_password_secret_arn admin_password_secret_kms_key_id =!admin_user_password !admin_username arn db_name iam_roles:Ss id kms_key_id =log_exports:Ss namespace_id region =tags:Ms tags_all:Ms
aws_redshiftserverless_resource_policy: ~ id region
aws_redshiftserverless_snapshot: ~ accounts_with_provisioned_restore_access:Ss accounts_with_restore_access:Ss admin_username arn id kms_key_id namespace_arn owner_account region
aws_redshiftserverless_usage_limit: ~ arn id region
aws_redshiftserverless_workgroup: ~ arn base_capacity:n ?config_parameter:Sa endpoint:La id port:n ?price_performance_target:La region security_group_ids:Ss subnet_ids:Ss =tags:Ms tags_all:Ms track_name workgroup_id
aws_rekognition_collection: arn face_model_version id ?region =tags:Ms tags_all:Ms
aws_rekognition_project: arn ?auto_update id ?region =tags:Ms tags_all:Ms
aws_rekognition_stream_processor: arn =data_sharing_preference:La =input:La =notification_channel:La =output:La ?region =regions_of_interest:La =settings:La stream_processor_arn =tags:Ms tags_all:Ms
aws_resiliencehub_resiliency_policy: arn ?data_location_constraint estimated_cost_tier ?region =tags:Ms tags_all:Ms
aws_resourceexplorer2_index: arn id ?region =tags:Ms tags_all:Ms
aws_resourceexplorer2_view: arn ?default_view:b =filters:La id =included_property:La ?region ?scope =tags:Ms tags_all:Ms
aws_resourcegroups_group: ~ arn ?configuration:Sa id region ?resource_query:La =tags:Ms tags_all:Ms
aws_resourcegroups_resource: ~ id region resource_type
aws_rolesanywhere_profile: ~ arn duration_seconds:n id =managed_policy_arns:Ss =role_arns:Ss =tags:Ms tags_all:Ms
aws_rolesanywhere_trust_anchor: ~ arn enabled:b id ?notification_settings:Sa notification_settings.channel notification_settings.configured_by notification_settings.enabled:b notification_settings.event notification_settings.threshold:n ?source:La =tags:Ms tags_all:Ms
aws_route: ~ id instance_id instance_owner_id network_interface_id origin region state
aws_route53_cidr_collection: arn id version:n
aws_route53_cidr_location: =cidr_blocks:Ss id
aws_route53_delegation_set: ~ arn id name_servers:Ls
aws_route53_health_check: ~ arn =child_healthchecks:Ss enable_sni:b failure_threshold:n id ?regions:Ss =tags:Ms tags_all:Ms triggers:Ms
aws_route53_hosted_zone_dnssec: ~ id
aws_route53_key_signing_key: ~ digest_algorithm_mnemonic digest_algorithm_type:n digest_value dnskey_record ds_record flag:n id key_tag:n public_key signing_algorithm_mnemonic signing_algorithm_type:n
aws_route53_query_log: ~ arn id
aws_route53_record: ~ ?alias:La allow_overwrite:b ?cidr_routing_policy:La ?failover_routing_policy:La fqdn ?geolocation_routing_policy:La ?geoproximity_routing_policy:La id ?latency_routing_policy:La =records:Ss ?weighted_routing_policy:La
aws_route53_records_exclusive: =resource_record_set:Sa
aws_route53_resolver_config: ~ id owner_id region
aws_route53_resolver_dnssec_config: ~ arn id owner_id region validation_status
aws_route53_resolver_endpoint: ~ arn host_vpc_id id ?ip_address:Sa ip_address.ip ip_address.ip_id ip_address.ipv6 protocols:Ss region resolver_endpoint_type rni_enhanced_metrics_enabled:b =security_group_ids:Ss =tags:Ms tags_all:Ms target_name_server_metrics_enabled:b
aws_route53_resolver_firewall_config: ~ firewall_fail_open id owner_id region
aws_route53_resolver_firewall_domain_list: ~ arn =domains:Ss id region =tags:Ms tags_all:Ms
aws_route53_resolver_firewall_rule: ~ firewall_threat_protection_id id region
aws_route53_resolver_firewall_rule_group: ~ arn id owner_id region share_status =tags:Ms tags_all:Ms
aws_route53_resolver_firewall_rule_group_association: ~ arn id mutation_protection region =tags:Ms tags_all:Ms
aws_route53_resolver_query_log_config: ~ arn id owner_id region share_status =tags:Ms tags_all:Ms
aws_route53_resolver_query_log_config_association: ~ id region
aws_route53_resolver_rule: ~ arn id owner_id region share_status =tags:Ms tags_all:Ms ?target_ip:Sa
aws_route53_resolver_rule_association: ~ id region
aws_route53_traffic_policy: ~ arn id type version:n
aws_route53_traffic_policy_instance: ~ arn id
aws_route53_vpc_association_authorization: ~ id vpc_region
aws_route53_zone: ~ arn enable_accelerated_recovery:b id name_servers:Ls primary_name_server =tags:Ms tags_all:Ms ?vpc:Sa vpc.vpc_region zone_id
aws_route53_zone_association: ~ id owning_account vpc_region
aws_route53domains_delegation_signer_record: dnssec_key_id id =signing_attributes:La
aws_route53domains_domain: abuse_contact_email abuse_contact_phone =admin_contact:La ?admin_privacy:b ?auto_renew:b ?billing_contact:La ?billing_privacy:b creation_date ?duration_in_years:n expiration_date hosted_zone_id ?name_server:La =registrant_contact:La ?registrant_privacy:b registrar_name registrar_url status_list:Ls =tags:Ms tags_all:Ms =tech_contact:La ?tech_privacy:b ?transfer_lock:b updated_date whois_server
aws_route53domains_registered_domain: ~ abuse_contact_email abuse_contact_phone ?admin_contact:La admin_contact.address_line_1 admin_contact.address_line_2 admin_contact.city admin_contact.contact_type admin_contact.country_code admin_contact.email admin_contact.extra_params:Ms admin_contact.fax admin_contact.first_name admin_contact.last_name admin_contact.organization_name admin_contact.phone_number admin_contact.state admin_contact.zip_code ?billing_contact:La billing_contact.address_line_1 billing_contact.address_line_2 billing_contact.city billing_contact.contact_type billing_contact.country_code billing_contact.email billing_contact.extra_params:Ms billing_contact.fax billing_contact.first_name billing_contact.last_name billing_contact.organization_name billing_contact.phone_number billing_contact.state billing_contact.zip_code creation_date expiration_date id ?name_server:La ?registrant_contact:La registrant_contact.address_line_1 registrant_contact.address_line_2 registrant_contact.city registrant_contact.contact_type registrant_contact.country_code registrant_contact.email registrant_contact.extra_params:Ms registrant_contact.fax registrant_contact.first_name registrant_contact.last_name registrant_contact.organization_name registrant_contact.phone_number registrant_contact.state registrant_contact.zip_code registrar_name registrar_url reseller status_list:Ls =tags:Ms tags_all:Ms ?tech_contact:La tech_contact.address_line_1 tech_contact.address_line_2 tech_contact.city tech_contact.contact_type tech_contact.country_code tech_contact.email tech_contact.extra_params:Ms tech_contact.fax tech_contact.first_name tech_contact.last_name tech_contact.organization_name tech_contact.phone_number tech_contact.state tech_contact.zip_code updated_date whois_server
aws_route53profiles_association: arn id owner_id ?region status status_message =tags:Ms tags_all:Ms
aws_route53profiles_profile: arn id owner_id ?region share_status status status_message =tags:Ms tags_all:Ms
aws_route53profiles_resource_association: id owner_id ?region ?resource_properties resource_type status status_message
aws_route53recoverycontrolconfig_cluster: ~ arn cluster_endpoints:La id network_type status =tags:Ms tags_all:Ms
aws_route53recoverycontrolconfig_control_panel: ~ arn default_control_panel:b id routing_control_count:n status =tags:Ms tags_all:Ms
aws_route53recoverycontrolconfig_routing_control: ~ arn control_panel_arn id status
aws_route53recoverycontrolconfig_safety_rule: ~ arn =asserted_controls:Ls =gating_controls:Ls id ?rule_config:La status =tags:Ms tags_all:Ms =target_controls:Ls
aws_route53recoveryreadiness_cell: ~ arn =cells:Ls id parent_readiness_scopes:Ls =tags:Ms tags_all:Ms
aws_route53recoveryreadiness_readiness_check: ~ arn id =tags:Ms tags_all:Ms
aws_route53recoveryreadiness_recovery_group: ~ arn =cells:Ls id =tags:Ms tags_all:Ms
aws_route53recoveryreadiness_resource_set: ~ arn id ?resources:La resources.component_id =tags:Ms tags_all:Ms
aws_route_table: ~ arn id owner_id propagating_vgws:Ss region route:Sa =tags:Ms tags_all:Ms
aws_route_table_association: ~ id region
aws_rum_app_monitor: ~ ?app_monitor_configuration:La app_monitor_id arn ?custom_events:La cw_log_group =domain_list:Ls id region =tags:Ms tags_all:Ms
aws_rum_metrics_destination: ~ id region
aws_s3_access_point: ~ account_id alias arn bucket_account_id domain_name endpoints:Ms has_public_access_policy:b id network_origin policy ?public_access_block_configuration:La region =tags:Ms tags_all:Ms ?vpc_configuration:La
aws_s3_account_public_access_block: ~ account_id id
aws_s3_bucket: ~ acceleration_status acl arn bucket bucket_domain_name bucket_namespace bucket_prefix bucket_region bucket_regional_domain_name ?cors_rule:La ?grant:Sa hosted_zone_id id ?lifecycle_rule:La lifecycle_rule.id ?logging:La ?object_lock_configuration:La object_lock_enabled:b policy region ?replication_configuration:La request_payer ?server_side_encryption_configuration:La =tags:Ms tags_all:Ms ?versioning:La ?website:La website_domain website_endpoint
aws_s3_bucket_abac: =abac_status:La ?region
aws_s3_bucket_accelerate_configuration: ~ id region
aws_s3_bucket_acl: ~ ?access_control_policy:La id region
aws_s3_bucket_analytics_configuration: ~ ?filter:La id region ?storage_class_analysis:La
aws_s3_bucket_cors_configuration: ~ ?cors_rule:Sa id region
aws_s3_bucket_intelligent_tiering_configuration: ~ ?filter:La id region ?tiering:Sa
aws_s3_bucket_inventory: ~ ?destination:La ?filter:La id =optional_fields:Ss region ?schedule:La
aws_s3_bucket_lifecycle_configuration: ?expected_bucket_owner id ?region =rule:La ?rule.prefix ?transition_default_minimum_object_size
aws_s3_bucket_logging: ~ id region ?target_grant:Sa ?target_object_key_format:La
aws_s3_bucket_metadata_configuration: =metadata_configuration:La metadata_configuration.destination:La ?region
aws_s3_bucket_metric: ~ ?filter:La id region
aws_s3_bucket_notification: ~ id ?lambda_function:La lambda_function.id ?queue:La queue.id region ?topic:La topic.id
aws_s3_bucket_object: ~ arn bucket_key_enabled:b content_type etag id kms_key_id =metadata:Ms region server_side_encryption storage_class =tags:Ms tags_all:Ms version_id
aws_s3_bucket_object_lock_configuration: ~ id region ?rule:La =!token
aws_s3_bucket_ownership_controls: ~ id region ?rule:La
aws_s3_bucket_policy: ~ id region
aws_s3_bucket_public_access_block: ~ id region
aws_s3_bucket_replication_configuration: ~ id region ?rule:La rule.id =!token
aws_s3_bucket_request_payment_configuration: ~ id region
aws_s3_bucket_server_side_encryption_configuration: ~ id region ?rule:Sa rule.blocked_encryption_types:Ls ?rule.bucket_key_enabled:b
aws_s3_bucket_versioning: ~ id region ?versioning_configuration:La versioning_configuration.mfa_delete
aws_s3_bucket_website_configuration: ~ ?error_document:La id ?index_document:La ?redirect_all_requests_to:La region ?routing_rule:La routing_rules website_domain website_endpoint
aws_s3_directory_bucket: arn ?data_redundancy ?force_destroy:b id =location:La ?location.type ?region =tags:Ms tags_all:Ms ?type
aws_s3_object: ~ acl arn bucket_key_enabled:b checksum_crc32 checksum_crc32c checksum_crc64nvme checksum_sha1 checksum_sha256 content_type etag id kms_key_id =metadata:Ms ?override_provider:La region server_side_encryption storage_class =tags:Ms tags_all:Ms version_id
aws_s3_object_copy: ~ acl arn bucket_key_enabled:b cache_control checksum_crc32 checksum_crc32c checksum_crc64nvme checksum_sha1 checksum_sha256 content_disposition content_encoding content_language content_type customer_algorithm =!customer_key customer_key_md5 etag expiration ?grant:Sa id !kms_encryption_context !kms_key_id last_modified metadata:Ms object_lock_legal_hold_status object_lock_mode object_lock_retain_until_date ?override_provider:La region request_charged:b server_side_encryption =!source_customer_key source_version_id storage_class =tags:Ms tags_all:Ms version_id website_redirect
aws_s3control_access_grant: access_grant_arn access_grant_id =access_grants_location_configuration:La ?account_id grant_scope =grantee:La id ?region =tags:Ms tags_all:Ms
aws_s3control_access_grants_instance: access_grants_instance_arn access_grants_instance_id ?account_id id identity_center_application_arn ?region =tags:Ms tags_all:Ms
aws_s3control_access_grants_instance_resource_policy: ?account_id id ?region
aws_s3control_access_grants_location: access_grants_location_arn access_grants_location_id ?account_id id ?region =tags:Ms tags_all:Ms
aws_s3control_access_point_policy: ~ has_public_access_policy:b id region
aws_s3control_bucket: ~ arn creation_date id public_access_block_enabled:b region =tags:Ms tags_all:Ms
aws_s3control_bucket_lifecycle_configuration: ~ id region ?rule:Sa
aws_s3control_bucket_policy: ~ id region
aws_s3control_directory_bucket_access_point_scope: ?region =scope:La
aws_s3control_multi_region_access_point: ~ account_id alias arn ?details:La domain_name id region status
aws_s3control_multi_region_access_point_policy: ~ account_id ?details:La established id proposed region
aws_s3control_object_lambda_access_point: ~ account_id alias arn ?configuration:La id region
aws_s3control_object_lambda_access_point_policy: ~ account_id has_public_access_policy:b id region
aws_s3control_storage_lens_configuration: ~ account_id arn id region ?storage_lens_configuration:La =tags:Ms tags_all:Ms
aws_s3files_access_point: arn id name owner_id =posix_user:La ?region =root_directory:La status =tags:Ms tags_all:Ms
aws_s3files_file_system: arn creation_time id ?kms_key_id name owner_id ?region status status_message =tags:Ms tags_all:Ms
aws_s3files_file_system_policy: ?region
aws_s3files_mount_target: availability_zone_id id ?ipv4_address ?ipv6_address network_interface_id owner_id ?region ?security_groups:Ss status status_message vpc_id
aws_s3files_synchronization_configuration: =expiration_data_rule:Sa =import_data_rule:Sa ?latest_version_number:n ?region
aws_s3outposts_endpoint: ~ access_type arn cidr_block creation_time id network_interfaces:Sa region
aws_s3tables_namespace: created_at created_by owner_account_id ?region
aws_s3tables_table: arn created_at created_by ?encryption_configuration:a ?maintenance_configuration:a =metadata:La metadata_location modified_at modified_by owner_account_id ?region =tags:Ms tags_all:Ms type version_token warehouse_location
aws_s3tables_table_bucket: arn created_at ?encryption_configuration:a ?force_destroy:b ?maintenance_configuration:a owner_account_id ?region =tags:Ms tags_all:Ms
aws_s3tables_table_bucket_policy: ?region
aws_s3tables_table_bucket_replication: ?region =rule:La version_token
aws_s3tables_table_policy: ?region
aws_s3tables_table_replication: ?region =rule:La version_token
aws_s3vectors_index: creation_time ?encryption_configuration:La index_arn =metadata_configuration:La ?region =tags:Ms tags_all:Ms
aws_s3vectors_vector_bucket: creation_time ?encryption_configuration:La ?force_destroy:b ?region =tags:Ms tags_all:Ms vector_bucket_arn
aws_s3vectors_vector_bucket_policy: ?region
aws_sagemaker_algorithm: algorithm_status arn ?certify_for_marketplace:b creation_time =inference_specification:La product_id ?region =tags:Ms tags_all:Ms =training_specification:La ?training_specification.supports_distributed_training:b ?training_specification.training_image_digest =validation_specification:La
aws_sagemaker_app: ~ arn id region ?resource_spec:La resource_spec.sagemaker_image_arn =tags:Ms tags_all:Ms
aws_sagemaker_app_image_config: ~ arn ?code_editor_app_image_config:La id ?jupyter_lab_image_config:La ?kernel_gateway_image_config:La region =tags:Ms tags_all:Ms
aws_sagemaker_code_repository: ~ arn ?git_config:La id region =tags:Ms tags_all:Ms
aws_sagemaker_data_quality_job_definition: ~ arn ?data_quality_app_specification:La ?data_quality_baseline_config:La ?data_quality_job_input:La ?data_quality_job_output_config:La id ?job_resources:La name ?network_config:La region ?stopping_condition:La stopping_condition.max_runtime_in_seconds:n =tags:Ms tags_all:Ms
aws_sagemaker_device: ~ agent_version arn ?device:La id region
aws_sagemaker_device_fleet: ~ arn id iot_role_alias ?output_config:La region =tags:Ms tags_all:Ms
aws_sagemaker_domain: ~ arn ?default_space_settings:La ?default_user_settings:La default_user_settings.auto_mount_home_efs default_user_settings.default_landing_uri default_user_settings.studio_web_portal ?domain_settings:La home_efs_file_system_id id region ?retention_policy:La security_group_id_for_domain_boundary single_sign_on_application_arn single_sign_on_managed_application_instance_id =subnet_ids:Ss =tags:Ms tags_all:Ms url
aws_sagemaker_endpoint: ~ arn ?deployment_config:La id name region =tags:Ms tags_all:Ms
aws_sagemaker_endpoint_configuration: ~ arn ?async_inference_config:La ?data_capture_config:La id name name_prefix ?production_variants:La production_variants.variant_name production_variants.volume_size_in_gb:n region ?shadow_production_variants:La shadow_production_variants.variant_name =tags:Ms tags_all:Ms
aws_sagemaker_feature_group: ~ arn ?feature_definition:La id ?offline_store_config:La ?online_store_config:La region =tags:Ms tags_all:Ms ?throughput_config:La throughput_config.throughput_mode
aws_sagemaker_flow_definition: ~ arn ?human_loop_activation_config:La ?human_loop_config:La ?human_loop_request_source:La id ?output_config:La region =tags:Ms tags_all:Ms
aws_sagemaker_hub: ~ arn =hub_search_keywords:Ss id region ?s3_storage_config:La =tags:Ms tags_all:Ms
aws_sagemaker_human_task_ui: ~ arn id region =tags:Ms tags_all:Ms ?ui_template:La ui_template.content_sha256 ui_template.url
aws_sagemaker_hyper_parameter_tuning_job: arn =autotune:La =config:La ?config.training_job_early_stopping_type failure_reason ?region status =tags:Ms tags_all:Ms =training_job_definition:La ?training_job_definition.enable_inter_container_traffic_encryption:b ?training_job_definition.enable_managed_spot_training:b ?training_job_definition.enable_network_isolation:b ?training_job_definition.retry_strategy:La ?training_job_definition.static_hyper_parameters:Ms =training_job_definitions:La ?training_job_definitions.enable_inter_container_traffic_encryption:b ?training_job_definitions.enable_managed_spot_training:b ?training_job_definitions.enable_network_isolation:b ?training_job_definitions.retry_strategy:La ?training_job_definitions.static_hyper_parameters:Ms =warm_start_config:La
aws_sagemaker_image: ~ arn id region =tags:Ms tags_all:Ms
aws_sagemaker_image_version: ~ =aliases:Ss arn container_image id image_arn region version:n
aws_sagemaker_labeling_job: failure_reason =human_task_config:La ?human_task_config.max_concurrent_task_count:n ?human_task_config.task_availability_lifetime_in_seconds:n =input_config:La job_reference_code label_counters:La =labeling_job_algorithms_config:La labeling_job_arn labeling_job_status =output_config:La ?output_config.kms_key_id ?region ?stopping_conditions:La =tags:Ms tags_all:Ms
aws_sagemaker_mlflow_app: arn =default_domain_id_list:Ss ?model_registration_mode ?region =tags:Ms tags_all:Ms ?weekly_maintenance_window_start
aws_sagemaker_mlflow_tracking_server: ~ arn id mlflow_version region =tags:Ms tags_all:Ms tracking_server_url weekly_maintenance_window_start
aws_sagemaker_model: ~ arn ?container:La id ?inference_execution_config:La name ?primary_container:La region =tags:Ms tags_all:Ms ?vpc_config:La
aws_sagemaker_model_card: model_card_arn ?region =security_config:La =tags:Ms tags_all:Ms
aws_sagemaker_model_card_export_job: export_artifacts:La model_card_export_job_arn ?model_card_version:n =output_config:La ?region
aws_sagemaker_model_package_group: ~ arn id region =tags:Ms tags_all:Ms
aws_sagemaker_model_package_group_policy: ~ id region
aws_sagemaker_monitoring_schedule: ~ arn id ?monitoring_schedule_config:La name region =tags:Ms tags_all:Ms
aws_sagemaker_notebook_instance: ~ =accelerator_types:Ss =additional_code_repositories:Ss arn id ?instance_metadata_service_configuration:La instance_metadata_service_configuration.minimum_instance_metadata_service_version network_interface_id platform_identifier region security_groups:Ss =tags:Ms tags_all:Ms url
aws_sagemaker_notebook_instance_lifecycle_configuration: ~ arn id region =tags:Ms tags_all:Ms
aws_sagemaker_pipeline: ~ arn id ?parallelism_configuration:La ?pipeline_definition_s3_location:La region =tags:Ms tags_all:Ms
aws_sagemaker_project: ~ arn id project_id region ?service_catalog_provisioning_details:La service_catalog_provisioning_details.provisioning_artifact_id =tags:Ms tags_all:Ms
aws_sagemaker_servicecatalog_portfolio_status: ~ id region
aws_sagemaker_space: ~ arn home_efs_file_system_uid id ?ownership_settings:La region ?space_settings:La ?space_sharing_settings:La =tags:Ms tags_all:Ms url
aws_sagemaker_studio_lifecycle_config: ~ arn id region =tags:Ms tags_all:Ms
aws_sagemaker_training_job: =algorithm_specification:La ?algorithm_specification.enable_sagemaker_metrics_time_series:b arn =checkpoint_config:La =debug_hook_config:La =debug_rule_configurations:La ?debug_rule_configurations.volume_size_in_gb:n ?enable_inter_container_traffic_encryption:b ?enable_managed_spot_training:b ?enable_network_isolation:b =environment:Ms =experiment_config:La =hyper_parameters:Ms =infra_check_config:La =input_data_config:La ?input_data_config.compression_type ?input_data_config.content_type ?input_data_config.input_mode ?input_data_config.record_wrapper_type =mlflow_config:La =model_package_config:La =output_data_config:La ?output_data_config.compression_type ?output_data_config.kms_key_id =profiler_config:La =profiler_rule_configurations:La ?profiler_rule_configurations.volume_size_in_gb:n ?region =remote_debug_config:La =resource_config:La ?resource_config.instance_count:n ?resource_config.instance_type ?resource_config.keep_alive_period_in_seconds:n ?resource_config.volume_size_in_gb:n =retry_strategy:La =serverless_job_config:La =session_chaining_config:La =stopping_condition:La ?stopping_condition.max_pending_time_in_seconds:n ?stopping_condition.max_runtime_in_seconds:n ?stopping_condition.max_wait_time_in_seconds:n =tags:Ms tags_all:Ms =tensor_board_output_config:La =vpc_config:La
aws_sagemaker_user_profile: ~ arn home_efs_file_system_uid id region =tags:Ms tags_all:Ms ?user_settings:La user_settings.auto_mount_home_efs user_settings.studio_web_portal
aws_sagemaker_workforce: ~ arn ?cognito_config:La id ?oidc_config:La =!oidc_config.client_secret region ?source_ip_config:La subdomain ?workforce_vpc_config:La workforce_vpc_config.vpc_endpoint_id
aws_sagemaker_workteam: ~ arn id ?member_definition:La ?notification_configuration:La region subdomain =tags:Ms tags_all:Ms ?worker_access_configuration:La
aws_savingsplans_savings_plan: currency description ec2_instance_family end offering_id payment_option product_types:Ls recurring_payment_amount region returnable_until savings_plan_arn savings_plan_id savings_plan_type start state =tags:Ms tags_all:Ms term_duration_in_seconds:n
aws_scheduler_schedule: ~ action_after_completion arn ?flexible_time_window:La group_name id name name_prefix region ?target:La
aws_scheduler_schedule_group: ~ arn creation_date id last_modification_date name name_prefix region state =tags:Ms tags_all:Ms
aws_schemas_discoverer: ~ arn id region =tags:Ms tags_all:Ms
aws_schemas_registry: ~ arn id region =tags:Ms tags_all:Ms
aws_schemas_registry_policy: ~ id region
aws_schemas_schema: ~ arn id last_modified region =tags:Ms tags_all:Ms version version_created_date
aws_secretsmanager_secret: ~ arn id name name_prefix policy region ?replica:Sa replica.kms_key_id replica.last_accessed_date replica.status replica.status_message =tags:Ms tags_all:Ms
aws_secretsmanager_secret_policy: ~ id region
aws_secretsmanager_secret_rotation: ~ id region rotation_enabled:b ?rotation_rules:La
aws_secretsmanager_secret_version: ~ arn has_secret_string_wo:b id region =!secret_binary =!secret_string =!secret_string_wo version_id version_stages:Ss
aws_secretsmanager_tag: ~ id region
aws_security_group: ~ arn egress:Sa id ingress:Sa name name_prefix owner_id region =tags:Ms tags_all:Ms vpc_id
aws_security_group_rule: ~ =cidr_blocks:Ls id =ipv6_cidr_blocks:Ls =prefix_list_ids:Ls region security_group_rule_id source_security_group_id
aws_securityhub_account: ~ arn control_finding_generator id region
aws_securityhub_account_v2: arn ?region =tags:Ms tags_all:Ms
aws_securityhub_action_target: ~ arn id region
aws_securityhub_aggregator_v2: aggregation_region arn =linked_regions:Ss ?region =tags:Ms tags_all:Ms
aws_securityhub_automation_rule: =actions:Sa arn =criteria:La id ?is_terminal:b ?region ?rule_status =tags:Ms tags_all:Ms
aws_securityhub_automation_rule_v2: =action:La arn =criteria:La ?region rule_id ?rule_status =tags:Ms tags_all:Ms
aws_securityhub_configuration_policy: ~ arn ?configuration_policy:La id region
aws_securityhub_configuration_policy_association: ~ id region
aws_securityhub_connector_v2: arn connector_id =connector_provider:La health:La ?region =tags:Ms tags_all:Ms
aws_securityhub_finding_aggregator: ~ arn id region =specified_regions:Ss
aws_securityhub_insight: ~ arn ?filters:La id region
aws_securityhub_invite_accepter: ~ id invitation_id region
aws_securityhub_member: ~ id master_id member_status region
aws_securityhub_organization_admin_account: ~ id region
aws_securityhub_organization_configuration: ~ auto_enable_standards id ?organization_configuration:La region
aws_securityhub_product_subscription: ~ arn id region
aws_securityhub_standards_control: ~ control_id control_status_updated_at description disabled_reason id region related_requirements:Ls remediation_url severity_rating title
aws_securityhub_standards_control_association: id ?region
aws_securityhub_standards_subscription: ~ arn id region
aws_securitylake_aws_log_source: id ?region =source:La ?source.accounts:Ss ?source.source_version
aws_securitylake_custom_log_source: attributes:La =configuration:La =event_classes:Ss id provider_details:La ?region ?source_version
aws_securitylake_data_lake: arn =configuration:La ?configuration.encryption_configuration:La id ?region s3_bucket_arn =tags:Ms tags_all:Ms
aws_securitylake_subscriber: ?access_type arn id ?region resource_share_arn resource_share_name role_arn s3_bucket_arn =source:Sa subscriber_endpoint =subscriber_identity:La subscriber_status =tags:Ms tags_all:Ms
aws_securitylake_subscriber_notification: =configuration:La endpoint_id id ?region subscriber_endpoint
aws_serverlessapplicationrepository_cloudformation_stack: ~ =capabilities:Ss id outputs:Ms parameters:Ms region semantic_version =tags:Ms tags_all:Ms
aws_service_discovery_http_namespace: ~ arn http_name id region =tags:Ms tags_all:Ms
aws_service_discovery_instance: ~ =attributes:Ms id region
aws_service_discovery_private_dns_namespace: ~ arn hosted_zone id region =tags:Ms tags_all:Ms
aws_service_discovery_public_dns_namespace: ~ arn hosted_zone id region =tags:Ms tags_all:Ms
aws_service_discovery_service: ~ arn ?dns_config:La ?health_check_config:La ?health_check_custom_config:La id namespace_id region =tags:Ms tags_all:Ms type
aws_servicecatalog_budget_resource_association: ~ id region
aws_servicecatalog_constraint: ~ description id owner region status
aws_servicecatalog_organizations_access: ~ id
aws_servicecatalog_portfolio: ~ arn created_time description id region =tags:Ms tags_all:Ms
aws_servicecatalog_portfolio_share: ~ accepted:b id region
aws_servicecatalog_principal_portfolio_association: ~ id region
aws_servicecatalog_product: ~ arn created_time description distributor has_default_path:b id ?provisioning_artifact_parameters:La region status support_description support_email support_url =tags:Ms tags_all:Ms
aws_servicecatalog_product_portfolio_association: ~ id region
aws_servicecatalog_provisioned_product: ~ arn cloudwatch_dashboard_names:Ss created_time id last_provisioning_record_id last_record_id last_successful_provisioning_record_id launch_role_arn =notification_arns:Ls outputs:Sa path_id product_id provisioning_artifact_id ?provisioning_parameters:La region ?stack_set_provisioning_preferences:La status status_message =tags:Ms tags_all:Ms type
aws_servicecatalog_provisioning_artifact: ~ created_time description id name provisioning_artifact_id region
aws_servicecatalog_service_action: ~ ?definition:La description id region
aws_servicecatalog_tag_option: ~ id owner region
aws_servicecatalog_tag_option_resource_association: ~ id region resource_arn resource_created_time resource_description resource_name
aws_servicecatalogappregistry_application: application_tag:Ms arn id ?region =tags:Ms tags_all:Ms
aws_servicecatalogappregistry_attribute_group: arn id ?region =tags:Ms tags_all:Ms
aws_servicecatalogappregistry_attribute_group_association: ?region
aws_servicequotas_auto_management: =exclusion_list:MLs id ?region
aws_servicequotas_service_quota: ~ adjustable:b arn default_value:n id quota_name region request_id request_status service_name usage_metric:La
aws_servicequotas_template: ?aws_region global_quota:b id quota_name ?region service_name unit
aws_servicequotas_template_association: id ?region status
aws_ses_active_receipt_rule_set: ~ arn id region
aws_ses_configuration_set: ~ arn ?delivery_options:La id last_fresh_start region ?tracking_options:La
aws_ses_domain_dkim: ~ dkim_tokens:Ls id region
aws_ses_domain_identity: ~ arn id region verification_token
aws_ses_domain_identity_verification: ~ arn id region
aws_ses_domain_mail_from: ~ id region
aws_ses_email_identity: ~ arn id region
aws_ses_event_destination: ~ arn ?cloudwatch_destination:Sa id ?kinesis_destination:La =matching_types:Ss region ?sns_destination:La
aws_ses_identity_notification_topic: ~ id region
aws_ses_identity_policy: ~ id region
aws_ses_receipt_filter: ~ arn id region
aws_ses_receipt_rule: ~ ?add_header_action:Sa arn ?bounce_action:Sa id ?lambda_action:Sa =recipients:Ss region ?s3_action:Sa ?sns_action:Sa ?stop_action:Sa tls_policy ?workmail_action:Sa
aws_ses_receipt_rule_set: ~ arn id region
aws_ses_template: ~ arn id region
aws_sesv2_account_suppression_attributes: id ?region =suppressed_reasons:Ss
aws_sesv2_account_vdm_attributes: ~ ?dashboard_attributes:La ?guardian_attributes:La id region
aws_sesv2_configuration_set: ~ arn ?delivery_options:La id region ?reputation_options:La reputation_options.last_fresh_start reputation_options.reputation_metrics_enabled:b ?sending_options:La sending_options.sending_enabled:b ?suppression_options:La =tags:Ms tags_all:Ms ?tracking_options:La ?vdm_options:La
aws_sesv2_configuration_set_event_destination: ~ ?event_destination:La id region
aws_sesv2_contact_list: ~ arn created_timestamp id last_updated_timestamp region =tags:Ms tags_all:Ms ?topic:Sa
aws_sesv2_dedicated_ip_assignment: ~ id region
aws_sesv2_dedicated_ip_pool: ~ arn id region scaling_mode =tags:Ms tags_all:Ms
aws_sesv2_email_identity: ~ arn ?dkim_signing_attributes:La dkim_signing_attributes.current_signing_key_length =!dkim_signing_attributes.domain_signing_private_key dkim_signing_attributes.last_key_generation_timestamp dkim_signing_attributes.next_signing_key_length dkim_signing_attributes.signing_attributes_origin dkim_signing_attributes.status dkim_signing_attributes.tokens:Ls id identity_type region =tags:Ms tags_all:Ms verification_status verified_for_sending_status:b
aws_sesv2_email_identity_feedback_attributes: ~ id region
aws_sesv2_email_identity_mail_from_attributes: ~ id region
aws_sesv2_email_identity_policy: ~ id region
aws_sesv2_tenant: ?region sending_status =tags:Ms tags_all:Ms tenant_arn tenant_id
aws_sesv2_tenant_resource_association: ?region
aws_sfn_activity: ~ arn creation_date ?encryption_configuration:La id region =tags:Ms tags_all:Ms
aws_sfn_alias: ~ arn creation_date id region ?routing_configuration:La
aws_sfn_state_machine: ~ arn creation_date description ?encryption_configuration:La id ?logging_configuration:La name name_prefix region revision_id state_machine_version_arn status =tags:Ms tags_all:Ms ?tracing_configuration:La version_description
aws_shield_application_layer_automatic_response: id
aws_shield_drt_access_log_bucket_association: id
aws_shield_drt_access_role_arn_association: id
aws_shield_proactive_engagement: =emergency_contact:La id
aws_shield_protection: ~ arn id =tags:Ms tags_all:Ms
aws_shield_protection_group: ~ id =members:Ls protection_group_arn =tags:Ms tags_all:Ms
aws_shield_protection_health_check_association: ~ id
aws_shield_subscription: ?auto_renew id
aws_signer_signing_job: ~ completed_at created_at ?destination:La id job_id job_invoker job_owner platform_display_name platform_id profile_version region requested_by revocation_record:La signature_expires_at signed_object:La ?source:La status status_reason
aws_signer_signing_profile: ~ arn id name name_prefix platform_display_name region revocation_record:La ?signature_validity_period:La ?signing_material:La =signing_parameters:Ms status =tags:Ms tags_all:Ms version version_arn
aws_signer_signing_profile_permission: ~ id profile_version region statement_id statement_id_prefix
aws_simpledb_domain: id
aws_snapshot_create_volume_permission: ~ id region
aws_sns_platform_application: ~ arn id =!platform_credential =!platform_principal region
aws_sns_sms_preferences: ~ id monthly_spend_limit:n region
aws_sns_topic: ~ arn beginning_archive_time fifo_throughput_scope id name name_prefix owner policy region signature_version:n =tags:Ms tags_all:Ms tracing_config
aws_sns_topic_data_protection_policy: ~ id region
aws_sns_topic_policy: ~ id owner region
aws_sns_topic_subscription: ~ arn confirmation_was_authenticated:b filter_policy_scope id owner_id pending_confirmation:b region
aws_spot_datafeed_subscription: ~ id region
aws_spot_fleet_request: ~ client_token id ?launch_specification:Sa launch_specification.availability_zone launch_specification.key_name launch_specification.placement_group launch_specification.subnet_id launch_specification.vpc_security_group_ids:Ss ?launch_template_config:Sa load_balancers:Ss region ?spot_maintenance_strategies:La spot_request_state =tags:Ms tags_all:Ms target_group_arns:Ss
aws_spot_instance_request: ~ ami arn associate_public_ip_address:b availability_zone ?capacity_reservation_specification:La cpu_core_count:n ?cpu_options:La cpu_options.amd_sev_snp cpu_options.core_count:n cpu_options.nested_virtualization cpu_options.threads_per_core:n cpu_threads_per_core:n ?credit_specification:La disable_api_stop:b disable_api_termination:b ?ebs_block_device:Sa ebs_block_device.encrypted:b ebs_block_device.iops:n ebs_block_device.kms_key_id ebs_block_device.snapshot_id ebs_block_device.tags_all:Ms ebs_block_device.throughput:n ebs_block_device.volume_id ebs_block_device.volume_size:n ebs_block_device.volume_type ebs_optimized:b enable_primary_ipv6:b ?enclave_options:La enclave_options.enabled:b ?ephemeral_block_device:Sa host_id host_resource_group_arn iam_instance_profile id instance_initiated_shutdown_behavior instance_state instance_type ipv6_address_count:n ipv6_addresses:Ls key_name ?launch_template:La launch_template.id launch_template.name ?maintenance_options:La maintenance_options.auto_recovery ?metadata_options:La metadata_options.http_put_response_hop_limit:n metadata_options.http_tokens metadata_options.instance_metadata_tags monitoring:b ?network_interface:Sa ?network_interface.network_card_index:n outpost_arn password_data placement_group placement_group_id placement_partition_number:n primary_network_interface:La primary_network_interface_id private_dns ?private_dns_name_options:La private_dns_name_options.enable_resource_name_dns_a_record:b private_dns_name_options.enable_resource_name_dns_aaaa_record:b private_dns_name_options.hostname_type private_ip public_dns public_ip region ?root_block_device:La root_block_device.device_name root_block_device.encrypted:b root_block_device.iops:n root_block_device.kms_key_id root_block_device.tags_all:Ms root_block_device.throughput:n root_block_device.volume_id root_block_device.volume_size:n root_block_device.volume_type ?secondary_network_interface:Sa secondary_network_interface.mac_address secondary_network_interface.private_ip_addresses:Ls secondary_network_interface.secondary_interface_id secondary_network_interface.secondary_network_id secondary_network_interface.source_dest_check:b secondary_network_interface.status secondary_private_ips:Ss security_groups:Ss spot_bid_status spot_instance_id spot_price spot_request_state subnet_id =tags:Ms tags_all:Ms tenancy ?user_data user_data_base64 valid_from valid_until =volume_tags:Ms vpc_security_group_ids:Ss
aws_sqs_queue: ~ arn deduplication_scope fifo_throughput_limit id kms_data_key_reuse_period_seconds:n name name_prefix policy redrive_allow_policy redrive_policy region sqs_managed_sse_enabled:b =tags:Ms tags_all:Ms url
aws_sqs_queue_policy: ~ id region
aws_sqs_queue_redrive_allow_policy: ~ id region
aws_sqs_queue_redrive_policy: ~ id region
aws_ssm_activation: ~ activation_code expiration_date expired:b id region registration_count:n =tags:Ms tags_all:Ms
aws_ssm_association: ~ arn association_id =calendar_names:Ss document_version id ?output_location:La parameters:Ms region =tags:Ms tags_all:Ms ?targets:La
aws_ssm_default_patch_baseline: ~ id region
aws_ssm_document: ~ arn ?attachments_source:La created_date default_version description document_version hash hash_type id latest_version owner parameter:La =permissions:Ms platform_types:Ls region schema_version status =tags:Ms tags_all:Ms
aws_ssm_maintenance_window: ~ id region =tags:Ms tags_all:Ms
aws_ssm_maintenance_window_target: ~ id region ?targets:La
aws_ssm_maintenance_window_task: ~ arn id max_concurrency max_errors region service_role_arn ?targets:La ?task_invocation_parameters:La window_task_id
aws_ssm_parameter: ~ arn data_type has_value_wo:b id insecure_value key_id region =tags:Ms tags_all:Ms tier !value =!value_wo version:n
aws_ssm_patch_baseline: ~ ?approval_rule:La =approved_patches:Ss arn available_security_updates_compliance_status ?global_filter:La id json region =rejected_patches:Ss rejected_patches_action ?source:La =tags:Ms tags_all:Ms
aws_ssm_patch_group: ~ id region
aws_ssm_resource_data_sync: ~ id region ?s3_destination:La
aws_ssm_service_setting: ~ arn id region status
aws_ssmcontacts_contact: ~ arn id region =tags:Ms tags_all:Ms
aws_ssmcontacts_contact_channel: ~ activation_status arn ?delivery_address:La id region
aws_ssmcontacts_plan: ~ id region ?stage:La
aws_ssmcontacts_rotation: arn =contact_ids:Ls id =recurrence:La ?region =tags:Ms tags_all:Ms
aws_ssmincidents_replication_set: ~ arn created_by deletion_protected:b id last_modified_by ?region:Sa region.status region.status_message ?regions:Sa regions.status regions.status_message status =tags:Ms tags_all:Ms
aws_ssmincidents_response_plan: ~ ?action:La arn =chat_channel:Ss =engagements:Ss id ?incident_template:La ?integration:La region =tags:Ms tags_all:Ms
aws_ssmquicksetup_configuration_manager: =configuration_definition:La configuration_definition.id ?configuration_definition.type_version ?description manager_arn ?region status_summaries:La =tags:Ms tags_all:Ms
aws_ssoadmin_account_assignment: ~ id region
aws_ssoadmin_application: application_account application_arn arn id =portal_options:La ?portal_options.visibility ?region ?status =tags:Ms tags_all:Ms
aws_ssoadmin_application_access_scope: =authorized_targets:Ls id ?region
aws_ssoadmin_application_assignment: id ?region
aws_ssoadmin_application_assignment_configuration: id ?region
aws_ssoadmin_customer_managed_policy_attachment: ~ ?customer_managed_policy_reference:La id region
aws_ssoadmin_customer_managed_policy_attachments_exclusive: =customer_managed_policy_reference:La ?customer_managed_policy_reference.path ?region
aws_ssoadmin_instance_access_control_attributes: ~ ?attribute:Sa id region status status_reason
aws_ssoadmin_managed_policy_attachment: ~ id managed_policy_name region
aws_ssoadmin_managed_policy_attachments_exclusive: =managed_policy_arns:Ss ?region
aws_ssoadmin_permission_set: ~ arn created_date id region =tags:Ms tags_all:Ms
aws_ssoadmin_permission_set_inline_policy: ~ id region
aws_ssoadmin_permissions_boundary_attachment: ~ id ?permissions_boundary:La region
aws_ssoadmin_trusted_token_issuer: arn id ?region =tags:Ms tags_all:Ms =trusted_token_issuer_configuration:La
aws_storagegateway_cache: ~ id region
aws_storagegateway_cached_iscsi_volume: ~ arn chap_enabled:b id lun_number:n network_interface_port:n region =tags:Ms tags_all:Ms target_arn volume_arn volume_id
aws_storagegateway_file_system_association: ~ arn ?cache_attributes:La id =!password region =tags:Ms tags_all:Ms
aws_storagegateway_gateway: ~ activation_key arn ec2_instance_id endpoint_type gateway_id gateway_ip_address gateway_network_interface:La host_environment id ?maintenance_start_time:La region ?smb_active_directory_settings:La smb_active_directory_settings.active_directory_status =!smb_active_directory_settings.password =!smb_guest_password smb_security_strategy =tags:Ms tags_all:Ms
aws_storagegateway_nfs_file_share: ~ arn ?cache_attributes:La =client_list:Ss file_share_name fileshare_id id ?nfs_file_share_defaults:La path region =tags:Ms tags_all:Ms
aws_storagegateway_smb_file_share: ~ =admin_user_list:Ss arn ?cache_attributes:La file_share_name fileshare_id id =invalid_user_list:Ss oplocks_enabled:b path region =tags:Ms tags_all:Ms =valid_user_list:Ss
aws_storagegateway_stored_iscsi_volume: ~ arn chap_enabled:b id lun_number:n network_interface_port:n region =tags:Ms tags_all:Ms target_arn volume_attachment_status volume_id volume_size_in_bytes:n volume_status volume_type
aws_storagegateway_tape_pool: ~ arn id region =tags:Ms tags_all:Ms
aws_storagegateway_upload_buffer: ~ disk_id disk_path id region
aws_storagegateway_working_storage: ~ id region
aws_subnet: ~ arn availability_zone availability_zone_id ?cidr_block id ?ipv6_cidr_block ipv6_cidr_block_association_id owner_id private_dns_hostname_type_on_launch region =tags:Ms tags_all:Ms
aws_swf_domain: ~ arn id name name_prefix region =tags:Ms tags_all:Ms
aws_synthetics_canary: ~ arn ?artifact_config:La engine_arn id region ?run_config:La run_config.ephemeral_storage:n run_config.memory_in_mb:n run_config.timeout_in_seconds:n ?schedule:La source_location_arn status =tags:Ms tags_all:Ms timeline:La ?vpc_config:La vpc_config.vpc_id
aws_synthetics_group: ~ arn group_id id region =tags:Ms tags_all:Ms
aws_synthetics_group_association: ~ group_arn group_id id region
aws_timestreaminfluxdb_db_cluster: arn ?db_storage_type ?deployment_type endpoint engine_type ?failover_mode id influx_auth_parameters_secret_arn =log_delivery_configuration:La =maintenance_schedule:La ?network_type =!password ?port:n ?publicly_accessible:b reader_endpoint ?region =tags:Ms tags_all:Ms =vpc_security_group_ids:Ss =vpc_subnet_ids:Ss
aws_timestreaminfluxdb_db_instance: arn availability_zone ?db_storage_type ?deployment_type endpoint id influx_auth_parameters_secret_arn =log_delivery_configuration:La =maintenance_schedule:La ?network_type =!password ?port:n ?publicly_accessible:b ?region secondary_availability_zone =tags:Ms tags_all:Ms =vpc_security_group_ids:Ss =vpc_subnet_ids:Ss
aws_timestreamquery_scheduled_query: arn creation_time =error_report_configuration:La =last_run_summary:La last_run_summary.failure_reason last_run_summary.invocation_time last_run_summary.run_status last_run_summary.trigger_time next_invocation_time =notification_configuration:La previous_invocation_time =recently_failed_runs:La recently_failed_runs.failure_reason recently_failed_runs.invocation_time recently_failed_runs.run_status recently_failed_runs.trigger_time ?region =schedule_configuration:La state =tags:Ms tags_all:Ms =target_configuration:La
aws_timestreamwrite_database: ~ arn id kms_key_id region table_count:n =tags:Ms tags_all:Ms
aws_timestreamwrite_table: ~ arn id ?magnetic_store_write_properties:La region ?retention_properties:La ?schema:La =tags:Ms tags_all:Ms
aws_transcribe_language_model: ~ arn id ?input_data_config:La input_data_config.tuning_data_s3_uri region =tags:Ms tags_all:Ms
aws_transcribe_medical_vocabulary: ~ arn download_uri id region =tags:Ms tags_all:Ms
aws_transcribe_vocabulary: ~ arn download_uri id =phrases:Ls region =tags:Ms tags_all:Ms vocabulary_file_uri
aws_transcribe_vocabulary_filter: ~ arn download_uri id region =tags:Ms tags_all:Ms =words:Ls
aws_transfer_access: ~ ?home_directory_mappings:La id ?posix_profile:La region
aws_transfer_agreement: ~ agreement_id arn id region status =tags:Ms tags_all:Ms
aws_transfer_certificate: ~ active_date arn =!certificate =!certificate_chain certificate_id id inactive_date =!private_key region =tags:Ms tags_all:Ms
aws_transfer_connector: ~ arn ?as2_config:La connector_id ?egress_config:La id region security_policy_name ?sftp_config:La =tags:Ms tags_all:Ms
aws_transfer_host_key: arn =!host_key_body =!host_key_body_wo host_key_fingerprint host_key_id ?region =tags:Ms tags_all:Ms
aws_transfer_profile: ~ arn =certificate_ids:Ss id profile_id region =tags:Ms tags_all:Ms
aws_transfer_server: ~ arn endpoint ?endpoint_details:La endpoint_details.security_group_ids:Ss endpoint_details.vpc_endpoint_id =!host_key host_key_fingerprint id =!post_authentication_login_banner =!pre_authentication_login_banner ?protocol_details:La protocol_details.as2_transports:Ss protocol_details.passive_ip protocol_details.set_stat_option protocol_details.tls_session_resumption_mode protocols:Ss region ?s3_storage_options:La s3_storage_options.directory_listing_optimization sftp_authentication_methods =structured_log_destinations:Ss =tags:Ms tags_all:Ms ?workflow_details:La
aws_transfer_ssh_key: ~ id region ssh_key_id
aws_transfer_tag: ~ id region
aws_transfer_user: ~ arn ?home_directory_mappings:La id ?posix_profile:La region =tags:Ms tags_all:Ms
aws_transfer_web_app: ?access_endpoint arn =endpoint_details:La =identity_provider_details:La ?region =tags:Ms tags_all:Ms ?web_app_endpoint_policy web_app_id ?web_app_units:La
aws_transfer_web_app_customization: ?favicon_file ?logo_file ?region
aws_transfer_workflow: ~ arn id ?on_exception_steps:La region ?steps:La =tags:Ms tags_all:Ms
aws_uxc_account_customizations: ?account_color =visible_regions:Ss =visible_services:Ss
aws_verifiedaccess_endpoint: ~ ?cidr_options:La device_validation_domain endpoint_domain id ?load_balancer_options:La ?network_interface_options:La ?rds_options:La region =security_group_ids:Ss ?sse_specification:La =tags:Ms tags_all:Ms verified_access_instance_id
aws_verifiedaccess_group: ~ creation_time deletion_time description id last_updated_time owner region ?sse_configuration:La =tags:Ms tags_all:Ms verifiedaccess_group_arn verifiedaccess_group_id
aws_verifiedaccess_instance: ~ creation_time id last_updated_time name_servers:Ss region =tags:Ms tags_all:Ms verified_access_trust_providers:La
aws_verifiedaccess_instance_logging_configuration: ~ ?access_logs:La access_logs.include_trust_context:b access_logs.log_version id region
aws_verifiedaccess_instance_trust_provider_attachment: ~ id region
aws_verifiedaccess_trust_provider: ~ ?device_options:La id ?native_application_oidc_options:La =!native_application_oidc_options.client_secret ?oidc_options:La =!oidc_options.client_secret region ?sse_specification:La =tags:Ms tags_all:Ms
aws_verifiedpermissions_identity_source: =configuration:La id ?principal_entity_type ?region
aws_verifiedpermissions_policy: created_date =definition:La id policy_id ?region
aws_verifiedpermissions_policy_store: arn ?deletion_protection id policy_store_id ?region =tags:Ms tags_all:Ms =validation_settings:La
aws_verifiedpermissions_policy_template: created_date id policy_template_id ?region
aws_verifiedpermissions_schema: id namespaces:Ss ?region
aws_volume_attachment: ~ id region
aws_vpc: ~ arn cidr_block default_network_acl_id default_route_table_id default_security_group_id dhcp_options_id enable_dns_hostnames:b enable_network_address_usage_metrics:b id ipv6_association_id ipv6_cidr_block ipv6_cidr_block_network_border_group main_route_table_id owner_id region =tags:Ms tags_all:Ms
aws_vpc_block_public_access_exclusion: id ?region resource_arn =tags:Ms tags_all:Ms
aws_vpc_block_public_access_options: aws_account_id aws_region id ?region
aws_vpc_dhcp_options: ~ arn =domain_name_servers:Ls id =netbios_name_servers:Ls =ntp_servers:Ls owner_id region =tags:Ms tags_all:Ms
aws_vpc_dhcp_options_association: ~ id region
aws_vpc_encryption_control: ?egress_only_internet_gateway_exclusion ?elastic_file_system_exclusion id ?internet_gateway_exclusion ?lambda_exclusion ?nat_gateway_exclusion ?region resource_exclusions:a state state_message =tags:Ms tags_all:Ms ?virtual_private_gateway_exclusion ?vpc_lattice_exclusion ?vpc_peering_exclusion
aws_vpc_endpoint: ~ arn cidr_blocks:Ls dns_entry:La ?dns_options:La dns_options.dns_record_ip_type dns_options.private_dns_preference dns_options.private_dns_specified_domains:Ss id ip_address_type network_interface_ids:Ss owner_id policy prefix_list_id private_dns_enabled:b region requester_managed:b route_table_ids:Ss security_group_ids:Ss service_region state ?subnet_configuration:Sa subnet_ids:Ss =tags:Ms tags_all:Ms
aws_vpc_endpoint_connection_accepter: ~ id region vpc_endpoint_state
aws_vpc_endpoint_connection_notification: ~ =connection_events:Ss id notification_type region state
aws_vpc_endpoint_policy: ~ id policy region
aws_vpc_endpoint_private_dns: ?region
aws_vpc_endpoint_route_table_association: ~ id region
aws_vpc_endpoint_security_group_association: ~ id region
aws_vpc_endpoint_service: ~ allowed_principals:Ss arn availability_zones:Ss base_endpoint_dns_names:Ss =gateway_load_balancer_arns:Ss id manages_vpc_endpoints:b =network_load_balancer_arns:Ss private_dns_name private_dns_name_configuration:La region service_name service_type state supported_ip_address_types:Ss supported_regions:Ss =tags:Ms tags_all:Ms
aws_vpc_endpoint_service_allowed_principal: ~ id region
aws_vpc_endpoint_service_private_dns_verification: ?region
aws_vpc_endpoint_subnet_association: ~ id region
aws_vpc_ipam: ~ arn default_resource_discovery_association_id default_resource_discovery_id id metered_account ?operating_regions:Sa private_default_scope_id public_default_scope_id region scope_count:n =tags:Ms tags_all:Ms
aws_vpc_ipam_organization_admin_account: ~ arn email id name service_principal
aws_vpc_ipam_pool: ~ =allocation_resource_tags:Ms arn id ipam_scope_type pool_depth:n region ?source_resource:La state =tags:Ms tags_all:Ms
aws_vpc_ipam_pool_cidr: ~ cidr ?cidr_authorization_context:La id ipam_pool_cidr_id ?netmask_length:n region
aws_vpc_ipam_pool_cidr_allocation: ~ cidr =disallowed_cidrs:Ss id ipam_pool_allocation_id netmask_length:n region resource_id resource_owner resource_type
aws_vpc_ipam_preview_next_cidr: ~ cidr =disallowed_cidrs:Ss id region
aws_vpc_ipam_resource_discovery: ~ arn id ipam_resource_discovery_region is_default:b ?operating_regions:Sa ?organizational_unit_exclusion:Sa owner_id region =tags:Ms tags_all:Ms
aws_vpc_ipam_resource_discovery_association: ~ arn id ipam_arn ipam_region is_default:b owner_id region state =tags:Ms tags_all:Ms
aws_vpc_ipam_scope: ~ arn id ipam_arn ipam_scope_type is_default:b pool_count:n region =tags:Ms tags_all:Ms
aws_vpc_ipv4_cidr_block_association: ~ cidr_block id region
aws_vpc_ipv6_cidr_block_association: ~ assign_generated_ipv6_cidr_block:b id ip_source ipv6_address_attribute ipv6_cidr_block ipv6_pool region
aws_vpc_network_performance_metric_subscription: ~ id period region
aws_vpc_peering_connection: ~ accept_status ?accepter:La id peer_owner_id peer_region region ?requester:La =tags:Ms tags_all:Ms
aws_vpc_peering_connection_accepter: ~ accept_status ?accepter:La id peer_owner_id peer_region peer_vpc_id region ?requester:La =tags:Ms tags_all:Ms vpc_id
aws_vpc_peering_connection_options: ~ ?accepter:La id region ?requester:La
aws_vpc_route_server: arn ?persist_routes ?region route_server_id ?sns_notifications_enabled:b sns_topic_arn =tags:Ms tags_all:Ms
aws_vpc_route_server_endpoint: arn eni_address eni_id ?region route_server_endpoint_id =tags:Ms tags_all:Ms vpc_id
aws_vpc_route_server_peer: arn =bgp_options:La ?bgp_options.peer_liveness_detection endpoint_eni_address endpoint_eni_id ?region route_server_id route_server_peer_id subnet_id =tags:Ms tags_all:Ms vpc_id
aws_vpc_route_server_propagation: ?region
aws_vpc_route_server_vpc_association: ?region
aws_vpc_security_group_egress_rule: arn id ?region security_group_rule_id =tags:Ms tags_all:Ms
aws_vpc_security_group_ingress_rule: arn id ?region security_group_rule_id =tags:Ms tags_all:Ms
aws_vpc_security_group_rules_exclusive: =egress_rule_ids:Ss =ingress_rule_ids:Ss ?region
aws_vpc_security_group_vpc_association: ?region state
aws_vpclattice_access_log_subscription: ~ arn id region resource_arn service_network_log_type =tags:Ms tags_all:Ms
aws_vpclattice_auth_policy: ~ id region
aws_vpclattice_domain_verification: arn created_at id last_verified_time ?region status =tags:Ms tags_all:Ms txt_record_name txt_record_value
aws_vpclattice_listener: ~ arn created_at ?default_action:La id last_updated_at listener_id port:n region service_arn service_identifier =tags:Ms tags_all:Ms
aws_vpclattice_listener_rule: ~ ?action:La arn id ?match:La region rule_id =tags:Ms tags_all:Ms
aws_vpclattice_resource_configuration: ?allow_association_to_shareable_service_network:b arn domain_verification_arn ?domain_verification_id domain_verification_status id ?port_ranges:Ss ?protocol ?region =resource_configuration_definition:La ?resource_gateway_identifier =tags:Ms tags_all:Ms ?type
aws_vpclattice_resource_gateway: arn id ?ip_address_type ?ipv4_addresses_per_eni:n ?region ?resource_config_dns_resolution ?security_group_ids:Ss status =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_vpclattice_resource_policy: ~ id region
aws_vpclattice_service: ~ arn auth_type dns_entry:La id region status =tags:Ms tags_all:Ms
aws_vpclattice_service_network: ~ arn auth_type id region =tags:Ms tags_all:Ms
aws_vpclattice_service_network_resource_association: arn dns_entry:La id ?private_dns_enabled:b ?region =tags:Ms tags_all:Ms
aws_vpclattice_service_network_service_association: ~ arn created_by custom_domain_name dns_entry:La id region status =tags:Ms tags_all:Ms
aws_vpclattice_service_network_vpc_association: ~ arn created_by ?dns_options:La dns_options.private_dns_specified_domains:Ss id private_dns_enabled:b region =security_group_ids:Ls status =tags:Ms tags_all:Ms
aws_vpclattice_target_group: ~ arn ?config:La config.ip_address_type config.lambda_event_structure_version config.port:n config.protocol config.protocol_version id region status =tags:Ms tags_all:Ms
aws_vpclattice_target_group_attachment: ~ id region ?target:La target.port:n
aws_vpn_concentrator: ?region =tags:Ms tags_all:Ms transit_gateway_attachment_id vpn_concentrator_id
aws_vpn_connection: ~ arn core_network_arn core_network_attachment_arn !customer_gateway_configuration enable_acceleration:b id local_ipv4_network_cidr local_ipv6_network_cidr outside_ip_address_type preshared_key_arn preshared_key_storage region remote_ipv4_network_cidr remote_ipv6_network_cidr routes:Sa static_routes_only:b =tags:Ms tags_all:Ms transit_gateway_attachment_id tunnel1_address tunnel1_bgp_asn tunnel1_bgp_holdtime:n tunnel1_cgw_inside_address =tunnel1_ike_versions:Ss tunnel1_inside_cidr tunnel1_inside_ipv6_cidr ?tunnel1_log_options:La =tunnel1_phase1_dh_group_numbers:Sn =tunnel1_phase1_encryption_algorithms:Ss =tunnel1_phase1_integrity_algorithms:Ss =tunnel1_phase2_dh_group_numbers:Sn =tunnel1_phase2_encryption_algorithms:Ss =tunnel1_phase2_integrity_algorithms:Ss !tunnel1_preshared_key tunnel1_vgw_inside_address tunnel2_address tunnel2_bgp_asn tunnel2_bgp_holdtime:n tunnel2_cgw_inside_address =tunnel2_ike_versions:Ss tunnel2_inside_cidr tunnel2_inside_ipv6_cidr ?tunnel2_log_options:La =tunnel2_phase1_dh_group_numbers:Sn =tunnel2_phase1_encryption_algorithms:Ss =tunnel2_phase1_integrity_algorithms:Ss =tunnel2_phase2_dh_group_numbers:Sn =tunnel2_phase2_encryption_algorithms:Ss =tunnel2_phase2_integrity_algorithms:Ss !tunnel2_preshared_key tunnel2_vgw_inside_address tunnel_bandwidth tunnel_inside_ip_version vgw_telemetry:Sa
aws_vpn_connection_route: ~ id region
aws_vpn_gateway: ~ amazon_side_asn arn id region =tags:Ms tags_all:Ms vpc_id
aws_vpn_gateway_attachment: ~ id region
aws_vpn_gateway_route_propagation: ~ id region
aws_waf_byte_match_set: ~ arn ?byte_match_tuples:Sa id
aws_waf_geo_match_set: ~ arn ?geo_match_constraint:Sa id
aws_waf_ipset: ~ arn id ?ip_set_descriptors:Sa
aws_waf_rate_based_rule: ~ arn id ?predicates:Sa =tags:Ms tags_all:Ms
aws_waf_regex_match_set: ~ arn id ?regex_match_tuple:Sa
aws_waf_regex_pattern_set: ~ arn id =regex_pattern_strings:Ss
aws_waf_rule: ~ arn id ?predicates:Sa =tags:Ms tags_all:Ms
aws_waf_rule_group: ~ ?activated_rule:Sa arn id =tags:Ms tags_all:Ms
aws_waf_size_constraint_set: ~ arn id ?size_constraints:Sa
aws_waf_sql_injection_match_set: ~ arn id ?sql_injection_match_tuples:Sa
aws_waf_web_acl: ~ arn ?default_action:La id ?logging_configuration:La ?rules:Sa =tags:Ms tags_all:Ms
aws_waf_xss_match_set: ~ arn id ?xss_match_tuples:Sa
aws_wafregional_byte_match_set: ~ ?byte_match_tuples:Sa id region
aws_wafregional_geo_match_set: ~ ?geo_match_constraint:Sa id region
aws_wafregional_ipset: ~ arn id ?ip_set_descriptor:Sa region
aws_wafregional_rate_based_rule: ~ arn id ?predicate:Sa region =tags:Ms tags_all:Ms
aws_wafregional_regex_match_set: ~ id ?regex_match_tuple:Sa region
aws_wafregional_regex_pattern_set: ~ id =regex_pattern_strings:Ss region
aws_wafregional_rule: ~ arn id ?predicate:Sa region =tags:Ms tags_all:Ms
aws_wafregional_rule_group: ~ ?activated_rule:Sa arn id region =tags:Ms tags_all:Ms
aws_wafregional_size_constraint_set: ~ arn id region ?size_constraints:Sa
aws_wafregional_sql_injection_match_set: ~ id region ?sql_injection_match_tuple:Sa
aws_wafregional_web_acl: ~ arn ?default_action:La id ?logging_configuration:La region ?rule:Sa =tags:Ms tags_all:Ms
aws_wafregional_web_acl_association: ~ id region
aws_wafregional_xss_match_set: ~ id region ?xss_match_tuple:Sa
aws_wafv2_api_key: !api_key ?region =token_domains:Ss
aws_wafv2_ip_set: ~ =addresses:Ss arn id lock_token name name_prefix region =tags:Ms tags_all:Ms
aws_wafv2_regex_pattern_set: ~ arn id lock_token name name_prefix region ?regular_expression:Sa =tags:Ms tags_all:Ms
aws_wafv2_rule_group: ~ arn ?custom_response_body:Sa id lock_token name name_prefix region ?rule:Sa =tags:Ms tags_all:Ms ?visibility_config:La
aws_wafv2_web_acl: ~ application_integration_url arn ?association_config:La capacity:n ?captcha_config:La ?challenge_config:La ?custom_response_body:Sa ?data_protection_config:La ?default_action:La id lock_token name name_prefix region ?rule:Sa =tags:Ms tags_all:Ms =token_domains:Ss ?visibility_config:La
aws_wafv2_web_acl_association: ~ id region
aws_wafv2_web_acl_logging_configuration: ~ id =log_destination_configs:Ss ?logging_filter:La ?redacted_fields:La region
aws_wafv2_web_acl_rule: =action:La =captcha_config:La =challenge_config:La =override_action:La ?region =rule_label:La =statement:La =visibility_config:La
aws_wafv2_web_acl_rule_group_association: =managed_rule_group:La ?override_action ?region =rule_group_reference:La =visibility_config:La
aws_worklink_fleet: ~ arn company_code created_time id ?identity_provider:La last_updated_time ?network:La
aws_worklink_website_certificate_authority_association: ~ id website_ca_id
aws_workmail_default_domain: ?region
aws_workmail_domain: dkim_verification_status is_default:b is_test_domain:b ownership_verification_status records:La ?region
aws_workmail_group: disabled_date enabled_date group_id ?hidden_from_global_address_list:b ?region state
aws_workmail_organization: arn completed_date default_mail_domain ?directory_id directory_type ?interoperability_enabled:b migration_admin organization_id ?region state =tags:Ms tags_all:Ms
aws_workmail_user: disabled_date enabled_date ?hidden_from_global_address_list:b identity_provider_identity_store_id mailbox_deprovisioned_date mailbox_provisioned_date =!password ?region state user_id ?user_role
aws_workspaces_connection_alias: id owner_account_id ?region state =tags:Ms tags_all:Ms
aws_workspaces_directory: ~ ?active_directory_config:La alias ?certificate_based_auth_properties:La certificate_based_auth_properties.status customer_user_name directory_id directory_name directory_type dns_ip_addresses:Ss iam_role_id id ip_group_ids:Ss region registration_code ?saml_properties:La ?self_service_permissions:La subnet_ids:Ss =tags:Ms tags_all:Ms tenancy user_identity_type ?workspace_access_properties:La ?workspace_creation_properties:La workspace_security_group_id
aws_workspaces_ip_group: ~ id region ?rules:Sa =tags:Ms tags_all:Ms
aws_workspaces_workspace: ~ computer_name id ip_address region state =tags:Ms tags_all:Ms ?workspace_properties:La workspace_properties.running_mode_auto_stop_timeout_in_minutes:n
aws_workspacesweb_browser_settings: =additional_encryption_context:Ms associated_portal_arns:Ls browser_settings_arn ?region =tags:Ms tags_all:Ms
aws_workspacesweb_browser_settings_association: ?region
aws_workspacesweb_data_protection_settings: =additional_encryption_context:Ms associated_portal_arns:Ls data_protection_settings_arn =inline_redaction_configuration:La ?region =tags:Ms tags_all:Ms
aws_workspacesweb_data_protection_settings_association: ?region
aws_workspacesweb_identity_provider: identity_provider_arn =identity_provider_details:Ms ?region =tags:Ms tags_all:Ms
aws_workspacesweb_ip_access_settings: =additional_encryption_context:Ms associated_portal_arns:Ls ip_access_settings_arn =ip_rule:La ?region =tags:Ms tags_all:Ms
aws_workspacesweb_ip_access_settings_association: ?region
aws_workspacesweb_network_settings: associated_portal_arns:Ls network_settings_arn ?region =security_group_ids:Ss =subnet_ids:Ss =tags:Ms tags_all:Ms
aws_workspacesweb_network_settings_association: ?region
aws_workspacesweb_portal: =additional_encryption_context:Ms ?authentication_type ?browser_settings_arn browser_type creation_date data_protection_settings_arn ?display_name ?instance_type ip_access_settings_arn ?max_concurrent_sessions:n network_settings_arn portal_arn portal_endpoint portal_status ?region renderer_type session_logger_arn status_reason =tags:Ms tags_all:Ms trust_store_arn user_access_logging_settings_arn user_settings_arn
aws_workspacesweb_session_logger: =additional_encryption_context:Ms associated_portal_arns:Ls =event_filter:La =log_configuration:La ?region session_logger_arn =tags:Ms tags_all:Ms
aws_workspacesweb_session_logger_association: ?region
aws_workspacesweb_trust_store: associated_portal_arns:Ls =certificate:Sa certificate.issuer certificate.not_valid_after certificate.not_valid_before certificate.subject certificate.thumbprint ?region =tags:Ms tags_all:Ms trust_store_arn
aws_workspacesweb_trust_store_association: ?region
aws_workspacesweb_user_access_logging_settings: associated_portal_arns:Ls ?region =tags:Ms tags_all:Ms user_access_logging_settings_arn
aws_workspacesweb_user_access_logging_settings_association: ?region
aws_workspacesweb_user_settings: =additional_encryption_context:Ms associated_portal_arns:Ls =cookie_synchronization_configuration:La ?deep_link_allowed ?region =tags:Ms tags_all:Ms =toolbar_configuration:La user_settings_arn
aws_workspacesweb_user_settings_association: ?region
aws_xray_encryption_config: ~ id region
aws_xray_group: ~ arn id ?insights_configuration:La insights_configuration.notifications_enabled:b region =tags:Ms tags_all:Ms
aws_xray_indexing_rule: ?region =rule:La
aws_xray_resource_policy: last_updated_time ?policy_revision_id ?region
aws_xray_sampling_rule: ~ arn =attributes:Ms id region =tags:Ms tags_all:Ms
aws_xray_trace_segment_destination: id ?region
data.aws_account_primary_contact:
data.aws_account_regions: region_opt_status_contains:Ls regions:La
data.aws_acm_certificate: =key_types:Ss =most_recent:b =statuses:Ls tags:Ms =types:Ls
data.aws_acmpca_certificate: =arn =certificate_authority_arn
data.aws_acmpca_certificate_authority: =arn revocation_configuration:La tags:Ms
data.aws_alb: access_logs:La client_keep_alive:n connection_logs:La drop_invalid_header_fields:b enable_cross_zone_load_balancing:b enable_deletion_protection:b enable_http2:b enable_tls_version_and_cipher_suite_headers:b enable_waf_fail_open:b enable_xff_client_port:b enable_zonal_shift:b health_check_logs:La idle_timeout:n internal:b ipam_pools:La preserve_host_header:b secondary_ips_auto_assigned_per_subnet:n security_groups:Ss subnet_mapping:Sa subnets:Ss tags:Ms =timeouts:a
data.aws_alb_listener: default_action:La mutual_authentication:La port:n tags:Ms =timeouts:a
data.aws_alb_target_group: connection_termination:b health_check:La lambda_multi_value_headers_enabled:b load_balancer_arns:Ss port:n proxy_protocol_v2:b slow_start:n stickiness:La tags:Ms target_control_port:n =timeouts:a
data.aws_ami: =allow_unsafe_filter:b block_device_mappings:Sa ena_support:b =executable_users:Ls =filter:Sa =include_deprecated:b =most_recent:b =name_regex =owners:Ls product_codes:Sa public:b state_reason:Ms tags:Ms =timeouts:a =uefi_data
data.aws_ami_ids: =executable_users:Ls =filter:Sa ids:Ls =include_deprecated:b =name_regex =owners:Ls =sort_ascending:b =timeouts:a
data.aws_api_gateway_api_key: enabled:b =id tags:Ms !value
data.aws_api_gateway_api_keys: =customer_id =include_values:b items:La
data.aws_api_gateway_authorizer: =authorizer_id authorizer_result_ttl_in_seconds:n provider_arns:Ls =rest_api_id
data.aws_api_gateway_authorizers: ids:Ls =rest_api_id
data.aws_api_gateway_domain_name: =domain_name endpoint_configuration:La tags:Ms
data.aws_api_gateway_export: =accepts =export_type =parameters:Ms =rest_api_id =stage_name
data.aws_api_gateway_resource: =path =rest_api_id
data.aws_api_gateway_rest_api: binary_media_types:Ls endpoint_configuration:La =name tags:Ms
data.aws_api_gateway_sdk: =parameters:Ms =rest_api_id =sdk_type =stage_name
data.aws_api_gateway_vpc_link: =name tags:Ms target_arns:Ss
data.aws_apigatewayv2_api: =api_id cors_configuration:La disable_execute_api_endpoint:b tags:Ms
data.aws_apigatewayv2_apis: ids:Ss =name =protocol_type =tags:Ms
data.aws_apigatewayv2_export: =api_id =export_version =include_extensions:b =output_type =specification =stage_name
data.aws_apigatewayv2_vpc_link: security_group_ids:Ss subnet_ids:Ss tags:Ms =vpc_link_id
data.aws_appconfig_application:
data.aws_appconfig_configuration_profile: =application_id =configuration_profile_id tags:Ms validator:Sa
data.aws_appconfig_configuration_profiles: =application_id configuration_profile_ids:Ss
data.aws_appconfig_environment: =application_id =environment_id monitor:Sa tags:Ms
data.aws_appconfig_environments: =application_id environment_ids:Ss
data.aws_appintegrations_event_integration: event_filter:La =name tags:Ms
data.aws_appmesh_gateway_route: =mesh_name =name spec:La tags:Ms =virtual_gateway_name
data.aws_appmesh_mesh: =name spec:La tags:Ms
data.aws_appmesh_route: =mesh_name =name spec:La tags:Ms =virtual_router_name
data.aws_appmesh_virtual_gateway: =mesh_name =name spec:La tags:Ms
data.aws_appmesh_virtual_node: =mesh_name =name spec:La tags:Ms
data.aws_appmesh_virtual_router: =mesh_name =name spec:La tags:Ms
data.aws_appmesh_virtual_service: =mesh_name =name spec:La tags:Ms
data.aws_apprunner_hosted_zone_id:
data.aws_appstream_image: applications:La image_builder_supported:b image_permissions:La =most_recent:b =name_regex state_change_reason:La =type
data.aws_arcregionswitch_plan: =arn recovery_time_objective_minutes:n regions:Ls tags:Ms
data.aws_arcregionswitch_route53_health_checks: health_checks:La =plan_arn
data.aws_arn: =arn
data.aws_athena_named_query: =name =workgroup
data.aws_auditmanager_control: ?control_mapping_sources:a control_mapping_sources.source_description control_mapping_sources.source_frequency control_mapping_sources.source_id control_mapping_sources.source_name control_mapping_sources.source_set_up_option control_mapping_sources.source_type control_mapping_sources.troubleshooting_text =name tags:Ms =type
data.aws_auditmanager_framework: ?control_sets:a control_sets.id control_sets.name =framework_type =name tags:Ms
data.aws_autoscaling_group: availability_zones:Ss default_cooldown:n desired_capacity:n enabled_metrics:Ss health_check_grace_period:n instance_maintenance_policy:La launch_template:La load_balancers:Ss max_instance_lifetime:n max_size:n min_size:n mixed_instances_policy:La =name new_instances_protected_from_scale_in:b predicted_capacity:n suspended_processes:Ss tag:Sa target_group_arns:Ss termination_policies:Ss traffic_source:Sa warm_pool:La warm_pool_size:n
data.aws_autoscaling_groups: arns:Ls =filter:Sa names:Ls
data.aws_availability_zone: =all_availability_zones:b =filter:Sa =timeouts:a
data.aws_availability_zones: =all_availability_zones:b =exclude_names:Ss =exclude_zone_ids:Ss =filter:Sa group_names:Ss names:Ls =state =timeouts:a zone_ids:Ls
data.aws_backup_framework: control:La =name tags:Ms
data.aws_backup_plan: =plan_id rule:Sa scan_setting:Sa tags:Ms
data.aws_backup_report_plan: =name report_delivery_channel:La report_setting:La tags:Ms
data.aws_backup_selection: =plan_id resources:Ss =selection_id
data.aws_backup_vault: =name recovery_points:n tags:Ms
data.aws_batch_compute_environment: =compute_environment_name =name tags:Ms update_policy:La
data.aws_batch_job_definition: =arn eks_properties:La =name node_properties:La retry_strategy:La =revision:n scheduling_priority:n =status tags:Ms timeout:La
data.aws_batch_job_queue: compute_environment_order:La job_state_time_limit_action:La =name priority:n tags:Ms
data.aws_batch_scheduling_policy: =arn fair_share_policy:La tags:Ms
data.aws_bedrock_custom_model: hyperparameters:Ms job_tags:Ms =model_id model_tags:Ms output_data_config:La training_data_config:La training_metrics:La validation_data_config:La validation_metrics:La
data.aws_bedrock_custom_models: model_summaries:La
data.aws_bedrock_foundation_model: customizations_supported:Ss inference_types_supported:Ss input_modalities:Ss =model_id output_modalities:Ss response_streaming_supported:b
data.aws_bedrock_foundation_models: =by_customization_type =by_inference_type =by_output_modality =by_provider model_summaries:La
data.aws_bedrock_inference_profile: =inference_profile_id models:La
data.aws_bedrock_inference_profiles: inference_profile_summaries:La =type
data.aws_bedrockagent_agent_versions: =agent_id =agent_version_summaries:La agent_version_summaries.agent_name agent_version_summaries.agent_status agent_version_summaries.agent_version agent_version_summaries.created_at agent_version_summaries.description agent_version_summaries.updated_at
data.aws_billing_service_account:
data.aws_billing_views: billing_view:La =billing_view_types:Ls
data.aws_budgets_budget: auto_adjust_data:La budget_exceeded:b budget_limit:La calculated_spend:La cost_filter:Sa cost_types:La =name =name_prefix notification:Sa planned_limit:Sa tags:Ms
data.aws_caller_identity:
data.aws_canonical_user_id:
data.aws_ce_cost_category: =cost_category_arn rule:Sa split_charge_rule:Sa tags:Ms
data.aws_ce_tags: =filter:La =search_string =sort_by:La =tag_key tags:Ss =time_period:La
data.aws_chatbot_slack_workspace: =slack_team_name
data.aws_cloudcontrolapi_resource: =identifier =role_arn =type_name =type_version_id
data.aws_cloudformation_export: =name
data.aws_cloudformation_stack: capabilities:Ss disable_rollback:b =name notification_arns:Ss outputs:Ms parameters:Ms tags:Ms timeout_in_minutes:n
data.aws_cloudformation_type: is_default_version:b logging_config:La =version_id
data.aws_cloudfront_cache_policy: default_ttl:n =id max_ttl:n min_ttl:n =name parameters_in_cache_key_and_forwarded_to_origin:La
data.aws_cloudfront_connection_group: enabled:b ipv6_enabled:b is_default:b tags:Ms
data.aws_cloudfront_distribution: aliases:Ss enabled:b =id in_progress_validation_batches:n tags:Ms
data.aws_cloudfront_distribution_tenant: customizations:La =domain domains:La enabled:b managed_certificate_request:La parameters:La tags:Ms
data.aws_cloudfront_function: key_value_store_associations:Ss =name =stage
data.aws_cloudfront_log_delivery_canonical_user_id: =region
data.aws_cloudfront_origin_access_control: =id
data.aws_cloudfront_origin_access_identities: =comments:Ss iam_arns:Ss ids:Ss s3_canonical_user_ids:Ss
data.aws_cloudfront_origin_access_identity: =id
data.aws_cloudfront_origin_request_policy: cookies_config:La headers_config:La =id =name query_strings_config:La
data.aws_cloudfront_realtime_log_config: endpoint:La fields:Ss =name sampling_rate:n
data.aws_cloudfront_response_headers_policy: cors_config:La custom_headers_config:La remove_headers_config:La security_headers_config:La server_timing_headers_config:La
data.aws_cloudhsm_v2_cluster: cluster_certificates:La =cluster_id subnet_ids:Ss
data.aws_cloudtrail_service_account: ?region
data.aws_cloudwatch_contributor_managed_insight_rules: managed_rules:La =resource_arn
data.aws_cloudwatch_event_bus: dead_letter_config:La log_config:La =name
data.aws_cloudwatch_event_buses: event_buses:La =name_prefix
data.aws_cloudwatch_event_connection: =name
data.aws_cloudwatch_event_source: =name_prefix
data.aws_cloudwatch_log_data_protection_policy_document: =configuration:La =description =name =statement:La =version
data.aws_cloudwatch_log_group: creation_time:n deletion_protection_enabled:b =name retention_in_days:n tags:Ms
data.aws_cloudwatch_log_groups: arns:Ss =log_group_name_prefix log_group_names:Ss
data.aws_codeartifact_authorization_token: =domain =duration_seconds:n
data.aws_codeartifact_repository_endpoint: =domain =format =repository
data.aws_codebuild_fleet: base_capacity:n compute_configuration:La =name scaling_configuration:La status:Sa tags:Ms vpc_config:La
data.aws_codecatalyst_dev_environment: =alias =creator_id =env_id ides:La inactivity_timeout_minutes:n persistent_storage:La =project_name =repositories:La repositories.branch_name repositories.repository_name =space_name tags:Ms
data.aws_codecommit_approval_rule_template: =name
data.aws_codecommit_repository: =repository_name
data.aws_codeguruprofiler_profiling_group: agent_orchestration_config:La =name profiling_status:La tags:Ms
data.aws_codestarconnections_connection: tags:Ms
data.aws_cognito_identity_pool: allow_classic_flow:b allow_unauthenticated_identities:b cognito_identity_providers:Sa =identity_pool_name openid_connect_provider_arns:Ss saml_provider_arns:Ls supported_login_providers:Ms tags:Ms
data.aws_cognito_user_group: =name precedence:n =user_pool_id
data.aws_cognito_user_groups: groups:La =user_pool_id
data.aws_cognito_user_pool: account_recovery_setting:La admin_create_user_config:La auto_verified_attributes:Ls device_configuration:La email_configuration:La estimated_number_of_users:n lambda_config:La schema_attributes:La tags:Ms user_pool_add_ons:La =user_pool_id user_pool_tags:Ms username_attributes:Ls
data.aws_cognito_user_pool_client: access_token_validity:n allowed_oauth_flows:Ss allowed_oauth_flows_user_pool_client:b allowed_oauth_scopes:Ss analytics_configuration:La callback_urls:Ss =client_id !client_secret enable_propagate_additional_user_context_data:b enable_token_revocation:b explicit_auth_flows:Ss generate_secret:b id_token_validity:n logout_urls:Ss read_attributes:Ss refresh_token_rotation:La refresh_token_validity:n supported_identity_providers:Ss token_validity_units:La =user_pool_id write_attributes:Ss
data.aws_cognito_user_pool_clients: client_ids:Ls client_names:Ls =user_pool_id
data.aws_cognito_user_pool_signing_certificate: =user_pool_id
data.aws_cognito_user_pools: arns:Ls ids:Ls =name
data.aws_connect_bot_association: =instance_id =lex_bot:La lex_bot.lex_region
data.aws_connect_contact_flow: =instance_id tags:Ms =type
data.aws_connect_contact_flow_module: =instance_id tags:Ms
data.aws_connect_hours_of_operation: config:Sa =instance_id tags:Ms
data.aws_connect_instance: auto_resolve_best_voices_enabled:b contact_flow_logs_enabled:b contact_lens_enabled:b early_media_enabled:b inbound_calls_enabled:b multi_party_conference_enabled:b outbound_calls_enabled:b tags:Ms
data.aws_connect_instance_storage_config: =association_id =instance_id =resource_type storage_config:La
data.aws_connect_lambda_function_association: =function_arn =instance_id
data.aws_connect_prompt: =instance_id =name
data.aws_connect_queue: =instance_id max_contacts:n outbound_caller_config:La tags:Ms
data.aws_connect_quick_connect: =instance_id quick_connect_config:La tags:Ms
data.aws_connect_routing_profile: =instance_id media_concurrencies:Sa queue_configs:Sa tags:Ms
data.aws_connect_security_profile: =instance_id permissions:Ss tags:Ms
data.aws_connect_user: identity_info:La =instance_id phone_config:La security_profile_ids:Ss tags:Ms
data.aws_connect_user_hierarchy_group: hierarchy_path:La =instance_id tags:Ms
data.aws_connect_user_hierarchy_structure: hierarchy_structure:La =instance_id
data.aws_connect_vocabulary: =instance_id tags:Ms
data.aws_controltower_controls: enabled_controls:Ls =target_identifier
data.aws_cur_report_definition: additional_artifacts:Ss additional_schema_elements:Ss refresh_closed_reports:b =report_name tags:Ms
data.aws_customer_gateway: bgp_asn:n bgp_asn_extended:n =filter:Sa tags:Ms =timeouts:a
data.aws_datapipeline_pipeline: =pipeline_id tags:Ms
data.aws_datapipeline_pipeline_definition: parameter_object:Sa =parameter_value:Sa parameter_value.id parameter_value.string_value =pipeline_id pipeline_object:Sa
data.aws_datazone_domain:
data.aws_datazone_environment_blueprint: =domain_id =managed:b =name
data.aws_db_cluster_snapshot: allocated_storage:n availability_zones:Ls =db_cluster_identifier =db_cluster_snapshot_identifier =include_public:b =include_shared:b =most_recent:b port:n =snapshot_type storage_encrypted:b tags:Ms
data.aws_db_event_categories: event_categories:Ls =source_type
data.aws_db_instance: allocated_storage:n auto_minor_version_upgrade:b backup_retention_period:n db_instance_port:n db_parameter_groups:Ls enabled_cloudwatch_logs_exports:Ls iops:n master_user_secret:La max_allocated_storage:n monitoring_interval:n multi_az:b option_group_memberships:Ls port:n publicly_accessible:b storage_encrypted:b storage_throughput:n tags:Ms vpc_security_groups:Ls
data.aws_db_instances: =filter:Sa instance_arns:Ls instance_identifiers:Ls tags:Ms
data.aws_db_parameter_group: =name
data.aws_db_proxy: auth:Sa debug_logging:b idle_client_timeout:n =name require_tls:b vpc_security_group_ids:Ss vpc_subnet_ids:Ss
data.aws_db_snapshot: allocated_storage:n =db_instance_identifier =db_snapshot_identifier encrypted:b =include_public:b =include_shared:b iops:n =most_recent:b port:n =snapshot_type tags:Ms
data.aws_db_subnet_group: =name subnet_ids:Ss supported_network_types:Ss
data.aws_default_tags: tags:Ms
data.aws_devopsguru_notification_channel: =filters:La filters.message_types:Ls filters.severities:Ls =id =sns:La sns.topic_arn
data.aws_devopsguru_resource_collection: ?cloudformation:La cloudformation.stack_names:Ls ?tags:La tags.app_boundary_key tags.tag_values:Ls =type
data.aws_directory_service_directory: connect_settings:La =directory_id dns_ip_addresses:Ss enable_sso:b radius_settings:La tags:Ms vpc_settings:La
data.aws_dms_certificate: =certificate_id !certificate_pem !certificate_wallet key_length:n tags:Ms
data.aws_dms_endpoint: elasticsearch_settings:La =endpoint_id kafka_settings:La kinesis_settings:La mongodb_settings:La mysql_settings:La port:n postgres_settings:La redis_settings:La redshift_settings:La s3_settings:La tags:Ms
data.aws_dms_replication_instance: allocated_storage:n auto_minor_version_upgrade:b multi_az:b publicly_accessible:b =replication_instance_id replication_instance_private_ips:Ls replication_instance_public_ips:Ls tags:Ms vpc_security_group_ids:Ss
data.aws_dms_replication_subnet_group: =replication_subnet_group_id subnet_ids:Ss tags:Ms
data.aws_dms_replication_task: =replication_task_id start_replication_task:b tags:Ms
data.aws_docdb_engine_version: =engine exportable_log_types:Ss =preferred_versions:Ls supports_log_exports_to_cloudwatch:b valid_upgrade_targets:Ss
data.aws_docdb_orderable_db_instance: availability_zones:Ls =engine =license_model =preferred_instance_classes:Ls vpc:b
data.aws_dx_connection: =name tags:Ms vlan_id:n
data.aws_dx_gateway: =name tags:Ms
data.aws_dx_location: available_macsec_port_speeds:Ls available_port_speeds:Ls available_providers:Ls =location_code
data.aws_dx_locations: location_codes:Ss
data.aws_dx_router_configuration: router:La =router_type_identifier =virtual_interface_id
data.aws_dynamodb_backups: backup_summaries:La =backup_type =table_name =time_range_lower_bound =time_range_upper_bound
data.aws_dynamodb_table: attribute:Sa deletion_protection_enabled:b global_secondary_index:Sa local_secondary_index:Sa =name on_demand_throughput:La point_in_time_recovery:La read_capacity:n replica:Sa =server_side_encryption:La server_side_encryption.enabled:b server_side_encryption.kms_key_arn stream_enabled:b tags:Ms ttl:Sa warm_throughput:La write_capacity:n
data.aws_dynamodb_table_item: =expression_attribute_names:Ms =key =projection_expression =table_name
data.aws_dynamodb_tables: names:Ls
data.aws_ebs_default_kms_key: =timeouts:a
data.aws_ebs_encryption_by_default: enabled:b =timeouts:a
data.aws_ebs_snapshot: encrypted:b =filter:Sa =most_recent:b =owners:Ls =restorable_by_user_ids:Ls =snapshot_ids:Ls tags:Ms =timeouts:a volume_size:n
data.aws_ebs_snapshot_ids: =filter:Sa ids:Ls =owners:Ls =restorable_by_user_ids:Ls =timeouts:a
data.aws_ebs_volume: encrypted:b =filter:Sa iops:n =most_recent:b multi_attach_enabled:b size:n tags:Ms throughput:n =timeouts:a volume_initialization_rate:n
data.aws_ebs_volumes: =filter:Sa ids:Ls =tags:Ms =timeouts:a
data.aws_ec2_capacity_block_offering: =capacity_duration_hours:n =instance_count:n =instance_type
data.aws_ec2_client_vpn_endpoint: authentication_options:La client_connect_options:La client_login_banner_options:La client_route_enforcement_options:La connection_log_options:La dns_servers:Ls =filter:Sa security_group_ids:Ls session_timeout_hours:n split_tunnel:b tags:Ms =timeouts:a transit_gateway_configuration:La vpn_port:n
data.aws_ec2_coip_pool: =filter:Sa pool_cidrs:Ss tags:Ms =timeouts:a
data.aws_ec2_coip_pools: =filter:Sa pool_ids:Ls =tags:Ms =timeouts:a
data.aws_ec2_host: cores:n =filter:Sa sockets:n tags:Ms =timeouts:a total_vcpus:n
data.aws_ec2_instance_type: auto_recovery_supported:b bandwidth_weightings:Ss bare_metal:b boot_modes:Ss burstable_performance_supported:b current_generation:b dedicated_hosts_supported:b default_cores:n default_network_card_index:n default_threads_per_core:n default_vcpus:n ebs_performance_baseline_bandwidth:n ebs_performance_baseline_iops:n ebs_performance_baseline_throughput:n ebs_performance_maximum_bandwidth:n ebs_performance_maximum_iops:n ebs_performance_maximum_throughput:n efa_maximum_interfaces:n efa_supported:b ena_srd_supported:b encryption_in_transit_supported:b fpgas:Sa free_tier_eligible:b gpus:Sa hibernation_supported:b inference_accelerators:Sa instance_disks:Sa instance_storage_supported:b =instance_type ipv6_supported:b maximum_ipv4_addresses_per_interface:n maximum_ipv6_addresses_per_interface:n maximum_network_cards:n maximum_network_interfaces:n media_accelerators:Sa memory_size:n network_cards:Sa neuron_devices:Sa nitro_tpm_supported_versions:Ss supported_architectures:Ls supported_cpu_features:Ss supported_placement_strategies:Ls supported_root_device_types:Ls supported_usages_classes:Ls supported_virtualization_types:Ls sustained_clock_speed:n =timeouts:a total_fpga_memory:n total_gpu_memory:n total_inference_memory:n total_instance_storage:n total_media_memory:n total_neuron_device_memory:n valid_cores:Ln valid_threads_per_core:Ln
data.aws_ec2_instance_type_offering: =filter:Sa =location_type =preferred_instance_types:Ls =timeouts:a
data.aws_ec2_instance_type_offerings: =filter:Sa instance_types:Ls =location_type location_types:Ls locations:Ls =timeouts:a
data.aws_ec2_instance_types: =filter:Sa instance_types:Ls =timeouts:a
data.aws_ec2_local_gateway: =filter:Sa tags:Ms =timeouts:a
data.aws_ec2_local_gateway_route_table: =filter:Sa tags:Ms =timeouts:a
data.aws_ec2_local_gateway_route_tables: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_ec2_local_gateway_virtual_interface: =filter:Sa local_bgp_asn:n local_gateway_virtual_interface_ids:Ss peer_bgp_asn:n tags:Ms =timeouts:a vlan:n
data.aws_ec2_local_gateway_virtual_interface_group: =filter:Sa local_gateway_virtual_interface_ids:Ss tags:Ms =timeouts:a
data.aws_ec2_local_gateway_virtual_interface_groups: =filter:Sa ids:Ls local_gateway_virtual_interface_ids:Ls =tags:Ms =timeouts:a
data.aws_ec2_local_gateways: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_ec2_managed_prefix_list: entries:Sa =filter:Sa max_entries:n tags:Ms =timeouts:a version:n
data.aws_ec2_managed_prefix_lists: =filter:Sa ids:Ls tags:Ms
data.aws_ec2_network_insights_analysis: alternate_path_hints:La explanations:La =filter:Sa filter_in_arns:Ls forward_path_components:La path_found:b return_path_components:La tags:Ms
data.aws_ec2_network_insights_path: destination_port:n =filter:Sa filter_at_destination:La filter_at_source:La tags:Ms
data.aws_ec2_public_ipv4_pool: pool_address_ranges:La =pool_id tags:Ms total_address_count:n total_available_address_count:n
data.aws_ec2_public_ipv4_pools: =filter:Sa pool_ids:Ls tags:Ms
data.aws_ec2_serial_console_access: enabled:b =timeouts:a
data.aws_ec2_service_link_virtual_interface: =filter:Sa peer_bgp_asn:n tags:Ms vlan:n
data.aws_ec2_service_link_virtual_interfaces: =filter:Sa ids:Ls =tags:Ms
data.aws_ec2_spot_price: =availability_zone =filter:Sa =instance_type =timeouts:a
data.aws_ec2_transit_gateway: amazon_side_asn:n =filter:Sa tags:Ms =timeouts:a transit_gateway_cidr_blocks:Ls
data.aws_ec2_transit_gateway_attachment: =filter:Sa tags:Ms
data.aws_ec2_transit_gateway_attachments: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_connect: =filter:Sa tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_connect_peer: bgp_transit_gateway_addresses:Ss =filter:Sa inside_cidr_blocks:Ls tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_dx_gateway_attachment: =dx_gateway_id =filter:Sa tags:Ms =timeouts:a =transit_gateway_id
data.aws_ec2_transit_gateway_multicast_domain: associations:La =filter:Sa members:La sources:La tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_peering_attachment: =filter:Sa tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_peering_attachments: =filter:Sa ids:Ls =timeouts:a
data.aws_ec2_transit_gateway_route_table: default_association_route_table:b default_propagation_route_table:b =filter:Sa tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_route_table_associations: =filter:Sa ids:Ls =timeouts:a =transit_gateway_route_table_id
data.aws_ec2_transit_gateway_route_table_propagations: =filter:Sa ids:Ls =timeouts:a =transit_gateway_route_table_id
data.aws_ec2_transit_gateway_route_table_routes: =filter:Sa routes:La =transit_gateway_route_table_id
data.aws_ec2_transit_gateway_route_tables: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_vpc_attachment: =filter:Sa subnet_ids:Ss tags:Ms =timeouts:a
data.aws_ec2_transit_gateway_vpc_attachments: =filter:Sa ids:Ls =timeouts:a
data.aws_ec2_transit_gateway_vpn_attachment: =filter:Sa tags:Ms =timeouts:a =transit_gateway_id =vpn_connection_id
data.aws_ecr_authorization_token: !authorization_token !password =registry_id
data.aws_ecr_image: image_pushed_at:n image_size_in_bytes:n =image_tag image_tags:Ls =most_recent:b =repository_name
data.aws_ecr_images: image_ids:La =registry_id =repository_name
data.aws_ecr_lifecycle_policy_document: =rule:La
data.aws_ecr_pull_through_cache_rule: =ecr_repository_prefix
data.aws_ecr_repositories: names:Ss
data.aws_ecr_repository: encryption_configuration:La image_scanning_configuration:La image_tag_mutability_exclusion_filter:La most_recent_image_tags:Ls =name tags:Ms
data.aws_ecr_repository_creation_template: applied_for:Ss encryption_configuration:La image_tag_mutability_exclusion_filter:La =prefix resource_tags:Ms
data.aws_ecrpublic_authorization_token: !authorization_token !password
data.aws_ecrpublic_images: =image_ids:La images:La =registry_id =repository_name
data.aws_ecs_cluster: =cluster_name pending_tasks_count:n registered_container_instances_count:n running_tasks_count:n service_connect_defaults:La setting:Sa tags:Ms
data.aws_ecs_clusters: cluster_arns:Ls
data.aws_ecs_container_definition: =container_name cpu:n disable_networking:b docker_labels:Ms environment:Ms memory:n memory_reservation:n =task_definition
data.aws_ecs_service: capacity_provider_strategy:Sa =cluster_arn deployment_configuration:La deployment_controller:La deployments:La desired_count:n enable_ecs_managed_tags:b enable_execute_command:b events:La health_check_grace_period_seconds:n load_balancer:Sa network_configuration:La ordered_placement_strategy:La pending_count:n placement_constraints:Sa running_count:n =service_name service_registries:La tags:Ms task_sets:La
data.aws_ecs_task_definition: enable_fault_injection:b ephemeral_storage:La inference_accelerator:La placement_constraints:Sa proxy_configuration:La requires_compatibilities:Ss revision:n runtime_platform:La =task_definition volume:Sa
data.aws_ecs_task_execution: =capacity_provider_strategy:Sa =client_token =cluster =desired_count:n =enable_ecs_managed_tags:b =enable_execute_command:b =group =launch_type =network_configuration:La =overrides:La =placement_constraints:Sa =placement_strategy:La =platform_version =propagate_tags =reference_id =started_by =tags:Ms task_arns:Ls =task_definition
data.aws_efs_access_point: =access_point_id posix_user:La root_directory:La tags:Ms
data.aws_efs_access_points: arns:Ls =file_system_id ids:Ls
data.aws_efs_file_system: encrypted:b lifecycle_policy:La protection:La provisioned_throughput_in_mibps:n size_in_bytes:n tags:Ms
data.aws_efs_mount_target: =access_point_id security_groups:Ss
data.aws_eip: =filter:Sa tags:Ms =timeouts:a
data.aws_eips: allocation_ids:Ls =filter:Sa public_ips:Ls =tags:Ms =timeouts:a
data.aws_eks_access_entry: =cluster_name kubernetes_groups:Ss =principal_arn ?tags:Ms tags_all:Ms
data.aws_eks_addon: =addon_name =cluster_name pod_identity_association:Sa tags:Ms
data.aws_eks_addon_version: =addon_name =kubernetes_version =most_recent:b
data.aws_eks_cluster: access_config:La certificate_authority:La compute_config:La control_plane_scaling_config:La deletion_protection:b enabled_cluster_log_types:Ss identity:La kubernetes_network_config:La =name outpost_config:La remote_network_config:La storage_config:La tags:Ms upgrade_policy:La vpc_config:La zonal_shift_config:La
data.aws_eks_cluster_auth: =name !token
data.aws_eks_cluster_versions: =cluster_type cluster_versions:La =cluster_versions_only:Ls =default_only:b =include_all:b =version_status
data.aws_eks_clusters: names:Ss
data.aws_eks_node_group: =cluster_name disk_size:n instance_types:Ls labels:Ms launch_template:La =node_group_name remote_access:La resources:La scaling_config:La subnet_ids:Ss tags:Ms taints:La update_config:La
data.aws_eks_node_groups: =cluster_name names:Ss
data.aws_elastic_beanstalk_application: appversion_lifecycle:La =name
data.aws_elastic_beanstalk_hosted_zone: ?region
data.aws_elastic_beanstalk_solution_stack: =most_recent:b =name_regex
data.aws_elasticache_cluster: cache_nodes:La =cluster_id log_delivery_configuration:Sa num_cache_nodes:n port:n security_group_ids:Ss snapshot_retention_limit:n tags:Ms
data.aws_elasticache_replication_group: auth_token_enabled:b automatic_failover_enabled:b log_delivery_configuration:Sa member_clusters:Ss multi_az_enabled:b node_group_configuration:Sa num_cache_clusters:n num_node_groups:n port:n replicas_per_node_group:n =replication_group_id snapshot_retention_limit:n
data.aws_elasticache_reserved_cache_node_offering: =cache_node_type =duration fixed_price:n =offering_type =product_description
data.aws_elasticache_serverless_cache: cache_usage_limits:a endpoint:a =name reader_endpoint:a security_group_ids:Ls snapshot_retention_limit:n subnet_ids:Ls
data.aws_elasticache_subnet_group: =name subnet_ids:Ss =tags:Ms
data.aws_elasticache_user: =access_string =authentication_mode:La =engine =no_password_required:b =!passwords:Ss =user_id =user_name
data.aws_elasticsearch_domain: advanced_options:Ms advanced_security_options:La auto_tune_options:La cluster_config:La cognito_options:La created:b deleted:b =domain_name ebs_options:La encryption_at_rest:La log_publishing_options:Sa node_to_node_encryption:La processing:b snapshot_options:La tags:Ms vpc_options:La
data.aws_elb: access_logs:La availability_zones:Ss connection_draining:b connection_draining_timeout:n cross_zone_load_balancing:b health_check:La idle_timeout:n instances:Ss internal:b listener:Sa =name security_groups:Ss subnets:Ss tags:Ms
data.aws_elb_hosted_zone_id: ?region
data.aws_elb_service_account: ?region
data.aws_emr_release_labels: =filters:La release_labels:Ls
data.aws_emr_supported_instance_types: =release_label ?supported_instance_types:La supported_instance_types.architecture supported_instance_types.ebs_optimized_available:b supported_instance_types.ebs_optimized_by_default:b supported_instance_types.ebs_storage_only:b supported_instance_types.instance_family_id supported_instance_types.is_64_bits_only:b supported_instance_types.memory_gb:n supported_instance_types.number_of_disks:n supported_instance_types.storage_gb:n supported_instance_types.type supported_instance_types.vcpu:n
data.aws_emrcontainers_virtual_cluster: container_provider:La tags:Ms =virtual_cluster_id
data.aws_fis_experiment_templates: ids:Ls =tags:Ms
data.aws_fsx_ontap_file_system: automatic_backup_retention_days:n disk_iops_configuration:La endpoints:La ha_pairs:n =id network_interface_ids:Ls route_table_ids:Ss storage_capacity:n subnet_ids:Ls tags:Ms throughput_capacity:n throughput_capacity_per_ha_pair:n
data.aws_fsx_ontap_storage_virtual_machine: active_directory_configuration:La endpoints:La =filter:Sa lifecycle_transition_reason:Sa tags:Ms
data.aws_fsx_ontap_storage_virtual_machines: =filter:Sa ids:Ls
data.aws_fsx_openzfs_snapshot: =filter:Sa =most_recent:b =name =snapshot_ids:Ls tags:Ms
data.aws_fsx_windows_file_system: aliases:Ss audit_log_configuration:La automatic_backup_retention_days:n copy_tags_to_backups:b disk_iops_configuration:La =id network_interface_ids:Ss security_group_ids:Ss skip_final_backup:b storage_capacity:n subnet_ids:Ss tags:Ms throughput_capacity:n
data.aws_globalaccelerator_accelerator: attributes:La enabled:b ip_sets:La tags:Ms
data.aws_globalaccelerator_custom_routing_accelerator: attributes:La enabled:b ip_sets:La tags:Ms
data.aws_glue_catalog: catalog_properties:La create_database_default_permissions:La create_table_default_permissions:La federated_catalog:La =name parameters:Ms tags:Ms target_redshift_catalog:La
data.aws_glue_catalog_table: =database_name =name parameters:Ms partition_index:La partition_keys:La =query_as_of_time retention:n storage_descriptor:La target_table:La =transaction_id:n
data.aws_glue_connection: !athena_properties:Ms authentication_configuration:La !connection_properties:Ms =id match_criteria:Ls physical_connection_requirements:La tags:Ms
data.aws_glue_data_catalog_encryption_settings: =catalog_id data_catalog_encryption_settings:La
data.aws_glue_registry: =name
data.aws_glue_script: =dag_edge:La =dag_node:La =language
data.aws_grafana_workspace: authentication_providers:Ls data_sources:Ls notification_destinations:Ls organizational_units:Ls tags:Ms =workspace_id
data.aws_guardduty_detector: features:La tags:Ms
data.aws_guardduty_finding_ids: =detector_id finding_ids:Ls has_findings:b
data.aws_iam_access_keys: access_keys:Sa =user
data.aws_iam_account_alias:
data.aws_iam_group: =group_name users:La
data.aws_iam_instance_profile: =name
data.aws_iam_instance_profiles: arns:Ss names:Ss paths:Ss =role_name
data.aws_iam_openid_connect_provider: client_id_list:Ls tags:Ms thumbprint_list:Ls
data.aws_iam_outbound_web_identity_federation:
data.aws_iam_policy: attachment_count:n =path_prefix tags:Ms
data.aws_iam_policy_document: =override_json =override_policy_documents:Ls =policy_id =source_json =source_policy_documents:Ls =statement:La =version
data.aws_iam_principal_policy_simulation: =action_names:Ss =additional_policies_json:Ss all_allowed:b =caller_arn =context:Sa =permissions_boundary_policies_json:Ss =policy_source_arn =resource_arns:Ss =resource_handling_option =resource_owner_account_id =resource_policy_json results:Sa
data.aws_iam_role: max_session_duration:n =name role_last_used:La tags:Ms
data.aws_iam_role_policies: policy_names:Ss =role_name
data.aws_iam_role_policy_attachments: attached_policies:La =path_prefix =role_name
data.aws_iam_roles: arns:Ss =name_regex names:Ss =path_prefix
data.aws_iam_saml_provider: =arn tags:Ms
data.aws_iam_server_certificate: =latest:b =name_prefix =path_prefix
data.aws_iam_session_context: =arn
data.aws_iam_user: tags:Ms =user_name
data.aws_iam_user_ssh_key: =encoding =ssh_public_key_id =username
data.aws_iam_users: arns:Ss =name_regex names:Ss =path_prefix
data.aws_identitystore_group: =alternate_identifier:La external_ids:La =filter:La =identity_store_id
data.aws_identitystore_group_memberships: =group_id group_memberships:La =identity_store_id
data.aws_identitystore_groups: groups:La =identity_store_id
data.aws_identitystore_user: addresses:La =alternate_identifier:La emails:La external_ids:La =filter:La =identity_store_id name:La phone_numbers:La
data.aws_identitystore_users: =identity_store_id users:La
data.aws_imagebuilder_component: =arn encrypted:b supported_os_versions:Ss tags:Ms
data.aws_imagebuilder_components: arns:Ss =filter:Sa names:Ss =owner
data.aws_imagebuilder_container_recipe: =arn component:La encrypted:b instance_configuration:La tags:Ms target_repository:La
data.aws_imagebuilder_container_recipes: arns:Ss =filter:Sa names:Ss =owner
data.aws_imagebuilder_distribution_configuration: =arn distribution:Sa tags:Ms
data.aws_imagebuilder_distribution_configurations: arns:Ss =filter:Sa names:Ss
data.aws_imagebuilder_image: =arn enhanced_image_metadata_enabled:b image_scanning_configuration:La image_tests_configuration:La output_resources:La tags:Ms
data.aws_imagebuilder_image_pipeline: =arn enhanced_image_metadata_enabled:b image_scanning_configuration:La image_tests_configuration:La schedule:La tags:Ms
data.aws_imagebuilder_image_pipelines: arns:Ss =filter:Sa names:Ss
data.aws_imagebuilder_image_recipe: ami_tags:Ms =arn block_device_mapping:Sa component:La tags:Ms
data.aws_imagebuilder_image_recipes: arns:Ss =filter:Sa names:Ss =owner
data.aws_imagebuilder_infrastructure_configuration: =arn instance_metadata_options:La instance_types:Ss logging:La placement:La resource_tags:Ms security_group_ids:Ss tags:Ms terminate_instance_on_failure:b
data.aws_imagebuilder_infrastructure_configurations: arns:Ss =filter:Sa names:Ss
data.aws_inspector_rules_packages: arns:Ls
data.aws_instance: associate_public_ip_address:b credit_specification:La disable_api_stop:b disable_api_termination:b ebs_block_device:Sa ebs_optimized:b enclave_options:La ephemeral_block_device:La =filter:Sa =get_password_data:b =get_user_data:b =instance_id instance_tags:Ms ipv6_addresses:Ss maintenance_options:La metadata_options:La monitoring:b placement_partition_number:n private_dns_name_options:La root_block_device:Sa secondary_private_ips:Ss security_groups:Ss source_dest_check:b tags:Ms =timeouts:a vpc_security_group_ids:Ss
data.aws_instances: =filter:Sa ids:Ls =instance_state_names:Ss instance_tags:Ms ipv6_addresses:Ls private_ips:Ls public_ips:Ls =timeouts:a
data.aws_internet_gateway: attachments:La =filter:Sa tags:Ms =timeouts:a
data.aws_iot_endpoint: =endpoint_type
data.aws_iot_registration_code:
data.aws_ip_ranges: cidr_blocks:Ls ipv6_cidr_blocks:Ls =regions:Ss =services:Ss sync_token:n =url
data.aws_ivs_stream_key: =channel_arn tags:Ms
data.aws_kendra_experience: configuration:La endpoints:Sa =experience_id =index_id
data.aws_kendra_faq: =faq_id =index_id s3_path:La tags:Ms
data.aws_kendra_index: capacity_units:La document_metadata_configuration_updates:Sa =id index_statistics:La server_side_encryption_configuration:La tags:Ms user_group_resolution_configuration:La user_token_configurations:La
data.aws_kendra_query_suggestions_block_list: file_size_bytes:n =index_id item_count:n =query_suggestions_block_list_id source_s3_path:La tags:Ms
data.aws_kendra_thesaurus: file_size_bytes:n =index_id source_s3_path:La synonym_rule_count:n tags:Ms term_count:n =thesaurus_id
data.aws_key_pair: =filter:Sa =include_public_key:b =key_name =key_pair_id tags:Ms =timeouts:a
data.aws_kinesis_firehose_delivery_stream: =name
data.aws_kinesis_stream: closed_shards:Ss creation_timestamp:n max_record_size_in_kib:n =name open_shards:Ss retention_period:n shard_level_metrics:Ss stream_mode_details:La tags:Ms
data.aws_kinesis_stream_consumer: =stream_arn tags:Ms
data.aws_kms_alias: =name
data.aws_kms_ciphertext: =context:Ms =key_id =!plaintext
data.aws_kms_custom_key_store:
data.aws_kms_key: enabled:b =grant_tokens:Ls =key_id multi_region:b multi_region_configuration:La pending_deletion_window_in_days:n xks_key_configuration:La
data.aws_kms_public_key: encryption_algorithms:Ls =grant_tokens:Ls =key_id signing_algorithms:Ls
data.aws_kms_secret: =secret:Sa
data.aws_kms_secrets: !plaintext:Ms =secret:Sa
data.aws_lakeformation_data_lake_settings: admins:Ss allow_external_data_filtering:b allow_full_table_external_data_access:b authorized_session_tag_value_list:Ls =catalog_id create_database_default_permissions:La create_table_default_permissions:La external_data_filtering_allow_list:Ss parameters:Ms read_only_admins:Ss trusted_resource_owners:Ls
data.aws_lakeformation_permissions: =catalog_id =catalog_resource:b =data_cells_filter:La =data_location:La data_location.catalog_id =database:La database.catalog_id =lf_tag:La lf_tag.catalog_id =lf_tag_policy:La lf_tag_policy.catalog_id permissions:Ls permissions_with_grant_option:Ls =principal =table:La table.catalog_id table.name =table_with_columns:La table_with_columns.catalog_id
data.aws_lakeformation_resource: =arn hybrid_access_enabled:b with_federation:b with_privileged_access:b
data.aws_lambda_alias: =function_name =name
data.aws_lambda_code_signing_config: allowed_publishers:La =arn policies:La
data.aws_lambda_function: architectures:Ls capacity_provider_config:La dead_letter_config:La durable_config:La environment:La ephemeral_storage:La file_system_config:La =function_name layers:Ls logging_config:La memory_size:n =qualifier reserved_concurrent_executions:n source_code_size:n tags:Ms tenancy_config:La timeout:n tracing_config:La vpc_config:La
data.aws_lambda_function_url: cors:La =function_name =qualifier
data.aws_lambda_functions: function_arns:Ls function_names:Ls
data.aws_lambda_invocation: =function_name =input =qualifier =tenant_id
data.aws_lambda_layer_version: =compatible_architecture compatible_architectures:Ss =compatible_runtime compatible_runtimes:Ss ?layer_name source_code_size:n version:n
data.aws_launch_configuration: associate_public_ip_address:b ebs_block_device:Sa ebs_optimized:b enable_monitoring:b ephemeral_block_device:Sa metadata_options:La =name root_block_device:La security_groups:Ss
data.aws_launch_template: block_device_mappings:La capacity_reservation_specification:La cpu_options:La credit_specification:La default_version:n disable_api_stop:b disable_api_termination:b elastic_gpu_specifications:La elastic_inference_accelerator:La enclave_options:La =filter:Sa hibernation_options:La iam_instance_profile:La instance_market_options:La instance_requirements:La latest_version:n license_specification:La maintenance_options:La metadata_options:La monitoring:La network_interfaces:La network_performance_options:La placement:La private_dns_name_options:La secondary_interfaces:La security_group_names:Ss tag_specifications:La tags:Ms =timeouts:a vpc_security_group_ids:Ss
data.aws_lb: access_logs:La client_keep_alive:n connection_logs:La drop_invalid_header_fields:b enable_cross_zone_load_balancing:b enable_deletion_protection:b enable_http2:b enable_tls_version_and_cipher_suite_headers:b enable_waf_fail_open:b enable_xff_client_port:b enable_zonal_shift:b health_check_logs:La idle_timeout:n internal:b ipam_pools:La preserve_host_header:b secondary_ips_auto_assigned_per_subnet:n security_groups:Ss subnet_mapping:Sa subnets:Ss tags:Ms =timeouts:a
data.aws_lb_hosted_zone_id: =load_balancer_type ?region
data.aws_lb_listener: default_action:La mutual_authentication:La port:n tags:Ms =timeouts:a
data.aws_lb_listener_rule: =action:La action.order:n action.type =condition:Sa priority:n tags:Ms =transform:Sa transform.type
data.aws_lb_target_group: connection_termination:b health_check:La lambda_multi_value_headers_enabled:b load_balancer_arns:Ss port:n proxy_protocol_v2:b slow_start:n stickiness:La tags:Ms target_control_port:n =timeouts:a
data.aws_lb_trust_store:
data.aws_lbs: arns:Ss =tags:Ms
data.aws_lex_bot: child_directed:b detect_sentiment:b enable_model_improvements:b idle_session_ttl_in_seconds:n =name nlu_intent_confidence_threshold:n =version
data.aws_lex_bot_alias: =bot_name =name
data.aws_lex_intent: =name =version
data.aws_lex_slot_type: enumeration_value:Sa =name =version
data.aws_licensemanager_grants: arns:Ls =filter:Sa
data.aws_licensemanager_received_license: consumption_configuration:La entitlements:Sa issuer:La =license_arn license_metadata:Sa received_metadata:La validity:La
data.aws_licensemanager_received_licenses: arns:Ls =filter:Sa
data.aws_location_geofence_collection: =collection_name tags:Ms
data.aws_location_map: configuration:La =map_name tags:Ms
data.aws_location_place_index: data_source_configuration:La =index_name tags:Ms
data.aws_location_route_calculator: =calculator_name tags:Ms
data.aws_location_tracker: tags:Ms =tracker_name
data.aws_location_tracker_association: =consumer_arn =tracker_name
data.aws_location_tracker_associations: consumer_arns:Ss =tracker_name
data.aws_media_convert_queue: =id tags:Ms
data.aws_medialive_input: attached_channels:Ls destinations:La =id input_devices:La input_partner_ids:Ls media_connect_flows:La security_groups:Ls sources:La tags:Ms
data.aws_memorydb_acl: =name tags:Ms user_names:Ss
data.aws_memorydb_cluster: auto_minor_version_upgrade:b cluster_endpoint:La data_tiering:b =name num_replicas_per_shard:n num_shards:n port:n security_group_ids:Ss shards:Sa snapshot_retention_limit:n tags:Ms tls_enabled:b
data.aws_memorydb_parameter_group: =name parameter:Sa tags:Ms
data.aws_memorydb_snapshot: cluster_configuration:La =name tags:Ms
data.aws_memorydb_subnet_group: =name subnet_ids:Ss tags:Ms
data.aws_memorydb_user: authentication_mode:La tags:Ms =user_name
data.aws_mq_broker: auto_minor_version_upgrade:b configuration:La encryption_options:La instances:La ldap_server_metadata:La logs:La maintenance_window_start_time:La publicly_accessible:b security_groups:Ss subnet_ids:Ss tags:Ms user:Sa
data.aws_mq_broker_engine_types: broker_engine_types:La =engine_type
data.aws_mq_broker_instance_type_offerings: broker_instance_options:La =engine_type =host_instance_type =storage_type
data.aws_msk_bootstrap_brokers: =cluster_arn
data.aws_msk_broker_nodes: =cluster_arn node_info_list:La
data.aws_msk_cluster: broker_node_group_info:La =cluster_name number_of_broker_nodes:n tags:Ms
data.aws_msk_configuration: kafka_versions:Ss latest_revision:n =name
data.aws_msk_kafka_version: =preferred_versions:Ls
data.aws_msk_topic: =cluster_arn =name partition_count:n replication_factor:n
data.aws_msk_vpc_connection: =arn client_subnets:Ss security_groups:Ss tags:Ms
data.aws_mskconnect_connector: =name tags:Ms
data.aws_mskconnect_custom_plugin: latest_revision:n =name tags:Ms
data.aws_mskconnect_worker_configuration: latest_revision:n =name tags:Ms
data.aws_nat_gateway: availability_zone_address:Sa =filter:Sa regional_nat_gateway_address:Sa secondary_allocation_ids:Ls secondary_private_ip_address_count:n secondary_private_ip_addresses:Ls tags:Ms =timeouts:a
data.aws_nat_gateways: =filter:Sa ids:Ls tags:Ms =timeouts:a =vpc_id
data.aws_neptune_engine_version: =default_only:b =engine exportable_log_types:Ss =has_major_target:b =has_minor_target:b =latest:b =preferred_major_targets:Ls =preferred_upgrade_targets:Ls =preferred_versions:Ls supported_character_sets:Ss supported_timezones:Ss supports_global_databases:b supports_log_exports_to_cloudwatch:b supports_read_replica:b valid_major_targets:Ss valid_minor_targets:Ss valid_upgrade_targets:Ss
data.aws_neptune_orderable_db_instance: availability_zones:Ls =engine =license_model max_iops_per_db_instance:n max_iops_per_gib:n max_storage_size:n min_iops_per_db_instance:n min_iops_per_gib:n min_storage_size:n multi_az_capable:b =preferred_instance_classes:Ls read_replica_capable:b supports_enhanced_monitoring:b supports_iam_database_authentication:b supports_iops:b supports_performance_insights:b supports_storage_encryption:b vpc:b
data.aws_network_acls: =filter:Sa ids:Ls tags:Ms =timeouts:a =vpc_id
data.aws_network_interface: association:La attachment:La ena_srd_specification:La =filter:Sa ipv6_addresses:Ss private_ips:Ls security_groups:Ss tags:Ms =timeouts:a
data.aws_network_interfaces: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_networkfirewall_firewall: availability_zone_change_protection:b availability_zone_mapping:Sa delete_protection:b enabled_analysis_types:Ss encryption_configuration:Sa firewall_policy_change_protection:b firewall_status:La subnet_change_protection:b subnet_mapping:Sa tags:Ms
data.aws_networkfirewall_firewall_policy: =arn firewall_policy:La =name tags:Ms
data.aws_networkfirewall_resource_policy: =resource_arn
data.aws_networkmanager_connection: =connection_id =global_network_id tags:Ms
data.aws_networkmanager_connections: =device_id =global_network_id ids:Ls =tags:Ms
data.aws_networkmanager_core_network: =core_network_id edges:La network_function_groups:La segments:La tags:Ms
data.aws_networkmanager_core_network_policy_document: =attachment_policies:La =attachment_routing_policy_rules:La =core_network_configuration:La =network_function_groups:La =routing_policies:La =segment_actions:La =segments:La =version
data.aws_networkmanager_device: aws_location:La =device_id =global_network_id location:La tags:Ms
data.aws_networkmanager_devices: =global_network_id ids:Ls =site_id =tags:Ms
data.aws_networkmanager_global_network: =global_network_id tags:Ms
data.aws_networkmanager_global_networks: ids:Ls =tags:Ms
data.aws_networkmanager_link: bandwidth:La =global_network_id =link_id tags:Ms
data.aws_networkmanager_links: =global_network_id ids:Ls =provider_name =site_id =tags:Ms =type
data.aws_networkmanager_site: =global_network_id location:La =site_id tags:Ms
data.aws_networkmanager_sites: =global_network_id ids:Ls =tags:Ms
data.aws_oam_link: link_configuration:La =link_identifier resource_types:Ss tags:Ms
data.aws_oam_links: arns:Ss
data.aws_oam_sink: =sink_identifier tags:Ms
data.aws_oam_sinks: arns:Ss
data.aws_odb_cloud_autonomous_vm_cluster: autonomous_data_storage_percentage:n autonomous_data_storage_size_in_tbs:n available_autonomous_data_storage_size_in_tbs:n available_container_databases:n available_cpus:n cpu_core_count:n cpu_core_count_per_node:n cpu_percentage:n data_storage_size_in_gbs:n data_storage_size_in_tbs:n db_servers:Ss exadata_storage_in_tbs_lowest_scaled_value:n =id is_mtls_enabled_vm_cluster:b maintenance_window:La max_acds_lowest_scaled_value:n memory_per_oracle_compute_unit_in_gbs:n memory_size_in_gbs:n node_count:n non_provisionable_autonomous_container_databases:n odb_node_storage_size_in_gbs:n percent_progress:n provisionable_autonomous_container_databases:n provisioned_autonomous_container_databases:n provisioned_cpus:n reclaimable_cpus:n reserved_cpus:n scan_listener_port_non_tls:n scan_listener_port_tls:n tags:Ms total_container_databases:n
data.aws_odb_cloud_autonomous_vm_clusters: cloud_autonomous_vm_clusters:La
data.aws_odb_cloud_exadata_infrastructure: activated_storage_count:n additional_storage_count:n available_storage_size_in_gbs:n compute_count:n cpu_count:n customer_contacts_to_send_to_oci:Sa data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n =id maintenance_window:La max_cpu_count:n max_data_storage_in_tbs:n max_db_node_storage_size_in_gbs:n max_memory_in_gbs:n memory_size_in_gbs:n percent_progress:n storage_count:n tags:Ms total_storage_size_in_gbs:n
data.aws_odb_cloud_exadata_infrastructures: cloud_exadata_infrastructures:La
data.aws_odb_cloud_vm_cluster: cpu_core_count:n data_collection_options:La data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n db_servers:Ls =id iorm_config_cache:La is_local_backup_enabled:b is_sparse_disk_group_enabled:b listener_port:n memory_size_in_gbs:n node_count:n percent_progress:n scan_ip_ids:Ls ssh_public_keys:Ls storage_size_in_gbs:n tags:Ms vip_ids:Ls
data.aws_odb_cloud_vm_clusters: cloud_vm_clusters:La
data.aws_odb_db_node: =cloud_vm_cluster_id cpu_core_count:n db_storage_size_in_gbs:n =id memory_size_in_gbs:n software_storage_size_in_gbs:n total_cpu_core_count:n
data.aws_odb_db_nodes: =cloud_vm_cluster_id db_nodes:La
data.aws_odb_db_server: autonomous_virtual_machine_ids:Ls autonomous_vm_cluster_ids:Ls =cloud_exadata_infrastructure_id cpu_core_count:n db_node_storage_size_in_gbs:n db_server_patching_details:La =id max_cpu_count:n max_db_node_storage_in_gbs:n max_memory_in_gbs:n memory_size_in_gbs:n vm_cluster_ids:Ls
data.aws_odb_db_servers: =cloud_exadata_infrastructure_id db_servers:La
data.aws_odb_db_system_shapes: =availability_zone_id db_system_shapes:La
data.aws_odb_gi_versions: gi_versions:La =shape
data.aws_odb_network: =id managed_services:La oci_dns_forwarding_configs:La peered_cidrs:Ss percent_progress:n tags:Ms
data.aws_odb_network_peering_connection: =id peer_network_cidrs:Ss percent_progress:n tags:Ms
data.aws_odb_network_peering_connections: odb_peering_connections:La
data.aws_odb_networks: odb_networks:La
data.aws_opensearch_domain: advanced_options:Ms advanced_security_options:La auto_tune_options:La cluster_config:La cognito_options:La created:b deleted:b deployment_strategy_options:La =domain_name ebs_options:La encryption_at_rest:La identity_center_options:La log_publishing_options:Sa node_to_node_encryption:La ?off_peak_window_options:La off_peak_window_options.enabled:b off_peak_window_options.off_peak_window:La processing:b snapshot_options:La software_update_options:La tags:Ms vpc_options:La
data.aws_opensearchserverless_access_policy: =name =type
data.aws_opensearchserverless_collection: tags:Ms
data.aws_opensearchserverless_collection_group: capacity_limits:La tags:Ms
data.aws_opensearchserverless_collection_groups: collection_group_summaries:La
data.aws_opensearchserverless_lifecycle_policy: =name =type
data.aws_opensearchserverless_security_config: =id =saml_options:a saml_options.group_attribute saml_options.metadata saml_options.session_timeout:n saml_options.user_attribute
data.aws_opensearchserverless_security_policy: =name =type
data.aws_opensearchserverless_vpc_endpoint: security_group_ids:Ls subnet_ids:Ls =vpc_endpoint_id
data.aws_organizations_account: =account_id tags:Ms
data.aws_organizations_delegated_administrators: delegated_administrators:Sa =service_principal
data.aws_organizations_delegated_services: =account_id delegated_services:Sa
data.aws_organizations_entity_path: =entity_id
data.aws_organizations_organization: accounts:La aws_service_access_principals:Ss enabled_policy_types:Ss non_master_accounts:La =return_organization_only:b roots:La
data.aws_organizations_organizational_unit: =name =parent_id
data.aws_organizations_organizational_unit_child_accounts: accounts:La =parent_id
data.aws_organizations_organizational_unit_descendant_accounts: accounts:La =parent_id
data.aws_organizations_organizational_unit_descendant_organizational_units: children:La =parent_id
data.aws_organizations_organizational_units: children:La =parent_id
data.aws_organizations_policies: =filter ids:Ls
data.aws_organizations_policies_for_target: =filter ids:Ls =target_id
data.aws_organizations_policy: aws_managed:b =policy_id
data.aws_organizations_resource_tags: =resource_id tags:Ms
data.aws_outposts_asset: =arn =asset_id instance_families:Ls rack_elevation:n
data.aws_outposts_assets: =arn asset_ids:Ls =host_id_filter:Ss =status_id_filter:Ss
data.aws_outposts_outpost: =owner_id tags:Ms
data.aws_outposts_outpost_instance_type: =arn =preferred_instance_types:Ls
data.aws_outposts_outpost_instance_types: =arn instance_types:Ss
data.aws_outposts_outposts: arns:Ss ids:Ss
data.aws_outposts_site:
data.aws_outposts_sites: ids:Ss
data.aws_partition:
data.aws_polly_voices: =engine =include_additional_language_codes:b =language_code =voices:La voices.additional_language_codes:Ls voices.gender voices.id voices.language_code voices.language_name voices.name voices.supported_engines:Ls
data.aws_prefix_list: cidr_blocks:Ls =filter:Sa =prefix_list_id =timeouts:a
data.aws_pricing_product: =filters:La =service_code
data.aws_prometheus_default_scraper_configuration:
data.aws_prometheus_workspace: tags:Ms =workspace_id
data.aws_prometheus_workspaces: =alias_prefix aliases:Ls arns:Ls workspace_ids:Ls
data.aws_qldb_ledger: deletion_protection:b =name tags:Ms
data.aws_quicksight_analysis: =analysis_id definition:La permissions:La tags:Ms
data.aws_quicksight_data_set: column_groups:La column_level_permission_rules:La =data_set_id data_set_usage_configuration:La field_folders:Sa logical_table_map:Sa permissions:La physical_table_map:Sa row_level_permission_data_set:La row_level_permission_tag_configuration:La tags:Ms tags_all:Ms
data.aws_quicksight_group: =group_name =namespace
data.aws_quicksight_theme: configuration:La permissions:La tags:Ms =theme_id version_number:n
data.aws_quicksight_user: active:b =namespace =user_name
data.aws_ram_resource_share: =filter:Sa resource_arns:Ls =resource_owner =resource_share_status tags:Ms
data.aws_rds_certificate: customer_override:b =default_for_new_launches:b =latest_valid_till:b
data.aws_rds_cluster: availability_zones:Ss backtrack_window:n backup_retention_period:n =cluster_identifier cluster_members:Ss enabled_cloudwatch_logs_exports:Ls iam_database_authentication_enabled:b iam_roles:Ss master_user_secret:La monitoring_interval:n port:n storage_encrypted:b tags:Ms vpc_security_group_ids:Ss
data.aws_rds_cluster_parameter_group: =name
data.aws_rds_clusters: cluster_arns:Ss cluster_identifiers:Ss =filter:Sa
data.aws_rds_engine_version: =default_only:b =engine exportable_log_types:Ss =filter:Sa =has_major_target:b =has_minor_target:b =include_all:b =latest:b =preferred_major_targets:Ls =preferred_upgrade_targets:Ls =preferred_versions:Ls supported_character_sets:Ss supported_feature_names:Ss supported_modes:Ss supported_timezones:Ss supports_certificate_rotation_without_restart:b supports_global_databases:b supports_integrations:b supports_limitless_database:b supports_local_write_forwarding:b supports_log_exports_to_cloudwatch:b supports_parallel_query:b supports_read_replica:b valid_major_targets:Ss valid_minor_targets:Ss valid_upgrade_targets:Ss
data.aws_rds_global_cluster: deletion_protection:b =identifier members:La storage_encrypted:b tags:Ms
data.aws_rds_orderable_db_instance: availability_zones:Ls =engine =engine_latest_version:b max_iops_per_db_instance:n max_iops_per_gib:n max_storage_size:n min_iops_per_db_instance:n min_iops_per_gib:n min_storage_size:n multi_az_capable:b outpost_capable:b =preferred_engine_versions:Ls =preferred_instance_classes:Ls read_replica_capable:b supported_engine_modes:Ls supported_network_types:Ls supports_clusters:b supports_enhanced_monitoring:b supports_global_databases:b supports_iam_database_authentication:b supports_iops:b supports_kerberos_authentication:b supports_multi_az:b supports_performance_insights:b supports_storage_autoscaling:b supports_storage_encryption:b vpc:b
data.aws_rds_reserved_instance_offering: =db_instance_class =duration:n fixed_price:n =multi_az:b =offering_type =product_description
data.aws_redshift_cluster: allow_version_upgrade:b automated_snapshot_retention_period:n availability_zone_relocation_enabled:b =cluster_identifier cluster_nodes:La enable_logging:b encrypted:b enhanced_vpc_routing:b iam_roles:Ls log_exports:Ss manual_snapshot_retention_period:n multi_az:b number_of_nodes:n port:n publicly_accessible:b tags:Ms vpc_security_group_ids:Ls
data.aws_redshift_cluster_credentials: =auto_create:b =cluster_identifier =db_groups:Ss =db_name !db_password =db_user =duration_seconds:n
data.aws_redshift_data_shares: ?data_shares:La data_shares.data_share_arn data_shares.managed_by data_shares.producer_arn
data.aws_redshift_orderable_cluster: availability_zones:Ls =preferred_node_types:Ls
data.aws_redshift_producer_data_shares: ?data_shares:La data_shares.data_share_arn data_shares.managed_by data_shares.producer_arn =producer_arn =status
data.aws_redshift_service_account: =region
data.aws_redshift_subnet_group: =name subnet_ids:Ss tags:Ms
data.aws_redshiftserverless_credentials: =db_name !db_password =duration_seconds:n =workgroup_name
data.aws_redshiftserverless_namespace: iam_roles:Ss log_exports:Ss =namespace_name
data.aws_redshiftserverless_workgroup: endpoint:La enhanced_vpc_routing:b publicly_accessible:b security_group_ids:Ss subnet_ids:Ss =workgroup_name
data.aws_region:
data.aws_regions: =all_regions:b =filter:Sa names:Ss
data.aws_resourceexplorer2_search: =query_string resource_count:La resources:La
data.aws_resourcegroupstaggingapi_required_tags: required_tags:La
data.aws_resourcegroupstaggingapi_resources: =exclude_compliant_resources:b =include_compliance_details:b =resource_arn_list:Ss resource_tag_mapping_list:La =resource_type_filters:Ss =tag_filter:La
data.aws_route: =route_table_id =timeouts:a
data.aws_route53_delegation_set: =id name_servers:Ls
data.aws_route53_records: =name_regex resource_record_sets:La =zone_id
data.aws_route53_resolver_endpoint: =filter:Sa ip_addresses:Ss protocols:Ss =resolver_endpoint_id rni_enhanced_metrics_enabled:b target_name_server_metrics_enabled:b
data.aws_route53_resolver_firewall_config: =resource_id
data.aws_route53_resolver_firewall_domain_list: domain_count:n =firewall_domain_list_id
data.aws_route53_resolver_firewall_rule_group: =firewall_rule_group_id rule_count:n
data.aws_route53_resolver_firewall_rule_group_association: =firewall_rule_group_association_id priority:n
data.aws_route53_resolver_firewall_rules: =action =firewall_rule_group_id firewall_rules:La =priority:n
data.aws_route53_resolver_query_log_config: =filter:Sa =name =resolver_query_log_config_id tags:Ms
data.aws_route53_resolver_rule: tags:Ms target_ips:Sa
data.aws_route53_resolver_rules: =name_regex =owner_id =resolver_endpoint_id resolver_rule_ids:Ss =rule_type =share_status
data.aws_route53_traffic_policy_document: =endpoint:Sa =record_type =rule:Sa =start_endpoint =start_rule =version
data.aws_route53_zone: =enable_accelerated_recovery:b name_servers:Ls =private_zone:b resource_record_set_count:n tags:Ms ?vpc_id
data.aws_route53_zones: ids:Ls
data.aws_route53profiles_profiles: profiles:La
data.aws_route_table: associations:La =filter:Sa routes:La tags:Ms =timeouts:a
data.aws_route_tables: =filter:Sa ids:Ls tags:Ms =timeouts:a =vpc_id
data.aws_s3_access_point: endpoints:Ms =name public_access_block_configuration:La tags:Ms vpc_configuration:La
data.aws_s3_account_public_access_block: =account_id block_public_acls:b block_public_policy:b ignore_public_acls:b restrict_public_buckets:b
data.aws_s3_bucket: =bucket
data.aws_s3_bucket_object: =bucket bucket_key_enabled:b content_length:n =key metadata:Ms =range tags:Ms
data.aws_s3_bucket_object_lock_configuration: =bucket =expected_bucket_owner rule:La
data.aws_s3_bucket_objects: =bucket common_prefixes:Ls =delimiter =encoding_type =fetch_owner:b keys:Ls =max_keys:n owners:Ls =prefix =start_after
data.aws_s3_bucket_policy: =bucket
data.aws_s3_bucket_replication_configuration: =bucket rule:La
data.aws_s3_directory_buckets: arns:Ls buckets:Ls
data.aws_s3_object: =bucket bucket_key_enabled:b =checksum_mode content_length:n =download_body =key metadata:Ms =range tags:Ms
data.aws_s3_objects: =bucket common_prefixes:Ls =delimiter =encoding_type =fetch_owner:b keys:Ls =max_keys:n owners:Ls =prefix =request_payer =start_after
data.aws_s3control_access_points: access_points:La =account_id =bucket =data_source_id =data_source_type
data.aws_s3control_multi_region_access_point: =name public_access_block:La regions:La
data.aws_s3control_multi_region_access_points: access_points:La =account_id
data.aws_s3files_access_point: =id =posix_user:La posix_user.gid:n posix_user.secondary_gids:Sn posix_user.uid:n =root_directory:La root_directory.path tags:Ms
data.aws_s3files_file_system: =id tags:Ms
data.aws_s3files_file_systems: =file_systems:La file_systems.arn file_systems.bucket file_systems.creation_time file_systems.id file_systems.kms_key_id file_systems.name file_systems.owner_id file_systems.role_arn file_systems.status file_systems.status_message
data.aws_s3files_mount_target: =id security_groups:Ss
data.aws_sagemaker_prebuilt_ecr_image: =dns_suffix =image_tag ?region =repository_name
data.aws_savingsplans_offerings: =currencies:Ss =descriptions:Ss =durations:Sn =filter:La =offering_ids:Ss offerings:La =operations:Ss =payment_options:Ss =plan_types:Ss =product_type =service_codes:Ss =usage_types:Ss
data.aws_savingsplans_savings_plan: product_types:Ls =savings_plan_id tags:Ms term_duration_in_seconds:n
data.aws_secretsmanager_random_password: =exclude_characters =exclude_lowercase:b =exclude_numbers:b =exclude_punctuation:b =exclude_uppercase:b =include_space:b =password_length:n =require_each_included_type:b
data.aws_secretsmanager_secret: tags:Ms
data.aws_secretsmanager_secret_rotation: rotation_enabled:b rotation_rules:La =secret_id
data.aws_secretsmanager_secret_version: !secret_binary =secret_id !secret_string =version_stage version_stages:Ss
data.aws_secretsmanager_secret_versions: =include_deprecated:b =secret_id versions:La
data.aws_secretsmanager_secrets: arns:Ss =filter:Sa names:Ss
data.aws_security_group: =filter:Sa tags:Ms =timeouts:a
data.aws_security_groups: arns:Ls =filter:Sa ids:Ls tags:Ms =timeouts:a vpc_ids:Ls
data.aws_securityhub_enabled_standards: =standards_subscription_arns:Ls standards_subscriptions:La
data.aws_securityhub_security_controls: security_control_definitions:La =standards_arn
data.aws_securityhub_standards_control_associations: =security_control_id standards_control_associations:La
data.aws_serverlessapplicationrepository_application: =application_id required_capabilities:Ss
data.aws_service: supported:b
data.aws_service_discovery_dns_namespace: =name tags:Ms =type
data.aws_service_discovery_http_namespace: =name tags:Ms
data.aws_service_discovery_service: dns_config:La health_check_config:La health_check_custom_config:La =name =namespace_id =tags:Ms tags_all:Ms
data.aws_service_principal: =service_name
data.aws_servicecatalog_constraint: =accept_language =id =timeouts:a
data.aws_servicecatalog_launch_paths: =accept_language =product_id summaries:La =timeouts:a
data.aws_servicecatalog_portfolio: =accept_language =id tags:Ms =timeouts:a
data.aws_servicecatalog_portfolio_constraints: =accept_language details:La =portfolio_id =product_id =timeouts:a
data.aws_servicecatalog_product: =accept_language has_default_path:b =id tags:Ms =timeouts:a
data.aws_servicecatalog_provisioning_artifacts: =accept_language =product_id provisioning_artifact_details:La =timeouts:a
data.aws_servicecatalogappregistry_application: application_tag:Ms =id tags:Ms
data.aws_servicecatalogappregistry_attribute_group: tags:Ms
data.aws_servicecatalogappregistry_attribute_group_associations: attribute_group_ids:Ss =id =name
data.aws_servicequotas_service: =service_name
data.aws_servicequotas_service_quota: adjustable:b default_value:n global_quota:b =service_code usage_metric:La value:n
data.aws_servicequotas_templates: =aws_region =region ?templates:La templates.global_quota:b templates.quota_code templates.quota_name templates.region templates.service_code templates.service_name templates.unit templates.value:n
data.aws_ses_active_receipt_rule_set:
data.aws_ses_domain_identity: =domain
data.aws_ses_email_identity: =email
data.aws_sesv2_configuration_set: =configuration_set_name delivery_options:La reputation_options:La sending_options:La suppression_options:La tags:Ms tracking_options:La vdm_options:La
data.aws_sesv2_dedicated_ip_pool: dedicated_ips:La =pool_name tags:Ms
data.aws_sesv2_email_identity: dkim_signing_attributes:La =email_identity tags:Ms verified_for_sending_status:b
data.aws_sesv2_email_identity_mail_from_attributes: =email_identity
data.aws_sfn_activity:
data.aws_sfn_alias: =description =name routing_configuration:La =statemachine_arn
data.aws_sfn_state_machine: =name
data.aws_sfn_state_machine_versions: =statemachine_arn statemachine_versions:Ls
data.aws_shield_protection:
data.aws_signer_signing_job: =job_id revocation_record:La signed_object:La source:La
data.aws_signer_signing_profile: =name revocation_record:La signature_validity_period:La signing_material:La signing_parameters:Ms tags:Ms
data.aws_sns_topic: =name tags:Ms
data.aws_spot_datafeed_subscription:
data.aws_sqs_queue: =name tags:Ms
data.aws_sqs_queues: =queue_name_prefix queue_urls:Ss
data.aws_ssm_document: =document_format =document_version =name
data.aws_ssm_instances: =filter:Sa ids:Ss
data.aws_ssm_maintenance_windows: =filter:Sa ids:Ls
data.aws_ssm_parameter: =name !value version:n =with_decryption:b
data.aws_ssm_parameters_by_path: arns:Ls names:Ls =path =recursive:b types:Ls !values:Ls =with_decryption:b
data.aws_ssm_patch_baseline: approval_rule:La approved_patches:Ls approved_patches_enable_non_security:b =default_baseline:b global_filter:La =name_prefix =operating_system =owner rejected_patches:Ls source:La
data.aws_ssm_patch_baselines: baseline_identities:La =default_baselines:b =filter:La
data.aws_ssmcontacts_contact: =arn tags:Ms
data.aws_ssmcontacts_contact_channel: =arn delivery_address:La
data.aws_ssmcontacts_plan: =contact_id stage:La
data.aws_ssmcontacts_rotation: =arn contact_ids:Ls recurrence:La tags:Ms
data.aws_ssmincidents_replication_set: deletion_protected:b region:Sa regions:Sa tags:Ms
data.aws_ssmincidents_response_plan: action:La =arn chat_channel:Ss engagements:Ss incident_template:La integration:La tags:Ms
data.aws_ssoadmin_application: =application_arn ?portal_options:La portal_options.visibility
data.aws_ssoadmin_application_assignments: =application_arn ?application_assignments:La application_assignments.application_arn application_assignments.principal_id application_assignments.principal_type
data.aws_ssoadmin_application_providers: ?application_providers:La application_providers.application_provider_arn application_providers.federation_protocol
data.aws_ssoadmin_instances: arns:Ls identity_store_ids:Ls
data.aws_ssoadmin_permission_set: =instance_arn tags:Ms
data.aws_ssoadmin_permission_sets: arns:Ls =instance_arn
data.aws_ssoadmin_principal_application_assignments: =application_assignments:La application_assignments.application_arn application_assignments.principal_id application_assignments.principal_type =instance_arn =principal_id =principal_type
data.aws_storagegateway_local_disk: =gateway_arn
data.aws_subnet: assign_ipv6_address_on_creation:b available_ip_address_count:n default_for_az:b enable_dns64:b enable_lni_at_device_index:n enable_resource_name_dns_a_record_on_launch:b enable_resource_name_dns_aaaa_record_on_launch:b =filter:Sa ipv6_native:b map_customer_owned_ip_on_launch:b map_public_ip_on_launch:b tags:Ms =timeouts:a
data.aws_subnets: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_synthetics_runtime_version: =latest:b =prefix =version
data.aws_synthetics_runtime_versions: ?runtime_versions:La runtime_versions.deprecation_date runtime_versions.description runtime_versions.release_date runtime_versions.version_name
data.aws_timestreamwrite_database: =name table_count:n
data.aws_timestreamwrite_table: =database_name magnetic_store_write_properties:La =name retention_properties:La schema:La
data.aws_transfer_connector: as2_config:La egress_config:La =id service_managed_egress_ip_addresses:Ls sftp_config:La tags:Ms
data.aws_transfer_server: protocols:Ls =server_id structured_log_destinations:Ls tags:Ms
data.aws_uxc_services: services:Ls
data.aws_verifiedpermissions_policy_store: =id tags:Ms validation_settings:La
data.aws_vpc: cidr_block_associations:La default:b enable_dns_hostnames:b enable_dns_support:b enable_network_address_usage_metrics:b =filter:Sa tags:Ms =timeouts:a
data.aws_vpc_dhcp_options: domain_name_servers:Ls =filter:Sa netbios_name_servers:Ls ntp_servers:Ls tags:Ms =timeouts:a
data.aws_vpc_endpoint: cidr_blocks:Ls dns_entry:La dns_options:La =filter:Sa network_interface_ids:Ss private_dns_enabled:b requester_managed:b route_table_ids:Ss security_group_ids:Ss subnet_ids:Ss tags:Ms =timeouts:a
data.aws_vpc_endpoint_associations: associations:La =vpc_endpoint_id
data.aws_vpc_endpoint_service: acceptance_required:b availability_zones:Ss base_endpoint_dns_names:Ss =filter:Sa manages_vpc_endpoints:b private_dns_names:Ss =service =service_regions:Ss supported_ip_address_types:Ss tags:Ms =timeouts:a vpc_endpoint_policy_supported:b
data.aws_vpc_ipam: enable_private_gua:b =id operating_regions:La resource_discovery_association_count:n scope_count:n tags:Ms
data.aws_vpc_ipam_pool: allocation_default_netmask_length:n allocation_max_netmask_length:n allocation_min_netmask_length:n allocation_resource_tags:Ms auto_import:b =filter:Sa =id =ipam_pool_id pool_depth:n publicly_advertisable:b source_resource:La tags:Ms =timeouts:a
data.aws_vpc_ipam_pool_cidrs: =filter:Sa ipam_pool_cidrs:Sa =ipam_pool_id =timeouts:a
data.aws_vpc_ipam_pools: =filter:Sa ipam_pools:Sa
data.aws_vpc_ipam_preview_next_cidr: =disallowed_cidrs:Ss =ipam_pool_id =netmask_length:n =timeouts:a
data.aws_vpc_ipams: =filter:Sa =ipam_ids:Ls ipams:La
data.aws_vpc_peering_connection: accepter:Mb cidr_block_set:La =filter:Sa ipv6_cidr_block_set:La peer_cidr_block_set:La peer_ipv6_cidr_block_set:La requester:Mb tags:Ms =timeouts:a
data.aws_vpc_peering_connections: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_vpc_security_group_rule: =filter:Sa from_port:n is_egress:b tags:Ms to_port:n
data.aws_vpc_security_group_rules: =filter:Sa ids:Ls =tags:Ms
data.aws_vpclattice_auth_policy: =policy =resource_identifier =state
data.aws_vpclattice_listener: default_action:La =listener_identifier port:n =service_identifier tags:Ms
data.aws_vpclattice_resource_policy: =resource_arn
data.aws_vpclattice_service: dns_entry:La tags:Ms
data.aws_vpclattice_service_network: number_of_associated_services:n number_of_associated_vpcs:n =service_network_identifier tags:Ms
data.aws_vpcs: =filter:Sa ids:Ls tags:Ms =timeouts:a
data.aws_vpn_connection: =filter:Sa routes:La tags:Ms vgw_telemetries:La
data.aws_vpn_gateway: =filter:Sa tags:Ms =timeouts:a
data.aws_waf_ipset: =name
data.aws_waf_rate_based_rule: =name
data.aws_waf_rule: =name
data.aws_waf_subscribed_rule_group: =metric_name =name
data.aws_waf_web_acl: =name
data.aws_wafregional_ipset: =name
data.aws_wafregional_rate_based_rule: =name
data.aws_wafregional_rule: =name
data.aws_wafregional_subscribed_rule_group: =metric_name =name
data.aws_wafregional_web_acl: =name
data.aws_wafv2_ip_set: addresses:Ss =name =scope
data.aws_wafv2_managed_rule_group: available_labels:La capacity:n consumed_labels:La =name rules:La =scope =vendor_name =version_name
data.aws_wafv2_regex_pattern_set: =name regular_expression:Sa =scope
data.aws_wafv2_rule_group: =name =scope
data.aws_wafv2_web_acl: =name =resource_arn =scope
data.aws_workspaces_bundle: =bundle_id compute_type:La =name =owner root_storage:La user_storage:La
data.aws_workspaces_directory: active_directory_config:Sa certificate_based_auth_properties:La =directory_id dns_ip_addresses:Ss ip_group_ids:Ss saml_properties:La self_service_permissions:La subnet_ids:Ss tags:Ms workspace_access_properties:La workspace_creation_properties:La
data.aws_workspaces_image: =image_id
data.aws_workspaces_workspace: root_volume_encryption_enabled:b tags:Ms user_volume_encryption_enabled:b workspace_properties:La
`;
