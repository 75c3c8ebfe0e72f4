id: PTO-AVS-AGU-LBI-BOUND-001
summary: LBI at the limits of its offset and of memory
instruction: LBI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5ff, memory: {0x5ff: 57}}
    run: lbi [a0, 0], ->a1
    expect: {a1: 87}
  - name: by -1
    given: {a0: 0x477, memory: {0x476: e3}}
    run: lbi [a0, -1], ->a1
    expect: {a1: -29}
  - name: by the largest
    given: {a0: 0xfffffffffffffc90, memory: {0x48f: 45}}
    run: lbi [a0, 0x7ff], ->a1
    expect: {a1: 69}
  - name: by the smallest
    given: {a0: 0xfbf, memory: {0x7bf: 13}}
    run: lbi [a0, -0x800], ->a1
    expect: {a1: 19}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff6, ring: 1, memory: {0xfff: cf}}
    run: lbi [a0, 9], ->a1
    expect: {a1: -49}
  - name: the end of an application's memory
    given: {a0: 0xbfa, ring: 5, memory: {0xbff: 9d}}
    run: lbi [a0, 5], ->a1
    expect: {a1: -99}
