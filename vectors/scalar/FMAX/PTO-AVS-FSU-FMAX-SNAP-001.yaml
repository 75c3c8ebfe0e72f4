id: PTO-AVS-FSU-FMAX-SNAP-001
summary: FMAX may overwrite what it reads
instruction: FMAX
origin: avs fill, with the model's results
rule: Every source is read before the result is written
cases:
- name: into source 1
  given: {s0: 0xff800000, s1: 0xc0e00000}
  run: fmax.fs s0, s1, ->s0
  expect: {s0: 0xc0e00000}
- name: into source 2
  given: {s0: 0xff800000, s1: 0xc0e00000}
  run: fmax.fs s0, s1, ->s1
  expect: {}
- name: pushing the t that it reads
  given: {t: [0xff800000, 0xc0e00000, 26, 27], u: [28, 29, 30, 31]}
  run: fmax.fs t#1, t#2, ->t
  expect: {t: [0xc0e00000, 0xff800000, 0xc0e00000, 26]}
- name: pushing the u that it reads
  given: {t: [24, 25, 26, 27], u: [28, 29, 0xc0e00000, 0xff800000]}
  run: fmax.fs u#4, u#3, ->u
  expect: {u: [0xc0e00000, 28, 29, 0xc0e00000]}
