id: PTO-AVS-BLOCK-MGATHER-CAS-PACKED-001
summary: "BSTART.MGATHER.CAS: types"
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {a0: 0x474, tiles: {T#1: U32 pe_mask=0001 | 1 2}}
expect: {fault: TileLegality}
cases:
- name: ordinary FP64
  given:
    a0: 0x408
    memory: {0x408: a5a5a5a5a5a5a5a5 000000000000e83f a5a5a5a5a5a5a5a5 000000000000fcbf a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 24 8
      U#1: FP64 pe_mask=0001 | 1.75 0.75
      M#1: FP64 pe_mask=0001 | 0x4003ffffffffffff 0xc017ffffffffffff
  run: BSTART.MGATHER.CAS FP64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x410: ffffffffffff17c0}, tiles: {N#1: FP64 pe_mask=0001 pad=0 | -1.75 0.75}}
- name: ordinary FP32
  given:
    a0: 0x44c
    memory: {0x450: a5a5a5a50000403f 000000c0a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 8 12
      U#1: FP32 pe_mask=0001 | -0.75 -2
      M#1: FP32 pe_mask=0001 | 0xc0bfffff 0x3fffffff
  run: BSTART.MGATHER.CAS FP32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x458: ffffff3f}, tiles: {N#1: FP32 pe_mask=0001 pad=0 | 0.75 -2}}
- name: ordinary TF32
  given:
    a0: 0x454
    memory: {0x454: a5a5a5a50000e03f 00006040a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 4 8
      U#1: TF32 pe_mask=0001 | -1.75 3.5
      M#1: TF32 pe_mask=0001 | -2.498 -1.249
  run: BSTART.MGATHER.CAS TF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x45d: e09fbf}, tiles: {N#1: TF32 pe_mask=0001 pad=0 | 1.75 3.5}}
- name: ordinary HF32
  given:
    memory: {0x478: a5a5a5a50000e0bf 0000403fa5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 12 8
      U#1: HF32 pe_mask=0001 | -0.75 -1.75
      M#1: HF32 pe_mask=0001 | -5.998 2.499
  run: BSTART.MGATHER.CAS HF32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x47d: f01f40}, tiles: {N#1: HF32 pe_mask=0001 pad=0 | 0.75 -1.75}}
- name: ordinary FP16
  given: {a0: 0x412, memory: {0x412: a5a500bea5a500c2 a5a5}, tiles: {T#1: U32 pe_mask=0001 | 2 6, U#1: FP16 pe_mask=0001 | 1.5 -3, M#1: FP16 pe_mask=0001 | 2.998 1.499}}
  run: BSTART.MGATHER.CAS FP16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x418: ff3d}, tiles: {N#1: FP16 pe_mask=0001 pad=0 | -1.5 -3}}
- name: ordinary BF16
  given:
    a0: 0x422
    memory: {0x420: a5a5a0bfa5a540bf a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 4 0
      U#1: BF16 pe_mask=0001 | 0.75 -1.25
      M#1: BF16 pe_mask=0001 | 5.96875 0x405f
  run: BSTART.MGATHER.CAS BF16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x422: 5f40}, tiles: {N#1: BF16 pe_mask=0001 pad=0 | -0.75 -1.25}}
- name: ordinary HiF8
  given: {a0: 0x40b, memory: {0x40b: a59c0aa5}, tiles: {U#1: HiF8 pe_mask=0001 | 0.75 1.25, M#1: HiF8 pe_mask=0001 | 768 -0.0015}}
  run: BSTART.MGATHER.CAS HiF8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x40d: f5}, tiles: {N#1: HiF8 pe_mask=0001 pad=0 | -0.75 1.25}}
- name: ordinary E4M3
  given: {a0: 0x413, memory: {0x413: a53ca5bea5}, tiles: {T#1: U32 pe_mask=0001 | 1 3, U#1: E4M3 pe_mask=0001 | -1.5 -1.75, M#1: E4M3 pe_mask=0001 | -2.75 2.25}}
  run: BSTART.MGATHER.CAS E4M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x416: 41}, tiles: {N#1: E4M3 pe_mask=0001 pad=0 | 1.5 -1.75}}
- name: ordinary E5M2
  given: {a0: 0x41b, memory: {0x41c: a543bea5}, tiles: {T#1: U32 pe_mask=0001 | 2 3, U#1: E5M2 pe_mask=0001 | -3.5 -1.5, M#1: E5M2 pe_mask=0001 | -1 2.5}}
  run: BSTART.MGATHER.CAS E5M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x41e: 41}, tiles: {N#1: E5M2 pe_mask=0001 pad=0 | 3.5 -1.5}}
- name: ordinary E3M2
  given: {a0: 0x40f, memory: {0x40e: a50810a5}, tiles: {T#1: U32 pe_mask=0001 | 1 0, U#1: E3M2 pe_mask=0001 | -2 0.5, M#1: E3M2 pe_mask=0001 | -1.75 -7}}
  run: BSTART.MGATHER.CAS E3M2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x40f: 37}, tiles: {N#1: E3M2 pe_mask=0001 pad=0 | 2 0.5}}
- name: ordinary E2M3
  given: {a0: 0x405, memory: {0x405: a5040ca5}, tiles: {U#1: E2M3 pe_mask=0001 | -0.5 1.5, M#1: E2M3 pe_mask=0001 | -5.5 -2.75}}
  run: BSTART.MGATHER.CAS E2M3; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x407: 33}, tiles: {N#1: E2M3 pe_mask=0001 pad=0 | 0.5 1.5}}
- name: E2M1X2 is refused
  breaks: type-accepted
  given: {a0: 0x41b, memory: {0x41c: a50d02a5}, tiles: {T#1: U32 pe_mask=0001 | 3 2, U#1: E2M1X2 pe_mask=0001 | -1 -3, M#1: E2M1X2 pe_mask=0001 | -3 1}}
  run: BSTART.MGATHER.CAS E2M1X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- name: E1M2X2 is refused
  breaks: type-accepted
  given: {a0: 0x409, memory: {0x409: a50fa50aa5}, tiles: {T#1: U32 pe_mask=0001 | 3 1, U#1: E1M2X2 pe_mask=0001 | 0.5 -1.75, M#1: E1M2X2 pe_mask=0001 | 1.25 0}}
  run: BSTART.MGATHER.CAS E1M2X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- name: ordinary E8M0
  given: {a0: 0x415, memory: {0x414: a58081a5}, tiles: {T#1: U32 pe_mask=0001 | 0 1, U#1: E8M0 pe_mask=0001 | 6e-39 4, M#1: E8M0 pe_mask=0001 | 1 0.5}}
  run: BSTART.MGATHER.CAS E8M0; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x416: 7e}, tiles: {N#1: E8M0 pe_mask=0001 pad=6e-39 | 2 4}}
- name: HiF4X2 is refused
  breaks: type-accepted
  given: {a0: 0x40b, memory: {0x40b: a50f05a5}, tiles: {T#1: U32 pe_mask=0001 | 2 1, U#1: HiF4X2 pe_mask=0001 | -1.25 -1.75, M#1: HiF4X2 pe_mask=0001 | -0.5 0}}
  run: BSTART.MGATHER.CAS HiF4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- name: ordinary S64
  given:
    a0: 0x4f8
    memory: {0x4f0: a5a5a5a5a5a5a5a5 2900000000000000 a5a5a5a5a5a5a5a5 d3ffffffffffffff a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 16 0
      U#1: S64 pe_mask=0001 | 0x7fffffffffffffd3 41
      M#1: S64 pe_mask=0001 | 44 -42
  run: BSTART.MGATHER.CAS S64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x4f8: d6ffffffffffffff}, tiles: {N#1: S64 pe_mask=0001 pad=0 | -45 41}}
- name: ordinary S32
  given:
    memory: {0x470: a5a5a5a51e000000 3a000000a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 0 4
      U#1: S32 pe_mask=0001 | 0x8000001e 58
      M#1: S32 pe_mask=0001 | -31 -59
  run: BSTART.MGATHER.CAS S32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x478: c5ffffff}, tiles: {N#1: S32 pe_mask=0001 pad=0 | 30 58}}
- name: ordinary S16
  given: {a0: 0x40e, memory: {0x40c: a5a52d00a5a53600 a5a5}, tiles: {T#1: U32 pe_mask=0001 | 0 4, U#1: S16 pe_mask=0001 | -32723 54, M#1: S16 pe_mask=0001 | -46 -55}}
  run: BSTART.MGATHER.CAS S16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x412: c9ff}, tiles: {N#1: S16 pe_mask=0001 pad=0 | 45 54}}
- name: ordinary S8
  given: {a0: 0x405, memory: {0x405: a5cd35a5}, tiles: {U#1: S8 pe_mask=0001 | 77 53, M#1: S8 pe_mask=0001 | 50 -54}}
  run: BSTART.MGATHER.CAS S8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x407: ca}, tiles: {N#1: S8 pe_mask=0001 pad=0 | -51 53}}
- name: S4X2 is refused
  breaks: type-accepted
  given: {a0: 0x401, memory: {0x402: a50d02a5}, tiles: {T#1: U32 pe_mask=0001 | 2 3, U#1: S4X2 pe_mask=0001 | 5 2, M#1: S4X2 pe_mask=0001 | 2 -3}}
  run: BSTART.MGATHER.CAS S4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
- name: ordinary U64
  given:
    a0: 0x418
    memory: {0x410: a5a5a5a5a5a5a5a5 2600000000000000 a5a5a5a5a5a5a5a5 0c00000000000000 a5a5a5a5a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 0 16
      U#1: U64 pe_mask=0001 | 0x8000000000000026 12
      M#1: U64 pe_mask=0001 | 0xffffffffffffffd9 0xfffffffffffffff3
  run: BSTART.MGATHER.CAS U64; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x428: f3ffffffffffffff}, tiles: {N#1: U64 pe_mask=0001 pad=0 | 38 12}}
- name: ordinary U32
  given:
    a0: 0x47c
    memory: {0x478: a5a5a5a520000000 a5a5a5a507000000 a5a5a5a5}
    tiles:
      T#1: U32 pe_mask=0001 | 0 8
      U#1: U32 pe_mask=0001 | 0x80000020 7
      M#1: U32 pe_mask=0001 | 0xffffffdf 0xfffffff8
  run: BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x484: f8ffffff}, tiles: {N#1: U32 pe_mask=0001 pad=0 | 32 7}}
- name: ordinary U16
  given: {a0: 0x426, memory: {0x424: a5a51d001100a5a5}, tiles: {T#1: U32 pe_mask=0001 | 0 2, U#1: U16 pe_mask=0001 | 32797 17, M#1: U16 pe_mask=0001 | 65506 65518}}
  run: BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x428: eeff}, tiles: {N#1: U16 pe_mask=0001 pad=0 | 29 17}}
- name: ordinary U8
  given: {a0: 0x409, memory: {0x409: a510a538a5}, tiles: {T#1: U32 pe_mask=0001 | 1 3, U#1: U8 pe_mask=0001 | 144 56, M#1: U8 pe_mask=0001 | 239 199}}
  run: BSTART.MGATHER.CAS U8; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
  expect: {memory: {0x40c: c7}, tiles: {N#1: U8 pe_mask=0001 pad=0 | 16 56}}
- name: U4X2 is refused
  breaks: type-accepted
  given: {a0: 0x419, memory: {0x419: a50e0da5}, tiles: {T#1: U32 pe_mask=0001 | 2 1, U#1: U4X2 pe_mask=0001 | 5 14, M#1: U4X2 pe_mask=0001 | 2 1}}
  run: BSTART.MGATHER.CAS U4X2; B.DATR Zero; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
