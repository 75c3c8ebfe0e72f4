id: PTO-AVS-AGU-SB-BOUND-001
summary: "SB: offsets, crossings, last places"
instruction: SB
origin: avs fill, with the model's results
run: sb a0, [a1, a2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0xf8a0fb810cd77011, a0: 0xdf80d43a64a82100, a1: 0x207f2bc59b57e468, a2: 0xa07f092d00708758, a3: 0x69429f3cbc8cf9d5, a4: 0x96bd60c343730d90, a5: 0x66d62727ba01f865, a6: 0x55444240, a7: 0x16f7d465aabbc52f, ra: 0xf6cf60b4af23f94e, s0: 0xffffffff838243ab, s1: 0xb98b162b7c7dc711, s2: 0xec784dcf1498610, s3: 0xffffffff59cd2b38, s4: 0x6a533861a632db44, s5: 0x260d95404df4de9a, s6: 0xffffffff9c114a07, s7: 0xe18a3c8b63eebdf7, s8: 0x26e9ce76ec99cebf, x0: 0x252f2c19a54f150e, x1: 0x252f2c19a54f0d3f, memory: {0x568: f9, 0x67c: 21, 0x765: d7, 0x76f: 6b, 0x7cf: 7d, 0x7fe: 73, 0xabc: 8f}}
    run: sb sp, [a0, a1]; sb a2, [a3, a4]; sb a5, [a6, a7.sw]; sb ra, [s0, s1.sw]; sb s2, [s3, s4.uw]; sb s5, [s6, s7.uw]; sb s8, [x0, x1.neg]
    expect: {memory: {0x568: 11, 0x67c: 10, 0x765: 58, 0x76f: 65, 0x7cf: bf, 0x7fe: 9a, 0xabc: 4e}}
  - name: offsets, .neg, a positive word
    given: {sp: 0xb57f8e4fd14fad79, a0: 0xf3e7914f5e870797, a1: 0xf3e7914f5e86fe1c, memory: {0x97b: 73}}
    run: sb sp, [a0, a1.neg]
    expect: {memory: {0x97b: 79}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0x7cf646f2bed57628, a1: 0x53f, memory: {0x540: af}}
    expect: {memory: {0x540: 28}}
  - name: down across a line
    given: {a0: 0xaf4f60153548b74b, a1: 0xa80, a2: -1, memory: {0xa7f: 33}}
    expect: {memory: {0xa7f: 4b}}
  - name: up across a page
    given: {a0: 0xec0c309aefe60206, a1: 0x4fff, memory_size: 32768, memory: {0x5000: 87}}
    expect: {memory: {0x5000: 06}}
  - name: down across a page
    given: {a0: 0xd93dd6ebbe08cc96, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xefff: 57}}
    expect: {memory: {0xefff: 96}}
  - name: up past the top
    given: {a0: 0x74372817a12051d5, a1: -1, a2: 2, memory: {0x1: c9}}
    expect: {memory: {0x1: d5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x8b1febfa3dde449d, a1: 0x1006, a2: -7, ring: 1, memory: {0xfff: 37}}
    expect: {memory: {0xfff: 9d}}
  - name: the end of an application's memory
    given: {a0: 0xddcb16e2296263b7, a1: 0xbf4, a2: 11, ring: 15, memory: {0xbff: e9}}
    expect: {memory: {0xbff: b7}}
