id: PTO-AVS-FSU-FRECIP-SNAP-001
summary: FRECIP may overwrite what it reads
instruction: FRECIP
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x40400000}
    run: frecip.fs s0, ->s0
    expect: {s0: 0x3eaaaaab, flags: inexact}
  - name: pushing the t that it reads
    given: {t: [0x40400000, 25, 26, 27], u: [28, 29, 30, 31]}
    run: frecip.fs t#1, ->t
    expect: {t: [0x3eaaaaab, 0x40400000, 25, 26], flags: inexact}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x40400000]}
    run: frecip.fs u#4, ->u
    expect: {u: [0x3eaaaaab, 28, 29, 30], flags: inexact}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x7f800000]}
    run: frecip.fs t#1, ->t; frecip.fs t#1, ->t
    expect: {t: [0x7f800000, 0, 0x7f800000], flags: divide-by-zero}
