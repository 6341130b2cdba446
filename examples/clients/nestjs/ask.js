// Sends one request to Clew with NestJS's Kafka client, and prints its result: node ask.js FILE
import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { ClientKafka } from '@nestjs/microservices';
import { lastValueFrom, timeout } from 'rxjs';

const client = new ClientKafka({
  client: { brokers: process.env.KAFKA_BOOTSTRAP_SERVERS.split(',') },
  consumer: { groupId: `ask-${randomUUID()}` },
  // The reader starts at the oldest reply, so that it cannot miss one that comes at once.
  subscribe: { fromBeginning: true },
});
// Nest listens on puzzle-requests.reply.
client.subscribeToResponseOf('puzzle-requests');
await client.connect();
try {
  const request = JSON.parse(readFileSync(process.argv[2], 'utf8'));
  const result = await lastValueFrom(client.send('puzzle-requests', request).pipe(timeout(90_000)));
  console.log(JSON.stringify(result));
} finally {
  await client.close();
}
