id: PTO-AVS-BLOCK-MGATHER-STAGE2-WIDTH-001
summary: "BSTART.MGATHER: index types"
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: An index of any integer type is extended as its type says, and used at its full width
given: {a0: 0x43f, tiles: {T#1: S64 | -8 8}}
run: BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {tiles: {U#1: FP16 pad=0 | snan}}
cases:
- name: S64, the greatest indices, of U8
  given: {a0: 0x8000000000000441, memory: {0x43e: a5c01da5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffe}}
  expect: {tiles: {U#1: U8 pad=0 | 29 192}}
- name: S64, the least indices, of U8
  given: {a0: 0x800000000000043f, memory: {0x43f: a5d104a5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000002}}
  expect: {tiles: {U#1: U8 pad=0 | 209 4}}
- name: S64, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a517a5, 0x417: a58ea5}}
  expect: {tiles: {U#1: U8 pad=0 | 23 142}}
- name: S64, the greatest indices, of FP16
  given: {a0: 0x8000000000000441, memory: {0x43c: a5a5e486017ca5a5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffd}}
  run: &run1 BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x86e4}}
- name: S64, the least indices, of FP16
  given: {a0: 0x800000000000043f, memory: {0x43e: a5a5017cd981a5a5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000003}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x81d9}}
- name: S64, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a54652a5a5}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 50.1875}}
- name: S64, the greatest indices, of FP32
  given: {a0: 0x8000000000000441, memory: {0x438: a5a5a5a584f88e63 0100807fa5a5a5a5}, tiles: {T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffffb}}
  run: &run2 BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x638ef884}}
- name: S64, the least indices, of FP32
  given: {a0: 0x800000000000043f, memory: {0x43c: a5a5a5a50100807f 3dffc4baa5a5a5a5}, tiles: {T#1: S64 | 0x8000000000000001 0x8000000000000005}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xbac4ff3d}}
- name: S64, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a51bcc2a4a a5a5a5a5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x4a2acc1b}}
- name: S64, the greatest indices, of U64
  given:
    a0: 0x8000000000000441
    memory: {0x430: a5a5a5a5a5a5a5a5 7cfcf6819ec4d25d afcc0605bb579d0f a5a5a5a5a5a5a5a5}
    tiles:
      T#1: S64 | 0x7fffffffffffffff 0x7ffffffffffffff7
  run: &run3 BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0x0f9d57bb0506ccaf 0x5dd2c49e81f6fc7c}}
- name: S64, the least indices, of U64
  given:
    a0: 0x800000000000043f
    memory: {0x438: a5a5a5a5a5a5a5a5 e8d2399583129f8e 3b81e8ed0f7423b7 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: S64 | 0x8000000000000001 0x8000000000000009
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x8e9f12839539d2e8 0xb723740fede8813b}}
- name: S64, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 43b10d55aa029eec a5a5a5a5a5a5a5a5 2d4514e1ce3a3d52 a5a5a5a5a5a5a5a5}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xec9e02aa550db143 0x523d3acee114452d}}
- name: S32, the greatest indices, of U8
  given: {a0: 0xffffffff80000441, memory: {0x43e: a56759a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffe}}
  expect: {tiles: {U#1: U8 pad=0 | 89 103}}
- name: S32, the least indices, of U8
  given: {a0: 0x8000043f, memory: {0x43f: a52b30a5}, tiles: {T#1: S32 | 0x80000001 0x80000002}}
  expect: {tiles: {U#1: U8 pad=0 | 43 48}}
- name: S32, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a5d2a5, 0x417: a5e9a5}, tiles: {T#1: S32 | -8 8}}
  expect: {tiles: {U#1: U8 pad=0 | 210 233}}
- name: S32, the greatest indices, of FP16
  given: {a0: 0xffffffff80000441, memory: {0x43c: a5a5bb1d017ca5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffd}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x1dbb}}
- name: S32, the least indices, of FP16
  given: {a0: 0x8000043f, memory: {0x43e: a5a5017c4bc2a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000003}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -3.146}}
- name: S32, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5af04a5a5}, tiles: {T#1: S32 | -8 8}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x04af}}
- name: S32, the greatest indices, of FP32
  given: {a0: 0xffffffff80000441, memory: {0x438: a5a5a5a5aa16c92a 0100807fa5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffffb}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x2ac916aa}}
- name: S32, the least indices, of FP32
  given: {a0: 0x8000043f, memory: {0x43c: a5a5a5a50100807f c2db2316a5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000005}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x1623dbc2}}
- name: S32, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5c10f5c18 a5a5a5a5}, tiles: {T#1: S32 | -8 8}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x185c0fc1}}
- name: S32, the greatest indices, of U64
  given: {a0: 0xffffffff80000441, memory: {0x430: a5a5a5a5a5a5a5a5 b15de4b9379455de 382c53bb1e1673cd a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x7fffffff 0x7ffffff7}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xcd73161ebb532c38 0xde559437b9e45db1}}
- name: S32, the least indices, of U64
  given: {a0: 0x8000043f, memory: {0x438: a5a5a5a5a5a5a5a5 53470efd8615ecb0 3111065b67839144 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | 0x80000001 0x80000009}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xb0ec1586fd0e4753 0x449183675b061131}}
- name: S32, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 6ec468dbf029ac3f a5a5a5a5a5a5a5a5 ec2b30cd7d44b996 a5a5a5a5a5a5a5a5}, tiles: {T#1: S32 | -8 8}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x3fac29f0db68c46e 0x96b9447dcd302bec}}
- name: S16, the greatest indices, of U8
  given: {a0: 0xffffffffffff8441, memory: {0x43e: a5cfaaa5}, tiles: {T#1: S16 | 32767 32766}}
  expect: {tiles: {U#1: U8 pad=0 | 170 207}}
- name: S16, the least indices, of U8
  given: {a0: 0x843f, memory: {0x43f: a5cbb3a5}, tiles: {T#1: S16 | -32767 -32766}}
  expect: {tiles: {U#1: U8 pad=0 | 203 179}}
- name: S16, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a537a5, 0x417: a58fa5}, tiles: {T#1: S16 | -8 8}}
  expect: {tiles: {U#1: U8 pad=0 | 55 143}}
- name: S16, the greatest indices, of FP16
  given: {a0: 0xffffffffffff8441, memory: {0x43c: a5a5bc04017ca5a5}, tiles: {T#1: S16 | 32767 32765}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x04bc}}
- name: S16, the least indices, of FP16
  given: {a0: 0x843f, memory: {0x43e: a5a5017c8b5da5a5}, tiles: {T#1: S16 | -32767 -32765}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 354.75}}
- name: S16, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5f0dda5a5}, tiles: {T#1: S16 | -8 8}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -380}}
- name: S16, the greatest indices, of FP32
  given: {a0: 0xffffffffffff8441, memory: {0x438: a5a5a5a51884b6d9 0100807fa5a5a5a5}, tiles: {T#1: S16 | 32767 32763}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xd9b68418}}
- name: S16, the least indices, of FP32
  given: {a0: 0x843f, memory: {0x43c: a5a5a5a50100807f e5f4090aa5a5a5a5}, tiles: {T#1: S16 | -32767 -32763}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x0a09f4e5}}
- name: S16, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a5d52fc2b8 a5a5a5a5}, tiles: {T#1: S16 | -8 8}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xb8c22fd5}}
- name: S16, the greatest indices, of U64
  given: {a0: 0xffffffffffff8441, memory: {0x430: a5a5a5a5a5a5a5a5 f4f9585db5013d03 3e84db922f8877b1 a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | 32767 32759}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xb177882f92db843e 0x033d01b55d58f9f4}}
- name: S16, the least indices, of U64
  given: {a0: 0x843f, memory: {0x438: a5a5a5a5a5a5a5a5 122719b4f81d8ab1 fa550757886ceafa a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -32767 -32759}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xb18a1df8b4192712 0xfaea6c88570755fa}}
- name: S16, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 56050db7df6bb42a a5a5a5a5a5a5a5a5 ae3382cc7b0196ad a5a5a5a5a5a5a5a5}, tiles: {T#1: S16 | -8 8}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x2ab46bdfb70d0556 0xad96017bcc8233ae}}
- name: S8, the greatest indices, of U8
  given: {a0: 0x3c1, memory: {0x43e: a59e89a5}, tiles: {T#1: S8 | 127 126}}
  expect: {tiles: {U#1: U8 pad=0 | 137 158}}
- name: S8, the least indices, of U8
  given: {a0: 0x4bf, memory: {0x43f: a53223a5}, tiles: {T#1: S8 | -127 -126}}
  expect: {tiles: {U#1: U8 pad=0 | 50 35}}
- name: S8, on both sides of the base, of U8
  given: {a0: 0x410, memory: {0x407: a541a5, 0x417: a545a5}, tiles: {T#1: S8 | -8 8}}
  expect: {tiles: {U#1: U8 pad=0 | 65 69}}
- name: S8, the greatest indices, of FP16
  given: {a0: 0x3c1, memory: {0x43c: a5a59cca017ca5a5}, tiles: {T#1: S8 | 127 125}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0xca9c}}
- name: S8, the least indices, of FP16
  given: {a0: 0x4bf, memory: {0x43e: a5a5017c6d80a5a5}, tiles: {T#1: S8 | -127 -125}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -6.5e-6}}
- name: S8, on both sides of the base, of FP16
  given: {a0: 0x410, memory: {0x406: a5a5017ca5a5, 0x416: a5a5404ca5a5}, tiles: {T#1: S8 | -8 8}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 17}}
- name: S8, the greatest indices, of FP32
  given: {a0: 0x3c1, memory: {0x438: a5a5a5a5c760cbc3 0100807fa5a5a5a5}, tiles: {T#1: S8 | 127 123}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xc3cb60c7}}
- name: S8, the least indices, of FP32
  given: {a0: 0x4bf, memory: {0x43c: a5a5a5a50100807f 437963b1a5a5a5a5}, tiles: {T#1: S8 | -127 -123}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xb1637943}}
- name: S8, on both sides of the base, of FP32
  given: {a0: 0x410, memory: {0x404: a5a5a5a50100807f a5a5a5a500000000 a5a5a5a503f634b0 a5a5a5a5}, tiles: {T#1: S8 | -8 8}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xb034f603}}
- name: S8, the greatest indices, of U64
  given: {a0: 0x3c1, memory: {0x430: a5a5a5a5a5a5a5a5 7b4ed300edc8a1bc 35a3d2b729d965a7 a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | 127 119}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xa765d929b7d2a335 0xbca1c8ed00d34e7b}}
- name: S8, the least indices, of U64
  given: {a0: 0x4bf, memory: {0x438: a5a5a5a5a5a5a5a5 464504d207950aa1 aeae2bb772523d60 a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | -127 -119}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xa10a9507d2044546 0x603d5272b72baeae}}
- name: S8, on both sides of the base, of U64
  given: {a0: 0x410, memory: {0x400: a5a5a5a5a5a5a5a5 0d32383ba52843dd a5a5a5a5a5a5a5a5 84d617cb59a280b2 a5a5a5a5a5a5a5a5}, tiles: {T#1: S8 | -8 8}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xdd4328a53b38320d 0xb280a259cb17d684}}
- name: S4X2, the greatest indices, of U8
  given: {a0: 0x439, memory: {0x43f: a5fca5}, tiles: {T#1: S4X2 | 7}}
  run: &run4 BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 252}}
- name: S4X2, the least indices, of U8
  given: {a0: 0x447, memory: {0x43f: a5aba5}, tiles: {T#1: S4X2 | -7}}
  run: *run4
  expect: {tiles: {U#1: U8 pad=0 | 171}}
- name: S4X2, the greatest indices, of FP16
  given: {a0: 0x439, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 | 7}}
  run: &run5 BSTART.MGATHER FP16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S4X2, the least indices, of FP16
  given: {a0: 0x447, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run5
- name: S4X2, the greatest indices, of FP32
  given: {a0: 0x439, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 | 7}}
  run: &run6 BSTART.MGATHER FP32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: S4X2, the least indices, of FP32
  given: {a0: 0x447, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run6
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: S4X2, the greatest indices, of U64
  given: {a0: 0x439, memory: {0x438: a5a5a5a5a5a5a5a5 755af39f3b975fa0 a5a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | 7}}
  run: &run7 BSTART.MGATHER U64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U64 pad=0 | 0xa05f973b9ff35a75}}
- name: S4X2, the least indices, of U64
  given: {a0: 0x447, memory: {0x438: a5a5a5a5a5a5a5a5 bac78cc51175327b a5a5a5a5a5a5a5a5}, tiles: {T#1: S4X2 | -7}}
  run: *run7
  expect: {tiles: {U#1: U64 pad=0 | 0x7b327511c58cc7ba}}
- name: U64, the greatest indices, of U8
  given: {a0: 0x441, memory: {0x43e: a5fb05a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffe}}
  expect: {tiles: {U#1: U8 pad=0 | 5 251}}
- name: U64, the least indices, of U8
  given: {memory: {0x43f: a50735a5}, tiles: {T#1: U64 | 1 2}}
  expect: {tiles: {U#1: U8 pad=0 | 7 53}}
- name: U64, the greatest indices, of FP16
  given: {a0: 0x441, memory: {0x43c: a5a5cdb5017ca5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffd}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -0.3625}}
- name: U64, the least indices, of FP16
  given: {memory: {0x43e: a5a5017cfd92a5a5}, tiles: {T#1: U64 | 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x92fd}}
- name: U64, the greatest indices, of FP32
  given: {a0: 0x441, memory: {0x438: a5a5a5a5e995d79d 0100807fa5a5a5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffffb}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x9dd795e9}}
- name: U64, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f adc7eaf0a5a5a5a5}, tiles: {T#1: U64 | 1 5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xf0eac7ad}}
- name: U64, the greatest indices, of U64
  given: {a0: 0x441, memory: {0x430: a5a5a5a5a5a5a5a5 92cc5df61d3d12a4 e018b7d4f42e9566 a5a5a5a5a5a5a5a5}, tiles: {T#1: U64 | 0xffffffffffffffff 0xfffffffffffffff7}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x66952ef4d4b718e0 0xa4123d1df65dcc92}}
- name: U64, the least indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 4bf9babfabca8782 399ea49c76cb273a a5a5a5a5a5a5a5a5}, tiles: {T#1: U64 | 1 9}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x8287caabbfbaf94b 0x3a27cb769ca49e39}}
- name: U32, the greatest indices, of U8
  given: {a0: 0xffffffff00000441, memory: {0x43e: a50336a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffe}}
  expect: {tiles: {U#1: U8 pad=0 | 54 3}}
- name: U32, the least indices, of U8
  given: {memory: {0x43f: a5e9d7a5}, tiles: {T#1: U32 | 1 2}}
  expect: {tiles: {U#1: U8 pad=0 | 233 215}}
- name: U32, the greatest indices, of FP16
  given: {a0: 0xffffffff00000441, memory: {0x43c: a5a5796f017ca5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffd}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 7652}}
- name: U32, the least indices, of FP16
  given: {memory: {0x43e: a5a5017cbceba5a5}, tiles: {T#1: U32 | 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan -3960}}
- name: U32, the greatest indices, of FP32
  given: {a0: 0xffffffff00000441, memory: {0x438: a5a5a5a54735b1fc 0100807fa5a5a5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffffb}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xfcb13547}}
- name: U32, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f fb7c96fea5a5a5a5}, tiles: {T#1: U32 | 1 5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xfe967cfb}}
- name: U32, the greatest indices, of U64
  given: {a0: 0xffffffff00000441, memory: {0x430: a5a5a5a5a5a5a5a5 e3de420f09aa2d6b 66404c7678e8ea9a a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0xffffffff 0xfffffff7}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x9aeae878764c4066 0x6b2daa090f42dee3}}
- name: U32, the least indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 f3fffd426e77d3cb f6f74a41403bc361 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 1 9}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0xcbd3776e42fdfff3 0x61c33b40414af7f6}}
- name: U16, the greatest indices, of U8
  given: {a0: 0xffffffffffff0441, memory: {0x43e: a5356ea5}, tiles: {T#1: U16 | 65535 65534}}
  expect: {tiles: {U#1: U8 pad=0 | 110 53}}
- name: U16, the least indices, of U8
  given: {memory: {0x43f: a578c7a5}, tiles: {T#1: U16 | 1 2}}
  expect: {tiles: {U#1: U8 pad=0 | 120 199}}
- name: U16, the greatest indices, of FP16
  given: {a0: 0xffffffffffff0441, memory: {0x43c: a5a5c70c017ca5a5}, tiles: {T#1: U16 | 65535 65533}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x0cc7}}
- name: U16, the least indices, of FP16
  given: {memory: {0x43e: a5a5017cc283a5a5}, tiles: {T#1: U16 | 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x83c2}}
- name: U16, the greatest indices, of FP32
  given: {a0: 0xffffffffffff0441, memory: {0x438: a5a5a5a55e21dd16 0100807fa5a5a5a5}, tiles: {T#1: U16 | 65535 65531}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x16dd215e}}
- name: U16, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f e2bd4237a5a5a5a5}, tiles: {T#1: U16 | 1 5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x3742bde2}}
- name: U16, the greatest indices, of U64
  given: {a0: 0xffffffffffff0441, memory: {0x430: a5a5a5a5a5a5a5a5 ec30de4c3975b005 d6180c6c1818368b a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 65535 65527}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x8b3618186c0c18d6 0x05b075394cde30ec}}
- name: U16, the least indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 8b4d86b1939ced0d f712697618dae0d9 a5a5a5a5a5a5a5a5}, tiles: {T#1: U16 | 1 9}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x0ded9c93b1864d8b 0xd9e0da18766912f7}}
- name: U8, the greatest indices, of U8
  given: {a0: 0x341, memory: {0x43e: a55daea5}, tiles: {T#1: U8 | 255 254}}
  expect: {tiles: {U#1: U8 pad=0 | 174 93}}
- name: U8, the least indices, of U8
  given: {memory: {0x43f: a5bb72a5}, tiles: {T#1: U8 | 1 2}}
  expect: {tiles: {U#1: U8 pad=0 | 187 114}}
- name: U8, the greatest indices, of FP16
  given: {a0: 0x341, memory: {0x43c: a5a5f64f017ca5a5}, tiles: {T#1: U8 | 255 253}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0x4ff6}}
- name: U8, the least indices, of FP16
  given: {memory: {0x43e: a5a5017cb7fca5a5}, tiles: {T#1: U8 | 1 3}}
  run: *run1
  expect: {tiles: {U#1: FP16 pad=0 | snan 0xfcb7}}
- name: U8, the greatest indices, of FP32
  given: {a0: 0x341, memory: {0x438: a5a5a5a50fdf8355 0100807fa5a5a5a5}, tiles: {T#1: U8 | 255 251}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0x5583df0f}}
- name: U8, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f 6a0a28cea5a5a5a5}, tiles: {T#1: U8 | 1 5}}
  run: *run2
  expect: {tiles: {U#1: FP32 pad=0 | snan 0xce280a6a}}
- name: U8, the greatest indices, of U64
  given: {a0: 0x341, memory: {0x430: a5a5a5a5a5a5a5a5 0b4c4097b45f8d13 63993456800d995f a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 255 247}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x5f990d8056349963 0x138d5fb497404c0b}}
- name: U8, the least indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 4b69bed3458e9b5c 722b91ac8f36501c a5a5a5a5a5a5a5a5}, tiles: {T#1: U8 | 1 9}}
  run: *run3
  expect: {tiles: {U#1: U64 pad=0 | 0x5c9b8e45d3be694b 0x1c50368fac912b72}}
- name: U4X2, the greatest indices, of U8
  given: {a0: 0x431, memory: {0x43f: a544a5}, tiles: {T#1: U4X2 | 15}}
  run: *run4
  expect: {tiles: {U#1: U8 pad=0 | 68}}
- name: U4X2, the least indices, of U8
  given: {memory: {0x43f: a5fda5}, tiles: {T#1: U4X2 | 1}}
  run: *run4
  expect: {tiles: {U#1: U8 pad=0 | 253}}
- name: U4X2, the greatest indices, of FP16
  given: {a0: 0x431, memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 | 15}}
  run: *run5
- name: U4X2, the least indices, of FP16
  given: {memory: {0x43e: a5a5017ca5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run5
- name: U4X2, the greatest indices, of FP32
  given: {a0: 0x431, memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 | 15}}
  run: *run6
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: U4X2, the least indices, of FP32
  given: {memory: {0x43c: a5a5a5a50100807f a5a5a5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run6
  expect: {tiles: {U#1: FP32 pad=0 | snan}}
- name: U4X2, the greatest indices, of U64
  given: {a0: 0x431, memory: {0x438: a5a5a5a5a5a5a5a5 13466fbb84a6b43c a5a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 15}}
  run: *run7
  expect: {tiles: {U#1: U64 pad=0 | 0x3cb4a684bb6f4613}}
- name: U4X2, the least indices, of U64
  given: {memory: {0x438: a5a5a5a5a5a5a5a5 28800e3f43326eee a5a5a5a5a5a5a5a5}, tiles: {T#1: U4X2 | 1}}
  run: *run7
  expect: {tiles: {U#1: U64 pad=0 | 0xee6e32433f0e8028}}
- name: S4X2, four lanes in two bytes
  given: {a0: 0x410, memory: {0x409: a58aa50000a5b4a5 e7a5000000a571a5}, tiles: {T#1: S4X2 shape=16x16 valid=1x4 | 1 -6 7 -1 | -6 _ _ _ | 7 _ _ _ | -1 _ _ _}}
  run: &run8 BSTART.MGATHER U8; B.DATR Zero; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U8 pad=0 | 231 138 113 180}}
- name: U4X2, four lanes in two bytes
  given: {a0: 0x410, memory: {0x411: a506a50000a585a5 29a5000000a51fa5}, tiles: {T#1: U4X2 shape=16x16 valid=1x4 | 9 2 15 7 | 2 _ _ _ | 15 _ _ _ | 7 _ _ _}}
  run: *run8
  expect: {tiles: {U#1: U8 pad=0 | 41 6 31 133}}
- name: U64, an address above 32 bits
  tags: [memory-bound]
  breaks: access-in-memory
  given: {a0: 0x400, memory: {0x3fe: a5a5240fa5a5}, tiles: {T#1: U64 | 0 0x0000000100000002}}
  run: BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {fault: DataPage, address: 0x100000402}
