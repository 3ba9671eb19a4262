// Written by scripts/generate-catalog.mjs. See ../encoding.ts for the format.
export default `
kubernetes_annotations: ~ =annotations:Ms id ?metadata:La =template_annotations:Ms
kubernetes_api_service: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_api_service_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_certificate_signing_request: ~ certificate id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_certificate_signing_request_v1: ~ certificate id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_cluster_role: ~ ?aggregation_rule:La id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?rule:La
kubernetes_cluster_role_binding: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?role_ref:La ?subject:La subject.api_group
kubernetes_cluster_role_binding_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?role_ref:La ?subject:La subject.api_group
kubernetes_cluster_role_v1: ~ ?aggregation_rule:La id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?rule:La
kubernetes_config_map: ~ =binary_data:Ms =data:Ms id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_config_map_v1: ~ =binary_data:Ms =data:Ms id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_config_map_v1_data: ~ =data:Ms id ?metadata:La
kubernetes_cron_job: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_cron_job_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_csi_driver: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_csi_driver_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_daemon_set_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_daemonset: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_default_service_account: ~ default_secret_name id ?image_pull_secret:Sa ?metadata:La metadata.generation:n metadata.resource_version metadata.uid ?secret:Sa
kubernetes_default_service_account_v1: ~ default_secret_name id ?image_pull_secret:Sa ?metadata:La metadata.generation:n metadata.resource_version metadata.uid ?secret:Sa
kubernetes_deployment: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.replicas
kubernetes_deployment_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.replicas
kubernetes_endpoint_slice_v1: ~ ?endpoint:La id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?port:La
kubernetes_endpoints: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?subset:Sa
kubernetes_endpoints_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?subset:Sa
kubernetes_env: ~ ?env:La id ?metadata:La
kubernetes_horizontal_pod_autoscaler: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.target_cpu_utilization_percentage:n
kubernetes_horizontal_pod_autoscaler_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.target_cpu_utilization_percentage:n
kubernetes_horizontal_pod_autoscaler_v2: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.target_cpu_utilization_percentage:n
kubernetes_horizontal_pod_autoscaler_v2beta2: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.target_cpu_utilization_percentage:n
kubernetes_ingress: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La status:La
kubernetes_ingress_class: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_ingress_class_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_ingress_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.ingress_class_name status:La
kubernetes_job: ~ id ?metadata:La metadata.generation:n metadata.labels:Ms metadata.name metadata.resource_version metadata.uid ?spec:La spec.completion_mode
kubernetes_job_v1: ~ id ?metadata:La metadata.generation:n metadata.labels:Ms metadata.name metadata.resource_version metadata.uid ?spec:La spec.completion_mode
kubernetes_labels: ~ id =labels:Ms ?metadata:La
kubernetes_limit_range: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_limit_range_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_manifest: =computed_fields:Ls =field_manager:La ?object:a =timeouts:La =wait:La
kubernetes_mutating_webhook_configuration: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?webhook:La
kubernetes_mutating_webhook_configuration_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?webhook:La
kubernetes_namespace: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_namespace_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_network_policy: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_network_policy_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_node_taint: ~ id ?metadata:La ?taint:La
kubernetes_persistent_volume: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_persistent_volume_claim: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.storage_class_name spec.volume_mode spec.volume_name
kubernetes_persistent_volume_claim_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.storage_class_name spec.volume_mode spec.volume_name
kubernetes_persistent_volume_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_pod: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.hostname spec.node_name spec.scheduler_name spec.service_account_name =target_state:Ls
kubernetes_pod_disruption_budget: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_pod_disruption_budget_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_pod_security_policy: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.allow_privilege_escalation:b spec.allowed_capabilities:Ls spec.default_allow_privilege_escalation:b spec.host_ipc:b spec.host_network:b spec.host_pid:b spec.privileged:b spec.read_only_root_filesystem:b spec.required_drop_capabilities:Ls spec.volumes:Ls
kubernetes_pod_security_policy_v1beta1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.allow_privilege_escalation:b spec.allowed_capabilities:Ls spec.default_allow_privilege_escalation:b spec.host_ipc:b spec.host_network:b spec.host_pid:b spec.privileged:b spec.read_only_root_filesystem:b spec.required_drop_capabilities:Ls spec.volumes:Ls
kubernetes_pod_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.hostname spec.node_name spec.scheduler_name spec.service_account_name =target_state:Ls
kubernetes_priority_class: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_priority_class_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_replication_controller: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_replication_controller_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_resource_quota: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_resource_quota_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La
kubernetes_role: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?rule:La
kubernetes_role_binding: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?role_ref:La ?subject:La subject.api_group
kubernetes_role_binding_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?role_ref:La ?subject:La subject.api_group
kubernetes_role_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?rule:La
kubernetes_runtime_class_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_secret: ~ =!binary_data:Ms =binary_data_wo:Ms !data:Ms =data_wo:Ms id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_secret_v1: ~ =!binary_data:Ms =binary_data_wo:Ms !data:Ms =data_wo:Ms id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
kubernetes_secret_v1_data: ~ =data:Ms id ?metadata:La
kubernetes_service: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.cluster_ip spec.cluster_ips:Ls spec.external_traffic_policy spec.health_check_node_port:n spec.internal_traffic_policy spec.ip_families:Ls spec.ip_family_policy status:La
kubernetes_service_account: ~ default_secret_name id ?image_pull_secret:Sa ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?secret:Sa
kubernetes_service_account_v1: ~ default_secret_name id ?image_pull_secret:Sa ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?secret:Sa
kubernetes_service_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.cluster_ip spec.cluster_ips:Ls spec.external_traffic_policy spec.health_check_node_port:n spec.internal_traffic_policy spec.ip_families:Ls spec.ip_family_policy status:La
kubernetes_stateful_set: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.pod_management_policy spec.replicas spec.revision_history_limit:n
kubernetes_stateful_set_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.pod_management_policy spec.replicas spec.revision_history_limit:n
kubernetes_storage_class: ~ ?allowed_topologies:La id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =mount_options:Ss =parameters:Ms
kubernetes_storage_class_v1: ~ ?allowed_topologies:La id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =mount_options:Ss =parameters:Ms
kubernetes_token_request_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?spec:La spec.audiences:Ls spec.expiration_seconds:n !token
kubernetes_validating_webhook_configuration: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?webhook:La
kubernetes_validating_webhook_configuration_v1: ~ id ?metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid ?webhook:La
data.kubernetes_all_namespaces: namespaces:Ls
data.kubernetes_config_map: binary_data:Ms data:Ms =immutable:b =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
data.kubernetes_config_map_v1: binary_data:Ms data:Ms =immutable:b =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
data.kubernetes_endpoints_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =subset:Sa
data.kubernetes_ingress: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La status:La
data.kubernetes_ingress_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La status:La
data.kubernetes_mutating_webhook_configuration_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid webhook:La
data.kubernetes_namespace: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La
data.kubernetes_namespace_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La
data.kubernetes_nodes: =metadata:La nodes:La
data.kubernetes_persistent_volume_claim: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =spec:La spec.access_modes:Ss spec.resources:La spec.storage_class_name spec.volume_mode spec.volume_name
data.kubernetes_persistent_volume_claim_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =spec:La spec.access_modes:Ss spec.resources:La spec.storage_class_name spec.volume_mode spec.volume_name
data.kubernetes_persistent_volume_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid =spec:La
data.kubernetes_pod: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La
data.kubernetes_pod_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La
data.kubernetes_resource: =api_version =kind =metadata:La object:a
data.kubernetes_resources: =api_version =field_selector =kind =label_selector =limit:n =namespace objects:a
data.kubernetes_secret: =!binary_data:Ms !data:Ms immutable:b =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
data.kubernetes_secret_v1: =!binary_data:Ms !data:Ms immutable:b =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid
data.kubernetes_server_version:
data.kubernetes_service: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La status:La
data.kubernetes_service_account: automount_service_account_token:b image_pull_secret:La =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid secret:La
data.kubernetes_service_account_v1: automount_service_account_token:b image_pull_secret:La =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid secret:La
data.kubernetes_service_v1: =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid spec:La status:La
data.kubernetes_storage_class: allow_volume_expansion:b =allowed_topologies:La =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid mount_options:Ss parameters:Ms
data.kubernetes_storage_class_v1: allow_volume_expansion:b =allowed_topologies:La =metadata:La metadata.generation:n metadata.name metadata.resource_version metadata.uid mount_options:Ss parameters:Ms
`;
