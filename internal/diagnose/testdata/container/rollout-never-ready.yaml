# expect: Deployment/web ReadinessProbeFailing because probe-fails
# Warning Deployment/web ReadinessProbeFailing [OldReplicasLingering NotReady NotProgressing]
#   Container app runs, but its readiness probe (GET /healthz on port 80) gets HTTP status 404.
#   blame: Deployment/web spec.template.spec.containers[app].readinessProbe
#   saw: Pod/web-68dbf8666c-vlsck: is not Ready, because container app is not
#   saw: Pod/web-68dbf8666c-vlsck: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   saw: Deployment/web: only the pods of revision 2 have this fault
#   changed: spec.template.spec.containers[app].readinessProbe.httpGet.path: "/" to "/healthz"
#   fix: Roll back to revision 1, whose pods are still ready. This undoes every change since.
#   $ kubectl --namespace rollout-never-ready rollout undo deployment/web --to-revision=1
#   fix: Point the probe at something that the program serves.
#   fix: Read its log for what it is waiting for.
#   $ kubectl --namespace rollout-never-ready logs pod/web-68dbf8666c-vlsck --container=app --tail=50
---
apiVersion: v1
count: 64
firstTimestamp: "2026-12-25T16:38:52Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-68dbf8666c-vlsck
  namespace: rollout-never-ready
  uid: 21fd372d-e430-473b-8132-958a506b94e8
kind: Event
lastTimestamp: "2026-12-25T16:43:52Z"
message: 'Readiness probe failed: HTTP probe failed with statuscode: 404'
metadata:
  creationTimestamp: "2026-12-25T16:38:52Z"
  name: web-68dbf8666c-vlsck.18f48c972fc27441
  namespace: rollout-never-ready
  uid: 7442539e-7ec5-4752-b989-8923c7ff87b0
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
  creationTimestamp: "2026-12-25T16:38:49Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 68dbf8666c
  name: web-68dbf8666c-vlsck
  namespace: rollout-never-ready
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-68dbf8666c
    uid: de021b5a-3127-47ca-99c4-16f904db591c
  uid: 21fd372d-e430-473b-8132-958a506b94e8
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /healthz
        port: 80
        scheme: HTTP
      periodSeconds: 5
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wkqmx
      readOnly: true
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
  - name: kube-api-access-wkqmx
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:52Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:49Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:49Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:49Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:49Z"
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
        startedAt: "2026-12-25T16:38:51Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wkqmx
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.29
  startTime: "2026-12-25T16:38:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:44Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: fb9c47b7f
  name: web-fb9c47b7f-bvkgd
  namespace: rollout-never-ready
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-fb9c47b7f
    uid: 3f00553c-0aca-4ae6-a4a0-89632a0c49a7
  uid: e4224e36-2548-4962-8f44-e60152942e4f
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: 80
        scheme: HTTP
      periodSeconds: 5
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-x4x2d
      readOnly: true
  nodeName: node-1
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
  - name: kube-api-access-x4x2d
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T16:38:45Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-x4x2d
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.22
  startTime: "2026-12-25T16:38:44Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:44Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: fb9c47b7f
  name: web-fb9c47b7f-lcsk2
  namespace: rollout-never-ready
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-fb9c47b7f
    uid: 3f00553c-0aca-4ae6-a4a0-89632a0c49a7
  uid: 0031d40a-ad98-46b9-9c76-5cde4acee0b4
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: 80
        scheme: HTTP
      periodSeconds: 5
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pl8jk
      readOnly: true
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
  - name: kube-api-access-pl8jk
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:38:46Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:44Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/nginx:1.27
    lastState: {}
    name: app
    ready: true
    resources: {}
    restartCount: 0
    started: true
    state:
      running:
        startedAt: "2026-12-25T16:38:46Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-pl8jk
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.25
  startTime: "2026-12-25T16:38:44Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T16:38:41Z"
  name: default
  namespace: rollout-never-ready
  uid: 092ef09e-409d-4462-8452-4367c910d747
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T16:38:43Z"
  generation: 2
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T16:38:49Z"
  name: web
  namespace: rollout-never-ready
  uid: 2dcf4e4b-ed1a-4152-a732-eb3e446853c2
spec:
  progressDeadlineSeconds: 600
  replicas: 2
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
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 80
            scheme: HTTP
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:47Z"
    lastUpdateTime: "2026-12-25T16:38:47Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2026-12-25T16:38:43Z"
    lastUpdateTime: "2026-12-25T16:38:50Z"
    message: ReplicaSet "web-68dbf8666c" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 2
  replicas: 3
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "2"
  creationTimestamp: "2026-12-25T16:38:49Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 68dbf8666c
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T16:38:49Z"
  name: web-68dbf8666c
  namespace: rollout-never-ready
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 2dcf4e4b-ed1a-4152-a732-eb3e446853c2
  uid: de021b5a-3127-47ca-99c4-16f904db591c
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 68dbf8666c
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 68dbf8666c
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /healthz
            port: 80
            scheme: HTTP
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  fullyLabeledReplicas: 1
  observedGeneration: 1
  replicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "2"
    deployment.kubernetes.io/max-replicas: "3"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T16:38:43Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: fb9c47b7f
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T16:38:43Z"
  name: web-fb9c47b7f
  namespace: rollout-never-ready
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: 2dcf4e4b-ed1a-4152-a732-eb3e446853c2
  uid: 3f00553c-0aca-4ae6-a4a0-89632a0c49a7
spec:
  replicas: 2
  selector:
    matchLabels:
      app: web
      pod-template-hash: fb9c47b7f
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: fb9c47b7f
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 80
            scheme: HTTP
          periodSeconds: 5
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  availableReplicas: 2
  fullyLabeledReplicas: 2
  observedGeneration: 1
  readyReplicas: 2
  replicas: 2
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T16:38:41Z"
  labels:
    kubernetes.io/metadata.name: rollout-never-ready
  name: rollout-never-ready
  uid: 24041a46-6cf6-4690-af9c-ab83808f6025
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
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: 2e8eefaf-aef2-4df9-a251-444994c1e250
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
    memory: 24670948Ki
    pods: "110"
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:16Z"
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
