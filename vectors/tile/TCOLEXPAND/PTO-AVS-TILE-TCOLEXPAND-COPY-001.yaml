id: PTO-AVS-TILE-TCOLEXPAND-COPY-001
summary: "TCOLEXPAND: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64
  given:
    tiles:
      T#1: {dtype: FP64, rows: [0xfff0000000000001 -0 5e-324 -inf 0xb84154b9417c9774]}
  run: |
    BSTART.SFU TCOLEXPAND, FP64
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP64
        shape: [4, 8]
        rows: |
          0xfff0000000000001 -0 5e-324 -inf 0xb84154b9417c9774
          0xfff0000000000001 -0 5e-324 -inf 0xb84154b9417c9774
          0xfff0000000000001 -0 5e-324 -inf 0xb84154b9417c9774
- name: FP32
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xff800001 -0 1e-45 -inf 0x920a7d9b]}
  run: |
    BSTART.SFU TCOLEXPAND, FP32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0xff800001 -0 1e-45 -inf 0x920a7d9b
          0xff800001 -0 1e-45 -inf 0x920a7d9b
          0xff800001 -0 1e-45 -inf 0x920a7d9b
- name: TF32
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0xff802000 -0 1e-41 -inf 0x019ec000]}
  run: |
    BSTART.SFU TCOLEXPAND, TF32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: TF32
        rows: |
          0xff802000 -0 1e-41 -inf 0x019ec000
          0xff802000 -0 1e-41 -inf 0x019ec000
          0xff802000 -0 1e-41 -inf 0x019ec000
- name: HF32
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0xff801000 -0 6e-42 -inf -13.945]}
  run: |
    BSTART.SFU TCOLEXPAND, HF32
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0xff801000 -0 6e-42 -inf -13.945
          0xff801000 -0 6e-42 -inf -13.945
          0xff801000 -0 6e-42 -inf -13.945
- name: FP16
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0xfc01 -0 6e-8 -inf 0.2333]}
  run: |
    BSTART.SFU TCOLEXPAND, FP16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0xfc01 -0 6e-8 -inf 0.2333
          0xfc01 -0 6e-8 -inf 0.2333
          0xfc01 -0 6e-8 -inf 0.2333
- name: BF16
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0xff81 -0 9e-41 -inf 0xaefa]}
  run: |
    BSTART.SFU TCOLEXPAND, BF16
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0xff81 -0 9e-41 -inf 0xaefa
          0xff81 -0 9e-41 -inf 0xaefa
          0xff81 -0 9e-41 -inf 0xaefa
- name: E4M3
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0xff -0 0x01 -0 144]}
  run: |
    BSTART.SFU TCOLEXPAND, E4M3
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E4M3
        rows: |
          0xff -0 0x01 -0 144
          0xff -0 0x01 -0 144
          0xff -0 0x01 -0 144
- name: E5M2
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0xfd -0 2e-5 -inf 0.0001]}
  run: |
    BSTART.SFU TCOLEXPAND, E5M2
    C.B.DIMI 5, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E5M2
        rows: |
          0xfd -0 2e-5 -inf 0.0001
          0xfd -0 2e-5 -inf 0.0001
          0xfd -0 2e-5 -inf 0.0001
- name: S64
  given:
    tiles:
      T#1: {dtype: S64, rows: [0x5757e01dd15d4425 0x8000000000000001 0x00000000ffffffff]}
  run: |
    BSTART.SFU TCOLEXPAND, S64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x5757e01dd15d4425 0x8000000000000001 0x00000000ffffffff
          0x5757e01dd15d4425 0x8000000000000001 0x00000000ffffffff
          0x5757e01dd15d4425 0x8000000000000001 0x00000000ffffffff
- name: S32
  given:
    tiles:
      T#1: {dtype: S32, rows: [0x667551a2 0x80000001 65535]}
  run: |
    BSTART.SFU TCOLEXPAND, S32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x667551a2 0x80000001 65535
          0x667551a2 0x80000001 65535
          0x667551a2 0x80000001 65535
- name: S16
  given:
    tiles:
      T#1: {dtype: S16, rows: [-21027 -32767 255]}
  run: |
    BSTART.SFU TCOLEXPAND, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          -21027 -32767 255
          -21027 -32767 255
          -21027 -32767 255
- name: S8
  given:
    tiles:
      T#1: {dtype: S8, rows: [123 -127 15]}
  run: |
    BSTART.SFU TCOLEXPAND, S8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          123 -127 15
          123 -127 15
          123 -127 15
- name: U64
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x29ab61f4b75d6f55 0x8000000000000001 0x00000000ffffffff]}
  run: |
    BSTART.SFU TCOLEXPAND, U64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0x29ab61f4b75d6f55 0x8000000000000001 0x00000000ffffffff
          0x29ab61f4b75d6f55 0x8000000000000001 0x00000000ffffffff
          0x29ab61f4b75d6f55 0x8000000000000001 0x00000000ffffffff
- name: U32
  given:
    tiles:
      T#1: {dtype: U32, rows: [0x8c1909b5 0x80000001 65535]}
  run: |
    BSTART.SFU TCOLEXPAND, U32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0x8c1909b5 0x80000001 65535
          0x8c1909b5 0x80000001 65535
          0x8c1909b5 0x80000001 65535
- name: U16
  given:
    tiles:
      T#1: {dtype: U16, rows: [63154 32769 255]}
  run: |
    BSTART.SFU TCOLEXPAND, U16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          63154 32769 255
          63154 32769 255
          63154 32769 255
- name: U8
  given:
    tiles:
      T#1: {dtype: U8, rows: [60 129 15]}
  run: |
    BSTART.SFU TCOLEXPAND, U8
    C.B.DIMI 3, ->LB0
    C.B.DIMI 3, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          60 129 15
          60 129 15
          60 129 15
