# One match a pod. Agones gives each a port on its node; the autoscaler sets the number of replicas.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: sidelong
spec:
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7440
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: server
              image: sidelong-server:0.2.0  # as you have pushed it to your registry
              args: [--agones, --http, "0.0.0.0:7441", --max-players, "64"]
              resources:
                requests: {cpu: 100m, memory: 64Mi}
                limits: {memory: 512Mi}
              securityContext:
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile: {type: RuntimeDefault}
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true}
          volumes:
            - {name: data, emptyDir: {}}
            # Pods take turns on a node's ports, so with keys of their own players would be warned of a change.
            - {name: key, secret: {secretName: sidelong-key}}
