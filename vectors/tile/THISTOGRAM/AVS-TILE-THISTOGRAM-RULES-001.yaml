id: AVS-TILE-THISTOGRAM-RULES-001
summary: "THISTOGRAM: crowded core, unreadable sources, layouts, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: THISTOGRAM
origin: avs fill, with the model's results
run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: U32 | 0xeed13424 0xeed19a12 0xeed13d39, U#1: U8 | 238 | 209}}
  expect: {tiles: {M#1: U32 | 0*52 1*9 2*93 3*102}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb1ad1323fa281209, GLOBAL_PTR: 0x39cc58f377ad2671}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9c282b09ec0fd9f7, ETEMP_ACR0: 0x3b7d5cbc44cd11e, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: &run1 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1110, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1110 | 0*52 1*9 2*93 3*102}}
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in U16
    given: {tiles: {U#1: U8 | 149 | 144}}
    run: &run2 BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  - name: the second source unallocated, in U32
    given: {tiles: {T#1: U32 | 0xbec85925 0xbec8e10d 0xbec93a32}}
  - name: the first source partly undefined, in U16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: U16 | 34619 2325 _, U#1: U8 | 149 | 144}}
    run: *run2
  - name: the second source partly undefined, in U32
    tags: [undefined-elements]
    breaks: filter-defined
    given: {tiles: {T#1: U32 | 0xbec85925 0xbec8e10d 0xbec93a32, U#1: U8 | 190 | _}}
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  given: {tiles: {U#1: U8 | 88 | 115}}
  cases:
  - name: the first source by columns, in U16
    breaks: source-row-major
    given: {tiles: {T#1: U16 layout=ColumnMajor | 59163 38667 56838}}
    run: *run2
  - name: the first source in part of a fractal, in U16
    given: {tiles: {T#1: U16 layout=NZ | 59163 38667 56838}}
    run: *run2
  - name: the second source in part of a fractal, in U32
    given: {tiles: {T#1: U32 | 0x573bb905 0x573be414 0x573b812d, U#1: U8 layout=NZ | 87 | 58}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: U32 | 0xdc41bc0c 0xdc41a020 0xdc417e26, U#1: U8 | 220 | 65}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=0000, <last>, ->M<1KB>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000, <last>, ->M<1KB>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: U32 | 0x0f083424 0x0f082808 0x0f08873b, U#1: U8 | 15 | 8}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        M#1: U8 shape=16x8 | 1
        M#2: U8 shape=16x8 | 1
        M#3: U8 shape=16x8 | 1
        M#4: U8 shape=16x8 | 1
        M#5: U8 shape=16x8 | 1
        M#6: U8 shape=16x8 | 1
        M#7: U8 shape=16x8 | 1
        M#8: U8 shape=16x8 | 1
        M#9: U8 shape=16x8 | 1
        M#10: U8 shape=16x8 | 1
        M#11: U8 shape=16x8 | 1
        M#12: U8 shape=16x8 | 1
        M#13: U8 shape=16x8 | 1
        M#14: U8 shape=16x8 | 1
        M#15: U8 shape=16x8 | 1
        M#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 5120}
    expect: {tiles: {M#1: U32 | 0*40 1*12 2*83 3*121}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 4992}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a, U#1: U8 pe_mask=1000 | 91 | 34}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; C.BSTART.STD FALL
    expect: {tiles: {M#1: U32 pe_mask=1000 | 0*160 1*96}}
  - name: 1024 bytes
    given: {tiles: {U#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a, M#1: U8 pe_mask=1000 | 91 | 34}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT U#1, M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U32 pe_mask=1000 | 0*160 1*96}}
  - name: 4096 bytes
    given: {tiles: {M#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a, N#1: U8 pe_mask=1000 | 91 | 34}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT M#1, N#1, mask=1000, <last>, ->T<4KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=4x256 pe_mask=1000 | 0*160 1*96}}
  - name: 8192 bytes
    given: {tiles: {T#1: U8 pe_mask=1000 | 91 | 34, N#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT N#1, T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=8x256 pe_mask=1000 | 0*160 1*96}}
  - name: 16384 bytes
    given: {tiles: {T#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a, U#1: U8 pe_mask=1000 | 91 | 34}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<16KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=16x256 pe_mask=1000 | 0*160 1*96}}
  - name: 32768 bytes
    given: {tiles: {U#1: U32 pe_mask=1000 | 0x5b22a020 0x5b23720a, M#1: U8 pe_mask=1000 | 91 | 34}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT U#1, M#1, mask=1000, <last>, ->N<32KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=32x256 pe_mask=1000 | 0*160 1*96}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1000 | 0x11ee1531, U#1: U8 pe_mask=1000 | 17 | 238}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 | 0*21 1*235}}
  - name: one row, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 | 0xde52bc0c 0xde527e26 0xde52ce36 0xde532b0f 0xde526f03 0xde52060e, U#1: U8 pe_mask=0100 | 222 | 82}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 | 0*6 1*105 2*15 3*62 4*18 5*50}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 pe_mask=0001 | 0xb5cbbc0c, U#1: U8 pe_mask=0001 | 181 | 203}}
    run: &run3 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 | 0*188 1*68}}
  - name: past 8 columns, in U32
    given: {tiles: {T#1: U32 | 0xb0f45c2c 0xb0f4bc0c 0xb0f47b1f 0xb0f40307 0xb0f41838 0xb0f43d39 0xb0f45317 0xb0f45c2c 0xb0f4bc0c, U#1: U8 | 176 | 244}}
    expect: {tiles: {M#1: U32 | 0 0 0 1*21 2*37 3*22 4*9 6*31 7*65 9*68}}
  - name: past 16 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=2x19 repeat
         | 0xcb15e414 0xcb14de06 0xcb152b0f 0xcb145925 0xcb14970b 0xcb15f337 0xcb14a020
         | 0xcb141531 0xcb149404 0xcb142e16 0xcb15b905 0xcb145c2c 0xcb14a327 0xcb14873b
        U#1: U8 pe_mask=1100 | 203 | 20
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1100
         | 0*89 3*62 6*9 8*62 11*34
         | 0*21 3*25 6*46 9*43 11*13 14*15 16*93
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1110 valid=2x33 repeat
         | 0x756b2b0f 0x756aa935 0x756a7e26 0x756a0915 0x756a873b 0x756a6f03 0x756a9404
         | 0x756a3d39 0x756acb2f 0x756a311d 0x756aa62e 0x756b812d 0x756a060e 0x756a5010
        U#1: U8 pe_mask=1110 | 117 | 106
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110
         | 0*9 5*102 9*15 14*9 19*13 23*21 28*87
         | 0*6 4*43 9*12 14*19 18*86 23*37 28*53
  - name: past 64 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=0010 valid=1x67 repeat | 0xc5dd0c1c 0xc5ddea22 0xc5dde71b 0xc5dd122a 0xc5dd2e16 0xc5dce414 0xc5dda327
        U#1: U8 pe_mask=0010 | 197 | 221
    run: &run4 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 | 0*12 10*6 20*28 29*117 38*68 48 48 48 58*22}}
  - name: past 128 columns, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1100 valid=1x131 repeat | 0xcb67372b 0xcb674a02 0xcb67060e 0xcb677b1f 0xcb67a327 0xcb675010 0xcb671838
        U#1: U8 pe_mask=1100 | 203 | 103
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 | 0*6 19*18 37*31 56*19 75*6 93*43 112*40 131*93}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 | 0x46cfe10d 0x46cf8434 | 0x46cfbf13 0x46cf7e26, U#1: U8 | 70 | 207}}
    run: &run5 BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 | 0*132 1*93 2*31 | 0*126 1*65 2*65}}
  - name: past 128 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 | 0x1e72bf13 | 0x1e729a12, U#1: U8 pe_mask=0100 | 30 | 114}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 | 0*191 1*65 | 0*154 1*102}}
  - name: an odd shape in wide rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 0xa88c3d39 0xa88cea22 0xa88c623a 0xa88d561e 0xa88cde06, U#1: U8 pe_mask=1110 | 168 | 140}}
    run: *run1
    expect: {tiles: {M#1: U32 pe_mask=1110 | 0*61 1*37 2*124 3*12 4*22}}
  - name: no padding, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 | 0x8e1f5010 0x8e1f1838 0x8e1fbc0c 0x8e1fc521, U#1: U8 pe_mask=0010 | 142 | 31}}
    run: *run4
    expect: {tiles: {M#1: U32 pe_mask=0010 | 0*24 1*56 2*108 3*9 4*59}}
  - name: one element, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 | 13348, U#1: U8 pe_mask=0001 | 232 | 175}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0001 | 0*52 1*204}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 30744 38667 32294 11798 60713 39442, U#1: U8 pe_mask=1000 | 227 | 54}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 | 0*46 1*74 2*6 3*25 4 4 4 5*83 6*19}}
  - name: one column, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 | 22821, U#1: U8 pe_mask=0100 | 154 | 129}}
    run: &run6 BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=0100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0100 | 0*89 1*167}}
  - name: past 8 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 | 22821 50465 29969 12573 14123 48915 38667 22821 50465, U#1: U8 pe_mask=0010 | 67 | 69}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=0010 | 0*49 1*6 2*34 4*28 5*34 6*40 7*6 9*59}}
  - name: past 16 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1110 valid=2x19 repeat
         | 59938 1550 14123 30744 60713 32294 37892
         | 49690 58388 3875 20496 6200 10248 11023
        U#1: U8 pe_mask=1110 | 247 | 102
    run: &run7 BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1110, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=1110
         | 0*6 3*49 6*65 9*6 11*22 13*86 16 16 16 19*19
         | 0*15 3*9 6*16 8 8 8 10*37 13*114 16*34 19*28
  - name: past 32 columns, in U16
    given:
      tiles:
        T#1: U16 valid=2x33 repeat
         | 3100 48915 4650 22046 5425 30744 14898
         | 56838 29194 19721 37892 31519 21271 3875
        U#1: U8 | 245 | 60
    run: &run8 BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U32
         | 0*12 5*6 10 10 10 15*37 19*28 24*34 28*71 33*65
         | 0*15 4*62 9*6 13*31 18*9 23*25 28*74 33*34
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 valid=1x67 repeat | 59163 58388 1550 52790 15673 25146 3100, U#1: U8 pe_mask=1100 | 215 | 118}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1100, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1100 | 0*6 10*6 19*49 28*37 37*108 47*22 57 57 57 67*25}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0001 valid=2x131 repeat
         | 58388 57613 28419 13348 12573 775 41767
         | 52015 25146 20496 62263 1550 22046 49690
        U#1: U8 pe_mask=0001 | 10 | 136
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=0001, <last>, ->M<2KB>; BSTOP
    expect:
      tiles:
        M#1: U32 pe_mask=0001
         | 0 0 0 18*46 37 37 37 56*59 75*52 93*62 112 112 112 131*28
         | 0*6 19*74 38*6 56*12 75*96 93*9 112*40 131*13
  - name: past 16 rows, in U16
    given: {tiles: {T#1: U16 pe_mask=1000 | 52790 13348 | 57613 52015, U#1: U8 pe_mask=1000 | 223 | 183}}
    run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1000, <last>, ->M<2KB>; BSTOP
    expect: {tiles: {M#1: U32 pe_mask=1000 | 0*52 1*154 2*50 | 0*203 1*22 2*31}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 | 19721 4650 | 39442 25146, U#1: U8 | 25 | 18}}
    run: *run8
    expect: {tiles: {M#1: U32 | 0*18 1*59 2*179 | 0*98 1*56 2*102}}
  - name: an odd shape in wide rows, in U16
    given: {tiles: {T#1: U16 pe_mask=0100 | 10248 38667 14898 60713 2325, U#1: U8 pe_mask=0100 | 91 | 142}}
    run: *run6
    expect: {tiles: {M#1: U32 pe_mask=0100 | 0*9 1*31 2*18 3*93 4*86 5*19}}
  - name: no padding, in U16
    given: {tiles: {T#1: U16 pe_mask=1110 | 3100 43317 3875 34619 | 11798 42542 13348 21271, U#1: U8 pe_mask=1110 | 208 | 208}}
    run: *run7
    expect: {tiles: {M#1: U32 pe_mask=1110 | 0*12 1 1 1 2*120 3*34 4*87 | 0*46 1*6 2*31 3*83 4*90}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  run: BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<32KB>; BSTOP
  cases:
  - name: a long row, in U16
    given:
      tiles:
        T#1: U16 valid=2x1031 repeat
         | 40217 56838 40992 18946 51240 62263 50465
         | 52015 775 28419 57613 2325 25146 22046
        U#1: U8 | 34 | 164
    run: *run8
    expect:
      tiles:
        M#1: U32
         | 0*74 147*83 295 295 295 442*37 589 589 589 736*22 884*21 1031*13
         | 0 0 0 148*6 295*77 442*12 589*13 736*92 884*22 1031*31
  - name: a long column, in U16
    tags: [tile-capacity]
    given: {tiles: {T#1: U16 valid=17x1 repeat | 40217 | 2325 | 47365 | 11798 | 41767, U#1: U8 | 190 | 220}}
    expect:
      tiles:
        M#1: U32 valid=17x256 repeat
         | 0*157 1*99
         | 0*9 1*247
         | 0*185 1*71
         | 0*46 1*210
         | 0*163 1*93
  - name: a ragged block, in U16
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U16 valid=17x43 repeat
         | 38667 34619 5425 40217 11023 15673 10248
         | 13348 6200 3875 48915 43317 4650 22046
         | 52015 1550 30744 21271 22821 33069 51240
         | 19721 24371 49690 47365 62263 58388 52790
         | 3100 11798 39442 12573 61488 59163 28419
        U#1: U8 | 231 | 248
    expect:
      tiles:
        M#1: U32 valid=17x256 repeat
         | 0*21 6*19 12 12 12 18*18 24*74 30*16 37*6 43*99
         | 0*15 6 6 6 12*6 18*28 25*34 31*83 37*22 43*65
         | 0*6 6*77 12*6 18*31 24*9 30*71 36 36 36 43*53
         | 0*77 7*18 13*90 19*9 25*12 31*22 37*15 43*13
         | 0*12 7*34 13 13 13 19*62 25*43 31*77 37*9 43*16
  - name: a whole block, in U32
    given:
      tiles:
        T#1: U32 valid=16x128 repeat
         | 0x9ef3ed29 0x9ef3bf13 0x9ef22b0f 0x9ef20f23 0x9ef2720a 0x9ef37818 0x9ef29d19
         | 0x9ef35317 0x9ef3372b 0x9ef3c21a 0x9ef37511 0x9ef33424 0x9ef3ea22 0x9ef3e10d
         | 0x9ef3ce36 0x9ef35010 0x9ef3a327 0x9ef2e414 0x9ef2561e 0x9ef2c828 0x9ef34a02
         | 0x9ef30915 0x9ef3122a 0x9ef3060e 0x9ef3873b 0x9ef35925 0x9ef35f33 0x9ef32e16
         | 0x9ef3bc0c 0x9ef31531 0x9ef3a62e 0x9ef31838 0x9ef2812d 0x9ef3c521 0x9ef2b905
        U#1: U8 | 158 | 243
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<16KB>; BSTOP
    expect:
      tiles:
        M#1: U32 valid=16x256 repeat
         | 0*120 18*71 37*46 56*19
         | 0*52 18 18 18 37*28 56*34 74*77 92*31 110*9 128*22
         | 0*74 18*6 37*83 55*43 74*50
         | 0*6 18 18 18 37*9 56*28 74*43 92*6 110*40 128*121
         | 0*21 19 19 19 37*142 55*22 74*9 92*59
  - name: the largest tile, in U32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: U32 valid=17x125 repeat
         | 0xc109ce36 0xc108720a 0xc108b905 0xc1091838 0xc1089d19 0xc1083a32 0xc109bc0c
         | 0xc109311d 0xc108812d 0xc1099404 0xc1097818 0xc1092e16 0xc1095f33 0xc1090307
         | 0xc108e414 0xc108561e 0xc1082b0f 0xc1095c2c 0xc1093d39 0xc1090c1c 0xc1099a12
         | 0xc109a020 0xc108c828 0xc109f030 0xc109c21a 0xc109e10d 0xc109970b 0xc109060e
         | 0xc109a62e 0xc108f337 0xc1097b1f 0xc109ea22 0xc109a935 0xc1080f23 0xc109873b
        U#1: U8 | 193 | 9
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<32KB>; BSTOP
    expect:
      tiles:
        M#1: U32 valid=17x256 repeat
         | 0*24 18*164 35*18 53*50
         | 0 0 0 17*43 35 35 35 53*46 71*25 89*28 107*108
         | 0*12 18*49 36*31 54*62 71*102
         | 0*6 17*145 35*9 53*34 71*31 89*15 107*16
         | 0*123 18*12 35*31 53 53 53 71*65 89*22
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: U32 | 0x76e75317 0x76e7ea22 0x76e77818
        U#1: U8 | 118 | 231
      pes:
        1: {tiles: {T#1: U32 | 0x76e7c521 0x76e75317 0x76e7122a}}
        2: {tiles: {T#1: U32 | 0x76e71531 0x76e75010 0x76e77b1f}}
        3: {tiles: {T#1: U32 | 0x76e6812d 0x76e7f030 0x76e75317}}
    expect:
      tiles:
        M#1: U32 | 0*83 1*37 2*114 3*22
      pes:
        1: {tiles: {M#1: U32 | 0*18 1*65 2*114 3*59}}
        2: {tiles: {M#1: U32 | 0*21 1*59 2*43 3*133}}
        3: {tiles: {M#1: U32 | 0*83 1*157 2*16}}
  - name: one PE among four
    given:
      tiles:
        T#1: U32 | 0xbb7e1531 0xbb7fc828 0xbb7e2808
        U#1: U8 | 187 | 126
      pes:
        1: {tiles: {T#1: U32 | 0xbb7e9404 0xbb7e623a 0xbb7ff337}}
        2: {tiles: {T#1: U32 | 0xbb7ea327 0xbb7ec21a 0xbb7e311d}}
        3: {tiles: {T#1: U32 | 0xbb7ecb2f 0xbb7e7b1f 0xbb7ea935}}
    run: *run3
    expect: {tiles: {M#1: U32 pe_mask=0001 | 0*123 1*46 2*34 3*53}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: U32 | 0xdef0122a 0xdef03424 0xdef1c828, T#2: U8 | 222 | 240}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, T#2, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#3: U32 | 0*18 1*34 2*204}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: U8 | 222 | 240}}
    run: BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->T<1KB>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: every source by columns
    breaks: source-row-major
    given: {tiles: {T#1: U32 layout=ColumnMajor | 0xa59f1531 0xa59f0c1c 0xa59e9d19, U#1: U8 layout=ColumnMajor | 165 | 159}}
  - name: another BSTART
    breaks: type-accepted
    given: {tiles: {T#1: U32 | 0xa59f1531 0xa59f0c1c 0xa59e9d19, U#1: U8 | 165 | 159}}
    run: BSTART.SFU THISTOGRAM, FP32; B.DATR U32, Max; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  given: {tiles: {T#1: U32 | 0x4d83812d 0x4d82970b 0x4d82c21a, U#1: U8 | 77 | 130}}
  expect: {tiles: {M#1: U32 | 0*151 1*43 2*62}}
  cases:
  - name: the first destination of twice the size
    run: *run5
    expect: {tiles: {M#1: U32 shape=2x256 | 0*151 1*43 2*62}}
  - name: the first source with more physical columns
    given: {tiles: {T#1: U32 shape=8x8 | 0x4d83812d 0x4d82970b 0x4d82c21a}}
  - name: the second source with more physical columns
    given: {tiles: {U#1: U8 shape=128x2 | 77 | 130}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: U32 shape=16x4 | 0x4d83812d 0x4d82970b 0x4d82c21a}}
  - name: the second source with more physical rows
    given: {tiles: {U#1: U8 shape=256x1 | 77 | 130}}
  - name: sources with padding
    given: {tiles: {T#1: U32 pad=1 | 0x4d83812d 0x4d82970b 0x4d82c21a, U#1: U8 pad=1 | 77 | 130}}
