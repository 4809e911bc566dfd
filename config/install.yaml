apiVersion: v1
kind: Namespace
metadata:
  labels:
    app.kubernetes.io/name: whystuck
    pod-security.kubernetes.io/enforce: restricted
  name: whystuck-system
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  labels:
    app.kubernetes.io/name: whystuck
  name: diagnoses.whystuck.dev
spec:
  group: whystuck.dev
  names:
    kind: Diagnosis
    listKind: DiagnosisList
    plural: diagnoses
    shortNames:
    - diag
    singular: diagnosis
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.subject
      name: Subject
      type: string
    - jsonPath: .spec.reason
      name: Reason
      type: string
    - jsonPath: .status.severity
      name: Severity
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.summary
      name: Summary
      type: string
    - jsonPath: .status.since
      name: Age
      type: date
    - jsonPath: .status.culprit.object.kind
      name: Culprit-Kind
      priority: 1
      type: string
    - jsonPath: .status.culprit.object.name
      name: Culprit
      priority: 1
      type: string
    - jsonPath: .status.affected.count
      name: Affected
      priority: 1
      type: integer
    - jsonPath: .status.resolution
      name: Resolution
      priority: 1
      type: string
    - jsonPath: .status.remedies[*].command
      name: Remedy
      priority: 1
      type: string
    - jsonPath: .status.causedBy.subject.name
      name: Caused-By
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Diagnosis says why one subject is stuck, for one root cause.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: DiagnosisSpec is the identity of a Diagnosis.
            properties:
              reason:
                description: Reason is the root cause.
                maxLength: 63
                type: string
              subject:
                description: Subject is the stuck thing, as a person manages it.
                properties:
                  apiVersion:
                    maxLength: 317
                    type: string
                  kind:
                    maxLength: 63
                    type: string
                  name:
                    maxLength: 253
                    type: string
                  namespace:
                    maxLength: 63
                    type: string
                required:
                - apiVersion
                - kind
                - name
                type: object
            required:
            - reason
            - subject
            type: object
            x-kubernetes-validations:
            - message: spec is immutable
              rule: self == oldSelf
          status:
            description: Status is not a subresource, so one write creates a whole
              Diagnosis.
            properties:
              affected:
                description: Affected counts the pods that this cause holds up.
                properties:
                  count:
                    description: Count is the number of pods held up, those not yet
                      created included.
                    format: int32
                    type: integer
                  of:
                    description: Of is the number of pods that the subject has or
                      wants.
                    format: int32
                    type: integer
                  pods:
                    description: Pods is a sorted sample.
                    items:
                      maxLength: 253
                      type: string
                    maxItems: 5
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - count
                - of
                type: object
              announced:
                description: Announced records the Events sent in this episode.
                properties:
                  at:
                    description: At is when the last Warning was sent.
                    format: date-time
                    type: string
                  causes:
                    description: Causes are the last few values of the cause label
                      that were announced, separated by commas.
                    maxLength: 128
                    type: string
                  resolved:
                    description: Resolved is true once the Resolved Event has been
                      sent.
                    type: boolean
                  severity:
                    description: Severity is the highest severity announced.
                    enum:
                    - Info
                    - Warning
                    - Critical
                    type: string
                  warnings:
                    description: Warnings is the number of Warning Events sent.
                    format: int32
                    type: integer
                required:
                - at
                - severity
                - warnings
                type: object
              causedBy:
                description: CausedBy is the root of the chain, where another stuck
                  thing explains this one.
                properties:
                  reason:
                    description: Reason is the root's.
                    maxLength: 63
                    type: string
                  subject:
                    description: Subject is the root or, if that is another tenant's,
                      the Service through which it is reached.
                    properties:
                      apiVersion:
                        maxLength: 317
                        type: string
                      kind:
                        maxLength: 63
                        type: string
                      name:
                        maxLength: 253
                        type: string
                      namespace:
                        maxLength: 63
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                required:
                - reason
                - subject
                type: object
              changes:
                description: Changes compare the stuck revision with the last one
                  that worked.
                items:
                  description: Change is one field that differs between two revisions.
                    A value that may be secret is withheld.
                  properties:
                    field:
                      maxLength: 256
                      type: string
                    from:
                      maxLength: 256
                      type: string
                    to:
                      maxLength: 256
                      type: string
                  required:
                  - field
                  type: object
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
              culprit:
                description: Culprit is the object to blame.
                properties:
                  field:
                    description: Field is the path of the field at fault. Lists with
                      named items are indexed by name.
                    maxLength: 256
                    type: string
                  object:
                    description: Ref names an object, which need not exist.
                    properties:
                      apiVersion:
                        maxLength: 317
                        type: string
                      kind:
                        maxLength: 63
                        type: string
                      name:
                        maxLength: 253
                        type: string
                      namespace:
                        maxLength: 63
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                required:
                - object
                type: object
              evidence:
                description: Evidence leads from symptom to cause, in that order.
                items:
                  description: Fact is one statement about one object.
                  properties:
                    message:
                      maxLength: 512
                      type: string
                    object:
                      description: Ref names an object, which need not exist.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                  required:
                  - message
                  - object
                  type: object
                maxItems: 10
                type: array
                x-kubernetes-list-type: atomic
              impact:
                description: Impact is what suffers downstream.
                items:
                  description: Fact is one statement about one object.
                  properties:
                    message:
                      maxLength: 512
                      type: string
                    object:
                      description: Ref names an object, which need not exist.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                  required:
                  - message
                  - object
                  type: object
                maxItems: 5
                type: array
                x-kubernetes-list-type: atomic
              remedies:
                description: Remedies are ordered best first.
                items:
                  description: Remedy is one way out.
                  properties:
                    command:
                      description: Command works as printed in a POSIX shell. It is
                        absent where no command is safe.
                      maxLength: 1536
                      type: string
                    description:
                      description: Description says what the remedy does and what
                        it costs.
                      maxLength: 512
                      type: string
                  required:
                  - description
                  type: object
                maxItems: 4
                type: array
                x-kubernetes-list-type: atomic
              resolution:
                description: Resolution is how the episode ended.
                enum:
                - Recovered
                - Superseded
                - SubjectDeleted
                - Ignored
                type: string
              resolvedAt:
                description: ResolvedAt is when the episode ended.
                format: date-time
                type: string
              settleSeconds:
                description: |-
                  SettleSeconds is how much longer than the grace period the subject must work before this resolves.
                  It is set for a fault that has returned, and grows each time that it does.
                format: int32
                type: integer
              severity:
                description: |-
                  Severity is Critical when nothing of the subject serves, Warning when it is degraded or blocked,
                  and Info when it waits on purpose.
                enum:
                - Info
                - Warning
                - Critical
                type: string
              since:
                description: Since is when this episode began. It is fixed while the
                  episode lasts.
                format: date-time
                type: string
              state:
                description: State is Active or Resolved.
                enum:
                - Active
                - Resolved
                type: string
              subject:
                description: Subject is spec.subject as Kind/name, because a printer
                  column cannot join two fields.
                maxLength: 317
                type: string
              subjectUID:
                description: SubjectUID tells the subject from a later object of the
                  same name.
                maxLength: 128
                type: string
              summary:
                description: Summary is one sentence, cause first.
                maxLength: 256
                type: string
              symptoms:
                description: Symptoms are all that hold, downstream ones included.
                items:
                  description: 'Symptom is something a person would notice. The set
                    is open: later releases add to it.'
                  maxLength: 63
                  type: string
                maxItems: 16
                type: array
                x-kubernetes-list-type: atomic
            required:
            - severity
            - since
            - state
            - summary
            type: object
            x-kubernetes-map-type: atomic
        required:
        - spec
        - status
        type: object
    selectableFields:
    - jsonPath: .spec.reason
    - jsonPath: .spec.subject.kind
    - jsonPath: .spec.subject.name
    - jsonPath: .status.state
    - jsonPath: .status.severity
    served: true
    storage: true
    subresources: {}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
  labels:
    app.kubernetes.io/name: whystuck
  name: incidents.whystuck.dev
spec:
  group: whystuck.dev
  names:
    kind: Incident
    listKind: IncidentList
    plural: incidents
    singular: incident
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.headline
      name: Root
      type: string
    - jsonPath: .status.severity
      name: Severity
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.subjects.count
      name: Subjects
      type: integer
    - jsonPath: .spec.startedAt
      name: Started
      type: date
    - jsonPath: .status.endedAt
      name: Ended
      type: date
    - jsonPath: .status.resolution
      name: Resolution
      priority: 1
      type: string
    - jsonPath: .status.root.summary
      name: Summary
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          Incident is one outage: one cause, from its start to its end. It holds the pages that are still owed, and what a
          post-mortem needs. It is never reused.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            description: IncidentSpec is the identity of an Incident.
            properties:
              cause:
                description: Cause is the value of the cause label on its Diagnoses.
                maxLength: 63
                type: string
              startedAt:
                description: StartedAt is when the first subject became stuck.
                format: date-time
                type: string
            required:
            - cause
            - startedAt
            type: object
            x-kubernetes-validations:
            - message: spec is immutable
              rule: self == oldSelf
          status:
            description: Status is not a subresource, so one write creates a whole
              Incident.
            properties:
              audiences:
                description: Audiences has one for each set of copied labels among
                  the subjects.
                items:
                  description: Audience is the part of an outage that one set of copied
                    labels is paged about.
                  properties:
                    alerts:
                      description: Alerts has one for each severity that its subjects
                        have reached, the worst last.
                      items:
                        description: Alert is the identity of a page. It does not
                          change, since other labels would make another alert.
                        properties:
                          inherited:
                            description: Inherited is set for one that a release without
                              Incidents has sent. It keeps the labels that it was
                              sent with.
                            type: boolean
                          reason:
                            description: 'Reason is a root cause. The set is open:
                              later releases add to it. docs/reasons.md describes
                              each.'
                            maxLength: 63
                            type: string
                          root:
                            description: Root and Reason are the headline.
                            properties:
                              apiVersion:
                                maxLength: 317
                                type: string
                              kind:
                                maxLength: 63
                                type: string
                              name:
                                maxLength: 253
                                type: string
                              namespace:
                                maxLength: 63
                                type: string
                            required:
                            - apiVersion
                            - kind
                            - name
                            type: object
                          severity:
                            description: Severity is how much of the subject is lost.
                            enum:
                            - Info
                            - Warning
                            - Critical
                            type: string
                          since:
                            description: Since is when the trouble began.
                            format: date-time
                            type: string
                        required:
                        - reason
                        - root
                        - severity
                        - since
                        type: object
                      maxItems: 2
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: atomic
                    deliveries:
                      description: Deliveries has one for each receiver that was configured
                        while it lasted.
                      items:
                        description: Delivery is what one receiver has taken.
                        properties:
                          at:
                            description: At is when it last took something new.
                            format: date-time
                            type: string
                          ended:
                            description: Ended is true once it has been told of the
                              end.
                            type: boolean
                          late:
                            description: Late is true if the outage was over when
                              it first heard of that severity.
                            type: boolean
                          receiver:
                            description: 'Receiver is a way of paging. The set is
                              open: later releases may add to it.'
                            maxLength: 63
                            type: string
                          severity:
                            description: Severity is absent until it has been told
                              of the outage.
                            enum:
                            - Info
                            - Warning
                            - Critical
                            type: string
                        required:
                        - receiver
                        type: object
                      maxItems: 8
                      type: array
                      x-kubernetes-list-type: atomic
                    ending:
                      description: Ending is set while none of its subjects is stuck
                        for this cause.
                      properties:
                        at:
                          format: date-time
                          type: string
                        resolution:
                          description: Resolution is how an episode ended.
                          enum:
                          - Recovered
                          - Superseded
                          - SubjectDeleted
                          - Ignored
                          type: string
                        subject:
                          description: Subject is the last that was stuck.
                          properties:
                            apiVersion:
                              maxLength: 317
                              type: string
                            kind:
                              maxLength: 63
                              type: string
                            name:
                              maxLength: 253
                              type: string
                            namespace:
                              maxLength: 63
                              type: string
                          required:
                          - apiVersion
                          - kind
                          - name
                          type: object
                        successor:
                          description: Successor is what that subject is stuck on
                            instead, if that is known.
                          maxLength: 512
                          type: string
                      required:
                      - at
                      - resolution
                      - subject
                      type: object
                    labels:
                      additionalProperties:
                        type: string
                      description: Labels are those of --copy-labels.
                      type: object
                    logLine:
                      maxLength: 512
                      type: string
                    remedy:
                      description: Remedy is one way out.
                      properties:
                        command:
                          description: Command works as printed in a POSIX shell.
                            It is absent where no command is safe.
                          maxLength: 1536
                          type: string
                        description:
                          description: Description says what the remedy does and what
                            it costs.
                          maxLength: 512
                          type: string
                      required:
                      - description
                      type: object
                    subjects:
                      description: Subjects are its own.
                      properties:
                        count:
                          format: int32
                          type: integer
                        namespaces:
                          description: Namespaces are the first that they are in.
                          items:
                            maxLength: 63
                            type: string
                          maxItems: 200
                          type: array
                          x-kubernetes-list-type: atomic
                        sample:
                          description: Sample has the first of them.
                          items:
                            description: Ref names an object, which need not exist.
                            properties:
                              apiVersion:
                                maxLength: 317
                                type: string
                              kind:
                                maxLength: 63
                                type: string
                              name:
                                maxLength: 253
                                type: string
                              namespace:
                                maxLength: 63
                                type: string
                            required:
                            - apiVersion
                            - kind
                            - name
                            type: object
                          maxItems: 10
                          type: array
                          x-kubernetes-list-type: atomic
                      required:
                      - count
                      type: object
                    summary:
                      description: Summary, LogLine and Remedy are from its own Diagnosis
                        that is nearest to the cause.
                      maxLength: 256
                      type: string
                  required:
                  - alerts
                  - subjects
                  - summary
                  type: object
                maxItems: 100
                type: array
                x-kubernetes-list-type: atomic
              endedAt:
                description: EndedAt is when the last subject ceased to be stuck for
                  this cause.
                format: date-time
                type: string
              headline:
                description: Headline names the root and its reason in one line.
                maxLength: 512
                type: string
              resolution:
                description: Resolution is how that subject's episode ended.
                enum:
                - Recovered
                - Superseded
                - SubjectDeleted
                - Ignored
                type: string
              root:
                description: Root is the cause, as it was last explained.
                properties:
                  changes:
                    items:
                      description: Change is one field that differs between two revisions.
                        A value that may be secret is withheld.
                      properties:
                        field:
                          maxLength: 256
                          type: string
                        from:
                          maxLength: 256
                          type: string
                        to:
                          maxLength: 256
                          type: string
                      required:
                      - field
                      type: object
                    maxItems: 10
                    type: array
                    x-kubernetes-list-type: atomic
                  culprit:
                    description: Culprit is the object that a person can change to
                      end the fault.
                    properties:
                      field:
                        description: Field is the path of the field at fault. Lists
                          with named items are indexed by name.
                        maxLength: 256
                        type: string
                      object:
                        description: Ref names an object, which need not exist.
                        properties:
                          apiVersion:
                            maxLength: 317
                            type: string
                          kind:
                            maxLength: 63
                            type: string
                          name:
                            maxLength: 253
                            type: string
                          namespace:
                            maxLength: 63
                            type: string
                        required:
                        - apiVersion
                        - kind
                        - name
                        type: object
                    required:
                    - object
                    type: object
                  evidence:
                    items:
                      description: Fact is one statement about one object.
                      properties:
                        message:
                          maxLength: 512
                          type: string
                        object:
                          description: Ref names an object, which need not exist.
                          properties:
                            apiVersion:
                              maxLength: 317
                              type: string
                            kind:
                              maxLength: 63
                              type: string
                            name:
                              maxLength: 253
                              type: string
                            namespace:
                              maxLength: 63
                              type: string
                          required:
                          - apiVersion
                          - kind
                          - name
                          type: object
                      required:
                      - message
                      - object
                      type: object
                    maxItems: 10
                    type: array
                    x-kubernetes-list-type: atomic
                  reason:
                    description: 'Reason is a root cause. The set is open: later releases
                      add to it. docs/reasons.md describes each.'
                    maxLength: 63
                    type: string
                  remedies:
                    items:
                      description: Remedy is one way out.
                      properties:
                        command:
                          description: Command works as printed in a POSIX shell.
                            It is absent where no command is safe.
                          maxLength: 1536
                          type: string
                        description:
                          description: Description says what the remedy does and what
                            it costs.
                          maxLength: 512
                          type: string
                      required:
                      - description
                      type: object
                    maxItems: 4
                    type: array
                    x-kubernetes-list-type: atomic
                  subject:
                    description: Ref names an object, which need not exist.
                    properties:
                      apiVersion:
                        maxLength: 317
                        type: string
                      kind:
                        maxLength: 63
                        type: string
                      name:
                        maxLength: 253
                        type: string
                      namespace:
                        maxLength: 63
                        type: string
                    required:
                    - apiVersion
                    - kind
                    - name
                    type: object
                  summary:
                    maxLength: 256
                    type: string
                required:
                - reason
                - subject
                - summary
                type: object
              severity:
                description: Severity is the worst that it reached.
                enum:
                - Info
                - Warning
                - Critical
                type: string
              state:
                description: State is Active or Resolved.
                enum:
                - Active
                - Resolved
                type: string
              subjects:
                description: Subjects are all that it has held up.
                properties:
                  count:
                    format: int32
                    type: integer
                  namespaces:
                    description: Namespaces are the first that they are in.
                    items:
                      maxLength: 63
                      type: string
                    maxItems: 200
                    type: array
                    x-kubernetes-list-type: atomic
                  sample:
                    description: Sample has the first of them.
                    items:
                      description: Ref names an object, which need not exist.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                    maxItems: 10
                    type: array
                    x-kubernetes-list-type: atomic
                required:
                - count
                type: object
              timeline:
                description: Timeline is in the order of time, and has the first 30
                  entries of each type.
                items:
                  description: TimelineEntry is one thing that happened.
                  properties:
                    at:
                      format: date-time
                      type: string
                    message:
                      maxLength: 512
                      type: string
                    object:
                      description: Object is absent for a page.
                      properties:
                        apiVersion:
                          maxLength: 317
                          type: string
                        kind:
                          maxLength: 63
                          type: string
                        name:
                          maxLength: 253
                          type: string
                        namespace:
                          maxLength: 63
                          type: string
                      required:
                      - apiVersion
                      - kind
                      - name
                      type: object
                    type:
                      description: 'EntryType is a kind of TimelineEntry. The set
                        is open: later releases may add to it.'
                      maxLength: 63
                      type: string
                  required:
                  - at
                  - message
                  - type
                  type: object
                maxItems: 120
                type: array
                x-kubernetes-list-type: atomic
            required:
            - headline
            - root
            - severity
            - state
            - subjects
            type: object
            x-kubernetes-map-type: atomic
        required:
        - spec
        - status
        type: object
    selectableFields:
    - jsonPath: .status.state
    - jsonPath: .status.severity
    served: true
    storage: true
    subresources: {}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
  namespace: whystuck-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
  namespace: whystuck-system
rules:
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - whystuck
  resources:
  - leases
  verbs:
  - get
  - update
- apiGroups:
  - whystuck.dev
  resources:
  - incidents
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
rules:
- apiGroups:
  - ""
  resources:
  - events
  - limitranges
  - namespaces
  - nodes
  - persistentvolumeclaims
  - persistentvolumes
  - pods
  - replicationcontrollers
  - resourcequotas
  - serviceaccounts
  - services
  verbs:
  - list
  - watch
- apiGroups:
  - ""
  resources:
  - pods/log
  verbs:
  - get
- apiGroups:
  - acme.cert-manager.io
  resources:
  - challenges
  - orders
  verbs:
  - list
  - watch
- apiGroups:
  - admissionregistration.k8s.io
  resources:
  - mutatingwebhookconfigurations
  - validatingwebhookconfigurations
  verbs:
  - list
  - watch
- apiGroups:
  - apiextensions.k8s.io
  resources:
  - customresourcedefinitions
  verbs:
  - list
  - watch
- apiGroups:
  - apiregistration.k8s.io
  resources:
  - apiservices
  verbs:
  - list
  - watch
- apiGroups:
  - apps
  resources:
  - controllerrevisions
  - daemonsets
  - deployments
  - replicasets
  - statefulsets
  verbs:
  - list
  - watch
- apiGroups:
  - argoproj.io
  resources:
  - applications
  - rollouts
  verbs:
  - list
  - watch
- apiGroups:
  - autoscaling
  resources:
  - horizontalpodautoscalers
  verbs:
  - list
  - watch
- apiGroups:
  - batch
  resources:
  - cronjobs
  - jobs
  verbs:
  - list
  - watch
- apiGroups:
  - bitnami.com
  resources:
  - sealedsecrets
  verbs:
  - list
  - watch
- apiGroups:
  - cert-manager.io
  resources:
  - certificaterequests
  - certificates
  - clusterissuers
  - issuers
  verbs:
  - list
  - watch
- apiGroups:
  - cluster.karmada.io
  - postgresql.cnpg.io
  resources:
  - clusters
  verbs:
  - list
  - watch
- apiGroups:
  - cluster.x-k8s.io
  resources:
  - clusters
  - machinedeployments
  - machinepools
  - machines
  - machinesets
  verbs:
  - list
  - watch
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - list
  - watch
- apiGroups:
  - core.kubefed.io
  - core.kubefed.k8s.io
  resources:
  - federatedtypeconfigs
  - kubefedclusters
  verbs:
  - list
  - watch
- apiGroups:
  - discovery.k8s.io
  resources:
  - endpointslices
  verbs:
  - list
  - watch
- apiGroups:
  - events.k8s.io
  resources:
  - events
  verbs:
  - create
- apiGroups:
  - external-secrets.io
  resources:
  - clusterexternalsecrets
  - clustersecretstores
  - externalsecrets
  - secretstores
  verbs:
  - list
  - watch
- apiGroups:
  - gateway.networking.k8s.io
  resources:
  - gatewayclasses
  - gateways
  - grpcroutes
  - httproutes
  - referencegrants
  - tcproutes
  - tlsroutes
  - udproutes
  verbs:
  - list
  - watch
- apiGroups:
  - helm.toolkit.fluxcd.io
  resources:
  - helmreleases
  verbs:
  - list
  - watch
- apiGroups:
  - kafka.strimzi.io
  resources:
  - kafkabridges
  - kafkaconnectors
  - kafkaconnects
  - kafkamirrormaker2s
  - kafkas
  - kafkatopics
  - kafkausers
  verbs:
  - list
  - watch
- apiGroups:
  - karpenter.sh
  resources:
  - nodeclaims
  - nodepools
  verbs:
  - list
  - watch
- apiGroups:
  - keda.sh
  resources:
  - scaledjobs
  - scaledobjects
  verbs:
  - list
  - watch
- apiGroups:
  - kustomize.toolkit.fluxcd.io
  resources:
  - kustomizations
  verbs:
  - list
  - watch
- apiGroups:
  - networking.k8s.io
  resources:
  - ingressclasses
  - ingresses
  - networkpolicies
  verbs:
  - list
  - watch
- apiGroups:
  - node.k8s.io
  resources:
  - runtimeclasses
  verbs:
  - list
  - watch
- apiGroups:
  - pkg.crossplane.io
  resources:
  - configurations
  - functions
  - providers
  verbs:
  - list
  - watch
- apiGroups:
  - policy
  resources:
  - poddisruptionbudgets
  verbs:
  - list
  - watch
- apiGroups:
  - resource.k8s.io
  resources:
  - deviceclasses
  - resourceclaims
  - resourceclaimtemplates
  - resourceslices
  verbs:
  - list
  - watch
- apiGroups:
  - scheduling.k8s.io
  resources:
  - priorityclasses
  verbs:
  - list
  - watch
- apiGroups:
  - serving.knative.dev
  resources:
  - configurations
  - revisions
  - routes
  - services
  verbs:
  - list
  - watch
- apiGroups:
  - serving.kserve.io
  resources:
  - inferenceservices
  verbs:
  - list
  - watch
- apiGroups:
  - source.toolkit.fluxcd.io
  resources:
  - buckets
  - gitrepositories
  - helmcharts
  - helmrepositories
  - ocirepositories
  verbs:
  - list
  - watch
- apiGroups:
  - storage.k8s.io
  resources:
  - csidrivers
  - csinodes
  - storageclasses
  - volumeattachments
  verbs:
  - list
  - watch
- apiGroups:
  - types.kubefed.io
  - types.kubefed.k8s.io
  resources:
  - federatedclusterroles
  - federatedconfigmaps
  - federateddeployments
  - federatedingresses
  - federatedjobs
  - federatednamespaces
  - federatedreplicasets
  - federatedserviceaccounts
  - federatedservices
  verbs:
  - list
  - watch
- apiGroups:
  - velero.io
  resources:
  - backups
  - backupstoragelocations
  - restores
  - schedules
  verbs:
  - list
  - watch
- apiGroups:
  - whystuck.dev
  resources:
  - diagnoses
  verbs:
  - create
  - delete
  - get
  - list
  - update
  - watch
- apiGroups:
  - work.karmada.io
  resources:
  - clusterresourcebindings
  - resourcebindings
  verbs:
  - list
  - watch
---
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      whystuck.dev/aggregate-to-controller: "true"
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck-custom
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: whystuck
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: whystuck-viewer
rules:
- apiGroups:
  - whystuck.dev
  resources:
  - diagnoses
  - incidents
  verbs:
  - get
  - list
  - watch
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
  namespace: whystuck-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: whystuck
subjects:
- kind: ServiceAccount
  name: whystuck
  namespace: whystuck-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: whystuck
subjects:
- kind: ServiceAccount
  name: whystuck
  namespace: whystuck-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck-custom
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: whystuck-custom
subjects:
- kind: ServiceAccount
  name: whystuck
  namespace: whystuck-system
---
apiVersion: v1
kind: Service
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck-metrics
  namespace: whystuck-system
spec:
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
  publishNotReadyAddresses: true
  selector:
    app.kubernetes.io/name: whystuck
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/name: whystuck
  name: whystuck
  namespace: whystuck-system
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: whystuck
  template:
    metadata:
      labels:
        app.kubernetes.io/name: whystuck
    spec:
      containers:
      - args:
        - controller
        - --leader-elect
        - --metrics-bind-address=:8080
        - --health-probe-bind-address=:8081
        env:
        - name: WHYSTUCK_MEMORY_LIMIT
          valueFrom:
            resourceFieldRef:
              resource: limits.memory
        image: whystuck:dev
        imagePullPolicy: IfNotPresent
        livenessProbe:
          httpGet:
            path: /healthz
            port: probes
          periodSeconds: 20
          timeoutSeconds: 5
        name: controller
        ports:
        - containerPort: 8080
          name: metrics
        - containerPort: 8081
          name: probes
        readinessProbe:
          httpGet:
            path: /readyz
            port: probes
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            memory: 256Mi
          requests:
            cpu: 50m
            memory: 128Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        startupProbe:
          failureThreshold: 150
          httpGet:
            path: /healthz
            port: probes
          periodSeconds: 2
        terminationMessagePolicy: FallbackToLogsOnError
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: whystuck
      topologySpreadConstraints:
      - labelSelector:
          matchLabels:
            app.kubernetes.io/name: whystuck
        maxSkew: 1
        topologyKey: kubernetes.io/hostname
        whenUnsatisfiable: ScheduleAnyway
