name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Prepare Linux for Electron and its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0

      - name: Give Windows a screen larger than its 1024×768
        if: runner.os == 'Windows'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"

      - run: npm test
      - run: npm run test:packaged

      - name: Make the installers, signed if this is a release and the secrets are present
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ runner.os == 'Windows' && secrets.AZURE_CLIENT_SECRET || '' }}
          SIGNING_ENDPOINT: ${{ vars.SIGNING_ENDPOINT }}
          SIGNING_ACCOUNT: ${{ vars.SIGNING_ACCOUNT }}
          SIGNING_PROFILE: ${{ vars.SIGNING_PROFILE }}
          SIGNING_PUBLISHER: ${{ vars.SIGNING_PUBLISHER }}
        run: |
          # A missing secret arrives as an empty string, which electron-builder takes for a path.
          for name in CSC_LINK CSC_KEY_PASSWORD APPLE_ID APPLE_APP_SPECIFIC_PASSWORD APPLE_TEAM_ID \
            AZURE_CLIENT_SECRET; do
            if [ -z "${!name}" ] || [ "$GITHUB_REF_TYPE" != tag ]; then unset "$name"; fi
          done
          options=("-c.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY")
          if [ -n "$AZURE_CLIENT_SECRET" ]; then
            options+=(
              "-c.win.azureSignOptions.endpoint=${SIGNING_ENDPOINT:?}"
              "-c.win.azureSignOptions.codeSigningAccountName=${SIGNING_ACCOUNT:?}"
              "-c.win.azureSignOptions.certificateProfileName=${SIGNING_PROFILE:?}"
              "-c.win.azureSignOptions.publisherName=${SIGNING_PUBLISHER:?}"
            )
          fi
          npm run package -- "${options[@]}"

      - uses: actions/upload-artifact@v5
        with:
          name: installers-${{ runner.os }}
          if-no-files-found: error
          retention-days: 7
          path: |
            dist/*.exe
            dist/*.dmg
            dist/*.deb
            dist/*.AppImage
            dist/*.tar.gz

      - uses: actions/upload-artifact@v5
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          pattern: installers-*
          merge-multiple: true
      - run: sha256sum GoldDuke-* > SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" GoldDuke-* SHA256SUMS --verify-tag --generate-notes
