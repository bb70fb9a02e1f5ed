name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pages: read

jobs:
  test:
    # Package names change between releases of Ubuntu.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # With micromamba on PATH, scripts/tools.sh installs the versions of Rust and Trunk that it pins.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/oraksil
            ~/.cargo/registry
            target
          key: ubuntu-24.04-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      - name: Install WebKit's driver and Korean fonts
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb xauth fonts-nanum
      - name: Let WebKit start its sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - id: pages
        if: github.event_name == 'push'
        uses: actions/configure-pages@v5
      - run: scripts/test
        env:
          ORAKSIL_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
