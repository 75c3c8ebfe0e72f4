id: AVS-TILE-TCVT-RULES-001
summary: "TCVT: crowded core, unreadable sources, zero mask, room, destinations, shapes, separate pes, pairwise shapes"
instruction: TCVT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, S16
  B.DATR U32, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<256B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          38 32 -3
          -48 -10 23
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pad: 0
          rows: |
            38 32 0xfffffffd
            0xffffffd0 0xfffffff6 23
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6866d633bfdbb919, GLOBAL_PTR: 0x6fae253fd66a6ad5}}
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pad: 0
          rows: |
            38 32 0xfffffffd
            0xffffffd0 0xfffffff6 23
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc2367f0b645b6e71, ETEMP_ACR0: 0x683ba13385d91711, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pad: 0
          rows: |
            38 32 0xfffffffd
            0xffffffd0 0xfffffff6 23
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            38 32 0xfffffffd
            0xffffffd0 0xfffffff6 23
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S16, Zero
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
  - name: the first source partly undefined, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            -1.75 2 1.25
            -3.5 2.5 _
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR FP16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            20 52 -4
            -37 56 42
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<256B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U32, Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<256B>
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
            -47 -57 33
            -18 -10 30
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
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect: {fault: TileAllocation}
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [tile-capacity]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -47 -57 33
          -18 -10 30
  run: |
    BSTART.VEC TCVT, S16
    B.DATR S32, Zero
    C.B.DIMI 3, ->LB0
    C.B.DIMI 2, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  cases:
  - name: just enough storage
    given: {tile_capacity: 1536}
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 4]
          pad: 0
          rows: |
            -47 -57 33
            -18 -10 30
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 1408}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1: {dtype: S16, shape: [64, 2], pe_mask: 1000, rows: [36 38]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1000, rows: [36 38], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S32
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 0001, rows: [18]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, U32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, layout: ColumnMajor, pe_mask: 0001, rows: [18], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, pe_mask: 1000, rows: [-1.75 -3 -2.5 2 -0.5 0.75]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, pe_mask: 1000, rows: [-1 -3 -2 2 0 0], pad: 0x80000000}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            52 28 32 4 22
            2 18 53 43 3
            7 54 35 33 6
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U8, Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            52 28 32 4 22
            2 18 53 43 3
            7 54 35 33 6
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 16]
          layout: NZ
          pe_mask: 1100
          rows: |
            -2.5 -3.5 2 2.5
            1.25 2 1.75 1.5
            3 -1.75 -3 1.5
            -3 0.75 1.75 0.75
            1.25 3.5 -0.5 0.5
            -2.5 -3.5 2 2.5
            1.25 2 1.75 1.5
            3 -1.75 -3 1.5
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR NZ2ND, BF16, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 16]
          pe_mask: 1100
          pad: 3.39e38
          rows: |
            -2.5 -3.5 2 2.5
            1.25 2 1.75 1.5
            3 -1.75 -3 1.5
            -3 0.75 1.75 0.75
            1.25 3.5 -0.5 0.5
            -2.5 -3.5 2 2.5
            1.25 2 1.75 1.5
            3 -1.75 -3 1.5
  - name: one element, in E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, pe_mask: 0100, rows: [-1.75]}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR FP32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [256, 1], pe_mask: 0100, rows: [-1.75], pad: 0x7f7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [8, 32]
          pe_mask: 1110
          rows: |
            5 6 -2 -6 4
            2 -5 5 -4 -3
            4 6 -3 -3 -2
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR S4X2, Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [8, 32]
          pe_mask: 1110
          pad: 0
          rows: |
            5 6 -2 -6 4
            2 -5 5 -4 -3
            4 6 -3 -3 -2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [32, 64]
          layout: ZN
          valid: [32, 8]
          repeat: true
          rows: |
            -1.75 1.25 -1.75 -1.75 1.25 -1.75 -0.75
            1.75 1.75 1.75 1.5 -1.75 0.5 -0.75
            -0.5 -1.75 -1.25 1.5 1.75 1.75 -1.25
            1.75 -1.75 1.75 1.75 -0.5 1.75 1.75
            1.75 -1.5 -1.75 -1.5 -0.5 -0.75 -0.75
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ZN2ND, HiF4X2, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [32, 64]
          valid: [32, 8]
          repeat: true
          pad: 0
          rows: |
            -1.75 1.25 -1.75 -1.75 1.25 -1.75 -0.75
            1.75 1.75 1.75 1.5 -1.75 0.5 -0.75
            -0.5 -1.75 -1.25 1.5 1.75 1.75 -1.25
            1.75 -1.75 1.75 1.75 -0.5 1.75 1.75
            1.75 -1.5 -1.75 -1.5 -0.5 -0.75 -0.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 4]
          pe_mask: 0010
          rows: |
            55 4 43 39
            31 23 38 50
            46 2 59 41
            30 11 8 27
    run: |
      BSTART.VEC TCVT, U64
      B.DATR ND2DN, S32, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            55 4 43 39
            31 23 38 50
            46 2 59 41
            30 11 8 27
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0001
          rows: |
            -1.25
            0.5
            -2.5
            -3
            3.5
            -1.25
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR FP16, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 0001
          pad: -65504
          rows: |
            -1.25
            0.5
            -2.5
            -3
            3.5
            -1.25
  - name: no padding, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            -0.75 0.5 -1.25 -3.5
            -1.75 -3 2 -3
            -1.5 -1.5 2 -3.5
            0.5 -0.75 -2.5 1.25
            1.5 -3.5 -1.75 -1.25
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S8, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0100
          valid: [32, 4]
          repeat: true
          rows: |
            0 0 -1 -3
            -1 -3 2 -3
            -1 -1 2 -3
            0 0 -2 1
            1 -3 -1 -1
  - name: one row, in BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [16, 16], pe_mask: 1110, rows: [-1.75 -2 2.5 0.5 -1.25 -0.75]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2NZ, FP32, Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 16], layout: NZ, pe_mask: 1110, rows: [-1.75 -2 2.5 0.5 -1.25 -0.75], pad: 0x7f7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            21
            51
            49
            8
            13
            21
    run: |
      BSTART.VEC TCVT, U16
      B.DATR DN2ND, S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1100
          pad: 0
          rows: |
            21
            51
            49
            8
            13
            21
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 32]
          layout: ZN
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            1.75 -0.75 3 -3.5
            -3 -2.5 1.25 0.75
            -1.5 -0.75 0.5 2.5
            -2.5 -1.75 -3.5 0.5
            -1.25 2 -1.75 2
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ZN2ND, S8, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            1 0 3 -3
            -3 -2 1 0
            -1 0 0 2
            -2 -1 -3 0
            -1 2 -1 2
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            37 -6 27
            23 32 40
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [28 47 -42, 22 -58 -54]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-50 -54 48, -41 -9 -28]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-25 29 -58, 50 -40 10]}}}
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pad: 0
          rows: |
            37 0xfffffffa 27
            23 32 40
      pes:
        1: {tiles: {U#1: {dtype: U32, shape: [16, 4], rows: [28 47 0xffffffd6, 22 0xffffffc6 0xffffffca], pad: 0}}}
        2: {tiles: {U#1: {dtype: U32, shape: [16, 4], rows: [0xffffffce 0xffffffca 48, 0xffffffd7 0xfffffff7 0xffffffe4], pad: 0}}}
        3: {tiles: {U#1: {dtype: U32, shape: [16, 4], rows: [0xffffffe7 29 0xffffffc6, 50 0xffffffd8 10], pad: 0}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            8 47 37
            56 -34 -25
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [-38 42 37, -33 41 59]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [17 -58 20, -7 29 -26]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [59 -47 -13, -21 -5 35]}}}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 4]
          pe_mask: 0001
          pad: 0
          rows: |
            59 0xffffffd1 0xfffffff3
            0xffffffeb 0xfffffffb 35
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [tile-capacity]
  cases:
  - name: 1 by 8189 of U64 in RowMajor, mask 1100, PEs apart, Zero padding
    given:
      tile_capacity: 524288
      tiles:
        T#1: {dtype: U64, shape: [1, 8192], valid: [1, 8189], repeat: true, rows: [18 21 48 4 22 3 57]}
      pes:
        1: {tiles: {T#1: {dtype: U64, shape: [1, 8192], valid: [1, 8189], repeat: true, rows: [3 55 37 29 56 42 36]}}}
        2: {tiles: {T#1: {dtype: U64, shape: [1, 8192], valid: [1, 8189], repeat: true, rows: [37 4 5 47 57 45 39]}}}
        3: {tiles: {T#1: {dtype: U64, shape: [1, 8192], valid: [1, 8189], repeat: true, rows: [25 9 58 20 21 4 54]}}}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U8, Zero
      B.DIM zero, 0x1ffd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x2000, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 8192], pe_mask: 1100, valid: [1, 8189], repeat: true, rows: [18 21 48 4 22 3 57], pad: 0}
      pes:
        1: {tiles: {U#1: {dtype: U8, shape: [1, 8192], pe_mask: 1100, valid: [1, 8189], repeat: true, rows: [3 55 37 29 56 42 36], pad: 0}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: 131 by 32 of FP64 in ZN, mask 1110, Zero padding
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 32]
          pe_mask: 1110
          valid: [131, 32]
          repeat: true
          rows: |
            1.25 -0.75 1.5 -3 -0.75 1.25 1.5
            1.75 2 -3 0.5 -3 0.75 -3.5
            1.5 -1.25 -2.5 -1.5 0.5 -2.5 -1.75
            -3.5 -0.75 -2.5 -3.5 -2 3 0.5
            -1.75 -2 -1.25 2 3.5 -0.5 -1.75
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2ZN, FP32, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [256, 32]
          layout: ZN
          pe_mask: 1110
          valid: [131, 32]
          repeat: true
          pad: 0
          rows: |
            1.25 -0.75 1.5 -3 -0.75 1.25 1.5
            1.75 2 -3 0.5 -3 0.75 -3.5
            1.5 -1.25 -2.5 -1.5 0.5 -2.5 -1.75
            -3.5 -0.75 -2.5 -3.5 -2 3 0.5
            -1.75 -2 -1.25 2 3.5 -0.5 -1.75
  - name: 67 by 64 of FP64 in RowMajor, mask 1111, Zero padding
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: FP64
          shape: [128, 64]
          valid: [67, 64]
          repeat: true
          rows: |
            1.25 -1.25 -1.5 -0.5 -1.75 -0.75 0.75
            1.25 3.5 -3.5 -2 -2 -1.75 -2
            -1.5 1.75 0.5 -2 -0.75 -2.5 -2.5
            0.5 -2.5 -3.5 1.25 3 -1.75 3.5
            -0.5 -0.75 -1.5 3 -1.5 3 3
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<32KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [128, 64]
          valid: [67, 64]
          repeat: true
          pad: 0
          rows: |
            1 -1 -1 0 -1 0 0
            1 3 -3 -2 -2 -1 -2
            -1 1 0 -2 0 -2 -2
            0 -2 -3 1 3 -1 3
            0 0 -1 3 -1 3 3
  - name: 259 by 64 of BF16 in ZN, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 64]
          pe_mask: 0100
          valid: [259, 64]
          repeat: true
          rows: |
            -1.5 -0.75 3.5 2 0.75 -2.5 -1.25
            0.5 -2.5 -1.5 -0.5 3.5 1.75 1.25
            2.5 2 0.75 -1.75 -3 -2 -1.25
            0.5 -3 2.5 0.75 -0.5 -1.25 -3.5
            2 3 -1.75 -3.5 -1.75 -3 1.5
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2ZN, S8, Zero
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<32KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [512, 64]
          layout: ZN
          pe_mask: 0100
          valid: [259, 64]
          repeat: true
          pad: 0
          rows: |
            -1 0 3 2 0 -2 -1
            0 -2 -1 0 3 1 1
            2 2 0 -1 -3 -2 -1
            0 -3 2 0 0 -1 -3
            2 3 -1 -3 -1 -3 1
  - name: 19 by 4093 of E1M2X2 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 4096]
          pe_mask: 1100
          valid: [19, 4093]
          repeat: true
          rows: |
            -0.75 1.75 1.75 0.5 -1.75 1.75 1.25
            -0.75 1.75 -1.5 -1.25 1.75 1.75 1.75
            -1.25 -1.75 -0.5 -1.75 -1.75 0.75 -1.75
            -1.75 -1.5 -1.5 -1.75 1.25 -0.75 1.75
            0.5 -1.75 -1.75 1.75 1.75 0.5 1.75
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR E1M2X2, Zero
      B.DIM zero, 0xffd, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 4096]
          pe_mask: 1100
          valid: [19, 4093]
          repeat: true
          pad: 0
          rows: |
            -0.75 1.75 1.75 0.5 -1.75 1.75 1.25
            -0.75 1.75 -1.5 -1.25 1.75 1.75 1.75
            -1.25 -1.75 -0.5 -1.75 -1.75 0.75 -1.75
            -1.75 -1.5 -1.5 -1.75 1.25 -0.75 1.75
            0.5 -1.75 -1.75 1.75 1.75 0.5 1.75
  - name: 67 by 1021 of E2M1X2 in ColumnMajor, mask 0010, Null padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [128, 1024]
          pe_mask: 0010
          valid: [67, 1021]
          repeat: true
          rows: |
            3 2 -2 2 3 1 -4
            -3 -2 2 -2 2 1 -2
            -4 1 0.5 -1.5 -2 1 -1.5
            -1 -1 1.5 -4 -4 0.5 2
            1.5 -2 0.5 -1 -2 -3 -1
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR ND2DN, E2M1X2, Null
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [128, 1024]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 1021]
          repeat: true
          rows: |
            3 2 -2 2 3 1 -4
            -3 -2 2 -2 2 1 -2
            -4 1 0.5 -1.5 -2 1 -1.5
            -1 -1 1.5 -4 -4 0.5 2
            1.5 -2 0.5 -1 -2 -3 -1
  - name: 13 by 4093 of E2M3 in NZ, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 4096]
          pe_mask: 1000
          valid: [13, 4093]
          repeat: true
          rows: |
            -2.5 3 1.5 3.5 1.75 -0.75 0.5
            -0.5 1.25 1.75 -0.5 0.5 1.75 -2
            -1.25 3.5 0.75 2.5 -0.75 1.25 -3.5
            -1.5 -3.5 2.5 -1.5 -1.5 3 2
            -1.25 -2.5 3 1.75 2 2 -3
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2NZ, S8, Max
      B.DIM zero, 0xffd, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 4096]
          layout: NZ
          pe_mask: 1000
          valid: [13, 4093]
          repeat: true
          pad: 127
          rows: |
            -2 3 1 3 1 0 0
            0 1 1 0 0 1 -2
            -1 3 0 2 0 1 -3
            -1 -3 2 -1 -1 3 2
            -1 -2 3 1 2 2 -3
  - name: 259 by 128 of E3M2 in NZ, mask 0010, Zero padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [512, 128]
          pe_mask: 0010
          valid: [259, 128]
          repeat: true
          rows: |
            1.5 -3 1.25 2.5 -0.5 1.25 -1.75
            0.5 -0.75 1.75 -0.75 2.5 1.5 -3.5
            0.75 1.75 -3 0.75 -0.5 1.25 -3.5
            -2.5 -3 2 -2 -1.25 1.75 1.5
            -2 2 -3.5 2.5 3.5 -0.5 1.5
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR ND2NZ, S8, Zero
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [512, 128]
          layout: NZ
          pe_mask: 0010
          valid: [259, 128]
          repeat: true
          pad: 0
          rows: |
            1 -3 1 2 0 1 -1
            0 0 1 0 2 1 -3
            0 1 -3 0 0 1 -3
            -2 -3 2 -2 -1 1 1
            -2 2 -3 2 3 0 1
  - name: 131 by 256 of E4M3 in NZ, mask 1100, Null padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 256]
          pe_mask: 1100
          valid: [131, 256]
          repeat: true
          rows: |
            -0.5 3.5 0.5 0.75 1.75 -0.5 -3
            1.75 3 3.5 2.5 3 1.25 2.5
            1.75 2 1.75 2.5 1.25 1.5 -2.5
            -0.75 -3 -1.5 1.5 -3.5 -1.25 0.75
            -3.5 1.5 -0.5 2 1.25 -2 -2
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2NZ, S8, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 131, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [256, 256]
          layout: NZ
          pe_mask: 1100
          valid: [131, 256]
          repeat: true
          rows: |
            0 3 0 0 1 0 -3
            1 3 3 2 3 1 2
            1 2 1 2 1 1 -2
            0 -3 -1 1 -3 -1 0
            -3 1 0 2 1 -2 -2
  - name: 1021 by 35 of E5M2 in ColumnMajor, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [1024, 64]
          pe_mask: 0010
          valid: [1021, 35]
          repeat: true
          rows: |
            0.5 -0.5 -3 -0.75 -1.5 3 -2.5
            3.5 -3.5 0.75 -3 -0.5 -0.5 -1.75
            -2 -2 1.25 2.5 3.5 1.25 -1.75
            3.5 -1.5 2 1.75 -2 -1.5 1.75
            -0.75 -2.5 -2.5 -1.25 0.75 -1.5 -3
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2DN, S8, Min
      C.B.DIMI 35, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [1024, 64]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 35]
          repeat: true
          pad: -128
          rows: |
            0 0 -3 0 -1 3 -2
            3 -3 0 -3 0 0 -1
            -2 -2 1 2 3 1 -1
            3 -1 2 1 -2 -1 1
            0 -2 -2 -1 0 -1 -3
  - name: 67 by 512 of E8M0 in ZN, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [128, 512]
          pe_mask: 1000
          valid: [67, 512]
          repeat: true
          rows: |
            2 0.5 1 4 2 1 4
            4 0.5 2 2 4 4 2
            2 2 2 4 2 2 4
            0.5 1 1 0.5 4 1 1
            2 2 1 2*4
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2ZN, S8, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [128, 512]
          layout: ZN
          pe_mask: 1000
          valid: [67, 512]
          repeat: true
          pad: -128
          rows: |
            2 0 1 4 2 1 4
            4 0 2 2 4 4 2
            2 2 2 4 2 2 4
            0 1 1 0 4 1 1
            2 2 1 2*4
  - name: 1021 by 19 of FP16 in ZN, mask 0001, Max padding
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [1024, 32]
          pe_mask: 0001
          valid: [1021, 19]
          repeat: true
          rows: |
            -1.75 -0.5 2 3 -1.25 -1.5 2
            0.75 1.75 1.5 -0.5 2.5 0.5 -0.75
            1.5 -3.5 3.5 -1.25 -2 -0.5 3.5
            0.75 -3 1.75 -2.5 3.5 -1.75 1.5
            2 1.25 2.5 -1.25 -3 0.75 2.5
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ND2ZN, BF16, Max
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [1024, 32]
          layout: ZN
          pe_mask: 0001
          valid: [1021, 19]
          repeat: true
          pad: 3.39e38
          rows: |
            -1.75 -0.5 2 3 -1.25 -1.5 2
            0.75 1.75 1.5 -0.5 2.5 0.5 -0.75
            1.5 -3.5 3.5 -1.25 -2 -0.5 3.5
            0.75 -3 1.75 -2.5 3.5 -1.75 1.5
            2 1.25 2.5 -1.25 -3 0.75 2.5
  - name: 1021 by 13 of FP32 in NZ, mask 0010, Null padding
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [1024, 16]
          pe_mask: 0010
          valid: [1021, 13]
          repeat: true
          rows: |
            2.5 -0.75 -2 -1.75 0.5 1.5 -3
            -0.75 -2.5 -2 -1.75 -2 -2.5 1.5
            3.5 1.75 1.5 1.75 2 -3.5 -3.5
            -3 -3 2.5 -0.5 -0.75 -0.75 -1.25
            1.25 -1.25 3 1.25 0.5 0.5 -3.5
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ND2NZ, FP16, Null
      C.B.DIMI 13, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [1024, 16]
          layout: NZ
          pe_mask: 0010
          valid: [1021, 13]
          repeat: true
          rows: |
            2.5 -0.75 -2 -1.75 0.5 1.5 -3
            -0.75 -2.5 -2 -1.75 -2 -2.5 1.5
            3.5 1.75 1.5 1.75 2 -3.5 -3.5
            -3 -3 2.5 -0.5 -0.75 -0.75 -1.25
            1.25 -1.25 3 1.25 0.5 0.5 -3.5
  - name: 1 by 8189 of FP64 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 8192], pe_mask: 0001, valid: [1, 8189], repeat: true, rows: [3 0.5 -1.5 -1.75 2.5 -0.75 -3.5]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP16, Null
      B.DIM zero, 0x1ffd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x2000, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 8192], pe_mask: 0001, valid: [1, 8189], repeat: true, rows: [3 0.5 -1.5 -1.75 2.5 -0.75 -3.5]}
  - name: 61 by 256 of HF32 in ZN, mask 1000, Zero padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [64, 256]
          pe_mask: 1000
          valid: [61, 256]
          repeat: true
          rows: |
            2 -1.5 2.5 2 3 0.5 1.5
            0.5 -2.5 1.25 -0.75 -3 -3.5 3
            -1.25 1.75 1.25 1.75 -2.5 -0.5 -0.75
            1.75 1.5 -1.25 0.75 -2 -0.75 3.5
            -0.5 3.5 -1.75 -3.5 -3 -2 -1.5
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR ND2ZN, S32, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [64, 256]
          layout: ZN
          pe_mask: 1000
          valid: [61, 256]
          repeat: true
          pad: 0
          rows: |
            2 -1 2 2 3 0 1
            0 -2 1 0 -3 -3 3
            -1 1 1 1 -2 0 0
            1 1 -1 0 -2 0 3
            0 3 -1 -3 -3 -2 -1
  - name: 259 by 256 of HiF4X2 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [512, 256]
          pe_mask: 0001
          valid: [259, 256]
          repeat: true
          rows: |
            1.75 1.75 0.5 1.75 1.75 -0.75 -0.75
            1.75 -1.75 -1.75 1.5 1.75 -0.75 1.75
            -1.75 -1.5 -1.75 1.25 1.75 1.75 -1.75
            -0.75 -1.25 -1.25 -1.75 -1.5 0.5 1.75
            1.75 0.5 1.25 -1.5 -1.75 0.5 -1.75
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR HiF4X2, Min
      B.DIM zero, 0x100, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [512, 256]
          pe_mask: 0001
          valid: [259, 256]
          repeat: true
          pad: 0
          rows: |
            1.75 1.75 0.5 1.75 1.75 -0.75 -0.75
            1.75 -1.75 -1.75 1.5 1.75 -0.75 1.75
            -1.75 -1.5 -1.75 1.25 1.75 1.75 -1.75
            -0.75 -1.25 -1.25 -1.75 -1.5 0.5 1.75
            1.75 0.5 1.25 -1.5 -1.75 0.5 -1.75
  - name: 1021 by 35 of HiF8 in ColumnMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [1024, 64]
          pe_mask: 1000
          valid: [1021, 35]
          repeat: true
          rows: |
            -2.5 -2.5 3.5 2.5 -1.25 -1.25 -0.75
            -2.5 0.5 -2 3.5 -1.5 1.5 -0.75
            3 3 -1.5 -1.75 2 3.5 -1.25
            3.5 1.5 2 3 1.25 2 -1.75
            1.75 -0.5 -0.5 1.75 -0.75 3 -0.75
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 35, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [1024, 64]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 35]
          repeat: true
          pad: 0
          rows: |
            -2 -2 3 2 -1 -1 0
            -2 0 -2 3 -1 1 0
            3 3 -1 -1 2 3 -1
            3 1 2 3 1 2 -1
            1 0 0 1 0 3 0
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [tile-capacity]
  cases:
  - name: 131 by 128 of S16 in ColumnMajor, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [256, 128]
          pe_mask: 0001
          valid: [131, 128]
          repeat: true
          rows: |
            -22 -4 38 46 -6 59 -3
            -19 -30 14 15 -45 -23 54
            44 -12 -28 8 50 -13 37
            -20 -11 -9 21 39 -5 56
            -48 -40 -53 -7 -34 -47 25
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2DN, U16, Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [256, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [131, 128]
          repeat: true
          pad: 0
          rows: |
            65514 65532 38 46 65530 59 65533
            65517 65506 14 15 65491 65513 54
            44 65524 65508 8 50 65523 37
            65516 65525 65527 21 39 65531 56
            65488 65496 65483 65529 65502 65489 25
  - name: 131 by 64 of S32 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [256, 64]
          pe_mask: 0010
          valid: [131, 64]
          repeat: true
          rows: |
            18 -17 -28 44 14 30 -5
            7 -50 33 25 42 -9 48
            -55 16 26 -13 12 -21 32
            -40 57 19 -56 59 -4 3
            23 39 -31 -36 6 24 27
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S8, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [256, 64]
          pe_mask: 0010
          valid: [131, 64]
          repeat: true
          pad: -128
          rows: |
            18 -17 -28 44 14 30 -5
            7 -50 33 25 42 -9 48
            -55 16 26 -13 12 -21 32
            -40 57 19 -56 59 -4 3
            23 39 -31 -36 6 24 27
  - name: 1021 by 67 of S4X2 in ZN, mask 0001, Null padding
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [1024, 128]
          pe_mask: 0001
          valid: [1021, 67]
          repeat: true
          rows: |
            2 -6 6 -5 6 5 -4
            -2 6 -5 3 2 -3 3
            -6 2 -5 6 2 3 -3
            5 4 4 4 5 -2 4
            -2 -5 -3 6 4 3 4
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR ND2ZN, S4X2, Null
      C.B.DIMI 67, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [1024, 128]
          layout: ZN
          pe_mask: 0001
          valid: [1021, 67]
          repeat: true
          rows: |
            2 -6 6 -5 6 5 -4
            -2 6 -5 3 2 -3 3
            -6 2 -5 6 2 3 -3
            5 4 4 4 5 -2 4
            -2 -5 -3 6 4 3 4
  - name: 131 by 32 of S64 in NZ, mask 1100, Max padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 32]
          pe_mask: 1100
          valid: [131, 32]
          repeat: true
          rows: |
            17 50 49 -24 47 -11 5
            -39 -48 -22 -52 -16 -15 32
            38 9 51 -31 -46 -42 58
            -43 -20 6 -34 14 35 18
            -57 -4 -13 -12 36 -25 -54
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2NZ, S32, Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [256, 32]
          layout: NZ
          pe_mask: 1100
          valid: [131, 32]
          repeat: true
          pad: 0x7fffffff
          rows: |
            17 50 49 -24 47 -11 5
            -39 -48 -22 -52 -16 -15 32
            38 9 51 -31 -46 -42 58
            -43 -20 6 -34 14 35 18
            -57 -4 -13 -12 36 -25 -54
  - name: 61 by 1021 of S8 in ZN, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [64, 1024]
          pe_mask: 0001
          valid: [61, 1021]
          repeat: true
          rows: |
            55 17 -23 -18 -33 47 -27
            40 54 44 -28 36 16 35
            -52 43 51 -45 -21 22 10
            -9 59 -58 31 11 -19 30
            -6 14 -37 -20 -57 7 -25
    run: |
      BSTART.VEC TCVT, S8
      B.DATR ND2ZN, U8, Min
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [64, 1024]
          layout: ZN
          pe_mask: 0001
          valid: [61, 1021]
          repeat: true
          pad: 0
          rows: |
            55 17 233 238 223 47 229
            40 54 44 228 36 16 35
            204 43 51 211 235 22 10
            247 59 198 31 11 237 30
            250 14 219 236 199 7 231
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile, tile-capacity]
  cases:
  - name: 13 by 1021 of TF32 in ZN, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 1024]
          pe_mask: 1000
          valid: [13, 1021]
          repeat: true
          rows: |
            1.75 3 -3.5 3.5 0.5 -2 -2.5
            -0.5 -1.75 -2.5 -0.75 1.25 -3.5 2
            0.75 1.5 -0.5 2.5 -3 3.5 -1.75
            1.5 -0.75 -0.75 -3 2.5 1.75 -1.5
            -1.5 -1.25 2 3 -2 1.25 1.25
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR ND2ZN, FP32, Min
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 1024]
          layout: ZN
          pe_mask: 1000
          valid: [13, 1021]
          repeat: true
          pad: 0xff7fffff
          rows: |
            1.75 3 -3.5 3.5 0.5 -2 -2.5
            -0.5 -1.75 -2.5 -0.75 1.25 -3.5 2
            0.75 1.5 -0.5 2.5 -3 3.5 -1.75
            1.5 -0.75 -0.75 -3 2.5 1.75 -1.5
            -1.5 -1.25 2 3 -2 1.25 1.25
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [tile-capacity]
  cases:
  - name: 3 by 8189 of U16 in ColumnMajor, mask 1100, Max padding
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 8192]
          pe_mask: 1100
          valid: [3, 8189]
          repeat: true
          rows: |
            25 38 16 46 42 14 51
            57 26 31 20 9 8 56
            4 17 30 45 50 53 21
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2DN, U8, Max
      B.DIM zero, 0x1ffd, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x2000, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<32KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 8192]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 8189]
          repeat: true
          pad: 255
          rows: |
            25 38 16 46 42 14 51
            57 26 31 20 9 8 56
            4 17 30 45 50 53 21
  - name: 1021 by 13 of U32 in ZN, mask 0010, Zero padding
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 16]
          pe_mask: 0010
          valid: [1021, 13]
          repeat: true
          rows: |
            2 20 31 49 32 16 34
            50 4 56 12 59 36 38
            9 42 5 26 18 39 43
            17 52 46 24 15 45 44
            29 6 22 58 23 40 25
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2ZN, S32, Zero
      C.B.DIMI 13, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [1024, 16]
          layout: ZN
          pe_mask: 0010
          valid: [1021, 13]
          repeat: true
          pad: 0
          rows: |
            2 20 31 49 32 16 34
            50 4 56 12 59 36 38
            9 42 5 26 18 39 43
            17 52 46 24 15 45 44
            29 6 22 58 23 40 25
  - name: 1021 by 67 of U4X2 in ZN, mask 1100, Max padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [1024, 128]
          pe_mask: 1100
          valid: [1021, 67]
          repeat: true
          rows: |
            14 10 3 12 4 14 12
            11 10 4 5 8 7 9
            12 5 8 8 13 3 13
            6 6 6 5 7 11 2
            4 14 2 9 13 9 10
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR ND2ZN, U4X2, Max
      C.B.DIMI 67, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [1024, 128]
          layout: ZN
          pe_mask: 1100
          valid: [1021, 67]
          repeat: true
          pad: 15
          rows: |
            14 10 3 12 4 14 12
            11 10 4 5 8 7 9
            12 5 8 8 13 3 13
            6 6 6 5 7 11 2
            4 14 2 9 13 9 10
  - name: 1021 by 8 of U64 in RowMajor, mask 1100, Max padding
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [1024, 8]
          pe_mask: 1100
          valid: [1021, 8]
          repeat: true
          rows: |
            23 33 53 51 46 39 36
            48 40 30 54 18 55 25
            37 17 27 21 28 9 44
            57 26 16 41 6 5 34
            49 3 13 2 14 50 29
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S16, Max
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [1024, 8]
          pe_mask: 1100
          valid: [1021, 8]
          repeat: true
          pad: 32767
          rows: |
            23 33 53 51 46 39 36
            48 40 30 54 18 55 25
            37 17 27 21 28 9 44
            57 26 16 41 6 5 34
            49 3 13 2 14 50 29
  - name: 13 by 4093 of U8 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 4096]
          pe_mask: 1100
          valid: [13, 4093]
          repeat: true
          rows: |
            29 14 55 12 7 9 18
            23 34 47 56 58 51 22
            24 36 27 42 57 15 8
            41 21 11 25 3 31 50
            26 52 32 43 19 28 53
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S8, Min
      B.DIM zero, 0xffd, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x1000, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 4096]
          pe_mask: 1100
          valid: [13, 4093]
          repeat: true
          pad: -128
          rows: |
            29 14 55 12 7 9 18
            23 34 47 56 58 51 22
            24 36 27 42 57 15 8
            41 21 11 25 3 31 50
            26 52 32 43 19 28 53
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 67 by 128 of HiF4X2 in ZN, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [128, 128]
          valid: [67, 128]
          repeat: true
          rows: |
            -1.75 1.75 1.75 -0.5 1.75 1.75 1.75
            0.5 1.5 -1.25 -1.75 -1.75 1.75 1.25
            1.5 1.75 1.75 -1.75 0.75 -1.5 -1.75
            -0.5 1.25 -1.25 -0.75 -1.75 -0.75 -1.75
            1.75 1.75 -0.75 -1.75 -1.5 1.75 0.5
      pes:
        1: {tiles: {T#1: {dtype: HiF4X2, shape: [128, 128], valid: [67, 128], repeat: true, rows: [-1.75 -0.75 1.5 1.75 -1.75 1.75 -1.75, -1.75 1.75 -1.75 1.75 1.75 -1.75 -0.5, 1.25 -1.75 -1.25 1.5 1.25 1.75 -1.5, 1.75 1.75 0.75 -0.75 -1.75 -0.5 -1.75, 1.5 1.75 -0.5 -1.75 0.5 -1.25 1.75]}}}
        2: {tiles: {T#1: {dtype: HiF4X2, shape: [128, 128], valid: [67, 128], repeat: true, rows: [1.25 -1.5 -1.25 0.75 1.75 -0.5 -1.75, 1.75 1.75 -1.75 -1.25 -0.5 0.75 1.75, -1.75 1.75 -1.75 -1.75 1.5 -1.5 1.75, 1.25 -1.5 -1.75 0.75 1.75 -1.75 -1.75, 1.75 -1.75 1.75 -0.5 0.5 -1.75 -0.75]}}}
        3: {tiles: {T#1: {dtype: HiF4X2, shape: [128, 128], valid: [67, 128], repeat: true, rows: [1.75 -1.5 1.75 -1.5 -0.5 -1.75 1.25, -1.75 1.75 1.25 1.75 1.75 1.75 -0.75, 1.75 -1.25 -1.75 -1.75 1.5 -0.75 -1.25, -0.75 -1.75 1.75 -1.5 -1.75 1.75 -0.5, -1.75 0.75 -1.75 1.75 1.75 0.5 0.5]}}}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2ZN, HiF4X2, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [128, 128]
          layout: ZN
          valid: [67, 128]
          repeat: true
          pad: 0
          rows: |
            -1.75 1.75 1.75 -0.5 1.75 1.75 1.75
            0.5 1.5 -1.25 -1.75 -1.75 1.75 1.25
            1.5 1.75 1.75 -1.75 0.75 -1.5 -1.75
            -0.5 1.25 -1.25 -0.75 -1.75 -0.75 -1.75
            1.75 1.75 -0.75 -1.75 -1.5 1.75 0.5
      pes:
        1: {tiles: {U#1: {dtype: HiF4X2, shape: [128, 128], layout: ZN, valid: [67, 128], repeat: true, rows: [-1.75 -0.75 1.5 1.75 -1.75 1.75 -1.75, -1.75 1.75 -1.75 1.75 1.75 -1.75 -0.5, 1.25 -1.75 -1.25 1.5 1.25 1.75 -1.5, 1.75 1.75 0.75 -0.75 -1.75 -0.5 -1.75, 1.5 1.75 -0.5 -1.75 0.5 -1.25 1.75], pad: 0}}}
        2: {tiles: {U#1: {dtype: HiF4X2, shape: [128, 128], layout: ZN, valid: [67, 128], repeat: true, rows: [1.25 -1.5 -1.25 0.75 1.75 -0.5 -1.75, 1.75 1.75 -1.75 -1.25 -0.5 0.75 1.75, -1.75 1.75 -1.75 -1.75 1.5 -1.5 1.75, 1.25 -1.5 -1.75 0.75 1.75 -1.75 -1.75, 1.75 -1.75 1.75 -0.5 0.5 -1.75 -0.75], pad: 0}}}
        3: {tiles: {U#1: {dtype: HiF4X2, shape: [128, 128], layout: ZN, valid: [67, 128], repeat: true, rows: [1.75 -1.5 1.75 -1.5 -0.5 -1.75 1.25, -1.75 1.75 1.25 1.75 1.75 1.75 -0.75, 1.75 -1.25 -1.75 -1.75 1.5 -0.75 -1.25, -0.75 -1.75 1.75 -1.5 -1.75 1.75 -0.5, -1.75 0.75 -1.75 1.75 1.75 0.5 0.5], pad: 0}}}
  - name: 3 by 1021 of BF16 in ColumnMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 1024]
          valid: [3, 1021]
          repeat: true
          rows: |
            1.25 3 -1.75 0.75 1.25 -3.5 -1.5
            -2.5 1.5 -1.5 -0.5 0.5 -3.5 -2.5
            1.75 3.5 3 -1.25 3 0.75 -2
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2DN, FP16, Zero
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [4, 1024]
          layout: ColumnMajor
          valid: [3, 1021]
          repeat: true
          pad: 0
          rows: |
            1.25 3 -1.75 0.75 1.25 -3.5 -1.5
            -2.5 1.5 -1.5 -0.5 0.5 -3.5 -2.5
            1.75 3.5 3 -1.25 3 0.75 -2
  - name: 131 by 64 of E1M2X2 in NZ, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [256, 64]
          pe_mask: 0100
          valid: [131, 64]
          repeat: true
          rows: |
            -1.25 1.75 -1.75 0.75 -1.5 -1.25 1.25
            -0.75 1.25 0.75 -1.75 0.5 1.75 1.75
            1.5 1.75 1.75 -0.5 0.5 -1.75 -1.5
            0.75 0.5 1.75 -1.75 -1.75 1.75 1.75
            1.75 1.75 1.75 -1.75 -1.75 1.75 1.5
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR ND2NZ, E1M2X2, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [256, 64]
          layout: NZ
          pe_mask: 0100
          valid: [131, 64]
          repeat: true
          pad: 0
          rows: |
            -1.25 1.75 -1.75 0.75 -1.5 -1.25 1.25
            -0.75 1.25 0.75 -1.75 0.5 1.75 1.75
            1.5 1.75 1.75 -0.5 0.5 -1.75 -1.5
            0.75 0.5 1.75 -1.75 -1.75 1.75 1.75
            1.75 1.75 1.75 -1.75 -1.75 1.75 1.5
  - name: 259 by 32 of E2M1X2 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [512, 32]
          valid: [259, 32]
          repeat: true
          rows: |
            -2 -3 -2 4 -0.5 -1.5 -2
            -4 -1 -1.5 -2 0.5 1 -3
            -2 -1 -3 4 -2 1.5 2
            -2 1 1.5 -1 2 -0.5 2
            -2 -1 1 4 1 2 3
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR E2M1X2, Null
      C.B.DIMI 32, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [512, 32]
          valid: [259, 32]
          repeat: true
          rows: |
            -2 -3 -2 4 -0.5 -1.5 -2
            -4 -1 -1.5 -2 0.5 1 -3
            -2 -1 -3 4 -2 1.5 2
            -2 1 1.5 -1 2 -0.5 2
            -2 -1 1 4 1 2 3
  - name: 61 by 128 of E2M3 in ZN, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [64, 128]
          pe_mask: 0100
          valid: [61, 128]
          repeat: true
          rows: |
            2.5 3.5 0.75 1.5 -2 -1.75 0.5
            -1.5 -1.25 0.5 -0.5 -3.5 2 1.5
            -2.5 2 -1.75 -1.25 -1.75 -1.25 -2.5
            -0.75 -3 3 3 -1.25 -3.5 1.5
            3.5 0.5 3 2 -1.75 -2.5 0.75
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2ZN, S8, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 128]
          layout: ZN
          pe_mask: 0100
          valid: [61, 128]
          repeat: true
          pad: 0
          rows: |
            2 3 0 1 -2 -1 0
            -1 -1 0 0 -3 2 1
            -2 2 -1*4 -2
            0 -3 3 3 -1 -3 1
            3 0 3 2 -1 -2 0
  - name: 1 by 8189 of E3M2 in RowMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [1, 8192], pe_mask: 0001, valid: [1, 8189], repeat: true, rows: [-1.75 -2.5 -3 -0.5 0.75 -1.25 -2]}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S8, Max
      B.DIM zero, 0x1ffd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x2000, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 8192], pe_mask: 0001, valid: [1, 8189], repeat: true, rows: [-1 -2 -3 0 0 -1 -2], pad: 127}
  - name: 19 by 256 of E4M3 in NZ, mask 1110, Null padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 256]
          pe_mask: 1110
          valid: [19, 256]
          repeat: true
          rows: |
            2 3 -2.5 -0.5 2.5 -2.5 -1.75
            3.5 -2 2.5 1.25 -3.5 -1.75 3
            0.75 3 -1.5 -2 -2 -0.5 -3.5
            0.5 -0.75 -1.5 1.75 -0.75 -1.5 -0.75
            3.5 1.5 3 -1.25 1.25 -1.75 1.25
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2NZ, S8, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [32, 256]
          layout: NZ
          pe_mask: 1110
          valid: [19, 256]
          repeat: true
          rows: |
            2 3 -2 0 2 -2 -1
            3 -2 2 1 -3 -1 3
            0 3 -1 -2 -2 0 -3
            0 0 -1 1 0 -1 0
            3 1 3 -1 1 -1 1
  - name: 19 by 256 of E5M2 in ColumnMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 256]
          valid: [19, 256]
          repeat: true
          rows: |
            0.75 1.75 -3 3 -0.75 -0.5 0.5
            0.75 2.5 -1.25 -1.75 1.25 1.5 -2
            -1.75 2 -3 -2.5 -1.25 1.5 2
            -3.5 -3.5 0.5 -0.75 1.5 2.5 1.5
            -2 3.5 -1.25 -3 0.5 3.5 1.75
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2DN, S8, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [32, 256]
          layout: ColumnMajor
          valid: [19, 256]
          repeat: true
          pad: 0
          rows: |
            0 1 -3 3 0 0 0
            0 2 -1 -1 1 1 -2
            -1 2 -3 -2 -1 1 2
            -3 -3 0 0 1 2 1
            -2 3 -1 -3 0 3 1
  - name: 1021 by 8 of E8M0 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [1024, 8]
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          rows: |
            2 2 2 1 1 0.5 4
            4 2 2 2 4 4 4
            0.5 2 1 2 1 1 0.5
            1 2 2 4 1 2 2
            0.5 2 4 1 2 2 2
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR S8, Min
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [1024, 8]
          pe_mask: 0001
          valid: [1021, 8]
          repeat: true
          pad: -128
          rows: |
            2 2 2 1 1 0 4
            4 2 2 2 4 4 4
            0 2 1 2 1 1 0
            1 2 2 4 1 2 2
            0 2 4 1 2 2 2
  - name: 61 by 35 of FP16 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 0001
          valid: [61, 35]
          repeat: true
          rows: |
            -1.75 -2 1.75 -3.5 1.75 -3.5 -0.75
            1.25 -1.5 -3 -0.5 -0.75 3 1.5
            -3 1.25 2.5 2.5 0.5 3.5 -0.5
            1.25 -2 -3 0.75 1.5 2.5 -1.75
            2.5 0.5 -0.75 2 -1.25 2 1.5
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S8, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 64]
          pe_mask: 0001
          valid: [61, 35]
          repeat: true
          pad: -128
          rows: |
            -1 -2 1 -3 1 -3 0
            1 -1 -3 0 0 3 1
            -3 1 2 2 0 3 0
            1 -2 -3 0 1 2 -1
            2 0 0 2 -1 2 1
  - name: 13 by 128 of FP32 in ZN, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [13, 128]
          repeat: true
          rows: |
            3 -2.5 2.5 -1.75 2.5 2.5 -3.5
            0.75 -1.75 1.5 -3 1.75 -1.25 3.5
            -0.75 0.5 1.5 1.25 -1.25 0.5 -3.5
            2 -0.75 -3 0.5 2 -1.5 3.5
            2 1.25 -3 -0.75 1.75 2 0.5
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ND2ZN, FP16, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          pad: 0
          rows: |
            3 -2.5 2.5 -1.75 2.5 2.5 -3.5
            0.75 -1.75 1.5 -3 1.75 -1.25 3.5
            -0.75 0.5 1.5 1.25 -1.25 0.5 -3.5
            2 -0.75 -3 0.5 2 -1.5 3.5
            2 1.25 -3 -0.75 1.75 2 0.5
  - name: 61 by 13 of FP64 in ColumnMajor, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 16]
          pe_mask: 0100
          valid: [61, 13]
          repeat: true
          rows: |
            -1.5 1.75 2 -3 -0.75 -0.5 -0.5
            3 0.75 -2 -1.25 3.5 -2 -3.5
            -3.5 1.25 -1.75 -1.75 -0.5 1.75 -0.5
            3 -1.25 0.75 -3.5 2.5 2.5 1.5
            -3 -2.5 -1.5 2.5 -2 -1.25 -0.75
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2DN, FP32, Null
      C.B.DIMI 13, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [64, 16]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [61, 13]
          repeat: true
          rows: |
            -1.5 1.75 2 -3 -0.75 -0.5 -0.5
            3 0.75 -2 -1.25 3.5 -2 -3.5
            -3.5 1.25 -1.75 -1.75 -0.5 1.75 -0.5
            3 -1.25 0.75 -3.5 2.5 2.5 1.5
            -3 -2.5 -1.5 2.5 -2 -1.25 -0.75
  - name: 61 by 19 of HF32 in NZ, mask 1110, Zero padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [64, 32]
          pe_mask: 1110
          valid: [61, 19]
          repeat: true
          rows: |
            -2.5 -0.5 -3 -0.75 3.5 0.75 3.5
            -0.75 -0.5 -2.5 2 -3 1.75 0.5
            -0.5 3 -0.75 1.25 3.5 -1.5 -3
            -2 1.25 1.75 1.25 -2 -1.5 -2
            -1.5 -2.5 -1.5 1.25 -3.5 -1.75 2.5
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR ND2NZ, FP32, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [64, 32]
          layout: NZ
          pe_mask: 1110
          valid: [61, 19]
          repeat: true
          pad: 0
          rows: |
            -2.5 -0.5 -3 -0.75 3.5 0.75 3.5
            -0.75 -0.5 -2.5 2 -3 1.75 0.5
            -0.5 3 -0.75 1.25 3.5 -1.5 -3
            -2 1.25 1.75 1.25 -2 -1.5 -2
            -1.5 -2.5 -1.5 1.25 -3.5 -1.75 2.5
  - name: 1 by 16381 of HiF4X2 in ColumnMajor, mask 1110, Null padding
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [1, 16384], pe_mask: 1110, valid: [1, 16381], repeat: true, rows: [-0.75 1.75 -0.5 1.75 1.75 1.25 1.75]}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2DN, HiF4X2, Null
      B.DIM zero, 0x3ffd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x4000, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, shape: [1, 16384], layout: ColumnMajor, pe_mask: 1110, valid: [1, 16381], repeat: true, rows: [-0.75 1.75 -0.5 1.75 1.75 1.25 1.75]}
  - name: 61 by 128 of HiF8 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 128]
          pe_mask: 1110
          valid: [61, 128]
          repeat: true
          rows: |
            -1.5 2 1.25 1.75 2.5 -1.5 -3
            -2.5 0.5 -2.5 -1.75 -3.5 0.75 -1.25
            -3.5 3.5 -0.5 1.25 0.5 -1.75 -0.75
            1.25 -0.75 -2 3 3 -2.5 -0.75
            -3 -1.75 2 -1.5 -3.5 -2 -1.5
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S8, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 128]
          pe_mask: 1110
          valid: [61, 128]
          repeat: true
          pad: 127
          rows: |
            -1 2 1 1 2 -1 -3
            -2 0 -2 -1 -3 0 -1
            -3 3 0 1 0 -1 0
            1 0 -2 3 3 -2 0
            -3 -1 2 -1 -3 -2 -1
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 61 by 35 of S16 in NZ, mask 0100, Max padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 64]
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          rows: |
            -37 -30 -14 23 -21 -44 56
            16 -57 7 -59 27 -50 48
            -47 -52 40 -36 39 54 -55
            5 24 -20 -10 -12 -34 33
            -28 -42 -6 -41 -31 29 17
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2NZ, U16, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [64, 64]
          layout: NZ
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          pad: 65535
          rows: |
            65499 65506 65522 23 65515 65492 56
            16 65479 7 65477 27 65486 48
            65489 65484 40 65500 39 54 65481
            5 24 65516 65526 65524 65502 33
            65508 65494 65530 65495 65505 29 17
  - name: 61 by 19 of S32 in ColumnMajor, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [64, 32]
          pe_mask: 0010
          valid: [61, 19]
          repeat: true
          rows: |
            -7 -47 -10 43 -6 52 28
            -21 53 33 57 -26 -34 -48
            -2 -3 29 27 58 -49 -37
            -44 -12 -5 -15 -13 -40 -24
            -4 50 -54 -14 -35 56 8
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, U8, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [64, 32]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [61, 19]
          repeat: true
          pad: 0
          rows: |
            249 209 246 43 250 52 28
            235 53 33 57 230 222 208
            254 253 29 27 58 207 219
            212 244 251 241 243 216 232
            252 50 202 242 221 56 8
  - name: 131 by 64 of S4X2 in NZ, mask 1100, Null padding
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [256, 64]
          pe_mask: 1100
          valid: [131, 64]
          repeat: true
          rows: |
            4 -5 -5 6 3 2 -4
            -5 -3 2 4 -3 -2 3
            5 2 -4 -3 -2 -2 5
            2 -4 -6 6 3 5 6
            -5 6 6 6 4 -4 3
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR ND2NZ, S4X2, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [256, 64]
          layout: NZ
          pe_mask: 1100
          valid: [131, 64]
          repeat: true
          rows: |
            4 -5 -5 6 3 2 -4
            -5 -3 2 4 -3 -2 3
            5 2 -4 -3 -2 -2 5
            2 -4 -6 6 3 5 6
            -5 6 6 6 4 -4 3
  - name: 1 by 1021 of S64 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 1024], pe_mask: 0010, valid: [1, 1021], repeat: true, rows: [-57 51 -2 58 16 37 -28]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S8, Zero
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 1024], pe_mask: 0010, valid: [1, 1021], repeat: true, rows: [-57 51 -2 58 16 37 -28], pad: 0}
  - name: 67 by 64 of S8 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [128, 64]
          pe_mask: 1100
          valid: [67, 64]
          repeat: true
          rows: |
            -41 18 -42 -21 6 50 29
            44 53 -38 47 -39 10 -48
            -7 -20 31 -37 -28 32 35
            30 -24 -4 16 22 -46 51
            13 -9 -2 56 40 34 -33
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [128, 64]
          pe_mask: 1100
          valid: [67, 64]
          repeat: true
          pad: 0
          rows: |
            215 18 214 235 6 50 29
            44 53 218 47 217 10 208
            249 236 31 219 228 32 35
            30 232 252 16 22 210 51
            13 247 254 56 40 34 223
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 131 by 8 of TF32 in NZ, mask 0100, Min padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 8]
          pe_mask: 0100
          valid: [131, 8]
          repeat: true
          rows: |
            -0.5 -0.75 -2.5 3 -3.5 -3 1.75
            -0.5 -1.5 -1.5 -1.25 1.75 -1.75 2
            2.5 0.5 2 2 1.25 -3 3.5
            1.5 -1.25 -0.75 0.5 3 3.5 0.75
            1.75 -2 -3.5 2.5 -1.25 2.5 -0.75
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR ND2NZ, S32, Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [256, 8]
          layout: NZ
          pe_mask: 0100
          valid: [131, 8]
          repeat: true
          pad: 0x80000000
          rows: |
            0 0 -2 3 -3 -3 1
            0 -1 -1 -1 1 -1 2
            2 0 2 2 1 -3 3
            1 -1 0 0 3 3 0
            1 -2 -3 2 -1 2 0
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 13 by 256 of U16 in ZN, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 256]
          pe_mask: 1000
          valid: [13, 256]
          repeat: true
          rows: |
            50 10 59 36 26 37 22
            39 53 6 30 27 28 35
            8 31 54 34 41 46 24
            43 14 12 47 45 40 20
            7 21 16 38 13 19 55
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2ZN, S16, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 256]
          layout: ZN
          pe_mask: 1000
          valid: [13, 256]
          repeat: true
          pad: -32768
          rows: |
            50 10 59 36 26 37 22
            39 53 6 30 27 28 35
            8 31 54 34 41 46 24
            43 14 12 47 45 40 20
            7 21 16 38 13 19 55
  - name: 13 by 128 of U32 in ColumnMajor, mask 1111, Min padding
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 128]
          valid: [13, 128]
          repeat: true
          rows: |
            37 56 27 16 36 38 3
            2 53 8 39 51 35 14
            20 4 13 59 29 49 50
            15 32 7 22 10 24 26
            11 45 31 28 41 46 42
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2DN, S16, Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 128]
          layout: ColumnMajor
          valid: [13, 128]
          repeat: true
          pad: -32768
          rows: |
            37 56 27 16 36 38 3
            2 53 8 39 51 35 14
            20 4 13 59 29 49 50
            15 32 7 22 10 24 26
            11 45 31 28 41 46 42
  - name: 13 by 1021 of U4X2 in NZ, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 1024]
          pe_mask: 0001
          valid: [13, 1021]
          repeat: true
          rows: |
            8 10 9 9 7 4 14
            14 4 10 7 5 10 11
            6 3 7 13 14 5 6
            9 2 4 8 5 11 12
            13 2 13 3 12 2 8
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR ND2NZ, U4X2, Min
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 1024]
          layout: NZ
          pe_mask: 0001
          valid: [13, 1021]
          repeat: true
          pad: 0
          rows: |
            8 10 9 9 7 4 14
            14 4 10 7 5 10 11
            6 3 7 13 14 5 6
            9 2 4 8 5 11 12
            13 2 13 3 12 2 8
  - name: 1 by 1021 of U64 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 1024], pe_mask: 0001, valid: [1, 1021], repeat: true, rows: [5 49 48 30 20 12 17]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S8, Min
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 1024], pe_mask: 0001, valid: [1, 1021], repeat: true, rows: [5 49 48 30 20 12 17], pad: -128}
  - name: 67 by 64 of U8 in NZ, mask 1111, Max padding
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [128, 64]
          valid: [67, 64]
          repeat: true
          rows: |
            40 38 35 7 46 55 57
            43 36 21 10 13 8 39
            32 22 50 24 4 33 2
            47 17 34 15 28 12 52
            29 25 49 9 37 54 19
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2NZ, S8, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [128, 64]
          layout: NZ
          valid: [67, 64]
          repeat: true
          pad: 127
          rows: |
            40 38 35 7 46 55 57
            43 36 21 10 13 8 39
            32 22 50 24 4 33 2
            47 17 34 15 28 12 52
            29 25 49 9 37 54 19
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 259 by 1 of FP64 in ColumnMajor, mask 1110, Null padding
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1.75
            -2
            0.75
            2.5
            -1.25
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2DN, FP32, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            1.75
            -2
            0.75
            2.5
            -1.25
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 259 by 1 of S64 in ColumnMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            4
            -37
            31
            47
            50
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2DN, S8, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          pad: 127
          rows: |
            4
            -37
            31
            47
            50
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 61 by 19 of E8M0 in NZ, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [64, 32]
          valid: [61, 19]
          repeat: true
          rows: |
            0.5 2*4 4 0.5
            4 1 1 1 4 4 4
            4 1 2 2 1 1 0.5
            0.5 2 2 1 2 2 2
            4 1 2 2 2 4 2
      pes:
        1: {tiles: {T#1: {dtype: E8M0, shape: [64, 32], valid: [61, 19], repeat: true, rows: [2 2 1 0.5 4 2 4, 2 2 4 4 2 4 2, 1 2 2 1 2 1 2, 0.5 0.5 1 2 1 4 2, 2 2 2 1 4 0.5 1]}}}
        2: {tiles: {T#1: {dtype: E8M0, shape: [64, 32], valid: [61, 19], repeat: true, rows: [2 1 1 4 2 0.5 2, 1 2 0.5 0.5 4 2 2, 1 2 4 2 1 4 2, 2 2 4 4 2 4 2, 4 2 2 1 2 1 1]}}}
        3: {tiles: {T#1: {dtype: E8M0, shape: [64, 32], valid: [61, 19], repeat: true, rows: [4 1 1 4 0.5 2 1, 2 1 2 1 0.5 2 2, 2 2 2 0.5 2 4 2, 2 4 4 2 2 2 4, 1 2 1 4 1 0.5 4]}}}
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2NZ, S8, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 32]
          layout: NZ
          valid: [61, 19]
          repeat: true
          pad: -128
          rows: |
            0 2*4 4 0
            4 1 1 1 4 4 4
            4 1 2 2 1 1 0
            0 2 2 1 2 2 2
            4 1 2 2 2 4 2
      pes:
        1: {tiles: {U#1: {dtype: S8, shape: [64, 32], layout: NZ, valid: [61, 19], repeat: true, rows: [2 2 1 0 4 2 4, 2 2 4 4 2 4 2, 1 2 2 1 2 1 2, 0 0 1 2 1 4 2, 2 2 2 1 4 0 1], pad: -128}}}
        2: {tiles: {U#1: {dtype: S8, shape: [64, 32], layout: NZ, valid: [61, 19], repeat: true, rows: [2 1 1 4 2 0 2, 1 2 0 0 4 2 2, 1 2 4 2 1 4 2, 2 2 4 4 2 4 2, 4 2 2 1 2 1 1], pad: -128}}}
        3: {tiles: {U#1: {dtype: S8, shape: [64, 32], layout: NZ, valid: [61, 19], repeat: true, rows: [4 1 1 4 0 2 1, 2 1 2 1 0 2 2, 2 2 2 0 2 4 2, 2 4 4 2 2 2 4, 1 2 1 4 1 0 4], pad: -128}}}
  - name: 61 by 13 of BF16 in ZN, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [64, 32]
          valid: [61, 13]
          repeat: true
          rows: |
            2.5 -2 -3 2.5 -1.25 -2.5 -2
            -2 0.75 0.5 -2 -1.5 1.75 -1.25
            -1.5 -0.5 -0.5 1.75 1.25 0.75 2.5
            1.75 -1.75 -1.25 -0.75 3 -3.5 -3.5
            -1.5 3 0.75 -3 -1.5 -3.5 0.5
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2ZN, S8, Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 32]
          layout: ZN
          valid: [61, 13]
          repeat: true
          pad: 0
          rows: |
            2 -2 -3 2 -1 -2 -2
            -2 0 0 -2 -1 1 -1
            -1 0 0 1 1 0 2
            1 -1 -1 0 3 -3 -3
            -1 3 0 -3 -1 -3 0
  - name: 3 by 1021 of E1M2X2 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [4, 1024]
          pe_mask: 0010
          valid: [3, 1021]
          repeat: true
          rows: |
            1.25 1.75 1.75 -1.75 0.5 0.75 -1.5
            1.75 1.5 1.75 -1.25 -1.75 0.5 -1.75
            -1.25 -1.75 1.75*5
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR E1M2X2, Min
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [4, 1024]
          pe_mask: 0010
          valid: [3, 1021]
          repeat: true
          pad: 0
          rows: |
            1.25 1.75 1.75 -1.75 0.5 0.75 -1.5
            1.75 1.5 1.75 -1.25 -1.75 0.5 -1.75
            -1.25 -1.75 1.75*5
  - name: 67 by 35 of E2M1X2 in NZ, mask 0100, Max padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [128, 64]
          pe_mask: 0100
          valid: [67, 35]
          repeat: true
          rows: |
            -4 -4 2 1.5 1.5 2 0.5
            -2 1 -3 2 -1 -1 -2
            -2 1 -0.5 1 -1.5 -2 -4
            -2 -1 2 1 -3 -4 -2
            -3 2 1.5 0.5 1 -0.5 -2
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR ND2NZ, E2M1X2, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [128, 64]
          layout: NZ
          pe_mask: 0100
          valid: [67, 35]
          repeat: true
          pad: -6
          rows: |
            -4 -4 2 1.5 1.5 2 0.5
            -2 1 -3 2 -1 -1 -2
            -2 1 -0.5 1 -1.5 -2 -4
            -2 -1 2 1 -3 -4 -2
            -3 2 1.5 0.5 1 -0.5 -2
  - name: 61 by 19 of E2M3 in ZN, mask 0010, Null padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [64, 32]
          pe_mask: 0010
          valid: [61, 19]
          repeat: true
          rows: |
            3.5 3 -1.25 3.5 1.25 2.5 0.75
            -0.5 0.75 3.5 0.75 -3 1.5 -2.5
            2 2 -1.25 -0.5 -1.5 3.5 3
            1.75 -2 -1.5 0.5 0.5 -3 2.5
            0.75 -1.75 1.5 1.25 -2 -1.75 -1.75
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2ZN, S8, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 32]
          layout: ZN
          pe_mask: 0010
          valid: [61, 19]
          repeat: true
          rows: |
            3 3 -1 3 1 2 0
            0 0 3 0 -3 1 -2
            2 2 -1 0 -1 3 3
            1 -2 -1 0 0 -3 2
            0 -1 1 1 -2 -1 -1
  - name: 13 by 131 of E3M2 in ZN, mask 0010, Null padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 256]
          pe_mask: 0010
          valid: [13, 131]
          repeat: true
          rows: |
            -3 -0.5 1.25 -2.5 -2.5 1.5 -2
            1.75 3.5 1.5 -3.5 -0.75 2 3
            -2 1.5 2.5 3 -1.5 -0.75 -1.25
            -0.75 2 -1.25 -2.5 3.5 -3.5 0.5
            1.25 0.75 -0.5 -3 0.5 -1.75 -1.75
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR ND2ZN, S8, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 256]
          layout: ZN
          pe_mask: 0010
          valid: [13, 131]
          repeat: true
          rows: |
            -3 0 1 -2 -2 1 -2
            1 3 1 -3 0 2 3
            -2 1 2 3 -1 0 -1
            0 2 -1 -2 3 -3 0
            1 0 0 -3 0 -1 -1
  - name: 19 by 67 of E4M3 in ZN, mask 1111, Min padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 128]
          valid: [19, 67]
          repeat: true
          rows: |
            0.5 3 -3 1.75 -1.25 3 -1.5
            -0.75 -0.75 -2 0.75 -2.5 -1.75 -2.5
            1.5 3 -1.25 -1.75 -1.25 1.5 0.75
            -1.25 1.75 3.5 -1.5 0.5 -2 -2
            3.5 -0.5 3.5 -2 -2.5 3.5 -0.5
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2ZN, S8, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [32, 128]
          layout: ZN
          valid: [19, 67]
          repeat: true
          pad: -128
          rows: |
            0 3 -3 1 -1 3 -1
            0 0 -2 0 -2 -1 -2
            1 3 -1 -1 -1 1 0
            -1 1 3 -1 0 -2 -2
            3 0 3 -2 -2 3 0
  - name: 13 by 128 of E5M2 in ZN, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 128]
          pe_mask: 1100
          valid: [13, 128]
          repeat: true
          rows: |
            0.5 -1.5 -1.75 -1.5 -3.5 -0.5 2.5
            2.5 1.75 -2 -3.5 2 -2.5 -1.25
            -2 -0.75 -3.5 -0.75 -1.75 -1.25 1.25
            -3 1.5 -0.5 -1.25 -3.5 -3 0.75
            -3 1.5 -0.5 -2.5 0.75 3 2
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2ZN, S8, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 128]
          layout: ZN
          pe_mask: 1100
          valid: [13, 128]
          repeat: true
          pad: 0
          rows: |
            0 -1 -1 -1 -3 0 2
            2 1 -2 -3 2 -2 -1
            -2 0 -3 0 -1 -1 1
            -3 1 0 -1 -3 -3 0
            -3 1 0 -2 0 3 2
  - name: 61 by 19 of E8M0 in ColumnMajor, mask 1111, Null padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [64, 32]
          valid: [61, 19]
          repeat: true
          rows: |
            2 4 1 1 1 2 4
            1 2 4 2 1 2 2
            2 4 1 0.5 2 1 0.5
            0.5 0.5 4 4 2 2 4
            4 2*6
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2DN, S8, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 19]
          repeat: true
          rows: |
            2 4 1 1 1 2 4
            1 2 4 2 1 2 2
            2 4 1 0 2 1 0
            0 0 4 4 2 2 4
            4 2*6
  - name: 1 by 1021 of FP16 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 1024], pe_mask: 0010, valid: [1, 1021], repeat: true, rows: [1.75 0.75 1.25 -3 0.5 2 2.5]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S8, Zero
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 1024], pe_mask: 0010, valid: [1, 1021], repeat: true, rows: [1 0 1 -3 0 2 2], pad: 0}
  - name: 1 by 512 of FP32 in ColumnMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [3.5 2.5 0.5 -3 -0.75 1.25 -1.75]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ND2DN, S8, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [3 2 0 -3 0 1 -1]}
  - name: 1 by 256 of FP64 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [3.5 0.75 -2 1.25 -1.5 -3 0.5]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [3 0 -2 1 -1 -3 0]}
  - name: 1 by 259 of HF32 in ColumnMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [1.75 0.5 0.75 2.5 1.5 1.25 2]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR ND2DN, BF16, Null
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0100, valid: [1, 259], repeat: true, rows: [1.75 0.5 0.75 2.5 1.5 1.25 2]}
  - name: 259 by 1 of HF32 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            1.75
            -2.5
            3
            0.5
            -1.25
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP16, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 65504
          rows: |
            1.75
            -2.5
            3
            0.5
            -1.25
  - name: 61 by 35 of HiF4X2 in NZ, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 64]
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          rows: |
            1.25 -1.5 1.75 -0.5 -1.75 0.75 -0.5
            -1.75 1.75 -1.75 1.5 1.75 -1.25 1.75
            1.75 1.25 -1.5 -1.75 1.75 1.75 1.75
            -1.75 -1.75 -0.75 -1.5 -0.75 0.5 1.25
            -1.75 -1.75 1.75 -0.5 1.75 0.75 1.75
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2NZ, HiF4X2, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [64, 64]
          layout: NZ
          pe_mask: 0100
          valid: [61, 35]
          repeat: true
          rows: |
            1.25 -1.5 1.75 -0.5 -1.75 0.75 -0.5
            -1.75 1.75 -1.75 1.5 1.75 -1.25 1.75
            1.75 1.25 -1.5 -1.75 1.75 1.75 1.75
            -1.75 -1.75 -0.75 -1.5 -0.75 0.5 1.25
            -1.75 -1.75 1.75 -0.5 1.75 0.75 1.75
  - name: 67 by 19 of HiF8 in ZN, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 32]
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          rows: |
            -1.75 -2 1.5 0.5 -3.5 3 -1.25
            1.25 2 2.5 0.5 2 0.75 -0.5
            -1.75 3 -1.5 3 1.25 -0.75 1.25
            -2.5 1.5 0.75 2.5 1.75 2 -3
            -0.75 0.5 -3.5 -2.5 -1.5 1.75 3.5
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR ND2ZN, S8, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [128, 32]
          layout: ZN
          pe_mask: 0001
          valid: [67, 19]
          repeat: true
          pad: -128
          rows: |
            -1 -2 1 0 -3 3 -1
            1 2 2 0 2 0 0
            -1 3 -1 3 1 0 1
            -2 1 0 2 1 2 -3
            0 0 -3 -2 -1 1 3
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 1021 of S16 in ColumnMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 1024], valid: [1, 1021], repeat: true, rows: [18 -25 31 -53 45 -35 46]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2DN, U8, Null
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 1024], layout: ColumnMajor, valid: [1, 1021], repeat: true, rows: [18 231 31 203 45 221 46]}
  - name: 1 by 259 of S32 in ColumnMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [36 41 -39 -10 -53 3 -2]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, U32, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [36 41 0xffffffd9 0xfffffff6 0xffffffcb 3 0xfffffffe], pad: 0xffffffff}
  - name: 259 by 1 of S32 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            56
            40
            19
            -54
            -43
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U8, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            56
            40
            19
            202
            213
  - name: 3 by 1021 of S4X2 in ColumnMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [4, 1024]
          pe_mask: 0001
          valid: [3, 1021]
          repeat: true
          rows: |
            2 -4 -3 2 4 4 -6
            6 5 -2 6 -6 5 -5
            -6 3 -2 2 -5 -3 4
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR ND2DN, S4X2, Zero
      B.DIM zero, 0x3fd, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x400, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [4, 1024]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 1021]
          repeat: true
          pad: 0
          rows: |
            2 -4 -3 2 4 4 -6
            6 5 -2 6 -6 5 -5
            -6 3 -2 2 -5 -3 4
  - name: 1 by 131 of S64 in ColumnMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-35 -53 -42 2 -14 33 -54]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2DN, S8, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 131], repeat: true, rows: [-35 -53 -42 2 -14 33 -54], pad: -128}
  - name: 13 by 131 of S8 in NZ, mask 0010, Max padding
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 256]
          pe_mask: 0010
          valid: [13, 131]
          repeat: true
          rows: |
            8 40 -28 3 37 46 42
            52 57 12 50 14 48 2
            -30 -6 9 53 -49 44 5
            56 22 13 33 -16 -58 -23
            -54 31 20 -47 38 29 18
    run: |
      BSTART.VEC TCVT, S8
      B.DATR ND2NZ, U8, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 256]
          layout: NZ
          pe_mask: 0010
          valid: [13, 131]
          repeat: true
          pad: 255
          rows: |
            8 40 228 3 37 46 42
            52 57 12 50 14 48 2
            226 250 9 53 207 44 5
            56 22 13 33 240 198 233
            202 31 20 209 38 29 18
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 13 by 35 of TF32 in ColumnMajor, mask 1110, Null padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 64]
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            3 -1.25 -1.5 0.75 -3 -3.5 3.5
            0.5 -2.5 1.5 3 1.5 2 3.5
            0.75 -1.75 1.5 3 2 1.75 -1.25
            -0.5 -1.25 -1.75 -0.75 0.5 -3.5 -1.75
            -2.5 -2.5 2 -1.25 0.5 -0.75 -2.5
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR ND2DN, S32, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [16, 64]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            3 -1 -1 0 -3 -3 3
            0 -2 1 3 1 2 3
            0 -1 1 3 2 1 -1
            0 -1 -1 0 0 -3 -1
            -2 -2 2 -1 0 0 -2
  - name: 259 by 1 of TF32 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            2.5
            1.25
            1.75
            -3.5
            -3
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            2
            1
            1
            -3
            -3
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 61 by 13 of U16 in NZ, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [64, 16]
          pe_mask: 0100
          valid: [61, 13]
          repeat: true
          rows: |
            42 37 11 16 25 29 7
            9 57 43 40 32 12 19
            17 2 15 50 23 28 46
            38 54 30 56 10 36 41
            6 14 4 27 45 33 20
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2NZ, S16, Zero
      C.B.DIMI 13, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [64, 16]
          layout: NZ
          pe_mask: 0100
          valid: [61, 13]
          repeat: true
          pad: 0
          rows: |
            42 37 11 16 25 29 7
            9 57 43 40 32 12 19
            17 2 15 50 23 28 46
            38 54 30 56 10 36 41
            6 14 4 27 45 33 20
  - name: 1 by 259 of U32 in RowMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [58 7 17 10 22 9 56]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [58 7 17 10 22 9 56], pad: 255}
  - name: 61 by 64 of U4X2 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 64]
          valid: [61, 64]
          repeat: true
          rows: |
            13 2 6 4 10 6 12
            13 3 8 4 14 10 11
            11 12 14 7 3 5 13
            2 8 14 10 7 11 7
            9 3 5 6 2 4 12
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR U4X2, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [64, 64]
          valid: [61, 64]
          repeat: true
          pad: 15
          rows: |
            13 2 6 4 10 6 12
            13 3 8 4 14 10 11
            11 12 14 7 3 5 13
            2 8 14 10 7 11 7
            9 3 5 6 2 4 12
  - name: 13 by 13 of U64 in ZN, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [16, 16]
          pe_mask: 1000
          valid: [13, 13]
          repeat: true
          rows: |
            34 52 19 43 57 35 9
            26 31 27 10 53 20 18
            42 33 2 44 59 14 45
            40 41 48 15 29 17 36
            56 22 13 6 23 16 50
    run: |
      BSTART.VEC TCVT, U64
      B.DATR ND2ZN, U16, Max
      C.B.DIMI 13, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pe_mask: 1000
          valid: [13, 13]
          repeat: true
          pad: 65535
          rows: |
            34 52 19 43 57 35 9
            26 31 27 10 53 20 18
            42 33 2 44 59 14 45
            40 41 48 15 29 17 36
            56 22 13 6 23 16 50
  - name: 1 by 256 of U64 in ColumnMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], pe_mask: 0010, valid: [1, 256], repeat: true, rows: [20 40 50 30 23 41 48]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR ND2DN, S16, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [20 40 50 30 23 41 48]}
  - name: 61 by 19 of U8 in ColumnMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [64, 32]
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          rows: |
            22 47 26 33 54 5 4
            40 19 9 56 45 39 59
            15 34 37 16 38 41 42
            57 32 3 2 50 13 12
            58 52 14 21 30 46 8
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [64, 32]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          pad: 0
          rows: |
            22 47 26 33 54 5 4
            40 19 9 56 45 39 59
            15 34 37 16 38 41 42
            57 32 3 2 50 13 12
            58 52 14 21 30 46 8
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 67 by 1 of FP64 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            1.75
            3
            0.75
            -1.25
            -2
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP16, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: -65504
          rows: |
            1.75
            3
            0.75
            -1.25
            -2
  - name: 1 by 128 of FP64 in ColumnMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], pe_mask: 1000, valid: [1, 128], repeat: true, rows: [-0.5 -3 -2 -2.5 -1.75 0.75 1.25]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2DN, S32, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 128], repeat: true, rows: [0 -3 -2 -2 -1 0 1]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 67 of S64 in ColumnMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-19 35 22 -10 -34 11 26]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2DN, U16, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [65517 35 22 65526 65502 11 26], pad: 0}
  - name: 67 by 1 of U64 in NZ, mask 1110, Min padding
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [128, 8]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            23
            24
            59
            46
            45
    run: |
      BSTART.VEC TCVT, U64
      B.DATR ND2NZ, S32, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 8]
          layout: NZ
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          pad: 0x80000000
          rows: |
            23
            24
            59
            46
            45
  - name: 1 by 67 of U64 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [35 4 43 25 45 50 11]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U16, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [35 4 43 25 45 50 11]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 256 of FP32 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-3.5 -1.25 2.5 2 -1.75 -0.75 -3]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-3.5 -1.25 2.5 2 -1.75 -0.75 -3]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 259 by 1 of S16 in RowMajor, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            26
            38
            55
            23
            19
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            26
            38
            55
            23
            19
  - name: 3 by 131 of S32 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            -33 59 39 -52 -20 -57 -21
            55 -31 -47 -12 22 53 -24
            -49 5 37 -41 -28 -3 36
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S8, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            -33 59 39 -52 -20 -57 -21
            55 -31 -47 -12 22 53 -24
            -49 5 37 -41 -28 -3 36
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 131 of TF32 in RowMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-1.25 1.75 3.5 2 3 -0.75 -0.5]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR BF16, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-1.25 1.75 3.5 2 3 -0.75 -0.5], pad: 0xff7f}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 259 by 1 of U16 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            16
            51
            57
            42
            5
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S8, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          pad: 127
          rows: |
            16
            51
            57
            42
            5
  - name: 1 by 131 of U32 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [11 56 44 39 9 53 36]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S32, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [11 56 44 39 9 53 36], pad: 0x7fffffff}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 67 of TF32 in ColumnMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-1.25 -0.75 2.5 3.5 2 0.5 -1.75]}
      pes:
        1: {tiles: {T#1: {dtype: TF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [1.75 -3 -1.25 -1.5 0.5 -2 -0.75]}}}
        2: {tiles: {T#1: {dtype: TF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [2 1.25 0.5 -1.5 -0.75 3.5 -3]}}}
        3: {tiles: {T#1: {dtype: TF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [3.5 -0.5 1.25 -3 -2.5 0.75 1.5]}}}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR ND2DN, FP32, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [-1.25 -0.75 2.5 3.5 2 0.5 -1.75], pad: 0}
      pes:
        1: {tiles: {U#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [1.75 -3 -1.25 -1.5 0.5 -2 -0.75], pad: 0}}}
        2: {tiles: {U#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [2 1.25 0.5 -1.5 -0.75 3.5 -3], pad: 0}}}
        3: {tiles: {U#1: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [3.5 -0.5 1.25 -3 -2.5 0.75 1.5], pad: 0}}}
  - name: 67 by 3 of FP32 in ZN, mask 0010, Min padding
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 16]
          pe_mask: 0010
          valid: [67, 3]
          repeat: true
          rows: |
            -0.5 -1.25 -0.5
            -3.5 3 1.5
            2 -1.75 1.25
            2 -3 2.5
            1.75 1.5 2.5
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ND2ZN, FP16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 16]
          layout: ZN
          pe_mask: 0010
          valid: [67, 3]
          repeat: true
          pad: -65504
          rows: |
            -0.5 -1.25 -0.5
            -3.5 3 1.5
            2 -1.75 1.25
            2 -3 2.5
            1.75 1.5 2.5
  - name: 67 by 1 of HF32 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            1.5
            -3.5
            -2.5
            1.75
            2
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          pad: 0
          rows: |
            1.5
            -3.5
            -2.5
            1.75
            2
  - name: 3 by 67 of HF32 in ColumnMajor, mask 0001, Max padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 67]
          repeat: true
          rows: |
            -1.75 2.5 1.75 -1.25 -1.25 -3 1.5
            3 0.75 1.5 0.5 -2.5 1.25 0.5
            0.5 -3.5 -1.75 2 3 -0.75 -3.5
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR ND2DN, S8, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 67]
          repeat: true
          pad: 127
          rows: |
            -1 2 1 -1 -1 -3 1
            3 0 1 0 -2 1 0
            0 -3 -1 2 3 0 -3
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 67 of S32 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-6 20 -33 54 -45 -52 51]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S8, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-6 20 -33 54 -45 -52 51], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 67 of TF32 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [3.5 -3 1.5 -1.25 2.5 2 1.75]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR S8, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [3 -3 1 -1 2 2 1], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 67 by 3 of U32 in NZ, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [128, 8]
          valid: [67, 3]
          repeat: true
          rows: |
            36 7 48
            14 43 33
            49 26 53
            35 10 6
            27 3 31
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2NZ, S32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 8]
          layout: NZ
          valid: [67, 3]
          repeat: true
          pad: 0
          rows: |
            36 7 48
            14 43 33
            49 26 53
            35 10 6
            27 3 31
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 256 of BF16 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [3.5 -0.75 3 -1.75 -2.5 -1.5 -2]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S8, Null
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [3 0 3 -1 -2 -1 -2]}
  - name: 1021 by 1 of E2M3 in RowMajor, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [1024, 1]
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            -2.5
            3
            1.25
            2
            1.75
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR S8, Min
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [1024, 1]
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          pad: -128
          rows: |
            -2
            3
            1
            2
            1
  - name: 259 by 1 of E4M3 in RowMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            -1.25
            -2.5
            -0.75
            -3.5
            3
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            -1
            -2
            0
            -3
            3
  - name: 1 by 259 of E4M3 in ColumnMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [3 -2 0.5 -0.75 1.5 -1.75 -2.5]}
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2DN, S8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [3 -2 0 0 1 -1 -2], pad: 127}
  - name: 1 by 259 of E5M2 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [1, 512], pe_mask: 0010, valid: [1, 259], repeat: true, rows: [0.5 -2.5 2 -1.5 3.5 3 -1.75]}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR S8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 512], pe_mask: 0010, valid: [1, 259], repeat: true, rows: [0 -2 2 -1 3 3 -1], pad: 127}
  - name: 1 by 256 of FP16 in ColumnMajor, mask 0001, Min padding
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [1.75 -3 1.25 -1.5 0.5 -2 2.5]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ND2DN, BF16, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0001, valid: [1, 256], repeat: true, rows: [1.75 -3 1.25 -1.5 0.5 -2 2.5]}
  - name: 1 by 259 of HiF8 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [-0.5 2 -1.5 0.75 3 -1.75 -1.25]}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 512], pe_mask: 1000, valid: [1, 259], repeat: true, rows: [0 2 -1 0 3 -1 -1], pad: 127}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 3 by 131 of S16 in RowMajor, mask 1000, Null padding
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            -8 46 3 -16 27 -14 -32
            -49 -29 -2 44 55 -33 43
            -45 -59 38 34 -56 -19 51
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S8, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            -8 46 3 -16 27 -14 -32
            -49 -29 -2 44 55 -33 43
            -45 -59 38 34 -56 -19 51
  - name: 259 by 1 of S8 in ColumnMajor, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            -10
            44
            55
            11
            2
    run: |
      BSTART.VEC TCVT, S8
      B.DATR ND2DN, U8, Null
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [259, 1]
          repeat: true
          rows: |
            246
            44
            55
            11
            2
  - name: 259 by 1 of U8 in RowMajor, mask 1110, Zero padding
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            11
            22
            26
            35
            38
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            11
            22
            26
            35
            38
  - name: 19 by 3 of S64 in ColumnMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [32, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            -46 51 34
            9 3 17
            -50 5 57
            -7 -30 55
            28 -14 -10
      pes:
        1: {tiles: {T#1: {dtype: S64, shape: [32, 4], valid: [19, 3], repeat: true, rows: [8 -5 20, -42 46 -21, 33 47 -55, 59 -13 26, 58 44 -38]}}}
        2: {tiles: {T#1: {dtype: S64, shape: [32, 4], valid: [19, 3], repeat: true, rows: [-24 6 -57, 29 15 28, 46 42 -23, -9 38 -21, 7 -35 54]}}}
        3: {tiles: {T#1: {dtype: S64, shape: [32, 4], valid: [19, 3], repeat: true, rows: [-11 8 45, 27 -53 -48, -22 20 9, 41 -47 -33, 29 46 -39]}}}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2DN, S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          rows: |
            -46 51 34
            9 3 17
            -50 5 57
            -7 -30 55
            28 -14 -10
      pes:
        1: {tiles: {U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 1100, valid: [19, 3], repeat: true, rows: [8 -5 20, -42 46 -21, 33 47 -55, 59 -13 26, 58 44 -38]}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 131 by 3 of BF16 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 4]
          pe_mask: 1000
          valid: [131, 3]
          repeat: true
          rows: |
            0.75 -1.75 -0.75
            3.5 -2 2.5
            -3 -0.5 -2.5
            -2 1.5 1.25
            3 -3.5 1.75
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [256, 4]
          pe_mask: 1000
          valid: [131, 3]
          repeat: true
          pad: 65504
          rows: |
            0.75 -1.75 -0.75
            3.5 -2 2.5
            -3 -0.5 -2.5
            -2 1.5 1.25
            3 -3.5 1.75
  - name: 1 by 67 of BF16 in ColumnMajor, mask 1110, Max padding
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0.5 -2 2.5 -0.75 -1.25 3.5 1.5]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2DN, FP16, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0.5 -2 2.5 -0.75 -1.25 3.5 1.5], pad: 65504}
  - name: 67 by 1 of FP16 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            3.5
            2
            -3
            -0.5
            -1.75
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR BF16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          pad: 3.39e38
          rows: |
            3.5
            2
            -3
            -0.5
            -1.75
  - name: 3 by 128 of FP16 in RowMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          rows: |
            2.5 -1.75 -1.75 2.5 3.5 -1.5 0.5
            3 1.75 1.25 -1.5 0.75 3 -0.75
            1.25 2 3.5 -0.5 -1.5 3.5 -0.5
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S8, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 128]
          pe_mask: 1100
          valid: [3, 128]
          repeat: true
          pad: 0
          rows: |
            2 -1 -1 2 3 -1 0
            3 1 1 -1 0 3 0
            1 2 3 0 -1 3 0
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 131 by 3 of U16 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            40 17 34
            48 13 3
            11 30 8
            43 15 57
            38 20 24
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            40 17 34
            48 13 3
            11 30 8
            43 15 57
            38 20 24
  - name: 1 by 67 of U16 in RowMajor, mask 0100, Max padding
    given:
      tiles:
        T#1: {dtype: U16, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [26 41 44 57 49 16 53]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S8, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [26 41 44 57 49 16 53], pad: 127}
  - name: 259 by 1 of S4X2 in ColumnMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -6
            -5
            4
            -3
            2
      pes:
        1: {tiles: {T#1: {dtype: S4X2, shape: [512, 1], valid: [259, 1], repeat: true, rows: [4, 3, 2, -6, 5]}}}
        2: {tiles: {T#1: {dtype: S4X2, shape: [512, 1], valid: [259, 1], repeat: true, rows: [-5, 6, 4, -2, -3]}}}
        3: {tiles: {T#1: {dtype: S4X2, shape: [512, 1], valid: [259, 1], repeat: true, rows: [-3, 2, -4, -5, 6]}}}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR ND2DN, S4X2, Max
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          pad: -1
          rows: |
            -6
            -5
            4
            -3
            2
      pes:
        1: {tiles: {U#1: {dtype: S4X2, shape: [512, 1], layout: ColumnMajor, pe_mask: 1110, valid: [259, 1], repeat: true, rows: [4, 3, 2, -6, 5], pad: -1}}}
        2: {tiles: {U#1: {dtype: S4X2, shape: [512, 1], layout: ColumnMajor, pe_mask: 1110, valid: [259, 1], repeat: true, rows: [-5, 6, 4, -2, -3], pad: -1}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 259 by 1 of E1M2X2 in ColumnMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -1.75
            1.25
            -1.75
            -1.75
            1.5
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR ND2DN, E1M2X2, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            -1.75
            1.25
            -1.75
            -1.75
            1.5
  - name: 1 by 256 of E2M3 in ColumnMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0.5 0.75 -2 1.25 -2.5 3 -3.5]}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2DN, S8, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [0 0 -2 1 -2 3 -3]}
  - name: 3 by 131 of E8M0 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            2 4 2 1 4 2 1
            2 1 1 2 2 0.5 2
            0.5 4 0.5 1 4 2 2
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR S8, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 256]
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          pad: -128
          rows: |
            2 4 2 1 4 2 1
            2 1 1 2 2 0 2
            0 4 0 1 4 2 2
  - name: 3 by 131 of HiF8 in RowMajor, mask 0010, Max padding
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            2 -0.5 2 -0.5 -3.5 1.25 -1.75
            -2.5 2.5 -3.5 -1.75 1.25 -0.75 0.75
            -3 2 -1.5 -3 -1.5 1.75 3
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S8, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 256]
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          pad: 127
          rows: |
            2 0 2 0 -3 1 -1
            -2 2 -3 -1 1 0 0
            -3 2 -1 -3 -1 1 3
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 131 of U8 in ColumnMajor, mask 1000, Null padding
    given:
      tiles:
        T#1: {dtype: U8, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [5 56 7 40 12 6 44]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2DN, S8, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 131], repeat: true, rows: [5 56 7 40 12 6 44]}
  - name: 3 by 35 of U32 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 64]
          valid: [3, 35]
          repeat: true
          rows: |
            36 55 17 41 31 10 37
            34 44 18 19 14 40 58
            46 33 6 15 38 54 45
      pes:
        1: {tiles: {T#1: {dtype: U32, shape: [4, 64], valid: [3, 35], repeat: true, rows: [15 26 3 57 41 39 49, 29 45 32 12 18 14 8, 27 4 34 30 16 17 47]}}}
        2: {tiles: {T#1: {dtype: U32, shape: [4, 64], valid: [3, 35], repeat: true, rows: [55 34 51 41 5 30 49, 22 20 23 31 50 39 18, 40 52 36 17 58 27 9]}}}
        3: {tiles: {T#1: {dtype: U32, shape: [4, 64], valid: [3, 35], repeat: true, rows: [37 14 56 32 46 33 55, 39 36 58 26 15 24 12, 2 19 4 54 41 3 51]}}}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR S32, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [4, 64]
          pe_mask: 1110
          valid: [3, 35]
          repeat: true
          pad: 0x7fffffff
          rows: |
            36 55 17 41 31 10 37
            34 44 18 19 14 40 58
            46 33 6 15 38 54 45
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [4, 64], pe_mask: 1110, valid: [3, 35], repeat: true, rows: [15 26 3 57 41 39 49, 29 45 32 12 18 14 8, 27 4 34 30 16 17 47], pad: 0x7fffffff}}}
        2: {tiles: {U#1: {dtype: S32, shape: [4, 64], pe_mask: 1110, valid: [3, 35], repeat: true, rows: [55 34 51 41 5 30 49, 22 20 23 31 50 39 18, 40 52 36 17 58 27 9], pad: 0x7fffffff}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 67 of E1M2X2 in ZN, mask 0100, Zero padding
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [16, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-1.75 -1.75 -1.25 1.5 0.75 -1.75 1.75]}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR ND2ZN, E1M2X2, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 128], layout: ZN, pe_mask: 0100, valid: [1, 67], repeat: true, rows: [-1.75 -1.75 -1.25 1.5 0.75 -1.75 1.75], pad: 0}
  - name: 1 by 67 of E2M1X2 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1: {dtype: E2M1X2, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-1 -2 2 -4 1.5 2 -3]}
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR E2M1X2, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [-1 -2 2 -4 1.5 2 -3], pad: 0}
  - name: 67 by 8 of E2M3 in RowMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            2.5 -2.5 -3.5 -2.5 3.5 -0.5 -0.5
            -1.75 3 -2 -3 1.75 -0.5 2
            2 1.75 1.25 -1.25 -2.5 -2 0.75
            3 1.75 -0.75 -0.5 -1.25 3.5 -1.5
            -1.5 1.5 0.75 -3 -1.5 -0.75 -1.25
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR S8, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 0
          rows: |
            2 -2 -3 -2 3 0 0
            -1 3 -2 -3 1 0 2
            2 1 1 -1 -2 -2 0
            3 1 0 0 -1 3 -1
            -1 1 0 -3 -1 0 -1
  - name: 67 by 1 of E3M2 in ColumnMajor, mask 1100, Null padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0.5
            2.5
            -1.75
            -1.25
            2
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR ND2DN, S8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0
            2
            -1
            -1
            2
  - name: 131 by 3 of E5M2 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            -1.25 -2 1.25
            -1.75 3 0.5
            -2.5 -1.5 -0.75
            -2.5 2 1.5
            -3.5 -3 -0.5
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            -1 -2 1
            -1 3 0
            -2 -1 0
            -2 2 1
            -3 -3 0
  - name: 1 by 67 of E8M0 in ColumnMajor, mask 1100, Max padding
    given:
      tiles:
        T#1: {dtype: E8M0, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [2 4 1 2 4 2 0.5]}
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2DN, S8, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [2 4 1 2 4 2 0], pad: 127}
  - name: 131 by 3 of HiF4X2 in ColumnMajor, mask 0100, Min padding
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            -1.25 1.75 -0.5
            1.75 -1.75 1.5
            1.75 -1.75 0.75
            -1.75 -1.25 -0.75
            1.5 -1.75 -1.75
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2DN, HiF4X2, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            -1.25 1.75 -0.5
            1.75 -1.75 1.5
            1.75 -1.75 0.75
            -1.75 -1.25 -0.75
            1.5 -1.75 -1.75
  - name: 1 by 67 of HiF4X2 in ZN, mask 1111, Max padding
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 128], valid: [1, 67], repeat: true, rows: [-1.75 -0.75 1.75 1.75 -1.25 -1.75 -0.5]}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2ZN, HiF4X2, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, shape: [16, 128], layout: ZN, valid: [1, 67], repeat: true, rows: [-1.75 -0.75 1.75 1.75 -1.25 -1.75 -0.5], pad: -1.75}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 67 of S8 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-57 45 -59 9 -29 -41 44]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [199 45 197 9 227 215 44], pad: 0}
  - name: 131 by 3 of U4X2 in RowMajor, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            9 13 2
            8 2 11
            5 3 6
            10 6 5
            4 14 10
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR U4X2, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [256, 4]
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          pad: 0
          rows: |
            9 13 2
            8 2 11
            5 3 6
            10 6 5
            4 14 10
  - name: 13 by 67 of U8 in ZN, mask 0010, Max padding
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 128]
          pe_mask: 0010
          valid: [13, 67]
          repeat: true
          rows: |
            40 4 15 18 34 58 38
            13 23 7 47 8 20 14
            45 32 5 11 25 57 53
            26 59 12 10 49 37 21
            3 35 50 2 22 17 6
    run: |
      BSTART.VEC TCVT, U8
      B.DATR ND2ZN, S8, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 128]
          layout: ZN
          pe_mask: 0010
          valid: [13, 67]
          repeat: true
          pad: 127
          rows: |
            40 4 15 18 34 58 38
            13 23 7 47 8 20 14
            45 32 5 11 25 57 53
            26 59 12 10 49 37 21
            3 35 50 2 22 17 6
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 131 of E1M2X2 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            1.75 -1.75 1.75 1.75 -1.75 0.5 1.75
            0.5 1.25 1.5 -1.75 1.75 -1.25 1.5
            -1.75 -0.75 1.75 -1.75 -1.75 1.25 -1.75
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR E1M2X2, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          pad: -1.75
          rows: |
            1.75 -1.75 1.75 1.75 -1.75 0.5 1.75
            0.5 1.25 1.5 -1.75 1.75 -1.25 1.5
            -1.75 -0.75 1.75 -1.75 -1.75 1.25 -1.75
  - name: 3 by 131 of E2M1X2 in RowMajor, mask 0001, Zero padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -2 -3 -2 -0.5 -2 -2 2
            -4 -1 -1.5 -3 1 -1 -1.5
            -4 -4 -2 2 0.5 -1 -1.5
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR E2M1X2, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [4, 256]
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          pad: 0
          rows: |
            -2 -3 -2 -0.5 -2 -2 2
            -4 -1 -1.5 -3 1 -1 -1.5
            -4 -4 -2 2 0.5 -1 -1.5
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 256 of S4X2 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: {dtype: S4X2, valid: [1, 256], repeat: true, rows: [3 5 4 2 4 -3 2]}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR S4X2, Max
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, valid: [1, 256], repeat: true, rows: [3 5 4 2 4 -3 2]}
  - name: 1 by 256 of U4X2 in ColumnMajor, mask 1000, Min padding
    given:
      tiles:
        T#1: {dtype: U4X2, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [7 12 9 3 10 4 8]}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR ND2DN, U4X2, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [7 12 9 3 10 4 8]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 35 of FP64 in ColumnMajor, mask 0010, Min padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 64], pe_mask: 0010, valid: [1, 35], repeat: true, rows: [-1.25 -0.75 2.5 -3 2 -1.75 -3.5]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2DN, S32, Min
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [-1 0 2 -3 2 -1 -3], pad: 0x80000000}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 35 of S64 in RowMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: {dtype: S64, shape: [2, 64], pe_mask: 0001, valid: [1, 35], repeat: true, rows: [-50 27 -44 -29 45 20 4]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [-50 27 -44 -29 45 20 4]}
  - name: 1 by 35 of U64 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 64], pe_mask: 1000, valid: [1, 35], repeat: true, rows: [19 18 41 54 20 16 45]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U32, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 64], pe_mask: 1000, valid: [1, 35], repeat: true, rows: [19 18 41 54 20 16 45], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 19 of E4M3 in RowMajor, mask 0100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            -1.5 -3.5 2 0.5 -1.25 2 3
            -0.5 -1.75 1.5 -3.5 1.5 -1.75 -1.75
            -3 -3 2 0.75 -1.25 3.5 -0.75
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            -1 -3 2 0 -1 2 3
            0 -1 1 -3 1 -1 -1
            -3 -3 2 0 -1 3 0
  - name: 1 by 32 of HiF8 in NZ, mask 1111, Max padding
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [16, 32], valid: [1, 32], repeat: true, rows: [3 1.75 -1.5 -2 -2.5 1.25 -0.75]}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR ND2NZ, BF16, Max
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [16, 32], layout: NZ, valid: [1, 32], repeat: true, rows: [3 1.75 -1.5 -2 -2.5 1.25 -0.75], pad: 3.39e38}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 3 by 8 of S32 in NZ, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 32]
          rows: |
            -30 -28 -42 -34 -37 -47 -17 -30
            -26 43 16 -12 21 -10 5 -26
            -49 27 36 -20 4 11 19 -49
      pes:
        1: {tiles: {T#1: {dtype: S32, shape: [16, 32], rows: [-46 -35 54 -56 -39 32 -9 -46, 58 4 55 -27 -37 -36 49 58, -33 -5 29 7 40 -8 -50 -33]}}}
        2: {tiles: {T#1: {dtype: S32, shape: [16, 32], rows: [55 -5 54 9 11 35 -15 55, 17 -38 -29 -51 -58 -16 -30 17, 43 8 33 -44 -19 -2 12 43]}}}
        3: {tiles: {T#1: {dtype: S32, shape: [16, 32], rows: [25 50 -15 -18 38 17 56 25, 40 -51 55 44 34 35 -20 40, 52 -41 37 58 -26 -59 46 52]}}}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2NZ, U8, Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pad: 255
          rows: |
            226 228 214 222 219 209 239 226
            230 43 16 244 21 246 5 230
            207 27 36 236 4 11 19 207
      pes:
        1: {tiles: {U#1: {dtype: U8, shape: [16, 32], layout: NZ, rows: [210 221 54 200 217 32 247 210, 58 4 55 229 219 220 49 58, 223 251 29 7 40 248 206 223], pad: 255}}}
        2: {tiles: {U#1: {dtype: U8, shape: [16, 32], layout: NZ, rows: [55 251 54 9 11 35 241 55, 17 218 227 205 198 240 226 17, 43 8 33 212 237 254 12 43], pad: 255}}}
        3: {tiles: {U#1: {dtype: U8, shape: [16, 32], layout: NZ, rows: [25 50 241 238 38 17 56 25, 40 205 55 44 34 35 236 40, 52 215 37 58 230 197 46 52], pad: 255}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 35 of FP32 in ColumnMajor, mask 0001, Max padding
    given:
      tiles:
        T#1: {dtype: FP32, shape: [2, 64], pe_mask: 0001, valid: [1, 35], repeat: true, rows: [1.5 0.5 0.75 3.5 1.25 -1.75 -2]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ND2DN, S8, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [1 0 0 3 1 -1 -2], pad: 127}
  - name: 1 by 64 of HF32 in ColumnMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], valid: [1, 64], repeat: true, rows: [-0.5 3 -1.25 1.5 1.75 -3.5 2.5]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR ND2DN, FP32, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [-0.5 3 -1.25 1.5 1.75 -3.5 2.5]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 35 of U32 in ColumnMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: {dtype: U32, shape: [2, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [24 45 22 56 32 18 33]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2DN, U8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, layout: ColumnMajor, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [24 45 22 56 32 18 33]}
  - name: 1 by 35 of U16 in RowMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1: {dtype: U16, shape: [2, 64], valid: [1, 35], repeat: true, rows: [51 2 8 19 44 38 41]}
      pes:
        1: {tiles: {T#1: {dtype: U16, shape: [2, 64], valid: [1, 35], repeat: true, rows: [39 7 56 31 27 59 48]}}}
        2: {tiles: {T#1: {dtype: U16, shape: [2, 64], valid: [1, 35], repeat: true, rows: [49 51 56 27 39 21 38]}}}
        3: {tiles: {T#1: {dtype: U16, shape: [2, 64], valid: [1, 35], repeat: true, rows: [54 12 47 7 49 35 46]}}}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [51 2 8 19 44 38 41]}
      pes:
        1: {tiles: {U#1: {dtype: U8, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [39 7 56 31 27 59 48]}}}
        2: {tiles: {U#1: {dtype: U8, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [49 51 56 27 39 21 38]}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 35 of E2M3 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: {dtype: E2M3, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [1.75 -2.5 -1.5 -2 0.75 0.5 -3]}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR S8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [1 -2 -1 -2 0 0 -3]}
  - name: 19 by 35 of E3M2 in ZN, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 64]
          pe_mask: 1100
          valid: [19, 35]
          repeat: true
          rows: |
            -1.5 3 1.25 -0.5 2 -2 0.75
            1.25 -2 -1.75 0.75 2.5 -3.5 -3
            -3 0.75 0.5 2.5 3 0.75 -0.5
            2.5 -0.5 -1.75 -1.5 -1.5 -1.25 1.75
            -2.5 -1.25 2 3.5 -1.75 -1.5 -3.5
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR ND2ZN, S8, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [32, 64]
          layout: ZN
          pe_mask: 1100
          valid: [19, 35]
          repeat: true
          pad: 0
          rows: |
            -1 3 1 0 2 -2 0
            1 -2 -1 0 2 -3 -3
            -3 0 0 2 3 0 0
            2 0 -1*4 1
            -2 -1 2 3 -1 -1 -3
  - name: 13 by 35 of E4M3 in NZ, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 64]
          pe_mask: 0100
          valid: [13, 35]
          repeat: true
          rows: |
            -1.25 0.75 -3.5 -1.25 -1.75 -2 -1.25
            -1.75 -0.75 1.25 -2.5 -3.5 -3.5 2.5
            -1.75 1.5 2 -0.5 1.5 -2.5 -0.75
            2.5 -3 0.75 -0.5 3.5 -0.5 1.5
            2 -1.5 3 -3 -0.5 1.75 2
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2NZ, S8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 64]
          layout: NZ
          pe_mask: 0100
          valid: [13, 35]
          repeat: true
          rows: |
            -1 0 -3 -1 -1 -2 -1
            -1 0 1 -2 -3 -3 2
            -1 1 2 0 1 -2 0
            2 -3 0 0 3 0 1
            2 -1 3 -3 0 1 2
  - name: 1 by 64 of E8M0 in NZ, mask 0100, Max padding
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [16, 64], pe_mask: 0100, valid: [1, 64], repeat: true, rows: [1 2 4 2 2 0.5 2]}
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2NZ, S8, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [16, 64], layout: NZ, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [1 2 4 2 2 0 2], pad: 127}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 35 of U16 in ColumnMajor, mask 0001, Null padding
    given:
      tiles:
        T#1: {dtype: U16, shape: [2, 64], pe_mask: 0001, valid: [1, 35], repeat: true, rows: [57 45 49 27 10 56 29]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ND2DN, S8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [57 45 49 27 10 56 29]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 3 of E5M2 in NZ, mask 0001, Min padding
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 32], pe_mask: 0001, rows: [2 -1.75 1.25]}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2NZ, FP16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: NZ, pe_mask: 0001, rows: [2 -1.75 1.25], pad: -65504}
  - name: 1 by 19 of FP64 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [4, 32], pe_mask: 1000, rows: [1.5 -0.5 -2 -3.5 1.75 -3 -0.75 1.5 -0.5 -2 -3.5 1.75 -3 -0.75 1.5 -0.5 -2 -3.5 1.75]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 1000, rows: [1 0 -2 -3 1 -3 0 1 0 -2 -3 1 -3 0 1 0 -2 -3 1], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 19 of S16 in ZN, mask 0100, Zero padding
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 32], pe_mask: 0100, rows: [-52 -26 -17 11 28 -2 -43 -52 -26 -17 11 28 -2 -43 -52 -26 -17 11 28]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2ZN, U32, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 32], layout: ZN, pe_mask: 0100, rows: [0xffffffcc 0xffffffe6 0xffffffef 11 28 0xfffffffe 0xffffffd5 0xffffffcc 0xffffffe6 0xffffffef 11 28 0xfffffffe 0xffffffd5 0xffffffcc 0xffffffe6 0xffffffef 11 28], pad: 0}
  - name: 19 by 1 of S64 in ZN, mask 0001, Max padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [32, 16]
          pe_mask: 0001
          rows: |
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2ZN, S16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0001
          pad: 32767
          rows: |
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
            -51
            -59
            8
            34
            -25
  - name: 19 by 1 of U64 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 1]
          pe_mask: 1110
          rows: |
            44
            24
            30
            47
            37
            44
            24
            30
            47
            37
            44
            24
            30
            47
            37
            44
            24
            30
            47
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1110
          pad: 0x7fffffff
          rows: |
            44
            24
            30
            47
            37
            44
            24
            30
            47
            37
            44
            24
            30
            47
            37
            44
            24
            30
            47
  - name: 1 by 19 of U64 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [2, 32], pe_mask: 0100, rows: [39 46 22 59 26 5 49 39 46 22 59 26 5 49 39 46 22 59 26]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U16, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 0100, rows: [39 46 22 59 26 5 49 39 46 22 59 26 5 49 39 46 22 59 26], pad: 0}
  - name: 1 by 1 of S16 in ZN, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 32], rows: [-10]}
      pes:
        1: {tiles: {T#1: {dtype: S16, shape: [16, 32], rows: [-38]}}}
        2: {tiles: {T#1: {dtype: S16, shape: [16, 32], rows: [-32]}}}
        3: {tiles: {T#1: {dtype: S16, shape: [16, 32], rows: [28]}}}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2ZN, U8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [246]}
      pes:
        1: {tiles: {U#1: {dtype: U8, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [218]}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 19 of BF16 in NZ, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            3 0.5 -2.5 -2 3 1.25 -2
            -2.5 3.5 -1.75 -3 0.75 3.5 -0.5
            -2 -1.5 -2.5 -1.75 0.75 0.75 -1.25
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR ND2NZ, S8, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            3 0 -2 -2 3 1 -2
            -2 3 -1 -3 0 3 0
            -2 -1 -2 -1 0 0 -1
  - name: 13 by 1 of E2M1X2 in ZN, mask 1100, Null padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [16, 64]
          pe_mask: 1100
          rows: |
            -3
            -1
            2
            2
            0.5
            -3
            -1
            2
            2
            0.5
            -3
            -1
            2
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR ND2ZN, BF16, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 64]
          layout: ZN
          pe_mask: 1100
          rows: |
            -3
            -1
            2
            2
            0.5
            -3
            -1
            2
            2
            0.5
            -3
            -1
            2
  - name: 3 by 8 of FP16 in NZ, mask 1111, Zero padding
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 16]
          rows: |
            0.5 0.75 0.75 -1.25 0.5 1.5 3.5 0.5
            -1.75 1.25 -2 0.75 -1.25 3 1.75 -1.75
            3 -1.5 2.5 2.5 3 1.75 2 3
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ND2NZ, FP32, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 16]
          layout: NZ
          pad: 0
          rows: |
            0.5 0.75 0.75 -1.25 0.5 1.5 3.5 0.5
            -1.75 1.25 -2 0.75 -1.25 3 1.75 -1.75
            3 -1.5 2.5 2.5 3 1.75 2 3
  - name: 3 by 1 of FP64 in NZ, mask 0001, Min padding
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 8]
          pe_mask: 0001
          rows: |
            -1.5
            2
            2.5
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2NZ, S32, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0001
          pad: 0x80000000
          rows: |
            -1
            2
            2
  - name: 1 by 13 of FP64 in ZN, mask 0010, Max padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [16, 16], pe_mask: 0010, rows: [1.5 0.75 -3.5 2.5 0.5 -1.75 -3 1.5 0.75 -3.5 2.5 0.5 -1.75]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2ZN, S32, Max
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [16, 16], layout: ZN, pe_mask: 0010, rows: [1 0 -3 2 0 -1 -3 1 0 -3 2 0 -1], pad: 0x7fffffff}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 13 by 3 of S32 in NZ, mask 1111, Min padding
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 32]
          valid: [13, 3]
          repeat: true
          rows: |
            3 -30 -35
            50 7 59
            -44 6 12
            5 39 -21
            -23 -52 -58
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2NZ, U8, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          valid: [13, 3]
          repeat: true
          pad: 0
          rows: |
            3 226 221
            50 7 59
            212 6 12
            5 39 235
            233 204 198
  - name: 1 by 1 of S32 in ZN, mask 1000, Zero padding
    given:
      tiles:
        T#1: {dtype: S32, shape: [16, 16], pe_mask: 1000, rows: [55]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2ZN, S16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 16], layout: ZN, pe_mask: 1000, rows: [55], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 19 by 1 of BF16 in RowMajor, mask 1111, PEs apart, Zero padding
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          rows: |
            1.5
            -3
            -1.75
            2
            2.5
            1.5
            -3
            -1.75
            2
            2.5
            1.5
            -3
            -1.75
            2
            2.5
            1.5
            -3
            -1.75
            2
      pes:
        1: {tiles: {T#1: {dtype: BF16, shape: [128, 1], rows: [-3, 2, -0.75, -1.75, -0.5, -3, 2, -0.75, -1.75, -0.5, -3, 2, -0.75, -1.75, -0.5, -3, 2, -0.75, -1.75]}}}
        2: {tiles: {T#1: {dtype: BF16, shape: [128, 1], rows: [-3.5, 2.5, 1.5, 1.75, -0.75, -3.5, 2.5, 1.5, 1.75, -0.75, -3.5, 2.5, 1.5, 1.75, -0.75, -3.5, 2.5, 1.5, 1.75]}}}
        3: {tiles: {T#1: {dtype: BF16, shape: [128, 1], rows: [-2, 1.5, 2.5, -1.75, -0.5, -2, 1.5, 2.5, -1.75, -0.5, -2, 1.5, 2.5, -1.75, -0.5, -2, 1.5, 2.5, -1.75]}}}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pad: 0
          rows: |
            1
            -3
            -1
            2
            2
            1
            -3
            -1
            2
            2
            1
            -3
            -1
            2
            2
            1
            -3
            -1
            2
      pes:
        1: {tiles: {U#1: {dtype: S8, rows: [-3, 2, 0, -1, 0, -3, 2, 0, -1, 0, -3, 2, 0, -1, 0, -3, 2, 0, -1], pad: 0}}}
        2: {tiles: {U#1: {dtype: S8, rows: [-3, 2, 1, 1, 0, -3, 2, 1, 1, 0, -3, 2, 1, 1, 0, -3, 2, 1, 1], pad: 0}}}
        3: {tiles: {U#1: {dtype: S8, rows: [-2, 1, 2, -1, 0, -2, 1, 2, -1, 0, -2, 1, 2, -1, 0, -2, 1, 2, -1], pad: 0}}}
  - name: 19 by 1 of FP32 in RowMajor, mask 1100, PEs apart, Null padding
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            1.75
            3
            3.5
            -1.25
            0.5
            1.75
            3
            3.5
            -1.25
            0.5
            1.75
            3
            3.5
            -1.25
            0.5
            1.75
            3
            3.5
            -1.25
      pes:
        1: {tiles: {T#1: {dtype: FP32, rows: [1.75, -0.75, 3, -0.5, -1.5, 1.75, -0.75, 3, -0.5, -1.5, 1.75, -0.75, 3, -0.5, -1.5, 1.75, -0.75, 3, -0.5]}}}
        2: {tiles: {T#1: {dtype: FP32, rows: [2.5, -2, 3.5, -1.25, 1.75, 2.5, -2, 3.5, -1.25, 1.75, 2.5, -2, 3.5, -1.25, 1.75, 2.5, -2, 3.5, -1.25]}}}
        3: {tiles: {T#1: {dtype: FP32, rows: [1.75, 0.5, -1.25, -2, -2.5, 1.75, 0.5, -1.25, -2, -2.5, 1.75, 0.5, -1.25, -2, -2.5, 1.75, 0.5, -1.25, -2]}}}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1100
          rows: |
            1
            3
            3
            -1
            0
            1
            3
            3
            -1
            0
            1
            3
            3
            -1
            0
            1
            3
            3
            -1
      pes:
        1: {tiles: {U#1: {dtype: S32, pe_mask: 1100, rows: [1, 0, 3, 0, -1, 1, 0, 3, 0, -1, 1, 0, 3, 0, -1, 1, 0, 3, 0]}}}
  - name: 1 by 19 of E1M2X2 in RowMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: {dtype: E1M2X2, pe_mask: 0010, rows: [-1.75 0.75 0.5 -1.75 1.75 1.25 -1.75 -1.75 0.75 0.5 -1.75 1.75 1.25 -1.75 -1.75 0.75 0.5 -1.75 1.75]}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR FP16, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [8, 32], pe_mask: 0010, rows: [-1.75 0.75 0.5 -1.75 1.75 1.25 -1.75 -1.75 0.75 0.5 -1.75 1.75 1.25 -1.75 -1.75 0.75 0.5 -1.75 1.75]}
  - name: 19 by 1 of E2M1X2 in ColumnMajor, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR ND2DN, FP16, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [256, 1]
          layout: ColumnMajor
          pe_mask: 1000
          pad: -65504
          rows: |
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
            -3
            -2
            -1
            -0.5
            -1.5
  - name: 1 by 19 of E3M2 in NZ, mask 1110, Min padding
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [16, 32], pe_mask: 1110, rows: [-0.5 3 -2.5 -0.75 3.5 1.25 1.5 -0.5 3 -2.5 -0.75 3.5 1.25 1.5 -0.5 3 -2.5 -0.75 3.5]}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR ND2NZ, FP32, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 32], layout: NZ, pe_mask: 1110, rows: [-0.5 3 -2.5 -0.75 3.5 1.25 1.5 -0.5 3 -2.5 -0.75 3.5 1.25 1.5 -0.5 3 -2.5 -0.75 3.5], pad: 0xff7fffff}
  - name: 3 by 19 of E5M2 in ColumnMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1:
          dtype: E5M2
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          rows: |
            -3 -3.5 3 2.5 -2.5 -1.75 0.5
            -3 1.25 -1.25 1.5 -2 -2 -0.5
            2.5 0.75 0.5 -1.25 -1.5 1.75 -0.75
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            -3 -3 3 2 -2 -1 0
            -3 1 -1 1 -2 -2 0
            2 0 0 -1 -1 1 0
  - name: 19 by 19 of FP32 in RowMajor, mask 1000, Zero padding
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          valid: [19, 19]
          repeat: true
          rows: |
            1.75 -0.75 0.75 2.5 2 -2.5 -3.5
            -3.5 -2.5 -3.5 3 2.5 1.5 -1.25
            -1.25 0.5 2 1.25 0.5 -3 -1.75
            1.5 1.75 -3 0.75 0.5 2 -1.25
            1.5 1.5 2 0.75 3 1.75 0.5
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<4KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [32, 32]
          pe_mask: 1000
          valid: [19, 19]
          repeat: true
          pad: 0
          rows: |
            1 0 0 2 2 -2 -3
            -3 -2 -3 3 2 1 -1
            -1 0 2 1 0 -3 -1
            1 1 -3 0 0 2 -1
            1 1 2 0 3 1 0
  - name: 3 by 19 of HiF4X2 in NZ, mask 0010, Zero padding
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 64]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            0.75 -1.75 1.75 -0.5 -1.25 -1.75 0.5
            1.75 -1.75 -1.75 1.25 -1.25 -1.75 -1.5
            1.75 -1.75 1.75 -1.5 -1.75 1.75 1.75
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ND2NZ, HiF4X2, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            0.75 -1.75 1.75 -0.5 -1.25 -1.75 0.5
            1.75 -1.75 -1.75 1.25 -1.25 -1.75 -1.5
            1.75 -1.75 1.75 -1.5 -1.75 1.75 1.75
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 19 by 19 of S4X2 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [19, 19]
          repeat: true
          rows: |
            -4 5 6 -3 2 -6 -3
            3 -6 -4 -6 5 -2 3
            4 4 -6 -3 -2 2 5
            6 -3 5 -5 -4 2 5
            -6 2 3 -4 -5 -2 -4
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR S4X2, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [19, 19]
          repeat: true
          pad: -1
          rows: |
            -4 5 6 -3 2 -6 -3
            3 -6 -4 -6 5 -2 3
            4 4 -6 -3 -2 2 5
            6 -3 5 -5 -4 2 5
            -6 2 3 -4 -5 -2 -4
  - name: 1 by 19 of S8 in RowMajor, mask 1100, Null padding
    given:
      tiles:
        T#1: {dtype: S8, pe_mask: 1100, rows: [-55 22 -20 -9 53 -2 -36 -55 22 -20 -9 53 -2 -36 -55 22 -20 -9 53]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1100, rows: [201 22 236 247 53 254 220 201 22 236 247 53 254 220 201 22 236 247 53]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 19 of TF32 in RowMajor, mask 1111, Null padding
    given:
      tiles:
        T#1: {dtype: TF32, shape: [2, 32], rows: [-0.5 1.75 2.5 -1.5 2 -3.5 -1.25 -0.5 1.75 2.5 -1.5 2 -3.5 -1.25 -0.5 1.75 2.5 -1.5 2]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP16, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-0.5 1.75 2.5 -1.5 2 -3.5 -1.25 -0.5 1.75 2.5 -1.5 2 -3.5 -1.25 -0.5 1.75 2.5 -1.5 2]}
  - name: 19 by 1 of TF32 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [64, 1]
          pe_mask: 0100
          rows: |
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP16, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0100
          rows: |
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
            1.75
            1.25
            0.5
            -3.5
            -2
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 19 of U16 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 0100, rows: [55 19 50 4 30 28 14 55 19 50 4 30 28 14 55 19 50 4 30]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U32, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [2, 32], pe_mask: 0100, rows: [55 19 50 4 30 28 14 55 19 50 4 30 28 14 55 19 50 4 30], pad: 0}
  - name: 1 by 19 of U32 in ColumnMajor, mask 1000, Min padding
    given:
      tiles:
        T#1: {dtype: U32, pe_mask: 1000, rows: [50 19 20 47 21 5 23 50 19 20 47 21 5 23 50 19 20 47 21]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR ND2DN, S32, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, layout: ColumnMajor, pe_mask: 1000, rows: [50 19 20 47 21 5 23 50 19 20 47 21 5 23 50 19 20 47 21], pad: 0x80000000}
  - name: 19 by 1 of U32 in RowMajor, mask 1110, Max padding
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          pe_mask: 1110
          rows: |
            39
            8
            50
            53
            40
            39
            8
            50
            53
            40
            39
            8
            50
            53
            40
            39
            8
            50
            53
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pe_mask: 1110
          pad: 65535
          rows: |
            39
            8
            50
            53
            40
            39
            8
            50
            53
            40
            39
            8
            50
            53
            40
            39
            8
            50
            53
  - name: 1 by 19 of U4X2 in ColumnMajor, mask 0010, Null padding
    given:
      tiles:
        T#1: {dtype: U4X2, pe_mask: 0010, rows: [11 14 3 8 9 2 5 11 14 3 8 9 2 5 11 14 3 8 9]}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR ND2DN, S16, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [8, 32], layout: ColumnMajor, pe_mask: 0010, rows: [11 14 3 8 9 2 5 11 14 3 8 9 2 5 11 14 3 8 9]}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 13 of E4M3 in ColumnMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1: {dtype: E4M3, rows: [2 -0.5 -1.25 -2.5 -1.5 -3.5 -0.75 2 -0.5 -1.25 -2.5 -1.5 -3.5]}
      pes:
        1: {tiles: {T#1: {dtype: E4M3, rows: [2 3 -0.75 -1.25 0.5 -1.5 3.5 2 3 -0.75 -1.25 0.5 -1.5]}}}
        2: {tiles: {T#1: {dtype: E4M3, rows: [-0.75 2 -0.5 -3 -3.5 1.75 -2.5 -0.75 2 -0.5 -3 -3.5 1.75]}}}
        3: {tiles: {T#1: {dtype: E4M3, rows: [1.5 3 -0.75 1.25 3.5 1.75 -2 1.5 3 -0.75 1.25 3.5 1.75]}}}
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR ND2DN, S32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [8, 16], layout: ColumnMajor, rows: [2 0 -1 -2 -1 -3 0 2 0 -1 -2 -1 -3], pad: 0x80000000}
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [8, 16], layout: ColumnMajor, rows: [2 3 0 -1 0 -1 3 2 3 0 -1 0 -1], pad: 0x80000000}}}
        2: {tiles: {U#1: {dtype: S32, shape: [8, 16], layout: ColumnMajor, rows: [0 2 0 -3 -3 1 -2 0 2 0 -3 -3 1], pad: 0x80000000}}}
        3: {tiles: {U#1: {dtype: S32, shape: [8, 16], layout: ColumnMajor, rows: [1 3 0 1 3 1 -2 1 3 0 1 3 1], pad: 0x80000000}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 13 of S8 in RowMajor, mask 1100, PEs apart, Min padding
    given:
      tiles:
        T#1: {dtype: S8, rows: [-15 56 43 -11 -55 39 -10 -15 56 43 -11 -55 39]}
      pes:
        1: {tiles: {T#1: {dtype: S8, rows: [-44 23 38 6 -13 -56 47 -44 23 38 6 -13 -56]}}}
        2: {tiles: {T#1: {dtype: S8, rows: [38 -22 -30 -2 -18 -50 10 38 -22 -30 -2 -18 -50]}}}
        3: {tiles: {T#1: {dtype: S8, rows: [-34 -9 29 25 16 -18 2 -34 -9 29 25 16 -18]}}}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR S32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [8, 16], pe_mask: 1100, rows: [-15 56 43 -11 -55 39 -10 -15 56 43 -11 -55 39], pad: 0x80000000}
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [8, 16], pe_mask: 1100, rows: [-44 23 38 6 -13 -56 47 -44 23 38 6 -13 -56], pad: 0x80000000}}}
  - name: 1 by 13 of U4X2 in RowMajor, mask 1100, PEs apart, Min padding
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [7 13 8 5 3 10 4 7 13 8 5 3 10]}
      pes:
        1: {tiles: {T#1: {dtype: U4X2, rows: [9 8 4 2 12 3 5 9 8 4 2 12 3]}}}
        2: {tiles: {T#1: {dtype: U4X2, rows: [8 5 7 9 10 6 2 8 5 7 9 10 6]}}}
        3: {tiles: {T#1: {dtype: U4X2, rows: [11 14 5 6 4 8 3 11 14 5 6 4 8]}}}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR S32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 16], pe_mask: 1100, rows: [7 13 8 5 3 10 4 7 13 8 5 3 10], pad: 0x80000000}
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [16, 16], pe_mask: 1100, rows: [9 8 4 2 12 3 5 9 8 4 2 12 3], pad: 0x80000000}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 13 of HF32 in RowMajor, mask 0010, Min padding
    given:
      tiles:
        T#1: {dtype: HF32, pe_mask: 0010, rows: [-2.5 3 -2 1.75 0.5 3.5 -0.75 -2.5 3 -2 1.75 0.5 3.5]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR S32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, pe_mask: 0010, rows: [-2 3 -2 1 0 3 0 -2 3 -2 1 0 3], pad: 0x80000000}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 13 of S32 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: {dtype: S32, pe_mask: 0100, rows: [37 49 -53 29 -39 -9 12 37 49 -53 29 -39 -9]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U32, Null
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 0100, rows: [37 49 0xffffffcb 29 0xffffffd9 0xfffffff7 12 37 49 0xffffffcb 29 0xffffffd9 0xfffffff7]}
  - name: 1 by 13 of S4X2 in RowMajor, mask 0100, Min padding
    given:
      tiles:
        T#1: {dtype: S4X2, pe_mask: 0100, rows: [-2 -6 5 -5 4 2 -4 -2 -6 5 -5 4 2]}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR U32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [16, 16], pe_mask: 0100, rows: [0xfffffffe 0xfffffffa 5 0xfffffffb 4 2 0xfffffffc 0xfffffffe 0xfffffffa 5 0xfffffffb 4 2], pad: 0}
  - name: 1 by 13 of U64 in ColumnMajor, mask 1111, Min padding
    given:
      tiles:
        T#1: {dtype: U64, shape: [8, 16], rows: [47 23 6 51 14 16 2 47 23 6 51 14 16]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR ND2DN, S8, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, rows: [47 23 6 51 14 16 2 47 23 6 51 14 16], pad: -128}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 3 of E2M3 in ColumnMajor, mask 1110, PEs apart, Null padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0.75 -3.5 -3
            1.5 -1.75 2.5
            -1.25 -2 0.5
      pes:
        1: {tiles: {T#1: {dtype: E2M3, rows: [0.5 0.75 1.25, 3 -2 -1.75, 1.5 -2.5 -3.5]}}}
        2: {tiles: {T#1: {dtype: E2M3, rows: [1.75 -0.5 -1.5, 3 -0.75 -3.5, -1.25 -2.5 2]}}}
        3: {tiles: {T#1: {dtype: E2M3, rows: [-1.75 -0.75 -0.5, 2 2.5 1.5, -3 -3.5 -1.25]}}}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2DN, S8, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            0 -3 -3
            1 -1 2
            -1 -2 0
      pes:
        1: {tiles: {U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 1110, rows: [0 0 1, 3 -2 -1, 1 -2 -3]}}}
        2: {tiles: {U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 1110, rows: [1 0 -1, 3 0 -3, -1 -2 2]}}}
  - name: 3 by 3 of HF32 in RowMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [16, 4]
          rows: |
            1.5 1.75 3
            -0.75 -0.5 2.5
            -1.25 2 3.5
      pes:
        1: {tiles: {T#1: {dtype: HF32, shape: [16, 4], rows: [3 -1.5 2.5, -3.5 -1.75 -0.75, 2 -0.5 -1.25]}}}
        2: {tiles: {T#1: {dtype: HF32, shape: [16, 4], rows: [3 1.5 -1.25, -2 0.75 2.5, 1.75 3.5 0.5]}}}
        3: {tiles: {T#1: {dtype: HF32, shape: [16, 4], rows: [-2 -1.75 2.5, -1.5 3 -0.5, 0.75 -3.5 1.25]}}}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1100
          pad: 65504
          rows: |
            1.5 1.75 3
            -0.75 -0.5 2.5
            -1.25 2 3.5
      pes:
        1: {tiles: {U#1: {dtype: FP16, pe_mask: 1100, rows: [3 -1.5 2.5, -3.5 -1.75 -0.75, 2 -0.5 -1.25], pad: 65504}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 3 by 3 of U8 in RowMajor, mask 1110, PEs apart, Min padding
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            16 10 40
            48 5 39
            7 26 3
      pes:
        1: {tiles: {T#1: {dtype: U8, rows: [23 35 45, 20 10 54, 28 21 59]}}}
        2: {tiles: {T#1: {dtype: U8, rows: [11 44 37, 29 51 5, 45 47 48]}}}
        3: {tiles: {T#1: {dtype: U8, rows: [2 32 56, 48 14 41, 4 31 26]}}}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR U16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [32, 4]
          pe_mask: 1110
          pad: 0
          rows: |
            16 10 40
            48 5 39
            7 26 3
      pes:
        1: {tiles: {U#1: {dtype: U16, shape: [32, 4], pe_mask: 1110, rows: [23 35 45, 20 10 54, 28 21 59], pad: 0}}}
        2: {tiles: {U#1: {dtype: U16, shape: [32, 4], pe_mask: 1110, rows: [11 44 37, 29 51 5, 45 47 48], pad: 0}}}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 3 of E2M3 in RowMajor, mask 1000, Min padding
    given:
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 1000
          rows: |
            1.25 -2.5 0.75
            2 3.5 -1.75
            1.5 3 -0.5
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR FP16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [32, 4]
          pe_mask: 1000
          pad: -65504
          rows: |
            1.25 -2.5 0.75
            2 3.5 -1.75
            1.5 3 -0.5
  - name: 3 by 3 of E3M2 in RowMajor, mask 1111, Min padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            -2 -1.25 -0.5
            -2.5 -3 -0.75
            -3.5 1.5 1.75
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR FP32, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 4]
          pad: 0xff7fffff
          rows: |
            -2 -1.25 -0.5
            -2.5 -3 -0.75
            -3.5 1.5 1.75
  - name: 3 by 3 of E8M0 in ColumnMajor, mask 1100, Zero padding
    given:
      tiles:
        T#1:
          dtype: E8M0
          pe_mask: 1100
          rows: |
            4 2 0.5
            2 4 1
            1 2 2
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1100
          pad: 0
          rows: |
            4 2 0
            2 4 1
            1 2 2
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 1 by 13 of S16 in ColumnMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1100, rows: [6 -56 -2 14 -46 -18 -28 6 -56 -2 14 -46 -18]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2DN, U32, Min
      C.B.DIMI 13, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [4, 16], layout: ColumnMajor, pe_mask: 1100, rows: [6 0xffffffc8 0xfffffffe 14 0xffffffd2 0xffffffee 0xffffffe4 6 0xffffffc8 0xfffffffe 14 0xffffffd2 0xffffffee], pad: 0}
  - name: 3 by 3 of S64 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [32, 4]
          pe_mask: 1000
          rows: |
            34 -51 8
            -36 -57 -27
            -13 -7 59
    run: |
      BSTART.VEC TCVT, S64
      B.DATR U8, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 1000
          pad: 255
          rows: |
            34 205 8
            220 199 229
            243 249 59
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 3 by 3 of TF32 in RowMajor, mask 1000, Max padding
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [16, 4]
          pe_mask: 1000
          rows: |
            2.5 1.25 -2
            0.5 3 -1.5
            0.75 -3.5 -1.75
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR BF16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 1000
          pad: 3.39e38
          rows: |
            2.5 1.25 -2
            0.5 3 -1.5
            0.75 -3.5 -1.75
  - name: 1 by 8 of FP64 in RowMajor, mask 1111, Max padding
    given:
      tiles:
        T#1: {dtype: FP64, shape: [8, 8], rows: [-2.5 1.25 -0.5 1.5 -3 1.75 2 -2.5]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP16, Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, rows: [-2.5 1.25 -0.5 1.5 -3 1.75 2 -2.5], pad: 65504}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  cases:
  - name: 61 by 8 of S64 in ColumnMajor, mask 1111, Max padding
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [64, 8]
          valid: [61, 8]
          repeat: true
          rows: |
            -2 57 -48 22 29 49 24
            15 53 44 -26 20 -11 14
            -21 37 -10 33 -47 46 35
            50 -23 39 -5 -41 36 -27
            -56 -12 -9 -4 -54 -31 -13
    run: |
      BSTART.VEC TCVT, S64
      B.DATR ND2DN, U32, Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 8]
          layout: ColumnMajor
          valid: [61, 8]
          repeat: true
          pad: 0xffffffff
          rows: |
            0xfffffffe 57 0xffffffd0 22 29 49 24
            15 53 44 0xffffffe6 20 0xfffffff5 14
            0xffffffeb 37 0xfffffff6 33 0xffffffd1 46 35
            50 0xffffffe9 39 0xfffffffb 0xffffffd7 36 0xffffffe5
            0xffffffc8 0xfffffff4 0xfffffff7 0xfffffffc 0xffffffca 0xffffffe1 0xfffffff3
  - name: 1 by 8 of S8 in ColumnMajor, mask 1111, Zero padding
    given:
      tiles:
        T#1: {dtype: S8, rows: [-12 -31 -51 -16 -42 9 3 -12]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR ND2DN, S16, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 8], layout: ColumnMajor, rows: [-12 -31 -51 -16 -42 9 3 -12], pad: 0}
- rule: Every valid element counts, whatever the type, shape, size, layout, PEs and padding
  tags: [numeric-profile]
  cases:
  - name: 1 by 3 of E2M1X2 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [4 2 -2]}
      pes:
        1: {tiles: {T#1: {dtype: E2M1X2, rows: [4 1 2]}}}
        2: {tiles: {T#1: {dtype: E2M1X2, rows: [2 -1 -2]}}}
        3: {tiles: {T#1: {dtype: E2M1X2, rows: [2 -2 2]}}}
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR BF16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [64, 4], pe_mask: 1110, rows: [4 2 -2], pad: 3.39e38}
      pes:
        1: {tiles: {U#1: {dtype: BF16, shape: [64, 4], pe_mask: 1110, rows: [4 1 2], pad: 3.39e38}}}
        2: {tiles: {U#1: {dtype: BF16, shape: [64, 4], pe_mask: 1110, rows: [2 -1 -2], pad: 3.39e38}}}
  - name: 1 by 3 of E5M2 in ColumnMajor, mask 1100, PEs apart, Max padding
    given:
      tiles:
        T#1: {dtype: E5M2, rows: [-1.75 1.5 -2]}
      pes:
        1: {tiles: {T#1: {dtype: E5M2, rows: [1.5 -2 -3.5]}}}
        2: {tiles: {T#1: {dtype: E5M2, rows: [-2 -0.75 2.5]}}}
        3: {tiles: {T#1: {dtype: E5M2, rows: [3 -3.5 -0.5]}}}
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR ND2DN, BF16, Max
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [32, 4], layout: ColumnMajor, pe_mask: 1100, rows: [-1.75 1.5 -2], pad: 3.39e38}
      pes:
        1: {tiles: {U#1: {dtype: BF16, shape: [32, 4], layout: ColumnMajor, pe_mask: 1100, rows: [1.5 -2 -3.5], pad: 3.39e38}}}
  - name: 3 by 1 of FP16 in RowMajor, mask 1111, PEs apart, Max padding
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0.75
            2
            3
      pes:
        1: {tiles: {T#1: {dtype: FP16, rows: [-2, 1.25, -2.5]}}}
        2: {tiles: {T#1: {dtype: FP16, rows: [-0.5, -3.5, 1.25]}}}
        3: {tiles: {T#1: {dtype: FP16, rows: [1.5, 1.25, 3.5]}}}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR S32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [64, 1]
          pad: 0x7fffffff
          rows: |
            0
            2
            3
      pes:
        1: {tiles: {U#1: {dtype: S32, shape: [64, 1], rows: [-2, 1, -2], pad: 0x7fffffff}}}
        2: {tiles: {U#1: {dtype: S32, shape: [64, 1], rows: [0, -3, 1], pad: 0x7fffffff}}}
        3: {tiles: {U#1: {dtype: S32, shape: [64, 1], rows: [1, 1, 3], pad: 0x7fffffff}}}
  - name: 3 by 1 of FP64 in ColumnMajor, mask 1100, PEs apart, Zero padding
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 1]
          rows: |
            0.75
            -0.5
            -2
      pes:
        1: {tiles: {T#1: {dtype: FP64, shape: [32, 1], rows: [-0.5, 1.5, 0.75]}}}
        2: {tiles: {T#1: {dtype: FP64, shape: [32, 1], rows: [3.5, -2, -0.75]}}}
        3: {tiles: {T#1: {dtype: FP64, shape: [32, 1], rows: [-1.25, 2.5, 0.75]}}}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR ND2DN, FP32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          layout: ColumnMajor
          pe_mask: 1100
          pad: 0
          rows: |
            0.75
            -0.5
            -2
      pes:
        1: {tiles: {U#1: {dtype: FP32, layout: ColumnMajor, pe_mask: 1100, rows: [-0.5, 1.5, 0.75], pad: 0}}}
  - name: 3 by 1 of HiF8 in RowMajor, mask 1111, PEs apart, Min padding
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -2.5
            2
            -0.5
      pes:
        1: {tiles: {T#1: {dtype: HiF8, rows: [1.75, 2, -2.5]}}}
        2: {tiles: {T#1: {dtype: HiF8, rows: [-2.5, -0.5, 0.75]}}}
        3: {tiles: {T#1: {dtype: HiF8, rows: [-1.25, -1.75, 1.5]}}}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR BF16, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [128, 1]
          pad: 0xff7f
          rows: |
            -2.5
            2
            -0.5
      pes:
        1: {tiles: {U#1: {dtype: BF16, shape: [128, 1], rows: [1.75, 2, -2.5], pad: 0xff7f}}}
        2: {tiles: {U#1: {dtype: BF16, shape: [128, 1], rows: [-2.5, -0.5, 0.75], pad: 0xff7f}}}
        3: {tiles: {U#1: {dtype: BF16, shape: [128, 1], rows: [-1.25, -1.75, 1.5], pad: 0xff7f}}}
  - name: 1 by 3 of BF16 in RowMajor, mask 1100, Min padding
    given:
      tiles:
        T#1: {dtype: BF16, pe_mask: 1100, rows: [1.25 2 -1.5]}
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP16, Min
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1100, rows: [1.25 2 -1.5], pad: -65504}
  - name: 1 by 3 of E2M3 in ColumnMajor, mask 0010, Zero padding
    given:
      tiles:
        T#1: {dtype: E2M3, pe_mask: 0010, rows: [-2 1.75 2.5]}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR ND2DN, S8, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, layout: ColumnMajor, pe_mask: 0010, rows: [-2 1 2], pad: 0}
  - name: 1 by 3 of FP16 in ColumnMajor, mask 1000, Null padding
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1000, rows: [3 -1.25 1.5]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ND2DN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: ColumnMajor, pe_mask: 1000, rows: [3 -1 1]}
  - name: 1 by 3 of HiF8 in RowMajor, mask 0100, Null padding
    given:
      tiles:
        T#1: {dtype: HiF8, pe_mask: 0100, rows: [-3.5 -3 -2.5]}
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [32, 4], pe_mask: 0100, rows: [-3 -3 -2]}
  - name: 1 by 1 of E1M2X2 in RowMajor, mask 1110, PEs apart, Max padding
    given:
      tiles:
        T#1: {dtype: E1M2X2, rows: [1.75]}
      pes:
        1: {tiles: {T#1: {dtype: E1M2X2, rows: [-0.75]}}}
        2: {tiles: {T#1: {dtype: E1M2X2, rows: [-1.75]}}}
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR FP32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [256, 1], pe_mask: 1110, rows: [1.75], pad: 0x7f7fffff}
      pes:
        1: {tiles: {U#1: {dtype: FP32, shape: [256, 1], pe_mask: 1110, rows: [-0.75], pad: 0x7f7fffff}}}
        2: {tiles: {U#1: {dtype: FP32, shape: [256, 1], pe_mask: 1110, rows: [-1.75], pad: 0x7f7fffff}}}
  - name: 3 by 19 of E3M2 in RowMajor, mask 1110, PEs apart, Zero padding
    given:
      tiles:
        T#1:
          dtype: E3M2
          valid: [3, 19]
          repeat: true
          rows: |
            3 2 0.75 -2.5 1.75 1.75 -0.75
            -1.5 3.5 -0.5 -0.75 -3 -1.25 -2.5
            -0.5 1.25 -2.5 3 -1.75 3.5 -0.5
      pes:
        1: {tiles: {T#1: {dtype: E3M2, valid: [3, 19], repeat: true, rows: [-1.5 -3 2 2 3.5 -1.75 0.75, -0.75 -1.75 -1.25 0.75 0.5 -3 -1.25, -2.5 1.5 0.5 -3.5 -2 -1.75 -3.5]}}}
        2: {tiles: {T#1: {dtype: E3M2, valid: [3, 19], repeat: true, rows: [-3 1.25 -1.75 -0.5 3.5 -2 -1.25, 3.5 -1.5 1.25 2.5 -2 -2 -1.5, 0.5 2.5 -3 -1.75 -0.5 1.75 -2.5]}}}
        3: {tiles: {T#1: {dtype: E3M2, valid: [3, 19], repeat: true, rows: [0.75 -1.75 1.25 2 -1.25 3 -1.5, -3.5 3 -1.25 3 -0.5 -2 3.5, 1.75 -2 -0.75 2.5 -2.5 -1.75 3.5]}}}
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            3 2 0 -2 1 1 0
            -1 3 0 0 -3 -1 -2
            0 1 -2 3 -1 3 0
      pes:
        1: {tiles: {U#1: {dtype: S8, pe_mask: 1110, valid: [3, 19], repeat: true, rows: [-1 -3 2 2 3 -1 0, 0 -1 -1 0 0 -3 -1, -2 1 0 -3 -2 -1 -3], pad: 0}}}
        2: {tiles: {U#1: {dtype: S8, pe_mask: 1110, valid: [3, 19], repeat: true, rows: [-3 1 -1 0 3 -2 -1, 3 -1 1 2 -2 -2 -1, 0 2 -3 -1 0 1 -2], pad: 0}}}
