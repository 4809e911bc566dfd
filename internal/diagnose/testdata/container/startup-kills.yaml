# expect: Deployment/web LivenessProbeFailing because probe-kills
# Critical Deployment/web LivenessProbeFailing [Crashing NotReady]
#   The kubelet keeps killing container app, because its startup probe (GET /ready on port 80) gets HTTP status 404.
#   blame: Deployment/web spec.template.spec.containers[app].startupProbe
#   saw: Pod/web-754bfd6446-4kvjf: container app does not crash by itself: it is stopped when the probe has failed 2 times in a row
#   saw: Pod/web-754bfd6446-4kvjf: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Point the probe at something that the program serves.
#   fix: Read what it logged before it was killed.
#   $ kubectl --namespace startup-kills logs pod/web-754bfd6446-4kvjf --container=app --tail=50
---
apiVersion: v1
count: 12
firstTimestamp: "2026-12-25T20:16:36Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-754bfd6446-4kvjf
  namespace: startup-kills
  uid: 58d6e505-2f32-44be-835c-ebad70c40cc7
kind: Event
lastTimestamp: "2026-12-25T20:18:18Z"
message: 'Startup probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: "2026-12-25T20:16:36Z"
  name: web-754bfd6446-4kvjf.18f4987909c1e68d
  namespace: startup-kills
  uid: 2155a2fd-5f4a-4a00-b279-cabad0596ca1
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Warning
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-25T20:16:38Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-754bfd6446-4kvjf
  namespace: startup-kills
  uid: 58d6e505-2f32-44be-835c-ebad70c40cc7
kind: Event
lastTimestamp: "2026-12-25T20:18:18Z"
message: Container app failed startup probe, will be restarted
metadata:
  creationTimestamp: "2026-12-25T20:16:38Z"
  name: web-754bfd6446-4kvjf.18f4987980ee567a
  namespace: startup-kills
  uid: 7a675d12-a11b-4f19-b037-c92169729b7a
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-2
type: Normal
---
apiVersion: v1
count: 27
firstTimestamp: "2026-12-25T20:16:46Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-754bfd6446-4kvjf
  namespace: startup-kills
  uid: 58d6e505-2f32-44be-835c-ebad70c40cc7
kind: Event
lastTimestamp: "2026-12-25T20:21:42Z"
message: Back-off restarting failed container app in pod web-754bfd6446-4kvjf_startup-kills(58d6e505-2f32-44be-835c-ebad70c40cc7)
metadata:
  creationTimestamp: "2026-12-25T20:16:46Z"
  name: web-754bfd6446-4kvjf.18f4987b61249633
  namespace: startup-kills
  uid: 209601ad-7ab6-45b2-ad35-6357b5adadcb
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
  creationTimestamp: "2026-12-25T20:16:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 754bfd6446
  name: web-754bfd6446-4kvjf
  namespace: startup-kills
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-754bfd6446
    uid: 83d1f5a2-a1d9-4f61-82a7-a1dc09577533
  uid: 58d6e505-2f32-44be-835c-ebad70c40cc7
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources: {}
    startupProbe:
      failureThreshold: 2
      httpGet:
        path: /ready
        port: 80
        scheme: HTTP
      periodSeconds: 2
      successThreshold: 1
      timeoutSeconds: 1
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pg82c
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
  - name: kube-api-access-pg82c
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:36Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState:
      terminated:
        exitCode: 143
        finishedAt: "2026-12-25T20:22:46Z"
        reason: Error
        startedAt: "2026-12-25T20:22:44Z"
    name: app
    ready: false
    resources: {}
    restartCount: 7
    started: false
    state:
      waiting:
        message: back-off 5m0s restarting failed container=app pod=web-754bfd6446-4kvjf_startup-kills(58d6e505-2f32-44be-835c-ebad70c40cc7)
        reason: CrashLoopBackOff
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pg82c
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.18
  startTime: "2026-12-25T20:16:34Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:31Z"
  name: default
  namespace: startup-kills
  uid: 800f7cab-1d42-4064-aa68-c5a95ec07e64
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:33Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:33Z"
  name: web
  namespace: startup-kills
  uid: 9627cd70-b95e-4fb5-9870-d9fc2ce7d929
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
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        startupProbe:
          failureThreshold: 2
          httpGet:
            path: /ready
            port: 80
            scheme: HTTP
          periodSeconds: 2
          successThreshold: 1
          timeoutSeconds: 1
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:34Z"
    lastUpdateTime: "2026-12-25T20:16:34Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:33Z"
    lastUpdateTime: "2026-12-25T20:16:34Z"
    message: ReplicaSet "web-754bfd6446" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:33Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 754bfd6446
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:33Z"
  name: web-754bfd6446
  namespace: startup-kills
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 9627cd70-b95e-4fb5-9870-d9fc2ce7d929
  uid: 83d1f5a2-a1d9-4f61-82a7-a1dc09577533
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 754bfd6446
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 754bfd6446
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources: {}
        startupProbe:
          failureThreshold: 2
          httpGet:
            path: /ready
            port: 80
            scheme: HTTP
          periodSeconds: 2
          successThreshold: 1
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
  creationTimestamp: "2026-12-25T20:16:31Z"
  labels:
    kubernetes.io/metadata.name: startup-kills
  name: startup-kills
  uid: fbc2841d-8474-4858-95e5-83e28a1568b3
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
