id: PTO-AVS-TILE-TLOAD-CUBE-M16-B4-005
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
cases:
- name: ragged cells of U4X2, CUBE_M16
  given: {a0: 0x401, a1: 10, memory: {0x400: a5d2efc126fd1e6c d2afa5a423df483a f28da4a3a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 2 13 15 14 1 12 6 | 4 10 3 2 15 13 8}}
- name: whole cells of U4X2, CUBE_M16
  given: {a0: 0x405, a1: 25, memory: {0x404: (a5234ce63ac264ae 234ce63ac264ae23 4ce63ac264ae234c e6a5d59b8f54bdf9 48d59b8f54bdf948 d59b8f54bdf948d5 9b8fa5231edc39e2 c19d231edc39e2c1 9d231edc39e2c19d 231edca5fa4368a2 3f8426fa4368a23f 8426fa4368a23f84 26fa4368a5cb1947 ba9c71a4cb1947ba 9c71a4cb1947ba9c 71a4cb1947)*3 a5234ce63ac264ae 234ce63ac264ae23 4ce63ac264ae234c e6a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 3 2 12 4 6 14 10
       | 5 13 11 9 15 8 4
       | 3 2 14 1 12 13 9
       | 10 15 3 4 8 6 2
       | 11 12 9 1 7 4 10
