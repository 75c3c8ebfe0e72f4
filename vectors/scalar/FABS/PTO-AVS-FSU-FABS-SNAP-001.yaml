id: PTO-AVS-FSU-FABS-SNAP-001
summary: FABS may overwrite what it reads
instruction: FABS
origin: avs fill, with the model's results
rule: Every source is read before the result is written
cases:
- name: into source 1
  given: {s0: 0xc0e00000}
  run: fabs.fs s0, ->s0
  expect: {s0: 0x40e00000}
- name: pushing the t that it reads
  given: {t: [0xc0e00000, 25, 26, 27], u: [28, 29, 30, 31]}
  run: fabs.fs t#1, ->t
  expect: {t: [0x40e00000, 0xc0e00000, 25, 26]}
- name: pushing the u that it reads
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xc0e00000]}
  run: fabs.fs u#4, ->u
  expect: {u: [0x40e00000, 28, 29, 30]}
