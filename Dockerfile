FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /out/hex . && mkdir /out/data

FROM scratch
# Only PostgreSQL over TLS needs the certificates.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/hex /hex
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# With no /tmp, SQLite keeps its temporary files in the working folder.
WORKDIR /data
VOLUME /data
ENV HEX_ADDR=:8080 HEX_DATA_DIR=/data
EXPOSE 8080
ENTRYPOINT ["/hex"]
