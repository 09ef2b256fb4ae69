/** The types that Kubernetes 1.34 declares as `string`, by package. OpenAPI has no names for them. */
export const STRING_TYPES: Record<string, string> = {
  'admissionregistration.v1': `FailurePolicyType MatchPolicyType OperationType ParameterNotFoundActionType ReinvocationPolicyType
    ScopeType SideEffectClass ValidatingAdmissionPolicyConditionType ValidationAction`,
  'apps.v1': `DaemonSetConditionType DaemonSetUpdateStrategyType DeploymentConditionType DeploymentStrategyType
    PersistentVolumeClaimRetentionPolicyType PodManagementPolicyType ReplicaSetConditionType
    StatefulSetConditionType StatefulSetUpdateStrategyType`,
  'autoscaling.v2': `HPAScalingPolicyType HorizontalPodAutoscalerConditionType MetricSourceType MetricTargetType
    ScalingPolicySelect`,
  'batch.v1': `CompletionMode ConcurrencyPolicy JobConditionType PodFailurePolicyAction
    PodFailurePolicyOnExitCodesOperator PodReplacementPolicy`,
  'core.v1': `AppArmorProfileType AzureDataDiskCachingMode AzureDataDiskKind Capability ClaimResourceStatus
    ComponentConditionType ConditionStatus ContainerRestartPolicy ContainerRestartRuleAction
    ContainerRestartRuleOnExitCodesOperator DNSPolicy FinalizerName HostPathType IPFamily
    IPFamilyPolicy IPFamilyPolicyType LimitType LoadBalancerIPMode MountPropagationMode
    NamespaceConditionType NamespacePhase NodeAddressType NodeConditionType NodeInclusionPolicy
    NodePhase NodeSelectorOperator OSName PersistentVolumeAccessMode PersistentVolumeClaimConditionType
    PersistentVolumeClaimModifyVolumeStatus PersistentVolumeClaimPhase PersistentVolumeMode
    PersistentVolumePhase PersistentVolumeReclaimPolicy PodConditionType PodFSGroupChangePolicy
    PodPhase PodQOSClass PodResizeStatus PodSELinuxChangePolicy PreemptionPolicy ProcMountType Protocol
    PullPolicy RecursiveReadOnlyMode ReplicationControllerConditionType ResourceHealthStatus ResourceID
    ResourceName ResourceQuotaScope ResourceResizeRestartPolicy RestartPolicy ScopeSelectorOperator
    SeccompProfileType SecretType ServiceAffinity ServiceExternalTrafficPolicy
    ServiceExternalTrafficPolicyType ServiceInternalTrafficPolicy ServiceInternalTrafficPolicyType
    ServiceType Signal StorageMedium SupplementalGroupsPolicy TaintEffect TerminationMessagePolicy
    TolerationOperator URIScheme UniqueVolumeName UnsatisfiableConstraintAction`,
  'discovery.v1': `AddressType`,
  'networking.v1': `PathType PolicyType`,
  'policy.v1': `UnhealthyPodEvictionPolicyType`,
  'storage.v1': `FSGroupPolicy VolumeBindingMode VolumeLifecycleMode`,
  'meta.v1': `CauseType ConditionStatus DeletionPropagation FieldSelectorOperator IncludeObjectPolicy
    LabelSelectorOperator ManagedFieldsOperationType ResourceVersionMatch RowConditionType StatusReason`,
  types: 'NodeName PatchType UID',
};
