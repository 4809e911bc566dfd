# expect: CronJob/report JobFailed because job-gave-up
# Warning CronJob/report JobFailed [NotProgressing]
#   The last run gave up at its backoffLimit of 0: container app ended with exit code 9.
#   blame: CronJob/report spec.jobTemplate.spec.template
#   saw: Job/report-29970509: has failed for good: Job has reached the specified backoff limit
#   saw: Pod/report-29970509-vtg4d: container app ended with exit code 9
#   saw: Pod/report-29970509-vtg4d: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read what it logged.
#   $ kubectl --namespace cron-fails logs pod/report-29970509-vtg4d --container=app --tail=50
#   fix: Once it is fixed, run it now instead of at its next time.
#   $ kubectl --namespace cron-fails create job --from=cronjob/report report-29970509-again
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:24:05Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970504
  namespace: cron-fails
  uid: c903e572-feb7-4651-a0de-51ea8427c81f
kind: Event
lastTimestamp: "2026-12-25T20:24:05Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:24:05Z"
  name: report-29970504.18f498e180d4b4cf
  namespace: cron-fails
  uid: b046418e-8ae1-4be6-9a74-034dfbc7c33e
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:25:03Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970505
  namespace: cron-fails
  uid: 71f9e227-0057-49de-ad6b-2dd833047232
kind: Event
lastTimestamp: "2026-12-25T20:25:03Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:25:03Z"
  name: report-29970505.18f498ef0a77d262
  namespace: cron-fails
  uid: ebde84ed-ad0e-4ed5-ac82-ee59092a9e8e
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:26:03Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970506
  namespace: cron-fails
  uid: 1eaca1fc-6d69-4ac1-91b0-b9941d4601c2
kind: Event
lastTimestamp: "2026-12-25T20:26:03Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:26:03Z"
  name: report-29970506.18f498fce405caf9
  namespace: cron-fails
  uid: 447575d0-4e66-4e26-ad21-dfec35be5cd2
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:27:03Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970507
  namespace: cron-fails
  uid: 6dd0628e-3f95-4f8c-9c7b-5d6626295c6c
kind: Event
lastTimestamp: "2026-12-25T20:27:03Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:27:03Z"
  name: report-29970507.18f4990ad3745ba3
  namespace: cron-fails
  uid: 28d5f2f4-8bb5-4db3-9a90-54ba0876b89c
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:28:03Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970508
  namespace: cron-fails
  uid: 16d3ef19-f9e2-4424-aa58-c3ac6e981834
kind: Event
lastTimestamp: "2026-12-25T20:28:03Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:28:03Z"
  name: report-29970508.18f49918d4c4f7bc
  namespace: cron-fails
  uid: 11970e7d-9cf1-4aef-8283-d6144d106d40
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
count: 1
firstTimestamp: "2026-12-25T20:29:03Z"
involvedObject:
  apiVersion: batch/v1
  kind: Job
  name: report-29970509
  namespace: cron-fails
  uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
kind: Event
lastTimestamp: "2026-12-25T20:29:03Z"
message: Job has reached the specified backoff limit
metadata:
  creationTimestamp: "2026-12-25T20:29:03Z"
  name: report-29970509.18f49926d53f93e3
  namespace: cron-fails
  uid: 5b407878-7629-463e-a3a9-ea6a8bbd995f
reason: BackoffLimitExceeded
reportingComponent: job-controller
source:
  component: job-controller
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:29:00Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
    batch.kubernetes.io/job-name: report-29970509
    controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
    job-name: report-29970509
  name: report-29970509-vtg4d
  namespace: cron-fails
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: Job
    name: report-29970509
    uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
  uid: f5fe7ee8-36c2-4175-b648-1a7c662b441b
spec:
  containers:
  - command:
    - sh
    - -c
    - exit 9
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ptxbs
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
  - name: kube-api-access-ptxbs
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:29:02Z"
    observedGeneration: 1
    status: "False"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:29:00Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:29:00Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:29:00Z"
    observedGeneration: 1
    reason: PodFailed
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:29:00Z"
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
        exitCode: 9
        finishedAt: "2026-12-25T20:29:00Z"
        reason: Error
        startedAt: "2026-12-25T20:29:00Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-ptxbs
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Failed
  podIP: 10.201.2.22
  startTime: "2026-12-25T20:29:00Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:23:26Z"
  name: default
  namespace: cron-fails
  uid: d235521e-11e9-4920-ba11-6fae849c61d9
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T20:23:28Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:23:28Z"
  name: report
  namespace: cron-fails
  uid: 1cf37647-38bb-4ff6-8604-d96e09290d23
spec:
  concurrencyPolicy: Allow
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata: {}
    spec:
      backoffLimit: 0
      template:
        metadata: {}
        spec:
          containers:
          - command:
            - sh
            - -c
            - exit 9
            image: busybox:1.36
            imagePullPolicy: IfNotPresent
            name: app
            resources: {}
            terminationMessagePolicy: File
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
  schedule: '* * * * *'
  successfulJobsHistoryLimit: 3
  suspend: false
status:
  lastScheduleTime: "2026-12-25T20:29:00Z"
---
apiVersion: batch/v1
kind: Job
metadata:
  annotations:
    batch.kubernetes.io/cronjob-scheduled-timestamp: "2026-12-25T20:29:00Z"
  creationTimestamp: "2026-12-25T20:29:00Z"
  generation: 1
  labels:
    batch.kubernetes.io/controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
    batch.kubernetes.io/job-name: report-29970509
    controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
    job-name: report-29970509
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:29:00Z"
  name: report-29970509
  namespace: cron-fails
  ownerReferences:
  - apiVersion: batch/v1
    controller: true
    kind: CronJob
    name: report
    uid: 1cf37647-38bb-4ff6-8604-d96e09290d23
  uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
spec:
  backoffLimit: 0
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
  suspend: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
        batch.kubernetes.io/job-name: report-29970509
        controller-uid: 63ecde63-4d13-4ff4-afe1-878f095e5920
        job-name: report-29970509
    spec:
      containers:
      - command:
        - sh
        - -c
        - exit 9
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
  - lastProbeTime: "2026-12-25T20:29:03Z"
    lastTransitionTime: "2026-12-25T20:29:03Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2026-12-25T20:29:03Z"
    lastTransitionTime: "2026-12-25T20:29:03Z"
    message: Job has reached the specified backoff limit
    reason: BackoffLimitExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2026-12-25T20:29:00Z"
  terminating: 0
  uncountedTerminatedPods: {}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:23:26Z"
  labels:
    kubernetes.io/metadata.name: cron-fails
  name: cron-fails
  uid: 7b393861-db56-4554-8677-112a70ccbb74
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
  creationTimestamp: "2026-12-25T20:23:20Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: d2ac5e00-42db-4495-bdcf-3d2d61731755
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
  - lastTransitionTime: "2026-12-25T20:23:20Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:23:18Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: f283d270-e3b7-4bb8-b400-0d33a763f9de
spec:
  acquireTime: "2026-12-25T20:23:18.262303Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:29:39.623444Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:23:18Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 83af4bbf-c804-4ec0-9bf9-441e4bc991a2
spec:
  acquireTime: "2026-12-25T20:23:18.212509Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:29:39.191774Z"
