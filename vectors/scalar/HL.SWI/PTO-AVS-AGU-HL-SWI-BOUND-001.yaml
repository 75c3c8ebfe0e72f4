id: PTO-AVS-AGU-HL-SWI-BOUND-001
summary: HL.SWI at the limits of its offset and of memory
instruction: HL.SWI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xb1639a1c9c7b7e22, a1: 0xa0c, memory: {0xa0c: 8fdf2f5f}}
    run: hl.swi a0, [a1, 0]
    expect: {memory: {0xa0c: 227e7b9c}}
  - name: by -1
    given: {a0: 0x6d8890a877b9239, a1: 0xad0, memory: {0xacc: c98de7ee}}
    run: hl.swi a0, [a1, -1]
    expect: {memory: {0xacc: 39927b87}}
  - name: by the largest
    given: {a0: 0x6cf8e91a1273431f, a1: 0xffffffffff800614, memory: {0x610: 393bf962}}
    run: hl.swi a0, [a1, 0x1fffff]
    expect: {memory: {0x610: 1f437312}}
  - name: by the smallest
    given: {a0: 0x2dca0cbbd5fbbe82, a1: 0x800ae8, memory: {0xae8: e10d7ee1}}
    run: hl.swi a0, [a1, -0x200000]
    expect: {memory: {0xae8: 82befbd5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xb5ad796fcfb9f04, a1: 0xfd4, ring: 1, memory: {0xffc: 77620120}}
    run: hl.swi a0, [a1, 10]
    expect: {memory: {0xffc: 049ffbfc}}
  - name: the end of an application's memory
    given: {a0: 0x654e31dfca4e8b7c, a1: 0xc20, ring: 2, memory: {0xbfc: cbb8ab40}}
    run: hl.swi a0, [a1, -9]
    expect: {memory: {0xbfc: 7c8b4eca}}
