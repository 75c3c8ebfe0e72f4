id: PTO-AVS-AGU-HL-LDIP-U-EXEC-001
summary: "HL.LDIP.U: elements, lanes"
instruction: HL.LDIP.U
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5ce, memory: {0x5be: 3a04000000000000 0080ffffffffffff ff7f8d20}}
    run: hl.ldip.u [a0, -14], ->a1, a2
    expect: {a1: 0x8000000000000000, a2: 0x7fffffffffffffff}
  - name: the largest
    given: {a0: 0x7f3, memory: {0x7e6: 1419ffffffffffff ff7f010000000000 0080272d}}
    run: hl.ldip.u [a0, -11], ->a1, a2
    expect: {a1: 0x7fffffffffffffff, a2: 0x8000000000000001}
  - name: mixed bytes
    given: {a0: 0x8c7, memory: {0x8c6: bb27ecdce0f8764b 47e713231f0789b4 b818bbd6}}
    run: hl.ldip.u [a0, 1], ->a1, a2
    expect: {a1: 0xe7474b76f8e0dcec, a2: 0x18b8b489071f2313}
  - name: their complement
    given: {a0: 0x73d, memory: {0x73e: 161513231f0789b4 b818ecdce0f8764b 47e7f44d}}
    run: hl.ldip.u [a0, 3], ->a1, a2
    expect: {a1: 0x18b8b489071f2313, a2: 0xe7474b76f8e0dcec}
  - name: zero, from address 0
    given: {a0: 3}
    run: hl.ldip.u [a0, -3], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5fa, a2: 0x692, memory: {0x600: 67f7ee811d25d6ea 6d6835c100c48c76, 0x688: 07a9b18bc8e8cc1e d15433f4827d65ba}}
    run: hl.ldip.u [sp, 6], ->a0, a1; hl.ldip.u [a2, -10], ->a3, a4
    expect: {a0: 0xead6251d81eef767, a1: 0x768cc400c135686d, a3: 0x1ecce8c88bb1a907, a4: 0xba657d82f43354d1}
