appId: app.goldduke.GoldDuke
copyright: Copyright © The GoldDuke developers
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

# Every package is bundled, so the asar holds built files and nothing else.
files:
  - out/{main,preload,renderer}/**
  - '!out/main/{cli,library}.js'
  - LICENSE
extraResources:
  - { from: docs/credits.md, to: licences/credits.md }
  - { from: node_modules/@fontsource-variable/fraunces/LICENSE, to: licences/fraunces.txt }
  - { from: node_modules/@fontsource-variable/inter/LICENSE, to: licences/inter.txt }
  - { from: node_modules/@fontsource/barlow-condensed/LICENSE, to: licences/barlow-condensed.txt }
  - { from: node_modules/@lucide/vue/LICENSE, to: licences/lucide.txt }
npmRebuild: false
# `electronLanguages` stays unset: without a system's locale, dates would be American.

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks the signature that Apple silicon needs even of an unsigned app.
  resetAdHocDarwinSignature: true

win:
  target: nsis
  icon: build/icons/icon.ico
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false

mac:
  target:
    - target: dmg
      arch: [x64, arm64]
  icon: build/icons/icon.icns
  category: public.app-category.card-games
  darkModeSupport: true

linux:
  target: [deb, AppImage, tar.gz]
  icon: build/icons
  executableName: goldduke
  syncDesktopName: true
  category: Game;CardGame
  synopsis: An offline card room with an exact coach
  maintainer: The GoldDuke developers
  desktop:
    entry:
      GenericName: Card game
      Keywords: cards;blackjack;twenty-one;
appImage:
  # The default turns the sandbox off everywhere, even where it would work.
  executableArgs: []
deb:
  packageCategory: games
