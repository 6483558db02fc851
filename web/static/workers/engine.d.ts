// The glue that wasm-bindgen writes for wasm/engine.

export function initSync(source: { module: WebAssembly.Module }): unknown;
export function respond(request: string): string;
