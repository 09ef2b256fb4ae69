name: Each volume source has its own needs
steps:
  - action: create
    manager: me
    object:
      <<: &pod { apiVersion: v1, kind: Pod, metadata: { name: a } }
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, emptyDir: { sizeLimit: '-1' } }]
    expect: { code: 422, invalid: ['spec.volumes[0].emptyDir.sizeLimit'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, emptyDir: {}, hostPath: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].hostPath'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, hostPath: { path: /a/../b, type: x } }]
    expect: { code: 422, invalid: ['spec.volumes[0].hostPath.path', 'spec.volumes[0].hostPath.type'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, hostPath: { type: x } }]
    expect: { code: 422, invalid: ['spec.volumes[0].hostPath.path'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, gitRepo: { repository: r, directory: /a } }]
    expect: { code: 422, invalid: ['spec.volumes[0].gitRepo.directory'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, gcePersistentDisk: { partition: 300 } }]
    expect:
      {
        code: 422,
        invalid: ['spec.volumes[0].persistentDisk.pdName', 'spec.volumes[0].persistentDisk.partition'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, awsElasticBlockStore: { partition: -1 } }]
    expect:
      {
        code: 422,
        invalid:
          ['spec.volumes[0].awsElasticBlockStore.volumeID', 'spec.volumes[0].awsElasticBlockStore.partition'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, nfs: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].nfs.server', 'spec.volumes[0].nfs.path'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, iscsi: { lun: 300, chapAuthSession: true } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].iscsi.targetPortal',
            'spec.volumes[0].iscsi.iqn',
            'spec.volumes[0].iscsi.lun',
            'spec.volumes[0].iscsi.secretRef',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              iscsi:
                {
                  targetPortal: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx,
                  iqn: iqn.bad,
                  initiatorName: x,
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid: ['spec.volumes[0].iscsi.iqn', 'spec.volumes[0].iscsi.initiatorname', 'spec.volumes[0].name'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, glusterfs: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].glusterfs.endpoints', 'spec.volumes[0].glusterfs.path'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, flocker: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].flocker'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, flocker: { datasetName: a/b, datasetUUID: u } }]
    expect: { code: 422, invalid: ['spec.volumes[0].flocker', 'spec.volumes[0].flocker.datasetName'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, rbd: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].rbd.monitors', 'spec.volumes[0].rbd.image'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, cinder: { secretRef: {} } }]
    expect:
      { code: 422, invalid: ['spec.volumes[0].cinder.volumeID', 'spec.volumes[0].cinder.secretRef.name'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, cephfs: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].cephfs.monitors'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, quobyte: { registry: a } }]
    expect: { code: 422, invalid: ['spec.volumes[0].quobyte.registry', 'spec.volumes[0].quobyte.volume'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, fc: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].fc.targetWWNs'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, fc: { targetWWNs: [a], wwids: [b] } }]
    expect: { code: 422, invalid: ['spec.volumes[0].fc.targetWWNs', 'spec.volumes[0].fc.lun'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, flexVolume: { options: { a.k8s.io/x: '1' } } }]
    expect:
      {
        code: 422,
        invalid: ['spec.volumes[0].flexVolume.driver', 'spec.volumes[0].flexVolume.options[a.k8s.io/x]'],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, azureFile: {} }]
    expect:
      { code: 422, invalid: ['spec.volumes[0].azureFile.secretName', 'spec.volumes[0].azureFile.shareName'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, azureDisk: { kind: Managed, cachingMode: x } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].azureDisk.diskName',
            'spec.volumes[0].azureDisk.diskURI',
            'spec.volumes[0].azureDisk.cachingMode',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, vsphereVolume: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].vsphereVolume.volumePath'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, photonPersistentDisk: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].photonPersistentDisk.pdID'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, portworxVolume: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].portworxVolume.volumeID'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, storageos: { volumeName: A, volumeNamespace: B, secretRef: {} } }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].storageos.volumeName',
            'spec.volumes[0].storageos.volumeNamespace',
            'spec.volumes[0].storageos.secretRef.name',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, scaleIO: {} }]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].scaleIO.gateway',
            'spec.volumes[0].scaleIO.system',
            'spec.volumes[0].scaleIO.volumeName',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, csi: { driver: A_, nodePublishSecretRef: {} } }]
    expect:
      { code: 422, invalid: ['spec.volumes[0].csi.driver', 'spec.volumes[0].csi.nodePublishSecretRef.name'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, csi: { driver: A.b, nodePublishSecretRef: { name: B } } }]
    expect: { code: 422, invalid: ['spec.volumes[0].csi.name'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: v, ephemeral: {} }]
    expect: { code: 422, invalid: ['spec.volumes[0].ephemeral.volumeClaimTemplate'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              ephemeral:
                {
                  volumeClaimTemplate:
                    {
                      metadata: { name: x, labels: { a: b c } },
                      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } },
                    },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].ephemeral.volumeClaimTemplate.metadata.labels',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.metadata.name',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              ephemeral:
                {
                  volumeClaimTemplate:
                    {
                      spec:
                        {
                          accessModes: [ReadWriteOncePod, ReadWriteOnce, x],
                          resources: { requests: { storage: '0' } },
                          volumeMode: x,
                          storageClassName: A,
                        },
                    },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.accessModes',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.resources[storage]',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.storageClassName',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.volumeMode',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              ephemeral:
                {
                  volumeClaimTemplate:
                    {
                      spec:
                        {
                          accessModes: [ReadWriteOnce],
                          resources: { requests: { storage: 1Gi } },
                          dataSource: { kind: X, name: a },
                          dataSourceRef: { apiGroup: A, kind: 'Y', name: '' },
                        },
                    },
                },
            },
          ]
    expect:
      {
        code: 422,
        invalid:
          [
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.dataSource',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.dataSourceRef.name',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec.dataSourceRef.apiGroup',
            'spec.volumes[0].ephemeral.volumeClaimTemplate.spec',
          ],
      }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes:
          [
            {
              name: v,
              ephemeral:
                {
                  volumeClaimTemplate:
                    {
                      spec:
                        {
                          accessModes: [ReadWriteOnce],
                          resources: { requests: { storage: 1Gi } },
                          dataSource: { kind: PersistentVolumeClaim, name: a },
                          dataSourceRef: { kind: PersistentVolumeClaim, name: a, namespace: 'n' },
                        },
                    },
                },
            },
          ]
    expect: { code: 422, invalid: ['spec.volumes[0].ephemeral.volumeClaimTemplate.spec'] }
  - action: create
    manager: me
    object:
      <<: *pod
      spec:
        containers: [{ name: c, image: i }]
        volumes: [{ name: A.b }, { name: a.b }, { name: d }, { name: d }]
    expect: { code: 422, invalid: ['spec.volumes[0].name', 'spec.volumes[1].name', 'spec.volumes[3].name'] }
