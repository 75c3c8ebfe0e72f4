id: AVS-PROGRAM-CONVOLUTION-001
summary: "PROGRAM: convolution"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: A 3 by 3 convolution of a 6 by 10 image, a tap at a time
tile_naming: relative
cases:
- name: S32
  given: {a0: 0x400, a1: 0x600, a2: 0x800, a3: 3, s0: 40, s1: 32, memory: {0x400: f7ffffff07000000 fcfffffffdffffff 01000000feffffff 04000000fcffffff 0900000003000000 faffffff06000000 f7ffffff01000000 0700000002000000 fcffffff04000000 fbfffffffaffffff 0000000001000000 f7fffffffeffffff 0800000005000000 faffffff06000000 0400000006000000 07000000fcffffff 0100000009000000 ffffffffffffffff fdfffffffaffffff f7ffffff00000000 08000000fcffffff ffffffff07000000 fcffffff06000000 0100000004000000 0000000001000000 0400000006000000 00000000faffffff fffffffffeffffff 07000000f7ffffff 07000000faffffff, 0x600: fefffffff8ffffff 09000000f9ffffff 0700000009000000 0100000000000000 faffffff}}
  run: |
    BSTART.VEC TEXPANDS, S32; C.B.DIMI 8, 4, 8; B.IOR; B.IOT mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 3, ->a4
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART COND, -44
    addi a0, 28, ->a0
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 3, ->a4
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART COND, -44
    addi a0, 28, ->a0
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 3, ->a4
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART.STD FALL
    lwi [a1, 0], ->a5
    BSTART.TLOAD S32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.VEC TMULS, S32; C.B.DIMI 8, 4, 8; B.IOR a5; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
    BSTART.VEC TADD, S32; C.B.DIMI 8, 4, 8; B.IOT M#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -31
    addi a0, 4, ->a0
    addi a1, 4, ->a1
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    C.BSTART COND, -44
    addi a0, 28, ->a0
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    BSTART.TSTORE S32; C.B.DIMI 8, 4, 8; B.IOR a2, s1; B.IOT M#1, mask=1111, <last>; C.BSTOP
  expect:
    tpc: 0x190
    a0: 0x478
    a1: 0x624
    a3: 0
    a5: -6
    memory: {0x800: efffffffa4ffffff 7500000008000000 170000009bffffff 5600000048ffffff 42ffffffb3ffffff c90000005a000000 84ffffff4c000000 660000000c000000 71ffffff7a000000 b000000085ffffff 6dffffff06000000 9bfffffff3ffffff c2ffffffcf000000 c7ffffffdcffffff 1300000019000000 d7ffffff5c}
    tiles:
      T#1: S32 shape=16x8
       | -9 -2 8 5 -6 6 4 6
       | 1 9 -1 -1 -3 -6 -9 0
       | -1 7 -4 6 1 4 0 1
       | 0 -6 -1 -2 7 -9 7 -6
      T#2: S32 shape=16x8
       | 1 -9 -2 8 5 -6 6 4
       | -4 1 9 -1 -1 -3 -6 -9
       | -4 -1 7 -4 6 1 4 0
       | 6 0 -6 -1 -2 7 -9 7
      T#3: &tile1 S32 shape=16x8
       | 0 1 -9 -2 8 5 -6 6
       | 7 -4 1 9 -1 -1 -3 -6
       | 8 -4 -1 7 -4 6 1 4
       | 4 6 0 -6 -1 -2 7 -9
      T#4: S32 shape=16x8
       | -9 1 7 2 -4 4 -5 -6
       | -9 -2 8 5 -6 6 4 6
       | 1 9 -1 -1 -3 -6 -9 0
       | -1 7 -4 6 1 4 0 1
      T#5: S32 shape=16x8
       | 6 -9 1 7 2 -4 4 -5
       | 1 -9 -2 8 5 -6 6 4
       | -4 1 9 -1 -1 -3 -6 -9
       | -4 -1 7 -4 6 1 4 0
      T#6: S32 shape=16x8
       | -6 6 -9 1 7 2 -4 4
       | 0 1 -9 -2 8 5 -6 6
       | 7 -4 1 9 -1 -1 -3 -6
       | 8 -4 -1 7 -4 6 1 4
      T#7: S32 shape=16x8
       | -4 -3 1 -2 4 -4 9 3
       | -9 1 7 2 -4 4 -5 -6
       | -9 -2 8 5 -6 6 4 6
       | 1 9 -1 -1 -3 -6 -9 0
      T#8: S32 shape=16x8
       | 7 -4 -3 1 -2 4 -4 9
       | 6 -9 1 7 2 -4 4 -5
       | 1 -9 -2 8 5 -6 6 4
       | -4 1 9 -1 -1 -3 -6 -9
      T#9: S32 shape=16x8
       | -9 7 -4 -3 1 -2 4 -4
       | -6 6 -9 1 7 2 -4 4
       | 0 1 -9 -2 8 5 -6 6
       | 7 -4 1 9 -1 -1 -3 -6
      U#1: S32 shape=16x8
       | 54 12 -48 -30 36 -36 -24 -36
       | -6 -54 6 6 18 36 54 0
       | 6 -42 24 -36 -6 -24 0 -6
       | 0 36 6 12 -42 54 -42 36
      U#2: S32 shape=16x8 valid=4x8 repeat | 0
      U#3: *tile1
      U#4: S32 shape=16x8
       | -81 9 63 18 -36 36 -45 -54
       | -81 -18 72 45 -54 54 36 54
       | 9 81 -9 -9 -27 -54 -81 0
       | -9 63 -36 54 9 36 0 9
      U#5: S32 shape=16x8
       | 42 -63 7 49 14 -28 28 -35
       | 7 -63 -14 56 35 -42 42 28
       | -28 7 63 -7 -7 -21 -42 -63
       | -28 -7 49 -28 42 7 28 0
      U#6: S32 shape=16x8
       | 42 -42 63 -7 -49 -14 28 -28
       | 0 -7 63 14 -56 -35 42 -42
       | -49 28 -7 -63 7 7 21 42
       | -56 28 7 -49 28 -42 -7 -28
      U#7: S32 shape=16x8
       | -36 -27 9 -18 36 -36 81 27
       | -81 9 63 18 -36 36 -45 -54
       | -81 -18 72 45 -54 54 36 54
       | 9 81 -9 -9 -27 -54 -81 0
      U#8: S32 shape=16x8
       | -56 32 24 -8 16 -32 32 -72
       | -48 72 -8 -56 -16 32 -32 40
       | -8 72 16 -64 -40 48 -48 -32
       | 32 -8 -72 8 8 24 48 72
      U#9: &tile2 S32 shape=16x8
       | 18 -14 8 6 -2 4 -8 8
       | 12 -12 18 -2 -14 -4 8 -8
       | 0 -2 18 4 -16 -10 12 -12
       | -14 8 -2 -18 2 2 6 12
      M#1: S32 shape=16x8
       | -17 -92 117 8 23 -101 86 -184
       | -190 -77 201 90 -124 76 102 12
       | -143 122 176 -123 -147 6 -101 -13
       | -62 207 -57 -36 19 25 -41 92
      M#2: &tile3 S32 shape=16x8
       | -71 -104 165 38 -13 -65 110 -148
       | -184 -23 195 84 -142 40 48 12
       | -149 164 152 -87 -141 30 -101 -7
       | -62 171 -63 -48 61 -29 1 56
      M#3: *tile3
      M#4: S32 shape=16x8
       | -71 -105 174 40 -21 -70 116 -154
       | -191 -19 194 75 -141 41 51 18
       | -157 168 153 -94 -137 24 -102 -11
       | -66 165 -63 -42 62 -27 -6 65
      M#5: S32 shape=16x8
       | 10 -114 111 22 15 -106 161 -100
       | -110 -1 122 30 -87 -13 15 -36
       | -166 87 162 -85 -110 78 -21 -11
       | -57 102 -27 -96 53 -63 -6 56
      M#6: S32 shape=16x8
       | -32 -51 104 -27 1 -78 133 -65
       | -117 62 136 -26 -122 29 -27 -64
       | -138 80 99 -78 -103 99 21 52
       | -29 109 -76 -68 11 -70 -34 56
      M#7: S32 shape=16x8
       | -74 -9 41 -20 50 -64 105 -37
       | -117 69 73 -40 -66 64 -69 -22
       | -89 52 106 -15 -110 92 0 10
       | 27 81 -83 -19 -17 -28 -27 84
      M#8: S32 shape=16x8
       | -38 18 32 -2 14 -28 24 -64
       | -36 60 10 -58 -30 28 -24 32
       | -8 70 34 -60 -56 38 -36 -44
       | 18 0 -74 -10 10 26 54 84
      M#9: *tile2
      M#10: S32 shape=16x8 valid=4x8 repeat | 0
