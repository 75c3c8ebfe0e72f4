id: PTO-AVS-AGU-HL-LWI-U-EXEC-001
summary: "HL.LWI.U: elements, lanes"
instruction: HL.LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
run: hl.lwi.u [a0, 2], ->a1
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x6f6, memory: {0x6fa: d829000000801cfb}}
    run: hl.lwi.u [a0, 6], ->a1
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x6bb, memory: {0x6be: ccceffffff7f65e6}}
    run: hl.lwi.u [a0, 5], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x6fa, memory: {0x6fa: ddc221792ae5d1f1}}
    expect: {a1: 0xffffffffe52a7921}
  - name: their complement
    given: {a0: 0x80a, memory: {0x80a: 1c7ede86d51a2a93}}
    expect: {a1: 0x1ad586de}
  - name: zero, from address 0
    given: {a0: 9}
    run: hl.lwi.u [a0, -9], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60b, a1: 0x639, a3: 0x684, a5: 0x6d0, memory: {0x600: 6b29b9da, 0x644: 79148d0d, 0x688: 139e6bb8, 0x6cc: 71a148a5}}
    run: hl.lwi.u [sp, -11], ->a0; hl.lwi.u [a1, 11], ->a2; hl.lwi.u [a3, 4], ->a4; hl.lwi.u [a5, -4], ->a6
    expect: {a0: 0xffffffffdab9296b, a2: 0xd8d1479, a4: 0xffffffffb86b9e13, a6: 0xffffffffa548a171}
