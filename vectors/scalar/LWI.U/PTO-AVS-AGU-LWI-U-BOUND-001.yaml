id: PTO-AVS-AGU-LWI-U-BOUND-001
summary: LWI.U at the limits of its offset and of memory
instruction: LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x598, memory: {0x598: 3b8a562f}}
    run: lwi.u [a0, 0], ->a1
    expect: {a1: 0x2f568a3b}
  - name: by -1
    given: {a0: 0x635, memory: {0x634: 9fb38881}}
    run: lwi.u [a0, -1], ->a1
    expect: {a1: 0xffffffff8188b39f}
  - name: by the largest
    given: {a0: 0x2c1, memory: {0xac0: f1d86ec3}}
    run: lwi.u [a0, 0x7ff], ->a1
    expect: {a1: 0xffffffffc36ed8f1}
  - name: by the smallest
    given: {a0: 0x1210, memory: {0xa10: 7360ce51}}
    run: lwi.u [a0, -0x800], ->a1
    expect: {a1: 0x51ce6073}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff7, ring: 1, memory: {0xffc: 4befa958}}
    run: lwi.u [a0, 5], ->a1
    expect: {a1: 0x58a9ef4b}
  - name: the end of an application's memory
    given: {a0: 0xbf5, ring: 8, memory: {0xbfc: afe17df1}}
    run: lwi.u [a0, 7], ->a1
    expect: {a1: 0xfffffffff17de1af}
