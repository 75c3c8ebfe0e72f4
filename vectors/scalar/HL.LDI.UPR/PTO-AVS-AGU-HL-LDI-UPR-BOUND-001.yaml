id: PTO-AVS-AGU-HL-LDI-UPR-BOUND-001
summary: HL.LDI.UPR at the limits of its offset and of memory
instruction: HL.LDI.UPR
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x8a8, memory: {0x8a8: afc0740b14396ba2}}
    run: hl.ldi.upr [a0, 0], ->a1, a2
    expect: {a1: 0xa26b39140b74c0af, a2: 0x8a8}
  - name: by -1
    given: {a0: 0x6f9, memory: {0x6f8: c150068cbe3e3022}}
    run: hl.ldi.upr [a0, -1], ->a1, a2
    expect: {a1: 0x22303ebe8c0650c1, a2: 0x6f8}
  - name: by the largest
    given: {a0: 0xffffffffffff0499, memory: {0x498: 2517e5d6f7e24a9e}}
    run: hl.ldi.upr [a0, 0xffff], ->a1, a2
    expect: {a1: 0x9e4ae2f7d6e51725, a2: 0x498}
  - name: by the smallest
    given: {a0: 0x10690, memory: {0x690: 2b93073bc75511bf}}
    run: hl.ldi.upr [a0, -0x10000], ->a1, a2
    expect: {a1: 0xbf1155c73b07932b, a2: 0x690}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x1003, ring: 1, memory: {0xff8: ddbdb38593d14021}}
    run: hl.ldi.upr [a0, -11], ->a1, a2
    expect: {a1: 0x2140d19385b3bddd, a2: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xbf4, ring: 2, memory: {0xbf8: 472d924ae984e458}}
    run: hl.ldi.upr [a0, 4], ->a1, a2
    expect: {a1: 0x58e484e94a922d47, a2: 0xbf8}
