id: PTO-AVS-TILE-MSCATTER-MASK-LANES-001
summary: "MSCATTER_MASK: displacements, predicates"
instruction: MSCATTER_MASK
origin: avs fill, with the model's results
given: {tiles: {M#1: PRED shape=1x2 | 1 1}}
run: BSTART.MSCATTER.MASK U8; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
cases:
- rule: An index counts bytes from the base, which is the first GPR of B.IOR
  cases:
  - name: the zero register
    given: {a0: 64, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 1925 34797, U#1: U32 | 1032 1026}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: ed87a5a5a5a58507}}
  - name: another register
    given: {s8: 0x400, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 15541 24318, U#1: U32 | 8 2}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR s8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: fe5ea5a5a5a5b53c}}
  - name: a base with every bit set
    given: {a0: -1, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 6975 2874, U#1: U32 | 1025 1029}}
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x400: 3f1ba5a53a0b}}
  - name: an odd base and odd indices
    given: {a0: 0x401, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0x57470bee 0x615f965b, U#1: U32 | 7 3}}
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x404: 5b965f61ee0b4757}}
  - name: a wider index tile with wild padding
    given:
      a0: 0x426
      memory: {0x424: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
      tiles:
        T#1: U16 | 22471 4810 29165 | 41956 1032 42699
        U#1: U32 shape=2x16 pad=0xffffffff | 4 8 12 | 2 10 0
        M#1: PRED shape=2x4 | 1 0 1 | 0 1 1
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: cba6a5a5c757a5a5 a5a50804ed71}}
  - name: a lane in each of 19 lines
    given:
      a0: 0x400
      memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x440: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x484: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4c8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x50c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x550: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x594: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x5d8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x61c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x660: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x6a4: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x6e8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x72c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x770: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x7b4: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x7f8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x83c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x880: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x8c4: a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        T#1: U32 valid=1x19 repeat | 0x6c5e7592 0x962bddf1 0x74f8e434 0x08288bb9 0xd8571de9 0xe794ff92 0x435585a6
        U#1: U32 | 340 816 476 952 68 0 408 204 1088 612 544 1156 680 748 136 1224 1020 884 272
        M#1: PRED shape=1x32 valid=1x19 repeat | 1
    run: BSTART.MSCATTER.MASK U32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x400: 92ff94e7, 0x444: e91d57d8, 0x488: 92755e6c, 0x4cc: 92755e6c, 0x510: e91d57d8, 0x554: 92755e6c, 0x598: a6855543, 0x5dc: 34e4f874, 0x620: b98b2808, 0x664: 34e4f874, 0x6a8: 92ff94e7, 0x6ec: a6855543, 0x730: f1dd2b96, 0x774: b98b2808, 0x7b8: b98b2808, 0x7fc: 34e4f874, 0x840: f1dd2b96, 0x884: e91d57d8, 0x8c8: f1dd2b96}}
  - name: lanes in three pages
    given:
      a0: 0x400
      memory_size: 16384
      memory: {0x3fe: a5a5a5a5a5a5, 0xffc: a5a5a5a5a5a5a5a5, 0x2400: a5a5a5a5a5a5}
      tiles:
        T#1: U16 | 55805 19788 25708 34963
        U#1: U32 | 8194 0 3070 3072
        M#1: PRED shape=1x4 | 1*4
    run: BSTART.MSCATTER.MASK U16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x400: 4c4d, 0xffe: 6c649388, 0x2402: fdd9}}
  - name: a lane at each power of two
    given:
      a0: 0x400
      memory_size: 65536
      memory: {0x400: a5a5a5a5a5a500a5 a5a50000000000a5 a5a5, 0x41f: a5a5a5, 0x43f: a5a5a5, 0x47f: a5a5a5, 0x4ff: a5a5a5, 0x5ff: a5a5a5, 0x7ff: a5a5a5, 0xbff: a5a5a5, 0x13ff: a5a5a5, 0x23ff: a5a5a5, 0x43ff: a5a5a5, 0x83ff: a5a5a5}
      tiles:
        T#1: U8 valid=1x16 repeat | 8 30 158 191 203 152 161
        U#1: U32 | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768
        M#1: PRED shape=1x16 valid=1x16 repeat | 1
    run: BSTART.MSCATTER.MASK U8; C.B.DIMI 16, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x401: 081ea59ea500a5bf a50000000000a5cb, 0x420: 98, 0x440: a1, 0x480: 08, 0x500: 1e, 0x600: 9e, 0x800: bf, 0xc00: cb, 0x1400: 98, 0x2400: a1, 0x4400: 08, 0x8400: 1e}}
  - name: lanes over 64 KiB apart
    given:
      a0: 0x400
      memory_size: 262144
      memory: {0x400: (a5)*24, 0x10400: (a5)*24, 0x20400: (a5)*24}
      tiles:
        T#1: U64 | 0x5e84aca78cef004e 0xd76acb23dcd30170 0x10e6f73478a924ff
        U#1: S32 | 65544 8 131080
        M#1: PRED shape=1x4 | 1 1 1
    run: BSTART.MSCATTER.MASK U64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect: {memory: {0x408: 7001d3dc23cb6ad7, 0x10408: 4e00ef8ca7ac845e, 0x20408: ff24a97834f7e610}}
- rule: A lane accesses memory only if its bit of a packed predicate is set
  given: {a0: 0x405}
  cases:
  - name: none active
    given:
      memory: {0x404: (a5)*31}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 117 251 4 8 39 108 86
         | 239 68 77 194 249 66 56
         | 176 127 163 186 107 197 194
        U#1: U32
         | 27 21 3 13 0 22 25 11 6
         | 14 12 7 20 2 23 28 16 10
         | 8 26 24 5 1 4 17 15 9
        M#1: PRED shape=3x16 valid=3x9 repeat | 0
    expect: {}
  - name: all active
    given:
      a0: 0x40d
      memory: {0x40c: (a5)*31}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 106 20 134 155 117 176 236
         | 74 119 18 60 230 209 181
         | 102 33 206 122 170 236 223
        U#1: U32
         | 25 5 10 12 20 23 28 7 0
         | 22 21 11 6 24 4 27 14 18
         | 2 15 17 26 3 19 13 16 8
        M#1: PRED shape=3x16 valid=3x9 repeat | 1
    expect: {memory: {0x40d: 14a566aad1143c6a 21a586129bdf4a21 66ce77ec75774ab0 e66a7ab5ec}}
  - name: lane 0 active
    given:
      memory: {0x404: (a5)*30}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 243 1 172 22 250 74 240
         | 116 139 168 194 36 79 44
         | 254 206 60 141 81 18 46
        U#1: U32
         | 26 10 8 14 21 9 12 27 1
         | 18 3 11 15 6 20 2 4 7
         | 17 16 22 24 13 5 25 0 19
        M#1: PRED shape=3x16 | 1 0*8 | 0*9 | 0*9
    expect: {memory: {0x41f: f3}}
  - name: lane 7 active
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*31}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 233 105 237 131 74 42 65
         | 167 218 188 148 14 176 185
         | 241 158 140 159 26 106 79
        U#1: U32
         | 18 3 7 8 12 13 25 27 20
         | 15 26 2 6 10 22 0 24 17
         | 11 4 19 28 21 14 9 1 23
        M#1: PRED shape=3x16 valid=3x9 cycle | 0*7 1 0*12
    expect: {memory: {0x42a: e9}}
  - name: lane 8 active
    given:
      a0: 0x401
      memory: {0x400: (a5)*31}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 219 155 17 203 163 177 85
         | 116 14 66 194 209 105 31
         | 152 140 158 84 45 193 214
        U#1: U32
         | 20 18 2 1 25 17 8 4 28
         | 6 13 23 3 7 27 9 0 12
         | 14 16 22 15 19 11 5 10 26
        M#1: PRED shape=3x16 valid=3x9 cycle | 0*8 1 0*10
    expect: {memory: {0x41d: 9b}}
  - name: lane 9 active
    given:
      a0: 0x40f
      memory: {0x40e: (a5)*31}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 179 229 67 141 1 180 112
         | 187 208 152 241 59 123 167
         | 51 84 222 26 58 231 88
        U#1: U32
         | 16 19 4 7 10 28 5 24 14
         | 1 27 15 3 2 8 18 13 0
         | 26 6 12 21 20 9 11 23 25
        M#1: PRED shape=3x16 valid=3x9 repeat | 0*9 | 1 0*8
    expect: {memory: {0x410: bb}}
  - name: lane 26 active
    given:
      a0: 0x419
      memory: {0x419: (a5)*30}
      tiles:
        T#1: U8 valid=3x9 repeat
         | 97 52 67 5 238 107 68
         | 90 199 30 23 172 241 212
         | 196 91 56 174 157 225 69
        U#1: U32
         | 8 14 9 26 16 10 7 6 27
         | 1 18 12 17 11 28 15 20 19
         | 13 21 24 23 3 25 5 2 4
        M#1: PRED shape=3x16 | 0*9 | 0*9 | 0*8 1
    expect: {memory: {0x41d: 5b}}
