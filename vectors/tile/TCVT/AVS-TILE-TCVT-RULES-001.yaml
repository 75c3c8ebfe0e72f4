id: AVS-TILE-TCVT-RULES-001
summary: "TCVT: crowded core, unreadable sources, zero mask, room, destinations, shapes, real sizes, separate pes"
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
        T#1: {dtype: S32, layout: ColumnMajor, pe_mask: 1110, rows: [18]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR DN2ND, U32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, pe_mask: 1110, rows: [18], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 16], layout: ZN, pe_mask: 1100, rows: [-3.5 -1.25 0.5 2 -3 -1.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR ZN2ND, FP16, Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], pe_mask: 1100, rows: [-3.5 -1.25 0.5 2 -3 -1.5], pad: 65504}
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            3.5 3.5 0.5 0.75 2.5 3 3
            -2 -0.5 -1.75 -1.25 -0.75 1.5 1.75
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR S8, Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          valid: [2, 33]
          repeat: true
          rows: |
            3 3 0 0 2 3 3
            -2 0 -1 -1 0 1 1
  - name: past 64 columns, in TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-1.75 -3 1.5 -1.25 0.75 2 0.5]}
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR FP32, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-1.75 -3 1.5 -1.25 0.75 2 0.5], pad: 0xff7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1000, valid: [1, 131], repeat: true, rows: [56 43 7 31 8 50 10]}
    run: |
      BSTART.VEC TCVT, U32
      B.DATR DN2ND, S16, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [56 43 7 31 8 50 10], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            3
            -1.5
            0.75
            -0.5
            -1.75
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR S8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            3
            -1
            0
            0
            -1
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          pe_mask: 0010
          rows: |
            2 -2.5 -2.5 1.75 3
            -1.75 -0.5 0.5 -3.5 -1.25
            -2 1.5 -1.5 3.5 3
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR BF16, Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 0010
          pad: 3.39e38
          rows: |
            2 -2.5 -2.5 1.75 3
            -1.75 -0.5 0.5 -3.5 -1.25
            -2 1.5 -1.5 3.5 3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 4]
          pe_mask: 0010
          rows: |
            -50 -46 2 31
            41 30 11 52
            -8 27 -7 22
            56 -48 -37 29
            -21 10 -39 6
            -50 -46 2 31
            41 30 11 52
            -8 27 -7 22
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S16, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          pad: -32768
          rows: |
            -50 -46 2 31
            41 30 11 52
            -8 27 -7 22
            56 -48 -37 29
            -21 10 -39 6
            -50 -46 2 31
            41 30 11 52
            -8 27 -7 22
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 64], layout: ZN, pe_mask: 1000, rows: [-1.75]}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR ZN2ND, S8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, shape: [16, 64], pe_mask: 1000, rows: [-1]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 columns, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          rows: |
            -6 6 -3 -5 4 -5 4
            -5 6 -3 -4 -2 -2 2
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR NZ2ND, S4X2, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [16, 64]
          pe_mask: 1100
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -6 6 -3 -5 4 -5 4
            -5 6 -3 -4 -2 -2 2
  - name: past 32 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          layout: ColumnMajor
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            11 13 11 4 12 14 6
            12 2 13 8 2 5 7
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR DN2ND, U4X2, Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          pad: 15
          rows: |
            11 13 11 4 12 14 6
            12 2 13 8 2 5 7
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1.75 1.75 0.5 1.75 0.75 1.75 -1.25
            -1.75 1.25 -1.75 -0.5 -1.75 0.75 -1.5
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR E1M2X2, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            1.75 1.75 0.5 1.75 0.75 1.75 -1.25
            -1.75 1.25 -1.75 -0.5 -1.75 0.75 -1.5
  - name: past 128 rows, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [256, 2]
          layout: ColumnMajor
          valid: [131, 2]
          repeat: true
          rows: |
            -1 -1
            -4 2
            2 -0.5
            -1.5 4
            1.5 -3
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR DN2ND, E2M1X2, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            -1 -1
            -4 2
            2 -0.5
            -1.5 4
            1.5 -3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [8, 32]
          pe_mask: 1110
          rows: |
            3 11 9 11 10
            10 5 8 8 14
            4 14 2 12 6
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR U4X2, Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [8, 32]
          pe_mask: 1110
          pad: 0
          rows: |
            3 11 9 11 10
            10 5 8 8 14
            4 14 2 12 6
  - name: no padding, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            4 6 -2 -2 -2 -4 4
            6 -3 -6 3 -3 2 -5
            6 -3 4 -2 2 -4 -5
            -4 -4 5 -2 -5 5 -5
            3 -6 3 3 6 -5 -6
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR ZN2ND, S4X2, Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 64]
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            4 6 -2 -2 -2 -4 4
            6 -3 -6 3 -3 2 -5
            6 -3 4 -2 2 -4 -5
            -4 -4 5 -2 -5 5 -5
            3 -6 3 3 6 -5 -6
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 1110
          rows: |
            30 40 47 37 29 53 8 30 40
            54 21 57 5 56 39 23 54 21
            32 34 28 35 42 25 7 32 34
    run: |
      BSTART.VEC TCVT, U64
      B.DATR U16, Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pe_mask: 1110
          pad: 65535
          rows: |
            30 40 47 37 29 53 8 30 40
            54 21 57 5 56 39 23 54 21
            32 34 28 35 42 25 7 32 34
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            0.75 -1.5 -1.25 -1.75 2.5 -2.5 -3.5
            -1.5 -2 0.5 -3 3.5 -0.5 3
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR DN2ND, FP16, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          pad: 65504
          rows: |
            0.75 -1.5 -1.25 -1.75 2.5 -2.5 -3.5
            -1.5 -2 0.5 -3 3.5 -0.5 3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -39 -44 -56 -10 -59 -37 20
            32 8 -57 17 -12 23 -13
    run: |
      BSTART.VEC TCVT, S64
      B.DATR U32, Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            0xffffffd9 0xffffffd4 0xffffffc8 0xfffffff6 0xffffffc5 0xffffffdb 20
            32 8 0xffffffc7 17 0xfffffff4 23 0xfffffff3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], valid: [1, 131], repeat: true, rows: [0.75 3 2.5 -2 -3.5 -0.5 -1.75]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [1, 256], valid: [1, 131], repeat: true, rows: [0 3 2 -2 -3 0 -1]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          rows: |
            22 12
            8 53
            38 25
            35 32
            45 56
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S16, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            22 12
            8 53
            38 25
            35 32
            45 56
  - name: past 128 rows, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            -15
            -10
            -9
            -5
            13
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S8, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          pad: 127
          rows: |
            -15
            -10
            -9
            -5
            13
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 4]
          pe_mask: 0100
          rows: |
            -17 46 59 45
            -36 -12 26 49
            52 -58 -51 57
            -44 -7 -34 15
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S16, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0100
          pad: 0
          rows: |
            -17 46 59 45
            -36 -12 26 49
            52 -58 -51 57
            -44 -7 -34 15
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            0.75
            -2
            -1.25
            -0.5
            1.5
            0.75
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR DN2ND, FP32, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 1]
          pe_mask: 0010
          rows: |
            0.75
            -2
            -1.25
            -0.5
            1.5
            0.75
  - name: past 8 columns, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 1100
          rows: |
            0.75 1.75 -1.75 -2 3.5 1.25 1.5 0.75 1.75
            1.25 -2.5 -2 -2 -3.5 0.5 2.5 1.25 -2.5
            -1.75 1.5 2.5 3 -0.75 3 -1.25 -1.75 1.5
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR FP16, Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [8, 16]
          pe_mask: 1100
          pad: -65504
          rows: |
            0.75 1.75 -1.75 -2 3.5 1.25 1.5 0.75 1.75
            1.25 -2.5 -2 -2 -3.5 0.5 2.5 1.25 -2.5
            -1.75 1.5 2.5 3 -0.75 3 -1.25 -1.75 1.5
  - name: past 32 columns, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          rows: |
            -2 -0.5 1.75 1.5 3.5 -2 1.75
            1.25 -0.5 3.5 3 -1.5 2.5 2.5
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S8, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1000
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -2 0 1 1 3 -2 1
            1 0 3 3 -1 2 2
  - name: past 128 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            -1.5 1.5 1.75 -2 1.25 0.5 1.25
            2.5 3 -0.75 2 -0.5 -3 2.5
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR S8, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 127
          rows: |
            -1 1 1 -2 1 0 1
            2 3 0 2 0 -3 2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            6 16
            39 50
            58 11
            22 19
            56 57
    run: |
      BSTART.VEC TCVT, U8
      B.DATR NZ2ND, S8, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [32, 32]
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            6 16
            39 50
            58 11
            22 19
            56 57
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            51 12
            43 -57
            -58 -15
            -37 -13
            16 23
    run: |
      BSTART.VEC TCVT, S8
      B.DATR U8, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            51 12
            43 199
            198 241
            219 243
            16 23
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: no padding, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          layout: ColumnMajor
          valid: [32, 4]
          repeat: true
          rows: |
            4 0.5 2 2
            0.5 4 0.5 2
            2 1 4 2
            2 2 1 4
            1 4 1 2
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR DN2ND, S8, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          valid: [32, 4]
          repeat: true
          rows: |
            4 0 2 2
            0 4 0 2
            2 1 4 2
            2 2 1 4
            1 4 1 2
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, layout: ColumnMajor, pe_mask: 0010, rows: [-1.75 1.25 -0.75 -0.5 1.5 3.5]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR DN2ND, S32, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<256B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [8, 8], pe_mask: 0010, rows: [-1 1 0 0 1 3]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one column, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 32]
          layout: ZN
          pe_mask: 1100
          rows: |
            -2
            12
            -45
            -35
            -50
            -2
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2ND, S8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          pe_mask: 1100
          pad: -128
          rows: |
            -2
            12
            -45
            -35
            -50
            -2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -3.5 -2.5 -1.25 0.5 -1.5 1.75 0.5
            -0.75 -1.5 -2.5 1.75 2 -2 3
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR S8, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -3 -2 -1 0 -1 1 0
            0 -1 -2 1 2 -2 3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 64 columns, in U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [49 39 20 47 6 2 33]}
    run: |
      BSTART.VEC TCVT, U16
      B.DATR DN2ND, S16, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [49 39 20 47 6 2 33], pad: 32767}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            4 56 49 10 11 23 31
            44 59 36 57 46 47 12
    run: |
      BSTART.VEC TCVT, U16
      B.DATR U8, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 256]
          pe_mask: 1110
          valid: [2, 131]
          repeat: true
          rows: |
            4 56 49 10 11 23 31
            44 59 36 57 46 47 12
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 2.5
            1.25 -2.5
            -2 1.5
            -1.75 -1.25
            3.5 2
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP16, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          pad: -65504
          rows: |
            -1.5 2.5
            1.25 -2.5
            -2 1.5
            -1.75 -1.25
            3.5 2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          rows: |
            6 29 -35 -37
            4 -21 -34 -44
            -24 47 -23 -39
            -18 40 -41 -27
            32 15 -25 -11
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ND, U16, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 16]
          pe_mask: 1000
          valid: [16, 4]
          repeat: true
          pad: 0
          rows: |
            6 29 65501 65499
            4 65515 65502 65492
            65512 47 65513 65497
            65518 40 65495 65509
            32 15 65511 65525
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
            35 24 23 4 53 2 43
            54 27 59 45 41 6 52
    run: |
      BSTART.VEC TCVT, U8
      B.DATR S8, Zero
      B.DIM zero, 0x407, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          pad: 0
          rows: |
            35 24 23 4 53 2 43
            54 27 59 45 41 6 52
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            55
            29
            13
            52
            9
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S8, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x407, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          pad: 0
          rows: |
            55
            29
            13
            52
            9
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
            -3.5 2.5 1.25 1.75 1.75 2 0.75
            0.5 3 -3.5 3.5 1.5 -0.75 -1.5
            2 1.25 -0.5 2.5 -0.75 -1.5 1.25
            -2 -3.5 -0.5 -0.5 1.25 1.75 3
            3 -2.5 -1.5 0.75 -2.5 2 -3
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR BF16, Zero
      C.B.DIMI 43, ->LB0
      C.B.DIMI 37, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          pad: 0
          rows: |
            -3.5 2.5 1.25 1.75 1.75 2 0.75
            0.5 3 -3.5 3.5 1.5 -0.75 -1.5
            2 1.25 -0.5 2.5 -0.75 -1.5 1.25
            -2 -3.5 -0.5 -0.5 1.25 1.75 3
            3 -2.5 -1.5 0.75 -2.5 2 -3
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            -0.5 0.75 3.5 -1.75 3.5 -3 2.5
            1.5 3 0.75 3 2 1.5 -2
            0.75 -0.5 -3 2.5 -3.5 -2.5 -3.5
            -0.75 2 0.5 2.5 -1.5 1.25 -1.75
            1.5 1.75 -1.25 1.75 1.25 -2 -0.5
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            0 0 3 -1 3 -3 2
            1 3 0 3 2 1 -2
            0 0 -3 2 -3 -2 -3
            0 2 0 2 -1 1 -1
            1 1 -1 1 1 -2 0
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          rows: |
            -35 -26 -47 -57 31 54 -5
            -53 -58 39 34 -22 -21 23
            38 51 55 -18 10 -30 19
            -12 7 45 33 -41 46 16
            15 -9 4 -48 6 -52 3
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U32, Zero
      C.B.DIMI 125, ->LB0
      C.B.DIMI 127, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [128, 128]
          pe_mask: 1000
          valid: [127, 125]
          repeat: true
          pad: 0
          rows: |
            0xffffffdd 0xffffffe6 0xffffffd1 0xffffffc7 31 54 0xfffffffb
            0xffffffcb 0xffffffc6 39 34 0xffffffea 0xffffffeb 23
            38 51 55 0xffffffee 10 0xffffffe2 19
            0xfffffff4 7 45 33 0xffffffd7 46 16
            15 0xfffffff7 4 0xffffffd0 6 0xffffffcc 3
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
