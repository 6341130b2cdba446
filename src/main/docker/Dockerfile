# From the top of the repository: docker build -f src/main/docker/Dockerfile -t clew:0.2.0 .

FROM maven:3.9.11-eclipse-temurin-25 AS build
WORKDIR /source
COPY . .
RUN mvn -B -ntp -q -Dquick -Dmaven.test.skip package \
  && mv target/dist/clew-* /opt/clew \
  && rm -r /opt/clew/lib/broker
# Baked in, so that a new replica builds nothing and writes nothing.
RUN CLEW_TABLE_DIR=/opt/clew/tables /opt/clew/bin/clew tables build \
  && chmod -R a+rX /opt/clew

FROM eclipse-temurin:25-jre-noble
COPY --from=build /opt/clew /opt/clew
# The JVM reads the container's limits: bin/clew gives the heap 70% of its memory, and
# CLEW_WORKERS defaults to its cores.
ENV PATH=/opt/clew/bin:$PATH \
    CLEW_TABLE_DIR=/opt/clew/tables \
    QUARKUS_HTTP_HOST=0.0.0.0
# A number, so that Kubernetes can tell that it is not root. Only /tmp need be writable.
USER 10001:10001
EXPOSE 8080
ENTRYPOINT ["clew"]
CMD ["serve"]
