id: PTO-AVS-TILE-CUBE-CELL-M16-B4-002
summary: "TLOAD: cells"
instruction: TLOAD
origin: avs fill, with the model's results
rule: A CUBE tile has the cells of 128 bytes that cover its valid region, whatever its size
cases:
- name: ragged cells of U4X2, CUBE_M16
  given: {a0: 0x415, a1: 10, memory: {0x414: a546df7a69f4ad97 46afa51c4526ce51 64e21ca5a5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 17, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<256B>; BSTOP
  expect: {tiles: {T#1: U4X2 shape=16x32 layout=CUBE_M16 valid=2x17 repeat pad=0 | 6 4 15 13 10 7 9 | 12 1 5 4 6 2 14}}
- name: whole cells of U4X2, CUBE_M16
  given: {a0: 0x41f, a1: 25, memory: {0x41e: (a56e7cfbedc6b7df 6e7cfbedc6b7df6e 7cfbedc6b7df6e7c fba558914e8215e9 2458914e8215e924 58914e8215e92458 914ea5cb5fa7b1fc 751acb5fa7b1fc75 1acb5fa7b1fc751a cb5fa7a54932eb97 24b37e4932eb9724 b37e4932eb9724b3 7e4932eba5d5a93c 589dca83d5a93c58 9dca83d5a93c589d ca83d5a93c)*3 a56e7cfbedc6b7df 6e7cfbedc6b7df6e 7cfbedc6b7df6e7c fba5}}
  run: BSTART.TLOAD U4X2; B.DATR ND2M16, Zero; C.B.DIMI 48, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<512B>; BSTOP
  expect:
    tiles:
      T#1: U4X2 shape=16x48 layout=CUBE_M16 valid=16x48 repeat
       | 14 6 12 7 11 15 13
       | 8 5 1 9 14 4 2
       | 11 12 15 5 7 10 1
       | 9 4 2 3 11 14 7
       | 5 13 9 10 12 3 8
