id: PTO-AVS-BLOCK-TMATMUL-SHARED-TRANSPOSE-011
summary: "B.FPATR: transposes"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: TransA and TransB each read their own Shared input by columns, and leave its scales as they are
cases:
- name: neither of oblong inputs
  given: {tiles: {S1: U8 | 34 47 45 41 | 7 53 58 39, S2: U8 | 10 | 42 | 22 | 29}}
  run: BSTART.TMATMUL U8; B.FPATR; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 4493 | 4703}}
- name: A of oblong inputs
  given: {tiles: {S1: U8 | 14 41 | 12 15 | 21 34 | 42 52, S2: U8 | 23 | 5 | 2 | 58}}
  run: BSTART.TMATMUL U8; B.FPATR TransA; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 2860 | 4102}}
- name: B of oblong inputs
  given: {tiles: {S1: U8 | 40 21 31 16 | 14 8 33 19, S2: U8 | 28 49 22 54}}
  run: BSTART.TMATMUL U8; B.FPATR TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 3695 | 2536}}
- name: AB of oblong inputs
  given: {tiles: {S1: U8 | 36 38 | 10 4 | 25 20 | 24 12, S2: U8 | 39 5 30 26}}
  run: BSTART.TMATMUL U8; B.FPATR TransA, TransB; C.B.DIMI 2, 1, 4; B.IOS S1, mask=1111; B.IOS S2, mask=1111; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 shape=16x2 layout=CUBE_M16 | 2828 | 2414}}
