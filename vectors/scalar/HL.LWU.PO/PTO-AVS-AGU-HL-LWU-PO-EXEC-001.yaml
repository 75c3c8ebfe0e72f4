id: PTO-AVS-AGU-HL-LWU-PO-EXEC-001
summary: "HL.LWU.PO: elements, lanes"
instruction: HL.LWU.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lwu.po [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5d4, a1: 9, memory: {0x5d2: 95e70000008060c7}}
    expect: {a2: 0x80000000, a3: 0x5dd}
  - name: the largest
    given: {a0: 0x7e8, a1: 5, memory: {0x7e6: 8c4effffff7f6069}}
    expect: {a2: 0x7fffffff, a3: 0x7ed}
  - name: mixed bytes
    given: {a0: 0x9e8, a1: 15, memory: {0x9e6: 37d3f3522cffdf3a}}
    expect: {a2: 0xff2c52f3, a3: 0x9f7}
  - name: their complement
    given: {a0: 0x6d4, a1: 2, memory: {0x6d2: dd280cadd30002b4}}
    expect: {a2: 0xd3ad0c, a3: 0x6d6}
  - name: zero, from address 0
    given: {a1: -3}
    expect: {a2: 0, a3: -3}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x600, a0: 12, a3: 0x644, a6: 0x688, a7: -1, s1: 0x6cc, s2: 14, memory: {0x600: 39c1bd5f, 0x644: 25c03f20, 0x688: 79b3f8da, 0x6cc: 87768f03}}
    run: hl.lwu.po [sp, a0], ->a1, a2; hl.lwu.po [a3, a0], ->a4, a5; hl.lwu.po [a6, a7], ->ra, s0; hl.lwu.po [s1, s2], ->s3, s4
    expect: {a1: 0x5fbdc139, a2: 0x60c, a4: 0x203fc025, a5: 0x650, ra: 0xdaf8b379, s0: 0x687, s3: 0x38f7687, s4: 0x6da}
