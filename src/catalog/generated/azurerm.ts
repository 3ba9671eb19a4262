// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
azurerm_aadb2c_directory: ~ billing_type country_code display_name effective_start_date id =tags:Ms tenant_id
azurerm_active_directory_domain_service: ~ deployment_id id ?initial_replica_set:La initial_replica_set.domain_controller_ip_addresses:Ls initial_replica_set.external_access_ip_address initial_replica_set.id initial_replica_set.location initial_replica_set.service_status ?notifications:La resource_id ?secure_ldap:La secure_ldap.certificate_expiry secure_ldap.certificate_thumbprint =!secure_ldap.pfx_certificate =!secure_ldap.pfx_certificate_password secure_ldap.public_certificate ?security:La sync_owner =tags:Ms tenant_id version:n
azurerm_active_directory_domain_service_replica_set: ~ domain_controller_ip_addresses:Ls external_access_ip_address id service_status
azurerm_active_directory_domain_service_trust: ~ id =!password =trusted_domain_dns_ips:Ls
azurerm_advanced_threat_protection: ~ id
azurerm_advisor_suppression: ~ id suppression_id
azurerm_ai_foundry: ~ discovery_url ?encryption:La high_business_impact_enabled:b id ?identity:La identity.principal_id identity.tenant_id ?managed_network:La managed_network.isolation_mode =tags:Ms workspace_id
azurerm_ai_foundry_project: ~ high_business_impact_enabled:b id ?identity:La identity.principal_id identity.tenant_id project_id =tags:Ms
azurerm_ai_services: ~ ?customer_managed_key:La customer_managed_key.key_vault_key_id customer_managed_key.managed_hsm_key_id endpoint =fqdns:Ls id ?identity:La identity.principal_id identity.tenant_id ?network_acls:La !primary_access_key !secondary_access_key ?storage:La =tags:Ms
azurerm_analysis_services_server: ~ =admin_users:Ss =!backup_blob_container_uri id ?ipv4_firewall_rule:Sa server_full_name =tags:Ms
azurerm_api_connection: ~ display_name id =parameter_values:Ms =tags:Ms
azurerm_api_management: ~ ?additional_location:La additional_location.capacity:n additional_location.gateway_regional_url additional_location.private_ip_addresses:Ls additional_location.public_ip_addresses:Ls ?certificate:La =!certificate.certificate_password =!certificate.encoded_certificate certificate.expiry certificate.subject certificate.thumbprint ?delegation:La =!delegation.validation_key developer_portal_url gateway_regional_url gateway_url ?hostname_configuration:La id ?identity:La identity.principal_id identity.tenant_id management_api_url notification_sender_email portal_url private_ip_addresses:Ls ?protocols:La protocols.enable_http2:b protocols.http2_enabled:b public_ip_addresses:Ls scm_url ?security:La security.backend_ssl30_enabled:b security.backend_tls10_enabled:b security.backend_tls11_enabled:b security.enable_backend_ssl30:b security.enable_backend_tls10:b security.enable_backend_tls11:b security.enable_frontend_ssl30:b security.enable_frontend_tls10:b security.enable_frontend_tls11:b security.frontend_ssl30_enabled:b security.frontend_tls10_enabled:b security.frontend_tls11_enabled:b ?sign_in:La ?sign_up:La =tags:Ms ?tenant_access:La !tenant_access.primary_key !tenant_access.secondary_key tenant_access.tenant_id ?virtual_network_configuration:La =zones:Ss
azurerm_api_management_api: ~ api_type ?contact:La display_name id ?import:La is_current:b is_online:b ?license:La ?oauth2_authorization:La ?openid_authentication:La path protocols:Ss service_url ?subscription_key_parameter_names:La version version_set_id
azurerm_api_management_api_diagnostic: ~ always_log_errors:b ?backend_request:La ?backend_response:La ?frontend_request:La ?frontend_response:La http_correlation_protocol id log_client_ip:b sampling_percentage:n verbosity
azurerm_api_management_api_operation: ~ id ?request:La ?response:La ?template_parameter:La
azurerm_api_management_api_operation_policy: ~ id xml_content
azurerm_api_management_api_operation_tag: ~ id
azurerm_api_management_api_policy: ~ id xml_content
azurerm_api_management_api_release: ~ id
azurerm_api_management_api_schema: ~ id
azurerm_api_management_api_tag: ~ id
azurerm_api_management_api_tag_description: ~ id
azurerm_api_management_api_version_set: ~ id
azurerm_api_management_authorization_server: ~ =authorization_methods:Ss =bearer_token_sending_methods:Ss =client_authentication_method:Ss =!client_secret =grant_types:Ss id =!resource_owner_password ?token_body_parameter:La
azurerm_api_management_backend: ~ ?circuit_breaker_rule:La ?credentials:La id ?proxy:La =!proxy.password ?service_fabric_cluster:La service_fabric_cluster.client_certificate_id service_fabric_cluster.client_certificate_thumbprint ?tls:La
azurerm_api_management_certificate: ~ =!data expiration id =!password subject thumbprint
azurerm_api_management_custom_domain: ~ ?developer_portal:La =!developer_portal.certificate =!developer_portal.certificate_password developer_portal.certificate_source developer_portal.certificate_status developer_portal.expiry developer_portal.key_vault_certificate_id developer_portal.key_vault_id developer_portal.subject developer_portal.thumbprint ?gateway:La =!gateway.certificate =!gateway.certificate_password gateway.certificate_source gateway.certificate_status gateway.default_ssl_binding:b gateway.expiry gateway.key_vault_certificate_id gateway.key_vault_id gateway.subject gateway.thumbprint id ?management:La =!management.certificate =!management.certificate_password management.certificate_source management.certificate_status management.expiry management.key_vault_certificate_id management.key_vault_id management.subject management.thumbprint ?portal:La =!portal.certificate =!portal.certificate_password portal.certificate_source portal.certificate_status portal.expiry portal.key_vault_certificate_id portal.key_vault_id portal.subject portal.thumbprint ?scm:La =!scm.certificate =!scm.certificate_password scm.certificate_source scm.certificate_status scm.expiry scm.key_vault_certificate_id scm.key_vault_id scm.subject scm.thumbprint
azurerm_api_management_diagnostic: ~ always_log_errors:b ?backend_request:La ?backend_response:La ?frontend_request:La ?frontend_response:La http_correlation_protocol id log_client_ip:b sampling_percentage:n verbosity
azurerm_api_management_email_template: ~ description id title
azurerm_api_management_gateway: ~ id ?location_data:La
azurerm_api_management_gateway_api: ~ id
azurerm_api_management_gateway_certificate_authority: ~ id
azurerm_api_management_gateway_host_name_configuration: ~ id
azurerm_api_management_global_schema: ~ id
azurerm_api_management_group: ~ id
azurerm_api_management_group_user: ~ id
azurerm_api_management_identity_provider_aad: ~ =allowed_tenants:Ls =!client_secret id
azurerm_api_management_identity_provider_aadb2c: ~ =!client_secret id
azurerm_api_management_identity_provider_facebook: ~ =!app_secret id
azurerm_api_management_identity_provider_google: ~ =!client_secret id
azurerm_api_management_identity_provider_microsoft: ~ =!client_secret id
azurerm_api_management_identity_provider_twitter: ~ =!api_key =!api_secret_key id
azurerm_api_management_logger: ~ ?application_insights:La =!application_insights.connection_string =!application_insights.instrumentation_key ?eventhub:La =!eventhub.connection_string id
azurerm_api_management_named_value: ~ id =tags:Ls =!value ?value_from_key_vault:La
azurerm_api_management_notification_recipient_email: ~ id
azurerm_api_management_notification_recipient_user: ~ id
azurerm_api_management_openid_connect_provider: ~ =!client_id =!client_secret id
azurerm_api_management_policy: ~ id xml_content
azurerm_api_management_policy_fragment: ~ id
azurerm_api_management_product: ~ id
azurerm_api_management_product_api: ~ id
azurerm_api_management_product_group: ~ id
azurerm_api_management_product_policy: ~ id xml_content
azurerm_api_management_product_tag: ~ id
azurerm_api_management_redis_cache: ~ =!connection_string id
azurerm_api_management_standalone_gateway: ~ id ?sku:La =tags:Ms
azurerm_api_management_subscription: ~ id !primary_key !secondary_key subscription_id
azurerm_api_management_tag: ~ display_name id
azurerm_api_management_user: ~ id =!password state
azurerm_api_management_workspace: ~ id
azurerm_api_management_workspace_api_version_set: ~ id
azurerm_api_management_workspace_certificate: ~ =!certificate_data_base64 expiration id =!password subject thumbprint
azurerm_api_management_workspace_named_value: ~ id =tags:Ls =!value ?value_from_key_vault:La
azurerm_api_management_workspace_policy: ~ id xml_content
azurerm_api_management_workspace_policy_fragment: ~ id
azurerm_app_configuration: ~ ?encryption:La endpoint id ?identity:La identity.principal_id identity.tenant_id primary_read_key:La primary_write_key:La ?replica:Sa replica.endpoint replica.id secondary_read_key:La secondary_write_key:La =tags:Ms
azurerm_app_configuration_feature: ~ ?custom_filter:La etag id key =tags:Ms ?targeting_filter:La ?timewindow_filter:La
azurerm_app_configuration_key: ~ content_type etag id =tags:Ms
azurerm_app_service: ~ app_settings:Ms ?auth_settings:La ?backup:La =!backup.storage_account_url client_cert_mode ?connection_string:Sa =!connection_string.value custom_domain_verification_id default_site_hostname id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id ?logs:La outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.ftps_state site_config.ip_restriction:La site_config.linux_fx_version site_config.local_mysql_enabled:b site_config.managed_pipeline_mode site_config.min_tls_version site_config.number_of_workers:n site_config.remote_debugging_version site_config.scm_ip_restriction:La site_config.scm_type site_config.vnet_route_all_enabled:b site_config.websockets_enabled:b site_config.windows_fx_version site_credential:La ?source_control:La source_control.branch source_control.manual_integration:b source_control.repo_url source_control.rollback_enabled:b source_control.use_mercurial:b ?storage_account:Sa =!storage_account.access_key =tags:Ms
azurerm_app_service_active_slot: ~ id
azurerm_app_service_certificate: ~ expiration_date friendly_name host_names:Ls hosting_environment_profile_id id issue_date issuer =!password =!pfx_blob subject_name =tags:Ms thumbprint
azurerm_app_service_certificate_binding: ~ app_service_name hostname id thumbprint
azurerm_app_service_certificate_order: ~ app_service_certificate_not_renewable_reasons:Ls certificates:La csr distinguished_name domain_verification_token expiration_time id intermediate_thumbprint is_private_key_external:b root_thumbprint signed_certificate_thumbprint status =tags:Ms
azurerm_app_service_connection: ~ ?authentication:La =!authentication.certificate =!authentication.secret id ?secret_store:La
azurerm_app_service_custom_hostname_binding: ~ id ssl_state thumbprint virtual_ip
azurerm_app_service_environment_v3: ~ ?cluster_setting:La dns_suffix external_inbound_ip_addresses:Ls id inbound_network_dependencies:La internal_inbound_ip_addresses:Ls ip_ssl_address_count:n linux_outbound_ip_addresses:Ls location pricing_tier =tags:Ms windows_outbound_ip_addresses:Ls
azurerm_app_service_hybrid_connection: ~ id namespace_name relay_name !send_key_value service_bus_namespace service_bus_suffix
azurerm_app_service_managed_certificate: ~ canonical_name expiration_date friendly_name host_names:Ls id issue_date issuer subject_name =tags:Ms thumbprint
azurerm_app_service_plan: ~ id maximum_elastic_worker_count:n maximum_number_of_workers:n ?sku:La sku.capacity:n =tags:Ms
azurerm_app_service_public_certificate: ~ id thumbprint
azurerm_app_service_slot: ~ app_settings:Ms ?auth_settings:La client_affinity_enabled:b ?connection_string:Sa =!connection_string.value default_site_hostname id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id ?logs:La ?site_config:La site_config.ftps_state site_config.ip_restriction:La site_config.linux_fx_version site_config.local_mysql_enabled:b site_config.managed_pipeline_mode site_config.min_tls_version site_config.number_of_workers:n site_config.remote_debugging_version site_config.scm_ip_restriction:La site_config.scm_type site_config.vnet_route_all_enabled:b site_config.websockets_enabled:b site_config.windows_fx_version site_credential:La ?storage_account:Sa =!storage_account.access_key =tags:Ms
azurerm_app_service_slot_custom_hostname_binding: ~ id ssl_state thumbprint virtual_ip
azurerm_app_service_slot_virtual_network_swift_connection: ~ id
azurerm_app_service_source_control: ~ branch ?github_action_configuration:La github_action_configuration.linux_action:b id repo_url scm_type uses_github_action:b
azurerm_app_service_source_control_slot: ~ branch ?github_action_configuration:La github_action_configuration.linux_action:b id repo_url scm_type uses_github_action:b
azurerm_app_service_source_control_token: ~ id =!token =!token_secret
azurerm_app_service_virtual_network_swift_connection: ~ id
azurerm_application_gateway: ~ ?authentication_certificate:La =!authentication_certificate.data authentication_certificate.id ?autoscale_configuration:La ?backend:La backend.id backend.probe_id ?backend_address_pool:Sa backend_address_pool.id ?backend_http_settings:Sa backend_http_settings.id backend_http_settings.probe_id ?custom_error_configuration:La custom_error_configuration.id enable_http2:b ?frontend_ip_configuration:La frontend_ip_configuration.id frontend_ip_configuration.private_ip_address frontend_ip_configuration.private_link_configuration_id ?frontend_port:Sa frontend_port.id ?gateway_ip_configuration:La gateway_ip_configuration.id ?global:La http2_enabled:b ?http_listener:Sa http_listener.frontend_ip_configuration_id http_listener.frontend_port_id http_listener.id http_listener.ssl_certificate_id http_listener.ssl_profile_id id ?identity:La identity.principal_id identity.tenant_id ?listener:Sa listener.frontend_ip_configuration_id listener.frontend_port_id listener.id listener.ssl_certificate_id listener.ssl_profile_id private_endpoint_connection:Sa ?private_link_configuration:Sa private_link_configuration.id ?probe:Sa probe.id ?redirect_configuration:Sa redirect_configuration.id redirect_configuration.target_listener_id ?request_routing_rule:Sa request_routing_rule.backend_address_pool_id request_routing_rule.backend_http_settings_id request_routing_rule.http_listener_id request_routing_rule.id request_routing_rule.redirect_configuration_id request_routing_rule.rewrite_rule_set_id request_routing_rule.url_path_map_id ?rewrite_rule_set:La rewrite_rule_set.id ?routing_rule:Sa routing_rule.backend_address_pool_id routing_rule.backend_id routing_rule.id routing_rule.listener_id ?sku:La ?ssl_certificate:Sa =!ssl_certificate.data ssl_certificate.id =!ssl_certificate.password ssl_certificate.public_cert_data ?ssl_policy:La ?ssl_profile:La ssl_profile.id ssl_profile.verify_client_cert_issuer_dn:b ssl_profile.verify_client_certificate_issuer_dn:b =tags:Ms ?trusted_client_certificate:La =!trusted_client_certificate.data trusted_client_certificate.id ?trusted_root_certificate:La =!trusted_root_certificate.data trusted_root_certificate.id ?url_path_map:La url_path_map.default_backend_address_pool_id url_path_map.default_backend_http_settings_id url_path_map.default_redirect_configuration_id url_path_map.default_rewrite_rule_set_id url_path_map.id ?waf_configuration:La =zones:Ss
azurerm_application_insights: ~ app_id !connection_string id !instrumentation_key =tags:Ms workspace_id
azurerm_application_insights_analytics_item: ~ id time_created time_modified version
azurerm_application_insights_api_key: ~ !api_key id =read_permissions:Ss =write_permissions:Ss
azurerm_application_insights_smart_detection_rule: ~ =additional_email_recipients:Ss id
azurerm_application_insights_standard_web_test: ~ =geo_locations:Ls id ?request:La synthetic_monitor_id =tags:Ms ?validation_rules:La
azurerm_application_insights_web_test: ~ =geo_locations:Ls id synthetic_monitor_id =tags:Ms
azurerm_application_insights_workbook: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_application_insights_workbook_template: ~ ?galleries:La id =tags:Ms
azurerm_application_load_balancer: ~ id primary_configuration_endpoint =tags:Ms
azurerm_application_load_balancer_frontend: ~ fully_qualified_domain_name id =tags:Ms
azurerm_application_load_balancer_security_policy: ~ id =tags:Ms
azurerm_application_load_balancer_subnet_association: ~ id =tags:Ms
azurerm_application_security_group: ~ id =tags:Ms
azurerm_arc_kubernetes_cluster: ~ agent_version distribution id ?identity:La identity.principal_id identity.tenant_id infrastructure kubernetes_version offering =tags:Ms total_core_count:n total_node_count:n
azurerm_arc_kubernetes_cluster_extension: ~ =configuration_protected_settings:Ms =configuration_settings:Ms current_version id ?identity:La identity.principal_id identity.tenant_id release_namespace release_train target_namespace
azurerm_arc_kubernetes_flux_configuration: ~ ?blob_storage:La =!blob_storage.account_key =!blob_storage.sas_token ?bucket:La =!bucket.secret_key_base64 ?git_repository:La =!git_repository.https_ca_cert_base64 =!git_repository.https_key_base64 =!git_repository.ssh_private_key_base64 id ?kustomizations:Sa
azurerm_arc_kubernetes_provisioned_cluster: ~ agent_version ?azure_active_directory:La distribution id ?identity:La identity.principal_id identity.tenant_id infrastructure kubernetes_version offering =tags:Ms total_core_count:n total_node_count:n
azurerm_arc_machine: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_arc_machine_automanage_configuration_assignment: ~ id
azurerm_arc_machine_extension: ~ id =!protected_settings =tags:Ms
azurerm_arc_private_link_scope: ~ id =tags:Ms
azurerm_arc_resource_bridge_appliance: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_attestation_provider: ~ attestation_uri id =tags:Ms trust_model
azurerm_automanage_configuration: ~ ?antimalware:La ?azure_security_baseline:La ?backup:La id =tags:Ms
azurerm_automation_account: ~ !dsc_primary_access_key !dsc_secondary_access_key dsc_server_endpoint ?encryption:La hybrid_service_url id ?identity:La identity.principal_id identity.tenant_id private_endpoint_connection:La =tags:Ms
azurerm_automation_certificate: ~ =!base64 id thumbprint
azurerm_automation_connection: ~ id =values:Ms
azurerm_automation_connection_certificate: ~ id
azurerm_automation_connection_classic_certificate: ~ id
azurerm_automation_connection_service_principal: ~ id
azurerm_automation_connection_type: ~ ?field:La id
azurerm_automation_credential: ~ id =!password
azurerm_automation_dsc_configuration: ~ id state =tags:Ms
azurerm_automation_dsc_nodeconfiguration: ~ configuration_name id
azurerm_automation_hybrid_runbook_worker: ~ id ip last_seen_date_time registration_date_time worker_name worker_type
azurerm_automation_hybrid_runbook_worker_group: ~ id
azurerm_automation_job_schedule: ~ id job_schedule_id =parameters:Ms resource_manager_id
azurerm_automation_module: ~ id ?module_link:La
azurerm_automation_powershell72_module: ~ id ?module_link:La =tags:Ms
azurerm_automation_python3_package: ~ id =tags:Ms
azurerm_automation_runbook: ~ content ?draft:La draft.creation_time draft.last_modified_time id job_schedule:Sa ?publish_content_link:La =tags:Ms
azurerm_automation_runtime_environment: ~ id =runtime_default_packages:Ms =tags:Ms
azurerm_automation_runtime_environment_package: ~ default:b id size_in_bytes:n version
azurerm_automation_schedule: ~ expiry_time id interval:n =month_days:Sn ?monthly_occurrence:La start_time =week_days:Ss
azurerm_automation_software_update_configuration: ~ error_code error_message id ?linux:La =non_azure_computer_names:Ls ?post_task:La ?pre_task:La ?schedule:La schedule.creation_time schedule.expiry_time schedule.last_modified_time schedule.next_run schedule.start_time ?target:La =virtual_machine_ids:Ls ?windows:La
azurerm_automation_source_control: ~ id ?security:La
azurerm_automation_variable_bool: ~ id
azurerm_automation_variable_datetime: ~ id
azurerm_automation_variable_int: ~ id
azurerm_automation_variable_object: ~ id
azurerm_automation_variable_string: ~ id
azurerm_automation_watcher: ~ id =script_parameters:Ms status =tags:Ms
azurerm_automation_webhook: ~ id =parameters:Ms !uri
azurerm_availability_set: ~ id =tags:Ms
azurerm_backup_container_storage_account: ~ id
azurerm_backup_policy_file_share: ~ ?backup:La id ?retention_daily:La ?retention_monthly:La ?retention_weekly:La ?retention_yearly:La
azurerm_backup_policy_vm: ~ ?backup:La id ?instant_restore_resource_group:La instant_restore_retention_days:n ?retention_daily:La ?retention_monthly:La ?retention_weekly:La ?retention_yearly:La ?tiering_policy:La
azurerm_backup_policy_vm_workload: ~ id ?protection_policy:Sa ?settings:La
azurerm_backup_protected_file_share: ~ id
azurerm_backup_protected_vm: ~ =exclude_disk_luns:Sn id =include_disk_luns:Sn protection_state source_vm_id
azurerm_bastion_host: ~ dns_name id ?ip_configuration:La private_only_enabled:b =tags:Ms =zones:Ss
azurerm_batch_account: ~ account_endpoint allowed_authentication_modes:Ss =encryption:La id ?identity:La identity.principal_id identity.tenant_id ?key_vault_reference:La ?network_profile:La !primary_access_key !secondary_access_key =tags:Ms
azurerm_batch_application: ~ id
azurerm_batch_certificate: ~ =!certificate id name =!password public_data
azurerm_batch_job: ~ =common_environment_properties:Ms id
azurerm_batch_pool: ~ ?auto_scale:La ?certificate:La ?container_configuration:La ?data_disks:La ?disk_encryption:La ?extensions:La =!extensions.protected_settings ?fixed_scale:La id ?identity:La =metadata:Ms ?mount:La ?network_configuration:La ?node_placement:La ?security_profile:La ?start_task:La ?storage_image_reference:La ?task_scheduling_policy:La task_scheduling_policy.node_fill_type ?user_accounts:La =!user_accounts.password ?windows:La
azurerm_billing_account_cost_management_export: ~ ?export_data_options:La ?export_data_storage_location:La id
azurerm_blueprint_assignment: ~ blueprint_name description display_name id ?identity:La identity.principal_id identity.tenant_id =lock_exclude_actions:Ls =lock_exclude_principals:Ls type
azurerm_bot_channel_alexa: ~ id
azurerm_bot_channel_direct_line_speech: ~ =!cognitive_service_access_key id
azurerm_bot_channel_directline: ~ !extension_key_1 !extension_key_2 id ?site:Sa site.id !site.key !site.key2
azurerm_bot_channel_email: ~ =!email_password id =!magic_code
azurerm_bot_channel_facebook: ~ =!facebook_application_secret id ?page:Sa =!page.access_token
azurerm_bot_channel_line: ~ id ?line_channel:Sa =!line_channel.access_token =!line_channel.secret
azurerm_bot_channel_ms_teams: ~ calling_enabled:b calling_web_hook enable_calling:b id
azurerm_bot_channel_slack: ~ =!client_secret id =!signing_secret =!verification_token
azurerm_bot_channel_sms: ~ id =!sms_channel_auth_token
azurerm_bot_channel_web_chat: ~ id ?site:Sa
azurerm_bot_channels_registration: ~ =!developer_app_insights_api_key display_name id microsoft_app_type =tags:Ms
azurerm_bot_connection: ~ =!client_secret id =parameters:Ms
azurerm_bot_service_azure_bot: ~ =!developer_app_insights_api_key display_name id =luis_app_ids:Ls =!luis_key microsoft_app_type =tags:Ms
azurerm_bot_web_app: ~ =!developer_app_insights_api_key display_name id =luis_app_ids:Ls =!luis_key microsoft_app_type =tags:Ms
azurerm_capacity_reservation: ~ id ?sku:La =tags:Ms
azurerm_capacity_reservation_group: ~ id =tags:Ms =zones:Ss
azurerm_cdn_endpoint: ~ =content_types_to_compress:Ss ?delivery_rule:La fqdn ?geo_filter:La ?global_delivery_rule:La id ?origin:Sa =tags:Ms
azurerm_cdn_endpoint_custom_domain: ~ ?cdn_managed_https:La id ?user_managed_https:La
azurerm_cdn_frontdoor_custom_domain: ~ expiration_date id ?tls:La tls.cdn_frontdoor_secret_id tls.minimum_tls_version tls.minimum_version validation_token
azurerm_cdn_frontdoor_custom_domain_association: ~ =cdn_frontdoor_route_ids:Ls id
azurerm_cdn_frontdoor_endpoint: ~ host_name id =tags:Ms
azurerm_cdn_frontdoor_firewall_policy: ~ captcha_cookie_expiration_in_minutes:n ?custom_rule:La frontend_endpoint_ids:Ls id js_challenge_cookie_expiration_in_minutes:n ?log_scrubbing:La ?managed_rule:La =tags:Ms
azurerm_cdn_frontdoor_origin: ~ id ?private_link:La
azurerm_cdn_frontdoor_origin_group: ~ ?health_probe:La id ?load_balancing:La
azurerm_cdn_frontdoor_profile: ~ id ?identity:La identity.principal_id identity.tenant_id ?log_scrubbing_rule:Sa resource_guid =tags:Ms
azurerm_cdn_frontdoor_route: ~ ?cache:La =cdn_frontdoor_custom_domain_ids:Ss =cdn_frontdoor_origin_ids:Ls =cdn_frontdoor_rule_set_ids:Ss id =patterns_to_match:Ls =supported_protocols:Ss
azurerm_cdn_frontdoor_rule: ~ ?actions:La cdn_frontdoor_rule_set_name ?conditions:La id
azurerm_cdn_frontdoor_rule_set: ~ id
azurerm_cdn_frontdoor_secret: ~ cdn_frontdoor_profile_name id ?secret:La
azurerm_cdn_frontdoor_security_policy: ~ id ?security_policies:La
azurerm_cdn_profile: ~ id =tags:Ms
azurerm_chaos_studio_capability: ~ id urn
azurerm_chaos_studio_experiment: ~ id ?identity:La identity.principal_id identity.tenant_id ?selectors:La ?steps:La
azurerm_chaos_studio_target: ~ id
azurerm_cognitive_account: ~ =!custom_question_answering_search_service_key ?customer_managed_key:La endpoint =fqdns:Ls id ?identity:La identity.principal_id identity.tenant_id ?network_acls:La ?network_injection:La !primary_access_key !secondary_access_key ?storage:La =tags:Ms
azurerm_cognitive_account_customer_managed_key: ~ id
azurerm_cognitive_account_project: ~ default:b endpoints:Ms id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_cognitive_account_rai_blocklist: ~ id =tags:Ms
azurerm_cognitive_account_rai_policy: ~ ?content_filter:La id =tags:Ms
azurerm_cognitive_deployment: ~ id ?model:La rai_policy_name ?sku:La
azurerm_communication_service: ~ hostname id !primary_connection_string !primary_key !secondary_connection_string !secondary_key =tags:Ms
azurerm_communication_service_email_domain_association: ~ id
azurerm_confidential_ledger: ~ ?azuread_based_service_principal:La ?certificate_based_security_principal:La id identity_service_endpoint ledger_endpoint =tags:Ms
azurerm_consumption_budget_management_group: ~ etag ?filter:La id ?notification:Sa ?time_period:La time_period.end_date
azurerm_consumption_budget_resource_group: ~ etag ?filter:La id ?notification:Sa ?time_period:La time_period.end_date
azurerm_consumption_budget_subscription: ~ etag ?filter:La id ?notification:Sa ?time_period:La time_period.end_date
azurerm_container_app: ~ !custom_domain_verification_id ?dapr:La id ?identity:La identity.principal_id identity.tenant_id ?ingress:La ingress.custom_domain:La ingress.fqdn latest_revision_fqdn latest_revision_name location outbound_ip_addresses:Ls ?registry:La ?secret:Sa =!secret.value =tags:Ms ?template:La template.revision_suffix
azurerm_container_app_custom_domain: ~ container_app_environment_managed_certificate_id id
azurerm_container_app_environment: ~ custom_domain_verification_id =!dapr_application_insights_connection_string default_domain docker_bridge_cidr id ?identity:La identity.principal_id identity.tenant_id logs_destination platform_reserved_cidr platform_reserved_dns_ip_address public_network_access static_ip_address =tags:Ms ?workload_profile:Sa
azurerm_container_app_environment_certificate: ~ ?certificate_key_vault:La =!certificate_password expiration_date id issue_date issuer subject_name =tags:Ms thumbprint
azurerm_container_app_environment_custom_domain: ~ =!certificate_password id
azurerm_container_app_environment_dapr_component: ~ id ?metadata:La =scopes:Ls ?secret:Sa =!secret.value
azurerm_container_app_environment_managed_certificate: ~ id =tags:Ms validation_token
azurerm_container_app_environment_storage: ~ =!access_key id
azurerm_container_app_job: ~ event_stream_endpoint ?event_trigger_config:La id ?identity:La identity.principal_id identity.tenant_id ?manual_trigger_config:La outbound_ip_addresses:Ls ?registry:La ?schedule_trigger_config:La ?secret:Sa =!secret.value =tags:Ms ?template:La
azurerm_container_connected_registry: ~ =client_token_ids:Ls id ?notification:La
azurerm_container_group: ~ ?container:La container.commands:Ls =!container.secure_environment_variables:Ms ?diagnostics:La ?dns_config:La exposed_port:Sa fqdn id ?identity:La identity.principal_id identity.tenant_id ?image_registry_credential:La =!image_registry_credential.password ?init_container:La init_container.commands:Ls =!init_container.secure_environment_variables:Ms ip_address network_profile_id =subnet_ids:Ss =tags:Ms =zones:Ss
azurerm_container_registry: ~ !admin_password admin_username data_endpoint_host_names:Ss encryption:La ?georeplications:La id ?identity:La identity.principal_id identity.tenant_id login_server network_rule_set:La =tags:Ms
azurerm_container_registry_agent_pool: ~ id =tags:Ms
azurerm_container_registry_cache_rule: ~ id
azurerm_container_registry_credential_set: ~ ?authentication_credentials:La id ?identity:La identity.principal_id identity.tenant_id
azurerm_container_registry_scope_map: ~ =actions:Ls id
azurerm_container_registry_task: ~ ?agent_setting:La ?base_image_trigger:La =!base_image_trigger.update_trigger_endpoint ?docker_step:La =!docker_step.context_access_token =!docker_step.secret_arguments:Ms ?encoded_step:La =!encoded_step.context_access_token =!encoded_step.secret_values:Ms ?file_step:La =!file_step.context_access_token =!file_step.secret_values:Ms id ?identity:La identity.principal_id identity.tenant_id ?platform:La ?registry_credential:La ?source_trigger:La =tags:Ms ?timer_trigger:La
azurerm_container_registry_task_schedule_run_now: ~ id
azurerm_container_registry_token: ~ id
azurerm_container_registry_token_password: ~ id ?password1:La !password1.value ?password2:La !password2.value
azurerm_container_registry_webhook: ~ =actions:Ss =custom_headers:Ms id =tags:Ms
azurerm_cosmosdb_account: ~ ?analytical_storage:La ?backup:La backup.interval_in_minutes:n backup.retention_in_hours:n backup.storage_redundancy backup.tier ?capabilities:Sa ?capacity:La ?consistency_policy:La ?cors_rule:La create_mode endpoint ?geo_location:Sa geo_location.id id ?identity:La identity.principal_id identity.tenant_id =ip_range_filter:Ss mongo_server_version =network_acl_bypass_ids:Ls !primary_key !primary_mongodb_connection_string !primary_readonly_key !primary_readonly_mongodb_connection_string !primary_readonly_sql_connection_string !primary_sql_connection_string read_endpoints:Ls ?restore:La !secondary_key !secondary_mongodb_connection_string !secondary_readonly_key !secondary_readonly_mongodb_connection_string !secondary_readonly_sql_connection_string !secondary_sql_connection_string =tags:Ms ?virtual_network_rule:Sa write_endpoints:Ls
azurerm_cosmosdb_cassandra_cluster: ~ =client_certificate_pems:Ls =!default_admin_password =external_gossip_certificate_pems:Ls =external_seed_node_ip_addresses:Ls id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_cosmosdb_cassandra_datacenter: ~ id seed_node_ip_addresses:Ls
azurerm_cosmosdb_cassandra_keyspace: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id throughput:n
azurerm_cosmosdb_cassandra_table: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id ?schema:La throughput:n
azurerm_cosmosdb_gremlin_database: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id throughput:n
azurerm_cosmosdb_gremlin_graph: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n ?conflict_resolution_policy:La id ?index_policy:La index_policy.excluded_paths:Ss index_policy.included_paths:Ss throughput:n ?unique_key:Sa
azurerm_cosmosdb_mongo_collection: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id ?index:Sa system_indexes:La throughput:n
azurerm_cosmosdb_mongo_database: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id throughput:n
azurerm_cosmosdb_mongo_role_definition: ~ id =inherited_role_names:Ls ?privilege:La
azurerm_cosmosdb_mongo_user_definition: ~ id =inherited_role_names:Ls =!password
azurerm_cosmosdb_postgresql_cluster: ~ =!administrator_login_password citus_version earliest_restore_time id ?maintenance_window:La node_storage_quota_in_mb:n node_vcores:n servers:La shards_on_coordinator_enabled:b sql_version =tags:Ms
azurerm_cosmosdb_postgresql_coordinator_configuration: ~ id
azurerm_cosmosdb_postgresql_firewall_rule: ~ id
azurerm_cosmosdb_postgresql_node_configuration: ~ id
azurerm_cosmosdb_postgresql_role: ~ id =!password
azurerm_cosmosdb_sql_container: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n ?conflict_resolution_policy:La id ?indexing_policy:La =partition_key_paths:Ls throughput:n ?unique_key:Sa
azurerm_cosmosdb_sql_database: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id throughput:n
azurerm_cosmosdb_sql_dedicated_gateway: ~ id
azurerm_cosmosdb_sql_function: ~ id
azurerm_cosmosdb_sql_role_assignment: ~ id name
azurerm_cosmosdb_sql_role_definition: ~ =assignable_scopes:Ss id ?permissions:Sa role_definition_id
azurerm_cosmosdb_sql_stored_procedure: ~ id
azurerm_cosmosdb_sql_trigger: ~ id
azurerm_cosmosdb_table: ~ ?autoscale_settings:La autoscale_settings.max_throughput:n id throughput:n
azurerm_cost_anomaly_alert: ~ =email_addresses:Ss id notification_email subscription_id
azurerm_cost_management_scheduled_action: ~ =days_of_week:Ls =email_addresses:Ls id =weeks_of_month:Ls
azurerm_custom_ip_prefix: ~ id =tags:Ms =zones:Ss
azurerm_custom_provider: ~ ?action:Sa id ?resource_type:Sa =tags:Ms ?validation:Sa
azurerm_dashboard_grafana: ~ ?azure_monitor_workspace_integrations:La endpoint grafana_version id ?identity:La identity.principal_id identity.tenant_id outbound_ip:Ls ?smtp:La =!smtp.password =tags:Ms
azurerm_dashboard_grafana_managed_private_endpoint: ~ =group_ids:Ls id =tags:Ms
azurerm_data_factory: ~ customer_managed_key_id customer_managed_key_identity_id ?github_configuration:La ?global_parameter:Sa id ?identity:La identity.principal_id identity.tenant_id =tags:Ms ?vsts_configuration:La
azurerm_data_factory_credential_service_principal: ~ =annotations:Ls id ?service_principal_key:La
azurerm_data_factory_credential_user_managed_identity: ~ =annotations:Ls id
azurerm_data_factory_custom_dataset: ~ =additional_properties:Ms =annotations:Ls id ?linked_service:La =parameters:Ms
azurerm_data_factory_customer_managed_key: ~ id
azurerm_data_factory_data_flow: ~ =annotations:Ls id =script_lines:Ls ?sink:La ?source:La ?transformation:La
azurerm_data_factory_dataset_azure_blob: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_azure_sql_table: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_binary: ~ =additional_properties:Ms =annotations:Ls ?azure_blob_storage_location:La ?compression:La ?http_server_location:La id =parameters:Ms ?sftp_server_location:La
azurerm_data_factory_dataset_cosmosdb_sqlapi: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_delimited_text: ~ =additional_properties:Ms =annotations:Ls ?azure_blob_fs_location:La ?azure_blob_storage_location:La ?http_server_location:La id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_http: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_json: ~ =additional_properties:Ms =annotations:Ls ?azure_blob_storage_location:La ?http_server_location:La id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_mysql: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_parquet: ~ =additional_properties:Ms =annotations:Ls ?azure_blob_fs_location:La ?azure_blob_storage_location:La ?http_server_location:La id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_postgresql: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_snowflake: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_dataset_sql_server_table: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms ?schema_column:La
azurerm_data_factory_flowlet_data_flow: ~ =annotations:Ls id =script_lines:Ls ?sink:La ?source:La ?transformation:La
azurerm_data_factory_integration_runtime_azure: ~ id
azurerm_data_factory_integration_runtime_azure_ssis: ~ ?catalog_info:La =!catalog_info.administrator_password ?copy_compute_scale:La ?custom_setup_script:La =!custom_setup_script.sas_token ?express_custom_setup:La ?express_vnet_integration:La id ?package_store:La ?pipeline_external_compute_scale:La ?proxy:La ?vnet_integration:La
azurerm_data_factory_integration_runtime_self_hosted: ~ id primary_authorization_key ?rbac_authorization:Sa secondary_authorization_key
azurerm_data_factory_linked_custom_service: ~ =additional_properties:Ms =annotations:Ls id ?integration_runtime:La =parameters:Ms
azurerm_data_factory_linked_service_azure_blob_storage: ~ =additional_properties:Ms =annotations:Ls =!connection_string id ?key_vault_sas_token:La =parameters:Ms ?sas_token_linked_key_vault_key:La =!sas_uri =!service_endpoint ?service_principal_linked_key_vault_key:La
azurerm_data_factory_linked_service_azure_databricks: ~ =!access_token =additional_properties:Ms =annotations:Ls id ?instance_pool:La ?key_vault_password:La msi_work_space_resource_id msi_workspace_id ?new_cluster_config:La =parameters:Ms
azurerm_data_factory_linked_service_azure_file_storage: ~ =additional_properties:Ms =annotations:Ls =!connection_string id ?key_vault_password:La =parameters:Ms =!password
azurerm_data_factory_linked_service_azure_function: ~ =additional_properties:Ms =annotations:Ls id =!key ?key_vault_key:La =parameters:Ms
azurerm_data_factory_linked_service_azure_search: ~ =additional_properties:Ms =annotations:Ls encrypted_credential id =parameters:Ms
azurerm_data_factory_linked_service_azure_sql_database: ~ =additional_properties:Ms =annotations:Ls id ?key_vault_connection_string:La ?key_vault_password:La =parameters:Ms
azurerm_data_factory_linked_service_azure_table_storage: ~ =additional_properties:Ms =annotations:Ls =!connection_string id =parameters:Ms
azurerm_data_factory_linked_service_cosmosdb: ~ =!account_key =additional_properties:Ms =annotations:Ls =!connection_string id =parameters:Ms
azurerm_data_factory_linked_service_cosmosdb_mongoapi: ~ =additional_properties:Ms =annotations:Ls =!connection_string id =parameters:Ms
azurerm_data_factory_linked_service_data_lake_storage_gen2: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms =!service_principal_key =!storage_account_key
azurerm_data_factory_linked_service_key_vault: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms
azurerm_data_factory_linked_service_kusto: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms =!service_principal_key
azurerm_data_factory_linked_service_mysql: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms
azurerm_data_factory_linked_service_odata: ~ =additional_properties:Ms =annotations:Ls ?basic_authentication:La =!basic_authentication.password id =parameters:Ms
azurerm_data_factory_linked_service_odbc: ~ =additional_properties:Ms =annotations:Ls ?basic_authentication:La =!basic_authentication.password id =parameters:Ms
azurerm_data_factory_linked_service_postgresql: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms
azurerm_data_factory_linked_service_sftp: ~ =additional_properties:Ms =annotations:Ls id ?key_vault_password:La ?key_vault_private_key_content_base64:La ?key_vault_private_key_passphrase:La =parameters:Ms =!password =!private_key_content_base64 =!private_key_passphrase
azurerm_data_factory_linked_service_snowflake: ~ =additional_properties:Ms =annotations:Ls id ?key_vault_password:La =parameters:Ms
azurerm_data_factory_linked_service_sql_managed_instance: ~ =annotations:Ls =!connection_string id ?key_vault_connection_string:La ?key_vault_password:La =parameters:Ms =!service_principal_key
azurerm_data_factory_linked_service_sql_server: ~ =additional_properties:Ms =annotations:Ls id ?key_vault_connection_string:La ?key_vault_password:La =parameters:Ms
azurerm_data_factory_linked_service_synapse: ~ =additional_properties:Ms =annotations:Ls id ?key_vault_password:La =parameters:Ms
azurerm_data_factory_linked_service_web: ~ =additional_properties:Ms =annotations:Ls id =parameters:Ms =!password
azurerm_data_factory_managed_private_endpoint: ~ fqdns:Ls id
azurerm_data_factory_pipeline: ~ =annotations:Ls id =parameters:Ms =variables:Ms
azurerm_data_factory_trigger_blob_event: ~ =additional_properties:Ms =annotations:Ls =events:Ss id ?pipeline:Sa
azurerm_data_factory_trigger_custom_event: ~ =additional_properties:Ms =annotations:Ls =events:Ss id ?pipeline:Sa
azurerm_data_factory_trigger_schedule: ~ =annotations:Ls id ?pipeline:La pipeline_name pipeline_parameters:Ms ?schedule:La start_time
azurerm_data_factory_trigger_tumbling_window: ~ =additional_properties:Ms =annotations:Ls id ?pipeline:La ?retry:La ?trigger_dependency:Sa
azurerm_data_protection_backup_instance_blob_storage: ~ id protection_state =storage_account_container_names:Ls
azurerm_data_protection_backup_instance_data_lake_storage: ~ id protection_state =storage_container_names:Ss
azurerm_data_protection_backup_instance_disk: ~ id protection_state
azurerm_data_protection_backup_instance_kubernetes_cluster: ~ ?backup_datasource_parameters:La id protection_state
azurerm_data_protection_backup_instance_mysql_flexible_server: ~ id protection_state
azurerm_data_protection_backup_instance_postgresql: ~ id protection_state
azurerm_data_protection_backup_instance_postgresql_flexible_server: ~ id protection_state
azurerm_data_protection_backup_policy_blob_storage: ~ =backup_repeating_time_intervals:Ls id ?retention_rule:La
azurerm_data_protection_backup_policy_data_lake_storage: ~ =backup_schedule:Ls id ?retention_rule:La
azurerm_data_protection_backup_policy_disk: ~ =backup_repeating_time_intervals:Ls id ?retention_rule:La
azurerm_data_protection_backup_policy_kubernetes_cluster: ~ =backup_repeating_time_intervals:Ls ?default_retention_rule:La id ?retention_rule:La
azurerm_data_protection_backup_policy_mysql_flexible_server: ~ =backup_repeating_time_intervals:Ls ?default_retention_rule:La id ?retention_rule:La
azurerm_data_protection_backup_policy_postgresql: ~ =backup_repeating_time_intervals:Ls id ?retention_rule:La
azurerm_data_protection_backup_policy_postgresql_flexible_server: ~ =backup_repeating_time_intervals:Ls ?default_retention_rule:La id ?retention_rule:La
azurerm_data_protection_backup_vault: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_data_protection_backup_vault_customer_managed_key: ~ id
azurerm_data_protection_resource_guard: ~ id =tags:Ms =vault_critical_operation_exclusion_list:Ls
azurerm_data_share: ~ id ?snapshot_schedule:La
azurerm_data_share_account: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_data_share_dataset_blob_storage: ~ display_name id ?storage_account:La
azurerm_data_share_dataset_data_lake_gen2: ~ display_name id
azurerm_data_share_dataset_kusto_cluster: ~ display_name id kusto_cluster_location
azurerm_data_share_dataset_kusto_database: ~ display_name id kusto_cluster_location
azurerm_database_migration_project: ~ id =tags:Ms
azurerm_database_migration_service: ~ id =tags:Ms
azurerm_databox_edge_device: ~ device_properties:La id =tags:Ms
azurerm_databricks_access_connector: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_databricks_virtual_network_peering: ~ address_space_prefixes:Ls id =remote_address_space_prefixes:Ls virtual_network_id
azurerm_databricks_workspace: ~ ?custom_parameters:La custom_parameters.nat_gateway_name custom_parameters.public_ip_name custom_parameters.storage_account_name custom_parameters.storage_account_sku_name custom_parameters.vnet_address_prefix disk_encryption_set_id ?enhanced_security_compliance:La id managed_disk_identity:La managed_resource_group_id managed_resource_group_name storage_account_identity:La =tags:Ms workspace_id workspace_url
azurerm_databricks_workspace_customer_managed_key: ~ id
azurerm_databricks_workspace_root_dbfs_customer_managed_key: ~ id
azurerm_datadog_monitor: ~ ?datadog_organization:La =!datadog_organization.api_key =!datadog_organization.application_key datadog_organization.id =!datadog_organization.linking_auth_code =!datadog_organization.linking_client_id datadog_organization.name id ?identity:La identity.principal_id identity.tenant_id marketplace_subscription_status =tags:Ms ?user:La
azurerm_datadog_monitor_sso_configuration: ~ id login_url single_sign_on single_sign_on_enabled
azurerm_datadog_monitor_tag_rule: ~ id ?log:La ?metric:La
azurerm_dedicated_hardware_security_module: ~ id ?management_network_profile:La ?network_profile:La =tags:Ms =zones:Ss
azurerm_dedicated_host: ~ id =tags:Ms
azurerm_dedicated_host_group: ~ id =tags:Ms
azurerm_dev_center: ~ dev_center_uri id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_dev_center_attached_network: ~ id
azurerm_dev_center_catalog: ~ ?catalog_adogit:La ?catalog_github:La id
azurerm_dev_center_dev_box_definition: ~ id =tags:Ms
azurerm_dev_center_environment_type: ~ id =tags:Ms
azurerm_dev_center_gallery: ~ id
azurerm_dev_center_network_connection: ~ =!domain_password id =tags:Ms
azurerm_dev_center_project: ~ dev_center_uri id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_dev_center_project_environment_type: ~ =creator_role_assignment_roles:Ss id ?identity:La identity.principal_id identity.tenant_id =tags:Ms ?user_role_assignment:Sa
azurerm_dev_center_project_pool: ~ id =managed_virtual_network_regions:Ls =tags:Ms
azurerm_dev_test_global_vm_shutdown_schedule: ~ id ?notification_settings:La =tags:Ms
azurerm_dev_test_lab: ~ artifacts_storage_account_id default_premium_storage_account_id default_storage_account_id id key_vault_id premium_data_disk_storage_account_id =tags:Ms unique_identifier
azurerm_dev_test_linux_virtual_machine: ~ fqdn ?gallery_image_reference:La id ?inbound_nat_rule:Sa inbound_nat_rule.frontend_port:n =!password =tags:Ms unique_identifier
azurerm_dev_test_policy: ~ id =tags:Ms
azurerm_dev_test_schedule: ~ ?daily_recurrence:La ?hourly_recurrence:La id ?notification_settings:La =tags:Ms ?weekly_recurrence:La
azurerm_dev_test_virtual_network: ~ id ?subnet:La subnet.name =tags:Ms unique_identifier
azurerm_dev_test_windows_virtual_machine: ~ fqdn ?gallery_image_reference:La id ?inbound_nat_rule:Sa inbound_nat_rule.frontend_port:n =!password =tags:Ms unique_identifier
azurerm_digital_twins_endpoint_eventgrid: ~ id
azurerm_digital_twins_endpoint_eventhub: ~ =!dead_letter_storage_secret =!eventhub_primary_connection_string =!eventhub_secondary_connection_string id
azurerm_digital_twins_endpoint_servicebus: ~ =!dead_letter_storage_secret id =!servicebus_primary_connection_string =!servicebus_secondary_connection_string
azurerm_digital_twins_instance: ~ host_name id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_digital_twins_time_series_database_connection: ~ id
azurerm_disk_access: ~ id =tags:Ms
azurerm_disk_encryption_set: ~ id ?identity:La identity.principal_id identity.tenant_id key_vault_key_id key_vault_key_url managed_hsm_key_id =tags:Ms
azurerm_dns_a_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_dns_aaaa_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_dns_caa_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_dns_cname_record: ~ fqdn id =tags:Ms
azurerm_dns_mx_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_dns_ns_record: ~ fqdn id =records:Ls =tags:Ms
azurerm_dns_ptr_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_dns_srv_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_dns_txt_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_dns_zone: ~ id max_number_of_record_sets:n name_servers:Ss number_of_record_sets:n ?soa_record:La soa_record.fqdn soa_record.host_name =tags:Ms
azurerm_dynatrace_monitor: ~ ?environment_properties:La id ?identity:La identity.principal_id identity.tenant_id ?plan:La plan.effective_date =tags:Ms ?user:La
azurerm_dynatrace_tag_rules: ~ id ?log_rule:La ?metric_rule:La
azurerm_elastic_cloud_elasticsearch: ~ elastic_cloud_deployment_id elastic_cloud_sso_default_url elastic_cloud_user_id elasticsearch_service_url id kibana_service_url kibana_sso_uri ?logs:La =tags:Ms
azurerm_elastic_san: ~ id ?sku:La =tags:Ms total_iops:n total_mbps:n total_size_in_tib:n total_volume_size_in_gib:n volume_group_count:n =zones:Ss
azurerm_elastic_san_volume: ~ ?create_source:La id target_iqn target_portal_hostname target_portal_port:n volume_id
azurerm_elastic_san_volume_group: ~ ?encryption:La encryption.current_versioned_key_expiration_timestamp encryption.current_versioned_key_id encryption.last_key_rotation_timestamp id ?identity:La identity.principal_id identity.tenant_id ?network_rule:La
azurerm_email_communication_service: ~ id =tags:Ms
azurerm_email_communication_service_domain: ~ from_sender_domain id mail_from_sender_domain =tags:Ms verification_records:La
azurerm_email_communication_service_domain_sender_username: ~ id
azurerm_eventgrid_domain: ~ endpoint id ?identity:La identity.principal_id identity.tenant_id =inbound_ip_rule:La ?input_mapping_default_values:La ?input_mapping_fields:La !primary_access_key !secondary_access_key =tags:Ms
azurerm_eventgrid_domain_topic: ~ id
azurerm_eventgrid_event_subscription: ~ ?advanced_filter:La ?azure_function_endpoint:La ?dead_letter_identity:La ?delivery_identity:La ?delivery_property:La =!delivery_property.value eventhub_endpoint_id hybrid_connection_endpoint_id id included_event_types:Ls =labels:Ls ?retry_policy:La ?storage_blob_dead_letter_destination:La ?storage_queue_endpoint:La ?subject_filter:La ?webhook_endpoint:La webhook_endpoint.base_url
azurerm_eventgrid_namespace: ~ id ?identity:La identity.principal_id identity.tenant_id ?inbound_ip_rule:La =tags:Ms ?topic_spaces_configuration:La
azurerm_eventgrid_namespace_topic: ~ id
azurerm_eventgrid_partner_configuration: ~ id ?partner_authorization:La =tags:Ms
azurerm_eventgrid_partner_namespace: ~ endpoint id ?inbound_ip_rule:La =tags:Ms
azurerm_eventgrid_partner_registration: ~ id partner_registration_id =tags:Ms
azurerm_eventgrid_system_topic: ~ id ?identity:La identity.principal_id identity.tenant_id metric_arm_resource_id metric_resource_id source_arm_resource_id source_resource_id =tags:Ms
azurerm_eventgrid_system_topic_event_subscription: ~ ?advanced_filter:La ?azure_function_endpoint:La ?dead_letter_identity:La ?delivery_identity:La ?delivery_property:La =!delivery_property.value eventhub_endpoint_id hybrid_connection_endpoint_id id included_event_types:Ls =labels:Ls ?retry_policy:La ?storage_blob_dead_letter_destination:La ?storage_queue_endpoint:La ?subject_filter:La ?webhook_endpoint:La webhook_endpoint.base_url
azurerm_eventgrid_topic: ~ endpoint id ?identity:La identity.principal_id identity.tenant_id =inbound_ip_rule:La ?input_mapping_default_values:La ?input_mapping_fields:La !primary_access_key !secondary_access_key =tags:Ms
azurerm_eventhub: ~ ?capture_description:La id message_retention:n namespace_id namespace_name partition_ids:Ss resource_group_name ?retention_description:La
azurerm_eventhub_authorization_rule: ~ id !primary_connection_string !primary_connection_string_alias !primary_key !secondary_connection_string !secondary_connection_string_alias !secondary_key
azurerm_eventhub_cluster: ~ id =tags:Ms
azurerm_eventhub_consumer_group: ~ id
azurerm_eventhub_namespace: ~ !default_primary_connection_string !default_primary_connection_string_alias !default_primary_key !default_secondary_connection_string !default_secondary_connection_string_alias !default_secondary_key id ?identity:La identity.principal_id identity.tenant_id network_rulesets:La =tags:Ms
azurerm_eventhub_namespace_authorization_rule: ~ id !primary_connection_string !primary_connection_string_alias !primary_key !secondary_connection_string !secondary_connection_string_alias !secondary_key
azurerm_eventhub_namespace_customer_managed_key: ~ id =key_vault_key_ids:Ss
azurerm_eventhub_namespace_disaster_recovery_config: ~ id
azurerm_eventhub_namespace_schema_group: ~ id
azurerm_express_route_circuit: ~ =!authorization_key id !service_key service_provider_provisioning_state ?sku:La =tags:Ms
azurerm_express_route_circuit_authorization: ~ !authorization_key authorization_use_status id
azurerm_express_route_circuit_connection: ~ =!authorization_key id
azurerm_express_route_circuit_peering: ~ azure_asn:n gateway_manager_etag id ?ipv6:La ?microsoft_peering_config:La peer_asn:n primary_azure_port secondary_azure_port =!shared_key
azurerm_express_route_connection: ~ enable_internet_security:b id internet_security_enabled:b ?routing:La routing.associated_route_table_id
azurerm_express_route_gateway: ~ id =tags:Ms
azurerm_express_route_port: ~ ethertype guid id ?identity:La identity.principal_id identity.tenant_id ?link1:La link1.connector_type link1.id link1.interface_name link1.patch_panel_id link1.rack_id link1.router_name ?link2:La link2.connector_type link2.id link2.interface_name link2.patch_panel_id link2.rack_id link2.router_name mtu =tags:Ms
azurerm_express_route_port_authorization: ~ !authorization_key authorization_use_status id
azurerm_extended_custom_location: ~ ?authentication:La =cluster_extension_ids:Ls id
azurerm_extended_location_custom_location: ~ ?authentication:La =cluster_extension_ids:Ls id
azurerm_fabric_capacity: ~ =administration_members:Ss id ?sku:La =tags:Ms
azurerm_federated_identity_credential: ~ =audience:Ls id parent_id resource_group_name user_assigned_identity_id
azurerm_firewall: ~ dns_proxy_enabled:b =dns_servers:Ls id ?ip_configuration:La ip_configuration.private_ip_address ?management_ip_configuration:La management_ip_configuration.private_ip_address =private_ip_ranges:Ss =tags:Ms threat_intel_mode ?virtual_hub:La virtual_hub.private_ip_address virtual_hub.public_ip_addresses:Ls =zones:Ss
azurerm_firewall_application_rule_collection: ~ id ?rule:La
azurerm_firewall_nat_rule_collection: ~ id ?rule:La
azurerm_firewall_network_rule_collection: ~ id ?rule:La
azurerm_firewall_policy: ~ child_policies:Ls ?dns:La ?explicit_proxy:La firewalls:Ls id ?identity:La identity.principal_id identity.tenant_id ?insights:La ?intrusion_detection:La =private_ip_ranges:Ls rule_collection_groups:Ls =tags:Ms ?threat_intelligence_allowlist:La ?tls_certificate:La
azurerm_firewall_policy_rule_collection_group: ~ ?application_rule_collection:La id ?nat_rule_collection:La ?network_rule_collection:La
azurerm_fluid_relay_server: ~ ?customer_managed_key:La frs_tenant_id id ?identity:La identity.principal_id identity.tenant_id orderer_endpoints:Ls !primary_key !secondary_key service_endpoints:Ls storage_endpoints:Ls storage_sku =tags:Ms
azurerm_frontdoor: ~ ?backend_pool:La backend_pool.id ?backend_pool_health_probe:La backend_pool_health_probe.id backend_pool_health_probes:Ms ?backend_pool_load_balancing:La backend_pool_load_balancing.id backend_pool_load_balancing_settings:Ms ?backend_pool_settings:La backend_pools:Ms cname explicit_resource_order:La ?frontend_endpoint:La frontend_endpoint.id frontend_endpoints:Ms header_frontdoor_id id ?routing_rule:La routing_rule.id routing_rules:Ms =tags:Ms
azurerm_frontdoor_custom_https_configuration: ~ ?custom_https_configuration:La custom_https_configuration.minimum_tls_version custom_https_configuration.provisioning_state custom_https_configuration.provisioning_substate id
azurerm_frontdoor_firewall_policy: ~ ?custom_rule:La frontend_endpoint_ids:Ls id location ?managed_rule:La =tags:Ms
azurerm_frontdoor_rules_engine: ~ id location ?rule:La
azurerm_function_app: ~ app_settings:Ms ?auth_settings:La ?connection_string:Sa =!connection_string.value custom_domain_verification_id default_hostname id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind outbound_ip_addresses possible_outbound_ip_addresses ?site_config:La site_config.app_scale_limit:n site_config.elastic_instance_minimum:n site_config.ftps_state site_config.ip_restriction:La site_config.linux_fx_version site_config.min_tls_version site_config.pre_warmed_instance_count:n site_config.scm_ip_restriction:La site_config.scm_type site_config.vnet_route_all_enabled:b site_credential:La ?source_control:La source_control.branch source_control.manual_integration:b source_control.repo_url source_control.rollback_enabled:b source_control.use_mercurial:b =!storage_account_access_key =tags:Ms
azurerm_function_app_active_slot: ~ id last_successful_swap
azurerm_function_app_connection: ~ ?authentication:La =!authentication.certificate =!authentication.secret id ?secret_store:La
azurerm_function_app_flex_consumption: ~ ?always_ready:La =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id kind outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La =!site_config.application_insights_connection_string =!site_config.application_insights_key site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.elastic_instance_minimum:n site_config.remote_debugging_version site_config.scm_type site_config.worker_count:n !site_credential:La ?sticky_settings:La =tags:Ms zip_deploy_file
azurerm_function_app_function: ~ config_url ?file:La id invocation_url script_root_path_url script_url secrets_file_url test_data_url url
azurerm_function_app_hybrid_connection: ~ id namespace_name relay_name !send_key_value service_bus_namespace service_bus_suffix
azurerm_function_app_slot: ~ app_settings:Ms ?auth_settings:La ?connection_string:Sa =!connection_string.value default_hostname id ?identity:La identity.principal_id identity.tenant_id kind outbound_ip_addresses possible_outbound_ip_addresses ?site_config:La site_config.app_scale_limit:n site_config.elastic_instance_minimum:n site_config.ftps_state site_config.ip_restriction:La site_config.linux_fx_version site_config.min_tls_version site_config.pre_warmed_instance_count:n site_config.scm_ip_restriction:La site_config.scm_type site_config.vnet_route_all_enabled:b site_credential:La =!storage_account_access_key =tags:Ms
azurerm_gallery_application: ~ id =tags:Ms
azurerm_gallery_application_version: ~ id ?manage_action:La ?source:La =tags:Ms ?target_region:La
azurerm_graph_services_account: ~ billing_plan_id id =tags:Ms
azurerm_hdinsight_hadoop_cluster: ~ ?component_version:La ?compute_isolation:La ?disk_encryption:La ?extension:La =!extension.primary_key ?gateway:La =!gateway.password https_endpoint id ?metastores:La ?monitor:La =!monitor.primary_key ?network:La ?private_link_configuration:La ?roles:La ?security_profile:La =!security_profile.domain_user_password ssh_endpoint ?storage_account:La =!storage_account.storage_account_key ?storage_account_gen2:La =tags:Ms
azurerm_hdinsight_hbase_cluster: ~ ?component_version:La ?compute_isolation:La ?disk_encryption:La ?extension:La =!extension.primary_key ?gateway:La =!gateway.password https_endpoint id ?metastores:La ?monitor:La =!monitor.primary_key ?network:La ?private_link_configuration:La ?roles:La ?security_profile:La =!security_profile.domain_user_password ssh_endpoint ?storage_account:La =!storage_account.storage_account_key ?storage_account_gen2:La =tags:Ms
azurerm_hdinsight_interactive_query_cluster: ~ ?component_version:La ?compute_isolation:La ?disk_encryption:La ?extension:La =!extension.primary_key ?gateway:La =!gateway.password https_endpoint id ?metastores:La ?monitor:La =!monitor.primary_key ?network:La ?private_link_configuration:La ?roles:La ?security_profile:La =!security_profile.domain_user_password ssh_endpoint ?storage_account:La =!storage_account.storage_account_key ?storage_account_gen2:La =tags:Ms
azurerm_hdinsight_kafka_cluster: ~ ?component_version:La ?compute_isolation:La ?disk_encryption:La ?extension:La =!extension.primary_key ?gateway:La =!gateway.password https_endpoint id kafka_rest_proxy_endpoint ?metastores:La ?monitor:La =!monitor.primary_key ?network:La ?private_link_configuration:La ?rest_proxy:La ?roles:La ?security_profile:La =!security_profile.domain_user_password ssh_endpoint ?storage_account:La =!storage_account.storage_account_key ?storage_account_gen2:La =tags:Ms
azurerm_hdinsight_spark_cluster: ~ ?component_version:La ?compute_isolation:La ?disk_encryption:La ?extension:La =!extension.primary_key ?gateway:La =!gateway.password https_endpoint id ?metastores:La ?monitor:La =!monitor.primary_key ?network:La ?private_link_configuration:La ?roles:La ?security_profile:La =!security_profile.domain_user_password ssh_endpoint ?storage_account:La =!storage_account.storage_account_key ?storage_account_gen2:La =tags:Ms =zones:Ss
azurerm_healthbot: ~ bot_management_portal_url id =tags:Ms
azurerm_healthcare_dicom_service: ~ authentication:La ?cors:La id ?identity:La identity.principal_id identity.tenant_id private_endpoint:Sa service_url ?storage:La =tags:Ms
azurerm_healthcare_fhir_service: ~ =access_policy_object_ids:Ss ?authentication:La =container_registry_login_server_url:Ss ?cors:La id ?identity:La identity.principal_id identity.tenant_id ?oci_artifact:La public_network_access_enabled:b =tags:Ms
azurerm_healthcare_medtech_service: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_healthcare_medtech_service_fhir_destination: ~ id
azurerm_healthcare_service: ~ =access_policy_object_ids:Ss ?authentication_configuration:La ?cors_configuration:La id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_healthcare_workspace: ~ id private_endpoint_connection:Sa =tags:Ms
azurerm_hpc_cache: ~ ?default_access_policy:La ?directory_active_directory:La =!directory_active_directory.password ?directory_flat_file:La ?directory_ldap:La ?dns:La id ?identity:La identity.principal_id identity.tenant_id mount_addresses:Ls =tags:Ms
azurerm_hpc_cache_access_policy: ~ ?access_rule:Sa id
azurerm_hpc_cache_blob_nfs_target: ~ id
azurerm_hpc_cache_blob_target: ~ id
azurerm_hpc_cache_nfs_target: ~ id ?namespace_junction:Sa
azurerm_image: ~ ?data_disk:La data_disk.blob_uri data_disk.size_gb:n id ?os_disk:La os_disk.blob_uri os_disk.managed_disk_id os_disk.size_gb:n =tags:Ms
azurerm_iot_security_device_group: ~ ?allow_rule:La id ?range_rule:Sa
azurerm_iot_security_solution: ~ ?additional_workspace:Sa =disabled_data_sources:Ss =events_to_export:Ss id =iothub_ids:Ss query_for_resources query_subscription_ids:Ss ?recommendations_enabled:La =tags:Ms
azurerm_iotcentral_application: ~ display_name id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_iotcentral_application_network_rule_set: ~ id ?ip_rule:La
azurerm_iotcentral_organization: ~ id
azurerm_iothub: ~ ?cloud_to_device:La endpoint:La enrichment:La event_hub_events_endpoint event_hub_events_namespace event_hub_events_path event_hub_operations_endpoint event_hub_operations_path ?fallback_route:La fallback_route.endpoint_names:Ls ?file_upload:La =!file_upload.connection_string hostname id ?identity:La identity.principal_id identity.tenant_id ?network_rule_set:La route:La shared_access_policy:La ?sku:La =tags:Ms type
azurerm_iothub_certificate: ~ =!certificate_content id
azurerm_iothub_consumer_group: ~ id
azurerm_iothub_device_update_account: ~ host_name id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_iothub_device_update_instance: ~ ?diagnostic_storage_account:La =!diagnostic_storage_account.connection_string id =tags:Ms
azurerm_iothub_dps: ~ device_provisioning_host_name id id_scope ?ip_filter_rule:La ?linked_hub:La =!linked_hub.connection_string linked_hub.hostname service_operations_host_name ?sku:La =tags:Ms
azurerm_iothub_dps_certificate: ~ =!certificate_content id
azurerm_iothub_dps_shared_access_policy: ~ id !primary_connection_string !primary_key !secondary_connection_string !secondary_key
azurerm_iothub_endpoint_cosmosdb_account: ~ id =!primary_key =!secondary_key subscription_id
azurerm_iothub_endpoint_eventhub: ~ =!connection_string id subscription_id
azurerm_iothub_endpoint_servicebus_queue: ~ =!connection_string id subscription_id
azurerm_iothub_endpoint_servicebus_topic: ~ =!connection_string id subscription_id
azurerm_iothub_endpoint_storage_container: ~ =!connection_string id subscription_id
azurerm_iothub_enrichment: ~ =endpoint_names:Ls id
azurerm_iothub_fallback_route: ~ =endpoint_names:Ls id
azurerm_iothub_file_upload: ~ =!connection_string id
azurerm_iothub_route: ~ =endpoint_names:Ls id
azurerm_iothub_shared_access_policy: ~ id !primary_connection_string !primary_key !secondary_connection_string !secondary_key
azurerm_ip_group: ~ =cidrs:Ss firewall_ids:Ls firewall_policy_ids:Ls id =tags:Ms
azurerm_ip_group_cidr: ~ id
azurerm_key_vault: ~ access_policy:La ?contact:Sa enable_rbac_authorization:b id ?network_acls:La rbac_authorization_enabled:b =tags:Ms vault_uri
azurerm_key_vault_access_policy: ~ =certificate_permissions:Ls id =key_permissions:Ls =secret_permissions:Ls =storage_permissions:Ls
azurerm_key_vault_certificate: ~ ?certificate:La =!certificate.contents =!certificate.password certificate_attribute:La certificate_data certificate_data_base64 ?certificate_policy:La id resource_manager_id resource_manager_versionless_id secret_id =tags:Ms thumbprint version versionless_id versionless_secret_id
azurerm_key_vault_certificate_contacts: ~ ?contact:Sa id
azurerm_key_vault_certificate_issuer: ~ ?admin:La id =!password
azurerm_key_vault_key: ~ curve e id =key_opts:Ls n public_key_openssh public_key_pem resource_id resource_versionless_id ?rotation_policy:La =tags:Ms version versionless_id x y
azurerm_key_vault_managed_hardware_security_module: ~ =admin_object_ids:Ss hsm_uri id ?network_acls:La !security_domain_encrypted_data =security_domain_key_vault_certificate_ids:Ls =tags:Ms
azurerm_key_vault_managed_hardware_security_module_key: ~ id =key_opts:Ss =tags:Ms versioned_id
azurerm_key_vault_managed_hardware_security_module_key_rotation_policy: ~ id
azurerm_key_vault_managed_hardware_security_module_role_assignment: ~ id resource_id
azurerm_key_vault_managed_hardware_security_module_role_definition: ~ id ?permission:La resource_manager_id role_type
azurerm_key_vault_managed_storage_account: ~ id =tags:Ms
azurerm_key_vault_managed_storage_account_sas_token_definition: ~ id secret_id =tags:Ms
azurerm_key_vault_secret: ~ id resource_id resource_versionless_id =tags:Ms =!value version versionless_id
azurerm_kubernetes_cluster: ~ ?aci_connector_linux:La aci_connector_linux.connector_identity:La ?api_server_access_profile:La ?auto_scaler_profile:La auto_scaler_profile.empty_bulk_delete_max auto_scaler_profile.max_graceful_termination_sec auto_scaler_profile.new_pod_scale_up_delay auto_scaler_profile.scale_down_delay_after_add auto_scaler_profile.scale_down_delay_after_delete auto_scaler_profile.scale_down_delay_after_failure auto_scaler_profile.scale_down_unneeded auto_scaler_profile.scale_down_unready auto_scaler_profile.scale_down_utilization_threshold auto_scaler_profile.scan_interval ?azure_active_directory_role_based_access_control:La azure_active_directory_role_based_access_control.tenant_id ?bootstrap_profile:La ?confidential_computing:La current_kubernetes_version =custom_ca_trust_certificates_base64:Ls ?default_node_pool:La default_node_pool.kubelet_disk_type default_node_pool.max_pods:n default_node_pool.node_count:n default_node_pool.node_labels:Ms default_node_pool.orchestrator_version default_node_pool.os_disk_size_gb:n default_node_pool.os_sku default_node_pool.vm_size default_node_pool.workload_runtime fqdn http_application_routing_zone_name ?http_proxy_config:La =!http_proxy_config.trusted_ca id ?identity:La identity.principal_id identity.tenant_id ?ingress_application_gateway:La ingress_application_gateway.effective_gateway_id ingress_application_gateway.ingress_application_gateway_identity:La ?key_management_service:La ?key_vault_secrets_provider:La key_vault_secrets_provider.secret_identity:La !kube_admin_config:La !kube_admin_config_raw !kube_config:La !kube_config_raw ?kubelet_identity:La kubelet_identity.client_id kubelet_identity.object_id kubelet_identity.user_assigned_identity_id kubernetes_version ?linux_profile:La ?maintenance_window:La ?maintenance_window_auto_upgrade:La maintenance_window_auto_upgrade.start_date ?maintenance_window_node_os:La maintenance_window_node_os.start_date ?microsoft_defender:La ?monitor_metrics:La ?network_profile:La network_profile.dns_service_ip network_profile.ip_versions:Ls network_profile.network_mode network_profile.network_policy network_profile.pod_cidr network_profile.pod_cidrs:Ls network_profile.service_cidr network_profile.service_cidrs:Ls ?node_provisioning_profile:La node_resource_group node_resource_group_id oidc_issuer_enabled:b oidc_issuer_url ?oms_agent:La oms_agent.oms_agent_identity:La portal_fqdn private_dns_zone_id private_fqdn ?service_mesh_profile:La ?service_principal:La =!service_principal.client_secret ?storage_profile:La =tags:Ms ?upgrade_override:La ?web_app_routing:La web_app_routing.web_app_routing_identity:La ?windows_profile:La =!windows_profile.admin_password ?workload_autoscaler_profile:La
azurerm_kubernetes_cluster_deployment_safeguard: ~ =excluded_namespaces:Ls id
azurerm_kubernetes_cluster_extension: ~ aks_assigned_identity:La =configuration_protected_settings:Ms =configuration_settings:Ms current_version id ?plan:La release_namespace release_train target_namespace
azurerm_kubernetes_cluster_node_pool: ~ id ?kubelet_config:La kubelet_config.container_log_max_files:n kubelet_config.container_log_max_line:n kubelet_disk_type ?linux_os_config:La linux_os_config.transparent_huge_page linux_os_config.transparent_huge_page_enabled max_pods:n node_count:n node_image_version node_labels:Ms ?node_network_profile:La =node_taints:Ls orchestrator_version os_disk_size_gb:n os_sku =tags:Ms ?upgrade_settings:La vm_size ?windows_profile:La =zones:Ss
azurerm_kubernetes_cluster_trusted_access_role_binding: ~ id =roles:Ls
azurerm_kubernetes_fleet_manager: ~ ?hub_profile:La hub_profile.fqdn hub_profile.kubernetes_version id =tags:Ms
azurerm_kubernetes_fleet_member: ~ id
azurerm_kubernetes_fleet_update_run: ~ id ?managed_cluster_update:La ?stage:La
azurerm_kubernetes_fleet_update_strategy: ~ id ?stage:La
azurerm_kubernetes_flux_configuration: ~ ?blob_storage:La =!blob_storage.account_key =!blob_storage.sas_token ?bucket:La =!bucket.secret_key_base64 ?git_repository:La =!git_repository.https_ca_cert_base64 =!git_repository.https_key_base64 =!git_repository.ssh_private_key_base64 id ?kustomizations:Sa
azurerm_kusto_attached_database_configuration: ~ attached_database_names:Ls cluster_id cluster_resource_id id ?sharing:La
azurerm_kusto_cluster: ~ =allowed_fqdns:Ls =allowed_ip_ranges:Ls data_ingestion_uri id ?identity:La identity.principal_id identity.tenant_id ?language_extension:La ?language_extensions:La ?optimized_auto_scale:La ?sku:La sku.capacity:n =tags:Ms trusted_external_tenants:Ls uri ?virtual_network_configuration:La =zones:Ss
azurerm_kusto_cluster_customer_managed_key: ~ id
azurerm_kusto_cluster_managed_private_endpoint: ~ id
azurerm_kusto_cluster_principal_assignment: ~ id principal_name tenant_name
azurerm_kusto_cosmosdb_data_connection: ~ id
azurerm_kusto_database: ~ id size:n
azurerm_kusto_database_principal_assignment: ~ id principal_name tenant_name
azurerm_kusto_eventgrid_data_connection: ~ eventgrid_event_subscription_id eventgrid_resource_id id managed_identity_id managed_identity_resource_id
azurerm_kusto_eventhub_data_connection: ~ event_system_properties:Ls id retrieval_start_date
azurerm_kusto_iothub_data_connection: ~ =event_system_properties:Ss id retrieval_start_date
azurerm_kusto_script: ~ force_an_update_when_value_changed id =!sas_token =!script_content
azurerm_lb: ~ ?frontend_ip_configuration:La frontend_ip_configuration.gateway_load_balancer_frontend_ip_configuration_id frontend_ip_configuration.id frontend_ip_configuration.inbound_nat_rules:Ss frontend_ip_configuration.load_balancer_rules:Ss frontend_ip_configuration.outbound_rules:Ss frontend_ip_configuration.private_ip_address frontend_ip_configuration.private_ip_address_allocation frontend_ip_configuration.private_ip_address_version frontend_ip_configuration.public_ip_prefix_id id private_ip_address private_ip_addresses:Ls public_ip_address_id subnet_id =tags:Ms
azurerm_lb_backend_address_pool: ~ backend_ip_configurations:Ls id inbound_nat_rules:Ls load_balancing_rules:Ls outbound_rules:Ls ?tunnel_interface:La
azurerm_lb_backend_address_pool_address: ~ id inbound_nat_rule_port_mapping:La
azurerm_lb_nat_pool: ~ frontend_ip_configuration_id id
azurerm_lb_nat_rule: ~ backend_ip_configuration_id enable_floating_ip:b enable_tcp_reset:b floating_ip_enabled:b frontend_ip_configuration_id id tcp_reset_enabled:b
azurerm_lb_outbound_rule: ~ enable_tcp_reset:b ?frontend_ip_configuration:La frontend_ip_configuration.id id tcp_reset_enabled:b
azurerm_lb_probe: ~ id load_balancer_rules:Ss
azurerm_lb_rule: ~ =backend_address_pool_ids:Ls enable_floating_ip:b enable_tcp_reset:b floating_ip_enabled:b frontend_ip_configuration_id id tcp_reset_enabled:b
azurerm_lighthouse_assignment: ~ id name
azurerm_lighthouse_definition: ~ ?authorization:Sa ?eligible_authorization:Sa id lighthouse_definition_id ?plan:La
azurerm_linux_function_app: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.always_on:b site_config.app_scale_limit:n =!site_config.application_insights_connection_string =!site_config.application_insights_key site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.elastic_instance_minimum:n site_config.linux_fx_version site_config.pre_warmed_instance_count:n site_config.remote_debugging_version site_config.scm_type site_config.worker_count:n !site_credential:La ?sticky_settings:La ?storage_account:Sa =!storage_account.access_key =!storage_account_access_key =tags:Ms zip_deploy_file
azurerm_linux_function_app_slot: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.always_on:b site_config.app_scale_limit:n =!site_config.application_insights_connection_string =!site_config.application_insights_key site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.elastic_instance_minimum:n site_config.linux_fx_version site_config.pre_warmed_instance_count:n site_config.remote_debugging_version site_config.scm_type site_config.worker_count:n !site_credential:La ?storage_account:Sa =!storage_account.access_key =!storage_account_access_key =tags:Ms
azurerm_linux_virtual_machine: ~ ?additional_capabilities:La =!admin_password ?admin_ssh_key:Sa allow_extension_operations:b ?boot_diagnostics:La computer_name =!custom_data disable_password_authentication:b disk_controller_type ?gallery_application:La id ?identity:La identity.principal_id identity.tenant_id =network_interface_ids:Ls ?os_disk:La os_disk.disk_size_gb:n os_disk.id os_disk.name os_disk.storage_account_type ?os_image_notification:La os_managed_disk_id patch_assessment_mode patch_mode ?plan:La private_ip_address private_ip_addresses:Ls provision_vm_agent:b public_ip_address public_ip_addresses:Ls ?secret:La ?source_image_reference:La =tags:Ms ?termination_notification:La virtual_machine_id vm_agent_platform_updates_enabled:b
azurerm_linux_virtual_machine_scale_set: ~ ?additional_capabilities:La =!admin_password ?admin_ssh_key:Sa ?automatic_instance_repair:La automatic_instance_repair.action automatic_instance_repair.grace_period ?automatic_os_upgrade_policy:La ?boot_diagnostics:La computer_name_prefix =!custom_data ?data_disk:La data_disk.ultra_ssd_disk_iops_read_write:n data_disk.ultra_ssd_disk_mbps_read_write:n ?extension:Sa =!extension.protected_settings ?gallery_application:La id ?identity:La identity.principal_id identity.tenant_id ?network_interface:La ?os_disk:La os_disk.disk_size_gb:n ?plan:La platform_fault_domain_count:n ?rolling_upgrade_policy:La ?scale_in:La ?secret:La ?source_image_reference:La ?spot_restore:La =tags:Ms ?termination_notification:La unique_id =zones:Ss
azurerm_linux_web_app: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind ?logs:La outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.linux_fx_version site_config.remote_debugging_version site_config.scm_type site_config.worker_count:n !site_credential:La ?sticky_settings:La ?storage_account:Sa =!storage_account.access_key =tags:Ms zip_deploy_file
azurerm_linux_web_app_slot: ~ app_metadata:Ms =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind ?logs:La outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.linux_fx_version site_config.remote_debugging_version site_config.scm_type site_config.worker_count:n !site_credential:La ?storage_account:Sa =!storage_account.access_key =tags:Ms zip_deploy_file
azurerm_load_test: ~ data_plane_uri ?encryption:La id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_local_network_gateway: ~ =address_space:Ls ?bgp_settings:La id =tags:Ms
azurerm_log_analytics_cluster: ~ cluster_id id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_log_analytics_cluster_customer_managed_key: ~ id
azurerm_log_analytics_data_export_rule: ~ export_rule_id id =table_names:Ss
azurerm_log_analytics_datasource_windows_event: ~ =event_types:Ss id
azurerm_log_analytics_datasource_windows_performance_counter: ~ id
azurerm_log_analytics_linked_service: ~ id name read_access_id
azurerm_log_analytics_linked_storage_account: ~ id =storage_account_ids:Ss workspace_id workspace_resource_id
azurerm_log_analytics_query_pack: ~ id =tags:Ms
azurerm_log_analytics_query_pack_query: ~ =categories:Ls id name =resource_types:Ls =solutions:Ls =tags:Ms
azurerm_log_analytics_saved_search: ~ =function_parameters:Ls id =tags:Ms
azurerm_log_analytics_solution: ~ id ?plan:La plan.name =tags:Ms
azurerm_log_analytics_storage_insights: ~ =blob_container_names:Ss id =!storage_account_key =table_names:Ss
azurerm_log_analytics_workspace: ~ id ?identity:La identity.principal_id identity.tenant_id local_authentication_disabled:b local_authentication_enabled:b !primary_shared_key retention_in_days:n !secondary_shared_key sku =tags:Ms workspace_id
azurerm_log_analytics_workspace_table: ~ id
azurerm_log_analytics_workspace_table_custom_log: ~ ?column:La id solutions:Ss standard_column:La
azurerm_logic_app_action_custom: ~ id
azurerm_logic_app_action_http: ~ =headers:Ms id =queries:Ms ?run_after:Sa
azurerm_logic_app_integration_account: ~ id =tags:Ms
azurerm_logic_app_integration_account_agreement: ~ ?guest_identity:La ?host_identity:La id =metadata:Ms
azurerm_logic_app_integration_account_assembly: ~ id =metadata:Ms
azurerm_logic_app_integration_account_batch_configuration: ~ id =metadata:Ms ?release_criteria:La
azurerm_logic_app_integration_account_certificate: ~ id ?key_vault_key:La
azurerm_logic_app_integration_account_map: ~ id =metadata:Ms
azurerm_logic_app_integration_account_partner: ~ ?business_identity:Sa id
azurerm_logic_app_integration_account_schema: ~ id
azurerm_logic_app_integration_account_session: ~ id
azurerm_logic_app_standard: ~ app_settings:Ms client_affinity_enabled:b ?connection_string:Sa =!connection_string.value custom_domain_verification_id default_hostname id ?identity:La identity.principal_id identity.tenant_id kind outbound_ip_addresses possible_outbound_ip_addresses public_network_access ?site_config:La site_config.app_scale_limit:n site_config.auto_swap_slot_name site_config.elastic_instance_minimum:n site_config.ftps_state site_config.linux_fx_version site_config.min_tls_version site_config.pre_warmed_instance_count:n site_config.public_network_access_enabled:b site_config.scm_min_tls_version site_config.scm_type site_config.vnet_route_all_enabled:b site_credential:La =!storage_account_access_key storage_account_share_name =tags:Ms
azurerm_logic_app_trigger_custom: ~ callback_url id
azurerm_logic_app_trigger_http_request: ~ callback_url id
azurerm_logic_app_trigger_recurrence: ~ id ?schedule:La time_zone
azurerm_logic_app_workflow: ~ ?access_control:La access_endpoint connector_endpoint_ip_addresses:Ls connector_outbound_ip_addresses:Ls id ?identity:La identity.principal_id identity.tenant_id =parameters:Ms =tags:Ms workflow_endpoint_ip_addresses:Ls workflow_outbound_ip_addresses:Ls =workflow_parameters:Ms
azurerm_machine_learning_compute_cluster: ~ id ?identity:La identity.principal_id identity.tenant_id ?scale_settings:La ?ssh:La =!ssh.admin_password subnet_resource_id =tags:Ms
azurerm_machine_learning_compute_instance: ~ ?assign_to_user:La id ?identity:La identity.principal_id identity.tenant_id ?ssh:La ssh.port:n ssh.username =tags:Ms
azurerm_machine_learning_datastore_blobstorage: ~ =!account_key id =!shared_access_signature =tags:Ms
azurerm_machine_learning_datastore_datalake_gen2: ~ =!client_secret id is_default:b =tags:Ms
azurerm_machine_learning_datastore_fileshare: ~ =!account_key id is_default:b =!shared_access_signature =tags:Ms
azurerm_machine_learning_inference_cluster: ~ id ?identity:La identity.principal_id identity.tenant_id ?ssl:La =tags:Ms
azurerm_machine_learning_synapse_spark: ~ id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_machine_learning_workspace: ~ discovery_url ?encryption:La ?feature_store:La id ?identity:La identity.principal_id identity.tenant_id ?managed_network:La managed_network.isolation_mode ?serverless_compute:La =tags:Ms workspace_id
azurerm_machine_learning_workspace_network_outbound_rule_fqdn: ~ id
azurerm_machine_learning_workspace_network_outbound_rule_private_endpoint: ~ id
azurerm_machine_learning_workspace_network_outbound_rule_service_tag: ~ id
azurerm_maintenance_assignment_dedicated_host: ~ id
azurerm_maintenance_assignment_dynamic_scope: ~ ?filter:La id
azurerm_maintenance_assignment_virtual_machine: ~ id
azurerm_maintenance_assignment_virtual_machine_scale_set: ~ id
azurerm_maintenance_configuration: ~ id ?install_patches:La =properties:Ms =tags:Ms ?window:La
azurerm_managed_application: ~ id outputs:Ms parameter_values ?plan:La =tags:Ms
azurerm_managed_application_definition: ~ ?authorization:Sa id =tags:Ms
azurerm_managed_devops_pool: ~ ?azure_devops_organization:La id ?identity:La ?stateful_agent:La ?stateless_agent:La =tags:Ms ?virtual_machine_scale_set_fabric:La
azurerm_managed_disk: ~ disk_iops_read_only:n disk_iops_read_write:n disk_mbps_read_only:n disk_mbps_read_write:n disk_size_gb:n ?encryption_settings:La id logical_sector_size:n max_shares:n source_uri =tags:Ms tier
azurerm_managed_disk_sas_token: ~ id !sas_url
azurerm_managed_lustre_file_system: ~ ?encryption_key:La ?hsm_setting:La id ?identity:La ?maintenance_window:La mgs_address ?root_squash:La =tags:Ms =zones:Ss
azurerm_managed_redis: ~ ?customer_managed_key:La ?default_database:La default_database.id default_database.port:n !default_database.primary_access_key !default_database.secondary_access_key hostname id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_managed_redis_access_policy_assignment: ~ id
azurerm_managed_redis_geo_replication: ~ id =linked_managed_redis_ids:Ss
azurerm_management_group: ~ display_name id name parent_management_group_id subscription_ids:Ss tenant_scoped_id
azurerm_management_group_policy_assignment: ~ id ?identity:La identity.principal_id identity.tenant_id metadata ?non_compliance_message:La =not_scopes:Ls ?overrides:La ?resource_selectors:La
azurerm_management_group_policy_exemption: ~ id metadata =policy_definition_reference_ids:Ls
azurerm_management_group_policy_remediation: ~ id =location_filters:Ls
azurerm_management_group_policy_set_definition: ~ id metadata ?policy_definition_group:Sa ?policy_definition_reference:La policy_definition_reference.reference_id policy_definition_reference.version
azurerm_management_group_subscription_association: ~ id
azurerm_management_group_template_deployment: ~ id output_content parameters_content =tags:Ms template_content
azurerm_management_lock: ~ id
azurerm_maps_account: ~ ?cors:La ?data_store:La id ?identity:La identity.principal_id identity.tenant_id !primary_access_key !secondary_access_key =tags:Ms x_ms_client_id
azurerm_maps_creator: ~ id =tags:Ms
azurerm_marketplace_agreement: ~ id license_text_link privacy_policy_link
azurerm_marketplace_role_assignment: ~ id principal_type
azurerm_mongo_cluster: ~ =!administrator_password authentication_methods:Ss !connection_strings:La ?customer_managed_key:La id ?identity:La =preview_features:Ls ?restore:La =tags:Ms
azurerm_mongo_cluster_firewall_rule: ~ id
azurerm_mongo_cluster_user: ~ id ?role:La
azurerm_monitor_aad_diagnostic_setting: ~ ?enabled_log:Sa id
azurerm_monitor_action_group: ~ ?arm_role_receiver:La ?automation_runbook_receiver:La ?azure_app_push_receiver:La ?azure_function_receiver:La ?email_receiver:La ?event_hub_receiver:La event_hub_receiver.subscription_id event_hub_receiver.tenant_id id ?itsm_receiver:La ?logic_app_receiver:La ?sms_receiver:La =tags:Ms ?voice_receiver:La ?webhook_receiver:La
azurerm_monitor_activity_log_alert: ~ ?action:La ?criteria:La id =scopes:Ss =tags:Ms
azurerm_monitor_alert_processing_rule_action_group: ~ =add_action_group_ids:Ls ?condition:La id ?schedule:La =scopes:Ls =tags:Ms
azurerm_monitor_alert_processing_rule_suppression: ~ ?condition:La id ?schedule:La =scopes:Ls =tags:Ms
azurerm_monitor_alert_prometheus_rule_group: ~ id ?rule:La =scopes:Ls =tags:Ms
azurerm_monitor_autoscale_setting: ~ id ?notification:La ?predictive:La ?profile:La =tags:Ms
azurerm_monitor_data_collection_endpoint: ~ configuration_access_endpoint id immutable_id logs_ingestion_endpoint metrics_ingestion_endpoint =tags:Ms
azurerm_monitor_data_collection_rule: ~ ?data_flow:La ?data_sources:La ?destinations:La id ?identity:La identity.principal_id identity.tenant_id immutable_id ?stream_declaration:Sa =tags:Ms
azurerm_monitor_data_collection_rule_association: ~ id
azurerm_monitor_diagnostic_setting: ~ ?enabled_log:Sa ?enabled_metric:Sa id log_analytics_destination_type ?metric:Sa
azurerm_monitor_metric_alert: ~ ?action:Sa ?application_insights_web_test_location_availability_criteria:La ?criteria:La ?dynamic_criteria:La id =scopes:Ss =tags:Ms target_resource_location target_resource_type
azurerm_monitor_private_link_scope: ~ id =tags:Ms
azurerm_monitor_private_link_scoped_service: ~ id
azurerm_monitor_scheduled_query_rules_alert: ~ ?action:La =authorized_resource_ids:Ss id =tags:Ms ?trigger:La
azurerm_monitor_scheduled_query_rules_alert_v2: ~ ?action:La created_with_api_version ?criteria:La id ?identity:La identity.principal_id identity.tenant_id is_a_legacy_log_analytics_rule:b is_workspace_alerts_storage_configured:b =scopes:Ls =tags:Ms =target_resource_types:Ls
azurerm_monitor_scheduled_query_rules_log: ~ =authorized_resource_ids:Ss ?criteria:La id =tags:Ms
azurerm_monitor_smart_detector_alert_rule: ~ ?action_group:La id =scope_resource_ids:Ss =tags:Ms
azurerm_monitor_workspace: ~ default_data_collection_endpoint_id default_data_collection_rule_id id query_endpoint =tags:Ms
azurerm_mssql_database: ~ auto_pause_delay_in_minutes:n collation creation_source_database_id enclave_type id ?identity:La ?import:La =!import.administrator_login_password =!import.storage_key ledger_enabled:b license_type ?long_term_retention_policy:La long_term_retention_policy.monthly_retention long_term_retention_policy.week_of_year:n long_term_retention_policy.weekly_retention long_term_retention_policy.yearly_retention maintenance_configuration_name max_size_gb:n min_capacity:n read_replica_count:n read_scale:b restore_point_in_time sample_name secondary_type ?short_term_retention_policy:La short_term_retention_policy.backup_interval_in_hours:n sku_name =tags:Ms ?threat_detection_policy:La =!threat_detection_policy.storage_account_access_key zone_redundant:b
azurerm_mssql_database_extended_auditing_policy: ~ id =!storage_account_access_key
azurerm_mssql_database_vulnerability_assessment_rule_baseline: ~ ?baseline_result:Sa id
azurerm_mssql_elasticpool: ~ enclave_type high_availability_replica_count:n id license_type max_size_bytes:n max_size_gb:n ?per_database_settings:La ?sku:La =tags:Ms
azurerm_mssql_failover_group: ~ =databases:Ss id ?partner_server:La partner_server.location partner_server.role ?read_write_endpoint_failover_policy:La readonly_endpoint_failover_policy_enabled:b =tags:Ms
azurerm_mssql_firewall_rule: ~ id
azurerm_mssql_job: ~ id
azurerm_mssql_job_agent: ~ id ?identity:La =tags:Ms
azurerm_mssql_job_credential: ~ id =!password
azurerm_mssql_job_schedule: ~ enabled:b end_time id start_time
azurerm_mssql_job_step: ~ id ?output_target:La
azurerm_mssql_job_target_group: ~ id ?job_target:Sa job_target.type
azurerm_mssql_managed_database: ~ id ?long_term_retention_policy:La long_term_retention_policy.monthly_retention long_term_retention_policy.week_of_year:n long_term_retention_policy.weekly_retention long_term_retention_policy.yearly_retention ?point_in_time_restore:La =tags:Ms
azurerm_mssql_managed_instance: ~ administrator_login =!administrator_login_password ?azure_active_directory_administrator:La dns_zone fqdn id ?identity:La identity.principal_id identity.tenant_id proxy_override =tags:Ms
azurerm_mssql_managed_instance_active_directory_administrator: ~ id
azurerm_mssql_managed_instance_failover_group: ~ id partner_region:La ?read_write_endpoint_failover_policy:La role
azurerm_mssql_managed_instance_security_alert_policy: ~ =disabled_alerts:Ss =email_addresses:Ss id =!storage_account_access_key
azurerm_mssql_managed_instance_start_stop_schedule: ~ id next_execution_time next_run_action ?schedule:La
azurerm_mssql_managed_instance_transparent_data_encryption: ~ id
azurerm_mssql_managed_instance_vulnerability_assessment: ~ id ?recurring_scans:La =!storage_account_access_key =!storage_container_sas_key
azurerm_mssql_outbound_firewall_rule: ~ id
azurerm_mssql_server: ~ administrator_login =!administrator_login_password =!administrator_login_password_wo ?azuread_administrator:La azuread_administrator.azuread_authentication_only:b azuread_administrator.tenant_id fully_qualified_domain_name id ?identity:La identity.principal_id identity.tenant_id primary_user_assigned_identity_id restorable_dropped_database_ids:Ls =tags:Ms
azurerm_mssql_server_dns_alias: ~ dns_record id
azurerm_mssql_server_extended_auditing_policy: ~ audit_actions_and_groups:Ls id =!storage_account_access_key =!storage_account_subscription_id
azurerm_mssql_server_microsoft_support_auditing_policy: ~ id =!storage_account_access_key =!storage_account_subscription_id
azurerm_mssql_server_security_alert_policy: ~ =disabled_alerts:Ss =email_addresses:Ss id =!storage_account_access_key
azurerm_mssql_server_transparent_data_encryption: ~ id
azurerm_mssql_server_vulnerability_assessment: ~ id ?recurring_scans:La =!storage_account_access_key =!storage_container_sas_key
azurerm_mssql_virtual_machine: ~ ?assessment:La ?auto_backup:La auto_backup.encryption_enabled:b =!auto_backup.encryption_password ?auto_patching:La id ?key_vault_credential:La =!key_vault_credential.key_vault_url =!key_vault_credential.service_principal_name =!key_vault_credential.service_principal_secret =!sql_connectivity_update_password =!sql_connectivity_update_username ?sql_instance:La ?storage_configuration:La =tags:Ms ?wsfc_domain_credential:La =!wsfc_domain_credential.cluster_bootstrap_account_password =!wsfc_domain_credential.cluster_operator_account_password =!wsfc_domain_credential.sql_service_account_password
azurerm_mssql_virtual_machine_availability_group_listener: ~ id ?load_balancer_configuration:La ?multi_subnet_ip_configuration:Sa ?replica:Sa
azurerm_mssql_virtual_machine_group: ~ id =tags:Ms ?wsfc_domain_profile:La =!wsfc_domain_profile.storage_account_primary_key
azurerm_mssql_virtual_network_rule: ~ id
azurerm_mysql_flexible_database: ~ id
azurerm_mysql_flexible_server: ~ administrator_login =!administrator_password ?customer_managed_key:La fqdn ?high_availability:La high_availability.standby_availability_zone id ?identity:La ?maintenance_window:La public_network_access public_network_access_enabled:b replica_capacity:n replication_role sku_name ?storage:La storage.iops:n storage.size_gb:n =tags:Ms version zone
azurerm_mysql_flexible_server_active_directory_administrator: ~ id
azurerm_mysql_flexible_server_configuration: ~ id
azurerm_mysql_flexible_server_firewall_rule: ~ id
azurerm_nat_gateway: ~ id resource_guid =tags:Ms =zones:Ss
azurerm_nat_gateway_public_ip_association: ~ id
azurerm_nat_gateway_public_ip_prefix_association: ~ id
azurerm_netapp_account: ~ ?active_directory:La =!active_directory.password =!active_directory.server_root_ca_certificate id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_netapp_account_encryption: ~ id
azurerm_netapp_backup_policy: ~ id =tags:Ms
azurerm_netapp_backup_vault: ~ id =tags:Ms
azurerm_netapp_pool: ~ id =tags:Ms
azurerm_netapp_snapshot: ~ id
azurerm_netapp_snapshot_policy: ~ ?daily_schedule:La ?hourly_schedule:La id ?monthly_schedule:La =tags:Ms ?weekly_schedule:La
azurerm_netapp_volume: ~ ?cool_access:La ?data_protection_advanced_ransomware:La ?data_protection_backup_policy:La ?data_protection_replication:La ?data_protection_snapshot_policy:La encryption_key_source ?export_policy_rule:La export_policy_rule.protocol:Ls export_policy_rule.protocols_enabled:Ls id key_vault_private_endpoint_id mount_ip_addresses:Ls network_features protocols:Ss security_style =tags:Ms throughput_in_mibps:n
azurerm_netapp_volume_group_oracle: ~ id ?volume:La volume.encryption_key_source volume.id volume.key_vault_private_endpoint_id volume.mount_ip_addresses:Ls volume.network_features
azurerm_netapp_volume_group_sap_hana: ~ id ?volume:La volume.encryption_key_source volume.id volume.key_vault_private_endpoint_id volume.mount_ip_addresses:Ls volume.network_features
azurerm_netapp_volume_quota_rule: ~ id
azurerm_network_connection_monitor: ~ ?endpoint:Sa id =output_workspace_resource_ids:Ss =tags:Ms ?test_configuration:Sa ?test_group:Sa
azurerm_network_ddos_protection_plan: ~ id =tags:Ms virtual_network_ids:Ls
azurerm_network_function_azure_traffic_collector: ~ collector_policy_ids:Ls id =tags:Ms virtual_hub_id:Ls
azurerm_network_function_collector_policy: ~ id ?ipfx_emission:La ?ipfx_ingestion:La =tags:Ms
azurerm_network_interface: ~ applied_dns_servers:Ls =dns_servers:Ls id internal_domain_name_suffix ?ip_configuration:La ip_configuration.gateway_load_balancer_frontend_ip_configuration_id ip_configuration.primary:b ip_configuration.private_ip_address mac_address private_ip_address private_ip_addresses:Ls =tags:Ms virtual_machine_id
azurerm_network_interface_application_gateway_backend_address_pool_association: ~ id
azurerm_network_interface_application_security_group_association: ~ id
azurerm_network_interface_backend_address_pool_association: ~ id
azurerm_network_interface_nat_rule_association: ~ id
azurerm_network_interface_security_group_association: ~ id
azurerm_network_manager: ~ cross_tenant_scopes:La id ?scope:La =scope_accesses:Ls =tags:Ms
azurerm_network_manager_admin_rule: ~ ?destination:La =destination_port_ranges:Ls id ?source:La =source_port_ranges:Ls
azurerm_network_manager_admin_rule_collection: ~ id =network_group_ids:Ls
azurerm_network_manager_connectivity_configuration: ~ ?applies_to_group:La ?hub:La id
azurerm_network_manager_deployment: ~ =configuration_ids:Ls id =triggers:Ms
azurerm_network_manager_ipam_pool: ~ =address_prefixes:Ls id =tags:Ms
azurerm_network_manager_ipam_pool_static_cidr: ~ =address_prefixes:Ls id
azurerm_network_manager_management_group_connection: ~ connection_state id
azurerm_network_manager_network_group: ~ id
azurerm_network_manager_routing_configuration: ~ id
azurerm_network_manager_routing_rule: ~ ?destination:La id ?next_hop:La
azurerm_network_manager_routing_rule_collection: ~ id =network_group_ids:Ls
azurerm_network_manager_scope_connection: ~ connection_state id
azurerm_network_manager_security_admin_configuration: ~ =apply_on_network_intent_policy_based_services:Ls id
azurerm_network_manager_static_member: ~ id region
azurerm_network_manager_subscription_connection: ~ connection_state id
azurerm_network_manager_verifier_workspace: ~ id =tags:Ms
azurerm_network_manager_verifier_workspace_reachability_analysis_intent: ~ id ?ip_traffic:La
azurerm_network_packet_capture: ~ ?filter:La id ?storage_location:La storage_location.storage_path
azurerm_network_profile: ~ ?container_network_interface:La container_network_interface_ids:Ls id =tags:Ms
azurerm_network_security_group: ~ id security_rule:Sa =tags:Ms
azurerm_network_security_perimeter: ~ id =tags:Ms
azurerm_network_security_perimeter_access_rule: ~ =address_prefixes:Ls =fqdns:Ls id =service_tags:Ls =subscription_ids:Ls
azurerm_network_security_perimeter_association: ~ id
azurerm_network_security_perimeter_profile: ~ id
azurerm_network_security_rule: ~ =destination_address_prefixes:Ss =destination_application_security_group_ids:Ss =destination_port_ranges:Ss id =source_address_prefixes:Ss =source_application_security_group_ids:Ss =source_port_ranges:Ss
azurerm_network_watcher: ~ id =tags:Ms
azurerm_network_watcher_flow_log: ~ id location network_security_group_id ?retention_policy:La =tags:Ms target_resource_id ?traffic_analytics:La
azurerm_new_relic_monitor: ~ account_id id ?identity:La identity.principal_id identity.tenant_id =!ingestion_key organization_id ?plan:La ?user:La
azurerm_new_relic_tag_rule: ~ id ?log_tag_filter:La ?metric_tag_filter:La
azurerm_nginx_api_key: ~ hint id =!secret_text
azurerm_nginx_certificate: ~ id
azurerm_nginx_configuration: ~ ?config_file:Sa id ?protected_file:Sa =!protected_file.content protected_file.content_hash
azurerm_nginx_deployment: ~ ?auto_scale_profile:La dataplane_api_endpoint ?frontend_private:La ?frontend_public:La id ?identity:La identity.principal_id identity.tenant_id ip_address ?logging_storage_account:La managed_resource_group ?network_interface:La nginx_version =tags:Ms ?web_application_firewall:La web_application_firewall.status:La
azurerm_notification_hub: ~ ?apns_credential:La =!apns_credential.token ?browser_credential:La =!browser_credential.vapid_private_key ?gcm_credential:La =!gcm_credential.api_key id =tags:Ms
azurerm_notification_hub_authorization_rule: ~ id !primary_access_key !primary_connection_string !secondary_access_key !secondary_connection_string
azurerm_notification_hub_namespace: ~ id servicebus_endpoint =tags:Ms
azurerm_oracle_autonomous_database: ~ =!admin_password =allowed_ips:Ss customer_contacts:Ls id ?long_term_backup_schedule:La =tags:Ms
azurerm_oracle_autonomous_database_backup: ~ id
azurerm_oracle_autonomous_database_clone_from_backup: ~ =!admin_password =allowed_ip_addresses:Ss =customer_contacts:Ls id =tags:Ms
azurerm_oracle_autonomous_database_clone_from_database: ~ =!admin_password =allowed_ip_addresses:Ss =customer_contacts:Ls id =tags:Ms
azurerm_oracle_cloud_vm_cluster: ~ cluster_name ?data_collection_options:La data_collection_options.diagnostics_events_enabled:b data_collection_options.health_monitoring_enabled:b data_collection_options.incident_logs_enabled:b data_storage_percentage:n data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n =db_servers:Ls domain ?file_system_configuration:La hostname_actual id local_backup_enabled:b memory_size_in_gbs:n ocid sparse_diskgroup_enabled:b =ssh_public_keys:Ls system_version =tags:Ms time_zone zone_id
azurerm_oracle_exadata_infrastructure: ~ customer_contacts:Ls database_server_type id ?maintenance_window:La maintenance_window.days_of_week:Ls maintenance_window.hours_of_day:Ln maintenance_window.lead_time_in_weeks:n maintenance_window.months:Ls maintenance_window.patching_mode maintenance_window.preference maintenance_window.weeks_of_month:Ln storage_server_type =tags:Ms =zones:Ss
azurerm_oracle_exascale_database_storage_vault: ~ description ?high_capacity_database_storage:La high_capacity_database_storage.available_size_in_gb:n id =tags:Ms =zones:Ss
azurerm_oracle_resource_anchor: ~ id linked_compartment_id location =tags:Ms
azurerm_orbital_contact: ~ id
azurerm_orbital_contact_profile: ~ id ?links:La =tags:Ms
azurerm_orbital_spacecraft: ~ id ?links:La =tags:Ms =two_line_elements:Ls
azurerm_orchestrated_virtual_machine_scale_set: ~ ?additional_capabilities:La ?automatic_instance_repair:La automatic_instance_repair.action automatic_instance_repair.grace_period ?boot_diagnostics:La ?data_disk:La data_disk.disk_size_gb:n data_disk.lun:n data_disk.ultra_ssd_disk_iops_read_write:n data_disk.ultra_ssd_disk_mbps_read_write:n ?extension:Sa =!extension.protected_settings id ?identity:La instances:n ?network_interface:La ?os_disk:La os_disk.disk_size_gb:n ?os_profile:La =!os_profile.custom_data ?plan:La ?priority_mix:La ?rolling_upgrade_policy:La single_placement_group:b ?sku_profile:La ?source_image_reference:La =tags:Ms ?termination_notification:La unique_id =!user_data_base64 =zones:Ss
azurerm_palo_alto_local_rulestack: ~ id
azurerm_palo_alto_local_rulestack_certificate: ~ id
azurerm_palo_alto_local_rulestack_fqdn_list: ~ =fully_qualified_domain_names:Ls id
azurerm_palo_alto_local_rulestack_outbound_trust_certificate_association: ~ id
azurerm_palo_alto_local_rulestack_outbound_untrust_certificate_association: ~ id
azurerm_palo_alto_local_rulestack_prefix_list: ~ id =prefix_list:Ls
azurerm_palo_alto_local_rulestack_rule: ~ =applications:Ls ?category:La ?destination:La id =protocol_ports:Ls ?source:La =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_hub_local_rulestack: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.ip_of_trust_for_user_defined_routes network_profile.public_ip_addresses:Ls network_profile.trusted_subnet_id network_profile.untrusted_subnet_id =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_hub_panorama: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.ip_of_trust_for_user_defined_routes network_profile.public_ip_addresses:Ls network_profile.trusted_subnet_id network_profile.untrusted_subnet_id panorama:La =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_hub_strata_cloud_manager: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?identity:La ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.ip_of_trust_for_user_defined_routes network_profile.public_ip_addresses:Ls network_profile.trusted_subnet_id network_profile.untrusted_subnet_id =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_network_local_rulestack: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.public_ip_addresses:Ls =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_network_panorama: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.public_ip_addresses:Ls panorama:La =tags:Ms
azurerm_palo_alto_next_generation_firewall_virtual_network_strata_cloud_manager: ~ ?destination_nat:La ?dns_settings:La dns_settings.azure_dns_servers:Ls id ?identity:La ?network_profile:La network_profile.egress_nat_ip_addresses:Ls network_profile.public_ip_addresses:Ls =tags:Ms
azurerm_palo_alto_virtual_network_appliance: ~ id
azurerm_pim_active_role_assignment: ~ id justification principal_type ?schedule:La schedule.start_date_time ?ticket:La
azurerm_pim_eligible_role_assignment: ~ id justification principal_type ?schedule:La schedule.start_date_time ?ticket:La
azurerm_point_to_site_vpn_gateway: ~ ?connection_configuration:La =dns_servers:Ls id =tags:Ms
azurerm_policy_definition: ~ id metadata role_definition_ids:Ls
azurerm_policy_set_definition: ~ id metadata ?policy_definition_group:Sa ?policy_definition_reference:La policy_definition_reference.reference_id policy_definition_reference.version
azurerm_policy_virtual_machine_configuration_assignment: ~ ?configuration:La configuration.content_hash configuration.content_uri id
azurerm_portal_dashboard: ~ id =tags:Ms
azurerm_portal_tenant_configuration: ~ id
azurerm_postgresql_active_directory_administrator: ~ id
azurerm_postgresql_configuration: ~ id
azurerm_postgresql_database: ~ id
azurerm_postgresql_firewall_rule: ~ id
azurerm_postgresql_flexible_server: ~ administrator_login =!administrator_password ?authentication:La backup_retention_days:n ?cluster:La ?customer_managed_key:La fqdn ?high_availability:La id ?identity:La identity.principal_id identity.tenant_id ?maintenance_window:La private_dns_zone_id sku_name storage_mb:n storage_tier =tags:Ms version
azurerm_postgresql_flexible_server_active_directory_administrator: ~ id
azurerm_postgresql_flexible_server_backup: ~ completed_time id
azurerm_postgresql_flexible_server_configuration: ~ id
azurerm_postgresql_flexible_server_database: ~ id
azurerm_postgresql_flexible_server_firewall_rule: ~ id
azurerm_postgresql_flexible_server_virtual_endpoint: ~ id
azurerm_postgresql_server: ~ administrator_login =!administrator_login_password backup_retention_days:n fqdn id ?identity:La identity.principal_id identity.tenant_id storage_mb:n =tags:Ms ?threat_detection_policy:La =!threat_detection_policy.storage_account_access_key
azurerm_postgresql_server_key: ~ id
azurerm_postgresql_virtual_network_rule: ~ id
azurerm_powerbi_embedded: ~ =administrators:Ss id =tags:Ms
azurerm_private_dns_a_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_private_dns_aaaa_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_private_dns_cname_record: ~ fqdn id =tags:Ms
azurerm_private_dns_mx_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_private_dns_ptr_record: ~ fqdn id =records:Ss =tags:Ms
azurerm_private_dns_resolver: ~ id =tags:Ms
azurerm_private_dns_resolver_dns_forwarding_ruleset: ~ id =private_dns_resolver_outbound_endpoint_ids:Ls =tags:Ms
azurerm_private_dns_resolver_forwarding_rule: ~ id =metadata:Ms ?target_dns_servers:La
azurerm_private_dns_resolver_inbound_endpoint: ~ id ?ip_configurations:La ip_configurations.private_ip_address =tags:Ms
azurerm_private_dns_resolver_outbound_endpoint: ~ id =tags:Ms
azurerm_private_dns_resolver_virtual_network_link: ~ id =metadata:Ms
azurerm_private_dns_srv_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_private_dns_txt_record: ~ fqdn id ?record:Sa =tags:Ms
azurerm_private_dns_zone: ~ id max_number_of_record_sets:n max_number_of_virtual_network_links:n max_number_of_virtual_network_links_with_registration:n number_of_record_sets:n ?soa_record:La soa_record.fqdn soa_record.host_name soa_record.serial_number:n =tags:Ms
azurerm_private_dns_zone_virtual_network_link: ~ id resolution_policy =tags:Ms
azurerm_private_endpoint: ~ custom_dns_configs:La id ?ip_configuration:La ip_configuration.member_name network_interface:La private_dns_zone_configs:La ?private_dns_zone_group:La private_dns_zone_group.id ?private_service_connection:La private_service_connection.private_ip_address =tags:Ms
azurerm_private_endpoint_application_security_group_association: ~ id
azurerm_private_link_service: ~ alias =auto_approval_subscription_ids:Ss enable_proxy_protocol:b =fqdns:Ls id =load_balancer_frontend_ip_configuration_ids:Ss ?nat_ip_configuration:La proxy_protocol_enabled:b =tags:Ms =visibility_subscription_ids:Ss
azurerm_proximity_placement_group: ~ =allowed_vm_sizes:Ss id =tags:Ms
azurerm_public_ip: ~ fqdn id ip_address =ip_tags:Ms =tags:Ms =zones:Ss
azurerm_public_ip_prefix: ~ id ip_prefix =tags:Ms =zones:Ss
azurerm_purview_account: ~ !atlas_kafka_endpoint_primary_connection_string !atlas_kafka_endpoint_secondary_connection_string aws_external_id catalog_endpoint guardian_endpoint id ?identity:La identity.principal_id identity.tenant_id managed_resource_group_name managed_resources:La scan_endpoint =tags:Ms
azurerm_qumulo_file_system: ~ =!admin_password id =tags:Ms
azurerm_recovery_services_vault: ~ ?encryption:La id ?identity:La identity.principal_id identity.tenant_id immutability ?monitoring:La =tags:Ms
azurerm_recovery_services_vault_resource_guard_association: ~ id
azurerm_redhat_openshift_cluster: ~ ?api_server_profile:La api_server_profile.ip_address api_server_profile.url ?cluster_profile:La =!cluster_profile.pull_secret cluster_profile.resource_group_id console_url id ?ingress_profile:La ingress_profile.ip_address ingress_profile.name ?main_profile:La ?network_profile:La ?service_principal:La =!service_principal.client_secret =tags:Ms ?worker_profile:La
azurerm_redis_cache: ~ hostname id ?identity:La identity.principal_id identity.tenant_id ?patch_schedule:La port:n !primary_access_key !primary_connection_string private_static_ip_address ?redis_configuration:La =!redis_configuration.aof_storage_connection_string_0 =!redis_configuration.aof_storage_connection_string_1 redis_configuration.maxclients:n redis_configuration.maxfragmentationmemory_reserved:n redis_configuration.maxmemory_delta:n redis_configuration.maxmemory_reserved:n =!redis_configuration.rdb_storage_connection_string replicas_per_master:n replicas_per_primary:n !secondary_access_key !secondary_connection_string ssl_port:n =tags:Ms =tenant_settings:Ms =zones:Ss
azurerm_redis_cache_access_policy: ~ id
azurerm_redis_cache_access_policy_assignment: ~ id
azurerm_redis_enterprise_cluster: ~ hostname id =tags:Ms =zones:Ss
azurerm_redis_enterprise_database: ~ id =linked_database_id:Ss ?module:La module.version !primary_access_key !secondary_access_key
azurerm_redis_firewall_rule: ~ id
azurerm_redis_linked_server: ~ geo_replicated_primary_host_name id name
azurerm_relay_hybrid_connection: ~ id
azurerm_relay_hybrid_connection_authorization_rule: ~ id !primary_connection_string !primary_key !secondary_connection_string !secondary_key
azurerm_relay_namespace: ~ id metric_id !primary_connection_string !primary_key !secondary_connection_string !secondary_key =tags:Ms
azurerm_relay_namespace_authorization_rule: ~ id !primary_connection_string !primary_key !secondary_connection_string !secondary_key
azurerm_resource_deployment_script_azure_cli: ~ ?container:La ?environment_variable:Sa =!environment_variable.secure_value id ?identity:La outputs ?storage_account:La =!storage_account.key =supporting_script_uris:Ls =tags:Ms
azurerm_resource_deployment_script_azure_power_shell: ~ ?container:La ?environment_variable:Sa =!environment_variable.secure_value id ?identity:La outputs ?storage_account:La =!storage_account.key =supporting_script_uris:Ls =tags:Ms
azurerm_resource_group: ~ id =tags:Ms
azurerm_resource_group_cost_management_export: ~ ?export_data_options:La ?export_data_storage_location:La id
azurerm_resource_group_cost_management_view: ~ ?dataset:La id ?kpi:La ?pivot:La
azurerm_resource_group_policy_assignment: ~ id ?identity:La identity.principal_id identity.tenant_id metadata ?non_compliance_message:La =not_scopes:Ls ?overrides:La ?resource_selectors:La
azurerm_resource_group_policy_exemption: ~ id metadata =policy_definition_reference_ids:Ls
azurerm_resource_group_policy_remediation: ~ id =location_filters:Ls
azurerm_resource_group_template_deployment: ~ id output_content parameters_content =tags:Ms template_content
azurerm_resource_management_private_link: ~ id
azurerm_resource_management_private_link_association: ~ id tenant_id
azurerm_resource_policy_assignment: ~ id ?identity:La identity.principal_id identity.tenant_id metadata ?non_compliance_message:La =not_scopes:Ls ?overrides:La ?resource_selectors:La
azurerm_resource_policy_exemption: ~ id metadata =policy_definition_reference_ids:Ls
azurerm_resource_policy_remediation: ~ id =location_filters:Ls
azurerm_resource_provider_feature_registration: ~ id
azurerm_resource_provider_registration: ~ ?feature:Sa id
azurerm_restore_point_collection: ~ id =tags:Ms
azurerm_role_assignment: ~ condition_version id name principal_type role_definition_id role_definition_name skip_service_principal_aad_check:b
azurerm_role_definition: ~ assignable_scopes:Ls id ?permissions:La role_definition_id role_definition_resource_id
azurerm_role_management_policy: ~ ?activation_rules:La activation_rules.maximum_duration activation_rules.require_approval:b activation_rules.require_justification:b activation_rules.require_multifactor_authentication:b activation_rules.require_ticket_info:b activation_rules.required_conditional_access_authentication_context ?active_assignment_rules:La active_assignment_rules.expiration_required:b active_assignment_rules.expire_after active_assignment_rules.require_justification:b active_assignment_rules.require_multifactor_authentication:b active_assignment_rules.require_ticket_info:b description ?eligible_assignment_rules:La eligible_assignment_rules.expiration_required:b eligible_assignment_rules.expire_after id name ?notification_rules:La
azurerm_route: ~ id
azurerm_route_filter: ~ id rule:La =tags:Ms
azurerm_route_map: ~ id ?rule:La
azurerm_route_server: ~ id routing_state =tags:Ms virtual_router_asn:n virtual_router_ips:Ss
azurerm_route_server_bgp_connection: ~ id
azurerm_route_table: ~ id route:Sa subnets:Ss =tags:Ms
azurerm_search_service: ~ =allowed_ips:Ss customer_managed_key_encryption_compliance_status endpoint id ?identity:La identity.principal_id identity.tenant_id !primary_key query_keys:La !secondary_key =tags:Ms
azurerm_search_shared_private_link_service: ~ id status
azurerm_security_center_assessment: ~ =additional_data:Ms id ?status:La
azurerm_security_center_assessment_policy: ~ categories:Ss id name =threats:Ss
azurerm_security_center_auto_provisioning: ~ id
azurerm_security_center_automation: ~ ?action:La =!action.connection_string =!action.trigger_url action.type id =scopes:Ls ?source:La =tags:Ms
azurerm_security_center_contact: ~ id
azurerm_security_center_server_vulnerability_assessment_virtual_machine: ~ id
azurerm_security_center_server_vulnerability_assessments_setting: ~ id
azurerm_security_center_setting: ~ id
azurerm_security_center_storage_defender: ~ id
azurerm_security_center_subscription_pricing: ~ ?extension:Sa id
azurerm_security_center_workspace: ~ id
azurerm_sentinel_alert_rule_anomaly_built_in: ~ anomaly_settings_version:n anomaly_version description display_name frequency id multi_select_observation:La name prioritized_exclude_observation:La required_data_connector:La settings_definition_id single_select_observation:La tactics:Ls techniques:Ls threshold_observation:La
azurerm_sentinel_alert_rule_anomaly_duplicate: ~ anomaly_settings_version:n anomaly_version description frequency id is_default_settings:b ?multi_select_observation:La multi_select_observation.description multi_select_observation.supported_values:Ls name ?prioritized_exclude_observation:La prioritized_exclude_observation.description required_data_connector:La settings_definition_id ?single_select_observation:La single_select_observation.description single_select_observation.supported_values:Ls tactics:Ls techniques:Ls ?threshold_observation:La threshold_observation.description threshold_observation.max threshold_observation.min
azurerm_sentinel_alert_rule_fusion: ~ id ?source:La
azurerm_sentinel_alert_rule_machine_learning_behavior_analytics: ~ id
azurerm_sentinel_alert_rule_ms_security_incident: ~ =display_name_exclude_filter:Ss =display_name_filter:Ss id =severity_filter:Ss
azurerm_sentinel_alert_rule_nrt: ~ ?alert_details_override:La =custom_details:Ms ?entity_mapping:La ?event_grouping:La id ?incident:La ?sentinel_entity_mapping:La =tactics:Ss =techniques:Ss
azurerm_sentinel_alert_rule_scheduled: ~ ?alert_details_override:La =custom_details:Ms ?entity_mapping:La ?event_grouping:La id ?incident:La ?sentinel_entity_mapping:La =tactics:Ss =techniques:Ss
azurerm_sentinel_alert_rule_threat_intelligence: ~ id
azurerm_sentinel_automation_rule: ~ ?action_incident:La ?action_incident_task:La ?action_playbook:La action_playbook.tenant_id id
azurerm_sentinel_data_connector_aws_cloud_trail: ~ id
azurerm_sentinel_data_connector_aws_s3: ~ id =sqs_urls:Ls
azurerm_sentinel_data_connector_azure_active_directory: ~ id tenant_id
azurerm_sentinel_data_connector_azure_advanced_threat_protection: ~ id tenant_id
azurerm_sentinel_data_connector_azure_security_center: ~ id subscription_id
azurerm_sentinel_data_connector_dynamics_365: ~ id tenant_id
azurerm_sentinel_data_connector_iot: ~ id subscription_id
azurerm_sentinel_data_connector_microsoft_cloud_app_security: ~ id tenant_id
azurerm_sentinel_data_connector_microsoft_defender_advanced_threat_protection: ~ id tenant_id
azurerm_sentinel_data_connector_microsoft_threat_intelligence: ~ id tenant_id
azurerm_sentinel_data_connector_microsoft_threat_protection: ~ id tenant_id
azurerm_sentinel_data_connector_office_365: ~ id tenant_id
azurerm_sentinel_data_connector_office_365_project: ~ id tenant_id
azurerm_sentinel_data_connector_office_atp: ~ id tenant_id
azurerm_sentinel_data_connector_office_irm: ~ id tenant_id
azurerm_sentinel_data_connector_office_power_bi: ~ id tenant_id
azurerm_sentinel_data_connector_threat_intelligence: ~ id tenant_id
azurerm_sentinel_data_connector_threat_intelligence_taxii: ~ id =!password tenant_id =!user_name
azurerm_sentinel_log_analytics_workspace_onboarding: ~ id
azurerm_sentinel_metadata: ~ ?author:La ?category:La id =preview_images:Ls =preview_images_dark:Ls =providers:Ls ?source:La ?support:La =threat_analysis_tactics:Ls =threat_analysis_techniques:Ls
azurerm_sentinel_threat_intelligence_indicator: ~ created_on defanged:b extension external_id external_last_updated_time_utc ?external_reference:La external_reference.id ?granular_marking:La guid id indicator_type:Ls ?kill_chain_phase:La last_updated_time_utc =object_marking_refs:Ls parsed_pattern:La =tags:Ls =threat_types:Ls
azurerm_sentinel_watchlist: ~ id =labels:Ls
azurerm_sentinel_watchlist_item: ~ id name =properties:Ms
azurerm_service_fabric_cluster: ~ =add_on_features:Ss ?azure_active_directory:La ?certificate:La ?certificate_common_names:La ?client_certificate_common_name:La ?client_certificate_thumbprint:La cluster_code_version cluster_endpoint ?diagnostics_config:La ?fabric_settings:La id ?node_type:La ?reverse_proxy_certificate:La ?reverse_proxy_certificate_common_names:La =tags:Ms ?upgrade_policy:La
azurerm_service_fabric_managed_cluster: ~ ?authentication:La ?custom_fabric_setting:La dns_name id ?lb_rule:La ?node_type:La node_type.id =!password =tags:Ms
azurerm_service_plan: ~ id kind maximum_elastic_worker_count:n reserved:b =tags:Ms worker_count:n
azurerm_servicebus_namespace: ~ ?customer_managed_key:La !default_primary_connection_string !default_primary_key !default_secondary_connection_string !default_secondary_key endpoint id ?identity:La identity.principal_id identity.tenant_id ?network_rule_set:La =tags:Ms
azurerm_servicebus_namespace_authorization_rule: ~ id !primary_connection_string !primary_connection_string_alias !primary_key !secondary_connection_string !secondary_connection_string_alias !secondary_key
azurerm_servicebus_namespace_customer_managed_key: ~ id
azurerm_servicebus_namespace_disaster_recovery_config: ~ !default_primary_key !default_secondary_key id !primary_connection_string_alias !secondary_connection_string_alias
azurerm_servicebus_queue: ~ auto_delete_on_idle default_message_ttl id max_message_size_in_kilobytes:n max_size_in_megabytes:n
azurerm_servicebus_queue_authorization_rule: ~ id !primary_connection_string !primary_connection_string_alias !primary_key !secondary_connection_string !secondary_connection_string_alias !secondary_key
azurerm_servicebus_subscription: ~ ?client_scoped_subscription:La client_scoped_subscription.is_client_scoped_subscription_durable:b id
azurerm_servicebus_subscription_rule: ~ ?correlation_filter:La id sql_filter_compatibility_level:n
azurerm_servicebus_topic: ~ id max_message_size_in_kilobytes:n max_size_in_megabytes:n
azurerm_servicebus_topic_authorization_rule: ~ id !primary_connection_string !primary_connection_string_alias !primary_key !secondary_connection_string !secondary_connection_string_alias !secondary_key
azurerm_shared_image: ~ =disk_types_not_allowed:Ss id ?identifier:La ?purchase_plan:La =tags:Ms
azurerm_shared_image_gallery: ~ id ?sharing:La =tags:Ms unique_name
azurerm_shared_image_version: ~ id =tags:Ms ?target_region:La
azurerm_signalr_service: ~ ?cors:La hostname id ?identity:La identity.principal_id identity.tenant_id ip_address ?live_trace:La !primary_access_key !primary_connection_string public_port:n !secondary_access_key !secondary_connection_string server_port:n ?sku:La =tags:Ms ?upstream_endpoint:Sa
azurerm_signalr_service_custom_certificate: ~ certificate_version id
azurerm_signalr_service_custom_domain: ~ id
azurerm_signalr_service_network_acl: ~ id ?private_endpoint:Sa ?public_network:La
azurerm_signalr_shared_private_link_resource: ~ id status
azurerm_site_recovery_fabric: ~ id
azurerm_site_recovery_hyperv_network_mapping: ~ id
azurerm_site_recovery_hyperv_replication_policy: ~ id
azurerm_site_recovery_hyperv_replication_policy_association: ~ id
azurerm_site_recovery_network_mapping: ~ id
azurerm_site_recovery_protection_container: ~ id
azurerm_site_recovery_protection_container_mapping: ~ ?automatic_update:La id
azurerm_site_recovery_replicated_vm: ~ id managed_disk:Sa network_interface:Sa target_network_id target_virtual_machine_size test_network_id unmanaged_disk:Sa
azurerm_site_recovery_replication_policy: ~ id
azurerm_site_recovery_replication_recovery_plan: ~ ?azure_to_azure_settings:La ?boot_recovery_group:La ?failover_recovery_group:La id ?shutdown_recovery_group:La
azurerm_site_recovery_services_vault_hyperv_site: ~ id
azurerm_site_recovery_vmware_replicated_vm: ~ id ?managed_disk:La ?network_interface:La
azurerm_site_recovery_vmware_replication_policy: ~ id
azurerm_site_recovery_vmware_replication_policy_association: ~ id
azurerm_snapshot: ~ disk_size_gb:n ?encryption_settings:La id =tags:Ms trusted_launch_enabled:b
azurerm_source_control_token: ~ id =!token =!token_secret
azurerm_spring_cloud_accelerator: ~ id
azurerm_spring_cloud_active_deployment: ~ id
azurerm_spring_cloud_api_portal: ~ =gateway_ids:Ss id ?sso:La url
azurerm_spring_cloud_api_portal_custom_domain: ~ id
azurerm_spring_cloud_app: ~ addon_json ?custom_persistent_disk:La fqdn id ?identity:La identity.principal_id identity.tenant_id ?ingress_settings:La ?persistent_disk:La url
azurerm_spring_cloud_app_cosmosdb_association: ~ id
azurerm_spring_cloud_app_dynamics_application_performance_monitoring: ~ =!agent_account_access_key =!agent_account_name id
azurerm_spring_cloud_app_mysql_association: ~ id =!password
azurerm_spring_cloud_app_redis_association: ~ id
azurerm_spring_cloud_application_insights_application_performance_monitoring: ~ id
azurerm_spring_cloud_application_live_view: ~ id
azurerm_spring_cloud_build_deployment: ~ addon_json =application_performance_monitoring_ids:Ls =environment_variables:Ms id ?quota:La quota.cpu quota.memory
azurerm_spring_cloud_build_pack_binding: ~ id ?launch:La
azurerm_spring_cloud_builder: ~ ?build_pack_group:Sa id ?stack:La
azurerm_spring_cloud_certificate: ~ id thumbprint
azurerm_spring_cloud_configuration_service: ~ id ?repository:La =!repository.password =!repository.private_key
azurerm_spring_cloud_connection: ~ ?authentication:La =!authentication.certificate =!authentication.secret id ?secret_store:La
azurerm_spring_cloud_container_deployment: ~ addon_json =application_performance_monitoring_ids:Ls =arguments:Ls =commands:Ls =environment_variables:Ms id ?quota:La quota.cpu quota.memory
azurerm_spring_cloud_custom_domain: ~ id
azurerm_spring_cloud_customized_accelerator: ~ =accelerator_tags:Ls ?git_repository:La id
azurerm_spring_cloud_dev_tool_portal: ~ application_accelerator_enabled:b application_live_view_enabled:b id ?sso:La
azurerm_spring_cloud_dynatrace_application_performance_monitoring: ~ =!api_token id =!tenant =!tenant_token
azurerm_spring_cloud_elastic_application_performance_monitoring: ~ =application_packages:Ls id
azurerm_spring_cloud_gateway: ~ ?api_metadata:La =application_performance_monitoring_ids:Ls =application_performance_monitoring_types:Ls ?client_authorization:La ?cors:La =environment_variables:Ms id ?local_response_cache_per_instance:La ?local_response_cache_per_route:La ?quota:La =!sensitive_environment_variables:Ms ?sso:La url
azurerm_spring_cloud_gateway_custom_domain: ~ id
azurerm_spring_cloud_gateway_route_config: ~ =filters:Ss id ?open_api:La =predicates:Ss ?route:Sa
azurerm_spring_cloud_java_deployment: ~ =environment_variables:Ms id ?quota:La quota.cpu quota.memory
azurerm_spring_cloud_new_relic_application_performance_monitoring: ~ id =labels:Ms =!license_key
azurerm_spring_cloud_service: ~ ?config_server_git_setting:La ?container_registry:La =!container_registry.password ?default_build_service:La id ?marketplace:La ?network:La network.app_network_resource_group network.service_runtime_network_resource_group outbound_public_ip_addresses:Ls required_network_traffic_rules:La service_registry_id sku_tier =tags:Ms ?trace:La
azurerm_spring_cloud_storage: ~ id
azurerm_ssh_public_key: ~ id =tags:Ms
azurerm_stack_hci_cluster: ~ cloud_id id ?identity:La identity.principal_id identity.tenant_id resource_provider_object_id service_endpoint =tags:Ms tenant_id
azurerm_stack_hci_deployment_setting: ~ =arc_resource_ids:Ls id ?scale_unit:La
azurerm_stack_hci_extension: ~ id =!protected_settings
azurerm_stack_hci_logical_network: ~ =dns_servers:Ls id ?subnet:La =tags:Ms
azurerm_stack_hci_marketplace_gallery_image: ~ id ?identifier:La =tags:Ms
azurerm_stack_hci_network_interface: ~ =dns_servers:Ls id ?ip_configuration:La ip_configuration.gateway ip_configuration.prefix_length =tags:Ms
azurerm_stack_hci_storage_path: ~ id =tags:Ms
azurerm_stack_hci_virtual_hard_disk: ~ id =tags:Ms
azurerm_static_site: ~ !api_key =app_settings:Ms default_host_name id ?identity:La identity.principal_id identity.tenant_id =tags:Ms
azurerm_static_site_custom_domain: ~ id !validation_token
azurerm_static_web_app: ~ !api_key =app_settings:Ms ?basic_auth:La =!basic_auth.password default_host_name id ?identity:La identity.principal_id identity.tenant_id =!repository_token =tags:Ms
azurerm_static_web_app_custom_domain: ~ id !validation_token
azurerm_static_web_app_function_app_registration: ~ id
azurerm_storage_account: ~ access_tier ?azure_files_authentication:La ?blob_properties:La blob_properties.default_service_version ?custom_domain:La ?customer_managed_key:La customer_managed_key.key_vault_key_id customer_managed_key.managed_hsm_key_id id ?identity:La identity.principal_id identity.tenant_id ?immutability_policy:La large_file_share_enabled:b ?network_rules:La network_rules.bypass:Ss network_rules.ip_rules:Ss network_rules.virtual_network_subnet_ids:Ss !primary_access_key !primary_blob_connection_string primary_blob_endpoint primary_blob_host primary_blob_internet_endpoint primary_blob_internet_host primary_blob_microsoft_endpoint primary_blob_microsoft_host !primary_connection_string primary_dfs_endpoint primary_dfs_host primary_dfs_internet_endpoint primary_dfs_internet_host primary_dfs_microsoft_endpoint primary_dfs_microsoft_host primary_file_endpoint primary_file_host primary_file_internet_endpoint primary_file_internet_host primary_file_microsoft_endpoint primary_file_microsoft_host primary_location primary_queue_endpoint primary_queue_host primary_queue_microsoft_endpoint primary_queue_microsoft_host primary_table_endpoint primary_table_host primary_table_microsoft_endpoint primary_table_microsoft_host primary_web_endpoint primary_web_host primary_web_internet_endpoint primary_web_internet_host primary_web_microsoft_endpoint primary_web_microsoft_host ?queue_properties:La ?routing:La ?sas_policy:La !secondary_access_key !secondary_blob_connection_string secondary_blob_endpoint secondary_blob_host secondary_blob_internet_endpoint secondary_blob_internet_host secondary_blob_microsoft_endpoint secondary_blob_microsoft_host !secondary_connection_string secondary_dfs_endpoint secondary_dfs_host secondary_dfs_internet_endpoint secondary_dfs_internet_host secondary_dfs_microsoft_endpoint secondary_dfs_microsoft_host secondary_file_endpoint secondary_file_host secondary_file_internet_endpoint secondary_file_internet_host secondary_file_microsoft_endpoint secondary_file_microsoft_host secondary_location secondary_queue_endpoint secondary_queue_host secondary_queue_microsoft_endpoint secondary_queue_microsoft_host secondary_table_endpoint secondary_table_host secondary_table_microsoft_endpoint secondary_table_microsoft_host secondary_web_endpoint secondary_web_host secondary_web_internet_endpoint secondary_web_internet_host secondary_web_microsoft_endpoint secondary_web_microsoft_host ?share_properties:La ?static_website:La =tags:Ms
azurerm_storage_account_customer_managed_key: ~ id key_name key_vault_id key_vault_key_id key_vault_uri key_version managed_hsm_key_id
azurerm_storage_account_local_user: ~ id !password ?permission_scope:La !sid ?ssh_authorized_key:La
azurerm_storage_account_network_rules: ~ bypass:Ss id =ip_rules:Ss ?private_link_access:La private_link_access.endpoint_tenant_id =virtual_network_subnet_ids:Ss
azurerm_storage_account_queue_properties: ~ ?cors_rule:La ?hour_metrics:La id ?logging:La ?minute_metrics:La
azurerm_storage_account_static_website: ~ id
azurerm_storage_blob: ~ access_tier id metadata:Ms url
azurerm_storage_blob_inventory_policy: ~ id ?rules:Sa
azurerm_storage_container: ~ default_encryption_scope has_immutability_policy:b has_legal_hold:b id metadata:Ms resource_manager_id
azurerm_storage_container_immutability_policy: ~ id
azurerm_storage_data_lake_gen2_filesystem: ~ ?ace:Sa default_encryption_scope group id owner =properties:Ms
azurerm_storage_data_lake_gen2_path: ~ ?ace:Sa group id owner
azurerm_storage_encryption_scope: ~ id
azurerm_storage_management_policy: ~ id ?rule:La
azurerm_storage_mover: ~ id =tags:Ms
azurerm_storage_mover_agent: ~ id
azurerm_storage_mover_job_definition: ~ id
azurerm_storage_mover_project: ~ id
azurerm_storage_mover_source_endpoint: ~ id
azurerm_storage_mover_target_endpoint: ~ id
azurerm_storage_object_replication: ~ destination_object_replication_id id ?rules:Sa rules.name source_object_replication_id
azurerm_storage_queue: ~ id =metadata:Ms resource_manager_id url
azurerm_storage_share: ~ access_tier ?acl:Sa id metadata:Ms rbac_scope_id resource_manager_id url
azurerm_storage_share_directory: ~ id =metadata:Ms storage_share_id storage_share_url
azurerm_storage_share_file: ~ content_length:n id =metadata:Ms storage_share_id storage_share_url
azurerm_storage_sync: ~ id registered_servers:Ls =tags:Ms
azurerm_storage_sync_cloud_endpoint: ~ id storage_account_tenant_id
azurerm_storage_sync_group: ~ id
azurerm_storage_sync_server_endpoint: ~ id
azurerm_storage_table: ~ ?acl:Sa id resource_manager_id
azurerm_storage_table_entity: ~ =entity:Ms id
azurerm_stream_analytics_cluster: ~ id =tags:Ms
azurerm_stream_analytics_function_javascript_uda: ~ id ?input:La ?output:La
azurerm_stream_analytics_function_javascript_udf: ~ id ?input:La ?output:La
azurerm_stream_analytics_job: ~ compatibility_level id ?identity:La identity.principal_id identity.tenant_id job_id ?job_storage_account:La =!job_storage_account.account_key =tags:Ms
azurerm_stream_analytics_job_schedule: ~ id last_output_time start_time
azurerm_stream_analytics_job_storage_account: ~ id =!storage_account_key
azurerm_stream_analytics_managed_private_endpoint: ~ id
azurerm_stream_analytics_output_blob: ~ id ?serialization:La =!storage_account_key
azurerm_stream_analytics_output_cosmosdb: ~ =!cosmosdb_account_key id
azurerm_stream_analytics_output_eventhub: ~ id =property_columns:Ls ?serialization:La =!shared_access_policy_key
azurerm_stream_analytics_output_function: ~ =!api_key id
azurerm_stream_analytics_output_mssql: ~ id =!password
azurerm_stream_analytics_output_powerbi: ~ id
azurerm_stream_analytics_output_servicebus_queue: ~ id =property_columns:Ls ?serialization:La =!shared_access_policy_key =system_property_columns:Ms
azurerm_stream_analytics_output_servicebus_topic: ~ id =property_columns:Ls ?serialization:La =!shared_access_policy_key =system_property_columns:Ms
azurerm_stream_analytics_output_synapse: ~ id =!password
azurerm_stream_analytics_output_table: ~ =columns_to_remove:Ls id =!storage_account_key
azurerm_stream_analytics_reference_input_blob: ~ id ?serialization:La =!storage_account_key
azurerm_stream_analytics_reference_input_mssql: ~ id =!password
azurerm_stream_analytics_stream_input_blob: ~ id ?serialization:La =!storage_account_key
azurerm_stream_analytics_stream_input_eventhub: ~ id ?serialization:La =!shared_access_policy_key
azurerm_stream_analytics_stream_input_eventhub_v2: ~ id ?serialization:La =!shared_access_policy_key
azurerm_stream_analytics_stream_input_iothub: ~ id ?serialization:La =!shared_access_policy_key
azurerm_subnet: ~ =address_prefixes:Ls ?delegation:La id ?ip_address_pool:La ip_address_pool.allocated_ip_address_prefixes:Ls =service_endpoint_policy_ids:Ss =service_endpoints:Ss
azurerm_subnet_nat_gateway_association: ~ id
azurerm_subnet_network_security_group_association: ~ id
azurerm_subnet_route_table_association: ~ id
azurerm_subnet_service_endpoint_storage_policy: ~ ?definition:La id =tags:Ms
azurerm_subscription: ~ alias id subscription_id =tags:Ms tenant_id
azurerm_subscription_cost_management_export: ~ ?export_data_options:La ?export_data_storage_location:La id
azurerm_subscription_cost_management_view: ~ ?dataset:La id ?kpi:La ?pivot:La
azurerm_subscription_policy_assignment: ~ id ?identity:La identity.principal_id identity.tenant_id metadata ?non_compliance_message:La =not_scopes:Ls ?overrides:La ?resource_selectors:La
azurerm_subscription_policy_exemption: ~ id metadata =policy_definition_reference_ids:Ls
azurerm_subscription_policy_remediation: ~ id =location_filters:Ls
azurerm_subscription_template_deployment: ~ id output_content parameters_content =tags:Ms template_content
azurerm_synapse_firewall_rule: ~ id
azurerm_synapse_integration_runtime_azure: ~ id
azurerm_synapse_integration_runtime_self_hosted: ~ authorization_key_primary authorization_key_secondary id
azurerm_synapse_linked_service: ~ =additional_properties:Ms =annotations:Ls id ?integration_runtime:La =parameters:Ms
azurerm_synapse_managed_private_endpoint: ~ =fully_qualified_domain_names:Ls id
azurerm_synapse_private_link_hub: ~ id =tags:Ms
azurerm_synapse_role_assignment: ~ id
azurerm_synapse_spark_pool: ~ ?auto_pause:La ?auto_scale:La id ?library_requirement:La node_count:n ?spark_config:La =tags:Ms
azurerm_synapse_sql_pool: ~ collation id ?restore:La =tags:Ms
azurerm_synapse_sql_pool_extended_auditing_policy: ~ id =!storage_account_access_key
azurerm_synapse_sql_pool_security_alert_policy: ~ =disabled_alerts:Ss =email_addresses:Ss id =!storage_account_access_key
azurerm_synapse_sql_pool_vulnerability_assessment: ~ id ?recurring_scans:La =!storage_account_access_key =!storage_container_sas_key
azurerm_synapse_sql_pool_vulnerability_assessment_baseline: ~ ?baseline:La id
azurerm_synapse_sql_pool_workload_classifier: ~ id
azurerm_synapse_sql_pool_workload_group: ~ id
azurerm_synapse_workspace: ~ ?azure_devops_repo:La azure_devops_repo.tenant_id connectivity_endpoints:Ms ?customer_managed_key:La ?github_repo:La id ?identity:La identity.principal_id identity.tenant_id =linking_allowed_for_aad_tenant_ids:Ls managed_resource_group_name =!sql_administrator_login_password =tags:Ms
azurerm_synapse_workspace_aad_admin: ~ id
azurerm_synapse_workspace_extended_auditing_policy: ~ id =!storage_account_access_key
azurerm_synapse_workspace_key: ~ id
azurerm_synapse_workspace_security_alert_policy: ~ =disabled_alerts:Ss =email_addresses:Ss id =!storage_account_access_key
azurerm_synapse_workspace_sql_aad_admin: ~ id
azurerm_synapse_workspace_vulnerability_assessment: ~ id ?recurring_scans:La =!storage_account_access_key =!storage_container_sas_key
azurerm_system_center_virtual_machine_manager_availability_set: ~ id =tags:Ms
azurerm_system_center_virtual_machine_manager_cloud: ~ id =tags:Ms
azurerm_system_center_virtual_machine_manager_server: ~ id =!password =tags:Ms
azurerm_system_center_virtual_machine_manager_virtual_machine_instance: ~ ?hardware:La id ?infrastructure:La ?network_interface:La ?operating_system:La =!operating_system.admin_password ?storage_disk:La =system_center_virtual_machine_manager_availability_set_ids:Ls
azurerm_system_center_virtual_machine_manager_virtual_machine_instance_guest_agent: ~ id =!password
azurerm_system_center_virtual_machine_manager_virtual_machine_template: ~ id =tags:Ms
azurerm_system_center_virtual_machine_manager_virtual_network: ~ id =tags:Ms
azurerm_tenant_template_deployment: ~ id output_content parameters_content =tags:Ms template_content
azurerm_traffic_manager_azure_endpoint: ~ ?custom_header:La =geo_mappings:Ls id priority:n ?subnet:La
azurerm_traffic_manager_external_endpoint: ~ ?custom_header:La endpoint_location =geo_mappings:Ls id priority:n ?subnet:La
azurerm_traffic_manager_nested_endpoint: ~ ?custom_header:La endpoint_location =geo_mappings:Ls id priority:n ?subnet:La
azurerm_traffic_manager_profile: ~ ?dns_config:La fqdn id ?monitor_config:La =tags:Ms
azurerm_trusted_signing_account: ~ account_uri id =tags:Ms
azurerm_user_assigned_identity: ~ client_id id principal_id =tags:Ms tenant_id
azurerm_video_indexer_account: ~ id ?identity:La identity.principal_id identity.tenant_id ?storage:La =tags:Ms
azurerm_virtual_desktop_application: ~ friendly_name icon_path id
azurerm_virtual_desktop_application_group: ~ id =tags:Ms
azurerm_virtual_desktop_host_pool: ~ id ?scheduled_agent_updates:La =tags:Ms
azurerm_virtual_desktop_host_pool_registration_info: ~ id !token
azurerm_virtual_desktop_scaling_plan: ~ ?host_pool:La id ?schedule:La =tags:Ms
azurerm_virtual_desktop_scaling_plan_host_pool_association: ~ id
azurerm_virtual_desktop_workspace: ~ id =tags:Ms
azurerm_virtual_desktop_workspace_application_group_association: ~ id
azurerm_virtual_hub: ~ default_route_table_id id ?route:Sa =tags:Ms virtual_router_asn:n virtual_router_ips:Ls
azurerm_virtual_hub_bgp_connection: ~ id
azurerm_virtual_hub_connection: ~ id ?routing:La routing.associated_route_table_id
azurerm_virtual_hub_ip: ~ id
azurerm_virtual_hub_route_table: ~ id =labels:Ss ?route:Sa
azurerm_virtual_hub_route_table_route: ~ =destinations:Ss id
azurerm_virtual_hub_routing_intent: ~ id ?routing_policy:La
azurerm_virtual_hub_security_partner_provider: ~ id =tags:Ms
azurerm_virtual_machine: ~ ?additional_capabilities:La availability_set_id ?boot_diagnostics:La id ?identity:La identity.principal_id identity.tenant_id license_type =network_interface_ids:Ls ?os_profile:Sa =!os_profile.admin_password os_profile.custom_data ?os_profile_linux_config:Sa ?os_profile_secrets:La ?os_profile_windows_config:Sa ?plan:La ?storage_data_disk:La storage_data_disk.caching storage_data_disk.disk_size_gb:n storage_data_disk.managed_disk_id storage_data_disk.managed_disk_type ?storage_image_reference:Sa storage_image_reference.version ?storage_os_disk:La storage_os_disk.caching storage_os_disk.disk_size_gb:n storage_os_disk.managed_disk_id storage_os_disk.managed_disk_type storage_os_disk.os_type =tags:Ms =zones:Ls
azurerm_virtual_machine_automanage_configuration_assignment: ~ id
azurerm_virtual_machine_data_disk_attachment: ~ id
azurerm_virtual_machine_extension: ~ id =!protected_settings ?protected_settings_from_key_vault:La =provision_after_extensions:Ls =tags:Ms
azurerm_virtual_machine_gallery_application_assignment: ~ id
azurerm_virtual_machine_implicit_data_disk_from_source: ~ id
azurerm_virtual_machine_packet_capture: ~ ?filter:La id ?storage_location:La storage_location.storage_path
azurerm_virtual_machine_restore_point: ~ =excluded_disks:Ss id
azurerm_virtual_machine_restore_point_collection: ~ id =tags:Ms
azurerm_virtual_machine_run_command: ~ ?error_blob_managed_identity:La =!error_blob_managed_identity.client_id =!error_blob_managed_identity.object_id id instance_view:La ?output_blob_managed_identity:La =!output_blob_managed_identity.client_id =!output_blob_managed_identity.object_id ?parameter:La ?protected_parameter:La =!protected_parameter.name =!protected_parameter.value =!run_as_password ?source:La =tags:Ms
azurerm_virtual_machine_scale_set: ~ ?boot_diagnostics:La ?extension:Sa =!extension.protected_settings id ?identity:La identity.principal_id identity.tenant_id license_type ?network_profile:Sa ?os_profile:La =!os_profile.admin_password ?os_profile_linux_config:Sa ?os_profile_secrets:Sa ?os_profile_windows_config:Sa ?plan:Sa ?rolling_upgrade_policy:La ?sku:La sku.tier ?storage_profile_data_disk:La storage_profile_data_disk.caching storage_profile_data_disk.disk_size_gb:n storage_profile_data_disk.managed_disk_type ?storage_profile_image_reference:Sa ?storage_profile_os_disk:Sa storage_profile_os_disk.caching storage_profile_os_disk.managed_disk_type =tags:Ms =zones:Ls
azurerm_virtual_machine_scale_set_extension: ~ id =!protected_settings ?protected_settings_from_key_vault:La =provision_after_extensions:Ls
azurerm_virtual_machine_scale_set_packet_capture: ~ ?filter:La id ?machine_scope:La ?storage_location:La storage_location.storage_path
azurerm_virtual_machine_scale_set_standby_pool: ~ ?elasticity_profile:La id =tags:Ms
azurerm_virtual_network: ~ =address_space:Ss ?ddos_protection_plan:La dns_servers:Ls ?encryption:La guid id ?ip_address_pool:La ip_address_pool.allocated_ip_address_prefixes:Ls subnet:Sa =tags:Ms
azurerm_virtual_network_dns_servers: ~ =dns_servers:Ls id
azurerm_virtual_network_gateway: ~ active_active:b bgp_enabled:b ?bgp_settings:La ?custom_route:La enable_bgp:b generation id ?ip_configuration:La ?policy_group:La =tags:Ms ?vpn_client_configuration:La =!vpn_client_configuration.radius_server_secret vpn_client_configuration.vpn_auth_types:Ss vpn_client_configuration.vpn_client_protocols:Ss
azurerm_virtual_network_gateway_connection: ~ =!authorization_key bgp_enabled:b connection_protocol ?custom_bgp_addresses:La =egress_nat_rule_ids:Ss enable_bgp:b express_route_gateway_bypass:b id =ingress_nat_rule_ids:Ss ?ipsec_policy:La ipsec_policy.sa_datasize:n ipsec_policy.sa_lifetime:n routing_weight:n !shared_key =tags:Ms ?traffic_selector_policy:La use_policy_based_traffic_selectors:b
azurerm_virtual_network_gateway_nat_rule: ~ ?external_mapping:La id ?internal_mapping:La
azurerm_virtual_network_peering: ~ id =local_subnet_names:Ls =remote_subnet_names:Ls =triggers:Ms
azurerm_virtual_wan: ~ id =tags:Ms
azurerm_vmware_cluster: ~ cluster_number:n hosts:Ls id
azurerm_vmware_express_route_authorization: ~ express_route_authorization_id !express_route_authorization_key id
azurerm_vmware_netapp_volume_attachment: ~ id
azurerm_vmware_private_cloud: ~ circuit:La hcx_cloud_manager_endpoint id ?management_cluster:La management_cluster.hosts:Ls management_cluster.id:n management_subnet_cidr nsxt_certificate_thumbprint nsxt_manager_endpoint =!nsxt_password provisioning_subnet_cidr =tags:Ms vcenter_certificate_thumbprint =!vcenter_password vcsa_endpoint vmotion_subnet_cidr
azurerm_voice_services_communications_gateway: ~ =emergency_dial_strings:Ls id =platforms:Ls ?service_location:Sa =tags:Ms
azurerm_voice_services_communications_gateway_test_line: ~ id =tags:Ms
azurerm_vpn_gateway: ~ ?bgp_settings:La bgp_settings.bgp_peering_address id ip_configuration:La =tags:Ms
azurerm_vpn_gateway_connection: ~ id ?routing:La ?traffic_selector_policy:Sa ?vpn_link:La vpn_link.shared_key
azurerm_vpn_gateway_nat_rule: ~ ?external_mapping:La id ?internal_mapping:La
azurerm_vpn_server_configuration: ~ ?azure_active_directory_authentication:La ?client_revoked_certificate:Sa ?client_root_certificate:Sa id ?ipsec_policy:La ?radius:La =tags:Ms =vpn_authentication_types:Ls vpn_protocols:Ss
azurerm_vpn_server_configuration_policy_group: ~ id ?policy:Sa
azurerm_vpn_site: ~ =address_cidrs:Ss id ?link:La link.id ?o365_policy:La =tags:Ms
azurerm_web_app_active_slot: ~ id last_successful_swap
azurerm_web_app_hybrid_connection: ~ id namespace_name relay_name !send_key_value service_bus_namespace service_bus_suffix
azurerm_web_application_firewall_policy: ~ ?custom_rules:La http_listener_ids:Ls id ?managed_rules:La path_based_rule_ids:Ls ?policy_settings:La policy_settings.file_upload_enforcement:b =tags:Ms
azurerm_web_pubsub: ~ external_ip hostname id ?identity:La identity.principal_id identity.tenant_id ?live_trace:La !primary_access_key !primary_connection_string public_port:n !secondary_access_key !secondary_connection_string server_port:n =tags:Ms version
azurerm_web_pubsub_custom_certificate: ~ certificate_version id
azurerm_web_pubsub_custom_domain: ~ id
azurerm_web_pubsub_hub: ~ ?event_handler:La ?event_listener:La id
azurerm_web_pubsub_network_acl: ~ id ?private_endpoint:Sa ?public_network:La
azurerm_web_pubsub_shared_private_link_resource: ~ id status
azurerm_web_pubsub_socketio: ~ external_ip hostname id ?identity:La identity.principal_id identity.tenant_id !primary_access_key !primary_connection_string public_port:n !secondary_access_key !secondary_connection_string server_port:n ?sku:La =tags:Ms
azurerm_windows_function_app: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id https_only:b id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.always_on:b site_config.app_scale_limit:n =!site_config.application_insights_connection_string =!site_config.application_insights_key site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.elastic_instance_minimum:n site_config.pre_warmed_instance_count:n site_config.remote_debugging_version site_config.scm_type site_config.windows_fx_version site_config.worker_count:n !site_credential:La ?sticky_settings:La ?storage_account:Sa =!storage_account.access_key =!storage_account_access_key =tags:Ms zip_deploy_file
azurerm_windows_function_app_slot: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.always_on:b site_config.app_scale_limit:n =!site_config.application_insights_connection_string =!site_config.application_insights_key site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.elastic_instance_minimum:n site_config.pre_warmed_instance_count:n site_config.remote_debugging_version site_config.scm_type site_config.windows_fx_version site_config.worker_count:n !site_credential:La ?storage_account:Sa =!storage_account.access_key =!storage_account_access_key =tags:Ms
azurerm_windows_virtual_machine: ~ ?additional_capabilities:La ?additional_unattend_content:La =!additional_unattend_content.content =!admin_password allow_extension_operations:b automatic_updates_enabled:b ?boot_diagnostics:La computer_name =!custom_data disk_controller_type enable_automatic_updates:b ?gallery_application:La hotpatching_enabled:b id ?identity:La identity.principal_id identity.tenant_id =network_interface_ids:Ls ?os_disk:La os_disk.disk_size_gb:n os_disk.id os_disk.name os_disk.storage_account_type ?os_image_notification:La os_managed_disk_id patch_assessment_mode patch_mode ?plan:La private_ip_address private_ip_addresses:Ls provision_vm_agent:b public_ip_address public_ip_addresses:Ls ?secret:La ?source_image_reference:La =tags:Ms ?termination_notification:La virtual_machine_id vm_agent_platform_updates_enabled:b ?winrm_listener:Sa
azurerm_windows_virtual_machine_scale_set: ~ ?additional_capabilities:La ?additional_unattend_content:La =!additional_unattend_content.content =!admin_password ?automatic_instance_repair:La automatic_instance_repair.action automatic_instance_repair.grace_period ?automatic_os_upgrade_policy:La ?boot_diagnostics:La computer_name_prefix =!custom_data ?data_disk:La data_disk.ultra_ssd_disk_iops_read_write:n data_disk.ultra_ssd_disk_mbps_read_write:n ?extension:Sa =!extension.protected_settings ?gallery_application:La id ?identity:La identity.principal_id identity.tenant_id ?network_interface:La ?os_disk:La os_disk.disk_size_gb:n ?plan:La platform_fault_domain_count:n ?rolling_upgrade_policy:La ?scale_in:La ?secret:La ?source_image_reference:La ?spot_restore:La =tags:Ms ?termination_notification:La unique_id ?winrm_listener:Sa =zones:Ss
azurerm_windows_web_app: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind ?logs:La outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.linux_fx_version site_config.remote_debugging_version site_config.scm_type site_config.windows_fx_version site_config.worker_count:n !site_credential:La ?sticky_settings:La ?storage_account:Sa =!storage_account.access_key =tags:Ms virtual_network_image_pull_enabled:b zip_deploy_file
azurerm_windows_web_app_slot: ~ =app_settings:Ms ?auth_settings:La auth_settings.allowed_external_redirect_urls:Ls auth_settings.default_provider auth_settings.runtime_version auth_settings.unauthenticated_client_action ?auth_settings_v2:La ?backup:La =!backup.storage_account_url ?connection_string:Sa =!connection_string.value !custom_domain_verification_id default_hostname hosting_environment_id id ?identity:La identity.principal_id identity.tenant_id key_vault_reference_identity_id kind ?logs:La outbound_ip_address_list:Ls outbound_ip_addresses possible_outbound_ip_address_list:Ls possible_outbound_ip_addresses ?site_config:La site_config.default_documents:Ls site_config.detailed_error_logging_enabled:b site_config.remote_debugging_version site_config.scm_type site_config.use_32_bit_worker:b site_config.windows_fx_version site_config.worker_count:n !site_credential:La ?storage_account:Sa =!storage_account.access_key =tags:Ms virtual_network_image_pull_enabled:b zip_deploy_file
azurerm_workloads_sap_discovery_virtual_instance: ~ id ?identity:La =tags:Ms
azurerm_workloads_sap_single_node_virtual_instance: ~ id ?identity:La ?single_server_configuration:La =tags:Ms
azurerm_workloads_sap_three_tier_virtual_instance: ~ id ?identity:La =tags:Ms ?three_tier_configuration:La
data.azurerm_aadb2c_directory: =domain_name =resource_group_name tags:Ms =timeouts:a
data.azurerm_active_directory_domain_service: filtered_sync_enabled:b =name notifications:La replica_sets:La =resource_group_name secure_ldap:La security:La =tags:Ms =timeouts:a version:n
data.azurerm_advisor_recommendations: =filter_by_category:Ss =filter_by_recommendation_type_guids:Ss =filter_by_resource_groups:Ss =filter_by_resource_ids:Ss recommendations:La =timeouts:a
data.azurerm_api_connection: =name parameter_values:Ms =resource_group_name tags:Ms =timeouts:a
data.azurerm_api_management: additional_location:La hostname_configuration:La identity:La =name private_ip_addresses:Ls public_ip_addresses:Ls =resource_group_name =tags:Ms tenant_access:La =timeouts:a
data.azurerm_api_management_api: =api_management_name is_current:b is_online:b =name protocols:Ls =resource_group_name =revision soap_pass_through:b subscription_key_parameter_names:La subscription_required:b =timeouts:a
data.azurerm_api_management_api_version_set: =api_management_name =name =resource_group_name =timeouts:a
data.azurerm_api_management_gateway: =api_management_id location_data:La =name =timeouts:a
data.azurerm_api_management_gateway_host_name_configuration: =api_management_id =gateway_name http2_enabled:b =name request_client_certificate_enabled:b =timeouts:a tls10_enabled:b tls11_enabled:b
data.azurerm_api_management_group: =api_management_name =name =resource_group_name =timeouts:a
data.azurerm_api_management_product: =api_management_name approval_required:b =product_id published:b =resource_group_name subscription_required:b subscriptions_limit:n =timeouts:a
data.azurerm_api_management_subscription: allow_tracing:b =api_management_id !primary_key !secondary_key =subscription_id =timeouts:a
data.azurerm_api_management_user: =api_management_name =resource_group_name =timeouts:a =user_id
data.azurerm_api_management_workspace: =api_management_id =name =timeouts:a
data.azurerm_app_configuration: data_plane_proxy_private_link_delegation_enabled:b encryption:La identity:La local_auth_enabled:b =name primary_read_key:La primary_write_key:La public_network_access_enabled:b purge_protection_enabled:b replica:La =resource_group_name secondary_read_key:La secondary_write_key:La soft_delete_retention_days:n tags:Ms =timeouts:a
data.azurerm_app_configuration_key: =configuration_store_id =key =label locked:b tags:Ms =timeouts:a
data.azurerm_app_configuration_keys: =configuration_store_id items:La =key =label =timeouts:a
data.azurerm_app_service: app_settings:Ms client_affinity_enabled:b client_cert_enabled:b connection_string:La enabled:b https_only:b =name outbound_ip_address_list:Ls possible_outbound_ip_address_list:Ls =resource_group_name site_config:La site_credential:La source_control:La tags:Ms =timeouts:a
data.azurerm_app_service_certificate: host_names:Ls =name =resource_group_name =tags:Ms =timeouts:a
data.azurerm_app_service_certificate_order: app_service_certificate_not_renewable_reasons:Ls auto_renew:b certificates:La is_private_key_external:b key_size:n =name =resource_group_name tags:Ms =timeouts:a validity_in_years:n
data.azurerm_app_service_environment_v3: allow_new_private_endpoint_connections:b cluster_setting:La dedicated_host_count:n external_inbound_ip_addresses:Ls inbound_network_dependencies:La internal_inbound_ip_addresses:Ls ip_ssl_address_count:n linux_outbound_ip_addresses:Ls =name remote_debugging_enabled:b =resource_group_name tags:Ms =timeouts:a windows_outbound_ip_addresses:Ls zone_redundant:b
data.azurerm_app_service_plan: is_xenon:b maximum_elastic_worker_count:n maximum_number_of_workers:n =name per_site_scaling:b reserved:b =resource_group_name sku:La tags:Ms =timeouts:a zone_redundant:b
data.azurerm_application_gateway: authentication_certificate:La autoscale_configuration:La backend:La backend_address_pool:La backend_http_settings:La custom_error_configuration:La fips_enabled:b force_firewall_policy_association:b frontend_ip_configuration:La frontend_port:La gateway_ip_configuration:La global:La http2_enabled:b http_listener:La identity:La listener:La =name private_endpoint_connection:La private_link_configuration:La probe:La redirect_configuration:La request_routing_rule:La =resource_group_name rewrite_rule_set:La routing_rule:La sku:La ssl_certificate:La ssl_policy:La ssl_profile:La tags:Ms =timeouts:a trusted_client_certificate:La trusted_root_certificate:La url_path_map:La waf_configuration:La zones:Ls
data.azurerm_application_insights: !connection_string =name =resource_group_name retention_in_days:n tags:Ms =timeouts:a
data.azurerm_application_security_group: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_arc_machine: agent:La cloud_metadata:La detected_properties:Ms identity:La location_data:La mssql_discovered:b =name os_profile:La =resource_group_name service_status:La tags:Ms =timeouts:a
data.azurerm_arc_resource_bridge_appliance: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_attestation_provider: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_automation_account: identity:La =name private_endpoint_connection:La =resource_group_name =timeouts:a
data.azurerm_automation_runbook: =automation_account_name log_activity_trace_level:n log_progress:b log_verbose:b =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_automation_variable_bool: =automation_account_name encrypted:b =name =resource_group_name =timeouts:a value:b
data.azurerm_automation_variable_datetime: =automation_account_name encrypted:b =name =resource_group_name =timeouts:a
data.azurerm_automation_variable_int: =automation_account_name encrypted:b =name =resource_group_name =timeouts:a value:n
data.azurerm_automation_variable_object: =automation_account_name encrypted:b =name =resource_group_name =timeouts:a
data.azurerm_automation_variable_string: =automation_account_name encrypted:b =name =resource_group_name =timeouts:a
data.azurerm_automation_variables: =automation_account_id bool:La datetime:La encrypted:La int:La null:La object:La string:La =timeouts:a
data.azurerm_availability_set: managed:b =name platform_fault_domain_count:n platform_update_domain_count:n =resource_group_name tags:Ms =timeouts:a
data.azurerm_backup_policy_file_share: =name =recovery_vault_name =resource_group_name =timeouts:a
data.azurerm_backup_policy_vm: =name =recovery_vault_name =resource_group_name =timeouts:a
data.azurerm_bastion_host: copy_paste_enabled:b file_copy_enabled:b ip_configuration:La ip_connect_enabled:b =name private_only_enabled:b =resource_group_name scale_units:n session_recording_enabled:b shareable_link_enabled:b tags:Ms =timeouts:a tunneling_enabled:b zones:Ls
data.azurerm_batch_account: encryption:La key_vault_reference:La =name !primary_access_key =resource_group_name !secondary_access_key tags:Ms =timeouts:a
data.azurerm_batch_application: =account_name allow_updates:b =name =resource_group_name =timeouts:a
data.azurerm_batch_certificate: =account_name =name =resource_group_name =timeouts:a
data.azurerm_batch_pool: =account_name auto_scale:La certificate:La container_configuration:La data_disks:La disk_encryption:La extensions:La fixed_scale:La max_tasks_per_node:n metadata:Ms mount:La =name network_configuration:La node_placement:La =resource_group_name start_task:La storage_image_reference:La task_scheduling_policy:La =timeouts:a user_accounts:La windows:La
data.azurerm_billing_enrollment_account_scope: =billing_account_name =enrollment_account_name =timeouts:a
data.azurerm_billing_mca_account_scope: =billing_account_name =billing_profile_name =invoice_section_name =timeouts:a
data.azurerm_billing_mpa_account_scope: =billing_account_name =customer_name =timeouts:a
data.azurerm_blueprint_definition: =name =scope_id =timeouts:a versions:Ls
data.azurerm_blueprint_published_version: =blueprint_name =scope_id =timeouts:a =version
data.azurerm_cdn_frontdoor_custom_domain: =name =profile_name =resource_group_name =timeouts:a tls:La
data.azurerm_cdn_frontdoor_endpoint: enabled:b =name =profile_name =resource_group_name tags:Ms =timeouts:a
data.azurerm_cdn_frontdoor_firewall_policy: captcha_cookie_expiration_in_minutes:n enabled:b frontend_endpoint_ids:Ls js_challenge_cookie_expiration_in_minutes:n =name =resource_group_name =timeouts:a
data.azurerm_cdn_frontdoor_origin_group: health_probe:La load_balancing:La =name =profile_name =resource_group_name restore_traffic_time_to_healed_or_new_endpoint_in_minutes:n session_affinity_enabled:b =timeouts:a
data.azurerm_cdn_frontdoor_profile: identity:La log_scrubbing_rule:Sa =name =resource_group_name response_timeout_seconds:n tags:Ms =timeouts:a
data.azurerm_cdn_frontdoor_rule_set: =name =profile_name =resource_group_name =timeouts:a
data.azurerm_cdn_frontdoor_secret: =name =profile_name =resource_group_name secret:La =timeouts:a
data.azurerm_cdn_frontdoor_security_policy: =name =profile_name =resource_group_name security_policies:La =timeouts:a
data.azurerm_cdn_profile: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_client_config: =timeouts:a
data.azurerm_cognitive_account: customer_managed_key:La dynamic_throttling_enabled:b fqdns:Ls identity:La local_auth_enabled:b =name network_acls:La network_injection:La outbound_network_access_restricted:b !primary_access_key project_management_enabled:b public_network_access_enabled:b =resource_group_name !secondary_access_key storage:La =tags:Ms =timeouts:a
data.azurerm_cognitive_account_project: =cognitive_account_name default:b endpoints:Ms identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_communication_service: =name !primary_connection_string !primary_key =resource_group_name !secondary_connection_string !secondary_key tags:Ms =timeouts:a
data.azurerm_confidential_ledger: azuread_based_service_principal:La certificate_based_security_principal:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_consumption_budget_resource_group: amount:n filter:La =name notification:La =resource_group_id time_period:La =timeouts:a
data.azurerm_consumption_budget_subscription: amount:n filter:La =name notification:La =subscription_id time_period:La =timeouts:a
data.azurerm_container_app: !custom_domain_verification_id dapr:La identity:La ingress:La max_inactive_revisions:n =name outbound_ip_addresses:Ls =read_secrets:b registry:La =resource_group_name !secret:Sa tags:Ms template:La =timeouts:a
data.azurerm_container_app_environment: internal_load_balancer_enabled:b =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_container_app_environment_certificate: =container_app_environment_id =name tags:Ms =timeouts:a
data.azurerm_container_app_environment_storage: =container_app_environment_id =name =timeouts:a
data.azurerm_container_group: identity:La =name =resource_group_name subnet_ids:Ss tags:Ms =timeouts:a =zones:Ss
data.azurerm_container_registry: admin_enabled:b !admin_password data_endpoint_enabled:b data_endpoint_host_names:Ss =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_container_registry_cache_rule: =container_registry_id =name =timeouts:a
data.azurerm_container_registry_scope_map: actions:Ls =container_registry_name =name =resource_group_name =timeouts:a
data.azurerm_container_registry_token: =container_registry_name enabled:b =name =resource_group_name =timeouts:a
data.azurerm_cosmosdb_account: automatic_failover_enabled:b capabilities:La consistency_policy:La free_tier_enabled:b geo_location:La is_virtual_network_filter_enabled:b multiple_write_locations_enabled:b =name !primary_key !primary_mongodb_connection_string !primary_readonly_key !primary_readonly_mongodb_connection_string !primary_readonly_sql_connection_string !primary_sql_connection_string read_endpoints:Ls =resource_group_name !secondary_key !secondary_mongodb_connection_string !secondary_readonly_key !secondary_readonly_mongodb_connection_string !secondary_readonly_sql_connection_string !secondary_sql_connection_string tags:Ms =timeouts:a virtual_network_rule:La write_endpoints:Ls
data.azurerm_cosmosdb_mongo_database: =account_name =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_cosmosdb_restorable_database_accounts: accounts:La =location =name =timeouts:a
data.azurerm_cosmosdb_sql_database: =account_name autoscale_settings:La =name =resource_group_name throughput:n =timeouts:a
data.azurerm_cosmosdb_sql_role_definition: =account_name assignable_scopes:Ss permissions:Sa =resource_group_name =role_definition_id =timeouts:a
data.azurerm_dashboard_grafana: api_key_enabled:b azure_monitor_workspace_integrations:La deterministic_outbound_ip_enabled:b =identity:La identity.principal_id identity.tenant_id =name outbound_ips:Ls public_network_access_enabled:b =resource_group_name tags:Ms =timeouts:a zone_redundancy_enabled:b
data.azurerm_data_factory: github_configuration:La identity:La =name =resource_group_name tags:Ms =timeouts:a vsts_configuration:La
data.azurerm_data_factory_trigger_schedule: activated:b annotations:Ls =data_factory_id interval:n =name schedule:La =timeouts:a
data.azurerm_data_factory_trigger_schedules: =data_factory_id items:Ls =timeouts:a
data.azurerm_data_protection_backup_vault: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_data_share: =account_id =name snapshot_schedule:La =timeouts:a
data.azurerm_data_share_account: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_data_share_dataset_blob_storage: =data_share_id =name storage_account:La =timeouts:a
data.azurerm_data_share_dataset_data_lake_gen2: =name =share_id =timeouts:a
data.azurerm_data_share_dataset_kusto_cluster: =name =share_id =timeouts:a
data.azurerm_data_share_dataset_kusto_database: =name =share_id =timeouts:a
data.azurerm_database_migration_project: =name =resource_group_name =service_name tags:Ms =timeouts:a
data.azurerm_database_migration_service: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_databox_edge_device: device_properties:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_databricks_access_connector: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_databricks_workspace: custom_parameters:La enhanced_security_compliance:La managed_disk_identity:La =name =resource_group_name storage_account_identity:La =tags:Ms =timeouts:a
data.azurerm_databricks_workspace_private_endpoint_connection: connections:La =private_endpoint_id =timeouts:a =workspace_id
data.azurerm_dedicated_host: =dedicated_host_group_name =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dedicated_host_group: automatic_placement_enabled:b =name platform_fault_domain_count:n =resource_group_name tags:Ms =timeouts:a zones:Ls
data.azurerm_dev_center: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dev_center_attached_network: =dev_center_id =name =timeouts:a
data.azurerm_dev_center_catalog: catalog_adogit:La catalog_github:La =dev_center_id =name =timeouts:a
data.azurerm_dev_center_dev_box_definition: =dev_center_id hibernate_support_enabled:b =name tags:Ms =timeouts:a
data.azurerm_dev_center_environment_type: =dev_center_id =name tags:Ms =timeouts:a
data.azurerm_dev_center_gallery: =dev_center_id =name =timeouts:a
data.azurerm_dev_center_network_connection: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dev_center_project: identity:La maximum_dev_boxes_per_user:n =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dev_center_project_environment_type: creator_role_assignment_roles:Ss =dev_center_project_id identity:La =name tags:Ms =timeouts:a user_role_assignment:Sa
data.azurerm_dev_center_project_pool: =dev_center_project_id local_administrator_enabled:b =name single_sign_on_enabled:b stop_on_disconnect_grace_period_minutes:n tags:Ms =timeouts:a
data.azurerm_dev_test_lab: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dev_test_virtual_network: allowed_subnets:La =lab_name =name =resource_group_name subnet_overrides:La =timeouts:a
data.azurerm_digital_twins_instance: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_disk_access: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_disk_encryption_set: auto_key_rotation_enabled:b identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_dns_a_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_aaaa_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_caa_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_cname_record: =name =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_mx_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_ns_record: =name records:Ls =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_ptr_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_soa_record: expire_time:n minimum_ttl:n =name refresh_time:n =resource_group_name retry_time:n serial_number:n tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_srv_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_txt_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_dns_zone: max_number_of_record_sets:n =name name_servers:Ss number_of_record_sets:n tags:Ms =timeouts:a
data.azurerm_dynatrace_monitor: environment_properties:La identity:La monitoring_enabled:b =name plan:La =resource_group_name tags:Ms =timeouts:a user:La
data.azurerm_elastic_cloud_elasticsearch: =logs:La logs.filtering_tag:La logs.send_activity_logs:b logs.send_azuread_logs:b logs.send_subscription_logs:b monitoring_enabled:b =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_elastic_san: base_size_in_tib:n extended_size_in_tib:n =name =resource_group_name sku:La tags:Ms =timeouts:a total_iops:n total_mbps:n total_size_in_tib:n total_volume_size_in_gib:n volume_group_count:n zones:Ls
data.azurerm_elastic_san_volume_group: =elastic_san_id encryption:La identity:La =name network_rule:La =timeouts:a
data.azurerm_elastic_san_volume_snapshot: =name source_volume_size_in_gib:n =timeouts:a =volume_group_id
data.azurerm_eventgrid_domain: identity:La inbound_ip_rule:La input_mapping_default_values:La input_mapping_fields:La =name !primary_access_key public_network_access_enabled:b =resource_group_name !secondary_access_key tags:Ms =timeouts:a
data.azurerm_eventgrid_domain_topic: =domain_name =name =resource_group_name =timeouts:a
data.azurerm_eventgrid_partner_namespace: inbound_ip_rule:La local_authentication_enabled:b =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_eventgrid_partner_registration: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_eventgrid_system_topic: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_eventgrid_topic: =name !primary_access_key =resource_group_name !secondary_access_key tags:Ms =timeouts:a
data.azurerm_eventhub: =name =namespace_name partition_count:n partition_ids:Ls =resource_group_name =timeouts:a
data.azurerm_eventhub_authorization_rule: =eventhub_name =listen:b =manage:b =name =namespace_name !primary_connection_string !primary_connection_string_alias !primary_key =resource_group_name !secondary_connection_string !secondary_connection_string_alias !secondary_key =send:b =timeouts:a
data.azurerm_eventhub_cluster: =name =resource_group_name =timeouts:a
data.azurerm_eventhub_consumer_group: =eventhub_name =name =namespace_name =resource_group_name =timeouts:a
data.azurerm_eventhub_namespace: auto_inflate_enabled:b capacity:n !default_primary_connection_string !default_primary_connection_string_alias !default_primary_key !default_secondary_connection_string !default_secondary_connection_string_alias !default_secondary_key kafka_enabled:b maximum_throughput_units:n =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_eventhub_namespace_authorization_rule: listen:b manage:b =name =namespace_name !primary_connection_string !primary_connection_string_alias !primary_key =resource_group_name !secondary_connection_string !secondary_connection_string_alias !secondary_key send:b =timeouts:a
data.azurerm_eventhub_sas: =!connection_string =expiry !sas =timeouts:a
data.azurerm_express_route_circuit: =name peerings:La =resource_group_name service_provider_properties:La sku:La =timeouts:a
data.azurerm_express_route_circuit_peering: azure_asn:n =express_route_circuit_name ipv4_enabled:b peer_asn:n =peering_type =resource_group_name =timeouts:a vlan_id:n
data.azurerm_extended_location_custom_location: authentication:La cluster_extension_ids:Ls =name =resource_group_name =timeouts:a
data.azurerm_extended_locations: extended_locations:Ls =location =timeouts:a
data.azurerm_firewall: dns_proxy_enabled:b dns_servers:Ls ip_configuration:La management_ip_configuration:La =name =resource_group_name tags:Ms =timeouts:a virtual_hub:La zones:Ls
data.azurerm_firewall_policy: child_policies:Ls dns:La firewalls:Ls =name =resource_group_name rule_collection_groups:Ls tags:Ms threat_intelligence_allowlist:La =timeouts:a
data.azurerm_function_app: app_settings:Ms connection_string:La enabled:b identity:La =name =resource_group_name site_config:La site_credential:La source_control:La =tags:Ms =timeouts:a
data.azurerm_function_app_host_keys: !blobs_extension_key !default_function_key !durabletask_extension_key !event_grid_extension_config_key !event_grid_extension_key =name !primary_key =resource_group_name !signalr_extension_key =timeouts:a !webpubsub_extension_key
data.azurerm_graph_services_account: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_hdinsight_cluster: component_versions:Ms gateway:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_healthcare_dicom_service: authentication:La cors:La data_partitions_enabled:b identity:La =name private_endpoint:La storage:La tags:Ms =timeouts:a =workspace_id
data.azurerm_healthcare_fhir_service: access_policy_object_ids:Ls authentication:La container_registry_login_server_url:Ls cors:La identity:La =name =tags:Ms =timeouts:a =workspace_id
data.azurerm_healthcare_medtech_service: identity:La =name =timeouts:a =workspace_id
data.azurerm_healthcare_service: access_policy_object_ids:Ss authentication_configuration:La cors_configuration:La cosmosdb_throughput:n =location =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_healthcare_workspace: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_image: data_disk:La =name =name_regex os_disk:La =resource_group_name =sort_descending:b tags:Ms =timeouts:a zone_resilient:b
data.azurerm_images: images:La =resource_group_name =tags_filter:Ms =timeouts:a
data.azurerm_iothub: identity:La =name =resource_group_name =tags:Ms =timeouts:a
data.azurerm_iothub_dps: =name =resource_group_name =tags:Ms =timeouts:a
data.azurerm_iothub_dps_shared_access_policy: =iothub_dps_name =name !primary_connection_string !primary_key =resource_group_name !secondary_connection_string !secondary_key =timeouts:a
data.azurerm_iothub_shared_access_policy: =iothub_name =name !primary_connection_string !primary_key =resource_group_name !secondary_connection_string !secondary_key =timeouts:a
data.azurerm_ip_group: cidrs:Ss =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_ip_groups: ids:Ls =name names:Ls =resource_group_name tags:Ms =timeouts:a
data.azurerm_key_vault: access_policy:La enable_rbac_authorization:b enabled_for_deployment:b enabled_for_disk_encryption:b enabled_for_template_deployment:b =name network_acls:La public_network_access_enabled:b purge_protection_enabled:b rbac_authorization_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_key_vault_access_policy: certificate_permissions:Ls key_permissions:Ls =name secret_permissions:Ls =timeouts:a
data.azurerm_key_vault_certificate: certificate_policy:La =key_vault_id =name tags:Ms =timeouts:a
data.azurerm_key_vault_certificate_data: certificates_count:n !key =key_vault_id =name tags:Ms =timeouts:a
data.azurerm_key_vault_certificate_issuer: admin:La =key_vault_id =name =timeouts:a
data.azurerm_key_vault_certificates: certificates:La =include_pending:b =key_vault_id names:Ls =timeouts:a
data.azurerm_key_vault_encrypted_value: =algorithm !decoded_plain_text_value =!encrypted_data =key_vault_key_id =!plain_text_value =timeouts:a
data.azurerm_key_vault_key: key_opts:Ls key_size:n =key_vault_id =name tags:Ms =timeouts:a
data.azurerm_key_vault_managed_hardware_security_module: admin_object_ids:Ls =name purge_protection_enabled:b =resource_group_name soft_delete_retention_days:n tags:Ms =timeouts:a
data.azurerm_key_vault_managed_hardware_security_module_key: key_opts:Ls key_size:n =managed_hsm_id =name tags:Ms =timeouts:a
data.azurerm_key_vault_managed_hardware_security_module_role_definition: assignable_scopes:Ls =managed_hsm_id =name permission:La =timeouts:a
data.azurerm_key_vault_secret: =key_vault_id =name tags:Ms =timeouts:a !value =version
data.azurerm_key_vault_secrets: =key_vault_id names:Ls secrets:La =timeouts:a
data.azurerm_kubernetes_cluster: aci_connector_linux:La agent_pool_profile:La api_server_authorized_ip_ranges:Ss azure_active_directory_role_based_access_control:La azure_policy_enabled:b bootstrap_profile:La http_application_routing_enabled:b identity:La ingress_application_gateway:La key_management_service:La key_vault_secrets_provider:La !kube_admin_config:La !kube_admin_config_raw !kube_config:La !kube_config_raw kubelet_identity:La linux_profile:La microsoft_defender:La =name network_profile:La oidc_issuer_enabled:b oms_agent:La open_service_mesh_enabled:b private_cluster_enabled:b =resource_group_name role_based_access_control_enabled:b service_mesh_profile:La service_principal:La storage_profile:La tags:Ms =timeouts:a windows_profile:La
data.azurerm_kubernetes_cluster_node_pool: auto_scaling_enabled:b =kubernetes_cluster_name max_count:n max_pods:n min_count:n =name node_count:n node_labels:Ms node_public_ip_enabled:b node_taints:Ls os_disk_size_gb:n =resource_group_name spot_max_price:n tags:Ms =timeouts:a upgrade_settings:La zones:Ls
data.azurerm_kubernetes_fleet_manager: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_kubernetes_node_pool_snapshot: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_kubernetes_service_versions: =include_preview:b =location =timeouts:a =version_prefix versions:Ls
data.azurerm_kusto_cluster: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_kusto_database: =cluster_name =name =resource_group_name size:n =timeouts:a
data.azurerm_lb: frontend_ip_configuration:La =name private_ip_addresses:Ls =resource_group_name tags:Ms =timeouts:a
data.azurerm_lb_backend_address_pool: backend_address:La backend_ip_configurations:La inbound_nat_rules:Ls load_balancing_rules:Ls =loadbalancer_id =name outbound_rules:Ls =timeouts:a
data.azurerm_lb_outbound_rule: allocated_outbound_ports:n enable_tcp_reset:b frontend_ip_configuration:La idle_timeout_in_minutes:n =loadbalancer_id =name tcp_reset_enabled:b =timeouts:a
data.azurerm_lb_rule: backend_port:n disable_outbound_snat:b enable_floating_ip:b enable_tcp_reset:b floating_ip_enabled:b frontend_port:n idle_timeout_in_minutes:n =loadbalancer_id =name tcp_reset_enabled:b =timeouts:a
data.azurerm_linux_function_app: app_settings:Ms auth_settings:La auth_settings_v2:La backup:La builtin_logging_enabled:b client_certificate_enabled:b connection_string:Sa content_share_force_disabled:b !custom_domain_verification_id daily_memory_time_quota:n enabled:b ftp_publish_basic_authentication_enabled:b https_only:b identity:La =name outbound_ip_address_list:Ls possible_outbound_ip_address_list:Ls public_network_access_enabled:b =resource_group_name site_config:La !site_credential:La sticky_settings:La !storage_account_access_key storage_uses_managed_identity:b tags:Ms =timeouts:a virtual_network_backup_restore_enabled:b webdeploy_publish_basic_authentication_enabled:b
data.azurerm_linux_web_app: app_metadata:Ms app_settings:Ms auth_settings:La auth_settings_v2:La backup:La client_affinity_enabled:b client_certificate_enabled:b connection_string:Sa !custom_domain_verification_id enabled:b ftp_publish_basic_authentication_enabled:b https_only:b identity:La logs:La =name outbound_ip_address_list:Ls possible_outbound_ip_address_list:Ls public_network_access_enabled:b =resource_group_name site_config:La !site_credential:La sticky_settings:La storage_account:La tags:Ms =timeouts:a virtual_network_backup_restore_enabled:b webdeploy_publish_basic_authentication_enabled:b
data.azurerm_load_test: encryption:La identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_local_network_gateway: address_space:Ls bgp_settings:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_location: =location =timeouts:a zone_mappings:La
data.azurerm_log_analytics_workspace: daily_quota_gb:n =name !primary_shared_key =resource_group_name retention_in_days:n !secondary_shared_key tags:Ms =timeouts:a
data.azurerm_log_analytics_workspace_table: =name retention_in_days:n =timeouts:a total_retention_in_days:n =workspace_id
data.azurerm_logic_app_integration_account: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_logic_app_standard: app_settings:Ms client_affinity_enabled:b connection_string:Sa enabled:b ftp_publish_basic_authentication_enabled:b https_only:b identity:La =name =resource_group_name scm_publish_basic_authentication_enabled:b site_config:La site_credential:La !storage_account_access_key tags:Ms =timeouts:a use_extension_bundle:b
data.azurerm_logic_app_workflow: connector_endpoint_ip_addresses:Ls connector_outbound_ip_addresses:Ls identity:La =name parameters:Ms =resource_group_name tags:Ms =timeouts:a workflow_endpoint_ip_addresses:Ls workflow_outbound_ip_addresses:Ls
data.azurerm_machine_learning_workspace: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_maintenance_configuration: install_patches:La =name properties:Ms =resource_group_name tags:Ms =timeouts:a window:La
data.azurerm_managed_api: =location =name tags:Ms =timeouts:a
data.azurerm_managed_application_definition: =name =resource_group_name =timeouts:a
data.azurerm_managed_devops_pool: azure_devops_organization:La identity:La maximum_concurrency:n =name =resource_group_name stateful_agent:La stateless_agent:La tags:Ms =timeouts:a virtual_machine_scale_set_fabric:La
data.azurerm_managed_disk: disk_iops_read_write:n disk_mbps_read_write:n disk_size_gb:n encryption_settings:La =name =resource_group_name tags:Ms =timeouts:a zones:Ls
data.azurerm_managed_disks: disk:La =resource_group_name =timeouts:a
data.azurerm_managed_redis: customer_managed_key:La default_database:La high_availability_enabled:b identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_managed_redis_access_policy_assignment: =managed_redis_name =object_id =resource_group_name =timeouts:a
data.azurerm_management_group: all_management_group_ids:Ls all_subscription_ids:Ls management_group_ids:Ls subscription_ids:Ls =timeouts:a
data.azurerm_management_group_template_deployment: =management_group_id =name =timeouts:a
data.azurerm_maps_account: =name !primary_access_key =resource_group_name !secondary_access_key =tags:Ms =timeouts:a
data.azurerm_marketplace_agreement: accepted:b =offer =plan =publisher =timeouts:a
data.azurerm_monitor_action_group: arm_role_receiver:La automation_runbook_receiver:La azure_app_push_receiver:La azure_function_receiver:La email_receiver:La enabled:b event_hub_receiver:La itsm_receiver:La logic_app_receiver:La =name =resource_group_name sms_receiver:La =timeouts:a voice_receiver:La webhook_receiver:La
data.azurerm_monitor_data_collection_endpoint: =name public_network_access_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_monitor_data_collection_rule: data_flow:La data_sources:La destinations:La identity:La =name =resource_group_name stream_declaration:La tags:Ms =timeouts:a
data.azurerm_monitor_diagnostic_categories: log_category_groups:Ss log_category_types:Ss metrics:Ss =resource_id =timeouts:a
data.azurerm_monitor_scheduled_query_rules_alert: action:Sa authorized_resource_ids:Ss enabled:b frequency:n =name =resource_group_name severity:n tags:Ms throttling:n time_window:n =timeouts:a trigger:Sa
data.azurerm_monitor_scheduled_query_rules_log: authorized_resource_ids:Ss criteria:Sa enabled:b =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_monitor_workspace: =name public_network_access_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_mssql_database: identity:La max_size_gb:n =name read_replica_count:n read_scale:b =server_id tags:Ms =timeouts:a transparent_data_encryption_enabled:b transparent_data_encryption_key_automatic_rotation_enabled:b zone_redundant:b
data.azurerm_mssql_elasticpool: high_availability_replica_count:n max_size_bytes:n max_size_gb:n =name per_db_max_capacity:n per_db_min_capacity:n =resource_group_name =server_name sku:La tags:Ms =timeouts:a zone_redundant:b
data.azurerm_mssql_failover_group: databases:Ss =name partner_server:La read_write_endpoint_failover_policy:La readonly_endpoint_failover_policy_enabled:b =server_id tags:Ms =timeouts:a
data.azurerm_mssql_managed_database: long_term_retention_policy:La =managed_instance_id =name point_in_time_restore:La short_term_retention_days:n =timeouts:a
data.azurerm_mssql_managed_instance: general_purpose_v2_enabled:b identity:La =name public_data_endpoint_enabled:b =resource_group_name storage_size_in_gb:n tags:Ms =timeouts:a vcores:n
data.azurerm_mssql_server: express_vulnerability_assessment_enabled:b identity:La =name =resource_group_name restorable_dropped_database_ids:Ls tags:Ms =timeouts:a
data.azurerm_mysql_flexible_server: backup_retention_days:n geo_redundant_backup_enabled:b high_availability:La maintenance_window:La =name public_network_access_enabled:b replica_capacity:n =resource_group_name storage:La tags:Ms =timeouts:a
data.azurerm_nat_gateway: idle_timeout_in_minutes:n =name public_ip_address_ids:Ls public_ip_prefix_ids:Ls =resource_group_name tags:Ms =timeouts:a zones:Ls
data.azurerm_netapp_account: =identity:La identity.principal_id identity.tenant_id =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_netapp_account_encryption: =netapp_account_id =timeouts:a
data.azurerm_netapp_backup_policy: =account_name daily_backups_to_keep:n enabled:b monthly_backups_to_keep:n =name =resource_group_name tags:Ms =timeouts:a weekly_backups_to_keep:n
data.azurerm_netapp_backup_vault: =account_name =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_netapp_pool: =account_name cool_access_enabled:b custom_throughput_mibps:n =name =resource_group_name size_in_tb:n =timeouts:a
data.azurerm_netapp_snapshot: =account_name =name =pool_name =resource_group_name =timeouts:a =volume_name
data.azurerm_netapp_snapshot_policy: =account_name daily_schedule:La enabled:b hourly_schedule:La monthly_schedule:La =name =resource_group_name tags:Ms =timeouts:a weekly_schedule:La
data.azurerm_netapp_volume: =account_name data_protection_advanced_ransomware:La data_protection_backup_policy:La data_protection_replication:La large_volume_enabled:b mount_ip_addresses:Ls =name =pool_name protocols:Ls =resource_group_name =security_style smb_access_based_enumeration_enabled:b smb_non_browsable_enabled:b storage_quota_in_gb:n =timeouts:a
data.azurerm_netapp_volume_group_oracle: =account_name =name =resource_group_name =timeouts:a volume:La
data.azurerm_netapp_volume_group_sap_hana: =account_name =name =resource_group_name =timeouts:a volume:La
data.azurerm_netapp_volume_quota_rule: =name quota_size_in_kib:n =timeouts:a =volume_id
data.azurerm_network_ddos_protection_plan: =name =resource_group_name tags:Ms =timeouts:a virtual_network_ids:Ls
data.azurerm_network_interface: accelerated_networking_enabled:b applied_dns_servers:Ss dns_servers:Ss ip_configuration:La ip_forwarding_enabled:b =name private_ip_addresses:Ls =resource_group_name tags:Ms =timeouts:a
data.azurerm_network_manager: cross_tenant_scopes:La =name =resource_group_name scope:La scope_accesses:Ls tags:Ms =timeouts:a
data.azurerm_network_manager_connectivity_configuration: applies_to_group:La delete_existing_peering_enabled:b global_mesh_enabled:b hub:La =name =network_manager_id =timeouts:a
data.azurerm_network_manager_ipam_pool: address_prefixes:Ls =name =network_manager_id tags:Ms =timeouts:a
data.azurerm_network_manager_network_group: =name =network_manager_id =timeouts:a
data.azurerm_network_security_group: =name =resource_group_name security_rule:La tags:Ms =timeouts:a
data.azurerm_network_security_perimeter: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_network_security_perimeter_profile: =name =network_security_perimeter_id =timeouts:a
data.azurerm_network_service_tags: address_prefixes:Ls ipv4_cidrs:Ls ipv6_cidrs:Ls =location =location_filter =service =timeouts:a
data.azurerm_network_watcher: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_nginx_api_key: =name =nginx_deployment_id =timeouts:a
data.azurerm_nginx_certificate: =name =nginx_deployment_id =timeouts:a
data.azurerm_nginx_configuration: config_file:Sa =nginx_deployment_id protected_file:Sa =timeouts:a
data.azurerm_nginx_deployment: auto_scale_profile:La capacity:n diagnose_support_enabled:b frontend_private:La frontend_public:La identity:La logging_storage_account:La =name network_interface:La =resource_group_name tags:Ms =timeouts:a web_application_firewall:La
data.azurerm_notification_hub: apns_credential:La gcm_credential:La =name =namespace_name =resource_group_name tags:Ms =timeouts:a
data.azurerm_notification_hub_namespace: enabled:b =name =resource_group_name sku:La tags:Ms =timeouts:a
data.azurerm_oracle_adbs_character_sets: character_sets:La =location =timeouts:a
data.azurerm_oracle_adbs_national_character_sets: character_sets:La =location =timeouts:a
data.azurerm_oracle_autonomous_database: actual_used_data_storage_size_in_tbs:n allocated_storage_size_in_tbs:n allowed_ips:Ln auto_scaling_enabled:b auto_scaling_for_storage_enabled:b available_upgrade_versions:Ls backup_retention_period_in_days:n compute_count:n cpu_core_count:n data_storage_size_in_gbs:n data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n failed_data_recovery_in_seconds:n in_memory_area_in_gbs:n local_adg_auto_failover_max_data_loss_limit:n local_data_guard_enabled:b long_term_backup_schedule:La memory_per_oracle_compute_unit_in_gbs:n mtls_connection_required:b =name peer_db_ids:Ls preview:b preview_version_with_service_terms_accepted:b provisionable_cpus:Ln remote_data_guard_enabled:b =resource_group_name supported_regions_to_clone_to:Ls tags:Ms =timeouts:a used_data_storage_size_in_gbs:n used_data_storage_size_in_tbs:n
data.azurerm_oracle_autonomous_database_backup: automatic:b =autonomous_database_id database_backup_size_in_tbs:n =name restorable:b retention_period_in_days:n =timeouts:a
data.azurerm_oracle_autonomous_database_backups: autonomous_database_backups:La =autonomous_database_id =timeouts:a
data.azurerm_oracle_autonomous_database_clone_from_backup: actual_used_data_storage_size_in_tb:n allocated_storage_size_in_tb:n allowed_ip_addresses:Ls auto_scaling_enabled:b auto_scaling_for_storage_enabled:b available_upgrade_versions:Ls backup_retention_period_in_days:n compute_count:n connection_strings:Ls cpu_core_count:n customer_contacts:Ls data_storage_size_in_gb:n data_storage_size_in_tb:n failed_data_recovery_in_seconds:n in_memory_area_in_gb:n local_adg_auto_failover_max_data_loss_limit_in_seconds:n local_data_guard_enabled:b long_term_backup_schedule:La memory_per_oracle_compute_unit_in_gb:n mtls_connection_required:b =name peer_database_ids:Ls preview:b preview_version_with_service_terms_accepted:b provisionable_cpus:Ln remote_data_guard_enabled:b =resource_group_name supported_regions_to_clone_to:Ls tags:Ms =timeouts:a used_data_storage_size_in_gb:n used_data_storage_size_in_tb:n
data.azurerm_oracle_autonomous_database_clone_from_database: actual_used_data_storage_size_in_tb:n allocated_storage_size_in_tb:n allowed_ip_addresses:Ls auto_scaling_enabled:b auto_scaling_for_storage_enabled:b available_upgrade_versions:Ls backup_retention_period_in_days:n compute_count:n connection_strings:Ls cpu_core_count:n customer_contacts:Ls data_storage_size_in_gb:n data_storage_size_in_tb:n failed_data_recovery_in_seconds:n in_memory_area_in_gb:n local_adg_auto_failover_max_data_loss_limit_in_seconds:n local_data_guard_enabled:b long_term_backup_schedule:La memory_per_oracle_compute_unit_in_gb:n mtls_connection_required:b =name peer_database_ids:Ls preview:b preview_version_with_service_terms_accepted:b provisionable_cpus:Ln reconnect_clone_enabled:b refreshable_clone:b remote_data_guard_enabled:b =resource_group_name supported_regions_to_clone_to:Ls tags:Ms =timeouts:a used_data_storage_size_in_gb:n used_data_storage_size_in_tb:n
data.azurerm_oracle_cloud_vm_cluster: compute_nodes:Ls cpu_core_count:n data_collection_options:La data_storage_percentage:n data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n db_servers:Ls file_system_configuration:La iorm_config_cache:La listener_port:n local_backup_enabled:b memory_size_in_gbs:n =name node_count:n ocpu_count:n =resource_group_name scan_ip_ids:Ls scan_listener_port_tcp:n scan_listener_port_tcp_ssl:n sparse_diskgroup_enabled:b ssh_public_keys:Ls storage_size_in_gbs:n tags:Ms =timeouts:a vip_ods:Ls
data.azurerm_oracle_database_system_versions: =database_software_image_supported:b =database_system_shape =location =shape_family =storage_management =timeouts:a =upgrade_supported:b versions:La
data.azurerm_oracle_db_nodes: =cloud_vm_cluster_id db_nodes:La =timeouts:a
data.azurerm_oracle_db_servers: =cloud_exadata_infrastructure_name db_servers:La =resource_group_name =timeouts:a
data.azurerm_oracle_db_system_shapes: db_system_shapes:La =location =timeouts:a =zone
data.azurerm_oracle_exadata_infrastructure: activated_storage_count:n additional_storage_count:n available_storage_size_in_gbs:n compute_count:n cpu_count:n customer_contacts:Ls data_storage_size_in_tbs:n db_node_storage_size_in_gbs:n defined_file_system_configuration:La estimated_patching_time:La maintenance_window:La max_cpu_count:n max_data_storage_in_tbs:n max_db_node_storage_size_in_gbs:n max_memory_in_gbs:n memory_size_in_gbs:n =name =resource_group_name storage_count:n tags:Ms =timeouts:a total_storage_size_in_gbs:n zones:Ls
data.azurerm_oracle_exascale_database_storage_vault: additional_flash_cache_percentage:n high_capacity_database_storage:La =name =resource_group_name =timeouts:a virtual_machine_cluster_count:n zones:Ls
data.azurerm_oracle_gi_versions: =location =shape =timeouts:a versions:Ls =zone
data.azurerm_oracle_resource_anchor: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_orchestrated_virtual_machine_scale_set: identity:La =name network_interface:La =resource_group_name =timeouts:a
data.azurerm_palo_alto_local_rulestack: =name =resource_group_name =timeouts:a
data.azurerm_platform_image: =location =offer =publisher =sku =timeouts:a
data.azurerm_policy_assignment: enforce:b identity:La =name non_compliance_message:La not_scopes:Ls =scope_id =timeouts:a
data.azurerm_policy_definition: =management_group_name role_definition_ids:Ls =timeouts:a
data.azurerm_policy_definition_built_in: =management_group_name role_definition_ids:Ls =timeouts:a
data.azurerm_policy_set_definition: =management_group_name policy_definition_group:La policy_definition_reference:La =timeouts:a
data.azurerm_policy_virtual_machine_configuration_assignment: =name =resource_group_name =timeouts:a =virtual_machine_name
data.azurerm_portal_dashboard: =display_name =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_postgresql_flexible_server: auto_grow_enabled:b backup_retention_days:n high_availability:La =name public_network_access_enabled:b =resource_group_name storage_mb:n tags:Ms =timeouts:a
data.azurerm_postgresql_server: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_private_dns_a_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_aaaa_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_cname_record: =name =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_mx_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_ptr_record: =name records:Ss =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_resolver: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_private_dns_resolver_dns_forwarding_ruleset: =name private_dns_resolver_outbound_endpoint_ids:Ls =resource_group_name tags:Ms =timeouts:a
data.azurerm_private_dns_resolver_forwarding_rule: =dns_forwarding_ruleset_id enabled:b metadata:Ms =name target_dns_servers:La =timeouts:a
data.azurerm_private_dns_resolver_inbound_endpoint: ip_configurations:La =name =private_dns_resolver_id tags:Ms =timeouts:a
data.azurerm_private_dns_resolver_outbound_endpoint: =name =private_dns_resolver_id tags:Ms =timeouts:a
data.azurerm_private_dns_resolver_virtual_network_link: =dns_forwarding_ruleset_id metadata:Ms =name =timeouts:a
data.azurerm_private_dns_soa_record: expire_time:n minimum_ttl:n =name refresh_time:n =resource_group_name retry_time:n serial_number:n tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_srv_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_txt_record: =name record:Sa =resource_group_name tags:Ms =timeouts:a ttl:n =zone_name
data.azurerm_private_dns_zone: max_number_of_record_sets:n max_number_of_virtual_network_links:n max_number_of_virtual_network_links_with_registration:n =name number_of_record_sets:n =tags:Ms =timeouts:a
data.azurerm_private_dns_zone_virtual_network_link: =name =private_dns_zone_name registration_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_private_endpoint_connection: =name network_interface:La private_service_connection:La =resource_group_name =timeouts:a
data.azurerm_private_link_service: auto_approval_subscription_ids:Ls enable_proxy_protocol:b load_balancer_frontend_ip_configuration_ids:Ls =name nat_ip_configuration:La proxy_protocol_enabled:b =resource_group_name tags:Ms =timeouts:a visibility_subscription_ids:Ls
data.azurerm_private_link_service_endpoint_connections: private_endpoint_connections:La =resource_group_name =service_id =timeouts:a
data.azurerm_proximity_placement_group: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_public_ip: idle_timeout_in_minutes:n ip_tags:Ms =name =resource_group_name tags:Ms =timeouts:a zones:Ls
data.azurerm_public_ip_prefix: =name prefix_length:n =resource_group_name tags:Ms =timeouts:a zones:Ls
data.azurerm_public_ips: =allocation_type =attachment_status =name_prefix public_ips:La =resource_group_name =timeouts:a
data.azurerm_public_maintenance_configurations: configs:La =location =recur_every =scope =timeouts:a
data.azurerm_recovery_services_vault: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_redis_cache: access_keys_authentication_enabled:b capacity:n =name non_ssl_port_enabled:b patch_schedule:La port:n !primary_access_key !primary_connection_string redis_configuration:La =resource_group_name !secondary_access_key !secondary_connection_string shard_count:n ssl_port:n tags:Ms =timeouts:a zones:Ls
data.azurerm_redis_enterprise_database: =cluster_id linked_database_id:Ls =name !primary_access_key !secondary_access_key =timeouts:a
data.azurerm_resource_group: =name tags:Ms =timeouts:a
data.azurerm_resource_group_template_deployment: =name =resource_group_name =timeouts:a
data.azurerm_resources: =required_tags:Ms resources:La =timeouts:a
data.azurerm_role_assignments: =limit_at_scope:b =principal_id role_assignments:La =scope =tenant_id =timeouts:a
data.azurerm_role_definition: assignable_scopes:Ls permissions:La =scope =timeouts:a
data.azurerm_role_management_policy: activation_rules:La active_assignment_rules:La eligible_assignment_rules:La notification_rules:La =role_definition_id =scope =timeouts:a
data.azurerm_route_filter: =name =resource_group_name rule:La tags:Ms =timeouts:a
data.azurerm_route_table: bgp_route_propagation_enabled:b =name =resource_group_name route:La subnets:Ss tags:Ms =timeouts:a
data.azurerm_search_service: identity:La =name partition_count:n !primary_key public_network_access_enabled:b query_keys:La replica_count:n =resource_group_name !secondary_key tags:Ms =timeouts:a
data.azurerm_sentinel_alert_rule: =log_analytics_workspace_id =name =timeouts:a
data.azurerm_sentinel_alert_rule_anomaly: anomaly_settings_version:n enabled:b =log_analytics_workspace_id multi_select_observation:La prioritized_exclude_observation:La required_data_connector:La single_select_observation:La tactics:Ls techniques:Ls threshold_observation:La =timeouts:a
data.azurerm_sentinel_alert_rule_template: =log_analytics_workspace_id nrt_template:La scheduled_template:La security_incident_template:La =timeouts:a
data.azurerm_service_plan: maximum_elastic_worker_count:n =name per_site_scaling_enabled:b reserved:b =resource_group_name tags:Ms =timeouts:a worker_count:n zone_balancing_enabled:b
data.azurerm_servicebus_namespace: capacity:n !default_primary_connection_string !default_primary_key !default_secondary_connection_string !default_secondary_key =name premium_messaging_partitions:n =resource_group_name tags:Ms =timeouts:a
data.azurerm_servicebus_namespace_authorization_rule: =name =namespace_id =namespace_name !primary_connection_string !primary_connection_string_alias !primary_key =resource_group_name !secondary_connection_string !secondary_connection_string_alias !secondary_key =timeouts:a
data.azurerm_servicebus_namespace_disaster_recovery_config: =alias_authorization_rule_id !default_primary_key !default_secondary_key =name !primary_connection_string_alias !secondary_connection_string_alias =timeouts:a
data.azurerm_servicebus_queue: batched_operations_enabled:b dead_lettering_on_message_expiration:b enable_batched_operations:b enable_express:b enable_partitioning:b express_enabled:b max_delivery_count:n max_size_in_megabytes:n =name =namespace_id =namespace_name partitioning_enabled:b requires_duplicate_detection:b requires_session:b =resource_group_name =timeouts:a
data.azurerm_servicebus_queue_authorization_rule: listen:b manage:b =name =namespace_name !primary_connection_string !primary_connection_string_alias !primary_key =queue_id =queue_name =resource_group_name !secondary_connection_string !secondary_connection_string_alias !secondary_key send:b =timeouts:a
data.azurerm_servicebus_subscription: batched_operations_enabled:b dead_lettering_on_filter_evaluation_error:b dead_lettering_on_message_expiration:b enable_batched_operations:b max_delivery_count:n =name =namespace_name requires_session:b =resource_group_name =timeouts:a =topic_id =topic_name
data.azurerm_servicebus_topic: batched_operations_enabled:b enable_batched_operations:b enable_express:b enable_partitioning:b express_enabled:b max_size_in_megabytes:n =name =namespace_id =namespace_name partitioning_enabled:b requires_duplicate_detection:b =resource_group_name support_ordering:b =timeouts:a
data.azurerm_servicebus_topic_authorization_rule: listen:b manage:b =name =namespace_name !primary_connection_string !primary_connection_string_alias !primary_key =queue_name =resource_group_name !secondary_connection_string !secondary_connection_string_alias !secondary_key send:b =timeouts:a =topic_id =topic_name
data.azurerm_shared_image: accelerated_network_support_enabled:b confidential_vm_enabled:b confidential_vm_supported:b =gallery_name hibernation_enabled:b identifier:La =name purchase_plan:La =resource_group_name specialized:b tags:Ms =timeouts:a trusted_launch_enabled:b trusted_launch_supported:b
data.azurerm_shared_image_gallery: image_names:Ls =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_shared_image_version: exclude_from_latest:b =gallery_name =image_name =name os_disk_image_size_gb:n =resource_group_name =sort_versions_by_semver:b =tags:Ms target_region:La =timeouts:a
data.azurerm_shared_image_versions: =gallery_name =image_name images:La =resource_group_name =tags_filter:Ms =timeouts:a
data.azurerm_signalr_service: aad_auth_enabled:b local_auth_enabled:b =name !primary_access_key !primary_connection_string public_network_access_enabled:b public_port:n =resource_group_name !secondary_access_key !secondary_connection_string server_port:n serverless_connection_timeout_in_seconds:n tags:Ms =timeouts:a tls_client_cert_enabled:b
data.azurerm_site_recovery_fabric: =name =recovery_vault_name =resource_group_name =timeouts:a
data.azurerm_site_recovery_protection_container: =name =recovery_fabric_name =recovery_vault_name =resource_group_name =timeouts:a
data.azurerm_site_recovery_replication_policy: application_consistent_snapshot_frequency_in_minutes:n =name recovery_point_retention_in_minutes:n =recovery_vault_name =resource_group_name =timeouts:a
data.azurerm_site_recovery_replication_recovery_plan: azure_to_azure_settings:La =name recovery_group:Sa =recovery_vault_id =timeouts:a
data.azurerm_snapshot: disk_size_gb:n encryption_settings:La =name =resource_group_name =timeouts:a trusted_launch_enabled:b
data.azurerm_source_control_token: =timeouts:a !token !token_secret =type
data.azurerm_spring_cloud_app: https_only:b identity:La is_public:b =name persistent_disk:La =resource_group_name =service_name =timeouts:a tls_enabled:b
data.azurerm_spring_cloud_service: config_server_git_setting:La =name outbound_public_ip_addresses:Ls required_network_traffic_rules:La =resource_group_name tags:Ms =timeouts:a
data.azurerm_ssh_public_key: =name =resource_group_name =tags:Ms =timeouts:a
data.azurerm_stack_hci_cluster: identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_stack_hci_storage_path: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_static_web_app: !api_key app_settings:Ms !basic_auth:La configuration_file_changes_enabled:b identity:La =name preview_environments_enabled:b public_network_access_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_storage_account: allow_nested_items_to_be_public:b azure_files_authentication:La custom_domain:La https_traffic_only_enabled:b identity:La infrastructure_encryption_enabled:b is_hns_enabled:b =min_tls_version =name nfsv3_enabled:b !primary_access_key !primary_blob_connection_string !primary_connection_string =resource_group_name !secondary_access_key !secondary_blob_connection_string !secondary_connection_string tags:Ms =timeouts:a
data.azurerm_storage_account_blob_container_sas: =cache_control =!connection_string =container_name =content_disposition =content_encoding =content_language =content_type =expiry =https_only:b =ip_address =permissions:La !sas =start =timeouts:a
data.azurerm_storage_account_sas: =!connection_string =expiry =https_only:b =ip_addresses =permissions:La =resource_types:La !sas =services:La =signed_version =start =timeouts:a
data.azurerm_storage_blob: metadata:Ms =name =storage_account_name =storage_container_name =timeouts:a
data.azurerm_storage_container: encryption_scope_override_enabled:b has_immutability_policy:b has_legal_hold:b metadata:Ms =name =storage_account_id =storage_account_name =timeouts:a
data.azurerm_storage_containers: containers:La =name_prefix =storage_account_id =timeouts:a
data.azurerm_storage_encryption_scope: =name =storage_account_id =timeouts:a
data.azurerm_storage_management_policy: rule:La =storage_account_id =timeouts:a
data.azurerm_storage_queue: metadata:Ms =name =storage_account_id =storage_account_name =timeouts:a
data.azurerm_storage_share: =acl:La acl.access_policy:La acl.id metadata:Ms =name quota:n =storage_account_id =storage_account_name =timeouts:a
data.azurerm_storage_sync: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_storage_sync_group: =name =storage_sync_id =timeouts:a
data.azurerm_storage_table: acl:Sa =name =storage_account_name =timeouts:a
data.azurerm_storage_table_entities: =filter items:La =select:Ls =storage_table_id =timeouts:a
data.azurerm_storage_table_entity: entity:Ms =partition_key =row_key =storage_table_id =timeouts:a
data.azurerm_stream_analytics_job: events_late_arrival_max_delay_in_seconds:n events_out_of_order_max_delay_in_seconds:n identity:La =name =resource_group_name streaming_units:n =timeouts:a
data.azurerm_subnet: address_prefixes:Ls default_outbound_access_enabled:b =name private_link_service_network_policies_enabled:b =resource_group_name service_endpoints:Ls =timeouts:a =virtual_network_name
data.azurerm_subscription: tags:Ms =timeouts:a
data.azurerm_subscription_template_deployment: =name =timeouts:a
data.azurerm_subscriptions: =display_name_contains =display_name_prefix subscriptions:La =timeouts:a
data.azurerm_synapse_workspace: connectivity_endpoints:Ms identity:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_system_center_virtual_machine_manager_inventory_items: inventory_items:La =inventory_type =system_center_virtual_machine_manager_server_id =timeouts:a
data.azurerm_template_spec_version: =name =resource_group_name tags:Ms =timeouts:a =version
data.azurerm_tenant_template_deployment: =name =timeouts:a
data.azurerm_traffic_manager_geographical_location: =name =timeouts:a
data.azurerm_traffic_manager_profile: dns_config:La monitor_config:La =name =resource_group_name =tags:Ms =timeouts:a =traffic_view_enabled:b
data.azurerm_trusted_signing_account: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_user_assigned_identity: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_virtual_desktop_application_group: =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_virtual_desktop_host_pool: maximum_sessions_allowed:n =name =resource_group_name scheduled_agent_updates:La start_vm_on_connect:b tags:Ms =timeouts:a validate_environment:b
data.azurerm_virtual_desktop_workspace: =name public_network_access_enabled:b =resource_group_name tags:Ms =timeouts:a
data.azurerm_virtual_hub: =name =resource_group_name tags:Ms =timeouts:a virtual_router_asn:n virtual_router_ips:Ls
data.azurerm_virtual_hub_connection: internet_security_enabled:b =name =resource_group_name routing:La =timeouts:a =virtual_hub_name
data.azurerm_virtual_hub_route_table: labels:Ss =name =resource_group_name route:La =timeouts:a =virtual_hub_name
data.azurerm_virtual_machine: identity:La =name private_ip_addresses:Ls public_ip_addresses:Ls =resource_group_name =timeouts:a
data.azurerm_virtual_machine_scale_set: identity:La instances:La =name network_interface:La =resource_group_name =timeouts:a
data.azurerm_virtual_network: address_space:Ls dns_servers:Ls =name =resource_group_name subnets:Ls tags:Ms =timeouts:a vnet_peerings:Ms vnet_peerings_addresses:Ls
data.azurerm_virtual_network_gateway: active_active:b bgp_enabled:b bgp_settings:La custom_route:La enable_bgp:b ip_configuration:La =name private_ip_address_enabled:b =resource_group_name tags:Ms =timeouts:a vpn_client_configuration:La
data.azurerm_virtual_network_gateway_connection: dpd_timeout_seconds:n egress_bytes_transferred:n enable_bgp:b express_route_gateway_bypass:b ingress_bytes_transferred:n ipsec_policy:La local_azure_ip_address_enabled:b =name private_link_fast_path_enabled:b =resource_group_name routing_weight:n tags:Ms =timeouts:a traffic_selector_policy:La use_policy_based_traffic_selectors:b
data.azurerm_virtual_network_peering: allow_forwarded_traffic:b allow_gateway_transit:b allow_virtual_network_access:b =name only_ipv6_peering_enabled:b peer_complete_virtual_networks_enabled:b =timeouts:a use_remote_gateways:b =virtual_network_id
data.azurerm_virtual_wan: allow_branch_to_branch_traffic:b disable_vpn_encryption:b =name =resource_group_name tags:Ms =timeouts:a virtual_hub_ids:Ls vpn_site_ids:Ls
data.azurerm_vmware_private_cloud: circuit:La internet_connection_enabled:b management_cluster:La =name =resource_group_name tags:Ms =timeouts:a
data.azurerm_vpn_gateway: bgp_settings:La ip_configuration:La =name =resource_group_name scale_unit:n tags:Ms =timeouts:a
data.azurerm_vpn_server_configuration: azure_active_directory_authentication:La client_revoked_certificate:Sa client_root_certificate:Sa ipsec_policy:La =name radius:La =resource_group_name tags:Ms =timeouts:a vpn_authentication_types:Ls vpn_protocols:Ss
data.azurerm_web_application_firewall_policy: =name =resource_group_name =tags:Ms =timeouts:a
data.azurerm_web_pubsub: aad_auth_enabled:b capacity:n local_auth_enabled:b =name !primary_access_key !primary_connection_string public_network_access_enabled:b public_port:n =resource_group_name !secondary_access_key !secondary_connection_string server_port:n tags:Ms =timeouts:a tls_client_cert_enabled:b
data.azurerm_web_pubsub_private_link_resource: shared_private_link_resource_types:La =timeouts:a =web_pubsub_id
data.azurerm_windows_function_app: app_settings:Ms auth_settings:La auth_settings_v2:La backup:La builtin_logging_enabled:b client_certificate_enabled:b connection_string:Sa content_share_force_disabled:b !custom_domain_verification_id daily_memory_time_quota:n enabled:b ftp_publish_basic_authentication_enabled:b https_only:b identity:La =name outbound_ip_address_list:Ls possible_outbound_ip_address_list:Ls public_network_access_enabled:b =resource_group_name site_config:La !site_credential:La sticky_settings:La storage_uses_managed_identity:b tags:Ms =timeouts:a virtual_network_backup_restore_enabled:b webdeploy_publish_basic_authentication_enabled:b
data.azurerm_windows_web_app: app_settings:Ms auth_settings:La auth_settings_v2:La backup:La client_affinity_enabled:b client_certificate_enabled:b connection_string:Sa !custom_domain_verification_id enabled:b ftp_publish_basic_authentication_enabled:b https_only:b identity:La logs:La =name outbound_ip_address_list:Ls possible_outbound_ip_address_list:Ls public_network_access_enabled:b =resource_group_name site_config:La !site_credential:La sticky_settings:La storage_account:La tags:Ms =timeouts:a virtual_network_backup_restore_enabled:b webdeploy_publish_basic_authentication_enabled:b
`;
