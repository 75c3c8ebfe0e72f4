id: PTO-AVS-FSU-FLTS-SNAP-001
summary: FLTS may overwrite what it reads
instruction: FLTS
origin: avs fill, with the model's results
cases:
- rule: Every source is read before the result is written
  cases:
  - name: into source 1
    given: {s0: 0xff800000, s1: 0xc0e00000}
    run: flts.fs s0, s1, ->s0
    expect: {s0: 1}
  - name: into source 2
    given: {s0: 0xff800000, s1: 0xff800000}
    run: flts.fs s0, s1, ->s1
    expect: {s1: 0}
  - name: pushing the t that it reads
    given: {t: [0xff800000, 0xff800000, 26, 27], u: [28, 29, 30, 31]}
    run: flts.fs t#1, t#2, ->t
    expect: {t: [0, 0xff800000, 0xff800000, 26]}
  - name: pushing the u that it reads
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xff800000, 0xff800000]}
    run: flts.fs u#4, u#3, ->u
    expect: {u: [0, 28, 29, 0xff800000]}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {s1: 0x40400000, t: [0x40400000]}
    run: flts.fs t#1, s1, ->t; flts.fs t#1, s1, ->t
    expect: {t: [1, 0, 0x40400000]}
