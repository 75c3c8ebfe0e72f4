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
          0xf88014208190c181
          0xf88014208190c181
          0xf88014208190c181
          0x19e559e2d890e027
          0x19e559e2d890e027
          0xebf2c1b7f66544bf
          0x140d3e48099abb40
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
          0xf88014208190c181
          0xf88014208190c181
          0xf88014208190c181
          0x19e559e2d890e027
          0x19e559e2d890e027
          0xebf2c1b7f66544bf
          0x140d3e48099abb40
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
          0xb81a53f5
          0xb81a53f5
          0xb81a53f5
          0x73286403
          0x411e87db
          0xbee17824
          0x8cd79bfc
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
          0xb81a53f5
          0xb81a53f5
          0xb81a53f5
          0x73286403
          0x411e87db
          0xbee17824
          0x8cd79bfc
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
          0x15b7a000
          0x15b7a000
          0x15b7a000
          2938
          0x28442000
          0xbac84000
          0x28442000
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
          0x15b7a000
          0x15b7a000
          0x15b7a000
          2938
          0x28442000
          0xbac84000
          0x28442000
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
          0x2cbec000
          0x2cbec000
          0x2cbec000
          0x77cbb000
          0x1c828000
          0x88344000
          0x88344000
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
          0x2cbec000
          0x2cbec000
          0x2cbec000
          0x77cbb000
          0x1c828000
          0x88344000
          0x88344000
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
          0xcf02
          0xcf02
          0xcf02
          0x0ef8
          0x0e49
          0x0ef8
          -10296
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
          0xcf02
          0xcf02
          0xcf02
          0x0ef8
          0x0e49
          0x0ef8
          -10296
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
          0.00568
          0.00568
          0.00568
          0x238b
          0xdc74
          0x238b
          0xdc74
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
          0.00568
          0.00568
          0.00568
          0x238b
          0xdc74
          0x238b
          0xdc74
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
          -0
          0x01
          0x01
          -0
          -0
          -0
          0x95
          0x95
          0x95
          -0.1875
          -0.021
          192
          -0.021
  run: |
    BSTART.SFU TROWEXPAND, E4M3
    C.B.DIMI 1, ->LB0
    C.B.DIMI 18, ->LB1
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
          -0
          0x01
          0x01
          -0
          -0
          -0
          0x95
          0x95
          0x95
          -0.1875
          -0.021
          192
          -0.021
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
          -3584
          -3584
          -3584
          -1.25
          0x9e
          3
          0x9e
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
          -3584
          -3584
          -3584
          -1.25
          0x9e
          3
          0x9e
- name: S64 corners
  given:
    tiles:
      T#1:
        dtype: S64
        rows: |
          0xb6d7a61d37d1b50c
          0xb6d7a61d37d1b50c
          0xb6d7a61d37d1b50c
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          -1
          -1
          -1
          0x8a47d2026b7f5314
          0x75b82dfd9480aceb
          0x8a47d2026b7f5314
          0x75b82dfd9480aceb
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
          0xb6d7a61d37d1b50c
          0xb6d7a61d37d1b50c
          0xb6d7a61d37d1b50c
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          -1
          -1
          -1
          0x8a47d2026b7f5314
          0x75b82dfd9480aceb
          0x8a47d2026b7f5314
          0x75b82dfd9480aceb
- name: S32 corners
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          0xbdd808b5
          0xbdd808b5
          0xbdd808b5
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          -1
          -1
          -1
          0x65e02fc6
          0x9a1fd039
          0x65e02fc6
          0x9a1fd039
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
          0xbdd808b5
          0xbdd808b5
          0xbdd808b5
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          -1
          -1
          -1
          0x65e02fc6
          0x9a1fd039
          0x65e02fc6
          0x9a1fd039
- name: S16 corners
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          20387
          20387
          20387
          -32767
          -32767
          -32767
          255
          255
          255
          -1
          -1
          -1
          -10527
          10526
          -10527
          10526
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
          20387
          20387
          20387
          -32767
          -32767
          -32767
          255
          255
          255
          -1
          -1
          -1
          -10527
          10526
          -10527
          10526
- name: S8 corners
  given:
    tiles:
      T#1:
        dtype: S8
        rows: |
          122
          122
          122
          -127
          -127
          -127
          15
          15
          15
          -1
          -1
          -1
          33
          -34
          33
          -34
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
          122
          122
          122
          -127
          -127
          -127
          15
          15
          15
          -1
          -1
          -1
          33
          -34
          33
          -34
- name: U64 corners
  given:
    tiles:
      T#1:
        dtype: U64
        rows: |
          0xe86cc9c7349275c4
          0xe86cc9c7349275c4
          0xe86cc9c7349275c4
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0x07c706de4e64aee7
          0xf838f921b19b5118
          0x07c706de4e64aee7
          0xf838f921b19b5118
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
          0xe86cc9c7349275c4
          0xe86cc9c7349275c4
          0xe86cc9c7349275c4
          0x8000000000000001
          0x8000000000000001
          0x8000000000000001
          0x00000000ffffffff
          0x00000000ffffffff
          0x00000000ffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0xffffffffffffffff
          0x07c706de4e64aee7
          0xf838f921b19b5118
          0x07c706de4e64aee7
          0xf838f921b19b5118
- name: U32 corners
  given:
    tiles:
      T#1:
        dtype: U32
        rows: |
          0x82be008f
          0x82be008f
          0x82be008f
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          0xffffffff
          0xffffffff
          0xffffffff
          0x31189342
          0xcee76cbd
          0x31189342
          0xcee76cbd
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
          0x82be008f
          0x82be008f
          0x82be008f
          0x80000001
          0x80000001
          0x80000001
          65535
          65535
          65535
          0xffffffff
          0xffffffff
          0xffffffff
          0x31189342
          0xcee76cbd
          0x31189342
          0xcee76cbd
- name: U16 corners
  given:
    tiles:
      T#1:
        dtype: U16
        rows: |
          1164
          1164
          1164
          32769
          32769
          32769
          255
          255
          255
          65535
          65535
          65535
          22407
          43128
          22407
          43128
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
          1164
          1164
          1164
          32769
          32769
          32769
          255
          255
          255
          65535
          65535
          65535
          22407
          43128
          22407
          43128
- name: U8 corners
  given:
    tiles:
      T#1:
        dtype: U8
        rows: |
          99
          99
          99
          129
          129
          129
          15
          15
          15
          255
          255
          255
          210
          45
          210
          45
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
          99
          99
          99
          129
          129
          129
          15
          15
          15
          255
          255
          255
          210
          45
          210
          45
