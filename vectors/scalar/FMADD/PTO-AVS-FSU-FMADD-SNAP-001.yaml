id: PTO-AVS-FSU-FMADD-SNAP-001
summary: FMADD may overwrite what it reads
instruction: FMADD
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  tags: [numeric-profile]
  cases:
  - name: into source 1
    given: {s0: 0x3fc00000, s1: 0x3fc00000, s2: 0xc0200000}
    run: fmadd.fs s0, s1, s2, ->s0
    expect: {s0: 0xbe800000}
  - name: into source 2
    given: {s0: 0x3fc00000, s1: 0x3fc00000, s2: 0xc0200000}
    run: fmadd.fs s0, s1, s2, ->s1
    expect: {s1: 0xbe800000}
  - name: into source 3
    given: {s0: 0x3fc00000, s1: 0x3fc00000, s2: 0xc0200000}
    run: fmadd.fs s0, s1, s2, ->s2
    expect: {s2: 0xbe800000}
  - name: pushing the t that it reads
    given: {t: [0x3fc00000, 0x3fc00000, 0xc0200000, 27], u: [28, 29, 30, 31]}
    run: fmadd.fs t#1, t#2, t#3, ->t
    expect: {t: [0xbe800000, 0x3fc00000, 0x3fc00000, 0xc0200000]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 0xc0200000, 0x3fc00000, 0x3fc00000]}
    run: fmadd.fs u#4, u#3, u#2, ->u
    expect: {u: [0xbe800000, 28, 0xc0200000, 0x3fc00000]}
- rule: The next instruction sees what was pushed
  tags: [numeric-profile]
  cases:
  - name: twice
    given: {s1: 0xc0200000, s2: 0xc0200000, t: [0x40400000]}
    run: fmadd.fs t#1, s1, s2, ->t; fmadd.fs t#1, s1, s2, ->t
    expect: {t: [0x41b40000, 0xc1200000, 0x40400000]}
