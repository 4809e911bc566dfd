# expect: StatefulSet/db ReadinessProbeFailing because probe-fails
# Critical StatefulSet/db ReadinessProbeFailing [NotReady]
#   Container app runs, but its readiness probe (a command) fails.
#   blame: StatefulSet/db spec.template.spec.containers[app].readinessProbe
#   saw: Pod/db-0: is not Ready, because container app is not
#   saw: Pod/db-0: its probe prints: “secret-argument”
#   saw: Pod/db-0: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Read its log for what it is waiting for.
#   $ kubectl --namespace probe-exec logs pod/db-0 --container=app --tail=50
---
apiVersion: v1
count: 104
firstTimestamp: "2026-12-25T20:16:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: db-0
  namespace: probe-exec
  uid: e1ddcf66-24ee-4d91-9b36-54965f189fb9
kind: Event
lastTimestamp: "2026-12-25T20:21:30Z"
message: |
  Readiness probe failed: secret-argument
metadata:
  creationTimestamp: "2026-12-25T20:16:29Z"
  name: db-0.18f4987742d4b09d
  namespace: probe-exec
  uid: 2c4b9047-e6ce-4e77-a8fd-ef31bf50326c
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:16:26Z"
  generation: 1
  labels:
    app: db
    apps.kubernetes.io/pod-index: "0"
    controller-revision-hash: db-59d8f59697
    statefulset.kubernetes.io/pod-name: db-0
  name: db-0
  namespace: probe-exec
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 02b76a69-9452-44a5-880e-7700c28f2d3c
  uid: e1ddcf66-24ee-4d91-9b36-54965f189fb9
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      exec:
        command:
        - sh
        - -c
        - echo secret-argument; exit 1
      failureThreshold: 3
      periodSeconds: 3
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-f4m4c
      readOnly: true
  hostname: db-0
  nodeName: node-2
  priority: 0
  restartPolicy: Always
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
  - name: kube-api-access-f4m4c
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:26Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:26Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:26Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:26Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState: {}
    name: app
    ready: false
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T20:16:28Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-f4m4c
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.13
  startTime: "2026-12-25T20:16:26Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:25Z"
  name: default
  namespace: probe-exec
  uid: fd967eed-7115-4915-a02d-80cced7e6855
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          readinessProbe:
            exec:
              command:
              - sh
              - -c
              - echo secret-argument; exit 1
            failureThreshold: 3
            periodSeconds: 3
            successThreshold: 1
            timeoutSeconds: 1
          resources: {}
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T20:16:26Z"
  labels:
    app: db
    controller.kubernetes.io/hash: 59d8f59697
  name: db-59d8f59697
  namespace: probe-exec
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: StatefulSet
    name: db
    uid: 02b76a69-9452-44a5-880e-7700c28f2d3c
  uid: f0d26e80-8687-41f3-99ae-407d101b8417
revision: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T20:16:26Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:26Z"
  name: db
  namespace: probe-exec
  uid: 02b76a69-9452-44a5-880e-7700c28f2d3c
spec:
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
  podManagementPolicy: OrderedReady
  replicas: 2
  selector:
    matchLabels:
      app: db
  serviceName: ""
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          exec:
            command:
            - sh
            - -c
            - echo secret-argument; exit 1
          failureThreshold: 3
          periodSeconds: 3
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate:
      partition: 0
    type: RollingUpdate
status:
  availableReplicas: 0
  collisionCount: 0
  currentReplicas: 1
  currentRevision: db-59d8f59697
  observedGeneration: 1
  replicas: 1
  updateRevision: db-59d8f59697
  updatedReplicas: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:16:25Z"
  labels:
    kubernetes.io/metadata.name: probe-exec
  name: probe-exec
  uid: 278997f0-ad41-462e-86f4-bd6f41255d13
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
  creationTimestamp: "2026-12-25T20:16:09Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-2
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-2
  name: node-2
  uid: 72211571-87ce-460c-98cf-92b31537eac6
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
  - lastTransitionTime: "2026-12-25T20:16:09Z"
    message: kubelet is posting ready status
    reason: KubeletReady
    status: "True"
    type: Ready
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:16:07Z"
  name: kube-controller-manager
  namespace: kube-system
  uid: 67a799be-cb14-4920-b616-dc8bcf431f9d
spec:
  acquireTime: "2026-12-25T20:16:07.942527Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:23:08.757016Z"
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata:
  creationTimestamp: "2026-12-25T20:16:07Z"
  name: kube-scheduler
  namespace: kube-system
  uid: 1ed0606f-9937-44f1-a549-b149ca432e81
spec:
  acquireTime: "2026-12-25T20:16:07.771303Z"
  leaseDurationSeconds: 15
  leaseTransitions: 0
  renewTime: "2026-12-25T20:23:08.228685Z"
