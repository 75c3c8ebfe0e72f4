id: AVS-TILE-TTRI-RULES-001
summary: "TTRI: crowded core, no padding, before allocation, no result, zero mask, room, destinations, real sizes, separate pes, kinds, spare room"
instruction: TTRI
origin: avs fill, with the model's results
run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 1, a1: 1}
  expect: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1c97594b48f218da, GLOBAL_PTR: 0xe0887d408f5bb442}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xeff0901b9ad15f53, ETEMP_ACR0: 0xb0e3bfdf415666c3, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1110, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=1110 | 0 1 1 | 0 0 1}}
- rule: An operation that does not pad takes no padding
  breaks: attributes-apply
  given: {a0: -1}
  cases:
  - name: Max
    run: BSTART.SFU TTRI, S16; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Min
    run: BSTART.SFU TTRI, S16; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: Null
    run: BSTART.SFU TTRI, S16; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 2
    breaks: columns-hold-region
    given: {tile_capacity: 128}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: A bundle that faults leaves no tile in its hand
  cases:
  - name: beside another hand's tile
    breaks: dimensions-nonzero
    given: {a1: 1, tiles: {U#1: U8 shape=16x8 | 1}}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 0, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 1, a1: 1}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TTRI, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0, a1; B.IOT mask=0000, <last>, ->T<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 1}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        T#1: U8 shape=16x8 | 1
        T#2: U8 shape=16x8 | 1
        T#3: U8 shape=16x8 | 1
        T#4: U8 shape=16x8 | 1
        T#5: U8 shape=16x8 | 1
        T#6: U8 shape=16x8 | 1
        T#7: U8 shape=16x8 | 1
        T#8: U8 shape=16x8 | 1
        T#9: U8 shape=16x8 | 1
        T#10: U8 shape=16x8 | 1
        T#11: U8 shape=16x8 | 1
        T#12: U8 shape=16x8 | 1
        T#13: U8 shape=16x8 | 1
        T#14: U8 shape=16x8 | 1
        T#15: U8 shape=16x8 | 1
        T#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 512}
    expect: {tiles: {T#1: S16 | 1 1 0 | 1 1 1}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 384}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a1: 1}
  cases:
  - name: ended by a start
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<128B>; C.BSTART.STD FALL
    expect: {tiles: {T#1: S16 pe_mask=1000 | 1 1}}
  - name: 512 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<512B>; BSTOP
    expect: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 1 1}}
  - name: 1024 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 1 1}}
  - name: 4096 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->M<4KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 1 1}}
  - name: 8192 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->N<8KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 1 1}}
  - name: 16384 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->T<16KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 1 1}}
  - name: 32768 bytes
    run: BSTART.SFU TTRI, S16; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1000, <last>, ->U<32KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 1 1}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in S16
    given: {a0: 0x404}
    run: BSTART.SFU TTRI, S16; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 | 1*1029 0 0 | 1*1030 0}}
  - name: a long column, in U16
    given: {a0: 0xfffffffffffffbfa, a1: 1}
    run: BSTART.SFU TTRI, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U16 valid=1031x1 repeat | 1}}
  - name: a ragged block, in FP16
    given: {a0: 5, a1: 1}
    run: BSTART.SFU TTRI, FP16; C.B.DIMI 43, 37, 64; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: FP16
         | 0*5 1*38
         | 0*6 1*37
         | 0*7 1*36
         | 0*8 1*35
         | 0*9 1*34
         | 0*10 1*33
         | 0*11 1*32
         | 0*12 1*31
         | 0*13 1*30
         | 0*14 1*29
         | 0*15 1*28
         | 0*16 1*27
         | 0*17 1*26
         | 0*18 1*25
         | 0*19 1*24
         | 0*20 1*23
         | 0*21 1*22
         | 0*22 1*21
         | 0*23 1*20
         | 0*24 1*19
         | 0*25 1*18
         | 0*26 1*17
         | 0*27 1*16
         | 0*28 1*15
         | 0*29 1*14
         | 0*30 1*13
         | 0*31 1*12
         | 0*32 1*11
         | 0*33 1*10
         | 0*34 1*9
         | 0*35 1*8
         | 0*36 1*7
         | 0*37 1*6
         | 0*38 1*5
         | 0*39 1*4
         | 0*40 1 1 1
         | 0*41 1 1
  - name: a whole block, in FP32
    given: {a0: 111, a1: 1}
    run: BSTART.SFU TTRI, FP32; C.B.DIMI 128, 16, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<8KB>; BSTOP
    expect:
      tiles:
        T#1: FP32
         | 0*111 1*17
         | 0*112 1*16
         | 0*113 1*15
         | 0*114 1*14
         | 0*115 1*13
         | 0*116 1*12
         | 0*117 1*11
         | 0*118 1*10
         | 0*119 1*9
         | 0*120 1*8
         | 0*121 1*7
         | 0*122 1*6
         | 0*123 1*5
         | 0*124 1*4
         | 0*125 1 1 1
         | 0*126 1 1
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given: {a0: -3, a1: 1}
    run: BSTART.SFU TTRI, S32; C.B.DIMI 125, 127, 128; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<64KB>; BSTOP
    expect:
      tiles:
        T#1: S32
         (| 1*125)*4
         | 0 1*124
         | 0 0 1*123
         | 0 0 0 1*122
         | 0*4 1*121
         | 0*5 1*120
         | 0*6 1*119
         | 0*7 1*118
         | 0*8 1*117
         | 0*9 1*116
         | 0*10 1*115
         | 0*11 1*114
         | 0*12 1*113
         | 0*13 1*112
         | 0*14 1*111
         | 0*15 1*110
         | 0*16 1*109
         | 0*17 1*108
         | 0*18 1*107
         | 0*19 1*106
         | 0*20 1*105
         | 0*21 1*104
         | 0*22 1*103
         | 0*23 1*102
         | 0*24 1*101
         | 0*25 1*100
         | 0*26 1*99
         | 0*27 1*98
         | 0*28 1*97
         | 0*29 1*96
         | 0*30 1*95
         | 0*31 1*94
         | 0*32 1*93
         | 0*33 1*92
         | 0*34 1*91
         | 0*35 1*90
         | 0*36 1*89
         | 0*37 1*88
         | 0*38 1*87
         | 0*39 1*86
         | 0*40 1*85
         | 0*41 1*84
         | 0*42 1*83
         | 0*43 1*82
         | 0*44 1*81
         | 0*45 1*80
         | 0*46 1*79
         | 0*47 1*78
         | 0*48 1*77
         | 0*49 1*76
         | 0*50 1*75
         | 0*51 1*74
         | 0*52 1*73
         | 0*53 1*72
         | 0*54 1*71
         | 0*55 1*70
         | 0*56 1*69
         | 0*57 1*68
         | 0*58 1*67
         | 0*59 1*66
         | 0*60 1*65
         | 0*61 1*64
         | 0*62 1*63
         | 0*63 1*62
         | 0*64 1*61
         | 0*65 1*60
         | 0*66 1*59
         | 0*67 1*58
         | 0*68 1*57
         | 0*69 1*56
         | 0*70 1*55
         | 0*71 1*54
         | 0*72 1*53
         | 0*73 1*52
         | 0*74 1*51
         | 0*75 1*50
         | 0*76 1*49
         | 0*77 1*48
         | 0*78 1*47
         | 0*79 1*46
         | 0*80 1*45
         | 0*81 1*44
         | 0*82 1*43
         | 0*83 1*42
         | 0*84 1*41
         | 0*85 1*40
         | 0*86 1*39
         | 0*87 1*38
         | 0*88 1*37
         | 0*89 1*36
         | 0*90 1*35
         | 0*91 1*34
         | 0*92 1*33
         | 0*93 1*32
         | 0*94 1*31
         | 0*95 1*30
         | 0*96 1*29
         | 0*97 1*28
         | 0*98 1*27
         | 0*99 1*26
         | 0*100 1*25
         | 0*101 1*24
         | 0*102 1*23
         | 0*103 1*22
         | 0*104 1*21
         | 0*105 1*20
         | 0*106 1*19
         | 0*107 1*18
         | 0*108 1*17
         | 0*109 1*16
         | 0*110 1*15
         | 0*111 1*14
         | 0*112 1*13
         | 0*113 1*12
         | 0*114 1*11
         | 0*115 1*10
         | 0*116 1*9
         | 0*117 1*8
         | 0*118 1*7
         | 0*119 1*6
         | 0*120 1*5
         | 0*121 1*4
         | 0*122 1 1 1
         | 0*123 1 1
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given: {a1: 1, pes: {1: {a0: 1}, 2: {a0: 1}, 3: {a0: 1}}}
    expect:
      tiles:
        T#1: S16 | 1 1 1 | 0 1 1
      pes:
        1: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
        2: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
        3: {tiles: {T#1: S16 | 0 1 1 | 0 0 1}}
  - name: one PE among four
    given: {pes: {2: {a0: 1}, 3: {a0: 1}}}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=0001, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: S16 pe_mask=0001 | 1 1 0 | 1 1 1}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: type-accepted
    run: BSTART.SFU TTRI, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: the first destination of twice the size
    given: {a0: 1, a1: 1}
    run: BSTART.SFU TTRI, S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
    expect: {tiles: {T#1: S16 shape=32x4 | 0 1 1 | 0 0 1}}
