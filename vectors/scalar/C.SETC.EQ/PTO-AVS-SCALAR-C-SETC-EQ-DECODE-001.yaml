id: PTO-AVS-SCALAR-C-SETC-EQ-DECODE-001
summary: "C.SETC.EQ: encoding"
instruction: C.SETC.EQ
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
expect: {tpc: 0x180}
cases:
- name: the fields of c.setc.eq s6, s1
  given: {s1: 0x6f03fb86c57dfccb, s6: 0x6f03fb86c57dfccb}
  run: BSTART COND, 64; c.setc.eq s6, s1; BSTOP
- name: the fields of c.setc.eq s3, a6
  given: {a6: 0x6835a70029ccd78b, s3: 0x6835a70029ccd78b}
  run: BSTART COND, 64; c.setc.eq s3, a6; BSTOP
- name: the fields of c.setc.eq x0, s7
  given: {s7: 0x9c66695565286e38, x0: 0x9c66695565286e38}
  run: BSTART COND, 64; c.setc.eq x0, s7; BSTOP
- name: the fields of c.setc.eq a0, x1
  given: {a0: 0x3d0c5e6daac81233, x1: 0x3d0c5e6daac81233}
  run: BSTART COND, 64; c.setc.eq a0, x1; BSTOP
- name: the fields of c.setc.eq a7, a1
  given: {a1: 0xa704ef3a1a1518f7, a7: 0xa704ef3a1a1518f7}
  run: BSTART COND, 64; c.setc.eq a7, a1; BSTOP
