id: PTO-AVS-TILE-TCOLEXPAND-COPY-001
summary: "TCOLEXPAND: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPAND
origin: written by avs fill from a seeded plan, with the model's results as expectations
rule: The broadcast bits are copied exactly
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 -0 5e-324 0xb84154b9417c9774]}
  run: |
    BSTART.SFU TCOLEXPAND, FP64
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, shape: [4, 4], rows: [0xfff0000000000001 -0 5e-324 0xb84154b9417c9774, 0xfff0000000000001 -0 5e-324 0xb84154b9417c9774, 0xfff0000000000001 -0 5e-324 0xb84154b9417c9774], pad: 0x7fefffffffffffff}
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 -0 1e-45 0x792c9908]}
  run: |
    BSTART.SFU TCOLEXPAND, FP32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, shape: [8, 4], rows: [0xff800001 -0 1e-45 0x792c9908, 0xff800001 -0 1e-45 0x792c9908, 0xff800001 -0 1e-45 0x792c9908]}
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 -0 1e-41 0x9f2fc000]}
  run: |
    BSTART.SFU TCOLEXPAND, TF32
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, shape: [8, 4], rows: [0xff802000 -0 1e-41 0x9f2fc000, 0xff802000 -0 1e-41 0x9f2fc000, 0xff802000 -0 1e-41 0x9f2fc000]}
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 -0 6e-42 5.77e-8]}
  run: |
    BSTART.SFU TCOLEXPAND, HF32
    B.DATR Zero
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, shape: [8, 4], rows: [0xff801000 -0 6e-42 5.77e-8, 0xff801000 -0 6e-42 5.77e-8, 0xff801000 -0 6e-42 5.77e-8], pad: 0}
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -0 6e-8 4.496]}
  run: |
    BSTART.SFU TCOLEXPAND, FP16
    B.DATR Min
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, shape: [16, 4], rows: [0xfc01 -0 6e-8 4.496, 0xfc01 -0 6e-8 4.496, 0xfc01 -0 6e-8 4.496], pad: -65504}
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 -0 9e-41 1.47e13]}
  run: |
    BSTART.SFU TCOLEXPAND, BF16
    B.DATR Max
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, shape: [16, 4], rows: [0xff81 -0 9e-41 1.47e13, 0xff81 -0 9e-41 1.47e13, 0xff81 -0 9e-41 1.47e13], pad: 3.39e38}
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, shape: [32, 4], rows: [0xff -0 0x01 15]}
  run: |
    BSTART.SFU TCOLEXPAND, E4M3
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, shape: [32, 4], rows: [0xff -0 0x01 15, 0xff -0 0x01 15, 0xff -0 0x01 15]}
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -0 2e-5 0.1875]}
  run: |
    BSTART.SFU TCOLEXPAND, E5M2
    C.B.DIMI 4, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, shape: [32, 4], rows: [0xfd -0 2e-5 0.1875, 0xfd -0 2e-5 0.1875, 0xfd -0 2e-5 0.1875]}
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, shape: [4, 4], rows: [0xaddd9d500f2c8c43 0x8000000000000000 0x00000000ffffffff]}
  run: |
    BSTART.SFU TCOLEXPAND, S64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, shape: [4, 4], rows: [0xaddd9d500f2c8c43 0x8000000000000000 0x00000000ffffffff, 0xaddd9d500f2c8c43 0x8000000000000000 0x00000000ffffffff, 0xaddd9d500f2c8c43 0x8000000000000000 0x00000000ffffffff], pad: 0x8000000000000000}
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, shape: [8, 4], rows: [0xb75d6f55 0x80000000 65535]}
  run: |
    BSTART.SFU TCOLEXPAND, S32
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, shape: [8, 4], rows: [0xb75d6f55 0x80000000 65535, 0xb75d6f55 0x80000000 65535, 0xb75d6f55 0x80000000 65535], pad: 0x80000000}
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, shape: [16, 4], rows: [7475 -32768 255]}
  run: |
    BSTART.SFU TCOLEXPAND, S16
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, shape: [16, 4], rows: [7475 -32768 255, 7475 -32768 255, 7475 -32768 255], pad: -32768}
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, shape: [32, 4], rows: [51 -128 15]}
  run: |
    BSTART.SFU TCOLEXPAND, S8
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, shape: [32, 4], rows: [51 -128 15, 51 -128 15, 51 -128 15], pad: 127}
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, shape: [4, 4], rows: [0x3ce0f92f5adde7fb 0x8000000000000000 0x00000000ffffffff]}
  run: |
    BSTART.SFU TCOLEXPAND, U64
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, shape: [4, 4], rows: [0x3ce0f92f5adde7fb 0x8000000000000000 0x00000000ffffffff, 0x3ce0f92f5adde7fb 0x8000000000000000 0x00000000ffffffff, 0x3ce0f92f5adde7fb 0x8000000000000000 0x00000000ffffffff], pad: 0}
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, shape: [8, 4], rows: [0x8931d6c8 0x80000000 65535]}
  run: |
    BSTART.SFU TCOLEXPAND, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, shape: [8, 4], rows: [0x8931d6c8 0x80000000 65535, 0x8931d6c8 0x80000000 65535, 0x8931d6c8 0x80000000 65535]}
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, shape: [16, 4], rows: [3750 32768 255]}
  run: |
    BSTART.SFU TCOLEXPAND, U16
    B.DATR Max
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, shape: [16, 4], rows: [3750 32768 255, 3750 32768 255, 3750 32768 255], pad: 65535}
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, shape: [32, 4], rows: [8 128 15]}
  run: |
    BSTART.SFU TCOLEXPAND, U8
    B.DATR Min
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, shape: [32, 4], rows: [8 128 15, 8 128 15, 8 128 15], pad: 0}
