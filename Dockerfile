FROM python:3.11-slim-bookworm AS build
WORKDIR /source
COPY requirements.txt .
RUN python -m venv /opt/skillsplatform \
    && /opt/skillsplatform/bin/pip install --no-cache-dir -r requirements.txt
COPY . .
RUN /opt/skillsplatform/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home skills && install -d -o skills -m 700 /data
COPY --from=build /opt/skillsplatform /opt/skillsplatform
ENV PATH=/opt/skillsplatform/bin:$PATH SKILLS_DATA_DIR=/data
USER 10001
WORKDIR /home/skills
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/readyz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["skillsplatform"]
CMD ["serve", "--host", "0.0.0.0"]
