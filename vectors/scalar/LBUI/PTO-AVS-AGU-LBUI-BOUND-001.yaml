id: PTO-AVS-AGU-LBUI-BOUND-001
summary: LBUI at the limits of its offset and of memory
instruction: LBUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xa1a, memory: {0xa1a: 45}}
    run: lbui [a0, 0], ->a1
    expect: {a1: 69}
  - name: by -1
    given: {a0: 0x78a, memory: {0x789: 37}}
    run: lbui [a0, -1], ->a1
    expect: {a1: 55}
  - name: by the largest
    given: {a0: 0x23b, memory: {0xa3a: 53}}
    run: lbui [a0, 0x7ff], ->a1
    expect: {a1: 83}
  - name: by the smallest
    given: {a0: 0x10d1, memory: {0x8d1: c7}}
    run: lbui [a0, -0x800], ->a1
    expect: {a1: 0xc7}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x100b, ring: 1, memory: {0xfff: d1}}
    run: lbui [a0, -12], ->a1
    expect: {a1: 0xd1}
  - name: the end of an application's memory
    given: {a0: 0xc02, ring: 2, memory: {0xbff: ab}}
    run: lbui [a0, -3], ->a1
    expect: {a1: 0xab}
