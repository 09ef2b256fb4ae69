name: A claim that names no class gets the default
surroundings:
  - {
      apiVersion: storage.k8s.io/v1,
      kind: StorageClass,
      metadata: { name: disk, annotations: { storageclass.kubernetes.io/is-default-class: 'true' } },
      provisioner: example.com/disk,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
      }
    expect:
      code: 201
      stored: { spec: { storageClassName: disk } }
---
name: An empty name asks for no class
surroundings:
  - {
      apiVersion: storage.k8s.io/v1,
      kind: StorageClass,
      metadata: { name: disk, annotations: { storageclass.kubernetes.io/is-default-class: 'true' } },
      provisioner: example.com/disk,
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: v1,
        kind: PersistentVolumeClaim,
        metadata: { name: data },
        spec:
          { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, storageClassName: '' },
      }
    expect:
      code: 201
      stored: { spec: { storageClassName: '' } }
---
name: An Ingress that names no class gets the default
surroundings:
  - {
      apiVersion: networking.k8s.io/v1,
      kind: IngressClass,
      metadata: { name: public, annotations: { ingressclass.kubernetes.io/is-default-class: 'true' } },
      spec: { controller: example.com/public },
    }
steps:
  - action: create
    manager: ci
    object:
      {
        apiVersion: networking.k8s.io/v1,
        kind: Ingress,
        metadata: { name: web },
        spec: { defaultBackend: { service: { name: web, port: { number: 80 } } } },
      }
    expect:
      code: 201
      stored: { spec: { ingressClassName: public } }
