id: PTO-AVS-SCALAR-C-SDI-DECODE-001
summary: "C.SDI: encoding"
instruction: C.SDI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.sdi t#1, [t#3, 2]
  given: {t: [0x7001b461e4db3ad6, 25, 0x5b0], memory: {0x5c0: a15c649887de7c34}}
  run: c.sdi t#1, [t#3, 2]
  expect: {memory: {0x5c0: d63adbe461b40170}}
- name: the fields of c.sdi t#1, [s1, -8]
  given: {s1: 0x7c8, t: [0x7f69a7a9f647d3fc], memory: {0x788: d542b8278831263b}}
  run: c.sdi t#1, [s1, -8]
  expect: {memory: {0x788: fcd347f6a9a7697f}}
- name: the fields of c.sdi t#1, [a1, 9]
  given: {a1: 0x8b0, t: [0xe05cafc661bb9f16], memory: {0x8f8: 79b97eaf8de5d1c9}}
  run: c.sdi t#1, [a1, 9]
  expect: {memory: {0x8f8: 169fbb61c6af5ce0}}
- name: the fields of c.sdi t#1, [x0, 5]
  given: {x0: 0x6b8, t: [0x345c351ec80f76bd], memory: {0x6e0: dbdf509346745417}}
  run: c.sdi t#1, [x0, 5]
  expect: {memory: {0x6e0: bd760fc81e355c34}}
- name: the fields of c.sdi t#1, [sp, -10]
  given: {sp: 0x8c0, t: [0x4acc8705dfc88e60], memory: {0x870: cdb5200cb1996c7a}}
  run: c.sdi t#1, [sp, -10]
  expect: {memory: {0x870: 608ec8df0587cc4a}}
