id: PTO-AVS-TILE-CUBE-CELL-WIDTH-001
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a0: 0x411, a1: 12}
cases:
- name: ragged cells of U32, CUBE_M16
  given: {a0: 0x46c, a1: 16, memory: {0x468: a5a5a5a5c5619289 225b249733b45263 a5a5a5a5e44dc624 b408b21f5ef6b801 a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M16, Max; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=16x4 layout=CUBE_M16 pad=0xffffffff
       | 0x899261c5 0x97245b22 0x6352b433
       | 0x24c64de4 0x1fb208b4 0x01b8f65e
- name: ragged cells of U32, CUBE_M32
  given: {a0: 0x454, memory: {0x450: a5a5a5a5b65193fc 2cd95c0da5a5a5a5 ada706ca318f7d9e a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2M32, Min; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U32 shape=32x2 layout=CUBE_M32 pad=0 | 0xfc9351b6 0x0d5cd92c | 0xca06a7ad 0x9e7d8f31}}
- name: ragged cells of U32, CUBE_N8
  given: {a0: 0x47c, memory: {0x478: a5a5a5a5a68bfd31 a64e2d03a5a5a5a5 5cfe4769cb33e6eb a5a5a5a524d8ce3f eddf4d7fa5a5a5a5 fda08f5dae5d139f a5a5a5a5fc2ac540 5fd84955a5a5a5a5}}
  run: BSTART.TLOAD U32; B.DATR ND2N8, Null; C.B.DIMI 2, 5; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U32 shape=8x8 layout=CUBE_N8
       | 0x31fd8ba6 0x032d4ea6
       | 0x6947fe5c 0xebe633cb
       | 0x3fced824 0x7f4ddfed
       | 0x5d8fa0fd 0x9f135dae
       | 0x40c52afc 0x5549d85f
- name: ragged cells of U16, CUBE_M16
  given: {a0: 0x43e, memory: {0x43c: a5a53427fd87bc40 999af046a5a56f5b 1c1ed370924b7486 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 10036 34813 16572 39577 18160
       | 23407 7708 28883 19346 34420
- name: ragged cells of U16, CUBE_M32
  given: {a0: 0x42e, a1: 8, memory: {0x42c: a5a5112f9ac94a9a a5a57eaca6a01253 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 12049 51610 39498 | 44158 41126 21266}}
- name: ragged cells of U16, CUBE_N8
  given: {a0: 0x436, a1: 6, memory: {0x434: a5a5541db9dba5a5 f8c4ef0ea5a56982 41e6a5a5af66fe22 a5a5c29ffe54a5a5 541db9dba5a5f8c4 ef0ea5a5698241e6 a5a5af66fe22a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 7508 56249
       | 50424 3823
       | 33385 58945
       | 26287 8958
       | 40898 21758
- name: ragged cells of U8, CUBE_M16
  given: {a1: 10, memory: {0x410: a504fe17ae9d2cb5 04fea50ae6622e55 bfcf0ae6a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16
       | 4 254 23 174 157 44 181 4 254
       | 10 230 98 46 85 191 207 10 230
- name: ragged cells of U8, CUBE_M32
  given: {a0: 0x419, a1: 6, memory: {0x418: a5f589061652a548 ba435466a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 245 137 6 22 82 | 72 186 67 84 102}}
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x40b, a1: 3, memory: {0x40a: (a54c27a5bc21a5c1 cfa5f34ba582d7)*3 a54c27a5bc21a5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=255 | 76 39 | 188 33 | 193 207 | 243 75 | 130 215}}
- name: ragged cells of U4X2, CUBE_M16
  given: {a0: 0x40d, a1: 10, memory: {0x40c: a5ac8b19cdba98d1 acaba5e3cfb239fe 2c9be3afa5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 12 10 11 8 9 1 13 | 3 14 15 12 2 11 9}}
- name: ragged cells of U4X2, CUBE_M32
  given: {a1: 6, memory: {0x410: a5593b8294a5a5df 9a16fcada5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M32, Max; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=32x16 layout=CUBE_M32 pad=15 | 9 5 11 3 2 8 4 9 5 | 15 13 10 9 6 1 12 15 13}}
- name: ragged cells of U4X2, CUBE_N8
  given: {a0: 0x41f, a1: 2, memory: {0x41e: (a55fa5eaa5b9a561 a523)*6 a55fa5eaa5b9a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2N8, Min; C.B.DIMI 2, 33; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=64x8 layout=CUBE_N8 valid=33x2 repeat pad=0 | 15 5 | 10 14 | 9 11 | 1 6 | 3 2}}
