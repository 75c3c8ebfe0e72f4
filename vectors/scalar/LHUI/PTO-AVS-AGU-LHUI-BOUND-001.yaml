id: PTO-AVS-AGU-LHUI-BOUND-001
summary: LHUI at the limits of its offset and of memory
instruction: LHUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x836, memory: {0x836: 69fe}}
    run: lhui [a0, 0], ->a1
    expect: {a1: 0xfe69}
  - name: by -1
    given: {a0: 0x81a, memory: {0x818: fd7d}}
    run: lhui [a0, -1], ->a1
    expect: {a1: 0x7dfd}
  - name: by the largest
    given: {a0: 0xfffffffffffff97c, memory: {0x97a: f791}}
    run: lhui [a0, 0x7ff], ->a1
    expect: {a1: 0x91f7}
  - name: by the smallest
    given: {a0: 0x18ca, memory: {0x8ca: ebde}}
    run: lhui [a0, -0x800], ->a1
    expect: {a1: 0xdeeb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1002, memory: {0xffe: 350d}}
    run: lhui [a0, -2], ->a1
    expect: {a1: 0xd35}
  - name: the end of an application's memory
    given: {a0: 0xbe2, ring: 2, memory: {0xbfe: b7a6}}
    run: lhui [a0, 14], ->a1
    expect: {a1: 0xa6b7}
