id: PTO-AVS-AGU-HL-LWIP-U-EXEC-001
summary: "HL.LWIP.U: elements, lanes"
instruction: HL.LWIP.U
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x7d8, memory: {0x7ca: c34900000080ffff ff7f945f}}
    run: hl.lwip.u [a0, -12], ->a1, a2
    expect: {a1: 0xffffffff80000000, a2: 0x7fffffff}
  - name: the largest
    given: {a0: 0xaba, memory: {0xac6: a940ffffff7f0100 0080a7b6}}
    run: hl.lwip.u [a0, 14], ->a1, a2
    expect: {a1: 0x7fffffff, a2: 0xffffffff80000001}
  - name: mixed bytes
    given: {a0: 0x71d, memory: {0x726: 50c1b9b419ea464b e6155c61}}
    run: hl.lwip.u [a0, 11], ->a1, a2
    expect: {a1: 0xffffffffea19b4b9, a2: 0x15e64b46}
  - name: their complement
    given: {a0: 0x85d, memory: {0x85a: cb5b464be615b9b4 19ea799e}}
    run: hl.lwip.u [a0, -1], ->a1, a2
    expect: {a1: 0x15e64b46, a2: 0xffffffffea19b4b9}
  - name: zero, from address 0
    given: {a0: 4}
    run: hl.lwip.u [a0, -4], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x602, a2: 0x649, a5: 0x687, ra: 0x6d9, memory: {0x600: 87f1e2d2894ddc5d, 0x644: 7d299730779fa922, 0x688: 2578f8d947655868, 0x6cc: 73e4400ee3f4e13a}}
    run: hl.lwip.u [sp, -2], ->a0, a1; hl.lwip.u [a2, -5], ->a3, a4; hl.lwip.u [a5, 1], ->a6, a7; hl.lwip.u [ra, -13], ->s0, s1
    expect: {a0: 0xffffffffd2e2f187, a1: 0x5ddc4d89, a3: 0x3097297d, a4: 0x22a99f77, a6: 0xffffffffd9f87825, a7: 0x68586547, s0: 0xe40e473, s1: 0x3ae1f4e3}
