// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
google_access_context_manager_access_level: ~ ?basic:La ?custom:La deletion_policy id
google_access_context_manager_access_level_condition: ~ access_policy_id deletion_policy ?device_policy:La id =ip_subnetworks:Ls =members:Ls =regions:Ls =required_access_levels:Ls ?vpc_network_sources:La
google_access_context_manager_access_levels: ~ ?access_levels:Sa deletion_policy id
google_access_context_manager_access_policy: ~ create_time deletion_policy id name =scopes:Ls update_time
google_access_context_manager_access_policy_iam_binding: ~ ?condition:La etag id =members:Ss
google_access_context_manager_access_policy_iam_member: ~ ?condition:La etag id
google_access_context_manager_access_policy_iam_policy: ~ etag id
google_access_context_manager_authorized_orgs_desc: ~ create_time deletion_policy id =orgs:Ls update_time
google_access_context_manager_egress_policy: ~ access_policy_id deletion_policy id
google_access_context_manager_gcp_user_access_binding: ~ =access_levels:Ls deletion_policy id name ?scoped_access_settings:La ?session_settings:La
google_access_context_manager_ingress_policy: ~ access_policy_id deletion_policy id
google_access_context_manager_service_perimeter: ~ create_time deletion_policy id ?spec:La ?status:La update_time
google_access_context_manager_service_perimeter_dry_run_egress_policy: ~ access_policy_id deletion_policy ?egress_from:La ?egress_to:La etag id
google_access_context_manager_service_perimeter_dry_run_ingress_policy: ~ access_policy_id deletion_policy etag id ?ingress_from:La ?ingress_to:La
google_access_context_manager_service_perimeter_dry_run_resource: ~ access_policy_id deletion_policy etag id
google_access_context_manager_service_perimeter_egress_policy: ~ access_policy_id deletion_policy ?egress_from:La ?egress_to:La etag id
google_access_context_manager_service_perimeter_ingress_policy: ~ access_policy_id deletion_policy etag id ?ingress_from:La ?ingress_to:La
google_access_context_manager_service_perimeter_resource: ~ access_policy_id deletion_policy etag id
google_access_context_manager_service_perimeters: ~ deletion_policy id ?service_perimeters:La service_perimeters.create_time service_perimeters.update_time
google_active_directory_domain: ~ =authorized_networks:Ss deletion_policy effective_labels:Ms fqdn id =labels:Ms =locations:Ls name project terraform_labels:Ms
google_active_directory_domain_trust: ~ deletion_policy id project =target_dns_ip_addresses:Ss =!trust_handshake_secret
google_alloydb_backup: ~ =annotations:Ms cluster_uid create_time delete_time deletion_policy effective_annotations:Ms effective_labels:Ms ?encryption_config:La encryption_info:La etag expiry_quantity:La expiry_time id =labels:Ms name project reconciling:b size_bytes state terraform_labels:Ms type uid update_time
google_alloydb_cluster: ~ =annotations:Ms ?automated_backup_policy:La automated_backup_policy.backup_window automated_backup_policy.enabled:b automated_backup_policy.location backup_source:La backupdr_backup_source:La ?continuous_backup_config:La continuous_backup_config.recovery_window_days:n continuous_backup_info:La database_version ?dataplex_config:La deletion_policy effective_annotations:Ms effective_labels:Ms ?encryption_config:La encryption_info:La id ?initial_user:La =!initial_user.password =labels:Ms ?maintenance_update_policy:La migration_source:La name ?network_config:La project ?psc_config:La psc_config.service_owned_project_number:n reconciling:b ?restore_backup_source:La ?restore_backupdr_backup_source:La ?restore_backupdr_pitr_source:La ?restore_continuous_backup_source:La ?secondary_config:La state subscription_type terraform_labels:Ms trial_metadata:La uid
google_alloydb_instance: ~ activation_policy =annotations:Ms availability_type ?client_connection_config:La ?connection_pool_config:La connection_pool_config.pooler_count:n create_time database_flags:Ms deletion_policy effective_annotations:Ms effective_labels:Ms id ip_address =labels:Ms ?machine_config:La machine_config.cpu_count:n machine_config.machine_type name ?network_config:La outbound_public_ip_addresses:Ls ?psc_instance_config:La psc_instance_config.psc_dns_name psc_instance_config.service_attachment_link public_ip_address ?query_insights_config:La ?read_pool_config:La reconciling:b state terraform_labels:Ms uid update_time
google_alloydb_user: ~ =database_roles:Ls deletion_policy id name =!password
google_apigee_addons_config: ~ ?addons_config:La deletion_policy id
google_apigee_api: ~ deletion_policy id latest_revision_id md5hash meta_data:La revision:Ls
google_apigee_api_deployment: ?deletion_policy id
google_apigee_api_product: ~ =api_resources:Ss ?attributes:Sa created_at deletion_policy =environments:Ss ?graphql_operation_group:La ?grpc_operation_group:La id last_modified_at ?operation_group:La =proxies:Ss =scopes:Ls
google_apigee_app_group: ~ app_group_id ?attributes:La created_at deletion_policy id last_modified_at organization
google_apigee_control_plane_access: ~ =analytics_publisher_identities:Ls id =synchronizer_identities:Ls
google_apigee_data_collector: ~ created_at deletion_policy id last_modified_at name
google_apigee_developer: ~ ?attributes:La created_at deletion_policy id last_modified_at organizatio_name status
google_apigee_developer_app: ~ =api_products:Ss app_family app_id ?attributes:La created_at credentials:La deletion_policy developer_id id last_modified_at =scopes:Ss status
google_apigee_dns_zone: ~ deletion_policy id name ?peering_config:La
google_apigee_endpoint_attachment: ~ connection_state deletion_policy host id name
google_apigee_env_keystore: ~ aliases:Ls deletion_policy id
google_apigee_env_references: ~ deletion_policy id
google_apigee_envgroup: ~ deletion_policy =hostnames:Ls id
google_apigee_envgroup_attachment: ~ deletion_policy id name
google_apigee_environment: ~ api_proxy_type ?client_ip_resolution_config:La deletion_policy deployment_type id ?node_config:La node_config.current_aggregate_node_count ?properties:La type
google_apigee_environment_addons_config: ~ id
google_apigee_environment_api_revision_deployment: ~ basepaths:Ls deletion_policy deploy_start_time id state
google_apigee_environment_iam_binding: ~ ?condition:La etag id =members:Ss
google_apigee_environment_iam_member: ~ ?condition:La etag id
google_apigee_environment_iam_policy: ~ etag id
google_apigee_environment_keyvaluemaps: ~ deletion_policy id
google_apigee_environment_keyvaluemaps_entries: ~ deletion_policy id
google_apigee_flowhook: ~ deletion_policy id
google_apigee_instance: ~ ?access_logging_config:La consumer_accept_list:Ls deletion_policy host id peering_cidr_range port service_attachment
google_apigee_instance_attachment: ~ deletion_policy id name
google_apigee_keystores_aliases_key_cert_file: certs_info:La id =!key =!password type
google_apigee_keystores_aliases_pkcs12: ~ certs_info:La deletion_policy id password type
google_apigee_keystores_aliases_self_signed_cert: ~ certs_info:La deletion_policy id ?subject:La ?subject_alternative_dns_names:La type
google_apigee_nat_address: ~ deletion_policy id ip_address state
google_apigee_organization: ~ apigee_project_id billing_type ca_certificate deletion_policy id name ?properties:La subscription_type
google_apigee_security_action: ~ ?allow:La =api_proxies:Ls ?condition_config:La create_time deletion_policy ?deny:La ?flag:La id update_time
google_apigee_security_feedback: ~ create_time deletion_policy ?feedback_contexts:La id name update_time
google_apigee_security_monitoring_condition: ~ create_time deletion_policy id ?include_all_resources:La name total_deployed_resources:n total_monitored_resources:n update_time
google_apigee_security_profile_v2: ~ create_time deletion_policy id name ?profile_assessment_configs:Sa update_time
google_apigee_sharedflow: ~ deletion_policy id latest_revision_id md5hash meta_data:La revision:Ls
google_apigee_sharedflow_deployment: ~ deletion_policy id
google_apigee_space: ~ create_time deletion_policy id name update_time
google_apigee_sync_authorization: ~ etag id =identities:Ls
google_apigee_target_server: ~ deletion_policy id protocol ?s_sl_info:La
google_apihub_api_hub_instance: ~ ?config:La config.encryption_type create_time effective_labels:Ms id =labels:Ms name project state state_message terraform_labels:Ms update_time
google_apihub_curation: ~ create_time deletion_policy ?endpoint:La id last_execution_error_code last_execution_error_message last_execution_state name plugin_instance_actions:La project update_time
google_apihub_host_project_registration: ~ create_time id name project
google_apihub_plugin: ~ ?actions_config:La ?config_template:La create_time deletion_policy ?documentation:La ?hosting_service:La id name ownership_type project state update_time
google_apihub_plugin_instance: ~ ?actions:La actions.hub_instance_action:La actions.schedule_cron_expression actions.schedule_time_zone actions.state ?auth_config:La create_time deletion_policy error_message id name project state update_time
google_apikeys_key: ~ deletion_policy id !key_string project ?restrictions:La uid
google_app_engine_application: ~ app_id auth_domain code_bucket database_type default_bucket default_hostname ?feature_settings:La gcr_domain ?iap:La =!iap.oauth2_client_secret !iap.oauth2_client_secret_sha256 id name project serving_status ssl_policy url_dispatch_rule:La
google_app_engine_application_url_dispatch_rules: ~ deletion_policy ?dispatch_rules:La id project
google_app_engine_domain_mapping: ~ deletion_policy id name project resource_records:La ?ssl_settings:La ssl_settings.certificate_id ssl_settings.pending_managed_certificate_id
google_app_engine_firewall_rule: ~ deletion_policy id project
google_app_engine_flexible_app_version: ~ ?api_config:La ?automatic_scaling:La automatic_scaling.max_concurrent_requests:n =beta_settings:Ms deletion_policy ?deployment:La ?endpoints_api_service:La ?entrypoint:La =env_variables:Ms ?flexible_runtime_settings:La ?handlers:La id =inbound_services:Ss ?liveness_check:La ?manual_scaling:La name ?network:La project ?readiness_check:La ?resources:La runtime_api_version service_account ?vpc_access_connector:La
google_app_engine_service_network_settings: ~ id ?network_settings:La project
google_app_engine_service_split_traffic: ~ id project ?split:La
google_app_engine_standard_app_version: ~ ?automatic_scaling:La ?basic_scaling:La deletion_policy ?deployment:La ?entrypoint:La =env_variables:Ms ?handlers:La id =inbound_services:Ss instance_class ?libraries:La ?manual_scaling:La name project service_account ?vpc_access_connector:La
google_apphub_application: ~ ?attributes:La create_time deletion_policy id name project ?scope:La state uid update_time
google_apphub_boundary: ~ create_time id name project type update_time
google_apphub_service: ~ ?attributes:La create_time deletion_policy id name project service_properties:La service_reference:La state uid update_time
google_apphub_service_project_attachment: ~ create_time deletion_policy id name project state uid
google_apphub_workload: ~ ?attributes:La create_time deletion_policy id name project state uid update_time workload_properties:La workload_reference:La
google_artifact_registry_repository: ~ ?cleanup_policies:Sa create_time deletion_policy ?docker_config:La effective_labels:Ms id =labels:Ms location ?maven_config:La name project registry_uri ?remote_repository_config:La terraform_labels:Ms update_time ?virtual_repository_config:La ?vulnerability_scanning_config:La vulnerability_scanning_config.enablement_state vulnerability_scanning_config.enablement_state_reason
google_artifact_registry_repository_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_artifact_registry_repository_iam_member: ~ ?condition:La etag id location project
google_artifact_registry_repository_iam_policy: ~ etag id location project
google_artifact_registry_rule: ~ ?condition:La deletion_policy id location name project
google_assured_workloads_workload: ~ compliance_status:La compliant_but_disallowed_services:Ls create_time deletion_policy effective_labels:Ms ekm_provisioning_response:La id kaj_enrollment_state ?kms_settings:La =labels:Ms name ?partner_permissions:La ?resource_settings:La resources:La saa_enrollment_response:La terraform_labels:Ms violation_notifications_enabled:b ?workload_options:La
google_backup_dr_backup_plan: ~ ?backup_rules:La backup_vault_service_account ?compute_instance_backup_plan_properties:La create_time deletion_policy ?disk_backup_plan_properties:La id name project supported_resource_types:Ls update_time
google_backup_dr_backup_plan_association: ~ create_time data_source deletion_policy id name project rules_config_info:La update_time
google_backup_dr_backup_vault: ~ =annotations:Ms backup_count create_time deletable:b deletion_policy effective_annotations:Ms effective_labels:Ms ?encryption_config:La etag id =labels:Ms name project service_account state terraform_labels:Ms total_stored_bytes uid update_time
google_backup_dr_management_server: ~ deletion_policy id management_uri:La ?networks:La oauth2_client_id project
google_backup_dr_restore_workload: ~ ?compute_instance_restore_properties:La ?compute_instance_target_environment:La deletion_policy ?disk_restore_properties:La ?disk_target_environment:La id ?region_disk_target_environment:La target_resource:La
google_backup_dr_service_config: ~ id project
google_beyondcorp_app_connection: ~ ?application_endpoint:La =connectors:Ls deletion_policy effective_labels:Ms ?gateway:La gateway.ingress_port:n gateway.uri id =labels:Ms project terraform_labels:Ms
google_beyondcorp_app_connector: ~ deletion_policy effective_labels:Ms id =labels:Ms ?principal_info:La project state terraform_labels:Ms
google_beyondcorp_app_gateway: ~ allocated_connections:La deletion_policy effective_labels:Ms id =labels:Ms project state terraform_labels:Ms uri
google_beyondcorp_security_gateway: ~ create_time delegating_service_account deletion_policy external_ips:Ls ?hubs:Sa id ?logging:La name project ?proxy_protocol_config:La ?service_discovery:La state update_time
google_beyondcorp_security_gateway_application: ~ create_time deletion_policy ?endpoint_matchers:La id name project update_time ?upstreams:La
google_beyondcorp_security_gateway_application_iam_binding: ~ ?condition:La etag id =members:Ss project
google_beyondcorp_security_gateway_application_iam_member: ~ ?condition:La etag id project
google_beyondcorp_security_gateway_application_iam_policy: ~ etag id project
google_beyondcorp_security_gateway_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_beyondcorp_security_gateway_iam_member: ~ ?condition:La etag id location project
google_beyondcorp_security_gateway_iam_policy: ~ etag id location project
google_biglake_catalog: ~ create_time delete_time deletion_policy expire_time id project update_time
google_biglake_database: ~ create_time delete_time deletion_policy expire_time ?hive_options:La id update_time
google_biglake_iceberg_catalog: ~ biglake_service_account create_time credential_mode default_location deletion_policy id project replicas:La storage_regions:Ls update_time
google_biglake_iceberg_catalog_iam_binding: ~ ?condition:La etag id =members:Ss project
google_biglake_iceberg_catalog_iam_member: ~ ?condition:La etag id project
google_biglake_iceberg_catalog_iam_policy: ~ etag id project
google_biglake_iceberg_namespace: ~ deletion_policy id project properties:Ms
google_biglake_iceberg_namespace_iam_binding: ~ ?condition:La etag id =members:Ss project
google_biglake_iceberg_namespace_iam_member: ~ ?condition:La etag id project
google_biglake_iceberg_namespace_iam_policy: ~ etag id project
google_biglake_iceberg_table: ~ deletion_policy id location ?partition_spec:La partition_spec.spec_id:n project properties:Ms ?schema:La schema.identifier_field_ids:Ln schema.schema_id:n
google_biglake_iceberg_table_iam_binding: ~ ?condition:La etag id =members:Ss project
google_biglake_iceberg_table_iam_member: ~ ?condition:La etag id project
google_biglake_iceberg_table_iam_policy: ~ etag id project
google_biglake_table: ~ create_time delete_time deletion_policy etag expire_time ?hive_options:La id update_time
google_bigquery_analytics_hub_data_exchange: ~ deletion_policy discovery_type id listing_count:n name project ?sharing_environment_config:La
google_bigquery_analytics_hub_data_exchange_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_bigquery_analytics_hub_data_exchange_iam_member: ~ ?condition:La etag id location project
google_bigquery_analytics_hub_data_exchange_iam_policy: ~ etag id location project
google_bigquery_analytics_hub_listing: ~ ?bigquery_dataset:La bigquery_dataset.effective_replicas:La =categories:Ls commercial_info:La ?data_provider:La deletion_policy discovery_type id name project ?publisher:La ?pubsub_topic:La ?restricted_export_config:La restricted_export_config.restrict_direct_table_access:b state
google_bigquery_analytics_hub_listing_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_bigquery_analytics_hub_listing_iam_member: ~ ?condition:La etag id location project
google_bigquery_analytics_hub_listing_iam_policy: ~ etag id location project
google_bigquery_analytics_hub_listing_subscription: ~ commercial_info:La creation_time deletion_policy ?destination_dataset:La id last_modify_time linked_dataset_map:Sa linked_resources:La log_linked_dataset_query_user_email:b name organization_display_name organization_id project resource_type state subscriber_contact subscription_id
google_bigquery_bi_reservation: ~ deletion_policy id name ?preferred_tables:La project update_time
google_bigquery_capacity_commitment: ~ commitment_end_time commitment_start_time deletion_policy id name project state
google_bigquery_connection: ~ ?aws:La ?azure:La azure.application azure.client_id azure.identity azure.object_id azure.redirect_uri ?cloud_resource:La cloud_resource.service_account_id ?cloud_spanner:La ?cloud_sql:La cloud_sql.service_account_id ?configuration:La connection_id deletion_policy has_credential:b id name project ?spark:La spark.service_account_id
google_bigquery_connection_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_bigquery_connection_iam_member: ~ ?condition:La etag id location project
google_bigquery_connection_iam_policy: ~ etag id location project
google_bigquery_data_transfer_config: ~ deletion_policy ?email_preferences:La ?encryption_configuration:La id name =params:Ms project ?schedule_options:La ?sensitive_params:La =!sensitive_params.secret_access_key
google_bigquery_datapolicy_data_policy: ~ ?data_masking_policy:La deletion_policy id name project
google_bigquery_datapolicy_data_policy_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_bigquery_datapolicy_data_policy_iam_member: ~ ?condition:La etag id location project
google_bigquery_datapolicy_data_policy_iam_policy: ~ etag id location project
google_bigquery_datapolicyv2_data_policy: ~ ?data_masking_policy:La deletion_policy etag grantees:Ls id name policy_tag project version
google_bigquery_datapolicyv2_data_policy_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_bigquery_datapolicyv2_data_policy_iam_member: ~ ?condition:La etag id location project
google_bigquery_datapolicyv2_data_policy_iam_policy: ~ etag id location project
google_bigquery_dataset: ~ ?access:Sa creation_time:n default_collation ?default_encryption_configuration:La deletion_policy effective_labels:Ms etag ?external_catalog_dataset_options:La ?external_dataset_reference:La id is_case_insensitive:b =labels:Ms last_modified_time:n max_time_travel_hours project =resource_tags:Ms self_link storage_billing_model terraform_labels:Ms
google_bigquery_dataset_access: ~ api_updated_member:b ?condition:La ?dataset:La deletion_policy id project ?routine:La ?view:La
google_bigquery_dataset_iam_binding: ~ ?condition:La etag id =members:Ss project
google_bigquery_dataset_iam_member: ~ ?condition:La etag id project
google_bigquery_dataset_iam_policy: ~ etag id project
google_bigquery_job: ~ ?copy:La effective_labels:Ms ?extract:La extract.destination_format extract.field_delimiter id job_type =labels:Ms ?load:La load.field_delimiter load.quote project ?query:La status:La terraform_labels:Ms user_email
google_bigquery_reservation: ~ ?autoscale:La autoscale.current_slots:n deletion_policy edition id original_primary_location primary_location project replication_status:La
google_bigquery_reservation_assignment: ~ deletion_policy id location name project state
google_bigquery_reservation_group: ~ deletion_policy id project
google_bigquery_routine: ~ ?arguments:La creation_time:n deletion_policy id =imported_libraries:Ls last_modified_time:n project ?remote_function_options:La remote_function_options.user_defined_context:Ms ?spark_options:La spark_options.archive_uris:Ls spark_options.file_uris:Ls spark_options.jar_uris:Ls spark_options.properties:Ms spark_options.py_file_uris:Ls
google_bigquery_row_access_policy: ~ creation_time deletion_policy =grantees:Ls id last_modified_time project
google_bigquery_table: ~ ?biglake_configuration:La =clustering:Ls creation_time:n deletion_policy effective_labels:Ms ?encryption_configuration:La encryption_configuration.kms_key_version etag expiration_time:n ?external_catalog_table_options:La ?external_data_configuration:La external_data_configuration.schema generated_schema_columns id =ignore_schema_changes:Ls =labels:Ms last_modified_time:n location ?materialized_view:La max_staleness num_bytes:n num_long_term_bytes:n num_rows:n project ?range_partitioning:La =resource_tags:Ms schema ?schema_foreign_type_info:La self_link ?table_constraints:La ?table_replication_info:La terraform_labels:Ms ?time_partitioning:La time_partitioning.expiration_ms:n type ?view:La view.use_legacy_sql:b
google_bigquery_table_iam_binding: ~ ?condition:La etag id =members:Ss project
google_bigquery_table_iam_member: ~ ?condition:La etag id project
google_bigquery_table_iam_policy: ~ etag id project
google_bigtable_app_profile: ~ ?data_boost_isolation_read_only:La deletion_policy id =multi_cluster_routing_cluster_ids:Ls name project ?single_cluster_routing:La ?standard_isolation:La
google_bigtable_authorized_view: ~ deletion_policy deletion_protection id project ?subset_view:La
google_bigtable_gc_policy: ~ deletion_policy id ?max_age:La max_age.days:n max_age.duration ?max_version:La project
google_bigtable_instance: ~ ?cluster:La cluster.kms_key_name cluster.num_nodes:n cluster.state cluster.zone deletion_policy display_name effective_labels:Ms id =labels:Ms project =tags:Ms terraform_labels:Ms
google_bigtable_instance_iam_binding: ~ ?condition:La etag id =members:Ss project
google_bigtable_instance_iam_member: ~ ?condition:La etag id project
google_bigtable_instance_iam_policy: ~ etag id project
google_bigtable_logical_view: ~ deletion_policy id name project
google_bigtable_materialized_view: ~ deletion_policy id name project
google_bigtable_schema_bundle: ~ deletion_policy etag id name project ?proto_schema:La
google_bigtable_table: ~ ?automated_backup_policy:Sa automated_backup_policy.frequency automated_backup_policy.retention_period change_stream_retention ?column_family:Sa deletion_policy deletion_protection id project =split_keys:Ls
google_bigtable_table_iam_binding: ~ ?condition:La etag id =members:Ss project
google_bigtable_table_iam_member: ~ ?condition:La etag id project
google_bigtable_table_iam_policy: ~ etag id project
google_billing_account_iam_binding: ~ ?condition:La etag id =members:Ss
google_billing_account_iam_member: ~ ?condition:La etag id
google_billing_account_iam_policy: ~ etag id
google_billing_budget: ~ ?all_updates_rule:La ?amount:La ?budget_filter:La budget_filter.labels:Ms budget_filter.services:Ls deletion_policy id name ?threshold_rules:La
google_billing_project_info: ~ deletion_policy id project
google_billing_subaccount: ~ billing_account_id deletion_policy id name open:b
google_binary_authorization_attestor: ~ ?attestation_authority_note:La attestation_authority_note.delegation_service_account_email deletion_policy id project
google_binary_authorization_attestor_iam_binding: ~ ?condition:La etag id =members:Ss project
google_binary_authorization_attestor_iam_member: ~ ?condition:La etag id project
google_binary_authorization_attestor_iam_policy: ~ etag id project
google_binary_authorization_policy: ~ ?admission_whitelist_patterns:La ?cluster_admission_rules:Sa ?default_admission_rule:La deletion_policy global_policy_evaluation_mode id project
google_blockchain_node_engine_blockchain_nodes: ~ connection_info:La create_time deletion_policy effective_labels:Ms ?ethereum_details:La ethereum_details.additional_endpoints:La id =labels:Ms name project terraform_labels:Ms update_time
google_certificate_manager_certificate: ~ deletion_policy effective_labels:Ms id =labels:Ms ?managed:La managed.authorization_attempt_info:La managed.provisioning_issue:La managed.state project san_dnsnames:Ls ?self_managed:La =!self_managed.certificate_pem =!self_managed.pem_private_key =!self_managed.private_key_pem terraform_labels:Ms
google_certificate_manager_certificate_issuance_config: ~ ?certificate_authority_config:La create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms update_time
google_certificate_manager_certificate_map: ~ create_time deletion_policy effective_labels:Ms gclb_targets:La id =labels:Ms project terraform_labels:Ms update_time
google_certificate_manager_certificate_map_entry: ~ =certificates:Ls create_time deletion_policy effective_labels:Ms id =labels:Ms project state terraform_labels:Ms update_time
google_certificate_manager_dns_authorization: ~ deletion_policy dns_resource_record:La effective_labels:Ms id =labels:Ms project terraform_labels:Ms type
google_certificate_manager_trust_config: ~ ?allowlisted_certificates:La create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms ?trust_stores:La update_time
google_ces_agent: ~ ?after_agent_callbacks:La ?after_model_callbacks:La ?after_tool_callbacks:La ?before_agent_callbacks:La ?before_model_callbacks:La ?before_tool_callbacks:La =child_agents:Ls create_time deletion_policy etag generated_summary =guardrails:Ls id ?llm_agent:La ?model_settings:La name project ?remote_dialogflow_agent:La =tools:Ls ?toolsets:La update_time
google_ces_app: ~ ?audio_processing_config:La ?client_certificate_settings:La create_time ?data_store_settings:La data_store_settings.engines:La ?default_channel_profile:La deletion_policy deployment_count:n etag ?evaluation_metrics_thresholds:La =guardrails:Ls id ?language_settings:La ?logging_settings:La =metadata:Ms ?model_settings:La name project ?time_zone_settings:La update_time ?variable_declarations:La
google_ces_app_root_agent_association: ~ deletion_policy id project
google_ces_app_version: ~ create_time creator deletion_policy etag id name project snapshot:La
google_ces_deployment: ~ ?channel_profile:La create_time deletion_policy etag id name project update_time
google_ces_example: ~ create_time deletion_policy etag id invalid:b ?messages:La name project update_time
google_ces_guardrail: ~ ?action:La ?code_callback:La ?content_filter:La create_time deletion_policy etag id ?llm_policy:La ?llm_prompt_security:La ?model_safety:La name project update_time
google_ces_tool: ~ ?client_function:La create_time ?data_store_tool:La deletion_policy display_name etag generated_summary ?google_search_tool:La id name open_api_tool:La project ?python_function:La python_function.description system_tool:La update_time
google_ces_toolset: ~ create_time deletion_policy etag id ?mcp_toolset:La name ?open_api_toolset:La open_api_toolset.url project update_time
google_chronicle_dashboard_chart: ~ chart_id ?chart_layout:La ?dashboard_chart:La dashboard_chart.description dashboard_chart.etag dashboard_chart.name ?dashboard_query:La dashboard_query.etag dashboard_query.name deletion_policy id name project
google_chronicle_data_access_label: ~ author create_time deletion_policy display_name id last_editor name project update_time
google_chronicle_data_access_scope: ~ ?allowed_data_access_labels:La allowed_data_access_labels.display_name author create_time deletion_policy ?denied_data_access_labels:La denied_data_access_labels.display_name display_name id last_editor name project update_time
google_chronicle_data_table: ~ approximate_row_count:n ?column_info:La create_time data_table_uuid deletion_policy display_name id name project row_time_to_live_update_time rule_associations_count:n rules:Ls ?scope_info:La update_source update_time
google_chronicle_data_table_row: ~ create_time data_table_row deletion_policy id name project update_time =values:Ls
google_chronicle_native_dashboard: ~ ?charts:La create_time create_user_id dashboard_id deletion_policy etag ?filters:La fingerprint id last_viewed_time name project update_time update_user_id
google_chronicle_reference_list: ~ display_name ?entries:La id name project revision_create_time rule_associations_count:n rules:Ls ?scope_info:La
google_chronicle_retrohunt: ~ execution_interval:La id name ?process_interval:La progress_percentage:n project retrohunt state
google_chronicle_rule: ~ allowed_run_frequencies:Ls author compilation_diagnostics:La compilation_state create_time data_tables:Ls deletion_policy display_name etag id metadata:Ms name near_real_time_live_rule_eligible:b project reference_lists:Ls revision_create_time revision_id rule_id severity:La type
google_chronicle_rule_deployment: ~ archive_time consumer_rules:Ls execution_state id last_alert_status_change_time name producer_rules:Ls project
google_chronicle_watchlist: ~ create_time deletion_policy entity_count:La ?entity_population_mechanism:La id name project update_time watchlist_id ?watchlist_user_preferences:La
google_cloud_asset_folder_feed: ~ =asset_names:Ls =asset_types:Ls ?condition:La deletion_policy ?feed_output_config:La folder_id id name
google_cloud_asset_organization_feed: ~ =asset_names:Ls =asset_types:Ls ?condition:La deletion_policy ?feed_output_config:La id name
google_cloud_asset_project_feed: ~ =asset_names:Ls =asset_types:Ls ?condition:La deletion_policy ?feed_output_config:La id name project
google_cloud_identity_group: ~ additional_group_keys:La create_time deletion_policy ?group_key:La id =labels:Ms name update_time
google_cloud_identity_group_membership: ~ create_time deletion_policy id name ?preferred_member_key:La ?roles:Sa type update_time
google_cloud_ids_endpoint: ~ create_time deletion_policy endpoint_forwarding_rule endpoint_ip id project =threat_exceptions:Ls update_time
google_cloud_quotas_quota_preference: ~ create_time dimensions:Ms etag id name parent ?quota_config:La quota_config.granted_value quota_config.request_origin quota_config.state_detail quota_config.trace_id quota_id reconciling:b service update_time
google_cloud_run_domain_mapping: ~ deletion_policy id ?metadata:La metadata.effective_annotations:Ms metadata.effective_labels:Ms metadata.generation:n metadata.resource_version metadata.self_link metadata.terraform_labels:Ms metadata.uid project ?spec:La status:La
google_cloud_run_service: ~ deletion_policy id ?metadata:La metadata.effective_annotations:Ms metadata.effective_labels:Ms metadata.generation:n metadata.namespace metadata.resource_version metadata.self_link metadata.terraform_labels:Ms metadata.uid project status:La ?template:La ?traffic:La traffic.url
google_cloud_run_service_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloud_run_service_iam_member: ~ ?condition:La etag id location project
google_cloud_run_service_iam_policy: ~ etag id location project
google_cloud_run_v2_job: ~ =annotations:Ms ?binary_authorization:La conditions:La create_time creator delete_time deletion_policy effective_annotations:Ms effective_labels:Ms etag execution_count:n expire_time generation id =labels:Ms last_modifier latest_created_execution:La launch_stage observed_generation project reconciling:b ?template:La template.parallelism:n template.task_count:n terminal_condition:La terraform_labels:Ms uid update_time
google_cloud_run_v2_job_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloud_run_v2_job_iam_member: ~ ?condition:La etag id location project
google_cloud_run_v2_job_iam_policy: ~ etag id location project
google_cloud_run_v2_service: ~ =annotations:Ms ?binary_authorization:La ?build_config:La build_config.name conditions:La create_time creator =custom_audiences:Ls delete_time deletion_policy effective_annotations:Ms effective_labels:Ms etag expire_time generation id ingress =labels:Ms last_modifier latest_created_revision latest_ready_revision launch_stage ?multi_region_settings:La multi_region_settings.multi_region_id observed_generation project reconciling:b ?scaling:La scaling.manual_instance_count:n scaling.max_instance_count:n scaling.min_instance_count:n ?template:La template.max_instance_request_concurrency:n template.service_account template.timeout terminal_condition:La terraform_labels:Ms ?traffic:La traffic.percent:n traffic_statuses:La uid update_time uri urls:Ls
google_cloud_run_v2_service_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloud_run_v2_service_iam_member: ~ ?condition:La etag id location project
google_cloud_run_v2_service_iam_policy: ~ etag id location project
google_cloud_run_v2_worker_pool: ~ =annotations:Ms ?binary_authorization:La conditions:La create_time creator =custom_audiences:Ls delete_time deletion_policy effective_annotations:Ms effective_labels:Ms etag expire_time generation id instance_split_statuses:La ?instance_splits:La instance_splits.percent:n =labels:Ms last_modifier latest_created_revision latest_ready_revision launch_stage observed_generation project reconciling:b ?scaling:La ?template:La template.service_account terminal_condition:La terraform_labels:Ms uid update_time
google_cloud_run_v2_worker_pool_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloud_run_v2_worker_pool_iam_member: ~ ?condition:La etag id location project
google_cloud_run_v2_worker_pool_iam_policy: ~ etag id location project
google_cloud_scheduler_job: ~ ?app_engine_http_target:La deletion_policy ?http_target:La id paused:b project ?pubsub_target:La region ?retry_config:La retry_config.max_backoff_duration retry_config.max_doublings:n retry_config.max_retry_duration retry_config.min_backoff_duration retry_config.retry_count:n state
google_cloud_security_compliance_cloud_control: ~ =categories:Ls create_time deletion_policy id major_revision_id name ?parameter_spec:La related_frameworks:Ls ?rules:La =supported_cloud_providers:Ls supported_enforcement_modes:Ls supported_target_resource_types:Ls
google_cloud_security_compliance_framework: ~ category:Ls ?cloud_control_details:La deletion_policy id major_revision_id name supported_cloud_providers:Ls supported_enforcement_modes:Ls supported_target_resource_types:Ls type
google_cloud_security_compliance_framework_deployment: ~ cloud_control_deployment_references:La ?cloud_control_metadata:La computed_target_resource create_time deletion_policy deployment_state etag ?framework:La id name ?target_resource_config:La target_resource_display_name update_time
google_cloud_tasks_queue: ~ ?app_engine_routing_override:La app_engine_routing_override.host deletion_policy ?http_target:La http_target.http_method id project ?rate_limits:La rate_limits.max_burst_size:n rate_limits.max_concurrent_dispatches:n rate_limits.max_dispatches_per_second:n ?retry_config:La retry_config.max_attempts:n retry_config.max_backoff retry_config.max_doublings:n retry_config.max_retry_duration retry_config.min_backoff ?stackdriver_logging_config:La state
google_cloud_tasks_queue_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloud_tasks_queue_iam_member: ~ ?condition:La etag id location project
google_cloud_tasks_queue_iam_policy: ~ etag id location project
google_cloudbuild_bitbucket_server_config: ~ ?connected_repositories:Sa deletion_policy id name project ?secrets:La webhook_key
google_cloudbuild_trigger: ~ ?approval_config:La ?bitbucket_server_trigger_config:La ?build:La create_time deletion_policy ?developer_connect_event_config:La developer_connect_event_config.git_repository_link_type ?git_file_source:La ?github:La id =ignored_files:Ls =included_files:Ls name project ?pubsub_config:La pubsub_config.state pubsub_config.subscription ?repository_event_config:La ?source_to_build:La =substitutions:Ms =tags:Ls trigger_id ?trigger_template:La trigger_template.project_id ?webhook_config:La webhook_config.state
google_cloudbuild_worker_pool: ~ =annotations:Ms create_time delete_time deletion_policy effective_annotations:Ms id ?network_config:La ?private_service_connect:La project state uid update_time ?worker_config:La worker_config.no_external_ip:b
google_cloudbuildv2_connection: ~ =annotations:Ms ?bitbucket_cloud_config:La ?bitbucket_data_center_config:La bitbucket_data_center_config.server_version create_time deletion_policy effective_annotations:Ms etag ?github_config:La ?github_enterprise_config:La ?gitlab_config:La gitlab_config.host_uri gitlab_config.server_version id installation_state:La project reconciling:b update_time
google_cloudbuildv2_connection_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloudbuildv2_connection_iam_member: ~ ?condition:La etag id location project
google_cloudbuildv2_connection_iam_policy: ~ etag id location project
google_cloudbuildv2_repository: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms etag id location project update_time
google_clouddeploy_automation: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms project ?rules:La ?selector:La terraform_labels:Ms uid update_time
google_clouddeploy_custom_target_type: ~ =annotations:Ms create_time ?custom_actions:La custom_target_type_id deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms project ?tasks:La terraform_labels:Ms uid update_time
google_clouddeploy_custom_target_type_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_clouddeploy_custom_target_type_iam_member: ~ ?condition:La etag id location project
google_clouddeploy_custom_target_type_iam_policy: ~ etag id location project
google_clouddeploy_delivery_pipeline: ~ =annotations:Ms condition:La create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms project ?serial_pipeline:La terraform_labels:Ms uid update_time
google_clouddeploy_delivery_pipeline_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_clouddeploy_delivery_pipeline_iam_member: ~ ?condition:La etag id location project
google_clouddeploy_delivery_pipeline_iam_policy: ~ etag id location project
google_clouddeploy_deploy_policy: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms project ?rules:La ?selectors:La terraform_labels:Ms uid update_time
google_clouddeploy_target: ~ =annotations:Ms ?anthos_cluster:La ?associated_entities:Sa create_time ?custom_target:La deletion_policy =deploy_parameters:Ms effective_annotations:Ms effective_labels:Ms etag ?execution_configs:La execution_configs.artifact_storage execution_configs.execution_timeout execution_configs.service_account ?gke:La id =labels:Ms ?multi_target:La project ?run:La target_id terraform_labels:Ms uid update_time
google_clouddeploy_target_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_clouddeploy_target_iam_member: ~ ?condition:La etag id location project
google_clouddeploy_target_iam_policy: ~ etag id location project
google_clouddomains_registration: ~ =contact_notices:Ls ?contact_settings:La create_time ?dns_settings:La =domain_notices:Ls effective_labels:Ms expire_time id issues:Ls =labels:Ms ?management_settings:La management_settings.preferred_renewal_method management_settings.renewal_method management_settings.transfer_lock_state name project register_failure_reason state supported_privacy:Ls terraform_labels:Ms ?yearly_price:La
google_cloudfunctions2_function: ~ ?build_config:La build_config.build build_config.docker_repository build_config.environment_variables:Ms build_config.service_account deletion_policy effective_labels:Ms environment ?event_trigger:La event_trigger.pubsub_topic event_trigger.service_account_email event_trigger.trigger event_trigger.trigger_region id =labels:Ms project ?service_config:La service_config.available_cpu service_config.available_memory service_config.direct_vpc_egress service_config.environment_variables:Ms service_config.gcf_uri service_config.max_instance_count:n service_config.max_instance_request_concurrency:n service_config.service service_config.service_account_email service_config.timeout_seconds:n service_config.uri state terraform_labels:Ms update_time url
google_cloudfunctions2_function_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_cloudfunctions2_function_iam_member: ~ ?condition:La etag id location project
google_cloudfunctions2_function_iam_policy: ~ etag id location project
google_cloudfunctions_function: ~ ?automatic_update_policy:La =build_environment_variables:Ms build_service_account deletion_policy docker_registry effective_labels:Ms =environment_variables:Ms ?event_trigger:La https_trigger_security_level https_trigger_url id =labels:Ms max_instances:n ?on_deploy_update_policy:La on_deploy_update_policy.runtime_version project region ?secret_environment_variables:La secret_environment_variables.project_id ?secret_volumes:La secret_volumes.project_id service_account_email ?source_repository:La source_repository.deployed_url status terraform_labels:Ms version_id vpc_connector_egress_settings
google_cloudfunctions_function_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_cloudfunctions_function_iam_member: ~ ?condition:La etag id project region
google_cloudfunctions_function_iam_policy: ~ etag id project region
google_colab_notebook_execution: ~ ?custom_environment_spec:La ?dataform_repository_source:La deletion_policy ?direct_notebook_source:La ?gcs_notebook_source:La id notebook_execution_job_id project
google_colab_runtime: ~ deletion_policy expiration_time id is_upgradable:b ?notebook_runtime_template_ref:La notebook_runtime_type project state
google_colab_runtime_template: ~ ?data_persistent_disk_spec:La data_persistent_disk_spec.disk_size_gb data_persistent_disk_spec.disk_type deletion_policy effective_labels:Ms ?encryption_spec:La ?euc_config:La euc_config.euc_disabled:b id ?idle_shutdown_config:La idle_shutdown_config.idle_timeout labels:Ms ?machine_spec:La machine_spec.accelerator_count:n machine_spec.machine_type name ?network_spec:La network_spec.network =network_tags:Ls project ?shielded_vm_config:La shielded_vm_config.enable_secure_boot:b ?software_config:La terraform_labels:Ms
google_colab_runtime_template_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_colab_runtime_template_iam_member: ~ ?condition:La etag id location project
google_colab_runtime_template_iam_policy: ~ etag id location project
google_colab_schedule: ~ ?create_notebook_execution_job_request:La deletion_policy id name project start_time state
google_composer_environment: ~ ?config:La config.airflow_uri config.dag_gcs_prefix config.enable_private_builds_only:b config.enable_private_environment:b config.environment_size config.gke_cluster config.node_count:n config.resilience_mode deletion_policy effective_labels:Ms id =labels:Ms project region ?storage_config:La terraform_labels:Ms
google_composer_user_workloads_config_map: ~ =data:Ms deletion_policy id project region
google_composer_user_workloads_secret: ~ =!data:Ms deletion_policy id project region
google_compute_address: ~ address address_id creation_timestamp deletion_policy effective_labels:Ms id label_fingerprint =labels:Ms network_tier prefix_length:n project purpose region self_link subnetwork terraform_labels:Ms users:Ls
google_compute_attached_disk: ~ deletion_policy device_name id project zone
google_compute_autoscaler: ~ ?autoscaling_policy:La creation_timestamp deletion_policy id project self_link zone
google_compute_backend_bucket: ~ ?cdn_policy:La cdn_policy.cache_mode cdn_policy.client_ttl:n cdn_policy.default_ttl:n cdn_policy.max_ttl:n cdn_policy.negative_caching:b cdn_policy.serve_while_stale:n creation_timestamp =custom_response_headers:Ls deletion_policy id ?params:La project self_link
google_compute_backend_bucket_signed_url_key: ~ deletion_policy id =!key_value project
google_compute_backend_service: ~ ?backend:Sa backend.max_connections:n backend.max_connections_per_endpoint:n backend.max_connections_per_instance:n backend.max_rate:n backend.max_rate_per_endpoint:n backend.max_rate_per_instance:n backend.max_utilization:n ?cdn_policy:La cdn_policy.cache_mode cdn_policy.client_ttl:n cdn_policy.default_ttl:n cdn_policy.max_ttl:n cdn_policy.negative_caching:b cdn_policy.request_coalescing:b cdn_policy.serve_while_stale:n ?circuit_breakers:La ?consistent_hash:La creation_timestamp ?custom_metrics:La =custom_request_headers:Ss =custom_response_headers:Ss deletion_policy fingerprint generated_id:n =health_checks:Ss ?iap:La =!iap.oauth2_client_secret !iap.oauth2_client_secret_sha256 id ?locality_lb_policies:La ?log_config:La log_config.optional_mode ?max_stream_duration:La ?outlier_detection:La ?params:La port_name project protocol ?security_settings:La self_link session_affinity ?strong_session_affinity_cookie:La timeout_sec:n ?tls_settings:La
google_compute_backend_service_signed_url_key: ~ deletion_policy id =!key_value project
google_compute_cross_site_network: ~ deletion_policy id project
google_compute_disk: ~ access_mode ?async_primary_disk:La creation_timestamp deletion_policy ?disk_encryption_key:La =!disk_encryption_key.raw_key =!disk_encryption_key.rsa_encrypted_key disk_encryption_key.sha256 disk_id effective_labels:Ms enable_confidential_compute:b ?guest_os_features:Sa id label_fingerprint =labels:Ms last_attach_timestamp last_detach_timestamp licenses:Ls ?params:La physical_block_size_bytes:n project provisioned_iops:n provisioned_throughput:n self_link size:n source_disk_id ?source_image_encryption_key:La =!source_image_encryption_key.raw_key source_image_encryption_key.sha256 source_image_id source_instant_snapshot_id ?source_snapshot_encryption_key:La =!source_snapshot_encryption_key.raw_key source_snapshot_encryption_key.sha256 source_snapshot_id terraform_labels:Ms users:Ls zone
google_compute_disk_async_replication: ~ deletion_policy id ?secondary_disk:La secondary_disk.state
google_compute_disk_iam_binding: ~ ?condition:La etag id =members:Ss project zone
google_compute_disk_iam_member: ~ ?condition:La etag id project zone
google_compute_disk_iam_policy: ~ etag id project zone
google_compute_disk_resource_policy_attachment: ~ deletion_policy id project zone
google_compute_external_vpn_gateway: ~ deletion_policy effective_labels:Ms id ?interface:La label_fingerprint =labels:Ms ?params:La project self_link terraform_labels:Ms
google_compute_firewall: ~ ?allow:Sa creation_timestamp deletion_policy ?deny:Sa destination_ranges:Ss direction enable_logging:b id ?log_config:La ?params:La project self_link =source_ranges:Ss =source_service_accounts:Ss =source_tags:Ss =target_service_accounts:Ss =target_tags:Ss
google_compute_firewall_policy: ~ creation_timestamp deletion_policy fingerprint firewall_policy_id id name rule_tuple_count:n self_link self_link_with_id
google_compute_firewall_policy_association: ~ deletion_policy id short_name
google_compute_firewall_policy_rule: ~ creation_timestamp deletion_policy id kind ?match:La match.dest_network_context match.src_network_context rule_tuple_count:n =target_resources:Ls ?target_secure_tags:La target_secure_tags.state =target_service_accounts:Ls
google_compute_firewall_policy_with_rules: ~ creation_timestamp deletion_policy fingerprint id policy_id predefined_rules:La ?rule:La rule_tuple_count:n self_link self_link_with_id
google_compute_forwarding_rule: ~ base_forwarding_rule creation_timestamp deletion_policy effective_labels:Ms forwarding_rule_id:n id ip_address ip_protocol ip_version label_fingerprint =labels:Ms network network_tier port_range =ports:Ss project psc_connection_id psc_connection_status region self_link ?service_directory_registrations:La service_directory_registrations.namespace service_name =source_ip_ranges:Ls subnetwork terraform_labels:Ms
google_compute_global_address: ~ address creation_timestamp deletion_policy effective_labels:Ms id label_fingerprint =labels:Ms prefix_length:n project self_link terraform_labels:Ms
google_compute_global_forwarding_rule: ~ base_forwarding_rule deletion_policy effective_labels:Ms forwarding_rule_id:n id ip_address ip_protocol label_fingerprint =labels:Ms ?metadata_filters:La network network_tier project psc_connection_id psc_connection_status self_link ?service_directory_registrations:La service_directory_registrations.namespace =source_ip_ranges:Ls subnetwork terraform_labels:Ms
google_compute_global_network_endpoint: ~ deletion_policy id project
google_compute_global_network_endpoint_group: ~ deletion_policy id project self_link
google_compute_ha_vpn_gateway: ~ deletion_policy effective_labels:Ms id label_fingerprint =labels:Ms ?params:La project region self_link terraform_labels:Ms ?vpn_interfaces:La vpn_interfaces.ip_address
google_compute_health_check: ~ creation_timestamp deletion_policy ?grpc_health_check:La ?grpc_tls_health_check:La ?http2_health_check:La ?http_health_check:La ?https_health_check:La id ?log_config:La project self_link =source_regions:Ls ?ssl_health_check:La ?tcp_health_check:La type
google_compute_http_health_check: ~ creation_timestamp deletion_policy id project self_link
google_compute_https_health_check: ~ creation_timestamp deletion_policy id project self_link
google_compute_image: ~ archive_size_bytes:n creation_timestamp deletion_policy disk_size_gb:n effective_labels:Ms ?guest_os_features:Sa id ?image_encryption_key:La =!image_encryption_key.raw_key =!image_encryption_key.rsa_encrypted_key label_fingerprint =labels:Ms licenses:Ls ?params:La project ?raw_disk:La self_link ?shielded_instance_initial_state:La ?source_disk_encryption_key:La =!source_disk_encryption_key.raw_key =!source_disk_encryption_key.rsa_encrypted_key ?source_image_encryption_key:La =!source_image_encryption_key.raw_key =!source_image_encryption_key.rsa_encrypted_key ?source_snapshot_encryption_key:La =!source_snapshot_encryption_key.raw_key =!source_snapshot_encryption_key.rsa_encrypted_key storage_locations:Ls terraform_labels:Ms
google_compute_image_iam_binding: ~ ?condition:La etag id =members:Ss project
google_compute_image_iam_member: ~ ?condition:La etag id project
google_compute_image_iam_policy: ~ etag id project
google_compute_instance: ~ ?advanced_machine_features:La ?attached_disk:La attached_disk.device_name =!attached_disk.disk_encryption_key_raw =!attached_disk.disk_encryption_key_rsa attached_disk.disk_encryption_key_sha256 attached_disk.kms_key_self_link ?boot_disk:La boot_disk.device_name =!boot_disk.disk_encryption_key_raw =!boot_disk.disk_encryption_key_rsa boot_disk.disk_encryption_key_sha256 boot_disk.guest_os_features:Ls boot_disk.kms_key_self_link boot_disk.source ?confidential_instance_config:La cpu_platform creation_timestamp current_status deletion_policy effective_labels:Ms ?guest_accelerator:La id ?instance_encryption_key:La instance_encryption_key.kms_key_self_link instance_encryption_key.sha256 instance_id label_fingerprint =labels:Ms =metadata:Ms metadata_fingerprint min_cpu_platform ?network_interface:La network_interface.igmp_query network_interface.internal_ipv6_prefix_length:n network_interface.ipv6_access_type network_interface.ipv6_address network_interface.name network_interface.network network_interface.network_attachment network_interface.network_ip network_interface.parent_nic_name network_interface.stack_type network_interface.subnetwork network_interface.subnetwork_project ?network_performance_config:La ?params:La project ?reservation_affinity:La =resource_policies:Ls ?scheduling:La scheduling.on_host_maintenance scheduling.provisioning_model ?scratch_disk:La scratch_disk.device_name self_link ?service_account:La service_account.email ?shielded_instance_config:La =tags:Ss tags_fingerprint terraform_labels:Ms zone
google_compute_instance_from_template: ~ ?advanced_machine_features:La advanced_machine_features.enable_nested_virtualization:b advanced_machine_features.enable_uefi_networking:b advanced_machine_features.performance_monitoring_unit advanced_machine_features.threads_per_core:n advanced_machine_features.turbo_mode advanced_machine_features.visible_core_count:n allow_stopping_for_update:b ?attached_disk:La attached_disk.device_name !attached_disk.disk_encryption_key_raw !attached_disk.disk_encryption_key_rsa attached_disk.disk_encryption_key_sha256 attached_disk.disk_encryption_service_account attached_disk.force_attach:b attached_disk.kms_key_self_link attached_disk.mode ?boot_disk:La boot_disk.auto_delete:b boot_disk.device_name !boot_disk.disk_encryption_key_raw !boot_disk.disk_encryption_key_rsa boot_disk.disk_encryption_key_sha256 boot_disk.disk_encryption_service_account boot_disk.force_attach:b boot_disk.guest_os_features:Ls boot_disk.interface boot_disk.kms_key_self_link boot_disk.mode boot_disk.source can_ip_forward:b ?confidential_instance_config:La confidential_instance_config.confidential_instance_type confidential_instance_config.enable_confidential_compute:b cpu_platform creation_timestamp current_status deletion_policy deletion_protection:b description desired_status effective_labels:Ms enable_display:b ?guest_accelerator:La hostname id ?instance_encryption_key:La instance_encryption_key.kms_key_self_link instance_encryption_key.kms_key_service_account instance_encryption_key.sha256 instance_id key_revocation_action_type label_fingerprint labels:Ms machine_type metadata:Ms metadata_fingerprint metadata_startup_script min_cpu_platform ?network_interface:La network_interface.igmp_query network_interface.internal_ipv6_prefix_length:n network_interface.ipv6_access_type network_interface.ipv6_address network_interface.name network_interface.network network_interface.network_attachment network_interface.network_ip network_interface.nic_type network_interface.parent_nic_name network_interface.queue_count:n network_interface.stack_type network_interface.subnetwork network_interface.subnetwork_project network_interface.vlan:n ?network_performance_config:La ?params:La params.resource_manager_tags:Ms project ?reservation_affinity:La resource_policies:Ls ?scheduling:La scheduling.automatic_restart:b scheduling.availability_domain:n scheduling.instance_termination_action scheduling.min_node_cpus:n scheduling.on_host_maintenance scheduling.preemptible:b scheduling.provisioning_model scheduling.termination_time ?scratch_disk:La scratch_disk.device_name scratch_disk.size:n self_link ?service_account:La service_account.email ?shielded_instance_config:La shielded_instance_config.enable_integrity_monitoring:b shielded_instance_config.enable_secure_boot:b shielded_instance_config.enable_vtpm:b tags:Ss tags_fingerprint terraform_labels:Ms zone
google_compute_instance_group: ~ deletion_policy id instances:Ss ?named_port:La network project self_link size:n zone
google_compute_instance_group_manager: ~ ?all_instances_config:La ?auto_healing_policies:La creation_timestamp deletion_policy fingerprint id instance_group instance_group_manager_id:n ?instance_lifecycle_policy:La ?named_port:Sa operation project ?resource_policies:La self_link ?standby_policy:La standby_policy.initial_delay_sec:n standby_policy.mode ?stateful_disk:Sa ?stateful_external_ip:La ?stateful_internal_ip:La status:La =target_pools:Ss target_size:n ?target_size_policy:La target_stopped_size:n target_suspended_size:n ?update_policy:La update_policy.max_surge_fixed:n update_policy.max_unavailable_fixed:n ?version:La zone
google_compute_instance_group_membership: ~ deletion_policy id project
google_compute_instance_group_named_port: ~ deletion_policy id project zone
google_compute_instance_iam_binding: ~ ?condition:La etag id =members:Ss project zone
google_compute_instance_iam_member: ~ ?condition:La etag id project zone
google_compute_instance_iam_policy: ~ etag id project zone
google_compute_instance_settings: ~ deletion_policy fingerprint id ?metadata:La project
google_compute_instance_template: ~ ?advanced_machine_features:La ?confidential_instance_config:La creation_timestamp ?disk:La disk.architecture disk.boot:b disk.device_name disk.disk_size_gb:n disk.disk_type disk.interface disk.mode disk.provisioned_iops:n disk.provisioned_throughput:n disk.source_image disk.type effective_labels:Ms ?guest_accelerator:La id =labels:Ms =metadata:Ms metadata_fingerprint name name_prefix ?network_interface:La network_interface.igmp_query network_interface.internal_ipv6_prefix_length:n network_interface.ipv6_access_type network_interface.ipv6_address network_interface.name network_interface.network network_interface.network_attachment network_interface.parent_nic_name network_interface.stack_type network_interface.subnetwork network_interface.subnetwork_project ?network_performance_config:La numeric_id project region ?reservation_affinity:La =resource_manager_tags:Ms =resource_policies:Ls ?scheduling:La scheduling.on_host_maintenance scheduling.provisioning_model self_link self_link_unique ?service_account:La service_account.email ?shielded_instance_config:La =tags:Ss tags_fingerprint terraform_labels:Ms
google_compute_instance_template_iam_binding: ~ ?condition:La etag id =members:Ss project
google_compute_instance_template_iam_member: ~ ?condition:La etag id project
google_compute_instance_template_iam_policy: ~ etag id project
google_compute_instant_snapshot: ~ creation_timestamp deletion_policy disk_size_gb:n effective_labels:Ms id label_fingerprint =labels:Ms ?params:La project self_link source_disk_id terraform_labels:Ms zone
google_compute_instant_snapshot_iam_binding: ~ ?condition:La etag id =members:Ss project zone
google_compute_instant_snapshot_iam_member: ~ ?condition:La etag id project zone
google_compute_instant_snapshot_iam_policy: ~ etag id project zone
google_compute_interconnect: ~ available_features:Ls circuit_infos:La creation_timestamp deletion_policy effective_labels:Ms expected_outages:La google_ip_address google_reference_id id interconnect_attachments:Ls interconnect_groups:Ss label_fingerprint =labels:Ms ?macsec:La operational_status ?params:La peer_ip_address project provisioned_link_count:n =requested_features:Ls satisfies_pzs:b state terraform_labels:Ms wire_groups:Ls
google_compute_interconnect_attachment: ~ attachment_group bandwidth =candidate_subnets:Ls cloud_router_ip_address cloud_router_ipv6_address creation_timestamp customer_router_ip_address customer_router_ipv6_address deletion_policy edge_availability_domain effective_labels:Ms google_reference_id id =ipsec_internal_addresses:Ls ?l2_forwarding:La label_fingerprint =labels:Ms mtu pairing_key ?params:La partner_asn private_interconnect_info:La project region self_link stack_type state terraform_labels:Ms type vlan_tag8021q:n
google_compute_interconnect_attachment_group: ~ ?attachments:Sa configured:La creation_timestamp deletion_policy id ?intent:La logical_structure:La project
google_compute_interconnect_group: ~ configured:La creation_timestamp deletion_policy id ?intent:La ?interconnects:Sa physical_structure:La project
google_compute_managed_ssl_certificate: ~ certificate_id:n creation_timestamp deletion_policy expire_time id ?managed:La project self_link subject_alternative_names:Ls
google_compute_network: ~ bgp_always_compare_med:b bgp_best_path_selection_mode bgp_inter_region_cost deletion_policy gateway_ipv4 id internal_ipv6_range mtu:n network_id numeric_id ?params:La project routing_mode self_link
google_compute_network_attachment: connection_endpoints:La creation_timestamp ?deletion_policy fingerprint id kind network =producer_accept_lists:Ls =producer_reject_lists:Ls ?project ?region self_link self_link_with_id =subnetworks:Ls
google_compute_network_endpoint: ~ deletion_policy id project zone
google_compute_network_endpoint_group: ~ deletion_policy generated_id:n id project self_link size:n zone
google_compute_network_endpoints: ~ deletion_policy id ?network_endpoints:Sa network_endpoints.instance project zone
google_compute_network_firewall_policy: ~ creation_timestamp deletion_policy fingerprint id network_firewall_policy_id policy_type project rule_tuple_count:n self_link self_link_with_id
google_compute_network_firewall_policy_association: ~ deletion_policy id project short_name
google_compute_network_firewall_policy_rule: ~ creation_timestamp deletion_policy id kind ?match:La match.dest_network_context match.src_network_context project rule_tuple_count:n ?target_secure_tags:La target_secure_tags.state =target_service_accounts:Ls
google_compute_network_firewall_policy_with_rules: ~ creation_timestamp deletion_policy fingerprint id network_firewall_policy_id policy_type predefined_rules:La project ?rule:La rule_tuple_count:n self_link self_link_with_id
google_compute_network_peering: ~ deletion_policy id state state_details
google_compute_network_peering_routes_config: ~ export_subnet_routes_with_public_ip:b id import_subnet_routes_with_public_ip:b project
google_compute_node_group: ~ ?autoscaling_policy:La autoscaling_policy.max_nodes:n autoscaling_policy.min_nodes:n autoscaling_policy.mode creation_timestamp deletion_policy id ?maintenance_window:La project self_link ?share_settings:La size:n zone
google_compute_node_template: ~ ?accelerators:La creation_timestamp deletion_policy ?disks:La id =node_affinity_labels:Ms ?node_type_flexibility:La node_type_flexibility.local_ssd project region self_link ?server_binding:La
google_compute_organization_security_policy: ~ ?advanced_options_config:La deletion_policy fingerprint id policy_id type
google_compute_organization_security_policy_association: ~ deletion_policy display_name =excluded_folders:Ls =excluded_projects:Ls id
google_compute_organization_security_policy_rule: ~ deletion_policy ?header_action:La id ?match:La ?preconfigured_waf_config:La ?redirect_options:La
google_compute_packet_mirroring: ~ ?collector_ilb:La deletion_policy enable ?filter:La id ?mirrored_resources:La ?network:La priority:n project region
google_compute_per_instance_config: ~ deletion_policy id ?preserved_state:La project zone
google_compute_preview_feature: ~ id project ?rollout_operation:La
google_compute_project_cloud_armor_tier: ~ deletion_policy id project
google_compute_project_default_network_tier: ~ id project
google_compute_project_metadata: ~ deletion_policy id =metadata:Ms project
google_compute_project_metadata_item: ~ deletion_policy id project
google_compute_public_advertised_prefix: ~ deletion_policy id ipv6_access_type project self_link shared_secret
google_compute_public_delegated_prefix: ~ allocatable_prefix_length:n deletion_policy enable_enhanced_ipv4_allocation:b id ipv6_access_type project public_delegated_sub_prefixs:La self_link
google_compute_region_autoscaler: ~ ?autoscaling_policy:La creation_timestamp deletion_policy id project region self_link
google_compute_region_backend_service: ~ ?backend:Sa backend.failover:b ?cdn_policy:La cdn_policy.cache_mode cdn_policy.client_ttl:n cdn_policy.default_ttl:n cdn_policy.max_ttl:n cdn_policy.negative_caching:b cdn_policy.serve_while_stale:n ?circuit_breakers:La ?connection_tracking_policy:La connection_tracking_policy.idle_timeout_sec:n ?consistent_hash:La creation_timestamp ?custom_metrics:La deletion_policy ?failover_policy:La failover_policy.disable_connection_drain_on_failover:b failover_policy.drop_traffic_if_unhealthy:b fingerprint generated_id:n ?ha_policy:La =health_checks:Ss ?iap:La =!iap.oauth2_client_secret !iap.oauth2_client_secret_sha256 id ?log_config:La log_config.optional_fields:Ls log_config.optional_mode ?network_pass_through_lb_traffic_policy:La ?outlier_detection:La ?params:La port_name project protocol region self_link session_affinity ?strong_session_affinity_cookie:La timeout_sec:n ?tls_settings:La
google_compute_region_commitment: ~ auto_renew:b category commitment_id:n creation_timestamp end_timestamp existing_reservations id ?license_resource:La ?params:La project region ?resources:La self_link start_timestamp status status_message type
google_compute_region_composite_health_check: creation_timestamp ?deletion_policy fingerprint =health_sources:Ls id ?project self_link_with_id
google_compute_region_disk: ~ access_mode ?async_primary_disk:La creation_timestamp deletion_policy ?disk_encryption_key:La =!disk_encryption_key.raw_key =!disk_encryption_key.rsa_encrypted_key disk_encryption_key.sha256 disk_id effective_labels:Ms ?guest_os_features:Sa id label_fingerprint =labels:Ms last_attach_timestamp last_detach_timestamp licenses:Ls physical_block_size_bytes:n project provisioned_iops:n provisioned_throughput:n region =replica_zones:Ls self_link size:n source_disk_id ?source_image_encryption_key:La =!source_image_encryption_key.raw_key =!source_image_encryption_key.rsa_encrypted_key source_image_encryption_key.sha256 source_image_id ?source_snapshot_encryption_key:La =!source_snapshot_encryption_key.raw_key source_snapshot_encryption_key.sha256 source_snapshot_id terraform_labels:Ms users:Ls
google_compute_region_disk_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_compute_region_disk_iam_member: ~ ?condition:La etag id project region
google_compute_region_disk_iam_policy: ~ etag id project region
google_compute_region_disk_resource_policy_attachment: ~ deletion_policy id project region
google_compute_region_health_aggregation_policy: creation_timestamp ?deletion_policy fingerprint id ?project self_link_with_id
google_compute_region_health_check: ~ creation_timestamp deletion_policy ?grpc_health_check:La ?grpc_tls_health_check:La health_check_id:n ?http2_health_check:La ?http_health_check:La ?https_health_check:La id ?log_config:La project region self_link ?ssl_health_check:La ?tcp_health_check:La type
google_compute_region_health_source: creation_timestamp ?deletion_policy fingerprint id ?project self_link_with_id =sources:Ls
google_compute_region_instance_group_manager: ~ ?all_instances_config:La ?auto_healing_policies:La creation_timestamp deletion_policy distribution_policy_target_shape distribution_policy_zones:Ss fingerprint id ?instance_flexibility_policy:La instance_group instance_group_manager_id:n ?instance_lifecycle_policy:La ?named_port:Sa project region ?resource_policies:La self_link ?standby_policy:La standby_policy.initial_delay_sec:n standby_policy.mode ?stateful_disk:Sa ?stateful_external_ip:La ?stateful_internal_ip:La status:La =target_pools:Ss target_size:n ?target_size_policy:La target_stopped_size:n target_suspended_size:n ?update_policy:La update_policy.max_surge_fixed:n update_policy.max_unavailable_fixed:n ?version:La
google_compute_region_instance_template: ~ ?advanced_machine_features:La ?confidential_instance_config:La creation_timestamp deletion_policy ?disk:La disk.architecture disk.boot:b disk.device_name disk.disk_size_gb:n disk.disk_type disk.interface disk.mode disk.provisioned_iops:n disk.provisioned_throughput:n disk.source_image disk.type effective_labels:Ms ?guest_accelerator:La id =labels:Ms =metadata:Ms metadata_fingerprint name name_prefix ?network_interface:La network_interface.igmp_query network_interface.internal_ipv6_prefix_length:n network_interface.ipv6_access_type network_interface.ipv6_address network_interface.name network_interface.network network_interface.network_attachment network_interface.parent_nic_name network_interface.stack_type network_interface.subnetwork network_interface.subnetwork_project ?network_performance_config:La numeric_id project region ?reservation_affinity:La =resource_manager_tags:Ms =resource_policies:Ls ?scheduling:La scheduling.on_host_maintenance scheduling.provisioning_model self_link ?service_account:La service_account.email ?shielded_instance_config:La =tags:Ss tags_fingerprint terraform_labels:Ms
google_compute_region_instant_snapshot: ~ architecture creation_timestamp deletion_policy disk_size_gb:n effective_labels:Ms id label_fingerprint =labels:Ms ?params:La project region resource_status:La self_link source_disk_id source_instant_snapshot_group source_instant_snapshot_group_id status terraform_labels:Ms
google_compute_region_instant_snapshot_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_compute_region_instant_snapshot_iam_member: ~ ?condition:La etag id project region
google_compute_region_instant_snapshot_iam_policy: ~ etag id project region
google_compute_region_network_endpoint: ~ deletion_policy id network_endpoint_id:n project region
google_compute_region_network_endpoint_group: ~ ?app_engine:La ?cloud_function:La ?cloud_run:La deletion_policy id network project ?psc_data:La self_link
google_compute_region_network_firewall_policy: ~ creation_timestamp deletion_policy fingerprint id policy_type project region region_network_firewall_policy_id rule_tuple_count:n self_link self_link_with_id
google_compute_region_network_firewall_policy_association: ~ deletion_policy id project region short_name
google_compute_region_network_firewall_policy_rule: ~ creation_timestamp deletion_policy id kind ?match:La match.dest_network_context match.src_network_context project region rule_tuple_count:n =target_forwarding_rules:Ls ?target_secure_tags:La target_secure_tags.state =target_service_accounts:Ls target_type
google_compute_region_network_firewall_policy_with_rules: ~ creation_timestamp deletion_policy fingerprint id network_firewall_policy_id policy_type predefined_rules:La project region ?rule:La rule_tuple_count:n self_link self_link_with_id
google_compute_region_per_instance_config: ~ deletion_policy id ?preserved_state:La project region
google_compute_region_security_policy: ~ ?advanced_options_config:La ?ddos_protection_config:La deletion_policy fingerprint id policy_id project region ?rules:La self_link self_link_with_policy_id ?user_defined_fields:La
google_compute_region_security_policy_rule: ~ deletion_policy id ?match:La ?network_match:La ?preconfigured_waf_config:La project ?rate_limit_options:La
google_compute_region_ssl_certificate: ~ =!certificate certificate_id:n creation_timestamp deletion_policy expire_time id name name_prefix =!private_key project region self_link
google_compute_region_ssl_policy: ~ creation_timestamp =custom_features:Ss deletion_policy enabled_features:Ss fingerprint id project region self_link
google_compute_region_target_http_proxy: ~ creation_timestamp deletion_policy id project proxy_id:n region self_link
google_compute_region_target_https_proxy: ~ =certificate_manager_certificates:Ls creation_timestamp deletion_policy id project proxy_id:n region self_link =ssl_certificates:Ls
google_compute_region_target_tcp_proxy: ~ creation_timestamp deletion_policy id project proxy_bind:b proxy_id:n region self_link
google_compute_region_url_map: ~ creation_timestamp ?default_route_action:La ?default_url_redirect:La deletion_policy fingerprint ?header_action:La ?host_rule:Sa id map_id:n ?path_matcher:La project region self_link ?test:La
google_compute_reservation: block_names:Ls commitment creation_timestamp =delete_after_duration:La ?delete_at_time ?deletion_policy id kind linked_commitments:Ls ?project reservation_block_count:n =reservation_sharing_policy:La ?reservation_sharing_policy.service_share_type resource_status:La satisfies_pzs:b self_link =share_settings:La ?share_settings.share_type =specific_reservation:La specific_reservation.assured_count:n specific_reservation.in_use_count:n status
google_compute_resize_request: ~ creation_timestamp deletion_policy id project ?requested_run_duration:La state status:La zone
google_compute_resource_policy: ~ deletion_policy ?disk_consistency_group_policy:La ?group_placement_policy:La id ?instance_schedule_policy:La project region self_link ?snapshot_schedule_policy:La ?workload_policy:La
google_compute_resource_policy_attachment: ~ deletion_policy id project zone
google_compute_route: ~ as_paths:La creation_timestamp deletion_policy id next_hop_hub next_hop_instance_zone next_hop_inter_region_cost next_hop_ip next_hop_med next_hop_network next_hop_origin next_hop_peering ?params:La project route_status route_type self_link =tags:Ss warnings:La
google_compute_router: ~ ?bgp:La bgp.identifier_range creation_timestamp deletion_policy id ?md5_authentication_keys:La ?params:La project region self_link
google_compute_router_interface: ~ deletion_policy id ip_range ip_version project redundant_interface region
google_compute_router_nat: ~ auto_network_tier deletion_policy drain_nat_ips:Ss enable_dynamic_port_allocation:b enable_endpoint_independent_mapping:b endpoint_types:Ls id =initial_nat_ips:Ss ?log_config:La min_ports_per_vm:n ?nat64_subnetwork:Sa nat_ips:Ss project region ?rules:Sa ?subnetwork:Sa
google_compute_router_nat_address: ~ deletion_policy =drain_nat_ips:Ss id =nat_ips:Ss project region
google_compute_router_peer: ~ =advertised_groups:Ls ?advertised_ip_ranges:Sa ?bfd:La ?custom_learned_ip_ranges:La deletion_policy enable_ipv4:b =export_policies:Ls id =import_policies:Ls ip_address ipv4_nexthop_address ipv6_nexthop_address is_advertised_route_priority_set:b is_custom_learned_priority_set:b management_type ?md5_authentication_key:La =!md5_authentication_key.key peer_ip_address peer_ipv4_nexthop_address peer_ipv6_nexthop_address project region
google_compute_router_route_policy: ~ deletion_policy fingerprint id project region ?terms:La
google_compute_security_policy: ~ ?adaptive_protection_config:La ?advanced_options_config:La advanced_options_config.json_parsing advanced_options_config.log_level advanced_options_config.request_body_inspection_size deletion_policy effective_labels:Ms fingerprint id label_fingerprint =labels:Ms project ?recaptcha_options_config:La ?rule:Sa rule.preview:b self_link terraform_labels:Ms type
google_compute_security_policy_rule: ~ deletion_policy ?header_action:La id ?match:La ?preconfigured_waf_config:La project ?rate_limit_options:La ?redirect_options:La
google_compute_service_attachment: ~ connected_endpoints:La ?consumer_accept_lists:Sa =consumer_reject_lists:Ls deletion_policy =domain_names:Ls fingerprint id =nat_subnets:Ls project propagated_connection_limit:n psc_service_attachment_id:La reconcile_connections:b region self_link
google_compute_shared_vpc_host_project: ~ deletion_policy id
google_compute_shared_vpc_service_project: ~ id
google_compute_snapshot: ~ creation_timestamp deletion_policy disk_size_gb:n effective_labels:Ms id label_fingerprint =labels:Ms licenses:Ls project self_link ?snapshot_encryption_key:La =!snapshot_encryption_key.raw_key =!snapshot_encryption_key.rsa_encrypted_key snapshot_encryption_key.sha256 snapshot_id:n source_disk ?source_disk_encryption_key:La =!source_disk_encryption_key.raw_key =!source_disk_encryption_key.rsa_encrypted_key storage_bytes:n storage_locations:Ls terraform_labels:Ms zone
google_compute_snapshot_iam_binding: ~ ?condition:La etag id =members:Ss project
google_compute_snapshot_iam_member: ~ ?condition:La etag id project
google_compute_snapshot_iam_policy: ~ etag id project
google_compute_snapshot_settings: ~ id project ?storage_location:La
google_compute_ssl_certificate: ~ =!certificate certificate_id:n creation_timestamp deletion_policy expire_time id name name_prefix =!private_key project self_link
google_compute_ssl_policy: ~ creation_timestamp =custom_features:Ss deletion_policy enabled_features:Ss fingerprint id project self_link
google_compute_storage_pool: ?capacity_provisioning_type creation_timestamp ?deletion_policy effective_labels:Ms id kind label_fingerprint =labels:Ms =params:La ?performance_provisioning_type ?project resource_status:La status:La terraform_labels:Ms ?zone
google_compute_storage_pool_iam_binding: ~ ?condition:La etag id =members:Ss project zone
google_compute_storage_pool_iam_member: ~ ?condition:La etag id project zone
google_compute_storage_pool_iam_policy: ~ etag id project zone
google_compute_subnetwork: ~ allow_subnet_cidr_routes_overlap:b creation_timestamp deletion_policy external_ipv6_prefix fingerprint gateway_address id internal_ipv6_prefix ip_cidr_range ipv6_cidr_range ipv6_gce_endpoint ?log_config:La ?params:La private_ip_google_access:b private_ipv6_google_access project purpose region ?secondary_ip_range:La secondary_ip_range.ip_cidr_range self_link stack_type state subnetwork_id:n
google_compute_subnetwork_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_compute_subnetwork_iam_member: ~ ?condition:La etag id project region
google_compute_subnetwork_iam_policy: ~ etag id project region
google_compute_target_grpc_proxy: ~ creation_timestamp deletion_policy fingerprint id project self_link self_link_with_id
google_compute_target_http_proxy: ~ creation_timestamp deletion_policy fingerprint id project proxy_bind:b proxy_id:n self_link
google_compute_target_https_proxy: ~ =certificate_manager_certificates:Ls creation_timestamp deletion_policy fingerprint id project proxy_bind:b proxy_id:n self_link =ssl_certificates:Ls tls_early_data
google_compute_target_instance: ~ creation_timestamp deletion_policy id project self_link zone
google_compute_target_pool: ~ deletion_policy =health_checks:Ls id instances:Ss project region self_link
google_compute_target_ssl_proxy: ~ creation_timestamp deletion_policy id project proxy_id:n self_link =ssl_certificates:Ls
google_compute_target_tcp_proxy: ~ creation_timestamp deletion_policy id project proxy_bind:b proxy_id:n self_link
google_compute_url_map: ~ creation_timestamp ?default_custom_error_response_policy:La ?default_route_action:La ?default_url_redirect:La deletion_policy fingerprint ?header_action:La ?host_rule:Sa id map_id:n ?path_matcher:La project self_link ?test:La
google_compute_vpn_gateway: ~ creation_timestamp deletion_policy gateway_id:n id ?params:La project region self_link
google_compute_vpn_tunnel: ~ ?cipher_suite:La creation_timestamp deletion_policy detailed_status effective_labels:Ms id label_fingerprint =labels:Ms local_traffic_selector:Ss ?params:La peer_ip project region remote_traffic_selector:Ss self_link =!shared_secret shared_secret_hash terraform_labels:Ms tunnel_id
google_compute_wire_group: ~ creation_timestamp deletion_policy ?endpoints:Sa id project topology:La ?wire_properties:La wires:La
google_contact_center_insights_analysis_rule: ~ ?annotator_selector:La create_time deletion_policy id name project update_time
google_contact_center_insights_assessment_rule: ~ create_time deletion_policy id name project ?sample_rule:La ?schedule_info:La update_time
google_contact_center_insights_auto_labeling_rule: ~ ?conditions:La create_time deletion_policy id name project update_time
google_contact_center_insights_encryption_spec: ~ id project
google_contact_center_insights_qa_question: ~ ?answer_choices:La create_time deletion_policy id ?metrics:La metrics.accuracy:n name ?predefined_question_config:La project ?qa_question_data_options:La =tags:Ls ?tuning_metadata:La update_time
google_contact_center_insights_qa_scorecard: ~ create_time deletion_policy id name project update_time
google_contact_center_insights_qa_scorecard_revision: ~ alternate_ids:Ls create_time id name project qa_scorecard_revision_id snapshot:La state
google_contact_center_insights_view: ~ create_time deletion_policy id name project update_time
google_container_analysis_note: ~ ?attestation_authority:La create_time deletion_policy id kind project =related_note_names:Ss ?related_url:Sa update_time
google_container_analysis_note_iam_binding: ~ ?condition:La etag id =members:Ss project
google_container_analysis_note_iam_member: ~ ?condition:La etag id project
google_container_analysis_note_iam_policy: ~ etag id project
google_container_analysis_occurrence: ~ ?attestation:La create_time deletion_policy id kind name project update_time
google_container_attached_cluster: ~ =annotations:Ms ?authorization:La ?binary_authorization:La cluster_region create_time deletion_policy effective_annotations:Ms errors:La ?fleet:La fleet.membership id kubernetes_version ?logging_config:La ?monitoring_config:La ?oidc_config:La project ?proxy_config:La reconciling:b ?security_posture_config:La state uid update_time workload_identity_config:La
google_container_aws_cluster: ~ =annotations:Ms ?authorization:La ?binary_authorization:La binary_authorization.evaluation_mode ?control_plane:La control_plane.instance_type create_time deletion_policy effective_annotations:Ms endpoint etag ?fleet:La fleet.membership fleet.project id ?networking:La project reconciling:b state uid update_time workload_identity_config:La
google_container_aws_node_pool: ~ =annotations:Ms ?autoscaling:La ?config:La config.instance_type create_time deletion_policy effective_annotations:Ms etag id ?kubelet_config:La kubelet_config.cpu_cfs_quota:b kubelet_config.cpu_manager_policy ?management:La management.auto_repair:b ?max_pods_constraint:La project reconciling:b state uid ?update_settings:La update_time
google_container_azure_client: ~ certificate create_time deletion_policy id project uid
google_container_azure_cluster: ~ =annotations:Ms ?authorization:La ?azure_services_authentication:La ?control_plane:La control_plane.vm_size create_time deletion_policy effective_annotations:Ms endpoint etag ?fleet:La fleet.membership fleet.project id ?networking:La project reconciling:b state uid update_time workload_identity_config:La
google_container_azure_node_pool: ~ =annotations:Ms ?autoscaling:La azure_availability_zone ?config:La config.vm_size create_time deletion_policy effective_annotations:Ms etag id ?management:La management.auto_repair:b ?max_pods_constraint:La project reconciling:b state uid update_time
google_container_cluster: ~ ?addons_config:La ?anonymous_authentication_config:La ?authenticator_groups_config:La ?autopilot_cluster_policy_config:La autopilot_privileged_admission:Ls ?binary_authorization:La binary_authorization.evaluation_mode ?cluster_autoscaling:La cluster_autoscaling.auto_provisioning_locations:Ls cluster_autoscaling.enabled:b cluster_ipv4_cidr ?confidential_nodes:La ?control_plane_endpoints_config:La ?cost_management_config:La ?database_encryption:La datapath_provider default_max_pods_per_node:n ?default_snat_status:La deletion_policy ?dns_config:La effective_labels:Ms enable_intranode_visibility:b ?enable_k8s_beta_apis:La enable_l4_ilb_subsetting:b endpoint ?enterprise_config:La enterprise_config.cluster_tier enterprise_config.desired_tier ?fleet:La fleet.membership fleet.membership_id fleet.membership_location fleet.pre_registered:b ?gateway_api_config:La ?gke_auto_upgrade_config:La id ?identity_service_config:La ?ip_allocation_policy:La ip_allocation_policy.cluster_ipv4_cidr_block ip_allocation_policy.cluster_secondary_range_name ip_allocation_policy.services_ipv4_cidr_block ip_allocation_policy.services_secondary_range_name label_fingerprint location ?logging_config:La logging_service ?maintenance_policy:La ?master_auth:La master_auth.client_certificate !master_auth.client_key master_auth.cluster_ca_certificate ?master_authorized_networks_config:La master_authorized_networks_config.gcp_public_cidrs_access_enabled:b master_authorized_networks_config.private_endpoint_enforcement_enabled:b master_version ?mesh_certificates:La ?monitoring_config:La monitoring_config.enable_components:Ls monitoring_service ?network_performance_config:La ?network_policy:La networking_mode ?node_config:La node_config.disk_size_gb:n node_config.disk_type node_config.effective_taints:La node_config.image_type node_config.labels:Ms node_config.local_ssd_count:n node_config.logging_variant node_config.machine_type node_config.metadata:Ms node_config.min_cpu_platform node_config.oauth_scopes:Ss node_config.service_account node_locations:Ss ?node_pool:La node_pool.initial_node_count:n node_pool.instance_group_urls:Ls node_pool.managed_instance_group_urls:Ls node_pool.max_pods_per_node:n node_pool.name node_pool.name_prefix node_pool.node_count:n node_pool.node_locations:Ss node_pool.version ?node_pool_auto_config:La ?node_pool_defaults:La node_version ?notification_config:La operation ?pod_autoscaling:La ?private_cluster_config:La private_cluster_config.master_ipv4_cidr_block private_cluster_config.peering_name private_cluster_config.private_endpoint private_cluster_config.public_endpoint private_ipv6_google_access project ?rbac_binding_config:La ?release_channel:La =resource_labels:Ms ?resource_usage_export_config:La ?secret_manager_config:La ?secret_sync_config:La ?security_posture_config:La security_posture_config.mode security_posture_config.vulnerability_mode self_link ?service_external_ips_config:La services_ipv4_cidr subnetwork terraform_labels:Ms tpu_ipv4_cidr_block ?user_managed_keys_config:La user_managed_keys_config.control_plane_disk_encryption_key_versions:Ss ?vertical_pod_autoscaling:La ?workload_identity_config:La
google_container_node_pool: ~ ?autoscaling:La autoscaling.location_policy deletion_policy id initial_node_count:n instance_group_urls:Ls location managed_instance_group_urls:Ls ?management:La max_pods_per_node:n name name_prefix ?network_config:La network_config.enable_private_nodes:b network_config.pod_ipv4_cidr_block network_config.pod_range network_config.subnetwork ?node_config:La node_config.disk_size_gb:n node_config.disk_type node_config.effective_taints:La node_config.image_type node_config.labels:Ms node_config.local_ssd_count:n node_config.logging_variant node_config.machine_type node_config.metadata:Ms node_config.min_cpu_platform node_config.oauth_scopes:Ss node_config.service_account node_count:n ?node_drain_config:La node_locations:Ss operation ?placement_policy:La project ?queued_provisioning:La ?upgrade_settings:La upgrade_settings.max_surge:n upgrade_settings.max_unavailable:n version
google_container_registry: ~ bucket_self_link id project
google_data_catalog_entry: ~ bigquery_date_sharded_spec:La bigquery_table_spec:La deletion_policy ?gcs_fileset_spec:La gcs_fileset_spec.sample_gcs_file_specs:La id integrated_system linked_resource name
google_data_catalog_entry_group: ~ deletion_policy id name project region
google_data_catalog_entry_group_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_data_catalog_entry_group_iam_member: ~ ?condition:La etag id project region
google_data_catalog_entry_group_iam_policy: ~ etag id project region
google_data_catalog_policy_tag: ~ child_policy_tags:Ls deletion_policy id name
google_data_catalog_policy_tag_iam_binding: ~ ?condition:La etag id =members:Ss
google_data_catalog_policy_tag_iam_member: ~ ?condition:La etag id
google_data_catalog_policy_tag_iam_policy: ~ etag id
google_data_catalog_tag: ~ deletion_policy ?fields:Sa fields.display_name fields.order:n id name template_displayname
google_data_catalog_tag_template: ~ deletion_policy ?fields:Sa fields.description fields.display_name fields.is_required:b fields.name fields.order:n id name project region
google_data_catalog_tag_template_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_data_catalog_tag_template_iam_member: ~ ?condition:La etag id project region
google_data_catalog_tag_template_iam_policy: ~ etag id project region
google_data_catalog_taxonomy: ~ =activated_policy_types:Ls deletion_policy id name project region
google_data_catalog_taxonomy_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_data_catalog_taxonomy_iam_member: ~ ?condition:La etag id project region
google_data_catalog_taxonomy_iam_policy: ~ etag id project region
google_data_fusion_instance: ~ ?accelerators:La api_endpoint create_time ?crypto_key_config:La deletion_policy effective_labels:Ms ?event_publish_config:La gcs_bucket id =labels:Ms ?network_config:La options:Ms p4_service_account patch_revision project region service_endpoint state state_message =tags:Ms tenant_project_id terraform_labels:Ms update_time version zone
google_data_fusion_instance_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_data_fusion_instance_iam_member: ~ ?condition:La etag id project region
google_data_fusion_instance_iam_policy: ~ etag id project region
google_data_lineage_config: ~ deletion_policy etag id ?ingestion:La name
google_data_loss_prevention_deidentify_template: ~ create_time ?deidentify_config:La deletion_policy id name template_id update_time
google_data_loss_prevention_discovery_config: ~ ?actions:La create_time deletion_policy errors:La id =inspect_templates:Ls last_run_time name ?org_config:La ?other_cloud_starting_location:La ?targets:La update_time
google_data_loss_prevention_inspect_template: ~ deletion_policy id ?inspect_config:La name template_id
google_data_loss_prevention_job_trigger: ~ create_time deletion_policy id ?inspect_job:La last_run_time name trigger_id ?triggers:La update_time
google_data_loss_prevention_stored_info_type: ~ deletion_policy ?dictionary:La id ?large_custom_dictionary:La name ?regex:La stored_info_type_id
google_data_pipeline_pipeline: ~ create_time deletion_policy id job_count:n last_update_time =pipeline_sources:Ms project ?schedule_info:La schedule_info.next_job_time scheduler_service_account_email ?workload:La
google_database_migration_service_connection_profile: ~ ?alloydb:La ?cloudsql:La cloudsql.cloud_sql_id cloudsql.private_ip cloudsql.public_ip create_time dbprovider deletion_policy effective_labels:Ms error:La id =labels:Ms ?mysql:La =!mysql.password mysql.password_set:b name ?oracle:La =!oracle.password oracle.password_set:b ?postgresql:La postgresql.database postgresql.network_architecture =!postgresql.password postgresql.password_set:b project role state terraform_labels:Ms
google_database_migration_service_migration_job: ~ create_time deletion_policy ?dump_flags:La effective_labels:Ms error:La id =labels:Ms name ?objects_config:La ?performance_config:La phase ?postgres_homogeneous_config:La project ?reverse_ssh_connectivity:La state ?static_ip_connectivity:La terraform_labels:Ms ?vpc_peering_connectivity:La
google_database_migration_service_private_connection: ~ deletion_policy display_name effective_labels:Ms error:La id =labels:Ms name project ?psc_interface_config:La state terraform_labels:Ms ?vpc_peering_config:La
google_dataflow_job: ~ additional_experiments:Ss deletion_policy effective_labels:Ms id job_id =labels:Ms =parameters:Ms project state terraform_labels:Ms =transform_name_mapping:Ms type
google_dataform_folder: ~ deletion_policy folder_id id name project
google_dataform_team_folder: ~ deletion_policy id name project teamfolder_id
google_dataplex_aspect_type: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms transfer_status uid update_time
google_dataplex_aspect_type_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_aspect_type_iam_member: ~ ?condition:La etag id location project
google_dataplex_aspect_type_iam_policy: ~ etag id location project
google_dataplex_asset: ~ create_time deletion_policy ?discovery_spec:La discovery_status:La effective_labels:Ms id =labels:Ms project ?resource_spec:La resource_spec.read_access_mode resource_status:La security_status:La state terraform_labels:Ms uid update_time
google_dataplex_asset_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_asset_iam_member: ~ ?condition:La etag id location project
google_dataplex_asset_iam_policy: ~ etag id location project
google_dataplex_datascan: ~ create_time ?data:La ?data_discovery_spec:La ?data_documentation_spec:La ?data_profile_spec:La ?data_quality_spec:La deletion_policy effective_labels:Ms ?execution_identity:La ?execution_spec:La execution_status:La id =labels:Ms name project state terraform_labels:Ms type uid update_time
google_dataplex_datascan_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_datascan_iam_member: ~ ?condition:La etag id location project
google_dataplex_datascan_iam_policy: ~ etag id location project
google_dataplex_entry: ~ ?aspects:La create_time deletion_policy ?entry_source:La entry_source.location id name project update_time
google_dataplex_entry_group: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms transfer_status uid update_time
google_dataplex_entry_group_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_entry_group_iam_member: ~ ?condition:La etag id location project
google_dataplex_entry_group_iam_policy: ~ etag id location project
google_dataplex_entry_link: ~ ?aspects:La create_time deletion_policy ?entry_references:La id name project update_time
google_dataplex_entry_type: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project ?required_aspects:La terraform_labels:Ms =type_aliases:Ls uid update_time
google_dataplex_entry_type_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_entry_type_iam_member: ~ ?condition:La etag id location project
google_dataplex_entry_type_iam_policy: ~ etag id location project
google_dataplex_glossary: ~ category_count:n create_time deletion_policy effective_labels:Ms id =labels:Ms name project term_count:n terraform_labels:Ms uid update_time
google_dataplex_glossary_category: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms uid update_time
google_dataplex_glossary_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_glossary_iam_member: ~ ?condition:La etag id location project
google_dataplex_glossary_iam_policy: ~ etag id location project
google_dataplex_glossary_term: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms uid update_time
google_dataplex_lake: ~ asset_status:La create_time deletion_policy effective_labels:Ms id =labels:Ms ?metastore:La metastore_status:La project service_account state terraform_labels:Ms uid update_time
google_dataplex_lake_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_lake_iam_member: ~ ?condition:La etag id location project
google_dataplex_lake_iam_policy: ~ etag id location project
google_dataplex_task: ~ create_time deletion_policy effective_labels:Ms ?execution_spec:La execution_status:La id =labels:Ms name ?notebook:La project ?spark:La state terraform_labels:Ms ?trigger_spec:La uid update_time
google_dataplex_task_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_task_iam_member: ~ ?condition:La etag id location project
google_dataplex_task_iam_policy: ~ etag id location project
google_dataplex_zone: ~ asset_status:La create_time deletion_policy ?discovery_spec:La discovery_spec.schedule effective_labels:Ms id =labels:Ms project ?resource_spec:La state terraform_labels:Ms uid update_time
google_dataplex_zone_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataplex_zone_iam_member: ~ ?condition:La etag id location project
google_dataplex_zone_iam_policy: ~ etag id location project
google_dataproc_autoscaling_policy: ~ ?basic_algorithm:La deletion_policy id name project ?secondary_worker_config:La ?worker_config:La
google_dataproc_autoscaling_policy_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataproc_autoscaling_policy_iam_member: ~ ?condition:La etag id location project
google_dataproc_autoscaling_policy_iam_policy: ~ etag id location project
google_dataproc_batch: ~ create_time creator deletion_policy effective_labels:Ms ?environment_config:La id =labels:Ms name operation project ?pyspark_batch:La ?runtime_config:La runtime_config.effective_properties:Ms runtime_config.version runtime_info:La ?spark_batch:La ?spark_r_batch:La ?spark_sql_batch:La state state_history:La state_message state_time terraform_labels:Ms uuid
google_dataproc_cluster: ~ ?cluster_config:La cluster_config.bucket cluster_config.cluster_tier cluster_config.cluster_type cluster_config.engine cluster_config.temp_bucket deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms ?virtual_cluster_config:La
google_dataproc_cluster_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_dataproc_cluster_iam_member: ~ ?condition:La etag id project region
google_dataproc_cluster_iam_policy: ~ etag id project region
google_dataproc_gdc_application_environment: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms id =labels:Ms name project ?spark_application_environment_config:La terraform_labels:Ms uid update_time
google_dataproc_gdc_service_instance: ~ create_time deletion_policy effective_labels:Ms effective_service_account ?gdce_cluster:La id =labels:Ms name project reconciling:b requested_state ?spark_service_instance_config:La state state_message terraform_labels:Ms uid update_time
google_dataproc_gdc_spark_application: ~ =annotations:Ms create_time deletion_policy =dependency_images:Ls effective_annotations:Ms effective_labels:Ms id =labels:Ms monitoring_endpoint name output_uri project =properties:Ms ?pyspark_application_config:La reconciling:b ?spark_application_config:La ?spark_r_application_config:La ?spark_sql_application_config:La state state_message terraform_labels:Ms uid update_time
google_dataproc_job: ~ deletion_policy driver_controls_files_uri driver_output_resource_uri effective_labels:Ms ?hadoop_config:La ?hive_config:La id =labels:Ms ?pig_config:La ?placement:La placement.cluster_uuid ?presto_config:La project ?pyspark_config:La ?reference:La reference.job_id ?scheduling:La ?spark_config:La ?sparksql_config:La status:La terraform_labels:Ms
google_dataproc_job_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_dataproc_job_iam_member: ~ ?condition:La etag id project region
google_dataproc_job_iam_policy: ~ etag id project region
google_dataproc_metastore_database_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataproc_metastore_database_iam_member: ~ ?condition:La etag id location project
google_dataproc_metastore_database_iam_policy: ~ etag id location project
google_dataproc_metastore_federation: ~ ?backend_metastores:Sa create_time deletion_policy effective_labels:Ms endpoint_uri id =labels:Ms name project state state_message =tags:Ms terraform_labels:Ms uid update_time
google_dataproc_metastore_federation_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataproc_metastore_federation_iam_member: ~ ?condition:La etag id location project
google_dataproc_metastore_federation_iam_policy: ~ etag id location project
google_dataproc_metastore_service: ~ artifact_gcs_uri create_time deletion_policy effective_labels:Ms ?encryption_config:La endpoint_uri ?hive_metastore_config:La hive_metastore_config.config_overrides:Ms id =labels:Ms ?maintenance_window:La ?metadata_integration:La name network ?network_config:La port:n project ?scaling_config:La ?scheduled_backup:La scheduled_backup.enabled:b scheduled_backup.time_zone state state_message =tags:Ms ?telemetry_config:La terraform_labels:Ms tier uid update_time
google_dataproc_metastore_service_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataproc_metastore_service_iam_member: ~ ?condition:La etag id location project
google_dataproc_metastore_service_iam_policy: ~ etag id location project
google_dataproc_metastore_table_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_dataproc_metastore_table_iam_member: ~ ?condition:La etag id location project
google_dataproc_metastore_table_iam_policy: ~ etag id location project
google_dataproc_session_template: ~ create_time creator deletion_policy effective_labels:Ms ?environment_config:La id ?jupyter_session:La =labels:Ms project ?runtime_config:La runtime_config.effective_properties:Ms ?spark_connect_session:La terraform_labels:Ms update_time uuid
google_dataproc_workflow_template: ~ create_time deletion_policy effective_labels:Ms ?encryption_config:La id ?jobs:La =labels:Ms ?parameters:La ?placement:La project terraform_labels:Ms update_time version:n
google_datastream_connection_profile: ~ ?bigquery_profile:La deletion_policy effective_labels:Ms ?forward_ssh_connectivity:La =!forward_ssh_connectivity.password =!forward_ssh_connectivity.private_key ?gcs_profile:La id =labels:Ms ?mongodb_profile:La =!mongodb_profile.password ?mysql_profile:La =!mysql_profile.password name ?oracle_profile:La =!oracle_profile.password ?postgresql_profile:La =!postgresql_profile.password ?private_connectivity:La project ?sql_server_profile:La =!sql_server_profile.password terraform_labels:Ms
google_datastream_private_connection: ~ deletion_policy effective_labels:Ms error:La id =labels:Ms name project ?psc_interface_config:La state terraform_labels:Ms ?vpc_peering_config:La
google_datastream_stream: ~ ?backfill_all:La ?backfill_none:La deletion_policy ?destination_config:La effective_labels:Ms id =labels:Ms name project ?rule_sets:La ?source_config:La state terraform_labels:Ms
google_deployment_manager_deployment: ~ deletion_policy deployment_id id ?labels:Sa manifest project self_link ?target:La
google_developer_connect_account_connector: ~ =annotations:Ms create_time ?custom_oauth_config:La custom_oauth_config.server_version deletion_policy effective_annotations:Ms effective_labels:Ms id =labels:Ms name oauth_start_uri project ?provider_oauth_config:La ?proxy_config:La terraform_labels:Ms update_time
google_developer_connect_connection: ~ =annotations:Ms ?bitbucket_cloud_config:La ?bitbucket_data_center_config:La bitbucket_data_center_config.server_version create_time ?crypto_key_config:La delete_time deletion_policy effective_annotations:Ms effective_labels:Ms ?github_config:La github_config.app_installation_id github_config.installation_uri ?github_enterprise_config:La github_enterprise_config.app_slug github_enterprise_config.installation_uri github_enterprise_config.server_version ?gitlab_config:La ?gitlab_enterprise_config:La gitlab_enterprise_config.server_version ?http_config:La id installation_state:La =labels:Ms name project reconciling:b terraform_labels:Ms uid update_time
google_developer_connect_git_repository_link: ~ =annotations:Ms create_time delete_time deletion_policy effective_annotations:Ms effective_labels:Ms id =labels:Ms name project reconciling:b terraform_labels:Ms uid update_time
google_developer_connect_insights_config: ~ =annotations:Ms ?artifact_configs:La create_time deletion_policy effective_annotations:Ms effective_labels:Ms errors:La id =labels:Ms name project reconciling:b runtime_configs:La state ?target_projects:La terraform_labels:Ms update_time
google_dialogflow_agent: ~ api_version avatar_uri_backend deletion_policy id match_mode project =supported_language_codes:Ls
google_dialogflow_conversation_profile: ~ ?automated_agent_config:La deletion_policy ?human_agent_assistant_config:La ?human_agent_handoff_config:La id language_code ?logging_config:La name ?new_message_event_notification_config:La ?new_recognition_result_notification_config:La ?notification_config:La project ?stt_config:La stt_config.language_code ?tts_config:La
google_dialogflow_cx_agent: ~ ?advanced_settings:La ?answer_feedback_settings:La ?client_certificate_settings:La deletion_policy ?gen_app_builder_settings:La ?git_integration_settings:La id name ?personalization_settings:La project satisfies_pzi:b satisfies_pzs:b ?speech_to_text_settings:La start_flow =supported_language_codes:Ls ?text_to_speech_settings:La
google_dialogflow_cx_entity_type: ~ deletion_policy ?entities:La ?excluded_phrases:La id name
google_dialogflow_cx_environment: ~ deletion_policy id name update_time ?version_configs:La
google_dialogflow_cx_flow: ~ ?advanced_settings:La deletion_policy ?event_handlers:La event_handlers.name id ?knowledge_connector_settings:La name ?nlu_settings:La =transition_route_groups:Ls ?transition_routes:La transition_routes.name
google_dialogflow_cx_generative_settings: ~ ?fallback_settings:La ?generative_safety_settings:La id ?knowledge_connector_settings:La ?llm_model_settings:La name
google_dialogflow_cx_generator: ~ deletion_policy id ?llm_model_settings:La ?model_parameter:La name ?placeholders:La ?prompt_text:La
google_dialogflow_cx_intent: ~ deletion_policy effective_labels:Ms id =labels:Ms name ?parameters:La terraform_labels:Ms ?training_phrases:La training_phrases.id
google_dialogflow_cx_page: ~ ?advanced_settings:La deletion_policy ?entry_fulfillment:La ?event_handlers:La event_handlers.name ?form:La id ?knowledge_connector_settings:La name =transition_route_groups:Ls ?transition_routes:La transition_routes.name
google_dialogflow_cx_playbook: ~ create_time deletion_policy id ?instruction:La ?llm_model_settings:La name referenced_flows:Ls referenced_playbooks:Ls =referenced_tools:Ls token_count update_time
google_dialogflow_cx_security_settings: ~ ?audio_export_settings:La deletion_policy id ?insights_export_settings:La name project =purge_data_types:Ls
google_dialogflow_cx_test_case: ~ creation_time deletion_policy id last_test_result:La name =tags:Ls ?test_case_conversation_turns:La ?test_config:La
google_dialogflow_cx_tool: ~ ?data_store_spec:La deletion_policy ?function_spec:La id name ?open_api_spec:La tool_type
google_dialogflow_cx_tool_version: ~ create_time deletion_policy id name ?tool:La tool.name tool.tool_type update_time
google_dialogflow_cx_version: ~ create_time deletion_policy id name nlu_settings:La state
google_dialogflow_cx_webhook: ~ deletion_policy ?generic_web_service:La id name ?service_directory:La start_flow
google_dialogflow_encryption_spec: ~ ?encryption_spec:La id project
google_dialogflow_entity_type: ~ deletion_policy ?entities:La id name project
google_dialogflow_environment: ~ deletion_policy ?fulfillment:La id name project state ?text_to_speech_settings:La
google_dialogflow_fulfillment: ~ deletion_policy ?features:La ?generic_web_service:La id name project
google_dialogflow_generator: ~ deletion_policy generator_id id ?inference_parameter:La name project ?summarization_context:La summarization_context.version
google_dialogflow_intent: ~ action =default_response_platforms:Ls deletion_policy =events:Ls followup_intent_info:La id =input_context_names:Ls is_fallback:b ml_disabled:b name parent_followup_intent_name priority:n project reset_contexts:b root_followup_intent_name webhook_state
google_dialogflow_version: ~ deletion_policy id name status version_number:n
google_discovery_engine_acl_config: ~ id ?idp_config:La name project
google_discovery_engine_assistant: ~ ?customer_policy:La deletion_policy ?generation_config:La id name project
google_discovery_engine_chat_engine: ~ ?chat_engine_config:La chat_engine_metadata:La ?common_config:La create_time =data_store_ids:Ls deletion_policy id name project update_time
google_discovery_engine_cmek_config: ~ deletion_policy id is_default:b kms_key_version last_rotation_timestamp_micros:n name notebooklm_state project ?single_region_keys:La state
google_discovery_engine_control: ~ ?boost_action:La ?conditions:La deletion_policy ?filter_action:La id name project ?promote_action:La ?redirect_action:La ?synonyms_action:La =use_cases:Ls
google_discovery_engine_data_connector: ~ ?action_config:La action_config.is_action_configured:b action_state ?bap_config:La blocking_reasons:Ls =connector_modes:Ls connector_type create_time data_source_version:n deletion_policy ?destination_configs:La ?entities:La entities.data_store entities.key_property_mappings:Ms errors:La id last_sync_time latest_pause_time name =params:Ms private_connectivity_project_id project realtime_state state static_ip_addresses:Ls update_time
google_discovery_engine_data_store: ~ ?advanced_site_search_config:La create_time default_schema_id deletion_policy ?document_processing_config:La document_processing_config.name id name project =solution_types:Ls
google_discovery_engine_license_config: ~ ?end_date:La id name project ?start_date:La
google_discovery_engine_recommendation_engine: ~ ?common_config:La create_time =data_store_ids:Ls deletion_policy id ?media_recommendation_engine_config:La name project update_time
google_discovery_engine_schema: ~ deletion_policy id name project
google_discovery_engine_search_engine: ~ ?common_config:La create_time =data_store_ids:Ls deletion_policy features:Ms id ?knowledge_graph_config:La knowledge_graph_config.cloud_knowledge_graph_types:Ls knowledge_graph_config.enable_cloud_knowledge_graph:b knowledge_graph_config.enable_private_knowledge_graph:b name project ?search_engine_config:La search_engine_config.required_subscription_tier search_engine_config.search_add_ons:Ls update_time
google_discovery_engine_serving_config: ~ =boost_control_ids:Ls =filter_control_ids:Ls id name project =promote_control_ids:Ls =redirect_control_ids:Ls =synonyms_control_ids:Ls
google_discovery_engine_sitemap: ~ create_time deletion_policy id name project sitemap_id
google_discovery_engine_target_site: ~ deletion_policy failure_reason:La generated_uri_pattern id indexing_status name project root_domain_uri site_verification_info:La target_site_id update_time
google_discovery_engine_user_store: ~ id name project
google_discovery_engine_widget_config: ~ ?access_settings:La config_id ?homepage_setting:La id name project ?ui_branding:La ?ui_settings:La
google_dns_managed_zone: ~ ?cloud_logging_config:La creation_time deletion_policy ?dnssec_config:La dnssec_config.non_existence effective_labels:Ms ?forwarding_config:La id =labels:Ms managed_zone_id:n name_servers:Ls ?peering_config:La ?private_visibility_config:La project terraform_labels:Ms
google_dns_managed_zone_iam_binding: ~ ?condition:La etag id =members:Ss project
google_dns_managed_zone_iam_member: ~ ?condition:La etag id project
google_dns_managed_zone_iam_policy: ~ etag id project
google_dns_policy: ~ ?alternative_name_server_config:La deletion_policy ?dns64_config:La id ?networks:Sa project
google_dns_record_set: ~ deletion_policy id project ?routing_policy:La =rrdatas:Ls
google_dns_response_policy: ~ deletion_policy ?gke_clusters:La id ?networks:La project
google_dns_response_policy_rule: ~ deletion_policy id ?local_data:La project
google_document_ai_processor: ~ deletion_policy id name project
google_document_ai_processor_default_version: ~ id
google_document_ai_schema: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_document_ai_warehouse_document_schema: ~ deletion_policy id name ?property_definitions:La
google_document_ai_warehouse_location: ~ id
google_edgecontainer_cluster: ~ ?authorization:La !cluster_ca_certificate ?control_plane:La ?control_plane_encryption:La control_plane_encryption.kms_key control_plane_encryption.kms_key_active_version control_plane_encryption.kms_key_state control_plane_encryption.kms_status:La control_plane_version create_time default_max_pods_per_node:n deletion_policy effective_labels:Ms endpoint external_load_balancer_ipv4_address_pools:Ls ?fleet:La fleet.membership id =labels:Ms maintenance_events:La ?maintenance_policy:La ?networking:La networking.network_type node_version port:n project release_channel status ?system_addons_config:La target_version terraform_labels:Ms update_time
google_edgecontainer_node_pool: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms ?local_disk_encryption:La local_disk_encryption.kms_key_active_version local_disk_encryption.kms_key_state machine_filter ?node_config:La node_config.labels:Ms node_version project terraform_labels:Ms update_time
google_edgecontainer_vpn_connection: ~ create_time deletion_policy details:La effective_labels:Ms enable_high_availability:b id =labels:Ms project terraform_labels:Ms update_time ?vpc_project:La
google_edgenetwork_interconnect_attachment: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_edgenetwork_network: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_edgenetwork_subnet: ~ create_time deletion_policy effective_labels:Ms id =ipv4_cidr:Ls =ipv6_cidr:Ls =labels:Ms name project state terraform_labels:Ms update_time vlan_id:n
google_endpoints_service: ~ apis:La config_id deletion_policy dns_address endpoints:La id project
google_endpoints_service_consumers_iam_binding: ~ ?condition:La etag id =members:Ss
google_endpoints_service_consumers_iam_member: ~ ?condition:La etag id
google_endpoints_service_consumers_iam_policy: ~ etag id
google_endpoints_service_iam_binding: ~ ?condition:La etag id =members:Ss
google_endpoints_service_iam_member: ~ ?condition:La etag id
google_endpoints_service_iam_policy: ~ etag id
google_essential_contacts_contact: ~ deletion_policy id name =notification_category_subscriptions:Ls
google_eventarc_channel: ~ activation_token create_time deletion_policy effective_labels:Ms id =labels:Ms project pubsub_topic state terraform_labels:Ms uid update_time
google_eventarc_enrollment: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms name project terraform_labels:Ms uid update_time
google_eventarc_google_api_source: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms ?logging_config:La logging_config.log_severity name project terraform_labels:Ms uid update_time
google_eventarc_google_channel_config: ~ id project update_time
google_eventarc_message_bus: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms ?logging_config:La logging_config.log_severity name project terraform_labels:Ms uid update_time
google_eventarc_pipeline: ~ =annotations:Ms create_time deletion_policy ?destinations:La effective_annotations:Ms effective_labels:Ms etag id ?input_payload_format:La =labels:Ms ?logging_config:La logging_config.log_severity ?mediations:La name project ?retry_policy:La terraform_labels:Ms uid update_time
google_eventarc_trigger: ~ conditions:Ms create_time deletion_policy ?destination:La destination.cloud_function effective_labels:Ms etag event_data_content_type id =labels:Ms ?matching_criteria:Sa project ?retry_policy:La terraform_labels:Ms ?transport:La uid update_time
google_filestore_backup: ~ capacity_gb create_time deletion_policy download_bytes effective_labels:Ms id kms_key_name =labels:Ms project source_instance_tier state storage_bytes =tags:Ms terraform_labels:Ms
google_filestore_instance: ~ create_time deletion_policy ?directory_services:La effective_labels:Ms effective_replication:La etag ?file_shares:La id ?initial_replication:La =labels:Ms location ?networks:La networks.ip_addresses:Ls networks.reserved_ip_range ?performance_config:La project =tags:Ms terraform_labels:Ms zone
google_filestore_snapshot: ~ create_time deletion_policy effective_labels:Ms filesystem_used_bytes id =labels:Ms project state terraform_labels:Ms
google_firebase_app_check_app_attest_config: ~ id name project token_ttl
google_firebase_app_check_debug_token: ~ debug_token_id deletion_policy id project =!token
google_firebase_app_check_device_check_config: ~ id name =!private_key private_key_set:b project token_ttl
google_firebase_app_check_play_integrity_config: ~ id name project token_ttl
google_firebase_app_check_recaptcha_enterprise_config: ~ id name project token_ttl
google_firebase_app_check_recaptcha_v3_config: ~ id name project =!site_secret site_secret_set:b token_ttl
google_firebase_app_check_resource_policy: ~ deletion_policy etag id project resource_policy_id update_time
google_firebase_app_check_service_config: ~ deletion_policy id name project
google_firebase_app_hosting_backend: ~ =annotations:Ms ?codebase:La create_time delete_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms managed_resources:La name project terraform_labels:Ms uid update_time uri
google_firebase_app_hosting_build: ~ =annotations:Ms build_logs_uri create_time effective_annotations:Ms effective_labels:Ms environment error:La error_source etag id image =labels:Ms name project ?source:La state terraform_labels:Ms uid update_time
google_firebase_app_hosting_default_domain: ~ create_time disabled:b etag id name project uid update_time
google_firebase_app_hosting_domain: ~ create_time custom_domain_status:La delete_time deletion_policy etag id name project purge_time ?serve:La uid update_time
google_firebase_app_hosting_traffic: ~ create_time current:La delete_time etag id name project ?rollout_policy:La rollout_policy.disabled_time ?target:La uid update_time
google_firebase_data_connect_service: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms etag id =labels:Ms name project reconciling:b terraform_labels:Ms uid update_time
google_firebase_remote_config_remote_config: ~ ?conditions:La id name ?parameter_groups:Sa ?parameters:Sa project version:La
google_firebaserules_release: ~ create_time deletion_policy disabled:b id project update_time
google_firebaserules_ruleset: ~ create_time deletion_policy id metadata:La name project ?source:La
google_firestore_backup_schedule: ~ ?daily_recurrence:La deletion_policy id name project ?weekly_recurrence:La
google_firestore_database: ~ app_engine_integration_mode ?cmek_config:La cmek_config.active_key_version:Ls concurrency_mode create_time database_edition delete_protection_state deletion_policy earliest_version_time etag firestore_data_access_mode id key_prefix mongodb_compatible_data_access_mode project realtime_updates_mode =tags:Ms uid update_time version_retention_period
google_firestore_document: ~ create_time deletion_policy id name path project update_time
google_firestore_field: ~ deletion_policy id ?index_config:La name project ?ttl_config:La ttl_config.state
google_firestore_index: ~ deletion_policy density ?fields:La id name project unique:b
google_firestore_user_creds: ~ create_time deletion_policy id project resource_identity:La !secure_password state update_time
google_folder: ~ configured_capabilities:Ls create_time deletion_policy folder_id id lifecycle_state management_project name =tags:Ms
google_folder_access_approval_settings: ~ ancestor_has_active_key_version:b deletion_policy enrolled_ancestor:b ?enrolled_services:Sa id invalid_key_version:b name notification_emails:Ss
google_folder_iam_audit_config: ~ ?audit_log_config:Sa etag id
google_folder_iam_binding: ~ ?condition:La etag id =members:Ss
google_folder_iam_member: ~ ?condition:La etag id
google_folder_iam_policy: ~ etag id
google_folder_organization_policy: ~ ?boolean_policy:La deletion_policy etag id ?list_policy:La list_policy.suggested_value ?restore_policy:La update_time version:n
google_gemini_code_repository_index: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project state terraform_labels:Ms update_time
google_gemini_code_tools_setting: ~ create_time deletion_policy effective_labels:Ms ?enabled_tool:La id =labels:Ms name project terraform_labels:Ms update_time
google_gemini_code_tools_setting_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name product project terraform_labels:Ms update_time
google_gemini_data_sharing_with_google_setting: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_gemini_data_sharing_with_google_setting_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name product project terraform_labels:Ms update_time
google_gemini_gemini_gcp_enablement_setting: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_gemini_gemini_gcp_enablement_setting_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name product project terraform_labels:Ms update_time
google_gemini_logging_setting: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_gemini_logging_setting_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name product project terraform_labels:Ms update_time
google_gemini_release_channel_setting: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_gemini_release_channel_setting_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name product project terraform_labels:Ms update_time
google_gemini_repository_group: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project ?repositories:La terraform_labels:Ms update_time
google_gemini_repository_group_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_gemini_repository_group_iam_member: ~ ?condition:La etag id location project
google_gemini_repository_group_iam_policy: ~ etag id location project
google_gke_backup_backup_channel: ~ deletion_policy destination_project_id effective_labels:Ms etag id =labels:Ms project terraform_labels:Ms uid
google_gke_backup_backup_plan: ~ ?backup_config:La backup_config.include_secrets:b backup_config.include_volume_data:b ?backup_schedule:La backup_schedule.paused:b deactivated:b deletion_policy effective_labels:Ms etag id =labels:Ms project protected_namespace_count:n protected_pod_count:n ?retention_policy:La retention_policy.backup_delete_lock_days:n retention_policy.backup_retain_days:n retention_policy.locked:b state state_reason terraform_labels:Ms uid
google_gke_backup_backup_plan_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_gke_backup_backup_plan_iam_member: ~ ?condition:La etag id location project
google_gke_backup_backup_plan_iam_policy: ~ etag id location project
google_gke_backup_restore_channel: ~ deletion_policy destination_project_id effective_labels:Ms etag id =labels:Ms project terraform_labels:Ms uid
google_gke_backup_restore_plan: ~ deletion_policy effective_labels:Ms id =labels:Ms project ?restore_config:La state state_reason terraform_labels:Ms uid
google_gke_backup_restore_plan_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_gke_backup_restore_plan_iam_member: ~ ?condition:La etag id location project
google_gke_backup_restore_plan_iam_policy: ~ etag id location project
google_gke_hub_feature: ~ create_time delete_time deletion_policy effective_labels:Ms ?fleet_default_member_config:La id =labels:Ms project resource_state:La ?spec:La state:La terraform_labels:Ms update_time
google_gke_hub_feature_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_gke_hub_feature_iam_member: ~ ?condition:La etag id location project
google_gke_hub_feature_iam_policy: ~ etag id location project
google_gke_hub_feature_membership: ~ ?configmanagement:La configmanagement.management configmanagement.version deletion_policy id ?mesh:La ?policycontroller:La policycontroller.version project
google_gke_hub_fleet: ~ create_time ?default_cluster_config:La delete_time deletion_policy id project state:La uid update_time
google_gke_hub_membership: ~ ?authority:La deletion_policy effective_labels:Ms ?endpoint:La id =labels:Ms name project terraform_labels:Ms
google_gke_hub_membership_binding: ~ create_time delete_time deletion_policy effective_labels:Ms id =labels:Ms name project state:La terraform_labels:Ms uid update_time
google_gke_hub_membership_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_gke_hub_membership_iam_member: ~ ?condition:La etag id location project
google_gke_hub_membership_iam_policy: ~ etag id location project
google_gke_hub_namespace: ~ create_time delete_time deletion_policy effective_labels:Ms id =labels:Ms name =namespace_labels:Ms project state:La terraform_labels:Ms uid update_time
google_gke_hub_scope: ~ create_time delete_time deletion_policy effective_labels:Ms id =labels:Ms name =namespace_labels:Ms project state:La terraform_labels:Ms uid update_time
google_gke_hub_scope_iam_binding: ~ ?condition:La etag id =members:Ss project
google_gke_hub_scope_iam_member: ~ ?condition:La etag id project
google_gke_hub_scope_iam_policy: ~ etag id project
google_gke_hub_scope_rbac_role_binding: ~ create_time delete_time deletion_policy effective_labels:Ms id =labels:Ms name project ?role:La state:La terraform_labels:Ms uid update_time
google_gkeonprem_bare_metal_admin_cluster: ~ =annotations:Ms ?cluster_operations:La ?control_plane:La create_time delete_time effective_annotations:Ms endpoint etag fleet:La id ?load_balancer:La local_name ?maintenance_config:La ?network_config:La ?node_access_config:La ?node_config:La project ?proxy:La reconciling:b ?security_config:La state status:La ?storage:La uid update_time validation_check:La
google_gkeonprem_bare_metal_cluster: ~ =annotations:Ms ?binary_authorization:La ?cluster_operations:La ?control_plane:La create_time delete_time deletion_policy effective_annotations:Ms endpoint etag fleet:La id ?load_balancer:La local_name ?maintenance_config:La ?network_config:La ?node_access_config:La node_access_config.login_user ?node_config:La node_config.container_runtime node_config.max_pods_per_node:n ?os_environment_config:La project ?proxy:La reconciling:b ?security_config:La state status:La ?storage:La uid update_time ?upgrade_policy:La validation_check:La
google_gkeonprem_bare_metal_node_pool: ~ =annotations:Ms create_time delete_time deletion_policy effective_annotations:Ms etag id ?node_pool_config:La node_pool_config.labels:Ms node_pool_config.operating_system project reconciling:b state status:La uid update_time
google_gkeonprem_vmware_admin_cluster: ~ ?addon_node:La annotations:Ms ?anti_affinity_groups:La ?authorization:La ?auto_repair_config:La bootstrap_cluster_membership ?control_plane_node:La create_time description effective_annotations:Ms enable_advanced_cluster:b endpoint etag fleet:La id image_type ?load_balancer:La local_name ?network_config:La ?platform_config:La platform_config.bundles:La platform_config.platform_version platform_config.status:La ?private_registry_config:La project ?proxy:La reconciling:b state status:La uid update_time ?vcenter:La
google_gkeonprem_vmware_cluster: ~ =annotations:Ms ?anti_affinity_groups:La ?authorization:La ?auto_repair_config:La ?control_plane_node:La control_plane_node.vsphere_config:La create_time ?dataplane_v2:La delete_time deletion_policy effective_annotations:Ms endpoint etag fleet:La id ?load_balancer:La local_name ?network_config:La network_config.vcenter_network project reconciling:b =skip_validations:Ls state status:La ?storage:La uid update_time ?upgrade_policy:La validation_check:La ?vcenter:La vcenter.address vcenter.ca_cert_data vcenter.cluster vcenter.datacenter vcenter.datastore vcenter.folder vcenter.resource_pool vcenter.storage_policy_name vm_tracking_enabled:b
google_gkeonprem_vmware_node_pool: ~ =annotations:Ms ?config:La config.image config.labels:Ms create_time delete_time deletion_policy effective_annotations:Ms etag id ?node_pool_autoscaling:La project reconciling:b state status:La uid update_time
google_healthcare_consent_store: ~ deletion_policy effective_labels:Ms id =labels:Ms terraform_labels:Ms
google_healthcare_consent_store_iam_binding: ~ ?condition:La etag id =members:Ss
google_healthcare_consent_store_iam_member: ~ ?condition:La etag id
google_healthcare_consent_store_iam_policy: ~ etag id
google_healthcare_dataset: ~ deletion_policy ?encryption_spec:La id project self_link time_zone
google_healthcare_dataset_iam_binding: ~ ?condition:La etag id =members:Ss
google_healthcare_dataset_iam_member: ~ ?condition:La etag id
google_healthcare_dataset_iam_policy: ~ etag id
google_healthcare_dicom_store: ~ deletion_policy effective_labels:Ms id =labels:Ms ?notification_config:La self_link terraform_labels:Ms
google_healthcare_dicom_store_iam_binding: ~ ?condition:La etag id =members:Ss
google_healthcare_dicom_store_iam_member: ~ ?condition:La etag id
google_healthcare_dicom_store_iam_policy: ~ etag id
google_healthcare_fhir_store: ~ complex_data_type_reference_parsing deletion_policy effective_labels:Ms id =labels:Ms ?notification_config:La ?notification_configs:La self_link ?stream_configs:La terraform_labels:Ms ?validation_config:La
google_healthcare_fhir_store_iam_binding: ~ ?condition:La etag id =members:Ss
google_healthcare_fhir_store_iam_member: ~ ?condition:La etag id
google_healthcare_fhir_store_iam_policy: ~ etag id
google_healthcare_hl7_v2_store: ~ deletion_policy effective_labels:Ms id =labels:Ms ?notification_config:La ?notification_configs:La ?parser_config:La self_link terraform_labels:Ms
google_healthcare_hl7_v2_store_iam_binding: ~ ?condition:La etag id =members:Ss
google_healthcare_hl7_v2_store_iam_member: ~ ?condition:La etag id
google_healthcare_hl7_v2_store_iam_policy: ~ etag id
google_healthcare_pipeline_job: ~ ?backfill_pipeline_job:La deletion_policy effective_labels:Ms id =labels:Ms ?mapping_pipeline_job:La ?reconciliation_pipeline_job:La self_link terraform_labels:Ms
google_healthcare_workspace: ~ deletion_policy effective_labels:Ms id =labels:Ms ?settings:La terraform_labels:Ms
google_hypercomputecluster_cluster: ~ ?compute_resources:Sa create_time deletion_policy effective_labels:Ms id =labels:Ms name ?network_resources:Sa network_resources.network:La ?orchestrator:La project reconciling:b ?storage_resources:Sa storage_resources.bucket:La storage_resources.filestore:La storage_resources.lustre:La terraform_labels:Ms update_time
google_iam_access_boundary_policy: ~ deletion_policy etag id ?rules:La
google_iam_deny_policy: ~ deletion_policy etag id ?rules:La
google_iam_folders_policy_binding: ~ =annotations:Ms ?condition:La create_time deletion_policy effective_annotations:Ms etag id name policy_uid ?target:La uid update_time
google_iam_oauth_client: ~ =allowed_grant_types:Ls =allowed_redirect_uris:Ls =allowed_scopes:Ls client_id deletion_policy expire_time id name project state
google_iam_oauth_client_credential: ~ !client_secret deletion_policy id name project
google_iam_organizations_policy_binding: ~ =annotations:Ms ?condition:La create_time deletion_policy effective_annotations:Ms etag id name policy_uid ?target:La uid update_time
google_iam_principal_access_boundary_policy: ~ =annotations:Ms create_time deletion_policy ?details:La details.enforcement_version effective_annotations:Ms etag id name uid update_time
google_iam_projects_policy_binding: ~ =annotations:Ms ?condition:La create_time deletion_policy effective_annotations:Ms etag id name policy_uid project ?target:La uid update_time
google_iam_workforce_pool: ~ ?access_restrictions:La deletion_policy id name state
google_iam_workforce_pool_iam_binding: ~ ?condition:La etag id location =members:Ss
google_iam_workforce_pool_iam_member: ~ ?condition:La etag id location
google_iam_workforce_pool_iam_policy: ~ etag id location
google_iam_workforce_pool_provider: ~ =attribute_mapping:Ms deletion_policy ?extended_attributes_oauth2_client:La ?extra_attributes_oauth2_client:La id name ?oidc:La ?saml:La state
google_iam_workforce_pool_provider_key: ~ deletion_policy expire_time id ?key_data:La key_data.format key_data.key key_data.not_after_time key_data.not_before_time name state
google_iam_workforce_pool_provider_scim_tenant: ~ base_uri =claim_mapping:Ms deletion_policy id name purge_time service_agent state
google_iam_workforce_pool_provider_scim_token: ~ deletion_policy id name security_token state
google_iam_workload_identity_pool: ~ ?attestation_rules:Sa deletion_policy id ?inline_certificate_issuance_config:La inline_certificate_issuance_config.key_algorithm inline_certificate_issuance_config.lifetime inline_certificate_issuance_config.rotation_window_percentage:n ?inline_trust_config:La mode name project state
google_iam_workload_identity_pool_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iam_workload_identity_pool_iam_member: ~ ?condition:La etag id project
google_iam_workload_identity_pool_iam_policy: ~ etag id project
google_iam_workload_identity_pool_managed_identity: ~ ?attestation_rules:Sa deletion_policy id name project state
google_iam_workload_identity_pool_namespace: ~ deletion_policy id name owner_service:La project state
google_iam_workload_identity_pool_provider: ~ =attribute_mapping:Ms ?aws:La deletion_policy id name ?oidc:La project ?saml:La state ?x509:La
google_iap_app_engine_service_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_app_engine_service_iam_member: ~ ?condition:La etag id project
google_iap_app_engine_service_iam_policy: ~ etag id project
google_iap_app_engine_version_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_app_engine_version_iam_member: ~ ?condition:La etag id project
google_iap_app_engine_version_iam_policy: ~ etag id project
google_iap_brand: ~ id name org_internal_only:b project
google_iap_client: ~ client_id deletion_policy id !secret
google_iap_settings: ~ ?access_settings:La ?application_settings:La deletion_policy id
google_iap_tunnel_dest_group: ~ =cidrs:Ls deletion_policy =fqdns:Ls id name project region
google_iap_tunnel_dest_group_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_iap_tunnel_dest_group_iam_member: ~ ?condition:La etag id project region
google_iap_tunnel_dest_group_iam_policy: ~ etag id project region
google_iap_tunnel_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_tunnel_iam_member: ~ ?condition:La etag id project
google_iap_tunnel_iam_policy: ~ etag id project
google_iap_tunnel_instance_iam_binding: ~ ?condition:La etag id =members:Ss project zone
google_iap_tunnel_instance_iam_member: ~ ?condition:La etag id project zone
google_iap_tunnel_instance_iam_policy: ~ etag id project zone
google_iap_web_backend_service_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_web_backend_service_iam_member: ~ ?condition:La etag id project
google_iap_web_backend_service_iam_policy: ~ etag id project
google_iap_web_cloud_run_service_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_iap_web_cloud_run_service_iam_member: ~ ?condition:La etag id location project
google_iap_web_cloud_run_service_iam_policy: ~ etag id location project
google_iap_web_forwarding_rule_service_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_web_forwarding_rule_service_iam_member: ~ ?condition:La etag id project
google_iap_web_forwarding_rule_service_iam_policy: ~ etag id project
google_iap_web_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_web_iam_member: ~ ?condition:La etag id project
google_iap_web_iam_policy: ~ etag id project
google_iap_web_region_backend_service_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_iap_web_region_backend_service_iam_member: ~ ?condition:La etag id project region
google_iap_web_region_backend_service_iam_policy: ~ etag id project region
google_iap_web_region_forwarding_rule_service_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_iap_web_region_forwarding_rule_service_iam_member: ~ ?condition:La etag id project region
google_iap_web_region_forwarding_rule_service_iam_policy: ~ etag id project region
google_iap_web_type_app_engine_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_web_type_app_engine_iam_member: ~ ?condition:La etag id project
google_iap_web_type_app_engine_iam_policy: ~ etag id project
google_iap_web_type_compute_iam_binding: ~ ?condition:La etag id =members:Ss project
google_iap_web_type_compute_iam_member: ~ ?condition:La etag id project
google_iap_web_type_compute_iam_policy: ~ etag id project
google_identity_platform_config: ~ authorized_domains:Ls ?blocking_functions:La ?client:La !client.api_key client.firebase_subdomain id ?mfa:La mfa.state ?monitoring:La ?multi_tenant:La name project ?quota:La ?sign_in:La sign_in.hash_config:La ?sms_region_config:La
google_identity_platform_default_supported_idp_config: ~ deletion_policy id name project
google_identity_platform_inbound_saml_config: ~ deletion_policy id ?idp_config:La project ?sp_config:La sp_config.sp_certificates:La
google_identity_platform_oauth_idp_config: ~ deletion_policy id project ?response_type:La
google_identity_platform_tenant: ~ ?client:La deletion_policy id name project
google_identity_platform_tenant_default_supported_idp_config: ~ deletion_policy id name project
google_identity_platform_tenant_inbound_saml_config: ~ deletion_policy id ?idp_config:La project ?sp_config:La sp_config.sp_certificates:La
google_identity_platform_tenant_oauth_idp_config: ~ deletion_policy id project
google_integration_connectors_connection: ~ ?auth_config:La ?config_variable:La connection_revision connector_version_infra_config:La connector_version_launch_stage create_time deletion_policy ?destination_config:La effective_labels:Ms ?eventing_config:La eventing_runtime_data:La id =labels:Ms ?lock_config:La ?log_config:La log_config.level ?node_config:La node_config.max_node_count:n node_config.min_node_count:n project service_account service_directory ?ssl_config:La status:La subscription_type terraform_labels:Ms update_time
google_integration_connectors_endpoint_attachment: ~ create_time deletion_policy effective_labels:Ms endpoint_ip id =labels:Ms project terraform_labels:Ms update_time
google_integration_connectors_managed_zone: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms update_time
google_integrations_auth_config: ~ certificate_id ?client_certificate:La create_time creator_email credential_type ?decrypted_credential:La deletion_policy encrypted_credential =expiry_notification_duration:Ls id last_modifier_email name project reason state update_time valid_time
google_integrations_client: ~ ?cloud_kms_config:La deletion_policy id project
google_kms_autokey_config: ~ deletion_policy etag id
google_kms_crypto_key: ~ crypto_key_backend deletion_policy destroy_scheduled_duration effective_labels:Ms id import_only:b =labels:Ms primary:La terraform_labels:Ms ?version_template:La
google_kms_crypto_key_iam_binding: ~ ?condition:La etag id =members:Ss
google_kms_crypto_key_iam_member: ~ ?condition:La etag id
google_kms_crypto_key_iam_policy: ~ etag id
google_kms_crypto_key_version: ~ algorithm attestation:La deletion_policy ?external_protection_level_options:La generate_time id name protection_level state
google_kms_ekm_connection: ~ create_time crypto_space_path etag id project ?service_resolvers:La service_resolvers.endpoint_filter
google_kms_ekm_connection_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_kms_ekm_connection_iam_member: ~ ?condition:La etag id location project
google_kms_ekm_connection_iam_policy: ~ etag id location project
google_kms_key_handle: ~ id kms_key project
google_kms_key_ring: ~ id project
google_kms_key_ring_iam_binding: ~ ?condition:La etag id =members:Ss
google_kms_key_ring_iam_member: ~ ?condition:La etag id
google_kms_key_ring_iam_policy: ~ etag id
google_kms_key_ring_import_job: ~ attestation:La deletion_policy expire_time id name public_key:La state
google_kms_project_autokey_config: ~ deletion_policy etag id project
google_kms_secret_ciphertext: ~ =!additional_authenticated_data ciphertext id =!plaintext
google_logging_billing_account_bucket_config: ~ ?cmek_settings:La cmek_settings.kms_key_version_name cmek_settings.name cmek_settings.service_account_id deletion_policy description id ?index_configs:Sa lifecycle_state name
google_logging_billing_account_exclusion: ~ id
google_logging_billing_account_sink: ~ ?bigquery_options:La deletion_policy ?exclusions:La id writer_identity
google_logging_folder_bucket_config: ~ ?cmek_settings:La cmek_settings.kms_key_version_name cmek_settings.name cmek_settings.service_account_id deletion_policy description id ?index_configs:Sa lifecycle_state name
google_logging_folder_exclusion: ~ id
google_logging_folder_settings: ~ disable_default_sink:b id kms_key_name kms_service_account_id logging_service_account_id name storage_location
google_logging_folder_sink: ~ ?bigquery_options:La deletion_policy ?exclusions:La id writer_identity
google_logging_linked_dataset: ~ ?bigquery_dataset:La bigquery_dataset.dataset_id create_time deletion_policy id lifecycle_state location name parent
google_logging_log_scope: ~ create_time deletion_policy id location parent =resource_names:Ls update_time
google_logging_log_view: ~ create_time deletion_policy id location parent update_time
google_logging_log_view_iam_binding: ~ ?condition:La etag id location =members:Ss
google_logging_log_view_iam_member: ~ ?condition:La etag id location
google_logging_log_view_iam_policy: ~ etag id location
google_logging_metric: ~ ?bucket_options:La deletion_policy id =label_extractors:Ms ?metric_descriptor:La project
google_logging_organization_bucket_config: ~ ?cmek_settings:La cmek_settings.kms_key_version_name cmek_settings.name cmek_settings.service_account_id deletion_policy description id ?index_configs:Sa lifecycle_state name
google_logging_organization_exclusion: ~ id
google_logging_organization_settings: ~ disable_default_sink:b id kms_key_name kms_service_account_id logging_service_account_id name storage_location
google_logging_organization_sink: ~ ?bigquery_options:La deletion_policy ?exclusions:La id writer_identity
google_logging_project_bucket_config: ~ ?cmek_settings:La cmek_settings.kms_key_version_name cmek_settings.name cmek_settings.service_account_id deletion_policy description id ?index_configs:Sa lifecycle_state name
google_logging_project_exclusion: ~ id project
google_logging_project_sink: ~ ?bigquery_options:La deletion_policy ?exclusions:La id project writer_identity
google_logging_saved_query: ~ create_time deletion_policy id ?logging_query:La ?ops_analytics_query:La update_time
google_looker_instance: ~ ?admin_settings:La ?controlled_egress_config:La create_time ?custom_domain:La custom_domain.state deletion_policy ?deny_maintenance_period:La egress_public_ip ?encryption_config:La encryption_config.kms_key_name_version encryption_config.kms_key_state id ingress_private_ip ingress_public_ip looker_uri looker_version ?maintenance_window:La ?oauth_config:La ?periodic_export_config:La project ?psc_config:La psc_config.looker_service_attachment_uri region update_time ?user_metadata:La
google_lustre_instance: ~ ?access_rules_options:La create_time deletion_policy ?dynamic_tier_options:La effective_labels:Ms id =labels:Ms ?maintenance_policy:La mount_point name project state state_reason terraform_labels:Ms uid upcoming_maintenance_schedule:La update_time
google_managed_kafka_acl: ~ ?acl_entries:Sa deletion_policy etag id name pattern_type project resource_name resource_type
google_managed_kafka_cluster: ~ ?broker_capacity_config:La ?capacity_config:La create_time deletion_policy effective_labels:Ms ?gcp_config:La id =labels:Ms name project ?rebalance_config:La state terraform_labels:Ms ?tls_config:La update_time
google_managed_kafka_connect_cluster: ~ ?capacity_config:La create_time deletion_policy effective_labels:Ms ?gcp_config:La id =labels:Ms name project state terraform_labels:Ms update_time
google_managed_kafka_connector: ~ =configs:Ms deletion_policy id name project state ?task_restart_policy:La
google_managed_kafka_topic: ~ =configs:Ms deletion_policy id name project
google_memcache_instance: ~ authorized_network create_time deletion_policy discovery_endpoint display_name effective_labels:Ms id =labels:Ms ?maintenance_policy:La maintenance_policy.create_time maintenance_policy.update_time maintenance_schedule:La memcache_full_version memcache_nodes:La ?memcache_parameters:La memcache_parameters.id ?node_config:La project region =reserved_ip_range_id:Ls terraform_labels:Ms zones:Ss
google_memorystore_instance: ~ authorization_mode ?automated_backup_config:La available_maintenance_versions:Ls backup_collection create_time ?cross_instance_replication_config:La cross_instance_replication_config.membership:La cross_instance_replication_config.update_time deletion_policy ?desired_auto_created_endpoints:La ?desired_psc_auto_connections:La discovery_endpoints:La effective_labels:Ms effective_maintenance_version endpoints:La =engine_configs:Ms engine_version ?gcs_source:La id =labels:Ms ?maintenance_policy:La maintenance_policy.create_time maintenance_policy.update_time maintenance_schedule:La ?managed_backup_source:La managed_server_ca:La mode name node_config:La node_type ?persistence_config:La persistence_config.mode project psc_attachment_details:La psc_auto_connections:La replica_count:n server_ca_mode state state_info:La terraform_labels:Ms transit_encryption_mode uid update_time ?zone_distribution_config:La zone_distribution_config.mode
google_memorystore_instance_desired_user_created_endpoints: ~ deletion_policy ?desired_user_created_endpoints:La id project
google_migration_center_group: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms update_time
google_migration_center_preference_set: ~ create_time deletion_policy id name project update_time ?virtual_machine_preferences:La
google_ml_engine_model: ~ ?default_version:La deletion_policy effective_labels:Ms id =labels:Ms project =regions:Ls terraform_labels:Ms
google_model_armor_floorsetting: ~ ?ai_platform_floor_setting:La create_time ?filter_config:La ?floor_setting_metadata:La ?google_mcp_server_floor_setting:La id =integrated_services:Ls name update_time
google_model_armor_template: ~ create_time deletion_policy effective_labels:Ms ?filter_config:La id =labels:Ms name project ?template_metadata:La terraform_labels:Ms update_time
google_monitoring_alert_policy: ~ ?alert_strategy:La ?conditions:La conditions.name creation_record:La deletion_policy ?documentation:La id name =notification_channels:Ls project =user_labels:Ms
google_monitoring_custom_service: ~ deletion_policy id name project service_id ?telemetry:La =user_labels:Ms
google_monitoring_dashboard: ~ deletion_policy id project
google_monitoring_group: ~ deletion_policy id name project
google_monitoring_metric_descriptor: ~ deletion_policy id ?labels:Sa ?metadata:La monitored_resource_types:Ss name project
google_monitoring_monitored_project: ~ create_time deletion_policy id
google_monitoring_notification_channel: ~ deletion_policy id =labels:Ms name project ?sensitive_labels:La =!sensitive_labels.auth_token =!sensitive_labels.password =!sensitive_labels.service_key =user_labels:Ms verification_status
google_monitoring_service: ~ ?basic_service:La deletion_policy id name project telemetry:La =user_labels:Ms
google_monitoring_slo: ~ ?basic_sli:La deletion_policy id name project ?request_based_sli:La slo_id =user_labels:Ms ?windows_based_sli:La
google_monitoring_uptime_check_config: ~ checker_type ?content_matchers:La deletion_policy ?http_check:La http_check.headers:Ms http_check.port:n id ?monitored_resource:La name project ?resource_group:La =selected_regions:Ls ?synthetic_monitor:La ?tcp_check:La uptime_check_id =user_labels:Ms
google_netapp_active_directory: ~ =administrators:Ls =backup_operators:Ls create_time deletion_policy effective_labels:Ms id =labels:Ms organizational_unit =!password project =security_operators:Ls state state_details terraform_labels:Ms
google_netapp_backup: ~ backup_region backup_type chain_storage_bytes create_time deletion_policy effective_labels:Ms id =labels:Ms project state terraform_labels:Ms volume_region volume_usage_bytes
google_netapp_backup_policy: ~ assigned_volume_count:n create_time deletion_policy effective_labels:Ms id =labels:Ms project state terraform_labels:Ms
google_netapp_backup_vault: ~ ?backup_retention_policy:La backup_vault_type backups_crypto_key_version create_time deletion_policy destination_backup_vault effective_labels:Ms encryption_state id =labels:Ms project source_backup_vault source_region state terraform_labels:Ms
google_netapp_host_group: ~ create_time deletion_policy effective_labels:Ms =hosts:Ls id =labels:Ms project state terraform_labels:Ms
google_netapp_kmsconfig: ~ deletion_policy effective_labels:Ms id instructions =labels:Ms project service_account terraform_labels:Ms
google_netapp_storage_pool: ~ available_throughput_mibps:n cold_tier_size_used_gib custom_performance_enabled:b deletion_policy effective_labels:Ms encryption_type hot_tier_size_used_gib id =labels:Ms mode project qos_type scale_type terraform_labels:Ms total_iops total_throughput_mibps type volume_capacity_gib volume_count:n zone
google_netapp_volume: ~ active_directory ?backup_config:La ?block_devices:La block_devices.host_groups:Ls block_devices.identifier block_devices.name block_devices.size_gib:n ?cache_parameters:La cache_parameters.cache_state cache_parameters.command cache_parameters.passphrase cache_parameters.peering_command_expiry_time cache_parameters.state_details cold_tier_size_gib create_time deletion_policy effective_labels:Ms encryption_type ?export_policy:La has_replication:b hot_tier_size_used_gib ?hybrid_replication_parameters:La id kms_config =labels:Ms ?large_capacity_config:La ldap_enabled:b mount_options:La network project =protocols:Ls psa_range replica_zone ?restore_parameters:La =restricted_actions:Ls security_style service_level smb_settings:Ls ?snapshot_policy:La state state_details terraform_labels:Ms throughput_mibps:n ?tiering_policy:La unix_permissions used_gib zone
google_netapp_volume_quota_rule: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project state state_details terraform_labels:Ms
google_netapp_volume_replication: ~ create_time deletion_policy destination_volume ?destination_volume_parameters:La destination_volume_parameters.share_name destination_volume_parameters.volume_id effective_labels:Ms healthy:b hybrid_peering_details:La hybrid_replication_type hybrid_replication_user_commands:La id =labels:Ms mirror_state project role source_volume state state_details terraform_labels:Ms transfer_stats:La
google_netapp_volume_snapshot: ~ deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms used_bytes:n
google_network_connectivity_destination: ~ create_time deletion_policy effective_labels:Ms ?endpoints:Sa endpoints.state endpoints.update_time etag id =labels:Ms project state_timeline:La terraform_labels:Ms uid update_time
google_network_connectivity_group: ~ ?auto_accept:La create_time deletion_policy effective_labels:Ms id =labels:Ms project route_table state terraform_labels:Ms uid update_time
google_network_connectivity_hub: ~ create_time deletion_policy effective_labels:Ms export_psc:b id =labels:Ms name policy_mode preset_topology project routing_vpcs:La state terraform_labels:Ms unique_id update_time
google_network_connectivity_hub_iam_binding: ~ ?condition:La etag id =members:Ss project
google_network_connectivity_hub_iam_member: ~ ?condition:La etag id project
google_network_connectivity_hub_iam_policy: ~ etag id project
google_network_connectivity_internal_range: ~ ?allocation_options:La deletion_policy effective_labels:Ms =exclude_cidr_ranges:Ls id ip_cidr_range =labels:Ms ?migration:La =overlaps:Ls project =target_cidr_range:Ls terraform_labels:Ms users:Ls
google_network_connectivity_multicloud_data_transfer_config: ~ create_time deletion_policy destinations_active_count:n destinations_count:n effective_labels:Ms etag id =labels:Ms project ?services:Sa services.states:La terraform_labels:Ms uid update_time
google_network_connectivity_policy_based_route: ~ create_time deletion_policy effective_labels:Ms ?filter:La id ?interconnect_attachment:La kind =labels:Ms project terraform_labels:Ms update_time ?virtual_machine:La warnings:La
google_network_connectivity_regional_endpoint: ~ address create_time deletion_policy effective_labels:Ms id =labels:Ms network project psc_forwarding_rule subnetwork terraform_labels:Ms update_time
google_network_connectivity_service_connection_policy: ~ create_time deletion_policy effective_labels:Ms etag id infrastructure =labels:Ms project ?psc_config:La psc_config.producer_instance_location psc_connections:La terraform_labels:Ms update_time
google_network_connectivity_spoke: ~ create_time deletion_policy effective_labels:Ms group id =labels:Ms ?linked_interconnect_attachments:La ?linked_producer_vpc_network:La linked_producer_vpc_network.producer_network ?linked_router_appliance_instances:La ?linked_vpc_network:La ?linked_vpn_tunnels:La project reasons:La state terraform_labels:Ms unique_id update_time
google_network_management_connectivity_test: ~ deletion_policy ?destination:La effective_labels:Ms id =labels:Ms project =related_projects:Ls ?source:La terraform_labels:Ms
google_network_management_organization_vpc_flow_logs_config: ~ aggregation_interval create_time cross_project_metadata deletion_policy effective_labels:Ms flow_sampling:n id =labels:Ms metadata =metadata_fields:Ls name state terraform_labels:Ms update_time
google_network_management_vpc_flow_logs_config: ~ aggregation_interval create_time deletion_policy effective_labels:Ms flow_sampling:n id =labels:Ms metadata =metadata_fields:Ls name project state target_resource_state terraform_labels:Ms update_time
google_network_security_address_group: ~ create_time deletion_policy effective_labels:Ms id =items:Ls =labels:Ms terraform_labels:Ms update_time
google_network_security_address_group_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_network_security_address_group_iam_member: ~ ?condition:La etag id location project
google_network_security_address_group_iam_policy: ~ etag id location project
google_network_security_authz_policy: ~ create_time ?custom_provider:La deletion_policy effective_labels:Ms ?http_rules:La id =labels:Ms policy_profile project ?target:La terraform_labels:Ms update_time
google_network_security_backend_authentication_config: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms update_time
google_network_security_client_tls_policy: ~ ?client_certificate:La create_time deletion_policy effective_labels:Ms id =labels:Ms project ?server_validation_ca:La terraform_labels:Ms update_time
google_network_security_dns_threat_detector: ~ create_time deletion_policy effective_labels:Ms =excluded_networks:Ls id =labels:Ms project terraform_labels:Ms update_time
google_network_security_firewall_endpoint: ~ associated_networks:Ls billing_project_id create_time deletion_policy effective_labels:Ms ?endpoint_settings:La id =labels:Ms reconciling:b self_link state terraform_labels:Ms update_time
google_network_security_firewall_endpoint_association: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms reconciling:b self_link state terraform_labels:Ms update_time
google_network_security_gateway_security_policy: ~ create_time deletion_policy id project self_link update_time
google_network_security_gateway_security_policy_rule: ~ create_time deletion_policy id project self_link update_time
google_network_security_intercept_deployment: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project reconciling:b state terraform_labels:Ms update_time
google_network_security_intercept_deployment_group: ~ connected_endpoint_groups:La create_time deletion_policy effective_labels:Ms id =labels:Ms locations:Sa name project reconciling:b state terraform_labels:Ms update_time
google_network_security_intercept_endpoint_group: ~ associations:Sa connected_deployment_group:La create_time deletion_policy effective_labels:Ms id =labels:Ms name project reconciling:b state terraform_labels:Ms update_time
google_network_security_intercept_endpoint_group_association: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms locations:Sa locations_details:La name project reconciling:b state terraform_labels:Ms update_time
google_network_security_mirroring_deployment: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project reconciling:b state terraform_labels:Ms update_time
google_network_security_mirroring_deployment_group: ~ connected_endpoint_groups:La create_time deletion_policy effective_labels:Ms id =labels:Ms locations:Sa name project reconciling:b state terraform_labels:Ms update_time
google_network_security_mirroring_endpoint: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project reconciling:b state terraform_labels:Ms update_time
google_network_security_mirroring_endpoint_group: ~ associations:Sa connected_deployment_groups:Sa create_time deletion_policy effective_labels:Ms id =labels:Ms =mirroring_deployment_groups:Ls name project reconciling:b state terraform_labels:Ms update_time
google_network_security_mirroring_endpoint_group_association: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms locations:Sa locations_details:La name project reconciling:b state terraform_labels:Ms update_time
google_network_security_security_profile: ~ create_time ?custom_intercept_profile:La ?custom_mirroring_profile:La custom_mirroring_profile.mirroring_endpoint_group_type deletion_policy effective_labels:Ms etag id =labels:Ms self_link terraform_labels:Ms ?threat_prevention_profile:La update_time ?url_filtering_profile:La
google_network_security_security_profile_group: ~ create_time deletion_policy effective_labels:Ms etag id =labels:Ms terraform_labels:Ms update_time
google_network_security_server_tls_policy: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms ?mtls_policy:La project ?server_certificate:La terraform_labels:Ms update_time
google_network_security_tls_inspection_policy: ~ create_time =custom_tls_features:Ls deletion_policy id project update_time
google_network_security_url_lists: ~ create_time deletion_policy id project update_time =values:Ls
google_network_services_authz_extension: ~ create_time deletion_policy effective_labels:Ms fail_open:b =forward_headers:Ls id =labels:Ms =metadata:Ms project terraform_labels:Ms update_time wire_format
google_network_services_edge_cache_keyset: ~ deletion_policy effective_labels:Ms id =labels:Ms project ?public_key:La =!public_key.value terraform_labels:Ms ?validation_shared_keys:La
google_network_services_edge_cache_origin: ~ ?aws_v4_authentication:La deletion_policy effective_labels:Ms ?flex_shielding:La id =labels:Ms ?origin_override_action:La ?origin_redirect:La port:n project protocol retry_conditions:Ls terraform_labels:Ms ?timeout:La
google_network_services_edge_cache_service: ~ deletion_policy disable_quic:b =edge_ssl_certificates:Ls effective_labels:Ms id ipv4_addresses:Ls ipv6_addresses:Ls =labels:Ms ?log_config:La log_config.enable:b project require_tls:b ?routing:La terraform_labels:Ms
google_network_services_endpoint_policy: ~ create_time deletion_policy effective_labels:Ms ?endpoint_matcher:La id =labels:Ms project terraform_labels:Ms ?traffic_port_selector:La update_time
google_network_services_gateway: ~ addresses:Ls =certificate_urls:Ls create_time deletion_policy effective_labels:Ms id =labels:Ms =ports:Ln project self_link terraform_labels:Ms update_time
google_network_services_grpc_route: ~ create_time deletion_policy effective_labels:Ms =gateways:Ls =hostnames:Ls id =labels:Ms =meshes:Ls project ?rules:La self_link terraform_labels:Ms update_time
google_network_services_http_route: ~ create_time deletion_policy effective_labels:Ms =gateways:Ls =hostnames:Ls id =labels:Ms =meshes:Ls project ?rules:La self_link terraform_labels:Ms update_time
google_network_services_lb_edge_extension: ~ deletion_policy effective_labels:Ms ?extension_chains:La =forwarding_rules:Ls id =labels:Ms project terraform_labels:Ms
google_network_services_lb_route_extension: ~ deletion_policy effective_labels:Ms ?extension_chains:La =forwarding_rules:Ls id =labels:Ms project terraform_labels:Ms
google_network_services_lb_traffic_extension: ~ deletion_policy effective_labels:Ms ?extension_chains:La =forwarding_rules:Ls id =labels:Ms project terraform_labels:Ms
google_network_services_mesh: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project self_link terraform_labels:Ms update_time
google_network_services_multicast_consumer_association: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name placement_policy project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_domain: ~ ?connection_config:La create_time deletion_policy effective_labels:Ms id =labels:Ms name project state:La terraform_labels:Ms ?ull_multicast_domain:La unique_id update_time
google_network_services_multicast_domain_activation: ~ admin_network create_time deletion_policy disable_placement_policy:b effective_labels:Ms id =labels:Ms name project state:La terraform_labels:Ms ?traffic_spec:La traffic_spec.aggr_egress_pps traffic_spec.aggr_ingress_pps traffic_spec.avg_packet_size:n traffic_spec.max_per_group_ingress_pps traffic_spec.max_per_group_subscribers unique_id update_time
google_network_services_multicast_domain_group: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms multicast_domains:Ls name project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_group_consumer_activation: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms ?log_config:La name project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_group_producer_activation: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_group_range: ~ =consumer_accept_list:Ls create_time deletion_policy effective_labels:Ms id ip_cidr_range =labels:Ms ?log_config:La name project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_group_range_activation: ~ create_time deletion_policy effective_labels:Ms id ip_cidr_range =labels:Ms ?log_config:La multicast_group_consumer_activations:Ls name project state:La terraform_labels:Ms unique_id update_time
google_network_services_multicast_producer_association: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project state:La terraform_labels:Ms unique_id update_time
google_network_services_service_binding: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms update_time
google_network_services_tcp_route: ~ create_time deletion_policy effective_labels:Ms =gateways:Ls id =labels:Ms =meshes:Ls project ?rules:La self_link terraform_labels:Ms update_time
google_network_services_tls_route: ~ create_time deletion_policy =gateways:Ls id =meshes:Ls project ?rules:La self_link =target_proxies:Ls update_time
google_network_services_wasm_plugin: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms ?log_config:La log_config.min_log_level log_config.sample_rate:n project terraform_labels:Ms update_time used_by:La ?versions:Sa versions.create_time versions.image_digest versions.plugin_config_digest versions.update_time
google_notebooks_environment: ~ ?container_image:La create_time deletion_policy id project ?vm_image:La
google_notebooks_instance: ~ ?accelerator_config:La ?container_image:La create_time deletion_policy disk_encryption effective_labels:Ms id =instance_owners:Ls =labels:Ms =metadata:Ms network project proxy_uri ?reservation_affinity:La service_account service_account_scopes:Ls ?shielded_instance_config:La state subnet tags:Ls terraform_labels:Ms update_time ?vm_image:La
google_notebooks_instance_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_notebooks_instance_iam_member: ~ ?condition:La etag id location project
google_notebooks_instance_iam_policy: ~ etag id location project
google_notebooks_runtime: ~ ?access_config:La access_config.proxy_uri deletion_policy effective_labels:Ms health_state id =labels:Ms metrics:La project ?software_config:La software_config.upgradeable:b state terraform_labels:Ms ?virtual_machine:La virtual_machine.instance_id virtual_machine.instance_name
google_notebooks_runtime_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_notebooks_runtime_iam_member: ~ ?condition:La etag id location project
google_notebooks_runtime_iam_policy: ~ etag id location project
google_observability_trace_scope: ~ create_time deletion_policy id name project =resource_names:Ls update_time
google_oracle_database_autonomous_database: ~ create_time database deletion_policy disaster_recovery_supported_locations:Ls display_name effective_labels:Ms entitlement_id id =labels:Ms name odb_network odb_subnet peer_autonomous_databases:Ls project ?properties:La properties.actual_used_data_storage_size_tb:n properties.allocated_storage_size_tb:n properties.apex_details:La properties.are_primary_allowlisted_ips_used:b properties.autonomous_container_database_id properties.available_upgrade_versions:Ls properties.backup_retention_period_days:n properties.compute_count:n properties.connection_strings:La properties.connection_urls:La properties.cpu_core_count:n properties.data_safe_state properties.data_storage_size_gb:n properties.data_storage_size_tb:n properties.database_management_state properties.failed_data_recovery_duration properties.is_local_data_guard_enabled:b properties.is_storage_auto_scaling_enabled:b properties.lifecycle_details properties.local_adg_auto_failover_max_data_loss_limit:n properties.local_disaster_recovery_type properties.local_standby_db:La properties.maintenance_begin_time properties.maintenance_end_time properties.maintenance_schedule_type properties.memory_per_oracle_compute_unit_gbs:n properties.memory_table_gbs:n properties.next_long_term_backup_time properties.oci_url properties.ocid properties.open_mode properties.operations_insights_state properties.peer_db_ids:Ls properties.permission_level properties.private_endpoint properties.private_endpoint_ip properties.private_endpoint_label properties.refreshable_mode properties.refreshable_state properties.role properties.scheduled_operation_details:La properties.sql_web_developer_url properties.state properties.supported_clone_regions:Ls properties.total_auto_backup_storage_size_gbs:n properties.used_data_storage_size_tbs:n ?source_config:La terraform_labels:Ms
google_oracle_database_cloud_exadata_infrastructure: ~ create_time deletion_policy effective_labels:Ms entitlement_id gcp_oracle_zone id =labels:Ms name project ?properties:La properties.activated_storage_count:n properties.additional_storage_count:n properties.available_storage_size_gb:n properties.cpu_count:n properties.data_storage_size_tb:n properties.db_node_storage_size_gb:n properties.db_server_version properties.max_cpu_count:n properties.max_data_storage_tb:n properties.max_db_node_storage_size_gb:n properties.max_memory_gb:n properties.memory_size_gb:n properties.monthly_db_server_version properties.monthly_storage_server_version properties.next_maintenance_run_id properties.next_maintenance_run_time properties.next_security_maintenance_run_time properties.oci_url properties.ocid properties.state properties.storage_server_version properties.total_storage_size_gb:n terraform_labels:Ms
google_oracle_database_cloud_vm_cluster: ~ backup_odb_subnet create_time deletion_policy effective_labels:Ms gcp_oracle_zone id =labels:Ms name odb_network odb_subnet project ?properties:La properties.cluster_name properties.compartment_id properties.data_storage_size_tb:n properties.db_node_storage_size_gb:n properties.db_server_ocids:Ls properties.disk_redundancy properties.dns_listener_ip properties.domain properties.hostname properties.memory_size_gb:n properties.node_count:n properties.oci_url properties.ocid properties.ocpu_count:n properties.scan_dns properties.scan_dns_record_id properties.scan_ip_ids:Ls properties.scan_listener_port_tcp:n properties.scan_listener_port_tcp_ssl:n properties.shape properties.sparse_diskgroup_enabled:b properties.state properties.storage_size_gb:n properties.system_version terraform_labels:Ms
google_oracle_database_db_system: ~ create_time deletion_policy effective_labels:Ms entitlement_id gcp_oracle_zone id =labels:Ms name oci_url project ?properties:La properties.compute_model properties.data_storage_size_gb:n properties.domain properties.hostname properties.lifecycle_state properties.memory_size_gb:n properties.node_count:n properties.ocid properties.private_ip properties.reco_storage_size_gb:n terraform_labels:Ms
google_oracle_database_exadb_vm_cluster: ~ create_time deletion_policy effective_labels:Ms entitlement_id gcp_oracle_zone id =labels:Ms name project ?properties:La properties.additional_ecpu_count_per_node:n properties.cluster_name properties.gi_version properties.hostname properties.license_model properties.lifecycle_state properties.memory_size_gb:n properties.oci_uri properties.scan_listener_port_tcp:n terraform_labels:Ms
google_oracle_database_exascale_db_storage_vault: ~ create_time deletion_policy effective_labels:Ms entitlement_id gcp_oracle_zone id =labels:Ms name project ?properties:La properties.additional_flash_cache_percent:n properties.attached_shape_attributes:Ls properties.available_shape_attributes:Ls properties.oci_uri properties.ocid properties.state properties.vm_cluster_count:n properties.vm_cluster_ids:Ls terraform_labels:Ms
google_oracle_database_odb_network: ~ create_time deletion_policy effective_labels:Ms entitlement_id gcp_oracle_zone id =labels:Ms name project state terraform_labels:Ms
google_oracle_database_odb_subnet: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name project state terraform_labels:Ms
google_org_policy_custom_constraint: ~ deletion_policy id =method_types:Ls =resource_types:Ls update_time
google_org_policy_policy: ~ deletion_policy ?dry_run_spec:La dry_run_spec.etag dry_run_spec.update_time etag id ?spec:La spec.etag spec.update_time
google_organization_access_approval_settings: ~ ancestor_has_active_key_version:b deletion_policy enrolled_ancestor:b ?enrolled_services:Sa id invalid_key_version:b name notification_emails:Ss
google_organization_iam_audit_config: ~ ?audit_log_config:Sa etag id
google_organization_iam_binding: ~ ?condition:La etag id =members:Ss
google_organization_iam_custom_role: ~ deleted:b deletion_policy id name =permissions:Ss
google_organization_iam_member: ~ ?condition:La etag id
google_organization_iam_policy: ~ etag id
google_organization_policy: ~ ?boolean_policy:La deletion_policy etag id ?list_policy:La list_policy.suggested_value ?restore_policy:La update_time version:n
google_os_config_os_policy_assignment: ~ baseline:b deleted:b deletion_policy etag id ?instance_filter:La ?os_policies:La project reconciling:b revision_create_time revision_id ?rollout:La rollout_state uid
google_os_config_patch_deployment: ~ create_time deletion_policy id ?instance_filter:La last_execute_time name ?one_time_schedule:La ?patch_config:La project ?recurring_schedule:La recurring_schedule.last_execute_time recurring_schedule.next_execute_time ?rollout:La update_time
google_os_config_v2_policy_orchestrator: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name ?orchestrated_resource:La ?orchestration_scope:La orchestration_state:La project reconciling:b terraform_labels:Ms update_time
google_os_config_v2_policy_orchestrator_for_folder: ~ create_time deletion_policy effective_labels:Ms etag id =labels:Ms name ?orchestrated_resource:La ?orchestration_scope:La orchestration_state:La reconciling:b terraform_labels:Ms update_time
google_os_config_v2_policy_orchestrator_for_organization: ~ create_time deletion_policy effective_labels:Ms etag id =labels:Ms name ?orchestrated_resource:La ?orchestration_scope:La orchestration_state:La reconciling:b terraform_labels:Ms update_time
google_os_login_ssh_public_key: ~ deletion_policy fingerprint id
google_parallelstore_instance: ~ access_points:Ls create_time daos_version deletion_policy effective_labels:Ms effective_reserved_ip_range id =labels:Ms name project state terraform_labels:Ms update_time
google_parameter_manager_parameter: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name policy_member:La project terraform_labels:Ms update_time
google_parameter_manager_parameter_version: ~ create_time deletion_policy id kms_key_version name =!parameter_data update_time
google_parameter_manager_regional_parameter: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms name policy_member:La project terraform_labels:Ms update_time
google_parameter_manager_regional_parameter_version: ~ create_time deletion_policy id kms_key_version location name =!parameter_data update_time
google_privateca_ca_pool: ~ deletion_policy effective_labels:Ms ?encryption_spec:La id ?issuance_policy:La =labels:Ms project ?publishing_options:La terraform_labels:Ms
google_privateca_ca_pool_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_privateca_ca_pool_iam_member: ~ ?condition:La etag id location project
google_privateca_ca_pool_iam_policy: ~ etag id location project
google_privateca_certificate: ~ certificate_description:La ?config:La create_time deletion_policy effective_labels:Ms id issuer_certificate_authority =labels:Ms pem_certificate pem_certificate_chain:Ls project revocation_details:La terraform_labels:Ms update_time
google_privateca_certificate_authority: ~ access_urls:La ?config:La create_time deletion_policy effective_labels:Ms id ?key_spec:La =labels:Ms name pem_ca_certificates:Ls project state ?subordinate_config:La terraform_labels:Ms update_time ?user_defined_access_urls:La
google_privateca_certificate_template: ~ create_time deletion_policy effective_labels:Ms id ?identity_constraints:La =labels:Ms ?passthrough_extensions:La ?predefined_values:La project terraform_labels:Ms update_time
google_privateca_certificate_template_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_privateca_certificate_template_iam_member: ~ ?condition:La etag id location project
google_privateca_certificate_template_iam_policy: ~ etag id location project
google_privileged_access_manager_entitlement: ~ ?additional_notification_targets:La ?approval_workflow:La create_time deletion_policy ?eligible_users:La etag id name ?privileged_access:La ?requester_justification_config:La state update_time
google_project: ~ deletion_policy effective_labels:Ms id =labels:Ms number =tags:Ms terraform_labels:Ms
google_project_access_approval_settings: ~ ancestor_has_active_key_version:b deletion_policy enrolled_ancestor:b ?enrolled_services:Sa id invalid_key_version:b name notification_emails:Ss
google_project_default_service_accounts: ~ id service_accounts:Ms
google_project_iam_audit_config: ~ ?audit_log_config:Sa etag id
google_project_iam_binding: ~ ?condition:La etag id =members:Ss
google_project_iam_custom_role: ~ deleted:b deletion_policy id name =permissions:Ss project
google_project_iam_member: ~ ?condition:La etag id
google_project_iam_member_remove: ~ id
google_project_iam_policy: ~ etag id
google_project_organization_policy: ~ ?boolean_policy:La deletion_policy etag id ?list_policy:La list_policy.suggested_value ?restore_policy:La update_time version:n
google_project_service: ~ deletion_policy id project
google_project_usage_export_bucket: ~ deletion_policy id project
google_public_ca_external_account_key: ~ !b64_mac_key !b64url_mac_key id !key_id !mac_key name project
google_pubsub_lite_reservation: ~ deletion_policy id project
google_pubsub_lite_subscription: ~ deletion_policy ?delivery_config:La id project
google_pubsub_lite_topic: ~ deletion_policy id ?partition_config:La project ?reservation_config:La ?retention_config:La
google_pubsub_schema: ~ deletion_policy id project
google_pubsub_schema_iam_binding: ~ ?condition:La etag id =members:Ss project
google_pubsub_schema_iam_member: ~ ?condition:La etag id project
google_pubsub_schema_iam_policy: ~ etag id project
google_pubsub_subscription: ~ ack_deadline_seconds:n ?bigquery_config:La ?cloud_storage_config:La cloud_storage_config.state ?dead_letter_policy:La deletion_policy effective_labels:Ms ?expiration_policy:La id =labels:Ms ?message_transforms:La project ?push_config:La ?retry_policy:La retry_policy.maximum_backoff retry_policy.minimum_backoff =tags:Ms terraform_labels:Ms
google_pubsub_subscription_iam_binding: ~ ?condition:La etag id =members:Ss project
google_pubsub_subscription_iam_member: ~ ?condition:La etag id project
google_pubsub_subscription_iam_policy: ~ etag id project
google_pubsub_topic: ~ deletion_policy effective_labels:Ms id ?ingestion_data_source_settings:La =labels:Ms ?message_storage_policy:La ?message_transforms:La project ?schema_settings:La =tags:Ms terraform_labels:Ms
google_pubsub_topic_iam_binding: ~ ?condition:La etag id =members:Ss project
google_pubsub_topic_iam_member: ~ ?condition:La etag id project
google_pubsub_topic_iam_policy: ~ etag id project
google_recaptcha_enterprise_key: ~ ?android_settings:La create_time deletion_policy effective_labels:Ms id ?ios_settings:La =labels:Ms name project terraform_labels:Ms ?testing_options:La testing_options.testing_challenge ?waf_settings:La ?web_settings:La web_settings.challenge_security_preference
google_redis_cluster: ~ ?automated_backup_config:La available_maintenance_versions:Ls backup_collection create_time ?cross_cluster_replication_config:La cross_cluster_replication_config.membership:La cross_cluster_replication_config.update_time deletion_policy discovery_endpoints:La effective_labels:Ms effective_maintenance_version ?gcs_source:La id =labels:Ms ?maintenance_policy:La maintenance_policy.create_time maintenance_policy.update_time maintenance_schedule:La ?managed_backup_source:La managed_server_ca:La name node_type ?persistence_config:La persistence_config.mode precise_size_gb:n project ?psc_configs:La psc_connections:La psc_service_attachments:La =redis_configs:Ms region server_ca_mode size_gb:n state state_info:La terraform_labels:Ms uid ?zone_distribution_config:La zone_distribution_config.mode
google_redis_cluster_user_created_connections: ~ ?cluster_endpoints:La deletion_policy id project
google_redis_instance: ~ alternative_location_id !auth_string authorized_network create_time current_location_id deletion_policy effective_labels:Ms effective_reserved_ip_range host id =labels:Ms location_id ?maintenance_policy:La maintenance_policy.create_time maintenance_policy.update_time maintenance_schedule:La maintenance_version nodes:La ?persistence_config:La persistence_config.persistence_mode persistence_config.rdb_next_snapshot_time persistence_config.rdb_snapshot_start_time persistence_iam_identity port:n project read_endpoint read_endpoint_port:n read_replicas_mode =redis_configs:Ms redis_version region replica_count:n reserved_ip_range secondary_ip_range server_ca_certs:La terraform_labels:Ms
google_resource_manager_capability: ~ id
google_resource_manager_lien: ~ create_time deletion_policy id name =restrictions:Ls
google_scc_event_threat_detection_custom_module: ~ deletion_policy id last_editor name update_time
google_scc_folder_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name update_time
google_scc_folder_notification_config: ~ deletion_policy id name service_account ?streaming_config:La
google_scc_folder_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor name principal update_time
google_scc_management_folder_security_health_analytics_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name update_time
google_scc_management_organization_event_threat_detection_custom_module: ~ deletion_policy id last_editor name update_time
google_scc_management_organization_security_health_analytics_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name update_time
google_scc_management_project_security_health_analytics_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name project update_time
google_scc_mute_config: ~ create_time deletion_policy id most_recent_editor name update_time
google_scc_notification_config: ~ deletion_policy id name service_account ?streaming_config:La
google_scc_organization_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name update_time
google_scc_organization_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor name principal update_time
google_scc_project_custom_module: ~ ancestor_module ?custom_config:La deletion_policy id last_editor name project update_time
google_scc_project_notification_config: ~ deletion_policy id name project service_account ?streaming_config:La
google_scc_project_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor name principal project update_time
google_scc_source: ~ id name
google_scc_source_iam_binding: ~ ?condition:La etag id =members:Ss
google_scc_source_iam_member: ~ ?condition:La etag id
google_scc_source_iam_policy: ~ etag id
google_scc_v2_folder_mute_config: ~ create_time deletion_policy id most_recent_editor name update_time
google_scc_v2_folder_notification_config: ~ deletion_policy id name service_account ?streaming_config:La
google_scc_v2_folder_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor name principal update_time
google_scc_v2_organization_mute_config: ~ create_time deletion_policy id most_recent_editor name update_time
google_scc_v2_organization_notification_config: ~ deletion_policy id name service_account ?streaming_config:La
google_scc_v2_organization_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor principal update_time
google_scc_v2_organization_scc_big_query_exports: ~ create_time deletion_policy id most_recent_editor principal update_time
google_scc_v2_organization_source: ~ id name
google_scc_v2_organization_source_iam_binding: ~ ?condition:La etag id =members:Ss
google_scc_v2_organization_source_iam_member: ~ ?condition:La etag id
google_scc_v2_organization_source_iam_policy: ~ etag id
google_scc_v2_project_mute_config: ~ create_time deletion_policy id most_recent_editor name project update_time
google_scc_v2_project_notification_config: ~ deletion_policy id name project service_account ?streaming_config:La
google_scc_v2_project_scc_big_query_export: ~ create_time deletion_policy id most_recent_editor name principal project update_time
google_secret_manager_regional_secret: ~ =annotations:Ms create_time ?customer_managed_encryption:La deletion_policy effective_annotations:Ms effective_labels:Ms expire_time id =labels:Ms name project ?rotation:La =tags:Ms terraform_labels:Ms ?topics:La =version_aliases:Ms
google_secret_manager_regional_secret_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_secret_manager_regional_secret_iam_member: ~ ?condition:La etag id location project
google_secret_manager_regional_secret_iam_policy: ~ etag id location project
google_secret_manager_regional_secret_version: ~ create_time customer_managed_encryption:La deletion_policy destroy_time id location name =!secret_data version
google_secret_manager_secret: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms expire_time id =labels:Ms name project ?replication:La ?rotation:La =tags:Ms terraform_labels:Ms ?topics:La =version_aliases:Ms
google_secret_manager_secret_iam_binding: ~ ?condition:La etag id =members:Ss project
google_secret_manager_secret_iam_member: ~ ?condition:La etag id project
google_secret_manager_secret_iam_policy: ~ etag id project
google_secret_manager_secret_version: ~ create_time deletion_policy destroy_time id name project =!secret_data version
google_secure_source_manager_branch_rule: ~ create_time deletion_policy id name project uid update_time
google_secure_source_manager_hook: ~ create_time deletion_policy events:Ls id name project ?push_option:La =!sensitive_query_string uid update_time
google_secure_source_manager_instance: ~ create_time deletion_policy effective_labels:Ms host_config:La id =labels:Ms name ?private_config:La private_config.http_service_attachment private_config.ssh_service_attachment project state state_note terraform_labels:Ms update_time ?workforce_identity_federation_config:La
google_secure_source_manager_instance_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_secure_source_manager_instance_iam_member: ~ ?condition:La etag id location project
google_secure_source_manager_instance_iam_policy: ~ etag id location project
google_secure_source_manager_repository: ~ create_time deletion_policy id ?initial_config:La name project uid update_time uris:La
google_secure_source_manager_repository_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_secure_source_manager_repository_iam_member: ~ ?condition:La etag id location project
google_secure_source_manager_repository_iam_policy: ~ etag id location project
google_securityposture_posture: ~ create_time deletion_policy etag id name ?policy_sets:La reconciling:b revision_id update_time
google_securityposture_posture_deployment: ~ create_time deletion_policy desired_posture_id desired_posture_revision_id etag failure_message id name reconciling:b state update_time
google_service_account: ~ deletion_policy email id member name project unique_id
google_service_account_iam_binding: ~ ?condition:La etag id =members:Ss
google_service_account_iam_member: ~ ?condition:La etag id
google_service_account_iam_policy: ~ etag id
google_service_account_key: ~ deletion_policy id =keepers:Ms name !private_key public_key valid_after valid_before
google_service_directory_endpoint: ~ deletion_policy id =metadata:Ms name
google_service_directory_namespace: ~ deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms
google_service_directory_namespace_iam_binding: ~ ?condition:La etag id =members:Ss
google_service_directory_namespace_iam_member: ~ ?condition:La etag id
google_service_directory_namespace_iam_policy: ~ etag id
google_service_directory_service: ~ deletion_policy id =metadata:Ms name
google_service_directory_service_iam_binding: ~ ?condition:La etag id =members:Ss
google_service_directory_service_iam_member: ~ ?condition:La etag id
google_service_directory_service_iam_policy: ~ etag id
google_service_networking_connection: ~ deletion_policy id peering =reserved_peering_ranges:Ls
google_service_networking_peered_dns_domain: ~ deletion_policy id parent project
google_service_networking_vpc_service_controls: ~ id
google_site_verification_owner: ~ deletion_policy id
google_site_verification_web_resource: ~ deletion_policy id owners:Ls ?site:La web_resource_id
google_sourcerepo_repository: ~ deletion_policy id project ?pubsub_configs:Sa pubsub_configs.service_account_email size:n url
google_sourcerepo_repository_iam_binding: ~ ?condition:La etag id =members:Ss project
google_sourcerepo_repository_iam_member: ~ ?condition:La etag id project
google_sourcerepo_repository_iam_policy: ~ etag id project
google_spanner_backup_schedule: ~ deletion_policy ?encryption_config:La ?full_backup_spec:La id ?incremental_backup_spec:La project ?spec:La
google_spanner_database: ~ database_dialect =ddl:Ls deletion_policy ?encryption_config:La encryption_config.kms_key_names:Ls id project state version_retention_period
google_spanner_database_iam_binding: ~ ?condition:La etag id =members:Ss project
google_spanner_database_iam_member: ~ ?condition:La etag id project
google_spanner_database_iam_policy: ~ etag id project
google_spanner_instance: ~ ?autoscaling_config:La default_backup_schedule_type deletion_policy edition effective_labels:Ms id instance_type =labels:Ms name num_nodes:n processing_units:n project state terraform_labels:Ms
google_spanner_instance_config: ~ base_config config_type deletion_policy effective_labels:Ms id =labels:Ms name project ?replicas:Sa terraform_labels:Ms
google_spanner_instance_iam_binding: ~ ?condition:La etag id =members:Ss project
google_spanner_instance_iam_member: ~ ?condition:La etag id project
google_spanner_instance_iam_policy: ~ etag id project
google_spanner_instance_partition: ~ ?autoscaling_config:La deletion_policy id node_count:n processing_units:n project state
google_sql_database: ~ charset collation deletion_policy id project self_link
google_sql_database_instance: ~ available_maintenance_versions:Ls ?clone:La connection_name deletion_policy dns_name dns_names:La encryption_key_name first_ip_address id instance_type ip_address:La maintenance_version master_instance_name name node_count:n ?point_in_time_restore_context:La private_ip_address project psc_service_attachment_link public_ip_address region ?replica_configuration:La =!replica_configuration.password replica_names:Ls ?replication_cluster:La replication_cluster.dr_replica:b replication_cluster.psa_write_endpoint ?restore_backup_context:La =!root_password self_link !server_ca_cert:La service_account_email_address ?settings:La settings.connector_enforcement settings.data_api_access settings.disk_size:n settings.disk_type settings.edition settings.effective_availability_type settings.user_labels:Ms settings.version:n
google_sql_provision_script: ~ id project
google_sql_source_representation_instance: ~ deletion_policy id =!password project region
google_sql_ssl_cert: ~ !cert cert_serial_number create_time deletion_policy expiration_time id !private_key project !server_ca_cert sha1_fingerprint
google_sql_user: ~ =database_roles:Ls deletion_policy host iam_email id =!password ?password_policy:La password_policy.status:La project sql_server_user_details:La
google_storage_anywhere_cache: ~ anywhere_cache_id create_time deletion_policy id pending_update:b state update_time
google_storage_batch_operations_job: ~ ?bucket_list:La complete_time create_time ?delete_object:La deletion_policy id project ?put_metadata:La ?put_object_hold:La ?rewrite_object:La schedule_time state update_time
google_storage_bucket: ~ ?autoclass:La autoclass.terminal_storage_class ?cors:La ?custom_placement_config:La deletion_policy effective_labels:Ms ?encryption:La ?hierarchical_namespace:La id ?ip_filter:La =labels:Ms ?lifecycle_rule:La ?logging:La logging.log_object_prefix project project_number:n public_access_prevention ?retention_policy:La rpo self_link ?soft_delete_policy:La soft_delete_policy.effective_time terraform_labels:Ms time_created uniform_bucket_level_access:b updated url ?versioning:La ?website:La
google_storage_bucket_access_control: ~ deletion_policy domain email id
google_storage_bucket_acl: ~ deletion_policy id role_entity:Ls
google_storage_bucket_iam_binding: ~ ?condition:La etag id =members:Ss
google_storage_bucket_iam_member: ~ ?condition:La etag id
google_storage_bucket_iam_policy: ~ etag id
google_storage_bucket_object: ~ !content content_type ?contexts:La crc32c ?customer_encryption:La =!customer_encryption.encryption_key deletion_policy generation:n id kms_key_name md5hash md5hexhash media_link =metadata:Ms output_name ?retention:La self_link storage_class
google_storage_control_folder_intelligence_config: ~ edition_config effective_intelligence_config:La ?filter:La id trial_config:La update_time
google_storage_control_organization_intelligence_config: ~ edition_config effective_intelligence_config:La ?filter:La id trial_config:La update_time
google_storage_control_project_intelligence_config: ~ edition_config effective_intelligence_config:La ?filter:La id trial_config:La update_time
google_storage_default_object_access_control: ~ deletion_policy domain email entity_id generation:n id project_team:La
google_storage_default_object_acl: ~ deletion_policy id role_entity:Ss
google_storage_folder: ~ create_time deletion_policy id metageneration self_link update_time
google_storage_hmac_key: ~ access_id deletion_policy id project !secret time_created updated
google_storage_insights_dataset_config: ~ activity_data_retention_period_days:n create_time dataset_config_state deletion_policy ?exclude_cloud_storage_buckets:La ?exclude_cloud_storage_locations:La id ?identity:La identity.name ?include_cloud_storage_buckets:La ?include_cloud_storage_locations:La link:La name organization_number project ?source_folders:La ?source_projects:La uid update_time
google_storage_insights_report_config: ~ ?csv_options:La deletion_policy ?frequency_options:La id name ?object_metadata_report_options:La ?parquet_options:La project
google_storage_managed_folder: ~ create_time deletion_policy id metageneration self_link update_time
google_storage_managed_folder_iam_binding: ~ ?condition:La etag id =members:Ss
google_storage_managed_folder_iam_member: ~ ?condition:La etag id
google_storage_managed_folder_iam_policy: ~ etag id
google_storage_notification: =custom_attributes:Ms =event_types:Ss id notification_id self_link
google_storage_object_access_control: ~ deletion_policy domain email entity_id generation:n id project_team:La
google_storage_object_acl: ~ deletion_policy id role_entity:Ss
google_storage_transfer_agent_pool: ~ ?bandwidth_limit:La deletion_policy id project state
google_storage_transfer_job: ~ creation_time deletion_policy deletion_time ?event_stream:La id last_modification_time ?logging_config:La name ?notification_config:La project ?replication_spec:La ?schedule:La ?transfer_spec:La transfer_spec.sink_agent_pool_name transfer_spec.source_agent_pool_name
google_tags_location_tag_binding: ~ deletion_policy id name
google_tags_tag_binding: ~ deletion_policy id name
google_tags_tag_key: ~ create_time deletion_policy id name namespaced_name =purpose_data:Ms update_time
google_tags_tag_key_iam_binding: ~ ?condition:La etag id =members:Ss
google_tags_tag_key_iam_member: ~ ?condition:La etag id
google_tags_tag_key_iam_policy: ~ etag id
google_tags_tag_value: ~ create_time deletion_policy id name namespaced_name update_time
google_tags_tag_value_iam_binding: ~ ?condition:La etag id =members:Ss
google_tags_tag_value_iam_member: ~ ?condition:La etag id
google_tags_tag_value_iam_policy: ~ etag id
google_transcoder_job: ~ ?config:La create_time deletion_policy effective_labels:Ms end_time id =labels:Ms name project start_time state template_id terraform_labels:Ms
google_transcoder_job_template: ~ ?config:La deletion_policy effective_labels:Ms id =labels:Ms name project terraform_labels:Ms
google_vector_search_collection: ~ create_time deletion_policy effective_labels:Ms ?encryption_spec:La id =labels:Ms name project terraform_labels:Ms update_time ?vector_schema:Sa
google_vertex_ai_cache_config: ~ id name project
google_vertex_ai_dataset: ~ create_time deletion_policy effective_labels:Ms ?encryption_spec:La id =labels:Ms name project region terraform_labels:Ms update_time
google_vertex_ai_deployment_resource_pool: ~ create_time ?dedicated_resources:La deletion_policy id project
google_vertex_ai_endpoint: ~ create_time dedicated_endpoint_dns deletion_policy deployed_models:La effective_labels:Ms ?encryption_spec:La etag id =labels:Ms model_deployment_monitoring_job ?predict_request_response_logging_config:La ?private_service_connect_config:La project terraform_labels:Ms traffic_split update_time
google_vertex_ai_endpoint_with_model_garden_deployment: ~ deletion_policy ?deploy_config:La deployed_model_display_name deployed_model_id endpoint ?endpoint_config:La id ?model_config:La project
google_vertex_ai_feature_group: ~ ?big_query:La create_time deletion_policy effective_labels:Ms etag id =labels:Ms project region terraform_labels:Ms update_time
google_vertex_ai_feature_group_feature: ~ create_time deletion_policy effective_labels:Ms id =labels:Ms project terraform_labels:Ms update_time version_column_name
google_vertex_ai_feature_online_store: ~ ?bigtable:La bigtable.zone create_time ?dedicated_serving_endpoint:La dedicated_serving_endpoint.public_endpoint_domain_name dedicated_serving_endpoint.service_attachment deletion_policy effective_labels:Ms ?encryption_spec:La etag id =labels:Ms ?optimized:La project region state terraform_labels:Ms update_time
google_vertex_ai_feature_online_store_featureview: ~ ?big_query_source:La create_time deletion_policy effective_labels:Ms ?feature_registry_source:La id =labels:Ms project region ?sync_config:La sync_config.cron terraform_labels:Ms update_time
google_vertex_ai_featurestore: ~ create_time deletion_policy effective_labels:Ms ?encryption_spec:La etag id =labels:Ms ?online_serving_config:La project region terraform_labels:Ms update_time
google_vertex_ai_featurestore_entitytype: ~ create_time deletion_policy effective_labels:Ms etag id =labels:Ms ?monitoring_config:La region terraform_labels:Ms update_time
google_vertex_ai_featurestore_entitytype_feature: ~ create_time deletion_policy effective_labels:Ms etag id =labels:Ms region terraform_labels:Ms update_time
google_vertex_ai_index: ~ create_time deletion_policy deployed_indexes:La effective_labels:Ms ?encryption_spec:La etag id index_stats:La =labels:Ms ?metadata:La metadata_schema_uri name project terraform_labels:Ms update_time
google_vertex_ai_index_endpoint: ~ create_time deletion_policy effective_labels:Ms ?encryption_spec:La etag id =labels:Ms name ?private_service_connect_config:La project public_endpoint_domain_name terraform_labels:Ms update_time
google_vertex_ai_index_endpoint_deployed_index: ~ ?automatic_resources:La automatic_resources.max_replica_count:n automatic_resources.min_replica_count:n create_time ?dedicated_resources:La dedicated_resources.max_replica_count:n deletion_policy ?deployed_index_auth_config:La id index_sync_time name private_endpoints:La =reserved_ip_ranges:Ls
google_vertex_ai_rag_engine_config: ~ deletion_policy id name project ?rag_managed_db_config:La region
google_vertex_ai_reasoning_engine: ~ create_time deletion_policy effective_labels:Ms ?encryption_spec:La id =labels:Ms name project ?spec:La spec.effective_identity terraform_labels:Ms update_time
google_vertex_ai_reasoning_engine_iam_binding: ~ ?condition:La etag id =members:Ss project region
google_vertex_ai_reasoning_engine_iam_member: ~ ?condition:La etag id project region
google_vertex_ai_reasoning_engine_iam_policy: ~ etag id project region
google_vertex_ai_tensorboard: ~ blob_storage_path_prefix create_time deletion_policy effective_labels:Ms ?encryption_spec:La id =labels:Ms name project region run_count terraform_labels:Ms update_time
google_vmwareengine_cluster: ~ ?autoscaling_settings:La create_time ?datastore_mount_config:La datastore_mount_config.file_share datastore_mount_config.servers:Ls deletion_policy id management:b ?node_type_configs:Sa state uid update_time
google_vmwareengine_datastore: ~ clusters:Ls create_time deletion_policy id ?nfs_datastore:La project state uid update_time
google_vmwareengine_external_access_rule: ~ create_time deletion_policy ?destination_ip_ranges:La =destination_ports:Ls id ?source_ip_ranges:La =source_ports:Ls state uid update_time
google_vmwareengine_external_address: ~ create_time deletion_policy external_ip id state uid update_time
google_vmwareengine_network: ~ create_time deletion_policy etag id project state uid update_time vpc_networks:La
google_vmwareengine_network_peering: ~ create_time deletion_policy id project state state_details uid update_time vmware_engine_network_canonical
google_vmwareengine_network_policy: ~ create_time deletion_policy ?external_ip:La external_ip.state id ?internet_access:La internet_access.state project uid update_time vmware_engine_network_canonical
google_vmwareengine_private_cloud: ~ create_time delete_time deletion_policy expire_time hcx:La id ?management_cluster:La ?network_config:La network_config.dns_server_ip network_config.management_ip_address_layout_version:n network_config.vmware_engine_network_canonical nsx:La project state uid update_time vcenter:La
google_vmwareengine_subnet: ~ create_time dhcp_address_ranges:La gateway_id gateway_ip id standard_config:b state type uid update_time vlan_id:n
google_vpc_access_connector: ~ connected_projects:Ls deletion_policy id max_instances:n max_throughput:n min_instances:n min_throughput:n network project region self_link state ?subnet:La subnet.project_id
google_workbench_instance: ~ create_time creator deletion_policy effective_labels:Ms ?gce_setup:La gce_setup.disable_public_ip:b gce_setup.machine_type gce_setup.metadata:Ms gce_setup.tags:Ls health_info:La health_state id =instance_owners:Ls =labels:Ms project proxy_uri state terraform_labels:Ms update_time upgrade_history:La
google_workbench_instance_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_workbench_instance_iam_member: ~ ?condition:La etag id location project
google_workbench_instance_iam_policy: ~ etag id location project
google_workflows_workflow: ~ create_time deletion_policy description effective_labels:Ms id =labels:Ms name name_prefix project revision_id service_account state =tags:Ms terraform_labels:Ms update_time =user_env_vars:Ms
google_workload_identity_service_agent: ~ id service_agents:La
google_workstations_workstation: ~ =annotations:Ms create_time deletion_policy effective_annotations:Ms effective_labels:Ms =env:Ms host id =labels:Ms name project state terraform_labels:Ms uid
google_workstations_workstation_cluster: ~ =annotations:Ms conditions:La control_plane_ip create_time degraded:b deletion_policy ?domain_config:La effective_annotations:Ms effective_labels:Ms etag id =labels:Ms name ?private_cluster_config:La private_cluster_config.allowed_projects:Ls private_cluster_config.cluster_hostname private_cluster_config.service_attachment_uri project =tags:Ms terraform_labels:Ms uid workstation_authorization_url
google_workstations_workstation_config: ~ ?allowed_ports:La =annotations:Ms conditions:La ?container:La container.image create_time degraded:b deletion_policy effective_annotations:Ms effective_labels:Ms ?encryption_key:La ?ephemeral_directories:La ephemeral_directories.mount_path etag ?host:La id =labels:Ms max_usable_workstations:n name ?persistent_directories:La persistent_directories.mount_path project ?readiness_checks:La replica_zones:Ls terraform_labels:Ms uid
google_workstations_workstation_config_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_workstations_workstation_config_iam_member: ~ ?condition:La etag id location project
google_workstations_workstation_config_iam_policy: ~ etag id location project
google_workstations_workstation_iam_binding: ~ ?condition:La etag id location =members:Ss project
google_workstations_workstation_iam_member: ~ ?condition:La etag id location project
google_workstations_workstation_iam_policy: ~ etag id location project
data.google_access_approval_folder_service_account: =folder_id
data.google_access_approval_organization_service_account: =organization_id
data.google_access_approval_project_service_account: =project_id
data.google_access_context_manager_access_policy: =parent =scopes:Ls
data.google_access_context_manager_access_policy_iam_policy: =name
data.google_access_context_manager_supported_service: available_on_restricted_vip:b known_limitations:b =service_name supported_methods:La
data.google_access_context_manager_supported_services: supported_services:La
data.google_active_folder: =api_method =display_name =parent
data.google_alloydb_cluster: annotations:Ms automated_backup_policy:La backup_source:La backupdr_backup_source:La =cluster_id continuous_backup_config:La continuous_backup_info:La dataplex_config:La deletion_protection:b effective_annotations:Ms effective_labels:Ms encryption_config:La encryption_info:La initial_user:La labels:Ms =location maintenance_update_policy:La migration_source:La network_config:La =project psc_config:La reconciling:b restore_backup_source:La restore_backupdr_backup_source:La restore_backupdr_pitr_source:La restore_continuous_backup_source:La secondary_config:La skip_await_major_version_upgrade:b terraform_labels:Ms trial_metadata:La
data.google_alloydb_instance: annotations:Ms client_connection_config:La =cluster_id connection_pool_config:La database_flags:Ms effective_annotations:Ms effective_labels:Ms =instance_id labels:Ms =location machine_config:La network_config:La outbound_public_ip_addresses:Ls =project psc_instance_config:La query_insights_config:La read_pool_config:La reconciling:b terraform_labels:Ms
data.google_alloydb_locations: locations:La =project
data.google_alloydb_supported_database_flags: =location =project supported_database_flags:La
data.google_apigee_environment_iam_policy: =env_id =org_id
data.google_app_engine_default_service_account:
data.google_apphub_application: =application_id attributes:La =location =project scope:La
data.google_apphub_discovered_service: =location =project service_properties:La service_reference:La =service_uri
data.google_apphub_discovered_workload: =location =project workload_properties:La workload_reference:La =workload_uri
data.google_artifact_registry_docker_image: =image_name =location =project =repository_id tags:Ls
data.google_artifact_registry_docker_images: docker_images:La =location =project =repository_id
data.google_artifact_registry_file: =file_id hashes:Ms =location =output_path =overwrite:b =repository_id size_bytes:n =timeouts:a
data.google_artifact_registry_locations: locations:Ls
data.google_artifact_registry_maven_artifact: =artifact_id =group_id =location =project =repository_id
data.google_artifact_registry_maven_artifacts: =location maven_artifacts:La =project =repository_id
data.google_artifact_registry_npm_package: =location =package_name =project =repository_id tags:Ls
data.google_artifact_registry_npm_packages: =location npm_packages:La =project =repository_id
data.google_artifact_registry_package: annotations:Ms =location =name =project =repository_id
data.google_artifact_registry_packages: =filter =location packages:La =project =repository_id
data.google_artifact_registry_python_package: =location =package_name =project =repository_id
data.google_artifact_registry_python_packages: =location =project python_packages:La =repository_id
data.google_artifact_registry_repositories: =location =name_filter =project repositories:La
data.google_artifact_registry_repository: cleanup_policies:Sa cleanup_policy_dry_run:b docker_config:La effective_labels:Ms labels:Ms =location maven_config:La =project remote_repository_config:La =repository_id terraform_labels:Ms virtual_repository_config:La vulnerability_scanning_config:La
data.google_artifact_registry_repository_iam_policy: =repository
data.google_artifact_registry_tag: =location =package_name =project =repository_id =tag_name
data.google_artifact_registry_tags: =filter =location =package_name =project =repository_id tags:La
data.google_artifact_registry_version: annotations:Ms =location =package_name =project related_tags:La =repository_id =version_name =view
data.google_artifact_registry_versions: =filter =location =package_name =project =repository_id versions:La =view
data.google_backup_dr_backup: =backup_vault_id backups:La =data_source_id =location =project
data.google_backup_dr_backup_plan: =backup_plan_id backup_rules:La compute_instance_backup_plan_properties:La disk_backup_plan_properties:La =location log_retention_days:n max_custom_on_demand_retention_days:n =project supported_resource_types:Ls
data.google_backup_dr_backup_plan_association: =backup_plan_association_id =location =project rules_config_info:La
data.google_backup_dr_backup_plan_associations: associations:La =location =resource_type
data.google_backup_dr_backup_vault: allow_missing:b annotations:Ms =backup_vault_id deletable:b effective_annotations:Ms effective_labels:Ms encryption_config:La force_delete:b force_update:b ignore_backup_plan_references:b ignore_inactive_datasources:b labels:Ms =location =project terraform_labels:Ms
data.google_backup_dr_data_source: backup_config_info:La =backup_vault_id data_source_backup_appliance_application:La data_source_gcp_resource:La =data_source_id labels:Ms =location
data.google_backup_dr_data_source_reference: backup_count:n =data_source_reference_id =location
data.google_backup_dr_data_source_references: data_source_references:La =location =resource_type
data.google_backup_dr_data_sources: =backup_vault_id data_sources:La =filter =location =order_by
data.google_backup_dr_management_server: =location management_uri:La networks:La
data.google_beyondcorp_app_connection: application_endpoint:La connectors:Ls effective_labels:Ms gateway:La labels:Ms =name =project =region terraform_labels:Ms
data.google_beyondcorp_app_connector: effective_labels:Ms labels:Ms =name principal_info:La =project =region terraform_labels:Ms
data.google_beyondcorp_app_gateway: allocated_connections:La effective_labels:Ms labels:Ms =name =project =region terraform_labels:Ms
data.google_beyondcorp_security_gateway: external_ips:Ls hubs:Sa logging:La =project proxy_protocol_config:La =security_gateway_id service_discovery:La
data.google_beyondcorp_security_gateway_application_iam_policy: =application_id =security_gateway_id
data.google_beyondcorp_security_gateway_iam_policy: =security_gateway_id
data.google_biglake_iceberg_catalog_iam_policy: =name
data.google_biglake_iceberg_namespace_iam_policy: =catalog =namespace_id
data.google_biglake_iceberg_table_iam_policy: =catalog =name =namespace
data.google_bigquery_analytics_hub_data_exchange_iam_policy: =data_exchange_id
data.google_bigquery_analytics_hub_listing_iam_policy: =data_exchange_id =listing_id
data.google_bigquery_connection_iam_policy: =connection_id
data.google_bigquery_datapolicy_data_policy_iam_policy: =data_policy_id
data.google_bigquery_datapolicyv2_data_policy_iam_policy: =data_policy_id
data.google_bigquery_dataset: access:Sa creation_time:n =dataset_id default_encryption_configuration:La default_partition_expiration_ms:n default_table_expiration_ms:n delete_contents_on_destroy:b effective_labels:Ms external_catalog_dataset_options:La external_dataset_reference:La is_case_insensitive:b labels:Ms last_modified_time:n =project resource_tags:Ms terraform_labels:Ms
data.google_bigquery_dataset_iam_policy: =dataset_id
data.google_bigquery_datasets: datasets:La =project
data.google_bigquery_default_service_account:
data.google_bigquery_table: biglake_configuration:La clustering:Ls creation_time:n =dataset_id deletion_protection:b effective_labels:Ms encryption_configuration:La expiration_time:n external_catalog_table_options:La external_data_configuration:La ignore_auto_generated_schema:b ignore_schema_changes:Ls labels:Ms last_modified_time:n materialized_view:La num_bytes:n num_long_term_bytes:n num_rows:n =project range_partitioning:La require_partition_filter:b resource_tags:Ms schema_foreign_type_info:La table_constraints:La =table_id table_replication_info:La terraform_labels:Ms time_partitioning:La view:La
data.google_bigquery_table_iam_policy: =dataset_id =table_id
data.google_bigquery_tables: =dataset_id =project tables:La
data.google_bigtable_instance_iam_policy: =instance
data.google_bigtable_table_iam_policy: =instance_name =table
data.google_billing_account: =billing_account =lookup_projects:b open:b project_ids:Ss
data.google_billing_account_iam_policy: =billing_account_id
data.google_binary_authorization_attestor_iam_policy: =attestor
data.google_certificate_manager_certificate_map: effective_labels:Ms gclb_targets:La labels:Ms =name =project terraform_labels:Ms
data.google_certificate_manager_certificates: certificates:La =filter =region
data.google_certificate_manager_dns_authorization: dns_resource_record:La =domain effective_labels:Ms labels:Ms =location =name =project terraform_labels:Ms
data.google_client_config: !access_token default_labels:Ms
data.google_client_openid_userinfo:
data.google_cloud_asset_search_all_resources: =asset_types:Ls =query results:La =scope
data.google_cloud_identity_group_lookup: =group_key:La
data.google_cloud_identity_group_memberships: =group memberships:La
data.google_cloud_identity_group_transitive_memberships: =group memberships:La
data.google_cloud_identity_groups: groups:La =parent
data.google_cloud_identity_policies: =filter policies:La
data.google_cloud_identity_policy: =name policy_query:La
data.google_cloud_quotas_quota_info: dimensions:Ls dimensions_infos:La is_concurrent:b is_fixed:b is_precise:b =parent =quota_id quota_increase_eligibility:La =service
data.google_cloud_quotas_quota_infos: =parent quota_infos:La =service
data.google_cloud_run_locations: locations:Ls
data.google_cloud_run_service: autogenerate_revision_name:b =location metadata:La =name =project status:La template:La traffic:La
data.google_cloud_run_service_iam_policy: =service
data.google_cloud_run_v2_job: annotations:Ms binary_authorization:La conditions:La deletion_protection:b effective_annotations:Ms effective_labels:Ms execution_count:n labels:Ms latest_created_execution:La =location =name =project reconciling:b template:La terminal_condition:La terraform_labels:Ms
data.google_cloud_run_v2_job_iam_policy: =name
data.google_cloud_run_v2_service: annotations:Ms binary_authorization:La build_config:La conditions:La custom_audiences:Ls default_uri_disabled:b deletion_protection:b effective_annotations:Ms effective_labels:Ms iap_enabled:b invoker_iam_disabled:b labels:Ms =location multi_region_settings:La =name =project reconciling:b scaling:La template:La terminal_condition:La terraform_labels:Ms traffic:La traffic_statuses:La urls:Ls
data.google_cloud_run_v2_service_iam_policy: =name
data.google_cloud_run_v2_worker_pool: annotations:Ms binary_authorization:La conditions:La custom_audiences:Ls deletion_protection:b effective_annotations:Ms effective_labels:Ms instance_split_statuses:La instance_splits:La labels:Ms =location =name =project reconciling:b scaling:La template:La terminal_condition:La terraform_labels:Ms
data.google_cloud_run_v2_worker_pool_iam_policy: =name
data.google_cloud_tasks_queue_iam_policy: =name
data.google_cloudbuild_trigger: approval_config:La bitbucket_server_trigger_config:La build:La developer_connect_event_config:La disabled:b git_file_source:La github:La ignored_files:Ls included_files:Ls =location =project pubsub_config:La repository_event_config:La source_to_build:La substitutions:Ms tags:Ls =trigger_id trigger_template:La webhook_config:La
data.google_cloudbuildv2_connection_iam_policy: =name
data.google_clouddeploy_custom_target_type_iam_policy: =name
data.google_clouddeploy_delivery_pipeline_iam_policy: =name
data.google_clouddeploy_target_iam_policy: =name
data.google_cloudfunctions2_function: build_config:La effective_labels:Ms event_trigger:La labels:Ms =location =name =project service_config:La terraform_labels:Ms
data.google_cloudfunctions2_function_iam_policy: =cloud_function
data.google_cloudfunctions_function: automatic_update_policy:La available_memory_mb:n build_environment_variables:Ms effective_labels:Ms environment_variables:Ms event_trigger:La labels:Ms max_instances:n min_instances:n =name on_deploy_update_policy:La =project =region secret_environment_variables:La secret_volumes:La source_repository:La terraform_labels:Ms timeout:n trigger_http:b
data.google_cloudfunctions_function_iam_policy: =cloud_function
data.google_colab_runtime_template_iam_policy: =runtime_template
data.google_composer_environment: config:La effective_labels:Ms labels:Ms =name =project =region storage_config:La terraform_labels:Ms
data.google_composer_image_versions: image_versions:La
data.google_composer_user_workloads_config_map: data:Ms =environment =name =project =region
data.google_composer_user_workloads_secret: data:Ms =environment =name =project =region
data.google_compute_address: =name prefix_length:n
data.google_compute_addresses: addresses:La =filter =region
data.google_compute_backend_bucket: cdn_policy:La custom_response_headers:Ls enable_cdn:b =name params:La =project
data.google_compute_backend_service: affinity_cookie_ttl_sec:n backend:Sa cdn_policy:La circuit_breakers:La connection_draining_timeout_sec:n consistent_hash:La custom_metrics:La custom_request_headers:Ss custom_response_headers:Ss enable_cdn:b external_managed_migration_testing_percentage:n generated_id:n health_checks:Ss iap:La locality_lb_policies:La log_config:La max_stream_duration:La =name outlier_detection:La params:La =project security_settings:La strong_session_affinity_cookie:La timeout_sec:n tls_settings:La
data.google_compute_default_service_account:
data.google_compute_disk: async_primary_disk:La create_snapshot_before_destroy:b disk_encryption_key:La effective_labels:Ms enable_confidential_compute:b guest_os_features:Sa labels:Ms licenses:Ls =name params:La physical_block_size_bytes:n =project provisioned_iops:n provisioned_throughput:n size:n source_image_encryption_key:La source_snapshot_encryption_key:La terraform_labels:Ms users:Ls =zone
data.google_compute_disk_iam_policy: =name
data.google_compute_forwarding_rule: all_ports:b allow_global_access:b allow_psc_global_access:b effective_labels:Ms forwarding_rule_id:n is_mirroring_collector:b labels:Ms =name no_automate_dns_zone:b ports:Ss =project recreate_closed_psc:b =region service_directory_registrations:La source_ip_ranges:Ls terraform_labels:Ms
data.google_compute_forwarding_rules: =project =region rules:La
data.google_compute_global_address: =name prefix_length:n
data.google_compute_global_forwarding_rule: effective_labels:Ms external_managed_backend_bucket_migration_testing_percentage:n forwarding_rule_id:n labels:Ms metadata_filters:La =name no_automate_dns_zone:b =project service_directory_registrations:La source_ip_ranges:Ls terraform_labels:Ms
data.google_compute_ha_vpn_gateway: effective_labels:Ms labels:Ms =name params:La =project =region terraform_labels:Ms vpn_interfaces:La
data.google_compute_health_check: check_interval_sec:n grpc_health_check:La grpc_tls_health_check:La healthy_threshold:n http2_health_check:La http_health_check:La https_health_check:La log_config:La =name =project source_regions:Ls ssl_health_check:La tcp_health_check:La timeout_sec:n unhealthy_threshold:n
data.google_compute_image: archive_size_bytes:n disk_size_gb:n =filter labels:Ms licenses:Ls =most_recent:b
data.google_compute_image_iam_policy: =image
data.google_compute_images: =filter images:La =project
data.google_compute_instance: advanced_machine_features:La allow_stopping_for_update:b attached_disk:La boot_disk:La can_ip_forward:b confidential_instance_config:La deletion_protection:b effective_labels:Ms enable_display:b guest_accelerator:La instance_encryption_key:La labels:Ms metadata:Ms =name network_interface:La network_performance_config:La params:La =project reservation_affinity:La resource_policies:Ls scheduling:La scratch_disk:La =self_link service_account:La shielded_instance_config:La tags:Ss terraform_labels:Ms =zone
data.google_compute_instance_group: instances:Ss =name named_port:La size:n
data.google_compute_instance_group_manager: all_instances_config:La auto_healing_policies:La instance_group_manager_id:n instance_lifecycle_policy:La =name named_port:Sa =project resource_policies:La =self_link standby_policy:La stateful_disk:Sa stateful_external_ip:La stateful_internal_ip:La status:La target_pools:Ss target_size:n target_size_policy:La target_stopped_size:n target_suspended_size:n update_policy:La version:La wait_for_instances:b =zone
data.google_compute_instance_guest_attributes: =name =query_path query_value:La =variable_key
data.google_compute_instance_iam_policy: =instance_name
data.google_compute_instance_serial_port: =instance =port:n
data.google_compute_instance_template: advanced_machine_features:La can_ip_forward:b confidential_instance_config:La disk:La effective_labels:Ms =filter guest_accelerator:La labels:Ms metadata:Ms =most_recent:b =name network_interface:La network_performance_config:La =project reservation_affinity:La resource_manager_tags:Ms resource_policies:Ls scheduling:La =self_link_unique service_account:La shielded_instance_config:La tags:Ss terraform_labels:Ms
data.google_compute_instance_template_iam_policy: =name
data.google_compute_instant_snapshot_iam_policy: =name
data.google_compute_interconnect_location: =name
data.google_compute_interconnect_locations: locations:La
data.google_compute_lb_ip_ranges: http_ssl_tcp_internal:Ls network:Ls
data.google_compute_machine_types: =filter machine_types:La
data.google_compute_network: =name network_id:n =network_profile =project subnetworks_self_links:Ls
data.google_compute_network_attachment: connection_endpoints:La =name producer_accept_lists:Ls producer_reject_lists:Ls =project =region subnetworks:Ls
data.google_compute_network_endpoint_group: default_port:n generated_id:n =name =project =self_link size:n =zone
data.google_compute_network_endpoint_groups: =filter network_endpoint_groups:La =project =zone
data.google_compute_network_peering: export_custom_routes:b export_subnet_routes_with_public_ip:b import_custom_routes:b import_subnet_routes_with_public_ip:b =name =network =timeouts:a
data.google_compute_networks: networks:Ls =project
data.google_compute_node_types: names:Ls
data.google_compute_region_backend_service: affinity_cookie_ttl_sec:n backend:Sa cdn_policy:La circuit_breakers:La connection_draining_timeout_sec:n connection_tracking_policy:La consistent_hash:La custom_metrics:La enable_cdn:b failover_policy:La generated_id:n ha_policy:La health_checks:Ss iap:La log_config:La =name network_pass_through_lb_traffic_policy:La outlier_detection:La params:La =project =region strong_session_affinity_cookie:La timeout_sec:n tls_settings:La
data.google_compute_region_disk: async_primary_disk:La create_snapshot_before_destroy:b disk_encryption_key:La effective_labels:Ms guest_os_features:Sa labels:Ms licenses:Ls =name physical_block_size_bytes:n =project provisioned_iops:n provisioned_throughput:n =region replica_zones:Ls size:n source_image_encryption_key:La source_snapshot_encryption_key:La terraform_labels:Ms users:Ls
data.google_compute_region_disk_iam_policy: =name
data.google_compute_region_instance_group: instances:La size:n
data.google_compute_region_instance_group_manager: all_instances_config:La auto_healing_policies:La distribution_policy_zones:Ss instance_flexibility_policy:La instance_group_manager_id:n instance_lifecycle_policy:La =name named_port:Sa =project =region resource_policies:La =self_link standby_policy:La stateful_disk:Sa stateful_external_ip:La stateful_internal_ip:La status:La target_pools:Ss target_size:n target_size_policy:La target_stopped_size:n target_suspended_size:n update_policy:La version:La wait_for_instances:b
data.google_compute_region_instance_template: advanced_machine_features:La can_ip_forward:b confidential_instance_config:La disk:La effective_labels:Ms =filter guest_accelerator:La labels:Ms metadata:Ms =most_recent:b =name network_interface:La network_performance_config:La =project =region reservation_affinity:La resource_manager_tags:Ms resource_policies:Ls scheduling:La service_account:La shielded_instance_config:La tags:Ss terraform_labels:Ms
data.google_compute_region_instant_snapshot_iam_policy: =name
data.google_compute_region_network_endpoint_group: app_engine:La cloud_function:La cloud_run:La =name =project psc_data:La =region =self_link
data.google_compute_region_security_policy: advanced_options_config:La ddos_protection_config:La =name =project =region rules:La user_defined_fields:La
data.google_compute_region_ssl_certificate: certificate_id:n =name =project =region
data.google_compute_region_ssl_policy: custom_features:Ss enabled_features:Ss =name =project =region
data.google_compute_regions: names:Ls =status
data.google_compute_reservation: block_names:Ls delete_after_duration:La linked_commitments:Ls =name =project reservation_block_count:n reservation_sharing_policy:La resource_status:La satisfies_pzs:b share_settings:La specific_reservation:La specific_reservation_required:b =zone
data.google_compute_reservation_block: block_count:n health_info:La in_use_count:n =name physical_topology:La =reservation reservation_maintenance:La reservation_sub_block_count:n reservation_sub_block_in_use_count:n sub_block_names:Ls =zone
data.google_compute_reservation_sub_block: health_info:La in_use_count:n =name physical_topology:La =reservation =reservation_block reservation_sub_block_maintenance:La sub_block_count:n =zone
data.google_compute_resource_policy: disk_consistency_group_policy:La group_placement_policy:La instance_schedule_policy:La =name =project =region snapshot_schedule_policy:La workload_policy:La
data.google_compute_router: bgp:La encrypted_interconnect_router:b md5_authentication_keys:La =name =network params:La =project =region
data.google_compute_router_nat: drain_nat_ips:Ss enable_dynamic_port_allocation:b enable_endpoint_independent_mapping:b endpoint_types:Ls icmp_idle_timeout_sec:n initial_nat_ips:Ss log_config:La max_ports_per_vm:n min_ports_per_vm:n =name nat64_subnetwork:Sa nat_ips:Ss =project =region =router rules:Sa subnetwork:Sa tcp_established_idle_timeout_sec:n tcp_time_wait_timeout_sec:n tcp_transitory_idle_timeout_sec:n udp_idle_timeout_sec:n
data.google_compute_router_status: best_routes:La best_routes_for_router:La =name =project
data.google_compute_routers: routers:La
data.google_compute_security_policy: adaptive_protection_config:La advanced_options_config:La effective_labels:Ms labels:Ms =name =project recaptcha_options_config:La rule:Sa =self_link terraform_labels:Ms
data.google_compute_snapshot: disk_size_gb:n effective_labels:Ms =filter labels:Ms licenses:Ls =most_recent:b =name =project snapshot_encryption_key:La snapshot_id:n source_disk_encryption_key:La storage_bytes:n storage_locations:Ls terraform_labels:Ms
data.google_compute_snapshot_iam_policy: =name
data.google_compute_ssl_certificate: certificate_id:n =name =project
data.google_compute_ssl_policy: custom_features:Ss enabled_features:Ss =name =project
data.google_compute_storage_pool: deletion_protection:b effective_labels:Ms labels:Ms =name params:La =project resource_status:La status:La terraform_labels:Ms =zone
data.google_compute_storage_pool_iam_policy: =name
data.google_compute_storage_pool_types: deprecated:La id:n max_pool_provisioned_capacity_gb:n max_pool_provisioned_iops:n max_pool_provisioned_throughput:n min_pool_provisioned_capacity_gb:n min_pool_provisioned_iops:n min_pool_provisioned_throughput:n =storage_pool_type supported_disk_types:Ls =zone
data.google_compute_subnetwork: =name private_ip_google_access:b secondary_ip_range:La subnetwork_id:n
data.google_compute_subnetwork_iam_policy: =subnetwork
data.google_compute_subnetworks: =filter =project =region subnetworks:La
data.google_compute_vpn_gateway: =name
data.google_compute_zones: names:Ls =region =status
data.google_container_analysis_note_iam_policy: =note
data.google_container_attached_install_manifest: =cluster_id =location =platform_version =project
data.google_container_attached_versions: =location =project valid_versions:Ls
data.google_container_aws_versions: =location =project supported_regions:Ls valid_versions:Ls
data.google_container_azure_versions: =location =project supported_regions:Ls valid_versions:Ls
data.google_container_cluster: addons_config:La allow_net_admin:b anonymous_authentication_config:La authenticator_groups_config:La autopilot_cluster_policy_config:La autopilot_privileged_admission:Ls binary_authorization:La cluster_autoscaling:La confidential_nodes:La control_plane_endpoints_config:La cost_management_config:La database_encryption:La default_max_pods_per_node:n default_snat_status:La deletion_protection:b disable_l4_lb_firewall_reconciliation:b dns_config:La effective_labels:Ms enable_autopilot:b enable_cilium_clusterwide_network_policy:b enable_fqdn_network_policy:b enable_intranode_visibility:b enable_k8s_beta_apis:La enable_kubernetes_alpha:b enable_l4_ilb_subsetting:b enable_legacy_abac:b enable_multi_networking:b enable_shielded_nodes:b enable_tpu:b enterprise_config:La fleet:La gateway_api_config:La gke_auto_upgrade_config:La identity_service_config:La initial_node_count:n ip_allocation_policy:La =location logging_config:La maintenance_policy:La master_auth:La master_authorized_networks_config:La mesh_certificates:La monitoring_config:La =name network_performance_config:La network_policy:La node_config:La node_locations:Ss node_pool:La node_pool_auto_config:La node_pool_defaults:La notification_config:La pod_autoscaling:La private_cluster_config:La =project rbac_binding_config:La release_channel:La remove_default_node_pool:b resource_labels:Ms resource_usage_export_config:La secret_manager_config:La secret_sync_config:La security_posture_config:La service_external_ips_config:La terraform_labels:Ms user_managed_keys_config:La vertical_pod_autoscaling:La workload_identity_config:La
data.google_container_engine_versions: =location =project release_channel_default_version:Ms release_channel_latest_version:Ms release_channel_upgrade_target_version:Ms valid_master_versions:Ls valid_node_versions:Ls =version_prefix
data.google_container_registry_image: =digest =name =region =tag
data.google_container_registry_repository: =region
data.google_data_catalog_entry_group_iam_policy: =entry_group
data.google_data_catalog_policy_tag_iam_policy: =policy_tag
data.google_data_catalog_tag_template_iam_policy: =tag_template
data.google_data_catalog_taxonomy_iam_policy: =taxonomy
data.google_data_fusion_instance_iam_policy: =name
data.google_data_lineage_config: ingestion:La =location =parent
data.google_dataplex_aspect_type_iam_policy: =aspect_type_id
data.google_dataplex_asset_iam_policy: =asset =dataplex_zone =lake
data.google_dataplex_data_quality_rules: =data_scan_id =location =project rules:La
data.google_dataplex_datascan_iam_policy: =data_scan_id
data.google_dataplex_entry_group_iam_policy: =entry_group_id
data.google_dataplex_entry_type_iam_policy: =entry_type_id
data.google_dataplex_glossary_iam_policy: =glossary_id
data.google_dataplex_lake_iam_policy: =lake
data.google_dataplex_task_iam_policy: =lake =task_id
data.google_dataplex_zone_iam_policy: =dataplex_zone =lake
data.google_dataproc_autoscaling_policy_iam_policy: =policy_id
data.google_dataproc_cluster_iam_policy: =cluster
data.google_dataproc_job_iam_policy: =job_id
data.google_dataproc_metastore_database_iam_policy: =database =service_id
data.google_dataproc_metastore_federation_iam_policy: =federation_id
data.google_dataproc_metastore_service: deletion_protection:b effective_labels:Ms encryption_config:La hive_metastore_config:La labels:Ms =location maintenance_window:La metadata_integration:La network_config:La port:n =project scaling_config:La scheduled_backup:La =service_id tags:Ms telemetry_config:La terraform_labels:Ms
data.google_dataproc_metastore_service_iam_policy: =service_id
data.google_dataproc_metastore_table_iam_policy: =database_id =service_id =table
data.google_datastream_static_ips: =location =project static_ips:Ls
data.google_discovery_engine_data_store: advanced_site_search_config:La create_advanced_site_search:b =data_store_id =display_name document_processing_config:La =location =project skip_default_schema_creation:b solution_types:Ls
data.google_discovery_engine_data_stores: data_stores:La =location =project
data.google_dns_keys: key_signing_keys:La =managed_zone zone_signing_keys:La
data.google_dns_managed_zone: managed_zone_id:n =name name_servers:Ls =project
data.google_dns_managed_zone_iam_policy: =managed_zone
data.google_dns_managed_zones: managed_zones:La =project
data.google_dns_record_set: =managed_zone =name =project rrdatas:Ls ttl:n =type
data.google_dns_record_sets: =managed_zone =name =project rrsets:La =type
data.google_endpoints_service_consumers_iam_policy: =consumer_project =service_name
data.google_endpoints_service_iam_policy: =service_name
data.google_filestore_instance: deletion_protection_enabled:b directory_services:La effective_labels:Ms effective_replication:La file_shares:La initial_replication:La labels:Ms =location =name networks:La performance_config:La =project tags:Ms terraform_labels:Ms
data.google_firestore_document: =collection =database =document_id =project
data.google_folder: configured_capabilities:Ls deletion_protection:b =folder =lookup_organization:b
data.google_folder_iam_policy: =folder
data.google_folder_organization_policy: boolean_policy:La =constraint =folder list_policy:La restore_policy:La version:n
data.google_folders: folders:La =parent_id
data.google_gemini_repository_group_iam_policy: =code_repository_index =repository_group_id
data.google_gke_backup_backup_plan_iam_policy: =name
data.google_gke_backup_restore_plan_iam_policy: =name
data.google_gke_hub_feature: effective_labels:Ms fleet_default_member_config:La labels:Ms =location =name =project resource_state:La spec:La state:La terraform_labels:Ms
data.google_gke_hub_feature_iam_policy: =name
data.google_gke_hub_membership: authority:La effective_labels:Ms endpoint:La labels:Ms =location =membership_id =project terraform_labels:Ms
data.google_gke_hub_membership_binding: effective_labels:Ms labels:Ms =location =membership_binding_id =membership_id =project state:La terraform_labels:Ms
data.google_gke_hub_membership_iam_policy: =membership_id
data.google_gke_hub_scope_iam_policy: =scope_id
data.google_healthcare_consent_store_iam_policy: =consent_store_id =dataset
data.google_healthcare_dataset_iam_policy: =dataset_id
data.google_healthcare_dicom_store_iam_policy: =dicom_store_id
data.google_healthcare_fhir_store_iam_policy: =fhir_store_id
data.google_healthcare_hl7_v2_store_iam_policy: =hl7_v2_store_id
data.google_iam_policy: =audit_config:Sa =binding:Sa
data.google_iam_role: included_permissions:Ls =name
data.google_iam_testable_permissions: =custom_support_level =full_resource_name permissions:La =stages:Ls
data.google_iam_workforce_pool_iam_policy: =workforce_pool_id
data.google_iam_workload_identity_pool: attestation_rules:Sa disabled:b inline_certificate_issuance_config:La inline_trust_config:La =project =workload_identity_pool_id
data.google_iam_workload_identity_pool_iam_policy: =workload_identity_pool_id
data.google_iam_workload_identity_pool_provider: attribute_mapping:Ms aws:La disabled:b oidc:La =project saml:La =workload_identity_pool_id =workload_identity_pool_provider_id x509:La
data.google_iap_app_engine_service_iam_policy: =app_id =service
data.google_iap_app_engine_version_iam_policy: =app_id =service =version_id
data.google_iap_client: =brand =client_id
data.google_iap_tunnel_dest_group_iam_policy: =dest_group
data.google_iap_tunnel_iam_policy:
data.google_iap_tunnel_instance_iam_policy: =instance
data.google_iap_web_backend_service_iam_policy: =web_backend_service
data.google_iap_web_cloud_run_service_iam_policy: =cloud_run_service_name
data.google_iap_web_forwarding_rule_service_iam_policy: =forwarding_rule_service_name
data.google_iap_web_iam_policy:
data.google_iap_web_region_backend_service_iam_policy: =web_region_backend_service
data.google_iap_web_region_forwarding_rule_service_iam_policy: =forwarding_rule_region_service_name
data.google_iap_web_type_app_engine_iam_policy: =app_id
data.google_iap_web_type_compute_iam_policy:
data.google_kms_autokey_config: =folder
data.google_kms_crypto_key: effective_labels:Ms import_only:b =key_ring labels:Ms =name primary:La skip_initial_version_creation:b terraform_labels:Ms version_template:La
data.google_kms_crypto_key_iam_policy: =crypto_key_id
data.google_kms_crypto_key_latest_version: =crypto_key =filter public_key:La version:n
data.google_kms_crypto_key_version: =crypto_key public_key:La =version:n
data.google_kms_crypto_key_versions: =crypto_key =filter public_key:La versions:La
data.google_kms_crypto_keys: =filter =key_ring keys:La
data.google_kms_ekm_connection_iam_policy: =name
data.google_kms_key_handle: =location =name =project
data.google_kms_key_handles: key_handles:La =location =project =resource_type_selector
data.google_kms_key_ring: =location =name =project
data.google_kms_key_ring_iam_policy: =key_ring_id
data.google_kms_key_rings: =filter key_rings:La =location =project
data.google_kms_secret: =additional_authenticated_data =ciphertext =crypto_key !plaintext
data.google_kms_secret_asymmetric: =ciphertext =crc32 =crypto_key_version !plaintext
data.google_kms_secret_ciphertext: =crypto_key =!plaintext
data.google_logging_folder_settings: disable_default_sink:b =folder
data.google_logging_log_view: =bucket =location =name =parent
data.google_logging_log_view_iam_policy: =bucket =name =parent
data.google_logging_organization_settings: disable_default_sink:b =organization
data.google_logging_project_cmek_settings: =kms_key_name =project
data.google_logging_project_settings: disable_default_sink:b =project
data.google_logging_sink: bigquery_options:La disabled:b exclusions:La =id
data.google_lustre_instance: access_rules_options:La dynamic_tier_options:La effective_labels:Ms gke_support_enabled:b =instance_id labels:Ms maintenance_policy:La =project terraform_labels:Ms upcoming_maintenance_schedule:La =zone
data.google_memcache_instance: deletion_protection:b effective_labels:Ms labels:Ms maintenance_policy:La maintenance_schedule:La memcache_nodes:La memcache_parameters:La =name node_config:La node_count:n =project =region reserved_ip_range_id:Ls terraform_labels:Ms zones:Ss
data.google_memorystore_instance: automated_backup_config:La available_maintenance_versions:Ls cross_instance_replication_config:La deletion_protection_enabled:b desired_auto_created_endpoints:La desired_psc_auto_connections:La discovery_endpoints:La effective_labels:Ms endpoints:La engine_configs:Ms gcs_source:La =instance_id labels:Ms =location maintenance_policy:La maintenance_schedule:La managed_backup_source:La managed_server_ca:La node_config:La persistence_config:La =project psc_attachment_details:La psc_auto_connections:La replica_count:n shard_count:n state_info:La terraform_labels:Ms zone_distribution_config:La
data.google_monitoring_app_engine_service: =module_id =project telemetry:La user_labels:Ms
data.google_monitoring_cluster_istio_service: =cluster_name =location =project =service_name =service_namespace telemetry:La user_labels:Ms
data.google_monitoring_istio_canonical_service: =canonical_service =canonical_service_namespace =mesh_uid =project telemetry:La user_labels:Ms
data.google_monitoring_mesh_istio_service: =mesh_uid =project =service_name =service_namespace telemetry:La user_labels:Ms
data.google_monitoring_notification_channel: =display_name enabled:b force_delete:b =labels:Ms =project sensitive_labels:La =type =user_labels:Ms
data.google_monitoring_uptime_check_ips: uptime_check_ips:La
data.google_netblock_ip_ranges: cidr_blocks:Ls cidr_blocks_ipv4:Ls cidr_blocks_ipv6:Ls =range_type
data.google_network_connectivity_hub_iam_policy: =hub
data.google_network_management_connectivity_test_run: =name reachability_details:La
data.google_network_management_connectivity_tests: connectivity_tests:La =filter
data.google_network_security_address_group_iam_policy: =name
data.google_network_security_address_groups: address_groups:La =location =parent
data.google_notebooks_instance_iam_policy: =instance_name
data.google_notebooks_runtime_iam_policy: =runtime_name
data.google_oracle_database_autonomous_database: =autonomous_database_id deletion_protection:b disaster_recovery_supported_locations:Ls effective_labels:Ms labels:Ms =location peer_autonomous_databases:Ls =project properties:La source_config:La terraform_labels:Ms
data.google_oracle_database_autonomous_databases: autonomous_databases:La =location =project
data.google_oracle_database_cloud_exadata_infrastructure: =cloud_exadata_infrastructure_id deletion_protection:b effective_labels:Ms labels:Ms =location =project properties:La terraform_labels:Ms
data.google_oracle_database_cloud_exadata_infrastructures: cloud_exadata_infrastructures:La =location =project
data.google_oracle_database_cloud_vm_cluster: =cloud_vm_cluster_id deletion_protection:b effective_labels:Ms labels:Ms =location =project properties:La terraform_labels:Ms
data.google_oracle_database_cloud_vm_clusters: cloud_vm_clusters:La =location =project
data.google_oracle_database_db_nodes: =cloud_vm_cluster db_nodes:La =location =project
data.google_oracle_database_db_servers: =cloud_exadata_infrastructure db_servers:La =location =project
data.google_oracle_database_odb_network: deletion_protection:b effective_labels:Ms labels:Ms =location =odb_network_id =project terraform_labels:Ms
data.google_oracle_database_odb_subnet: deletion_protection:b effective_labels:Ms labels:Ms =location =odb_subnet_id =odbnetwork =project terraform_labels:Ms
data.google_organization: =organization
data.google_organization_iam_custom_role: deleted:b =org_id permissions:Ss =role_id
data.google_organization_iam_custom_roles: =org_id roles:La =show_deleted:b =view
data.google_organization_iam_policy: =org_id
data.google_organizations: =filter organizations:La
data.google_parameter_manager_parameter: effective_labels:Ms labels:Ms =parameter_id policy_member:La =project terraform_labels:Ms
data.google_parameter_manager_parameter_version: disabled:b =parameter !parameter_data =parameter_version_id
data.google_parameter_manager_parameter_version_render: disabled:b =parameter !parameter_data =parameter_version_id !rendered_parameter_data
data.google_parameter_manager_parameters: =filter parameters:La
data.google_parameter_manager_regional_parameter: effective_labels:Ms labels:Ms =location =parameter_id policy_member:La =project terraform_labels:Ms
data.google_parameter_manager_regional_parameter_version: disabled:b =parameter !parameter_data =parameter_version_id
data.google_parameter_manager_regional_parameter_version_render: disabled:b =parameter !parameter_data =parameter_version_id !rendered_parameter_data
data.google_parameter_manager_regional_parameters: =filter =location parameters:La
data.google_privateca_ca_pool_iam_policy: =ca_pool
data.google_privateca_certificate_authority: access_urls:La =certificate_authority_id config:La deletion_protection:b effective_labels:Ms ignore_active_certificates_on_deletion:b key_spec:La labels:Ms =location pem_ca_certificates:Ls =pool =project skip_grace_period:b subordinate_config:La terraform_labels:Ms user_defined_access_urls:La
data.google_privateca_certificate_template_iam_policy: =certificate_template
data.google_privileged_access_manager_entitlement: additional_notification_targets:La approval_workflow:La eligible_users:La =entitlement_id =location =parent privileged_access:La requester_justification_config:La
data.google_project: auto_create_network:b effective_labels:Ms labels:Ms =project_id tags:Ms terraform_labels:Ms
data.google_project_ancestry: ancestors:La =project
data.google_project_iam_custom_role: deleted:b permissions:Ss =project =role_id
data.google_project_iam_custom_roles: =project roles:La =show_deleted:b =view
data.google_project_iam_policy: =project
data.google_project_organization_policy: boolean_policy:La =constraint list_policy:La =project restore_policy:La version:n
data.google_project_service: disable_dependent_services:b disable_on_destroy:b =project =service
data.google_projects: =filter projects:La
data.google_pubsub_schema_iam_policy: =schema
data.google_pubsub_subscription: ack_deadline_seconds:n bigquery_config:La cloud_storage_config:La dead_letter_policy:La effective_labels:Ms enable_exactly_once_delivery:b enable_message_ordering:b expiration_policy:La labels:Ms message_transforms:La =name =project push_config:La retain_acked_messages:b retry_policy:La tags:Ms terraform_labels:Ms
data.google_pubsub_subscription_iam_policy: =subscription
data.google_pubsub_topic: effective_labels:Ms ingestion_data_source_settings:La labels:Ms message_storage_policy:La message_transforms:La =name =project schema_settings:La tags:Ms terraform_labels:Ms
data.google_pubsub_topic_iam_policy: =topic
data.google_redis_cluster: automated_backup_config:La available_maintenance_versions:Ls cross_cluster_replication_config:La deletion_protection_enabled:b discovery_endpoints:La effective_labels:Ms gcs_source:La labels:Ms maintenance_policy:La maintenance_schedule:La managed_backup_source:La managed_server_ca:La =name persistence_config:La precise_size_gb:n =project psc_configs:La psc_connections:La psc_service_attachments:La redis_configs:Ms =region replica_count:n shard_count:n size_gb:n state_info:La terraform_labels:Ms zone_distribution_config:La
data.google_redis_instance: auth_enabled:b deletion_protection:b effective_labels:Ms labels:Ms maintenance_policy:La maintenance_schedule:La memory_size_gb:n =name nodes:La persistence_config:La port:n =project read_endpoint_port:n redis_configs:Ms =region replica_count:n server_ca_certs:La terraform_labels:Ms
data.google_scc_source_iam_policy: =organization =source
data.google_scc_v2_organization_source_iam_policy: =organization =source
data.google_secret_manager_regional_secret: annotations:Ms customer_managed_encryption:La deletion_protection:b effective_annotations:Ms effective_labels:Ms labels:Ms =location =project rotation:La =secret_id tags:Ms terraform_labels:Ms topics:La version_aliases:Ms
data.google_secret_manager_regional_secret_iam_policy: =secret_id
data.google_secret_manager_regional_secret_version: customer_managed_encryption:La enabled:b =is_secret_data_base64:b =secret !secret_data
data.google_secret_manager_regional_secret_version_access: =is_secret_data_base64:b =secret !secret_data
data.google_secret_manager_regional_secrets: =filter =location secrets:La
data.google_secret_manager_secret: annotations:Ms deletion_protection:b effective_annotations:Ms effective_labels:Ms labels:Ms =project replication:La rotation:La =secret_id tags:Ms terraform_labels:Ms topics:La version_aliases:Ms
data.google_secret_manager_secret_iam_policy: =secret_id
data.google_secret_manager_secret_version: enabled:b =fetch_secret_data:b =is_secret_data_base64:b =secret !secret_data
data.google_secret_manager_secret_version_access: =is_secret_data_base64:b =secret !secret_data
data.google_secret_manager_secrets: =filter secrets:La
data.google_secure_source_manager_instance_iam_policy: =instance_id
data.google_secure_source_manager_repository_iam_policy: =repository_id
data.google_service_account: =account_id disabled:b =project
data.google_service_account_access_token: !access_token =delegates:Ss =lifetime =scopes:Ss =target_service_account
data.google_service_account_iam_policy: =service_account_id
data.google_service_account_id_token: =delegates:Ss !id_token =include_email:b =target_audience =target_service_account
data.google_service_account_jwt: =delegates:Ss =expires_in:n !jwt =payload =target_service_account
data.google_service_account_key: =name =public_key_type
data.google_service_accounts: accounts:La =prefix =project =regex
data.google_service_directory_namespace_iam_policy: =name
data.google_service_directory_service_iam_policy: =name
data.google_service_networking_peered_dns_domain: =name =network =project =service
data.google_site_verification_token: =identifier =timeouts:a =type =verification_method
data.google_sourcerepo_repository: create_ignore_already_exists:b =name =project pubsub_configs:Sa size:n
data.google_sourcerepo_repository_iam_policy: =repository
data.google_spanner_database: ddl:Ls deletion_protection:b enable_drop_protection:b encryption_config:La =instance =name =project
data.google_spanner_database_iam_policy: =database =instance
data.google_spanner_instance: autoscaling_config:La =config =display_name effective_labels:Ms force_destroy:b labels:Ms =name num_nodes:n processing_units:n =project terraform_labels:Ms
data.google_spanner_instance_iam_policy: =instance
data.google_sql_backup_run: backup_id:n =instance =most_recent:b
data.google_sql_ca_certs: certs:La =instance
data.google_sql_database: =instance =name =project
data.google_sql_database_instance: available_maintenance_versions:Ls clone:La deletion_protection:b dns_names:La ip_address:La =name node_count:n point_in_time_restore_context:La =project replica_configuration:La replica_names:Ls replication_cluster:La restore_backup_context:La server_ca_cert:La settings:La
data.google_sql_database_instance_latest_recovery_time: =instance =source_instance_deletion_time
data.google_sql_database_instances: =database_version instances:La =project =region =state =tier =zone
data.google_sql_databases: databases:La =instance =project
data.google_sql_tiers: tiers:La
data.google_storage_bucket: autoclass:La cors:La custom_placement_config:La default_event_based_hold:b effective_labels:Ms enable_object_retention:b encryption:La force_destroy:b hierarchical_namespace:La ip_filter:La labels:Ms lifecycle_rule:La logging:La =name =project project_number:n requester_pays:b retention_policy:La soft_delete_policy:La terraform_labels:Ms uniform_bucket_level_access:b versioning:La website:La
data.google_storage_bucket_iam_policy: =bucket
data.google_storage_bucket_object: =bucket contexts:La customer_encryption:La event_based_hold:b force_empty_content_type:b generation:n metadata:Ms =name retention:La temporary_hold:b
data.google_storage_bucket_object_content: =bucket contexts:La customer_encryption:La event_based_hold:b force_empty_content_type:b generation:n metadata:Ms =name retention:La temporary_hold:b
data.google_storage_bucket_object_contents: =bucket bucket_objects:La =match_glob =prefix
data.google_storage_bucket_objects: =bucket bucket_objects:La =match_glob =prefix
data.google_storage_buckets: buckets:La =prefix =project
data.google_storage_control_folder_intelligence_config: effective_intelligence_config:La filter:La =name trial_config:La
data.google_storage_control_organization_intelligence_config: effective_intelligence_config:La filter:La =name trial_config:La
data.google_storage_control_project_intelligence_config: effective_intelligence_config:La filter:La =name trial_config:La
data.google_storage_insights_dataset_config: activity_data_retention_period_days:n =dataset_config_id exclude_cloud_storage_buckets:La exclude_cloud_storage_locations:La identity:La include_cloud_storage_buckets:La include_cloud_storage_locations:La include_newly_created_buckets:b link:La link_dataset:b =location organization_scope:b =project retention_period_days:n source_folders:La source_projects:La
data.google_storage_managed_folder_iam_policy: =bucket =managed_folder
data.google_storage_object_signed_url: =bucket =content_md5 =content_type =!credentials =duration =extension_headers:Ms =http_method =path
data.google_storage_project_service_account: =user_project
data.google_storage_transfer_project_service_account:
data.google_tags_tag_key: =parent =short_name
data.google_tags_tag_key_iam_policy: =tag_key
data.google_tags_tag_keys: keys:La =parent
data.google_tags_tag_value: =parent =short_name
data.google_tags_tag_value_iam_policy: =tag_value
data.google_tags_tag_values: =parent values:La
data.google_vertex_ai_index: deployed_indexes:La effective_labels:Ms encryption_spec:La index_stats:La labels:Ms metadata:La =name =project =region terraform_labels:Ms
data.google_vertex_ai_reasoning_engine_iam_policy: =reasoning_engine
data.google_vertex_ai_reasoning_engine_query: =class_method =input =project =reasoning_engine_id =region
data.google_vmwareengine_announcements: announcements:La =name =parent
data.google_vmwareengine_cluster: autoscaling_settings:La datastore_mount_config:La management:b =name node_type_configs:Sa =parent
data.google_vmwareengine_datastore: clusters:Ls =location =name nfs_datastore:La =project
data.google_vmwareengine_external_access_rule: destination_ip_ranges:La destination_ports:Ls =name =parent priority:n source_ip_ranges:La source_ports:Ls
data.google_vmwareengine_external_address: =name =parent
data.google_vmwareengine_network: =location =name =project vpc_networks:La
data.google_vmwareengine_network_peering: export_custom_routes:b export_custom_routes_with_public_ip:b import_custom_routes:b import_custom_routes_with_public_ip:b =name =project
data.google_vmwareengine_network_policy: external_ip:La internet_access:La =location =name =project
data.google_vmwareengine_nsx_credentials: =parent
data.google_vmwareengine_private_cloud: deletion_delay_hours:n hcx:La =location management_cluster:La =name network_config:La nsx:La =project send_deletion_delay_hours_if_zero:b vcenter:La
data.google_vmwareengine_subnet: dhcp_address_ranges:La =name =parent standard_config:b vlan_id:n
data.google_vmwareengine_upgrades: =name =parent upgrades:La
data.google_vmwareengine_vcenter_credentials: =parent
data.google_vpc_access_connector: connected_projects:Ls max_instances:n max_throughput:n min_instances:n min_throughput:n =name =project =region subnet:La
data.google_workbench_instance_iam_policy: =name
data.google_workstations_workstation_config_iam_policy: =workstation_cluster_id =workstation_config_id
data.google_workstations_workstation_iam_policy: =workstation_cluster_id =workstation_config_id =workstation_id
`;
