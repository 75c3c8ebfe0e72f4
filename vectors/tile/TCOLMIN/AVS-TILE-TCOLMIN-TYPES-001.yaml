id: AVS-TILE-TCOLMIN-TYPES-001
summary: "TCOLMIN: types"
instruction: TCOLMIN
origin: avs fill, with the model's results
rule: The operation takes just its own types
cases:
- name: ordinary FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [3 0.75]}
  run: |
    BSTART.SFU TCOLMIN, FP64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, rows: [3 0.75]}
- name: ordinary FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [-0.5 3]}
  run: |
    BSTART.SFU TCOLMIN, FP32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [-0.5 3]}
- name: ordinary TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [3.5 2]}
  run: |
    BSTART.SFU TCOLMIN, TF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [3.5 2]}
- name: ordinary HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [-1.25 -3.5]}
  run: |
    BSTART.SFU TCOLMIN, HF32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [-1.25 -3.5]}
- name: ordinary FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [2 -1.25]}
  run: |
    BSTART.SFU TCOLMIN, FP16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [2 -1.25]}
- name: ordinary BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [3.5 -1.75]}
  run: |
    BSTART.SFU TCOLMIN, BF16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [3.5 -1.75]}
- name: HiF8 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [2.5 1.5]}
  run: |
    BSTART.SFU TCOLMIN, HiF8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [-1.25 2]}
  run: |
    BSTART.SFU TCOLMIN, E4M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [-1.25 2]}
- name: ordinary E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [-0.5 -1.25]}
  run: |
    BSTART.SFU TCOLMIN, E5M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [-0.5 -1.25]}
- name: E3M2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [2.5 3.5]}
  run: |
    BSTART.SFU TCOLMIN, E3M2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M3 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [-1.25 -2]}
  run: |
    BSTART.SFU TCOLMIN, E2M3
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E2M1X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1.5 2]}
  run: |
    BSTART.SFU TCOLMIN, E2M1X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E1M2X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [-1.5 -1.75]}
  run: |
    BSTART.SFU TCOLMIN, E1M2X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: E8M0 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [1 4]}
  run: |
    BSTART.SFU TCOLMIN, E8M0
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: HiF4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [-1.75 -1.75]}
  run: |
    BSTART.SFU TCOLMIN, HiF4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [-50 59]}
  run: |
    BSTART.SFU TCOLMIN, S64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [-50 59]}
- name: ordinary S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [-42 -40]}
  run: |
    BSTART.SFU TCOLMIN, S32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [-42 -40]}
- name: ordinary S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-35 6]}
  run: |
    BSTART.SFU TCOLMIN, S16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-35 6]}
- name: ordinary S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [59 -15]}
  run: |
    BSTART.SFU TCOLMIN, S8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [59 -15]}
- name: S4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [5 2]}
  run: |
    BSTART.SFU TCOLMIN, S4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: ordinary U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [42 3]}
  run: |
    BSTART.SFU TCOLMIN, U64
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [42 3]}
- name: ordinary U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [42 6]}
  run: |
    BSTART.SFU TCOLMIN, U32
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [42 6]}
- name: ordinary U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [51 29]}
  run: |
    BSTART.SFU TCOLMIN, U16
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [51 29]}
- name: ordinary U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [2 32]}
  run: |
    BSTART.SFU TCOLMIN, U8
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [2 32]}
- name: U4X2 is refused
  breaks: type-accepted
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [11 10]}
  run: |
    BSTART.SFU TCOLMIN, U4X2
    C.B.DIMI 2, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 2, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
