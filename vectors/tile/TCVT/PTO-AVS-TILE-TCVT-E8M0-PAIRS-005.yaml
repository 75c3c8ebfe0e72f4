id: PTO-AVS-TILE-TCVT-E8M0-PAIRS-005
summary: "TCVT: scale sources"
instruction: TCVT
origin: avs fill, with the model's results
rule: FP32, FP16 and BF16 convert to E8M0, and no other type does
cases:
- name: from FP64
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: FP64, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, FP64
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, FP32
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [1]}
- name: from TF32
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: TF32, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, TF32
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from HF32
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: HF32, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, HF32
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, FP16
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [1]}
- name: from BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, BF16
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E8M0, rows: [1]}
- name: from HiF8
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: HiF8, rows: [1]}
  run: |
    BSTART.VEC TCVT, HiF8
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E4M3
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [1]}
  run: |
    BSTART.VEC TCVT, E4M3
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E5M2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [1]}
  run: |
    BSTART.VEC TCVT, E5M2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E3M2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E3M2, rows: [1]}
  run: |
    BSTART.VEC TCVT, E3M2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E2M3
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E2M3, rows: [1]}
  run: |
    BSTART.VEC TCVT, E2M3
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E2M1X2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E2M1X2, rows: [1]}
  run: |
    BSTART.VEC TCVT, E2M1X2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E1M2X2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E1M2X2, rows: [1]}
  run: |
    BSTART.VEC TCVT, E1M2X2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: from E8M0
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: E8M0, rows: [1]}
  run: |
    BSTART.VEC TCVT, E8M0
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from HiF4X2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: HiF4X2, rows: [1]}
  run: |
    BSTART.VEC TCVT, HiF4X2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: from S64
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: S64, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, S64
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from S32
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: S32, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, S32
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from S16
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: S16, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, S16
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from S8
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: S8, rows: [1]}
  run: |
    BSTART.VEC TCVT, S8
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from S4X2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: S4X2, rows: [1]}
  run: |
    BSTART.VEC TCVT, S4X2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
- name: from U64
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: U64, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, U64
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from U32
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: U32, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, U32
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from U16
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: U16, shape: [128, 1], rows: [1]}
  run: |
    BSTART.VEC TCVT, U16
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from U8
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: U8, rows: [1]}
  run: |
    BSTART.VEC TCVT, U8
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect: {fault: TileLegality}
- name: from U4X2
  breaks: e8m0-source-type
  given:
    tiles:
      T#1: {dtype: U4X2, rows: [1]}
  run: |
    BSTART.VEC TCVT, U4X2
    B.DATR E8M0, Null
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect: {fault: TileLegality}
