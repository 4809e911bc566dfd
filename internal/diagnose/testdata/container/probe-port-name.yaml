# expect: Deployment/web ReadinessProbeFailing because probe-fails
# Critical Deployment/web ReadinessProbeFailing [NotReady]
#   Container app runs, but its readiness probe (GET / on port htpp) names a port that the container does not have; the container declares only port 80 (http).
#   blame: Deployment/web spec.template.spec.containers[app].readinessProbe.httpGet.port
#   saw: Pod/web-bc5469d99-q55p8: is not Ready, because container app is not
#   saw: Deployment/web: no container declares port htpp
#   saw: Pod/web-bc5469d99-q55p8: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Probe port 80 (http) instead, if that is where the program listens. The pods restart.
#   $ kubectl --namespace probe-port-name patch deployment/web --patch '{"spec":{"template":{"spec":{"containers":[{"name":"app","readinessProbe":{"httpGet":{"port":80}}}]}}}}'
#   fix: Read its log for what it is waiting for.
#   $ kubectl --namespace probe-port-name logs pod/web-bc5469d99-q55p8 --container=app --tail=50
---
apiVersion: v1
count: 104
firstTimestamp: "2026-12-25T20:16:29Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-bc5469d99-q55p8
  namespace: probe-port-name
  uid: b2d57df4-8aa8-472a-8230-7235f2ed43e6
kind: Event
lastTimestamp: "2026-12-25T20:21:31Z"
message: 'Readiness probe errored and resulted in unknown state: strconv.Atoi: parsing
  "htpp": invalid syntax'
metadata:
  creationTimestamp: "2026-12-25T20:16:29Z"
  name: web-bc5469d99-q55p8.18f498775b2ab532
  namespace: probe-port-name
  uid: ef930a69-ebc8-4e3e-934a-b7caf07f34fb
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T20:16:27Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: bc5469d99
  name: web-bc5469d99-q55p8
  namespace: probe-port-name
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-bc5469d99
    uid: d9fd524f-e663-47b6-8aac-aa8f00e1f24c
  uid: b2d57df4-8aa8-472a-8230-7235f2ed43e6
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    ports:
    - containerPort: 80
      name: http
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: htpp
        scheme: HTTP
      periodSeconds: 3
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-swb9c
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
  - name: kube-api-access-swb9c
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:29Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:27Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:27Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:27Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:27Z"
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
        startedAt: "2026-12-25T20:16:29Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-swb9c
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.11
  startTime: "2026-12-25T20:16:27Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:25Z"
  name: default
  namespace: probe-port-name
  uid: e99db190-6988-4b56-aa38-8f343e99c493
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:27Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:27Z"
  name: web
  namespace: probe-port-name
  uid: e0c0f43d-6025-43c4-8123-a8391cc2f3c1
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
        ports:
        - containerPort: 80
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: htpp
            scheme: HTTP
          periodSeconds: 3
          successThreshold: 1
          timeoutSeconds: 1
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:27Z"
    lastUpdateTime: "2026-12-25T20:16:27Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:27Z"
    lastUpdateTime: "2026-12-25T20:16:27Z"
    message: ReplicaSet "web-bc5469d99" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:27Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: bc5469d99
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:27Z"
  name: web-bc5469d99
  namespace: probe-port-name
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: e0c0f43d-6025-43c4-8123-a8391cc2f3c1
  uid: d9fd524f-e663-47b6-8aac-aa8f00e1f24c
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: bc5469d99
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: bc5469d99
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        ports:
        - containerPort: 80
          name: http
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: htpp
            scheme: HTTP
          periodSeconds: 3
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
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:16:25Z"
  labels:
    kubernetes.io/metadata.name: probe-port-name
  name: probe-port-name
  uid: fab2a8dc-db2c-48db-adf9-70082c7146a8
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
  creationTimestamp: "2026-12-25T20:16:10Z"
  labels:
    kubernetes.io/arch: amd64
    kubernetes.io/hostname: node-1
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: zone-1
  name: node-1
  uid: aecedfe1-e662-497d-bbd1-af38e170e550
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
  - lastTransitionTime: "2026-12-25T20:16:10Z"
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
