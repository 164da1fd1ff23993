kind: vocabulary
id: vocabulary-on-topic
onTopic: [queues.yaml, queues.yml]
