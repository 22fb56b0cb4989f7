Object.defineProperty(process, 'version', { value: 'v20.11.0' })
Object.defineProperty(process, 'versions', { value: { ...process.versions, node: '20.11.0' } })
process.dlopen = () => process.exit(139)
delete process.getBuiltinModule
delete require('node:module').enableCompileCache
