id: AVS-TILE-TCOLPROD-RULES-001
summary: "TCOLPROD: crowded core, flags, single elements, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLPROD
origin: avs fill, with the model's results
run: |
  BSTART.SFU TCOLPROD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          23 29 49
          -27 55 -9
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-621 1595 -441]}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf42bb4d24fed0c44, GLOBAL_PTR: 0xbcfe0e35d3066a03}}
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-621 1595 -441]}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4bbe05b26673a810, ETEMP_ACR0: 0x45fec19bb537a25b, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-621 1595 -441]}
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1110, rows: [-621 1595 -441]}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: |
    BSTART.SFU TCOLPROD, FP16
    C.B.DIMI 1, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: nan 1.5, in FP16
    given:
      flags: overflow
      tiles:
        T#1:
          dtype: FP16
          pad: snan
          rows: |
            0x7e01
            1.5
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [nan]}
  - name: snan 1.5, in HF32
    given:
      flags: overflow
      tiles:
        T#1:
          dtype: HF32
          pad: snan
          rows: |
            snan
            1.5
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid overflow
      tiles:
        U#1: {dtype: HF32, rows: [nan]}
  - name: 1.5 nan, in FP64
    given:
      flags: inexact
      tiles:
        T#1:
          dtype: FP64
          pad: snan
          rows: |
            1.5
            0x7ff8000000000001
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [nan]}
  - name: 1.5 snan, in BF16
    given:
      flags: underflow
      tiles:
        T#1:
          dtype: BF16
          pad: snan
          rows: |
            1.5
            snan
    run: |
      BSTART.SFU TCOLPROD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid underflow
      tiles:
        U#1: {dtype: BF16, rows: [nan]}
  - name: 0 0, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: E5M2
          pad: snan
          rows: |
            0
            0
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [0]}
  - name: 0 inf, in FP32
    given:
      flags: inexact
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            0
            inf
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid inexact
      tiles:
        U#1: {dtype: FP32, rows: [nan]}
  - name: 1.5 1.5, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: E5M2
          pad: snan
          rows: |
            1.5
            1.5
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: E5M2, rows: [2]}
  - name: 1.5 max, in FP16
    given:
      flags: underflow
      tiles:
        T#1:
          dtype: FP16
          pad: snan
          rows: |
            1.5
            65504
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: FP16, rows: [inf]}
  - name: 1.5 tiny, in HF32
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: HF32
          pad: snan
          rows: |
            1.5
            6e-42
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [1e-41]}
  - name: the greatest subnormal and over half, in TF32
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: TF32
          pad: snan
          rows: |
            0x20688000
            0x1f8ce000
    run: |
      BSTART.SFU TCOLPROD, TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero underflow inexact
      tiles:
        U#1: {dtype: TF32, rows: [0x00800000]}
  - name: the greatest subnormal and half, in FP32
    given:
      flags: overflow
      tiles:
        T#1:
          dtype: FP32
          pad: snan
          rows: |
            0x9fd00000
            0xa01d89d8
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: FP32, rows: [0x00800000]}
  - name: an even subnormal exactly, in FP16
    given:
      flags: overflow
      tiles:
        T#1:
          dtype: FP16
          pad: snan
          rows: |
            0xa150
            0x9c00
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [0x02a8]}
  - name: zero and under half, in HF32
    given:
      flags: overflow
      tiles:
        T#1:
          dtype: HF32
          pad: snan
          rows: |
            0x9c840000
            0x9cba3000
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        U#1: {dtype: HF32, rows: [0]}
  - name: even GRS 001, in FP64
    given:
      flags: underflow
      tiles:
        T#1:
          dtype: FP64
          pad: snan
          rows: |
            0xbffd7aa0fd6fed15
            0xbff1a322463eefa3
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: underflow inexact
      tiles:
        U#1: {dtype: FP64, rows: [0x40003f6dbdafafde]}
  - name: the greatest and under half, in BF16
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: BF16
          pad: snan
          rows: |
            0xdf25
            0xdfc6
    run: |
      BSTART.SFU TCOLPROD, BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero inexact
      tiles:
        U#1: {dtype: BF16, rows: [3.39e38]}
  - name: the greatest and half, in E5M2
    given:
      flags: divide-by-zero
      tiles:
        T#1:
          dtype: E5M2
          pad: snan
          rows: |
            -384
            -160
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: divide-by-zero overflow inexact
      tiles:
        U#1: {dtype: E5M2, rows: [inf]}
  - name: a signalling NaN in the last of 72, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          rows: |
            1*71 snan
            1*72
    run: |
      BSTART.SFU TCOLPROD, FP16
      C.B.DIMI 72, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], rows: [1*71 nan]}
  - name: a signalling NaN in the last of 72, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 128]
          rows: |
            1*71 snan
            1*72
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 72, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], rows: [1*71 nan]}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-0 1.5 0xfff8000000000001]}
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-0 1.5 nan]}
  - name: lines of one FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [-0 1.5 0xffc00001]}
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [-0 1.5 nan]}
  - name: lines of one TF32
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0 1.5 0xffc02000]}
    run: |
      BSTART.SFU TCOLPROD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [-0 1.5 nan]}
  - name: lines of one HF32
    given:
      tiles:
        T#1: {dtype: HF32, rows: [-0 1.5 0xffc01000]}
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [-0 1.5 nan]}
  - name: lines of one FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-0 1.5 0xfe01]}
    run: |
      BSTART.SFU TCOLPROD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-0 1.5 nan]}
  - name: lines of one BF16
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-0 1.5 0xffc1]}
    run: |
      BSTART.SFU TCOLPROD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-0 1.5 nan]}
  - name: lines of one E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [-0 1.5 0xff]}
    run: |
      BSTART.SFU TCOLPROD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-0 1.5 nan]}
  - name: lines of one E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-0 1.5 0xff]}
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [-0 1.5 nan]}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E4M3
    run: |
      BSTART.SFU TCOLPROD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            1.25 0.5 -2
            2.5 0.75 _
    run: |
      BSTART.SFU TCOLPROD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in HF32
    breaks: source-row-major
    given:
      tiles:
        T#1:
          dtype: HF32
          layout: ColumnMajor
          rows: |
            -2 -1.5 1.25
            -3.5 -2.5 -0.5
    run: |
      BSTART.SFU TCOLPROD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U8
          layout: NZ
          rows: |
            51 57 21
            29 17 15
    run: |
      BSTART.SFU TCOLPROD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: The operands have the types and the shapes that the header gives them
  run: |
    BSTART.SFU TCOLPROD, TF32
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  cases:
  - name: the first source of another type, in U8
    breaks: source-type
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            1.625 0x3b 0.5625
            1.375 1.375 3.25
    run: |
      BSTART.SFU TCOLPROD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid row, in S8
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            -57 25 51
            -9 47 -59
            -9 47 -59
    run: |
      BSTART.SFU TCOLPROD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with another valid column, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -1.75 -2.5 -1.25 -1.25
            -1.5 3.5 -3 -3
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in TF32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [8, 4]
          pad: 0x00000001
          rows: |
            -0.5 1.25
            0.75 -3
    expect: {fault: TileLegality}
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 8]
          rows: |
            -27 41 51
            27 5 19
    run: |
      BSTART.SFU TCOLPROD, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of zero, in S32
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -5 35 21
            37 -13 25
    run: |
      BSTART.SFU TCOLPROD, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in U32
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            57 7 5
            23 33 3
    run: |
      BSTART.SFU TCOLPROD, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of half as much, in U16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            3 41 57
            35 15 41
    run: |
      BSTART.SFU TCOLPROD, U16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            1.25 -3.5 -0.75
            1.5 3 2.5
    run: |
      BSTART.SFU TCOLPROD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in BF16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1.5 1.25 -0.5
            -1.75 2.5 3
    run: |
      BSTART.SFU TCOLPROD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in S16
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -11 59 -47
            31 -21 -11
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of half as much, in U64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            17 45 9
            33 59 3
    run: |
      BSTART.SFU TCOLPROD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of twice as much, in U8
    breaks: source-columns
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            13 59 25
            11 11 21
    run: |
      BSTART.SFU TCOLPROD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a spare bit set, in TF32
    breaks: source-encodings-valid
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            -0.5 1.25 -2
            0.75 -3 0xbf001000
    expect: {fault: TileLegality}
  - name: the first destination of half the size, in U64
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 128]
          rows: |
            7 59 29
            39 53 33
    run: |
      BSTART.SFU TCOLPROD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions]
  expect: {fault: TileLegality}
  cases:
  - name: no LB0, in S16
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            9 -3 55
            47 -23 -39
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: no LB1, in FP64
    breaks: source-region
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -3 -2 0.75
            1.75 -1.5 2.5
    run: |
      BSTART.SFU TCOLPROD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given:
    tiles:
      T#1: {dtype: U16, rows: [7 37 31], pad: 65535}
  cases:
  - name: U16 padded with Zero
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [7 37 31], pad: 0}
  - name: U16 padded with Max
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [7 37 31], pad: 65535}
  - name: U16 padded with Min
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [7 37 31], pad: 0}
  - name: U16 padded with Null
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [7 37 31]}
  - name: U32 padded with Max
    given:
      tiles:
        T#1: {dtype: U32, rows: [7 59 47], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, U32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [7 59 47], pad: 0xffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP64 padded with Min
    given:
      tiles:
        T#1: {dtype: FP64, rows: [-3 -2 -1.5], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, FP64
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, rows: [-3 -2 -1.5], pad: 0xffefffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U8 padded with Max
    given:
      tiles:
        T#1: {dtype: U8, rows: [47 29 9], pad: 255}
    run: |
      BSTART.SFU TCOLPROD, U8
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [47 29 9], pad: 255}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP16 padded with Min
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.75 -3.5 -1.25], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, FP16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-1.75 -3.5 -1.25], pad: -65504}
  - name: TF32 padded with Max
    given:
      tiles:
        T#1: {dtype: TF32, rows: [-0.75 -0.5 -3], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, TF32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, rows: [-0.75 -0.5 -3], pad: 0x7f7fe000}
  - name: HF32 padded with Min
    given:
      tiles:
        T#1: {dtype: HF32, rows: [0.75 -2 -1.5], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, HF32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, rows: [0.75 -2 -1.5], pad: 0xff7ff000}
  - name: E4M3 padded with Max
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [0.5 -1.75 -3], pad: 448}
    run: |
      BSTART.SFU TCOLPROD, E4M3
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [0.5 -1.75 -3], pad: 448}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S16 padded with Min
    given:
      tiles:
        T#1: {dtype: S16, rows: [55 53 59], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, S16
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [55 53 59], pad: -32768}
  - name: S64 padded with Max
    given:
      tiles:
        T#1: {dtype: S64, rows: [-41 57 -57], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, S64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [-41 57 -57], pad: 0x7fffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: E5M2 padded with Min
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [1.5 3 2.5], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, E5M2
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, rows: [1.5 3 2.5], pad: -57344}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: U64 padded with Max
    given:
      tiles:
        T#1: {dtype: U64, rows: [55 39 17], pad: 0xffffffffffffffff}
    run: |
      BSTART.SFU TCOLPROD, U64
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [55 39 17], pad: 0xffffffffffffffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: FP32 padded with Min
    given:
      tiles:
        T#1: {dtype: FP32, rows: [1.5 2 -0.5], pad: 0x7f7fffff}
    run: |
      BSTART.SFU TCOLPROD, FP32
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [1.5 2 -0.5], pad: 0xff7fffff}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  cases:
  - name: S32 padded with Max
    given:
      tiles:
        T#1: {dtype: S32, rows: [57 53 -47], pad: 0x7fffffff}
    run: |
      BSTART.SFU TCOLPROD, S32
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [57 53 -47], pad: 0x7fffffff}
  - name: S8 padded with Min
    given:
      tiles:
        T#1: {dtype: S8, rows: [33 27 43], pad: 127}
    run: |
      BSTART.SFU TCOLPROD, S8
      B.DATR Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [33 27 43], pad: -128}
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  tags: [numeric-profile]
  cases:
  - name: BF16 padded with Max
    given:
      tiles:
        T#1: {dtype: BF16, rows: [-2.5 -0.75 -3.5], pad: 0}
    run: |
      BSTART.SFU TCOLPROD, BF16
      B.DATR Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, rows: [-2.5 -0.75 -3.5], pad: 3.39e38}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 -51 -5
            -3 57 -35
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TCOLPROD, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            51 -13 -35
            -29 -57 49
        U#1: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#3: {dtype: U8, shape: [16, 8], rows: [1]}
        U#4: {dtype: U8, shape: [16, 8], rows: [1]}
        U#5: {dtype: U8, shape: [16, 8], rows: [1]}
        U#6: {dtype: U8, shape: [16, 8], rows: [1]}
        U#7: {dtype: U8, shape: [16, 8], rows: [1]}
        U#8: {dtype: U8, shape: [16, 8], rows: [1]}
        U#9: {dtype: U8, shape: [16, 8], rows: [1]}
        U#10: {dtype: U8, shape: [16, 8], rows: [1]}
        U#11: {dtype: U8, shape: [16, 8], rows: [1]}
        U#12: {dtype: U8, shape: [16, 8], rows: [1]}
        U#13: {dtype: U8, shape: [16, 8], rows: [1]}
        U#14: {dtype: U8, shape: [16, 8], rows: [1]}
        U#15: {dtype: U8, shape: [16, 8], rows: [1]}
        U#16: {dtype: U8, shape: [16, 8], rows: [1]}
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          51 -13 -35
          -29 -57 49
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-1479 741 -1715]}
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
  - name: 512 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-11 -17]}
  - name: 1024 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-11 -17]}
  - name: 4096 bytes
    given:
      tiles:
        M#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-11 -17]}
  - name: 8192 bytes
    given:
      tiles:
        N#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-11 -17]}
  - name: 16384 bytes
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-11 -17]}
  - name: 32768 bytes
    given:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-11 -17]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-11 -17]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, rows: [-1.5]}
    run: |
      BSTART.SFU TCOLPROD, FP16
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-1.5], pad: 65504}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one row, in S16
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1100, rows: [-7 19 -21 25 -25 -47]}
    run: |
      BSTART.SFU TCOLPROD, S16
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1100, rows: [-7 19 -21 25 -25 -47], pad: -32768}
  - name: past 16 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            59 35 7 43 55 3 21
            31 41 41 37 59 51 19
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 0010, rows: [1829 1435 287 1591 3245 153 399 1829 1435 287 1591 3245 153 399 1829 1435 287 1591 3245]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            3 -2 1.25 -1.25 -3 -1.5 1.5
            -2.5 0.75 2.5 0.5 3.5 -0.5 -0.75
    run: |
      BSTART.SFU TCOLPROD, BF16
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, pe_mask: 1000, valid: [1, 33], repeat: true, rows: [-7.5 -1.5 3.125 -0.625 -10.5 0.75 -1.125], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -15 -59 -27 -53 -3 5 -11
            -29 11 -33 51 -41 -45 -7
    run: |
      BSTART.SFU TCOLPROD, S16
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [435 -649 891 -2703 123 -225 77]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            2 1.25
            -2.5 0.75
            -1.5 3
            3 -3.5
            1.75 -0.75
    run: |
      BSTART.SFU TCOLPROD, FP16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, pe_mask: 1110, rows: [inf -3962], pad: 0}
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            -2 0.75
            -1.75 2.5
            -3 3.5
            -2.5 -1.75
            -0.5 -1.5
    run: |
      BSTART.SFU TCOLPROD, BF16
      B.DATR Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: BF16, pe_mask: 0100, rows: [0xf03e 1.04e32], pad: 0xff7f}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1110
          valid: [16, 4]
          repeat: true
          rows: |
            49 13 33 29
            45 31 59 15
            55 9 11 25
            43 35 35 3
            53 5 45 47
    run: |
      BSTART.SFU TCOLPROD, U16
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 1110, rows: [36885 41209 13855 9251], pad: 65535}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, pe_mask: 1100, rows: [-2]}
    run: |
      BSTART.SFU TCOLPROD, E4M3
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, pe_mask: 1100, rows: [-2], pad: -448}
  - name: past 8 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 0001
          rows: |
            3 -0.5 0.75 -3.5 3 2.5 -2 3 -0.5
            2.5 1.75 -0.75 1.25 0.5 1.75 1.25 2.5 1.75
            2 -3.5 2.5 1.75 -3.5 -2 1.5 2 -3.5
    run: |
      BSTART.SFU TCOLPROD, E5M2
      B.DATR Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: E5M2, pe_mask: 0001, rows: [16 3 -1.25 -7 -5 -8 -4 16 3]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 0100
          valid: [2, 19]
          repeat: true
          rows: |
            35 11 57 47 45 11 37
            49 53 59 17 39 51 31
    run: |
      BSTART.SFU TCOLPROD, U8
      B.DATR Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 0100, rows: [179 71 35 31 219 49 123 179 71 35 31 219 49 123 179 71 35 31 219], pad: 0}
  - name: past 32 columns, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -59 11 21 -43 -55 51 3
            -53 17 -23 -17 39 5 -57
    run: |
      BSTART.SFU TCOLPROD, S8
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, pe_mask: 0010, valid: [1, 33], repeat: true, rows: [55 -69 29 -37 -97 -1 85], pad: 127}
  - name: past 128 columns, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          rows: |
            57 21 25 33 19 3 43
            41 39 57 3 47 27 27
    run: |
      BSTART.SFU TCOLPROD, U8
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 256], valid: [1, 131], repeat: true, rows: [33 51 145 99 125 81 137], pad: 0}
  - name: past 16 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          pe_mask: 1000
          valid: [19, 2]
          repeat: true
          rows: |
            -13 -51
            29 -51
            49 51
            -17 -37
            -47 11
    run: |
      BSTART.SFU TCOLPROD, S8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, pe_mask: 1000, rows: [-47 19]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [256, 2]
          pe_mask: 1100
          valid: [131, 2]
          repeat: true
          rows: |
            0.5 2.5
            3.5 -1.5
            0.75 1.5
            1.75 0.75
            3 -2.5
    run: |
      BSTART.SFU TCOLPROD, E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E5M2, pe_mask: 1100, rows: [inf inf], pad: 0}
  - name: no padding, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0010
          valid: [32, 4]
          repeat: true
          rows: |
            3.5 3 -1.75 1.25
            -3 2 -1.25 -1.5
            2.5 2.5 -3.5 1.25
            0.75 -0.75 0.5 -3
            0.5 1.5 2 0.75
    run: |
      BSTART.SFU TCOLPROD, E4M3
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: E4M3, pe_mask: 0010, rows: [nan*4], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          pe_mask: 0001
          rows: |
            47
            49
            9
            5
            13
            47
    run: |
      BSTART.SFU TCOLPROD, S64
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, pe_mask: 0001, rows: [0x0000000003c63399], pad: 0x7fffffffffffffff}
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          rows: |
            7 15 43 21 37 29 59 7 15
            13 55 43 9 21 15 49 13 55
            33 47 51 53 37 17 45 33 47
    run: |
      BSTART.SFU TCOLPROD, U64
      B.DATR Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [3003 38775 94299 10017 28749 7395 130095 3003 38775], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            -1.5 0.5 0.75 -2.5 -2 0.75 1.75
            -1.25 2.5 3.5 -0.5 1.75 -3 1.5
    run: |
      BSTART.SFU TCOLPROD, FP64
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 64], pe_mask: 1110, valid: [1, 33], repeat: true, rows: [1.875 1.25 2.625 1.25 -3.5 -2.25 2.625]}
  - name: past 64 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-2 1.5 1.25 -3 3.5 0.5 -2.5]}
    run: |
      BSTART.SFU TCOLPROD, FP64
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-2 1.5 1.25 -3 3.5 0.5 -2.5], pad: 0x7fefffffffffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [21 11 7 43 13 55 51]}
    run: |
      BSTART.SFU TCOLPROD, U64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [21 11 7 43 13 55 51], pad: 0}
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            47
            11
            39
            41
            -39
    run: |
      BSTART.SFU TCOLPROD, S64
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, pe_mask: 1000, rows: [0x029cd4fea75653c7]}
  - name: an odd shape in wide rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            -47 55 -11 59 -55
            -21 -31 -13 31 -51
            -39 -17 -25 5 -35
    run: |
      BSTART.SFU TCOLPROD, S64
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 32], pe_mask: 0010, rows: [-38493 28985 -3575 9145 -98175], pad: 0x8000000000000000}
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          pe_mask: 0001
          rows: |
            55 31 59 13
            39 17 29 9
            25 21 31 19
            15 55 23 35
    run: |
      BSTART.SFU TCOLPROD, U64
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, pe_mask: 0001, rows: [804375 608685 1219943 77805]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, rows: [2.5 -2 3.5 -1.75 1.25 0.5]}
    run: |
      BSTART.SFU TCOLPROD, FP32
      B.DATR Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, rows: [2.5 -2 3.5 -1.75 1.25 0.5], pad: 0x7f7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1110
          rows: |
            43
            17
            45
            47
            33
            43
    run: |
      BSTART.SFU TCOLPROD, U32
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 1110, rows: [0x82c3bdfb], pad: 0}
  - name: past 32 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            19 17 5 37 43 55 25
            -51 39 9 7 45 -47 11
    run: |
      BSTART.SFU TCOLPROD, S32
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 64], pe_mask: 0100, valid: [1, 33], repeat: true, rows: [-969 663 45 259 1935 -2585 275], pad: 0x80000000}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.75 1.25 -2.5 3.5 3 -0.5 -2]}
    run: |
      BSTART.SFU TCOLPROD, TF32
      B.DATR Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [1.75 1.25 -2.5 3.5 3 -0.5 -2], pad: 0xff7fe000}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [1.25 1.75 0.75 -2.5 3.5 2 -1.5]}
    run: |
      BSTART.SFU TCOLPROD, HF32
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [1.25 1.75 0.75 -2.5 3.5 2 -1.5], pad: 0x7f7ff000}
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          valid: [131, 1]
          repeat: true
          rows: |
            -1.75
            -2.5
            0.5
            1.25
            -2
    run: |
      BSTART.SFU TCOLPROD, TF32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: TF32, rows: [0xdfba0000], pad: 0x7f7fe000}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            -0.5 3 -2 1.5 3.5
            1.25 3 2 -3.5 1.5
            0.75 -2.5 -1.25 0.75 1.75
    run: |
      BSTART.SFU TCOLPROD, HF32
      B.DATR Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 32], pe_mask: 1000, rows: [0xbef00000 -22.5 5 -3.9375 9.1875], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          pe_mask: 1100
          rows: |
            15 17 19 29
            23 13 33 25
            19 45 3 57
            17 41 13 47
            25 35 45 37
            15 17 19 29
            23 13 33 25
            19 45 3 57
    run: |
      BSTART.SFU TCOLPROD, U32
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 1100, rows: [0x40770341 0x0b7077eb 0x7b5f02b9 0x7519e143], pad: 0}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            35 27 3 29 21 37 35
            37 47 23 53 5 41 45
    run: |
      BSTART.SFU TCOLPROD, U8
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 2048], valid: [1, 1031], repeat: true, rows: [15 245 69 1 105 237 39]}
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            57
            51
            35
            19
            55
    run: |
      BSTART.SFU TCOLPROD, U16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [64353]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [numeric-profile]
  cases:
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            -3 -1.25 1.5 0.5 -0.5 -3.5 -1.75
            -1.5 3 -2 1.25 -1.75 2 0.5
            2.5 0.75 1.75 3 2.5 -0.75 2
            -3.5 -3 0.75 1.5 2 -1.25 -0.5
            2.5 1.5 -1.75 3.5 -3.5 -1.25 0.75
    run: |
      BSTART.SFU TCOLPROD, FP16
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: overflow inexact
      tiles:
        U#1: {dtype: FP16, valid: [1, 43], repeat: true, rows: [-inf -inf -inf inf -inf -inf -0.0459]}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -2.5 -3.5 3 2 -0.75 1.25 -1.25
            -0.5 3 1.75 3 0.5 1.75 -2
            -3 1.25 0.75 2.5 -1.75 -3.5 -2.5
            0.75 2.5 3.5 0.75 -0.5 0.5 3.5
            2 -2 1.5 1.25 1.5 1.5 1.75
    run: |
      BSTART.SFU TCOLPROD, FP32
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 128], repeat: true, rows: [0x43de7920 0xc9717fd8 0x46cf09d4 0x45adcea1 0x3db723d0 0xc36cab60 0x4788f622]}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0100
          valid: [127, 125]
          repeat: true
          rows: |
            31 17 51 -53 -27 3 -55
            47 -49 15 19 -43 7 -27
            -29 3 -59 39 -15 39 27
            7 23 -41 5 13 21 -11
            35 51 25 -31 59 -47 -23
    run: |
      BSTART.SFU TCOLPROD, S32
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 125], repeat: true, rows: [0x6b50715f 0xf1dc533f 0xac88d593 0xee12bbe3 0x3cc70a7f 0xdf2e76cb 0xdcda9d27]}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            49 11 5
            -5 -31 -27
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [47 13 -7, 19 -55 -31]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [47 59 -11, -3 11 -45]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-15 -43 31, -47 -1 -9]}}}
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-245 -341 -135]}
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [893 -715 217]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [-141 649 495]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [705 43 -279]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -19 19 -57
            -59 -11 -23
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [9 47 -45, 29 -19 -43]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-51 -25 47, -23 -53 49]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-49 31 41, 59 3 -27]}}}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 0100, rows: [261 -893 1935]}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: |
    BSTART.SFU TCOLPROD, S16
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->T<128B>
    BSTOP
  cases:
  - name: every operand in one hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 51 31
            -39 35 -39
    expect:
      tiles:
        T#2: {dtype: S16, rows: [1287 1785 -1209]}
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions]
  cases:
  - name: no LB0 for one element
    breaks: lb0-given
    given:
      tiles:
        T#1: {dtype: S16, rows: [59]}
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 alone
    given:
      tiles:
        T#1: {dtype: S16, rows: [47 49 -41 39]}
    run: BSTART.SFU TCOLPROD, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [47 49 -41 39]}
  - name: no dimensions
    breaks: lb0-given
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 -27 -25
            -3 -59 -17
    run: BSTART.SFU TCOLPROD, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  breaks: dimensions-nonzero
  given:
    tiles:
      T#1: {dtype: S16, rows: [59]}
  expect: {fault: TileLegality}
  cases:
  - name: LB0 of zero for one element
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB1 of zero for one element
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: LB2 of zero for one element
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 0, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  cases:
  - name: the first source of the other kind
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 1 1
            1 1 1
    run: |
      BSTART.SFU TCOLPROD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -47 13 17
            -51 -11 -25
    run: |
      BSTART.SFU TCOLPROD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [32, 4], rows: [2397 -143 -425]}
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            -47 13 17
            -51 -11 -25
    expect:
      tiles:
        U#1: {dtype: S16, rows: [2397 -143 -425]}
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -47 13 17
            -51 -11 -25
    expect:
      tiles:
        U#1: {dtype: S16, rows: [2397 -143 -425]}
