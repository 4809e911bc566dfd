# expect: Deployment/web LivenessProbeFailing because probe-kills
# Critical Deployment/web LivenessProbeFailing [Crashing NotReady]
#   The kubelet keeps killing container app, because its liveness probe (TCP port 8080) finds nothing listening (connection refused); the container declares only port 80.
#   blame: Deployment/web spec.template.spec.containers[app].livenessProbe.tcpSocket.port
#   saw: Pod/web-6bdd57768d-hmwrj: container app does not crash by itself: it is stopped when the probe has failed 3 times in a row
#   saw: Deployment/web: no container declares port 8080
#   saw: Pod/web-6bdd57768d-hmwrj: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   fix: Probe port 80 instead, if that is where the program listens. The pods restart.
#   $ kubectl --namespace liveness-kills patch deployment/web --patch '{"spec":{"template":{"spec":{"containers":[{"livenessProbe":{"tcpSocket":{"port":80}},"name":"app"}]}}}}'
#   fix: Read what it logged before it was killed.
#   $ kubectl --namespace liveness-kills logs pod/web-6bdd57768d-hmwrj --container=app --tail=50
---
apiVersion: v1
count: 18
firstTimestamp: "2026-12-25T16:38:37Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6bdd57768d-hmwrj
  namespace: liveness-kills
  uid: 68a4bf1d-928d-477e-a5ba-3072d2d164d6
kind: Event
lastTimestamp: "2026-12-25T16:40:21Z"
message: 'Liveness probe failed: dial tcp 10.201.1.14:8080: connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T16:38:37Z"
  name: web-6bdd57768d-hmwrj.18f48c93bc90bd64
  namespace: liveness-kills
  uid: c00c3afc-a53a-4c74-b4fc-70d8e9083c71
reason: Unhealthy
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
count: 6
firstTimestamp: "2026-12-25T16:38:41Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6bdd57768d-hmwrj
  namespace: liveness-kills
  uid: 68a4bf1d-928d-477e-a5ba-3072d2d164d6
kind: Event
lastTimestamp: "2026-12-25T16:40:21Z"
message: Container app failed liveness probe, will be restarted
metadata:
  creationTimestamp: "2026-12-25T16:38:41Z"
  name: web-6bdd57768d-hmwrj.18f48c94aae7b283
  namespace: liveness-kills
  uid: f298bc43-95f9-49c9-a476-1f7b8ac5f6e5
reason: Killing
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Normal
---
apiVersion: v1
count: 24
firstTimestamp: "2026-12-25T16:38:59Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6bdd57768d-hmwrj
  namespace: liveness-kills
  uid: 68a4bf1d-928d-477e-a5ba-3072d2d164d6
kind: Event
lastTimestamp: "2026-12-25T16:43:37Z"
message: Back-off restarting failed container app in pod web-6bdd57768d-hmwrj_liveness-kills(68a4bf1d-928d-477e-a5ba-3072d2d164d6)
metadata:
  creationTimestamp: "2026-12-25T16:38:59Z"
  name: web-6bdd57768d-hmwrj.18f48c98dfae8e1a
  namespace: liveness-kills
  uid: 72e346fd-073c-41f9-ac4c-e0fd283c728d
reason: BackOff
reportingComponent: kubelet
source:
  component: kubelet
  host: node-1
type: Warning
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2026-12-25T16:38:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6bdd57768d
  name: web-6bdd57768d-hmwrj
  namespace: liveness-kills
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-6bdd57768d
    uid: 5b452472-7f56-489e-ac27-9fd27625348b
  uid: 68a4bf1d-928d-477e-a5ba-3072d2d164d6
spec:
  containers:
  - command:
    - sh
    - -c
    - exec httpd -f -p 80
    image: busybox:1.36
    imagePullPolicy: IfNotPresent
    livenessProbe:
      failureThreshold: 3
      periodSeconds: 2
      successThreshold: 1
      tcpSocket:
        port: 8080
      timeoutSeconds: 1
    name: app
    ports:
    - containerPort: 80
      protocol: TCP
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4zt5h
      readOnly: true
  nodeName: node-1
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
  - name: kube-api-access-4zt5h
status:
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:36Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T16:38:34Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T16:44:48Z"
    observedGeneration: 1
    status: "True"
    type: Ready
  - lastTransitionTime: "2026-12-25T16:44:48Z"
    observedGeneration: 1
    status: "True"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T16:38:34Z"
    observedGeneration: 1
    status: "True"
    type: PodScheduled
  containerStatuses:
  - image: docker.io/library/busybox:1.36
    lastState:
      terminated:
        exitCode: 137
        finishedAt: "2026-12-25T16:41:57Z"
        reason: Error
        startedAt: "2026-12-25T16:41:49Z"
    name: app
    ready: true
    resources: {}
    restartCount: 7
    started: true
    state:
      running:
        startedAt: "2026-12-25T16:44:47Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-4zt5h
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.11
  observedGeneration: 1
  phase: Running
  podIP: 10.201.1.14
  startTime: "2026-12-25T16:38:34Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T16:38:32Z"
  name: default
  namespace: liveness-kills
  uid: 2cc1f7fc-2a76-40ad-879c-f34f8d759a2e
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T16:38:34Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T16:38:34Z"
  name: web
  namespace: liveness-kills
  uid: ce3e1fdb-62ef-4fd3-913a-edd35460195c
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
        - exec httpd -f -p 80
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 1
        name: app
        ports:
        - containerPort: 80
          protocol: TCP
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2026-12-25T16:38:34Z"
    lastUpdateTime: "2026-12-25T16:38:36Z"
    message: ReplicaSet "web-6bdd57768d" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2026-12-25T16:44:48Z"
    lastUpdateTime: "2026-12-25T16:44:48Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  annotations:
    deployment.kubernetes.io/desired-replicas: "1"
    deployment.kubernetes.io/max-replicas: "2"
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T16:38:34Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6bdd57768d
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T16:38:34Z"
  name: web-6bdd57768d
  namespace: liveness-kills
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: ce3e1fdb-62ef-4fd3-913a-edd35460195c
  uid: 5b452472-7f56-489e-ac27-9fd27625348b
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6bdd57768d
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6bdd57768d
    spec:
      containers:
      - command:
        - sh
        - -c
        - exec httpd -f -p 80
        image: busybox:1.36
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 3
          periodSeconds: 2
          successThreshold: 1
          tcpSocket:
            port: 8080
          timeoutSeconds: 1
        name: app
        ports:
        - containerPort: 80
          protocol: TCP
        resources: {}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 1
status:
  availableReplicas: 1
  fullyLabeledReplicas: 1
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T16:38:32Z"
  labels:
    kubernetes.io/metadata.name: liveness-kills
  name: liveness-kills
  uid: 127aca64-caf7-4912-8ebb-0d06e941447d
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
