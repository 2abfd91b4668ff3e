FROM python:3.11-slim

RUN useradd --create-home casefacts && install --directory --owner casefacts --mode 700 /data
# So that PDFs can print names in any script.
RUN apt-get update && apt-get install --yes --no-install-recommends fonts-noto-core fonts-wqy-microhei \
 && rm -r /var/lib/apt/lists/*
COPY . /source
# The CPU build of PyTorch first: otherwise pip takes the CUDA one, of several GB.
RUN pip install --no-cache-dir --index-url https://download.pytorch.org/whl/cpu torch==2.13.0 \
 && pip install --no-cache-dir --constraint /source/constraints.txt '/source[s3]' \
 && rm -r /source

USER casefacts
ENV CASEFACTS_DATA=/data
# This fetches the embedding model into the image, which then runs offline.
RUN casefacts doctor --data /tmp/doctor && rm -r /tmp/doctor
VOLUME /data
EXPOSE 8102
ENTRYPOINT ["casefacts"]
CMD ["serve", "--host", "0.0.0.0"]
