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
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TMAXS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -0*5]}
  - name: FP64 and -(1+ulp)
    given:
      a0: 0xbff0000000000001
      tiles:
        T#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001]}
    run: |
      BSTART.VEC TMAXS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP64, shape: [2, 8], rows: [0 -0 5e-324 -5e-324 -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001]}
  - name: FP32 and -0
    given:
      a0: 0x2d0eb0a780000000
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001]}
    run: |
      BSTART.VEC TMAXS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -0*5]}
  - name: FP32 and -(1+ulp)
    given:
      a0: 0x175fa250bf800001
      tiles:
        T#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001]}
    run: |
      BSTART.VEC TMAXS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP32, shape: [4, 8], rows: [0 -0 1e-45 -1e-45 -1 0xbf800001 0xbf800001 0xbf800001]}
  - name: TF32 and -0
    given:
      a0: 0xe580e5ba80000000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -0*5]}
  - name: TF32 and -(1+ulp)
    given:
      a0: 0xc2a72f67bf802000
      tiles:
        T#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000]}
    run: |
      BSTART.VEC TMAXS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: TF32, shape: [4, 8], rows: [0 -0 1e-41 -1e-41 -1 -1.001 -1.001 -1.001]}
  - name: HF32 and -0
    given:
      a0: 0x8a1f792080000000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000]}
    run: |
      BSTART.VEC TMAXS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -0*5]}
  - name: HF32 and -(1+ulp)
    given:
      a0: 0xc760bc6bbf801000
      tiles:
        T#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000]}
    run: |
      BSTART.VEC TMAXS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: HF32, shape: [4, 8], rows: [0 -0 6e-42 -6e-42 -1 -1.0005 -1.0005 -1.0005]}
  - name: FP16 and -0
    given:
      a0: 0xd71760837668000
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -0*5]}
  - name: FP16 and -(1+ulp)
    given:
      a0: 0x60f866d3158bbc01
      tiles:
        T#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01]}
    run: |
      BSTART.VEC TMAXS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: FP16, shape: [8, 8], rows: [0 -0 6e-8 -6e-8 -1 -1.001 -1.001 -1.001]}
  - name: BF16 and -0
    given:
      a0: 0xf74e033fbf858000
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -0*5]}
  - name: BF16 and -(1+ulp)
    given:
      a0: 0x64853ba41572bf81
      tiles:
        T#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81]}
    run: |
      BSTART.VEC TMAXS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: BF16, shape: [8, 8], rows: [0 -0 9e-41 -9e-41 -1 -1.01 -1.01 -1.01]}
  - name: E4M3 and -0
    given:
      a0: 0xa2bf5dedf9163580
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff]}
    run: |
      BSTART.VEC TMAXS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 -0*5]}
  - name: E4M3 and -(1+ulp)
    given:
      a0: 0xbed244dd467ce2b9
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 0xff]}
    run: |
      BSTART.VEC TMAXS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [16, 8], rows: [0 -0 0x01 0x81 -1 -1.125 -0 -1.125]}
  - name: E5M2 and -0
    given:
      a0: 0xa4ac4b80c6271880
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -0*5]}
  - name: E5M2 and -(1+ulp)
    given:
      a0: 0x36ba9935389ed9bd
      tiles:
        T#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd]}
    run: |
      BSTART.VEC TMAXS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x100000000
      tiles:
        U#1: {dtype: E5M2, shape: [16, 8], rows: [0 -0 2e-5 -2e-5 -1 -1.25 -1.25 -1.25]}
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000]}
    run: |
      BSTART.VEC TMAXS, S64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000001 0x8000000000000001 0x8000000000000002 0x7fffffffffffffff -1 0 1 0x0000000100000000]}
  - name: S32 and top+1
    given:
      a0: 0x6c6da64a80000001
      tiles:
        T#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x80000001 0x80000002 0x7fffffff -1 0 1 65536]}
    run: |
      BSTART.VEC TMAXS, S32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000001 0x80000001 0x80000002 0x7fffffff -1 0 1 65536]}
  - name: S16 and top+1
    given:
      a0: 0xea6222e30ac18001
      tiles:
        T#1: {dtype: S16, shape: [8, 8], rows: [-32768 -32767 -32766 32767 -1 0 1 256]}
    run: |
      BSTART.VEC TMAXS, S16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 8], rows: [-32767 -32767 -32766 32767 -1 0 1 256]}
  - name: S8 and top+1
    given:
      a0: 0xdd01393da489e81
      tiles:
        T#1: {dtype: S8, shape: [16, 8], rows: [-128 -127 -126 127 -1 0 1 16]}
    run: |
      BSTART.VEC TMAXS, S8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 8], rows: [-127 -127 -126 127 -1 0 1 16]}
- rule: TMAXS takes these types
  cases:
  - name: U64 is accepted
    given:
      a0: 51
      tiles:
        T#1: {dtype: U64, shape: [8, 2], rows: [39 5]}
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
        U#1: {dtype: U64, shape: [8, 2], rows: [51 51]}
  - name: U32 is accepted
    given:
      a0: 45
      tiles:
        T#1: {dtype: U32, shape: [16, 2], rows: [5 34]}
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
        U#1: {dtype: U32, shape: [16, 2], rows: [45 45]}
  - name: U16 is accepted
    given:
      a0: 12
      tiles:
        T#1: {dtype: U16, shape: [32, 2], rows: [3 24]}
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
        U#1: {dtype: U16, shape: [32, 2], rows: [12 24]}
  - name: U8 is accepted
    given:
      a0: 30
      tiles:
        T#1: {dtype: U8, shape: [64, 2], rows: [49 41]}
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
        U#1: {dtype: U8, shape: [64, 2], rows: [49 41]}
- rule: TMAXS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [128, 1], rows: [1e-38]}
    run: |
      BSTART.VEC TMAXS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: HiF8 is refused
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [128, 1], rows: [2e-7]}
    run: |
      BSTART.VEC TMAXS, HiF8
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
