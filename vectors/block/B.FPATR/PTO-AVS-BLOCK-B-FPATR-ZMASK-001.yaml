id: PTO-AVS-BLOCK-B-FPATR-ZMASK-001
summary: "B.FPATR: after zero masks"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: A binding for no PE binds nothing, so B.FPATR may follow it
given: {tiles: {U#1: S32 shape=16x2 layout=CUBE_M16 | -3 4, M#1: S8 shape=16x8 layout=CUBE_M16 | 1, N#1: S8 shape=16x8 layout=CUBE_N8 | 0 0}}
expect: {tiles: {T#1: S32 shape=16x2 layout=CUBE_M16 | 0 4}}
cases:
- name: after B.IOT T#1, mask=0000
  run: BSTART.TMATMUL.ACC S8; B.IOT T#1, mask=0000; B.FPATR ReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: after B.IOT mask=0000, last, ->T<128B>
  run: |
    BSTART.TMATMUL.ACC S8; B.IOT mask=0000, <last>, ->T<128B>; B.FPATR ReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
- name: after B.IOS S1, mask=0000
  run: BSTART.TMATMUL.ACC S8; B.IOS S1, mask=0000; B.FPATR ReLU; C.B.DIMI 1, 2, 1; B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>; BSTOP
