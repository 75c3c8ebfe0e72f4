id: AVS-TILE-TDIV-TYPES-001
summary: "TDIV: the types that it takes"
instruction: TDIV
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  tags: [numeric-profile]
  cases:
  - name: FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 4], rows: [0 -5 0 0, 5e-324 0xfff8000000000001 5e-324 inf, 0x0000000000000003 snan 1 1, 0 snan 0x7ff8000000000001 0x7fefffffffffffff, 0xffefffffffffffff 2.5 inf -inf, -inf 1 1 0x0010000000000000]}
        U#1: {dtype: FP64, shape: [8, 4], rows: [-2 3 5e-324 -0, -2 -2 5e-324 0xfff8000000000001, -2 0xfff8000000000001 inf 3, 0xfff8000000000001 -0 inf 5e-324, inf 3 inf -0, 5e-324 -0 0xfff8000000000001 3]}
    run: |
      BSTART.SFU TDIV, FP64
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP64, shape: [8, 4], rows: [-0 0xbffaaaaaaaaaaaab 0 nan, -0 nan 1 nan, -1e-323 nan 0 0x3fd5555555555555, nan nan nan inf, -0 0x3feaaaaaaaaaaaab nan inf, -inf -inf nan 0x0005555555555555], pad: 0}
  - name: FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [8, 4], rows: [0x7f7fffff -inf inf 0, 0 1 0xff7fffff 0x00800000, 1 0 4e-45 0xffc00001, -5 inf 1 1, 0x7fc00001 snan 1e-45 1e-45, 0 2.5 snan -inf]}
        U#1: {dtype: FP32, shape: [8, 4], rows: [1e-45 -0 inf -0, -2 3 inf 3, -0 0xffc00001 -2 -2, 3 0xffc00001 inf 0xffc00001, inf -0 -2 1e-45, 1e-45 3 0xffc00001 1e-45]}
    run: |
      BSTART.SFU TDIV, FP32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP32, shape: [8, 4], rows: [inf inf nan nan, -0 0x3eaaaaab -0 0x002aaaab, -inf nan -3e-45 nan, 0xbfd55555 nan 0 nan, nan nan -0 1, 0 0x3f555555 nan -inf]}
  - name: TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [8, 4], rows: [0x7fc02000 1e-41 0 -5, snan 0x00800000 2.5 1, 1e-41 0xff7fe000 -inf inf, snan -inf 1 1, 0 0 0x7f7fe000 0xffc02000, 0 inf 3e-41 1]}
        U#1: {dtype: TF32, shape: [8, 4], rows: [inf 1e-41 -0 3, -0 3 3 inf, -2 inf -0 0xffc02000, 0xffc02000 1e-41 -0 3, -2 1e-41 1e-41 -2, 0xffc02000 inf -2 0xffc02000]}
    run: |
      BSTART.SFU TDIV, TF32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: TF32, shape: [8, 4], rows: [nan 1 nan -1.667, nan 0x002aa000 0.8335 0, -0 -0 inf nan, nan -inf -inf 0.3333, -0 0 inf nan, nan nan -2e-41 nan], pad: 0xff7fe000}
  - name: HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [8, 4], rows: [-5 2e-41 0 1, 2.5 snan 0x00800000 1, 0x7fc01000 snan 1 -inf, inf 6e-42 0x7f7ff000 0, 1 -inf 0xff7ff000 0, 0xffc01000 inf 0 6e-42]}
        U#1: {dtype: HF32, shape: [8, 4], rows: [3 -2 -0 inf, 3 -0 3 -0, inf 0xffc01000 3 -0, 0xffc01000 -2 6e-42 -2, 0xffc01000 6e-42 inf 6e-42, -2 inf 0xffc01000 6e-42]}
    run: |
      BSTART.SFU TDIV, HF32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: HF32, shape: [8, 4], rows: [-1.6665 -1e-41 nan 0, 0.8333 nan 0x002ab000 -inf, nan nan 0.3334 inf, nan -0 inf -0, nan -inf -0 0, nan nan nan 1]}
  - name: FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], rows: [0 -inf 6e-8 inf, 1 0 1 0xfe01, -65504 snan inf 0x0400, 2e-7 1 1 0, -inf 65504 snan 6e-8, 0 0x7e01 -5 2.5]}
        U#1: {dtype: FP16, shape: [16, 4], rows: [0xfe01 6e-8 -2 inf, 0xfe01 -0 -0 -2, inf -0 0xfe01 3, -2 inf 3 6e-8, -0 6e-8 0xfe01 6e-8, -2 inf 3 3]}
    run: |
      BSTART.SFU TDIV, FP16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: FP16, shape: [16, 4], rows: [nan -inf -0 nan, nan nan -inf nan, -0 nan nan 2.03e-5, -1e-7 0 0.3333 0, inf inf nan 1, -0 nan -1.667 0.8335], pad: 0}
  - name: BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], rows: [0x0080 snan 1 1, 1 1 3e-40 -inf, -5 0xff7f 3.39e38 0xffc1, inf 2.5 0x7fc1 -inf, snan inf 0 0, 0 9e-41 9e-41 0]}
        U#1: {dtype: BF16, shape: [16, 4], rows: [3 0xffc1 3 inf, 0xffc1 -0 -2 9e-41, 3 inf 9e-41 -2, 0xffc1 3 inf -0, -0 inf -0 9e-41, -2 -2 9e-41 0xffc1]}
    run: |
      BSTART.SFU TDIV, BF16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: BF16, shape: [16, 4], rows: [0x002b nan 0.334 0, nan -inf -2e-40 -inf, -1.664 -0 inf nan, nan 0.832 nan inf, nan nan nan 0, -0 -0 1 nan], pad: 3.39e38}
  - name: E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [32, 4], rows: [0 1 1 -0, 0x08 nan 0 448, 0 2.5 0x01 -448, 0 nan 1 0, nan 1 0xff -5, 0x03 -0 0 0x01]}
        U#1: {dtype: E4M3, shape: [32, 4], rows: [0 3 0xff 0x01, 3 -0 -0 0x01, 0xff 3 -2 0, -2 0xff -0 0xff, 0 0 -2 3, -2 -0 0x01 0x01]}
    run: |
      BSTART.SFU TDIV, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: E4M3, shape: [32, 4], rows: [nan 0.34375 nan -0, 0x03 nan nan nan, nan 0.8125 -0 nan, -0 nan nan nan, nan nan nan -1.625, 0x82 nan 0 1], pad: 0}
  - name: E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 4], rows: [1 0 snan 1, 0 -57344 5e-5 2e-5, 2.5 0xff 6e-5 0, 0 -inf snan -5, -inf inf 0x7f 1, 1 57344 2e-5 inf]}
        U#1: {dtype: E5M2, shape: [32, 4], rows: [-0 -2 -0 3, 2e-5 inf -2 -2, 3 -2 3 -0, 0xff 2e-5 0xff 3, -0 inf inf 0xff, inf 2e-5 2e-5 0xff]}
    run: |
      BSTART.SFU TDIV, E5M2
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      core_state: 0x0 ignoring 0x1f00000000
      tiles:
        M#1: {dtype: E5M2, shape: [32, 4], rows: [-inf -0 nan 0.3125, 0 -0 -3e-5 -0, 0.875 nan 2e-5 nan, nan -inf nan -1.75, inf nan nan nan, 0 inf 1 nan], pad: 0}
- rule: The left operand is divided by the right; floats round to nearest even, and integers toward zero
  cases:
  - name: U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 4], rows: [0x7fffffffffffffff 6 0x8000000000000000 7, 0x0000000100000000 0xffffffffffffffff 0x5fd3ce7002a05adb 0xffffffffffffffff, 0x2205825d649fa262 0x7fffffffffffffff 0xfffffffffffffff9 0xfffffffffffffff8, 8 0x7fffffffffffffff 0 0x8000000000000000, 0xfffffffffffffffe 0x4db6f74dffe4b922 0x8000000000000000 0xffffffffffffffff]}
        U#1: {dtype: U64, shape: [8, 4], rows: [0xffffffffffffffff 0xfffffffffffffffd 0x8000000000000000 3, 0x0000000100000001 0x8000000000000000 0x8000000000000000 0xffffffffffffffff, 3 0x0000000100000001 3 0xfffffffffffffffd, 0xfffffffffffffffd 0x8000000000000000 0xffffffffffffffff 3, 0xfffffffffffffffd 0x0000000100000001 0xffffffffffffffff 0x0000000100000001]}
    run: |
      BSTART.SFU TDIV, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [8, 4], rows: [0 0 1 2, 0 1 0 1, 0x0b572b7476dfe0cb 0x000000007fffffff 0x5555555555555553 0, 0 0 0 0x2aaaaaaaaaaaaaaa, 1 0x000000004db6f74d 0 0x00000000ffffffff]}
  - name: U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [8, 4], rows: [0xffffffff 0x80000000 0x80000000 6, 0x7fffffff 0x7fffffff 0x6c6de955 65536, 0xffffffff 0xfffffffe 7 0xfffffff9, 0x9f8c3ce2 0xfffffff8 0x7fffffff 0x80000000, 0x3a1bc99d 8 0 0xffffffff]}
        U#1: {dtype: U32, shape: [8, 4], rows: [65537 0xffffffff 0x80000000 0xfffffffd, 0x80000000 0xffffffff 3 65537, 0xffffffff 0xfffffffd 3 3, 0x80000000 0xfffffffd 65537 3, 65537 0xfffffffd 0xffffffff 0x80000000]}
    run: |
      BSTART.SFU TDIV, U32
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [8, 4], rows: [65535 0 1 0, 0 0 0x2424a31c 0, 1 1 2 0x55555553, 1 0 32767 0x2aaaaaaa, 14875 0 0 1], pad: 0xffffffff}
  - name: U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [16, 4], rows: [65534 7 32768 32767, 65529 65535 32767 65528, 8 6 65535 0, 32768 32768 256 60786, 18836 65535 62452 32767]}
        U#1: {dtype: U16, shape: [16, 4], rows: [65533 3 3 32768, 3 65535 65535 65533, 65533 65533 32768 65535, 65535 32768 257 257, 3 257 32768 257]}
    run: |
      BSTART.SFU TDIV, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [16, 4], rows: [1 2 10922 0, 21843 1 0 0, 0 0 1 0, 0 1 0 236, 6278 255 1 127]}
  - name: U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [32, 4], rows: [127 249 128 181, 6 8 255 7, 128 153 0 16, 254 127 255 255, 127 128 232 248]}
        U#1: {dtype: U8, shape: [32, 4], rows: [255 3 128 128, 253 253 17 3, 3 3 255 17, 253 128 128 255, 17 255 17 253]}
    run: |
      BSTART.SFU TDIV, U8
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [32, 4], rows: [0 83 1 1, 0 0 15 2, 42 51 0 0, 1 0 1 1, 7 0 13 0], pad: 255}
- rule: TDIV takes no other type
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
        U#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.SFU TDIV, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
        U#1: {dtype: HiF4X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.SFU TDIV, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
        U#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.SFU TDIV, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
