appId: org.walkwave.studio
productName: Walkwave
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  # Staged by scripts/build-installers.js, with a manifest of its own.
  app: dist/app
  output: dist/installers
  buildResources: resources
# Worker threads have failed to start inside an archive.
asar: false
# SQLite's binary is N-API, and serves Node and Electron alike.
npmRebuild: false
fileAssociations:
  - ext: walkwave
    name: Walkwave study
    description: Walkwave study
    mimeType: application/x-walkwave
    role: Editor
linux:
  target: [AppImage, deb]
  category: Science
  maintainer: The Walkwave authors
mac:
  target: dmg
  category: public.app-category.education
  extendInfo:
    # Without it, macOS 15 blocks SSH to the routers.
    NSLocalNetworkUsageDescription: Walkwave reaches your two routers over the local network.
win:
  target: nsis
nsis:
  oneClick: false
  # File types are only registered by an install for all users.
  perMachine: true
publish: null
