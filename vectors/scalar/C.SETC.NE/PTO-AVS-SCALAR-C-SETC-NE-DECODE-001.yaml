id: PTO-AVS-SCALAR-C-SETC-NE-DECODE-001
summary: "C.SETC.NE: encoding"
instruction: C.SETC.NE
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
expect: {}
cases:
- name: the fields of c.setc.ne s3, s5
  given: {s3: 0x75a31052fec032d1, s5: 0x75a31052fec032d1}
  run: BSTART COND, 64; c.setc.ne s3, s5; BSTOP
- name: the fields of c.setc.ne t#1, a7
  given: {tpc: 0xfc, a7: 0xc1e819f1670c79d4, x3: 0xc1e819f1670c79d3}
  run: BSTART COND, 64; addi x3, 1, ->t; c.setc.ne t#1, a7; BSTOP
  expect: {t: [0xc1e819f1670c79d4]}
- name: the fields of c.setc.ne a1, a3
  given: {a1: 0xf8e501e85d682ff6, a3: 0xf8e501e85d682ff6}
  run: BSTART COND, 64; c.setc.ne a1, a3; BSTOP
- name: the fields of c.setc.ne a3, ra
  given: {a3: 0x2435d797e281113c, ra: 0x2435d797e281113c}
  run: BSTART COND, 64; c.setc.ne a3, ra; BSTOP
- name: the fields of c.setc.ne s5, x2
  given: {s5: 0xc5382b99d94fdf77, x2: 0xc5382b99d94fdf77}
  run: BSTART COND, 64; c.setc.ne s5, x2; BSTOP
