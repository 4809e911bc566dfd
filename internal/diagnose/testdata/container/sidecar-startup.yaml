# expect: Deployment/web LivenessProbeFailing because probe-kills
# Critical Deployment/web LivenessProbeFailing [Crashing NotReady]
#   The kubelet keeps killing sidecar mesh, because its startup probe (TCP port 15021) finds nothing listening (connection refused); it gives the program only 6s to start.
#   blame: Deployment/web spec.template.spec.initContainers[mesh].startupProbe
#   saw: Pod/web-7cfd5d4db6-jzvpg: sidecar mesh does not crash by itself: it is stopped when the probe has failed 3 times in a row
#   saw: Pod/web-7cfd5d4db6-jzvpg: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: If the program needs more than 6s to start, give it a startup probe with a larger failureThreshold.
#   fix: Read what it logged before it was killed.
#   $ kubectl --namespace v-sidecar-startup logs pod/web-7cfd5d4db6-jzvpg --container=mesh --tail=50
---
action: Diagnose
apiVersion: v1
eventTime: "2026-12-25T22:49:02.354284Z"
involvedObject:
  apiVersion: apps/v1
  kind: Deployment
  name: web
  namespace: v-sidecar-startup
  uid: c15fdd0b-88be-4d2d-8c91-423b8a5a5cfc
kind: Event
message: The kubelet keeps killing sidecar mesh, because its startup probe (TCP port
  15021) finds nothing listening (connection refused).
metadata:
  creationTimestamp: "2026-12-25T22:49:02Z"
  labels:
    whystuck.dev/cause: 21506dd235b5
    whystuck.dev/reason: LivenessProbeFailing
    whystuck.dev/severity: Critical
  name: deployment-web-livenessprobefailing-3dd3e3df.da685a35.1
  namespace: v-sidecar-startup
  uid: 164c05c7-ca4e-4ff5-b3c9-fdf6fd42351c
reason: LivenessProbeFailing
related:
  apiVersion: whystuck.dev/v1alpha1
  kind: Diagnosis
  name: deployment-web-livenessprobefailing-3dd3e3df
  namespace: v-sidecar-startup
  uid: f185215b-873c-4170-982b-dc73abdf0fe2
reportingComponent: whystuck
source: {}
type: Warning
---
apiVersion: v1
count: 18
firstTimestamp: "2026-12-25T22:48:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{mesh}
  kind: Pod
  name: web-7cfd5d4db6-jzvpg
  namespace: v-sidecar-startup
  uid: d435afe1-0baa-49d3-ad38-0e66745484ef
kind: Event
lastTimestamp: "2026-12-25T22:50:23Z"
message: 'Startup probe failed: dial tcp 10.201.2.22:15021: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T22:48:41Z"
  name: web-7cfd5d4db6-jzvpg.18f4a0c58f44f8f0
  namespace: v-sidecar-startup
  uid: 2d6b391e-2479-4666-a609-888502d6680a
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-25T22:48:45Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{mesh}
  kind: Pod
  name: web-7cfd5d4db6-jzvpg
  namespace: v-sidecar-startup
  uid: d435afe1-0baa-49d3-ad38-0e66745484ef
kind: Event
lastTimestamp: "2026-12-25T22:50:23Z"
message: Init container mesh failed startup probe
metadata:
  creationTimestamp: "2026-12-25T22:48:45Z"
  name: web-7cfd5d4db6-jzvpg.18f4a0c67da4eca8
  namespace: v-sidecar-startup
  uid: d92cac15-081e-4f0e-a603-982ba5b00af2
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 7
firstTimestamp: "2026-12-25T22:48:57Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.initContainers{mesh}
  kind: Pod
  name: web-7cfd5d4db6-jzvpg
  namespace: v-sidecar-startup
  uid: d435afe1-0baa-49d3-ad38-0e66745484ef
kind: Event
lastTimestamp: "2026-12-25T22:50:03Z"
message: Back-off restarting failed container mesh in pod web-7cfd5d4db6-jzvpg_v-sidecar-startup(d435afe1-0baa-49d3-ad38-0e66745484ef)
metadata:
  creationTimestamp: "2026-12-25T22:48:57Z"
  name: web-7cfd5d4db6-jzvpg.18f4a0c9500f5898
  namespace: v-sidecar-startup
  uid: 70a820da-8b3f-4b39-adbf-ae3a3765458b
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T22:48:38Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7cfd5d4db6
  name: web-7cfd5d4db6-jzvpg
  namespace: v-sidecar-startup
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-7cfd5d4db6
    uid: f5bb43bb-2656-4e91-8c76-32c6dbd620e5
  uid: d435afe1-0baa-49d3-ad38-0e66745484ef
spec:
  containers:
  - command:
    - sh
    - -c
    - sleep 9999
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5vbqk
      readOnly: true
  initContainers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: mesh
    resources: {}
    restartPolicy: Always
    startupProbe:
      failureThreshold: 3
      periodSeconds: 2
      successThreshold: 1
      tcpSocket:
        port: 15021
      timeoutSeconds: 1
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5vbqk
      readOnly: true
  nodeName: node-2
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 1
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
  - name: kube-api-access-5vbqk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:41Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    message: 'containers with incomplete status: [mesh]'
    observedGeneration: 1
    reason: ContainersNotInitialized
    status: "False"
    type: Initialized
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    message: 'containers with unready status: [mesh app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    message: 'containers with unready status: [mesh app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: busybox:1.36
    lastState: {}
    name: app
    ready: false
    restartCount: 0
    started: false
    state:
      waiting:
        reason: PodInitializing
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5vbqk
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  initContainerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState:
      terminated:
        exitCode: 143
        finishedAt: "2026-12-25T22:51:57Z"
        reason: Error
        startedAt: "2026-12-25T22:51:52Z"
    name: mesh
    ready: false
    resources: {}
    restartCount: 6
    started: false
    state:
      waiting:
        message: back-off 2m40s restarting failed container=mesh pod=web-7cfd5d4db6-jzvpg_v-sidecar-startup(d435afe1-0baa-49d3-ad38-0e66745484ef)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-5vbqk
      readOnly: true
      recursiveReadOnly: Disabled
  observedGeneration: 1
  phase: Pending
  podIP: 10.201.2.22
  startTime: "2026-12-25T22:48:38Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T22:48:36Z"
  name: default
  namespace: v-sidecar-startup
  uid: f2a441fc-cc62-4eb9-9754-60a7fb26d4f8
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T22:48:38Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T22:48:38Z"
  name: web
  namespace: v-sidecar-startup
  uid: c15fdd0b-88be-4d2d-8c91-423b8a5a5cfc
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  selector:
    matchLabels:
      app: web
  strategy:
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 25%
    type: RollingUpdate
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 9999
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      initContainers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: mesh
        resources: {}
        restartPolicy: Always
        startupProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 15021
          timeoutSeconds: 1
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    lastUpdateTime: "2026-12-25T22:48:38Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T22:48:38Z"
    lastUpdateTime: "2026-12-25T22:48:39Z"
    message: ReplicaSet "web-7cfd5d4db6" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T22:48:38Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 7cfd5d4db6
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T22:48:38Z"
  name: web-7cfd5d4db6
  namespace: v-sidecar-startup
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: c15fdd0b-88be-4d2d-8c91-423b8a5a5cfc
  uid: f5bb43bb-2656-4e91-8c76-32c6dbd620e5
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 7cfd5d4db6
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 7cfd5d4db6
    spec:
      containers:
      - command:
        - sh
        - -c
        - sleep 9999
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        terminationMessagePolicy: File
      initContainers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: mesh
        resources: {}
        restartPolicy: Always
        startupProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 15021
          timeoutSeconds: 1
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T22:48:36Z"
  labels:
    kubernetes.io/metadata.name: v-sidecar-startup
  name: v-sidecar-startup
  uid: 3ec64c35-cc61-47d0-a2f0-e205f175e800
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
