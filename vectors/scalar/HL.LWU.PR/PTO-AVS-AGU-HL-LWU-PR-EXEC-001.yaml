id: PTO-AVS-AGU-HL-LWU-PR-EXEC-001
summary: "HL.LWU.PR: elements, lanes"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.lwu.pr [a0, a1], ->a2, a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: -91}
  cases:
  - name: the smallest
    given: {a0: 0x93b, a1: -11, memory: {0x92e: 41c500000080208a}}
    expect: {a2: 0x80000000, a3: 0x930}
  - name: the largest
    given: {a0: 0x53f, a1: -7, memory: {0x536: bf48ffffff7fe386}}
    expect: {a2: 0x7fffffff, a3: 0x538}
  - name: mixed bytes
    given: {a0: 0x533, a1: 9, memory: {0x53a: 9ff1e1ec74f2c257}}
    expect: {a2: 0xf274ece1, a3: 0x53c}
  - name: their complement
    given: {a0: 0x60f, a1: -15, memory: {0x5fe: e1011e138b0dd80a}}
    expect: {a2: 0xd8b131e, a3: 0x600}
  - name: zero, from address 0
    given: {a0: -10, a1: 10}
    expect: {a2: 0, a3: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x5f8, a0: 8, a3: 0x653, a4: -15, a7: 0x692, ra: -10, s2: 0x6c1, s3: 11, memory: {0x600: 918eff75, 0x644: dd2cdbab, 0x688: 8fb8a898, 0x6cc: 65983123}}
    run: hl.lwu.pr [sp, a0], ->a1, a2; hl.lwu.pr [a3, a4], ->a5, a6; hl.lwu.pr [a7, ra], ->s0, s1; hl.lwu.pr [s2, s3], ->s4, s5
    expect: {a1: 0x75ff8e91, a2: 0x600, a5: 0xabdb2cdd, a6: 0x644, s0: 0x98a8b88f, s1: 0x688, s4: 0x23319865, s5: 0x6cc}
