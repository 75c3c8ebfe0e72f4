id: PTO-AVS-BLOCK-MSCATTER-STAGE2-WIDTH-001
summary: "BSTART.MSCATTER: index types"
instruction: BSTART.MSCATTER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given: {a0: 0x43f, tiles: {T#1: FP16 | snan, U#1: S64 | -8 8}}
run: BSTART.MSCATTER U8; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
expect: {memory: {0x440: 017c}}
cases:
- name: S64, the greatest indices, of U8
  given: {a0: 0x8000000000000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 78 238, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
  expect: {memory: {0x43f: ee4e}}
- name: S64, the least indices, of U8
  given: {a0: 0x800000000000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 87 64, U#1: S64 | 0x8000000000000001 0x8000000000000002}}
  expect: {memory: {0x440: 5740}}
- name: S64, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 203 205}}
  expect: {memory: {0x408: cb, 0x418: cd}}
- name: S64, the greatest indices, of FP16
  given: {a0: 0x8000000000000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.621, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
  run: &run1 BSTART.MSCATTER FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43e: f838017c}}
- name: S64, the least indices, of FP16
  given: {a0: 0x800000000000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -5244, U#1: S64 | 0x8000000000000001 0x8000000000000003}}
  run: *run1
  expect: {memory: {0x440: 017c1fed}}
- name: S64, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -12896}}
  run: *run1
  expect: {memory: {0x408: 017c, 0x418: 4cf2}}
- name: S64, the greatest indices, of FP32
  given:
    a0: 0x8000000000000441
    memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: FP32 | snan 0x0b86894b
      U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb
  run: &run2 BSTART.MSCATTER FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x43c: 4b89860b0100807f}}
- name: S64, the least indices, of FP32
  given:
    a0: 0x800000000000043f
    memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: FP32 | snan 0xb48c0d74
      U#1: S64 | 0x8000000000000001 0x8000000000000005
  run: *run2
  expect: {memory: {0x440: 0100807f740d8cb4}}
- name: S64, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x93e9dc4c}}
  run: *run2
  expect: {memory: {0x408: 0100807f, 0x418: 4cdce993}}
- name: S64, the greatest indices, of U64
  given: {a0: 0x8000000000000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0xf1d5a68b499bd05f 0x07fc28bd3fec2876, U#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7}}
  run: &run3 BSTART.MSCATTER U64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x438: 7628ec3fbd28fc07 5fd09b498ba6d5f1}}
- name: S64, the least indices, of U64
  given: {a0: 0x800000000000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x77e98ee942793a18 0xf40ae4b6b83e7296, U#1: S64 | 0x8000000000000001 0x8000000000000009}}
  run: *run3
  expect: {memory: {0x440: 183a7942e98ee977 96723eb8b6e40af4}}
- name: S64, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0x23c73d2400d3c8e6 0x2c94d0a31c23b593}}
  run: *run3
  expect: {memory: {0x408: e6c8d300243dc723, 0x418: 93b5231ca3d0942c}}
- name: S32, the greatest indices, of U8
  given: {a0: 0xffffffff80000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 242 147, U#1: S32 | 0x7fffffff 0x7ffffffe}}
  expect: {memory: {0x43f: 93f2}}
- name: S32, the least indices, of U8
  given: {a0: 0x8000043f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 76 126, U#1: S32 | 0x80000001 0x80000002}}
  expect: {memory: {0x440: 4c7e}}
- name: S32, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 38 97, U#1: S32 | -8 8}}
  expect: {memory: {0x408: 26, 0x418: 61}}
- name: S32, the greatest indices, of FP16
  given: {a0: 0xffffffff80000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.02322, U#1: S32 | 0x7fffffff 0x7ffffffd}}
  run: *run1
  expect: {memory: {0x43e: f225017c}}
- name: S32, the least indices, of FP16
  given: {a0: 0x8000043f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 1.96875, U#1: S32 | 0x80000001 0x80000003}}
  run: *run1
  expect: {memory: {0x440: 017ce03f}}
- name: S32, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0.88, U#1: S32 | -8 8}}
  run: *run1
  expect: {memory: {0x408: 017c, 0x418: 0a3b}}
- name: S32, the greatest indices, of FP32
  given: {a0: 0xffffffff80000441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x131c9937, U#1: S32 | 0x7fffffff 0x7ffffffb}}
  run: *run2
  expect: {memory: {0x43c: 37991c130100807f}}
- name: S32, the least indices, of FP32
  given: {a0: 0x8000043f, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x5c1987d6, U#1: S32 | 0x80000001 0x80000005}}
  run: *run2
  expect: {memory: {0x440: 0100807fd687195c}}
- name: S32, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x8e1e1a89, U#1: S32 | -8 8}}
  run: *run2
  expect: {memory: {0x408: 0100807f, 0x418: 891a1e8e}}
- name: S32, the greatest indices, of U64
  given: {a0: 0xffffffff80000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x11ea681c5ec11963 0x89c8f05641532bcd, U#1: S32 | 0x7fffffff 0x7ffffff7}}
  run: *run3
  expect: {memory: {0x438: cd2b534156f0c889 6319c15e1c68ea11}}
- name: S32, the least indices, of U64
  given: {a0: 0x8000043f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x8a12c9fabc294f29 0xae91ff53a5d99223, U#1: S32 | 0x80000001 0x80000009}}
  run: *run3
  expect: {memory: {0x440: 294f29bcfac9128a 2392d9a553ff91ae}}
- name: S32, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0xa0246ac3600184d1 0xbfae45d36b3015bf, U#1: S32 | -8 8}}
  run: *run3
  expect: {memory: {0x408: d1840160c36a24a0, 0x418: bf15306bd345aebf}}
- name: S16, the greatest indices, of U8
  given: {a0: 0xffffffffffff8441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 104 230, U#1: S16 | 32767 32766}}
  expect: {memory: {0x43f: e668}}
- name: S16, the least indices, of U8
  given: {a0: 0x843f, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 202 93, U#1: S16 | -32767 -32766}}
  expect: {memory: {0x440: ca5d}}
- name: S16, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 39 236, U#1: S16 | -8 8}}
  expect: {memory: {0x408: 27, 0x418: ec}}
- name: S16, the greatest indices, of FP16
  given: {a0: 0xffffffffffff8441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x1070, U#1: S16 | 32767 32765}}
  run: *run1
  expect: {memory: {0x43e: 7010017c}}
- name: S16, the least indices, of FP16
  given: {a0: 0x843f, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x0dfd, U#1: S16 | -32767 -32765}}
  run: *run1
  expect: {memory: {0x440: 017cfd0d}}
- name: S16, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -7680, U#1: S16 | -8 8}}
  run: *run1
  expect: {memory: {0x408: 017c, 0x418: 80ef}}
- name: S16, the greatest indices, of FP32
  given: {a0: 0xffffffffffff8441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x9c5fefd1, U#1: S16 | 32767 32763}}
  run: *run2
  expect: {memory: {0x43c: d1ef5f9c0100807f}}
- name: S16, the least indices, of FP32
  given: {a0: 0x843f, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x863de41e, U#1: S16 | -32767 -32763}}
  run: *run2
  expect: {memory: {0x440: 0100807f1ee43d86}}
- name: S16, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0xd6196589, U#1: S16 | -8 8}}
  run: *run2
  expect: {memory: {0x408: 0100807f, 0x418: 896519d6}}
- name: S16, the greatest indices, of U64
  given: {a0: 0xffffffffffff8441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x08923b4f337a1a6f 0x7f2b492c960a6d41, U#1: S16 | 32767 32759}}
  run: *run3
  expect: {memory: {0x438: 416d0a962c492b7f 6f1a7a334f3b9208}}
- name: S16, the least indices, of U64
  given: {a0: 0x843f, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x61c466ba8aeee53c 0xfa14fd18fa6b8888, U#1: S16 | -32767 -32759}}
  run: *run3
  expect: {memory: {0x440: 3ce5ee8aba66c461 88886bfa18fd14fa}}
- name: S16, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0xbc759b587b8c3cef 0x15900718290ab719, U#1: S16 | -8 8}}
  run: *run3
  expect: {memory: {0x408: ef3c8c7b589b75bc, 0x418: 19b70a2918079015}}
- name: S8, the greatest indices, of U8
  given: {a0: 0x3c1, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 210 70, U#1: S8 | 127 126}}
  expect: {memory: {0x43f: 46d2}}
- name: S8, the least indices, of U8
  given: {a0: 0x4bf, memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 145 246, U#1: S8 | -127 -126}}
  expect: {memory: {0x440: 91f6}}
- name: S8, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a5a5a5, 0x417: a5a5a5}, tiles: {T#1: U8 | 194 189, U#1: S8 | -8 8}}
  expect: {memory: {0x408: c2, 0x418: bd}}
- name: S8, the greatest indices, of FP16
  given: {a0: 0x3c1, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 10.484, U#1: S8 | 127 125}}
  run: *run1
  expect: {memory: {0x43e: 3e49017c}}
- name: S8, the least indices, of FP16
  given: {a0: 0x4bf, memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x9d72, U#1: S8 | -127 -125}}
  run: *run1
  expect: {memory: {0x440: 017c729d}}
- name: S8, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5a5a5a5a5, 0x416: a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -18.75, U#1: S8 | -8 8}}
  run: *run1
  expect: {memory: {0x408: 017c, 0x418: b0cc}}
- name: S8, the greatest indices, of FP32
  given: {a0: 0x3c1, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x55a2183f, U#1: S8 | 127 123}}
  run: *run2
  expect: {memory: {0x43c: 3f18a2550100807f}}
- name: S8, the least indices, of FP32
  given: {a0: 0x4bf, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x9d651a19, U#1: S8 | -127 -123}}
  run: *run2
  expect: {memory: {0x440: 0100807f191a659d}}
- name: S8, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a5a5a5a5a5 a5a5a5a500000000 a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan 0x2068d587, U#1: S8 | -8 8}}
  run: *run2
  expect: {memory: {0x408: 0100807f, 0x418: 87d56820}}
- name: S8, the greatest indices, of U64
  given: {a0: 0x3c1, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x8828bcadb11eda7b 0x3399796dea96acb1, U#1: S8 | 127 119}}
  run: *run3
  expect: {memory: {0x438: b1ac96ea6d799933 7bda1eb1adbc2888}}
- name: S8, the least indices, of U64
  given: {a0: 0x4bf, memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x260a791cb4e6bea3 0x5ec37df7847f3d08, U#1: S8 | -127 -119}}
  run: *run3
  expect: {memory: {0x440: a3bee6b41c790a26 083d7f84f77dc35e}}
- name: S8, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: (a5)*40}, tiles: {T#1: U64 | 0xdd86b9043dde4504 0x994f7348c6ba6285, U#1: S8 | -8 8}}
  run: *run3
  expect: {memory: {0x408: 0445de3d04b986dd, 0x418: 8562bac648734f99}}
- name: S4X2, the greatest indices, of U8
  given: {a0: 0x439, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 40, U#1: S4X2 | 7}}
  run: &run4 BSTART.MSCATTER U8; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x440: 28}}
- name: S4X2, the least indices, of U8
  given: {a0: 0x447, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 223, U#1: S4X2 | -7}}
  run: *run4
  expect: {memory: {0x440: df}}
- name: S4X2, the greatest indices, of FP16
  given: {a0: 0x439, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: S4X2 | 7}}
  run: &run5 BSTART.MSCATTER FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
- name: S4X2, the least indices, of FP16
  given: {a0: 0x447, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: S4X2 | -7}}
  run: *run5
- name: S4X2, the greatest indices, of FP32
  given: {a0: 0x439, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: S4X2 | 7}}
  run: &run6 BSTART.MSCATTER FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x440: 0100807f}}
- name: S4X2, the least indices, of FP32
  given: {a0: 0x447, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: S4X2 | -7}}
  run: *run6
  expect: {memory: {0x440: 0100807f}}
- name: S4X2, the greatest indices, of U64
  given: {a0: 0x439, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0x847aa9ecec68dae2, U#1: S4X2 | 7}}
  run: &run7 BSTART.MSCATTER U64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x440: e2da68ececa97a84}}
- name: S4X2, the least indices, of U64
  given: {a0: 0x447, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0xa8db7430eea81fbf, U#1: S4X2 | -7}}
  run: *run7
  expect: {memory: {0x440: bf1fa8ee3074dba8}}
- name: U64, the greatest indices, of U8
  given: {a0: 0x441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 165 160, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffe}}
  expect: {memory: {0x43f: a0}}
- name: U64, the least indices, of U8
  given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 93 2, U#1: U64 | 1 2}}
  expect: {memory: {0x440: 5d02}}
- name: U64, the greatest indices, of FP16
  given: {a0: 0x441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x05f4, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffd}}
  run: *run1
  expect: {memory: {0x43e: f405017c}}
- name: U64, the least indices, of FP16
  given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -0.3618, U#1: U64 | 1 3}}
  run: *run1
  expect: {memory: {0x440: 017ccab5}}
- name: U64, the greatest indices, of FP32
  given: {a0: 0x441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0xb9d5aa91, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffffb}}
  run: *run2
  expect: {memory: {0x43c: 91aad5b90100807f}}
- name: U64, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x9a0c9f39, U#1: U64 | 1 5}}
  run: *run2
  expect: {memory: {0x440: 0100807f399f0c9a}}
- name: U64, the greatest indices, of U64
  given: {a0: 0x441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x1c5cc6a6e41d5444 0x7a7c3ec179a6991c, U#1: U64 | 0xffffffffffffffff 0xfffffffffffffff7}}
  run: *run3
  expect: {memory: {0x438: 1c99a679c13e7c7a 44541de4a6c65c1c}}
- name: U64, the least indices, of U64
  given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x05b9f43fd6aa5394 0xf9c6d24f773a9f36, U#1: U64 | 1 9}}
  run: *run3
  expect: {memory: {0x440: 9453aad63ff4b905 369f3a774fd2c6f9}}
- name: U32, the greatest indices, of U8
  given: {a0: 0xffffffff00000441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 193 241, U#1: U32 | 0xffffffff 0xfffffffe}}
  expect: {memory: {0x43f: f1c1}}
- name: U32, the least indices, of U8
  given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 222 5, U#1: U32 | 1 2}}
  expect: {memory: {0x440: de05}}
- name: U32, the greatest indices, of FP16
  given: {a0: 0xffffffff00000441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -0.1033, U#1: U32 | 0xffffffff 0xfffffffd}}
  run: *run1
  expect: {memory: {0x43e: 9cae017c}}
- name: U32, the least indices, of FP16
  given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 30.42, U#1: U32 | 1 3}}
  run: *run1
  expect: {memory: {0x440: 017c9b4f}}
- name: U32, the greatest indices, of FP32
  given: {a0: 0xffffffff00000441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x47d4b4c4, U#1: U32 | 0xffffffff 0xfffffffb}}
  run: *run2
  expect: {memory: {0x43c: c4b4d4470100807f}}
- name: U32, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x702f30c8, U#1: U32 | 1 5}}
  run: *run2
  expect: {memory: {0x440: 0100807fc8302f70}}
- name: U32, the greatest indices, of U64
  given: {a0: 0xffffffff00000441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0xec63d8dfe97f975b 0x3d635171d4ff883a, U#1: U32 | 0xffffffff 0xfffffff7}}
  run: *run3
  expect: {memory: {0x438: 3a88ffd47151633d 5b977fe9dfd863ec}}
- name: U32, the least indices, of U64
  given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0x0ade997064567876 0xf4e01397126bbe48, U#1: U32 | 1 9}}
  run: *run3
  expect: {memory: {0x440: 767856647099de0a 48be6b129713e0f4}}
- name: U16, the greatest indices, of U8
  given: {a0: 0xffffffffffff0441, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 222 113, U#1: U16 | 65535 65534}}
  expect: {memory: {0x43f: 71de}}
- name: U16, the least indices, of U8
  given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 167 132, U#1: U16 | 1 2}}
  expect: {memory: {0x440: a784}}
- name: U16, the greatest indices, of FP16
  given: {a0: 0xffffffffffff0441, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan -5640, U#1: U16 | 65535 65533}}
  run: *run1
  expect: {memory: {0x43e: 82ed017c}}
- name: U16, the least indices, of FP16
  given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0xce8a, U#1: U16 | 1 3}}
  run: *run1
  expect: {memory: {0x440: 017c8ace}}
- name: U16, the greatest indices, of FP32
  given: {a0: 0xffffffffffff0441, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x153b81c8, U#1: U16 | 65535 65531}}
  run: *run2
  expect: {memory: {0x43c: c8813b150100807f}}
- name: U16, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x6a56e3f9, U#1: U16 | 1 5}}
  run: *run2
  expect: {memory: {0x440: 0100807ff9e3566a}}
- name: U16, the greatest indices, of U64
  given: {a0: 0xffffffffffff0441, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x9524fc96096651be 0x2f66bcb51db0b291, U#1: U16 | 65535 65527}}
  run: *run3
  expect: {memory: {0x438: 91b2b01db5bc662f be51660996fc2495}}
- name: U16, the least indices, of U64
  given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xb96520bcc153bc2f 0x4e89109b83949b9b, U#1: U16 | 1 9}}
  run: *run3
  expect: {memory: {0x440: 2fbc53c1bc2065b9 9b9b94839b10894e}}
- name: U8, the greatest indices, of U8
  given: {a0: 0x341, memory: {0x43e: a5a5a5a5}, tiles: {T#1: U8 | 120 199, U#1: U8 | 255 254}}
  expect: {memory: {0x43f: c778}}
- name: U8, the least indices, of U8
  given: {memory: {0x43f: a5a5a5a5}, tiles: {T#1: U8 | 135 60, U#1: U8 | 1 2}}
  expect: {memory: {0x440: 873c}}
- name: U8, the greatest indices, of FP16
  given: {a0: 0x341, memory: {0x43c: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x9206, U#1: U8 | 255 253}}
  run: *run1
  expect: {memory: {0x43e: 0692017c}}
- name: U8, the least indices, of FP16
  given: {memory: {0x43e: a5a5a5a5a5a5a5a5}, tiles: {T#1: FP16 | snan 0x8e6f, U#1: U8 | 1 3}}
  run: *run1
  expect: {memory: {0x440: 017c6f8e}}
- name: U8, the greatest indices, of FP32
  given: {a0: 0x341, memory: {0x438: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x1c1e2c52, U#1: U8 | 255 251}}
  run: *run2
  expect: {memory: {0x43c: 522c1e1c0100807f}}
- name: U8, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: FP32 | snan 0x097fd39c, U#1: U8 | 1 5}}
  run: *run2
  expect: {memory: {0x440: 0100807f9cd37f09}}
- name: U8, the greatest indices, of U64
  given: {a0: 0x341, memory: {0x430: (a5)*32}, tiles: {T#1: U64 | 0x17f7fca56952ab2c 0x5808551d27d89408, U#1: U8 | 255 247}}
  run: *run3
  expect: {memory: {0x438: 0894d8271d550858 2cab5269a5fcf717}}
- name: U8, the least indices, of U64
  given: {memory: {0x438: (a5)*32}, tiles: {T#1: U64 | 0xacbf880b7cd45b5c 0xe46be4c5cd714f51, U#1: U8 | 1 9}}
  run: *run3
  expect: {memory: {0x440: 5c5bd47c0b88bfac 514f71cdc5e46be4}}
- name: U4X2, the greatest indices, of U8
  given: {a0: 0x431, memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 150, U#1: U4X2 | 15}}
  run: *run4
  expect: {memory: {0x440: 96}}
- name: U4X2, the least indices, of U8
  given: {memory: {0x43f: a5a5a5}, tiles: {T#1: U8 | 55, U#1: U4X2 | 1}}
  run: *run4
  expect: {memory: {0x440: 37}}
- name: U4X2, the greatest indices, of FP16
  given: {a0: 0x431, memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: U4X2 | 15}}
  run: *run5
- name: U4X2, the least indices, of FP16
  given: {memory: {0x43e: a5a5a5a5a5a5}, tiles: {U#1: U4X2 | 1}}
  run: *run5
- name: U4X2, the greatest indices, of FP32
  given: {a0: 0x431, memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: U4X2 | 15}}
  run: *run6
  expect: {memory: {0x440: 0100807f}}
- name: U4X2, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: FP32 | snan, U#1: U4X2 | 1}}
  run: *run6
  expect: {memory: {0x440: 0100807f}}
- name: U4X2, the greatest indices, of U64
  given: {a0: 0x431, memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0x7737bd9d1628790a, U#1: U4X2 | 15}}
  run: *run7
  expect: {memory: {0x440: 0a7928169dbd3777}}
- name: U4X2, the least indices, of U64
  given: {memory: {0x438: (a5)*24}, tiles: {T#1: U64 | 0x51f2c6e9ef7686a8, U#1: U4X2 | 1}}
  run: *run7
  expect: {memory: {0x440: a88676efe9c6f251}}
- name: S4X2, four lanes in two bytes
  given:
    a0: 0x410
    memory: {0x409: a5a5a50000a5a5a5 a5a5000000a5a5a5}
    tiles:
      T#1: U8 | 65 50 129 60
      U#1: S4X2 shape=16x16 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _
  run: &run8 BSTART.MSCATTER U8; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x40a: 32a50000a53ca541 a5000000a581}}
- name: U4X2, four lanes in two bytes
  given:
    a0: 0x410
    memory: {0x411: a5a5a50000a5a5a5 a5a5000000a5a5a5}
    tiles:
      T#1: U8 | 239 116 56 115
      U#1: U4X2 shape=16x16 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _
  run: *run8
  expect: {memory: {0x412: 74a50000a573a5ef a5000000a538}}
- name: U64, an address above 32 bits
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, memory: {0x3fe: a5a5a5a5a5a5}, tiles: {T#1: U16 | 49094 53380, U#1: U64 | 0 0x0000000100000002}}
  run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {fault: DataPage, address: 0x100000402}
