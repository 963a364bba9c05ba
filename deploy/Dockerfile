# From the repository's root: docker build -f deploy/Dockerfile -t kinghall .
FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/kinghall && /opt/kinghall/bin/pip install --no-cache-dir '/source[cluster]'

FROM python:3.13-slim
COPY --from=build /opt/kinghall /opt/kinghall
# Any user may make a hall in a new volume, and no other can read its files.
RUN install -d -m 1777 /data
ENV PATH=/opt/kinghall/bin:$PATH
ENV KINGHALL_DATA=/data
USER 10001:10001
VOLUME /data
EXPOSE 8888
HEALTHCHECK --start-period=60s CMD ["python", "-m", "kinghall.hosting.health"]
ENTRYPOINT ["kinghall"]
CMD ["serve", "--log", "json"]
