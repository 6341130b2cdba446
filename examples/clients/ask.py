"""Sends one request to Clew and prints its result: python3 ask.py FILE. Needs confluent-kafka."""

import os
import sys
import time
import uuid

from confluent_kafka import Consumer, Producer, TopicPartition

servers = {"bootstrap.servers": os.environ["KAFKA_BOOTSTRAP_SERVERS"]}
correlation = ("kafka_correlationId", uuid.uuid4().bytes)

# Note where the results end before asking, so that the answer cannot be missed.
consumer = Consumer({**servers, "group.id": "unused", "enable.auto.commit": False})
topic = consumer.list_topics("puzzle-results", timeout=10).topics["puzzle-results"]
partitions = [TopicPartition("puzzle-results", number) for number in topic.partitions]
for partition in partitions:
    partition.offset = consumer.get_watermark_offsets(partition, timeout=10)[1]
consumer.assign(partitions)

producer = Producer(servers)
with open(sys.argv[1], "rb") as request:
    producer.produce("puzzle-requests", request.read(), headers=[correlation])
producer.flush(10)

deadline = time.monotonic() + 90
while time.monotonic() < deadline:
    result = consumer.poll(1)
    if result is not None and correlation in (result.headers() or []):
        print(result.value().decode())
        sys.exit()
sys.exit("No result came.")
