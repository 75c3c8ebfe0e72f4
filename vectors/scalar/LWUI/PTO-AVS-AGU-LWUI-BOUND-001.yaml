id: PTO-AVS-AGU-LWUI-BOUND-001
summary: LWUI at the limits of its offset and of memory
instruction: LWUI
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x5b8, memory: {0x5b8: 0153533d}}
    run: lwui [a0, 0], ->a1
    expect: {a1: 0x3d535301}
  - name: by -1
    given: {a0: 0x8e0, memory: {0x8dc: 87c702c5}}
    run: lwui [a0, -1], ->a1
    expect: {a1: 0xc502c787}
  - name: by the largest
    given: {a0: 0xffffffffffffeab8, memory: {0xab4: 6551d868}}
    run: lwui [a0, 0x7ff], ->a1
    expect: {a1: 0x68d85165}
  - name: by the smallest
    given: {a0: 0x29c4, memory: {0x9c4: 5bc9ae35}}
    run: lwui [a0, -0x800], ->a1
    expect: {a1: 0x35aec95b}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1038, ring: 1, memory: {0xffc: 352733fd}}
    run: lwui [a0, -15], ->a1
    expect: {a1: 0xfd332735}
  - name: the end of an application's memory
    given: {a0: 0xc08, ring: 2, memory: {0xbfc: 8169f6b7}}
    run: lwui [a0, -3], ->a1
    expect: {a1: 0xb7f66981}
