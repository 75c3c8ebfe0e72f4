id: PTO-AVS-BLOCK-B-FPATR-OPERAND-ROUTING-EXECUTION-001
summary: "B.FPATR: parameter routing"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: The sources end with RowMaxIn, the conversion's words and the slopes. The GPRs go in that order
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -8 12, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
expect: {fault: TileLegality}
cases:
- name: QF322F32_PRE, leaky
  tags: [numeric-profile]
  given:
    a0: 0x40000000
    a1: 0x1f400
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1 1
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -512 512
      U#2: E8M0 | 0.25 0.125
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1
      M#2: FP32 | 1000
      N#1: E8M0 | 8
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.FPATR QF322F32_PRE, LReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111, ->N<128B>; B.IOT mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {tiles: {T#2: FP32 | 1000, U#3: FP32 | 513, N#2: FP32 shape=16x2 layout=CUBE_M16 | -127.5 1026}}
  - {tiles: {T#2: FP32 | 1000, U#3: FP32 | 513, N#2: FP32 shape=16x2 layout=CUBE_M16 | -255 1026}}
- name: QF322F32_PRE, parametric
  tags: [numeric-profile]
  given:
    a0: 0x40000000
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1 1
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -512 512
      U#2: E8M0 | 0.25 0.125
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1
      M#2: FP32 | 1000
      N#1: E8M0 | 8
      N#2: U64 | 128000 133120
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.FPATR QF322F32_PRE, PReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
  - {tiles: {T#2: FP32 shape=16x2 layout=CUBE_M16 | -127.5 1026, U#3: FP32 | 1000, M#3: FP32 | 513}}
  - {tiles: {T#2: FP32 shape=16x2 layout=CUBE_M16 | -255 1026, U#3: FP32 | 1000, M#3: FP32 | 513}}
- name: VQF322F32_PRE, leaky
  tags: [numeric-profile]
  given:
    a0: 0x1f400
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1 1
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -512 512
      U#2: E8M0 | 0.25 0.125
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1
      M#2: FP32 | 1000
      N#1: E8M0 | 8
      N#2: U64 | 0x0000000040000000 0x0000000040800000
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.FPATR VQF322F32_PRE, LReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, mask=1111, ->T<128B>; B.IOT mask=1111, ->U<128B>; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect:
  - {tiles: {T#2: FP32 shape=16x2 layout=CUBE_M16 | -127.5 2052, U#3: FP32 | 1000, M#3: FP32 | 513}}
  - {tiles: {T#2: FP32 shape=16x2 layout=CUBE_M16 | -255 2052, U#3: FP32 | 1000, M#3: FP32 | 513}}
- name: VQF322F32_PRE, parametric
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E4M3 shape=16x8 layout=CUBE_N8 | 1 1
      T#2: U64 | 128000 133120
      U#1: FP32 shape=16x2 layout=CUBE_M16 | -512 512
      U#2: E8M0 | 0.25 0.125
      M#1: E4M3 shape=16x8 layout=CUBE_M16 | 1
      M#2: FP32 | 1000
      N#1: E8M0 | 8
      N#2: U64 | 0x0000000040000000 0x0000000040800000
  run: |
    BSTART.TMATMULMX.ACC E4M3; B.FPATR VQF322F32_PRE, PReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, M#2, mask=1111; B.IOT N#2, T#2, mask=1111, ->U<128B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect:
  - {tiles: {U#3: FP32 shape=16x2 layout=CUBE_M16 | -127.5 2052, M#3: FP32 | 1000, N#3: FP32 | 513}}
  - {tiles: {U#3: FP32 shape=16x2 layout=CUBE_M16 | -255 2052, M#3: FP32 | 1000, N#3: FP32 | 513}}
- name: REQ8, leaky
  given: {a0: 0x40000000, a1: 0x1f400, tiles: {T#1: S32 | 1000}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, LReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, ->U<128B>; B.IOT mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->N<128B>; BSTOP
  expect:
  - {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | -2 24, M#2: S32 | 1000, N#2: S32 | 12}}
  - {tiles: {U#2: S8 shape=16x8 layout=CUBE_M16 | -4 24, M#2: S32 | 1000, N#2: S32 | 12}}
- name: REQ8, parametric
  given: {a0: 0x40000000, tiles: {T#1: S32 | 1000, U#2: U64 | 128000 133120}}
  run: |
    BSTART.TMATMUL.ACC S8; B.FPATR REQ8, PReLU, Group8, RowMax, GroupMax, RowMaxInit; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111; B.IOT U#2, mask=1111, ->M<128B>; B.IOT mask=1111, ->N<128B>; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect:
  - {tiles: {T#2: S32 | 12, M#2: S8 shape=16x8 layout=CUBE_M16 | -2 24, N#2: S32 | 1000}}
  - {tiles: {T#2: S32 | 12, M#2: S8 shape=16x8 layout=CUBE_M16 | -4 24, N#2: S32 | 1000}}
- name: a slope alone is the first GPR
  given: {s3: 0x1f800}
  run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR s3; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | -4 12}}
- name: a GPR past the slope
  breaks: no-spare-gpr
  given: {a0: 1, s3: 0x1f800}
  run: BSTART.TMATMUL.ACC S8; B.FPATR LReLU; C.B.DIMI 1, 2, 1; B.IOR s3, a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: a GPR for a vector mode
  breaks: no-spare-gpr
  given: {a0: 0x3f800000, tiles: {T#1: U64 | 0x000000003f800000*2}}
  run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ8; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, M#1, mask=1111; B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: no tile for a vector mode
  breaks: source-count
  run: BSTART.TMATMUL.ACC S8; B.FPATR VREQ8; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: no destination for the maxima
  breaks: destination-count
  run: BSTART.TMATMUL.ACC S8; B.FPATR RowMax; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
