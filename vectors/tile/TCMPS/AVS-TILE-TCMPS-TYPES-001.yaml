id: AVS-TILE-TCMPS-TYPES-001
summary: "TCMPS: types"
instruction: TCMPS
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    a0: 0x3ffc000000000000
    tiles:
      T#1: {dtype: FP64, rows: [-3.5 -1.5]}
  run: |
    BSTART.VEC TCMPS, FP64
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [8, 2], rows: [1 1], pad: 0}
- name: ordinary FP32
  given:
    a0: 0x558cb80fc0000000
    tiles:
      T#1: {dtype: FP32, rows: [-1.5 -0.75]}
  run: |
    BSTART.VEC TCMPS, FP32
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [16, 2], rows: [1 1], pad: 0}
- name: ordinary TF32
  given:
    a0: 0x4381fea7bfc00000
    tiles:
      T#1: {dtype: TF32, rows: [0.5 2.5]}
  run: |
    BSTART.VEC TCMPS, TF32
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [16, 2], rows: [0 0], pad: 0}
- name: ordinary HF32
  given:
    a0: 0x8ba27d633fa00000
    tiles:
      T#1: {dtype: HF32, rows: [-1.75 -3.5]}
  run: |
    BSTART.VEC TCMPS, HF32
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [16, 2], rows: [1 1], pad: 0}
- name: ordinary FP16
  given:
    a0: 0x76ec157ed857c100
    tiles:
      T#1: {dtype: FP16, rows: [3 -1.25]}
  run: |
    BSTART.VEC TCMPS, FP16
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [32, 2], rows: [0 0], pad: 0}
- name: ordinary BF16
  given:
    a0: 0x7e5cd0cf7addc040
    tiles:
      T#1: {dtype: BF16, rows: [-3.5 2]}
  run: |
    BSTART.VEC TCMPS, BF16
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [32, 2], rows: [1 0], pad: 0}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    a0: 0x90d124da38357912
    tiles:
      T#1: {dtype: HiF8, rows: [-0.75 1.75]}
  run: |
    BSTART.VEC TCMPS, HiF8
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    a0: 0x1130e9711a78f1c4
    tiles:
      T#1: {dtype: E4M3, rows: [1.5 3.5]}
  run: |
    BSTART.VEC TCMPS, E4M3
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [64, 2], rows: [1 1], pad: 0}
- name: ordinary E5M2
  given:
    a0: 0x22b6522871246bbd
    tiles:
      T#1: {dtype: E5M2, rows: [1.75 0.5]}
  run: |
    BSTART.VEC TCMPS, E5M2
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [64, 2], rows: [1 1], pad: 0}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    a0: 0x844ad5cf71fda912
    tiles:
      T#1: {dtype: E3M2, rows: [2 -2.5]}
  run: |
    BSTART.VEC TCMPS, E3M2
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M3 is refused
  breaks: type-accepted
  given:
    a0: 0x875b85098cefa90e
    tiles:
      T#1: {dtype: E2M3, rows: [0.5 0.75]}
  run: |
    BSTART.VEC TCMPS, E2M3
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M1X2 is refused
  breaks: type-accepted
  given:
    a0: 0x49440cfe2914ba7c
    tiles:
      T#1: {dtype: E2M1X2, rows: [-1 0.5]}
  run: |
    BSTART.VEC TCMPS, E2M1X2
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    a0: 0x49ca0c5dae80a73f
    tiles:
      T#1: {dtype: E1M2X2, rows: [-1.75 0.75]}
  run: |
    BSTART.VEC TCMPS, E1M2X2
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    a0: 0x939fa3ba0e476b7f
    tiles:
      T#1: {dtype: E8M0, rows: [4 2]}
  run: |
    BSTART.VEC TCMPS, E8M0
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF4X2 is refused
  breaks: type-accepted
  given:
    a0: 0x4a04dcf1335a66df
    tiles:
      T#1: {dtype: HiF4X2, rows: [-1.75 1.75]}
  run: |
    BSTART.VEC TCMPS, HiF4X2
    B.DATR Zero, LT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    a0: -55
    tiles:
      T#1: {dtype: S64, rows: [31 33]}
  run: |
    BSTART.VEC TCMPS, S64
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [8, 2], rows: [0 0], pad: 0}
- name: ordinary S32
  given:
    a0: 0xd7bbe77f00000025
    tiles:
      T#1: {dtype: S32, rows: [-35 9]}
  run: |
    BSTART.VEC TCMPS, S32
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [16, 2], rows: [0 0], pad: 0}
- name: ordinary S16
  given:
    a0: 0x9088c938c9b10004
    tiles:
      T#1: {dtype: S16, rows: [-34 50]}
  run: |
    BSTART.VEC TCMPS, S16
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [32, 2], rows: [0 1], pad: 0}
- name: ordinary S8
  given:
    a0: 0x7715ef4f2222a3d2
    tiles:
      T#1: {dtype: S8, rows: [-29 22]}
  run: |
    BSTART.VEC TCMPS, S8
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [64, 2], rows: [1 1], pad: 0}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    a0: 0x56e272d0255491da
    tiles:
      T#1: {dtype: S4X2, rows: [-4 6]}
  run: |
    BSTART.VEC TCMPS, S4X2
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    a0: 9
    tiles:
      T#1: {dtype: U64, rows: [31 49]}
  run: |
    BSTART.VEC TCMPS, U64
    B.DATR Zero, LE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [8, 2], rows: [0 0], pad: 0}
- name: ordinary U32
  given:
    a0: 0xdb3a71dd00000038
    tiles:
      T#1: {dtype: U32, rows: [30 15]}
  run: |
    BSTART.VEC TCMPS, U32
    B.DATR Zero, GT
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [16, 2], rows: [0 0], pad: 0}
- name: ordinary U16
  given:
    a0: 0x841596c8e5130038
    tiles:
      T#1: {dtype: U16, rows: [43 20]}
  run: |
    BSTART.VEC TCMPS, U16
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [32, 2], rows: [0 0], pad: 0}
- name: ordinary U8
  given:
    a0: 0xa4cef6c7a2c71f17
    tiles:
      T#1: {dtype: U8, rows: [9 24]}
  run: |
    BSTART.VEC TCMPS, U8
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: PRED, shape: [64, 2], rows: [0 1], pad: 0}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    a0: 0xecee6af518c47192
    tiles:
      T#1: {dtype: U4X2, rows: [6 13]}
  run: |
    BSTART.VEC TCMPS, U4X2
    B.DATR Zero, GE
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOR a0
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
