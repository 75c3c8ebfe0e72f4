id: PTO-AVS-BLOCK-B-DATR-OMITTED-PAD-001
summary: "B.DATR: omitted padding"
instruction: B.DATR
origin: avs fill, with the model's results
rule: Without B.DATR the padding is undefined, whatever an earlier bundle said; with code 0 it is zero
given: {a0: 0x6e41773af019ffec}
expect: {tiles: {T#1: S16 | -20 -20 -20 | -20 -20 -20}}
cases:
- name: no B.DATR
  run: BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: Zero
  run: BSTART.VEC TEXPANDS, S16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  expect: {tiles: {T#1: S16 pad=0 | -20 -20 -20 | -20 -20 -20}}
- name: Null
  run: BSTART.VEC TEXPANDS, S16; B.DATR Null; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
- name: after another bundle
  run: BSTART.STD FALL; B.DATR Max; BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
