id: PTO-AVS-TILE-TMAXS-TYPES-001
summary: "TMAXS: the types that it takes"
instruction: TMAXS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
  cases:
  - name: FP64 and -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 0xffefffffffffffff 0xfff8000000000001]}
    run: |
      BSTART.VEC TMAXS, FP64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -0*5], pad: 0}
  - name: FP64 and -(1+ulp)
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 0xffefffffffffffff 0xfff8000000000001]}
    run: |
      BSTART.VEC TMAXS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001]}
  - name: FP32 and -0
    given:
      a0: 0xe580e5ba80000000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 0xff7fffff 0xffc00001]}
    run: |
      BSTART.VEC TMAXS, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -0*5], pad: 0xff7fffff}
  - name: FP32 and -(1+ulp)
    given:
      a0: 0xd7100e9bf800001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 0xff7fffff 0xffc00001]}
    run: |
      BSTART.VEC TMAXS, FP32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 0xbf800001 0xbf800001], pad: 0xff7fffff}
  - name: TF32 and -0
    given:
      a0: 0x60f89cdf80000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 0xff7fe000 0xffc02000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -0*5]}
  - name: TF32 and -(1+ulp)
    given:
      a0: 0xf74ed99bbf802000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 0xff7fe000 0xffc02000]}
    run: |
      BSTART.VEC TMAXS, TF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -1.001 -1.001], pad: 0}
  - name: HF32 and -0
    given:
      a0: 0x64854d1680000000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 0xff7ff000 0xffc01000]}
    run: |
      BSTART.VEC TMAXS, HF32
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -0*5], pad: 0}
  - name: HF32 and -(1+ulp)
    given:
      a0: 0x36ba99b2bf801000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 0xff7ff000 0xffc01000]}
    run: |
      BSTART.VEC TMAXS, HF32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -1.0005 -1.0005], pad: 0xff7ff000}
  - name: FP16 and -0
    given:
      a0: 0xea6222e30ac18000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -65504 0xfe01]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -0*5]}
  - name: FP16 and -(1+ulp)
    given:
      a0: 0xc58950d373fbc01
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -65504 0xfe01]}
    run: |
      BSTART.VEC TMAXS, FP16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -1.001 -1.001], pad: -65504}
  - name: BF16 and -0
    given:
      a0: 0x3aba9e40c3df8000
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 0xff7f 0xffc1]}
    run: |
      BSTART.VEC TMAXS, BF16
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -0*5], pad: 3.39e38}
  - name: BF16 and -(1+ulp)
    given:
      a0: 0xd307d7fc31dbf81
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 0xff7f 0xffc1]}
    run: |
      BSTART.VEC TMAXS, BF16
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -1.01 -1.01], pad: 0}
  - name: E4M3 and -0
    given:
      a0: 0xcdad2a6c1c569380
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -448 0xff]}
    run: |
      BSTART.VEC TMAXS, E4M3
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 -0*5], pad: 0}
  - name: E4M3 and -(1+ulp)
    given:
      a0: 0x4866634692af7b9
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -448 0xff]}
    run: |
      BSTART.VEC TMAXS, E4M3
      B.DATR Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -1.125 -1.125], pad: 448}
  - name: E5M2 and -0
    given:
      a0: 0x663675c476368a80
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -57344 0xff]}
    run: |
      BSTART.VEC TMAXS, E5M2
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -0*5], pad: 0}
  - name: E5M2 and -(1+ulp)
    given:
      a0: 0xd359bb19051392bd
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -57344 0xff]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -1.25 -1.25]}
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000]}
    run: |
      BSTART.VEC TMAXS, S64
      B.DATR Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000001 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000], pad: 0}
  - name: S32 and top+1
    given:
      a0: 0x735b723080000001
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536]}
    run: |
      BSTART.VEC TMAXS, S32
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000001 0x80000001 0x80000002 0x7fffffff -1 0 1 65536], pad: 0x80000000}
  - name: S16 and top+1
    given:
      a0: 0xbcc3f96aedce8001
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-32768 -32767 -32766 32767 -1 0 1 256]}
    run: |
      BSTART.VEC TMAXS, S16
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-32767 -32767 -32766 32767 -1 0 1 256], pad: -32768}
  - name: S8 and top+1
    given:
      a0: 0x33e55e21e7ffd681
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-128 -127 -126 127 -1 0 1 16]}
    run: |
      BSTART.VEC TMAXS, S8
      B.DATR Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-127 -127 -126 127 -1 0 1 16], pad: -128}
- rule: TMAXS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 49
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [6 57]}
    run: |
      BSTART.VEC TMAXS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [8, 2], rows: [49 57]}
  - name: U32 is accepted
    given:
      a0: 14
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [20 54]}
    run: |
      BSTART.VEC TMAXS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 2], rows: [20 54]}
  - name: U16 is accepted
    given:
      a0: 54
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [28 48]}
    run: |
      BSTART.VEC TMAXS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [32, 2], rows: [54 54]}
  - name: U8 is accepted
    given:
      a0: 57
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [49 50]}
    run: |
      BSTART.VEC TMAXS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [64, 2], rows: [57 57]}
- rule: TMAXS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [128, 1], rows: [0.0625]}
    run: |
      BSTART.VEC TMAXS, E3M2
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
      BSTART.VEC TMAXS, E2M3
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
      BSTART.VEC TMAXS, E2M1X2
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
      BSTART.VEC TMAXS, E1M2X2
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
      BSTART.VEC TMAXS, U4X2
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
      BSTART.VEC TMAXS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
