id: PTO-AVS-TILE-TROWEXPAND-COPY-001
summary: "TROWEXPAND: awkward values of FP64, FP32, TF32, HF32, FP16, BF16, E4M3, E5M2, S64, S32, S16, S8, U64, U32, U16, U8"
instruction: TROWEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64
  given:
    tiles:
      T#1:
        dtype: FP64
        rows: |
          0xfff0000000000001
          -0
          5e-324
          -inf
          0x7f1d8b3df22350c0
  run: |
    BSTART.SFU TROWEXPAND, FP64
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP64
        shape: [8, 4]
        rows: |
          0xfff0000000000001 0xfff0000000000001 0xfff0000000000001
          -0 -0 -0
          5e-324 5e-324 5e-324
          -inf -inf -inf
          0x7f1d8b3df22350c0 0x7f1d8b3df22350c0 0x7f1d8b3df22350c0
- name: FP32
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0xff800001
          -0
          1e-45
          -inf
          0x629c1e4a
  run: |
    BSTART.SFU TROWEXPAND, FP32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0xff800001 0xff800001 0xff800001
          -0 -0 -0
          1e-45 1e-45 1e-45
          -inf -inf -inf
          0x629c1e4a 0x629c1e4a 0x629c1e4a
- name: TF32
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0xff802000
          -0
          1e-41
          -inf
          0xd271e000
  run: |
    BSTART.SFU TROWEXPAND, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: TF32
        rows: |
          0xff802000 0xff802000 0xff802000
          -0 -0 -0
          1e-41 1e-41 1e-41
          -inf -inf -inf
          0xd271e000 0xd271e000 0xd271e000
- name: HF32
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0xff801000
          -0
          6e-42
          -inf
          0x0ab7b000
  run: |
    BSTART.SFU TROWEXPAND, HF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0xff801000 0xff801000 0xff801000
          -0 -0 -0
          6e-42 6e-42 6e-42
          -inf -inf -inf
          0x0ab7b000 0x0ab7b000 0x0ab7b000
- name: FP16
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0xfc01
          -0
          6e-8
          -inf
          0.02332
  run: |
    BSTART.SFU TROWEXPAND, FP16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0xfc01 0xfc01 0xfc01
          -0 -0 -0
          6e-8 6e-8 6e-8
          -inf -inf -inf
          0.02332 0.02332 0.02332
- name: BF16
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0xff81
          -0
          9e-41
          -inf
          0xe1e9
  run: |
    BSTART.SFU TROWEXPAND, BF16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0xff81 0xff81 0xff81
          -0 -0 -0
          9e-41 9e-41 9e-41
          -inf -inf -inf
          0xe1e9 0xe1e9 0xe1e9
- name: E4M3
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0xff
          -0
          0x01
          -0
          2.25
  run: |
    BSTART.SFU TROWEXPAND, E4M3
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E4M3
        rows: |
          0xff 0xff 0xff
          -0 -0 -0
          0x01 0x01 0x01
          -0 -0 -0
          2.25 2.25 2.25
- name: E5M2
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0xfd
          -0
          2e-5
          -inf
          0.0015
  run: |
    BSTART.SFU TROWEXPAND, E5M2
    C.B.DIMI 3, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E5M2
        rows: |
          0xfd 0xfd 0xfd
          -0 -0 -0
          2e-5 2e-5 2e-5
          -inf -inf -inf
          0.0015 0.0015 0.0015
- name: S64
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x1570c5e5bb635d84
          0x8000000000000001
          0x00000000ffffffff
  run: |
    BSTART.SFU TROWEXPAND, S64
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
          0x1570c5e5bb635d84 0x1570c5e5bb635d84 0x1570c5e5bb635d84
          0x8000000000000001 0x8000000000000001 0x8000000000000001
          0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff
- name: S32
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xf5268a11
          0x80000001
          65535
  run: |
    BSTART.SFU TROWEXPAND, S32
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
          0xf5268a11 0xf5268a11 0xf5268a11
          0x80000001 0x80000001 0x80000001
          65535 65535 65535
- name: S16
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          11516
          -32767
          255
  run: |
    BSTART.SFU TROWEXPAND, S16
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
          11516 11516 11516
          -32767 -32767 -32767
          255 255 255
- name: S8
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          12
          -127
          15
  run: |
    BSTART.SFU TROWEXPAND, S8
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
          12 12 12
          -127 -127 -127
          15 15 15
- name: U64
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xf3850d84183a5943
          0x8000000000000001
          0x00000000ffffffff
  run: |
    BSTART.SFU TROWEXPAND, U64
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
          0xf3850d84183a5943 0xf3850d84183a5943 0xf3850d84183a5943
          0x8000000000000001 0x8000000000000001 0x8000000000000001
          0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff
- name: U32
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xbede1334
          0x80000001
          65535
  run: |
    BSTART.SFU TROWEXPAND, U32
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
          0xbede1334 0xbede1334 0xbede1334
          0x80000001 0x80000001 0x80000001
          65535 65535 65535
- name: U16
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          14284
          32769
          255
  run: |
    BSTART.SFU TROWEXPAND, U16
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
          14284 14284 14284
          32769 32769 32769
          255 255 255
- name: U8
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          135
          129
          15
  run: |
    BSTART.SFU TROWEXPAND, U8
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
          135 135 135
          129 129 129
          15 15 15
