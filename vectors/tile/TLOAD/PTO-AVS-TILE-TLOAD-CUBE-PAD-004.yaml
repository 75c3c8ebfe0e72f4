id: PTO-AVS-TILE-TLOAD-CUBE-PAD-004
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
given: {a0: 0x411, a1: 6}
cases:
- name: ragged cells of U16, CUBE_M16
  given: {a0: 0x406, a1: 12, memory: {0x404: a5a5a42eb97d0d67 2d0ec24fa5a559e6 89ec10c9172d93a1 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M16, Min; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_M16 pad=0
       | 11940 32185 26381 3629 20418
       | 58969 60553 51472 11543 41363
- name: ragged cells of U16, CUBE_M32
  given: {a0: 0x426, a1: 8, memory: {0x424: a5a5b152ac5dbae9 a5a588b669e62312 a5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2M32, Null; C.B.DIMI 3, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U16 shape=32x4 layout=CUBE_M32 | 21169 23980 59834 | 46728 58985 4643}}
- name: ragged cells of U16, CUBE_N8
  given: {a0: 0x41a, memory: {0x418: a5a51c191217a5a5 bd7b10eea5a5f375 fadca5a554483c2e a5a5d029f29ba5a5 1c191217a5a5bd7b 10eea5a5f375fadc a5a554483c2ea5a5}}
  run: BSTART.TLOAD U16; B.DATR ND2N8, Zero; C.B.DIMI 2, 9; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U16 shape=16x8 layout=CUBE_N8 valid=9x2 repeat pad=0
       | 6428 5906
       | 31677 60944
       | 30195 56570
       | 18516 11836
       | 10704 39922
- name: ragged cells of U8, CUBE_M16
  given: {a1: 10, memory: {0x410: a52a543f461e01ec 2a54a58ef8a4f6a8 5cf98ef8a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M16, Null; C.B.DIMI 9, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect:
    tiles:
      T#1: U8 shape=16x16 layout=CUBE_M16
       | 42 84 63 70 30 1 236 42 84
       | 142 248 164 246 168 92 249 142 248
- name: ragged cells of U8, CUBE_M32
  given: {memory: {0x410: a5f328e4bcdba5ef 05d86271a5}}
  run: BSTART.TLOAD U8; B.DATR ND2M32, Zero; C.B.DIMI 5, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_M32 pad=0 | 243 40 228 188 219 | 239 5 216 98 113}}
- name: ragged cells of U8, CUBE_N8
  given: {a0: 0x417, a1: 3, memory: {0x416: (a59bbda54c5fa57c c9a5046da5ed67)*3 a59bbda54c5fa5}}
  run: BSTART.TLOAD U8; B.DATR ND2N8, Max; C.B.DIMI 2, 17; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U8 shape=32x8 layout=CUBE_N8 valid=17x2 repeat pad=255 | 155 189 | 76 95 | 124 201 | 4 109 | 237 103}}
