id: PTO-AVS-AGU-HL-LWUIP-U-EXEC-001
summary: "HL.LWUIP.U: elements, lanes"
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5cf, memory: {0x5be: aebd00000080ffff ff7f0d85}}
    run: hl.lwuip.u [a0, -15], ->a1, a2
    expect: {a1: 0x80000000, a2: 0x7fffffff}
  - name: the largest
    given: {a0: 0x708, memory: {0x712: 190cffffff7f0100 00801d54}}
    run: hl.lwuip.u [a0, 12], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x80000001}
  - name: mixed bytes
    given: {a0: 0xae6, memory: {0xade: 5aefadcd2cd75232 d3283d1e}}
    run: hl.lwuip.u [a0, -6], ->a1, a2
    expect: {a1: 0xd72ccdad, a2: 0x28d33252}
  - name: their complement
    given: {a0: 0x751, memory: {0x752: 87765232d328adcd 2cd7ccc8}}
    run: hl.lwuip.u [a0, 3], ->a1, a2
    expect: {a1: 0x28d33252, a2: 0xd72ccdad}
  - name: zero, from address 0
    given: {a0: -15}
    run: hl.lwuip.u [a0, 15], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x609, a2: 0x639, a5: 0x680, ra: 0x6d8, memory: {0x600: 8101f760a98782cb, 0x644: b34435cf0db36637, 0x688: 7f1d7ed5377a5c88, 0x6cc: 172ed5bb0744f810}}
    run: hl.lwuip.u [sp, -9], ->a0, a1; hl.lwuip.u [a2, 11], ->a3, a4; hl.lwuip.u [a5, 8], ->a6, a7; hl.lwuip.u [ra, -12], ->s0, s1
    expect: {a0: 0x60f70181, a1: 0xcb8287a9, a3: 0xcf3544b3, a4: 0x3766b30d, a6: 0xd57e1d7f, a7: 0x885c7a37, s0: 0xbbd52e17, s1: 0x10f84407}
