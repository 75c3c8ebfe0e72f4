id: PTO-AVS-BLOCK-MGATHER-SIGNED-001
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given: {a0: 0xffffffff80000441, tiles: {T#1: S32 | -8 8}}
run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
cases:
- name: S32, the greatest indices, of U8
  given: {memory: {0x43e: a52c4ea5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffe}}
  expect: {tiles: {U#1: U8 pad=0 | 78 44}}
- name: S32, the least indices, of U8
  given: {a0: 0x8000043f, memory: {0x43f: a50d1fa5}, tiles: {T#1: S32 | 0x80000001 0x80000002}}
  expect: {tiles: {U#1: U8 pad=0 | 13 31}}
- name: S32, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a59ba5, 0x417: a507a5}}
  expect: {tiles: {U#1: U8 pad=0 | 155 7}}
- name: S32, the greatest indices, of FP16
  given: {memory: {0x43c: a5a52479017ca5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffd}}
  run: &run1 BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=0 | snan 42112}}
- name: S32, the least indices, of FP16
  given: {a0: 0x8000043f, memory: {0x43e: a5a5017c46e0a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000003}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -547}}
- name: S32, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a531b4a5a5}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -0.262}}
- name: S32, the greatest indices, of FP32
  given: {memory: {0x438: a5a5a5a551b1ee41 0100807fa5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffb}}
  run: &run2 BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x41eeb151}}
- name: S32, the least indices, of FP32
  given: {a0: 0x8000043f, memory: {0x43c: a5a5a5a50100807f 0e929e66a5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000005}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x669e920e}}
- name: S32, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5d3646b49 a5a5a5a5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x496b64d3}}
- name: S32, the greatest indices, of U64
  given: {memory: {0x430: a5a5a5a5a5a5a5a5 f6814eddefc8d498 e163ef260c0ef314 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffff7}}
  run: &run3 BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0x14f30e0c26ef63e1 0x98d4c8efdd4e81f6}}
- name: S32, the least indices, of U64
  given: {a0: 0x8000043f, memory: {0x438: a5a5a5a5a5a5a5a5 72fa39aea20da910 309560f49c868508 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000009}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x10a90da2ae39fa72 0x0885869cf4609530}}
- name: S32, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 f8ee59cfc2cc707c a5a5a5a5a5a5a5a5 eeb89bba4f7a6767 a5a5a5a5a5a5a5a5}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x7c70ccc2cf59eef8 0x67677a4fba9bb8ee}}
