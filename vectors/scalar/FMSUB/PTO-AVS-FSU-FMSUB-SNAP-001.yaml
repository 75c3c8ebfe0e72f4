id: PTO-AVS-FSU-FMSUB-SNAP-001
summary: FMSUB may overwrite what it reads
instruction: FMSUB
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0xc0e00000, s1: 0x3fc00000, s2: 0x40e00000}
    run: fmsub.fs s0, s1, s2, ->s0
    expect: {s0: 0xc18c0000}
  - name: into source 2
    given: {s0: 0xc0e00000, s1: 0x3fc00000, s2: 0x40e00000}
    run: fmsub.fs s0, s1, s2, ->s1
    expect: {s1: 0xc18c0000}
  - name: into source 3
    given: {s0: 0xc0e00000, s1: 0x3fc00000, s2: 0x40e00000}
    run: fmsub.fs s0, s1, s2, ->s2
    expect: {s2: 0xc18c0000}
  - name: pushing the t that it reads
    given: {t: [0xc0e00000, 0x3fc00000, 0x40e00000, 27], u: [28, 29, 30, 31]}
    run: fmsub.fs t#1, t#2, t#3, ->t
    expect: {t: [0xc18c0000, 0xc0e00000, 0x3fc00000, 0x40e00000]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 0x40e00000, 0x3fc00000, 0xc0e00000]}
    run: fmsub.fs u#4, u#3, u#2, ->u
    expect: {u: [0xc18c0000, 28, 0x40e00000, 0x3fc00000]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0x3fc00000, s2: 0xc1400000, t: [0xc0e00000]}
    run: fmsub.fs t#1, s1, s2, ->t; fmsub.fs t#1, s1, s2, ->t
    expect: {t: [0x41640000, 0x3fc00000, 0xc0e00000]}
