id: PTO-AVS-AGU-HL-SBI-PR-BOUND-001
summary: HL.SBI.PR at the limits of its offset and of memory
instruction: HL.SBI.PR
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x9d22a29f73f64a15, a1: 0x4e3, memory: {0x4e3: 77}}
    run: hl.sbi.pr a0, [a1, 0], ->a2
    expect: {a2: 0x4e3, memory: {0x4e3: 15}}
  - name: by -1
    given: {a0: 0xeaa57ed2e9ff1ccc, a1: 0xa44, memory: {0xa43: 3f}}
    run: hl.sbi.pr a0, [a1, -1], ->a2
    expect: {a2: 0xa43, memory: {0xa43: cc}}
  - name: by the largest
    given: {a0: 0x5860bc41356988ab, a1: 0xffffffffffff04fd, memory: {0x4fc: 8b}}
    run: hl.sbi.pr a0, [a1, 0xffff], ->a2
    expect: {a2: 0x4fc, memory: {0x4fc: ab}}
  - name: by the smallest
    given: {a0: 0x74ff26419a2d70ba, a1: 0x1071c, memory: {0x71c: 6d}}
    run: hl.sbi.pr a0, [a1, -0x10000], ->a2
    expect: {a2: 0x71c, memory: {0x71c: ba}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x26033c20337e32e2, a1: 0xff4, memory: {0xfff: d1}}
    run: hl.sbi.pr a0, [a1, 11], ->a2
    expect: {a2: 0xfff, memory: {0xfff: e2}}
  - name: the end of an application's memory
    given: {a0: 0x53b8e3958083df14, a1: 0xbfd, ring: 2, memory: {0xbff: df}}
    run: hl.sbi.pr a0, [a1, 2], ->a2
    expect: {a2: 0xbff, memory: {0xbff: 14}}
