id: PTO-AVS-FSU-UCVTF-SNAP-001
summary: UCVTF may overwrite what it reads
instruction: UCVTF
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x12fd1}
    run: ucvtf.uw2fs s0, ->s0
    expect: {s0: 0x4797e880}
  - name: pushing the t that it reads
    given: {t: [0x12fd1, 25, 26, 27], u: [28, 29, 30, 31]}
    run: ucvtf.uw2fs t#1, ->t
    expect: {t: [0x4797e880, 0x12fd1, 25, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x12fd1]}
    run: ucvtf.uw2fs u#4, ->u
    expect: {u: [0x4797e880, 28, 29, 30]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {t: [0x80000005]}
    run: ucvtf.uw2fs t#1, ->t; ucvtf.uw2fs t#1, ->t
    expect: {t: [0x4e9e0000, 0x4f000000, 0x80000005], flags: inexact}
