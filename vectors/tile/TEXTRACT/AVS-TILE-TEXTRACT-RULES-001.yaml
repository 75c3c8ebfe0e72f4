id: AVS-TILE-TEXTRACT-RULES-001
summary: "TEXTRACT: crowded core, unreadable sources, layouts, operand shapes, zero mask, room, destinations, shapes, real sizes, separate pes, conversions, offsets, special values, aliases, defaults, kinds, spare room"
instruction: TEXTRACT
origin: avs fill, with the model's results
run: |
  BSTART.SFU TEXTRACT, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: What the instruction does not name stays as it is
  tags: [version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -40 39 28 -5 -27
          50 12 37 6 -33
          -46 -41 -34 -10 -57
          -36 -25 30 -9 49
          -11 -18 -53 15 -38
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            30 -9 49
            -53 15 -38
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x13e0982999c5be6f, GLOBAL_PTR: 0x6195976d87781418}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            30 -9 49
            -53 15 -38
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x4760352345805c8e, ETEMP_ACR0: 0x6f0e54f40668a41d, EBARG_TPC_ACR0: 0}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            30 -9 49
            -53 15 -38
  - name: among other tiles
    given:
      tiles:
        T#2: {dtype: U8, shape: [16, 8], rows: [1]}
        U#2: {dtype: U8, shape: [16, 8], rows: [17]}
        M#2: {dtype: U8, shape: [16, 8], rows: [33]}
        N#2: {dtype: U8, shape: [16, 8], rows: [49]}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1110
          rows: |
            30 -9 49
            -53 15 -38
- rule: A source is allocated, and its valid elements are defined
  tags: [version-specific]
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in HiF8
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source is allocated, and its valid elements are defined
  tags: [undefined-elements, version-specific]
  breaks: source-defined
  cases:
  - name: the first source partly undefined, in HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [8, 8]
          rows: |
            1.25 -3.5 -0.75 -2 1.75
            2 -0.5 3 1.75 3
            0.75 0.5 1.25 -3.5 -0.75
            2.5 -3 2.5 -1.5 -1.25
            -1.5 -1.5 -0.5 2 _
    run: |
      BSTART.SFU TEXTRACT, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  tags: [version-specific]
  breaks: source-indexable
  cases:
  - name: the first source in part of a fractal, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          layout: NZ
          rows: |
            2 3.5 3 0.75 -3.5
            3 2 2 1.5 -1.25
            -1.75 1.5 1.25 -2.5 3
            3.5 -1.5 -0.5 -1.75 -2.5
            0.75 1.25 -0.75 1.75 2.5
    run: |
      BSTART.SFU TEXTRACT, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: The operands have the types and the shapes that the header gives them
  tags: [version-specific]
  cases:
  - name: the first source of another type, in HiF8
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x16 0x0c 0x94 0x8a 0x8e
            0x0e 0x92 0x90 -0.0625 0x0e
            -0.0625 0.09375 0x90 0x94 0x8a
            0x9c -0.0625 0x16 0x8c 0x9c
            0x0c 0x96 0x0a 0x12 0x92
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: the first source with a valid column fewer, in U64
    breaks: window-columns-fit
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [8, 8]
          pad: 1
          rows: |
            37 18 15 4
            23 56 42 52
            51 48 36 6
            21 8 11 16
            22 38 3 27
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB0 of one more, in E2M1X2
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            1.5 -2 -4 1 1
            1 -3 0.5 2 2
            -0.5 1 1.5 3 -1
            -4 3 2 -2 2
            -2 2 1.5 4 2
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 4, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of zero, in E5M2
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -2 2.5 -2.5 3 1.25
            2.5 2 -2 -0.75 0.5
            -3 0.75 -3.5 -1.5 -1.25
            -0.75 -0.5 0.5 -3 -1.75
            3.5 1.5 -1.75 -3.5 -1.5
    run: |
      BSTART.SFU TEXTRACT, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of one more, in FP16
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1.75 3 2.5 0.5 1.25
            2.5 -1.5 3.5 0.75 -1.25
            -2 -1.25 3.5 2 -1.75
            -3 1.5 3 -3.5 1.75
            2 -0.75 0.5 2.5 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB1 of twice as much, in FP32
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [8, 8]
          rows: |
            2.5 1.25 2 0.5 -0.75
            2.5 1.25 3.5 -1.75 -3.5
            3 -1.75 -0.5 3.5 0.75
            -2 1.25 3 -2.5 -1.75
            -0.75 -1.5 3 1.5 -1.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: LB2 of one more, in S16
    breaks: destination-whole-rows
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -55 53 -3 -18 -11
            -57 31 -13 44 -37
            -26 -5 47 10 15
            4 12 -36 38 -16
            33 58 50 -32 -52
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 5, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: LB2 of half as much, in S4X2
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            -6 -3 -2 -6 -4
            2 2 -3 -6 -5
            5 3 -4 -5 -5
            -2 -3 -4 2 -4
            -6 5 -3 6 4
    run: |
      BSTART.SFU TEXTRACT, S4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileAllocation}
  - name: the first destination of half the size, in FP64
    breaks: destination-holds-region
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [8, 128]
          rows: |
            1.25 0.5 -1.25 -2 0.75
            2 -1.25 -3.5 2.5 1.75
            2.5 1.5 -3 -3 0.75
            -3 -1.75 1.5 -3.5 -2
            0.75 3.5 -2.5 0.5 -1.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileAllocation}
- rule: The operands have the types and the shapes that the header gives them
  tags: [default-dimensions, version-specific]
  breaks: window-rows-fit
  cases:
  - name: no LB1, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            2 4 2 0.5 1
            1 4 0.5 0.5 2
            2 1 4 1 1
            2 2 1 2 4
            2 4 2 2 4
    run: |
      BSTART.SFU TEXTRACT, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: With a mask of 0000 nothing is checked, allocated or written
  tags: [version-specific]
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            21 58 3 40 27
            -43 54 46 18 6
            -4 -16 49 -59 13
            26 -23 29 7 -50
            5 25 11 -32 -57
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
  - name: an illegal bundle for no PE
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR Zero, sat, canonicalize
      C.B.DIMI 0, ->LB0
      B.IOT T#1, mask=0000, <last>, ->U<128B>
      BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  tags: [absolute-tiles, version-specific]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -17 9 -51 58 -8
            16 26 35 -37 -38
            -30 -10 -55 -21 -49
            28 53 15 -11 -41
            -42 39 44 48 27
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
  tags: [tile-capacity, version-specific]
  given:
    tiles:
      T#1:
        dtype: S16
        rows: |
          -17 9 -51 58 -8
          16 26 35 -37 -38
          -30 -10 -55 -21 -49
          28 53 15 -11 -41
          -42 39 44 48 27
  cases:
  - name: just enough storage
    given: {tile_capacity: 1024}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            15 -11 -41
            44 48 27
  - name: too little storage
    breaks: core-has-capacity
    given: {tile_capacity: 896}
    expect: {fault: TileAllocation}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  tags: [version-specific]
  cases:
  - name: ended by a start
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      C.BSTART.STD FALL
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1000, rows: [-52 -23]}
  - name: 512 bytes
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [128, 2], pe_mask: 1000, rows: [-52 -23]}
  - name: 1024 bytes
    given:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [256, 2], pe_mask: 1000, rows: [-52 -23]}
  - name: 4096 bytes
    given:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT M#1, mask=1000, <last>, ->N<4KB>
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, shape: [1024, 2], pe_mask: 1000, rows: [-52 -23]}
  - name: 8192 bytes
    given:
      tiles:
        N#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT N#1, mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [2048, 2], pe_mask: 1000, rows: [-52 -23]}
  - name: 16384 bytes
    given:
      tiles:
        T#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<16KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [4096, 2], pe_mask: 1000, rows: [-52 -23]}
  - name: 32768 bytes
    given:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 1000
          rows: |
            42 14 53
            46 32 25
            38 -52 -23
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT U#1, mask=1000, <last>, ->M<32KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [8192, 2], pe_mask: 1000, rows: [-52 -23]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one element, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          layout: ZN
          rows: |
            26 -14
            -28 19
    run: |
      BSTART.SFU TEXTRACT, S32
      B.DATR ZN2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [16, 8], layout: NZ, rows: [19], pad: 0}
  - name: one row, in FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [16, 8], layout: NZ, pe_mask: 0001, rows: [2 2.5 1.5 0.75 -3 1.25]}
    run: |
      BSTART.SFU TEXTRACT, FP32
      B.DATR NZ2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [16, 8], layout: ZN, pe_mask: 0001, rows: [2 2.5 1.5 0.75 -3 1.25], pad: 0}
  - name: past 32 columns, in TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 3 -1.5 -2 0.5 -2.5 0.75
            1.5 -1.75 1.25 -2.5 -0.5 -3.5 -3
    run: |
      BSTART.SFU TEXTRACT, TF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [2, 64]
          pe_mask: 0100
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 3 -1.5 -2 0.5 -2.5 0.75
            1.5 -1.75 1.25 -2.5 -0.5 -3.5 -3
  - name: past 64 columns, in U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0010, valid: [1, 67], repeat: true, rows: [36 7 13 20 50 49 34]}
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR ND2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 128], layout: ColumnMajor, pe_mask: 0010, valid: [1, 67], repeat: true, rows: [36 7 13 20 50 49 34], pad: 0}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-3.5 -1.25 -0.75 2.5 3 0.5 -1.5]}
    run: |
      BSTART.SFU TEXTRACT, HF32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 1000, valid: [1, 131], repeat: true, rows: [-3.5 -1.25 -0.75 2.5 3 0.5 -1.5]}
  - name: past 128 rows, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -1.5
            -1.75
            0.5
            0.75
            3.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1110
          valid: [131, 1]
          repeat: true
          rows: |
            -1.5
            -1.75
            0.5
            0.75
            3.5
  - name: an odd shape in wide rows, in U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            35 3 28 34 33
            25 29 13 9 17
            10 12 43 42 32
    run: |
      BSTART.SFU TEXTRACT, U32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1100
          rows: |
            35 3 28 34 33
            25 29 13 9 17
            10 12 43 42 32
  - name: no padding, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [16, 8]
          layout: NZ
          pe_mask: 0010
          rows: |
            -12 -42 56 36
            53 -34 40 -6
            -48 30 -59 44
            19 -55 -54 33
            -28 24 -57 -16
            -12 -42 56 36
            53 -34 40 -6
            -48 30 -59 44
    run: |
      BSTART.SFU TEXTRACT, S32
      B.DATR NZ2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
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
            -12 -42 56 36
            53 -34 40 -6
            -48 30 -59 44
            19 -55 -54 33
            -28 24 -57 -16
            -12 -42 56 36
            53 -34 40 -6
            -48 30 -59 44
  - name: one element, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          layout: ColumnMajor
          pe_mask: 0100
          rows: |
            41 13
            51 22
    run: |
      BSTART.SFU TEXTRACT, U16
      B.DATR DN2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [16, 16], layout: NZ, pe_mask: 0100, rows: [22], pad: 0}
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            -1.5 3.5 -2.5 -1.75 -2 0.75 1.25
            3 -3 0.5 -0.5 3.5 1.75 -1.5
    run: |
      BSTART.SFU TEXTRACT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            -1.5 3.5 -2.5 -1.75 -2 0.75 1.25
            3 -3 0.5 -0.5 3.5 1.75 -1.5
  - name: past 32 columns, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            42 -34 -38 22 -26 -20 -16
            -11 51 10 47 -33 -13 19
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            42 -34 -38 22 -26 -20 -16
            -11 51 10 47 -33 -13 19
  - name: past 128 columns, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 256]
          layout: ColumnMajor
          valid: [2, 131]
          repeat: true
          rows: |
            2 -2.5 -1.75 -0.75 3.5 -1.5 0.75
            2 3 -1.5 2.5 -0.5 -1.75 -3.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [2, 256]
          valid: [2, 131]
          repeat: true
          pad: 0
          rows: |
            2 -2.5 -1.75 -0.75 3.5 -1.5 0.75
            2 3 -1.5 2.5 -0.5 -1.75 -3.5
  - name: past 128 rows, in BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 0.5
            1.75 -2.5
            -0.75 2.5
            1.5 -3
            -2 3.5
    run: |
      BSTART.SFU TEXTRACT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [256, 2]
          pe_mask: 1000
          valid: [131, 2]
          repeat: true
          rows: |
            -1.5 0.5
            1.75 -2.5
            -0.75 2.5
            1.5 -3
            -2 3.5
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            5 58 -28 -30 -50
            -17 -3 -19 22 23
            14 -4 -59 -45 -55
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [4, 32]
          pe_mask: 1000
          rows: |
            5 58 -28 -30 -50
            -17 -3 -19 22 23
            14 -4 -59 -45 -55
  - name: no padding, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 16]
          layout: NZ
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            38 27 24 21
            42 37 51 20
            35 45 36 19
            58 16 18 11
            13 57 29 32
    run: |
      BSTART.SFU TEXTRACT, U16
      B.DATR NZ2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          layout: ColumnMajor
          pe_mask: 1100
          valid: [16, 4]
          repeat: true
          rows: |
            38 27 24 21
            42 37 51 20
            35 45 36 19
            58 16 18 11
            13 57 29 32
  - name: past 8 columns, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            13 3 5 11 9 3 12 13 3
            14 6 7 2 10 14 13 14 6
            12 4 10 5 8 6 2 12 4
    run: |
      BSTART.SFU TEXTRACT, U4X2
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          pad: 0
          rows: |
            13 3 5 11 9 3 12 13 3
            14 6 7 2 10 14 13 14 6
            12 4 10 5 8 6 2 12 4
  - name: past 16 columns, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          layout: ColumnMajor
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          rows: |
            -1.75 1.75 0.75 -0.75 1.75 -1.25 0.5
            1.75 1.25 1.75 -1.75 -1.75 1.5 1.75
    run: |
      BSTART.SFU TEXTRACT, E1M2X2
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 0010
          valid: [2, 19]
          repeat: true
          pad: 0
          rows: |
            -1.75 1.75 0.75 -0.75 1.75 -1.25 0.5
            1.75 1.25 1.75 -1.75 -1.75 1.5 1.75
  - name: past 32 columns, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          valid: [2, 33]
          repeat: true
          rows: |
            -2 4 -2 0.5 3 -1.5 -2
            3 1 -1 -2 -1.5 -0.5 1
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          layout: ColumnMajor
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -2 4 -2 0.5 3 -1.5 -2
            3 1 -1 -2 -1.5 -0.5 1
  - name: past 128 columns, in S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            -5 6 5 -6 2 2 3
            3 -2 -4 4 -5 4 -3
    run: |
      BSTART.SFU TEXTRACT, S4X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            -5 6 5 -6 2 2 3
            3 -2 -4 4 -5 4 -3
  - name: past 16 rows, in E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          rows: |
            -1.75 -1.75
            0.75 1.75
            1.25 1.75
            -1.75 0.5
            1.75 1.75
    run: |
      BSTART.SFU TEXTRACT, E1M2X2
      B.DATR ZN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          pe_mask: 1110
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            -1.75 -1.75
            0.75 1.75
            1.25 1.75
            -1.75 0.5
            1.75 1.75
  - name: past 128 rows, in E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1 4
            4 -1
            2 -1
            2 2
            1.5 -1.5
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            -1 4
            4 -1
            2 -1
            2 2
            1.5 -1.5
  - name: no padding, in U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          rows: |
            9 10 9 14 4 8 2
            13 13 12 7 6 7 12
            14 11 3 13 9 2 10
            3 3 2 14 8 5 4
            7 12 11 10 5 5 8
    run: |
      BSTART.SFU TEXTRACT, U4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [32, 64]
          layout: ZN
          pe_mask: 0001
          valid: [32, 8]
          repeat: true
          pad: 0
          rows: |
            9 10 9 14 4 8 2
            13 13 12 7 6 7 12
            14 11 3 13 9 2 10
            3 3 2 14 8 5 4
            7 12 11 10 5 5 8
  - name: one column, in S8
    given:
      tiles:
        T#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 0010
          rows: |
            -23
            57
            -34
            -31
            -22
            -23
    run: |
      BSTART.SFU TEXTRACT, S8
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0010
          pad: 0
          rows: |
            -23
            57
            -34
            -31
            -22
            -23
  - name: past 8 columns, in E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          pe_mask: 1110
          rows: |
            1.25 1.25 1.5 3 -2.5 -2 1.5 1.25 1.25
            -1.75 0.5 -3 1.75 -0.5 3.5 -0.75 -1.75 0.5
            0.75 -0.5 3 -1.25 3.5 1.5 -3.5 0.75 -0.5
    run: |
      BSTART.SFU TEXTRACT, E4M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pe_mask: 1110
          rows: |
            1.25 1.25 1.5 3 -2.5 -2 1.5 1.25 1.25
            -1.75 0.5 -3 1.75 -0.5 3.5 -0.75 -1.75 0.5
            0.75 -0.5 3 -1.25 3.5 1.5 -3.5 0.75 -0.5
  - name: past 32 columns, in E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            -2.5 -0.5 -1.5 0.75 -3 1.25 3
            -2 2 1.75 1.75 -0.5 2.5 -0.75
    run: |
      BSTART.SFU TEXTRACT, E3M2
      B.DATR DN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            -2.5 -0.5 -1.5 0.75 -3 1.25 3
            -2 2 1.75 1.75 -0.5 2.5 -0.75
  - name: past 128 columns, in E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            2 4 2 4 2 1 1
            4 1 2 0.5 2 2 2
    run: |
      BSTART.SFU TEXTRACT, E8M0
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [2, 256]
          pe_mask: 1100
          valid: [2, 131]
          repeat: true
          rows: |
            2 4 2 4 2 1 1
            4 1 2 0.5 2 2 2
  - name: past 16 rows, in E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          layout: ColumnMajor
          valid: [19, 2]
          repeat: true
          rows: |
            1.5 1.25
            -1.5 -0.75
            -2 -0.75
            -1.75 0.5
            -2.5 -1.25
    run: |
      BSTART.SFU TEXTRACT, E5M2
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            1.5 1.25
            -1.5 -0.75
            -2 -0.75
            -1.75 0.5
            -2.5 -1.25
  - name: past 128 rows, in E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1.5 -1.75
            -0.5 -3.5
            -3 1.75
            -2.5 -1.25
            -2 -1.5
    run: |
      BSTART.SFU TEXTRACT, E2M3
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [256, 2]
          pe_mask: 0100
          valid: [131, 2]
          repeat: true
          rows: |
            1.5 -1.75
            -0.5 -3.5
            -3 1.75
            -2.5 -1.25
            -2 -1.5
  - name: no padding, in U8
    given:
      tiles:
        T#1:
          dtype: U8
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            7 47 38 56
            29 55 30 37
            48 32 27 4
            14 2 34 16
            42 51 26 36
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pe_mask: 1000
          valid: [32, 4]
          repeat: true
          rows: |
            7 47 38 56
            29 55 30 37
            48 32 27 4
            14 2 34 16
            42 51 26 36
  - name: one row, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [16, 8], layout: ZN, pe_mask: 0100, rows: [27 -30 41 52 -57 8]}
    run: |
      BSTART.SFU TEXTRACT, S64
      B.DATR ZN2NZ, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [16, 8], layout: NZ, pe_mask: 0100, rows: [27 -30 41 52 -57 8], pad: 0}
  - name: one column, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            3.5
            -0.5
            -3
            1.25
            -2.5
            3.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 0001
          rows: |
            3.5
            -0.5
            -3
            1.25
            -2.5
            3.5
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            40 52 31 4 22 5 59
            50 33 18 46 56 8 24
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [2, 64]
          pe_mask: 1110
          valid: [2, 33]
          repeat: true
          rows: |
            40 52 31 4 22 5 59
            50 33 18 46 56 8 24
  - name: past 64 columns, in U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [14 47 36 53 57 31 43]}
    run: |
      BSTART.SFU TEXTRACT, U64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [14 47 36 53 57 31 43]}
  - name: past 128 columns, in S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 131], repeat: true, rows: [31 -35 -47 22 -19 57 -9]}
    run: |
      BSTART.SFU TEXTRACT, S64
      B.DATR DN2ND, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 0010, valid: [1, 131], repeat: true, rows: [31 -35 -47 22 -19 57 -9], pad: 0}
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            2
            2.5
            3.5
            -1.25
            -1.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [256, 1]
          pe_mask: 0010
          valid: [131, 1]
          repeat: true
          rows: |
            2
            2.5
            3.5
            -1.25
            -1.5
  - name: no padding, in FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 4]
          layout: ZN
          pe_mask: 1110
          rows: |
            -1.75 3 -2.5 1.75
            -2 1.25 3.5 1.5
            -2.5 0.5 -2 0.75
            0.5 1.5 1.25 -3.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      B.DATR ZN2DN, Zero
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          layout: ColumnMajor
          pe_mask: 1110
          rows: |
            -1.75 3 -2.5 1.75
            -2 1.25 3.5 1.5
            -2.5 0.5 -2 0.75
            0.5 1.5 1.25 -3.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [version-specific]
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
            22 54 52 41 39 37 33
            20 6 40 24 38 2 3
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      B.DIM zero, 0x800, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [2, 2048]
          valid: [2, 1031]
          repeat: true
          rows: |
            22 54 52 41 39 37 33
            20 6 40 24 38 2 3
  - name: a long column, in U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            14
            27
            20
            50
    run: |
      BSTART.SFU TEXTRACT, U16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [2048, 1]
          valid: [1031, 1]
          repeat: true
          rows: |
            7
            14
            27
            20
            50
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.75 -1.25 3.5 -0.75 2 1.75 3.5
            1.5 -1.5 -0.75 -3 -3 2.5 -1.25
            2.5 1.5 0.75 -0.5 -1.25 -0.5 -3.5
            -2.5 -3 -1.25 2.5 2 2 3.5
            -0.75 -2 -0.5 1.5 -1.75 -3 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [64, 64]
          valid: [37, 43]
          repeat: true
          rows: |
            1.75 -1.25 3.5 -0.75 2 1.75 3.5
            1.5 -1.5 -0.75 -3 -3 2.5 -1.25
            2.5 1.5 0.75 -0.5 -1.25 -0.5 -3.5
            -2.5 -3 -1.25 2.5 2 2 3.5
            -0.75 -2 -0.5 1.5 -1.75 -3 -0.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            3.5 -3 1.25 0.5 1.5 0.5 0.5
            -3.5 2.5 3.5 -0.75 0.75 1.25 -1.25
            -0.5 2 -1.75 -2.5 2.5 3.5 -1.5
            2.5 3 2 1.75 -2 -1.75 -0.75
            1.75 -1.5 3 1.5 0.75 -1.25 3
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 128]
          valid: [16, 128]
          repeat: true
          rows: |
            3.5 -3 1.25 0.5 1.5 0.5 0.5
            -3.5 2.5 3.5 -0.75 0.75 1.25 -1.25
            -0.5 2 -1.75 -2.5 2.5 3.5 -1.5
            2.5 3 2 1.75 -2 -1.75 -0.75
            1.75 -1.5 3 1.5 0.75 -1.25 3
- rule: Tiles of the sizes that kernels use are worked on to their last element
  tags: [tile-capacity, version-specific]
  cases:
  - name: the largest tile, in S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -12 -6 -5 -58 -4 -14 -24
            -29 22 -15 -40 -19 -16 56
            -37 53 -55 -20 -38 10 34
            -51 -26 31 46 -9 21 -32
            45 52 17 -59 18 43 36
    run: |
      BSTART.SFU TEXTRACT, S32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 128]
          pe_mask: 0010
          valid: [127, 125]
          repeat: true
          rows: |
            -12 -6 -5 -58 -4 -14 -24
            -29 22 -15 -40 -19 -16 56
            -37 53 -55 -20 -38 10 34
            -51 -26 31 46 -9 21 -32
            45 52 17 -59 18 43 36
- rule: Each PE works on its own tiles and GPRs
  tags: [version-specific]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -29 33 -42 -18 39
            5 2 -44 58 34
            -14 -27 3 -40 -26
            25 24 46 -16 13
            -21 22 31 57 -9
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [55 -24 -3 5 -7, -23 -4 -13 9 59, -34 8 40 -16 -51, -52 19 -56 -38 -28, -35 12 17 37 21]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [-41 -52 -22 -38 59, 30 -37 -29 -20 -4, -46 -7 -25 55 -24, 36 -39 -26 34 -35, 53 -32 -54 -58 27]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-33 -34 32 -42 39, -30 24 35 -44 -51, 59 11 -18 7 -12, 19 50 -47 58 57, 15 28 -23 -22 -20]}}}
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            46 -16 13
            31 57 -9
      pes:
        1: {tiles: {U#1: {dtype: S16, rows: [-56 -38 -28, 17 37 21]}}}
        2: {tiles: {U#1: {dtype: S16, rows: [-26 34 -35, -54 -58 27]}}}
        3: {tiles: {U#1: {dtype: S16, rows: [-47 58 57, -23 -22 -20]}}}
  - name: one PE among four
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -9 -31 -47 -33 10
            -25 42 22 19 -39
            -20 -46 -34 -41 -40
            15 51 -23 53 16
            57 37 -54 7 50
      pes:
        1: {tiles: {T#1: {dtype: S16, rows: [8 21 -22 34 -40, 28 47 57 -2 -48, -56 -31 7 12 58, 16 -42 55 4 -14, 11 59 27 -32 -52]}}}
        2: {tiles: {T#1: {dtype: S16, rows: [14 6 -20 51 -18, 48 4 13 27 -35, 54 -55 -47 52 -24, -11 5 46 57 32, 59 36 16 44 38]}}}
        3: {tiles: {T#1: {dtype: S16, rows: [-4 22 18 50 -53, -41 47 37 19 5, -49 3 42 26 -24, 59 8 28 20 -9, -29 -39 34 -12 2]}}}
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          rows: |
            46 57 32
            16 44 38
- rule: B.DATR gives the result's layout; a ZN or NZ tile is whole fractals of 16 rows by 32 bytes
  tags: [version-specific]
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -8 -19 58 55 33
            26 54 -59 -34 -14
            -6 -29 44 31 30
            -4 -35 2 -24 -37
            48 -16 5 -52 -18
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: 0
          rows: |
            2 -24 -37
            5 -52 -18
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            17 5 2 51 47
            4 25 44 15 36
            38 56 42 59 29
            34 20 32 57 6
            10 49 24 7 12
    run: |
      BSTART.SFU TEXTRACT, U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ZN
          pad: 0
          rows: |
            32 57 6
            24 7 12
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          rows: |
            35 59 16 19 58
            48 23 5 37 28
            38 26 20 24 42
            15 50 13 3 18
            44 25 55 54 17
    run: |
      BSTART.SFU TEXTRACT, U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pad: 0
          rows: |
            13 3 18
            55 54 17
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ColumnMajor
          rows: |
            9 42 29 49 59
            47 50 37 28 36
            32 56 22 3 58
            57 21 14 16 55
            43 39 20 46 7
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          pad: 0
          rows: |
            14 16 55
            20 46 7
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            10 -46 28 -15 29
            41 59 32 -24 4
            40 52 19 17 7
            42 -48 -57 13 -26
            -36 54 -35 21 -2
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR DN2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          pad: 0
          rows: |
            -57 13 -26
            -35 21 -2
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          rows: |
            59 38 42 21 15
            45 47 25 26 34
            8 44 54 12 13
            19 9 40 30 57
            5 43 3 20 50
    run: |
      BSTART.SFU TEXTRACT, U8
      B.DATR DN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pad: 0
          rows: |
            40 30 57
            3 20 50
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            23 9 26 54 29
            30 15 57 22 2
            38 40 13 14 12
            44 11 17 36 35
            55 18 10 34 20
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          pad: 0
          rows: |
            17 36 35
            10 34 20
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -3 -6 -25 9 -19
            59 -37 21 -15 -53
            4 -35 -49 -57 -24
            7 16 10 40 51
            -34 17 28 27 22
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ZN2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          pad: 0
          rows: |
            10 40 51
            28 27 22
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            30 56 24 52 28
            22 58 42 15 2
            5 55 10 18 39
            46 35 37 33 17
            51 21 53 26 59
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR ZN2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          pad: 0
          rows: |
            37 33 17
            53 26 59
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            15 17 14 44 41
            51 46 39 54 8
            7 57 26 22 10
            28 19 38 20 11
            4 55 3 32 6
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          pad: 0
          rows: |
            38 20 11
            3 32 6
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            52 19 35 4 57
            49 21 23 40 44
            45 13 11 50 29
            6 3 27 28 41
            47 7 59 54 31
    run: |
      BSTART.SFU TEXTRACT, U8
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: ColumnMajor
          pad: 0
          rows: |
            27 28 41
            59 54 31
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            54 52 42 45 41
            36 40 21 10 55
            39 29 48 49 8
            32 15 51 2 13
            33 59 19 4 28
    run: |
      BSTART.SFU TEXTRACT, U32
      B.DATR NZ2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          pad: 0
          rows: |
            51 2 13
            19 4 28
  - name: a result of part of a fractal
    breaks: destination-suits-layout
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -16 -4 29 42 -24
            -8 55 -44 33 10
            -27 53 -38 56 -46
            -22 15 -12 -32 -39
            -47 -26 45 -43 -28
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a source of part of a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: S16
          layout: NZ
          rows: |
            -16 -4 29 42 -24
            -8 55 -44 33 10
            -27 53 -38 56 -46
            -22 15 -12 -32 -39
            -47 -26 45 -43 -28
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR NZ2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: An offset or a seam may lie anywhere, in elements of any width
  tags: [version-specific]
  run: |
    BSTART.SFU TEXTRACT, E2M1X2
    C.B.DIMI 1, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 1, ->LB2
    B.IOT T#1, mask=1000, <last>, ->U<128B>
    BSTOP
  cases:
  - name: row 1 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            4 0.5
            1 -1
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-1]}
  - name: column 1 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            -0.5 -3
            -2 1
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [1]}
  - name: row 2 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            -1.5 2 -2
            -2 1 -1
            -0.5 -4 3
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-4 3]}
  - name: column 2 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            2 -0.5 1
            -1 -2 3
            -1.5 4 -2
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            3
            -2
  - name: row 17 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            2 1.5 2 2 4 -1 -2
            -3 2 2 2 -0.5 2 -2
            -1 -3 3 -1.5 -2 -1 0.5
            -0.5 -1.5 4 4 -1 -1 -1
            -1 -1.5 2 3 1 -4 2
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 1000, rows: [-3 3 -1.5 -2 -1 0.5 -1 -3 3 -1.5 -2 -1 0.5 -1 -3 3 -1.5]}
  - name: column 17 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            -1.5 2 0.5 1 2 -0.5 -2
            -1 -2 -2 2 -1 -0.5 2
            1 -1 -1 3 -2 -1 2
            -4 -1.5 1.5 3 -4 3 -1
            -4 -0.5 2 3 -2 -4 -1.5
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          pe_mask: 1000
          rows: |
            2
            3
            3
            3
            1
            2
            3
            3
            3
            1
            2
            3
            3
            3
            1
            2
            3
  - name: row 33 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            2 -1 -2 -4 2 2 2
            -3 -3 -1 0.5 -1 1.5 -1
            2 -3 1.5 4 -1.5 4 1
            4 0.5 0.5 -2 2 -3 -1.5
            -2 1 2 1 0.5 -1 2
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 33, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 1000, valid: [1, 33], repeat: true, rows: [0.5 0.5 -2 2 -3 -1.5 4]}
  - name: column 33 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            3 -2 2 -1.5 -1 -2 -1
            -2 1 -1 1 -0.5 -4 -0.5
            -2 2 2 -0.5 -2 -1.5 -1
            4 -2 4 -1 -2 -1.5 2
            -0.5 4 -3 1.5 -2 1 3
    run: |
      BSTART.SFU TEXTRACT, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          pe_mask: 1000
          valid: [33, 1]
          repeat: true
          rows: |
            -4
            -1.5
            -1.5
            1
            -2
  - name: row 1 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            1.75 -1.25
            2.5 -2
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [-2]}
  - name: column 1 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            2 -3.5
            2.5 1.25
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [1.25]}
  - name: row 2 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            1.75 3 -2
            -1.25 1.5 -0.75
            0.5 3.5 2.5
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [3.5 2.5]}
  - name: column 2 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -1.25 1.5 -0.75
            3.5 -2 -0.5
            1.75 3 -2.5
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            -0.5
            -2.5
  - name: row 17 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            3.5 1.5 -1.25 3 0.5 -2 -1.5
            3 -2 3 -0.5 0.75 -1.5 -1.75
            -0.75 -0.75 0.75 -3.5 2 2 -2.5
            -3.5 1.25 3 -1.75 -2.5 2.5 -0.5
            1.5 1.25 1.25 2.5 -1.75 1.75 -0.5
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, pe_mask: 1000, rows: [-0.75 0.75 -3.5 2 2 -2.5 -0.75 -0.75 0.75 -3.5 2 2 -2.5 -0.75 -0.75 0.75 -3.5]}
  - name: column 17 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            -0.75 3 -0.75 -1.5 2 -1.5 -3
            -3 -1.5 2.5 3.5 1.75 1.5 -2.5
            2 -1.25 -3.5 -2 -1.75 1.25 -1.75
            2.5 -3 -0.5 1.25 -0.5 -1.25 0.75
            1.75 -0.5 -3.5 -3.5 0.5 -2.5 -2
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pe_mask: 1000
          rows: |
            3.5
            -2
            1.25
            -3.5
            -1.5
            3.5
            -2
            1.25
            -3.5
            -1.5
            3.5
            -2
            1.25
            -3.5
            -1.5
            3.5
            -2
  - name: row 33 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            -2.5 -3.5 1.75 -1.25 -3 -0.5 -1.25
            -2 1.5 3.5 -2 -2 2.5 1.75
            0.5 3.5 0.75 -1.25 -2 -1.75 0.75
            2.5 -0.75 1.75 -3 0.75 -2.5 3.5
            1.5 1.25 0.5 -3 1.5 1.5 -0.5
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 33, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, pe_mask: 1000, valid: [1, 33], repeat: true, rows: [-0.75 1.75 -3 0.75 -2.5 3.5 2.5]}
  - name: column 33 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            -1.75 1.25 0.75 -3 2 1.25 -2
            2.5 -2.5 -3 -2.5 -1.25 -1.5 -1.5
            0.5 0.5 -0.5 2 -0.75 0.75 2
            3 -1.25 -2.5 1.75 -3.5 0.5 -3.5
            3.5 -1.75 1.5 -1.5 -3 -1.75 -0.75
    run: |
      BSTART.SFU TEXTRACT, HiF8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pe_mask: 1000
          valid: [33, 1]
          repeat: true
          rows: |
            -1.5
            0.75
            0.5
            -1.75
            1.25
  - name: row 1 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            2.5 2
            1.5 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, rows: [-0.5]}
  - name: column 1 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            0.75 -2.5
            -1.25 1.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, rows: [1.5]}
  - name: row 2 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            2 2.5 -1.25
            3.5 -1.5 -0.75
            -1.75 3 0.5
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, rows: [3 0.5]}
  - name: column 2 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            1.25 1.5 0.75
            3 -3.5 -0.5
            2 2.5 1.75
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            -0.5
            1.75
  - name: row 17 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            3.5 1.25 2.5 -0.75 0.75 1.75 2.5
            2 -2 -1.75 -2 1.25 3.5 3
            -1.75 3 -3 -0.5 1.25 1.75 -0.75
            1.5 0.5 -0.5 -0.75 0.5 -3.5 -2.5
            -3.5 1.5 -2 2.5 -1.5 -3 -1.25
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, rows: [3 -3 -0.5 1.25 1.75 -0.75 -1.75 3 -3 -0.5 1.25 1.75 -0.75 -1.75 3 -3 -0.5]}
  - name: column 17 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            0.5 -1.75 -0.75 2 -3 -3 -3.5
            -2 1.5 -1.5 -2.5 2.5 0.75 -2
            -3.5 -2 0.75 -3 -3.5 3.5 -0.5
            -1.5 1.5 1.75 1.75 -1.25 -2.5 -1.25
            -1.75 -2.5 1.25 3 -0.5 0.5 -0.75
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1000
          rows: |
            -2.5
            -3
            1.75
            3
            2
            -2.5
            -3
            1.75
            3
            2
            -2.5
            -3
            1.75
            3
            2
            -2.5
            -3
  - name: row 33 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            0.75 0.5 0.75 1.75 -1.5 3.5 -2
            2 -0.5 -2 -3.5 -2.5 2.5 -0.5
            -1.25 -1.75 -1.25 1.75 -0.75 1.5 1.75
            -1.25 -1.25 3.5 -0.5 -1.5 -0.75 3
            2.5 3 3 -2.5 3 -1.5 2
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 33, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, pe_mask: 1000, valid: [1, 33], repeat: true, rows: [-1.25 3.5 -0.5 -1.5 -0.75 3 -1.25]}
  - name: column 33 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            0.5 -1.5 3.5 2.5 -2 -0.75 1.25
            -1.25 1.75 -2 -3 0.75 0.5 -1.25
            -2.5 -3.5 2.5 -3.5 0.75 -2 2.5
            0.5 1.5 -3.5 2 0.5 -3 1.25
            3 3 -1.5 1.75 1.75 0.75 -1.75
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pe_mask: 1000
          valid: [33, 1]
          repeat: true
          rows: |
            0.5
            -2
            -3
            0.75
            -0.75
  - name: row 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -3.5 0.5
            2 -2.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-2.5]}
  - name: column 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -0.5 -3.5
            0.75 -1.75
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-1.75]}
  - name: row 2 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            2.5 -1.5 1.75
            -2 -3.5 0.75
            1.25 0.5 -3
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [0.5 -3]}
  - name: column 2 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -1.75 3.5 -2.5
            -0.75 2 3
            -1.5 -1.25 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            3
            -0.5
  - name: row 17 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            3.5 3 -0.5 -1.75 1.75 -1.5 0.5
            -1.75 -3 1.25 0.75 1.25 1.5 0.5
            -3.5 -0.75 -2 -2.5 1.5 2 3.5
            1.25 -1.5 0.75 -2 -0.75 2.5 -1.25
            3.5 -3 2.5 3 -0.5 -2.5 -2
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, pe_mask: 1000, rows: [-0.75 -2 -2.5 1.5 2 3.5 -3.5 -0.75 -2 -2.5 1.5 2 3.5 -3.5 -0.75 -2 -2.5]}
  - name: column 17 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            1.75 -1.5 1.25 -1.5 3 1.25 1.75
            3 3 1.25 -3.5 2 -1.25 0.5
            -2.5 -1.75 -2 1.5 -2 2.5 -3.5
            -0.75 2.5 0.75 3 2 -0.75 -0.5
            3.5 -2.5 3.5 0.5 -1.5 -0.75 1.75
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pe_mask: 1000
          rows: |
            -3.5
            1.5
            3
            0.5
            -1.5
            -3.5
            1.5
            3
            0.5
            -1.5
            -3.5
            1.5
            3
            0.5
            -1.5
            -3.5
            1.5
  - name: row 33 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            -1.5 2 -0.5 -1.5 -1.25 3 1.75
            -2.5 -3.5 1.5 2.5 -3.5 0.75 1.25
            3 -1.25 -1.25 -0.75 3.5 1.5 -0.5
            2 2.5 0.75 -3 1.75 -1.75 -2
            -2.5 0.5 -3.5 0.75 3 -1.75 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 33, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 64], pe_mask: 1000, valid: [1, 33], repeat: true, rows: [2.5 0.75 -3 1.75 -1.75 -2 2]}
  - name: column 33 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            -1.25 2 -0.5 3 -3 -2.5 1.5
            0.75 2.5 -3 0.75 1.75 1.25 -1.5
            2.5 2 1.25 3.5 -2.5 -0.5 0.5
            -1.25 -1.75 1.5 1.75 -1.75 0.75 0.5
            2 -3.5 0.75 -1.5 2 -3 -3.5
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [64, 1]
          pe_mask: 1000
          valid: [33, 1]
          repeat: true
          rows: |
            1.25
            -0.5
            0.75
            -3
            -2.5
  - name: row 1 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -2 0.75
            1.75 -1.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, pe_mask: 1000, rows: [-1.5]}
  - name: column 1 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -1.75 1.25
            -1.5 0.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, pe_mask: 1000, rows: [0.5]}
  - name: row 2 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -2.5 1.5 -0.5
            2 -1.75 -1.25
            0.75 3 3.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, pe_mask: 1000, rows: [3 3.5]}
  - name: column 2 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -0.75 -2.5 -3.5
            -1.75 2 -3
            -1.5 -1.25 -0.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            -3
            -0.5
  - name: row 17 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            -2.5 -2 -1.5 0.75 -0.5 -2.5 0.5
            -3.5 2 -1.5 -2 -3.5 -0.75 -1.75
            -1.25 1.75 3.5 2.5 -1.5 0.75 3
            -3 -1.75 -3.5 1.25 0.75 1.75 -1.25
            0.5 1.25 3 1.5 -0.5 -2.5 -3
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 17, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 32], pe_mask: 1000, rows: [1.75 3.5 2.5 -1.5 0.75 3 -1.25 1.75 3.5 2.5 -1.5 0.75 3 -1.25 1.75 3.5 2.5]}
  - name: column 17 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 32]
          pe_mask: 1000
          valid: [18, 18]
          repeat: true
          rows: |
            3 3.5 0.5 -3.5 1.25 -3 -1.5
            -3 -0.5 1.25 2.5 0.75 -3 -1.25
            1.25 -1.75 -1.75 2 0.75 -1.5 2.5
            -1.5 -3.5 2 -1.75 -3.5 -0.5 -0.75
            -1.5 2 -0.75 -2.5 -2.5 -1.75 -2
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 17, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [32, 1]
          pe_mask: 1000
          rows: |
            2.5
            2
            -1.75
            -2.5
            -3.5
            2.5
            2
            -1.75
            -2.5
            -3.5
            2.5
            2
            -1.75
            -2.5
            -3.5
            2.5
            2
  - name: row 33 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            -1.25 2.5 0.5 -1.75 -3 -0.5 -1.25
            0.5 -2 1.5 -2.5 3 -3.5 2.5
            0.75 2 1.75 -1.5 -3 0.75 -3.5
            -3 0.75 -1.75 1.25 -0.5 -1.5 -2.5
            -2 3.5 -1.75 1.5 0.75 3.5 -1.25
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 33, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 64], pe_mask: 1000, valid: [1, 33], repeat: true, rows: [0.75 -1.75 1.25 -0.5 -1.5 -2.5 -3]}
  - name: column 33 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [64, 64]
          pe_mask: 1000
          valid: [34, 34]
          repeat: true
          rows: |
            1.25 -3 -3 3.5 -2 -0.5 -3.5
            -0.75 -2.5 -1.75 1.5 1.25 -3 -1.75
            -1.5 -2 -2.5 1.25 -2.5 2 -2.5
            -0.5 0.75 1.75 -0.5 1.25 3.5 0.75
            -2 -1.5 0.5 -0.75 1.75 3 1.5
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 33, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [64, 1]
          pe_mask: 1000
          valid: [33, 1]
          repeat: true
          rows: |
            -3
            2
            3.5
            3
            -0.5
- rule: A zero keeps its sign, a subnormal its bits, and a NaN its signal
  tags: [version-specific]
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            -0 5e-324 snan -0
            5e-324 snan -0 5e-324
            snan -0 5e-324 snan
    run: |
      BSTART.SFU TEXTRACT, FP64
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          rows: |
            -0 5e-324 snan -0
            5e-324 snan -0 5e-324
            snan -0 5e-324 snan
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
    run: |
      BSTART.SFU TEXTRACT, FP32
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          rows: |
            -0 1e-45 snan -0
            1e-45 snan -0 1e-45
            snan -0 1e-45 snan
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
    run: |
      BSTART.SFU TEXTRACT, FP16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          rows: |
            -0 6e-8 snan -0
            6e-8 snan -0 6e-8
            snan -0 6e-8 snan
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
    run: |
      BSTART.SFU TEXTRACT, BF16
      C.B.DIMI 0, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          rows: |
            -0 9e-41 snan -0
            9e-41 snan -0 9e-41
            snan -0 9e-41 snan
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  tags: [version-specific]
  run: |
    BSTART.SFU TEXTRACT, S16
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
            6 -35 -50 15 22
            34 40 -2 3 5
            -21 -20 25 55 41
            38 -52 18 57 -42
            -48 29 11 -10 -39
    expect:
      tiles:
        T#2:
          dtype: S16
          rows: |
            18 57 -42
            11 -10 -39
  - name: its own result
    breaks: source-allocated
    expect: {fault: TileLegality}
- rule: What a bundle leaves out has its default, or else is missed
  tags: [default-dimensions, version-specific]
  cases:
  - name: LB0 alone
    breaks: window-rows-fit
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -7 11 -31 -38 -23
            22 -52 -40 58 57
            -41 -17 6 30 -29
            -44 48 26 -59 33
            9 -19 -39 25 -47
    run: BSTART.SFU TEXTRACT, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {fault: TileLegality}
  - name: no dimensions
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -3 -46 47 -12 48
            -35 17 -44 21 14
            -59 -7 15 20 29
            27 33 -53 -40 54
            -28 -19 -30 -42 -56
    run: BSTART.SFU TEXTRACT, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            -3 -46 47 -12 48
            -35 17 -44 21 14
            -59 -7 15 20 29
            27 33 -53 -40 54
            -28 -19 -30 -42 -56
- rule: What a bundle leaves out has its default, or else is missed
  tags: [version-specific]
  breaks: window-rows-fit
  cases:
  - name: LB1 of zero for one element
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -41 12
            55 40
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 0, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: the first source of the other kind
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 1 0 0 1
            1 0 1 1 0
            0 1 0 1 0
            1 0 1 0 1
            0 1 0 0 1
    run: |
      BSTART.SFU TEXTRACT, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  breaks: destination-keeps-type
  cases:
  - name: B.DATR FP64
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            45 49 3 34 -15
            -24 23 39 -48 6
            -16 -55 -19 -20 43
            -58 -33 -28 -56 -26
            35 -9 40 -13 31
    run: |
      BSTART.SFU TEXTRACT, S16
      B.DATR FP64, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect: {fault: TileLegality}
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  tags: [version-specific]
  cases:
  - name: the first destination of twice the size
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -33 -17 -11 51 -47
            29 -4 -10 -12 -42
            -59 32 50 39 36
            -46 -6 16 -2 -31
            18 -53 -3 20 44
    run: |
      BSTART.SFU TEXTRACT, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [32, 4]
          rows: |
            16 -2 -31
            -3 20 44
  - name: the first source with more physical columns
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [8, 16]
          rows: |
            -33 -17 -11 51 -47
            29 -4 -10 -12 -42
            -59 32 50 39 36
            -46 -6 16 -2 -31
            18 -53 -3 20 44
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            16 -2 -31
            -3 20 44
  - name: the first source with more physical rows
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 8]
          rows: |
            -33 -17 -11 51 -47
            29 -4 -10 -12 -42
            -59 32 50 39 36
            -46 -6 16 -2 -31
            18 -53 -3 20 44
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            16 -2 -31
            -3 20 44
  - name: sources with padding
    given:
      tiles:
        T#1:
          dtype: S16
          pad: 1
          rows: |
            -33 -17 -11 51 -47
            29 -4 -10 -12 -42
            -59 32 50 39 36
            -46 -6 16 -2 -31
            18 -53 -3 20 44
    expect:
      tiles:
        U#1:
          dtype: S16
          rows: |
            16 -2 -31
            -3 20 44
