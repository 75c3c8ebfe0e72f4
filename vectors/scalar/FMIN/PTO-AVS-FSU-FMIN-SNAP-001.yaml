id: PTO-AVS-FSU-FMIN-SNAP-001
summary: FMIN may overwrite what it reads
instruction: FMIN
origin: avs fill, with the model's results
rule: Every source is read before the result is written
cases:
- name: into source 1
  given: {s0: 0x40400000, s1: 0x3fc00000}
  run: fmin.fs s0, s1, ->s0
  expect: {s0: 0x3fc00000}
- name: into source 2
  given: {s0: 0x40400000, s1: 0x3fc00000}
  run: fmin.fs s0, s1, ->s1
  expect: {}
- name: pushing the t that it reads
  given: {t: [0x40400000, 0x3fc00000, 26, 27], u: [28, 29, 30, 31]}
  run: fmin.fs t#1, t#2, ->t
  expect: {t: [0x3fc00000, 0x40400000, 0x3fc00000, 26]}
- name: pushing the u that it reads
  given: {t: [24, 25, 26, 27], u: [28, 29, 0x3fc00000, 0x40400000]}
  run: fmin.fs u#4, u#3, ->u
  expect: {u: [0x3fc00000, 28, 29, 0x3fc00000]}
