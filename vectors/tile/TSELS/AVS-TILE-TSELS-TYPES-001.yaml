id: AVS-TILE-TSELS-TYPES-001
summary: "TSELS: the types that it takes"
instruction: TSELS
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A set bit copies the tile's element and a clear one the scalar's low bits, exactly
  cases:
  - name: FP64 and -snan
    given:
      a0: 0xfff0000000000001
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 1 1 0 1 0]}
        U#1: {dtype: FP64, shape: [2, 8], rows: [-0 5e-324 0x74354deb6b0de95a snan 0xffefffffffffffff 0xb83fe072dbe6ae0c]}
    run: |
      BSTART.VEC TSELS, FP64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, shape: [2, 8], rows: [0xfff0000000000001 5e-324 0x74354deb6b0de95a 0xfff0000000000001 0xffefffffffffffff 0xfff0000000000001]}
  - name: FP32 and -snan
    given:
      a0: 0x36780c11ff800001
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1]}
        U#1: {dtype: FP32, shape: [4, 8], rows: [-0 1e-45 0x07f248c4 snan 0xff7fffff 0x707ce516]}
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, shape: [4, 8], rows: [0xff800001 1e-45 0xff800001 snan 0xff800001 0x707ce516]}
  - name: TF32 and -snan
    given:
      a0: 0xddbdf14eff802000
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1 1 1]}
        U#1: {dtype: TF32, shape: [4, 8], rows: [-0 1e-41 0xf504e000 snan 0xff7fe000 0x50574000]}
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: TF32, shape: [4, 8], rows: [0xff802000 0xff802000 0xff802000 snan 0xff7fe000 0x50574000]}
  - name: HF32 and -snan
    given:
      a0: 0xaf9dd447ff801000
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [1 1 1 0 0 0]}
        U#1: {dtype: HF32, shape: [4, 8], rows: [-0 6e-42 0xf1019000 snan 0xff7ff000 0x8270c000]}
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [4, 8], rows: [-0 6e-42 0xf1019000 0xff801000 0xff801000 0xff801000]}
  - name: FP16 and -snan
    given:
      a0: 0x3cb5bcdf66fefc01
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [0 0 1 0 1 1]}
        U#1: {dtype: FP16, shape: [8, 8], rows: [-0 6e-8 0x7e15 snan -65504 386.5]}
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP16, shape: [8, 8], rows: [0xfc01 0xfc01 0x7e15 0xfc01 -65504 386.5]}
  - name: BF16 and -snan
    given:
      a0: 0x22d7f0d07b1ff81
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [0 1 0 1 0 1]}
        U#1: {dtype: BF16, shape: [8, 8], rows: [-0 9e-41 0xd3a8 snan 0xff7f 0xf6ea]}
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: BF16, shape: [8, 8], rows: [0xff81 9e-41 0xff81 snan 0xff81 0xf6ea]}
  - name: E4M3 and -snan
    given:
      a0: 0xc54b5ce1f94174ff
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [0 0 1 1 1 0]}
        U#1: {dtype: E4M3, shape: [16, 8], rows: [-0 0x01 0x17 nan -448 0x8e]}
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E4M3, shape: [16, 8], rows: [0xff 0xff 0x17 nan -448 0xff]}
  - name: E5M2 and -snan
    given:
      a0: 0x6b700d1015fed0fd
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [0 0 1 0 1 1]}
        U#1: {dtype: E5M2, shape: [16, 8], rows: [-0 2e-5 0.03125 snan -57344 nan]}
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: E5M2, shape: [16, 8], rows: [0xfd 0xfd 0.03125 0xfd -57344 nan]}
  - name: S64 and any
    given:
      a0: 0x3c974d6d42310682
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [1 1 0 0 1 0]}
        U#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0xfda9159d316b9ce9 -1 0x0000000100000000 0xfccd6eb165ad6d09 1]}
    run: |
      BSTART.VEC TSELS, S64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [2, 8], rows: [0x8000000000000000 0xfda9159d316b9ce9 0x3c974d6d42310682 0x3c974d6d42310682 0xfccd6eb165ad6d09 0x3c974d6d42310682]}
  - name: S32 and any
    given:
      a0: 0xe33e4e1813a6a6e
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 1 0 1 0 1]}
        U#1: {dtype: S32, shape: [4, 8], rows: [0x80000000 0x7d7d3996 -1 65536 0x75aff461 1]}
    run: |
      BSTART.VEC TSELS, S32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [4, 8], rows: [0x813a6a6e 0x7d7d3996 0x813a6a6e 65536 0x813a6a6e 1]}
  - name: S16 and any
    given:
      a0: 0xdfecf6239549256c
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [1 0 1 0 0 1]}
        U#1: {dtype: S16, shape: [8, 8], rows: [-32768 -17990 -1 256 -10507 1]}
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8, 8], rows: [-32768 9580 -1 9580 9580 1]}
  - name: S8 and any
    given:
      a0: 0xa8cde96a5ac6b840
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 0 0 1]}
        U#1: {dtype: S8, shape: [16, 8], rows: [-128 -20 -1 16 -64 1]}
    run: |
      BSTART.VEC TSELS, S8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S8, shape: [16, 8], rows: [-128 -20 64 64 64 1]}
  - name: U64 and any
    given:
      a0: 0x7bf2b4d94a2530df
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 0 1 1 0 1]}
        U#1: {dtype: U64, shape: [2, 8], rows: [0x8000000000000000 0xc57d328dd88a9d2c 0xffffffffffffffff 0x0000000100000000 0xf75faaa9777ca2ff 1]}
    run: |
      BSTART.VEC TSELS, U64
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U64, shape: [2, 8], rows: [0x7bf2b4d94a2530df 0x7bf2b4d94a2530df 0xffffffffffffffff 0x0000000100000000 0x7bf2b4d94a2530df 1]}
  - name: U32 and any
    given:
      a0: 0x97b64c85799ce65b
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], rows: [0 0 0 1 1 1]}
        U#1: {dtype: U32, shape: [4, 8], rows: [0x80000000 0x01ac3b66 0xffffffff 65536 0x7876bf85 1]}
    run: |
      BSTART.VEC TSELS, U32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [4, 8], rows: [0x799ce65b 0x799ce65b 0x799ce65b 65536 0x7876bf85 1]}
  - name: U16 and any
    given:
      a0: 0xf0d87eefb0e0de5b
      tiles:
        T#1: {dtype: PRED, shape: [8, 8], rows: [0 0 0 1 1 1]}
        U#1: {dtype: U16, shape: [8, 8], rows: [32768 16579 65535 256 64705 1]}
    run: |
      BSTART.VEC TSELS, U16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U16, shape: [8, 8], rows: [56923 56923 56923 256 64705 1]}
  - name: U8 and any
    given:
      a0: 0x6250db822caa0f43
      tiles:
        T#1: {dtype: PRED, shape: [16, 8], rows: [1 1 0 0 0 1]}
        U#1: {dtype: U8, shape: [16, 8], rows: [128 2 255 16 90 1]}
    run: |
      BSTART.VEC TSELS, U8
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, shape: [16, 8], rows: [128 2 67 67 67 1]}
- rule: TSELS takes no other type
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [128, 1], rows: [1]}
        U#1: {dtype: E2M3, shape: [128, 1], rows: [0.125]}
    run: |
      BSTART.VEC TSELS, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [256, 1], rows: [1]}
        U#1: {dtype: E2M1X2, shape: [256, 1], rows: [0.5]}
    run: |
      BSTART.VEC TSELS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [256, 1], rows: [1]}
        U#1: {dtype: S4X2, shape: [256, 1], rows: [1]}
    run: |
      BSTART.VEC TSELS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
