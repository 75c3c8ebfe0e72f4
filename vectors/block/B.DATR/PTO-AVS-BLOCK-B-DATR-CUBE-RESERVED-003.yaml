id: PTO-AVS-BLOCK-B-DATR-CUBE-RESERVED-003
summary: "B.DATR: encoding"
instruction: B.DATR
origin: avs fill, with the model's results
rule: A reserved code is illegal
breaks: field-not-reserved
given: {tiles: {T#1: S32 | -14 27 49 | 33 26 48, U#1: S32 | -36 -37 33 | -10 -24 59}}
expect: {fault: IllegalInstruction}
cases:
- name: Layout of 2
  run: BSTART.VEC TCMP, S32; 0xa1f01123
- name: Layout of 5
  run: BSTART.VEC TCMP, S32; 0xa1f012a3
- name: Layout of 7
  run: BSTART.VEC TCMP, S32; 0xa1f013a3
- name: Layout of 10
  run: BSTART.VEC TCMP, S32; 0xa1f01523
- name: Layout of 11
  run: BSTART.VEC TCMP, S32; 0xa1f015a3
- name: Layout of 12
  run: BSTART.VEC TCMP, S32; 0xa1f01623
- name: Layout of 13
  run: BSTART.VEC TCMP, S32; 0xa1f016a3
- name: Layout of 14
  run: BSTART.VEC TCMP, S32; 0xa1f01723
- name: Layout of 15
  run: BSTART.VEC TCMP, S32; 0xa1f017a3
- name: Layout of 16
  run: BSTART.VEC TCMP, S32; 0xa1f01823
- name: Layout of 19
  run: BSTART.VEC TCMP, S32; 0xa1f019a3
- name: Layout of 29
  run: BSTART.VEC TCMP, S32; 0xa1f01ea3
- name: Layout of 31
  run: BSTART.VEC TCMP, S32; 0xa1f01fa3
