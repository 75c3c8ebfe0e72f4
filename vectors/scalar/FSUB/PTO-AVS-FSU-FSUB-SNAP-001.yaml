id: PTO-AVS-FSU-FSUB-SNAP-001
summary: FSUB may overwrite what it reads
instruction: FSUB
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x40400000, s1: 0xbfc00000}
    run: fsub.fs s0, s1, ->s0
    expect: {s0: 0x40900000}
  - name: into source 2
    given: {s0: 0x40400000, s1: 0xbfc00000}
    run: fsub.fs s0, s1, ->s1
    expect: {s1: 0x40900000}
  - name: pushing the t that it reads
    given: {t: [0x40400000, 0xbfc00000, 26, 27], u: [28, 29, 30, 31]}
    run: fsub.fs t#1, t#2, ->t
    expect: {t: [0x40900000, 0x40400000, 0xbfc00000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xbfc00000, 0x40400000]}
    run: fsub.fs u#4, u#3, ->u
    expect: {u: [0x40900000, 28, 29, 0xbfc00000]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0x40e00000, t: [0xc0200000]}
    run: fsub.fs t#1, s1, ->t; fsub.fs t#1, s1, ->t
    expect: {t: [0xc1840000, 0xc1180000, 0xc0200000]}
