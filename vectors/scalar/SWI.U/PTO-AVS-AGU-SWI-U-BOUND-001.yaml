id: PTO-AVS-AGU-SWI-U-BOUND-001
summary: SWI.U at the limits of its offset and of memory
instruction: SWI.U
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x1f9faa7b9ee2f50c, a1: 0x580, memory: {0x580: 55372694}}
    run: swi.u a0, [a1, 0]
    expect: {memory: {0x580: 0cf5e29e}}
  - name: by -1
    given: {a0: 0x7f107f0236ee4be3, a1: 0xa7d, memory: {0xa7c: ab58035b}}
    run: swi.u a0, [a1, -1]
    expect: {memory: {0xa7c: e34bee36}}
  - name: by the largest
    given: {a0: 0xb954199b5a1ea98e, a1: 0x1c9, memory: {0x9c8: 73737d94}}
    run: swi.u a0, [a1, 0x7ff]
    expect: {memory: {0x9c8: 8ea91e5a}}
  - name: by the smallest
    given: {a0: 0xeed71c69a8d899d, a1: 0x1200, memory: {0xa00: a13356b9}}
    run: swi.u a0, [a1, -0x800]
    expect: {memory: {0xa00: 9d898d9a}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x5517e48fcc3f84cc, a1: 0xffa, ring: 1, memory: {0xffc: 63c2d916}}
    run: swi.u a0, [a1, 2]
    expect: {memory: {0xffc: cc843fcc}}
  - name: the end of an application's memory
    given: {a0: 0xef2c1a043301625c, a1: 0xbf3, ring: 8, memory: {0xbfc: e7194344}}
    run: swi.u a0, [a1, 9]
    expect: {memory: {0xbfc: 5c620133}}
