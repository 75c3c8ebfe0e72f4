id: AVS-TILE-TCVT-RULES-001
summary: "TCVT: crowded core, unreadable sources, zero mask, room, shapes, real sizes, separate pes"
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
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, pe_mask: 1100, rows: [-4]}
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR U8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [256, 1], pe_mask: 1100, rows: [252]}
  - name: one row, in U4X2
    given:
      tiles:
        T#1: {dtype: U4X2, pe_mask: 0100, rows: [12 11 6 2 13 9]}
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR S8, Zero
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [32, 8], pe_mask: 0100, rows: [12 11 6 2 13 9], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 1110
          rows: |
            -2
            -4
            -0.5
            2
            2
            -2
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR ZN2ND, S8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 64]
          pe_mask: 1110
          pad: -128
          rows: |
            -2
            -4
            0
            2
            2
            -2
  - name: past 8 columns, in HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          layout: ColumnMajor
          pe_mask: 0001
          rows: |
            0.75 0.75 0.5 1.75 -1.75 -1.25 -1.75 0.75 0.75
            -1.25 -1.5 1.75 1.75 -0.75 -0.5 -1.75 -1.25 -1.5
            -1.75 1.5 1.75 -1.75 1.25 -1.75 -1.75 -1.75 1.5
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR DN2ND, FP16, Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 16]
          pe_mask: 0001
          pad: 65504
          rows: |
            0.75 0.75 0.5 1.75 -1.75 -1.25 -1.75 0.75 0.75
            -1.25 -1.5 1.75 1.75 -0.75 -0.5 -1.75 -1.25 -1.5
            -1.75 1.5 1.75 -1.75 1.25 -1.75 -1.75 -1.75 1.5
  - name: past 16 columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: ZN
          pe_mask: 0010
          rows: |
            -1.75 -0.75 -1.75 1.75 -1.75 -0.75 1.75 -1.75 -0.75 -1.75 1.75 -1.75 -0.75 1.75 -1.75 -0.75 -1.75 1.75 -1.75
            -1.5 1.25 0.5 0.5 1.5 -1.75 -1.25 -1.5 1.25 0.5 0.5 1.5 -1.75 -1.25 -1.5 1.25 0.5 0.5 1.5
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR ZN2ND, E1M2X2, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          pe_mask: 0010
          rows: |
            -1.75 -0.75 -1.75 1.75 -1.75 -0.75 1.75 -1.75 -0.75 -1.75 1.75 -1.75 -0.75 1.75 -1.75 -0.75 -1.75 1.75 -1.75
            -1.5 1.25 0.5 0.5 1.5 -1.75 -1.25 -1.5 1.25 0.5 0.5 1.5 -1.75 -1.25 -1.5 1.25 0.5 0.5 1.5
  - name: past 32 columns, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2
            -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5
    run: |
      BSTART.VEC TCVT, E2M1X2
      B.DATR E2M1X2, Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          pe_mask: 1000
          pad: 0
          rows: |
            -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2 3 0.5 -4 -1.5 -1 -2 2
            -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5 3 -1 -4 1 2 2 0.5
  - name: past 64 columns, in HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 128], layout: NZ, rows: [-1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75]}
    run: |
      BSTART.VEC TCVT, HiF4X2
      B.DATR NZ2ND, HiF4X2, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, shape: [16, 128], rows: [-1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75 -1.75 1.75 1.5 -1.75 1.75 -0.5 -1.75], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [2, 256]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            2 13 8 11 11 14 13
            14 4 2 4 3 6 9
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR DN2ND, U4X2, Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          pad: 15
          rows: |
            2 13 8 11 11 14 13
            14 4 2 4 3 6 9
  - name: past 16 rows, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
    run: |
      BSTART.VEC TCVT, S4X2
      B.DATR S8, Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [128, 2]
          pad: 0
          rows: |
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
            4 -5
            -4 -5
            3 2
            6 -3
            6 -2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [256, 2]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          rows: |
            -0.75 0.5
            -1.75 1.75
            1.75 -1.5
            1.75 -1.5
            -1.75 -1.25
    run: |
      BSTART.VEC TCVT, E1M2X2
      B.DATR DN2ND, E1M2X2, Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [256, 2]
          pe_mask: 1110
          valid: [131, 2]
          repeat: true
          pad: -1.75
          rows: |
            -0.75 0.5
            -1.75 1.75
            1.75 -1.5
            1.75 -1.5
            -1.75 -1.25
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            9 5 11 3 8 13 12
            6 12 8 10 9 8 11
            4 13 2 11 4 9 4
            7 6 2 7 13 14 3
            2 7 10 3 10 5 6
    run: |
      BSTART.VEC TCVT, U4X2
      B.DATR U4X2, Null
      C.B.DIMI 8, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            9 5 11 3 8 13 12
            6 12 8 10 9 8 11
            4 13 2 11 4 9 4
            7 6 2 7 13 14 3
            2 7 10 3 10 5 6
  - name: one element, in U8
    given:
      tiles:
        T#1: {dtype: U8, pe_mask: 0010, rows: [46]}
    run: |
      BSTART.VEC TCVT, U8
      B.DATR U32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [128, 1], pe_mask: 0010, rows: [46], pad: 0}
  - name: one row, in S8
    given:
      tiles:
        T#1: {dtype: S8, layout: ColumnMajor, pe_mask: 1000, rows: [-49 -24 4 27 57 48]}
    run: |
      BSTART.VEC TCVT, S8
      B.DATR DN2ND, U8, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, pe_mask: 1000, rows: [207 232 4 27 57 48]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          pe_mask: 1000
          rows: |
            -0.5
            -1.25
            -2
            1.5
            -0.75
            -0.5
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S32, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 1000
          pad: 0x7fffffff
          rows: |
            0
            -1
            -2
            1
            0
            0
  - name: past 8 columns, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 0100
          rows: |
            -3 2.5 -2.5 1.25 -1.25 3.5 -3.5 -3 2.5
            1.75 -3 1.25 -1.5 -2 -1.75 -0.5 1.75 -3
            2 -1.5 -3 3.5 -2.5 2 -1.5 2 -1.5
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR FP16, Min
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [8, 16]
          pe_mask: 0100
          pad: -65504
          rows: |
            -3 2.5 -2.5 1.25 -1.25 3.5 -3.5 -3 2.5
            1.75 -3 1.25 -1.5 -2 -1.75 -0.5 1.75 -3
            2 -1.5 -3 3.5 -2.5 2 -1.5 2 -1.5
  - name: past 16 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            -3 0.5 -2.5 -3.5 -1.75 -0.75 -0.5 -3 0.5 -2.5 -3.5 -1.75 -0.75 -0.5 -3 0.5 -2.5 -3.5 -1.75
            -1.75 -1.5 3 -2 -1.5 -2.5 3.5 -1.75 -1.5 3 -2 -1.5 -2.5 3.5 -1.75 -1.5 3 -2 -1.5
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR DN2ND, S8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1110
          pad: 0
          rows: |
            -3 0 -2 -3 -1 0 0 -3 0 -2 -3 -1 0 0 -3 0 -2 -3 -1
            -1 -1 3 -2 -1 -2 3 -1 -1 3 -2 -1 -2 3 -1 -1 3 -2 -1
  - name: past 32 columns, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 64]
          layout: NZ
          pe_mask: 0001
          rows: |
            2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2
            4 2 4 4 4 0.5 0.5 4 2 4 4 4 0.5 0.5 4 2 4 4 4 0.5 0.5 4 2 4 4 4 0.5 0.5 4 2 4 4 4
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR NZ2ND, S8, Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 64]
          pe_mask: 0001
          pad: -128
          rows: |
            2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2 2 1 2 2 1 2 2
            4 2 4 4 4 0 0 4 2 4 4 4 0 0 4 2 4 4 4 0 0 4 2 4 4 4 0 0 4 2 4 4 4
  - name: past 64 columns, in E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, pe_mask: 1100, rows: [2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75 -3 1.25 -3.5 2.5 1.75 -0.5 0.75]}
    run: |
      BSTART.VEC TCVT, E2M3
      B.DATR S8, Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 1100, rows: [2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0 -3 1 -3 2 1 0 0], pad: 127}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            -3 0.75 -2 0.75 1.5 -3.5 -1.75
            -0.5 -2.5 3 1.25 3.5 -2.5 -1.25
    run: |
      BSTART.VEC TCVT, E5M2
      B.DATR S8, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            -3 0 -2 0 1 -3 -1
            0 -2 3 1 3 -2 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            48 57
            -22 -31
            -8 -56
            26 -59
            5 -58
            48 57
            -22 -31
            -8 -56
            26 -59
            5 -58
            48 57
            -22 -31
            -8 -56
            26 -59
            5 -58
            48 57
            -22 -31
    run: |
      BSTART.VEC TCVT, S8
      B.DATR DN2ND, U8, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0010
          pad: 0
          rows: |
            48 57
            234 225
            248 200
            26 197
            5 198
            48 57
            234 225
            248 200
            26 197
            5 198
            48 57
            234 225
            248 200
            26 197
            5 198
            48 57
            234 225
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            3 2.5
            0.75 1.25
            -1.75 -0.5
            -1.25 -1.75
            -0.5 2.5
    run: |
      BSTART.VEC TCVT, E4M3
      B.DATR S8, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [256, 2]
          valid: [131, 2]
          repeat: true
          rows: |
            3 2
            0 1
            -1 0
            -1 -1
            0 2
  - name: an odd shape in wide rows, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 32]
          pe_mask: 0001
          rows: |
            1.25 0.5 -1.75 1.5 -1.25
            2 -1.75 3.5 -3 -3
            0.75 -2.5 -0.5 3.5 2
    run: |
      BSTART.VEC TCVT, E3M2
      B.DATR S8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 32]
          pe_mask: 0001
          pad: 0
          rows: |
            1 0 -1 1 -1
            2 -1 3 -3 -3
            0 -2 0 3 2
  - name: no padding, in HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          layout: NZ
          pe_mask: 1100
          rows: |
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
            -3 -2.5 -1.75 0.75
            1.25 0.75 -2 -2
            0.5 1.5 3.5 2.5
            3.5 -2 -0.75 2.5
            3 1.5 1.25 -1.75
    run: |
      BSTART.VEC TCVT, HiF8
      B.DATR NZ2ND, S8, Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [32, 32]
          pe_mask: 1100
          pad: 127
          rows: |
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
            -3 -2 -1 0
            1 0 -2 -2
            0 1 3 2
            3 -2 0 2
            3 1 1 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [128, 1], rows: [12]}
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S8, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, rows: [12], pad: 127}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one row, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 16], layout: ZN, pe_mask: 1110, rows: [3.5 1.5 -1.75 -0.75 0.5 -1.25]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ZN2ND, S32, Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S32, shape: [16, 16], pe_mask: 1110, rows: [3 1 -1 0 0 -1], pad: 0x80000000}
  - name: one column, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          rows: |
            1.5
            -0.75
            -2.5
            0.5
            -1.75
            1.5
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR NZ2ND, S8, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          pe_mask: 0100
          pad: 0
          rows: |
            1
            0
            -2
            0
            -1
            1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 16]
          layout: ZN
          pe_mask: 1000
          rows: |
            28 39 38 30 33 11 26 28 39
            8 29 22 12 57 51 17 8 29
            43 27 48 50 7 20 45 43 27
    run: |
      BSTART.VEC TCVT, U16
      B.DATR ZN2ND, S32, Null
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          pe_mask: 1000
          rows: |
            28 39 38 30 33 11 26 28 39
            8 29 22 12 57 51 17 8 29
            43 27 48 50 7 20 45 43 27
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0.5 0.75 3.5 -1.5 1.25 -1.75 -2.5 -0.5 0.75 3.5 -1.5 1.25 -1.75 -2.5 -0.5 0.75 3.5 -1.5 1.25
            -3 3.5 1.5 2 3 -0.75 -2.5 -3 3.5 1.5 2 3 -0.75 -2.5 -3 3.5 1.5 2 3
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP16, Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pad: -65504
          rows: |
            -0.5 0.75 3.5 -1.5 1.25 -1.75 -2.5 -0.5 0.75 3.5 -1.5 1.25 -1.75 -2.5 -0.5 0.75 3.5 -1.5 1.25
            -3 3.5 1.5 2 3 -0.75 -2.5 -3 3.5 1.5 2 3 -0.75 -2.5 -3 3.5 1.5 2 3
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            -57 -47 -15 35 29 -50 -40 -57 -47 -15 35 29 -50 -40 -57 -47 -15 35 29 -50 -40 -57 -47 -15 35 29 -50 -40 -57 -47 -15 35 29
            -30 28 -41 -38 -24 -7 -27 -30 28 -41 -38 -24 -7 -27 -30 28 -41 -38 -24 -7 -27 -30 28 -41 -38 -24 -7 -27 -30 28 -41 -38 -24
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ND, U16, Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1110
          rows: |
            65479 65489 65521 35 29 65486 65496 65479 65489 65521 35 29 65486 65496 65479 65489 65521 35 29 65486 65496 65479 65489 65521 35 29 65486 65496 65479 65489 65521 35 29
            65506 28 65495 65498 65512 65529 65509 65506 28 65495 65498 65512 65529 65509 65506 28 65495 65498 65512 65529 65509 65506 28 65495 65498 65512 65529 65509 65506 28 65495 65498 65512
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 64 columns, in FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, pe_mask: 0100, rows: [-1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2 3.5 0.75 -3 -1.5 -1.75 -0.5 -2]}
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR DN2ND, S8, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 0100, rows: [-1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2 3 0 -3 -1 -1 0 -2], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          rows: |
            2 42 11 17 39 35 32
            54 13 55 33 59 20 30
    run: |
      BSTART.VEC TCVT, U16
      B.DATR S8, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [2, 256]
          pe_mask: 0001
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            2 42 11 17 39 35 32
            54 13 55 33 59 20 30
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1100
          rows: |
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
    run: |
      BSTART.VEC TCVT, BF16
      B.DATR FP32, Max
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 1100
          pad: 0x7f7fffff
          rows: |
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
            -3 0.75
            0.5 1.25
            -1.5 -2.5
            1.75 1.5
            3 -2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -5 -23
            45 -3
            24 32
            49 -2
            53 -42
    run: |
      BSTART.VEC TCVT, S16
      B.DATR U8, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            251 233
            45 253
            24 32
            49 254
            53 214
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            -3.5 -1.25 -1.75 2 -1.5
            3 2 -1.75 2.5 3.5
            -1.5 -0.75 -0.5 -0.5 2.5
    run: |
      BSTART.VEC TCVT, FP16
      B.DATR ZN2ND, BF16, Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 32]
          pe_mask: 0010
          pad: 3.39e38
          rows: |
            -3.5 -1.25 -1.75 2 -1.5
            3 2 -1.75 2.5 3.5
            -1.5 -0.75 -0.5 -0.5 2.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
    run: |
      BSTART.VEC TCVT, U16
      B.DATR DN2ND, U8, Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0100
          pad: 0
          rows: |
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
            39 28 55 12
            49 38 22 23
            59 33 16 4
            47 11 48 31
            10 57 35 58
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one element, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [128, 1], layout: ColumnMajor, pe_mask: 1110, rows: [1.5]}
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR DN2ND, S8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1: {dtype: S8, pe_mask: 1110, rows: [1], pad: -128}
  - name: one row, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [16, 16], layout: NZ, pe_mask: 0001, rows: [2.5 -2 0.75 1.25 -3 -3.5]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR NZ2ND, FP16, Max
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 16], pe_mask: 0001, rows: [2.5 -2 0.75 1.25 -3 -3.5], pad: 65504}
  - name: one column, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            -0.75
            2
            0.5
            -1.5
            -1.75
            -0.75
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR DN2ND, BF16, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 0010
          rows: |
            -0.75
            2
            0.5
            -1.5
            -1.75
            -0.75
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          rows: |
            25 16 13 2 36 -10 -21 25 16
            -26 -11 -49 -23 -12 -38 19 -26 -11
            7 -28 -31 -4 -58 40 6 7 -28
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U32, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [4, 16]
          pad: 0
          rows: |
            25 16 13 2 36 0xfffffff6 0xffffffeb 25 16
            0xffffffe6 0xfffffff5 0xffffffcf 0xffffffe9 0xfffffff4 0xffffffda 19 0xffffffe6 0xfffffff5
            7 0xffffffe4 0xffffffe1 0xfffffffc 0xffffffc6 40 6 7 0xffffffe4
  - name: past 16 columns, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            42 32 40 29 18 30 10 42 32 40 29 18 30 10 42 32 40 29 18
            24 50 34 53 19 22 39 24 50 34 53 19 22 39 24 50 34 53 19
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U8, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 1000
          pad: 255
          rows: |
            42 32 40 29 18 30 10 42 32 40 29 18 30 10 42 32 40 29 18
            24 50 34 53 19 22 39 24 50 34 53 19 22 39 24 50 34 53 19
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 1100
          rows: |
            2 3.5 1.75 -3.5 -2 2.5 0.75 2 3.5 1.75 -3.5 -2 2.5 0.75 2 3.5 1.75 -3.5 -2 2.5 0.75 2 3.5 1.75 -3.5 -2 2.5 0.75 2 3.5 1.75 -3.5 -2
            -1.75 -1.25 1.5 0.5 3 0.75 3 -1.75 -1.25 1.5 0.5 3 0.75 3 -1.75 -1.25 1.5 0.5 3 0.75 3 -1.75 -1.25 1.5 0.5 3 0.75 3 -1.75 -1.25 1.5 0.5 3
    run: |
      BSTART.VEC TCVT, TF32
      B.DATR S8, Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          pe_mask: 1100
          pad: 127
          rows: |
            2 3 1 -3 -2 2 0 2 3 1 -3 -2 2 0 2 3 1 -3 -2 2 0 2 3 1 -3 -2 2 0 2 3 1 -3 -2
            -1 -1 1 0 3 0 3 -1 -1 1 0 3 0 3 -1 -1 1 0 3 0 3 -1 -1 1 0 3 0 3 -1 -1 1 0 3
  - name: past 64 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], pe_mask: 1000, rows: [1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25]}
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR FP16, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], pe_mask: 1000, rows: [1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25 -3.5 -1.5 -0.75 1.75 -3 -2 1.25]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 columns, in S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 256], pe_mask: 0100, rows: [30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44 -46 -25 30 50 54 19 -44]}
    run: |
      BSTART.VEC TCVT, S32
      B.DATR U16, Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 256], pe_mask: 0100, rows: [30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492 65490 65511 30 50 54 19 65492], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 2]
          pe_mask: 0001
          rows: |
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR FP16, Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 0001
          rows: |
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
            -1.25 -0.75
            0.75 1.5
            -0.5 2.5
            2 3.5
            -3 2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [256, 1]
          pe_mask: 1100
          rows: |
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
    run: |
      BSTART.VEC TCVT, U32
      B.DATR U16, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [256, 1]
          pe_mask: 1100
          pad: 0
          rows: |
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
            27
            18
            41
            58
            29
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          layout: ColumnMajor
          rows: |
            -3 1.25 0.75 -3 2.5
            -2 2 -1.5 3.5 1.5
            -0.5 -2.5 0.75 -0.5 -1.75
    run: |
      BSTART.VEC TCVT, HF32
      B.DATR DN2ND, S8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S8
          shape: [4, 32]
          pad: 0
          rows: |
            -3 1 0 -3 2
            -2 2 -1 3 1
            0 -2 0 0 -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 4]
          pe_mask: 0010
          rows: |
            -33 17 23 -51
            -9 45 43 -58
            -32 -52 -26 36
            -12 -56 14 -7
            21 10 -46 38
            -33 17 23 -51
            -9 45 43 -58
            -32 -52 -26 36
    run: |
      BSTART.VEC TCVT, S32
      B.DATR S8, Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0010
          rows: |
            -33 17 23 -51
            -9 45 43 -58
            -32 -52 -26 36
            -12 -56 14 -7
            21 10 -46 38
            -33 17 23 -51
            -9 45 43 -58
            -32 -52 -26 36
  - name: one element, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [64, 1], layout: ColumnMajor, pe_mask: 1000, rows: [10]}
    run: |
      BSTART.VEC TCVT, U64
      B.DATR DN2ND, S16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [10], pad: 32767}
  - name: one row, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [4, 8], rows: [-26 -16 -3 -58 12 -9]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR U32, Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [0xffffffe6 0xfffffff0 0xfffffffd 0xffffffc6 12 0xfffffff7]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: one column, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 1]
          pe_mask: 1100
          rows: |
            -1.75
            3.5
            -0.75
            -1.5
            -0.5
            -1.75
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR S32, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1100
          pad: 0x80000000
          rows: |
            -1
            3
            0
            -1
            0
            -1
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 8 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          pe_mask: 1110
          rows: |
            44 14 58 31 9 19 22 44 14
            46 28 10 47 5 33 43 46 28
            11 7 53 3 17 13 2 11 7
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S16, Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          pad: 0
          rows: |
            44 14 58 31 9 19 22 44 14
            46 28 10 47 5 33 43 46 28
            11 7 53 3 17 13 2 11 7
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 16 columns, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [2, 32]
          pe_mask: 0001
          rows: |
            -1.75 1.25 0.75 -2.5 0.5 0.5 -1.75 -1.75 1.25 0.75 -2.5 0.5 0.5 -1.75 -1.75 1.25 0.75 -2.5 0.5
            0.75 3 -3 -2 3.5 -1.25 -1.5 0.75 3 -3 -2 3.5 -1.25 -1.5 0.75 3 -3 -2 3.5
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR BF16, Null
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 0001
          rows: |
            -1.75 1.25 0.75 -2.5 0.5 0.5 -1.75 -1.75 1.25 0.75 -2.5 0.5 0.5 -1.75 -1.75 1.25 0.75 -2.5 0.5
            0.75 3 -3 -2 3.5 -1.25 -1.5 0.75 3 -3 -2 3.5 -1.25 -1.5 0.75 3 -3 -2 3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [2, 64]
          pe_mask: 0100
          rows: |
            -16 36 10 48 -33 -27 -38 -16 36 10 48 -33 -27 -38 -16 36 10 48 -33 -27 -38 -16 36 10 48 -33 -27 -38 -16 36 10 48 -33
            57 46 7 -5 -56 49 43 57 46 7 -5 -56 49 43 57 46 7 -5 -56 49 43 57 46 7 -5 -56 49 43 57 46 7 -5 -56
    run: |
      BSTART.VEC TCVT, S64
      B.DATR U8, Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 0100
          pad: 255
          rows: |
            240 36 10 48 223 229 218 240 36 10 48 223 229 218 240 36 10 48 223 229 218 240 36 10 48 223 229 218 240 36 10 48 223
            57 46 7 251 200 49 43 57 46 7 251 200 49 43 57 46 7 251 200 49 43 57 46 7 251 200 49 43 57 46 7 251 200
  - name: past 64 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, rows: [48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34]}
    run: |
      BSTART.VEC TCVT, S64
      B.DATR DN2ND, S32, Min
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 1110, rows: [48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34 40 -58 16 48 41 45 -34], pad: 0x80000000}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], pe_mask: 1000, rows: [-1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25]}
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR FP32, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], pe_mask: 1000, rows: [-1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25 -1.5 -3.5 -1.75 0.75 0.5 -2 -1.25], pad: 0}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 16 rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [64, 2]
          pe_mask: 0100
          rows: |
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
    run: |
      BSTART.VEC TCVT, U64
      B.DATR S8, Min
      C.B.DIMI 2, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pe_mask: 0100
          pad: -128
          rows: |
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
            44 42
            13 7
            9 43
            34 48
            45 11
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [numeric-profile]
  cases:
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0010
          rows: |
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
    run: |
      BSTART.VEC TCVT, FP64
      B.DATR BF16, Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [256, 1]
          pe_mask: 0010
          pad: 3.39e38
          rows: |
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
            0.75
            0.5
            2.5
            3
            2
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: an odd shape in wide rows, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            54 41 10 43 36
            52 20 12 45 53
            31 44 35 29 19
    run: |
      BSTART.VEC TCVT, U64
      B.DATR DN2ND, U8, Null
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            54 41 10 43 36
            52 20 12 45 53
            31 44 35 29 19
  - name: no padding, in S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [8, 4]
          pe_mask: 1000
          rows: |
            -43 34 -59 -54
            -48 19 -55 -47
            42 49 51 -57
            17 -26 -29 -56
    run: |
      BSTART.VEC TCVT, S64
      B.DATR S32, Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pe_mask: 1000
          pad: 0
          rows: |
            -43 34 -59 -54
            -48 19 -55 -47
            42 49 51 -57
            17 -26 -29 -56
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
          shape: [32, 64]
          valid: [32, 64]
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
      C.B.DIMI 64, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      flags: inexact
      tiles:
        U#1:
          dtype: S32
          shape: [32, 64]
          valid: [32, 64]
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
