id: PTO-AVS-TILE-TSUBS-TYPES-001
summary: "TSUBS: types"
instruction: TSUBS
origin: avs fill, with the model's results
cases:
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary FP64
    given:
      a0: 0xbfe0000000000000
      tiles:
        T#1: {dtype: FP64, rows: [-2 -1.25]}
    run: |
      BSTART.VEC TSUBS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-1.5 -0.75]}
  - name: ordinary FP32
    given:
      a0: 0x7c7e6a3dbf000000
      tiles:
        T#1: {dtype: FP32, rows: [-3 3.5]}
    run: |
      BSTART.VEC TSUBS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-2.5 4]}
  - name: ordinary TF32
    given:
      a0: 0x43a6e137bf000000
      tiles:
        T#1: {dtype: TF32, rows: [1.5 -2]}
    run: |
      BSTART.VEC TSUBS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [2 -1.5]}
  - name: ordinary HF32
    given:
      a0: 0x25b2657c0400000
      tiles:
        T#1: {dtype: HF32, rows: [-0.75 -2]}
    run: |
      BSTART.VEC TSUBS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [2.25 1]}
  - name: ordinary FP16
    given:
      a0: 0x5a98b83a8559c000
      tiles:
        T#1: {dtype: FP16, rows: [-1.75 2.5]}
    run: |
      BSTART.VEC TSUBS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0.25 4.5]}
  - name: ordinary BF16
    given:
      a0: 0xa814a39e3fbfc0
      tiles:
        T#1: {dtype: BF16, rows: [-0.75 -1.5]}
    run: |
      BSTART.VEC TSUBS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [0.75 0]}
- rule: The operation takes just its own types
  breaks: type-accepted
  cases:
  - name: HiF8 is refused
    given:
      a0: 0x756a0b2855fdaf94
      tiles:
        T#1: {dtype: HiF8, rows: [1.75 -2]}
    run: |
      BSTART.VEC TSUBS, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operation takes just its own types
  tags: [numeric-profile]
  cases:
  - name: ordinary E4M3
    given:
      a0: 0x7678a4f8f637a3c4
      tiles:
        T#1: {dtype: E4M3, rows: [-2 1.5]}
    run: |
      BSTART.VEC TSUBS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [1 4.5]}
  - name: ordinary E5M2
    given:
      a0: 0xe1eed8873bc46f40
      tiles:
        T#1: {dtype: E5M2, rows: [-1.5 0.5]}
    run: |
      BSTART.VEC TSUBS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-3.5 -1.5]}
- rule: The operation takes just its own types
  cases:
  - name: E3M2 is refused
    breaks: type-accepted
    given:
      a0: 0x8fca166fece8d331
      tiles:
        T#1: {dtype: E3M2, rows: [-0.5 2]}
    run: |
      BSTART.VEC TSUBS, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M3 is refused
    breaks: type-accepted
    given:
      a0: 0xc39d32a0f09f6704
      tiles:
        T#1: {dtype: E2M3, rows: [-3.5 -3]}
    run: |
      BSTART.VEC TSUBS, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E2M1X2 is refused
    breaks: type-accepted
    given:
      a0: 0x4cdf2cedd060237b
      tiles:
        T#1: {dtype: E2M1X2, rows: [-1.5 2]}
    run: |
      BSTART.VEC TSUBS, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E1M2X2 is refused
    breaks: type-accepted
    given:
      a0: 0x8f84c96c4a2a1bb7
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75 -0.75]}
    run: |
      BSTART.VEC TSUBS, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: E8M0 is refused
    breaks: type-accepted
    given:
      a0: 0xde376d957752df7f
      tiles:
        T#1: {dtype: E8M0, rows: [2 1]}
    run: |
      BSTART.VEC TSUBS, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: HiF4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x5ec817ab575f31e
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.75 -1.5]}
    run: |
      BSTART.VEC TSUBS, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary S64
    given:
      a0: 18
      tiles:
        T#1: {dtype: S64, rows: [39 52]}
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
        U#1: {dtype: S64, rows: [21 34]}
  - name: ordinary S32
    given:
      a0: 0xae6757b100000012
      tiles:
        T#1: {dtype: S32, rows: [-10 16]}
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
        U#1: {dtype: S32, rows: [-28 -2]}
  - name: ordinary S16
    given:
      a0: 0x4c7b862d751fff6
      tiles:
        T#1: {dtype: S16, rows: [35 -5]}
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
        U#1: {dtype: S16, rows: [45 5]}
  - name: ordinary S8
    given:
      a0: 0x1efc1a6a36ad91e5
      tiles:
        T#1: {dtype: S8, rows: [-32 -17]}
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
        U#1: {dtype: S8, rows: [-5 10]}
  - name: S4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x840d085b46c1fc96
      tiles:
        T#1: {dtype: S4X2, rows: [2 -3]}
    run: |
      BSTART.VEC TSUBS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: ordinary U64
    given:
      a0: 38
      tiles:
        T#1: {dtype: U64, rows: [50 54]}
    run: |
      BSTART.VEC TSUBS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [12 16]}
  - name: ordinary U32
    given:
      a0: 0xdfffed470000003b
      tiles:
        T#1: {dtype: U32, rows: [51 17]}
    run: |
      BSTART.VEC TSUBS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xfffffff8 0xffffffd6]}
  - name: ordinary U16
    given:
      a0: 0xc4f149dd06f5002b
      tiles:
        T#1: {dtype: U16, rows: [27 57]}
    run: |
      BSTART.VEC TSUBS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [65520 14]}
  - name: ordinary U8
    given:
      a0: 0x85958669357bbf2f
      tiles:
        T#1: {dtype: U8, rows: [59 37]}
    run: |
      BSTART.VEC TSUBS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [12 246]}
  - name: U4X2 is refused
    breaks: type-accepted
    given:
      a0: 0x7c5e85f37dec175b
      tiles:
        T#1: {dtype: U4X2, rows: [8 14]}
    run: |
      BSTART.VEC TSUBS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
