id: PTO-AVS-TILE-TSUBS-TYPES-001
summary: "TSUBS: the types that it takes"
instruction: TSUBS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  tags: [numeric-profile]
  cases:
  - name: FP64 and eps
    given:
      a0: 0xbca0000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000002 0xbff0000000000002 3 0x3ca0000000000000 0x3ca0000000000000 0x3ca0000000000000 nan], pad: 0}
  - name: FP64 and tiny
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 5e-324 0x8010000000000000 -5e-324 0xfff8000000000001]}
    run: |
      BSTART.VEC TSUBS, FP64
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [1 0x3ff0000000000001 0xbff0000000000002 3 1e-323 0x800fffffffffffff 0 nan], pad: 0x7fefffffffffffff}
  - name: FP32 and eps
    given:
      a0: 0x89770a49b3800000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TSUBS, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800002 0xbf800002 3 0x33800000 0x33800000 0x33800000 nan], pad: 0xff7fffff}
  - name: FP32 and tiny
    given:
      a0: 0x752bdaee80000001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 1e-45 0x80800000 -1e-45 0xffc00001]}
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [1 0x3f800001 0xbf800002 3 3e-45 0x807fffff 0 nan]}
  - name: TF32 and eps
    given:
      a0: 0xc09b444eba000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TSUBS, TF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.002 -1.002 3 0x3a000000 0x3a000000 0x3a000000 nan], pad: 0xff7fe000}
  - name: TF32 and tiny
    given:
      a0: 0xb0003d7280002000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 1e-41 0x80800000 -1e-41 0xffc02000]}
    run: |
      BSTART.VEC TSUBS, TF32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [1 1.001 -1.002 3 2e-41 0x807fe000 0 nan], pad: 0x7f7fe000}
  - name: HF32 and eps
    given:
      a0: 0xff95365cb9800000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000]}
    run: |
      BSTART.VEC TSUBS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [1 1.001 -1.001 3 0x39800000 0x39800000 0x39800000 nan], pad: 0}
  - name: HF32 and tiny
    given:
      a0: 0x951a630880001000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 6e-42 0x80800000 -6e-42 0xffc01000]}
    run: |
      BSTART.VEC TSUBS, HF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [1 1.0005 -1.001 3 1e-41 0x807ff000 0 nan], pad: 0xff7ff000}
  - name: FP16 and eps
    given:
      a0: 0xdd0796303b59000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 1.002 -1.002 3 0x1000 0x0f00 0x1000 nan], pad: -65504}
  - name: FP16 and tiny
    given:
      a0: 0x4247e57430058001
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 6e-8 0x8400 -6e-8 0xfe01]}
    run: |
      BSTART.VEC TSUBS, FP16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [1 1.001 -1.002 3 1e-7 -6.1e-5 0 nan], pad: 0}
  - name: BF16 and eps
    given:
      a0: 0x2dea98f87d2dbb80
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TSUBS, BF16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 0x3f82 0xbf82 3 0x3b80 0x3b80 0x3b80 nan], pad: 0xff7f}
  - name: BF16 and tiny
    given:
      a0: 0xb24b5a89720a8001
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 9e-41 0x8080 -9e-41 0xffc1]}
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [1 1.01 0xbf82 3 2e-40 0x807f 0 nan]}
  - name: E4M3 and eps
    given:
      a0: 0xecbfd21fdde62398
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff]}
    run: |
      BSTART.VEC TSUBS, E4M3
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.25 -1.25 3 0.0625 0x14 0.0625 nan], pad: 448}
  - name: E4M3 and tiny
    given:
      a0: 0xae6569c6a086dc81
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x01 0x88 0x81 0xff]}
    run: |
      BSTART.VEC TSUBS, E4M3
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [1 1.125 -1.25 3 0x02 -0.014 0 nan], pad: -448}
  - name: E5M2 and eps
    given:
      a0: 0x35800b3e97c8c4b0
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff]}
    run: |
      BSTART.VEC TSUBS, E5M2
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.5 -1.5 3 0.125 0.125 0.125 nan], pad: -57344}
  - name: E5M2 and tiny
    given:
      a0: 0x39d808f4ec7a7881
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 2e-5 -6e-5 -2e-5 0xff]}
    run: |
      BSTART.VEC TSUBS, E5M2
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [1 1.25 -1.5 3 3e-5 -5e-5 0 nan], pad: 57344}
- rule: The right operand is taken from the left; floats round to nearest even, and integers wrap
  cases:
  - name: U64 and any
    given:
      a0: 0x1743428317595f50
      tiles:
        T#1: {dtype: U64, shape: [2, 8], rows: [0x0ded80e616f97007 0xc2d99c530c54ff0f 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff]}
    run: |
      BSTART.VEC TSUBS, U64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [2, 8], rows: [0xf6aa3e62ffa010b7 0xab9659cff4fb9fbf 0xe8bcbd7ce8a6a0b0 0xe8bcbd7ce8a6a0af 0xe8bcbd7ce8a6a0b1 0x68bcbd7ce8a6a0af 0xe8bcbd7ce8a6a0ae 0xe8bcbd7de8a6a0af], pad: 0}
  - name: U32 and any
    given:
      a0: 0x2ea7ecc2ad3d2abb
      tiles:
        T#1: {dtype: U32, shape: [4, 8], rows: [0xd41e27bf 0xce1629b0 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535]}
    run: |
      BSTART.VEC TSUBS, U32
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 8], rows: [0x26e0fd04 0x20d8fef5 0x52c2d545 0x52c2d544 0x52c2d546 0xd2c2d544 0x52c2d543 0x52c3d544], pad: 0xffffffff}
  - name: U16 and any
    given:
      a0: 0x4676bdad7357ce6d
      tiles:
        T#1: {dtype: U16, shape: [8, 8], rows: [63758 1538 0 65535 1 32767 65534 255]}
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [8, 8], rows: [10913 14229 12691 12690 12692 45458 12689 12946]}
  - name: U8 and any
    given:
      a0: 0x16ba884fcae2f341
      tiles:
        T#1: {dtype: U8, shape: [16, 8], rows: [140 123 0 255 1 127 254 15]}
    run: |
      BSTART.VEC TSUBS, U8
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], rows: [75 58 191 190 192 62 189 206], pad: 0}
- rule: TSUBS takes these types
  cases:
  - name: S64 is accepted
    given:
      a0: 7
      tiles:
        T#1: {dtype: S64, shape: [8, 2], rows: [-26 -6]}
    run: |
      BSTART.VEC TSUBS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [8, 2], rows: [-33 -13]}
  - name: S32 is accepted
    given:
      a0: 3
      tiles:
        T#1: {dtype: S32, shape: [16, 2], rows: [20 -38]}
    run: |
      BSTART.VEC TSUBS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 2], rows: [17 -41]}
  - name: S16 is accepted
    given:
      a0: 42
      tiles:
        T#1: {dtype: S16, shape: [32, 2], rows: [3 12]}
    run: |
      BSTART.VEC TSUBS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 2], rows: [-39 -30]}
  - name: S8 is accepted
    given:
      a0: 0xf2
      tiles:
        T#1: {dtype: S8, shape: [64, 2], rows: [-15 -9]}
    run: |
      BSTART.VEC TSUBS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [64, 2], rows: [-1 5]}
- rule: TSUBS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TSUBS, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TSUBS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [256, 1], rows: [0.25]}
    run: |
      BSTART.VEC TSUBS, E1M2X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TSUBS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TSUBS, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TSUBS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
