# expect: StatefulSet/trainer Unexplained because scheduler-says
# Critical StatefulSet/trainer Unexplained [Unbindable MissingIP]
#   The scheduler finds no node for the pod's devices: 2 cannot allocate all claims.
#   saw: Pod/trainer-0: the scheduler says: 0/2 nodes are available: 2 cannot allocate all claims.
#   fix: Look at the DeviceClass that serves the resource, and at the ResourceSlices of its driver.
---
# A resource that DRA serves is in no node's allocatable, so the scheduler's word must stand.
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: '2026-12-25T16:38:37Z'
  generation: 1
  labels: {app: trainer, apps.kubernetes.io/pod-index: '0', controller-revision-hash: trainer-67567db84, statefulset.kubernetes.io/pod-name: trainer-0}
  name: trainer-0
  namespace: no-such-device
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: trainer, uid: 9923819f-fe81-4d2a-ad8b-6101a845ab35}
  uid: c7a6af10-04e6-4817-aa2f-e0abe8d5721a
spec:
  containers:
  - image: nginx:1.27
    imagePullPolicy: IfNotPresent
    name: app
    resources:
      limits: {example.com/gpu: '1'}
      requests: {example.com/gpu: '1'}
    terminationMessagePolicy: File
    volumeMounts:
    - {mountPath: /var/run/secrets/kubernetes.io/serviceaccount, name: kube-api-access-7dxzh, readOnly: true}
  hostname: trainer-0
  priority: 0
  restartPolicy: Always
  schedulerName: default-scheduler
  securityContext: {}
  serviceAccount: default
  serviceAccountName: default
  terminationGracePeriodSeconds: 30
  tolerations:
  - {effect: NoExecute, key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}
  - {effect: NoExecute, key: node.kubernetes.io/unreachable, operator: Exists, tolerationSeconds: 300}
  volumes:
  - {name: kube-api-access-7dxzh}
status:
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:37Z', message: '0/2 nodes are available: 2 cannot allocate all claims.', observedGeneration: 1, reason: Unschedulable, status: 'False', type: PodScheduled}
  phase: Pending
---
apiVersion: v1
kind: ServiceAccount
metadata: {creationTimestamp: '2026-12-25T16:38:35Z', name: default, namespace: no-such-device, uid: 6a47aad1-f192-4c35-b69b-bcdeba1bdb4e}
---
apiVersion: apps/v1
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels: {app: trainer}
      spec:
        containers:
        - image: nginx:1.27
          imagePullPolicy: IfNotPresent
          name: app
          resources:
            limits: {example.com/gpu: '1'}
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
kind: ControllerRevision
metadata:
  annotations: {}
  creationTimestamp: '2026-12-25T16:38:36Z'
  labels: {app: trainer, controller.kubernetes.io/hash: 67567db84}
  name: trainer-67567db84
  namespace: no-such-device
  ownerReferences:
  - {apiVersion: apps/v1, controller: true, kind: StatefulSet, name: trainer, uid: 9923819f-fe81-4d2a-ad8b-6101a845ab35}
  uid: d9b55d32-cebd-4143-8d8c-7aec2abc1a73
revision: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations: {}
  creationTimestamp: '2026-12-25T16:38:36Z'
  generation: 1
  managedFields:
  - {manager: kubectl-client-side-apply, time: '2026-12-25T16:38:36Z'}
  name: trainer
  namespace: no-such-device
  uid: 9923819f-fe81-4d2a-ad8b-6101a845ab35
spec:
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  podManagementPolicy: OrderedReady
  replicas: 1
  selector:
    matchLabels: {app: trainer}
  serviceName: ''
  template:
    metadata:
      labels: {app: trainer}
    spec:
      containers:
      - image: nginx:1.27
        imagePullPolicy: IfNotPresent
        name: app
        resources:
          limits: {example.com/gpu: '1'}
        terminationMessagePolicy: File
      restartPolicy: Always
      schedulerName: default-scheduler
      securityContext: {}
      terminationGracePeriodSeconds: 30
  updateStrategy:
    rollingUpdate: {partition: 0}
    type: RollingUpdate
status: {availableReplicas: 0, collisionCount: 0, currentReplicas: 1, currentRevision: trainer-67567db84, observedGeneration: 1, replicas: 1, updateRevision: trainer-67567db84, updatedReplicas: 1}
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: '2026-12-25T16:38:34Z'
  labels: {kubernetes.io/metadata.name: no-such-device}
  name: no-such-device
  uid: c251a630-8da3-4c5e-a318-d75d0f2d0d2e
spec:
  finalizers: [kubernetes]
status: {phase: Active}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:16Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-1, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-1}
  name: node-1
  uid: 2e8eefaf-aef2-4df9-a251-444994c1e250
spec: {}
status:
  addresses:
  - {address: 10.200.0.11, type: InternalIP}
  - {address: node-1, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:16Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:16Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-2, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-2}
  name: node-2
  uid: 156d4448-ce61-464a-acd4-4ec45fd6174a
spec: {}
status:
  addresses:
  - {address: 10.200.0.12, type: InternalIP}
  - {address: node-2, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:16Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:17Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-3, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-3}
  managedFields:
  - {manager: kubectl-taint, time: '2026-12-25T16:38:21Z'}
  name: node-3
  uid: 9b6852f7-56f6-4a0a-a876-9b48d8a4e6f0
spec:
  taints:
  - {effect: NoSchedule, key: reserved, value: 'yes'}
status:
  addresses:
  - {address: 10.200.0.13, type: InternalIP}
  - {address: node-3, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:17Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:16Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-4, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-4}
  managedFields:
  - {manager: kubectl-taint, time: '2026-12-25T16:38:21Z'}
  name: node-4
  uid: b12485f7-b257-4202-9fce-85205cc7b89d
spec:
  taints:
  - {effect: NoSchedule, key: reserved, value: 'yes'}
status:
  addresses:
  - {address: 10.200.0.14, type: InternalIP}
  - {address: node-4, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:16Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:16Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-5, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-5}
  managedFields:
  - {manager: kube-controller-manager, time: '2026-12-25T16:39:30Z'}
  name: node-5
  uid: 063d622d-8803-4a23-94ed-e836f47e2655
spec:
  taints:
  - {effect: NoSchedule, key: reserved, value: 'yes'}
  - {effect: NoSchedule, key: node.kubernetes.io/unreachable, timeAdded: '2026-12-25T16:39:30Z'}
  - {effect: NoExecute, key: node.kubernetes.io/unreachable, timeAdded: '2026-12-25T16:39:30Z'}
status:
  addresses:
  - {address: 10.200.0.15, type: InternalIP}
  - {address: node-5, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:39:30Z', message: Kubelet stopped posting node status., reason: NodeStatusUnknown, status: Unknown, type: Ready}
---
apiVersion: v1
kind: Node
metadata:
  annotations: {node.alpha.kubernetes.io/ttl: '0', volumes.kubernetes.io/controller-managed-attach-detach: 'true'}
  creationTimestamp: '2026-12-25T16:38:16Z'
  labels: {kubernetes.io/arch: amd64, kubernetes.io/hostname: node-6, kubernetes.io/os: linux, topology.kubernetes.io/zone: zone-6}
  managedFields:
  - {manager: kube-controller-manager, time: '2026-12-25T16:38:27Z'}
  name: node-6
  uid: 8717ab99-582c-4b25-9835-e1d8438c0889
spec:
  taints:
  - {effect: NoSchedule, key: reserved, value: 'yes'}
  - {effect: NoSchedule, key: node.kubernetes.io/unschedulable, timeAdded: '2026-12-25T16:38:27Z'}
  unschedulable: true
status:
  addresses:
  - {address: 10.200.0.16, type: InternalIP}
  - {address: node-6, type: Hostname}
  allocatable: {cpu: '2', ephemeral-storage: 264212084Ki, memory: 24670948Ki, pods: '110'}
  conditions:
  - {lastTransitionTime: '2026-12-25T16:38:17Z', message: kubelet is posting ready status, reason: KubeletReady, status: 'True', type: Ready}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {creationTimestamp: '2026-12-25T16:38:15Z', name: kube-controller-manager, namespace: kube-system, uid: ccaed6a8-e43d-4cb5-8993-6ce677546cf8}
spec: {acquireTime: '2026-12-25T16:38:15.268279Z', leaseDurationSeconds: 15, leaseTransitions: 0, renewTime: '2026-12-25T16:44:53.842049Z'}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {creationTimestamp: '2026-12-25T16:38:15Z', name: kube-scheduler, namespace: kube-system, uid: ee1a91c0-81a8-48e8-bbac-72e2d6a9405f}
spec: {acquireTime: '2026-12-25T16:38:15.349694Z', leaseDurationSeconds: 15, leaseTransitions: 0, renewTime: '2026-12-25T16:44:53.600741Z'}
