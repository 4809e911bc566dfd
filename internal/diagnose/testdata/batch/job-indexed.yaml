# expect: Job/m JobFailed because job-gave-up
# Warning Job/m JobFailed [NotProgressing]
#   The Job failed (FailedIndexes): container app ended with exit code 5.
#   blame: Job/m spec.template
#   saw: Job/m: has failed for good: Job has failed indexes
#   saw: Pod/m-1-sl776: container app ended with exit code 5
#   saw: Pod/m-1-sl776: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged.
#   $ kubectl --namespace v-job-indexed logs pod/m-1-sl776 --container=app --tail=50
#   fix: A failed Job is not tried again: delete it and create it again once it is fixed.
---
action: Diagnose
apiVersion: v1
eventTime: "2026-12-25T22:49:02.444298Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: m
  namespace: v-job-indexed
  uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
kind: Event
message: 'The Job failed (FailedIndexes): container app ended with exit code 5.'
metadata:
  creationTimestamp: "2026-12-25T22:49:02Z"
  labels:
    whystuck.dev/cause: 51f277e67a08
    whystuck.dev/reason: JobFailed
    whystuck.dev/severity: Warning
  name: job-m-jobfailed-cf28b204.abf1ed33.1
  namespace: v-job-indexed
  uid: 23f864ad-e302-4d55-a8ef-741d022572ff
reason: JobFailed
related:
  apiVersion: whystuck.dev/v1alpha1
  kind: Diagnosis
  name: job-m-jobfailed-cf28b204
  namespace: v-job-indexed
  uid: 0e381412-2ff2-43ba-a934-9d63e1977724
reportingComponent: whystuck
source: {}
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:48:30Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: m-1-sl776
  namespace: v-job-indexed
  uid: 2e76f502-b4ee-469f-974a-fbeaea9cc26d
kind: Event
lastTimestamp: "2026-12-25T22:48:30Z"
message: Pulling image "busybox:1.36"
metadata:
  creationTimestamp: "2026-12-25T22:48:31Z"
  name: m-1-sl776.18f4a0c316ffd494
  namespace: v-job-indexed
  uid: c91e9022-588c-4a70-96af-55c3c10974ce
reason: Pulling
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T22:48:36Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: m
  namespace: v-job-indexed
  uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
kind: Event
lastTimestamp: "2026-12-25T22:48:36Z"
message: Job has failed indexes
metadata:
  creationTimestamp: "2026-12-25T22:48:36Z"
  name: m.18f4a0c44e7ec339
  namespace: v-job-indexed
  uid: aa4814f6-a905-4077-818f-133fff673441
reason: FailedIndexes
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-index-failure-count: "0"
  creationTimestamp: "2026-12-25T22:48:29Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    batch.kubernetes.io/job-completion-index: "0"
    batch.kubernetes.io/job-name: m
    controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    job-name: m
  name: m-0-2wgkb
  namespace: v-job-indexed
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: m
    uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
  uid: 1c6bcf66-83d8-4a29-89fb-05a52f64fe77
spec:
  containers:
  - command:
    - sh
    - -c
    - '[ $JOB_COMPLETION_INDEX = 0 ] || exit 5'
    env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-45z4p
      readOnly: true
  hostname: m-0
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
  - name: kube-api-access-45z4p
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:34Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    reason: PodCompleted
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T22:48:29Z"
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
        exitCode: 0
        finishedAt: "2026-12-25T22:48:32Z"
        reason: Completed
        startedAt: "2026-12-25T22:48:32Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-45z4p
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Succeeded
  podIP: 10.201.2.14
  startTime: "2026-12-25T22:48:29Z"
---
apiVersion: v1
kind: Pod
metadata:
  annotations:
    batch.kubernetes.io/job-completion-index: "1"
    batch.kubernetes.io/job-index-failure-count: "0"
  creationTimestamp: "2026-12-25T22:48:29Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    batch.kubernetes.io/job-completion-index: "1"
    batch.kubernetes.io/job-name: m
    controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    job-name: m
  name: m-1-sl776
  namespace: v-job-indexed
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: m
    uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
  uid: 2e76f502-b4ee-469f-974a-fbeaea9cc26d
spec:
  containers:
  - command:
    - sh
    - -c
    - '[ $JOB_COMPLETION_INDEX = 0 ] || exit 5'
    env:
    - name: JOB_COMPLETION_INDEX
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.labels['batch.kubernetes.io/job-completion-index']
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4rfkv
      readOnly: true
  hostname: m-1
  nodeName: node-1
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
  - name: kube-api-access-4rfkv
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:34Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T22:48:29Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T22:48:29Z"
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
        exitCode: 5
        finishedAt: "2026-12-25T22:48:31Z"
        reason: Error
        startedAt: "2026-12-25T22:48:31Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4rfkv
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Failed
  podIP: 10.201.1.12
  startTime: "2026-12-25T22:48:29Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:48:26Z"
  name: default
  namespace: v-job-indexed
  uid: 053fb147-8907-44ff-a2d4-349d8555a05d
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T22:48:29Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    batch.kubernetes.io/job-name: m
    controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
    job-name: m
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T22:48:29Z"
  name: m
  namespace: v-job-indexed
  uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
spec:
  backoffLimit: 2147483647
  backoffLimitPerIndex: 0
  completionMode: Indexed
  completions: 2
  manualSelector: false
  parallelism: 2
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
        batch.kubernetes.io/job-name: m
        controller-uid: 040a92fc-2f02-4e49-ab73-80431b9a2c0d
        job-name: m
    spec:
      containers:
      - command:
        - sh
        - -c
        - '[ $JOB_COMPLETION_INDEX = 0 ] || exit 5'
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
  completedIndexes: "0"
  conditions:
  - lastProbeTime: "2026-12-25T22:48:36Z"
    lastTransitionTime: "2026-12-25T22:48:36Z"
    message: Job has failed indexes
    reason: FailedIndexes
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-25T22:48:36Z"
    lastTransitionTime: "2026-12-25T22:48:36Z"
    message: Job has failed indexes
    reason: FailedIndexes
    status: "True"
    type: Failed
  failed: 1
  failedIndexes: "1"
  ready: 0
  startTime: "2026-12-25T22:48:29Z"
  succeeded: 1
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T22:48:26Z"
  labels:
    kubernetes.io/metadata.name: v-job-indexed
  name: v-job-indexed
  uid: bbe5020b-79db-47f2-b6f7-297a008edbeb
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
  creationTimestamp: "2026-12-25T22:48:12Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: f402ff2b-9e49-49da-99f7-8c0685c5c44d
spec: {}
status:
  addresses:
  - address: 10.200.0.11
    type: InternalIP
  - address: node-1
    type: Hostname
  allocatable:
    cpu: "2"
    ephemeral-storage: 264212084Ki
    memory: 24673476Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:13Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: v1
kind: Node
metadata:
  annotations:
    node.alpha.kubernetes.io/ttl: "0"
    volumes.kubernetes.io/controller-managed-attach-detach: "true"
  creationTimestamp: "2026-12-25T22:48:12Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 8f625502-9444-4f02-8414-7c7a06329590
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
    memory: 24673476Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:12Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:48:11Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: b9ee59cf-4c5a-4c57-8c7c-54467416c4f8
spec:
  acquireTime: "2026-12-25T22:48:11.161061Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:53:17.797862Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T22:48:11Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 266a6636-93c6-4bff-9ba7-07337704e50f
spec:
  acquireTime: "2026-12-25T22:48:11.169867Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T22:53:17.794675Z"
