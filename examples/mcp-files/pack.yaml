# The MCP project's filesystem server. Install it beside this file first:
#   npm install --prefix examples/mcp-files --no-save @modelcontextprotocol/server-filesystem@2026.8.31
mcp:
  command: [node, /opt/node_modules/@modelcontextprotocol/server-filesystem/dist/index.js, /workspace]
  folders: {/opt/node_modules: node_modules}
exclude: {names: [read_file, read_media_file]}
