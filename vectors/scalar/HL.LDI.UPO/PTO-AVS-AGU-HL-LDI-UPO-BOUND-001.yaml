id: PTO-AVS-AGU-HL-LDI-UPO-BOUND-001
summary: HL.LDI.UPO at the limits of its offset and of memory
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x4b8, memory: {0x4b8: 67ca9423c8632f10}}
    run: hl.ldi.upo [a0, 0], ->a1, a2
    expect: {a1: 0x102f63c82394ca67, a2: 0x4b8}
  - name: by -1
    given: {a0: 0x628, memory: {0x628: ed3ce7497bbf3fb3}}
    run: hl.ldi.upo [a0, -1], ->a1, a2
    expect: {a1: 0xb33fbf7b49e73ced, a2: 0x627}
  - name: by the largest
    given: {a0: 0x890, memory: {0x890: cbdf5b0c068918d7}}
    run: hl.ldi.upo [a0, 0xffff], ->a1, a2
    expect: {a1: 0xd71889060c5bdfcb, a2: 0x1088f}
  - name: by the smallest
    given: {a0: 0x5d0, memory: {0x5d0: 7f91133cc6d0c50e}}
    run: hl.ldi.upo [a0, -0x10000], ->a1, a2
    expect: {a1: 0xec5d0c63c13917f, a2: 0xffffffffffff05d0}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, memory: {0xff8: 2b34d750ce0850ae}}
    run: hl.ldi.upo [a0, -3], ->a1, a2
    expect: {a1: 0xae5008ce50d7342b, a2: 0xff5}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 2, memory: {0xbf8: 63486a3e7302e297}}
    run: hl.ldi.upo [a0, 9], ->a1, a2
    expect: {a1: 0x97e202733e6a4863, a2: 0xc01}
