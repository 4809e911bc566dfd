---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.23.0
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
