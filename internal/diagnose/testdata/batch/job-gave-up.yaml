# expect: Job/migrate JobFailed because job-gave-up
# Warning Job/migrate JobFailed [NotProgressing]
#   The Job gave up at its backoffLimit of 1: container app ended with exit code 7.
#   blame: Job/migrate spec.template
#   saw: Job/migrate: has failed for good: Job has reached the specified backoff limit
#   saw: Pod/migrate-9ww9r: container app ended with exit code 7
#   saw: Pod/migrate-9ww9r: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged.
#   $ kubectl --namespace job-gave-up logs pod/migrate-9ww9r --container=app --tail=50
#   fix: A failed Job is not tried again: delete it and create it again once it is fixed.
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T16:38:51Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: migrate
  namespace: job-gave-up
  uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
kind: Event
lastTimestamp: "2026-12-25T16:38:51Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T16:38:51Z"
  name: migrate.18f48c96ec3cbe91
  namespace: job-gave-up
  uid: d30b906a-13f8-44ab-ac29-d49a8e5a944a
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:44Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    batch.kubernetes.io/job-name: migrate
    controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    job-name: migrate
  name: migrate-9ww9r
  namespace: job-gave-up
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: migrate
    uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
  uid: c9f45163-a6d2-473f-a2f5-0bf3c0302acb
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 7
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cr87z
      readOnly: true
  nodeName: node-2
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-cr87z
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:48Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 7
        finishedAt: "2026-12-25T16:38:46Z"
        reason: Error
        startedAt: "2026-12-25T16:38:46Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cr87z
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Failed
  podIP: 10.201.2.24
  startTime: "2026-12-25T16:38:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:33Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    batch.kubernetes.io/job-name: migrate
    controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    job-name: migrate
  name: migrate-dwcnw
  namespace: job-gave-up
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: migrate
    uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
  uid: 7ef78c42-38f8-4648-8d42-eecce9389bb7
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 7
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cvxdj
      readOnly: true
  nodeName: node-2
  priority: 0
  restartPolicy: Never
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - effect: NoExecute
    key: node.kubernetes.io/not-ready
    operator: Exists
    tolerationSeconds: 300
  - effect: NoExecute
    key: node.kubernetes.io/unreachable
    operator: Exists
    tolerationSeconds: 300
  volumes:
  - name: kube-api-access-cvxdj
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:37Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:33Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: false
    state:
      terminated:
        exitCode: 7
        finishedAt: "2026-12-25T16:38:34Z"
        reason: Error
        startedAt: "2026-12-25T16:38:34Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-cvxdj
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Failed
  podIP: 10.201.2.13
  startTime: "2026-12-25T16:38:33Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T16:38:31Z"
  name: default
  namespace: job-gave-up
  uid: 0b4d562b-1aaa-445e-a180-8adac67b6292
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T16:38:33Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    batch.kubernetes.io/job-name: migrate
    controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
    job-name: migrate
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T16:38:33Z"
  name: migrate
  namespace: job-gave-up
  uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
spec:
  backoffLimit: 1
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
        batch.kubernetes.io/job-name: migrate
        controller-uid: 4ed1feea-243c-439e-ab70-2abd3bebd355
        job-name: migrate
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 7
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastProbeTime: "2026-12-25T16:38:50Z"
    lastTransitionTime: "2026-12-25T16:38:50Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-25T16:38:50Z"
    lastTransitionTime: "2026-12-25T16:38:50Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 2
  ready: 0
  startTime: "2026-12-25T16:38:33Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T16:38:31Z"
  labels:
    kubernetes.io/metadata.name: job-gave-up
  name: job-gave-up
  uid: 9fbef34b-5b3e-44b3-a2cb-3de43968d3ee
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T16:38:16Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 156d4448-ce61-464a-acd4-4ec45fd6174a
spec: {}
status:
  addresses:
  - address: 10.200.0.12
    type: InternalIP
  - address: node-2
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    memory: 24670948Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:16Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T16:38:15Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: ccaed6a8-e43d-4cb5-8993-6ce677546cf8
spec:
  acquireTime: "2026-12-25T16:38:15.268279Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T16:44:53.842049Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T16:38:15Z"
  name: kube-scheduler
  namespace: kube-system
  uid: ee1a91c0-81a8-48e8-bbac-72e2d6a9405f
spec:
  acquireTime: "2026-12-25T16:38:15.349694Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T16:44:53.600741Z"
