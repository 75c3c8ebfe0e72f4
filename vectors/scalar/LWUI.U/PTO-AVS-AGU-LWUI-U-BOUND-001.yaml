id: PTO-AVS-AGU-LWUI-U-BOUND-001
summary: LWUI.U at the limits of its offset and of memory
instruction: LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x594, memory: {0x594: b911fbb9}}
    run: lwui.u [a0, 0], ->a1
    expect: {a1: 0xb9fb11b9}
  - name: by -1
    given: {a0: 0x5d5, memory: {0x5d4: 158d335c}}
    run: lwui.u [a0, -1], ->a1
    expect: {a1: 0x5c338d15}
  - name: by the largest
    given: {a0: 0xfffffffffffffc4d, memory: {0x44c: bf1edcdf}}
    run: lwui.u [a0, 0x7ff], ->a1
    expect: {a1: 0xdfdc1ebf}
  - name: by the smallest
    given: {a0: 0xe2c, memory: {0x62c: 951c3a60}}
    run: lwui.u [a0, -0x800], ->a1
    expect: {a1: 0x603a1c95}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1001, memory: {0xffc: d9ece4a8}}
    run: lwui.u [a0, -5], ->a1
    expect: {a1: 0xa8e4ecd9}
  - name: the end of an application's memory
    given: {a0: 0xbf0, ring: 2, memory: {0xbfc: 2da67899}}
    run: lwui.u [a0, 12], ->a1
    expect: {a1: 0x9978a62d}
