id: PTO-AVS-BLOCK-TLOAD-DTYPE-001
summary: "BSTART.TLOAD: types"
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: The operation takes just its own types
given: {a0: 0x401, a1: 3}
cases:
- name: ordinary FP64
  given: {a0: 0x488, a1: 24, memory: {0x480: a5a5a5a5a5a5a5a5 00000000000000c0 00000000000004c0 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD FP64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP64 | -2 -2.5}}
- name: ordinary FP32
  given: {a0: 0x40c, a1: 12, memory: {0x408: a5a5a5a50000003f 0000c03fa5a5a5a5}}
  run: BSTART.TLOAD FP32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP32 | 0.5 1.5}}
- name: ordinary TF32
  given: {a0: 0x404, a1: 12, memory: {0x400: a5a5a5a5000060c0 0000c03fa5a5a5a5}}
  run: BSTART.TLOAD TF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: TF32 | -3.5 1.5}}
- name: ordinary HF32
  given: {a0: 0x444, a1: 12, memory: {0x440: a5a5a5a500004040 0000003fa5a5a5a5}}
  run: BSTART.TLOAD HF32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HF32 | 3 0.5}}
- name: ordinary FP16
  given: {a0: 0x43a, a1: 6, memory: {0x438: a5a500c100bda5a5}}
  run: BSTART.TLOAD FP16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: FP16 | -2.5 -1.25}}
- name: ordinary BF16
  given: {a0: 0x41a, a1: 6, memory: {0x418: a5a5403f003fa5a5}}
  run: BSTART.TLOAD BF16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: BF16 | 0.75 0.5}}
- name: ordinary HiF8
  given: {a0: 0x407, memory: {0x406: a51810a5}}
  run: BSTART.TLOAD HiF8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF8 | 0.5 2}}
- name: ordinary E4M3
  given: {memory: {0x400: a546bca5}}
  run: BSTART.TLOAD E4M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E4M3 | 3.5 -1.5}}
- name: ordinary E5M2
  given: {a0: 0x411, memory: {0x410: a541b8a5}}
  run: BSTART.TLOAD E5M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E5M2 | 2.5 -0.5}}
- name: ordinary E3M2
  given: {a0: 0x40b, memory: {0x40a: a53032a5}}
  run: BSTART.TLOAD E3M2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E3M2 | -2 -3}}
- name: ordinary E2M3
  given: {a0: 0x41b, memory: {0x41a: a50a04a5}}
  run: BSTART.TLOAD E2M3; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E2M3 | 1.25 0.5}}
- name: ordinary E2M1X2
  given: {a0: 0x409, a1: 2, memory: {0x408: a5b2a5}}
  run: BSTART.TLOAD E2M1X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E2M1X2 | 1 -1.5}}
- name: ordinary E1M2X2
  given: {a1: 2, memory: {0x400: a57ea5}}
  run: BSTART.TLOAD E1M2X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E1M2X2 | -1.5 1.75}}
- name: ordinary E8M0
  given: {a0: 0x419, memory: {0x418: a58080a5}}
  run: BSTART.TLOAD E8M0; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: E8M0 | 2 2}}
- name: ordinary HiF4X2
  given: {a0: 0x40d, a1: 2, memory: {0x40c: a5f7a5}}
  run: BSTART.TLOAD HiF4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: HiF4X2 | 1.75 -1.75}}
- name: ordinary S64
  given: {a0: 0x448, a1: 24, memory: {0x440: a5a5a5a5a5a5a5a5 1500000000000000 0b00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD S64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S64 | 21 11}}
- name: ordinary S32
  given: {a0: 0x47c, a1: 12, memory: {0x478: a5a5a5a528000000 deffffffa5a5a5a5}}
  run: BSTART.TLOAD S32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 | 40 -34}}
- name: ordinary S16
  given: {a0: 0x40e, a1: 6, memory: {0x40c: a5a532002000a5a5}}
  run: BSTART.TLOAD S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 | 50 32}}
- name: ordinary S8
  given: {a0: 0x41f, memory: {0x41e: a5f910a5}}
  run: BSTART.TLOAD S8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S8 | -7 16}}
- name: ordinary S4X2
  given: {a0: 0x40d, a1: 2, memory: {0x40c: a54ea5}}
  run: BSTART.TLOAD S4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S4X2 | -2 4}}
- name: ordinary U64
  given: {a0: 0x468, a1: 24, memory: {0x460: a5a5a5a5a5a5a5a5 2e00000000000000 1e00000000000000 a5a5a5a5a5a5a5a5}}
  run: BSTART.TLOAD U64; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U64 | 46 30}}
- name: ordinary U32
  given: {a0: 0x464, a1: 12, memory: {0x460: a5a5a5a517000000 39000000a5a5a5a5}}
  run: BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U32 | 23 57}}
- name: ordinary U16
  given: {a0: 0x41e, a1: 6, memory: {0x41c: a5a508001800a5a5}}
  run: BSTART.TLOAD U16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U16 | 8 24}}
- name: ordinary U8
  given: {a0: 0x41f, memory: {0x41e: a52619a5}}
  run: BSTART.TLOAD U8; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U8 | 38 25}}
- name: ordinary U4X2
  given: {a0: 0x409, a1: 2, memory: {0x408: a5dba5}}
  run: BSTART.TLOAD U4X2; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: U4X2 | 11 13}}
