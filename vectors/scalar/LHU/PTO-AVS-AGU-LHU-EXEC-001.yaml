id: PTO-AVS-AGU-LHU-EXEC-001
summary: "LHU: elements, lanes"
instruction: LHU
origin: avs fill, with the model's results
given: {a2: -91}
run: lhu [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0xae7, a1: 5, memory: {0xaea: 54e200801316}}
    expect: {a2: 0x8000}
  - name: the largest
    given: {a0: 0x587, a1: -15, memory: {0x576: ae92ff7fe5c3}}
    expect: {a2: 0x7fff}
  - name: mixed bytes
    given: {a0: 0x76c, a1: 6, memory: {0x770: e61ca4ece49a}}
    expect: {a2: 0xeca4}
  - name: their complement
    given: {a0: 0x9dd, a1: 9, memory: {0x9e4: 0f195b1328b5}}
    expect: {a2: 0x135b}
  - name: zero, from address 0
    given: {a0: -1, a1: 1}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 14
    given: {sp: 0x60c, a0: -12, a2: 0x624, a3: -2, a5: 0x635, a6: 15, ra: 0x662, s0: 4, s2: 0x696, s3: -14, s5: 0x6b2, s6: -8, s8: 0x6c8, x1: 0x6e2, x2: 12, memory: {0x600: 97c6, 0x622: e933, 0x644: 93f1, 0x666: f3ef, 0x688: 5127, 0x6aa: 6790, 0x6cc: 27d9, 0x6ee: d343}}
    run: lhu [sp, a0], ->a1; lhu [a2, a3], ->a4; lhu [a5, a6], ->a7; lhu [ra, s0], ->s1; lhu [s2, s3], ->s4; lhu [s5, s6], ->s7; lhu [s8, s0], ->x0; lhu [x1, x2], ->x3
    expect: {a1: 0xc697, a4: 0x33e9, a7: 0xf193, s1: 0xeff3, s4: 0x2751, s7: 0x9067, x0: 0xd927, x3: 0x43d3}
