id: PTO-AVS-BLOCK-B-FPATR-PLACE-001
summary: "B.FPATR: before bindings"
instruction: B.FPATR
origin: avs fill, with the model's results
rule: B.FPATR stands in a header, before every binding
expect: {fault: BundleControl}
cases:
- name: outside a bundle
  breaks: header-in-bundle
  run: B.FPATR
- name: in the body
  breaks: header-before-body
  run: BSTART.TMATMUL S8; addi zero, 1, ->a0; B.FPATR
  expect: {fault: BundleControl, a0: 1}
- name: after B.IOR
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOR; B.FPATR
- name: after B.IOT T#1, mask=1111
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOT T#1, mask=1111; B.FPATR
- name: after B.IOS S1, mask=1111
  breaks: fpatr-before-bindings
  run: BSTART.TMATMUL S8; B.IOS S1, mask=1111; B.FPATR
- name: before B.DATR
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 29 23 | 20 57, M#1: &tile1 U8 shape=16x8 layout=CUBE_N8 | 19 59 51 | 11 16 27}}
  run: BSTART.TMATMUL U8; B.FPATR; B.DATR U8, Zero; C.B.DIMI 2, 3, 2; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: &tile2 U32 shape=16x4 layout=CUBE_M16 | 804 2079 2100 | 1007 2092 2559}}
- name: after the dimensions
  given: {tiles: {U#1: U8 shape=16x8 layout=CUBE_M16 | 29 23 | 20 57, M#1: *tile1}}
  run: BSTART.TMATMUL U8; B.DATR U8, Zero; C.B.DIMI 2, 3, 2; B.FPATR; B.IOT U#1, M#1, mask=1111, <last>, ->N<256B>; BSTOP
  expect: {tiles: {N#1: *tile2}}
