id: PTO-AVS-TILE-MSCATTER-BYTES-001
summary: "MSCATTER: displacements"
instruction: MSCATTER
origin: avs fill, with the model's results
rule: An index counts bytes from the base, which is the first GPR of B.IOR
cases:
- name: the zero register
  given: {a0: 64, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 21783 11613, U#1: U32 | 1032 1026}}
  run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x402: 5d2da5a5a5a51755}}
- name: another register
  given: {s8: 0x400, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5}, tiles: {T#1: U16 | 54315 12566, U#1: U32 | 8 2}}
  run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR s8; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x402: 1631a5a5a5a52bd4}}
- name: a base with every bit set
  given: {a0: -1, memory: {0x3fe: a5a5a5a5a5a5a5a5 a5a5}, tiles: {T#1: U16 | 52428 11409, U#1: U32 | 1025 1029}}
  run: BSTART.MSCATTER U16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x400: cccca5a5912c}}
- name: an odd base and odd indices
  given: {a0: 0x401, memory: {0x400: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5}, tiles: {T#1: U32 | 0x07723890 0x5def37e8, U#1: U32 | 7 3}}
  run: BSTART.MSCATTER U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x404: e837ef5d90387207}}
- name: a wider index tile with wild padding
  given:
    a0: 0x41e
    memory: {0x41c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: U16 | 19212 41408 15339 | 47527 22893 46580
      U#1: U32 shape=2x16 pad=0xffffffff | 14 10 12 | 2 6 0
  run: BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x41e: f4b5a7b9a5a56d59 a5a5c0a1eb3b0c4b}}
- name: a lane in each of 19 lines
  given:
    a0: 0x400
    memory: {0x3fc: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x440: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x484: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4c8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x50c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x550: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x594: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x5d8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x61c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x660: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x6a4: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x6e8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x72c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x770: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x7b4: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x7f8: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x83c: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x880: a5a5a5a5a5a5a5a5 a5a5a5a5, 0x8c4: a5a5a5a5a5a5a5a5 a5a5a5a5}
    tiles:
      T#1: U32 valid=1x19 repeat | 0x3062eeb5 0x5cfd573f 0xc205ac8f 0x463225ab 0x1fda7282 0x678e16ee 0x4569a93a
      U#1: U32 | 1020 680 340 544 408 952 1088 1156 1224 884 68 0 748 612 272 136 204 816 476
  run: BSTART.MSCATTER U32; C.B.DIMI 19, 1, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x400: 8272da1f, 0x444: ab253246, 0x488: 3f57fd5c, 0x4cc: 8fac05c2, 0x510: b5ee6230, 0x554: 8fac05c2, 0x598: 8272da1f, 0x5dc: 8272da1f, 0x620: ab253246, 0x664: 3aa96945, 0x6a8: 3f57fd5c, 0x6ec: ee168e67, 0x730: ab253246, 0x774: 8fac05c2, 0x7b8: ee168e67, 0x7fc: b5ee6230, 0x840: 3aa96945, 0x884: b5ee6230, 0x8c8: 3f57fd5c}}
- name: lanes in three pages
  given:
    a0: 0x400
    memory_size: 16384
    memory: {0x3fe: a5a5a5a5a5a5, 0xffc: a5a5a5a5a5a5a5a5, 0x2400: a5a5a5a5a5a5}
    tiles:
      T#1: U16 | 50696 49707 20728 48856
      U#1: U32 | 8194 0 3070 3072
  run: BSTART.MSCATTER U16; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x400: 2bc2, 0xffe: f850d8be, 0x2402: 08c6}}
- name: a lane at each power of two
  given:
    a0: 0x400
    memory_size: 65536
    memory: {0x400: a5a5a5a5a5a500a5 a5a50000000000a5 a5a5, 0x41f: a5a5a5, 0x43f: a5a5a5, 0x47f: a5a5a5, 0x4ff: a5a5a5, 0x5ff: a5a5a5, 0x7ff: a5a5a5, 0xbff: a5a5a5, 0x13ff: a5a5a5, 0x23ff: a5a5a5, 0x43ff: a5a5a5, 0x83ff: a5a5a5}
    tiles:
      T#1: U8 valid=1x16 repeat | 17 76 183 44 173 10 5
      U#1: U32 | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768
  run: BSTART.MSCATTER U8; C.B.DIMI 16, 1, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x401: 114ca5b7a500a52c a50000000000a5ad, 0x420: 0a, 0x440: 05, 0x480: 11, 0x500: 4c, 0x600: b7, 0x800: 2c, 0xc00: ad, 0x1400: 0a, 0x2400: 05, 0x4400: 11, 0x8400: 4c}}
- name: lanes over 64 KiB apart
  given:
    a0: 0x400
    memory_size: 262144
    memory: {0x400: (a5)*24, 0x10400: (a5)*24, 0x20400: (a5)*24}
    tiles:
      T#1: U64 | 0x457f01dac96f5657 0x2e46267342c8bf9a 0x662f9c817ae51e21
      U#1: S32 | 65544 8 131080
  run: BSTART.MSCATTER U64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x408: 9abfc8427326462e, 0x10408: 57566fc9da017f45, 0x20408: 211ee57a819c2f66}}
