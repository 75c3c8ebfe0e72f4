id: PTO-AVS-AGU-LB-BOUND-001
summary: "LB: offsets, crossings, last places"
instruction: LB
origin: avs fill, with the model's results
given: {a2: -91}
run: lb [a0, a1], ->a2
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .sw, a positive word, shifted
    given: {sp: 0xb318d60c793f97a7, a0: 0x4ce729f386c06d93, a2: 0xbde49028007818e, a3: 0xf421b6fd7ff88432, a5: 0x4f5a6e53000004e1, a6: 0xe9052e17614b235a, ra: 0x7ab86fb99d6a2fc3, s0: 0x6151e41198a57691, s2: 0x4d54862b, s3: 0x4c32c41db2ab82a9, s5: 0xffffffff9a18ff5b, s6: 0xce8f9ca965e709c2, s8: 0xcbafa56780000684, x0: 0xbd7b69af68a0b531, memory: {0x4e1: 03, 0x53a: 1d, 0x5c0: d1, 0x684: 0b, 0x8d4: 99, 0x91d: 9d, 0xa07: c7}}
    run: lb [sp, a0], ->a1; lb [a2, a3], ->a4; lb [a5, a6<<31], ->a7; lb [ra, s0<<2], ->s1; lb [s2, s3.sw], ->s4; lb [s5, s6.sw], ->s7; lb [s8, x0.sw<<31], ->x1
    expect: {a1: 29, a4: -47, a7: 3, s1: -57, s4: -103, s7: -99, x1: 11}
  - name: offsets, .sw, a negative word, shifted to .neg, a positive word
    given: {sp: 0x1de01bd05, a0: 0x43b20297887f9206, a2: 0xffffffff4ce140c8, a3: 0x40d08ff3b31ec61c, a5: 0xffffffff99fc2d5d, a6: 0xdb6b16596603d991, ra: 0xcc93aac5800008e3, s0: 0xba9d5e5b66d8aa75, s2: 0xfffffffd727128b1, s3: 0x79326b19a363b822, s5: 0x58883d7f855ff38b, s6: 0x58883d7f855fee9c, s8: 0x8a17f93d5b550c69, x0: 0x8a17f93d5b550457, memory: {0x4ef: b9, 0x51d: 91, 0x6e4: e7, 0x6ee: e7, 0x812: 89, 0x8e3: 8b, 0x939: 47}}
    run: |
      lb [sp, a0.sw<<2], ->a1
      lb [a2, a3.uw], ->a4
      lb [a5, a6.uw], ->a7
      lb [ra, s0.uw<<31], ->s1
      lb [s2, s3.uw<<2], ->s4
      lb [s5, s6.neg], ->s7
      lb [s8, x0.neg], ->x1
    expect: {a1: -111, a4: -25, a7: -25, s1: -117, s4: 71, s7: -71, x1: -119}
  - name: offsets, .neg, a positive word, shifted to .neg, a negative word, shifted
    given: {sp: 0xb8980a900000060d, a0: 0xaf3ab41b71301520, a2: 0x160d9dbec3ebb71f, a3: 0x4583676fb0faecb6, memory: {0x447: 03, 0x60d: cf}}
    run: lb [sp, a0.neg<<31], ->a1; lb [a2, a3.neg<<2], ->a4
    expect: {a1: -49, a4: 3}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a1: 1}
  cases:
  - name: up across a line
    given: {a0: 0x53f, memory: {0x540: b3}}
    expect: {a2: -77}
  - name: down across a line
    given: {a0: 0xa80, a1: -1, memory: {0xa7f: c1}}
    expect: {a2: -63}
  - name: up across a page
    given: {a0: 0x4fff, memory_size: 32768, memory: {0x5000: eb}}
    expect: {a2: -21}
  - name: down across a page
    given: {a0: 0xf000, a1: -1, memory_size: 65536, memory: {0xefff: 85}}
    expect: {a2: -123}
  - name: up past the top
    given: {a0: -1, a1: 2, memory: {0x1: 65}}
    expect: {a2: 101}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff5, a1: 10, ring: 1, memory: {0xfff: 5f}}
    expect: {a2: 95}
  - name: the end of an application's memory
    given: {a0: 0xbf0, a1: 15, ring: 6, memory: {0xbff: 0b}}
    expect: {a2: 11}
