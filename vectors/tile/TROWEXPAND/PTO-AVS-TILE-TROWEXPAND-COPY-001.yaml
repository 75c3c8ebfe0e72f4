id: PTO-AVS-TILE-TROWEXPAND-COPY-001
summary: "TROWEXPAND: floats, signed integers, unsigned integers"
instruction: TROWEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64 corners
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [32, 1]
        rows: |
          0xfff0000000000001
          0xfff0000000000001
          0xfff0000000000001
          -0
          -0
          -0
          5e-324
          5e-324
          5e-324
          -inf
          -inf
          -inf
          0xc8cb9c1cb7184aaf
          0xc8cb9c1cb7184aaf
          0xc8cb9c1cb7184aaf
          0x51a5afb686f70c61
          0x876553e21fc7d8ef
          0x51a5afb686f70c61
          0x789aac1de0382710
  run: |
    BSTART.SFU TROWEXPAND, FP64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP64
        shape: [32, 1]
        rows: |
          0xfff0000000000001
          0xfff0000000000001
          0xfff0000000000001
          -0
          -0
          -0
          5e-324
          5e-324
          5e-324
          -inf
          -inf
          -inf
          0xc8cb9c1cb7184aaf
          0xc8cb9c1cb7184aaf
          0xc8cb9c1cb7184aaf
          0x51a5afb686f70c61
          0x876553e21fc7d8ef
          0x51a5afb686f70c61
          0x789aac1de0382710
- name: FP32 corners
  given:
    tiles:
      T#1:
        dtype: FP32
        rows: |
          0xff800001
          0xff800001
          0xff800001
          -0
          -0
          -0
          1e-45
          1e-45
          1e-45
          -inf
          -inf
          -inf
          0xa1b06a94
          0xa1b06a94
          0xa1b06a94
          0xbeecf007
          0x422f78b9
          0x41130ff8
          0x41130ff8
  run: |
    BSTART.SFU TROWEXPAND, FP32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP32
        rows: |
          0xff800001
          0xff800001
          0xff800001
          -0
          -0
          -0
          1e-45
          1e-45
          1e-45
          -inf
          -inf
          -inf
          0xa1b06a94
          0xa1b06a94
          0xa1b06a94
          0xbeecf007
          0x422f78b9
          0x41130ff8
          0x41130ff8
- name: TF32 corners
  given:
    tiles:
      T#1:
        dtype: TF32
        rows: |
          0xff802000
          0xff802000
          0xff802000
          -0
          -0
          -0
          1e-41
          1e-41
          1e-41
          -inf
          -inf
          -inf
          0x2c026000
          0x2c026000
          0x2c026000
          9.71e32
          0x89c06000
          -5.55e8
          -5.55e8
  run: |
    BSTART.SFU TROWEXPAND, TF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: TF32
        rows: |
          0xff802000
          0xff802000
          0xff802000
          -0
          -0
          -0
          1e-41
          1e-41
          1e-41
          -inf
          -inf
          -inf
          0x2c026000
          0x2c026000
          0x2c026000
          9.71e32
          0x89c06000
          -5.55e8
          -5.55e8
- name: HF32 corners
  given:
    tiles:
      T#1:
        dtype: HF32
        rows: |
          0xff801000
          0xff801000
          0xff801000
          -0
          -0
          -0
          6e-42
          6e-42
          6e-42
          -inf
          -inf
          -inf
          0x14d54000
          0x14d54000
          0x14d54000
          0x53b37000
          0x53b37000
          0xfb671000
          0x0498e000
  run: |
    BSTART.SFU TROWEXPAND, HF32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: HF32
        rows: |
          0xff801000
          0xff801000
          0xff801000
          -0
          -0
          -0
          6e-42
          6e-42
          6e-42
          -inf
          -inf
          -inf
          0x14d54000
          0x14d54000
          0x14d54000
          0x53b37000
          0x53b37000
          0xfb671000
          0x0498e000
- name: FP16 corners
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0xfc01
          0xfc01
          0xfc01
          -0
          -0
          -0
          6e-8
          6e-8
          6e-8
          -inf
          -inf
          -inf
          -416
          -416
          -416
          0.04507
          -0.983
          4.133
          -99.625
  run: |
    BSTART.SFU TROWEXPAND, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: FP16
        rows: |
          0xfc01
          0xfc01
          0xfc01
          -0
          -0
          -0
          6e-8
          6e-8
          6e-8
          -inf
          -inf
          -inf
          -416
          -416
          -416
          0.04507
          -0.983
          4.133
          -99.625
- name: BF16 corners
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0xff81
          0xff81
          0xff81
          -0
          -0
          -0
          9e-41
          9e-41
          9e-41
          -inf
          -inf
          -inf
          0xbbbf
          0xbbbf
          0xbbbf
          0xd6e0
          0x291f
          0x2fbf
          0x291f
  run: |
    BSTART.SFU TROWEXPAND, BF16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: BF16
        rows: |
          0xff81
          0xff81
          0xff81
          -0
          -0
          -0
          9e-41
          9e-41
          9e-41
          -inf
          -inf
          -inf
          0xbbbf
          0xbbbf
          0xbbbf
          0xd6e0
          0x291f
          0x2fbf
          0x291f
- name: E4M3 corners
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0xff
          0xff
          0xff
          -0
          -0
          0x01
          0x01
          -0
          -0
          -0
          192
          192
          192
          0x1a
          -52
          0x1a
          0.375
  run: |
    BSTART.SFU TROWEXPAND, E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 17, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E4M3
        rows: |
          0xff
          0xff
          0xff
          -0
          -0
          0x01
          0x01
          -0
          -0
          -0
          192
          192
          192
          0x1a
          -52
          0x1a
          0.375
- name: E5M2 corners
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0xfd
          0xfd
          0xfd
          -0
          -0
          -0
          2e-5
          2e-5
          2e-5
          -inf
          -inf
          -inf
          640
          640
          640
          192
          0.09375
          192
          -40
  run: |
    BSTART.SFU TROWEXPAND, E5M2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 19, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: E5M2
        rows: |
          0xfd
          0xfd
          0xfd
          -0
          -0
          -0
          2e-5
          2e-5
          2e-5
          -inf
          -inf
          -inf
          640
          640
          640
          192
          0.09375
          192
          -40
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0x2a624ce4686fb308
          0x2a624ce4686fb308
          0x2a624ce4686fb308
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          -1
          -1
          -1
          0x44a804f9e4ef712f
          0xbb57fb061b108ed0
          0x44a804f9e4ef712f
          0xbb57fb061b108ed0
  run: |
    BSTART.SFU TROWEXPAND, S64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S64
        rows: |
          0x2a624ce4686fb308
          0x2a624ce4686fb308
          0x2a624ce4686fb308
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          -1
          -1
          -1
          0x44a804f9e4ef712f
          0xbb57fb061b108ed0
          0x44a804f9e4ef712f
          0xbb57fb061b108ed0
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0x6b5a3f02
          0x6b5a3f02
          0x6b5a3f02
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          -1
          -1
          -1
          0x92afc34e
          0x6d503cb1
          0x92afc34e
          0x6d503cb1
  run: |
    BSTART.SFU TROWEXPAND, S32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S32
        rows: |
          0x6b5a3f02
          0x6b5a3f02
          0x6b5a3f02
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          -1
          -1
          -1
          0x92afc34e
          0x6d503cb1
          0x92afc34e
          0x6d503cb1
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          8020
          8020
          8020
          -32767
          -32767
          -32767
          255
          255
          255
          -1
          -1
          -1
          -14444
          14443
          -14444
          14443
  run: |
    BSTART.SFU TROWEXPAND, S16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S16
        rows: |
          8020
          8020
          8020
          -32767
          -32767
          -32767
          255
          255
          255
          -1
          -1
          -1
          -14444
          14443
          -14444
          14443
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          11
          11
          11
          -127
          -127
          -127
          15
          15
          15
          -1
          -1
          -1
          107
          -108
          107
          -108
  run: |
    BSTART.SFU TROWEXPAND, S8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: S8
        rows: |
          11
          11
          11
          -127
          -127
          -127
          15
          15
          15
          -1
          -1
          -1
          107
          -108
          107
          -108
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0x1e6dc97e01cc883c
          0x1e6dc97e01cc883c
          0x1e6dc97e01cc883c
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xf6c44ff6dd32f7af
          0x093bb00922cd0850
          0xf6c44ff6dd32f7af
          0x093bb00922cd0850
  run: |
    BSTART.SFU TROWEXPAND, U64
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U64
        rows: |
          0x1e6dc97e01cc883c
          0x1e6dc97e01cc883c
          0x1e6dc97e01cc883c
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xf6c44ff6dd32f7af
          0x093bb00922cd0850
          0xf6c44ff6dd32f7af
          0x093bb00922cd0850
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0xd43c3f32
          0xd43c3f32
          0xd43c3f32
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          0xffffffff
          0xffffffff
          0xffffffff
          0x85839679
          0x7a7c6986
          0x85839679
          0x7a7c6986
  run: |
    BSTART.SFU TROWEXPAND, U32
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U32
        rows: |
          0xd43c3f32
          0xd43c3f32
          0xd43c3f32
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          0xffffffff
          0xffffffff
          0xffffffff
          0x85839679
          0x7a7c6986
          0x85839679
          0x7a7c6986
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          62068
          62068
          62068
          32769
          32769
          32769
          255
          255
          255
          65535
          65535
          65535
          60813
          4722
          60813
          4722
  run: |
    BSTART.SFU TROWEXPAND, U16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U16
        rows: |
          62068
          62068
          62068
          32769
          32769
          32769
          255
          255
          255
          65535
          65535
          65535
          60813
          4722
          60813
          4722
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          113
          113
          113
          129
          129
          129
          15
          15
          15
          255
          255
          255
          21
          234
          21
          234
  run: |
    BSTART.SFU TROWEXPAND, U8
    C.B.DIMI 1, ->LB0
    C.B.DIMI 16, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1:
        dtype: U8
        rows: |
          113
          113
          113
          129
          129
          129
          15
          15
          15
          255
          255
          255
          21
          234
          21
          234
