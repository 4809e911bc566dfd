# expect: Deployment/web ReadinessProbeFailing because probe-fails
# Critical Deployment/web ReadinessProbeFailing [MissingIP NotReady NoEndpoints]
#   Container app runs, but its readiness probe (GET / on port 8080) finds nothing listening (connection refused); the container declares only port 80.
#   blame: Deployment/web spec.template.spec.containers[app].readinessProbe.httpGet.port
#   saw: Pod/web-6d84df65f4-584k9: is not Ready, because container app is not
#   saw: Deployment/web: no container declares port 8080
#   saw: Pod/web-6d84df65f4-584k9: its log was not read: `whystuck scan` reads it, and so does the controller, unless --read-logs=false
#   impact: Service/web: has no ready endpoints
#   fix: Probe port 80 instead, if that is where the program listens. The pods restart.
#   $ kubectl --namespace probe-wrong-port patch deployment/web --patch '{"spec":{"template":{"spec":{"containers":[{"name":"app","readinessProbe":{"httpGet":{"port":80}}}]}}}}'
#   fix: Read its log for what it is waiting for.
#   $ kubectl --namespace probe-wrong-port logs pod/web-6d84df65f4-584k9 --container=app --tail=50
---
apiVersion: v1
count: 103
firstTimestamp: "2026-12-25T20:16:31Z"
involvedObject:
  apiVersion: v1
  fieldPath: spec.containers{app}
  kind: Pod
  name: web-6d84df65f4-584k9
  namespace: probe-wrong-port
  uid: f0f99a9f-8f42-44bb-aa48-0d9d221b6a70
kind: Event
lastTimestamp: "2026-12-25T20:21:32Z"
message: 'Readiness probe failed: Get "http://10.201.2.15:8080/": dial tcp 10.201.2.15:8080:
  connect: connection refused'
metadata:
  creationTimestamp: "2026-12-25T20:16:31Z"
  name: web-6d84df65f4-584k9.18f49877b4df8b40
  namespace: probe-wrong-port
  uid: 846c90da-af16-426c-9535-ffe7f8a95117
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
  creationTimestamp: "2026-12-25T20:16:28Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6d84df65f4
  name: web-6d84df65f4-584k9
  namespace: probe-wrong-port
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: ReplicaSet
    name: web-6d84df65f4
    uid: fbd7ef32-147f-455a-8460-319d55dd5806
  uid: f0f99a9f-8f42-44bb-aa48-0d9d221b6a70
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    ports:
    - containerPort: 80
      protocol: TCP
    readinessProbe:
      failureThreshold: 3
      httpGet:
        path: /
        port: 8080
        scheme: HTTP
      periodSeconds: 3
      successThreshold: 1
      timeoutSeconds: 1
    resources: {}
    terminationMessagePolicy: File
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wrnvs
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
  - name: kube-api-access-wrnvs
status:
  conditions:
  - lastTransitionTime: "2026-12-25T20:16:31Z"
    observedGeneration: 1
    status: "True"
    type: PodReadyToStartContainers
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    observedGeneration: 1
    status: "True"
    type: Initialized
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: Ready
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    message: 'containers with unready status: [app]'
    observedGeneration: 1
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastTransitionTime: "2026-12-25T20:16:28Z"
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
        startedAt: "2026-12-25T20:16:30Z"
    volumeMounts:
    - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      name: kube-api-access-wrnvs
      readOnly: true
      recursiveReadOnly: Disabled
  hostIP: 10.200.0.12
  observedGeneration: 1
  phase: Running
  podIP: 10.201.2.15
  startTime: "2026-12-25T20:16:28Z"
---
apiVersion: v1
kind: ServiceAccount
metadata:
  creationTimestamp: "2026-12-25T20:16:26Z"
  name: default
  namespace: probe-wrong-port
  uid: 52a62fb5-6ee7-4dbb-bbc8-6b444340a41c
---
apiVersion: v1
kind: Service
metadata:
  annotations: {}
  creationTimestamp: "2026-12-25T20:16:29Z"
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:29Z"
  name: web
  namespace: probe-wrong-port
  uid: ae9accfc-e26e-4f0b-bd7c-9c4efa217ae6
spec:
  clusterIP: 10.96.80.93
  ports:
  - port: 80
    protocol: TCP
    targetPort: 80
  selector:
    app: web
  type: ClusterIP
status:
  loadBalancer: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  annotations:
    deployment.kubernetes.io/revision: "1"
  creationTimestamp: "2026-12-25T20:16:28Z"
  generation: 1
  managedFields:
  - manager: kubectl-client-side-apply
    time: "2026-12-25T20:16:28Z"
  name: web
  namespace: probe-wrong-port
  uid: e74dc9d1-cfdc-4902-b79e-f48f5c03f556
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
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 8080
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
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    lastUpdateTime: "2026-12-25T20:16:28Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2026-12-25T20:16:28Z"
    lastUpdateTime: "2026-12-25T20:16:28Z"
    message: ReplicaSet "web-6d84df65f4" is progressing.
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
  creationTimestamp: "2026-12-25T20:16:28Z"
  generation: 1
  labels:
    app: web
    pod-template-hash: 6d84df65f4
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:28Z"
  name: web-6d84df65f4
  namespace: probe-wrong-port
  ownerReferences:
  - apiVersion: apps/v1
    controller: true
    kind: Deployment
    name: web
    uid: e74dc9d1-cfdc-4902-b79e-f48f5c03f556
  uid: fbd7ef32-147f-455a-8460-319d55dd5806
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 6d84df65f4
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 6d84df65f4
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        ports:
        - containerPort: 80
          protocol: TCP
        readinessProbe:
          failureThreshold: 3
          httpGet:
            path: /
            port: 8080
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
addressType: IPv4
apiVersion: discovery.k8s.io/v1
endpoints:
- addresses:
  - 10.201.2.15
  conditions:
    ready: false
    serving: false
    terminating: false
  nodeName: node-2
  targetRef:
    kind: Pod
    name: web-6d84df65f4-584k9
    namespace: probe-wrong-port
    uid: f0f99a9f-8f42-44bb-aa48-0d9d221b6a70
  zone: zone-2
kind: EndpointSlice
metadata:
  creationTimestamp: "2026-12-25T20:16:29Z"
  generation: 2
  labels:
    endpointslice.kubernetes.io/managed-by: endpointslice-controller.k8s.io
    kubernetes.io/service-name: web
  managedFields:
  - manager: kube-controller-manager
    time: "2026-12-25T20:16:31Z"
  name: web-pqr56
  namespace: probe-wrong-port
  ownerReferences:
  - apiVersion: v1
    controller: true
    kind: Service
    name: web
    uid: ae9accfc-e26e-4f0b-bd7c-9c4efa217ae6
  uid: dd6042b7-a231-4448-a5d6-12a3da656282
ports:
- name: ""
  port: 80
  protocol: TCP
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-25T20:16:26Z"
  labels:
    kubernetes.io/metadata.name: probe-wrong-port
  name: probe-wrong-port
  uid: 2c1adc78-df60-4b04-8586-fc06a17239e7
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
