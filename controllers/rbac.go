package controllers

// These markers are the one source of the controller's permissions. Secrets and ConfigMaps are not among them,
// and nothing is written but Diagnoses, Incidents and Events.
//
// +kubebuilder:rbac:groups="",resources=pods;replicationcontrollers;services;events;persistentvolumeclaims;resourcequotas;limitranges;serviceaccounts,verbs=list;watch
// +kubebuilder:rbac:groups="",resources=pods/log,verbs=get
// +kubebuilder:rbac:groups="",resources=nodes;namespaces;persistentvolumes,verbs=list;watch
// +kubebuilder:rbac:groups=apps,resources=deployments;replicasets;statefulsets;daemonsets;controllerrevisions,verbs=list;watch
// +kubebuilder:rbac:groups=batch,resources=jobs;cronjobs,verbs=list;watch
// +kubebuilder:rbac:groups=discovery.k8s.io,resources=endpointslices,verbs=list;watch
// +kubebuilder:rbac:groups=networking.k8s.io,resources=networkpolicies;ingresses;ingressclasses,verbs=list;watch
// +kubebuilder:rbac:groups=policy,resources=poddisruptionbudgets,verbs=list;watch
// +kubebuilder:rbac:groups=coordination.k8s.io,resources=leases,verbs=list;watch
// +kubebuilder:rbac:groups=storage.k8s.io,resources=storageclasses;csidrivers;csinodes;volumeattachments,verbs=list;watch
// +kubebuilder:rbac:groups=scheduling.k8s.io,resources=priorityclasses,verbs=list;watch
// +kubebuilder:rbac:groups=node.k8s.io,resources=runtimeclasses,verbs=list;watch
// +kubebuilder:rbac:groups=admissionregistration.k8s.io,resources=validatingwebhookconfigurations;mutatingwebhookconfigurations,verbs=list;watch
// +kubebuilder:rbac:groups=apiregistration.k8s.io,resources=apiservices,verbs=list;watch
// +kubebuilder:rbac:groups=apiextensions.k8s.io,resources=customresourcedefinitions,verbs=list;watch
// +kubebuilder:rbac:groups=autoscaling,resources=horizontalpodautoscalers,verbs=list;watch
// +kubebuilder:rbac:groups=resource.k8s.io,resources=deviceclasses;resourceslices;resourceclaims;resourceclaimtemplates,verbs=list;watch
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=gatewayclasses;gateways;httproutes;grpcroutes;tlsroutes;tcproutes;udproutes;referencegrants,verbs=list;watch
//
// The projects that have links or health rules. Any other custom kind is watched once it is granted; see config/rbac/custom_role.yaml.
// +kubebuilder:rbac:groups=cert-manager.io,resources=certificates;certificaterequests;issuers;clusterissuers,verbs=list;watch
// +kubebuilder:rbac:groups=acme.cert-manager.io,resources=orders;challenges,verbs=list;watch
// +kubebuilder:rbac:groups=external-secrets.io,resources=externalsecrets;clusterexternalsecrets;secretstores;clustersecretstores,verbs=list;watch
// +kubebuilder:rbac:groups=bitnami.com,resources=sealedsecrets,verbs=list;watch
// +kubebuilder:rbac:groups=kustomize.toolkit.fluxcd.io,resources=kustomizations,verbs=list;watch
// +kubebuilder:rbac:groups=helm.toolkit.fluxcd.io,resources=helmreleases,verbs=list;watch
// +kubebuilder:rbac:groups=source.toolkit.fluxcd.io,resources=gitrepositories;ocirepositories;helmrepositories;helmcharts;buckets,verbs=list;watch
// +kubebuilder:rbac:groups=argoproj.io,resources=applications;rollouts,verbs=list;watch
// +kubebuilder:rbac:groups=karpenter.sh,resources=nodeclaims;nodepools,verbs=list;watch
// +kubebuilder:rbac:groups=keda.sh,resources=scaledobjects;scaledjobs,verbs=list;watch
// +kubebuilder:rbac:groups=serving.knative.dev,resources=services;configurations;revisions;routes,verbs=list;watch
// +kubebuilder:rbac:groups=serving.kserve.io,resources=inferenceservices,verbs=list;watch
// +kubebuilder:rbac:groups=cluster.x-k8s.io,resources=clusters;machinedeployments;machinesets;machines;machinepools,verbs=list;watch
// +kubebuilder:rbac:groups=pkg.crossplane.io,resources=providers;configurations;functions,verbs=list;watch
// +kubebuilder:rbac:groups=postgresql.cnpg.io,resources=clusters,verbs=list;watch
// +kubebuilder:rbac:groups=kafka.strimzi.io,resources=kafkas;kafkaconnects;kafkaconnectors;kafkamirrormaker2s;kafkabridges;kafkatopics;kafkausers,verbs=list;watch
// +kubebuilder:rbac:groups=velero.io,resources=backups;restores;schedules;backupstoragelocations,verbs=list;watch
//
// Karmada's Works are left out, because they carry Secrets. The bindings say as much.
// +kubebuilder:rbac:groups=cluster.karmada.io,resources=clusters,verbs=list;watch
// +kubebuilder:rbac:groups=work.karmada.io,resources=resourcebindings;clusterresourcebindings,verbs=list;watch
//
// +kubebuilder:rbac:groups=core.kubefed.io;core.kubefed.k8s.io,resources=kubefedclusters;federatedtypeconfigs,verbs=list;watch
//
// KubeFed's default kinds are named one by one, because a wildcard would take in federatedsecrets.
// +kubebuilder:rbac:groups=types.kubefed.io;types.kubefed.k8s.io,resources=federatednamespaces;federateddeployments;federatedreplicasets;federatedjobs;federatedservices;federatedingresses;federatedconfigmaps;federatedserviceaccounts;federatedclusterroles,verbs=list;watch
//
// +kubebuilder:rbac:groups=whystuck.dev,resources=diagnoses,verbs=get;list;watch;create;update;delete
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create
//
// Incidents and leader election, in the controller's own namespace.
// +kubebuilder:rbac:namespace=whystuck-system,groups=whystuck.dev,resources=incidents,verbs=get;list;watch;create;update;delete
// +kubebuilder:rbac:namespace=whystuck-system,groups=coordination.k8s.io,resources=leases,verbs=create
// +kubebuilder:rbac:namespace=whystuck-system,groups=coordination.k8s.io,resources=leases,resourceNames=whystuck,verbs=get;update
// +kubebuilder:rbac:namespace=whystuck-system,groups="",resources=events,verbs=create
