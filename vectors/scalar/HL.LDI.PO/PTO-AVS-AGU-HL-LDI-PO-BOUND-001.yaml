id: PTO-AVS-AGU-HL-LDI-PO-BOUND-001
summary: HL.LDI.PO at the limits of its offset and of memory
instruction: HL.LDI.PO
origin: avs fill, with the model's results
given: {a1: -91, a2: -91}
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0x6d8, memory: {0x6d8: af8a53128ac4692d}}
    run: hl.ldi.po [a0, 0], ->a1, a2
    expect: {a1: 0x2d69c48a12538aaf, a2: 0x6d8}
  - name: by -1
    given: {a0: 0x870, memory: {0x870: f1ff506a62e9a7dd}}
    run: hl.ldi.po [a0, -1], ->a1, a2
    expect: {a1: 0xdda7e9626a50fff1, a2: 0x868}
  - name: by the largest
    given: {a0: 0x448, memory: {0x448: f536ab7d9fb5d664}}
    run: hl.ldi.po [a0, 0xffff], ->a1, a2
    expect: {a1: 0x64d6b59f7dab36f5, a2: 0x80440}
  - name: by the smallest
    given: {a0: 0x868, memory: {0x868: 1b7288be0f73da0c}}
    run: hl.ldi.po [a0, -0x10000], ->a1, a2
    expect: {a1: 0xcda730fbe88721b, a2: 0xfffffffffff80868}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, ring: 1, memory: {0xff8: dfa6afac96b8f044}}
    run: hl.ldi.po [a0, -6], ->a1, a2
    expect: {a1: 0x44f0b896acafa6df, a2: 0xfc8}
  - name: the end of an application's memory
    given: {a0: 0xbf8, ring: 5, memory: {0xbf8: 4b8b88fb21815c1b}}
    run: hl.ldi.po [a0, 14], ->a1, a2
    expect: {a1: 0x1b5c8121fb888b4b, a2: 0xc68}
