id: PTO-AVS-AGU-HL-LWUI-UPO-EXEC-001
summary: "HL.LWUI.UPO: elements, lanes"
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0xa14, memory: {0xa12: e7a900000080f810}}
    run: hl.lwui.upo [a0, 8], ->a1, a2
    expect: {a1: 0x80000000, a2: 0xa1c}
  - name: the largest
    given: {a0: 0x5e4, memory: {0x5e2: 219dffffff7f964b}}
    run: hl.lwui.upo [a0, -4], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0x5e0}
  - name: mixed bytes
    given: {a0: 0x668, memory: {0x666: 5889cfd880f0f9ea}}
    run: hl.lwui.upo [a0, -1], ->a1, a2
    expect: {a1: 0xf080d8cf, a2: 0x667}
  - name: their complement
    given: {a0: 0x7cc, memory: {0x7ca: 65e130277f0f4c66}}
    run: hl.lwui.upo [a0, -15], ->a1, a2
    expect: {a1: 0xf7f2730, a2: 0x7bd}
  - name: zero, from address 0
    run: hl.lwui.upo [a0, -11], ->a1, a2
    expect: {a1: 0, a2: -11}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a2: 0x644, a5: 0x688, ra: 0x6cc, memory: {0x600: 1d63f9c1, 0x644: d7359475, 0x688: 87c14712, 0x6cc: d1a957b6}}
    run: hl.lwui.upo [sp, -2], ->a0, a1; hl.lwui.upo [a2, -3], ->a3, a4; hl.lwui.upo [a5, 4], ->a6, a7; hl.lwui.upo [ra, -9], ->s0, s1
    expect: {a0: 0xc1f9631d, a1: 0x5fe, a3: 0x759435d7, a4: 0x641, a6: 0x1247c187, a7: 0x68c, s0: 0xb657a9d1, s1: 0x6c3}
