id: PTO-AVS-TILE-CUBE-PADDING-001
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a1: 6}
cases:
- name: ragged cells of U16, CUBE_M16
  given: {a0: 0x43e, a1: 12, memory: {0x43c: a5a540cdfd548d91 f3393869a5a560eb 280e2ccb7ffee774 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 52544 21757 37261 14835 26936
       | 60256 3624 52012 65151 29927
- name: ragged cells of U16, CUBE_M32
  given: {a0: 0x40e, a1: 8, memory: {0x40c: a5a51025c7acb1e6 a5a5103fc57c145a a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 9488 44231 59057 | 16144 31941 23060}}
- name: ragged cells of U16, CUBE_N8
  given: {a0: 0x432, memory: {0x430: a5a57a28814ca5a5 dc657d57a5a552b8 1796a5a53306b6ff a5a56363ae80a5a5 7a28814ca5a5dc65 7d57a5a552b81796 a5a53306b6ffa5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 10362 19585
       | 26076 22397
       | 47186 38423
       | 1587 65462
       | 25443 32942
- name: ragged cells of U8, CUBE_M16
  given: {a0: 0x40f, a1: 10, memory: {0x40e: a5bbccf6503f11e9 bbcca5855e36ec46 d862855ea5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16
       | 187 204 246 80 63 17 233 187 204
       | 133 94 54 236 70 216 98 133 94
- name: ragged cells of U8, CUBE_M32
  given: {a0: 0x417, memory: {0x416: a5793b4f54c1a518 977ff115a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 121 59 79 84 193 | 24 151 127 241 21}}
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x409, a1: 3, memory: {0x408: (a5ab6aa54caea5e4 04a5c7d0a5f5c3)*3 a5ab6aa54caea5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=255 | 171 106 | 76 174 | 228 4 | 199 208 | 245 195}}
