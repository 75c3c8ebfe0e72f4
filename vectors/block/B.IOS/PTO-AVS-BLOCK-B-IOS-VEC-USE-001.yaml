id: PTO-AVS-BLOCK-B-IOS-VEC-USE-001
summary: "B.IOS: vector use"
instruction: B.IOS
origin: avs fill, with the model's results
rule: A VEC operation rejects a Shared binding, and does not ignore it
given: {tiles: {T#1: S16 | 22 -50 18 | -7 -15 10, U#1: S16 | 20 46 -35 | 22 -59 41, S1: S16 published=false | 20 46 -35 | 22 -59 41}}
expect: {fault: TileLegality}
cases:
- name: one for no PE
  run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOS S1, mask=0000; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 2 -32 -49 | -17 52 35}}
- name: a surplus source
  breaks: no-shared-binding
  run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOS S1, mask=1111; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a surplus destination
  breaks: no-shared-binding
  given: {tiles: {S1: none}}
  run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOS mask=1111, ->S2<128B>; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: a source in place of a local one
  breaks: no-shared-binding
  run: BSTART.VEC TXOR, S16; C.B.DIMI 3, 2, 4; B.IOS S1, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
